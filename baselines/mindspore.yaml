format: 1
recorded:
  mindspore:
    version: "2.10.0"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [mindspore/eager/cpu, mindspore/graph/cpu]
    ops: [abs, absorbing_operands, acos, acosh, activations_of_higher_rank, adaptive_avg_pool1d, adaptive_avg_pool2d,
      adaptive_avg_pool3d, add, add_n, addmm, addmm_transposed, affine_grid, all, angle, any, arange, argmax, argmin,
      argsort, asin, asinh, atan, atan2, atanh, attention_heads_moved, attention_layer, attention_masked,
      attention_queries_moved, attention_shared_heads, attention_spelt, attention_with_bias, avg_pool1d, avg_pool2d,
      avg_pool3d, batch_norm, batch_norm_training, bernoulli, binary_cross_entropy, binary_cross_entropy_with_logits,
      bitwise_and, bitwise_not, bitwise_or, bitwise_xor, blackman_window, broadcast_to, cast, cast_like,
      cast_round_trip, cast_to_whole, cbrt, cdist, ceil, celu, channel_shuffle, choices_twice, cholesky, clip,
      clip_chain, col2im, concat, conj, constant_chain, constant_factors, conv1d, conv2d, conv3d, conv_batch_norm_relu,
      conv_between_transposes, conv_clip, conv_leaky_relu, conv_prelu_pool, conv_residual_relu, conv_scale_shift,
      conv_transpose1d, conv_transpose2d, conv_transpose3d, conv_transpose_batch_norm, copysign, cos, cosh,
      cosine_similarity, cumprod, cumsum, deform_conv2d, depth_to_space, depthwise_conv2d, det, diagonal, digamma,
      divide, draws_of_constants, draws_twice, dropout, dropout_residual_norm, dropout_twice, dynamic_slice, eigh,
      einsum, elu, elu_grad, embedding, embedding_layer_norm, equal, erf, erfc, erfinv, exp, exp2, expand_dims, expm1,
      eye_like, fft, flip, floor, floor_divide, fmod, folded_comparison, folded_constants, full, full_like, gated_mlp,
      gather, gather_elements, gather_nd, gelu, gelu_between_matmuls, gelu_by_erf, gelu_by_sigmoid, gelu_by_tanh,
      gelu_by_tanh_factored, gelu_tanh, global_max_pool, glu, greater, greater_equal, grid_sample, group_norm,
      group_norm_divided, group_norm_spelt, gru_cell, hamming_window, hann_window, hard_shrink, hard_sigmoid,
      hard_sigmoid_spelt, hard_swish, hard_swish_spelt, hard_tanh, huber_loss, hypot, identity, if_both_branches,
      if_guarding_index, if_guarding_nan, if_nested, if_passing_through, ifft, im2col, imag, instance_norm,
      integer_identities, integer_sum_shifted, inv, inverse_pairs, irfft, isfinite, isinf, isnan, kl_div, l1_loss,
      l1_norm, l2_norm, l2_normalize, l2_normalize_spelt, layer_norm, layer_norm_by_rsqrt, layer_norm_spelt, leaky_relu,
      leaky_relu_spelt, left_shift, lerp, less, less_equal, lgamma, linear, linear_residual_tanh, local_response_norm,
      log, log10, log1p, log2, log_sigmoid, log_softmax, log_softmax_grad, logaddexp, logcumsumexp, logical_and,
      logical_not, logical_or, logical_xor, logit, logsumexp, lp_pool, lstm_cell, masked_scatter, matmul,
      matmul_batch_norm, matmul_bias_gelu, matmul_bias_relu, matmul_cast_transposed, matmul_chain, matmul_channel_scale,
      matmul_half_weights, matmul_reduced, matmul_reshaped, matmul_scaled, matmul_sequence_first, matmul_transposed,
      max, max_pool1d, max_pool2d, max_pool3d, max_unpool, max_with_index, maximum, mean, min, min_with_index, minimum,
      mish, mish_spelt, monotone_reduced, mse_loss, multinomial, multiply, nan_replaced, nan_to_num, nan_to_num_of_sum,
      neg, negated_choice, neutral_operands, nll_loss, nonzero, normal, normal_like, normalise_before_conv, not_equal,
      one_hot, outer, pad, pad_avg_pool, pad_conv, pad_max_pool, parallel_convs, pdist, permutation, pixel_shuffle, pow,
      prelu, prod, qr, real, reciprocal, reciprocal_forms, reciprocal_of_higher_rank, reductions_merged, relu, relu6,
      relu_grad, remainder, repeated_subexpressions, reshape, residual_layer_norm, resize_after_transpose,
      resize_between_transposes, resize_cubic, resize_linear, resize_nearest, resnet_block, reverse_sequence, rfft,
      right_shift, rms_norm, rms_norm_spelt, rms_norm_widened, rnn_cell, roi_align, rotary_spelt, round, rsqrt,
      scale_before_conv, scale_before_padded_conv, scaled_dot_product_attention, scan_branching, scan_delaying,
      scan_mixed_precision, scan_recurrent, scan_reversed, scatter_add, scatter_elements, scatter_nd, searchsorted,
      segment_max, segment_sum, select_scatter, selu, separable_conv, shared_conv, shared_weights, shift_after_reshape,
      sigmoid, sigmoid_grad, sign, silu, sin, sinc, sinh, skip_layer_norm, slice, slice_scatter, slices_of_one_tensor,
      soft_shrink, softmax, softmax_cross_entropy, softmax_grad, softmax_scaled_log, softmax_spelt, softplus,
      softplus_grad, softsign, solve, sort, space_to_depth, sparse_softmax_cross_entropy, split, split_rejoined, sqrt,
      square, squared_difference, squeeze, squeeze_excite, stack, standardise, std, stft, stride_moved_up,
      strided_slices_joined, subtract, sum, sum_of_matmuls, svd, swish_by_exp, tan, tanh, tanh_grad, thresholded_relu,
      tile, top_k, trace, transformer_block, transpose, transpose_reduced, transposes_cancel, triangular_solve, tril,
      triu, trunc, trunc_divide, uniform, uniform_like, unique, unique_beside_gradient, unique_broadcast,
      unique_selected, update_after_neutral, update_after_read, update_between_reads, update_by_transpose, update_cache,
      update_from_itself, update_moments, update_shifted, update_slice, update_tail, upsample_add, var, where,
      while_counted, while_guarding_nan, while_nested, while_swapping, while_until_small, xlogy]
    checks:
      absorbing_operands: [not-finite/float32/forward]
      activations_of_higher_rank: ["{gelu,hard-sigmoid,hard-swish,leaky-relu,normalize,softplus}/float32/forward"]
      adaptive_avg_pool2d: [standard, symbolic-batch/float32/forward]
      add: [standard, "{any-length-beside-a-fixed-one,hard-constants,scalars}/float32/forward"]
      addmm: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      addmm_transposed: ["{also-returned-addmm,nudged-constant-addmm-alpha}/float32/forward",
        "{other-constant-addmm-alpha,square}/float32/forward"]
      affine_grid: ["cotangents/{bfloat16,float16,float32}/grad", "hard-values/{float32,float64}/grad",
        "mixed-forms/{bfloat16,float16,float64}/forward", ordinary/float32/jvp,
        "ordinary/{bfloat16,float16,float32,float64}/{forward,grad}",
        "{empty,hard-values,ordinary-volume}/{bfloat16,float16,float32,float64}/forward",
        "{layouts,ordinary-wide,symbolic-batch,table}/float32/forward"]
      all: [standard, symbolic-batch/bool/forward]
      any: [standard, symbolic-batch/bool/forward]
      argmax: [standard, symbolic-batch/float32/forward]
      argmin: [standard, symbolic-batch/float32/forward]
      argsort: [standard, symbolic-batch/float32/forward]
      atan2: [standard, "{hard-constants,scalars}/float32/forward"]
      attention_heads_moved: [cubes/float32/forward]
      attention_layer: [padded/float32/forward]
      attention_masked: [vector-operand-v/float32/forward,
        "{one-key,other-axis-softmax,prefix,swapped-operands-matmul}/float32/forward"]
      attention_queries_moved: [cubes/float16/forward]
      attention_shared_heads: ["{also-returned-reshape2,groups,other-axis-all}/float32/forward"]
      attention_spelt: [half/bfloat16/forward, "heads/float32/{forward,grad}",
        "{any-cache,other-axis-softmax,vector-operand-q,wider-constant-2.828}/float32/forward"]
      attention_with_bias: [other-permutation-transpose/float32/forward,
        "{heads,nudged-constant-0.5,other-axis-softmax}/float32/forward"]
      avg_pool1d: [standard, symbolic-batch/float32/forward]
      avg_pool2d: [standard, symbolic-batch/float32/forward]
      avg_pool3d: [standard, symbolic-batch/float32/forward]
      batch_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      batch_norm_training: [standard, "{constant-bias,constants,symbolic-batch}/float32/forward"]
      binary_cross_entropy: [standard, "{constants,symbolic-batch}/float32/forward"]
      binary_cross_entropy_with_logits: [standard, "{constants,symbolic-batch}/float32/forward"]
      bitwise_and: [standard, scalars/int32/forward]
      bitwise_or: [standard, scalars/int32/forward]
      bitwise_xor: [standard, scalars/int32/forward]
      blackman_window: ["odd/{bfloat16,float16}/forward", "{long,odd,speech,table}/float32/forward",
        "{odd,speech,table-symmetric}/float64/forward"]
      cast_round_trip: [fractions/float32/forward]
      cdist: [cotangents/float32/grad, "hard-values/float64/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/float64/{forward,grad,gradgrad}",
        "{constants,empty,large-mean,layouts,ordinary-broadcast,symbolic-batch,table}/float32/forward",
        "{empty,large-mean,mixed-forms,ordinary-broadcast}/float64/forward",
        "{hard-values,ordinary-p.1.5,ordinary-p.inf}/float32/{forward,grad}"]
      channel_shuffle: ["{also-returned-transpose,image,other-permutation-transpose}/float32/forward"]
      cholesky: [standard, symbolic-batch/float32/forward]
      clip: [standard, crossed-bounds/float32/forward]
      clip_chain: [double/float64/forward,
        "{also-returned-clip,line,nudged-constant-2,wider-constant-2}/float32/forward"]
      col2im: [standard, symbolic-batch/float32/forward]
      concat: [standard, "{constants,symbolic-batch}/float32/forward"]
      constant_chain: ["{higher-rank-b,matrix,nudged-constant-0.625,turned-constant-b}/float32/forward"]
      conv1d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      conv2d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      conv3d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      conv_batch_norm_relu: [image/float32/grad, "{channels-last,image,nudged-constant-batch_norm-eps}/float32/forward",
        "{other-constant-batch_norm-eps,other-window-conv2d-stride}/float32/forward"]
      conv_between_transposes: [wider-constant-b/float32/forward,
        "{also-returned-transpose2,cube,turned-constant-b}/float32/forward"]
      conv_clip: ["{also-returned-conv1d,nudged-constant-6,other-window-conv1d-stride,signal}/float32/forward"]
      conv_leaky_relu: ["{image,nudged-constant-leaky_relu-alpha}/float32/forward",
        "{other-constant-leaky_relu-alpha,other-window-conv2d-stride}/float32/forward"]
      conv_prelu_pool: ["{also-returned-prelu,odd-channels,other-window-conv2d-stride}/float32/forward"]
      conv_residual_relu: ["fed-weights/float32/{forward,grad}", swapped-operands-add/float32/forward,
        "{also-returned-add,blocked,other-window-conv2d-padding}/float32/forward"]
      conv_scale_shift: [image/float16/forward, wider-constant-scale/float32/forward,
        "{image,other-window-conv2d-stride,turned-constant-scale}/float32/forward"]
      conv_transpose1d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      conv_transpose2d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      conv_transpose_batch_norm: [also-returned-conv_transpose2d/float32/forward,
        nudged-constant-batch_norm-eps/float32/forward,
        "{other-window-conv_transpose2d-stride,square-weights}/float32/forward"]
      copysign: [standard, "{hard-constants,scalars}/float32/forward"]
      cosine_similarity: [standard, "{constants,symbolic-batch}/float32/forward"]
      cumprod: [standard, symbolic-batch/float32/forward]
      cumsum: [standard, symbolic-batch/float32/forward]
      deform_conv2d: ["cotangents/{float16,float32}/grad", "hard-values/{float16,float32,float64}/{forward,grad}",
        "mixed-forms/{float16,float64}/forward", ordinary/float32/jvp,
        "ordinary/{float16,float32,float64}/{forward,grad,gradgrad}",
        "{constants,far-outside,layouts,symbolic-batch,table}/float32/forward",
        "{empty,ordinary-grouped}/{float16,float32,float64}/forward"]
      depth_to_space: [standard, symbolic-batch/float32/forward]
      depthwise_conv2d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      det: [standard, symbolic-batch/float32/forward]
      diagonal: [standard, symbolic-batch/float32/forward]
      divide: [standard, "{hard-constants,scalars}/float32/forward"]
      eigh: [standard, symbolic-batch/float32/forward]
      einsum: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      elu_grad: [standard, hard-constants/float32/forward]
      embedding: [standard, "{constants,symbolic-batch}/float32/forward"]
      embedding_layer_norm: [swapped-operands-add/float32/forward,
        "{also-returned-add2,nudged-constant-layer_norm-eps,sentences}/float32/forward"]
      equal: [standard, "{hard-constants,scalars}/float32/forward"]
      expand_dims: [standard, symbolic-batch/float32/forward]
      fft: [standard, symbolic-batch/complex64/forward]
      flip: [standard, symbolic-batch/float32/forward]
      floor_divide: [standard, "{hard-constants,scalars}/float32/forward"]
      fmod: [standard, "{hard-constants,scalars}/float32/forward"]
      folded_constants: [swapped-operands-subtract/float32/forward,
        "{nudged-constant-0.75,other-axis-mean,square}/float32/forward"]
      gated_mlp: ["sequence/float32/{forward,grad}",
        "{also-returned-multiply2,swapped-operands-matmul,vector-operand-gate}/float32/forward"]
      gather: [standard, "{constants,symbolic-batch}/float32/forward"]
      gather_elements: [standard, "{constants,symbolic-batch}/float32/forward"]
      gather_nd: [standard, "{constants,symbolic-batch}/float32/forward"]
      gelu_between_matmuls: [sequence/float32/forward]
      gelu_by_erf: [line/float32/grad,
        "{line,nudged-constant-1.414,other-constant-1.414,wider-constant-1.414}/float32/forward"]
      gelu_by_sigmoid: ["{also-returned-sigmoid,line,nudged-constant-1.702,wider-constant-1.702}/float32/forward"]
      gelu_by_tanh: [line/float16/forward,
        "{line,nudged-constant-0.7979,other-constant-0.7979,wider-constant-0.7979}/float32/forward"]
      gelu_by_tanh_factored: [wider-constant-0.7979/float32/forward,
        "{line,nudged-constant-0.7979,swapped-operands-multiply}/float32/forward"]
      global_max_pool: ["cotangents/{bfloat16,float16,float32}/grad",
        "empty/{bfloat16,float16,float32,float64}/forward", "mixed-forms/{bfloat16,float16,float64}/forward",
        ordinary/float32/jvp, "{hard-values,ordinary}/{bfloat16,float16,float32,float64}/{forward,grad}",
        "{infinities,layouts,one-sign,symbolic-batch,table}/float32/forward"]
      glu: [standard, symbolic-batch/float32/forward]
      greater: [standard, "{hard-constants,scalars}/float32/forward"]
      greater_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      grid_sample: [standard, lost-point-at-the-border/float32/grad, "{constants,symbolic-batch}/float32/forward"]
      group_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      group_norm_divided: [image/float32/forward]
      group_norm_spelt: ["{nudged-constant-instance_norm-eps,other-constant-instance_norm-eps}/float32/forward",
        "{small,wider-constant-scale}/float32/forward"]
      gru_cell: [standard, "{constants,symbolic-batch}/float32/forward"]
      hamming_window: ["odd/{bfloat16,float16}/forward",
        "{long,odd,older-onnx,older-onnx-symmetric,speech,table}/float32/forward",
        "{odd,older-onnx,speech,table-symmetric}/float64/forward"]
      hann_window: ["odd/{bfloat16,float16}/forward", "{long,odd,speech,table}/float32/forward",
        "{odd,speech,table-symmetric}/float64/forward"]
      hard_sigmoid_spelt: [wider-constant-0.1667/float32/forward,
        "{line,nudged-constant-0.1667,other-constant-0.1667}/float32/forward"]
      hard_swish_spelt: ["{line,nudged-constant-3,other-constant-3,wider-constant-3}/float32/forward"]
      huber_loss: [standard, "{constants,symbolic-batch}/float32/forward"]
      hypot: [standard, "{hard-constants,scalars}/float32/forward"]
      ifft: [standard, symbolic-batch/complex64/forward]
      im2col: [standard, symbolic-batch/float32/forward]
      instance_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      integer_identities: [both-signs/int32/forward]
      integer_sum_shifted: [one-column/int32/forward]
      inv: [standard, symbolic-batch/float32/forward]
      inverse_pairs: [both-signs/float32/forward]
      irfft: [standard, symbolic-batch/complex64/forward]
      kl_div: [standard, "{constants,symbolic-batch}/float32/forward"]
      l1_loss: [standard, "{constants,symbolic-batch}/float32/forward"]
      l1_norm: [standard, symbolic-batch/float32/forward]
      l2_norm: [standard, symbolic-batch/float32/forward]
      l2_normalize: [standard, symbolic-batch/float32/forward]
      l2_normalize_spelt: ["{dropped-axis-sum,other-axis-sum,other-constant-2,small}/float32/forward"]
      layer_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      layer_norm_by_rsqrt: ["{dropped-axis-mean2,higher-rank-scale,other-axis-all,small}/float32/forward"]
      layer_norm_spelt: [half/float16/forward, small/float32/grad,
        "{also-returned-add,also-returned-divide,also-returned-mean}/float32/forward",
        "{also-returned-mean2,also-returned-multiply,also-returned-pow}/float32/forward",
        "{also-returned-sqrt,also-returned-subtract,any-sequence}/float32/forward",
        "{dropped-axis-mean,dropped-axis-mean2,higher-rank-1e-05,higher-rank-2}/float32/forward",
        "{higher-rank-scale,higher-rank-shift,nudged-constant-1e-05}/float32/forward",
        "{other-axis-all,other-axis-mean,other-axis-mean2,other-constant-1e-05}/float32/forward",
        "{other-constant-2,small,swapped-operands-add,swapped-operands-add2}/float32/forward",
        "{swapped-operands-divide,swapped-operands-multiply}/float32/forward",
        "{swapped-operands-pow,swapped-operands-subtract,turned-constant-scale}/float32/forward",
        "{turned-constant-shift,wider-constant-1e-05,wider-constant-2}/float32/forward",
        "{wider-constant-scale,wider-constant-shift}/float32/forward"]
      leaky_relu_spelt: [turned-constant-slope/float32/forward,
        "{also-returned-multiply2,line,nudged-constant-0.75}/float32/forward"]
      left_shift: [standard, scalars/int32/forward]
      lerp: [standard, "{hard-constants,scalars}/float32/forward"]
      less: [standard, "{hard-constants,scalars}/float32/forward"]
      less_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      linear: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      linear_residual_tanh: ["{also-returned-add,matrix,swapped-operands-add}/float32/forward"]
      local_response_norm: [standard, symbolic-batch/float32/forward]
      log_softmax: [standard, symbolic-batch/float32/forward]
      log_softmax_grad: [standard, "{constants,symbolic-batch}/float32/forward"]
      logaddexp: [standard, "{hard-constants,scalars}/float32/forward"]
      logcumsumexp: [standard, small-cotangent-of-a-large-value/bfloat16/grad, symbolic-batch/float32/forward]
      logical_and: [standard, scalars/bool/forward]
      logical_or: [standard, scalars/bool/forward]
      logical_xor: [standard, scalars/bool/forward]
      logsumexp: [standard, symbolic-batch/float32/forward]
      lp_pool: ["cotangents/{bfloat16,float16,float32}/grad", "hard-values/{float32,float64}/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/{bfloat16,float16,float64}/{forward,grad,gradgrad}",
        "{empty,hard-values,mixed-forms,ordinary-overhanging,ordinary-volume}/{bfloat16,float16}/forward",
        "{empty,layouts,ordinary-overhanging,ordinary-volume,symbolic-batch,table}/float32/forward",
        "{empty,mixed-forms,ordinary-overhanging,ordinary-volume}/float64/forward"]
      lstm_cell: [standard, "{constants,symbolic-batch}/float32/forward"]
      matmul: [standard, "{constants,symbolic-batch}/float32/forward"]
      matmul_batch_norm: [swapped-operands-matmul/float32/forward,
        "{also-returned-matmul,matrix,nudged-constant-batch_norm-eps}/float32/forward"]
      matmul_bias_gelu: [sequence/float32/grad,
        "{higher-rank-b,sequence,turned-constant-b,vector-operand-w}/float32/forward"]
      matmul_bias_relu: [matrix/bfloat16/forward,
        "{also-returned-add,any-sequence,higher-rank-bias,matrix}/float32/forward",
        "{turned-constant-b,vector-operand-w}/float32/forward"]
      matmul_cast_transposed: [vector-operand-w/float32/forward,
        "{half-input,other-permutation-transpose,swapped-operands-matmul}/float32/forward"]
      matmul_chain: [one-column/float32/forward]
      matmul_channel_scale: [wider-constant-scale/float32/forward,
        "{batch-times-vector,square,turned-constant-scale,vector-operand-w}/float32/forward"]
      matmul_half_weights: ["{higher-rank-w,matrix,turned-constant-b,vector-operand-x}/float32/forward"]
      matmul_reduced: ["{also-returned-square,few,many,other-axis-sum,vector-operand-basis}/float32/forward"]
      matmul_reshaped: [wider-constant-b/float32/forward,
        "{any-batch,sequence,swapped-operands-add,turned-constant-b}/float32/forward"]
      matmul_scaled: ["{also-returned-matmul,batch,nudged-constant-0.375,vector-operand-y}/float32/forward"]
      matmul_sequence_first: [vector-operand-w/float32/forward,
        "{half-input,other-permutation-transpose,turned-constant-b}/float32/forward"]
      matmul_transposed: [cubes/float32/grad, swapped-operands-matmul/float32/forward,
        "{also-returned-transpose2,cubes,other-permutation-transpose}/float32/forward"]
      max: [standard, symbolic-batch/float32/forward]
      max_pool1d: [standard, "{dilated-once,dilated-past-the-input,symbolic-batch}/float32/forward"]
      max_pool2d: [standard, symbolic-batch/float32/forward]
      max_pool3d: [standard, symbolic-batch/float32/forward]
      max_unpool: ["cotangents/{bfloat16,float16,float32}/grad", "hard-values/{float32,float64}/grad",
        "mixed-forms/{bfloat16,float16,float64}/forward", ordinary/float32/jvp,
        "ordinary/{bfloat16,float16,float32,float64}/{forward,grad}", "table/{float32,float64}/forward",
        "{constants,layouts,odd-size,ordinary-volume,overlapping,symbolic-batch}/float32/forward",
        "{empty,hard-values}/{bfloat16,float16,float32,float64}/forward"]
      maximum: [standard, "{hard-constants,scalars}/float32/forward"]
      mean: [standard, exact/bfloat16/forward, "{exact,symbolic-batch}/float32/forward"]
      min: [standard, symbolic-batch/float32/forward]
      minimum: [standard, "{hard-constants,scalars}/float32/forward"]
      mish_spelt: ["{line,nudged-constant-1,other-constant-1,wider-constant-1}/float32/forward"]
      monotone_reduced: ["{dropped-axis-min,higher-rank--0.5,other-axis-all,square}/float32/forward"]
      mse_loss: [standard, "{constants,symbolic-batch}/float32/forward"]
      multiply: [standard, "{hard-constants,scalars}/float32/forward"]
      nan_replaced: [some-nan/float32/forward]
      nan_to_num_of_sum: [special/float32/forward]
      negated_choice: [with-nan/float32/forward]
      neutral_operands: ["{higher-rank-one,matrix,nudged-constant-1,wider-constant-one}/float32/forward"]
      nll_loss: [standard, "{constants,symbolic-batch}/float32/forward"]
      nonzero: [standard, symbolic-batch/float32/forward]
      normalise_before_conv: [turned-constant-mean/float32/forward,
        "{also-returned-divide,image,swapped-operands-subtract}/float32/forward"]
      not_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      one_hot: [standard, symbolic-batch/int32/forward]
      outer: [standard, "{constants,symbolic-batch}/float32/forward"]
      pad: [standard, "{reflects-twice,symbolic-batch}/float32/forward"]
      pad_avg_pool: [other-window-avg_pool2d-stride/float32/forward,
        "{also-returned-pad,image,other-constant-pad-value}/float32/forward"]
      pad_conv: ["{also-returned-pad,image,other-constant-pad-value,other-window-conv2d-stride}/float32/forward"]
      pad_max_pool: [other-window-max_pool2d-stride/float32/forward,
        "{also-returned-pad,mostly-negative,other-constant-pad-value}/float32/forward"]
      parallel_convs: ["{image,other-axis-concat,swapped-operands-concat,wider-constant-b}/float32/forward"]
      pdist: [cotangents/float32/grad, "hard-values/float64/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/float64/{forward,grad,gradgrad}",
        "{empty,large-mean,layouts,symbolic-batch,table}/float32/forward", "{empty,mixed-forms}/float64/forward",
        "{hard-values,ordinary-p.inf}/float32/{forward,grad}"]
      pixel_shuffle: ["{also-returned-transpose,image,other-permutation-transpose}/float32/forward"]
      pow: [standard, "{hard-constants,scalars}/float32/forward"]
      prelu: [standard, "{constants,symbolic-batch}/float32/forward"]
      prod: [standard, symbolic-batch/float32/forward]
      qr: [standard, symbolic-batch/float32/forward]
      reciprocal_forms: [wider-constant-1.5/float32/forward,
        "{also-returned-divide4,nudged-constant-1.5,positive}/float32/forward"]
      reciprocal_of_higher_rank: [matrix/float32/forward]
      reductions_merged: ["{cube,higher-rank-scale,other-axis-sum,turned-constant-scale}/float32/forward"]
      relu_grad: [standard, hard-constants/float32/forward]
      remainder: [standard, "{hard-constants,scalars}/float32/forward"]
      repeated_subexpressions: [swapped-operands-subtract/float32/forward,
        "{also-returned-softmax4,other-axis-softmax,square}/float32/forward"]
      reshape: [standard, gradient-at-any-batch/float32/grad, symbolic-batch/float32/forward]
      residual_layer_norm: [small/bfloat16/forward, swapped-operands-add/float32/forward,
        "{also-returned-layer_norm,nudged-constant-layer_norm-eps,small}/float32/forward"]
      resize_after_transpose: [both-axes/float32/forward]
      resize_between_transposes: [image/float32/forward]
      resize_cubic: [standard, symbolic-batch/float32/forward]
      resize_linear: [standard, symbolic-batch/float32/forward]
      resize_nearest: [standard, symbolic-batch/float32/forward]
      resnet_block: ["{any-batch,image}/float32/forward"]
      rfft: [standard, symbolic-batch/float32/forward]
      right_shift: [standard, scalars/int32/forward]
      rms_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      rms_norm_spelt: [wider-constant-scale/float32/forward,
        "{dropped-axis-mean,one-column,other-axis-mean,small}/float32/forward"]
      rms_norm_widened: ["{dropped-axis-mean,higher-rank-scale,large,other-axis-mean}/float16/forward"]
      rnn_cell: ["cotangents/{bfloat16,float16,float32}/grad", "hard-values/{float32,float64}/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/{bfloat16,float16,float64}/{forward,grad,gradgrad}",
        "{biases,constants,empty,hard-values-unbiased,layouts,symbolic-batch,table}/float32/forward",
        "{empty,hard-values-unbiased,mixed-forms}/{bfloat16,float16,float64}/forward"]
      roi_align: ["cotangents/{float16,float32}/grad", ordinary/float32/jvp,
        "{constants,edges,symbolic-batch,table}/float32/forward",
        "{empty,ordinary-max}/{float16,float32,float64}/forward",
        "{hard-values,ordinary}/{float16,float32,float64}/{forward,grad}",
        "{long-view,ordinary-mask-head}/{float32,float64}/forward"]
      rotary_spelt: [wider-constant-cosines/float32/forward,
        "{heads,higher-rank-cosines,swapped-operands-concat,uneven-parts}/float32/forward"]
      scale_before_conv: ["{channels,columns,one-channel,other-window-conv2d-stride}/float32/forward",
        "{swapped-operands-multiply,turned-constant-scale}/float32/forward"]
      scale_before_padded_conv: [kernel-sized/float32/forward]
      scaled_dot_product_attention: [standard, "{constants,symbolic-batch}/float32/forward"]
      scatter_add: [standard, "{constants,symbolic-batch}/float32/forward"]
      scatter_elements: [standard, "{constants,empty-constant,symbolic-batch}/float32/forward"]
      scatter_nd: [standard, "{constants,symbolic-batch}/float32/forward"]
      searchsorted: [standard, "{constants,symbolic-batch}/float32/forward"]
      segment_max: [standard, "{constants,symbolic-batch}/float32/forward"]
      segment_sum: [standard, "{constants,symbolic-batch}/float32/forward"]
      separable_conv: ["{also-returned-relu6,image,other-window-conv2d-stride}/float32/forward"]
      shared_conv: ["{higher-rank-scale,image,swapped-operands-subtract,wider-constant-scale}/float32/forward"]
      shared_weights: ["{higher-rank-scale,signals,turned-constant-scale,wider-constant-scale}/float32/forward"]
      shift_after_reshape: [higher-rank/float32/forward]
      sigmoid_grad: [standard, hard-constants/float32/forward]
      skip_layer_norm: ["{any-sequence,nudged-constant-layer_norm-eps}/float32/forward",
        "{other-constant-layer_norm-eps,small,vector-operand-w}/float32/forward"]
      slice: [standard, symbolic-batch/float32/forward]
      slices_of_one_tensor: ["{also-returned-slice3,matrix,swapped-operands-matmul}/float32/forward"]
      softmax: [standard, symbolic-batch/float32/forward]
      softmax_cross_entropy: [standard, "{constants,symbolic-batch}/float32/forward"]
      softmax_grad: [standard, "{constants,symbolic-batch}/float32/forward"]
      softmax_scaled_log: ["{higher-rank-scale,other-axis-softmax,rows,turned-constant-scale}/float32/forward"]
      softmax_spelt: [rows/float32/grad,
        "{dropped-axis-sum,other-axis-all,rows,swapped-operands-subtract}/float32/forward"]
      softplus_grad: [standard, hard-constants/float32/forward]
      solve: [standard, "{constants,symbolic-batch}/float32/forward"]
      sort: [standard, symbolic-batch/float32/forward]
      space_to_depth: [standard, symbolic-batch/float32/forward]
      sparse_softmax_cross_entropy: [standard, "{constants,symbolic-batch}/float32/forward"]
      split: [standard, symbolic-batch/float32/forward]
      split_rejoined: ["{higher-rank-2,nudged-constant-2,other-axis-all,square}/float32/forward"]
      squared_difference: [standard, "{hard-constants,scalars}/float32/forward"]
      squeeze: [standard, symbolic-batch/float32/forward]
      squeeze_excite: ["{also-returned-hard_sigmoid,image,swapped-operands-multiply}/float32/forward"]
      stack: [standard, "{constants,subnormal-constant,symbolic-batch}/float32/forward"]
      standardise: ["{dropped-axis-mean2,other-axis-all,small,wider-constant-2}/float32/forward"]
      std: [standard, "{corrected-at-any-length,symbolic-batch}/float32/forward"]
      stft: [cotangents/float32/grad, "hard-values/{float32,float64}/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/float64/{forward,grad,gradgrad}",
        "{constants,empty,layouts,ordinary-both-sides,ordinary-speech,symbolic-batch,table}/float32/forward",
        "{empty,mixed-forms,ordinary-both-sides,ordinary-speech}/float64/forward"]
      stride_moved_up: [wider-constant-scale/float32/forward,
        "{also-returned-multiply2,pointwise,turned-constant-scale}/float32/forward"]
      strided_slices_joined: [swapped-operands-concat/float32/forward,
        "{also-returned-slice4,image,other-axis-concat}/float32/forward"]
      subtract: [standard, "{hard-constants,scalars}/float32/forward"]
      sum: [standard, symbolic-batch/float32/forward]
      sum_of_matmuls: [vector-operand-w1/float32/forward,
        "{also-returned-matmul2,matrices,swapped-operands-matmul}/float32/forward"]
      svd: [standard, symbolic-batch/float32/forward]
      swish_by_exp: ["{also-returned-add,line,nudged-constant-1,wider-constant-1}/float32/forward"]
      tanh_grad: [standard, hard-constants/float32/forward]
      tile: [standard, symbolic-batch/float32/forward]
      top_k: [standard, symbolic-batch/float32/forward]
      transformer_block: ["{any-sequence,padded}/float32/forward"]
      transpose: [standard, symbolic-batch/float32/forward]
      transpose_reduced: [other-permutation-transpose/float32/forward,
        "{also-returned-softmax,cube,other-axis-mean}/float32/forward"]
      transposes_cancel: [wider-constant-scale/float32/forward,
        "{also-returned-subtract,cubes,turned-constant-scale}/float32/forward"]
      triangular_solve: [standard, "{constants,symbolic-batch}/float32/forward"]
      tril: [standard, symbolic-batch/float32/forward]
      triu: [standard, symbolic-batch/float32/forward]
      trunc_divide: [standard, "{hard-constants,scalars}/float32/forward"]
      unique: [standard, symbolic-batch/float32/forward]
      unique_beside_gradient: ["repeated-keys/float32/{forward,grad}"]
      unique_broadcast: [one-label/float32/forward]
      unique_selected: ["repeated-keys/float32/{forward,grad}"]
      update_after_read: ["matrix/float32/{forward,grad}",
        "{also-returned-update_slice,nudged-constant-2,wider-constant-2}/float32/forward"]
      update_by_transpose: ["{also-returned-mean,other-axis-mean,square}/float32/forward"]
      update_cache: ["step/{float16,float32}/forward",
        "{also-returned-transpose,other-permutation-transpose,vector-operand-q}/float32/forward"]
      update_from_itself: ["{also-returned-add,overlapping,swapped-operands-add}/float32/forward"]
      update_moments: [swapped-operands-divide/float32/forward,
        "{also-returned-divide,nudged-constant-0.999,small}/float32/forward"]
      update_shifted: [rows/float32/forward]
      update_slice: ["every-bit/{bfloat16,bool,float16,float32,float64,int32}/forward",
        "ordinary/float32/{grad,gradgrad}", "subnormals/{bfloat16,float16,float32,float64}/forward",
        "{constants,layouts,of-nothing,ordinary-backwards,update-too-long}/float32/forward",
        "{ordinary-broadcast,table}/float32/{forward,grad}"]
      update_tail: [any-length/float32/forward]
      upsample_add: [swapped-operands-add/float32/forward,
        "{also-returned-conv2d2,image,other-window-conv2d-stride}/float32/forward"]
      var: [standard, symbolic-batch/float32/forward]
      where: [standard, "{hard-constants,scalars}/float32/forward"]
      xlogy: [standard, "{hard-constants,scalars}/float32/forward"]
    conventions:
      - {topic: "gradient at a tie", choice: "goes to the first", pattern: "global_max_pool/hard-values/{float16,float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu"}
      - {topic: "gradient at a tie", choice: "goes to the first", pattern: "global_max_pool/{cotangents,ordinary}/float16/grad", targets: "mindspore/{eager,graph}/cpu"}
