format: 1
recorded:
  torch:
    version: "2.13.0+cpu"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [torch/eager/cpu, torch/graph/cpu]
    ops: [abs, absorbing_operands, acos, acosh, activations_of_higher_rank, adaptive_avg_pool1d, adaptive_avg_pool2d,
      adaptive_avg_pool3d, add, addmm, addmm_transposed, affine_beside_quantize, affine_grid, all, angle, any, arange,
      argmax, argmin, argsort, asin, asinh, atan, atan2, atanh, attention_heads_moved, attention_layer,
      attention_masked, attention_queries_moved, attention_shared_heads, attention_spelt, attention_with_bias,
      avg_pool1d, avg_pool2d, avg_pool3d, batch_norm, batch_norm_training, batch_norm_with_state, bernoulli,
      binary_cross_entropy, binary_cross_entropy_with_logits, bitcast, bitwise_and, bitwise_not, bitwise_or,
      bitwise_xor, blackman_window, broadcast_to, cached_attention, cast, cast_like, cast_round_trip, cast_to_whole,
      cdist, ceil, celu, channel_shuffle, choices_twice, cholesky, clip, clip_chain, col2im, compress, concat, conj,
      constant, constant_chain, constant_factors, conv1d, conv2d, conv2d_int8, conv3d, conv_batch_norm_relu,
      conv_between_transposes, conv_clip, conv_leaky_relu, conv_prelu_pool, conv_residual_relu, conv_scale_shift,
      conv_transpose1d, conv_transpose2d, conv_transpose3d, conv_transpose_batch_norm, copy_from, copysign, cos, cosh,
      cosine_similarity, cumprod, cumsum, depth_to_space, depthwise_conv2d, dequantize, det, diagonal, digamma, divide,
      draws_of_constants, draws_twice, dropout, dropout_residual_norm, dropout_twice, dynamic_quantize, dynamic_slice,
      dynamic_update_slice, eigh, einsum, elu, elu_grad, embedding, embedding_bag, embedding_layer_norm, equal, erf,
      erfc, erfinv, exp, exp2, expand_dims, expm1, eye_like, fft, fill, flip, floor, floor_divide, fmod,
      folded_comparison, folded_constants, full, full_like, gated_mlp, gather, gather_elements, gather_nd, geglu, gelu,
      gelu_between_matmuls, gelu_by_erf, gelu_by_sigmoid, gelu_by_tanh, gelu_by_tanh_factored, gelu_grad, gelu_tanh,
      global_lp_pool, global_max_pool, glu, greater, greater_equal, grid_sample, group_norm, group_norm_divided,
      group_norm_grad, group_norm_spelt, grouped_matmul, gru_cell, hamming_window, hann_window, hard_shrink,
      hard_sigmoid, hard_sigmoid_spelt, hard_swish, hard_swish_spelt, hard_tanh, huber_loss, hypot, identity,
      if_both_branches, if_guarding_index, if_guarding_nan, if_nested, if_passing_through, ifft, im2col, imag,
      instance_norm, integer_identities, integer_matmul_widened, integer_sum_shifted, inv, inverse_pairs, irfft,
      isfinite, isinf, isnan, kl_div, l1_loss, l1_norm, l2_norm, l2_normalize, l2_normalize_spelt, layer_norm,
      layer_norm_spelt, leaky_relu, leaky_relu_spelt, left_shift, lerp, less, less_equal, lgamma, linear,
      linear_residual_tanh, local_response_norm, log, log10, log1p, log2, log_sigmoid, log_softmax, log_softmax_grad,
      log_sum, logaddexp, logcumsumexp, logical_and, logical_not, logical_or, logical_xor, logit, logsumexp,
      lp_normalize, lp_pool, lstm_cell, masked_scatter, matmul, matmul_4bit, matmul_batch_norm, matmul_bias_gelu,
      matmul_bias_relu, matmul_cast_transposed, matmul_chain, matmul_channel_scale, matmul_half_weights, matmul_int8,
      matmul_reduced, matmul_reshaped, matmul_scaled, matmul_sequence_first, matmul_transposed, max, max_pool1d,
      max_pool2d, max_pool3d, max_unpool, max_with_index, maximum, mean, mean_n, min, min_with_index, minimum, mish,
      mish_spelt, monotone_reduced, mse_loss, multinomial, multiply, mx_dequantize, mx_quantize, nan_replaced,
      nan_to_num, nan_to_num_of_sum, neg, negated_choice, neutral_operands, nll_loss, nonzero, normal, normal_like,
      normalise_before_conv, not_equal, one_hot, outer, pad, pad_avg_pool, pad_conv, pad_max_pool, parallel_convs,
      pdist, permutation, pixel_shuffle, pow, prelu, prod, qr, quantize, quantize_moved, quantize_relu,
      quantize_round_trip, quantize_twice, quantized_choice, quantized_conv, quantized_conv_tapped, quantized_matmul,
      real, reciprocal, reciprocal_forms, reciprocal_of_higher_rank, reductions_merged, relu, relu6, relu_grad,
      remainder, repeated_subexpressions, requantize, reshape, residual_layer_norm, resize_after_transpose,
      resize_between_transposes, resize_cubic, resize_linear, resize_nearest, resize_storage, resnet_block, rfft,
      right_shift, rms_norm, rms_norm_spelt, rms_norm_widened, rnn_cell, roll, rotary_embedding, rotary_spelt, round,
      rsqrt, scale_before_conv, scale_before_padded_conv, scaled_dot_product_attention, scaled_matmul, scan_branching,
      scan_delaying, scan_mixed_precision, scan_recurrent, scan_reversed, scatter_add, scatter_elements, scatter_nd,
      scatter_reduce, searchsorted, segment_max, segment_mean, segment_sum, select_scatter, selu, selu_grad,
      separable_conv, shared_conv, shared_weights, shift_after_reshape, sigmoid, sigmoid_grad, sign, silu, sin, sinc,
      sinh, skip_layer_norm, slice, slice_scatter, slices_of_one_tensor, soft_shrink, softmax, softmax_cross_entropy,
      softmax_grad, softmax_scaled_log, softmax_spelt, softplus, softplus_grad, softsign, solve, sort, space_to_depth,
      sparse_softmax_cross_entropy, split, split_rejoined, sqrt, square, squeeze, squeeze_excite, stack, standardise,
      standardize, std, stft, storage_of, stride_moved_up, strided_slices_joined, subtract, sum, sum_of_matmuls,
      sum_of_squares, svd, swiglu, swish_by_exp, tan, tanh, tanh_grad, thresholded_relu, tile, top_k, trace,
      transformer_block, transpose, transpose_reduced, transposes_cancel, triangular_solve, tril, triu, trunc,
      trunc_divide, uniform, uniform_like, unique, unique_beside_gradient, unique_broadcast, unique_selected,
      update_after_neutral, update_after_read, update_between_reads, update_by_transpose, update_cache,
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
      affine_beside_quantize: [higher-rank-shift/float32/forward]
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
      batch_norm_with_state: ["large-mean-biased/{float32,float64}/forward",
        "mixed-forms/{bfloat16,float16,float64}/forward", table-inference/float32/forward,
        "{constants,large-mean,layouts,symbolic-batch,table}/float32/forward",
        "{empty,hard-values,ordinary,ordinary-biased}/{bfloat16,float16,float32,float64}/forward"]
      binary_cross_entropy: [standard, "{constants,symbolic-batch}/float32/forward"]
      binary_cross_entropy_with_logits: [standard, "{constants,symbolic-batch}/float32/forward"]
      bitwise_and: [standard, scalars/int32/forward]
      bitwise_or: [standard, scalars/int32/forward]
      bitwise_xor: [standard, scalars/int32/forward]
      blackman_window: ["odd/{bfloat16,float16}/forward", "{long,odd,speech,table}/float32/forward",
        "{odd,speech,table-symmetric}/float64/forward"]
      cached_attention: ["{constants,layouts,nan-odd,ordinary-odd,ordinary-wide}/float32/forward",
        "{large,large-capped,nan,one-sign,ordinary}/{bfloat16,float16,float32}/forward",
        "{ordinary-capped,ordinary-chunk,ordinary-long}/{bfloat16,float16,float32}/forward",
        "{ordinary-prompt,ordinary-window,small,spikes}/{bfloat16,float16,float32}/forward",
        "{ordinary-window-look_back.0,ordinary-window-look_back.21}/float32/forward",
        "{ordinary-window-look_back.7,symbolic-batch,table}/float32/forward"]
      cast: [standard,
        "every-value-to.float32/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,float8_e8m0fnu,int2}/forward",
        "every-value-to.float32/{int4,uint2,uint4}/forward", every-value-to.int4/int8/forward,
        "{conversion-overflow-to.float4_e2m1fn,conversion-overflow-to.float8_e4m3fnuz}/float32/forward",
        "{conversion-overflow-to.float8_e5m2fnuz,conversion-overflow-to.float8_e8m0fnu}/float32/forward",
        "{conversion-overflow-to.int2,conversion-overflow-to.int4}/float32/forward",
        "{conversion-overflow-to.uint2,conversion-overflow-to.uint4}/float32/forward",
        "{conversion-ties-to.float4_e2m1fn,conversion-ties-to.float8_e4m3fnuz}/float32/forward",
        "{conversion-ties-to.float8_e5m2fnuz,conversion-ties-to.float8_e8m0fnu}/float32/forward",
        "{conversion-ties-to.int2,conversion-ties-to.int4,conversion-ties-to.uint2}/float32/forward",
        "{conversion-ties-to.uint4,float4}/float32/forward",
        "{ordinary-n.0,ordinary-n.65615}/{float4_e2m1fn,int2,int4,uint2,uint4}/forward"]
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
      depth_to_space: [standard, symbolic-batch/float32/forward]
      depthwise_conv2d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      dequantize: [standard, constant-parameters/uint8/forward, "every-value-blocks/{int2,int4,uint4}/forward",
        "{constants,symbolic-batch}/int32/forward",
        "{every-value-per-axis,every-value-symmetric}/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2,int4,uint2,uint4}/forward",
        "{every-value-whole-blocks,ordinary-symmetric}/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2,int4,uint2,uint4}/forward",
        "{ordinary-n.0,ordinary-n.65615}/{int4,uint4}/forward"]
      det: [standard, symbolic-batch/float32/forward]
      diagonal: [standard, symbolic-batch/float32/forward]
      divide: [standard, "{hard-constants,scalars}/float32/forward"]
      dynamic_quantize: ["{all-negative,large,layouts,lengths,long,mixed-magnitudes,one-sign}/float32/forward",
        "{ordinary,ordinary-tiny,small,spikes,symbolic-batch,table,zeros}/float32/forward"]
      eigh: [standard, symbolic-batch/float32/forward]
      einsum: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      elu_grad: [standard, hard-constants/float32/forward]
      embedding: [standard, "{constants,symbolic-batch}/float32/forward"]
      embedding_bag: ["cotangents/{bfloat16,float16,float32}/grad", "ordinary-scaled/{bfloat16,float16}/forward",
        "ordinary/float32/{forward,grad,jvp}",
        "{constants,empty,largest,layouts,nan-scaled,padding,symbolic-batch}/float32/forward",
        "{empty,mixed-forms,nan-scaled,ordinary-crowded,ordinary-max}/{bfloat16,float16}/forward",
        "{empty,mixed-forms,nan-scaled,ordinary-scaled}/float64/forward",
        "{hard-values,ordinary-max,ordinary-scaled,table}/float32/{forward,grad}",
        "{hard-values,ordinary}/{bfloat16,float16,float64}/{forward,grad}"]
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
      geglu: ["cotangents/{bfloat16,float16,float32}/grad", "ordinary/{bfloat16,float16}/{forward,grad,gradgrad}",
        "{empty,hard-constants,layouts,lengths,table}/float32/forward",
        "{empty,mixed-forms,ordinary-long,table}/float64/forward",
        "{empty,mixed-forms,ordinary-long}/{bfloat16,float16}/forward",
        "{infinities,large,large-tanh,nan,ordinary-tanh,small}/{bfloat16,float16}/{forward,grad}",
        "{infinities,large-tanh,nan,ordinary-tanh}/{float32,float64}/{forward,grad}",
        "{large,ordinary,small}/{float32,float64}/{forward,grad,gradgrad}"]
      gelu_between_matmuls: [sequence/float32/forward]
      gelu_by_erf: [line/float32/grad,
        "{line,nudged-constant-1.414,other-constant-1.414,wider-constant-1.414}/float32/forward"]
      gelu_by_sigmoid: ["{also-returned-sigmoid,line,nudged-constant-1.702,wider-constant-1.702}/float32/forward"]
      gelu_by_tanh: [line/float16/forward,
        "{line,nudged-constant-0.7979,other-constant-0.7979,wider-constant-0.7979}/float32/forward"]
      gelu_by_tanh_factored: [wider-constant-0.7979/float32/forward,
        "{line,nudged-constant-0.7979,swapped-operands-multiply}/float32/forward"]
      gelu_grad: [standard, hard-constants/float32/forward]
      global_lp_pool: ["cotangents/{bfloat16,float16,float32}/grad", "hard-values/{float32,float64}/grad",
        "mixed-forms/{bfloat16,float16,float64}/forward", ordinary/float32/jvp,
        "ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}",
        "{empty,hard-values}/{bfloat16,float16,float32,float64}/forward",
        "{layouts,symbolic-batch,table}/float32/forward"]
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
      group_norm_grad: ["mixed-forms/{bfloat16,float16,float64}/forward",
        "{constants,layouts,ordinary-wide,symbolic-batch,table}/float32/forward",
        "{empty,hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward"]
      group_norm_spelt: ["{nudged-constant-instance_norm-eps,other-constant-instance_norm-eps}/float32/forward",
        "{small,wider-constant-scale}/float32/forward"]
      grouped_matmul: ["cotangents/{bfloat16,float16,float32}/grad",
        "empty-at-both-ends/{float32,float64}/{forward,grad}", "mixed-forms/{bfloat16,float16,float64}/forward",
        "ordinary-many-experts/{bfloat16,float32}/forward",
        "ordinary-twice/{bfloat16,float16,float32,float64}/gradgrad",
        "{constants,ordinary-rows.1,ordinary-rows.300,symbolic-batch}/float32/forward",
        "{large,one-sign,ordinary,small}/{bfloat16,float16,float32,float64}/{forward,grad}",
        "{long,nan,table}/{bfloat16,float16,float32,float64}/forward",
        "{nan-odd,ordinary-empty,ordinary-odd}/{float32,float64}/forward"]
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
      integer_matmul_widened: [one-column/float32/forward]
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
      matmul_4bit: ["table/{float16,float32}/forward",
        "{constants,constants-tiles-rows.1-out.5,constants-tiles-rows.1-out.80}/float32/forward",
        "{constants-tiles-rows.37-out.5,constants-tiles-rows.37-out.80}/float32/forward",
        "{constants-zero-points,layouts,ordinary-batched,ordinary-blocks-of-16}/float32/forward",
        "{large,nan,nan-everywhere,one-sign,ordinary}/{bfloat16,float16,float32}/forward",
        "{ordinary-empty,ordinary-long,ordinary-zero-points}/{bfloat16,float16,float32}/forward",
        "{ordinary-tiles-rows.1-out.5,ordinary-tiles-rows.1-out.80}/float32/forward",
        "{ordinary-tiles-rows.37-out.5,ordinary-tiles-rows.37-out.80,symbolic-batch}/float32/forward",
        "{small,spikes}/{bfloat16,float16,float32}/forward"]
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
      matmul_int8: [standard, "{constants,symbolic-batch}/int8/forward"]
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
      mx_dequantize: ["table/{float4_e2m1fn,float8_e4m3fn}/forward",
        "{ends-of-the-scale,every-value,every-value-bfloat16}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward",
        "{every-value-pairs,ordinary,ordinary-batched}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward",
        "{ordinary-empty,ordinary-long}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward"]
      mx_quantize: ["block-peaks-to.float4_e2m1fn-scale_rounding.ceil/{bfloat16,float32}/forward",
        "block-peaks-to.float4_e2m1fn-scale_rounding.floor/{bfloat16,float32}/forward",
        "block-peaks-to.float8_e4m3fn-scale_rounding.ceil/{bfloat16,float32}/forward",
        "block-peaks-to.float8_e4m3fn-scale_rounding.floor/{bfloat16,float32}/forward",
        "block-peaks-to.float8_e5m2-scale_rounding.ceil/{bfloat16,float32}/forward",
        "block-peaks-to.float8_e5m2-scale_rounding.floor/{bfloat16,float32}/forward",
        "{block-peaks,large,nan-pairs,ordinary,ordinary-n.0}/{bfloat16,float16,float32}/forward",
        "{ceil,layouts,mixed-magnitudes,ordinary-batched}/float32/forward",
        "{ordinary-n.65632,ordinary-pairs,small}/{bfloat16,float16,float32}/forward",
        "{symbolic-batch-to.float8_e4m3fn-scale_rounding.floor,table}/float32/forward"]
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
      quantize: [standard, "ordinary-int4-blocks/{bfloat16,float16,float32}/forward",
        "{constants,nan-e4m3fnuz,nan-e5m2fnuz,ordinary-e2m1,ordinary-e4m3fnuz}/float32/forward",
        "{ordinary-e5m2fnuz,ordinary-int2,ordinary-uint2,ordinary-uint4}/float32/forward",
        "{ordinary-int4,quantization-ties-int4,saturation-int4}/{float16,float32}/forward",
        "{quantization-ties-e2m1,quantization-ties-e4m3fnuz,quantization-ties-e5m2fnuz}/float32/forward",
        "{quantization-ties-int2,quantization-ties-uint2,quantization-ties-uint4}/float32/forward",
        "{saturation-e2m1,saturation-e4m3fnuz,saturation-e5m2fnuz,saturation-int2}/float32/forward",
        "{saturation-uint2,saturation-uint4,symbolic-batch}/float32/forward"]
      quantize_moved: [other-permutation-transpose/float32/forward,
        "{also-returned-quantize,image,nudged-constant-0.0625}/float32/forward"]
      quantize_relu: [other-constant-0.03125/float32/forward,
        "{also-returned-relu2,matrix,nudged-constant-0.03125}/float32/forward"]
      quantize_round_trip: [fed-zero-point/float32/forward]
      quantize_twice: [other-constant-0.03125/float32/forward,
        "{also-returned-quantize2,matrix,nudged-constant-0.03125}/float32/forward"]
      quantized_choice: ["{higher-rank--2,matrix,swapped-operands-where,wider-constant--2}/float32/forward"]
      quantized_conv: [other-window-conv2d-stride/float32/forward,
        "{also-returned-quantize2,image,nudged-constant-0.01562}/float32/forward"]
      quantized_conv_tapped: [pointwise/float32/forward]
      quantized_matmul: [square/float32/forward,
        "{also-returned-quantize2,nudged-constant-0.03125,other-axis-all}/float32/forward"]
      reciprocal_forms: [wider-constant-1.5/float32/forward,
        "{also-returned-divide4,nudged-constant-1.5,positive}/float32/forward"]
      reciprocal_of_higher_rank: [matrix/float32/forward]
      reductions_merged: ["{cube,higher-rank-scale,other-axis-sum,turned-constant-scale}/float32/forward"]
      relu_grad: [standard, hard-constants/float32/forward]
      remainder: [standard, "{hard-constants,scalars}/float32/forward"]
      repeated_subexpressions: [swapped-operands-subtract/float32/forward,
        "{also-returned-softmax4,other-axis-softmax,square}/float32/forward"]
      requantize: [matrix/float32/forward]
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
      roll: [standard, symbolic-batch/float32/forward]
      rotary_embedding: [standard, "{constants,symbolic-batch}/float32/forward"]
      rotary_spelt: [wider-constant-cosines/float32/forward,
        "{heads,higher-rank-cosines,swapped-operands-concat,uneven-parts}/float32/forward"]
      scale_before_conv: ["{channels,columns,one-channel,other-window-conv2d-stride}/float32/forward",
        "{swapped-operands-multiply,turned-constant-scale}/float32/forward"]
      scale_before_padded_conv: [kernel-sized/float32/forward]
      scaled_dot_product_attention: [standard, ordinary-window/float32/grad,
        "ordinary-window/{bfloat16,float16,float32}/forward",
        "{constants,ordinary-lengths-causal.true}/float32/forward",
        "{ordinary-capped,ordinary-lengths-causal.false}/{bfloat16,float16,float32}/forward",
        "{ordinary-window-causal,symbolic-batch}/float32/forward"]
      scaled_matmul: ["ordinary-mx/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward",
        ordinary-rows.1-n.4112-columns.48/float8_e4m3fn/forward, ordinary-rows.37-n.15-columns.48/float8_e4m3fn/forward,
        ordinary-rows.37-n.4112-columns.5/float8_e4m3fn/forward, "table/{float8_e4m3fn,float8_e5m2}/forward",
        "{every-value,ordinary,ordinary-per-row}/{float4_e2m1fn,float8_e4m3fn,float8_e4m3fnuz}/forward",
        "{every-value,ordinary,ordinary-per-row}/{float8_e5m2,float8_e5m2fnuz}/forward",
        "{ordinary-bfloat16,ordinary-mixed,ordinary-rows.1-n.15-columns.5}/float8_e4m3fn/forward"]
      scatter_add: [standard, "{constants,symbolic-batch}/float32/forward"]
      scatter_elements: [standard, "{constants,empty-constant,symbolic-batch}/float32/forward"]
      scatter_nd: [standard, "{constants,symbolic-batch}/float32/forward"]
      searchsorted: [standard, "{constants,symbolic-batch}/float32/forward"]
      segment_max: [standard, "{constants,symbolic-batch}/float32/forward"]
      segment_mean: [standard, "{constants,symbolic-batch}/float32/forward"]
      segment_sum: [standard, "{constants,symbolic-batch}/float32/forward"]
      selu_grad: [standard, hard-constants/float32/forward]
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
      swiglu: ["ordinary/{bfloat16,float16}/gradgrad",
        "{cotangents,infinities,large,nan,ordinary,small}/{bfloat16,float16,float32}/grad",
        "{empty,hard-constants,infinities,large,layouts,lengths,nan,ordinary,small,table}/float32/forward",
        "{empty,infinities,large,mixed-forms,nan,ordinary,ordinary-long,small,table}/float64/forward",
        "{empty,infinities,large,mixed-forms,nan,ordinary,ordinary-long,small}/{bfloat16,float16}/forward",
        "{infinities,large,nan,ordinary,small}/float64/grad", "{large,ordinary,small}/{float32,float64}/gradgrad"]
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
      - {topic: "NaN in max", choice: propagates, pattern: "global_max_pool/hard-values/{bfloat16,float16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu"}
      - {topic: "float8 overflow", choice: "gives infinity, or NaN if there is none", pattern: cast/conversion-overflow-to.float8_e8m0fnu/float32/forward, targets: "torch/{eager,graph}/cpu"}
      - {topic: "float8 overflow", choice: "gives infinity, or NaN if there is none", pattern: "cast/{conversion-overflow-to.float8_e4m3fnuz,conversion-overflow-to.float8_e5m2fnuz}/float32/forward", targets: "torch/{eager,graph}/cpu"}
      - {topic: "gradient at a tie", choice: "goes to the first", pattern: "global_max_pool/hard-values/{float32,float64}/grad", targets: "torch/{eager,graph}/cpu"}
      - {topic: "gradient at a tie", choice: "goes to the first", pattern: "global_max_pool/{cotangents,hard-values,ordinary}/{bfloat16,float16}/grad", targets: "torch/{eager,graph}/cpu"}
entries:

  - id: trunc-divide-sigfpe
    reason: >-
      Truncating division of the lowest int32 or int64 by -1 kills the process. torch.div(-2**31, -1,
      rounding_mode="trunc") in int32 dies of SIGFPE, where any value or an exception would do. Compiled, so does any
      integer division by 0, which raises eagerly.
    class: bug
    covers:
      - {pattern: "trunc_divide/integer-limits/{int32,int64}/forward", targets: torch/eager/cpu, status: crash}
      - {pattern: "trunc_divide/zeros/{int16,int8,uint8}/forward", targets: torch/graph/cpu, status: crash}
      - {pattern: "trunc_divide/{integer-limits,zeros}/{int32,int64}/forward", targets: torch/graph/cpu, status: crash}

  - id: logcumsumexp-second-derivative-at-zero-cotangent
    reason: >-
      Differentiating the gradient of logcumsumexp in its cotangent gives NaN where that cotangent is 0. For x = [0, 1,
      2], a cotangent of [1, 0, -1] and a second one of [1, 2, 3], it is [1, NaN, 2.575], not [1, 1.731, 2.575].
    class: bug
    covers:
      - {pattern: "logcumsumexp/zero-cotangent/{float32,float64}/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 5, special: 2}

  - id: fmod-of-a-huge-quotient-is-nan
    reason: >-
      The vectorised fmod, which remainder also uses, gives NaN when x / y overflows, while the scalar tail is right. In
      float32, fmod(2e37, 0.003) on 19 copies is NaN in the first and 0.00267097 in the last. The notes on extremal
      values allow an overflow for large inputs, but a tiny y does it too.
    class: bug
    covers:
      - {pattern: fmod/huge-quotient/float32/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 19, special: 19}
      - {pattern: "fmod/extremes/{bfloat16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1340, special: 1332}
      - {pattern: "fmod/lopsided/{bfloat16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 300, special: 292}
      - {pattern: "remainder/extremes/{bfloat16,float32,float64}/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 1330, special: 1322}
      - {pattern: "remainder/lopsided/{bfloat16,float32,float64}/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 296, special: 288}
      - {pattern: "{fmod,remainder}/subnormals/{bfloat16,float32,float64}/forward", targets: torch/eager/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 10, special: 0}

  - id: layer-norm-bias-gradient-summed-in-half
    reason: >-
      The CPU backward kernel of layer_norm sums the gradient of the bias over the rows in float16 or bfloat16, so it
      drifts and then stalls. With 4,096 rows and a cotangent of ones it is 256 in bfloat16 and 2048 in float16, not
      4096.
    class: bug
    covers:
      - {pattern: layer_norm/long/bfloat16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 5290, bad: 406, special: 0}
      - {pattern: layer_norm/long/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 189, bad: 462, special: 0}
      - {pattern: "layer_norm/ties/{bfloat16,float16}/grad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 4.12, bad: 18, special: 0}
      - {pattern: "layer_norm/{degenerate-rows,large,large-mean,one-sign,ordinary,small,spikes}/{bfloat16,float16}/grad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 4.15, bad: 28, special: 0}
      - {pattern: layer_norm/cotangents/bfloat16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 7.52, bad: 28, special: 0}
      - {pattern: layer_norm/cotangents/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 12.6, bad: 10, special: 0}
      - {pattern: layer_norm/short-rows/bfloat16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 19.4, bad: 14, special: 0}
      - {pattern: layer_norm/short-rows/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 10.5, bad: 16, special: 0}

  - id: cosine-similarity-gradient-ignores-eps
    reason: >-
      A norm below eps is replaced by eps, but the gradient still flows through that norm. For x = [0.3, 0.4], y = [1,
      0] and eps = 1, d/dx is [0.82, -0.24]; finite differences of the same function give [1, 0].
    class: bug
    covers:
      - {pattern: cosine_similarity/small-floored/bfloat16/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 173, bad: 104, special: 0}
      - {pattern: cosine_similarity/small-floored/float16/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1290, bad: 470, special: 0}
      - {pattern: cosine_similarity/small-floored/float32/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.41e+06, bad: 1105, special: 0}
      - {pattern: cosine_similarity/small-floored/float32/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 81900, bad: 1112, special: 0}
      - {pattern: cosine_similarity/small-floored/float64/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.22e+15, bad: 1105, special: 0}
      - {pattern: cosine_similarity/small/float64/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.52e+12, bad: 948, special: 0}
      - {pattern: "cosine_similarity/{small,small-floored}/float64/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.55e+13, bad: 1112, special: 0}
      - {pattern: cosine_similarity/small-floored/bfloat16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 5.55, bad: 92, special: 0}
      - {pattern: cosine_similarity/small-floored/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 44, bad: 394, special: 0}

  - id: freezing-packs-integer-filters
    reason: >-
      When it freezes, inductor hands an int32 filter to oneDNN, which raises "itensor_view_from_dense expects float".
      Eager mode convolves it.
    class: bug
    covers:
      - {pattern: conv2d_int8/constants/int8/forward, targets: torch/graph/cpu, status: error}

  - id: pow-mixed-derivative-at-exponent-zero
    reason: >-
      Where the exponent is 0, the gradient for the base is a constant 0, whose own derivative is lost. At (2, 0), d/dy
      of d/dx pow(x, y) is 0, not 0.5; in the other order it is right.
    class: bug
    covers:
      - {pattern: "pow/{special-points,tails}/float32/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 919000, bad: 416, special: 0}
      - {pattern: "pow/{special-points,tails}/float64/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.96e+14, bad: 416, special: 0}
      - {pattern: "pow/{special-points,tails}/float16/gradgrad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 113, bad: 424, special: 0}
      - {pattern: pow/special-points/bfloat16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 14.1, bad: 342, special: 0}
      - {pattern: pow/tails/bfloat16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 13.7, bad: 96, special: 0}

  - id: sinc-second-derivative-at-zero
    reason: The second derivative of sinc at 0 is NaN, not -pi**2/3.
    class: bug
    covers:
      - {pattern: "sinc/special-points/{float32,float64}/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 840, special: 832}
      - {pattern: "sinc/special-points/{bfloat16,float16}/gradgrad", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 840, special: 832}

  - id: inductor-draws-in-float32
    reason: >-
      Inductor draws rand and randn in float32 and casts, so a float64 draw has no more digits. Eager mode draws them
      all.
    class: accuracy
    covers:
      - {pattern: "{normal,uniform}/ordinary/float64/forward", targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, bad: 1, special: 0}

  - id: inductor-rand-reaches-one
    reason: >-
      Inductor rounds a float32 draw to nearest, so a 16-bit rand may be 1, which the documented range leaves out. In
      bfloat16 about one draw in 500 is.
    class: bug
    covers:
      - {pattern: "{uniform,uniform_like}/ordinary/{bfloat16,float16}/forward", targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, bad: 1, special: 0}

  - id: logaddexp-second-derivative-overflows
    reason: >-
      The gradient is 1 / (1 + exp(y - x)), and differentiating that overflows or underflows when x and y are far apart.
      In float32 the second derivative in x is NaN at (-120, 0), not 0, and 0 at (-60, 0), not 8.76e-27. The notes on
      extremal values allow the overflow, but not the underflow.
    class: bug
    covers:
      - {pattern: logaddexp/far-apart/float32/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2, special: 2}
      - {pattern: "logaddexp/{large,tails}/float32/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 60100, bad: 6233, special: 6233}
      - {pattern: "logaddexp/{large,tails}/float64/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 3.17e+12, bad: 6233, special: 6233}
      - {pattern: logaddexp/ordinary/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 3.91, bad: 14, special: 0}
      - {pattern: logaddexp/dense/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 29.2, bad: 822, special: 512}
      - {pattern: "logaddexp/{large,tails}/bfloat16/gradgrad", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1.34, bad: 6234, special: 6234}
      - {pattern: logaddexp/large/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 5.5, bad: 16, special: 0}
      - {pattern: logaddexp/special-points/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 2.34, bad: 176, special: 0}
      - {pattern: logaddexp/tails/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 39.8, bad: 3990, special: 3460}

  - id: mish-second-derivative-overflows
    reason: >-
      The second derivative of mish is NaN where exp(x) overflows. In float32 it is NaN at 100, not 0. The notes on
      extremal values allow an intermediate result to overflow.
    class: documented
    link: https://docs.pytorch.org/docs/stable/notes/numerical_accuracy.html
    covers:
      - {pattern: "mish/large/{float32,float64}/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1872, special: 1864}
      - {pattern: "mish/tails/{float32,float64}/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 170, special: 162}
      - {pattern: mish/dense/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 86, special: 78}
      - {pattern: mish/large/bfloat16/gradgrad, targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 1472, special: 1464}
      - {pattern: "mish/tails/{bfloat16,float16}/gradgrad", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 170, special: 162}

  - id: gelu-second-derivative-overflows
    reason: >-
      Eagerly, the derivative of gelu_backward is NaN where x * x overflows. In float16 it is NaN at -300 and at 300,
      not 0. The notes on extremal values allow an intermediate result to overflow.
    class: documented
    link: https://docs.pytorch.org/docs/stable/notes/numerical_accuracy.html
    covers:
      - {pattern: gelu_grad/square-overflows/float16/grad, targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 4, special: 4}

  - id: onednn-gelu-overflows
    reason: >-
      In float32 and bfloat16, gelu(2e38) is inf, not 2e38, and gelu(inf) is NaN, not inf. Both are right with
      torch.backends.mkldnn turned off. The notes on extremal values allow the overflow, and say nothing of the NaN.
    class: documented
    link: https://docs.pytorch.org/docs/stable/notes/numerical_accuracy.html
    covers:
      - {pattern: "gelu/{extremes,infinities}/{bfloat16,float32}/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}

  - id: hardswish-overflows
    reason: >-
      hardswish overflows for x above a sixth of the largest number, although its result is x. In float32,
      hardswish(1e38) is inf. The notes on extremal values allow an intermediate result to overflow.
    class: documented
    link: https://docs.pytorch.org/docs/stable/notes/numerical_accuracy.html
    covers:
      - {pattern: hard_swish/extremes/float64/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 424, special: 416}
      - {pattern: "hard_swish/extremes/{bfloat16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 424, special: 416}
      - {pattern: "hard_swish/large/{bfloat16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 20, special: 12}
      - {pattern: hard_swish/exhaustive/bfloat16/forward, targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1.82, bad: 680, special: 672}

  - id: softplus-backward-overflows
    reason: >-
      softplus_backward overflows where dy * exp(x) does, although its result is below dy. In float32, x = 12 and dy =
      1e35 give inf, not 9.99994e34. The notes on extremal values allow an intermediate result to overflow.
    class: documented
    link: https://docs.pytorch.org/docs/stable/notes/numerical_accuracy.html
    covers:
      - {pattern: "softplus_grad/extremes/{bfloat16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 344, special: 336}
      - {pattern: "softplus_grad/positions/{bfloat16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2086, special: 2078}
      - {pattern: "softplus_grad/{large,lopsided}/{bfloat16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: softplus_grad/hard-constants/float32/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 60, special: 52}

  - id: complex-log1p-of-a-subnormal-part
    reason: >-
      Complex log1p computes log(u) * z / (u - 1) for u = 1 + z, and that division fails when u - 1 is a tiny subnormal.
      In complex64, log1p(1e-20 + 1e-39j) is NaN, not 1e-20 + 1e-39j.
    class: bug
    covers:
      - {pattern: log1p/small/complex64/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 12, special: 4}

  - id: hardsigmoid-gradient-has-a-float32-constant
    reason: "The float64 gradient of hardsigmoid is 1/6 rounded to float32: 0.1666666716, not 0.1666666667."
    class: accuracy
    covers:
      - {pattern: hard_sigmoid/large/float64/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 9.76e+07, bad: 78, special: 0}
      - {pattern: hard_sigmoid/small/float64/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 9.76e+07, bad: 2078, special: 0}
      - {pattern: "hard_sigmoid/{beyond-float32,nan,near-points,ordinary}/float64/grad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 9.76e+07, bad: 1038, special: 0}
      - {pattern: "hard_sigmoid/{dense,infinities}/float64/grad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 9.76e+07, bad: 2077, special: 0}
      - {pattern: hard_sigmoid/special-points/float64/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 9.76e+07, bad: 2077, special: 0}
      - {pattern: hard_sigmoid/tails/float64/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 9.76e+07, bad: 134, special: 0}

  - id: trigamma-series-is-short
    reason: >-
      trigamma, the derivative of digamma and the second of lgamma, ends its asymptotic series after about nine digits,
      even in float64. At 1 it is 1.6449340676, not 1.6449340668.
    class: accuracy
    covers:
      - {pattern: "digamma/{beyond-float32,near-points}/float64/grad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 884, special: 0}
      - {pattern: "digamma/{dense,ordinary,special-points}/float64/grad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 2078, special: 0}
      - {pattern: "digamma/{large,small,tails}/float64/grad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 344, special: 0}
      - {pattern: digamma/small/float64/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 388, special: 0}
      - {pattern: digamma/special-points/float64/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 2643, special: 0}
      - {pattern: lgamma/small/float64/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 384, special: 0}
      - {pattern: lgamma/special-points/float64/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 2493, special: 0}
      - {pattern: "{digamma,lgamma}/dense/float64/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 3738, special: 0}
      - {pattern: "{digamma,lgamma}/ordinary/float64/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 1998, special: 0}
      - {pattern: "{digamma,lgamma}/{large,tails}/float64/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269000, bad: 384, special: 0}

  - id: bce-second-derivative-adds-epsilon
    reason: >-
      The second derivative of binary_cross_entropy is off by what adding 1e-12 to x does, which shows in float64. At x
      = 1e-4 with a label of 1 it is 99999998, not 1e8.
    class: accuracy
    covers:
      - {pattern: binary_cross_entropy/small/float64/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.28e+06, bad: 1658, special: 0}
      - {pattern: binary_cross_entropy/ties/float64/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 59800, bad: 1658, special: 0}
      - {pattern: "binary_cross_entropy/{large,ordinary}/float64/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 79100, bad: 1658, special: 0}
      - {pattern: "binary_cross_entropy/{ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 79100, bad: 1106, special: 0}

  - id: copysign-second-derivative-is-noise
    reason: >-
      The second derivative of copysign is 0, but comes out as the rounding error of two terms of size 1/x that should
      cancel. In float32 at (1e-10, 1), with a second cotangent of 3, it is -2048.
    class: accuracy
    covers:
      - {pattern: copysign/large/float32/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.41e+38, bad: 1184, special: 0}
      - {pattern: copysign/ordinary/float32/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.18e+40, bad: 586, special: 0}
      - {pattern: "copysign/{dense,small,tails}/{float32,float64}/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1352, special: 0}
      - {pattern: "copysign/{large,ordinary}/float64/gradgrad", targets: "torch/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.0e+300, bad: 1102, special: 0}
      - {pattern: copysign/ordinary/bfloat16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.09e+40, bad: 554, special: 0}
      - {pattern: copysign/ordinary/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 4.2e+06, bad: 546, special: 0}
      - {pattern: copysign/ordinary/float16/gradgrad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 515, bad: 246, special: 0}
      - {pattern: copysign/ordinary/bfloat16/gradgrad, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.35e+34, bad: 550, special: 0}
      - {pattern: "copysign/{dense,large,small,tails}/bfloat16/gradgrad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 5.74e+45, bad: 1130, special: 0}
      - {pattern: copysign/dense/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.69e+07, bad: 1130, special: 0}
      - {pattern: copysign/large/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 65900, bad: 1136, special: 0}
      - {pattern: copysign/small/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 264000, bad: 1152, special: 0}
      - {pattern: copysign/tails/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.69e+07, bad: 1306, special: 2}

  - id: sinh-and-cosh-overflow-early
    reason: >-
      The vectorised sinh and cosh round very large results to infinity, as their notes on Sleef say. In float32,
      cosh(89) is inf in the vector body, and the right 2.24e38 in the scalar tail.
    class: documented
    covers:
      - {pattern: "{cosh,sinh}/tails/{bfloat16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 156, special: 148}
      - {pattern: "{cosh,sinh}/exhaustive/bfloat16/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 12, special: 4}

  - id: gradient-at-nan-depends-on-position
    reason: >-
      The vector body and the scalar tail of these backward kernels treat NaN differently. On 67 NaNs, the gradient of
      elu is NaN in the first and 1 in the last, and that of relu6 is 0 and 1. The autograd notes call the gradient at
      NaN arbitrary.
    class: documented
    link: https://docs.pytorch.org/docs/stable/notes/autograd.html
    covers:
      - {pattern: "soft_shrink/nan/{bfloat16,float16,float32,float64}/grad", targets: torch/eager/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 10, special: 0}
      - {pattern: "{celu,elu,hard_shrink,hard_swish,hard_tanh,relu6,selu}/nan/{bfloat16,float16,float32,float64}/grad", targets: torch/eager/cpu, status: fail, kind: inconsistent, ceiling: 2, bad: 10, special: 0}

  - id: inductor-byte-arg-reductions-read-unwritten-indices
    reason: >-
      Compiled argmin and argmax of int8 and uint8 fill a quarter of a vector and reduce all of it, with indices from
      unwritten memory for the rest. For a uint8 row of 78 nines and then a 1, argmin is mostly 0; eager mode gives 78.
      The indices of torch.max and torch.min along an axis share this.
    class: bug
    intermittent: true
    covers:
      - {pattern: "{argmax,argmin}/every-position/{int8,uint8}/forward", targets: torch/graph/cpu, status: fail, kind: wrong, bad: 168, special: 0}
      - {pattern: "argmax/ordinary/{int8,uint8}/forward", targets: torch/graph/cpu, status: fail, kind: wrong, bad: 21, special: 0}
      - {pattern: argmin/ordinary/uint8/forward, targets: torch/graph/cpu, status: fail, kind: wrong, bad: 21, special: 0}
      - {pattern: "argmax/ties/{int8,uint8}/forward", targets: torch/graph/cpu, status: fail, kind: wrong, bad: 7, special: 0}
      - {pattern: argmax/integer-limits/int8/forward, targets: torch/graph/cpu, status: fail, kind: wrong, bad: 7, special: 0}
      - {pattern: "argmin/{integer-limits,ties}/uint8/forward", targets: torch/graph/cpu, status: fail, kind: wrong, bad: 7, special: 0}
      - {pattern: max_with_index/bytes/int8/forward, targets: torch/graph/cpu, status: fail, kind: wrong, bad: 14, special: 0}
      - {pattern: min_with_index/bytes/uint8/forward, targets: torch/graph/cpu, status: fail, kind: wrong, bad: 14, special: 0}

  - id: inductor-mixes-bool-and-wide-unsigned
    reason: >-
      For a strided update of a slice in uint16, uint32 or uint64, which eager mode runs, inductor raises "attempted to
      promote Bool and" that dtype.
    class: bug
    covers:
      - {pattern: "update_slice/ordinary-long-views/{uint16,uint32,uint64}/forward", targets: torch/graph/cpu, status: error}

  - id: inductor-uint8-max-sees-ones
    reason: With AVX2, the compiled max of a uint8 row of 79 zeros is 1.
    class: bug
    same_as: torch/inductor-byte-reductions-see-zeros
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: max/integer-limits/uint8/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 6, special: 0}

  - id: inductor-byte-reductions-see-zeros
    reason: >-
      Compiled min and max of int8 and uint8 act as if each row also held a 0. With AVX-512, the min of a uint8 row of
      78 nines and then a 1 is 0; eager mode gives 1.
    class: bug
    covers:
      - {pattern: min/integer-limits/uint8/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 2, special: 0}
      - {pattern: "min/every-position/{int8,uint8}/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 167, special: 0}
      - {pattern: "min/ordinary/{int8,uint8}/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 20, special: 0}
      - {pattern: "{max,min}/integer-limits/int8/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 2, special: 0}

  - id: inductor-acosh-overflows
    reason: >-
      The vectorised acosh that inductor calls overflows where x * x does. In float32, acosh(1e20) is inf; eager mode
      gives the right 46.74. The notes on extremal values allow an intermediate result to overflow.
    class: documented
    link: https://docs.pytorch.org/docs/stable/notes/numerical_accuracy.html
    covers:
      - {pattern: "acosh/extremes/{bfloat16,float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1254, special: 1246}
      - {pattern: "acosh/large/{bfloat16,float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}
      - {pattern: "acosh/positions/{bfloat16,float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 2086, special: 2078}

  - id: inductor-expm1-subtracts-one
    reason: >-
      Inductor's vectorised expm1 is exp(x) - 1, which is what expm1 exists to avoid. In float32, expm1(1e-8) is 0, not
      1e-8, and expm1(-0.0) is +0.
    class: accuracy
    covers:
      - {pattern: expm1/beyond-float32/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.61e+09, bad: 252, special: 0}
      - {pattern: expm1/lengths/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1300, bad: 794, special: 0}
      - {pattern: expm1/nan/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 14, bad: 24, special: 0}
      - {pattern: expm1/nan/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 50.5, bad: 22, special: 0}
      - {pattern: "expm1/ordinary/{float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.14, bad: 20, special: 0}
      - {pattern: "expm1/positions/{float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.27e+07, bad: 4164, special: 0}
      - {pattern: expm1/ranks/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.05, bad: 10, special: 0}
      - {pattern: "expm1/signed-zeros/{bfloat16,float16,float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 354, special: 346}
      - {pattern: expm1/tails/bfloat16/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.26, bad: 10, special: 0}
      - {pattern: expm1/tails/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 96700, bad: 30, special: 0}
      - {pattern: expm1/tails/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6510, bad: 14, special: 0}
      - {pattern: expm1/dense/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 494, bad: 62, special: 0}
      - {pattern: expm1/layouts/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 494, bad: 176, special: 0}
      - {pattern: expm1/lengths/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 494, bad: 1108, special: 0}
      - {pattern: expm1/dense/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339, bad: 54, special: 0}
      - {pattern: expm1/mixed-forms/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339, bad: 126, special: 0}
      - {pattern: expm1/positions/bfloat16/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 60.3, bad: 2086, special: 0}
      - {pattern: expm1/small/bfloat16/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 60.3, bad: 1740, special: 0}
      - {pattern: expm1/small/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69e+06, bad: 2078, special: 0}
      - {pattern: "expm1/{rounding-ties,tiny}/float32/forward", targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69e+06, bad: 356, special: 0}
      - {pattern: expm1/rounding-ties/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.17e+15, bad: 356, special: 0}
      - {pattern: expm1/small/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.17e+15, bad: 2078, special: 0}

  - id: inductor-atanh-cancels
    reason: >-
      Inductor's vectorised atanh is log((1 + x) / (1 - x)) / 2, which loses a small x. In float32, atanh(1e-8) is 0,
      not 1e-8, and atanh(-0.0) is +0.
    class: accuracy
    covers:
      - {pattern: atanh/beyond-float32/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.61e+09, bad: 994, special: 0}
      - {pattern: atanh/dense/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 171, bad: 160, special: 0}
      - {pattern: "atanh/lengths/{float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3200, bad: 3350, special: 0}
      - {pattern: atanh/mixed-forms/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 379, bad: 324, special: 0}
      - {pattern: atanh/nan/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 288, bad: 62, special: 0}
      - {pattern: atanh/nan/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 59.7, bad: 46, special: 0}
      - {pattern: atanh/ordinary/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 29.7, bad: 58, special: 0}
      - {pattern: atanh/ordinary/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.5, bad: 36, special: 0}
      - {pattern: atanh/positions/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.7e+06, bad: 4164, special: 0}
      - {pattern: atanh/ranks/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.64, bad: 14, special: 0}
      - {pattern: "atanh/signed-zeros/{bfloat16,float16,float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 354, special: 346}
      - {pattern: atanh/tails/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 96700, bad: 24, special: 0}
      - {pattern: atanh/tails/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3940, bad: 14, special: 0}
      - {pattern: atanh/dense/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 689, bad: 198, special: 0}
      - {pattern: atanh/layouts/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 689, bad: 524, special: 0}
      - {pattern: atanh/rounding-ties/float32/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69e+06, bad: 354, special: 0}
      - {pattern: "atanh/{positions,small}/float32/forward", targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69e+06, bad: 4164, special: 0}
      - {pattern: atanh/positions/bfloat16/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 41, bad: 2086, special: 0}
      - {pattern: atanh/small/bfloat16/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 41, bad: 1718, special: 0}
      - {pattern: atanh/rounding-ties/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.17e+15, bad: 354, special: 0}
      - {pattern: atanh/small/float64/forward, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.17e+15, bad: 2078, special: 0}

  - id: inductor-remainder-multiplies-back
    reason: >-
      Inductor's vectorised remainder is x - floor(x / y) * y, whose product is rounded and may overflow. In float32,
      remainder(3e12, 7) on 16 copies is 0; eager mode gives the exact 2. Larger quotients give results far above |y|,
      which the documentation rules out.
    class: bug
    covers:
      - {pattern: remainder/beyond-float32/float64/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4.51e+11, bad: 240, special: 0}
      - {pattern: remainder/dense/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 62500, bad: 740, special: 0}
      - {pattern: remainder/dense/float64/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 128, special: 0}
      - {pattern: remainder/lopsided/float16/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 11400, bad: 230, special: 0}
      - {pattern: remainder/nan/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 2740, bad: 388, special: 0}
      - {pattern: remainder/tails/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 15300, bad: 1110, special: 0}
      - {pattern: remainder/tails/float64/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+06, bad: 1088, special: 0}
      - {pattern: "remainder/{broadcasting,ranks}/float32/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1030, bad: 54, special: 0}
      - {pattern: "remainder/{invalid,ordinary}/float32/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1030, bad: 178, special: 0}
      - {pattern: remainder/extremes/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.04e+07, bad: 1834, special: 1500}
      - {pattern: remainder/positions/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.04e+07, bad: 8311, special: 0}
      - {pattern: "remainder/{huge-quotient,rounding-ties}/float32/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.04e+07, bad: 410, special: 0}
      - {pattern: remainder/extremes/float64/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.41e+16, bad: 2166, special: 1500}
      - {pattern: remainder/positions/float64/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.41e+16, bad: 8311, special: 0}
      - {pattern: remainder/rounding-ties/float64/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.41e+16, bad: 616, special: 0}
      - {pattern: remainder/extremes/bfloat16/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 1834, special: 1500}
      - {pattern: remainder/positions/bfloat16/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 4156, special: 0}
      - {pattern: remainder/lopsided/bfloat16/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+297, bad: 936, special: 286}
      - {pattern: "remainder/lopsided/{float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+297, bad: 1970, special: 292}
      - {pattern: "remainder/{large,small}/bfloat16/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+297, bad: 936, special: 0}
      - {pattern: "remainder/{large,small}/{float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+297, bad: 1970, special: 0}
      - {pattern: remainder/layouts/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 521000, bad: 872, special: 0}
      - {pattern: remainder/lengths/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 521000, bad: 12548, special: 0}
      - {pattern: remainder/hard-constants/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 2.13e+37, bad: 380, special: 10}

  - id: logcumsumexp-gradient-rounds-logarithms
    reason: >-
      The gradient of logcumsumexp goes through the logarithm of the cotangent, rounded to the dtype, so it loses digits
      if that or x is far from 1. For one bfloat16 element, the cotangent 1.003e7 comes back as 1.009e7, and at x = 9984
      the cotangent 2^-8 as 1.
    class: accuracy
    covers:
      - {pattern: logcumsumexp/cotangents/bfloat16/grad, targets: torch/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.8, bad: 10, special: 0}
      - {pattern: logcumsumexp/small-cotangent-of-a-large-value/bfloat16/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.27, bad: 1, special: 0}
      - {pattern: logcumsumexp/cotangents/bfloat16/grad, targets: torch/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.28, bad: 10, special: 0}
      - {pattern: logcumsumexp/large/float16/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 13.8, bad: 20, special: 0}

  - id: float16-means-overflow
    reason: >-
      The means of cross_entropy and scatter_reduce hold their sum and their count in float16. For 66,001 rows of two
      equal logits the loss and its gradient are 0, not 0.693 and 7.6e-6. The notes on extremal values allow an
      intermediate result to overflow.
    class: documented
    covers:
      - {pattern: segment_mean/ordinary-crowded/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 103, bad: 66001, special: 0}
      - {pattern: sparse_softmax_cross_entropy/ordinary-tall/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 39.1, bad: 132002, special: 0}
      - {pattern: "{softmax_cross_entropy,sparse_softmax_cross_entropy}/ordinary-tall/float16/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: segment_mean/ordinary-crowded/float16/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 3220, bad: 66001, special: 0}
      - {pattern: segment_mean/ordinary-crowded/bfloat16/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 14900, bad: 66001, special: 0}
      - {pattern: segment_mean/cotangents/bfloat16/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 15500, bad: 264004, special: 0}
      - {pattern: softmax_cross_entropy/ordinary-tall/float16/forward, targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: sparse_softmax_cross_entropy/ordinary-tall/float16/forward, targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}

  - id: avg-pool-gradient-counts-in-float16
    reason: >-
      The gradient of avg_pool1d and avg_pool2d is 0 for a float16 window of more than 65,504 elements, although the
      mean itself is right. For 66,001 elements and a cotangent of 1,024 it should be 0.0155. The notes on extremal
      values allow an intermediate result to overflow.
    class: documented
    covers:
      - {pattern: avg_pool1d/ordinary-vast/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 103, bad: 66001, special: 0}
      - {pattern: avg_pool2d/ordinary-vast/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 102, bad: 66563, special: 0}

  - id: inductor-fails-on-a-constant-mask
    reason: >-
      With freezing, x[:, mask] for a boolean mask that is constant raises "LoweringException: AssertionError: u6 ->
      u0". A mask that is fed compiles.
    class: bug
    covers:
      - {pattern: compress/constant-condition/float32/forward, targets: torch/graph/cpu, status: error}

  - id: compiled-jvp-of-a-boolean-subscript
    reason: >-
      torch.func.jvp of x[:, mask] runs eagerly, but dynamo raises "Could not guard on data-dependent expression" over
      the strides of the tangent.
    class: bug
    covers:
      - {pattern: compress/degenerate-rows/float32/jvp, targets: torch/graph/cpu, status: error}

  - id: interpolate-to-the-same-size-copies
    reason: >-
      Where scale_factor leaves the size as it is, interpolate copies its input. [0, 10, 20] scaled linearly by 1.25
      stays as it is, and does not become [0, 7, 15]; with a fourth pixel it begins so.
    class: bug
    covers:
      - {pattern: resize_linear/scaled-to-the-same-size/float32/forward, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 132000, bad: 3, special: 0}
      - {pattern: resize_nearest/scaled-to-the-same-size/float32/forward, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 2.87e+45, bad: 4, special: 0}

  - id: adaptive-pool3d-sums-in-16-bits
    reason: >-
      adaptive_avg_pool3d keeps its sum in float16 or bfloat16, unless the result is one element. The mean of 4,096 ones
      is 0.5 in float16, and 0.0625 in bfloat16.
    class: accuracy
    covers:
      - {pattern: adaptive_avg_pool3d/ordinary/float16/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.12, bad: 12, special: 0}
      - {pattern: adaptive_avg_pool3d/ordinary/bfloat16/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.91, bad: 18, special: 0}
      - {pattern: adaptive_avg_pool3d/small/float16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.71, bad: 10, special: 0}
      - {pattern: adaptive_avg_pool3d/small/bfloat16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.1, bad: 36, special: 0}
      - {pattern: adaptive_avg_pool3d/large/float16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.8, bad: 24, special: 2}
      - {pattern: adaptive_avg_pool3d/large/bfloat16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 84.1, bad: 20, special: 0}
      - {pattern: adaptive_avg_pool3d/nan/float16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 63, bad: 44, special: 0}
      - {pattern: adaptive_avg_pool3d/nan/bfloat16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 38.4, bad: 36, special: 0}
      - {pattern: adaptive_avg_pool3d/ordinary-unbatched/float16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.42, bad: 14, special: 0}
      - {pattern: adaptive_avg_pool3d/ordinary-unbatched/bfloat16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.74, bad: 16, special: 0}
      - {pattern: ["adaptive_avg_pool3d/{degenerate-rows-more,infinities-more,small-more}/bfloat16/forward", "adaptive_avg_pool3d/{nan-more,small-more,spikes-more}/float16/forward"], targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 22.3, bad: 52, special: 0}
      - {pattern: [adaptive_avg_pool3d/degenerate-rows-more/float16/forward, "adaptive_avg_pool3d/{extremes-more,nan-more,spikes-more}/bfloat16/forward"], targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 38.9, bad: 48, special: 0}
      - {pattern: adaptive_avg_pool3d/extremes-more/float16/forward, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 35.7, bad: 72, special: 8}
      - {pattern: [adaptive_avg_pool3d/infinities-more/float16/forward, adaptive_avg_pool3d/small-more/bfloat16/gradgrad], targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 5.97, bad: 44, special: 0}
      - {pattern: ["adaptive_avg_pool3d/{large-more,mixed-forms,ordinary,ordinary-more}/float16/forward", "adaptive_avg_pool3d/{large-more,nan-windows-more,ordinary}/bfloat16/forward"], targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 14.1, bad: 20, special: 0}
      - {pattern: adaptive_avg_pool3d/masked-more/bfloat16/forward, targets: torch/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.14, bad: 10, special: 0}
      - {pattern: ["adaptive_avg_pool3d/mixed-forms-more/{bfloat16,float16}/forward", adaptive_avg_pool3d/small-more/float16/gradgrad, "adaptive_avg_pool3d/{large-more,ordinary-more,ties-more}/{bfloat16,float16}/gradgrad", "adaptive_avg_pool3d/{lowest-windows-more,mixed-forms}/bfloat16/forward"], targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 6.01, bad: 18, special: 0}
      - {pattern: adaptive_avg_pool3d/mixed-magnitudes-more/float16/forward, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 107, bad: 14, special: 0}
      - {pattern: [adaptive_avg_pool3d/nan-windows-more/float16/forward, "adaptive_avg_pool3d/{mixed-magnitudes-more,ordinary-more}/bfloat16/forward"], targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 19.2, bad: 22, special: 0}

  - id: compiled-second-derivative-of-a-scattered-product
    reason: >-
      The second derivative of scatter_reduce with "prod" runs eagerly, but dynamo raises "Could not guard on
      data-dependent expression": the backward pass looks for repeated zeros.
    class: bug
    covers:
      - {pattern: scatter_reduce/table-mul/float32/gradgrad, targets: torch/graph/cpu, status: error}

  - id: resize-breaks-the-graph
    reason: >-
      Dynamo does not trace Tensor.resize_.
    class: unsupported
    covers:
      - {pattern: resize_storage/table/float32/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/empty/float32/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/empty/float64/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/every-bit/float32/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/every-bit/float64/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/subnormals/float32/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/subnormals/float64/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/layouts/float32/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/every-bit-views/float16/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/every-bit-views/bfloat16/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/every-bit-views/int8/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/every-bit-views/uint8/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/every-bit-views/int32/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/every-bit-views/int64/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/every-bit-views/bool/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/empty/float16/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/empty/bfloat16/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/shrunk/float16/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/shrunk/bfloat16/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/shrunk/float32/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/subnormals/float16/forward, targets: torch/graph/cpu, status: fallback}
      - {pattern: resize_storage/subnormals/bfloat16/forward, targets: torch/graph/cpu, status: fallback}

  - id: few-kernels-for-wide-unsigned
    reason: Most CPU kernels are not implemented for uint16, uint32 and uint64.
    class: unsupported
    covers:
      - {pattern: "trunc_divide/large-integers/{uint32,uint64}/forward", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "trunc_divide/{full-range,integer-limits,ordinary,zeros}/{uint16,uint32,uint64}/forward", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{add,argmax,argmin,bitwise_not,clip,floor_divide,fmod,greater}/large-integers/{uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{add,bitwise_not,clip,floor_divide,fmod,greater}/{full-range,integer-limits,ordinary,zeros}/{uint16,uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{argmax,argmin,max,min}/{every-position,integer-limits,ordinary,ties}/{uint16,uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{cumprod,cumsum,prod,sum}/{every-position,integer-limits,large-integers,ordinary,ties}/uint64/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{greater_equal,less,less_equal,max,maximum,min,minimum}/large-integers/{uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{greater_equal,less,less_equal,maximum,minimum}/{full-range,integer-limits,ordinary,zeros}/{uint16,uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{left_shift,right_shift}/{full-range,integer-limits,integer-limits-any-count}/{uint16,uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{left_shift,right_shift}/{full-range-far,large-integers,ordinary-far}/{uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{left_shift,right_shift}/{ordinary,zeros}/{uint16,uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{remainder,square,subtract}/large-integers/{uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{remainder,square,subtract}/{full-range,integer-limits,ordinary,zeros}/{uint16,uint32,uint64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "trunc_divide/large-integers/{uint32,uint64}/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "trunc_divide/{full-range,integer-limits,ordinary,zeros}/{uint16,uint32,uint64}/forward", targets: torch/graph/cpu, status: unsupported}

  - id: local-response-norm-has-no-half
    reason: local_response_norm calls avg_pool3d, which has no CPU kernel for float16 or bfloat16.
    class: unsupported
    covers:
      - {pattern: "local_response_norm/{degenerate-rows,large,large-mean,masked,one-sign}/{bfloat16,float16}/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "local_response_norm/{extremes,infinities,mixed-forms,mixed-magnitudes,nan}/{bfloat16,float16}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "local_response_norm/{ordinary,small,spikes,ties}/{bfloat16,float16}/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: hardsigmoid-has-no-second-derivative
    reason: The derivative of hardsigmoid_backward is not implemented.
    class: unsupported
    covers:
      - {pattern: "hard_sigmoid/{dense,large,ordinary,small,special-points,tails}/{float32,float64}/gradgrad", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: prod-takes-one-axis
    reason: torch.prod reduces one axis or all of them, but not several.
    class: unsupported
    covers:
      - {pattern: "prod/several-axes/float32/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: no-exclusive-or-reversed-cumsum
    reason: torch.cumsum has no exclusive or reversed form.
    class: unsupported
    covers:
      - {pattern: "cumsum/ordinary-exclusive.false-reverse.true/float32/{forward,grad,gradgrad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.false/float32/{forward,grad,gradgrad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.true/float32/{forward,grad,gradgrad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: cumsum/ordinary-exclusive.true-reverse.true/int32/forward, targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "cumsum/{ordinary-exclusive.false-reverse.true,ordinary-exclusive.true-reverse.false}/int32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}

  - id: no-such-function
    reason: PyTorch has no function with the meaning of these ops.
    class: unsupported
    covers:
      - {pattern: "cbrt/signed-zeros/{bfloat16,float16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: cbrt/table/float64/forward, targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "squared_difference/broadcasting/float32/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: squared_difference/invalid/float32/forward, targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "squared_difference/mixed-forms/{float16,float64}/grad", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: squared_difference/table/int32/forward, targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "squared_difference/{full-range,integer-limits,large-integers,mixed-forms}/{int32,int64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "squared_difference/{lopsided,near-equal}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "squared_difference/{ordinary,zeros}/{int32,int64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cbrt,squared_difference}/beyond-float32/float64/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cbrt,squared_difference}/mixed-forms/{bfloat16,float16,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cbrt,squared_difference}/table/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cbrt,squared_difference}/{dense,infinities,large,nan,ordinary,small}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cbrt,squared_difference}/{dense,large,ordinary,small,special-points,tails}/{float32,float64}/gradgrad", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cbrt,squared_difference}/{empty,lengths}/{float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cbrt,squared_difference}/{extremes,positions,rounding-ties,subnormals}/{bfloat16,float16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cbrt,squared_difference}/{layouts,ranks,scalar}/float32/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cbrt,squared_difference}/{special-points,tails}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "layer_norm_by_rsqrt/{dropped-axis-mean2,higher-rank-scale,other-axis-all,small}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "squared_difference/{hard-constants,scalars}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}

  - id: onednn-conv-reads-past-its-window
    reason: >-
      In bfloat16 with an odd number of channels, oneDNN's convolution lets a NaN in the last channel reach one output
      whose window does not hold it. With 3 channels, a width of 3 and a NaN at 9, the outputs 7 to 10 are NaN, not 8 to
      10. It is right with torch.backends.mkldnn turned off.
    class: bug
    covers:
      - {pattern: conv1d/nan/bfloat16/forward, targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 24, special: 16}
      - {pattern: conv2d/nan/bfloat16/forward, targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 104, special: 96}
      - {pattern: "{conv1d,depthwise_conv2d}/nan/bfloat16/forward", targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 24, special: 16}

  - id: inductor-int64-to-float32-rounds-twice
    reason: >-
      With AVX2, a compiled cast from int64 to float32 goes through float64, and so rounds twice. 2^53 + 2^29 + 1
      becomes 2^53; eager mode gives 2^53 + 2^30.
    class: accuracy
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: cast/conversion-ties-to.float32/int64/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 88, special: 0}

  - id: det-gradient-of-a-singular-matrix
    reason: >-
      The gradient of det at a singular matrix is 0, not the matrix of cofactors. For [[1, 2], [2, 4]] it should be [[4,
      -2], [-2, 1]].
    class: bug
    covers:
      - {pattern: det/singular-cofactors/float32/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 16600, bad: 12, special: 0}
      - {pattern: det/singular-cofactors/float64/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 2.72e+12, bad: 12, special: 0}
      - {pattern: det/singular-cofactors/float32/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 16600, bad: 12, special: 0}
      - {pattern: det/singular-cofactors/float64/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 2.72e+12, bad: 12, special: 0}

  - id: fft-of-an-empty-batch
    reason: >-
      An FFT of an empty batch, such as torch.fft.fft(torch.zeros(0, 4)), raises MKL's error about inconsistent
      parameters.
    class: bug
    covers:
      - {pattern: "rfft/empty/{float32,float64}/forward", targets: torch/eager/cpu, status: error}
      - {pattern: "{fft,ifft,irfft}/empty/complex64/forward", targets: torch/eager/cpu, status: error}
      - {pattern: "rfft/empty/{float32,float64}/forward", targets: torch/graph/cpu, status: error}
      - {pattern: "{fft,ifft,irfft}/empty/complex64/forward", targets: torch/graph/cpu, status: error}
      - {pattern: "{fft,ifft,irfft}/empty/complex128/forward", targets: torch/eager/cpu, status: error}
      - {pattern: stft/empty/float32/forward, targets: "torch/{eager,graph}/cpu", status: error}
      - {pattern: stft/empty/float64/forward, targets: "torch/{eager,graph}/cpu", status: error}
      - {pattern: fft/empty/complex128/forward, targets: torch/graph/cpu, status: error}
      - {pattern: ifft/empty/complex128/forward, targets: torch/graph/cpu, status: error}
      - {pattern: irfft/empty/complex128/forward, targets: torch/graph/cpu, status: error}

  - id: pad-value-through-float64
    reason: F.pad declares its value as a float. An int64 tensor padded with 2^53 + 1 gets 2^53.
    class: documented
    covers:
      - {pattern: pad/ordinary-large-integer/int64/forward, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4, special: 0}
      - {pattern: pad/ordinary-large-integer/int64/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4, special: 0}

  - id: nearest-rounds-its-scale
    reason: >-
      Nearest interpolation multiplies by a float32 scale, so a position that is exactly on a pixel can land on the one
      before. From 26 pixels to 44, the new pixel 22 copies 12, not 13.
    class: bug
    covers:
      - {pattern: "resize_nearest/{size-ties,size-ties-asymmetric}/float32/forward", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.61e+10, bad: 744, special: 0}
      - {pattern: "resize_nearest/{size-ties,size-ties-asymmetric}/float32/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1.61e+10, bad: 744, special: 0}

  - id: antialias-misplaces-aligned-corners
    reason: >-
      With antialias and align_corners, interpolate takes the scale of aligned corners but the positions of half pixels.
      Bilinear upsampling of [0, 1, 2, 3] to 7 gives [0, 0.25, 0.75, ..., 2.75], not [0, 0.5, 1, ..., 3].
    class: bug
    covers:
      - {pattern: "{resize_cubic,resize_linear}/antialiased-corners/float32/forward", targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 90700, bad: 7, special: 0}

  - id: scatter-max-gradient-counts-self
    reason: >-
      With include_self=False, the gradient of scatter_reduce still counts the excluded element as a tie. The amax of
      [0, -1] scattered into a zero has the gradient [0.5, 0], not [1, 0].
    class: bug
    covers:
      - {pattern: segment_max/gradient/float32/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.68e+07, bad: 2, special: 0}
      - {pattern: segment_max/ties/float32/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.98e+06, bad: 620, special: 0}
      - {pattern: segment_max/ties/float64/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 8.58e+14, bad: 620, special: 0}
      - {pattern: segment_max/gradient/float32/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1.68e+07, bad: 2, special: 0}
      - {pattern: segment_max/ties/float32/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1.98e+06, bad: 620, special: 0}
      - {pattern: segment_max/ties/float64/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 8.58e+14, bad: 620, special: 0}
      - {pattern: segment_max/ties/bfloat16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 30.2, bad: 628, special: 0}
      - {pattern: segment_max/ties/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 241, bad: 620, special: 0}
      - {pattern: segment_max/ties/float16/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 242, bad: 620, special: 0}
      - {pattern: segment_max/ties/bfloat16/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 30.3, bad: 628, special: 0}

  - id: pixel-unshuffle-of-nothing
    reason: >-
      pixel_unshuffle returns an empty input in its old shape. With a factor of 2, (0, 3, 4, 6) stays so, and should
      become (0, 12, 2, 3).
    class: bug
    covers:
      - {pattern: "space_to_depth/empty/{float32,float64}/forward", targets: torch/eager/cpu, status: fail, kind: shape}
      - {pattern: "space_to_depth/empty/{bfloat16,bool,complex128,complex64,float16,int16,int32,int64,int8,uint16}/forward", targets: torch/eager/cpu, status: fail, kind: shape}
      - {pattern: "space_to_depth/empty/{uint32,uint64,uint8}/forward", targets: torch/eager/cpu, status: fail, kind: shape}

  - id: attributes-absent
    reason: >-
      PyTorch's functions have no such attribute or mode: dropped or negative indices, batch axes, zero points in an
      integer product, a stable top_k, a backward slice, and most coordinates and filters of interpolate. Only separate
      ops, which are not bound, take blocks of scales, and only along the last axis.
    class: unsupported
    covers:
      - {pattern: "gather_nd/{batched,ordinary-batch_dims.1,ordinary-batch_dims.2,ordinary-batched}/*/*", targets: torch/eager/cpu, status: unmapped}
      - {pattern: "gru_cell/{ordinary-reset-first,reset-first}/*/*", targets: torch/eager/cpu, status: unmapped}
      - {pattern: "matmul_int8/{ordinary-batched,ordinary-per-column,ordinary-zero-points,zero-points}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "one_hot/{beyond,beyond-32-bits,negative,ordinary-negative}/*/*", targets: torch/eager/cpu, status: unmapped}
      - {pattern: "quantize/{nan-e4m3fn,nan-e5m2,ordinary-e4m3fn,ordinary-e5m2,quantization-ties-e4m3fn}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "quantize/{quantization-ties-e5m2,saturation-e4m3fn,saturation-e5m2}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_cubic/{ordinary-excluding-antialias.false,ordinary-repeating-antialias.false}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_cubic/{ordinary-repeating-antialias.true,outside-excluded}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.ceil/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.half_down/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.half_up/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/ordinary-coordinates.half_pixel-rounding.ceil/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/ordinary-coordinates.half_pixel-rounding.floor/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/size-ties-corners/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/{ordinary-coordinates.half_pixel-rounding.half_down,ordinary-corners}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/{ordinary-corners-rounding.ceil,ordinary-corners-rounding.floor}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/{ordinary-corners-rounding.half_down,ordinary-corners-rounding.half_up}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "slice/{ordinary-backwards,ordinary-backwards-from-beyond,ordinary-to-the-lowest}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "top_k/{tied,ties-stable}/*/*", targets: torch/eager/cpu, status: unmapped}
      - {pattern: "{dequantize,quantize}/{ordinary-blocks-n.79,ordinary-blocks-n.96}/*/*", targets: torch/eager/cpu, status: unmapped}
      - {pattern: "{resize_cubic,resize_linear}/ordinary-coordinates.asymmetric/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{scatter_add,scatter_elements}/{index-patterns-negative,ordinary-negative}/*/*", targets: torch/eager/cpu, status: unmapped}
      - {pattern: "{segment_max,segment_mean,segment_sum}/ordinary-dropping/*/*", targets: torch/eager/cpu, status: unmapped}
      - {pattern: "dequantize/{ordinary-blocks-n.79,ordinary-blocks-n.96}/int8/forward", targets: torch/graph/cpu, status: unmapped}
      - {pattern: "gather_nd/batched/float32/{forward,grad}", targets: torch/graph/cpu, status: unmapped}
      - {pattern: "gather_nd/ordinary-batched/float64/{forward,grad}", targets: torch/graph/cpu, status: unmapped}
      - {pattern: "gather_nd/{ordinary-batch_dims.1,ordinary-batch_dims.2}/float32/forward", targets: torch/graph/cpu, status: unmapped}
      - {pattern: "gru_cell/ordinary-reset-first/{float32,float64}/{forward,grad}", targets: torch/graph/cpu, status: unmapped}
      - {pattern: gru_cell/reset-first/float32/forward, targets: torch/graph/cpu, status: unmapped}
      - {pattern: "matmul_int8/{ordinary-batched,ordinary-zero-points}/int8/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "matmul_int8/{ordinary-per-column,zero-points}/uint8/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "one_hot/{beyond,ordinary-negative}/{int32,int64}/forward", targets: torch/graph/cpu, status: unmapped}
      - {pattern: "one_hot/{beyond-32-bits,negative}/int64/forward", targets: torch/graph/cpu, status: unmapped}
      - {pattern: "quantize/saturation-e4m3fn/{float16,float32}/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "quantize/{nan-e4m3fn,ordinary-e4m3fn,quantization-ties-e4m3fn}/{float16,float32}/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "quantize/{nan-e5m2,ordinary-e5m2,quantization-ties-e5m2,saturation-e5m2}/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "quantize/{ordinary-blocks-n.79,ordinary-blocks-n.96}/float32/forward", targets: torch/graph/cpu, status: unmapped}
      - {pattern: "resize_cubic/ordinary-excluding-antialias.false/float32/{forward,grad}", targets: torch/graph/cpu, status: unsupported}
      - {pattern: resize_cubic/outside-excluded/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: "resize_cubic/{ordinary-repeating-antialias.false,ordinary-repeating-antialias.true}/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.asymmetric-rounding.ceil/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.asymmetric-rounding.half_down/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.asymmetric-rounding.half_up/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.half_pixel-rounding.ceil/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.half_pixel-rounding.floor/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.half_pixel-rounding.half_down/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: resize_nearest/ordinary-corners/float32/grad, targets: torch/graph/cpu, status: unsupported}
      - {pattern: resize_nearest/size-ties-corners/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: "resize_nearest/{ordinary-corners-rounding.ceil,ordinary-corners-rounding.floor}/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "resize_nearest/{ordinary-corners-rounding.half_down,ordinary-corners-rounding.half_up}/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "slice/ordinary-backwards/{float32,float64}/{forward,grad}", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "slice/{ordinary-backwards-from-beyond,ordinary-to-the-lowest}/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: top_k/tied/float32/forward, targets: torch/graph/cpu, status: unmapped}
      - {pattern: "top_k/ties-stable/{float32,float64}/{forward,grad}", targets: torch/graph/cpu, status: unmapped}
      - {pattern: "{resize_cubic,resize_linear}/ordinary-coordinates.asymmetric/float32/{forward,grad}", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{scatter_add,scatter_elements}/{index-patterns-negative,ordinary-negative}/{float32,float64}/{forward,grad}", targets: torch/graph/cpu, status: unmapped}
      - {pattern: "{segment_max,segment_mean,segment_sum}/ordinary-dropping/{float32,float64}/forward", targets: torch/graph/cpu, status: unmapped}
      - {pattern: integer_matmul_scaled/wider-constant-scales/float32/forward, targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "integer_matmul_scaled/{square,swapped-operands-multiply,turned-constant-scales}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: quantized_weights/wider-constant-b/float32/forward, targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantized_weights/{any-sequence,blocks,swapped-operands-add,vector-operand-x}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: update_slice/ordinary-backwards/float32/forward, targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: padding-is-symmetric
    reason: PyTorch's convolutions and pools pad both ends of an axis alike.
    class: unsupported
    covers:
      - {pattern: "conv2d_int8/{ordinary-placed,ordinary-same}/*/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "avg_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-count_include_pad.true/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "avg_pool2d/ordinary-padding.0x2x1x0-stride.2-ceil_mode.false-count_include_pad.true/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "avg_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-count_include_pad.false/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "avg_pool2d/ordinary-padding.same-stride.2-ceil_mode.false-count_include_pad.false/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "avg_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-count_include_pad.true/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "avg_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-count_include_pad.true/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "col2im/{ordinary-same-strided,ordinary-uneven-strided}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "conv3d/ordinary-padding.same-stride.1x2x3-dilation.1/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "conv_transpose1d/ordinary-padding.same-stride.3-dilation.1/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "im2col/{ordinary-uneven-padding.0x1x2x0,ordinary-uneven-padding.same}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "max_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-dilation.2/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "max_pool2d/ordinary-padding.0x2x1x0-stride.2-ceil_mode.false-dilation.2x3/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "max_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-dilation.1/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "max_pool2d/ordinary-padding.same-stride.2-ceil_mode.false-dilation.1/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "max_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-dilation.2x3/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "max_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-dilation.2x1x3/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,col2im,conv1d,conv2d,conv3d,conv_transpose1d}/ordinary-uneven/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,col2im,conv_transpose1d,conv_transpose2d}/ordinary-same/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool3d}/ordinary-padding.same-stride.2-ceil_mode.true-count_include_pad.false/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{conv2d,conv3d,conv_transpose2d,depthwise_conv2d}/ordinary-strided/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{conv2d,conv_transpose2d,depthwise_conv2d,im2col}/ordinary-padding.0x1x2x0-stride.1-dilation.1/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{conv2d,conv_transpose2d,depthwise_conv2d,im2col}/ordinary-padding.0x1x2x0-stride.2x3-dilation.2x3/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{conv2d,conv_transpose2d,depthwise_conv2d,im2col}/ordinary-padding.same-stride.2x3-dilation.2x3/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{conv_transpose2d,depthwise_conv2d,max_pool1d,max_pool2d,max_pool3d}/ordinary-uneven/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{conv_transpose2d,im2col}/ordinary-padding.same-stride.1-dilation.1/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/ordinary-same/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool3d}/ordinary-padding.same-stride.2-ceil_mode.true-dilation.1/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: avg_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-count_include_pad.true/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.0x2x1x0-stride.2-ceil_mode.false-count_include_pad.true/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-count_include_pad.false/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.same-stride.2-ceil_mode.false-count_include_pad.false/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-count_include_pad.true/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: avg_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-count_include_pad.true/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: "col2im/{ordinary-same,ordinary-same-strided,ordinary-uneven-strided}/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: conv3d/ordinary-padding.same-stride.1x2x3-dilation.1/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: conv_transpose1d/ordinary-padding.same-stride.3-dilation.1/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: "im2col/{ordinary-uneven-padding.0x1x2x0,ordinary-uneven-padding.same}/float64/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: max_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-dilation.2/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.0x2x1x0-stride.2-ceil_mode.false-dilation.2x3/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-dilation.1/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.same-stride.2-ceil_mode.false-dilation.1/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-dilation.2x3/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: max_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-dilation.2x1x3/float32/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,col2im,conv1d,conv2d,conv3d}/ordinary-uneven/float64/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,col2im,conv_transpose1d}/ordinary-same/float64/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool3d,col2im,conv1d,conv3d,conv_transpose1d}/ordinary-uneven/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool3d}/ordinary-padding.same-stride.2-ceil_mode.true-count_include_pad.false/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{conv2d,conv3d,conv_transpose2d,depthwise_conv2d}/ordinary-strided/float32/grad", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{conv2d,conv_transpose2d,depthwise_conv2d,im2col}/ordinary-padding.0x1x2x0-stride.1-dilation.1/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{conv2d,conv_transpose2d,depthwise_conv2d,im2col}/ordinary-padding.0x1x2x0-stride.2x3-dilation.2x3/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{conv2d,conv_transpose2d,depthwise_conv2d,im2col}/ordinary-padding.same-stride.2x3-dilation.2x3/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{conv_transpose1d,conv_transpose2d,depthwise_conv2d,max_pool1d}/ordinary-uneven/float64/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{conv_transpose2d,im2col}/ordinary-padding.same-stride.1-dilation.1/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{conv_transpose2d,max_pool1d,max_pool2d,max_pool3d}/ordinary-same/float64/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool3d}/ordinary-padding.same-stride.2-ceil_mode.true-dilation.1/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool3d}/ordinary-uneven/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{max_pool2d,max_pool3d}/ordinary-uneven/float64/forward", targets: torch/graph/cpu, status: unsupported}

  - id: avg-pool3d-needs-room
    reason: avg_pool3d refuses an input that is smaller than its window, however it is padded.
    class: unsupported
    covers:
      - {pattern: "avg_pool3d/ordinary-wider-than-input/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: avg_pool3d/ordinary-wider-than-input/float32/forward, targets: torch/graph/cpu, status: unsupported}

  - id: logcumsumexp-tangent-vanishes-below-the-maximum
    reason: >-
      The forward rule of logcumsumexp loses the tangents of elements that come before a much larger one. At [0, 40]
      along [1, 1] the first tangent is 4.2e-5, not 1.
    class: bug
    covers:
      - {pattern: logcumsumexp/spikes/float32/jvp, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9250, bad: 72, special: 0}

  - id: rotary-embedding-tangent-is-zero
    reason: >-
      In forward mode torch.onnx.ops.rotary_embedding has no rule, but raises nothing and gives a tangent of 0. With cos
      = 1 and sin = 0 it should pass the tangent on.
    class: bug
    covers:
      - {pattern: rotary_embedding/ordinary/float32/jvp, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.18e+06, bad: 2340, special: 0}

  - id: inductor-adds-tangents-into-one-zero
    reason: >-
      Where index_add adds to a tensor that has no tangent, inductor gives that tensor's zero tangent one element, and
      adds everything there. Into zeros(3) at [0, 1, 2], the tangent [1, 2, 4] gives [7, 7, 7] with cpp.simdlen = 1, and
      an AssertionError in vector code.
    class: bug
    covers:
      - {pattern: segment_sum/ordinary/float32/jvp, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 6.24e+09, bad: 1273, special: 0}
      - {pattern: segment_sum/ordinary/complex64/jvp, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 6.28e+09, bad: 1273, special: 0}

  - id: no-forward-rule
    reason: >-
      PyTorch says that it has no forward rule for these kernels.
    class: unsupported
    covers:
      - {pattern: "{grid_sample,grouped_matmul,scaled_dot_product_attention}/*/float32/jvp", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: no-derivative-formula
    reason: >-
      PyTorch has no second derivative of its CPU flash attention, no derivative of its RotaryEmbedding op, and none of
      a complex scatter_reduce.
    class: unsupported
    covers:
      - {pattern: "rotary_embedding/*/*/{grad,gradgrad}", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/*/*/gradgrad", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "segment_mean/*/complex64/grad", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "rotary_embedding/ordinary-positions-interleaved.false/{float32,float64}/grad", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "rotary_embedding/ordinary/{bfloat16,float16}/grad", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "rotary_embedding/{large,ordinary,ordinary-interleaved}/{float32,float64}/grad", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "rotary_embedding/{ordinary-positions-interleaved.true,small,ties}/{float32,float64}/grad", targets: torch/graph/cpu, status: unsupported}
      - {pattern: segment_mean/ordinary/complex64/grad, targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{rotary_embedding,scaled_dot_product_attention}/ordinary/{float32,float64}/gradgrad", targets: torch/graph/cpu, status: unsupported}

  - id: no-kernel-for-dtype
    reason: These CPU kernels are not implemented for these dtypes.
    class: unsupported
    covers:
      - {pattern: "arange/*/uint64/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "avg_pool3d/*/{bfloat16,float16}/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: dequantize/ordinary-per-axis-symmetric/float8_e4m3fn/forward, targets: torch/eager/cpu, status: unsupported}
      - {pattern: "matmul_int8/ordinary-by-unsigned/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "matmul_int8/{integer-limits,ordinary,past-24-bits}/uint8/forward", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "max_pool1d/*/{int32,int8,uint8}/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "nonzero/*/{uint16,uint32,uint64}/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "one_hot/*/{int16,int8,uint8}/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "one_hot/{empty,layouts}/*/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "one_hot/{index-patterns,index-patterns-far,invalid-axis,ordinary,ordinary-axis.-2}/int32/forward", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "one_hot/{ordinary-axis.0,ordinary-long}/int32/forward", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/*/{int32,int64,int8}/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{col2im,im2col}/*/int32/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: arange/past-float64/uint64/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: "avg_pool3d/{large,mixed-forms,nan,ordinary,ordinary-combined,small}/float16/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "avg_pool3d/{large,mixed-forms,nan,ordinary,small}/bfloat16/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "avg_pool3d/{ordinary,ties}/{bfloat16,float16}/grad", targets: torch/graph/cpu, status: unsupported}
      - {pattern: dequantize/ordinary-per-axis-symmetric/float8_e4m3fn/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: matmul_int8/ordinary-by-unsigned/int8/forward, targets: torch/graph/cpu, status: unsupported}
      - {pattern: "matmul_int8/{integer-limits,ordinary,past-24-bits}/uint8/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "max_pool1d/{integer-limits,large-integers,ordinary}/int32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "max_pool1d/{integer-limits,ordinary}/uint8/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "max_pool1d/{lowest-windows,ordinary}/int8/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "nonzero/sparse/{uint16,uint32,uint64}/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "one_hot/ordinary/{int16,int8}/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "one_hot/{empty,index-patterns,index-patterns-far,invalid-axis,layouts,ordinary}/int32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "one_hot/{ordinary,ordinary-every-byte}/uint8/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "one_hot/{ordinary-axis.-2,ordinary-axis.0,ordinary-long}/int32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "resize_nearest/{integer-limits,large-integers,ordinary,ties}/{int32,int64}/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "resize_nearest/{integer-limits,ordinary,ties}/int8/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "{col2im,im2col}/{large-integers,ordinary}/int32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: one_hot/symbolic-batch/int32/forward, targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: det-second-derivative-at-the-identity
    reason: >-
      Through torch.func, the second derivative of det at the identity is NaN. With torch.autograd.grad it is right.
    class: bug
    covers:
      - {pattern: det/identity/float32/gradgrad, targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 17, special: 17}

  - id: inductor-avg-pool-gradient-in-ceil-mode
    reason: >-
      In ceil mode, the compiled gradient of avg_pool1d divides a window that overhangs by its full size. For 4
      elements, a window of 3 and a stride of 2 it ends in [0.67, 0.33]; eagerly, [0.83, 0.5].
    class: bug
    covers:
      - {pattern: avg_pool1d/ordinary-overhanging/float32/grad, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 374000, bad: 12, special: 0}

  - id: inductor-grid-sample-multiplies-by-zero
    reason: >-
      Compiled grid_sample reads the first pixel in place of one outside the image, and multiplies it by 0. With a NaN
      there, the far corner of [[NaN, 1], [2, 3]] gives NaN; eagerly, 0.75.
    class: bug
    covers:
      - {pattern: "grid_sample/nan/{bfloat16,float16}/forward", targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 248, special: 240}
      - {pattern: "grid_sample/{infinities,nan}/{float32,float64}/forward", targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 288, special: 280}

  - id: while-loop-gradient-of-no-trips
    reason: >-
      A while_loop that makes no trip has the gradient of one trip. With a body of x * 3, the result is x and its
      gradient 3.
    class: bug
    covers:
      - {pattern: while_counted/ordinary/float32/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.08e+46, bad: 48, special: 0}
      - {pattern: while_counted/ordinary/float16/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.54e+08, bad: 48, special: 0}
      - {pattern: while_guarding_nan/two-trips-and-none/float32/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.03e+46, bad: 11, special: 4}
      - {pattern: while_nested/triangle/float32/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.8e+06, bad: 20, special: 0}
      - {pattern: while_until_small/by-its-data/float32/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.81e+45, bad: 12, special: 0}
      - {pattern: while_until_small/by-its-data/bfloat16/grad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.75e+40, bad: 12, special: 0}

  - id: control-flow-second-derivative
    reason: >-
      The gradient of cond is cut off from autograd's graph, and that of scan in part, with no error. For x ** 3 as a
      scan at 2, the second derivative is 6, not 12. Compiled, that of scan raises "scan might be aliasing the input
      or the output".
    class: bug
    covers:
      - {pattern: if_guarding_nan/either-sign/float32/gradgrad, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.39e+06, bad: 24, special: 0}
      - {pattern: scan_reversed/batched/float32/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.31e+06, bad: 30, special: 0}
      - {pattern: scan_reversed/batched/float32/gradgrad, targets: torch/graph/cpu, status: error}

  - id: control-flow-in-forward-mode
    reason: >-
      The results of cond, while_loop and scan on dual tensors have no tangent, with no error. Under torch.func.jvp
      they raise, eagerly and compiled.
    class: bug
    covers:
      - {pattern: if_guarding_nan/either-sign/float32/jvp, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 2.44e+06, bad: 8, special: 0}
      - {pattern: scan_reversed/batched/float32/jvp, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.32e+06, bad: 12, special: 0}
      - {pattern: while_guarding_nan/two-trips-and-none/float32/jvp, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 5.76e+07, bad: 6, special: 0}
      - {pattern: if_guarding_nan/either-sign/float32/jvp, targets: torch/graph/cpu, status: error}
      - {pattern: scan_reversed/batched/float32/jvp, targets: torch/graph/cpu, status: error}
      - {pattern: while_guarding_nan/two-trips-and-none/float32/jvp, targets: torch/graph/cpu, status: error}

  - id: inductor-scan-within-cond
    reason: >-
      Inductor cannot compile a cond with a scan in one branch: "When merging two branches' output in torch.cond,
      expected same dim but got 1 and 0". Eagerly it runs.
    class: bug
    covers:
      - {pattern: scan_branching/resets/float32/forward, targets: torch/graph/cpu, status: error}
      - {pattern: scan_branching/resets/float32/grad, targets: torch/graph/cpu, status: error}

  - id: inductor-while-loop-from-a-constant
    reason: >-
      With freezing, inductor cannot lower a while_loop that carries a constant of rank 0: "NotImplementedError:
      Constant".
    class: bug
    covers:
      - {pattern: while_counted/constant-count/float32/forward, targets: torch/graph/cpu, status: error}

  - id: inductor-quantize-rounds-and-clips-otherwise
    reason: >-
      Compiled quantize_per_tensor adds the zero point before it rounds, and converts before it clips. With a zero point
      of 3, 2.5 gives 6 and 3e9 gives -128; eagerly, 5 and 127. To 16 bits it can truncate and wrap: 1.5 gives 1, and
      40000 gives -25536. Too many scales for the axis are accepted.
    class: bug
    covers:
      - {pattern: quantize/large/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 402, special: 0}
      - {pattern: "quantize/quantization-ties-int8/{bfloat16,float32}/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 322, special: 0}
      - {pattern: "quantize/saturation-int8/{bfloat16,float32}/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 128, special: 0}
      - {pattern: quantize/too-many-scales/float32/forward, targets: torch/graph/cpu, status: fail, kind: accepted}
      - {pattern: quantize/ordinary-int16/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 263000, bad: 538, special: 0}
      - {pattern: quantize/quantization-ties-uint16/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 263000, bad: 1658, special: 0}
      - {pattern: "quantize/{saturation-int16,saturation-uint16}/float32/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 263000, bad: 1105, special: 0}
      - {pattern: quantize/ordinary-uint16/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 545, special: 0}
      - {pattern: quantize/quantization-ties-int16/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 1298, special: 0}
      - {pattern: "quantize/{quantization-ties-uint8,ties-to-even}/float32/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 78, special: 0}

  - id: inductor-declares-a-stored-sum-twice
    reason: >-
      Where one 16-bit sum is stored in two results, the C++ that inductor writes declares a variable twice, and does not
      compile. The gradients of the two biases of lstm_cell are such a pair.
    class: bug
    covers:
      - {pattern: lstm_cell/ordinary-tiles/float16/grad, targets: torch/graph/cpu, status: error}
      - {pattern: lstm_cell/ordinary-tiles/bfloat16/grad, targets: torch/graph/cpu, status: error}

  - id: inductor-fails-to-lower
    reason: >-
      These run eagerly but raise when compiled: quantize of float16 (which its docstring leaves out),
      dequantize_per_channel without zero points, where and circular padding of uint16, uint32 and uint64, a subscript by
      tensors of rank 0, a sum of empty complex tensors, the second derivative of a complex qr, and solve_triangular of a
      conjugated matrix, whose strides are mispredicted.
    class: bug
    covers:
      - {pattern: "dequantize/ordinary-per-axis-symmetric/{int32,int8}/forward", targets: torch/graph/cpu, status: error}
      - {pattern: gather_nd/one-element/float32/forward, targets: torch/graph/cpu, status: error}
      - {pattern: "qr/ordinary-tall/{complex128,complex64}/gradgrad", targets: torch/graph/cpu, status: error}
      - {pattern: "quantize/{ordinary-int8,ordinary-per-axis-uint8,ordinary-uint8,quantization-ties-int8}/float16/forward", targets: torch/graph/cpu, status: error}
      - {pattern: "quantize/{quantization-ties-uint8,saturation-int8,saturation-uint8}/float16/forward", targets: torch/graph/cpu, status: error}
      - {pattern: "triangular_solve/ordinary-all-options/{complex128,complex64}/forward", targets: torch/graph/cpu, status: error}
      - {pattern: "triangular_solve/ordinary-small/{complex128,complex64}/{grad,gradgrad}", targets: torch/graph/cpu, status: error}
      - {pattern: "where/large-integers/{uint32,uint64}/forward", targets: torch/graph/cpu, status: error}
      - {pattern: "where/{full-range,integer-limits,ordinary,zeros}/{uint16,uint32,uint64}/forward", targets: torch/graph/cpu, status: error}
      - {pattern: add/empty/complex64/forward, targets: torch/graph/cpu, status: error}
      - {pattern: add/empty/complex128/forward, targets: torch/graph/cpu, status: error}
      - {pattern: where/long-views/uint16/forward, targets: torch/graph/cpu, status: error}
      - {pattern: where/long-views/uint32/forward, targets: torch/graph/cpu, status: error}
      - {pattern: where/long-views/uint64/forward, targets: torch/graph/cpu, status: error}
      - {pattern: pad/ordinary-image-mode.wrap/uint16/forward, targets: torch/graph/cpu, status: error}
      - {pattern: pad/ordinary-image-mode.wrap/uint32/forward, targets: torch/graph/cpu, status: error}
      - {pattern: pad/ordinary-image-mode.wrap/uint64/forward, targets: torch/graph/cpu, status: error}
      - {pattern: quantize/small/float16/forward, targets: torch/graph/cpu, status: error}
      - {pattern: quantize/large/float16/forward, targets: torch/graph/cpu, status: error}
      - {pattern: quantize/long/float16/forward, targets: torch/graph/cpu, status: error}
      - {pattern: quantize/empty/float16/forward, targets: torch/graph/cpu, status: error}

  - id: phase-check-breaks-the-graph
    reason: >-
      The derivative of a complex svd checks its phases with allclose, which dynamo cannot capture. The second
      derivative of det goes through it.
    class: unsupported
    covers:
      - {pattern: "det/ordinary-small/{complex128,complex64}/gradgrad", targets: torch/graph/cpu, status: fallback}
      - {pattern: "svd/ordinary-values/{complex128,complex64}/gradgrad", targets: torch/graph/cpu, status: fallback}

  - id: inductor-folds-into-the-wrong-axis-of-conv-transpose
    reason: >-
      Freezing folds a scale for each channel into the first axis of a convolution's weights, which in a transposed one
      holds the input channels. With 2 channels in and out, weights and inputs of 1, and a batch norm that scales by [1,
      10], it gives [11, 11], not [2, 20]. With 2 in and 3 out it is right.
    class: bug
    covers:
      - {pattern: conv_transpose_batch_norm/nudged-constant-batch_norm-eps/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 6.4e+06, bad: 252, special: 0}
      - {pattern: "conv_transpose_batch_norm/{other-window-conv_transpose2d-stride,square-weights}/float32/forward", targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 6.4e+06, bad: 252, special: 0}

  - id: inductor-packs-float64-conv-weights
    reason: >-
      Freezing packs the weights of a float64 convolution for oneDNN, which has no such dtype. Compiling nn.Conv2d(2, 3,
      3).double() then raises "itensor_view_from_dense expects float/bfloat16/half/int8/fp8".
    class: bug
    covers:
      - {pattern: conv2d/constant-doubles/float64/forward, targets: torch/graph/cpu, status: error}

  - id: inductor-packs-integer-matmul-weights
    reason: >-
      Freezing packs the constant weights of an int32 or int64 matrix product for MKL, which raises "weight's dtype
      should be float". Float64 weights are left alone, and work.
    class: bug
    covers:
      - {pattern: matmul/constant-integers/int32/forward, targets: torch/graph/cpu, status: error}

  - id: attention-drops-nan-with-few-keys
    reason: >-
      With fewer keys than one vector holds, a query whose scores are all NaN gets zeros, as if it saw no key. A query of
      NaN gives 0 with one or two keys, and NaN with 8 under AVX2.
    class: bug
    covers:
      - {pattern: scaled_dot_product_attention/nan-with-one-key/float32/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: special, bad: 1, special: 1}

  - id: inductor-attention-ignores-the-softmax-axis
    reason: >-
      The fusion into scaled_dot_product_attention takes a softmax over the queries for one over the keys. With inputs
      of the shape (2, 3, 5, 8), softmax(q @ k.mT / c, -2) @ v gives the result for the axis -1.
    class: bug
    covers:
      - {pattern: attention_spelt/other-axis-softmax/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 485000, bad: 240, special: 0}

  - id: inductor-shifts-an-input-in-place
    reason: >-
      For an input h, h[1:] = h[:-1].clone() loses its copy, so the loop reads what it has just written. With 0 to 44 in
      the shape (9, 5) and AVX-512, h[5, 0] becomes 15, not 20. Narrower vectors spoil more elements, up to all
      but the first two rows.
    class: bug
    covers:
      - {pattern: update_shifted/rows/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 1.9e+09, bad: 35, special: 0}

  - id: inductor-folds-a-product-with-zero
    reason: >-
      A product with the Python integer 0 is folded to zeros, even for floats. For x = [inf, NaN], x * 0 + 1 is [1, 1];
      eagerly, or with 0.0, it is NaN.
    class: bug
    covers:
      - {pattern: absorbing_operands/not-finite/float32/forward, targets: torch/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 26, special: 18}

  - id: grid-sample-gradient-crashes-at-nan
    reason: >-
      With border or reflection padding, the gradient of bilinear grid_sample dies of SIGSEGV on a NaN in a float32 or
      float64 grid. With zeros as padding it does not.
    class: bug
    covers:
      - {pattern: grid_sample/lost-point-at-the-border/float32/grad, targets: "torch/{eager,graph}/cpu", status: crash}

  - id: reflects-only-once
    reason: Reflecting pads must be narrower than the axis.
    class: unsupported
    covers:
      - {pattern: pad/reflects-twice/float32/forward, targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: torch-unsupported-takes-two-matrices-and-no-zero
    reason: >-
      The framework refuses these. For integer_matmul_beside_quantize/fractional-bias/float32/forward:
      NotImplementedError: torch._int_mm takes two matrices, and no zero points
    class: unsupported
    covers:
      - {pattern: "integer_matmul_beside_quantize/*/*/*", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: integer_matmul_scaled/higher-rank-bias/float32/forward, targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: torch-unsupported-these-ops-make-the-quotient-whole
    reason: >-
      The framework refuses these. For relu_before_float8/both-signs/float32/forward: NotImplementedError: these ops
      make the quotient whole, even for float8
    class: unsupported
    covers:
      - {pattern: "relu_before_float8/*/*/*", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: quantize/saturation-e5m2fnuz/float32/forward, targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "quantize/{nan-e4m3fnuz,nan-e5m2fnuz,ordinary-e4m3fnuz,ordinary-e5m2fnuz}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "quantize/{quantization-ties-e4m3fnuz,quantization-ties-e5m2fnuz,saturation-e4m3fnuz}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: data-dependent-sizes-are-not-broadcast
    reason: >-
      The compiler reasons about a size that depends on the data as if it were not 1. So [1, 4, 5] * unique([2, 2, 2])
      fails an assertion under Inductor, where eagerly it is [2, 8, 10].
    class: documented
    link: https://docs.pytorch.org/docs/main/compile/dynamic_shapes_backed_unbacked.html
    covers:
      - {pattern: unique_broadcast/one-label/float32/forward, targets: torch/graph/cpu, status: error}

  - id: torch-unsupported-padding-should-be-at-most-of
    reason: >-
      The framework refuses these. For max_pool1d/dilated-once/float32/forward: RuntimeError: max_pool1d() padding
      should be at most half of kernel size, but got padding=2 and kernel_size=3
    class: unsupported
    covers:
      - {pattern: "max_pool1d/{dilated-once,dilated-past-the-input}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: inductor-range-lacks-zero
    reason: >-
      Inductor's decomposition of choose_qparams does not widen the range to hold 0, as the eager op does. For values
      from -127.5 to -3 the scale is 0.488, not 0.5.
    class: bug
    covers:
      - {pattern: dynamic_quantize/all-negative/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 60800, bad: 2, special: 0}
      - {pattern: dynamic_quantize/one-sign/float32/forward, targets: torch/graph/cpu, status: fail, kind: wrong, ceiling: 7840, bad: 430, special: 0}

  - id: torch-unmapped-the-binding-of-does-not-take
    reason: >-
      The adapter cannot run these. For cached_attention/large-capped/bfloat16/forward: the binding of cached_attention
      does not take softcap
    class: unsupported
    covers:
      - {pattern: "cached_attention/{large-capped,ordinary-capped}/{bfloat16,float16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/every-value-whole-blocks/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,uint2}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dequantize/{every-value-blocks,every-value-whole-blocks}/{int2,int4,uint4}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize/ordinary-int4-blocks/{bfloat16,float16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "scaled_dot_product_attention/ordinary-capped/{bfloat16,float16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}

  - id: torch-unsupported-torch-cpu-has-no
    reason: >-
      The framework refuses these. For cast/conversion-overflow-to.float4_e2m1fn/float32/forward: NotImplementedError:
      torch 2.13.0+cpu has no float4_e2m1fn
    class: unsupported
    covers:
      - {pattern: "cast/every-value-to.float32/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: cast/every-value-to.int4/int8/forward, targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float4_e2m1fn,conversion-overflow-to.int2}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.int4,conversion-overflow-to.uint2}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.uint4,conversion-ties-to.float4_e2m1fn}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cast/{conversion-ties-to.int2,conversion-ties-to.int4,conversion-ties-to.uint2}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cast/{conversion-ties-to.uint4,float4}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cast/{ordinary-n.0,ordinary-n.65615}/{float4_e2m1fn,int2,uint2}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "dequantize/ordinary-symmetric/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "dequantize/{every-value-per-axis,every-value-symmetric}/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "mx_dequantize/{ends-of-the-scale,every-value-bfloat16,every-value-pairs}/float4_e2m1fn/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "mx_dequantize/{ordinary-batched,ordinary-empty,ordinary-long,table}/float4_e2m1fn/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "mx_quantize/block-peaks-to.float4_e2m1fn-scale_rounding.ceil/{bfloat16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "mx_quantize/block-peaks-to.float4_e2m1fn-scale_rounding.floor/{bfloat16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "mx_quantize/{ceil,ordinary-batched}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: quantize/saturation-uint4/float32/forward, targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "quantize/{ordinary-e2m1,ordinary-int2,ordinary-uint2,ordinary-uint4}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "quantize/{ordinary-int4,quantization-ties-int4,saturation-int4}/{float16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "quantize/{quantization-ties-e2m1,quantization-ties-int2,quantization-ties-uint2}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "quantize/{quantization-ties-uint4,saturation-e2m1,saturation-int2,saturation-uint2}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "scaled_matmul/{ordinary-mx,ordinary-per-row}/float4_e2m1fn/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{cast,dequantize}/{ordinary-n.0,ordinary-n.65615}/{int4,uint4}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{mx_dequantize,scaled_matmul}/{every-value,ordinary}/float4_e2m1fn/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: torch-unmapped-torch-has-no-binding-for
    reason: The adapter has no binding for these ops.
    class: unsupported
    covers:
      - {pattern: "qlinear_conv2d/{constants,constants-depthwise,constants-per-filter,no-ties}/int8/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "qlinear_conv2d/{integer-limits,ordinary,ordinary-per-filter,ordinary-placed}/{int8,uint8}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "qlinear_conv2d/{ordinary-depthwise,symbolic-batch,table}/int8/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "qlinear_matmul/{constants,no-ties,ordinary-batched,ordinary-long}/int8/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "qlinear_matmul/{integer-limits,ordinary,ordinary-per-column}/{int8,uint8}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "qlinear_matmul/{ordinary-by-signed,ordinary-ties}/uint8/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "qlinear_matmul/{ordinary-rows.1-n.16-columns.3,ordinary-rows.1-n.300-columns.129}/int8/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "qlinear_matmul/{ordinary-rows.33-n.16-columns.129,ordinary-rows.33-n.300-columns.3}/int8/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "qlinear_matmul/{symbolic-batch,table}/int8/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}

  - id: torch-unsupported-unsupported-dtype
    reason: >-
      The framework refuses these. For dequantize/every-value-per-axis/float8_e4m3fnuz/forward: ValueError: Unsupported
      dtype: torch.float8_e4m3fnuz
    class: unsupported
    covers:
      - {pattern: "dequantize/every-value-per-axis/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: torch-unsupported-unsupported-dtype-in
    reason: >-
      The framework refuses these. For dequantize/every-value-symmetric/float8_e4m3fnuz/forward: ValueError: Unsupported
      dtype in dequantize_per_tensor: torch.float8_e4m3fnuz
    class: unsupported
    covers:
      - {pattern: "dequantize/{every-value-symmetric,ordinary-symmetric}/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: torch-unsupported-scales-for-blocks-are-in-a
    reason: >-
      The framework refuses these. For scaled_matmul/ordinary-mx/float8_e4m3fn/forward: NotImplementedError: scales for
      blocks are in a layout that each device has for itself
    class: unsupported
    covers:
      - {pattern: "scaled_matmul/ordinary-mx/{float8_e4m3fn,float8_e5m2}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: inductor-drops-contiguous-before-int4-product
    reason: >-
      Inductor leaves out a call of contiguous() before _weight_int4pack_mm_for_cpu, which then refuses the strided
      input. Eager mode runs it.
    class: bug
    covers:
      - {pattern: matmul_4bit/layouts/float32/forward, targets: torch/graph/cpu, status: error}
      - {pattern: matmul_4bit/ordinary-long-views/float16/forward, targets: torch/graph/cpu, status: error}
      - {pattern: matmul_4bit/ordinary-long-views/bfloat16/forward, targets: torch/graph/cpu, status: error}

  - id: torch-unsupported-when-making-fake-tensor-call
    reason: >-
      The framework refuses these. For grouped_matmul/constants/float32/forward: TorchRuntimeError: RuntimeError when
      making fake tensor call
    class: unsupported
    covers:
      - {pattern: "grouped_matmul/cotangents/{float16,float32}/grad", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "grouped_matmul/empty-at-both-ends/float32/{forward,grad}", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "grouped_matmul/ordinary-twice/{float16,float32}/gradgrad", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "grouped_matmul/{constants,ordinary-empty,ordinary-many-experts,ordinary-rows.1}/float32/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "grouped_matmul/{large,one-sign,ordinary,small}/{float16,float32}/{forward,grad}", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "grouped_matmul/{nan,table}/{float16,float32}/forward", targets: torch/graph/cpu, status: unsupported}
      - {pattern: "grouped_matmul/{ordinary-rows.300,symbolic-batch}/float32/forward", targets: torch/graph/cpu, status: unsupported}

  - id: torch-unsupported-expected-to-be-or-matrix-got
    reason: >-
      The framework refuses these. For grouped_matmul/empty-at-both-ends/float64/forward: RuntimeError: Expected mat_a
      to be Float32, BFloat16 or Float16 matrix, got Double
    class: unsupported
    covers:
      - {pattern: grouped_matmul/ordinary-twice/float64/gradgrad, targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "grouped_matmul/{empty-at-both-ends,large,one-sign,ordinary,small}/float64/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "grouped_matmul/{long,mixed-forms,nan,nan-odd,ordinary-empty,ordinary-odd,table}/float64/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: torch-unsupported-strides-should-be-multiple-of-bytes
    reason: >-
      The framework refuses these. For grouped_matmul/long/bfloat16/forward: RuntimeError: strides should be multiple of
      16 bytes
    class: unsupported
    covers:
      - {pattern: "grouped_matmul/{long,mixed-forms}/{bfloat16,float16}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "grouped_matmul/{long,nan-odd,ordinary-odd}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: torch-unsupported-expect-n-to-be-dividable-by
    reason: >-
      The framework refuses these. For matmul_4bit/constants-tiles-rows.1-out.5/float32/forward: RuntimeError:
      _convert_weight_to_int4pack_cpu : expect N to be dividable by 16
    class: unsupported
    covers:
      - {pattern: "matmul_4bit/{constants-tiles-rows.1-out.5,constants-tiles-rows.37-out.5}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "matmul_4bit/{ordinary-tiles-rows.1-out.5,ordinary-tiles-rows.37-out.5}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: torch-unsupported-expect-to-be-or-got
    reason: >-
      The framework refuses these. For matmul_4bit/ordinary-blocks-of-16/float32/forward: RuntimeError:
      _weight_int4pack_mm_cpu: expect qGroupSize to be 32, 64, 128 or 256, got 16
    class: unsupported
    covers:
      - {pattern: matmul_4bit/ordinary-blocks-of-16/float32/forward, targets: "torch/{eager,graph}/cpu", status: unsupported}

  - id: cdist-expands-the-square
    reason: >-
      Beyond 25 rows cdist uses a matrix product, as its compute_mode says, and that cancels. In float32 the distance
      from (10000, 10001) to (10001, 10001) is 0.
    class: documented
    covers:
      - {pattern: cdist/large-mean/float32/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 642000, bad: 175, special: 0}
      - {pattern: cdist/large-mean/float64/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.76e+14, bad: 175, special: 0}

  - id: lp-pool-scales-overhanging-windows
    reason: >-
      lp_pool is a mean times the kernel's size, so in ceil mode a window that hangs over is too large. [3, 4, 5] with a
      window and a stride of 2 ends in 7.07, not 5.
    class: bug
    covers:
      - {pattern: lp_pool/ordinary-overhanging/float32/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 341000, bad: 23, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/float64/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.47e+14, bad: 23, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/float16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 78.8, bad: 23, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/bfloat16/forward, targets: "torch/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.97, bad: 23, special: 0}

  - id: trigamma-of-large-negative-numbers
    reason: >-
      trigamma, the derivative of digamma and the second of lgamma, loses a digit for each power of ten in a negative x,
      as sin(pi x) does when the product is rounded. In float64 it is 11.55 at -2034326490526820.5, not 9.87.
    class: accuracy
    covers:
      - {pattern: [digamma/large-anywhere/float64/grad, lgamma/large-anywhere/float64/gradgrad], targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.18e+14, bad: 218, special: 0}

  - id: polygamma-steps-through-negative-numbers
    reason: >-
      polygamma(2, x), the second derivative of digamma, takes a time in proportion to -x. One float64 element at -1e8 -
      0.5 takes seconds, and at -1e15 - 0.5 it as good as hangs.
    class: bug
    covers:
      - {pattern: digamma/large-anywhere/float64/gradgrad, targets: torch/eager/cpu, status: timeout}

  - id: specialised-ops-absent
    reason: >-
      The ops of audio, detection, recurrence and distances that PyTorch lacks, or has only in some dtypes and forms.
    class: unsupported
    covers:
      - {pattern: "affine_grid/empty/{float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "affine_grid/{empty,mixed-forms}/{bfloat16,float16}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/ordinary-biased/{bfloat16,float16}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/{large-mean-biased,ordinary-biased}/{float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "causal_conv1d/{constants,layouts,symbolic-batch,table}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "causal_conv1d/{empty,hard-values,ordinary,ordinary-token}/{bfloat16,float16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/hard-values/{float16,float32,float64}/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/mixed-forms/{float16,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/ordinary/{float16,float32,float64}/{forward,grad,gradgrad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/{constants,far-outside,layouts,symbolic-batch,table}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/{empty,ordinary-grouped}/{float16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: dft/long-view/float64/forward, targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dft/{empty,hard-values,no-such-axis,ordinary,ordinary-inverse,ordinary-real}/{float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dft/{layouts,ordinary-length.1,ordinary-length.4099,ordinary-length.60}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dft/{ordinary-to-real-n.15,ordinary-to-real-n.none,symbolic-batch,table}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "linear_attention/{constants,layouts,ordinary-by-feature,ordinary-more-values}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "linear_attention/{empty,hard-values,ordinary}/{bfloat16,float16,float32}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "linear_attention/{ordinary-plain,ordinary-prompt,ordinary-token,symbolic-batch,table}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "lp_pool/ordinary-volume/{bfloat16,float16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: mel_weight_matrix/music/float32/forward, targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "mel_weight_matrix/speech/{bfloat16,float16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "non_max_suppression/{at-the-threshold,constants,empty,layouts,negative-scores,ordinary}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "non_max_suppression/{ordinary-any-corners,ordinary-centered,ordinary-few,ordinary-many}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "non_max_suppression/{symbolic-batch,table,ties}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_align/{constants,edges,symbolic-batch,table}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_align/{empty,ordinary-max}/{float16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_align/{hard-values,ordinary}/{float16,float32,float64}/{forward,grad}", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_align/{long-view,ordinary-mask-head}/{float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_pool/long-view/{float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_pool/{constants,halves,one-sign-box-head,ordinary-box-head,symbolic-batch,table}/float32/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_pool/{empty,hard-values,ordinary}/{float16,float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{causal_conv1d,linear_attention}/mixed-forms/{bfloat16,float16}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cdist,embedding_bag,pdist}/ordinary/float32/jvp", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{cdist,pdist}/ordinary/{float32,float64}/gradgrad", targets: "torch/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{deform_conv2d,roi_align}/cotangents/{float16,float32}/grad", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{deform_conv2d,roi_align}/ordinary/float32/jvp", targets: "torch/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{max_unpool,mel_weight_matrix}/table/{float32,float64}/forward", targets: "torch/{eager,graph}/cpu", status: unmapped}