entries:

  - id: softmax-leaves-rows-unwritten
    reason: >-
      After a row that is all -inf, float32 softmax leaves the later rows unwritten, so they hold whatever was in
      memory. The second row of softmax([[-inf, -inf], [1, 1]]) came out as [NaN, NaN] and then as [0, 0]; it should be
      [0.5, 0.5].
    class: bug
    intermittent: true
    covers:
      - {pattern: "softmax/masked/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.0e+84, bad: 790, special: 790}
      - {pattern: "softmax/masked/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.0e+84, bad: 790, special: 790}
      - {pattern: scaled_dot_product_attention/masked/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.0e+84, bad: 256, special: 256}
      - {pattern: scaled_dot_product_attention/masked/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.0e+84, bad: 256, special: 256}
      - {pattern: scaled_dot_product_attention/sees-nothing/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.0e+84, bad: 4, special: 4}
      - {pattern: scaled_dot_product_attention/sees-nothing/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.0e+84, bad: 4, special: 4}

  - id: empty-reductions-leave-the-output-unwritten
    reason: >-
      With no elements to combine, reductions and matmul leave most of the output holding whatever was in memory.
      prod(zeros((3, 0)), 1) came out as [1, NaN, NaN], not three ones, and any of seven empty rows as six times true.
    class: bug
    intermittent: true
    covers:
      - {pattern: "{all,any}/all-of-nothing/bool/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 1, special: 0}
      - {pattern: any/empty-rows/bool/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 7, special: 0}
      - {pattern: "{addmm,linear,matmul}/empty-rows/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.0e+84, bad: 133, special: 133}
      - {pattern: "{addmm,linear,matmul}/empty-rows/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.0e+84, bad: 133, special: 133}
      - {pattern: "{addmm,linear,matmul}/empty-rows/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, ceiling: 1.0e+84, bad: 133, special: 0}
      - {pattern: prod/empty-rows/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.0e+84, bad: 7, special: 7}
      - {pattern: prod/empty-rows/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.0e+84, bad: 7, special: 7}
      - {pattern: "{l1_norm,l2_norm,prod,sum}/all-of-nothing/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.0e+84, bad: 1, special: 1}
      - {pattern: "{l1_norm,l2_norm,prod,sum}/all-of-nothing/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.0e+84, bad: 1, special: 1}
      - {pattern: "{l1_norm,l2_norm,prod,sum}/all-of-nothing/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, ceiling: 1.0e+84, bad: 1, special: 0}

  - id: logit-gradient-crashes
    reason: >-
      In PyNative mode, taking the gradient of ops.logit repeatedly kills the process with SIGSEGV. With ms.grad on
      1,039 copies of 0.5, the first two calls gave 4 and the third crashed.
    class: bug
    intermittent: true
    covers:
      - {pattern: logit/beyond-float32/float64/grad, targets: mindspore/eager/cpu, status: crash}
      - {pattern: "logit/{dense,infinities,large,nan,near-points,ordinary,small}/{float16,float32,float64}/grad", targets: mindspore/eager/cpu, status: crash}
      - {pattern: "logit/{layouts,ranks,scalar}/float32/grad", targets: mindspore/eager/cpu, status: crash}
      - {pattern: "logit/{special-points,tails}/{float16,float32,float64}/grad", targets: mindspore/eager/cpu, status: crash}
      - {pattern: "logit/cotangents/{float16,float32}/grad", targets: mindspore/eager/cpu, status: crash}
      - {pattern: logit/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: crash}

  - id: rand-rounds-up-to-one
    reason: rand rounds a float32 draw to nearest, and so leaves [0, 1). In float16, 25 of 100,000 draws were 1.
    class: accuracy
    covers:
      - {pattern: "{uniform,uniform_like}/ordinary/{bfloat16,float16}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, bad: 1, special: 0}

  - id: graph-merges-bernoulli
    reason: >-
      In a graph, two uses of bernoulli on one tensor draw the same. bernoulli(p, p) - bernoulli(p, p) is all zeros.
    class: bug
    covers:
      - {pattern: choices_twice/matrix/float32/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, bad: 1, special: 0}

  - id: batch-norm-second-derivative-fails-at-random
    reason: >-
      In PyNative mode, the second derivative of an inference batch_norm sometimes raises "'reserve_space_2' must be no
      less than zero", although the variance is 1. Other calls succeed, give wrong values, or kill the process with
      SIGSEGV.
    class: bug
    intermittent: true
    covers:
      - {pattern: "batch_norm/{large,ordinary,ordinary-damped,small,ties}/float32/gradgrad", targets: mindspore/eager/cpu, status: error}
      - {pattern: "batch_norm/{large,ordinary,ordinary-damped,small,ties}/float32/gradgrad", targets: mindspore/eager/cpu, status: crash}
      - {pattern: batch_norm/small/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.0e+84, bad: 1880, special: 940}
      - {pattern: batch_norm/small/float16/gradgrad, targets: mindspore/eager/cpu, status: error}

  - id: exp2-takes-the-dtype-of-an-earlier-call
    reason: >-
      In a graph that first calls ops.exp2 on float32, ops.exp2 of a float16 tensor is float32 too. Alone or in the
      other order it is float16, so it shows only where checks share a graph.
    class: bug
    intermittent: true
    covers:
      - {pattern: "exp2/{dense,infinities,large,nan,ordinary,small,special-points,tails}/float16/{forward,grad}", targets: mindspore/graph/cpu, status: flaky}
      - {pattern: "exp2/{extremes,mixed-forms,positions,rounding-ties,signed-zeros,subnormals}/float16/forward", targets: mindspore/graph/cpu, status: flaky}

  - id: selu-gradient
    reason: >-
      The derivative of selu below 0 is scale * (y + 1), where it should be y + scale * alpha. At -1 it is -0.117, not
      0.6468.
    class: bug
    covers:
      - {pattern: selu/gradient-2x5/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.53e+06, bad: 9, special: 0}
      - {pattern: selu/gradient-2x5/float64/gradcheck, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.53e+06, bad: 10, special: 0}
      - {pattern: selu/infinities/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.17e+14, bad: 1040, special: 0}
      - {pattern: selu/nan/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.17e+14, bad: 592, special: 0}
      - {pattern: "selu/{beyond-float32,near-points,ordinary}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.17e+14, bad: 1038, special: 0}
      - {pattern: "selu/{dense,large,small,special-points}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.17e+14, bad: 2076, special: 0}
      - {pattern: selu/infinities/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 1040, special: 0}
      - {pattern: selu/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 4622, special: 0}
      - {pattern: selu/nan/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 592, special: 0}
      - {pattern: selu/ranks/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 26, special: 0}
      - {pattern: selu/scalar/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 2, special: 0}
      - {pattern: "selu/{dense,large,small}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 2076, special: 0}
      - {pattern: "selu/{near-points,ordinary}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 1038, special: 0}
      - {pattern: selu/infinities/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 232, bad: 1048, special: 0}
      - {pattern: selu/nan/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 232, bad: 600, special: 0}
      - {pattern: "selu/{dense,large,special-points}/float16/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 232, bad: 2077, special: 0}
      - {pattern: "selu/{ordinary,tails}/float16/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 232, bad: 1038, special: 0}
      - {pattern: selu/near-points/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 105, bad: 1038, special: 0}
      - {pattern: selu/small/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 105, bad: 2072, special: 0}
      - {pattern: selu/special-points/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 1662, special: 0}
      - {pattern: selu/table/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 3, special: 0}
      - {pattern: selu/tails/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.91e+06, bad: 1008, special: 0}
      - {pattern: selu/table/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.17e+14, bad: 3, special: 0}
      - {pattern: selu/tails/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.17e+14, bad: 1008, special: 0}
      - {pattern: selu/cotangents/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 219, bad: 528, special: 0}
      - {pattern: selu/cotangents/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.74e+06, bad: 2624, special: 0}
      - {pattern: selu/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.74e+06, bad: 2624, special: 0}
      - {pattern: selu/cotangents/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 220, bad: 528, special: 0}
      - {pattern: selu/exhaustive/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 233, bad: 63389, special: 0}

  - id: dropout-scales-in-float32
    reason: >-
      Dropout scales in float32 even for float64. With p = 0.3, a 1 that is kept becomes 1.4285714626, not 1.4285714286.
    class: accuracy
    covers:
      - {pattern: "dropout/ordinary/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, bad: 1, special: 0}

  - id: float32-rand-reaches-one
    reason: In float32 too, rand leaves [0, 1). 4 of 200,000,000 draws were 1.
    class: accuracy
    same_as: mindspore/rand-rounds-up-to-one
    intermittent: true
    covers:
      - {pattern: ["uniform/{long,ordinary,scalar,shifted,short}/float32/forward", "uniform_like/{ordinary,shifted}/float32/forward", draws_twice/matrix/float32/forward], targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, bad: 1, special: 0}
  - id: float64-draws-are-float32
    reason: rand and randn draw in float32 and cast, so a float64 draw has no more digits.
    class: accuracy
    covers:
      - {pattern: "{normal,uniform}/ordinary/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, bad: 1, special: 0}

  - id: complex-division-gradient-conjugates-the-cotangent
    reason: >-
      The gradient of a complex x / y for x is conj(g / y), where it should be g / conj(y). With y = 1 and g = 1j it is
      -1j, not 1j. The gradients of log2 and log10, and the second derivatives of the logarithms, go through it.
    class: bug
    covers:
      - {pattern: "log1p/{ordinary,small}/complex128/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 6.68e+14, bad: 4156, special: 0}
      - {pattern: "log1p/{ordinary,small}/complex64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.55e+06, bad: 4156, special: 0}
      - {pattern: "{divide,log10,log2}/{ordinary,small}/complex128/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.11e+15, bad: 4156, special: 0}
      - {pattern: "{divide,log10,log2}/{ordinary,small}/complex64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.55e+06, bad: 4156, special: 0}
      - {pattern: "{log,log10,log2}/{ordinary,small}/complex128/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.44e+14, bad: 4156, special: 0}
      - {pattern: "{log,log10,log2}/{ordinary,small}/complex64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+06, bad: 4156, special: 0}

  - id: complex-derivatives-miss-a-conjugate
    reason: >-
      The derivatives of cumprod, and of the gradient kernels that second derivatives go through, put complex conjugates
      in the wrong places. For cumprod([1j, 1j]) with the cotangent [0, 1], the gradient is [1j, 1j], not [-1j, -1j]. At
      1 + 1j, the gradient of atan's gradient for its cotangent is 0.2 + 0.4j, not 0.2 - 0.4j.
    class: bug
    covers:
      - {pattern: acosh/ordinary/complex64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 824000, bad: 2078, special: 0}
      - {pattern: acosh/small/complex64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 976000, bad: 4156, special: 0}
      - {pattern: cumprod/ordinary/complex128/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.79e+14, bad: 63, special: 0}
      - {pattern: cumprod/ordinary/complex64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 416000, bad: 63, special: 0}
      - {pattern: "sigmoid/{derivatives,ordinary,small}/complex64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 689000, bad: 4060, special: 0}
      - {pattern: sigmoid_grad/derivative/complex64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 841000, bad: 2, special: 0}
      - {pattern: rsqrt/small/complex128/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.85e+14, bad: 4156, special: 0}
      - {pattern: sqrt/ordinary/complex128/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.85e+14, bad: 2077, special: 0}
      - {pattern: "{acosh,asinh,atan,rsqrt,sigmoid,tanh}/ordinary/complex128/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.85e+14, bad: 4155, special: 0}
      - {pattern: "{acosh,asinh,atan,sigmoid,sqrt,tanh}/small/complex128/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.85e+14, bad: 4155, special: 0}
      - {pattern: "{asinh,atan}/{ordinary,small}/complex64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.35e+06, bad: 4155, special: 0}
      - {pattern: rsqrt/small/complex64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 694000, bad: 4156, special: 0}
      - {pattern: sqrt/ordinary/complex64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 694000, bad: 2077, special: 0}
      - {pattern: "{rsqrt,tanh}/ordinary/complex64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 694000, bad: 4155, special: 0}
      - {pattern: "{sqrt,tanh}/small/complex64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 694000, bad: 4155, special: 0}
      - {pattern: sigmoid_grad/ordinary/complex128/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.01e+15, bad: 4155, special: 0}
      - {pattern: sigmoid_grad/small/complex128/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.01e+15, bad: 4156, special: 0}
      - {pattern: "tanh_grad/{ordinary,small}/complex128/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.01e+15, bad: 4155, special: 0}
      - {pattern: sigmoid_grad/ordinary/complex64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.33e+06, bad: 4155, special: 0}
      - {pattern: sigmoid_grad/small/complex64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.33e+06, bad: 4156, special: 0}
      - {pattern: "tanh_grad/{ordinary,small}/complex64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.33e+06, bad: 4155, special: 0}

  - id: eager-second-derivatives-lose-terms
    reason: >-
      In PyNative mode, a second derivative silently loses the terms that go through the backward pass of a reduction, a
      matmul, sort or tile. ms.grad(ms.grad(f)) of f(x) = sum(x) * sum(x) is 0, and so is that of x @ x at [[3]]. Under
      ms.jit the first is 4, as it should be.
    class: bug
    covers:
      - {pattern: cosine_similarity/ordinary/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 22200, bad: 1113, special: 0}
      - {pattern: cosine_similarity/small-floored/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 480000, bad: 1113, special: 0}
      - {pattern: "l1_norm/{large,small}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.46e+13, bad: 14, special: 0}
      - {pattern: "logsumexp/{large,ties}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.67e+13, bad: 560, special: 0}
      - {pattern: "logsumexp/{ordinary,small}/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.56e+06, bad: 560, special: 0}
      - {pattern: "logsumexp/{ordinary,small}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.11e+15, bad: 560, special: 0}
      - {pattern: matmul/ordinary/complex64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 893000, bad: 2187, special: 0}
      - {pattern: "matmul/{large,ordinary,ordinary-batched,small,ties}/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.24e+06, bad: 2187, special: 0}
      - {pattern: "matmul/{ordinary-matrix-vector,ordinary-vector-matrix,ordinary-vectors}/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.95e+06, bad: 719, special: 0}
      - {pattern: mse_loss/ordinary-reduction.sum/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 18300, bad: 2, special: 0}
      - {pattern: "prod/{small,ties}/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 320000, bad: 40, special: 0}
      - {pattern: std/ordinary/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 104000, bad: 560, special: 0}
      - {pattern: sum/ordinary/complex64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 311000, bad: 14, special: 0}
      - {pattern: "{cosine_similarity,l2_norm,std,var}/small/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 25800, bad: 1113, special: 0}
      - {pattern: "{l1_norm,mean,softmax_cross_entropy,sum}/small/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 25800, bad: 14, special: 0}
      - {pattern: "{cosine_similarity,l2_norm,logsumexp,std,var}/ties/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 19200, bad: 1112, special: 0}
      - {pattern: "{mean,sum}/ties/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 19200, bad: 14, special: 0}
      - {pattern: "{cosine_similarity,std,var}/large/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 21700, bad: 1113, special: 0}
      - {pattern: "{mean,softmax_cross_entropy,sum}/large/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 21700, bad: 14, special: 0}
      - {pattern: "{huber_loss,l1_loss,mse_loss,softmax_cross_entropy}/ordinary-reduction.mean/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 51600, bad: 2, special: 0}
      - {pattern: "huber_loss/{ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.62e+13, bad: 566, special: 0}
      - {pattern: "l1_loss/{ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.62e+13, bad: 2, special: 0}
      - {pattern: "mse_loss/{ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.62e+13, bad: 1107, special: 0}
      - {pattern: "{huber_loss,l1_loss,softmax_cross_entropy}/ordinary-reduction.sum/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 60900, bad: 2, special: 0}
      - {pattern: l2_norm/ordinary/float64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.01e+14, bad: 560, special: 0}
      - {pattern: "{l1_norm,max,mean,min,sum}/ordinary/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.01e+14, bad: 14, special: 0}
      - {pattern: l2_norm/large/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 106000, bad: 560, special: 0}
      - {pattern: "{l1_norm,max,min}/large/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 106000, bad: 14, special: 0}
      - {pattern: "{l1_norm,mean,softmax_cross_entropy,sum}/ordinary/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 341000, bad: 14, special: 0}
      - {pattern: "{l2_norm,prod,var}/ordinary/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 341000, bad: 560, special: 0}
      - {pattern: "l2_norm/{large,small,ties}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.56e+13, bad: 560, special: 0}
      - {pattern: "{max,mean,min,sum}/{large,small,ties}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.56e+13, bad: 14, special: 0}
      - {pattern: "{logsumexp,prod}/large/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 345000, bad: 560, special: 0}
      - {pattern: matmul/ties/float64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.34e+14, bad: 2187, special: 0}
      - {pattern: prod/ties/float64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.34e+14, bad: 24, special: 0}
      - {pattern: "{matmul,prod}/{large,ordinary,small}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.34e+14, bad: 2187, special: 0}
      - {pattern: matmul/ordinary/complex128/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.86e+14, bad: 2187, special: 0}
      - {pattern: sum/ordinary/complex128/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.86e+14, bad: 14, special: 0}
      - {pattern: "{max,min,softmax_cross_entropy}/ties/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 54600, bad: 14, special: 0}
      - {pattern: "{max,min}/ordinary/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 698000, bad: 14, special: 0}
      - {pattern: "{max,min}/small/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 107000, bad: 14, special: 0}
      - {pattern: "{std,var}/ordinary-corrected/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 446000, bad: 42, special: 0}
      - {pattern: "{std,var}/ordinary-corrected/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.92e+14, bad: 42, special: 0}
      - {pattern: "{std,var}/{large,ordinary,small,ties}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.41e+13, bad: 560, special: 0}
      - {pattern: eigh/ordinary-small/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 38200, bad: 21, special: 0}
      - {pattern: eigh/ordinary-small/float64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 6.48e+12, bad: 21, special: 0}
      - {pattern: linear/ordinary-batched/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.64e+06, bad: 2810, special: 0}
      - {pattern: linear/ordinary-no-bias/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.64e+06, bad: 1106, special: 0}
      - {pattern: sort/ordinary/float64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 1105, special: 0}
      - {pattern: svd/ordinary-pair/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 29900, bad: 28, special: 0}
      - {pattern: "svd/{ordinary-pair,ordinary-tall,ordinary-values}/float64/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.71e+12, bad: 42, special: 0}
      - {pattern: "svd/{ordinary-tall,ordinary-values,ordinary-wide}/float32/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 16800, bad: 42, special: 0}
      - {pattern: sort/ordinary/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 6.71e+07, bad: 1105, special: 0}
      - {pattern: tile/ordinary/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 6.71e+07, bad: 3871, special: 0}
      - {pattern: cosine_similarity/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.4, bad: 202, special: 0}
      - {pattern: l1_norm/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 70.9, bad: 22, special: 0}
      - {pattern: l2_norm/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 57.7, bad: 560, special: 0}
      - {pattern: logsumexp/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 274, bad: 560, special: 0}
      - {pattern: matmul/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 910, bad: 2187, special: 0}
      - {pattern: softmax_cross_entropy/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 41.4, bad: 20, special: 0}
      - {pattern: sort/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8180, bad: 1090, special: 0}
      - {pattern: tile/ordinary/complex128/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.6e+16, bad: 3871, special: 0}
      - {pattern: tile/ordinary/complex64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 6.7e+07, bad: 3871, special: 0}
      - {pattern: tile/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8180, bad: 3871, special: 0}
      - {pattern: var/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 35.6, bad: 560, special: 0}
      - {pattern: "{max,mean,min,sum}/ordinary/float16/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 904, bad: 14, special: 0}
      - {pattern: "{prod,std}/ordinary/float16/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 45.8, bad: 310, special: 0}
      - {pattern: lp_pool/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 112, bad: 792, special: 0}
      - {pattern: lp_pool/ordinary/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 531000, bad: 792, special: 0}
      - {pattern: scan_reversed/batched/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.63e+06, bad: 33, special: 0}
      - {pattern: ["cosine_similarity/{large,small}/float16/gradgrad", std/ties/float16/gradgrad], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 24, bad: 440, special: 0}
      - {pattern: [cosine_similarity/small-floored/float16/gradgrad, prod/large/float16/gradgrad], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 58.8, bad: 1056, special: 0}
      - {pattern: cosine_similarity/ties/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 17.2, bad: 606, special: 0}
      - {pattern: ["{huber_loss,l1_loss,softmax_cross_entropy}/ordinary-reduction.sum/float16/gradgrad", "{l1_loss,mse_loss,softmax_cross_entropy}/ordinary-reduction.mean/float16/gradgrad"], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 12.7, bad: 10, special: 0}
      - {pattern: "l1_norm/{large,small}/float16/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 140, bad: 22, special: 0}
      - {pattern: [l2_norm/ties/float16/gradgrad, "{l2_norm,var}/{large,small}/float16/gradgrad"], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 74.5, bad: 560, special: 0}
      - {pattern: logsumexp/large/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 116, bad: 540, special: 0}
      - {pattern: logsumexp/small/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1660, bad: 560, special: 0}
      - {pattern: logsumexp/ties/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 14.2, bad: 116, special: 0}
      - {pattern: "matmul/{large,small,ties}/float16/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 913, bad: 2187, special: 0}
      - {pattern: "{max,mean,min,sum}/{large,small,ties}/float16/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 906, bad: 14, special: 0}
      - {pattern: mse_loss/ordinary-reduction.sum/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.07, bad: 10, special: 0}
      - {pattern: [prod/ties/float16/gradgrad, "softmax_cross_entropy/{large,small,ties}/float16/gradgrad", std/ordinary-corrected/float16/gradgrad], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 57.6, bad: 42, special: 0}
      - {pattern: std/large/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 37.9, bad: 494, special: 0}
      - {pattern: [std/small/float16/gradgrad, var/ties/float16/gradgrad], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 31.1, bad: 560, special: 0}
      - {pattern: tile/ordinary/float64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 3871, special: 0}
      - {pattern: var/ordinary-corrected/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 98.2, bad: 42, special: 0}

  - id: second-derivatives-raise-internal-errors
    reason: >-
      Several second derivatives end in an internal error. That of softmax in PyNative mode, and of nll_loss,
      cross_entropy and gather_elements in both modes, raises "The pointer[...] is null"; that of LayerNorm in PyNative
      mode "index 7 is out of range of input num 7"; that of erfinv "invalid 'exponent' type: Int32"; and that of a
      complex log1p in a graph "Can't parse attr value".
    class: bug
    covers:
      - {pattern: "erfinv/{dense,ordinary,small,special-points,tails}/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "layer_norm/{large,ordinary,ordinary-plain,small,ties}/{float32,float64}/gradgrad", targets: mindspore/eager/cpu, status: error}
      - {pattern: "log1p/{ordinary,small}/{complex128,complex64}/gradgrad", targets: mindspore/graph/cpu, status: error}
      - {pattern: "nll_loss/{ordinary-ignoring-reduction.mean,ordinary-ignoring-reduction.none}/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "softmax/{large,ordinary,small,ties}/{float32,float64}/gradgrad", targets: mindspore/eager/cpu, status: error}
      - {pattern: "{nll_loss,sparse_softmax_cross_entropy}/{large,ordinary,ordinary-reduction.mean}/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "{nll_loss,sparse_softmax_cross_entropy}/{ordinary-reduction.sum,small,ties}/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "gather_elements/ordinary/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "scaled_dot_product_attention/ordinary/{float32,float64}/gradgrad", targets: mindspore/eager/cpu, status: error}
      - {pattern: "gather_elements/ordinary/{complex128,complex64,float16}/gradgrad", targets: mindspore/eager/cpu, status: error}
      - {pattern: sparse_softmax_cross_entropy/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: error}
      - {pattern: "{erfinv,layer_norm,nll_loss,scaled_dot_product_attention,softmax}/ordinary/float16/gradgrad", targets: mindspore/eager/cpu, status: error}
      - {pattern: erfinv/ordinary/float16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: erfinv/ordinary/bfloat16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: gather_elements/ordinary/bfloat16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: gather_elements/ordinary/complex128/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: gather_elements/ordinary/float16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: gather_elements/ordinary/complex64/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: nll_loss/ordinary/float16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: sparse_softmax_cross_entropy/ordinary/float16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: ["erfinv/{dense,small,special-points,tails}/float16/gradgrad", "layer_norm/{large,ordinary-plain,small,ties}/float16/gradgrad", "softmax/{large,small,ties}/float16/gradgrad", "{nll_loss,sparse_softmax_cross_entropy}/{large,ordinary-reduction.mean}/float16/gradgrad"], targets: mindspore/eager/cpu, status: error}
      - {pattern: "{nll_loss,sparse_softmax_cross_entropy}/{ordinary-reduction.sum,small,ties}/float16/gradgrad", targets: mindspore/eager/cpu, status: error}

  - id: layer-norm-second-derivative-ignores-epsilon
    reason: >-
      In a graph, LayerNorm's second derivative ignores epsilon. For [1, 2, 4] with an epsilon of 1, it gives [0.115,
      -0.172, 0.057], the value for an epsilon of 0, where [-0.027, -0.163, 0.190] is right.
    class: bug
    covers:
      - {pattern: layer_norm/ordinary-plain/float32/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 5320, bad: 1106, special: 0}
      - {pattern: layer_norm/small/float32/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 8.68e+15, bad: 1264, special: 0}

  - id: kl-div-has-no-gradient-for-labels
    reason: The gradient of kl_div for its labels is silently 0. For the logit -1 and the label 0.5 it should be 1.307.
    class: bug
    covers:
      - {pattern: kl_div/degenerate-rows/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.16e+15, bad: 4107, special: 0}
      - {pattern: kl_div/long/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.16e+15, bad: 57379, special: 0}
      - {pattern: kl_div/one-sign/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.16e+15, bad: 2211, special: 0}
      - {pattern: "kl_div/{beyond-float32,large,large-mean,ordinary}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.16e+15, bad: 1105, special: 0}
      - {pattern: kl_div/degenerate-rows/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.67e+06, bad: 4107, special: 0}
      - {pattern: kl_div/long/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.67e+06, bad: 57379, special: 0}
      - {pattern: kl_div/one-element/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.67e+06, bad: 171, special: 0}
      - {pattern: kl_div/one-sign/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.67e+06, bad: 2211, special: 0}
      - {pattern: "kl_div/{large,large-mean,layouts,ordinary}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.67e+06, bad: 1105, special: 0}
      - {pattern: kl_div/degenerate-rows/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 314, bad: 4084, special: 0}
      - {pattern: kl_div/long/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 314, bad: 57226, special: 0}
      - {pattern: kl_div/one-sign/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 314, bad: 2208, special: 0}
      - {pattern: "kl_div/{large,large-mean,ordinary,ordinary-reduction.mean}/float16/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 314, bad: 1105, special: 0}
      - {pattern: kl_div/ranks/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.48e+06, bad: 59, special: 0}
      - {pattern: kl_div/spikes/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.48e+06, bad: 4423, special: 0}
      - {pattern: "kl_div/{ordinary-reduction.mean,ordinary-reduction.sum,small}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.48e+06, bad: 1105, special: 0}
      - {pattern: kl_div/spikes/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+15, bad: 4423, special: 0}
      - {pattern: "kl_div/{ordinary-reduction.mean,ordinary-reduction.sum,small}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+15, bad: 1105, special: 0}
      - {pattern: kl_div/spikes/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 303, bad: 4408, special: 0}
      - {pattern: "kl_div/{ordinary-reduction.sum,small}/float16/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 303, bad: 1102, special: 0}
      - {pattern: kl_div/cotangents/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 283, bad: 548, special: 0}
      - {pattern: kl_div/cotangents/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.32e+06, bad: 2764, special: 0}
      - {pattern: kl_div/lone-large/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.67e+06, bad: 14, special: 0}
      - {pattern: kl_div/long-backward/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 286, bad: 131638, special: 0}
      - {pattern: kl_div/ordinary-tall/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 58.6, bad: 132002, special: 0}
      - {pattern: kl_div/short-rows/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 285, bad: 20464, special: 0}
      - {pattern: kl_div/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 2.33e+06, bad: 2764, special: 0}
      - {pattern: kl_div/cotangents/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 284, bad: 548, special: 0}
      - {pattern: kl_div/long-backward/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 287, bad: 131638, special: 0}
      - {pattern: kl_div/short-rows/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 286, bad: 20464, special: 0}
      - {pattern: kl_div/lone-large/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 2.68e+06, bad: 13, special: 0}
      - {pattern: kl_div/ordinary-tall/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 58.9, bad: 132002, special: 0}
      - {pattern: kl_div/symbolic-batch/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.34e+06, bad: 3949, special: 0}

  - id: gradient-passes-through-integer-casts
    reason: >-
      A cast to integers or booleans passes its cotangent on, as if it changed nothing. The gradient of
      x.astype(int32).astype(float32) at 1.5 is 1, not 0.
    class: bug
    covers:
      - {pattern: cast_to_whole/fractional-part/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.55e+06, bad: 5, special: 0}

  - id: l2-normalize-gradient
    reason: >-
      L2Normalize's gradient is wrong where epsilon bounds the norm: at [0.5] with an epsilon of 1 it is 0.5, not 1. It
      is also wrong for a single element: at [3] it is -0.236, not 0.
    class: bug
    covers:
      - {pattern: l2_normalize/one-element/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 270000, bad: 14, special: 0}
      - {pattern: l2_normalize/small-floored/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 419, bad: 316, special: 0}
      - {pattern: l2_normalize/small-floored/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.93e+06, bad: 552, special: 0}
      - {pattern: l2_normalize/small-floored/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.13e+15, bad: 553, special: 0}
      - {pattern: l2_normalize/small/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.89e+17, bad: 158, special: 0}
      - {pattern: l2_normalize/lone-large/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 270000, bad: 7, special: 0}
      - {pattern: l2_normalize/lone-large/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 271000, bad: 7, special: 0}

  - id: derivatives-are-nan-at-zero
    reason: >-
      These derivatives are 0/0 or 0 * inf at a point where the function is smooth, or has no curvature. The gradient of
      cumprod([2, 0, 3]) is [1, NaN, 0], not [1, 8, 0]. So it is with the gradient of var for equal elements, and with
      the second derivatives of prod, sinc and the 1-norm at 0, and of logcumsumexp for a cotangent of 0.
    class: bug
    covers:
      - {pattern: "cumprod/{degenerate-rows,ties}/{float16,float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 62, special: 62}
      - {pattern: "logcumsumexp/zero-cotangent/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 5, special: 2}
      - {pattern: prod/ties/float32/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 69, special: 62}
      - {pattern: "sinc/special-points/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 840, special: 832}
      - {pattern: "var/degenerate-rows/{float16,float32}/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 640, special: 632}
      - {pattern: var/one-element/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 22, special: 14}
      - {pattern: "{cumprod,l1_norm}/ties/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 278, special: 270}
      - {pattern: var/lone-large/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 7, special: 7}
      - {pattern: var/lone-large/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 7, special: 7}
      - {pattern: cumprod/ties/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 126, special: 126}
      - {pattern: l1_norm/ties/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 278, special: 270}
      - {pattern: sinc/special-points/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 840, special: 832}

  - id: complex-abs-stays-complex
    reason: >-
      ops.abs(3 - 4j) is the complex 5 + 0j, where NumPy, PyTorch and TensorFlow give a real 5. Its derivatives
      therefore refuse a real cotangent.
    class: bug
    covers:
      - {pattern: "abs/{mixed-forms,modulus}/complex64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: dtype}
      - {pattern: "abs/{ordinary,small}/{complex128,complex64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: dtype}
      - {pattern: "abs/{ordinary,small}/{complex128,complex64}/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "abs/{empty,long-views}/{complex128,complex64}/forward", targets: mindspore/eager/cpu, status: fail, kind: dtype}
      - {pattern: abs/long-views/complex64/forward, targets: mindspore/graph/cpu, status: fail, kind: dtype}
      - {pattern: abs/long-views/complex128/forward, targets: mindspore/graph/cpu, status: fail, kind: dtype}
      - {pattern: abs/empty/complex64/forward, targets: mindspore/graph/cpu, status: fail, kind: dtype}
      - {pattern: abs/empty/complex128/forward, targets: mindspore/graph/cpu, status: fail, kind: dtype}
      - {pattern: abs/mixed-forms/complex128/forward, targets: mindspore/eager/cpu, status: fail, kind: dtype}

  - id: bfloat16-turns-into-float32
    reason: >-
      ops.exp2 of a bfloat16 tensor is float32. In a graph, the gradients of copysign and mse_loss in bfloat16 mix the
      two types, and raise "Type Join Failed".
    class: bug
    covers:
      - {pattern: "copysign/{dense,infinities,lopsided,nan,near-equal,special-points,tails}/bfloat16/grad", targets: mindspore/graph/cpu, status: error}
      - {pattern: "exp2/{dense,extremes,infinities,large,mixed-forms,nan,ordinary,positions}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: dtype}
      - {pattern: "exp2/{dense,infinities,large,nan,ordinary,small,special-points,tails}/bfloat16/grad", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "exp2/{rounding-ties,signed-zeros,small,special-points,subnormals,tails}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: dtype}
      - {pattern: "mse_loss/{degenerate-rows,large-mean,long,masked,one-sign,ordinary-reduction.mean}/bfloat16/grad", targets: mindspore/graph/cpu, status: error}
      - {pattern: "mse_loss/{ordinary-reduction.sum,spikes,ties}/bfloat16/grad", targets: mindspore/graph/cpu, status: error}
      - {pattern: "{copysign,mse_loss}/{large,ordinary,small}/bfloat16/grad", targets: mindspore/graph/cpu, status: error}
      - {pattern: exp2/cotangents/bfloat16/grad, targets: mindspore/eager/cpu, status: error}
      - {pattern: exp2/ordinary/bfloat16/gradgrad, targets: mindspore/eager/cpu, status: error}
      - {pattern: "exp2/{empty,long-views}/bfloat16/forward", targets: mindspore/eager/cpu, status: fail, kind: dtype}
      - {pattern: copysign/cotangents/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: copysign/ordinary/bfloat16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: copysign/long-broadcast/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: exp2/cotangents/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: exp2/ordinary/bfloat16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: exp2/long-views/bfloat16/forward, targets: mindspore/graph/cpu, status: fail, kind: dtype}
      - {pattern: exp2/empty/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: dtype}
      - {pattern: exp2/empty/bfloat16/forward, targets: mindspore/graph/cpu, status: fail, kind: dtype}
      - {pattern: mse_loss/cotangents/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: mse_loss/ordinary/bfloat16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: mse_loss/short-rows/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: mse_loss/ordinary-tall/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: exp2/exhaustive/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: dtype}
      - {pattern: [exp2/exhaustive/bfloat16/grad, "exp2/{dense,large,small,special-points,tails}/bfloat16/gradgrad"], targets: mindspore/eager/cpu, status: error}

  - id: scalar-squared-difference-is-no-tensor
    reason: >-
      In a graph, SquaredDifference of two tensors of rank 0 returns a Python float, and its gradient does not compile.
      In PyNative mode it returns a tensor.
    class: bug
    covers:
      - {pattern: "squared_difference/scalar/float32/{forward,grad}", targets: mindspore/graph/cpu, status: error}

  - id: batch-norm-fails-on-a-view
    reason: >-
      In a graph, a training batch_norm raises "Memcpy_s error" if its weight is a view of a longer tensor, such as
      w[1:]. In PyNative mode it works. Its documentation asks for Parameters in training, and with those it works too.
    class: documented
    covers:
      - {pattern: "batch_norm_training/layouts/float32/{forward,grad}", targets: mindspore/graph/cpu, status: error}

  - id: lrn-fails-on-thin-tensors
    reason: >-
      With beta = 0.75, ops.lrn raises "could not execute a primitive" for the shape (1, 3, 1, 1), and so does its
      gradient for a single channel. With beta = 0.5 both work.
    class: bug
    covers:
      - {pattern: local_response_norm/one-element/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: local_response_norm/table/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: error}

  - id: prelu-of-empty-channels-crashes
    reason: ops.prelu of a tensor of the shape (2, 3, 0) kills the process with SIGFPE.
    class: bug
    covers:
      - {pattern: prelu/empty-rows/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: crash}

  - id: empty-tensors-raise
    reason: >-
      These ops raise, mostly an internal error, when an axis has size 0. argmax(zeros((0, 3)), 1) gives "resize
      failed", where an empty result is due.
    class: bug
    covers:
      - {pattern: prelu/empty/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "{argmax,argmin,layer_norm,rms_norm}/empty/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "{conj,imag,real}/empty/complex64/forward", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "{cumsum,layer_norm,rms_norm}/empty-rows/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: broadcast_to/ordinary-to-nothing/float32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: concat/ordinary-empty-member/float32/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty-rows/float32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: "{adaptive_avg_pool2d,avg_pool1d,avg_pool2d,avg_pool3d,im2col,pad,tril}/empty/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "{diagonal,nonzero}/empty/{float32,float64}/forward", targets: mindspore/graph/cpu, status: error}
      - {pattern: rms_norm/empty/bfloat16/forward, targets: mindspore/eager/cpu, status: error}
      - {pattern: "{adaptive_avg_pool2d,argmax,argmin,avg_pool1d,avg_pool2d,avg_pool3d,im2col}/empty/float16/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: "{argmax,argmin,im2col,pad,tril}/empty/int32/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: "{argmax,argmin,pad,tril}/empty/{int16,int64,int8,uint16,uint32,uint64,uint8}/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: "{conj,imag,pad,real,sigmoid_grad}/empty/complex128/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: "{layer_norm,pad,prelu,rms_norm,tril}/empty/float16/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: "{pad,sigmoid_grad}/empty/complex64/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: "{pad,tril}/empty/bool/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: "update_slice/empty-long/*/forward", except: [{pattern: "update_slice/*/bfloat16/*"}], targets: mindspore/eager/cpu, status: error}
      - {pattern: adaptive_avg_pool2d/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmax/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmax/empty/int8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmax/empty/int16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmax/empty/int32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmax/empty/int64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmax/empty/uint8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmax/empty/uint16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmax/empty/uint32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmax/empty/uint64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmin/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmin/empty/int8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmin/empty/int16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmin/empty/int32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmin/empty/int64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmin/empty/uint8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmin/empty/uint16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmin/empty/uint32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: argmin/empty/uint64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: avg_pool1d/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: avg_pool2d/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: avg_pool3d/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: conj/empty/complex128/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/int8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/int16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/int32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/int64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/uint8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/uint16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/uint32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/uint64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: diagonal/empty/bool/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: im2col/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: im2col/empty/int32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: imag/empty/complex128/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: layer_norm/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/int8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/int16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/int32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/int64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/uint8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/uint16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/uint32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/uint64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: nonzero/empty/bool/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/complex64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/complex128/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/int8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/int16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/int32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/int64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/uint8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/uint16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/uint32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/uint64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: pad/empty/bool/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: prelu/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: real/empty/complex128/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: rms_norm/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: rms_norm/empty/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: sigmoid_grad/empty/complex64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: sigmoid_grad/empty/complex128/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/int8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/int16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/int32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/int64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/uint8/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/uint16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/uint32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/uint64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: tril/empty/bool/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/empty/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: lp_pool/empty/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: lp_pool/empty/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: max_with_index/empty/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: max_with_index/empty/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: min_with_index/empty/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: min_with_index/empty/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: reverse_sequence/empty/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: reverse_sequence/empty/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: select_scatter/empty/float32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: select_scatter/empty/float64/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: adaptive_avg_pool3d/empty/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/empty/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: dynamic_slice/empty/float32/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: max_with_index/empty/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: max_with_index/empty/bfloat16/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: max_with_index/invalid-axis/bfloat16/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: min_with_index/empty/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: min_with_index/empty/bfloat16/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: min_with_index/invalid-axis/bfloat16/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: reverse_sequence/empty/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: select_scatter/empty/float16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: [adaptive_avg_pool3d/empty/float64/forward, "{max_with_index,min_with_index}/empty-all/{float32,float64}/forward"], targets: mindspore/eager/cpu, status: error}

  - id: mean-of-nothing-is-infinite
    reason: >-
      mint.mean of a tensor of the shape (0, 3) is inf in one run and -inf in another, not NaN. Along an axis of size 0
      it is NaN.
    class: bug
    intermittent: true
    covers:
      - {pattern: "mean/{all-of-nothing,of-nothing}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}

  - id: division-by-zero-has-its-own-rule
    reason: >-
      Division by zero ignores the sign of the zero, and a NaN above it: 1 / -0.0 is inf, not -inf, and NaN / 0 is -inf.
      floor_divide and truncating division do the same. cosine_similarity in float16, where its epsilon is 0, turns a
      NaN into -inf so.
    class: bug
    covers:
      - {pattern: cosine_similarity/nan/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 34, special: 34}
      - {pattern: "divide/signed-zeros/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 930, special: 922}
      - {pattern: "divide/{nan,tails}/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 316, special: 308}
      - {pattern: "{floor_divide,trunc_divide}/{nan,tails}/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 2, bad: 316, special: 308}

  - id: truncating-division-in-float32
    reason: >-
      ops.div with rounding_mode="trunc" has only float32's precision for integers: 123456789 over 1 is 123456792. In a
      graph so it has for float64, where (1 - 1e-9) over 1 is 1. ops.fmod is built on it, and fmod(123456789, 1) is -3.
    class: bug
    covers:
      - {pattern: "fmod/beyond-float32/float64/{forward,grad}", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 678, special: 0}
      - {pattern: fmod/full-range/int32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4620, bad: 30, special: 0}
      - {pattern: fmod/full-range/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.75e+12, bad: 278, special: 0}
      - {pattern: fmod/lopsided/float64/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.69e+10, bad: 1540, special: 456}
      - {pattern: fmod/near-equal/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 3.6e+16, bad: 830, special: 0}
      - {pattern: fmod/near-equal/float64/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 830, special: 0}
      - {pattern: fmod/full-range/uint32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 34, special: 0}
      - {pattern: "fmod/{integer-limits,large-integers}/uint32/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 2326, special: 0}
      - {pattern: fmod/full-range/uint64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 278, special: 0}
      - {pattern: "fmod/{integer-limits,large-integers}/uint64/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2326, special: 0}
      - {pattern: fmod/integer-limits/int32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.59e+09, bad: 2374, special: 0}
      - {pattern: fmod/large-integers/int32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.59e+09, bad: 1022, special: 0}
      - {pattern: "fmod/{integer-limits,large-integers}/int64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.69e+19, bad: 2374, special: 0}
      - {pattern: "fmod/{large,small}/float64/grad", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 5.52e+09, bad: 1272, special: 398}
      - {pattern: "fmod/{large,small}/float64/gradgrad", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 5.52e+09, bad: 1272, special: 150}
      - {pattern: "trunc_divide/full-range/{int32,uint32}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 240, bad: 38, special: 0}
      - {pattern: "trunc_divide/integer-limits/{int32,uint32}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.72e+10, bad: 2374, special: 0}
      - {pattern: "trunc_divide/integer-limits/{int64,uint64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2374, special: 0}
      - {pattern: trunc_divide/large-integers/uint32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 56, bad: 1176, special: 0}
      - {pattern: trunc_divide/positions/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+08, bad: 4156, special: 2078}
      - {pattern: "trunc_divide/{beyond-float32,near-equal,rounding-ties}/float64/forward", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1034, special: 0}
      - {pattern: trunc_divide/extremes/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1506, special: 1498}
      - {pattern: trunc_divide/subnormals/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 238, special: 230}
      - {pattern: "trunc_divide/full-range/{int64,uint64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+10, bad: 278, special: 0}
      - {pattern: "trunc_divide/large-integers/{int64,uint64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+10, bad: 2188, special: 0}
      - {pattern: "trunc_divide/{large,lopsided,small}/float64/forward", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.38e+11, bad: 1362, special: 766}
      - {pattern: "trunc_divide/{large-integers,past-float32}/int32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 16, bad: 1030, special: 0}

  - id: "64-bit-integers-go-through-float64"
    reason: >-
      floor_divide, pow and sum round 64-bit integers to 53 bits. (2**53 + 1) // 1 and sum([2**53 + 1, 0]) are both
      2**53, and remainder inherits it.
    class: bug
    covers:
      - {pattern: floor_divide/full-range/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 40, bad: 22, special: 0}
      - {pattern: floor_divide/full-range/uint64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 112, bad: 36, special: 0}
      - {pattern: floor_divide/large-integers/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 92, bad: 482, special: 0}
      - {pattern: floor_divide/large-integers/uint64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 36, bad: 386, special: 0}
      - {pattern: pow/integer-limits/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1546, special: 0}
      - {pattern: pow/large-integers/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 36, bad: 934, special: 0}
      - {pattern: remainder/full-range/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 780, bad: 14, special: 0}
      - {pattern: remainder/full-range/uint64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 28, special: 0}
      - {pattern: remainder/integer-limits/uint64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2326, special: 0}
      - {pattern: remainder/large-integers/uint64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 378, special: 0}
      - {pattern: remainder/integer-limits/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.69e+19, bad: 2204, special: 0}
      - {pattern: remainder/large-integers/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.69e+19, bad: 474, special: 0}
      - {pattern: "sum/large-integers/{int64,uint64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 348, bad: 10, special: 0}
      - {pattern: "floor_divide/integer-limits/{int64,uint64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2326, special: 0}
      - {pattern: "sum/integer-limits/{int64,uint64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2, special: 0}

  - id: remainders-by-subtraction
    reason: >-
      remainder and fmod compute x - quotient * y, which rounds, although the result can be had exactly. In float32,
      3e12 modulo 7 is 0, not 2. It also makes fmod(5, inf) NaN and fmod(-0.5, 0.5) +0.
    class: accuracy
    covers:
      - {pattern: fmod/beyond-float32/float64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.51e+11, bad: 260, special: 0}
      - {pattern: fmod/dense/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4100, bad: 140, special: 0}
      - {pattern: fmod/extremes/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 3758, special: 3750}
      - {pattern: fmod/nan/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1500, bad: 872, special: 516}
      - {pattern: fmod/ordinary/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1970, bad: 194, special: 0}
      - {pattern: fmod/tails/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 33600, bad: 1568, special: 380}
      - {pattern: fmod/tails/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 656000, bad: 1520, special: 362}
      - {pattern: "fmod/{broadcasting,ranks}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 448, bad: 46, special: 0}
      - {pattern: fmod/dense/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8180, bad: 1108, special: 0}
      - {pattern: fmod/mixed-forms/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8180, bad: 3756, special: 0}
      - {pattern: fmod/rounding-ties/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8180, bad: 3756, special: 1382}
      - {pattern: "fmod/{nan,tails}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8180, bad: 1108, special: 508}
      - {pattern: fmod/dense/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8870, bad: 892, special: 24}
      - {pattern: fmod/positions/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8870, bad: 8311, special: 2078}
      - {pattern: "fmod/{extremes,infinities,signed-zeros,special-points,subnormals}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2592, special: 2584}
      - {pattern: fmod/extremes/float64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.71e+16, bad: 3250, special: 2584}
      - {pattern: fmod/positions/float64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.71e+16, bad: 8311, special: 0}
      - {pattern: fmod/rounding-ties/float64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.71e+16, bad: 3250, special: 1230}
      - {pattern: "fmod/{huge-quotient,subnormals}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 468, special: 460}
      - {pattern: "fmod/{infinities,signed-zeros,special-points}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2318, special: 2310}
      - {pattern: fmod/mixed-forms/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 156, special: 148}
      - {pattern: fmod/subnormals/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 468, special: 460}
      - {pattern: "fmod/{infinities,signed-zeros,special-points}/bfloat16/forward", targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 2318, special: 2310}
      - {pattern: "fmod/{infinities,signed-zeros,special-points}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2318, special: 2310}
      - {pattern: "fmod/{nan,subnormals}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 516, special: 508}
      - {pattern: fmod/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3440, bad: 904, special: 508}
      - {pattern: "fmod/{invalid,ordinary}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3440, bad: 216, special: 0}
      - {pattern: fmod/large/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 72200, bad: 1384, special: 8}
      - {pattern: fmod/positions/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 72200, bad: 8311, special: 2078}
      - {pattern: fmod/small/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 72200, bad: 1384, special: 0}
      - {pattern: fmod/positions/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 8311, special: 2078}
      - {pattern: fmod/rounding-ties/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 3188, special: 922}
      - {pattern: remainder/beyond-float32/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.51e+11, bad: 240, special: 0}
      - {pattern: remainder/dense/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8870, bad: 768, special: 0}
      - {pattern: remainder/dense/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 512, bad: 128, special: 0}
      - {pattern: remainder/huge-quotient/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.36e+07, bad: 16, special: 0}
      - {pattern: remainder/mixed-forms/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4100, bad: 4022, special: 0}
      - {pattern: remainder/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2740, bad: 388, special: 0}
      - {pattern: remainder/small/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 39400, bad: 928, special: 0}
      - {pattern: remainder/tails/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 15300, bad: 1110, special: 0}
      - {pattern: "remainder/{broadcasting,ranks}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1030, bad: 54, special: 0}
      - {pattern: "remainder/{invalid,ordinary}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1030, bad: 178, special: 0}
      - {pattern: remainder/rounding-ties/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 24200, bad: 1348, special: 204}
      - {pattern: "remainder/{dense,large}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 24200, bad: 1348, special: 0}
      - {pattern: "remainder/{nan,tails}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 24200, bad: 676, special: 0}
      - {pattern: remainder/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.71e+16, bad: 2742, special: 1500}
      - {pattern: remainder/positions/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.71e+16, bad: 8311, special: 0}
      - {pattern: remainder/rounding-ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.71e+16, bad: 668, special: 0}
      - {pattern: "remainder/{extremes,subnormals}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1674, special: 1666}
      - {pattern: remainder/nan/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5570, bad: 336, special: 0}
      - {pattern: remainder/positions/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5570, bad: 8311, special: 0}
      - {pattern: remainder/tails/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5570, bad: 1106, special: 0}
      - {pattern: remainder/ordinary/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1030, bad: 162, special: 0}
      - {pattern: remainder/positions/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1030, bad: 8311, special: 2078}
      - {pattern: "{fmod,remainder}/dense/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 62500, bad: 856, special: 0}
      - {pattern: "{fmod,remainder}/lopsided/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.05e+06, bad: 1552, special: 296}
      - {pattern: "{fmod,remainder}/scalar/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8, bad: 2, special: 0}
      - {pattern: fmod/tails/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.05e+06, bad: 1458, special: 362}
      - {pattern: remainder/tails/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.05e+06, bad: 1458, special: 0}
      - {pattern: fmod/ordinary/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 992, bad: 198, special: 6}
      - {pattern: fmod/rounding-ties/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 992, bad: 3082, special: 2748}
      - {pattern: remainder/ordinary/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 992, bad: 198, special: 0}
      - {pattern: remainder/rounding-ties/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 992, bad: 410, special: 0}
      - {pattern: "{fmod,remainder}/extremes/bfloat16/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 992, bad: 3082, special: 2748}
      - {pattern: fmod/rounding-ties/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.73e+07, bad: 3082, special: 2748}
      - {pattern: remainder/rounding-ties/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.73e+07, bad: 410, special: 0}
      - {pattern: "{fmod,remainder}/extremes/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.73e+07, bad: 3082, special: 2748}
      - {pattern: "{fmod,remainder}/positions/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.73e+07, bad: 8311, special: 0}
      - {pattern: "fmod/{large,small}/bfloat16/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.45e+39, bad: 1752, special: 22}
      - {pattern: "remainder/{large,small}/bfloat16/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.45e+39, bad: 1752, special: 0}
      - {pattern: "{fmod,remainder}/lopsided/bfloat16/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.45e+39, bad: 1752, special: 306}
      - {pattern: fmod/lopsided/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.34e+300, bad: 2046, special: 292}
      - {pattern: "fmod/{large,lopsided,small}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.34e+300, bad: 2046, special: 864}
      - {pattern: "fmod/{large,small}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.34e+300, bad: 2046, special: 0}
      - {pattern: "remainder/lopsided/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.34e+300, bad: 2046, special: 292}
      - {pattern: "remainder/{large,small}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.34e+300, bad: 2046, special: 0}
      - {pattern: "{fmod,remainder}/layouts/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 521000, bad: 2832, special: 0}
      - {pattern: "{fmod,remainder}/lengths/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 521000, bad: 13858, special: 0}
      - {pattern: fmod/scalars/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 416, special: 416}
      - {pattern: "{fmod,remainder}/hard-constants/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.13e+37, bad: 388, special: 14}
      - {pattern: fmod/long-views/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 520, bad: 32550, special: 408}
      - {pattern: fmod/long-views/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4190, bad: 32262, special: 66}
      - {pattern: remainder/long-views/bfloat16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 512, bad: 24676, special: 0}
      - {pattern: remainder/long-views/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4100, bad: 24822, special: 0}
      - {pattern: fmod/long-views/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4210, bad: 32262, special: 66}
      - {pattern: remainder/long-views/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4120, bad: 24822, special: 0}
      - {pattern: "{fmod,remainder}/constants/float32/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 128000, bad: 200, special: 0}
      - {pattern: "{fmod,remainder}/symbolic-length/float32/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3470, bad: 208, special: 0}
      - {pattern: fmod/hard-constants/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 128000, bad: 310, special: 16}
      - {pattern: fmod/scalar-first/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8230, bad: 516, special: 416}
      - {pattern: fmod/special-scalars/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 2502, special: 2494}
      - {pattern: remainder/hard-constants/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 10900, bad: 290, special: 10}
      - {pattern: remainder/scalar-first/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5270, bad: 96, special: 0}

  - id: xlogy-of-zero
    reason: >-
      xlogy is the plain product x * log(y), as its formula says, so xlogy(0, 0) is NaN. In SciPy, PyTorch and
      TensorFlow it is 0.
    class: documented
    covers:
      - {pattern: "xlogy/table/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 3, special: 2}
      - {pattern: "xlogy/{infinities,nan,special-points,tails}/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 658, special: 650}
      - {pattern: xlogy/hard-constants/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 58, special: 58}
      - {pattern: xlogy/hard-constants/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 66, special: 58}
      - {pattern: xlogy/special-scalars/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 424, special: 416}

  - id: cosine-similarity-does-not-broadcast
    reason: >-
      cosine_similarity takes each length before it broadcasts, so that of [1] and [1, 1, 1, 1] is 2, not 1. Its note says
      that broadcasting is not supported.
    class: documented
    covers:
      - {pattern: cosine_similarity/broadcast/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.0e+6, bad: 2, special: 0}

  - id: cosine-similarity-bounds-the-product
    reason: >-
      cosine_similarity bounds the product of the two lengths by eps, as its formula says, and not each length. For two
      copies of [1e-5, 0] it is 0.01, not 1.
    class: documented
    covers:
      - {pattern: cosine_similarity/small-floored/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 48.7, bad: 13, special: 0}
      - {pattern: cosine_similarity/small-floored/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 108, bad: 950, special: 0}
      - {pattern: cosine_similarity/small-floored/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 883000, bad: 1105, special: 0}
      - {pattern: cosine_similarity/small-floored/float32/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 480000, bad: 1112, special: 0}
      - {pattern: cosine_similarity/small/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 87200, bad: 632, special: 0}
      - {pattern: cosine_similarity/small/float32/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 25800, bad: 636, special: 0}
      - {pattern: "cosine_similarity/{small,small-floored}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 24400, bad: 13, special: 0}

  - id: copysign-ignores-flushed-numbers
    reason: >-
      A graph flushes subnormal numbers in some of its calls, and ops.copysign tests other < 0. Of two calls of
      copysign(1, -1e-45), one gave 1 and the other -1.
    class: bug
    same_as: mindspore/graph-flushes-subnormals-at-random
    intermittent: true
    covers:
      - {pattern: copysign/subnormals/float32/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.35e+08, bad: 2078, special: 1039}
      - {pattern: copysign/subnormals/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 7.21e+16, bad: 2078, special: 1039}
  - id: copysign-ignores-negative-zero
    reason: ops.copysign tests other < 0 and not the sign bit, so copysign(1, -0.0) is 1.
    class: bug
    covers:
      - {pattern: copysign/signed-zeros/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.35e+08, bad: 1384, special: 462}
      - {pattern: copysign/table/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.35e+08, bad: 2, special: 0}
      - {pattern: copysign/tails/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.35e+08, bad: 308, special: 0}
      - {pattern: copysign/signed-zeros/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.21e+16, bad: 1384, special: 462}
      - {pattern: copysign/table/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.21e+16, bad: 2, special: 0}
      - {pattern: copysign/tails/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.21e+16, bad: 308, special: 0}
      - {pattern: copysign/signed-zeros/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 16400, bad: 1384, special: 462}
      - {pattern: copysign/tails/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 16400, bad: 308, special: 0}

  - id: nan-depends-on-position
    reason: >-
      Whether a NaN survives depends on where it stands. amax([NaN, 1, 2]) is NaN but amax([1, NaN, 2]) is 2, and argmax
      gives 0 and 2. maximum(NaN, 0) is 0, against its documentation, but maximum(0, NaN) is NaN. Of 19 NaNs, hardshrink
      and relu6 turn the first 16 into 0.
    class: bug
    covers:
      - {pattern: "argmax/nan/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 112, bad: 12, special: 0}
      - {pattern: "argmin/nan/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 288, bad: 4, special: 0}
      - {pattern: "{argmax,argmin}/nan-at-lengths/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 13200, bad: 10, special: 0}
      - {pattern: "{hard_shrink,relu6}/nan/{float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 16, special: 8}
      - {pattern: "{max,min}/nan/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 12, special: 4}
      - {pattern: "{maximum,minimum}/nan/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 1028, special: 1020}
      - {pattern: "{max,min}/nan-at-lengths/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 18, special: 10}
      - {pattern: global_max_pool/hard-values/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 14, special: 6}
      - {pattern: global_max_pool/hard-values/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 14, special: 6}
      - {pattern: global_max_pool/hard-values/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 14, special: 6}
      - {pattern: max_with_index/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 113, bad: 16, special: 4}
      - {pattern: max_with_index/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 113, bad: 16, special: 4}
      - {pattern: max_with_index/nan/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 113, bad: 16, special: 4}
      - {pattern: min_with_index/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 289, bad: 8, special: 4}
      - {pattern: min_with_index/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 289, bad: 8, special: 4}
      - {pattern: min_with_index/nan/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 233, bad: 8, special: 4}
      - {pattern: "{max_with_index,min_with_index}/nan-at-lengths-all/float32/forward", targets: mindspore/eager/cpu, status: fail, kind: inconsistent, ceiling: 14300, bad: 20, special: 10}
      - {pattern: "max_with_index/nan-all/{float16,float32,float64}/forward", targets: mindspore/eager/cpu, status: fail, kind: inconsistent, ceiling: 293, bad: 8, special: 4}
      - {pattern: "min_with_index/nan-all/{float16,float32,float64}/forward", targets: mindspore/eager/cpu, status: fail, kind: inconsistent, ceiling: 141, bad: 16, special: 4}

  - id: nan-row-gives-numbers
    reason: >-
      A NaN in a row does not reach the other results that depend on it. For [1, NaN, 2], softmax is [0, NaN, 0],
      log_softmax is [-inf, NaN, -inf] and L2Normalize is [1e12, NaN, 2e12]; every element should be NaN.
    class: bug
    same_as: openvino/exp-of-nan-is-infinite
    covers:
      - {pattern: l2_normalize/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: log_softmax/nan/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: "log_softmax/with-nan/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 3, special: 3}
      - {pattern: "{l2_normalize,log_softmax,softmax}/nan-at-lengths/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.61, bad: 86050, special: 86050}
      - {pattern: "{l2_normalize,log_softmax,softmax}/nan/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.61, bad: 1568, special: 1560}

  - id: softplus-of-nan
    reason: Softplus of NaN is inf, in float16 and float32.
    class: bug
    covers:
      - {pattern: softplus/nan/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2386, special: 2378}
      - {pattern: softplus/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 4.85, bad: 3116, special: 2378}
      - {pattern: softplus/of-nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: softplus/exhaustive/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 4100, special: 4092}

  - id: logcumsumexp-at-infinities
    reason: >-
      logcumsumexp gives NaN for two equal infinities, and after a NaN carries on as if the element came twice. [-inf,
      -inf, 1] gives [-inf, NaN, 1.69], not [-inf, -inf, 1], and [1, NaN, 2] ends in 2.69, not NaN.
    class: bug
    covers:
      - {pattern: logcumsumexp/masked/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 152, bad: 96, special: 82}
      - {pattern: logcumsumexp/masked/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 44.5, bad: 14, special: 0}
      - {pattern: logcumsumexp/masked/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 447000, bad: 88, special: 82}
      - {pattern: logcumsumexp/masked/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 67100, bad: 6, special: 0}
      - {pattern: logcumsumexp/masked/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+14, bad: 88, special: 82}
      - {pattern: logcumsumexp/masked/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+14, bad: 6, special: 0}
      - {pattern: logcumsumexp/nan-at-lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 61460, special: 61452}
      - {pattern: "logcumsumexp/infinities/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 52, special: 44}
      - {pattern: "logcumsumexp/nan/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 232, special: 224}

  - id: logcumsumexp-float16-gradient
    reason: >-
      The float16 gradient of logcumsumexp breaks down for large inputs. At [1000, 1000, 1001] it is [NaN, NaN, 0.61],
      where float32 gives [1.71, 0.71, 0.58].
    class: bug
    covers:
      - {pattern: logcumsumexp/large/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.38, bad: 20, special: 4}
      - {pattern: logcumsumexp/spikes/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 90, bad: 52, special: 18}
      - {pattern: logcumsumexp/large/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 12.9, bad: 22, special: 10}

  - id: log-sum-exp-of-infinities
    reason: >-
      logaddexp and logsumexp subtract the largest element even if it is infinite. logaddexp(inf, inf) and
      logsumexp([inf, 1]) are NaN, not inf, and logsumexp([-inf, -inf]) is NaN, not -inf.
    class: bug
    covers:
      - {pattern: "logsumexp/masked/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "logaddexp/infinities/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.85, bad: 268, special: 260}
      - {pattern: "logsumexp/infinities/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.85, bad: 20, special: 12}
      - {pattern: logaddexp/special-scalars/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 3.97, bad: 596, special: 416}

  - id: nll-loss-reads-every-class
    reason: >-
      nll_loss adds 0 times the sum of the row, for label smoothing, so a NaN, an infinity or an overflow in any class
      makes it NaN. For [-1, -inf] and the label 0 it is NaN, not 1. cross_entropy with class indices inherits it.
    class: bug
    covers:
      - {pattern: nll_loss/nan-at-lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 27, special: 27}
      - {pattern: "nll_loss/masked/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 13, special: 6}
      - {pattern: "nll_loss/{infinities,nan}/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 20, special: 20}
      - {pattern: nll_loss/large/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 13, special: 6}
      - {pattern: nll_loss/long/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 8, special: 4}
      - {pattern: "sparse_softmax_cross_entropy/extremes/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 18, special: 10}
      - {pattern: "sparse_softmax_cross_entropy/infinities/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 14, special: 10}
      - {pattern: "sparse_softmax_cross_entropy/masked/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 12, special: 4}
      - {pattern: sparse_softmax_cross_entropy/large/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 13, special: 6}
      - {pattern: "sparse_softmax_cross_entropy/{long,long-constant}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 8, special: 4}

  - id: log-sigmoid-as-written
    reason: >-
      logsigmoid is log(sigmoid(x)), so it underflows on one side and cancels on the other. In float32 it is -inf at
      -120, not -120, and 0 at 20, not -2.06e-9.
    class: bug
    covers:
      - {pattern: "log_sigmoid/beyond-float32/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.14, bad: 46, special: 0}
      - {pattern: "log_sigmoid/dense/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 13100, bad: 7136, special: 0}
      - {pattern: "log_sigmoid/dense/{float32,float64}/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 13100, bad: 816, special: 0}
      - {pattern: log_sigmoid/far-out/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: log_sigmoid/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.03, bad: 654, special: 0}
      - {pattern: log_sigmoid/ordinary/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.45, bad: 112, special: 0}
      - {pattern: "log_sigmoid/ordinary/float32/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.8, bad: 152, special: 0}
      - {pattern: "log_sigmoid/ordinary/float64/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.22, bad: 26, special: 0}
      - {pattern: log_sigmoid/positions/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 17.4, bad: 8311, special: 4156}
      - {pattern: log_sigmoid/positions/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 142, bad: 6242, special: 2078}
      - {pattern: log_sigmoid/positions/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2, bad: 4164, special: 0}
      - {pattern: log_sigmoid/small/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.64, bad: 54, special: 0}
      - {pattern: log_sigmoid/small/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.64, bad: 12, special: 0}
      - {pattern: log_sigmoid/dense/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 234, bad: 5680, special: 548}
      - {pattern: log_sigmoid/dense/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 234, bad: 676, special: 86}
      - {pattern: log_sigmoid/large/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 234, bad: 1978, special: 1528}
      - {pattern: log_sigmoid/large/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 234, bad: 1978, special: 352}
      - {pattern: log_sigmoid/tails/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 234, bad: 1978, special: 734}
      - {pattern: log_sigmoid/tails/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 234, bad: 676, special: 206}
      - {pattern: "log_sigmoid/{extremes,rounding-ties}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 3.32, bad: 1390, special: 832}
      - {pattern: "log_sigmoid/{extremes,rounding-ties}/{float16,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 840, special: 832}
      - {pattern: log_sigmoid/infinities/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.62, bad: 1562, special: 0}
      - {pattern: log_sigmoid/subnormals/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.62, bad: 354, special: 0}
      - {pattern: log_sigmoid/table/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.62, bad: 3, special: 0}
      - {pattern: log_sigmoid/large/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 420000, bad: 2077, special: 1866}
      - {pattern: log_sigmoid/tails/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 420000, bad: 2077, special: 734}
      - {pattern: log_sigmoid/large/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 379000, bad: 1904, special: 1642}
      - {pattern: log_sigmoid/large/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 379000, bad: 3396, special: 3020}
      - {pattern: log_sigmoid/tails/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 379000, bad: 868, special: 210}
      - {pattern: log_sigmoid/tails/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 379000, bad: 1904, special: 630}
      - {pattern: log_sigmoid/large/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 8.68e+13, bad: 3874, special: 3710}
      - {pattern: "log_sigmoid/large/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 8.68e+13, bad: 1978, special: 1844}
      - {pattern: log_sigmoid/tails/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 8.68e+13, bad: 1022, special: 202}
      - {pattern: "log_sigmoid/tails/float64/{forward,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 8.68e+13, bad: 1978, special: 734}
      - {pattern: log_sigmoid/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.9, bad: 9566, special: 0}
      - {pattern: log_sigmoid/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.9, bad: 48208, special: 0}
      - {pattern: log_sigmoid/ordinary/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.9, bad: 716, special: 0}
      - {pattern: log_sigmoid/lengths/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.86, bad: 1478, special: 0}
      - {pattern: log_sigmoid/mixed-forms/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.86, bad: 186, special: 0}
      - {pattern: log_sigmoid/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.86, bad: 30, special: 0}
      - {pattern: log_sigmoid/mixed-forms/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.23, bad: 1058, special: 0}
      - {pattern: "log_sigmoid/{nan,ordinary}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.23, bad: 136, special: 0}
      - {pattern: log_sigmoid/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.29, bad: 720, special: 0}
      - {pattern: log_sigmoid/ranks/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.29, bad: 96, special: 0}
      - {pattern: log_sigmoid/special-points/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.29, bad: 1668, special: 0}
      - {pattern: log_sigmoid/cotangents/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.85, bad: 54, special: 0}
      - {pattern: log_sigmoid/cotangents/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.97, bad: 344, special: 0}
      - {pattern: log_sigmoid/long-views/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.69, bad: 8484, special: 0}
      - {pattern: log_sigmoid/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.5, bad: 106, special: 0}
      - {pattern: log_sigmoid/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.99, bad: 344, special: 0}
      - {pattern: log_sigmoid/cotangents/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.87, bad: 54, special: 0}
      - {pattern: log_sigmoid/ordinary/float16/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 5.53, bad: 106, special: 0}
      - {pattern: log_sigmoid/long-views/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 7.72, bad: 8484, special: 0}
      - {pattern: "log_sigmoid/{dense,tails}/float16/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 182, bad: 1232, special: 638}
      - {pattern: "log_sigmoid/exhaustive/float16/{forward,grad}", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 235, bad: 30056, special: 25866}
      - {pattern: log_sigmoid/large/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.82, bad: 220, special: 0}
      - {pattern: log_sigmoid/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.8, bad: 708, special: 0}

  - id: gelu-overflows-early
    reason: >-
      gelu overflows for the largest inputs, although the result is x itself. In float32 gelu(3e38) is inf, in both
      forms.
    class: bug
    same_as: openvino/gelu-of-huge-inputs
    covers:
      - {pattern: "gelu/extremes/{float16,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 424, special: 416}
      - {pattern: "{gelu,gelu_tanh}/extremes/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 424, special: 416}
      - {pattern: gelu/exhaustive/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1.94, bad: 2030, special: 2022}

  - id: mish-overflows
    reason: >-
      In float16 and float32, mish is NaN for large inputs: mish(100) should be 100. In the other tail it has only
      absolute accuracy, and mish(-17) is -0, not -7.04e-7.
    class: bug
    covers:
      - {pattern: mish/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3720, bad: 4514, special: 0}
      - {pattern: "mish/extremes/{float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.39, bad: 1254, special: 1246}
      - {pattern: "mish/{infinities,rounding-ties}/{float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.39, bad: 700, special: 692}
      - {pattern: mish/positions/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 339000, bad: 6234, special: 4156}
      - {pattern: "mish/{large,tails}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 339000, bad: 2077, special: 1810}
      - {pattern: mish/large/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1468, special: 1460}
      - {pattern: mish/positions/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 4164, special: 4156}
      - {pattern: mish/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.5, bad: 752, special: 0}
      - {pattern: mish/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.5, bad: 3766, special: 0}
      - {pattern: mish/ranks/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.5, bad: 16, special: 0}
      - {pattern: "mish/{nan,ordinary}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.5, bad: 72, special: 0}
      - {pattern: mish/exhaustive/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 21746, special: 21738}
      - {pattern: mish/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.76, bad: 62, special: 0}

  - id: cbrt-as-a-power
    reason: >-
      mindspore.numpy.cbrt is |x| / x * |x| ** (1/3), with the exponent rounded to float32. cbrt(0) is NaN, and in
      float64 cbrt(8.1757954e-308) is 4.34017e-103, not 4.34020e-103.
    class: bug
    covers:
      - {pattern: cbrt/beyond-float32/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.89e+07, bad: 1039, special: 0}
      - {pattern: "cbrt/{beyond-float32,extremes,positions,rounding-ties}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.13e+09, bad: 8312, special: 0}
      - {pattern: cbrt/special-points/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.38e+08, bad: 8312, special: 416}
      - {pattern: "cbrt/special-points/float64/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.38e+08, bad: 8312, special: 0}
      - {pattern: "cbrt/{dense,ordinary,tails}/float64/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.38e+08, bad: 8312, special: 0}
      - {pattern: cbrt/extremes/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.52, bad: 2077, special: 0}
      - {pattern: cbrt/positions/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.52, bad: 2086, special: 0}
      - {pattern: "cbrt/{large,small}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.52, bad: 292, special: 0}
      - {pattern: "cbrt/infinities/{float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: "cbrt/signed-zeros/{float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 702, special: 694}
      - {pattern: "cbrt/{nan,special-points}/{float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 424, special: 416}
      - {pattern: cbrt/infinities/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.22e+07, bad: 3116, special: 1560}
      - {pattern: cbrt/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.22e+07, bad: 3116, special: 298}
      - {pattern: "cbrt/{infinities,nan}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.22e+07, bad: 3116, special: 0}
      - {pattern: "cbrt/{large,small}/float64/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.16e+09, bad: 4156, special: 0}
      - {pattern: cbrt/signed-zeros/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+08, bad: 1038, special: 694}
      - {pattern: cbrt/subnormals/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+08, bad: 345, special: 0}
      - {pattern: cbrt/table/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+08, bad: 3, special: 0}
      - {pattern: "cbrt/{lengths,mixed-forms}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+08, bad: 65616, special: 0}
      - {pattern: cbrt/exhaustive/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 16, special: 8}

  - id: float64-in-float32
    reason: >-
      These ops take and return float64, but compute in float32, or with constants of its precision. l1_loss(1 + 2**-30,
      0) and celu(1 + 2**-30) are 1, log_softmax([1e8, 1e8 + 1]) is -0.693 twice, std([1e-60, 3e-60]) is 0, selu(-1) is
      off by 2.5e-8, and the gradient of hypot(3, 4) is 0.60000002. Even DepthToSpace turns 0.1 into 0.1000000015, and
      sort takes 1 + 2**-30 and 1 for equal. nan_to_num, pad and prod's second derivative do so only in a graph.
    class: accuracy
    covers:
      - {pattern: celu/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2077, special: 936}
      - {pattern: celu/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2668, special: 0}
      - {pattern: celu/near-points/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1038, special: 0}
      - {pattern: "celu/{beyond-float32,ordinary}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2077, special: 0}
      - {pattern: "celu/{dense,lengths,mixed-forms}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65616, special: 0}
      - {pattern: celu/dense/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.15e+07, bad: 2076, special: 0}
      - {pattern: celu/dense/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.15e+07, bad: 4152, special: 0}
      - {pattern: "celu/tails/float64/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.15e+07, bad: 432, special: 0}
      - {pattern: celu/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.6e+16, bad: 2077, special: 1246}
      - {pattern: celu/small/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.6e+16, bad: 2077, special: 0}
      - {pattern: celu/near-points/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.08e+07, bad: 440, special: 0}
      - {pattern: celu/special-points/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.08e+07, bad: 1662, special: 0}
      - {pattern: celu/positions/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8312, special: 2078}
      - {pattern: celu/tails/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2077, special: 0}
      - {pattern: "huber_loss/ordinary-wide/float64/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.58e+07, bad: 1658, special: 0}
      - {pattern: huber_loss/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.19e+07, bad: 160695, special: 20}
      - {pattern: huber_loss/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.19e+07, bad: 160695, special: 936}
      - {pattern: "huber_loss/{degenerate-rows,infinities,large-mean,lengths,long,masked}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.19e+07, bad: 160695, special: 0}
      - {pattern: "huber_loss/{mixed-forms,mixed-magnitudes,nan,one-sign,ordinary,spikes}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.04e+07, bad: 2765, special: 0}
      - {pattern: hypot/large/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.01e+08, bad: 6234, special: 3876}
      - {pattern: hypot/mixed-forms/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.13e+07, bad: 41, special: 0}
      - {pattern: hypot/small/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.22e+13, bad: 6234, special: 888}
      - {pattern: "hypot/{beyond-float32,near-equal,special-points}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.59e+08, bad: 8228, special: 0}
      - {pattern: "hypot/{dense,ordinary,tails}/float64/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+08, bad: 9351, special: 0}
      - {pattern: hypot/lopsided/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+15, bad: 4156, special: 530}
      - {pattern: "hypot/{large,small}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+15, bad: 4156, special: 2578}
      - {pattern: l1_loss/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 160695, special: 936}
      - {pattern: l1_loss/large/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 160695, special: 0}
      - {pattern: "l1_loss/{beyond-float32,degenerate-rows,large-mean,long,masked,one-sign}/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 160695, special: 0}
      - {pattern: l1_loss/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.78e+08, bad: 6961, special: 20}
      - {pattern: "l1_loss/{infinities,lengths,mixed-forms,mixed-magnitudes,nan}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.78e+08, bad: 6961, special: 0}
      - {pattern: "l1_loss/{ordinary,spikes}/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4424, special: 0}
      - {pattern: "l1_loss/{ordinary-reduction.mean,ordinary-reduction.sum}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.97e+06, bad: 1, special: 0}
      - {pattern: "l1_loss/{ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.1e+06, bad: 2, special: 0}
      - {pattern: "l1_loss/{ordinary-reduction.sum,small,ties}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1106, special: 0}
      - {pattern: "layer_norm/large-mean/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.48e+08, bad: 711, special: 0}
      - {pattern: layer_norm/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.77e+13, bad: 869, special: 0}
      - {pattern: layer_norm/long/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.15e+08, bad: 36891, special: 0}
      - {pattern: "layer_norm/masked/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.79e+06, bad: 869, special: 0}
      - {pattern: layer_norm/mixed-forms-plain/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.21e+07, bad: 540, special: 0}
      - {pattern: "layer_norm/ordinary-plain/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.26e+07, bad: 553, special: 0}
      - {pattern: "layer_norm/{beyond-float32,degenerate-rows,infinities,small,ties}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.04e+06, bad: 1105, special: 0}
      - {pattern: "layer_norm/{extremes,nan,spikes}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.04e+06, bad: 1580, special: 0}
      - {pattern: log_softmax/large-mean/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.05e+14, bad: 553, special: 0}
      - {pattern: log_softmax/large-mean/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.33e+14, bad: 553, special: 0}
      - {pattern: log_softmax/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.96e+08, bad: 160695, special: 948}
      - {pattern: log_softmax/large/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.96e+08, bad: 160695, special: 0}
      - {pattern: "log_softmax/{beyond-float32,degenerate-rows,long,masked,one-sign,ordinary}/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.96e+08, bad: 160695, special: 0}
      - {pattern: "log_softmax/{extremes,nan}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.71e+09, bad: 6961, special: 1560}
      - {pattern: "log_softmax/{infinities,lengths,mixed-forms,mixed-magnitudes,small,table}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.71e+09, bad: 6961, special: 0}
      - {pattern: "log_softmax/{spikes,ties}/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.42e+08, bad: 1106, special: 0}
      - {pattern: "log_softmax_grad/{lengths,long,mixed-forms,mixed-magnitudes,one-sign,ordinary}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.0e+08, bad: 160695, special: 0}
      - {pattern: "mish/dense/float64/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.03e+11, bad: 4156, special: 0}
      - {pattern: mish/infinities/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.34e+09, bad: 3116, special: 520}
      - {pattern: mish/infinities/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.34e+09, bad: 3116, special: 0}
      - {pattern: "mish/{beyond-float32,nan}/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.34e+09, bad: 3116, special: 0}
      - {pattern: "mish/{ordinary,special-points}/float64/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.45e+09, bad: 4156, special: 0}
      - {pattern: mse_loss/long-constant/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 901, bad: 1, special: 0}
      - {pattern: nan_to_num/rounding-ties/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 3116, special: 0}
      - {pattern: "nan_to_num/{beyond-float32,nan,nan-replaced,ordinary,tails}/float64/forward", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2078, special: 0}
      - {pattern: "nan_to_num/{dense,lengths,mixed-forms}/float64/forward", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65616, special: 0}
      - {pattern: nan_to_num/infinities/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 1040, special: 0}
      - {pattern: "nan_to_num/{extremes,large,positions,small}/float64/forward", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8311, special: 0}
      - {pattern: prod/small/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.51e+14, bad: 70, special: 0}
      - {pattern: prod/large/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 6.13e+06, bad: 70, special: 0}
      - {pattern: prod/ties/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 6.13e+06, bad: 69, special: 62}
      - {pattern: selu/near-points/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.77e+07, bad: 1038, special: 0}
      - {pattern: selu/small/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.77e+07, bad: 2077, special: 0}
      - {pattern: "selu/{dense,positions,tails}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.77e+07, bad: 8312, special: 0}
      - {pattern: "softplus/dense/float64/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4155, special: 0}
      - {pattern: softplus/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.12e+09, bad: 3117, special: 2378}
      - {pattern: softplus/table/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.12e+09, bad: 3, special: 0}
      - {pattern: "softplus/{beyond-float32,infinities,nan}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.12e+09, bad: 2077, special: 0}
      - {pattern: "softplus/{beyond-float32,infinities,table}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.12e+09, bad: 2077, special: 0}
      - {pattern: softplus/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.1e+09, bad: 2077, special: 830}
      - {pattern: softplus/rounding-ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.1e+09, bad: 3117, special: 0}
      - {pattern: softplus/subnormals/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.1e+09, bad: 2077, special: 0}
      - {pattern: "softplus/{lengths,mixed-forms}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.96e+09, bad: 65616, special: 0}
      - {pattern: "softplus/ordinary/float64/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.29e+09, bad: 2077, special: 0}
      - {pattern: "softplus/{small,special-points}/float64/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.29e+09, bad: 4155, special: 0}
      - {pattern: softplus_grad/lopsided/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.71e+13, bad: 3226, special: 0}
      - {pattern: "softplus_grad/infinities/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.35e+09, bad: 3894, special: 0}
      - {pattern: "softplus_grad/nan/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.35e+09, bad: 5637, special: 0}
      - {pattern: "softplus_grad/{beyond-float32,near-equal}/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.35e+09, bad: 2077, special: 0}
      - {pattern: softplus_grad/dense/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.31e+09, bad: 2078, special: 0}
      - {pattern: softplus_grad/dense/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.31e+09, bad: 4155, special: 0}
      - {pattern: softplus_grad/dense/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.31e+09, bad: 4156, special: 0}
      - {pattern: softplus_grad/ordinary/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.31e+09, bad: 2078, special: 0}
      - {pattern: "softplus_grad/ordinary/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.31e+09, bad: 2077, special: 0}
      - {pattern: softplus_grad/special-points/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.31e+09, bad: 4156, special: 0}
      - {pattern: "softplus_grad/special-points/float64/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.31e+09, bad: 7472, special: 0}
      - {pattern: softplus_grad/lopsided/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.07e+14, bad: 2078, special: 896}
      - {pattern: softplus_grad/small/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.07e+14, bad: 2078, special: 0}
      - {pattern: "std/{beyond-float32,degenerate-rows,large,masked,small,ties}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.46e+06, bad: 869, special: 0}
      - {pattern: "std/{infinities,large-mean,long-columns,long-constant}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.76e+06, bad: 10, special: 0}
      - {pattern: "std/{large,small,ties}/float64/gradgrad", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 648000, bad: 560, special: 0}
      - {pattern: var/degenerate-rows/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.13e+15, bad: 13, special: 0}
      - {pattern: var/large-mean/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 403000, bad: 7, special: 0}
      - {pattern: var/large/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 9640, bad: 14, special: 0}
      - {pattern: var/ordinary/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 339000, bad: 14, special: 0}
      - {pattern: "var/{beyond-float32,large,ties}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 146000, bad: 553, special: 0}
      - {pattern: "var/{infinities,long-columns,long-constant}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.76e+06, bad: 10, special: 0}
      - {pattern: "var/{masked,small,spikes}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 768000, bad: 1106, special: 0}
      - {pattern: "var/{small,ties}/float64/gradgrad", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 56500, bad: 14, special: 0}
      - {pattern: celu/large/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 296, special: 0}
      - {pattern: celu/ordinary/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 2077, special: 0}
      - {pattern: huber_loss/small/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 2077, special: 0}
      - {pattern: "mse_loss/{large,ordinary,small}/float64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 2077, special: 0}
      - {pattern: "{celu,l1_loss}/small/float64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 1638, special: 0}
      - {pattern: "{huber_loss,l1_loss}/{large,ordinary}/float64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 1638, special: 0}
      - {pattern: "{celu,layer_norm,log_softmax}/small/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.04e+07, bad: 711, special: 0}
      - {pattern: "{huber_loss,mse_loss}/small/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.04e+07, bad: 1106, special: 0}
      - {pattern: "{celu,layer_norm,std,var}/ordinary/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.5e+07, bad: 1038, special: 0}
      - {pattern: "{huber_loss,mse_loss}/ordinary/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.5e+07, bad: 1106, special: 0}
      - {pattern: celu/large/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 126, special: 0}
      - {pattern: layer_norm/large/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 950, special: 0}
      - {pattern: "{celu,layer_norm}/beyond-float32/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 950, special: 0}
      - {pattern: "{huber_loss,mse_loss}/{beyond-float32,large}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.88e+07, bad: 1106, special: 0}
      - {pattern: celu/special-points/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.06e+07, bad: 3324, special: 0}
      - {pattern: hypot/special-points/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.06e+07, bad: 12341, special: 0}
      - {pattern: celu/infinities/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.89e+07, bad: 1040, special: 0}
      - {pattern: celu/nan/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.89e+07, bad: 592, special: 0}
      - {pattern: hypot/infinities/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.89e+07, bad: 4543, special: 0}
      - {pattern: hypot/nan/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.89e+07, bad: 5933, special: 0}
      - {pattern: "{celu,log_softmax_grad,std,var}/table/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.61e+07, bad: 3, special: 0}
      - {pattern: "{layer_norm,selu}/table/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.61e+07, bad: 4, special: 0}
      - {pattern: mse_loss/infinities/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.34e+07, bad: 3318, special: 0}
      - {pattern: selu/infinities/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.34e+07, bad: 2077, special: 0}
      - {pattern: "{celu,log_softmax_grad}/infinities/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.34e+07, bad: 1569, special: 0}
      - {pattern: celu/rounding-ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.84e+07, bad: 3116, special: 0}
      - {pattern: celu/special-points/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.84e+07, bad: 1662, special: 0}
      - {pattern: selu/rounding-ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.84e+07, bad: 3117, special: 0}
      - {pattern: selu/special-points/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.84e+07, bad: 3116, special: 0}
      - {pattern: "{celu,selu}/subnormals/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.84e+07, bad: 692, special: 0}
      - {pattern: "{huber_loss,l1_loss,log_softmax_grad,mish,mse_loss}/small/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2078, special: 0}
      - {pattern: "{huber_loss,l1_loss,mse_loss}/ordinary-reduction.mean/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.97e+07, bad: 1106, special: 0}
      - {pattern: mse_loss/ties/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.82e+07, bad: 1659, special: 0}
      - {pattern: "{huber_loss,l1_loss}/ties/float64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.82e+07, bad: 942, special: 0}
      - {pattern: "{huber_loss,layer_norm,mse_loss,std,var}/one-sign/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.63e+07, bad: 2212, special: 0}
      - {pattern: "{huber_loss,layer_norm,mse_loss,std}/spikes/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.63e+07, bad: 4424, special: 0}
      - {pattern: var/degenerate-rows/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.63e+07, bad: 4424, special: 316}
      - {pattern: "{huber_loss,layer_norm,mse_loss}/degenerate-rows/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.63e+07, bad: 4424, special: 0}
      - {pattern: "{huber_loss,layer_norm,mse_loss}/ties/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.63e+07, bad: 1106, special: 0}
      - {pattern: "{huber_loss,log_softmax_grad,mse_loss,selu,std,var}/beyond-float32/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.33e+07, bad: 1039, special: 0}
      - {pattern: "{huber_loss,mse_loss}/{large-mean,long}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.64e+07, bad: 57386, special: 0}
      - {pattern: "{std,var}/large-mean/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.64e+07, bad: 57386, special: 474}
      - {pattern: "{std,var}/long/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.64e+07, bad: 57386, special: 0}
      - {pattern: "{huber_loss,mse_loss}/masked/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.63e+07, bad: 1838, special: 0}
      - {pattern: "{huber_loss,mse_loss}/ordinary-reduction.mean/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.33e+06, bad: 1, special: 0}
      - {pattern: "{huber_loss,mse_loss}/ordinary-reduction.sum/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.16e+07, bad: 1106, special: 0}
      - {pattern: "huber_loss/{ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 3.21e+07, bad: 566, special: 0}
      - {pattern: "mse_loss/{ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 3.21e+07, bad: 1107, special: 0}
      - {pattern: "{l1_loss,layer_norm}/long-constant/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 13100, bad: 28693, special: 0}
      - {pattern: "{layer_norm,mse_loss,selu,std,var}/{lengths,mixed-forms,ordinary}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.67e+07, bad: 65616, special: 0}
      - {pattern: "{layer_norm,mse_loss,std,var}/{long,mixed-magnitudes,one-sign}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.7e+07, bad: 160695, special: 0}
      - {pattern: "{log_softmax,log_softmax_grad}/{long-columns,long-constant}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.4e+07, bad: 28693, special: 0}
      - {pattern: log_softmax_grad/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+07, bad: 3116, special: 1580}
      - {pattern: log_softmax_grad/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+07, bad: 1580, special: 948}
      - {pattern: log_softmax_grad/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+07, bad: 1580, special: 0}
      - {pattern: mse_loss/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+07, bad: 1580, special: 492}
      - {pattern: "mse_loss/{extremes,nan}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+07, bad: 3116, special: 0}
      - {pattern: selu/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+07, bad: 2077, special: 0}
      - {pattern: "selu/{large,nan}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+07, bad: 3116, special: 0}
      - {pattern: "{std,var}/large/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+07, bad: 20, special: 6}
      - {pattern: "{std,var}/{extremes,nan}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68e+07, bad: 20, special: 0}
      - {pattern: "{log_softmax_grad,mse_loss,std,var}/{masked,spikes}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.51e+07, bad: 2212, special: 0}
      - {pattern: std/degenerate-rows/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.42e+07, bad: 13, special: 0}
      - {pattern: "{log_softmax_grad,mse_loss}/degenerate-rows/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.42e+07, bad: 2212, special: 0}
      - {pattern: "{log_softmax_grad,mse_loss}/large-mean/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.01e+07, bad: 553, special: 0}
      - {pattern: "{log_softmax_grad,std,var}/ties/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.08e+07, bad: 553, special: 0}
      - {pattern: "{mish,softplus,softplus_grad}/positions/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.67e+14, bad: 8312, special: 4156}
      - {pattern: mish/large/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 942, special: 616}
      - {pattern: mish/large/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 942, special: 0}
      - {pattern: mish/tails/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 3117, special: 2077}
      - {pattern: mish/tails/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 942, special: 0}
      - {pattern: softplus/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 2077, special: 936}
      - {pattern: softplus/large/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 3117, special: 0}
      - {pattern: "softplus/{large,tails}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 2077, special: 0}
      - {pattern: softplus_grad/large/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 3117, special: 0}
      - {pattern: softplus_grad/large/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 5680, special: 3702}
      - {pattern: softplus_grad/tails/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 5680, special: 0}
      - {pattern: softplus_grad/tails/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 7230, special: 1052}
      - {pattern: "{mish,softplus_grad}/large/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 3117, special: 2077}
      - {pattern: "{mish,softplus}/tails/float64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 2077, special: 0}
      - {pattern: "{softplus,softplus_grad}/tails/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.73e+14, bad: 3117, special: 0}
      - {pattern: "{mish,softplus_grad}/small/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.17e+09, bad: 4155, special: 0}
      - {pattern: "{mish,softplus_grad}/small/float64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.17e+09, bad: 4156, special: 0}
      - {pattern: mish/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+09, bad: 3117, special: 2077}
      - {pattern: mish/rounding-ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+09, bad: 3117, special: 1384}
      - {pattern: mish/subnormals/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+09, bad: 692, special: 0}
      - {pattern: softplus_grad/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+09, bad: 4155, special: 4155}
      - {pattern: softplus_grad/rounding-ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+09, bad: 4155, special: 0}
      - {pattern: softplus_grad/subnormals/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+09, bad: 3117, special: 1384}
      - {pattern: "{mish,softplus_grad}/table/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+09, bad: 692, special: 0}
      - {pattern: "{mish,softplus_grad}/{lengths,mixed-forms}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.94e+09, bad: 65616, special: 0}
      - {pattern: "{mish,softplus}/dense/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.01e+12, bad: 8312, special: 0}
      - {pattern: "{prod,std}/ordinary/float64/gradgrad", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 6.65e+06, bad: 560, special: 0}
      - {pattern: std/ordinary-corrected/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.3e+06, bad: 42, special: 0}
      - {pattern: var/ordinary-corrected/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.3e+06, bad: 14, special: 0}
      - {pattern: "{std,var}/ordinary-corrected/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.5e+07, bad: 35, special: 0}
      - {pattern: "{std,var}/small/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.72e+13, bad: 13, special: 0}
      - {pattern: arange/tenths/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.02e+08, bad: 4098, special: 0}
      - {pattern: argsort/keys-long/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.52e+285, bad: 1260017, special: 79308}
      - {pattern: "argsort/{keys,keys-descending}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.52e+285, bad: 4976, special: 300}
      - {pattern: "avg_pool2d/{ordinary-same,ordinary-uneven}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.07e+07, bad: 528, special: 0}
      - {pattern: "avg_pool3d/{mixed-forms,ordinary-combined,ordinary-long,ordinary-same,ordinary-uneven}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.0e+08, bad: 66000, special: 0}
      - {pattern: eigh/ordinary-small/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 22800, bad: 6, special: 0}
      - {pattern: eigh/ordinary-small/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 570000, bad: 21, special: 0}
      - {pattern: grid_sample/long/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.01e+07, bad: 76, special: 0}
      - {pattern: grid_sample/infinities/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.07e+09, bad: 2360, special: 0}
      - {pattern: grid_sample/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.07e+09, bad: 2360, special: 1048}
      - {pattern: grid_sample/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.07e+09, bad: 2394, special: 0}
      - {pattern: grid_sample/ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.07e+09, bad: 797, special: 0}
      - {pattern: "grid_sample/{large-mean,mixed-forms,ordinary,spikes}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.07e+09, bad: 1595, special: 0}
      - {pattern: pad/ordinary-tenth/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.3e+08, bad: 4, special: 0}
      - {pattern: resize_cubic/long/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 894000, bad: 12, special: 0}
      - {pattern: "resize_cubic/{infinities,spikes}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.13e+06, bad: 23636, special: 0}
      - {pattern: "resize_cubic/{large,large-mean,ordinary,small,spikes,ties}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.32e+06, bad: 4740, special: 0}
      - {pattern: resize_linear/ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.95e+07, bad: 4242, special: 0}
      - {pattern: "resize_linear/{extremes,infinities,large,long,mixed-forms,nan,ordinary,small,spikes}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.23e+08, bad: 16968, special: 0}
      - {pattern: "resize_linear/{large,large-mean,ordinary,small,spikes,ties}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.14e+07, bad: 4740, special: 0}
      - {pattern: sort/keys-long/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.61e+16, bad: 420006, special: 201988}
      - {pattern: "sort/{keys,keys-descending}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.61e+16, bad: 420006, special: 838}
      - {pattern: "sort/{mixed-forms-wide,ordinary,spikes}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1106, special: 0}
      - {pattern: svd/ordinary-pair/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 155000, bad: 8, special: 0}
      - {pattern: svd/ordinary-tall/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 68800, bad: 15, special: 0}
      - {pattern: svd/ordinary-values/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 26600, bad: 30, special: 0}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,grid_sample,resize_cubic}/small/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.91e+14, bad: 25434, special: 0}
      - {pattern: avg_pool1d/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.07e+07, bad: 23694, special: 100}
      - {pattern: avg_pool2d/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.07e+07, bad: 23694, special: 300}
      - {pattern: avg_pool3d/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.07e+07, bad: 23694, special: 600}
      - {pattern: resize_cubic/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.07e+07, bad: 23694, special: 14130}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,resize_cubic}/{nan,ordinary}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.07e+07, bad: 23694, special: 0}
      - {pattern: "{avg_pool1d,avg_pool2d,resize_cubic}/mixed-forms/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.52e+07, bad: 8478, special: 0}
      - {pattern: "{avg_pool1d,avg_pool2d}/{ordinary-combined,ordinary-long}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.0e+08, bad: 66000, special: 0}
      - {pattern: "{depth_to_space,space_to_depth}/mixed-forms/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2528, special: 0}
      - {pattern: "{depth_to_space,space_to_depth}/ties/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2528, special: 0}
      - {pattern: depth_to_space/every-bit/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.61e+16, bad: 134432, special: 3950}
      - {pattern: space_to_depth/every-bit/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.61e+16, bad: 134432, special: 2964}
      - {pattern: "{depth_to_space,space_to_depth}/every-bit-long/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.61e+16, bad: 134432, special: 103166}
      - {pattern: "{depth_to_space,space_to_depth}/subnormals/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.61e+16, bad: 134432, special: 0}
      - {pattern: eigh/nearly-diagonal/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 433000, bad: 12, special: 0}
      - {pattern: svd/nearly-diagonal/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 433000, bad: 30, special: 0}
      - {pattern: resize_cubic/large-mean/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.58e+07, bad: 16956, special: 0}
      - {pattern: resize_linear/large-mean/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.58e+07, bad: 6320, special: 0}
      - {pattern: layer_norm/nan-in-weights/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.31e+06, bad: 2765, special: 0}
      - {pattern: cdist/ordinary/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.99e+07, bad: 35, special: 0}
      - {pattern: cdist/ordinary/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.2e+07, bad: 948, special: 0}
      - {pattern: cdist/hard-values/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.4e+13, bad: 292, special: 22}
      - {pattern: cdist/hard-values/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.4e+06, bad: 948, special: 0}
      - {pattern: cdist/mixed-forms/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.93e+07, bad: 85, special: 0}
      - {pattern: cdist/large-mean/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.76e+14, bad: 175, special: 0}
      - {pattern: hamming_window/table-symmetric/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.01e+07, bad: 7, special: 0}
      - {pattern: hamming_window/speech/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.04e+07, bad: 400, special: 0}
      - {pattern: hamming_window/odd/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.16e+07, bad: 7, special: 0}
      - {pattern: hamming_window/older-onnx/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.04e+07, bad: 400, special: 0}
      - {pattern: lp_pool/ordinary/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.46e+07, bad: 108, special: 0}
      - {pattern: lp_pool/hard-values/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.47e+14, bad: 828, special: 156}
      - {pattern: lp_pool/mixed-forms/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.67e+07, bad: 22004, special: 0}
      - {pattern: hann_window/table-symmetric/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 3.0e+07, bad: 7, special: 0}
      - {pattern: pdist/ordinary/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.6e+07, bad: 553, special: 0}
      - {pattern: pdist/hard-values/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.98e+06, bad: 553, special: 0}
      - {pattern: softplus/ordinary-sharp/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.11e+11, bad: 1039, special: 0}
      - {pattern: softplus/ordinary-sharp/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.96e+08, bad: 1039, special: 0}
      - {pattern: softplus/large-sharp/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.0e+13, bad: 148, special: 0}
      - {pattern: softplus/large-sharp/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.3e+13, bad: 166, special: 0}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d}/extremes-more/float64/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.68e+07, bad: 1438, special: 32}
      - {pattern: ["{avg_pool1d,avg_pool2d,avg_pool3d}/{long,ordinary-more-combined}/float64/forward", "{avg_pool2d,avg_pool3d}/{degenerate-rows-more,one-sign-more,spikes-more}/float64/forward"], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.97e+08, bad: 70098, special: 0}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d}/small-more/float64/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 5.94e+14, bad: 1080, special: 0}
      - {pattern: ["avg_pool1d/{beyond-float32-more,lowest-windows-more,mixed-forms-more}/float64/forward", "avg_pool1d/{mixed-magnitudes-more,nan-windows-more,ordinary-more,ties-more}/float64/forward"], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.06e+07, bad: 60, special: 0}
      - {pattern: "avg_pool1d/{degenerate-rows-more,large-mean-more,masked-more,one-sign-more,spikes-more}/float64/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8.23e+07, bad: 120, special: 0}
      - {pattern: ["avg_pool1d/{infinities-more,nan-more}/float64/forward", "avg_pool2d/{beyond-float32-more,lowest-windows-more,mixed-forms-more}/float64/forward", "avg_pool2d/{mixed-magnitudes-more,nan-windows-more,ordinary-more,ties-more}/float64/forward"], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.74e+07, bad: 180, special: 0}
      - {pattern: avg_pool1d/large-more/float64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 6.37e+07, bad: 120, special: 100}
      - {pattern: ["avg_pool2d/{infinities-more,nan-more}/float64/forward", avg_pool3d/beyond-float32-more/float64/forward], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.3e+07, bad: 540, special: 0}
      - {pattern: [avg_pool2d/large-mean-more/float64/forward, "avg_pool3d/{mixed-forms-more,mixed-magnitudes-more,ordinary-more}/float64/forward", grid_sample/ordinary-mode.linear-padding.border-align_corners.true/float64/forward, grid_sample/ordinary-mode.linear-padding.reflection-align_corners.false/float64/forward], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8.5e+07, bad: 798, special: 0}
      - {pattern: avg_pool2d/large-more/float64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.1e+07, bad: 360, special: 300}
      - {pattern: [avg_pool2d/masked-more/float64/forward, "avg_pool3d/{lowest-windows-more,nan-windows-more,ties-more}/float64/forward", grid_sample/ordinary-mode.linear-padding.zeros-align_corners.false/float64/forward], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8.32e+07, bad: 360, special: 0}
      - {pattern: "avg_pool3d/{infinities-more,nan-more}/float64/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.77e+07, bad: 1080, special: 0}
      - {pattern: "avg_pool3d/{large-mean-more,masked-more}/float64/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.03e+07, bad: 720, special: 0}
      - {pattern: avg_pool3d/large-more/float64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.7e+07, bad: 720, special: 600}
      - {pattern: [depth_to_space/ordinary/float64/gradgrad, grid_sample/ordinary-mode.nearest-padding.border-align_corners.false/float64/forward, grid_sample/ordinary-mode.nearest-padding.reflection-align_corners.true/float64/forward, sort/mixed-forms-others/float64/forward], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 5055, special: 0}
      - {pattern: grid_sample/ordinary-mode.nearest-padding.zeros-align_corners.true/float64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.06e+09, bad: 246, special: 0}
      - {pattern: sort/lengths-others/float64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6961, special: 0}
      - {pattern: space_to_depth/ordinary/float64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3743, special: 0}

  - id: python-numbers-are-float32
    reason: >-
      A Python number is rounded to float32 even beside a float64 tensor. The float64 0 + 0.1 is 0.10000000149, and so
      it is in atan2, where and SquaredDifference.
    class: accuracy
    covers:
      - {pattern: add/precise-number/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.72e+09, bad: 3, special: 0}
      - {pattern: full/tenth/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.32e+08, bad: 553, special: 0}
      - {pattern: full_like/of-special-values/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.32e+08, bad: 553, special: 0}

  - id: updated-float64-is-copied-as-float32
    reason: >-
      In a graph, a float64 tensor that is read both before and after an update is copied by TensorMove, between casts
      to float32 and back. For x = 0.1, y = x * 2; x += 1; x - y is 0.9000000209. The gradients of updates share it.
    class: accuracy
    covers:
      - {pattern: update_between_reads/doubles/float64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 2.69e+07, bad: 3, special: 0}

  - id: float64-approximations
    reason: >-
      In float64, these approximations stop far short of its precision. digamma(1) is -0.5772159, not -0.5772157, and
      lgamma's derivatives share that. The tanh form of gelu at -1 is off by 8e-13, and its gradient at 1e-9 is exactly
      0.5.
    class: accuracy
    covers:
      - {pattern: digamma/beyond-float32/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.17e+08, bad: 8312, special: 950}
      - {pattern: digamma/extremes-anywhere/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.17e+08, bad: 8312, special: 1453}
      - {pattern: digamma/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.17e+08, bad: 8312, special: 1806}
      - {pattern: "digamma/{dense,infinities-anywhere}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.17e+08, bad: 8312, special: 0}
      - {pattern: digamma/large-anywhere/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.19e+08, bad: 2819, special: 1498}
      - {pattern: digamma/near-points/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.19e+08, bad: 2819, special: 396}
      - {pattern: "digamma/{lengths,mixed-forms}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.19e+08, bad: 65616, special: 0}
      - {pattern: "digamma/{nan-anywhere,ordinary}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.19e+08, bad: 2819, special: 0}
      - {pattern: digamma/positions-anywhere/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.29e+08, bad: 7273, special: 2078}
      - {pattern: digamma/rounding-ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.29e+08, bad: 7273, special: 346}
      - {pattern: digamma/small/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.29e+08, bad: 7273, special: 786}
      - {pattern: "digamma/{special-points,subnormals,table,tails}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.29e+08, bad: 7273, special: 0}
      - {pattern: gelu_tanh/positions/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.7, bad: 2086, special: 0}
      - {pattern: gelu_tanh/extremes/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 1817, special: 416}
      - {pattern: gelu_tanh/large/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 76, special: 0}
      - {pattern: gelu_tanh/lengths/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 65616, special: 0}
      - {pattern: gelu_tanh/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 3116, special: 0}
      - {pattern: "gelu_tanh/{beyond-float32,infinities}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 1817, special: 0}
      - {pattern: "gelu_tanh/{dense,mixed-forms}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 8198, special: 0}
      - {pattern: gelu_tanh/large/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.23e+08, bad: 1916, special: 1654}
      - {pattern: "gelu_tanh/{beyond-float32,infinities,ordinary}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.23e+08, bad: 1916, special: 0}
      - {pattern: "gelu_tanh/{dense,small,special-points}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.23e+08, bad: 2078, special: 0}
      - {pattern: "gelu_tanh/{nan,tails}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.23e+08, bad: 890, special: 0}
      - {pattern: gelu_tanh/rounding-ties/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 3116, special: 0}
      - {pattern: "gelu_tanh/{ordinary,special-points}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 2077, special: 0}
      - {pattern: "gelu_tanh/{small,subnormals}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 692, special: 0}
      - {pattern: "gelu_tanh/{table,tails}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1420, bad: 140, special: 0}
      - {pattern: lgamma/beyond-float32/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.74e+08, bad: 1039, special: 950}
      - {pattern: lgamma/near-points/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.74e+08, bad: 1039, special: 290}
      - {pattern: lgamma/dense/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.13e+08, bad: 2493, special: 0}
      - {pattern: lgamma/dense/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.13e+08, bad: 4155, special: 0}
      - {pattern: lgamma/special-points/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.13e+08, bad: 2077, special: 0}
      - {pattern: lgamma/special-points/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.13e+08, bad: 2493, special: 0}
      - {pattern: "lgamma/{large,small}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.13e+08, bad: 2493, special: 1344}
      - {pattern: "lgamma/{large,small}/float64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.13e+08, bad: 4155, special: 810}
      - {pattern: "lgamma/{ordinary,tails}/float64/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.13e+08, bad: 2077, special: 0}
      - {pattern: lgamma/large-anywhere/float64/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.44e+08, bad: 1541, special: 1256}

  - id: trigamma-underflows
    reason: >-
      The derivative of digamma is 0 where 1 / x**2 underflows, although it is about 1 / x. In float32 it is 0 at 2e28,
      not 5e-29.
    class: accuracy
    covers:
      - {pattern: digamma/square-overflows/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.36e+06, bad: 3, special: 0}

  - id: erfinv-tails
    reason: >-
      Near 1, erfinv stays far too small, in every dtype. In float64, erfinv(0.9995) is 2.348, not 2.461, and
      erfinv(0.999999) is 2.436, not 3.459.
    class: bug
    covers:
      - {pattern: erfinv/beyond-float32/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.7e+08, bad: 554, special: 0}
      - {pattern: erfinv/small/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.7, bad: 12, special: 0}
      - {pattern: "erfinv/small/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.57, bad: 10, special: 0}
      - {pattern: "erfinv/small/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.53e+06, bad: 6, special: 0}
      - {pattern: "erfinv/tails/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 272, bad: 6, special: 0}
      - {pattern: "erfinv/tails/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 65.3, bad: 10, special: 0}
      - {pattern: erfinv/beyond-float32/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.74e+07, bad: 554, special: 0}
      - {pattern: erfinv/ordinary/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.74e+07, bad: 102, special: 0}
      - {pattern: "erfinv/dense/float16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 11.5, bad: 20, special: 0}
      - {pattern: "erfinv/near-points/float16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 11.5, bad: 284, special: 0}
      - {pattern: "erfinv/dense/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2460, bad: 62, special: 0}
      - {pattern: erfinv/near-points/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2460, bad: 782, special: 0}
      - {pattern: erfinv/near-points/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2460, bad: 497, special: 0}
      - {pattern: erfinv/dense/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.06e+12, bad: 498, special: 0}
      - {pattern: erfinv/dense/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.06e+12, bad: 134, special: 0}
      - {pattern: erfinv/near-points/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.06e+12, bad: 942, special: 0}
      - {pattern: erfinv/near-points/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.06e+12, bad: 498, special: 0}
      - {pattern: erfinv/lengths/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.62e+07, bad: 5744, special: 0}
      - {pattern: erfinv/mixed-forms/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.62e+07, bad: 716, special: 0}
      - {pattern: "erfinv/{nan,ordinary}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.62e+07, bad: 102, special: 0}
      - {pattern: "erfinv/exhaustive/float16/{forward,grad}", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 11.5, bad: 20, special: 0}

  - id: tanh-float32-approximation
    reason: >-
      Float32 tanh is off by up to 1e-4 just below 5, and leaves its range: tanh(4.9944) is 1.0000079, not 0.999908. The
      gradient there is negative. Mish's derivatives, the second derivatives of asinh and acosh, and the recurrent cells
      err by as much.
    class: accuracy
    covers:
      - {pattern: "mish/dense/float32/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 238, bad: 1604, special: 0}
      - {pattern: mish/ranks/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 16.3, bad: 18, special: 0}
      - {pattern: "mish/large/float32/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 17800, bad: 618, special: 0}
      - {pattern: mish/tails/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 17800, bad: 618, special: 0}
      - {pattern: mish/tails/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 17800, bad: 696, special: 0}
      - {pattern: tanh/nan/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.22, bad: 304, special: 0}
      - {pattern: tanh/ranks/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.4, bad: 62, special: 0}
      - {pattern: tanh/ranks/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.4, bad: 24, special: 0}
      - {pattern: "tanh/scalar/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.43, bad: 2, special: 0}
      - {pattern: tanh/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 270, bad: 5976, special: 0}
      - {pattern: tanh/dense/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 270, bad: 1298, special: 0}
      - {pattern: tanh/dense/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 270, bad: 2592, special: 0}
      - {pattern: "tanh/{large,tails}/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 270, bad: 472, special: 0}
      - {pattern: "tanh/{large,tails}/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 270, bad: 184, special: 0}
      - {pattern: "tanh/infinities/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.49, bad: 526, special: 0}
      - {pattern: "tanh/table/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.49, bad: 3, special: 0}
      - {pattern: tanh/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 40.4, bad: 7460, special: 0}
      - {pattern: tanh/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 40.4, bad: 37048, special: 0}
      - {pattern: tanh/special-points/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 40.4, bad: 1254, special: 0}
      - {pattern: "tanh/{nan,ordinary}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 40.4, bad: 866, special: 0}
      - {pattern: "tanh/{near-saturation,positions}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 268, bad: 4156, special: 0}
      - {pattern: "acosh/{large,tails}/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 51.6, bad: 672, special: 0}
      - {pattern: asinh/large/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 51.6, bad: 672, special: 0}
      - {pattern: asinh/tails/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 51.6, bad: 1284, special: 0}
      - {pattern: mish/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.8, bad: 1068, special: 0}
      - {pattern: tanh/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.8, bad: 2414, special: 0}
      - {pattern: "mish/ordinary/float32/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.9, bad: 524, special: 0}
      - {pattern: mish/special-points/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.9, bad: 524, special: 0}
      - {pattern: mish/special-points/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.9, bad: 840, special: 0}
      - {pattern: tanh/ordinary/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.9, bad: 840, special: 0}
      - {pattern: tanh/ordinary/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.9, bad: 1254, special: 0}
      - {pattern: tanh/special-points/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.9, bad: 1254, special: 0}
      - {pattern: tanh/special-points/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.9, bad: 2500, special: 0}
      - {pattern: gru_cell/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.93, bad: 10, special: 0}
      - {pattern: gru_cell/spikes/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 109, bad: 40, special: 0}
      - {pattern: gru_cell/spikes/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 109, bad: 1744, special: 0}
      - {pattern: lstm_cell/ordinary-hidden.16-rows.17/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.84, bad: 20, special: 0}
      - {pattern: lstm_cell/spikes/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 46.6, bad: 48, special: 0}
      - {pattern: lstm_cell/spikes/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 127, bad: 1482, special: 0}
      - {pattern: "lstm_cell/{layouts,nan}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.14, bad: 20, special: 0}
      - {pattern: "{gru_cell,lstm_cell}/large/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 61.3, bad: 14, special: 0}
      - {pattern: "{gru_cell,lstm_cell}/large/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 61.3, bad: 520, special: 0}
      - {pattern: "{gru_cell,lstm_cell}/ordinary-hidden.65/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.8, bad: 20, special: 0}
      - {pattern: lstm_cell/constants/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.27, bad: 10, special: 0}
      - {pattern: lstm_cell/symbolic-batch/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.62, bad: 12, special: 0}
      - {pattern: mish/cotangents/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 25.3, bad: 562, special: 0}
      - {pattern: tanh/cotangents/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 35.9, bad: 1304, special: 0}
      - {pattern: mish/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 25.4, bad: 562, special: 0}
      - {pattern: tanh/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 36, bad: 1304, special: 0}
      - {pattern: rnn_cell/ordinary/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 57.3, bad: 10, special: 0}
      - {pattern: rnn_cell/ordinary/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.45, bad: 160, special: 0}
      - {pattern: rnn_cell/ordinary/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 50.8, bad: 64, special: 0}
      - {pattern: rnn_cell/hard-values/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 181, bad: 46, special: 0}
      - {pattern: rnn_cell/hard-values-unbiased/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 99.7, bad: 30, special: 0}
      - {pattern: rnn_cell/constants/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.97, bad: 10, special: 0}
      - {pattern: rnn_cell/symbolic-batch/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 28.2, bad: 14, special: 0}
      - {pattern: gru_cell/symbolic-batch/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.02, bad: 18, special: 0}
      - {pattern: gru_cell/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 86.7, bad: 16, special: 0}
      - {pattern: "{lstm_cell,rnn_cell}/symbolic-batch/float32/grad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 12.6, bad: 228, special: 0}
      - {pattern: "{lstm_cell,rnn_cell}/symbolic-length/float32/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 24.3, bad: 20, special: 0}
      - {pattern: lstm_cell/ordinary-language-model/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.9, bad: 16, special: 0}
      - {pattern: lstm_cell/ordinary-language-model/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.7, bad: 88, special: 0}
      - {pattern: tanh/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 40, bad: 586, special: 0}

  - id: softplus-float32-tail
    reason: >-
      In a vector's body, float32 Softplus has only absolute accuracy below 0. Sixteen copies of -17 give 0, where a
      short tensor gives 4.14e-8, which is right.
    class: accuracy
    covers:
      - {pattern: softplus/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4660, bad: 5186, special: 0}
      - {pattern: softplus/infinities/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.41, bad: 1048, special: 0}
      - {pattern: "softplus/{ranks,small}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.41, bad: 40, special: 0}
      - {pattern: "softplus/{rounding-ties,special-points}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.41, bad: 422, special: 0}
      - {pattern: softplus/large/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 200, special: 0}
      - {pattern: softplus/positions/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 2080, special: 0}
      - {pattern: softplus/tails/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 996, special: 0}
      - {pattern: softplus/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.86, bad: 2714, special: 0}
      - {pattern: softplus/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.86, bad: 14476, special: 0}
      - {pattern: softplus/ordinary/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.86, bad: 238, special: 0}
      - {pattern: softplus/ordinary-sharp/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1890, bad: 612, special: 0}
      - {pattern: softplus/large-sharp/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 218000, bad: 172, special: 0}
      - {pattern: softplus/ordinary-blunt/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.95, bad: 298, special: 0}
      - {pattern: softplus/large-blunt/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000, bad: 200, special: 0}
      - {pattern: softplus/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.5, bad: 238, special: 0}

  - id: softplus-third-derivative
    reason: >-
      Far below 0, the float32 derivatives of SoftplusGrad lose their digits. At -50 the second is 1.96e-22, not
      1.93e-22, and further out its sign is wrong. In float16 that begins near -8.
    class: accuracy
    covers:
      - {pattern: softplus_grad/large/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 120000, bad: 3182, special: 3104}
      - {pattern: softplus_grad/tails/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 620000, bad: 1478, special: 1052}
      - {pattern: softplus_grad/dense/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 94.3, bad: 364, special: 156}
      - {pattern: softplus_grad/tails/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 97.8, bad: 1212, special: 1052}

  - id: exp-float32-approximation
    reason: >-
      Float32 exp is off by up to 3.3e-6 of its value, or about 40 ULP: exp(-0.34655568) is 0.70711714, not 0.70711945.
      Ops and derivatives that contain an exponential err at the same arguments.
    class: accuracy
    covers:
      - {pattern: elu/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.6, bad: 232, special: 0}
      - {pattern: elu/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.6, bad: 896, special: 0}
      - {pattern: elu/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.6, bad: 4588, special: 0}
      - {pattern: "elu/{near-points,small}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.6, bad: 50, special: 0}
      - {pattern: "elu/{ranks,tails}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.6, bad: 38, special: 0}
      - {pattern: "elu/{dense,ordinary,small}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.68, bad: 30, special: 0}
      - {pattern: elu/large/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.92, bad: 12, special: 0}
      - {pattern: "elu/{infinities,rounding-ties,special-points}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.92, bad: 526, special: 0}
      - {pattern: elu/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 76, special: 0}
      - {pattern: elu/near-points/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 28, special: 0}
      - {pattern: "elu/{ranks,tails}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 14, special: 0}
      - {pattern: elu/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.75, bad: 370, special: 0}
      - {pattern: elu/ordinary/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.75, bad: 84, special: 0}
      - {pattern: erfinv/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.73, bad: 114, special: 0}
      - {pattern: erfinv/ordinary/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.73, bad: 28, special: 0}
      - {pattern: exp/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.7, bad: 4490, special: 0}
      - {pattern: exp/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.7, bad: 1152, special: 0}
      - {pattern: "exp/special-points/float32/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.44, bad: 836, special: 0}
      - {pattern: exp/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.8, bad: 2400, special: 0}
      - {pattern: exp/tails/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.8, bad: 1394, special: 0}
      - {pattern: "exp/{dense,tails}/float32/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.8, bad: 880, special: 0}
      - {pattern: exp/infinities/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.58, bad: 1048, special: 0}
      - {pattern: exp/nan/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.58, bad: 600, special: 0}
      - {pattern: exp/ranks/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.58, bad: 16, special: 0}
      - {pattern: exp/small/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.58, bad: 84, special: 0}
      - {pattern: "exp/{large,ordinary}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.58, bad: 250, special: 0}
      - {pattern: exp/special-points/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.57, bad: 422, special: 0}
      - {pattern: "exp/{infinities,rounding-ties}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.57, bad: 1568, special: 0}
      - {pattern: "exp/{large,signed-zeros}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.57, bad: 354, special: 0}
      - {pattern: exp/small/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.65, bad: 108, special: 0}
      - {pattern: "exp/{large,ordinary}/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.65, bad: 434, special: 0}
      - {pattern: exp/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.9, bad: 23578, special: 0}
      - {pattern: exp/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.9, bad: 1216, special: 0}
      - {pattern: exp/ordinary/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.4, bad: 314, special: 0}
      - {pattern: "exp/{ranks,small}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.4, bad: 72, special: 0}
      - {pattern: "glu/{degenerate-rows,ordinary}/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.89, bad: 16, special: 0}
      - {pattern: "glu/{masked,one-sign,spikes}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.89, bad: 36, special: 0}
      - {pattern: "glu/{masked,one-sign,spikes}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.89, bad: 16, special: 0}
      - {pattern: "glu/{extremes,infinities}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.95, bad: 56, special: 0}
      - {pattern: "glu/{layouts,mixed-magnitudes}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.95, bad: 20, special: 0}
      - {pattern: "logaddexp/{dense,layouts,near-equal,ordinary,tails}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.2, bad: 20, special: 0}
      - {pattern: "softplus/{dense,ordinary}/float32/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.46, bad: 22, special: 0}
      - {pattern: softplus/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.46, bad: 32, special: 0}
      - {pattern: softplus/small/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.46, bad: 10, special: 0}
      - {pattern: softplus_grad/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.03, bad: 248, special: 0}
      - {pattern: softplus_grad/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.03, bad: 84, special: 0}
      - {pattern: "softplus_grad/{dense,near-equal,ordinary,tails}/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.03, bad: 42, special: 0}
      - {pattern: "softplus_grad/{large,lopsided,small}/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.03, bad: 16, special: 0}
      - {pattern: softplus_grad/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.08, bad: 1310, special: 0}
      - {pattern: softplus_grad/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.08, bad: 44, special: 0}
      - {pattern: softplus_grad/ranks/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.08, bad: 10, special: 0}
      - {pattern: "{erf,erfc}/large/float32/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.34, bad: 20, special: 0}
      - {pattern: "{erf,erfc}/small/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.35, bad: 18, special: 0}
      - {pattern: "{erf,erfc}/layouts/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.44, bad: 358, special: 0}
      - {pattern: "{erf,erfc}/tails/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.44, bad: 16, special: 0}
      - {pattern: "{erf,erfc}/{dense,ordinary}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.44, bad: 90, special: 0}
      - {pattern: "{erf,erfc}/small/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.4, bad: 44, special: 0}
      - {pattern: "{erf,erfc}/tails/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.4, bad: 18, special: 0}
      - {pattern: "{erf,erfc}/{dense,ordinary}/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.4, bad: 108, special: 0}
      - {pattern: sigmoid/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 118, special: 0}
      - {pattern: sigmoid/large/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 38, special: 0}
      - {pattern: sigmoid/tails/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 70, special: 0}
      - {pattern: silu/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 70, special: 0}
      - {pattern: "silu/{large,tails}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 20, special: 0}
      - {pattern: "{sigmoid,silu}/layouts/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 374, special: 0}
      - {pattern: "{sigmoid,silu}/lengths/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 2230, special: 0}
      - {pattern: "{sigmoid,silu}/ordinary/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 38, special: 0}
      - {pattern: "{sigmoid,silu}/{ranks,small}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 20, special: 0}
      - {pattern: glu/symbolic-batch/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.96, bad: 50, special: 0}
      - {pattern: logaddexp/hard-constants/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.68, bad: 52, special: 0}
      - {pattern: logaddexp/scalars/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.63, bad: 12, special: 0}
      - {pattern: softplus_grad/hard-constants/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.64, bad: 32, special: 0}
      - {pattern: exp/cotangents/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 7.21, bad: 686, special: 0}
      - {pattern: glu/cotangents/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.13, bad: 14, special: 0}
      - {pattern: "{elu,erfinv,softplus_grad}/cotangents/float32/grad", targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.9, bad: 68, special: 0}
      - {pattern: "{erf,erfc}/cotangents/float32/grad", targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.48, bad: 198, special: 0}
      - {pattern: "{logaddexp,softplus}/cotangents/float32/grad", targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.25, bad: 22, special: 0}
      - {pattern: elu/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.92, bad: 68, special: 0}
      - {pattern: erf/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.49, bad: 198, special: 0}
      - {pattern: erfc/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.49, bad: 198, special: 0}
      - {pattern: erfinv/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.62, bad: 68, special: 0}
      - {pattern: exp/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 7.24, bad: 686, special: 0}
      - {pattern: glu/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.14, bad: 14, special: 0}
      - {pattern: logaddexp/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.05, bad: 22, special: 0}
      - {pattern: softplus/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.26, bad: 18, special: 0}
      - {pattern: softplus_grad/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.66, bad: 62, special: 0}
      - {pattern: elu/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.88, bad: 78, special: 0}
      - {pattern: exp/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 10.3, bad: 358, special: 0}
      - {pattern: [glu/symbolic-batch/float32/grad, "logaddexp/{constants,symbolic-length}/float32/forward", softplus_grad/constants/float32/forward], targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.1, bad: 26, special: 0}
      - {pattern: [logaddexp/scalar-first/float32/forward, "{sigmoid,silu,softplus_grad}/symbolic-length/float32/forward"], targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.07, bad: 54, special: 0}
      - {pattern: logsumexp/many-rows/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.02, bad: 10, special: 0}
      - {pattern: softmax/many-rows/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.45, bad: 1132, special: 0}

  - id: log-softmax-float32-approximation
    reason: >-
      Float32 log_softmax is off by some 3e-6, also where the result is small. log_softmax([0, -2.9]) begins with
      -0.05356616, not -0.05356278.
    class: accuracy
    covers:
      - {pattern: log_softmax/axes/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.49, bad: 3174, special: 0}
      - {pattern: log_softmax/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.49, bad: 1420, special: 0}
      - {pattern: log_softmax/ranks/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.49, bad: 70, special: 0}
      - {pattern: log_softmax/many-rows/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 6.79, bad: 131078, special: 0}

  - id: log-float32-near-one
    reason: >-
      In a vector's body, float32 log has only absolute accuracy near 1. Sixteen copies of 0.9999177 give -8.2254e-5;
      one gives -8.2317e-5, which is right. log2, log10 and the gradient of pow for its exponent share it.
    class: accuracy
    covers:
      - {pattern: log/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 71.8, bad: 70, special: 0}
      - {pattern: log/ordinary/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 42.8, bad: 94, special: 0}
      - {pattern: log/ranks/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 42.8, bad: 16, special: 0}
      - {pattern: pow/dense/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 56.9, bad: 54, special: 0}
      - {pattern: pow/layouts/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 215, bad: 218, special: 0}
      - {pattern: pow/near-points/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.18e+06, bad: 932, special: 0}
      - {pattern: pow/tails/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 14, bad: 26, special: 0}
      - {pattern: pow/tails/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.81, bad: 12, special: 0}
      - {pattern: "pow/{near-equal,ordinary}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 143, bad: 58, special: 0}
      - {pattern: "{log,log10,log2}/dense/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 139, bad: 264, special: 0}
      - {pattern: "{log,log10,log2}/layouts/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 599, bad: 860, special: 0}
      - {pattern: "{log,log10,log2}/lengths/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2940, bad: 5004, special: 0}
      - {pattern: "{log10,log2}/ordinary/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 20, bad: 68, special: 0}
      - {pattern: "{log10,log2}/nan/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 48.7, bad: 56, special: 0}
      - {pattern: "{log10,log2}/ranks/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 48.7, bad: 12, special: 0}
      - {pattern: pow/cotangents/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 60.9, bad: 134, special: 0}
      - {pattern: pow/cotangents/float32/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 61.1, bad: 134, special: 0}
      - {pattern: "{log,log10,log2}/symbolic-length/float32/forward", targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 78.6, bad: 78, special: 0}

  - id: expm1-and-log1p-as-written
    reason: >-
      expm1 and log1p are no better than exp(x) - 1 and log(1 + x), which they exist to replace. Both are 0 at 1e-8 in
      float32 and at 1e-20 in float64, and both turn -0 into 0. logaddexp(-20, 0) is therefore 0, not 2.06e-9.
    class: accuracy
    covers:
      - {pattern: expm1/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 494, bad: 60, special: 0}
      - {pattern: expm1/lengths/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1300, bad: 794, special: 0}
      - {pattern: expm1/nan/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 140, bad: 26, special: 0}
      - {pattern: expm1/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 14, bad: 24, special: 0}
      - {pattern: expm1/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 50.5, bad: 22, special: 0}
      - {pattern: expm1/ordinary/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.2, bad: 30, special: 0}
      - {pattern: "expm1/ordinary/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.14, bad: 20, special: 0}
      - {pattern: expm1/ranks/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.05, bad: 10, special: 0}
      - {pattern: expm1/tiny/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.64e+06, bad: 32, special: 0}
      - {pattern: expm1/small/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 431, bad: 2077, special: 0}
      - {pattern: "expm1/{dense,tails}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 431, bad: 108, special: 0}
      - {pattern: "expm1/{mixed-forms,rounding-ties}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 431, bad: 348, special: 0}
      - {pattern: expm1/dense/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 339, bad: 54, special: 0}
      - {pattern: expm1/mixed-forms/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 339, bad: 126, special: 0}
      - {pattern: expm1/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 380, bad: 254, special: 0}
      - {pattern: expm1/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 380, bad: 1106, special: 0}
      - {pattern: log1p/dense/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 160, bad: 130, special: 0}
      - {pattern: log1p/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 442, bad: 500, special: 0}
      - {pattern: log1p/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 12400, bad: 2560, special: 0}
      - {pattern: log1p/lengths/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 12400, bad: 1258, special: 0}
      - {pattern: log1p/mixed-forms/complex64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 17.1, bad: 12, special: 0}
      - {pattern: log1p/mixed-forms/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 105, bad: 298, special: 0}
      - {pattern: log1p/mixed-forms/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 65.4, bad: 162, special: 0}
      - {pattern: log1p/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 18, bad: 28, special: 0}
      - {pattern: log1p/ordinary/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 37.1, bad: 42, special: 0}
      - {pattern: "log1p/ordinary/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 59.1, bad: 46, special: 0}
      - {pattern: log1p/ranks/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.8, bad: 20, special: 0}
      - {pattern: log1p/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 361, bad: 122, special: 0}
      - {pattern: log1p/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 361, bad: 50, special: 0}
      - {pattern: log1p/nan/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 432, bad: 46, special: 0}
      - {pattern: log1p/rounding-ties/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 432, bad: 348, special: 0}
      - {pattern: log1p/small/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 432, bad: 2077, special: 0}
      - {pattern: log1p/tails/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 432, bad: 112, special: 0}
      - {pattern: logaddexp/dense/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 19.5, bad: 22, special: 0}
      - {pattern: logaddexp/dense/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 11, bad: 54, special: 0}
      - {pattern: logaddexp/dense/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.11, bad: 22, special: 0}
      - {pattern: logaddexp/nan/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.07, bad: 12, special: 0}
      - {pattern: "logaddexp/positions/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000, bad: 2086, special: 0}
      - {pattern: logaddexp/rounding-ties/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.65, bad: 60, special: 0}
      - {pattern: "logaddexp/{broadcasting,near-equal,ranks}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.65, bad: 14, special: 0}
      - {pattern: "logaddexp/{invalid,ordinary,small}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.65, bad: 40, special: 0}
      - {pattern: logaddexp/layouts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.62, bad: 224, special: 0}
      - {pattern: logaddexp/lengths/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.62, bad: 1276, special: 0}
      - {pattern: logaddexp/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.62, bad: 56, special: 0}
      - {pattern: logaddexp/lopsided/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 76.8, bad: 76, special: 0}
      - {pattern: logaddexp/tails/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 76.8, bad: 252, special: 0}
      - {pattern: logaddexp/lopsided/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000, bad: 64, special: 0}
      - {pattern: logaddexp/tails/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000, bad: 408, special: 0}
      - {pattern: logaddexp/lopsided/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51e+13, bad: 52, special: 0}
      - {pattern: logaddexp/tails/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51e+13, bad: 470, special: 0}
      - {pattern: "{expm1,log1p}/beyond-float32/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.44e+09, bad: 490, special: 0}
      - {pattern: "{expm1,log1p}/positions/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.27e+07, bad: 4164, special: 0}
      - {pattern: "{expm1,log1p}/signed-zeros/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 354, special: 346}
      - {pattern: "{expm1,log1p}/small/complex128/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.72e+14, bad: 2078, special: 0}
      - {pattern: "{expm1,log1p}/small/{complex64,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.95e+06, bad: 2078, special: 0}
      - {pattern: "{expm1,log1p}/tails/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 141000, bad: 44, special: 0}
      - {pattern: "{expm1,log1p}/tails/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9890, bad: 16, special: 0}
      - {pattern: "{expm1,log1p}/positions/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 304, bad: 4156, special: 0}
      - {pattern: "{expm1,log1p}/{extremes,subnormals}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 304, bad: 832, special: 0}
      - {pattern: "{expm1,log1p}/positions/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.95e+06, bad: 4164, special: 0}
      - {pattern: "{expm1,log1p}/rounding-ties/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.95e+06, bad: 356, special: 0}
      - {pattern: "{expm1,log1p}/rounding-ties/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.72e+15, bad: 356, special: 0}
      - {pattern: "{expm1,log1p}/small/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.72e+15, bad: 2078, special: 0}
      - {pattern: expm1/long-views/complex64/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.51, bad: 30, special: 0}
      - {pattern: expm1/long-views/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 388, bad: 1386, special: 0}
      - {pattern: log1p/long-views/complex64/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.52, bad: 18, special: 0}
      - {pattern: log1p/long-views/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 431, bad: 2348, special: 0}
      - {pattern: "{expm1,log1p}/long-views/complex128/forward", targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.48, bad: 20, special: 0}
      - {pattern: expm1/long-views/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 390, bad: 1386, special: 0}
      - {pattern: expm1/long-views/complex64/forward, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.54, bad: 30, special: 0}
      - {pattern: expm1/long-views/complex128/forward, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.52, bad: 20, special: 0}
      - {pattern: log1p/long-views/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 432, bad: 2348, special: 0}
      - {pattern: log1p/long-views/complex64/forward, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.54, bad: 18, special: 0}
      - {pattern: log1p/long-views/complex128/forward, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.05, bad: 16, special: 0}
      - {pattern: "{expm1,log1p}/exhaustive/float16/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 433, bad: 40420, special: 2}
      - {pattern: expm1/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 184, bad: 24, special: 0}
      - {pattern: log1p/mixed-forms/complex128/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.1, bad: 12, special: 0}
      - {pattern: log1p/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 16.9, bad: 66, special: 0}

  - id: cross-entropy-adds-the-maximum-back
    reason: >-
      cross_entropy computes x - logsumexp(x), which rounds at the size of x. In float32, the logits [10000, 10001] and
      the labels [1, 0] give 1.31348, not 1.31326.
    class: accuracy
    covers:
      - {pattern: softmax_cross_entropy/large-mean/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.83, bad: 6, special: 0}
      - {pattern: softmax_cross_entropy/large-mean/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 36.5, bad: 482, special: 0}
      - {pattern: sparse_softmax_cross_entropy/large-mean/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 36.2, bad: 6, special: 0}
      - {pattern: sparse_softmax_cross_entropy/large-mean/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 424000, bad: 6, special: 0}

  - id: logsumexp-differentiates-its-maximum
    reason: >-
      logsumexp, and cross_entropy through it, let the gradient flow through the maximum that they subtract, so the
      largest element collects the rounding errors of all the others. In float16, for 1 followed by 4,000 times 0.99,
      its gradient is -0.00072, not 0.00025.
    class: accuracy
    covers:
      - {pattern: logsumexp/long/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 9.04, bad: 10, special: 0}
      - {pattern: logsumexp/long/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.15, bad: 14, special: 0}
      - {pattern: logsumexp/long/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 29.9, bad: 14, special: 0}
      - {pattern: logsumexp/small/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.62, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/small/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.52, bad: 14, special: 0}
      - {pattern: sparse_softmax_cross_entropy/long/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 62, bad: 14, special: 0}
      - {pattern: "{logsumexp,sparse_softmax_cross_entropy}/small/float16/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.59, bad: 12, special: 0}
      - {pattern: "{softmax_cross_entropy,sparse_softmax_cross_entropy}/long/float16/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 28.4, bad: 10, special: 0}
      - {pattern: "{softmax_cross_entropy,sparse_softmax_cross_entropy}/long/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.86, bad: 14, special: 0}
      - {pattern: "{softmax_cross_entropy,sparse_softmax_cross_entropy}/long-backward/float16/grad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8.23, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/long-backward/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 5.51, bad: 10, special: 0}
      - {pattern: sparse_softmax_cross_entropy/long-backward/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 8.27, bad: 10, special: 0}

  - id: float16-cumsum-accumulates-in-float16
    reason: CumSum rounds its running total to float16 at every step. The cumsum of 4,096 ones ends at 2048.
    class: accuracy
    covers:
      - {pattern: cumsum/long/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 613, bad: 28692, special: 0}
      - {pattern: "cumsum/{degenerate-rows,large,large-mean,masked,small,spikes,ties}/float16/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.9, bad: 236, special: 0}
      - {pattern: "cumsum/{degenerate-rows,nan,small}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.6, bad: 336, special: 0}
      - {pattern: cumsum/large/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1, bad: 808, special: 0}
      - {pattern: cumsum/mixed-forms/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1, bad: 90, special: 0}
      - {pattern: "cumsum/{extremes,infinities,spikes}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1, bad: 440, special: 0}
      - {pattern: "cumsum/{long,long-constant}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 792, bad: 160695, special: 0}
      - {pattern: cumsum/long-columns/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 229, bad: 12300, special: 0}
      - {pattern: cumsum/ordinary/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 229, bad: 172, special: 0}
      - {pattern: "cumsum/{masked,mixed-magnitudes}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.3, bad: 112, special: 0}
      - {pattern: "cumsum/{one-sign,ordinary}/float16/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 32.6, bad: 316, special: 0}
      - {pattern: cumsum/cotangents/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 40.3, bad: 62, special: 0}
      - {pattern: cumsum/long-backward/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 426, bad: 66001, special: 0}
      - {pattern: cumsum/long-views/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 606, bad: 4318, special: 0}
      - {pattern: cumsum/ordinary-exclusive.true-reverse.true/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 434, bad: 164, special: 0}
      - {pattern: cumsum/ordinary/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 143, bad: 338, special: 0}
      - {pattern: cumsum/short-rows/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 106, bad: 412, special: 0}
      - {pattern: cumsum/short-rows/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 304, bad: 358, special: 0}
      - {pattern: "cumsum/{large-mean,one-sign}/float16/forward", targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.38, bad: 10, special: 0}
      - {pattern: cumsum/cotangents/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 40.4, bad: 62, special: 0}
      - {pattern: cumsum/ordinary/float16/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 143, bad: 338, special: 0}
      - {pattern: cumsum/long-views/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 608, bad: 4318, special: 0}
      - {pattern: cumsum/long-backward/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 428, bad: 66001, special: 0}
      - {pattern: cumsum/short-rows/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 106, bad: 412, special: 0}
      - {pattern: cumsum/short-rows/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 305, bad: 358, special: 0}
      - {pattern: cumsum/ordinary-exclusive.true-reverse.true/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 436, bad: 164, special: 0}
      - {pattern: cumsum/one-sign/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.38, bad: 10, special: 0}
      - {pattern: cumsum/large-mean/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.1, bad: 10, special: 0}
      - {pattern: "cumsum/{large,small,ties}/float16/gradgrad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 19.8, bad: 314, special: 0}

  - id: inverse-hyperbolic-gradient-from-the-result
    reason: >-
      For large x, the derivatives of asinh and acosh lose as many ULP as the result is large. In float64 both are
      1.0000000000000122e-58 at 1e58.
    class: accuracy
    covers:
      - {pattern: "acosh/large/float64/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2, bad: 618, special: 0}
      - {pattern: asinh/large/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2, bad: 1798, special: 0}
      - {pattern: asinh/large/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2, bad: 2078, special: 0}

  - id: lrn-overflows-on-the-way
    reason: >-
      With beta = 0.75, ops.lrn returns 0 for large inputs whose squares still fit. In float32, channels of 1e15 give 0,
      not about 1e-8; with beta = 0.5 the result is right.
    class: accuracy
    same_as: openvino/lrn-of-large-inputs-is-zero
    covers:
      - {pattern: local_response_norm/large/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 156000, bad: 116, special: 0}

  - id: pow-of-a-subnormal-exponent
    reason: >-
      In a graph, pow takes a subnormal exponent for 0 in a vector's body but not in its tail. Of 17 copies of
      pow(-6e37, 1e-45), the last is NaN and the others are 1.
    class: bug
    intermittent: true
    covers:
      - {pattern: "pow/subnormals/{float32,float64}/forward", targets: mindspore/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 692, special: 692}

  - id: float16-means-count-in-float16
    reason: >-
      Means, their gradients and the losses divide by a count in float16, which is infinite past 65,504. The gradient
      of the mean of 66,001 elements is 0, not 1.5e-5, and cross_entropy of as many rows is NaN.
    class: bug
    covers:
      - {pattern: binary_cross_entropy/ordinary-tall/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 143, bad: 132001, special: 0}
      - {pattern: binary_cross_entropy_with_logits/ordinary-tall/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 84.7, bad: 132002, special: 0}
      - {pattern: mean/long-backward/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 103, bad: 132001, special: 0}
      - {pattern: softmax_cross_entropy/ordinary-tall/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 75.3, bad: 264004, special: 0}
      - {pattern: std/long-backward/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 13.4, bad: 66001, special: 0}
      - {pattern: var/long-backward/float16/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 43.8, bad: 66001, special: 0}
      - {pattern: "{binary_cross_entropy,sparse_softmax_cross_entropy}/ordinary-tall/float16/grad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 53.3, bad: 132002, special: 0}
      - {pattern: "{kl_div,softmax_cross_entropy,sparse_softmax_cross_entropy}/ordinary-tall/float16/forward", targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: binary_cross_entropy/ordinary-tall/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 143, bad: 1, special: 0}
      - {pattern: binary_cross_entropy/ordinary-tall/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 53.6, bad: 132002, special: 0}
      - {pattern: binary_cross_entropy_with_logits/ordinary-tall/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 85.1, bad: 132002, special: 0}
      - {pattern: kl_div/ordinary-tall/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: mean/long-backward/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 103, bad: 66001, special: 0}
      - {pattern: softmax_cross_entropy/ordinary-tall/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: softmax_cross_entropy/ordinary-tall/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 75.7, bad: 264004, special: 0}
      - {pattern: sparse_softmax_cross_entropy/ordinary-tall/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: sparse_softmax_cross_entropy/ordinary-tall/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 39.3, bad: 132002, special: 0}
      - {pattern: std/long-backward/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 13.4, bad: 66001, special: 0}
      - {pattern: var/long-backward/float16/grad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 44, bad: 66001, special: 0}

  - id: long-sums-in-one-run
    reason: >-
      Along an axis that is not the fastest in memory, a float32 sum adds one element after another, so on equal
      values it drifts. The sum of 500,000 rows of 101 is 5.017e7, not 5.05e7.
    class: accuracy
    covers:
      - {pattern: sum/half-a-million-equal/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}
      - {pattern: sum/half-a-million-equal/float32/forward, targets: mindspore/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}

  - id: float16-trace-accumulates-in-float16
    reason: >-
      The trace of a batch rounds its running total to float16. That of diag(2048, 1, 1, 1, 1) is 2048, not 2052.
    class: accuracy
    covers:
      - {pattern: trace/large-batched/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 12.8, bad: 13, special: 0}
      - {pattern: trace/ordinary-many-views/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 137, bad: 306, special: 0}
      - {pattern: trace/ordinary-many-views/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 137, bad: 306, special: 0}
      - {pattern: trace/large-batched/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 12.9, bad: 13, special: 0}

  - id: compiled-full-wraps-at-32-bits
    reason: >-
      Under jit, ops.full and ops.full_like hold an integer in 32 bits. In int64, 2**31 + 5 becomes -2147483643 and
      2**53 + 1 becomes 1. Eager mode keeps both.
    class: bug
    covers:
      - {pattern: full/past-float64/int64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 17, special: 0}
      - {pattern: full_like/past-float64/int64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 2, special: 0}

  - id: bce-reads-past-its-weights
    reason: >-
      binary_cross_entropy does not broadcast its weight, nor refuse it, and reads the memory after it. For (2, 4)
      halves and the weights [[1], [2]], the second row is [3e-44, 0, 6e-44, 0] or the like, not 1.386.
    class: bug
    covers:
      - {pattern: binary_cross_entropy/ordinary-weighted-rows/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, bad: 1, special: 1}
      - {pattern: binary_cross_entropy/ordinary-weighted-rows/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, bad: 1, special: 1}
      - {pattern: binary_cross_entropy/ordinary-weighted-rows/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, bad: 1106, special: 1106}
      - {pattern: binary_cross_entropy/ordinary-weighted-rows/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, bad: 1106, special: 1106}

  - id: conv3d-transpose-weight-gradient-is-float32
    reason: >-
      The gradient of the float16 weight of Conv3DTranspose is float32, so a second derivative raises a type error.
    class: bug
    covers:
      - {pattern: conv_transpose3d/ordinary/float16/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: conv_transpose3d/ties/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: dtype}
      - {pattern: conv_transpose3d/cotangents/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: dtype}
      - {pattern: ["conv_transpose3d/{large-more,ordinary-more}/float16/gradgrad", "conv_transpose3d/{ordinary-more-padding.same-stride.1x2x3-dilation.1,small-more}/float16/gradgrad"], targets: mindspore/eager/cpu, status: error}
      - {pattern: ["conv_transpose3d/{masked-more,one-sign-more,ordinary,ordinary-large-image}/float16/grad", "conv_transpose3d/{ordinary-many-inputs,ordinary-more}/float16/grad", "conv_transpose3d/{ordinary-more-padding.same-stride.1x2x3-dilation.1,ordinary-vast}/float16/grad", "conv_transpose3d/{small-more,spikes-more,ties-more}/float16/grad"], targets: mindspore/eager/cpu, status: fail, kind: dtype}
      - {pattern: [conv_transpose3d/ordinary-more-padding.0-stride.1-dilation.1/float16/grad, conv_transpose3d/ordinary-more-padding.0-stride.1x2x3-dilation.1/float16/grad, conv_transpose3d/ordinary-more-padding.0x1x1x1x2x0-stride.1-dilation.1/float16/grad, conv_transpose3d/ordinary-more-padding.0x1x1x1x2x0-stride.1x2x3-dilation.1/float16/grad], targets: mindspore/eager/cpu, status: fail, kind: dtype}
      - {pattern: [conv_transpose3d/ordinary-more-padding.0-stride.1-dilation.1/float16/gradgrad, conv_transpose3d/ordinary-more-padding.0-stride.1x2x3-dilation.1/float16/gradgrad, conv_transpose3d/ordinary-more-padding.0x1x1x1x2x0-stride.1-dilation.1/float16/gradgrad], targets: mindspore/eager/cpu, status: error}
      - {pattern: [conv_transpose3d/ordinary-more-padding.0x1x1x1x2x0-stride.1x2x3-dilation.1/float16/gradgrad, conv_transpose3d/ordinary-more-padding.1x0x2-stride.2-dilation.1/float16/gradgrad, conv_transpose3d/ordinary-more-padding.same-stride.1-dilation.1/float16/gradgrad, conv_transpose3d/ties-more/float16/gradgrad], targets: mindspore/eager/cpu, status: error}
      - {pattern: [conv_transpose3d/ordinary-more-padding.1x0x2-stride.2-dilation.1/float16/grad, conv_transpose3d/ordinary-more-padding.same-stride.1-dilation.1/float16/grad, "conv_transpose3d/{cotangents-more,degenerate-rows-more,large-mean-more,large-more,long}/float16/grad"], targets: mindspore/eager/cpu, status: fail, kind: dtype}

  - id: no-derivative
    reason: MindSpore defines no derivative for this gradient kernel ("bprop not defined"), or none for complex numbers.
    class: unsupported
    covers:
      - {pattern: "elu/*/float64/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "elu/{dense,large,ordinary,small,special-points,tails}/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "log_softmax_grad/one-element/*/*", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "rms_norm/*/*/gradgrad", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "selu/*/*/{gradgrad,gradgradcheck}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{acos,asin,cos,cosh,cumprod,divide,exp,expm1,reciprocal,sigmoid_grad}/*/{complex128,complex64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{angle,elu_grad,gelu_tanh,group_norm,hard_sigmoid,hard_swish,instance_norm,kl_div}/*/*/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{atanh,exp2,mean,multiply,pow,prod,square,tan}/*/{complex128,complex64}/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits,hard_shrink}/*/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{elu_grad,log_softmax_grad}/*/*/grad", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "{elu_grad,log_softmax_grad}/*/{float16,float32,float64}/grad", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "{gelu_grad,selu_grad}/*/*/{grad,gradgrad}", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "{l2_normalize,log_softmax,log_softmax_grad,logit}/*/*/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{local_response_norm,prelu,relu6,soft_shrink}/*/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{sin,sinh,tanh_grad}/*/{complex128,complex64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cholesky/ordinary-small/{complex128,complex64,float32,float64}/gradgrad", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "det/ordinary-small/{complex128,complex64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: einsum/ordinary-bilinear/float32/gradgrad, targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "einsum/ordinary/{float32,float64}/gradgrad", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "irfft/{ordinary,ordinary-all-options}/{complex128,complex64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "outer/ordinary/{complex128,complex64}/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "qr/nearly-diagonal/{float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "qr/ordinary-pair/{float32,float64}/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "qr/ordinary-tall/{complex128,complex64,float32,float64}/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "qr/{ordinary-column,ordinary-wide}/float32/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "rfft/{ordinary,ordinary-all-options}/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "trace/ordinary/{complex128,complex64}/gradgrad", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "triangular_solve/ordinary-small/{complex128,complex64,float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{adaptive_avg_pool2d,grid_sample,max_pool1d,max_pool2d,max_pool3d}/ordinary/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,conv3d}/ordinary/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{fft,ifft}/ordinary-all-options/{complex128,complex64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{resize_cubic,resize_linear,resize_nearest,scatter_nd,trace}/ordinary/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}

  - id: l2-normalize-epsilon-underflows
    reason: L2Normalize takes the square of the op's epsilon, and refuses one that is 0 in float16.
    class: unsupported
    covers:
      - {pattern: "l2_normalize/{degenerate-rows,large,large-mean,long,masked,one-sign,ordinary}/float16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "l2_normalize/{extremes,infinities,long-columns,long-constant,mixed-forms}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "l2_normalize/{mixed-magnitudes,nan}/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "l2_normalize/{small,spikes,ties}/float16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}

  - id: graph-pad-gradient-runs-once
    reason: >-
      The compiled gradient of ops.pad with a constant is right only in its first call. For ones of the shape (2, 3), the
      value 0.5 and the cotangents 1, 2 and 3 in turn, it is 1, 0 and 0. In float16 it shows only after another check's call.
    class: bug
    intermittent: true
    covers:
      - {pattern: "pad/cotangents/{float16,float32}/grad", targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 6.75e+07, bad: 6635, special: 0}

  - id: bfloat16-needs-numpy-1
    reason: >-
      MindSpore accepts NumPy 2, but its bfloat16 type is built for NumPy 1. An op that makes a bfloat16 constant raises
      "The Numpy bfloat16 data type is not supported now".
    class: bug
    covers:
      - {pattern: "{batch_norm_training,hard_tanh,huber_loss,l1_norm,leaky_relu,nll_loss,var}/*/bfloat16/*", targets: mindspore/graph/cpu, status: error}
      - {pattern: "std/*/bfloat16/grad", targets: mindspore/graph/cpu, status: error}
      - {pattern: "arange/{past-the-significand,quarters}/bfloat16/forward", targets: mindspore/graph/cpu, status: error}
      - {pattern: "pad/{cotangents,empty,every-bit,every-bit-long-views,ordinary,subnormals,ties}/bfloat16/*", targets: mindspore/eager/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{cotangents,empty,large,long,masked,nan,one-sign,ordinary,small,spikes,ties}/bfloat16/*", targets: mindspore/eager/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{impulses,ordinary}-{tiles,tiles-biased}/bfloat16/*", targets: mindspore/eager/cpu, status: error}
      - {pattern: matmul_bias_relu/matrix/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: residual_layer_norm/small/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: std/ordinary/bfloat16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: attention_spelt/half/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: while_until_small/by-its-data/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: while_until_small/by-its-data/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: hann_window/odd/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/ordinary/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/ordinary/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/ordinary/bfloat16/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/hard-values/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/mixed-forms/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/empty/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/ordinary-overhanging/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/cotangents/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: full/tenth/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: full_like/of-special-values/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/ordinary/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/nan/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/mixed-forms/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: full/negative-zero/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: full_like/empty/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: full_like/negative-zero/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: hann_window/symmetric/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: lp_pool/hard-values/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/empty/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/special-points/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/dense/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/dense-below-zero/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/small-below-zero/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/large-below-zero/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/nan-below-zero/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/infinities-below-zero/bfloat16/forward, targets: mindspore/graph/cpu, status: error}
      - {pattern: thresholded_relu/cotangents/bfloat16/grad, targets: mindspore/graph/cpu, status: error}
      - {pattern: ["pad/ordinary-stem-mode.constant/bfloat16/{forward,grad}", "pad/{every-bit-long,mixed-forms}/bfloat16/forward", "scaled_dot_product_attention/ordinary-transformer-block-causal.false/bfloat16/{forward,grad}"], targets: mindspore/eager/cpu, status: error}

  - id: kernel-fails-to-start
    reason: >-
      These ops let bfloat16 through their checks, and their kernels then raise "KernelMod Init Failed", which names no
      cause. Only the log says that the dtype is lacking.
    class: bug
    covers:
      - {pattern: "{group_norm,instance_norm,nonzero,round}/*/bfloat16/*", targets: mindspore/eager/cpu, status: error}

  - id: empty-segments-fail-an-assertion
    reason: >-
      UnsortedSegmentSum and UnsortedSegmentMax of an empty tensor stop at an internal check, "loop_size_ should be
      greater than 0". The result is defined, and no page states such a limit.
    class: bug
    covers:
      - {pattern: "{segment_max,segment_sum}/{empty,ordinary-no-slices}/*/forward", except: [{pattern: "*/*/bfloat16/*"}], targets: "mindspore/{eager,graph}/cpu", status: error}

  - id: no-cpu-kernel
    reason: >-
      MindSpore has no CPU kernel for this op or for one that it calls, or none for this dtype. That is so for nearly
      all of bfloat16.
    class: unsupported
    covers:
      - {pattern: "{dropout,multinomial}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "binary_cross_entropy_with_logits/*/bfloat16/grad", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "rms_norm/*/*/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "rms_norm/*/*/gradgrad", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "rms_norm/*/{bfloat16,float16}/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "rms_norm/{axes-plain,beyond-float32,degenerate-rows,extremes,infinities,large-mean,layouts,lengths}/*/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "rms_norm/{large,ordinary,ordinary-plain,small,ties}/*/*", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "rms_norm/{large,ordinary,ordinary-plain,small,ties}/{float32,float64}/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "rms_norm/{long,long-constant,masked,mixed-forms,mixed-forms-plain,mixed-magnitudes,nan}/*/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "rms_norm/{nan-at-lengths,one-sign,ranks-plain,spikes,table}/*/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "subtract/*/{uint32,uint64}/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{abs,acos,acosh,argmax,argmin,asin,asinh,atan,atan2,atanh,binary_cross_entropy,ceil,cos}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{batch_norm_training,copysign,cosine_similarity,elu_grad,group_norm,hard_tanh,huber_loss}/*/bfloat16/*", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "{binary_cross_entropy_with_logits,softmax_grad}/*/bfloat16/*", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "{clip,maximum}/*/{bfloat16,uint16}/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{copysign,elu_grad,fmod,log,log10,log1p,log2,log_softmax_grad,mse_loss,remainder}/*/bfloat16/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "{cosh,cumprod,cumsum,elu,equal,erf,erfc,erfinv,exp,expm1,floor,gelu,gelu_tanh,glu,greater}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{fmod,remainder}/*/{uint32,uint64}/*", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "{gelu_grad,selu_grad,softmax_grad}/*/*/*", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "{gelu_grad,selu_grad}/*/*/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "{greater_equal,hard_shrink,hard_sigmoid,hard_swish,isfinite,isinf,l1_loss,l2_norm}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{instance_norm,l1_norm,leaky_relu,log,log10,log1p,log2,log_softmax_grad,mse_loss,nll_loss}/*/bfloat16/*", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "{layer_norm,lerp,less,less_equal,log_sigmoid,log_softmax,logaddexp,logit,logsumexp,matmul}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{max,mean,min,minimum,nan_to_num,not_equal,pow,prod,reciprocal,relu,relu_grad,round,rsqrt}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{sigmoid,sigmoid_grad,sign,silu,sin,sinc,sinh,soft_shrink,softmax,sqrt,square,sum,tan}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{std,subtract,var}/*/bfloat16/*", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "{std,subtract}/*/bfloat16/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "{tanh,tanh_grad,where,xlogy}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "addmm/{long-constant,ordinary-transposed}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: broadcast_to/ordinary-bias/bfloat16/grad, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cast/every-value-to.float32/{float8_e4m3fn,float8_e5m2}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: cast/float8/float32/forward, targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e4m3fn,conversion-ties-to.float8_e4m3fn}/{float16,float32}/forward", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e5m2,conversion-ties-to.float8_e5m2}/{bfloat16,float32}/forward", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "cholesky/ordinary-small/{complex128,complex64,float32,float64}/gradgrad", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "cholesky/{ill-conditioned,mixed-forms,nearly-diagonal,ordinary-single}/complex64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cholesky/{nearly-diagonal,ordinary}/{float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cholesky/{ordinary,ordinary-small,ordinary-upper}/{complex128,complex64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cholesky/{ordinary-small,ordinary-upper}/{complex128,complex64,float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cholesky/{repeated-spectrum,rescaled,singular}/complex64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: col2im/large-integers/int32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "col2im/ordinary/{bfloat16,int32}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "col2im/{ordinary,ties}/bfloat16/grad", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "conv2d/{large,mixed-forms,nan,ordinary-deep,small}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "depthwise_conv2d/{large,mixed-forms,nan,small}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "diagonal/every-bit/{bfloat16,complex64}/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: diagonal/subnormals/bfloat16/forward, targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "einsum/mixed-forms/{float16,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: einsum/ordinary-bilinear/float32/gradgrad, targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "einsum/ordinary/{float16,float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/ordinary/{float32,float64}/gradgrad", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "einsum/{infinities,large,long,long-constant,nan,small}/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{layouts,ordinary-bilinear,ordinary-diagonal,ordinary-diagonal-product}/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{ordinary-capitals,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{mismatched,unknown-label}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{ordinary-dot,ordinary-implicit,ordinary-inner-ellipsis}/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{ordinary-lone-sum,ordinary-no-sum,ordinary-permutation,ordinary-scores}/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{ordinary-trace,ordinary-two-contracted}/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "gather/every-bit/{bfloat16,float8_e4m3fn}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: grid_sample/nan/bfloat16/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "grid_sample/{large,ordinary}/bfloat16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "linear/{large,long-constant,mixed-forms,nan}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: nonzero/sparse/bfloat16/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "outer/{large,nan,ordinary}/bfloat16/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "resize_cubic/{infinities,large,large-mean,nan,small,spikes,ties}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "resize_linear/{extremes,infinities,large,large-mean,nan,small,spikes,ties}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "resize_nearest/large-integers/{int32,int64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "resize_nearest/ordinary/{bfloat16,int32,int64,int8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "resize_nearest/{integer-limits,ties}/{int32,int64,int8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "resize_nearest/{large,nan,small}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "roll/every-bit/{bfloat16,bool,complex64,float16,float32,float64,int32,int64,uint8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: roll/mixed-forms/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "roll/ordinary-flattened/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: roll/ordinary/float32/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "roll/subnormals/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "roll/{axis-out-of-range,empty,every-bit-long,ordinary-middle}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "roll/{layouts,ordinary-shift.-40,ordinary-shift.0,ordinary-shift.16,ordinary-shift.17}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "roll/{ordinary-shift.40,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: scatter_nd/ordinary/complex64/grad, targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "scatter_nd/ordinary/{bfloat16,complex64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "scatter_nd/{large-half,nan-half}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "searchsorted/keys/{bfloat16,uint8}/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "segment_max/{large-half,nan-half,ordinary}/bfloat16/forward", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "trace/ordinary/{complex128,complex64}/gradgrad", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "trace/ordinary/{complex128,complex64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "transpose/{every-bit,subnormals}/bfloat16/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "triu/every-bit/{bfloat16,complex64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: unique/ordinary/bool/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{addmm,linear}/{long,ordinary}/bfloat16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{broadcast_to,expand_dims,reshape,slice,split,squeeze}/{every-bit,subnormals}/bfloat16/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "{col2im,conv1d,conv3d,conv_transpose1d,conv_transpose2d}/{large,mixed-forms,nan,small}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d,depthwise_conv2d}/ties/bfloat16/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/ordinary/bfloat16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{depth_to_space,gather,space_to_depth,triu}/subnormals/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{depth_to_space,space_to_depth}/every-bit/{bfloat16,bool}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{depthwise_conv2d,gru_cell,lstm_cell,resize_cubic,resize_linear}/ordinary/bfloat16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{einsum,roll}/ties/{float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{embedding,flip,gather_elements,gather_nd,scatter_elements}/{every-bit,subnormals}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{gru_cell,lstm_cell}/{degenerate-rows,large,nan,spikes}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{outer,resize_nearest}/ordinary/bfloat16/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{scatter_add,segment_sum}/{large-half,nan-half,ordinary}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{stack,tile,tril}/{every-bit,subnormals}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{top_k,unique}/{keys,many-nans,nan}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: attention_spelt/half/bfloat16/forward, targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: roll/symbolic-batch/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "update_slice/{every-bit,subnormals}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{einsum,rms_norm}/{constants,symbolic-batch}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: einsum/exact/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{addmm,linear}/exact/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d,depthwise_conv2d}/exact/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: matmul_bias_relu/matrix/bfloat16/forward, targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: residual_layer_norm/small/bfloat16/forward, targets: mindspore/eager/cpu, status: unsupported}

  - id: dtype-not-accepted
    reason: The op's own check of its arguments refuses this dtype.
    class: unsupported
    covers:
      - {pattern: "bernoulli/*/{bfloat16,float16}/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cosine_similarity/*/bfloat16/*", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "hypot/*/{bfloat16,float16}/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "layer_norm/*/float64/gradgrad", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "nan_to_num/*/float64/*", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "sign/*/{int16,int8}/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{batch_norm,local_response_norm,prelu,relu6,softmax_cross_entropy}/*/{bfloat16,float64}/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{batch_norm_training,binary_cross_entropy,binary_cross_entropy_with_logits}/*/float64/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{cbrt,celu,digamma,isnan,kl_div,l2_normalize,lgamma,logcumsumexp,mish,selu,softplus}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{cosine_similarity,hard_shrink,lerp,soft_shrink}/*/float64/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{softplus_grad,softsign,sparse_softmax_cross_entropy,squared_difference}/*/bfloat16/*", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "col2im/{ordinary,ties}/bfloat16/grad", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "depthwise_conv2d/ordinary/float64/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "depthwise_conv2d/{empty,large,mixed-forms,nan,ordinary-combined,ordinary-dilated}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "depthwise_conv2d/{ordinary-long,ordinary-same,ordinary-uneven,small}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/ordinary/{complex128,complex64}/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{large,nan}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: einsum/exact/bfloat16/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{large-integers,ordinary,table}/int32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{large-integers,ordinary}/int64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: max_pool3d/ties/bfloat16/grad, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "nonzero/sparse/{complex128,complex64}/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "one_hot/ordinary/{int16,int8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "one_hot/{ordinary,ordinary-every-byte}/uint8/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "one_hot/{ordinary-dtype.bfloat16,ordinary-dtype.bool,ordinary-dtype.float64}/int64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "pad/{every-bit,subnormals}/bfloat16/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/ordinary/bfloat16/{forward,grad}", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/{nan,one-sign,small,ties}/bfloat16/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "segment_max/{large-half,nan-half,ordinary}/bfloat16/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "svd/ordinary-values/{complex128,complex64}/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: trace/narrow-accumulator/bfloat16/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{adaptive_avg_pool2d,avg_pool1d,avg_pool2d,avg_pool3d,einsum,im2col}/ordinary/bfloat16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{adaptive_avg_pool2d,avg_pool1d,avg_pool2d,avg_pool3d,im2col,max_pool1d,max_pool2d}/ties/bfloat16/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{adaptive_avg_pool2d,avg_pool2d}/{large,mixed-forms,nan,ordinary-global,small}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{argsort,sort}/{keys,many-nans,nan}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,conv1d,conv2d,conv3d,conv_transpose1d}/ties/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d}/ordinary/float64/{grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool3d,im2col}/{large,mixed-forms,nan,small}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/ordinary/float64/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/ordinary/{complex128,complex64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/{empty,large,mixed-forms,nan,ordinary-combined}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/{ordinary-long,ordinary-same,ordinary-uneven,small}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{conv_transpose2d,depthwise_conv2d}/ties/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d,trace}/ordinary/bfloat16/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/small/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{large,lowest-windows,mixed-forms,nan,nan-windows}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{scatter_add,scatter_elements}/ordinary/complex64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{scatter_elements,tril}/every-bit/complex64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}

  - id: elu-with-another-alpha
    reason: ops.elu supports no other alpha than 1.
    class: unsupported
    covers:
      - {pattern: "elu/{ordinary-scaled,special-points-scaled}/*/*", targets: "mindspore/{eager,graph}/cpu", status: unmapped}

  - id: tile-gradient-of-nothing-is-unwritten
    reason: With a repetition of 0, the gradient of tile in a graph holds whatever was in memory, where it should be 0.
    class: bug
    intermittent: true
    covers:
      - {pattern: tile/ordinary-repetitions.2x0x1/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.0e+84, bad: 10, special: 10}
      - {pattern: tile/ordinary-repetitions.2x0x1/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.0e+84, bad: 10, special: 10}
      - {pattern: tile/ordinary-repetitions.2x0x1/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, ceiling: 1.0e+84, bad: 10, special: 0}

  - id: unique-of-nothing-keeps-an-earlier-size
    reason: "In PyNative mode, unique of an empty tensor has the size of the last result: 3, after unique([1, 2, 3])."
    class: bug
    intermittent: true
    covers:
      - {pattern: "unique/empty/{float32,float64}/forward", targets: mindspore/eager/cpu, status: fail, kind: shape}

  - id: degenerate-sizes-crash
    reason: >-
      These kill the process: cholesky of 0 x 0 matrices and, in a graph, split of an empty tensor (SIGFPE); and, in a
      graph, arange with a step of 0 (SIGABRT).
    class: bug
    covers:
      - {pattern: "arange/step-of-zero/{float32,int32}/forward", targets: mindspore/graph/cpu, status: crash}
      - {pattern: cholesky/ordinary-n.0/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: crash}
      - {pattern: "split/empty/{float32,float64}/forward", targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/float16/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/complex64/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/complex128/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/int8/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/int16/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/int32/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/int64/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/uint8/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/uint16/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/uint32/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/uint64/forward, targets: mindspore/graph/cpu, status: crash}
      - {pattern: split/empty/bool/forward, targets: mindspore/graph/cpu, status: crash}

  - id: fold-of-an-empty-batch
    reason: "ops.fold of an empty batch loses its channels: the shape is (0, 0, 3, 3), not (0, 2, 3, 3)."
    class: bug
    covers:
      - {pattern: "col2im/empty/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: shape}
      - {pattern: col2im/empty/float16/forward, targets: mindspore/eager/cpu, status: fail, kind: shape}
      - {pattern: col2im/empty/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: shape}

  - id: solve-gradient-is-float32
    reason: >-
      The gradient of a float64 matrix_solve for its matrix is float32, and differentiating it again raises a TypeError.
    class: bug
    covers:
      - {pattern: solve/ordinary-small/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: error}
      - {pattern: "solve/{nearly-diagonal,ordinary,ordinary-small}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: dtype}

  - id: sorting-stops-at-nan
    reason: >-
      A NaN leaves the other elements out of order in sort, argsort and topk. sort([3, 2, NaN, 4, 1]) is [2, 3, NaN, 1,
      4]. The documentation says nothing of NaN there.
    class: unspecified
    covers:
      - {pattern: top_k/many-nans/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.0e+06, bad: 32, special: 12}
      - {pattern: top_k/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.57e+15, bad: 32, special: 4}
      - {pattern: "top_k/{many-nans,many-nans-smallest}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.57e+15, bad: 32, special: 12}
      - {pattern: top_k/many-nans/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1500, bad: 32, special: 12}
      - {pattern: top_k/nan/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1500, bad: 32, special: 4}
      - {pattern: top_k/many-nans-smallest/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.23e+07, bad: 30, special: 12}
      - {pattern: top_k/nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.23e+07, bad: 30, special: 4}
      - {pattern: argsort/many-nans-descending/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.27e+10, bad: 1608, special: 172}
      - {pattern: argsort/many-nans/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.27e+10, bad: 1604, special: 164}
      - {pattern: "sort/{many-nans,many-nans-descending}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.27e+10, bad: 916, special: 172}
      - {pattern: "{argsort,sort}/nan/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.27e+10, bad: 916, special: 16}
      - {pattern: argsort/many-nans-descending/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.37e+19, bad: 1608, special: 172}
      - {pattern: argsort/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.37e+19, bad: 1604, special: 16}
      - {pattern: sort/many-nans-descending/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.37e+19, bad: 1604, special: 164}
      - {pattern: sort/nan/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.37e+19, bad: 1659, special: 16}
      - {pattern: "{argsort,sort}/many-nans/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.37e+19, bad: 1604, special: 164}
      - {pattern: argsort/many-nans/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.35e+06, bad: 1604, special: 164}
      - {pattern: sort/many-nans/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.35e+06, bad: 916, special: 164}
      - {pattern: "{argsort,sort}/nan/float16/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.35e+06, bad: 916, special: 16}

  - id: svd-second-derivative
    reason: >-
      In a graph, the second derivative of the singular vectors for the matrix is NaN, as at [[2, 0.5], [0.3, 1]], where
      finite differences of the gradient are finite.
    class: bug
    covers:
      - {pattern: svd/ordinary-wide/float32/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 25, special: 20}
      - {pattern: svd/ordinary-pair/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.39e+13, bad: 42, special: 16}
      - {pattern: svd/ordinary-tall/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.39e+13, bad: 42, special: 30}
      - {pattern: svd/ordinary-pair/float32/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 24, special: 16}
      - {pattern: svd/ordinary-tall/float32/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 38, special: 30}

  - id: det-derivatives
    reason: >-
      The gradient of det is 0 at a singular matrix, where it should be the cofactors, and misses a conjugate for a
      complex one: at [[1, 2j], [3, 2]] it begins with -1.6 - 1.2j, not 2. The second derivative is transposed: at the
      identity, the gradient of the gradient's element [0, 1] is [[0, -1], [0, 0]], not [[0, 0], [-1, 0]].
    class: bug
    covers:
      - {pattern: det/ordinary-small/complex128/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.9e+13, bad: 32, special: 0}
      - {pattern: det/ordinary-small/complex64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 172000, bad: 32, special: 0}
      - {pattern: det/ordinary-small/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.99e+13, bad: 34, special: 0}
      - {pattern: det/singular-cofactors/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 16600, bad: 12, special: 0}
      - {pattern: det/singular-cofactors/float64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.72e+12, bad: 12, special: 0}
      - {pattern: "det/{identity,ordinary-small}/float32/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 131000, bad: 34, special: 0}

  - id: complex-eigenvalues-are-ordered-by-size
    reason: >-
      For a complex matrix, scipy.linalg.eigh orders the eigenvalues by magnitude, and not ascending as for a real one.
      diag(-2, 1) gives [1, -2].
    class: bug
    covers:
      - {pattern: eigh/ill-conditioned-single/complex64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.15e+46, bad: 378, special: 0}
      - {pattern: eigh/ordinary-single/complex64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.15e+46, bad: 178, special: 0}
      - {pattern: eigh/repeated-spectrum-single/complex64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.15e+46, bad: 25606, special: 0}

  - id: triangular-solve-gradient-misses-a-conjugate
    reason: >-
      The gradient of a complex solve_triangular does not conjugate the matrix. For [[1j]] and a cotangent of 1, that of
      the right side is -1j, not 1j.
    class: bug
    covers:
      - {pattern: triangular_solve/ordinary-small/complex128/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.1e+14, bad: 56, special: 0}
      - {pattern: triangular_solve/ordinary-small/complex64/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.88e+06, bad: 56, special: 0}

  - id: matrices-lose-nan
    reason: inverse([[NaN, 1], [1, 2]]) is all zeros, and svd of that matrix returns whatever was in memory.
    class: bug
    intermittent: true
    covers:
      - {pattern: "inv/nan-matrix/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 4, special: 4}
      - {pattern: "svd/{nan-matrix,nan-matrix-only-values}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 8, special: 8}

  - id: svd-of-close-singular-values
    reason: >-
      For a float64 matrix of 69 x 67 with clusters of singular values, the factors multiply back with an error of
      5e-12, a thousand times that of LAPACK.
    class: accuracy
    covers:
      - {pattern: svd/repeated-spectrum-single/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 82.4, bad: 5392, special: 0}

  - id: gather-elements-rewrites-its-indices
    reason: >-
      gather_elements writes negative indices back as positive ones. After a call on three elements, the caller's [-1,
      0] is [2, 0].
    class: bug
    covers:
      - {pattern: "gather_elements/columns/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: mutated}
      - {pattern: "gather_elements/{index-patterns-negative,ordinary-negative}/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: mutated}
      - {pattern: "gather_elements/ordinary-negative/{bool,complex128,complex64,float16,int16,int32,int64,int8}/forward", targets: mindspore/eager/cpu, status: fail, kind: mutated}
      - {pattern: "gather_elements/ordinary-negative/{uint16,uint32,uint64,uint8}/forward", targets: mindspore/eager/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/float16/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/complex64/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/complex128/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/int8/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/int16/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/int32/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/int64/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/uint8/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/uint16/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/uint32/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/uint64/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}
      - {pattern: gather_elements/ordinary-negative/bool/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}

  - id: grid-sample-ties-go-outward
    reason: >-
      Nearest grid_sample rounds ties away from zero, where PyTorch and ONNX round to even, so the point -1 on the edge
      of the image reads padding. On [10, 20, 30, 40], the points [-1, -0.5, 0, 0.5] give [0, 20, 30, 40], not [10, 10,
      30, 30]. MindSpore documents no rule for ties.
    class: unspecified
    covers:
      - {pattern: grid_sample/ties-to-even/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.2e+07, bad: 5, special: 0}
      - {pattern: grid_sample/ties-to-even/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.26e+16, bad: 5, special: 0}

  - id: max-pools-start-too-high
    reason: >-
      Max pooling and unsorted_segment_max start from a finite number, so a window that is all NaN or -inf gives
      -3.4e38. For integers that number is above the lowest: a uint8 window of zeros gives 1, and in max_pool3d an int8
      window of -128 gives 0.
    class: bug
    covers:
      - {pattern: max_pool1d/integer-limits/int32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 28, special: 0}
      - {pattern: max_pool1d/integer-limits/uint8/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 59, special: 0}
      - {pattern: max_pool1d/ordinary/uint8/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 14, special: 0}
      - {pattern: "max_pool1d/{lowest-windows,nan,nan-windows}/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: max_pool2d/all-nan/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: max_pool2d/integer-limits/uint8/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 26, special: 0}
      - {pattern: "max_pool2d/{lowest-windows,nan-windows}/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 92, special: 84}
      - {pattern: max_pool3d/lowest-windows/int8/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 512, bad: 168, special: 0}
      - {pattern: segment_max/nan-half/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 46, special: 38}
      - {pattern: "segment_max/infinities/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "segment_max/{masked,nan}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 74, special: 66}
      - {pattern: max_pool1d/lowest-windows/int8/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 36, special: 0}
      - {pattern: max_pool2d/lowest-windows/int8/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 92, special: 0}
      - {pattern: max_pool2d/mixed-forms/uint8/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4, bad: 10, special: 0}
      - {pattern: "max_pool3d/ordinary-long/{int32,int8}/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8, bad: 21224, special: 0}
      - {pattern: "{max_pool1d,max_pool2d}/ordinary-long/uint8/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4, bad: 14652, special: 0}
      - {pattern: max_pool1d/ordinary-long/uint8/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.02, bad: 14652, special: 0}
      - {pattern: max_pool2d/mixed-forms/uint8/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.02, bad: 10, special: 0}
      - {pattern: max_pool2d/ordinary-long/uint8/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 4.02, bad: 14652, special: 0}
      - {pattern: max_pool3d/ordinary-long/int8/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 8.04, bad: 21224, special: 0}
      - {pattern: max_pool3d/ordinary-long/int32/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 8.04, bad: 21224, special: 0}
      - {pattern: ["max_pool1d/integer-limits-more/{int32,int8}/forward", max_pool1d/ordinary-more/uint8/forward, "max_pool2d/{integer-limits-more,ties-more}/uint8/forward"], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.02, bad: 28, special: 0}
      - {pattern: ["max_pool1d/lowest-windows-more/{int32,int8,uint8}/forward", "max_pool1d/{integer-limits-more,ties-more}/uint8/forward"], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.02, bad: 59, special: 0}
      - {pattern: [max_pool1d/mixed-forms-more/uint8/forward, max_pool2d/ordinary-more-combined/uint8/forward], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.02, bad: 12, special: 0}
      - {pattern: ["max_pool1d/nan-windows-more/{float16,float32,float64}/forward", "max_pool1d/{lowest-windows-more,masked-more,nan-more}/{float16,float32,float64}/forward"], targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 44, special: 36}
      - {pattern: [max_pool1d/ordinary-more-combined/uint8/forward, "max_pool2d/lowest-windows-more/{int32,int8,uint8}/forward"], targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 4.02, bad: 94, special: 0}
      - {pattern: "max_pool2d/{lowest-windows-more,nan-windows-more}/{float16,float32,float64}/forward", targets: mindspore/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 92, special: 84}
      - {pattern: max_pool3d/lowest-windows-more/int32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8.63e+09, bad: 170, special: 0}
      - {pattern: max_pool3d/lowest-windows-more/int8/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 515, bad: 170, special: 0}

  - id: nonzero-has-a-threshold
    reason: nonzero takes small floats for zeros. Of [1e-30, 1e-8, 1e-6, 1] it finds only the last two.
    class: bug
    covers:
      - {pattern: "nonzero/{extremes,sparse,sparse-long}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: shape}
      - {pattern: "nonzero/{sparse-n.17,sparse-rank-3,sparse-rank-5,special-values}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: shape}
      - {pattern: nonzero/sparse-many-rows/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: shape}

  - id: one-hot-truncates-its-indices
    reason: one_hot keeps only 32 bits of an int64 index, so 2^32 + 1 sets column 1.
    class: bug
    covers:
      - {pattern: one_hot/beyond-32-bits/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.86e+45, bad: 2, special: 0}

  - id: bicubic-weights-from-a-table
    reason: >-
      ResizeBicubic's weights have three to four digits. A third of a pixel away the weight is 0.79665, not 0.79630.
    class: accuracy
    covers:
      - {pattern: "resize_cubic/ordinary-coordinates.asymmetric/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 89.5, bad: 467, special: 0}
      - {pattern: resize_cubic/ordinary-excluding-antialias.false/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 37.4, bad: 263, special: 0}
      - {pattern: resize_cubic/ordinary-excluding-antialias.false/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 37.4, bad: 467, special: 0}
      - {pattern: resize_cubic/size-pairs-corners/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 138, bad: 9110, special: 0}
      - {pattern: resize_cubic/size-pairs-excluding/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 60.6, bad: 1126, special: 0}
      - {pattern: resize_cubic/symbolic-length/float32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 105, bad: 16050, special: 0}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest resizing multiplies by a float32 scale, so a position that is exactly on a pixel or a tie can land on its
      neighbour. From 26 pixels to 44, the new pixel 22 copies 12, not 13.
    class: bug
    covers:
      - {pattern: "resize_nearest/{size-ties,size-ties-asymmetric,size-ties-corners}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.61e+10, bad: 744, special: 0}

  - id: backward-slices
    reason: >-
      With a negative step, strided_slice reads past the end if it starts beyond it: [1, 2, 3][30:-30:-1] is [0, 3, 2].
      The gradient of a backward slice can raise "The int value(-1) is less than 0".
    class: bug
    covers:
      - {pattern: slice/ordinary-backwards-from-beyond/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.57e+09, bad: 95, special: 0}
      - {pattern: "slice/ordinary-backwards/{float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu", status: error}

  - id: circular-pad-wraps-only-once
    reason: >-
      With a width beyond the length of the axis, circular padding reads the next row, or memory outside the tensor. The
      first row of [[1, 2, 3], [4, 5, 6]] with 4 more ends in 4, not 1. Its documentation sets no limit on the width.
    class: bug
    covers:
      - {pattern: pad/wraps-twice/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, bad: 4, special: 1}
      - {pattern: pad/wraps-twice/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, bad: 4, special: 1}

  - id: smallest-k-negates-integers
    reason: >-
      topk with largest=False negates its input, which overflows. The smallest of the int8 [5, -128, 0] is 0, and of the
      uint8 [5, 0, 9] it is 5.
    class: bug
    covers:
      - {pattern: "top_k/keys-smallest/{int8,uint8}/forward", targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 512, bad: 210, special: 0}
      - {pattern: top_k/keys-smallest/int16/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 132000, bad: 112, special: 0}
      - {pattern: top_k/keys-smallest/int32/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 8.59e+09, bad: 112, special: 0}
      - {pattern: top_k/keys-smallest/int64/forward, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 112, special: 0}
      - {pattern: "top_k/keys-smallest/{uint16,uint32,uint64}/forward", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 188, bad: 194, special: 0}
      - {pattern: top_k/keys-smallest/int16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 132000, bad: 112, special: 0}
      - {pattern: top_k/keys-smallest/int32/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 8.63e+09, bad: 112, special: 0}
      - {pattern: top_k/keys-smallest/int64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 3.71e+19, bad: 112, special: 0}
      - {pattern: top_k/keys-smallest/uint16/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 189, bad: 194, special: 0}
      - {pattern: top_k/keys-smallest/uint32/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 189, bad: 194, special: 0}
      - {pattern: top_k/keys-smallest/uint64/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 189, bad: 194, special: 0}

  - id: cast-to-bool-flushes-in-part
    reason: >-
      In a graph, a cast of 1,039 floats to bool takes a subnormal number for true in one part of the tensor, and for
      false in the rest.
    class: bug
    intermittent: true
    covers:
      - {pattern: "cast/conversion-ties-to.bool/{float32,float64}/forward", targets: mindspore/graph/cpu, status: fail, kind: inconsistent, ceiling: 4, bad: 1039, special: 0}

  - id: constant-factors-do-not-broadcast
    reason: >-
      In a graph, the constants of x * a * b can be multiplied without regard to their shapes. For x = [1, 1], a = [2,
      3] and b = [[5], [7]] it gives [10, 21], not [[10, 15], [14, 21]]. With an x of the shape (2, 2) it is right.
    class: bug
    covers:
      - {pattern: constant_factors/outer/float32/forward, targets: mindspore/graph/cpu, status: fail, kind: shape}

  - id: folded-equal-has-a-tolerance
    reason: >-
      In a graph, ops.equal of two constants is folded as if by a threshold on their difference. In float32, 1e-8 then
      equals 2e-8, and inf does not equal inf. not_equal is right, and so is PyNative mode.
    class: bug
    covers:
      - {pattern: folded_comparison/tiny-and-infinite/float32/forward, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 6.71e+07, bad: 3, special: 0}

  - id: sum-with-zero-shares-memory
    reason: >-
      A graph replaces x + 0.0 by x, even if the sum is then updated. After y = x + 0.0; y += 1 the caller's x has grown
      by 1. With x * 1.0 it has not.
    class: bug
    covers:
      - {pattern: update_after_neutral/vector/float32/forward, targets: mindspore/graph/cpu, status: fail, kind: mutated}

  - id: graph-flushes-subnormals-at-random
    reason: >-
      A graph flushes subnormal numbers in some calls and keeps them in others. Of 14 calls of one compiled
      1e-20 * 1e-20 in float32, 10 gave 0.
    class: bug
    covers:
      - {pattern: "*", targets: mindspore/graph/cpu, status: pass, conventions: {subnormal inputs: any}}

  - id: random-flushing-worsens-second-derivatives
    reason: >-
      Where a graph happens to flush a subnormal step, a second derivative that is already wrong becomes 0. That of
      log_sigmoid at -87.2, with respect to the cotangent, is then 0, not -0.61.
    class: bug
    same_as: mindspore/graph-flushes-subnormals-at-random
    intermittent: true
    covers:
      - {pattern: hypot/large/float64/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 5.91e+14, bad: 6234, special: 3876}
      - {pattern: log_sigmoid/tails/float32/gradgrad, targets: mindspore/graph/cpu, status: fail, kind: wrong, ceiling: 1.62e+06, bad: 1298, special: 640}

  - id: searchsorted-runs-without-a-kernel
    reason: >-
      In PyNative mode, searchsorted on a dtype that has no kernel logs that, goes on, and raises "bad_function_call" or
      "Unknown Error!".
    class: bug
    covers:
      - {pattern: "searchsorted/keys/{bfloat16,float16,uint8}/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: "searchsorted/nan-side.left/{bfloat16,float16}/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: "searchsorted/{empty,keys-long-views,keys-right}/{bfloat16,float16,uint16,uint32,uint64,uint8}/forward", targets: mindspore/eager/cpu, status: error}
      - {pattern: ["searchsorted/keys/{uint16,uint32,uint64}/forward", "searchsorted/mixed-forms-others/{bfloat16,float16,uint16,uint32,uint64,uint8}/forward"], targets: mindspore/eager/cpu, status: error}

  - id: no-such-function
    reason: MindSpore has no function with the meaning of these ops, or has one for Ascend alone.
    class: unsupported
    covers:
      - {pattern: "dequantize/every-value/{int8,uint8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/integer-limits-symmetric/{int16,int32,int8,uint16,uint8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/integer-limits/{int16,uint16}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: dequantize/large-integers-symmetric/int32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/ordinary-per-axis-symmetric/{float8_e4m3fn,int32,int8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/ordinary-symmetric/{float8_e4m3fn,float8_e5m2,int16,int32,int8,uint16,uint8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/{axis-out-of-range,every-value-bfloat16,mixed-forms,ordinary-blocks-n.79}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/{every-value-float16,every-value-symmetric}/{float8_e4m3fn,float8_e5m2,int8,uint8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/{ordinary-blocks-n.96,ordinary-n.0,ordinary-n.1,ordinary-n.16,ordinary-n.65615}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/{ordinary-per-axis,per-row}/uint8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/{ordinary-per-axis-axis.-2,ordinary-per-axis-axis.0,ordinary-per-axis-axis.1}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/{ordinary-per-axis-axis.3,table,too-many-scales}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{integer-limits,ordinary,past-24-bits}/{int8,uint8}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{integer-limits-by-signed,ordinary-by-signed,ordinary-pairs-past-16-bits}/uint8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{mismatched,mixed-forms,ordinary-batched,ordinary-by-unsigned,ordinary-n.0}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{ordinary-n.1,ordinary-n.4099,ordinary-rows.0}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{ordinary-per-column,zero-points}/uint8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{ordinary-rows.1-n.127-columns.16,ordinary-rows.1-n.129-columns.129}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{ordinary-rows.1-n.16-columns.1,ordinary-rows.17-n.127-columns.1}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{ordinary-rows.17-n.129-columns.1,ordinary-rows.17-n.16-columns.129}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{ordinary-rows.17-n.16-columns.16,ordinary-rows.32-n.127-columns.129}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{ordinary-rows.32-n.129-columns.16,ordinary-rows.32-n.16-columns.1}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{ordinary-zero-points,table}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/ordinary-tiny/{bfloat16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantize/too-many-scales/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{axis-out-of-range,empty,large,layouts,lengths,long,mixed-magnitudes,nan}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{nan-e4m3fn,ordinary-e4m3fn,ordinary-uint8,quantization-ties-e4m3fn}/{float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{nan-e5m2,ordinary-blocks-n.79,ordinary-blocks-n.96,ordinary-e5m2}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{ordinary-int16,ordinary-per-axis-axis.-2,ordinary-per-axis-axis.0}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{ordinary-int8,ordinary-per-axis-uint8}/{bfloat16,float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{ordinary-per-axis-axis.1,ordinary-per-axis-axis.3,ordinary-uint16,per-row}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{quantization-ties-e5m2,quantization-ties-int16,quantization-ties-per-axis}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{quantization-ties-int8,saturation-int8}/{bfloat16,float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{quantization-ties-uint16,saturation-e5m2,saturation-int16}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{quantization-ties-uint8,saturation-e4m3fn,saturation-uint8}/{float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/{saturation-per-axis,saturation-uint16,small,table,ties-to-even}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: rotary_embedding/ordinary-interleaved.false-n.32-pairs.15/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: rotary_embedding/ordinary-interleaved.true-n.128-pairs.15/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/ordinary-interleaved/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/ordinary-positions-interleaved.false/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/ordinary-positions-interleaved.true/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/ordinary/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{empty,infinities,long,nan}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{interleaved,layouts,ordinary-interleaved.false-n.128-pairs.16}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{large,small,ties}/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{large,small,ties}/{float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{ordinary-interleaved.true-n.32-pairs.16,table,too-many-angles}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "segment_mean/gradient/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: segment_mean/mixed-forms/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "segment_mean/ordinary/{bfloat16,complex64,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "segment_mean/ordinary/{complex64,float16,float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "segment_mean/{empty,index-patterns-far,infinities,large,nan,nan-across}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "segment_mean/{index-patterns,ordinary-empty-segments,ties}/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "segment_mean/{large-half,nan-half}/{bfloat16,float16}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "segment_mean/{layouts,ordinary-no-slices,ordinary-vector}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "segment_mean/{ordinary-dropping,ordinary-long,small,table}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{rotary_embedding,segment_mean}/ordinary/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/{constants,symbolic-batch}/int32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: integer_matmul_scaled/wider-constant-scales/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "integer_matmul_scaled/{square,swapped-operands-multiply,turned-constant-scales}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{constants,symbolic-batch}/int8/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantize_moved/other-permutation-transpose/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize_moved/{also-returned-quantize,image,nudged-constant-0.0625}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantize_relu/other-constant-0.03125/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize_relu/{also-returned-relu2,matrix,nudged-constant-0.03125}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantize_twice/other-constant-0.03125/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize_twice/{also-returned-quantize2,matrix,nudged-constant-0.03125}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantized_choice/{higher-rank--2,matrix,swapped-operands-where,wider-constant--2}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantized_conv/other-window-conv2d-stride/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantized_conv/{also-returned-quantize2,image,nudged-constant-0.01562}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantized_matmul/square/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantized_matmul/{also-returned-quantize2,nudged-constant-0.03125,other-axis-all}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantized_weights/wider-constant-b/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantized_weights/{any-sequence,blocks,swapped-operands-add,vector-operand-x}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: requantize/matrix/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{quantize,rotary_embedding,segment_mean}/{constants,symbolic-batch}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}

  - id: attributes-absent
    reason: >-
      MindSpore's functions have no such attribute or mode. They lack negative and dropped indices, uneven padding in
      most pools, most ways of resizing, and batches in several solvers.
    class: unsupported
    covers:
      - {pattern: "dropout/{ordinary-with-mask,table}/*/*", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: avg_pool1d/ordinary-padding.same-stride.2-ceil_mode.true-count_include_pad.false/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: avg_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-count_include_pad.true/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "col2im/{ordinary-same,ordinary-same-strided,ordinary-uneven-strided}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "eigh/mixed-forms/{complex64,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "eigh/ordinary-pair/{float32,float64}/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "eigh/ordinary-values/{complex128,complex64,float32,float64}/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "eigh/ordinary/{complex128,complex64,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "eigh/singular/{complex64,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "eigh/{empty,ill-conditioned-only-values,nan-matrix,nan-matrix-only-values}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "eigh/{ill-conditioned,nearly-diagonal,repeated-spectrum,rescaled}/{complex64,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "eigh/{infinite-matrix,layouts,ordinary-n.0,ordinary-n.1,ordinary-n.16,ordinary-n.33}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "eigh/{ordinary-many,rescaled-only-values}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "embedding/ordinary-padded/{float32,float64}/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding/padding/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "gather_nd/batched/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "gather_nd/ordinary-batched/float64/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "gather_nd/{ordinary-batch_dims.1,ordinary-batch_dims.2}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: grid_sample/ordinary-cubic/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "grid_sample/ordinary-mode.cubic-padding.border-align_corners.true/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "grid_sample/ordinary-mode.cubic-padding.reflection-align_corners.false/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "grid_sample/ordinary-mode.cubic-padding.zeros-align_corners.false/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "gru_cell/ordinary-reset-first/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: gru_cell/reset-first/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: im2col/ordinary-padding.0x1x2x0-stride.1-dilation.1/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: im2col/ordinary-padding.0x1x2x0-stride.2x3-dilation.2x3/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: im2col/ordinary-padding.same-stride.1-dilation.1/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: im2col/ordinary-padding.same-stride.2x3-dilation.2x3/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "im2col/{ordinary-uneven-padding.0x1x2x0,ordinary-uneven-padding.same}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: max_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-dilation.2/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.0x2x1x0-stride.2-ceil_mode.false-dilation.2x3/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-dilation.1/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-dilation.2x3/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: max_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-dilation.2x1x3/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: max_pool3d/ordinary-padding.same-stride.2-ceil_mode.true-dilation.1/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: one_hot/negative/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "one_hot/ordinary-negative/{int32,int64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_cubic/ordinary-coordinates.half_pixel/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "resize_cubic/ordinary-excluding-antialias.true/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: resize_cubic/ordinary-repeating-antialias.true/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_cubic/{edges-repeat,ordinary-repeating-antialias.false,size-pairs}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: resize_linear/antialiased/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_linear/ordinary-antialias/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: resize_nearest/ordinary-coordinates.asymmetric-rounding.ceil/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.asymmetric-rounding.half_down/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.asymmetric-rounding.half_up/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.half_pixel-rounding.ceil/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.half_pixel-rounding.floor/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.half_pixel-rounding.half_down/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-corners-rounding.half_down/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "resize_nearest/{ordinary-corners-rounding.ceil,ordinary-corners-rounding.floor}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: scaled_dot_product_attention/causal/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: scaled_dot_product_attention/ordinary-grouped-heads.2/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "scaled_dot_product_attention/ordinary-scaled/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "scaled_dot_product_attention/ordinary-wide/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "scatter_nd/ordinary-negative-reduction.add/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "scatter_nd/ordinary-negative-reduction.none/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "segment_max/ordinary-dropping/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: top_k/tied/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "top_k/ties-stable/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: unique/counts/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "unique/keys-counts/{float32,float64,int64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "unique/many-nans-counts/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: unique/ordinary-constant/int32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{avg_pool1d,col2im,max_pool1d,max_pool2d,max_pool3d}/ordinary-uneven/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,col2im,max_pool1d,max_pool3d}/ordinary-uneven/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,col2im,max_pool3d}/ordinary-same/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{gather,gather_nd,scatter_add,scatter_elements}/{index-patterns-negative,ordinary-negative}/{float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{resize_cubic,resize_linear}/ordinary-antialias/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{solve,triangular_solve}/ordinary-broadcast/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: eigh/symbolic-batch/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}

  - id: stated-limits
    reason: The op refuses empty tensors, matrices smaller than 2 x 2, or these ranks, and says so.
    class: unsupported
    covers:
      - {pattern: einsum/empty-rows/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "einsum/{ordinary-ellipsis,ordinary-scalar}/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: one_hot/empty/int32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: one_hot/ordinary-no-rows/int64/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: svd/ordinary-no-columns/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "top_k/{keys-k.0,presorted-k.0}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{det,inv}/{ordinary-n.0,ordinary-n.1}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{einsum,rfft,svd}/empty/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{fft,ifft,irfft}/empty/complex64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}

  - id: softmax-gradient-remembers-a-row-of-one
    reason: >-
      In PyNative mode, if the first float32 softmax gradient of a process is over rows of one element, later ones are
      wrong. At [[0, 0]] with the cotangent [[1, 0]] it is then [[0.25, 0]], not [[0.25, -0.25]].
    class: bug
    intermittent: true
    covers:
      - {pattern: softmax/one-element/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 21700, bad: 86, special: 0}
      - {pattern: "softmax/{degenerate-rows,large,large-mean,layouts,one-sign,small,spikes,ties}/float32/grad", targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 51500, bad: 1106, special: 0}
      - {pattern: softmax/long/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 3300, bad: 28693, special: 0}
      - {pattern: softmax/masked/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.0e+84, bad: 1027, special: 790}

  - id: slice-assignment-at-a-symbolic-size
    reason: >-
      In a graph with a symbolic batch, x[:, 3:4, :] = k raises that k of the shape (2, 1, 2) does not broadcast to (2,
      1, 2, 2). Written as x[:, 3:4] = k it works.
    class: bug
    covers:
      - {pattern: update_slice/any-batch/float32/forward, targets: mindspore/graph/cpu, status: error}

  - id: adjoint-of-svd-at-a-symbolic-size
    reason: >-
      In a graph with a symbolic batch, ops.svd(x)[2].mH raises "output index [0] large than the output size [0] of
      node". Either op works alone, and so does ops.transpose in place of mH.
    class: bug
    covers:
      - {pattern: svd/symbolic-batch/float32/forward, targets: mindspore/graph/cpu, status: error}

  - id: grid-sample-gradient-crashes-at-nan
    reason: >-
      With border padding, the gradient of bilinear grid_sample dies of SIGSEGV on a NaN in the grid. The forward pass
      takes it.
    class: bug
    covers:
      - {pattern: grid_sample/lost-point-at-the-border/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: crash}

  - id: reflects-only-once
    reason: Reflecting pads must be narrower than the axis.
    class: unsupported
    covers:
      - {pattern: pad/reflects-twice/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unsupported}

  - id: mindspore-unmapped-mindspore-has-no-binding-for-quantize
    reason: >-
      The adapter cannot run these. For affine_beside_quantize/higher-rank-shift/float32/forward: mindspore has no
      binding for quantize
    class: unsupported
    covers:
      - {pattern: "{affine_beside_quantize,quantize_round_trip,relu_before_float8}/*/*/*", targets: "mindspore/{eager,graph}/cpu", status: unmapped}

  - id: mindspore-unmapped-mindspore-has-no-binding-for
    reason: >-
      The adapter cannot run these. For dequantize/constant-parameters/uint8/forward: mindspore has no binding for
      dequantize
    class: unsupported
    covers:
      - {pattern: dequantize/constant-parameters/uint8/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: integer_matmul_scaled/higher-rank-bias/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{integer_matmul_beside_quantize,integer_matmul_widened}/*/*/*", targets: "mindspore/{eager,graph}/cpu", status: unmapped}

  - id: mindspore-unmapped-mindspore-has-no-binding-for-dequantize
    reason: >-
      The adapter cannot run these. For quantized_conv_tapped/pointwise/float32/forward: mindspore has no binding for
      dequantize
    class: unsupported
    covers:
      - {pattern: "quantized_conv_tapped/*/*/*", targets: "mindspore/{eager,graph}/cpu", status: unmapped}

  - id: mindspore-unsupported-it-is-required-that-the-is
    reason: >-
      The framework refuses these. For max_pool1d/dilated-once/float32/forward: ValueError: It is required that the
      `pads` is no more than half of the `kernel_size`, but gets pads(0, 2) and kernel_size(1, 3).
    class: unsupported
    covers:
      - {pattern: "max_pool1d/{dilated-once,dilated-past-the-input}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}

  - id: cdist-second-derivative
    reason: >-
      The second derivative of cdist is wrong in PyNative mode, and an internal error in a graph. From (0, 0) to (3, 4)
      its first element is -0.072, not 0.128.
    class: bug
    covers:
      - {pattern: cdist/ordinary/float32/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 284000, bad: 983, special: 0}
      - {pattern: cdist/ordinary/float64/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 1.22e+14, bad: 983, special: 0}
      - {pattern: cdist/ordinary/float32/gradgrad, targets: mindspore/graph/cpu, status: error}
      - {pattern: cdist/ordinary/float64/gradgrad, targets: mindspore/graph/cpu, status: error}

  - id: lp-pool-scales-overhanging-windows
    reason: >-
      lp_pool is a mean times the kernel's size, so in ceil mode a window that hangs over is too large. [3, 4, 5] with a
      window and a stride of 2 ends in 7.07, not 5.
    class: bug
    covers:
      - {pattern: lp_pool/ordinary-overhanging/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 341000, bad: 23, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.47e+14, bad: 24, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 78.8, bad: 23, special: 0}

  - id: lp-pool-loses-nan
    reason: >-
      lp_pool gives 0 for a window that holds a NaN.
    class: bug
    covers:
      - {pattern: lp_pool/hard-values/float16/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 32, special: 24}
      - {pattern: lp_pool/hard-values/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 32, special: 24}

  - id: stft-loses-digits
    reason: >-
      In float64, stft is off by 5e-14 of its largest term at 400 points, which is some 400 roundings.
    class: accuracy
    covers:
      - {pattern: stft/mixed-forms/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 19.9, bad: 38284, special: 0}
      - {pattern: stft/ordinary-both-sides/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.88, bad: 84, special: 0}
      - {pattern: stft/ordinary-speech/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 19, bad: 5886, special: 0}

  - id: roi-align-gradient-moves-the-box
    reason: >-
      ROIAlign's gradient is always that of roi_end_mode 1. In mode 0 the one sample of a box from 0 to 2 reads pixel 1,
      and its gradient goes half to pixel 2.
    class: bug
    covers:
      - {pattern: roi_align/ordinary/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 142000, bad: 160, special: 0}
      - {pattern: roi_align/ordinary/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.3e+35, bad: 180, special: 0}
      - {pattern: roi_align/hard-values/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 58.1, bad: 179, special: 0}
      - {pattern: roi_align/hard-values/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 484000, bad: 180, special: 0}
      - {pattern: roi_align/cotangents/float16/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 142000, bad: 142, special: 0}
      - {pattern: roi_align/cotangents/float32/grad, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.65e+43, bad: 720, special: 0}
      - {pattern: roi_align/symbolic-batch/float32/grad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 2.06e+35, bad: 516, special: 0}

  - id: roi-align-rounds-its-samples-down
    reason: >-
      With a sample_num of 0, which is not documented, ROIAlign rounds a bin's length down where others round up. A bin
      of less than a pixel gives NaN.
    class: unspecified
    covers:
      - {pattern: roi_align/edges/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 12100, bad: 27, special: 24}
      - {pattern: roi_align/long-view/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 424, bad: 48, special: 48}

  - id: trigamma-steps-through-negative-numbers
    reason: >-
      The derivatives of digamma, and the second of lgamma, take a time in proportion to -x. One float64 element at -1e7
      - 0.5 takes tenths of a second, and at -1e15 - 0.5 they as good as hang.
    class: bug
    covers:
      - {pattern: [digamma/large-anywhere/float64/grad, "{digamma,lgamma}/large-anywhere/float64/gradgrad"], targets: mindspore/eager/cpu, status: timeout}

  - id: logaddexp-second-derivative-at-equal-inputs
    reason: >-
      Where x equals y, the second derivative of logaddexp is 0, although the function is smooth. At (1, 1) it should be
      0.25, and at (1.01, 1) it is right.
    class: bug
    covers:
      - {pattern: logaddexp/dense/float16/gradgrad, targets: mindspore/eager/cpu, status: fail, kind: wrong, ceiling: 33.5, bad: 12, special: 0}

  - id: pad-of-float8-raises-a-key-error
    reason: >-
      ops.pad of a float8 tensor with a constant ends in a bare KeyError, as it looks for the NumPy dtype of that
      constant.
    class: bug
    covers:
      - {pattern: "pad/every-bit/{float8_e4m3fn,float8_e5m2}/forward", targets: mindspore/eager/cpu, status: error}

  - id: specialised-ops-absent
    reason: >-
      The ops of audio, detection, recurrence and distances that MindSpore lacks, or has only in some dtypes and forms.
    class: unsupported
    covers:
      - {pattern: "affine_grid/{empty,hard-values,mixed-forms,ordinary,ordinary-volume}/{bfloat16,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/large-mean-biased/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: batch_norm_with_state/table-inference/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "batch_norm_with_state/{constants,large-mean,layouts,symbolic-batch,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "batch_norm_with_state/{empty,hard-values,ordinary,ordinary-biased}/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "causal_conv1d/{constants,layouts,symbolic-batch,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "causal_conv1d/{empty,hard-values,ordinary,ordinary-token}/{bfloat16,float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "cdist/ordinary-broadcast/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "deform_conv2d/ordinary/{float16,float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "deform_conv2d/{empty,hard-values,mixed-forms,ordinary,ordinary-grouped}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: dft/long-view/float64/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dft/{empty,hard-values,no-such-axis,ordinary,ordinary-inverse,ordinary-real}/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dft/{layouts,ordinary-length.1,ordinary-length.4099,ordinary-length.60}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dft/{ordinary-to-real-n.15,ordinary-to-real-n.none,symbolic-batch,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/ordinary-crowded/{bfloat16,float16}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/ordinary-max/{bfloat16,float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/table/float32/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{constants,largest,layouts,padding,symbolic-batch}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{empty,nan-scaled,ordinary-scaled}/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{hard-values,ordinary}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{ordinary-max,ordinary-scaled}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "global_lp_pool/hard-values/{float32,float64}/grad", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "global_lp_pool/ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "global_lp_pool/{empty,hard-values}/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "global_lp_pool/{layouts,symbolic-batch,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "global_max_pool/{cotangents,hard-values,ordinary}/bfloat16/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "group_norm_grad/mixed-forms/{bfloat16,float16,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "group_norm_grad/{constants,layouts,ordinary-wide,symbolic-batch,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "group_norm_grad/{empty,hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: hann_window/odd/float16/forward, targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "hann_window/{odd,speech,table}/float32/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "hann_window/{odd,speech}/float64/forward", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "linear_attention/{constants,layouts,ordinary-by-feature,ordinary-more-values}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "linear_attention/{empty,hard-values,ordinary}/{bfloat16,float16,float32}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "linear_attention/{ordinary-plain,ordinary-prompt,ordinary-token,symbolic-batch,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "lp_pool/ordinary-volume/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: lp_pool/ordinary/bfloat16/gradgrad, targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: lp_pool/ordinary/float64/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "lp_pool/ordinary/{float16,float32}/gradgrad", targets: mindspore/graph/cpu, status: unsupported}
      - {pattern: "lp_pool/{cotangents,ordinary}/bfloat16/grad", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "lp_pool/{empty,hard-values,mixed-forms,ordinary,ordinary-overhanging}/bfloat16/forward", targets: mindspore/eager/cpu, status: unsupported}
      - {pattern: "max_unpool/{constants,empty,hard-values,ordinary,symbolic-batch}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "max_unpool/{cotangents,ordinary}/{bfloat16,float16}/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "max_unpool/{empty,hard-values,ordinary}/{float16,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: mel_weight_matrix/music/float32/forward, targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "mel_weight_matrix/speech/{bfloat16,float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "non_max_suppression/{at-the-threshold,constants,empty,layouts,negative-scores,ordinary}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "non_max_suppression/{ordinary-any-corners,ordinary-centered,ordinary-few,ordinary-many}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "non_max_suppression/{symbolic-batch,table,ties}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: rnn_cell/ordinary/bfloat16/gradgrad, targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "rnn_cell/{empty,hard-values-unbiased,mixed-forms,ordinary}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "roi_align/ordinary-max/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_align/{empty,hard-values,long-view,ordinary,ordinary-mask-head}/float64/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "roi_align/{ordinary-mask-head,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "roi_pool/long-view/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_pool/{constants,halves,one-sign-box-head,ordinary-box-head,symbolic-batch,table}/float32/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_pool/{empty,hard-values,ordinary}/{float16,float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{affine_grid,cdist,deform_conv2d,embedding_bag,global_lp_pool,global_max_pool}/ordinary/float32/jvp", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{affine_grid,deform_conv2d,lp_pool,max_unpool,roi_align,stft}/{hard-values,ordinary}/float64/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{affine_grid,rnn_cell}/{cotangents,ordinary}/bfloat16/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{batch_norm_with_state,embedding_bag,global_lp_pool}/mixed-forms/{bfloat16,float16,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{blackman_window,hamming_window}/odd/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{causal_conv1d,linear_attention}/mixed-forms/{bfloat16,float16}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{embedding_bag,global_lp_pool}/cotangents/{bfloat16,float16,float32}/grad", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{global_max_pool,max_unpool}/{empty,hard-values,mixed-forms,ordinary}/bfloat16/forward", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{lp_pool,max_unpool,pdist,rnn_cell,roi_align,stft}/ordinary/float32/jvp", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{max_unpool,mel_weight_matrix}/table/{float32,float64}/forward", targets: "mindspore/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{max_unpool,stft}/{cotangents,hard-values,ordinary}/float32/grad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{pdist,stft}/ordinary/{float32,float64}/gradgrad", targets: "mindspore/{eager,graph}/cpu", status: unsupported}
