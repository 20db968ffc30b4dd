format: 1
recorded:
  tensorflow:
    version: "2.22.0"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [tensorflow/eager/cpu, tensorflow/graph/cpu, tensorflow/xla/cpu]
    ops: [abs, absorbing_operands, acos, acosh, activations_of_higher_rank, adaptive_avg_pool1d, adaptive_avg_pool2d,
      adaptive_avg_pool3d, add, add_n, addmm, addmm_transposed, affine_beside_quantize, all, angle, any, arange, argmax,
      argmin, argsort, asin, asinh, atan, atan2, atanh, attention_heads_moved, attention_layer, attention_masked,
      attention_queries_moved, attention_shared_heads, attention_spelt, attention_with_bias, avg_pool1d, avg_pool2d,
      avg_pool3d, batch_norm, batch_norm_training, batch_norm_with_state, bernoulli, binary_cross_entropy_with_logits,
      bitcast, bitwise_and, bitwise_not, bitwise_or, bitwise_xor, broadcast_to, cast, cast_round_trip, cast_to_whole,
      cbrt, ceil, celu, channel_shuffle, choices_twice, cholesky, clip, clip_chain, compress, concat, conj, constant,
      constant_chain, constant_factors, conv1d, conv2d, conv2d_int8, conv3d, conv_batch_norm_relu,
      conv_between_transposes, conv_clip, conv_leaky_relu, conv_prelu_pool, conv_residual_relu, conv_scale_shift,
      conv_transpose1d, conv_transpose2d, conv_transpose3d, conv_transpose_batch_norm, copysign, cos, cosh,
      cosine_similarity, cumprod, cumsum, depth_to_space, depthwise_conv2d, dequantize, det, diagonal, digamma, divide,
      draws_of_constants, draws_twice, dropout, dropout_residual_norm, dropout_twice, dynamic_slice,
      dynamic_update_slice, eigh, einsum, elu, elu_grad, embedding, embedding_bag, embedding_layer_norm, equal, erf,
      erfc, erfinv, exp, exp2, expand_dims, expm1, eye_like, fft, flip, floor, floor_divide, fmod, folded_comparison,
      folded_constants, full, full_like, gated_mlp, gather, gather_elements, gather_nd, gelu, gelu_between_matmuls,
      gelu_by_erf, gelu_by_sigmoid, gelu_by_tanh, gelu_by_tanh_factored, gelu_tanh, glu, greater, greater_equal,
      group_norm, group_norm_divided, group_norm_spelt, gru_cell, hamming_window, hann_window, hard_shrink,
      hard_sigmoid, hard_sigmoid_spelt, hard_swish, hard_swish_spelt, hard_tanh, huber_loss, hypot, identity,
      if_both_branches, if_guarding_index, if_guarding_nan, if_nested, if_passing_through, ifft, im2col, imag,
      instance_norm, integer_identities, integer_matmul_widened, integer_sum_shifted, inv, inverse_pairs, irfft,
      isfinite, isinf, isnan, l1_loss, l1_norm, l2_norm, l2_normalize, l2_normalize_spelt, layer_norm,
      layer_norm_by_rsqrt, layer_norm_spelt, leaky_relu, leaky_relu_spelt, left_shift, less, less_equal, lgamma, linear,
      linear_residual_tanh, local_response_norm, log, log10, log1p, log2, log_sigmoid, log_softmax, logaddexp,
      logcumsumexp, logical_and, logical_not, logical_or, logical_xor, logsumexp, lstm_cell, matmul, matmul_batch_norm,
      matmul_bias_gelu, matmul_bias_relu, matmul_cast_transposed, matmul_chain, matmul_channel_scale,
      matmul_half_weights, matmul_int8, matmul_reduced, matmul_reshaped, matmul_scaled, matmul_sequence_first,
      matmul_transposed, max, max_pool1d, max_pool2d, max_pool3d, maximum, mean, min, minimum, mish, mish_spelt,
      monotone_reduced, mse_loss, multinomial, multiply, nan_replaced, nan_to_num, nan_to_num_of_sum, neg,
      negated_choice, neutral_operands, non_max_suppression, nonzero, normal, normal_like, normalise_before_conv,
      not_equal, one_hot, outer, pad, pad_avg_pool, pad_conv, pad_max_pool, parallel_convs, permutation, pixel_shuffle,
      pow, prelu, prod, qlinear_conv2d, qlinear_matmul, qr, quantize, quantize_moved, quantize_relu,
      quantize_round_trip, quantize_twice, quantized_choice, quantized_conv, quantized_conv_tapped, quantized_matmul,
      real, reciprocal, reciprocal_forms, reciprocal_of_higher_rank, reductions_merged, relu, relu6, relu_grad,
      remainder, repeated_subexpressions, requantize, reshape, residual_layer_norm, resize_after_transpose,
      resize_between_transposes, resize_cubic, resize_linear, resize_nearest, resnet_block, reverse_sequence, rfft,
      right_shift, rms_norm, rms_norm_spelt, rms_norm_widened, rnn_cell, roll, rotary_spelt, round, rsqrt,
      scale_before_conv, scale_before_padded_conv, scaled_dot_product_attention, scan_branching, scan_delaying,
      scan_mixed_precision, scan_recurrent, scan_reversed, scatter_add, scatter_elements, scatter_nd, scatter_reduce,
      searchsorted, segment_max, segment_mean, segment_sum, selu, selu_grad, separable_conv, shape_of, shared_conv,
      shared_weights, shift_after_reshape, sigmoid, sigmoid_grad, sign, silu, sin, sinc, sinh, size_of, skip_layer_norm,
      slice, slices_of_one_tensor, soft_shrink, softmax, softmax_cross_entropy, softmax_scaled_log, softmax_spelt,
      softplus, softplus_grad, softsign, solve, sort, space_to_depth, sparse_softmax_cross_entropy, split,
      split_rejoined, sqrt, square, squared_difference, squeeze, squeeze_excite, stack, standardise, std, stft,
      strided_slices_joined, subtract, sum, sum_of_matmuls, svd, swish_by_exp, tan, tanh, tanh_grad, tile, top_k, trace,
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
      binary_cross_entropy_with_logits: [standard, "{constants,symbolic-batch}/float32/forward"]
      bitwise_and: [standard, scalars/int32/forward]
      bitwise_or: [standard, scalars/int32/forward]
      bitwise_xor: [standard, scalars/int32/forward]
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
      channel_shuffle: ["{also-returned-transpose,image,other-permutation-transpose}/float32/forward"]
      cholesky: [standard, symbolic-batch/float32/forward]
      clip: [standard, crossed-bounds/float32/forward]
      clip_chain: [double/float64/forward,
        "{also-returned-clip,line,nudged-constant-2,wider-constant-2}/float32/forward"]
      concat: [standard, "{constants,symbolic-batch}/float32/forward"]
      constant_chain: ["{higher-rank-b,matrix,nudged-constant-0.625,turned-constant-b}/float32/forward"]
      conv1d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      conv2d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      conv2d_int8: ["{constants,ordinary-per-filter,symbolic-batch}/int8/forward",
        "{integer-limits,ordinary,ordinary-long,ordinary-placed,ordinary-same}/{int8,uint8}/forward",
        "{integer-limits-by-signed,ordinary-by-signed,table-padded}/uint8/forward",
        "{ordinary-zero-points,table}/{int8,uint8}/forward"]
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
      gelu_between_matmuls: [sequence/float32/forward]
      gelu_by_erf: [line/float32/grad,
        "{line,nudged-constant-1.414,other-constant-1.414,wider-constant-1.414}/float32/forward"]
      gelu_by_sigmoid: ["{also-returned-sigmoid,line,nudged-constant-1.702,wider-constant-1.702}/float32/forward"]
      gelu_by_tanh: [line/float16/forward,
        "{line,nudged-constant-0.7979,other-constant-0.7979,wider-constant-0.7979}/float32/forward"]
      gelu_by_tanh_factored: [wider-constant-0.7979/float32/forward,
        "{line,nudged-constant-0.7979,swapped-operands-multiply}/float32/forward"]
      glu: [standard, symbolic-batch/float32/forward]
      greater: [standard, "{hard-constants,scalars}/float32/forward"]
      greater_equal: [standard, "{hard-constants,scalars}/float32/forward"]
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
      integer_matmul_widened: [one-column/float32/forward]
      integer_sum_shifted: [one-column/int32/forward]
      inv: [standard, symbolic-batch/float32/forward]
      inverse_pairs: [both-signs/float32/forward]
      irfft: [standard, symbolic-batch/complex64/forward]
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
      less: [standard, "{hard-constants,scalars}/float32/forward"]
      less_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      linear: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      linear_residual_tanh: ["{also-returned-add,matrix,swapped-operands-add}/float32/forward"]
      local_response_norm: [standard, symbolic-batch/float32/forward]
      log_softmax: [standard, symbolic-batch/float32/forward]
      logaddexp: [standard, "{hard-constants,scalars}/float32/forward"]
      logcumsumexp: [standard, small-cotangent-of-a-large-value/bfloat16/grad, symbolic-batch/float32/forward]
      logical_and: [standard, scalars/bool/forward]
      logical_or: [standard, scalars/bool/forward]
      logical_xor: [standard, scalars/bool/forward]
      logsumexp: [standard, symbolic-batch/float32/forward]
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
      non_max_suppression: ["{at-the-threshold,constants,empty,layouts,negative-scores,ordinary}/float32/forward",
        "{ordinary-any-corners,ordinary-centered,ordinary-few,ordinary-many}/float32/forward",
        "{symbolic-batch,table,ties}/float32/forward"]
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
      pixel_shuffle: ["{also-returned-transpose,image,other-permutation-transpose}/float32/forward"]
      pow: [standard, "{hard-constants,scalars}/float32/forward"]
      prelu: [standard, "{constants,symbolic-batch}/float32/forward"]
      prod: [standard, symbolic-batch/float32/forward]
      qlinear_conv2d: ["{constants,constants-depthwise,constants-per-filter,no-ties}/int8/forward",
        "{integer-limits,ordinary,ordinary-per-filter,ordinary-placed}/{int8,uint8}/forward",
        "{ordinary-depthwise,symbolic-batch,table}/int8/forward"]
      qlinear_matmul: ["{constants,no-ties,ordinary-batched,ordinary-long}/int8/forward",
        "{integer-limits,ordinary,ordinary-per-column}/{int8,uint8}/forward",
        "{ordinary-by-signed,ordinary-ties}/uint8/forward",
        "{ordinary-rows.1-n.16-columns.3,ordinary-rows.1-n.300-columns.129}/int8/forward",
        "{ordinary-rows.33-n.16-columns.129,ordinary-rows.33-n.300-columns.3}/int8/forward",
        "{symbolic-batch,table}/int8/forward"]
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
      trace: [standard, "{empty-batched,ordinary-many-views,ordinary-offset.2-n.3}/{int32,int64}/forward"]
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
      - {topic: "float8 overflow", choice: "gives infinity, or NaN if there is none", pattern: "cast/{conversion-overflow-to.float8_e4m3fnuz,conversion-overflow-to.float8_e5m2fnuz}/float32/forward", targets: tensorflow/xla/cpu}
      - {topic: "integer overflow", choice: wraps, pattern: cast/every-value-to.int4/int8/forward, targets: "tensorflow/{eager,graph}/cpu"}
      - {topic: "tied index", choice: "the first wins", pattern: non_max_suppression/ties/float32/forward, targets: "tensorflow/{eager,graph}/cpu"}
entries:

  - id: xla-gradient-kernels-miss-a-conjugate
    reason: >-
      Under XLA, ReciprocalGrad, SqrtGrad and RsqrtGrad do not conjugate a complex y, as the CPU kernels do. The
      gradient of reciprocal at 1 + 1j is 0.5j under XLA and -0.5j eagerly, which is right. Every second derivative that
      goes through these kernels is wrong too.
    class: bug
    covers:
      - {pattern: "{acos,angle,asin,atan,atanh,log,log10,log1p,log2,tan}/ordinary/complex128/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3.97e+14, bad: 2077, special: 0}
      - {pattern: "{acos,asin,atan,atanh}/small/complex128/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3.97e+14, bad: 1098, special: 0}
      - {pattern: "{angle,log,log10,log1p,log2,tan}/small/complex128/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3.97e+14, bad: 4155, special: 0}
      - {pattern: "{acos,angle,asin,atan,atanh,log,log10,log1p,log2,tan}/ordinary/complex64/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 922000, bad: 2077, special: 0}
      - {pattern: "{acos,asin,atan,atanh}/small/complex64/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 922000, bad: 1568, special: 0}
      - {pattern: "{angle,log,log10,log1p,log2,tan}/small/complex64/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 922000, bad: 4155, special: 0}
      - {pattern: sqrt/ordinary/complex128/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.08e+14, bad: 2077, special: 0}
      - {pattern: sqrt/small/complex128/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.08e+14, bad: 4155, special: 0}
      - {pattern: "{reciprocal,rsqrt,sqrt}/ordinary/complex128/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.08e+14, bad: 2077, special: 0}
      - {pattern: "{reciprocal,rsqrt,sqrt}/small/complex128/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.08e+14, bad: 4155, special: 0}
      - {pattern: "{reciprocal,rsqrt}/ordinary/complex128/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.08e+14, bad: 4155, special: 0}
      - {pattern: "{reciprocal,rsqrt}/small/complex128/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.08e+14, bad: 4156, special: 0}
      - {pattern: sqrt/ordinary/complex64/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.18e+06, bad: 2077, special: 0}
      - {pattern: sqrt/small/complex64/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.18e+06, bad: 4155, special: 0}
      - {pattern: "{reciprocal,rsqrt,sqrt}/ordinary/complex64/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.18e+06, bad: 2077, special: 0}
      - {pattern: "{reciprocal,rsqrt,sqrt}/small/complex64/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.18e+06, bad: 4155, special: 0}
      - {pattern: "{reciprocal,rsqrt}/ordinary/complex64/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.18e+06, bad: 4155, special: 0}
      - {pattern: "{reciprocal,rsqrt}/small/complex64/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.18e+06, bad: 4156, special: 0}
      - {pattern: reciprocal/ordinary/complex64/jvp, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.11e+06, bad: 1039, special: 0}
      - {pattern: rsqrt/ordinary/complex64/jvp, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 696000, bad: 1039, special: 0}

  - id: cumprod-gradient-misses-a-conjugate
    reason: >-
      The gradient of a complex cumprod is not conjugated. For the sum of cumprod([1j, 1j]) it is [1 + 1j, 1j], not [1 -
      1j, -1j]. The second derivative of reduce_prod is wrong too: at [1j, 2j, 3j] it is [-1j, 4j, 1j], not [5j, 4j,
      3j].
    class: bug
    covers:
      - {pattern: cumprod/ordinary/complex128/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.79e+14, bad: 63, special: 0}
      - {pattern: cumprod/ordinary/complex64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 416000, bad: 63, special: 0}
      - {pattern: "{cumprod,prod}/ordinary/complex128/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 4.41e+14, bad: 126, special: 0}
      - {pattern: "{cumprod,prod}/ordinary/complex64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.03e+06, bad: 126, special: 0}
      - {pattern: cumprod/ordinary/complex64/jvp, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.19e+06, bad: 63, special: 0}

  - id: cumprod-second-derivative-at-zeros
    reason: >-
      The second derivative of cumprod loses terms where two elements are 0. With cotangents of 1, at [0, 0, 3] it is
      [0, 0, 0], not [4, 4, 0].
    class: bug
    covers:
      - {pattern: cumprod/ties/float32/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 489000, bad: 24, special: 0}
      - {pattern: cumprod/ties/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.11e+14, bad: 24, special: 0}
      - {pattern: cumprod/ties/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 12.6, bad: 12, special: 0}
      - {pattern: cumprod/ties/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 59.9, bad: 32, special: 0}

  - id: cross-entropy-second-derivative-ignores-labels
    reason: >-
      The gradient of softmax_cross_entropy_with_logits for the logits is softmax - labels, but its own gradient for the
      labels is silently 0. At the logits [0, 0] and the labels [0.5, 0.5], the other order of differentiation gives
      [-0.5, 0.5].
    class: bug
    covers:
      - {pattern: "softmax_cross_entropy/{large,ordinary,ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 4.56e+14, bad: 1106, special: 0}
      - {pattern: "softmax_cross_entropy/{large,small,ties}/float32/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 188000, bad: 1106, special: 0}
      - {pattern: "softmax_cross_entropy/{ordinary,ordinary-reduction.mean,ordinary-reduction.sum}/float32/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.06e+06, bad: 1106, special: 0}
      - {pattern: "softmax_cross_entropy/{small,ties}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 6.81e+13, bad: 1106, special: 0}
      - {pattern: softmax_cross_entropy/ordinary/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 21.4, bad: 1112, special: 0}
      - {pattern: softmax_cross_entropy/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 172, bad: 1112, special: 0}
      - {pattern: softmax_cross_entropy/ordinary/float16/gradgrad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 173, bad: 1112, special: 0}
      - {pattern: softmax_cross_entropy/ordinary/bfloat16/gradgrad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 21.4, bad: 1112, special: 0}
      - {pattern: "softmax_cross_entropy/{large,ordinary-reduction.mean,ordinary-reduction.sum,small}/float16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 202, bad: 1106, special: 0}
      - {pattern: "softmax_cross_entropy/{large,ordinary-reduction.mean,ordinary-reduction.sum,ties}/bfloat16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 23.3, bad: 1106, special: 0}
      - {pattern: softmax_cross_entropy/small/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 25.2, bad: 1112, special: 0}
      - {pattern: softmax_cross_entropy/ties/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 182, bad: 1112, special: 0}

  - id: xlogy-mixed-derivative-at-zero
    reason: >-
      At x = 0, the gradient for x of xlogy's gradient for y is 0. At (0, 4) it should be 0.25, as it is in the other
      order.
    class: bug
    covers:
      - {pattern: xlogy/zero-times-log/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.17e+15, bad: 2, special: 0}
      - {pattern: "xlogy/{special-points,tails}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.17e+15, bad: 420, special: 0}
      - {pattern: "xlogy/{special-points,tails}/float32/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.69e+06, bad: 420, special: 0}
      - {pattern: "xlogy/{special-points,tails}/bfloat16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 41.2, bad: 428, special: 0}
      - {pattern: "xlogy/{special-points,tails}/float16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 329, bad: 420, special: 0}

  - id: xla-uniform-reaches-one
    reason: >-
      Under XLA a 16-bit uniform draw may be 1, which the documented range leaves out. Of 100,000 draws, 191 were in
      bfloat16 and 25 in float16. So a draw is not always below a chance of 1.
    class: bug
    covers:
      - {pattern: "{uniform,uniform_like}/ordinary/{bfloat16,float16}/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, bad: 1, special: 0}
      - {pattern: bernoulli/certain/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, bad: 1, special: 0}

  - id: xlogy-of-zero-and-nan
    reason: xlogy(0, NaN) is 0, as "returns 0 if x == 0" says. In SciPy and PyTorch it is NaN.
    class: documented
    covers:
      - {pattern: "xlogy/nan/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 178, special: 170}

  - id: celu-gradient-doubles-at-zero
    reason: The gradient of keras.ops.celu at exactly 0 is 2. It is 1 on both sides.
    class: bug
    covers:
      - {pattern: "celu/{infinities,nan,special-points,special-points-default}/float32/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.17e+06, bad: 520, special: 0}
      - {pattern: "celu/{infinities,nan,special-points}/bfloat16/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 17.8, bad: 528, special: 0}
      - {pattern: "celu/{infinities,nan,special-points}/float16/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 143, bad: 528, special: 0}
      - {pattern: "celu/{infinities,nan,special-points}/float64/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.04e+14, bad: 520, special: 0}
      - {pattern: celu/special-points/float32/jvp, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.18e+06, bad: 416, special: 0}
      - {pattern: celu/exhaustive/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 18, bad: 520, special: 0}
      - {pattern: celu/exhaustive/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 143, bad: 12, special: 0}

  - id: sinc-gradient-at-zero
    reason: >-
      The derivatives of keras.ops.sinc at 0 are NaN, although the function is smooth there. The first should be 0.
    class: bug
    covers:
      - {pattern: "sinc/special-points/{float32,float64}/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 424, special: 416}
      - {pattern: "sinc/{infinities,nan,special-points}/{bfloat16,float16,float32,float64}/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 528, special: 520}
      - {pattern: "sinc/exhaustive/{bfloat16,float16}/grad", targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 12, special: 4}
      - {pattern: "sinc/special-points/{bfloat16,float16}/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 424, special: 416}

  - id: logcumsumexp-second-derivative-of-a-zero-cotangent
    reason: >-
      The second derivative of cumulative_logsumexp is NaN where a cotangent is 0. At [0, 1, 2], with the cotangents [1,
      0, -1] and [1, 2, 3], it is [1, NaN, 2.575], not [1, 1.731, 2.575].
    class: bug
    covers:
      - {pattern: "logcumsumexp/zero-cotangent/{float32,float64}/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 5, special: 2}

  - id: polygamma-of-negative-numbers
    reason: >-
      The float32 CPU kernel of Polygamma is wrong for many negative x, and with it the derivatives of digamma and
      lgamma. The gradient of digamma at -8.74 is -3.6e19; in float64 and under XLA it is 18.46, which is right.
    class: bug
    covers:
      - {pattern: digamma/dense/float32/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.95e+23, bad: 776, special: 44}
      - {pattern: digamma/large/float32/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.95e+23, bad: 776, special: 0}
      - {pattern: digamma/tails/float32/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.95e+23, bad: 776, special: 10}
      - {pattern: digamma/dense/float32/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.95e+23, bad: 850, special: 96}
      - {pattern: "digamma/{large,tails}/float32/gradgrad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.95e+23, bad: 1552, special: 26}
      - {pattern: lgamma/dense/float32/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.95e+23, bad: 850, special: 44}
      - {pattern: "lgamma/{large,tails}/float32/gradgrad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.95e+23, bad: 850, special: 12}

  - id: polygamma-underflows
    reason: >-
      The derivative of digamma is 0 where 1 / x**2 underflows, although it is about 1 / x. In float32 it is 0 at 1e20,
      not 1e-20.
    class: accuracy
    covers:
      - {pattern: digamma/square-overflows/float32/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.36e+06, bad: 3, special: 0}

  - id: xla-polygamma-underflows
    reason: >-
      Under XLA too, the float32 derivative of digamma is 0 at 1e20, not 1e-20.
    class: accuracy
    same_as: jax/polygamma-underflows
    covers:
      - {pattern: digamma/square-overflows/float32/grad, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.36e+06, bad: 3, special: 0}

  - id: softplus-third-derivative
    reason: >-
      Far below 0, the second derivative of SoftplusGrad underflows on the way. In float32 at -50 it is 0, not 1.93e-22.
      In float16 that begins near -8, and where exp(x) overflows it is NaN.
    class: accuracy
    covers:
      - {pattern: softplus_grad/large/float32/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 134000, bad: 3192, special: 3104}
      - {pattern: softplus_grad/large/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 9.66e+12, bad: 3736, special: 3702}
      - {pattern: softplus_grad/tails/float32/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 893000, bad: 1546, special: 1052}
      - {pattern: softplus_grad/tails/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 3.08e+14, bad: 1572, special: 1052}
      - {pattern: softplus_grad/dense/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 94.3, bad: 364, special: 156}
      - {pattern: softplus_grad/large/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 10.6, bad: 2958, special: 2862}
      - {pattern: softplus_grad/tails/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 13.8, bad: 1532, special: 1052}
      - {pattern: softplus_grad/tails/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 97.8, bad: 1212, special: 1052}

  - id: erf-float64-of-huge-numbers
    reason: >-
      The float64 CPU kernel of Erf gives NaN for huge inputs: erf(1e200) and erf(inf) should be 1, as they are under
      XLA.
    class: bug
    covers:
      - {pattern: erf/extremes/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2077, special: 2077}
      - {pattern: erf/positions/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2086, special: 2078}
      - {pattern: "erf/{infinities,large}/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1048, special: 1040}

  - id: erfinv-float64-loses-the-last-places
    reason: >-
      The float64 CPU kernel of Erfinv has only absolute accuracy in x. erfinv(1e-20) is 0 and erfinv(1 - 2**-53) is
      inf; XLA gives 8.86e-21 and 5.86.
    class: accuracy
    covers:
      - {pattern: erfinv/beyond-float32/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.76e+08, bad: 994, special: 0}
      - {pattern: erfinv/dense/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 320, bad: 126, special: 0}
      - {pattern: erfinv/dense/float64/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 86.6, bad: 20, special: 0}
      - {pattern: erfinv/near-points/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 28, special: 20}
      - {pattern: erfinv/near-points/float64/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 28, special: 6}
      - {pattern: erfinv/ordinary/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 25.9, bad: 20, special: 0}
      - {pattern: erfinv/ordinary/float64/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.02, bad: 14, special: 0}
      - {pattern: erfinv/positions/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.24e+06, bad: 2086, special: 0}
      - {pattern: erfinv/rounding-ties/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 7.05e+14, bad: 694, special: 346}
      - {pattern: "erfinv/small/float64/{forward,gradgrad}", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.07e+14, bad: 3784, special: 0}
      - {pattern: erfinv/tails/float64/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1120, bad: 12, special: 0}
      - {pattern: erfinv/lengths/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4130, bad: 696, special: 0}
      - {pattern: erfinv/tails/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4130, bad: 12, special: 0}
      - {pattern: erfinv/mixed-forms/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 73.7, bad: 86, special: 0}
      - {pattern: erfinv/nan/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 73.7, bad: 22, special: 0}

  - id: gelu-constants-in-float32
    reason: >-
      tf.nn.gelu passes its constants through tf.cast, and in float64 has only float32's accuracy. gelu(-1) is
      -0.158655258, not -0.158655254, and the tanh form is off by 3e-10.
    class: accuracy
    covers:
      - {pattern: gelu/positions/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 35700, bad: 4156, special: 0}
      - {pattern: gelu/nan/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.95e+06, bad: 3116, special: 0}
      - {pattern: gelu/nan/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.95e+06, bad: 1817, special: 0}
      - {pattern: "gelu/table/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.95e+06, bad: 3, special: 0}
      - {pattern: "gelu/{beyond-float32,infinities}/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.95e+06, bad: 1817, special: 0}
      - {pattern: gelu/dense/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04e+07, bad: 8311, special: 0}
      - {pattern: gelu/dense/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04e+07, bad: 4155, special: 0}
      - {pattern: "gelu/special-points/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04e+07, bad: 4155, special: 0}
      - {pattern: "gelu/{dense,special-points}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04e+07, bad: 8311, special: 0}
      - {pattern: "gelu/{large,tails}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04e+07, bad: 592, special: 0}
      - {pattern: "gelu/{large,tails}/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04e+07, bad: 174, special: 0}
      - {pattern: "gelu/{ordinary,small}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04e+07, bad: 4155, special: 0}
      - {pattern: "gelu/{ordinary,small}/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04e+07, bad: 1039, special: 0}
      - {pattern: gelu/rounding-ties/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.95e+06, bad: 3116, special: 0}
      - {pattern: "gelu/{extremes,subnormals}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.95e+06, bad: 830, special: 0}
      - {pattern: "gelu/{lengths,mixed-forms}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.95e+06, bad: 65616, special: 0}
      - {pattern: gelu_tanh/positions/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 14.6, bad: 2086, special: 0}
      - {pattern: gelu_tanh/nan/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 3116, special: 0}
      - {pattern: gelu_tanh/nan/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 1817, special: 0}
      - {pattern: "gelu_tanh/{beyond-float32,infinities}/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 1817, special: 0}
      - {pattern: gelu_tanh/dense/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 8311, special: 0}
      - {pattern: gelu_tanh/dense/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 2077, special: 0}
      - {pattern: "gelu_tanh/ordinary/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 1039, special: 0}
      - {pattern: gelu_tanh/small/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 1039, special: 0}
      - {pattern: "gelu_tanh/small/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 300, special: 0}
      - {pattern: gelu_tanh/special-points/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 8311, special: 0}
      - {pattern: "gelu_tanh/special-points/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 4155, special: 0}
      - {pattern: "gelu_tanh/{dense,ordinary}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 4155, special: 0}
      - {pattern: "gelu_tanh/{large,tails}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 300, special: 0}
      - {pattern: "gelu_tanh/{large,tails}/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 152, special: 0}
      - {pattern: gelu_tanh/rounding-ties/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 3116, special: 0}
      - {pattern: "gelu_tanh/{extremes,subnormals,table}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 830, special: 0}
      - {pattern: "gelu_tanh/{lengths,mixed-forms}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000, bad: 65616, special: 0}

  - id: softmax-of-nan-gives-zeros
    reason: >-
      Eagerly and in a graph, the float32 softmax of [1, NaN, 2] is [0, NaN, 0]. The sum is NaN, so every element should
      be, as it is under XLA.
    class: bug
    same_as: openvino/exp-of-nan-is-infinite
    covers:
      - {pattern: softmax/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: softmax/nan-at-lengths/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 86050, special: 86050}
      - {pattern: softmax/nan/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}

  - id: logcumsumexp-loses-nan
    reason: >-
      cumulative_logsumexp drops a NaN. [NaN, 1, 2] gives [-inf, 1, 2.31], and [1, NaN, 2] gives [1, 1.69, 2.55], as if
      the 1 came twice.
    class: bug
    covers:
      - {pattern: "logcumsumexp/nan/{bfloat16,float16,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1.06, bad: 298, special: 290}
      - {pattern: logcumsumexp/nan-at-lengths/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 61500, special: 61492}
      - {pattern: logcumsumexp/nan/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 298, special: 290}

  - id: lrn-spreads-nan
    reason: >-
      A NaN, an infinity or a square that overflows reaches channels outside its window. With a radius of 1, the LRN of
      [NaN, 1, 1, 1, 1, 1] is NaN in all six channels, not only in the first two.
    class: bug
    covers:
      - {pattern: local_response_norm/large/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 20, special: 12}
      - {pattern: "local_response_norm/masked/{float16,float32}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 34, special: 26}
      - {pattern: "local_response_norm/masked/{float16,float32}/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 12, special: 4}
      - {pattern: "local_response_norm/{extremes,infinities,nan}/{float16,float32}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 336, special: 328}

  - id: xla-max-and-min-lose-nan
    reason: >-
      Under XLA, max and min mishandle NaN, which the CPU kernels propagate. The maximum of three NaNs is -inf, and
      maximum(0, NaN) is 0 although maximum(NaN, 0) is NaN. A NaN can also hide another element: the minimum of 4,096
      ones with a 0 first and a NaN at index 16 is 1.
    class: bug
    same_as: jax/max-and-min-lose-nan
    covers:
      - {pattern: "max/{all-nan,nan-at-lengths}/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: min/nan-at-lengths/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 212000, bad: 6, special: 2}
      - {pattern: "{max,min}/nan/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "{maximum,minimum}/nan/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 1028, special: 1020}
      - {pattern: max/nan-at-lengths/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 960}

  - id: xla-argmax-restarts-at-nan
    reason: >-
      Under XLA, argmax and argmin forget what came before a NaN. argmax([3, NaN, 1, 2]) is 3, which is neither the NaN
      nor the largest number. The documentation says nothing of NaN there.
    class: unspecified
    covers:
      - {pattern: "{argmax,argmin}/nan-at-lengths/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 15200, bad: 20, special: 0}
      - {pattern: "{argmax,argmin}/nan/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 256, bad: 12, special: 0}

  - id: xla-hypot-special-values
    reason: >-
      Under XLA, keras.ops.hypot(0, NaN) is 0, where eagerly it is NaN. For long bfloat16 tensors of subnormal numbers
      it is NaN, not 0.
    class: bug
    covers:
      - {pattern: "hypot/nan/{float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 178, special: 170}
      - {pattern: hypot/nan/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 178, special: 170}
      - {pattern: hypot/subnormals/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 3680, special: 3672}

  - id: xla-complex-sine-near-zero
    reason: >-
      Under XLA, complex sin and sinh have only absolute accuracy near 0. In complex64, sin(1e-8 + 1e-8j) is 1e-8 + 0j
      and sinh of it is 1e-8j. The derivatives of cos, cosh and asinh inherit this.
    class: accuracy
    same_as: jax/complex-sine-near-zero
    covers:
      - {pattern: cos/small/complex64/grad, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 584000, bad: 2078, special: 0}
      - {pattern: cosh/small/complex64/grad, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 743000, bad: 2078, special: 0}
      - {pattern: "{asinh,cos,cosh,sin,sinh}/small/complex128/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.09e+14, bad: 3804, special: 0}
      - {pattern: "{asinh,cos,cosh,sin,sinh}/small/complex64/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 485000, bad: 2996, special: 0}
      - {pattern: "{cos,cosh}/small/complex128/grad", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.08e+14, bad: 2078, special: 0}
      - {pattern: "{sin,sinh}/small/complex128/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.89e+14, bad: 2078, special: 0}
      - {pattern: "{sin,sinh}/small/complex64/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.2e+06, bad: 2078, special: 0}
      - {pattern: sin/long-views/complex64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.95, bad: 22, special: 0}
      - {pattern: sin/long-views/complex128/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.71, bad: 14, special: 0}
      - {pattern: sinh/long-views/complex64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.12, bad: 10, special: 0}
      - {pattern: sinh/long-views/complex128/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.25, bad: 10, special: 0}

  - id: xla-erf-leaves-its-range
    reason: "Under XLA, float32 erf leaves its range by a last place: erf(-3.7617488) is -1.0000001."
    class: accuracy
    same_as: jax/erf-leaves-its-range
    covers:
      - {pattern: erf/layouts/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 32, special: 0}
      - {pattern: erf/lengths/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 70, special: 0}
      - {pattern: "erf/{dense,ordinary}/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 14, special: 0}

  - id: xla-lgamma-near-its-zeros
    reason: >-
      Under XLA, lgamma is less accurate near its zeros at 1 and 2. In float32, lgamma(2.1214871) is 0.0560079, not
      0.0560057.
    class: accuracy
    same_as: jax/lgamma-near-its-zeros
    covers:
      - {pattern: lgamma/lengths/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.01, bad: 4414, special: 0}
      - {pattern: lgamma/mixed-forms/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.01, bad: 588, special: 0}
      - {pattern: lgamma/near-points/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.01, bad: 206, special: 0}
      - {pattern: "lgamma/{beyond-float32,nan-anywhere,ordinary}/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.01, bad: 106, special: 0}
      - {pattern: lgamma/dense/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 788, special: 0}
      - {pattern: lgamma/layouts/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 3212, special: 0}
      - {pattern: lgamma/lengths/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 15788, special: 0}
      - {pattern: "lgamma/{large,ranks,tails}/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 44, special: 0}
      - {pattern: "lgamma/{nan-anywhere,near-points,ordinary}/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 316, special: 0}
      - {pattern: lgamma/dense/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.05, bad: 214, special: 0}
      - {pattern: "lgamma/{large,tails}/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.05, bad: 12, special: 0}
      - {pattern: lgamma/large-anywhere/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 36, special: 0}
      - {pattern: lgamma/small/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 14, special: 0}
      - {pattern: "lgamma/{large-anywhere,small}/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 14, special: 0}

  - id: xla-float16-gradients-underflow
    reason: >-
      Under XLA, the float16 gradients of division and rsqrt lose their digits where the square of the divisor, or the
      cube of the result, is subnormal. The gradient of x / y for y at (4e-4, 4e-4) is -2238, and at (0, 1e-4) it is
      NaN; eagerly they are -2500 and 0. sinc and cosine_similarity inherit this.
    class: accuracy
    covers:
      - {pattern: cosine_similarity/large-mean/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.52, bad: 428, special: 0}
      - {pattern: divide/near-equal/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 9.35, bad: 10, special: 0}
      - {pattern: divide/tails/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 14, special: 6}
      - {pattern: "sinc/{near-points,tails}/float16/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.51, bad: 16, special: 0}
      - {pattern: l2_normalize/large-mean/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 6.96, bad: 10, special: 0}

  - id: xla-floordiv-by-a-broadcast-divisor
    reason: >-
      Under XLA, a 16-bit floordiv can be off by one when the divisor is broadcast. In float16, -3.545 // 3.543 is then
      -1; with a divisor of the same shape, and eagerly, it is -2.
    class: accuracy
    covers:
      - {pattern: floor_divide/mixed-forms/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2050, bad: 36, special: 0}
      - {pattern: floor_divide/mixed-forms/float16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2050, bad: 4, special: 0}

  - id: graph-mish-tail
    reason: >-
      In a graph, mish has only absolute accuracy below 0. In float32, mish(-17) is -0; eagerly it is -7.04e-7, which is
      right.
    class: accuracy
    same_as: openvino/mish-absolute-accuracy
    covers:
      - {pattern: mish/dense/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3720, bad: 4306, special: 0}
      - {pattern: mish/large/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.8, bad: 164, special: 0}
      - {pattern: mish/positions/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.8, bad: 2086, special: 0}
      - {pattern: mish/tails/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.8, bad: 792, special: 0}
      - {pattern: mish/large/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000, bad: 184, special: 0}
      - {pattern: mish/positions/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000, bad: 2086, special: 0}
      - {pattern: mish/tails/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000, bad: 952, special: 0}
      - {pattern: mish/layouts/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.16, bad: 98, special: 0}
      - {pattern: mish/lengths/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.16, bad: 614, special: 0}
      - {pattern: "mish/{nan,ordinary}/float32/forward", targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.16, bad: 22, special: 0}

  - id: graph-reorders-products
    reason: >-
      In a graph, a product of broadcast factors is regrouped, and can then underflow. In float32, (1e-25 * 1e12) *
      (1e-25 * 1e12) is 0 where the large factors are broadcast; eagerly it is 1e-26. The composed cosine_similarity has
      that form.
    class: accuracy
    covers:
      - {pattern: cosine_similarity/small/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 605, bad: 12, special: 0}
      - {pattern: cosine_similarity/small/float64/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.54e+11, bad: 10, special: 0}
      - {pattern: cosine_similarity/small-floored/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.63, bad: 10, special: 0}

  - id: float16-reductions-in-float16
    reason: >-
      The CPU kernels of the reductions keep their total and their count in float16; XLA does not.
      reduce_sum(ones((4096, 3)), 0) is 2048, the mean of 79 times 1000 is inf, and that of 70,000 ones is NaN. Ops that
      are built on them inherit this, and so do the gradients of broadcast inputs.
    class: accuracy
    covers:
      - {pattern: batch_norm/long/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 34.1, bad: 16, special: 0}
      - {pattern: "batch_norm/{one-sign,ordinary}/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.61, bad: 16, special: 0}
      - {pattern: clip/ordinary/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68, bad: 10, special: 0}
      - {pattern: cosine_similarity/long-columns/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.28, bad: 3, special: 0}
      - {pattern: mean/long/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 445, bad: 4, special: 0}
      - {pattern: mean/ordinary/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.98, bad: 6, special: 0}
      - {pattern: "mean/{long-columns,long-constant}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 145, bad: 8, special: 0}
      - {pattern: sum/mixed-forms/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.53, bad: 12, special: 0}
      - {pattern: sum/ordinary/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.8, bad: 6, special: 0}
      - {pattern: sum/tenths/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, ceiling: 4, bad: 1, special: 0}
      - {pattern: "{add,subtract}/mixed-forms/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 15.7, bad: 12, special: 0}
      - {pattern: "{l1_loss,mse_loss}/long-constant/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "{l1_norm,sum}/long-columns/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 228, bad: 3, special: 0}
      - {pattern: "{l2_norm,var}/long-columns/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 32.5, bad: 3, special: 0}
      - {pattern: "{l2_normalize,logsumexp,std}/long-columns/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 28.2, bad: 12300, special: 0}
      - {pattern: "{mean,sum}/infinities/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.22, bad: 10, special: 0}
      - {pattern: "{mean,sum}/large/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.54, bad: 10, special: 2}
      - {pattern: "{remainder,where}/mixed-forms/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.12, bad: 10, special: 0}
      - {pattern: "{std,var}/long-constant/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 57.3, bad: 8, special: 0}
      - {pattern: "{std,var}/large/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 9, special: 8}
      - {pattern: "{std,var}/long/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 8, special: 4}
      - {pattern: broadcast_to/ordinary-bias/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 31.2, bad: 2, special: 0}
      - {pattern: broadcast_to/ties/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 31.2, bad: 50, special: 0}
      - {pattern: addmm/ordinary-tiles/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 30.8, bad: 60, special: 0}
      - {pattern: batch_norm/long-backward/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 3.41, bad: 12, special: 0}
      - {pattern: batch_norm/short-rows/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 21.6, bad: 16, special: 0}
      - {pattern: broadcast_to/cotangents/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 30.3, bad: 30, special: 0}
      - {pattern: clip/cotangents/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 6.62, bad: 10, special: 0}
      - {pattern: l1_loss/ordinary-tall/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 103, bad: 132002, special: 0}
      - {pattern: maximum/long-broadcast/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 96.2, bad: 12, special: 0}
      - {pattern: mean/long-backward/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 103, bad: 132001, special: 0}
      - {pattern: mean/long-constant/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 388, bad: 4, special: 0}
      - {pattern: mean/long-views/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 218, bad: 564, special: 0}
      - {pattern: mean/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.7, bad: 10, special: 0}
      - {pattern: mean/short-rows/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 39.7, bad: 102, special: 0}
      - {pattern: minimum/long-broadcast/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 54.5, bad: 12, special: 0}
      - {pattern: multiply/long-broadcast/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.41, bad: 10, special: 0}
      - {pattern: "prelu/{long,short-rows}/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 9.37, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/ordinary-tall/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 75.3, bad: 264004, special: 0}
      - {pattern: std/long-backward/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 66001, special: 66001}
      - {pattern: std/long-constant/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 142, bad: 8, special: 0}
      - {pattern: sum/long-views/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 360, bad: 988, special: 0}
      - {pattern: sum/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 8.91, bad: 10, special: 0}
      - {pattern: sum/short-rows/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 73.4, bad: 212, special: 0}
      - {pattern: trace/large-batched/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2.57, bad: 10, special: 0}
      - {pattern: trace/ordinary-many-views/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 137, bad: 306, special: 0}
      - {pattern: var/long-backward/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 43.8, bad: 66001, special: 0}
      - {pattern: where/long-broadcast/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 11, bad: 14, special: 0}
      - {pattern: xlogy/long-broadcast/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 7.97, bad: 10, special: 0}
      - {pattern: "{add,subtract}/long-broadcast/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 22.7, bad: 12, special: 0}
      - {pattern: "{binary_cross_entropy_with_logits,huber_loss,l1_loss,mse_loss}/ordinary-tall/float16/forward", targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 66001, special: 66001}
      - {pattern: "{binary_cross_entropy_with_logits,mse_loss}/ordinary-tall/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 84.7, bad: 132002, special: 0}
      - {pattern: "{divide,hypot}/long-broadcast/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.42, bad: 10, special: 0}
      - {pattern: "{huber_loss,sparse_softmax_cross_entropy}/ordinary-tall/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 39.1, bad: 132002, special: 0}
      - {pattern: "{softmax_cross_entropy,sparse_softmax_cross_entropy}/ordinary-tall/float16/forward", targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 66001, special: 66001}
      - {pattern: batch_norm/ordinary-wide/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 11.1, bad: 52, special: 0}
      - {pattern: mean/half-a-million-equal/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2, special: 2}
      - {pattern: add/long-broadcast/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 22.8, bad: 12, special: 0}
      - {pattern: batch_norm/long-backward/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 3.42, bad: 12, special: 0}
      - {pattern: batch_norm/short-rows/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 21.7, bad: 16, special: 0}
      - {pattern: binary_cross_entropy_with_logits/ordinary-tall/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: binary_cross_entropy_with_logits/ordinary-tall/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 85.1, bad: 132002, special: 0}
      - {pattern: broadcast_to/cotangents/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 30.4, bad: 30, special: 0}
      - {pattern: clip/cotangents/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 6.65, bad: 10, special: 0}
      - {pattern: divide/long-broadcast/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.32, bad: 10, special: 0}
      - {pattern: huber_loss/ordinary-tall/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: huber_loss/ordinary-tall/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 37.8, bad: 132002, special: 0}
      - {pattern: hypot/long-broadcast/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.43, bad: 10, special: 0}
      - {pattern: l1_loss/ordinary-tall/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: l1_loss/ordinary-tall/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 103, bad: 132002, special: 0}
      - {pattern: maximum/long-broadcast/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 96.7, bad: 12, special: 0}
      - {pattern: mean/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 4.72, bad: 10, special: 0}
      - {pattern: mean/long-views/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 219, bad: 564, special: 0}
      - {pattern: mean/long-backward/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 103, bad: 66001, special: 0}
      - {pattern: mean/short-rows/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 39.8, bad: 102, special: 0}
      - {pattern: minimum/long-broadcast/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 54.7, bad: 12, special: 0}
      - {pattern: mse_loss/ordinary-tall/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: mse_loss/ordinary-tall/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 70.2, bad: 132002, special: 0}
      - {pattern: multiply/long-broadcast/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 4.43, bad: 10, special: 0}
      - {pattern: prelu/short-rows/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 9.41, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/ordinary-tall/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: softmax_cross_entropy/ordinary-tall/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 75.7, bad: 264004, special: 0}
      - {pattern: sparse_softmax_cross_entropy/ordinary-tall/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: sparse_softmax_cross_entropy/ordinary-tall/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 39.3, bad: 132002, special: 0}
      - {pattern: std/long-backward/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 66001, special: 66001}
      - {pattern: subtract/long-broadcast/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 22.8, bad: 12, special: 0}
      - {pattern: std/long-backward/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 13.4, bad: 66001, special: 0}
      - {pattern: sum/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 8.95, bad: 10, special: 0}
      - {pattern: sum/long-views/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 361, bad: 988, special: 0}
      - {pattern: sum/short-rows/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 73.7, bad: 212, special: 0}
      - {pattern: trace/ordinary-many-views/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 137, bad: 306, special: 0}
      - {pattern: trace/large-batched/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 2.58, bad: 10, special: 0}
      - {pattern: var/long-backward/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 44, bad: 66001, special: 0}
      - {pattern: where/long-broadcast/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 11, bad: 14, special: 0}
      - {pattern: xlogy/long-broadcast/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 10, special: 0}
      - {pattern: l1_norm/long-constant/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.39, bad: 8, special: 0}
      - {pattern: mean/long-constant/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 390, bad: 4, special: 0}
      - {pattern: prelu/long/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 9.41, bad: 10, special: 0}
      - {pattern: std/long-constant/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 143, bad: 8, special: 0}
      - {pattern: sum/long-constant/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.39, bad: 8, special: 0}
      - {pattern: broadcast_to/ordinary-mask/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 241, bad: 256, special: 0}
      - {pattern: "{mean,sum}/{large,small,ties}/float16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.86, bad: 10, special: 0}

  - id: "16-bit-scans-in-16-bits"
    reason: >-
      The CPU kernels of the scans round their running total to float16 or bfloat16 at every step. The cumsum of 4,096
      ones ends at 2048 in float16 and at 256 in bfloat16, and cumulative_logsumexp of 4,096 float16 zeros at 6.24, not
      8.32.
    class: accuracy
    covers:
      - {pattern: cumsum/long-columns/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 229, bad: 12300, special: 0}
      - {pattern: cumsum/long/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7400, bad: 160695, special: 0}
      - {pattern: cumsum/long/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7400, bad: 28692, special: 0}
      - {pattern: cumsum/long/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 613, bad: 28692, special: 0}
      - {pattern: cumsum/mixed-magnitudes/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 21.8, bad: 60, special: 0}
      - {pattern: cumsum/ordinary/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 144, bad: 172, special: 0}
      - {pattern: cumsum/masked/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269, bad: 136, special: 0}
      - {pattern: "cumsum/{degenerate-rows,infinities}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269, bad: 670, special: 0}
      - {pattern: cumsum/one-sign/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 98.6, bad: 476, special: 0}
      - {pattern: "cumsum/{degenerate-rows,large,large-mean,masked,ordinary,small,spikes,ties}/bfloat16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 98.6, bad: 464, special: 0}
      - {pattern: "cumsum/{degenerate-rows,large,large-mean,masked,small,spikes,ties}/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.9, bad: 236, special: 0}
      - {pattern: "cumsum/{degenerate-rows,nan,small}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.6, bad: 336, special: 0}
      - {pattern: cumsum/large/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1, bad: 808, special: 0}
      - {pattern: cumsum/mixed-forms/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1, bad: 90, special: 0}
      - {pattern: "cumsum/{extremes,infinities,spikes}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1, bad: 440, special: 0}
      - {pattern: cumsum/extremes/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 74.1, bad: 404, special: 0}
      - {pattern: "cumsum/{mixed-forms,ordinary}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 74.1, bad: 150, special: 0}
      - {pattern: cumsum/large/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 131, bad: 784, special: 0}
      - {pattern: "cumsum/{long-columns,long-constant}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 131, bad: 160695, special: 0}
      - {pattern: "cumsum/{nan,small,spikes}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 131, bad: 308, special: 0}
      - {pattern: cumsum/large-mean/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.36, bad: 10, special: 0}
      - {pattern: cumsum/one-sign/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.36, bad: 144, special: 0}
      - {pattern: "cumsum/{long,long-constant}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 792, bad: 160695, special: 0}
      - {pattern: "cumsum/{masked,mixed-magnitudes}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.3, bad: 112, special: 0}
      - {pattern: "cumsum/{one-sign,ordinary}/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 32.6, bad: 316, special: 0}
      - {pattern: logcumsumexp/long/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 26.5, bad: 160695, special: 0}
      - {pattern: logcumsumexp/long/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 57.8, bad: 160695, special: 0}
      - {pattern: "logcumsumexp/{long-columns,long-constant}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 44.8, bad: 160695, special: 0}
      - {pattern: "logcumsumexp/{long-columns,long-constant}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 123, bad: 160695, special: 0}
      - {pattern: cumsum/cotangents/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 240, bad: 226, special: 0}
      - {pattern: cumsum/cotangents/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 40.3, bad: 62, special: 0}
      - {pattern: cumsum/long-backward/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 426, bad: 66001, special: 0}
      - {pattern: cumsum/long-views/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 9080, bad: 4306, special: 0}
      - {pattern: cumsum/long-views/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 606, bad: 4318, special: 0}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.true/{bfloat16,float16}/forward", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 434, bad: 208, special: 0}
      - {pattern: cumsum/ordinary/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 57.9, bad: 350, special: 0}
      - {pattern: cumsum/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 143, bad: 338, special: 0}
      - {pattern: cumsum/short-rows/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 7520, bad: 316, special: 0}
      - {pattern: cumsum/short-rows/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 304, bad: 358, special: 0}
      - {pattern: "cumsum/short-rows/{bfloat16,float16}/forward", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 108, bad: 422, special: 0}
      - {pattern: "cumsum/{large-mean,one-sign}/float16/forward", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.38, bad: 10, special: 0}
      - {pattern: cumsum/cotangents/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 40.4, bad: 62, special: 0}
      - {pattern: cumsum/cotangents/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 240, bad: 226, special: 0}
      - {pattern: cumsum/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 143, bad: 338, special: 0}
      - {pattern: cumsum/ordinary/bfloat16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 58.1, bad: 350, special: 0}
      - {pattern: cumsum/long-views/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 608, bad: 4318, special: 0}
      - {pattern: cumsum/long-views/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 9120, bad: 4306, special: 0}
      - {pattern: cumsum/long-backward/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 428, bad: 66001, special: 0}
      - {pattern: cumsum/short-rows/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 106, bad: 412, special: 0}
      - {pattern: cumsum/short-rows/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 305, bad: 358, special: 0}
      - {pattern: cumsum/short-rows/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 108, bad: 422, special: 0}
      - {pattern: cumsum/short-rows/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 7550, bad: 316, special: 0}
      - {pattern: cumsum/ordinary-exclusive.true-reverse.true/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 436, bad: 164, special: 0}
      - {pattern: cumsum/ordinary-exclusive.true-reverse.true/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 269, bad: 208, special: 0}
      - {pattern: cumsum/one-sign/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.38, bad: 10, special: 0}
      - {pattern: cumsum/large-mean/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.1, bad: 10, special: 0}
      - {pattern: "cumsum/{large,small,ties}/bfloat16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 44.2, bad: 340, special: 0}
      - {pattern: "cumsum/{large,small,ties}/float16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 19.8, bad: 314, special: 0}

  - id: complex-functions-of-tiny-numbers
    reason: >-
      Complex log, rsqrt and division go wrong for tiny normal numbers. In complex64, the real part of log(1e-30 +
      1e-30j) is NaN, not -68.7, and the CPU kernel gives 2.5e37 - 1.25e37j for 1 / (4e-38 + 2e-38j), not 2e37 - 1e37j.
      In complex128, rsqrt(3.05e-206 + 9.36e-207j) has an infinite imaginary part.
    class: bug
    covers:
      - {pattern: divide/small/complex64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 69100, bad: 12, special: 0}
      - {pattern: rsqrt/small/complex64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 714, special: 706}
      - {pattern: divide/small/complex128/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.57e+13, bad: 8, special: 0}
      - {pattern: reciprocal/small/complex128/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.57e+13, bad: 2, special: 0}
      - {pattern: "{divide,reciprocal}/small/complex64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 183000, bad: 52, special: 0}
      - {pattern: rsqrt/small/complex128/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "{log,log10,log2}/small/complex128/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1060, special: 1052}
      - {pattern: "{log,log10,log2}/small/complex64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6290, bad: 1030, special: 1028}

  - id: complex-log1p-near-zero
    reason: >-
      Near 0, the real part of the CPU kernel's complex log1p is inaccurate. In complex64, that of log1p(1e-4 + 2e-4j)
      is 9.9995e-5, not 1.00015e-4.
    class: accuracy
    covers:
      - {pattern: log1p/mixed-forms/complex64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.41, bad: 14, special: 0}
      - {pattern: log1p/small/complex128/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.95e+06, bad: 1410, special: 0}
      - {pattern: log1p/small/complex64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 144, bad: 716, special: 0}
      - {pattern: log1p/long-views/complex128/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.82, bad: 16, special: 0}
      - {pattern: log1p/long-views/complex64/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.35, bad: 28, special: 0}
      - {pattern: log1p/long-views/complex64/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.36, bad: 28, special: 0}
      - {pattern: log1p/long-views/complex128/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.84, bad: 16, special: 0}
      - {pattern: log1p/mixed-forms/complex128/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.9, bad: 10, special: 0}

  - id: subnormals-half-flushed
    reason: >-
      Some kernels treat a subnormal input neither as itself nor as 0, or do so only in a vector's tail. Of 17 float32
      copies, log(1e-40) is -inf but last -103.97, and pow(-6e37, 1e-45) is 1 but last NaN. lgamma(1e-40) is 103.97, not
      92.1 or inf, and in float64 atan2(5e-324, -3e307) is -pi, not pi.
    class: bug
    same_as: jax/subnormals-half-flushed
    covers:
      - {pattern: atan2/subnormals/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.31e+15, bad: 460, special: 0}
      - {pattern: lgamma/subnormals/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.6, bad: 700, special: 0}
      - {pattern: lgamma/subnormals/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.6, bad: 691, special: 0}
      - {pattern: "atan2/subnormals/{float32,float64}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 12, special: 0}
      - {pattern: "pow/subnormals/{float32,float64}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 12, special: 4}
      - {pattern: xlogy/subnormals/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 26, special: 18}
      - {pattern: xlogy/subnormals/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 10, special: 0}
      - {pattern: "{log,log10,log2}/subnormals/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 10, special: 0}

  - id: sigmoid-grad-overflow-depends-on-position
    reason: >-
      SigmoidGrad overflows on the way in a vector's body, but not in its tail. Of 17 float32 copies of y = -2.3e19 and
      dy = -1.2e-38, the last gives 6.25, which is right, and the others inf.
    class: accuracy
    covers:
      - {pattern: sigmoid_grad/subnormals/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 10, special: 0}
      - {pattern: "sigmoid_grad/{extremes,subnormals}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 10, special: 0}

  - id: cbrt-as-a-power
    reason: >-
      keras.ops.cbrt raises |x| to a rounded 1/3, so its error grows with the exponent of x. In float64, cbrt(1e306) is
      9.99999999999987e101, and in bfloat16, cbrt(2**120) is 5% too large. It also loses the sign of -0.
    class: accuracy
    covers:
      - {pattern: cbrt/large/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.34, bad: 1382, special: 0}
      - {pattern: cbrt/large/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.79, bad: 1014, special: 0}
      - {pattern: "cbrt/signed-zeros/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 354, special: 346}
      - {pattern: cbrt/small/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.32, bad: 240, special: 0}
      - {pattern: cbrt/small/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2, bad: 1828, special: 0}
      - {pattern: cbrt/small/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 6.27, bad: 1448, special: 0}
      - {pattern: cbrt/small/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 3.76, bad: 952, special: 0}
      - {pattern: cbrt/extremes/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.52, bad: 2077, special: 0}
      - {pattern: cbrt/positions/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.52, bad: 2086, special: 0}
      - {pattern: "cbrt/{large,small}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.52, bad: 304, special: 0}
      - {pattern: cbrt/extremes/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.47, bad: 2077, special: 0}
      - {pattern: cbrt/large/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.47, bad: 332, special: 0}
      - {pattern: cbrt/positions/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.47, bad: 2086, special: 0}
      - {pattern: cbrt/large/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 15.2, bad: 1798, special: 0}
      - {pattern: "cbrt/{extremes,positions}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 15.2, bad: 2086, special: 0}
      - {pattern: cbrt/large/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.87, bad: 10, special: 0}
      - {pattern: cbrt/small/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 10.8, bad: 10, special: 0}
      - {pattern: cbrt/tails/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.08, bad: 10, special: 0}
      - {pattern: cbrt/large/bfloat16/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 4.69, bad: 10, special: 0}
      - {pattern: cbrt/small/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 13.5, bad: 10, special: 0}
      - {pattern: cbrt/tails/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.71, bad: 10, special: 0}
      - {pattern: cbrt/exhaustive/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2.56, bad: 17246, special: 2}
      - {pattern: cbrt/exhaustive/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 3.42, bad: 38608, special: 0}
      - {pattern: cbrt/exhaustive/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "cbrt/{large,small}/bfloat16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 7.07, bad: 10, special: 0}
      - {pattern: cbrt/tails/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.61, bad: 10, special: 0}

  - id: logaddexp-adds-one
    reason: >-
      keras.ops.logaddexp has only absolute accuracy where the result is near 0. In float32, logaddexp(-20, 0) is 0, not
      2.06e-9.
    class: accuracy
    covers:
      - {pattern: logaddexp/dense/float16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 19.5, bad: 22, special: 0}
      - {pattern: logaddexp/dense/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 11, bad: 26, special: 0}
      - {pattern: logaddexp/dense/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.11, bad: 22, special: 0}
      - {pattern: logaddexp/lengths/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.07, bad: 10, special: 0}
      - {pattern: logaddexp/nan/float16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.07, bad: 12, special: 0}
      - {pattern: logaddexp/positions/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.52, bad: 2086, special: 0}
      - {pattern: "logaddexp/positions/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000, bad: 2086, special: 0}
      - {pattern: logaddexp/special-points/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04, bad: 176, special: 0}
      - {pattern: logaddexp/dense/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 12, bad: 24, special: 0}
      - {pattern: logaddexp/lopsided/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 12, bad: 56, special: 0}
      - {pattern: logaddexp/tails/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 12, bad: 300, special: 0}
      - {pattern: logaddexp/lopsided/float16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 76.8, bad: 76, special: 0}
      - {pattern: logaddexp/tails/float16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 76.8, bad: 252, special: 0}
      - {pattern: logaddexp/lopsided/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000, bad: 60, special: 0}
      - {pattern: logaddexp/tails/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000, bad: 386, special: 0}
      - {pattern: logaddexp/lopsided/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51e+13, bad: 52, special: 0}
      - {pattern: logaddexp/tails/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51e+13, bad: 470, special: 0}

  - id: inverse-hyperbolic-gradient-from-the-result
    reason: >-
      For large x, the derivatives of asinh and acosh lose as many ULP as the result is large. In float64 both are
      1.0000000000000122e-58 at 1e58, and in bfloat16 that of asinh at 1e30 is 20% too small.
    class: accuracy
    covers:
      - {pattern: asinh/large/bfloat16/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.06, bad: 16, special: 0}
      - {pattern: asinh/large/float32/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.09, bad: 356, special: 0}
      - {pattern: asinh/large/float32/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.09, bad: 156, special: 0}
      - {pattern: "acosh/large/float64/{grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2, bad: 618, special: 0}
      - {pattern: asinh/large/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2, bad: 1826, special: 0}
      - {pattern: asinh/large/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2, bad: 2132, special: 0}
      - {pattern: acosh/large/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.26, bad: 10, special: 0}
      - {pattern: acosh/large/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.31, bad: 10, special: 0}
      - {pattern: "{acosh,asinh}/large/bfloat16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.14, bad: 10, special: 0}
      - {pattern: acosh/exhaustive/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.46, bad: 476, special: 0}
      - {pattern: asinh/exhaustive/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.21, bad: 4654, special: 0}

  - id: logcumsumexp-gradient-rounds-logarithms
    reason: >-
      The gradient of cumulative_logsumexp goes through the logarithm of the cotangent, rounded to the dtype, so it
      loses digits if that or x is far from 1. For one bfloat16 element, the cotangent 1.003e7 comes back as 1.009e7,
      and at x = 9984 the cotangent 2^-8 as 1.
    class: accuracy
    covers:
      - {pattern: logcumsumexp/cotangents/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.44, bad: 10, special: 0}
      - {pattern: logcumsumexp/large-mean/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.15, bad: 10, special: 0}
      - {pattern: logcumsumexp/small-cotangent-of-a-large-value/bfloat16/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 3.27, bad: 1, special: 0}
      - {pattern: logcumsumexp/cotangents/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.47, bad: 10, special: 0}
      - {pattern: logcumsumexp/large-mean/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.3, bad: 10, special: 0}
      - {pattern: logcumsumexp/large/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 13.8, bad: 20, special: 0}

  - id: long-sums-in-one-run
    reason: >-
      Along an axis that is not the fastest in memory, a float32 sum adds one element after another, so on equal
      values it drifts. The mean of 500,000 rows of 101 is 100.33.
    class: accuracy
    covers:
      - {pattern: "{mean,sum}/half-a-million-equal/float32/forward", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}
      - {pattern: mean/half-a-million-equal/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}
      - {pattern: sum/half-a-million-equal/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}

  - id: segment-mean-counts-in-16-bits
    reason: >-
      unsorted_segment_mean counts a segment's elements in their own dtype, which stalls. The mean of a 1 and 4,095
      zeros is 1/256 in bfloat16 and 1/2048 in float16.
    class: accuracy
    covers:
      - {pattern: segment_mean/ordinary-crowded/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 3210, bad: 66001, special: 0}
      - {pattern: "segment_mean/{cotangents,ordinary-crowded}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 15500, bad: 264004, special: 0}
      - {pattern: segment_mean/ordinary-crowded/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 3220, bad: 66001, special: 0}
      - {pattern: segment_mean/ordinary-crowded/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 14900, bad: 66001, special: 0}
      - {pattern: segment_mean/cotangents/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 15500, bad: 264004, special: 0}

  - id: triu-of-no-booleans
    reason: >-
      tf.experimental.numpy.triu of an empty boolean tensor raises "Cannot convert 0 to EagerTensor of dtype bool".
    class: bug
    covers:
      - {pattern: triu/empty/bool/forward, targets: tensorflow/eager/cpu, status: error}
      - {pattern: triu/empty/bool/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}

  - id: scatter-max-keeps-only-its-own-nan
    reason: >-
      tensor_scatter_nd_max keeps a NaN of the tensor, and drops one of the updates. NaN with the update 1 gives NaN,
      and 1 with the update NaN gives 1.
    class: unspecified
    covers:
      - {pattern: scatter_reduce/nan/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 144, special: 136}
      - {pattern: scatter_reduce/nan/float16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 144, special: 136}
      - {pattern: scatter_reduce/nan/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 144, special: 136}
      - {pattern: ["scatter_reduce/nan-half/{bfloat16,float16}/forward", scatter_reduce/nan/float64/forward], targets: tensorflow/eager/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 144, special: 136}

  - id: xla-update-of-an-empty-tensor
    reason: >-
      Under XLA, TensorStridedSliceUpdate of a tensor of the shape (0, 3) raises "Missing xla_context 0-th output".
      Eagerly the result is empty.
    class: bug
    covers:
      - {pattern: dynamic_update_slice/empty/float32/forward, targets: tensorflow/xla/cpu, status: error}

  - id: no-gradient
    reason: >-
      TensorFlow registers no gradient for TruncateMod, LRNGrad and the gradients of nearest and bicubic resizing. On
      the CPU it has none for grouped or dilated convolutions.
    class: unsupported
    covers:
      - {pattern: "fmod/*/*/grad", targets: "tensorflow/{graph,xla}/cpu", status: unsupported}
      - {pattern: "fmod/*/*/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "fmod/*/{float32,float64}/grad", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "local_response_norm/*/float32/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "conv2d/{ordinary-dilated,ordinary-grouped}/float32/grad", targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: conv_transpose2d/ordinary-padding.1x2-stride.1-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: conv_transpose2d/ordinary-padding.0x1x2x0-stride.2x3-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{resize_cubic,resize_nearest}/ordinary/{float32,float64}/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{fmod,local_response_norm,resize_cubic,resize_nearest}/*/float32/jvp", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

  - id: no-kernel-for-the-dtype
    reason: The op, or one in its gradient, does not take this dtype or has no CPU or XLA kernel for it.
    class: unsupported
    covers:
      - {pattern: "digamma/*/bfloat16/grad", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "digamma/*/float16/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "erfinv/*/float16/*", targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: "fmod/*/{bfloat16,float16}/*", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "fmod/*/{bfloat16,float16}/forward", targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "fmod/*/{int16,int8,uint16,uint32,uint64,uint8}/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "local_response_norm/*/float64/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{cumprod,cumsum}/*/{int16,int8,uint16,uint32,uint64,uint8}/*", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{digamma,erfinv,lgamma,local_response_norm}/*/bfloat16/*", targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: arange/past-float64/uint64/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: arange/whole/uint8/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: arange/wide-span/int8/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: "avg_pool3d/ordinary/float64/{forward,grad,gradgrad}", targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: avg_pool3d/ties/float64/grad, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: "avg_pool3d/{empty,large,mixed-forms,nan,ordinary-long,ordinary-same,small}/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: dequantize/every-value-bfloat16/int8/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "dequantize/every-value-float16/{int8,uint8}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "max_pool3d/integer-limits/{int32,uint8}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool3d/large-integers/int32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "max_pool3d/lowest-windows/{float64,int8}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "max_pool3d/ordinary/float64/{grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "max_pool3d/ordinary/{float64,int32,int8,uint8}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool3d/ties/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "max_pool3d/{empty,large,mixed-forms,nan,nan-windows,ordinary-long,ordinary-same,small}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "max_pool3d/{lowest-windows,nan-windows}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: nonzero/sparse/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: one_hot/ordinary/int16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: quantize/ordinary-tiny/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/saturation-int8/{bfloat16,float16}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{ordinary-int8,ordinary-per-axis-uint8,quantization-ties-int8}/{bfloat16,float16}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{ordinary-uint8,quantization-ties-uint8,saturation-uint8}/float16/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: resize_cubic/mixed-forms/float64/forward, targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_cubic/ordinary-coordinates.align_corners/float32/{forward,grad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_cubic/ordinary-coordinates.asymmetric/float32/{forward,grad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_cubic/ordinary-excluding-antialias.false/float32/{forward,grad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_cubic/ordinary-excluding-antialias.true/float32/{forward,grad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_cubic/{empty,long,table}/{float32,float64}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_cubic/{infinities,large,large-mean,nan,ordinary,small}/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_cubic/{large,large-mean,small,spikes}/{float32,float64}/grad", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_cubic/{layouts,outside-excluded}/float32/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_cubic/{spikes,ties}/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: resize_linear/antialiased/float32/forward, targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_linear/ordinary-antialias/float32/{forward,grad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_nearest/ordinary/{bfloat16,float16}/grad", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "resize_nearest/{ordinary-backward,ordinary-corners}/float32/grad", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: segment_mean/ordinary/complex64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "solve/{ill-conditioned-single,ordinary-many-columns}/complex64/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "svd/ordinary-full/{complex128,complex64}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "svd/ordinary-values/{complex128,complex64}/{forward,grad,gradgrad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "svd/{ordinary-long-rows,ordinary-many,repeated-spectrum-single}/complex64/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: unique/counts/float32/forward, targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "unique/keys-counts/{float32,float64,int64}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "unique/many-nans-counts/{float32,float64}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: unique/ordinary-constant/int32/forward, targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{avg_pool3d,max_pool3d}/ordinary/float16/{forward,grad}", targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool3d,max_pool3d}/ties/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool3d,max_pool3d}/{large,mixed-forms,nan,small}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d,segment_mean}/ordinary/complex64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/ordinary/complex128/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{det,inv,solve,svd}/small-pivots/complex64/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{det,inv,solve,svd}/{ill-conditioned,mixed-forms,nearly-diagonal,ordinary}/complex64/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{det,inv,solve,svd}/{ordinary-single,repeated-spectrum,rescaled,singular}/complex64/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{det,inv,solve}/ordinary-small/{complex128,complex64}/{forward,grad,gradgrad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{det,inv,svd}/ordinary/complex128/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d}/ordinary/float64/gradgrad", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{resize_cubic,resize_linear}/ordinary-antialias/float64/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{resize_cubic,resize_nearest}/{ordinary,ties}/{float32,float64}/grad", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: resize_cubic/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: segment_mean/ordinary/complex64/jvp, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{det,inv,solve,svd}/*/complex64/jvp", targets: tensorflow/xla/cpu, status: unsupported}

  - id: no-such-function
    reason: >-
      TensorFlow and Keras have no such function, and no correction in var and std. Keras's binary cross entropy and KL
      divergence clip their inputs, which makes them other functions.
    class: unsupported
    covers:
      - {pattern: "{binary_cross_entropy,gelu_grad,kl_div,lerp,log_softmax_grad,logit,nll_loss,softmax_grad}/*/*/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{std,var}/ordinary-corrected/*/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: col2im/large-integers/int32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/mixed-forms/{bfloat16,float16,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/ordinary-combined-tiles/{float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/ordinary-combined/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/ordinary/{bfloat16,float16,float32,float64,int32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/{empty,ordinary-long,ordinary-same,ordinary-uneven}/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/{extremes,infinities,layouts,ordinary-padded,ordinary-same-strided}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/{large,nan,small}/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/{ordinary,ties}/{bfloat16,float16,float32,float64}/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/{ordinary-uneven-strided,ordinary-unpadded,ordinary-unpadded-strided}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "col2im/{ordinary-wider-than-output,table,too-many-windows}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/nan/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/ordinary-mode.cubic-padding.border-align_corners.true/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/ordinary-mode.cubic-padding.reflection-align_corners.false/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/ordinary-mode.cubic-padding.zeros-align_corners.false/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/ordinary-mode.linear-padding.border-align_corners.true/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/ordinary-mode.linear-padding.reflection-align_corners.false/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/ordinary-mode.linear-padding.zeros-align_corners.false/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/ordinary-mode.nearest-padding.border-align_corners.false/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/ordinary-mode.nearest-padding.reflection-align_corners.true/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/ordinary-mode.nearest-padding.zeros-align_corners.true/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: grid_sample/ordinary-one-pixel-align_corners.false/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: grid_sample/ordinary-one-pixel-align_corners.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/{batches-differ,far-outside,layouts,lost-points}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/{empty,infinities,long,table,ties-to-even}/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/{large,ordinary}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/{large-mean,small,spikes,ties}/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/{mixed-forms,ordinary-cubic}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/{ordinary-volume-mode.linear,ordinary-volume-mode.nearest}/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grid_sample/{ties-on-pixels-padding.border,ties-on-pixels-padding.reflection}/float32/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: rotary_embedding/ordinary-interleaved.false-n.32-pairs.15/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: rotary_embedding/ordinary-interleaved.true-n.128-pairs.15/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/ordinary-interleaved/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/ordinary-positions-interleaved.false/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/ordinary-positions-interleaved.true/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/ordinary/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{empty,infinities,long,nan}/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{interleaved,layouts,ordinary-interleaved.false-n.128-pairs.16}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{large,small,ties}/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{large,small,ties}/{float32,float64}/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "rotary_embedding/{ordinary-interleaved.true-n.32-pairs.16,table,too-many-angles}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{col2im,grid_sample,rotary_embedding}/ordinary/{float32,float64}/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: col2im/symbolic-batch/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{grid_sample,rotary_embedding}/{constants,symbolic-batch}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: grid_sample/lost-point-at-the-border/float32/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: std/corrected-at-any-length/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}

  - id: xla-pools-take-no-explicit-padding
    reason: XLA does not support pooling with explicit padding.
    class: unsupported
    covers:
      - {pattern: max_pool1d/ordinary-padding.1-stride.2-ceil_mode.false-dilation.1/float32/forward, targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "max_pool1d/{ordinary-padding.1-stride.3-ceil_mode.false-dilation.1,ordinary-uneven}/float32/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d}/ordinary-uneven/float64/forward", targets: tensorflow/xla/cpu, status: unsupported}

  - id: fused-depthwise-conv-aborts
    reason: >-
      In a graph, depthwise_conv2d with explicit padding, followed by bias_add, aborts the process while Grappler infers
      shapes ("Invalid index from the dimension").
    class: bug
    covers:
      - {pattern: "depthwise_conv2d/{empty,extremes,infinities,large,layouts,nan,nan-windows,one-sign}/float32/forward", targets: tensorflow/graph/cpu, status: crash}
      - {pattern: "depthwise_conv2d/{large,mixed-forms,nan,ordinary,small}/bfloat16/forward", targets: tensorflow/graph/cpu, status: crash}
      - {pattern: "depthwise_conv2d/{ordinary,ordinary-combined,ordinary-wider-than-input,small}/float32/forward", targets: tensorflow/graph/cpu, status: crash}
      - {pattern: "depthwise_conv2d/{constants,symbolic-batch}/float32/forward", targets: tensorflow/graph/cpu, status: crash}

  - id: fused-matmul-of-nothing-aborts
    reason: In a graph, a matmul over an axis of size 0, followed by bias_add, aborts the process.
    class: bug
    covers:
      - {pattern: linear/empty-rows/float32/forward, targets: tensorflow/graph/cpu, status: crash}

  - id: conv-of-an-empty-batch
    reason: >-
      A convolution of an empty batch has the input's number of channels, not the filter's. (0, 5, 5, 3) with 4 filters
      gives (0, 5, 5, 3), to which a bias cannot be added. XLA is right.
    class: bug
    covers:
      - {pattern: "{conv1d,conv2d,conv3d,depthwise_conv2d}/empty/float32/forward", targets: tensorflow/eager/cpu, status: error}
      - {pattern: "{conv1d,conv2d,conv3d}/empty/float32/forward", targets: tensorflow/graph/cpu, status: fail, kind: shape}
      - {pattern: "{conv1d,conv2d,conv3d,depthwise_conv2d}/empty/bfloat16/forward", targets: tensorflow/eager/cpu, status: error}

  - id: adaptive-pool-fails-in-a-graph
    reason: >-
      In a graph, keras.ops.adaptive_average_pool fails where a result has the length 1: it builds a window one longer
      than the input, as for 2 x 2 to 1 x 1.
    class: bug
    covers:
      - {pattern: "adaptive_avg_pool2d/ordinary-global/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: "adaptive_avg_pool2d/ordinary-long/{float32,float64}/forward", targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool2d/ordinary-tiles-channels.16/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: "adaptive_avg_pool2d/{ordinary-output_size.6x1,ordinary-tiles-channels.129}/float32/forward", targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool2d/ordinary-wide/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool2d/ordinary-wide/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool2d/ordinary-wide/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool2d/ordinary-wide/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool2d/ordinary-vast/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool2d/ordinary-vast/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool2d/ordinary-vast/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool2d/ordinary-vast/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool1d/ordinary-global/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool1d/ordinary-global/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool1d/ordinary-global/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool1d/ordinary-global-views/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool1d/ordinary-global-views/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/table/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary/float32/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary/float32/gradgrad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/small/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/large/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/nan/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/one-sign/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/infinities/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/extremes/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/nan-windows/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ties/float32/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/layouts/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/empty/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary/float16/gradgrad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary/bfloat16/gradgrad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/small/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/small/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/large/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/large/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/nan/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/nan/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ties/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ties/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary/float64/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary/float64/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary-long/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary-output_size.5x1x29/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary-whole-edges/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary-global/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary-global/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary-global/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/symbolic-batch/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/empty/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary-global-views/float16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/cotangents/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/empty/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary-global-views/bfloat16/forward, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/cotangents/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/cotangents/float32/grad, targets: "tensorflow/{graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ordinary/float32/jvp, targets: "tensorflow/{eager,graph,xla}/cpu", status: error}
      - {pattern: adaptive_avg_pool3d/ties/float32/jvp, targets: "tensorflow/{eager,graph,xla}/cpu", status: error}

  - id: float16-range-fails-in-a-graph
    reason: tf.range in float16 works eagerly, but its shape inference raises "Unsupported dtype19" in a graph.
    class: bug
    covers:
      - {pattern: "arange/{past-the-significand,quarters}/float16/forward", targets: "tensorflow/{graph,xla}/cpu", status: error}

  - id: sorting-stops-at-nan
    reason: >-
      A NaN leaves sort, argsort and top_k on the CPU out of order. sort([3, 2, NaN, 4, 1]) is [1, 2, 3, NaN, 4], and in
      longer rows the numbers are mixed up too. XLA is right. The documentation says nothing of NaN there.
    class: unspecified
    covers:
      - {pattern: top_k/many-nans/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1310, bad: 30, special: 0}
      - {pattern: top_k/many-nans/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10500, bad: 30, special: 0}
      - {pattern: top_k/many-nans/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.55e+07, bad: 30, special: 0}
      - {pattern: top_k/many-nans/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.59e+16, bad: 30, special: 0}
      - {pattern: "top_k/nan/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 204, bad: 24, special: 16}
      - {pattern: "{argsort,sort}/many-nans/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 58700, bad: 1586, special: 184}
      - {pattern: "{argsort,sort}/many-nans/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 470000, bad: 1600, special: 184}
      - {pattern: "{argsort,sort}/many-nans/float32/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.85e+09, bad: 1600, special: 184}
      - {pattern: "{argsort,sort}/many-nans/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.07e+18, bad: 1600, special: 184}
      - {pattern: argsort/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1210, bad: 864, special: 40}
      - {pattern: sort/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1210, bad: 412, special: 40}
      - {pattern: argsort/nan/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9630, bad: 894, special: 40}
      - {pattern: sort/nan/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9630, bad: 442, special: 40}
      - {pattern: argsort/many-nans-descending/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.37e+09, bad: 1608, special: 148}
      - {pattern: sort/many-nans-descending/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.37e+09, bad: 908, special: 148}
      - {pattern: "{argsort,sort}/nan/float32/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.37e+09, bad: 908, special: 40}
      - {pattern: argsort/many-nans-descending/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.27e+18, bad: 1608, special: 148}
      - {pattern: sort/many-nans-descending/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.27e+18, bad: 908, special: 148}
      - {pattern: "{argsort,sort}/nan/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.27e+18, bad: 908, special: 40}

  - id: "16-bit-pools-sum-in-16-bits"
    reason: >-
      avg_pool's CPU kernel sums in float16, and Keras's adaptive pool rounds to 16 bits between its two axes. The
      float16 average of [1000, 0.3, -1000] is 0.1666, not 0.1, and that of a large window can be inf.
    class: accuracy
    covers:
      - {pattern: adaptive_avg_pool2d/large/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 9.4, bad: 18, special: 0}
      - {pattern: adaptive_avg_pool2d/mixed-forms/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.68, bad: 16, special: 0}
      - {pattern: adaptive_avg_pool2d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 4.11, bad: 16, special: 0}
      - {pattern: adaptive_avg_pool2d/nan/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 15.9, bad: 20, special: 0}
      - {pattern: adaptive_avg_pool2d/ordinary/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 40.3, bad: 18, special: 0}
      - {pattern: adaptive_avg_pool2d/small/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.13, bad: 18, special: 0}
      - {pattern: adaptive_avg_pool2d/small/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.02, bad: 18, special: 0}
      - {pattern: "adaptive_avg_pool2d/{large,ordinary}/float16/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 3.98, bad: 18, special: 0}
      - {pattern: "adaptive_avg_pool2d/{mixed-forms,nan}/float16/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 4.07, bad: 20, special: 0}
      - {pattern: avg_pool2d/mixed-forms/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 65.1, bad: 18, special: 0}
      - {pattern: avg_pool2d/ordinary-global/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 2, special: 2}
      - {pattern: avg_pool2d/ordinary/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.64, bad: 14, special: 0}
      - {pattern: avg_pool2d/small/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 12.4, bad: 12, special: 0}
      - {pattern: "avg_pool2d/{large,nan}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 53, bad: 40, special: 0}
      - {pattern: adaptive_avg_pool2d/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2.11, bad: 10, special: 0}
      - {pattern: avg_pool2d/ordinary-padding.same-stride.2-ceil_mode.false-count_include_pad.false/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 27.4, bad: 16, special: 0}
      - {pattern: avg_pool2d/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 7.49, bad: 12, special: 0}
      - {pattern: adaptive_avg_pool2d/ordinary-wide/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 64.9, bad: 52, special: 0}
      - {pattern: adaptive_avg_pool2d/ordinary-wide/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 25.4, bad: 62, special: 0}
      - {pattern: adaptive_avg_pool2d/ordinary-vast/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 8.52, bad: 1, special: 0}
      - {pattern: avg_pool1d/ordinary-vast/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 778, bad: 1, special: 0}
      - {pattern: avg_pool2d/ordinary-wide/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 40.4, bad: 64, special: 0}
      - {pattern: avg_pool2d/ordinary-vast/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 778, bad: 1, special: 0}
      - {pattern: adaptive_avg_pool2d/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 2.11, bad: 10, special: 0}
      - {pattern: avg_pool2d/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 7.52, bad: 12, special: 0}
      - {pattern: avg_pool2d/ordinary-padding.same-stride.2-ceil_mode.false-count_include_pad.false/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 27.5, bad: 16, special: 0}
      - {pattern: adaptive_avg_pool1d/small/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.23, bad: 10, special: 0}
      - {pattern: adaptive_avg_pool1d/nan/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.32, bad: 16, special: 0}
      - {pattern: adaptive_avg_pool1d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.41, bad: 12, special: 0}
      - {pattern: adaptive_avg_pool1d/ordinary-global/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 481, bad: 17, special: 14}
      - {pattern: adaptive_avg_pool1d/ordinary-global/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 60.6, bad: 17, special: 0}
      - {pattern: adaptive_avg_pool1d/ordinary-global-views/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 481, bad: 17, special: 14}
      - {pattern: adaptive_avg_pool1d/ordinary-global-views/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 60.6, bad: 17, special: 0}
      - {pattern: adaptive_avg_pool3d/ordinary/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.74, bad: 16, special: 0}
      - {pattern: adaptive_avg_pool3d/small/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 13.4, bad: 40, special: 0}
      - {pattern: adaptive_avg_pool3d/large/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 96.4, bad: 20, special: 0}
      - {pattern: adaptive_avg_pool3d/nan/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 7.55, bad: 24, special: 0}
      - {pattern: avg_pool2d/ordinary-dilated/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.9, bad: 14, special: 0}
      - {pattern: avg_pool2d/ordinary-dilated/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.88, bad: 14, special: 0}
      - {pattern: avg_pool3d/ordinary-dilated/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 56, bad: 70, special: 0}
      - {pattern: ["adaptive_avg_pool1d/{infinities-more,large-more,ordinary}/bfloat16/forward", "adaptive_avg_pool1d/{large-more,lowest-windows-more,nan-windows-more}/float16/forward", adaptive_avg_pool2d/ordinary-more/float16/gradgrad, "adaptive_avg_pool2d/{extremes-more,large-mean-more,masked-more}/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 3.91, bad: 16, special: 0}
      - {pattern: ["adaptive_avg_pool1d/{infinities-more,spikes-more}/float16/forward", "adaptive_avg_pool2d/{extremes-more,masked-more,nan-windows-more,spikes-more}/bfloat16/forward", "adaptive_avg_pool2d/{lowest-windows-more,mixed-forms-more,nan-more,spikes-more}/float16/forward", adaptive_avg_pool3d/ordinary-more/bfloat16/forward], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 8.3, bad: 20, special: 0}
      - {pattern: [adaptive_avg_pool1d/small-more/bfloat16/forward, "adaptive_avg_pool2d/small-more/float16/{forward,gradgrad}", "adaptive_avg_pool2d/{large-more,ties-more}/float16/gradgrad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.14, bad: 14, special: 0}
      - {pattern: ["adaptive_avg_pool2d/{degenerate-rows-more,lowest-windows-more}/bfloat16/forward", "adaptive_avg_pool3d/{mixed-forms-more,mixed-magnitudes-more,nan-windows-more,ordinary}/bfloat16/forward", "avg_pool2d/{masked-more,mixed-forms-more}/float16/forward", "{adaptive_avg_pool2d,avg_pool2d}/{degenerate-rows-more,ordinary-more}/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 17.3, bad: 22, special: 0}
      - {pattern: adaptive_avg_pool2d/infinities-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 143, bad: 38, special: 0}
      - {pattern: [adaptive_avg_pool2d/infinities-more/float16/forward, adaptive_avg_pool3d/small-more/bfloat16/gradgrad, avg_pool2d/spikes-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 8.12, bad: 38, special: 0}
      - {pattern: ["adaptive_avg_pool2d/{large-more,ordinary-more,small-more,ties-more}/bfloat16/gradgrad", "adaptive_avg_pool2d/{mixed-forms-more,nan-more}/bfloat16/forward", "adaptive_avg_pool3d/{lowest-windows-more,masked-more}/bfloat16/forward", "avg_pool1d/{extremes-more,masked-more,spikes-more}/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 3.48, bad: 16, special: 0}
      - {pattern: ["adaptive_avg_pool2d/large-more/{bfloat16,float16}/forward", "adaptive_avg_pool2d/{mixed-magnitudes-more,ordinary-more}/bfloat16/forward", adaptive_avg_pool3d/large-more/bfloat16/forward, "avg_pool2d/{infinities-more,mixed-magnitudes-more,small-more}/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 38.8, bad: 20, special: 0}
      - {pattern: adaptive_avg_pool2d/long/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 1710, bad: 66, special: 0}
      - {pattern: [adaptive_avg_pool2d/long/float16/forward, adaptive_avg_pool3d/spikes-more/bfloat16/forward, avg_pool2d/ordinary-more-padding.same-stride.1-ceil_mode.false-count_include_pad.false/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 63.4, bad: 65, special: 0}
      - {pattern: "adaptive_avg_pool2d/{mixed-magnitudes-more,ties-more}/float16/forward", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 61.3, bad: 10, special: 0}
      - {pattern: adaptive_avg_pool2d/small-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.63, bad: 20, special: 0}
      - {pattern: adaptive_avg_pool3d/degenerate-rows-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 47.1, bad: 24, special: 0}
      - {pattern: ["adaptive_avg_pool3d/{extremes-more,nan-more}/bfloat16/forward", avg_pool2d/nan-more/float16/forward, avg_pool2d/ordinary-more-padding.0-stride.1-ceil_mode.false-count_include_pad.false/float16/gradgrad, avg_pool2d/ordinary-more-padding.same-stride.1-ceil_mode.false-count_include_pad.false/float16/gradgrad], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 39.1, bad: 40, special: 0}
      - {pattern: ["adaptive_avg_pool3d/{infinities-more,mixed-forms,small-more}/bfloat16/forward", avg_pool2d/ordinary-more-padding.0-stride.1-ceil_mode.false-count_include_pad.false/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 20.6, bad: 44, special: 0}
      - {pattern: ["adaptive_avg_pool3d/{large-more,ordinary-more,ties-more}/bfloat16/gradgrad", avg_pool2d/ordinary-more-padding.0-stride.3x2-ceil_mode.false-count_include_pad.true/float16/gradgrad, avg_pool2d/ordinary-more-padding.same-stride.3x2-ceil_mode.false-count_include_pad.false/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 7.66, bad: 16, special: 0}
      - {pattern: [avg_pool1d/ordinary-global/float16/forward, "{adaptive_avg_pool2d,adaptive_avg_pool3d}/ties-more/bfloat16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 561, bad: 4, special: 0}
      - {pattern: avg_pool2d/extremes-more/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 75, bad: 52, special: 4}
      - {pattern: ["avg_pool2d/{large-mean-more,large-more,lowest-windows-more,nan-windows-more}/float16/forward", "avg_pool2d/{large-more,ordinary-more}/float16/gradgrad", "avg_pool2d/{small-more,ties-more}/float16/gradgrad"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 7.52, bad: 20, special: 0}
      - {pattern: avg_pool2d/ordinary-more-padding.0-stride.3x2-ceil_mode.false-count_include_pad.true/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2.73, bad: 10, special: 0}
      - {pattern: avg_pool2d/ordinary-more-padding.same-stride.3x2-ceil_mode.false-count_include_pad.false/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 18.1, bad: 16, special: 0}

  - id: xla-broadcast-flushes-subnormals
    reason: Under XLA, broadcast_to can flush a subnormal bfloat16 number to zero, although it only copies.
    class: bug
    same_as: jax/subnormals-half-flushed
    covers:
      - {pattern: broadcast_to/subnormals/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 452, bad: 252, special: 0}

  - id: bias-gradient-summed-in-bfloat16
    reason: bias_add's gradient is summed in bfloat16. Over 4,096 rows of ones it is 256, not 4096.
    class: accuracy
    covers:
      - {pattern: conv_transpose2d/ties/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.66, bad: 20, special: 0}
      - {pattern: "linear/{long,ordinary}/bfloat16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.46, bad: 14, special: 0}
      - {pattern: conv_transpose2d/ordinary/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 16.4, bad: 28, special: 0}
      - {pattern: depthwise_conv2d/ordinary/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.74, bad: 24, special: 0}
      - {pattern: depthwise_conv2d/ties/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.69, bad: 20, special: 0}
      - {pattern: "conv3d/{ordinary,ties}/bfloat16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.01, bad: 12, special: 0}
      - {pattern: "conv1d/{cotangents,ordinary-many-inputs}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 3.12, bad: 10, special: 0}
      - {pattern: "conv1d/{ordinary,ties}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 12.6, bad: 10, special: 0}
      - {pattern: conv2d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2910, bad: 14860, special: 0}
      - {pattern: conv2d/ties/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.33, bad: 20, special: 0}
      - {pattern: "conv2d/{cotangents,ordinary}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 8.96, bad: 24, special: 0}
      - {pattern: conv3d/ordinary-large-image/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 10.9, bad: 14, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 21.2, bad: 14, special: 0}
      - {pattern: "conv_transpose1d/{cotangents,ordinary,ties}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 3.28, bad: 10, special: 0}
      - {pattern: conv_transpose2d/cotangents/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 98.5, bad: 24, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.41, bad: 16, special: 0}
      - {pattern: depthwise_conv2d/cotangents/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 6.98, bad: 36, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 20.2, bad: 20, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 670, bad: 416, special: 0}
      - {pattern: linear/ordinary-tiles/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 61.5, bad: 78, special: 0}
      - {pattern: linear/short-rows/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 24.4, bad: 34, special: 0}
      - {pattern: linear/ties/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2.46, bad: 14, special: 0}
      - {pattern: "{conv1d,conv_transpose1d}/ordinary-large-image/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 14.1, bad: 12, special: 0}
      - {pattern: "{conv2d,conv_transpose2d}/ordinary-large-image/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 9.44, bad: 58, special: 0}
      - {pattern: "{conv3d,linear}/cotangents/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 6.55, bad: 14, special: 0}
      - {pattern: conv1d/ordinary-vast/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 90.4, bad: 16, special: 0}
      - {pattern: conv2d/ordinary-vast/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.2, bad: 24, special: 0}
      - {pattern: conv3d/ordinary-vast/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 28.2, bad: 32, special: 0}
      - {pattern: conv_transpose1d/ordinary-vast/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 86.9, bad: 16, special: 0}
      - {pattern: conv2d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 2920, bad: 14860, special: 0}
      - {pattern: conv_transpose2d/ordinary-vast/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 81.2, bad: 26, special: 0}
      - {pattern: depthwise_conv2d/ordinary-vast/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 202, bad: 18, special: 0}
      - {pattern: conv1d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 3700, bad: 4862, special: 0}
      - {pattern: conv1d/ordinary-large-image/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 23.6, bad: 26, special: 0}
      - {pattern: conv2d/ordinary-large-image/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 6.99, bad: 44, special: 0}
      - {pattern: conv2d/cotangents/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9, bad: 20, special: 0}
      - {pattern: conv3d/ordinary-large-image/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 9.28, bad: 116, special: 0}
      - {pattern: conv3d/cotangents/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 7.86, bad: 128, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 1840, bad: 4810, special: 0}
      - {pattern: conv_transpose1d/ordinary-large-image/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 28.7, bad: 20, special: 0}
      - {pattern: conv_transpose1d/cotangents/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.28, bad: 10, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 3370, bad: 18214, special: 0}
      - {pattern: conv_transpose2d/ordinary-large-image/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 6.99, bad: 46, special: 0}
      - {pattern: conv_transpose2d/cotangents/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 4.85, bad: 76, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 673, bad: 416, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 12.9, bad: 18, special: 0}
      - {pattern: depthwise_conv2d/cotangents/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.01, bad: 24, special: 0}
      - {pattern: linear/short-rows/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 24.5, bad: 34, special: 0}
      - {pattern: linear/ordinary-tiles/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 61.7, bad: 78, special: 0}
      - {pattern: linear/ties/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 2.47, bad: 14, special: 0}
      - {pattern: linear/cotangents/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 5.74, bad: 12, special: 0}
      - {pattern: conv_transpose3d/ties/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 33.8, bad: 270, special: 0}
      - {pattern: conv_transpose3d/cotangents/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 149, bad: 740, special: 0}
      - {pattern: [conv2d/cotangents-more/bfloat16/grad, "conv_transpose2d/{large-mean-more,large-more}/bfloat16/grad", "depthwise_conv2d/{degenerate-rows-more,ordinary-more}/bfloat16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 5.35, bad: 38, special: 0}
      - {pattern: [conv3d/cotangents-more/bfloat16/grad, "conv_transpose2d/{degenerate-rows-more,spikes-more}/bfloat16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 22, bad: 164, special: 0}
      - {pattern: conv3d/degenerate-rows-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 28.3, bad: 244, special: 0}
      - {pattern: ["conv3d/{large-mean-more,large-more,one-sign-more,ordinary-more}/bfloat16/grad", "conv_transpose2d/{cotangents-more,small-more}/bfloat16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 10.2, bad: 96, special: 0}
      - {pattern: conv3d/small-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 53.2, bad: 106, special: 0}
      - {pattern: conv3d/spikes-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 6.88, bad: 368, special: 0}
      - {pattern: [conv3d/ties-more/bfloat16/grad, "conv_transpose2d/{one-sign-more,ordinary-more}/bfloat16/grad", depthwise_conv2d/small-more/bfloat16/grad], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 12.7, bad: 46, special: 0}
      - {pattern: [conv_transpose2d/ties-more/bfloat16/grad, "depthwise_conv2d/{large-more,one-sign-more}/bfloat16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.72, bad: 20, special: 0}
      - {pattern: conv_transpose3d/cotangents-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 279, bad: 650, special: 0}
      - {pattern: "conv_transpose3d/{degenerate-rows-more,spikes-more}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 64.3, bad: 1688, special: 0}
      - {pattern: "conv_transpose3d/{large-mean-more,small-more}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 91.4, bad: 542, special: 0}
      - {pattern: "conv_transpose3d/{large-more,ties-more}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 89.7, bad: 230, special: 0}
      - {pattern: ["conv_transpose3d/{one-sign-more,ordinary}/bfloat16/grad", depthwise_conv2d/ordinary-more-combined/bfloat16/grad], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 339, bad: 500, special: 0}
      - {pattern: conv_transpose3d/ordinary-large-image/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 1120, bad: 2704, special: 0}
      - {pattern: conv_transpose3d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 3550, bad: 28734, special: 0}
      - {pattern: conv_transpose3d/ordinary-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 1990, bad: 280, special: 0}
      - {pattern: conv_transpose3d/ordinary-vast/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2020, bad: 7760, special: 0}
      - {pattern: depthwise_conv2d/large-mean-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 23.7, bad: 18, special: 0}
      - {pattern: "depthwise_conv2d/{masked-more,ties-more}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2.21, bad: 12, special: 0}
      - {pattern: depthwise_conv2d/spikes-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 3.95, bad: 54, special: 0}

  - id: onednn-conv-reads-past-its-window
    reason: >-
      In bfloat16 with an odd number of channels, oneDNN's convolution lets a NaN reach one output whose window does not
      hold it. With 3 channels, a width of 3 and a NaN at 16, the outputs 14 to 17 are NaN, not 15 to 17.
    class: bug
    same_as: torch/onednn-conv-reads-past-its-window
    covers:
      - {pattern: conv1d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 24, special: 16}
      - {pattern: "{conv2d,conv3d}/nan/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 200, special: 192}

  - id: "16-bit-products-sum-in-16-bits"
    reason: >-
      The CPU kernels of einsum, conv3d, depthwise and transposed convolutions, and of the filter gradients, keep
      partial sums in 16 bits. A float16 sum of 4,096 products of 0.1 and 1 is 402.5 in conv3d and 256 in
      depthwise_conv2d; XLA gives 409.5.
    class: accuracy
    covers:
      - {pattern: conv2d/ties/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.56, bad: 18, special: 0}
      - {pattern: "conv2d/{ordinary,ties}/bfloat16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.74, bad: 24, special: 0}
      - {pattern: conv3d/ties/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.4, bad: 42, special: 0}
      - {pattern: conv3d/large/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 29.9, bad: 288, special: 104}
      - {pattern: conv3d/ordinary/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 29.9, bad: 288, special: 0}
      - {pattern: conv3d/nan/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 19.9, bad: 546, special: 0}
      - {pattern: "conv3d/{mixed-forms,small}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 19.9, bad: 178, special: 0}
      - {pattern: conv_transpose1d/nan/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.74, bad: 28, special: 0}
      - {pattern: conv_transpose1d/large/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 15, bad: 14, special: 2}
      - {pattern: conv_transpose1d/small/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15, bad: 14, special: 0}
      - {pattern: "conv_transpose1d/{mixed-forms,ordinary}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.53, bad: 12, special: 0}
      - {pattern: conv_transpose2d/large/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 21.1, bad: 78, special: 28}
      - {pattern: conv_transpose2d/nan/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 21.6, bad: 100, special: 0}
      - {pattern: conv_transpose2d/ties/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2, bad: 10, special: 0}
      - {pattern: depthwise_conv2d/large/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 29.7, bad: 176, special: 86}
      - {pattern: depthwise_conv2d/nan/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 24, special: 16}
      - {pattern: depthwise_conv2d/nan/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.3, bad: 262, special: 0}
      - {pattern: depthwise_conv2d/ordinary-combined/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.3, bad: 78, special: 0}
      - {pattern: "depthwise_conv2d/{ordinary,ties}/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.69, bad: 10, special: 0}
      - {pattern: einsum/ordinary/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 238, bad: 62, special: 0}
      - {pattern: einsum/ordinary/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 238, bad: 336, special: 0}
      - {pattern: einsum/small/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.87, bad: 48, special: 0}
      - {pattern: einsum/large/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 19.2, bad: 238, special: 162}
      - {pattern: "einsum/{infinities,long-constant,nan}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 19.2, bad: 238, special: 0}
      - {pattern: einsum/long/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 315, bad: 170, special: 0}
      - {pattern: einsum/mixed-forms/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 92.3, bad: 52, special: 0}
      - {pattern: conv3d/ordinary/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.56, bad: 58, special: 0}
      - {pattern: "{conv2d,conv_transpose2d}/ordinary/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.56, bad: 22, special: 0}
      - {pattern: conv_transpose2d/mixed-forms/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.95, bad: 18, special: 0}
      - {pattern: depthwise_conv2d/mixed-forms/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.95, bad: 38, special: 0}
      - {pattern: "{conv_transpose2d,depthwise_conv2d}/{ordinary,small}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.58, bad: 40, special: 0}
      - {pattern: conv1d/ordinary-many-inputs/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 373, bad: 4762, special: 0}
      - {pattern: conv1d/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.03, bad: 10, special: 0}
      - {pattern: conv2d/cotangents/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.94, bad: 16, special: 0}
      - {pattern: conv2d/ordinary-large-image/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.35, bad: 44, special: 0}
      - {pattern: conv2d/ordinary/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.82, bad: 18, special: 0}
      - {pattern: conv2d/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.53, bad: 14, special: 0}
      - {pattern: conv3d/cotangents/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.98, bad: 28, special: 0}
      - {pattern: conv3d/ordinary-large-image/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 34.1, bad: 1378, special: 0}
      - {pattern: conv3d/ordinary-large-image/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 30, bad: 122, special: 0}
      - {pattern: conv3d/ordinary-many-inputs/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 149, bad: 70, special: 0}
      - {pattern: conv3d/ordinary-many-inputs/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 669, bad: 8578, special: 0}
      - {pattern: conv3d/ordinary-many-outputs/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 52.5, bad: 338, special: 0}
      - {pattern: conv3d/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.8, bad: 64, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 478, bad: 4838, special: 0}
      - {pattern: conv_transpose1d/ordinary/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.03, bad: 10, special: 0}
      - {pattern: "conv_transpose1d/{ordinary-many-inputs,ordinary-many-outputs}/float16/forward", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.3, bad: 52, special: 0}
      - {pattern: conv_transpose2d/cotangents/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.47, bad: 14, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 86.9, bad: 108, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-outputs/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.97, bad: 94, special: 0}
      - {pattern: conv_transpose2d/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.46, bad: 20, special: 0}
      - {pattern: depthwise_conv2d/cotangents/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.34, bad: 10, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.15, bad: 180, special: 0}
      - {pattern: depthwise_conv2d/ordinary-long/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 468, bad: 2248, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 17, bad: 110, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 77, bad: 334, special: 0}
      - {pattern: depthwise_conv2d/ordinary-padding.same-stride.1-dilation.1/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 135, bad: 108, special: 0}
      - {pattern: depthwise_conv2d/ordinary/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.07, bad: 18, special: 0}
      - {pattern: depthwise_conv2d/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.02, bad: 14, special: 0}
      - {pattern: einsum/cotangents/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 177, bad: 292, special: 0}
      - {pattern: einsum/long-constant/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 42.8, bad: 206, special: 0}
      - {pattern: einsum/ordinary-tiles/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 856, bad: 8288, special: 0}
      - {pattern: einsum/ordinary-tiles/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 983, bad: 15638, special: 0}
      - {pattern: einsum/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 210, bad: 366, special: 0}
      - {pattern: einsum/ties/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 60.3, bad: 306, special: 0}
      - {pattern: "scaled_dot_product_attention/{long,ordinary-tiles,ordinary-tiles-padded,ordinary-wide}/float16/forward", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.48, bad: 10, special: 0}
      - {pattern: "{conv1d,conv_transpose1d}/ordinary-large-image/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 49.9, bad: 30, special: 0}
      - {pattern: "{conv2d,conv_transpose2d}/ordinary-many-inputs/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 548, bad: 18318, special: 0}
      - {pattern: "{conv3d,conv_transpose1d,conv_transpose2d}/ordinary-deep/float16/forward", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.03, bad: 4, special: 0}
      - {pattern: "{conv_transpose2d,depthwise_conv2d}/ordinary-large-image/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.35, bad: 30, special: 0}
      - {pattern: conv1d/ordinary-vast/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.1, bad: 16, special: 0}
      - {pattern: conv2d/ordinary-vast/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.88, bad: 20, special: 0}
      - {pattern: conv3d/ordinary-vast/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.9, bad: 16, special: 0}
      - {pattern: conv_transpose1d/ordinary-vast/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.46, bad: 14, special: 0}
      - {pattern: conv_transpose2d/ordinary-vast/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.31, bad: 18, special: 0}
      - {pattern: depthwise_conv2d/ordinary-vast/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 106, bad: 22, special: 0}
      - {pattern: einsum/long/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 833, bad: 19758, special: 0}
      - {pattern: einsum/long-backward/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 456, bad: 13810, special: 0}
      - {pattern: einsum/short-rows/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 307, bad: 2256, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-many-queries/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.66, bad: 10, special: 0}
      - {pattern: conv1d/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.04, bad: 10, special: 0}
      - {pattern: conv1d/ordinary-many-inputs/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 374, bad: 4762, special: 0}
      - {pattern: conv1d/ordinary-large-image/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 51, bad: 20, special: 0}
      - {pattern: conv2d/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.54, bad: 14, special: 0}
      - {pattern: conv2d/ordinary/bfloat16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.86, bad: 18, special: 0}
      - {pattern: conv2d/ordinary-many-inputs/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 438, bad: 14844, special: 0}
      - {pattern: conv2d/ordinary-large-image/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.46, bad: 46, special: 0}
      - {pattern: conv2d/cotangents/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.98, bad: 16, special: 0}
      - {pattern: conv3d/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.8, bad: 64, special: 0}
      - {pattern: conv3d/ordinary-many-inputs/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 155, bad: 69, special: 0}
      - {pattern: conv3d/ordinary-many-inputs/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 672, bad: 8578, special: 0}
      - {pattern: conv3d/ordinary-many-outputs/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 52.7, bad: 338, special: 0}
      - {pattern: conv3d/ordinary-large-image/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 34.2, bad: 1378, special: 0}
      - {pattern: conv3d/ordinary-large-image/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 28.8, bad: 118, special: 0}
      - {pattern: conv3d/ordinary-deep/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.49, bad: 3, special: 0}
      - {pattern: conv3d/cotangents/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10, bad: 28, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.3, bad: 48, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 480, bad: 4838, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-outputs/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.3, bad: 52, special: 0}
      - {pattern: conv_transpose1d/ordinary-large-image/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 33.4, bad: 16, special: 0}
      - {pattern: conv_transpose1d/ordinary-deep/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.28, bad: 3, special: 0}
      - {pattern: conv_transpose2d/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.47, bad: 20, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 87.3, bad: 108, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 550, bad: 18318, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-outputs/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10, bad: 94, special: 0}
      - {pattern: conv_transpose2d/ordinary-large-image/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.36, bad: 36, special: 0}
      - {pattern: conv_transpose2d/ordinary-deep/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.28, bad: 3, special: 0}
      - {pattern: conv_transpose2d/cotangents/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.48, bad: 14, special: 0}
      - {pattern: depthwise_conv2d/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.05, bad: 14, special: 0}
      - {pattern: depthwise_conv2d/ordinary/bfloat16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.08, bad: 18, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 17, bad: 110, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 77.4, bad: 334, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.18, bad: 180, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.43, bad: 24, special: 0}
      - {pattern: depthwise_conv2d/ordinary-padding.same-stride.1-dilation.1/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 135, bad: 108, special: 0}
      - {pattern: depthwise_conv2d/ordinary-long/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 470, bad: 2248, special: 0}
      - {pattern: depthwise_conv2d/cotangents/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.35, bad: 10, special: 0}
      - {pattern: einsum/ordinary/float16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 211, bad: 366, special: 0}
      - {pattern: einsum/ordinary-tiles/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 860, bad: 8288, special: 0}
      - {pattern: einsum/ordinary-tiles/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 988, bad: 15638, special: 0}
      - {pattern: einsum/ties/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 60.5, bad: 306, special: 0}
      - {pattern: einsum/cotangents/float16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 177, bad: 292, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-wide/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.75, bad: 10, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-tiles/float16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.06, bad: 10, special: 0}
      - {pattern: conv_transpose1d/ties/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.11, bad: 10, special: 0}
      - {pattern: conv_transpose3d/ordinary/float16/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 105, bad: 244, special: 0}
      - {pattern: conv_transpose3d/ordinary/bfloat16/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 142, bad: 256, special: 0}
      - {pattern: conv_transpose3d/small/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.09, bad: 12, special: 0}
      - {pattern: conv_transpose3d/small/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.8, bad: 10, special: 0}
      - {pattern: conv_transpose3d/large/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 59.3, bad: 92, special: 34}
      - {pattern: conv_transpose3d/large/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 33.7, bad: 28, special: 0}
      - {pattern: conv_transpose3d/nan/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.65, bad: 162, special: 0}
      - {pattern: conv_transpose3d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.11, bad: 116, special: 0}
      - {pattern: conv_transpose3d/ties/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 12.5, bad: 222, special: 0}
      - {pattern: conv_transpose3d/ordinary-many-inputs-views/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 29.1, bad: 206, special: 0}
      - {pattern: conv_transpose3d/cotangents/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 190, bad: 174, special: 0}
      - {pattern: conv_transpose3d/ordinary-many-inputs-views/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 43.3, bad: 224, special: 0}
      - {pattern: ["{conv1d,conv2d}/long/bfloat16/grad", "{conv3d,conv_transpose1d,conv_transpose2d,conv_transpose3d}/long-constant-channels/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 27.7, bad: 10, special: 0}
      - {pattern: [conv1d/ordinary-more-padding.0-stride.1-dilation.1/float16/grad, conv_transpose2d/mixed-forms-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 76.7, bad: 24, special: 0}
      - {pattern: [conv1d/ordinary-more-padding.0-stride.3-dilation.1/float16/gradgrad, conv1d/small-more/bfloat16/grad, conv2d/ordinary-more-padding.0x1x2x0-stride.2x3-dilation.1/float16/gradgrad, depthwise_conv2d/ordinary-more-padding.same-stride.1-dilation.1/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 36.6, bad: 24, special: 0}
      - {pattern: ["conv1d/ordinary-more-padding.same-stride.3-dilation.1/float16/{grad,gradgrad}", conv2d/ordinary-more-padding.0x1x2x0-stride.1-dilation.1/float16/grad, "conv2d/{large-more,ordinary-more,ties-more}/bfloat16/gradgrad", conv3d/ordinary-more-padding.0-stride.1x2x3-dilation.1/float16/forward, conv_transpose1d/mixed-forms-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.3, bad: 18, special: 0}
      - {pattern: ["conv1d/ordinary-more/float16/{grad,gradgrad}", "conv1d/{cotangents-more,large-mean-more,large-more}/bfloat16/grad", "conv1d/{degenerate-rows-more,large-mean-more,long}/float16/grad", conv2d/small-more/float16/gradgrad, conv2d/ties-more/bfloat16/grad, "conv2d/{cotangents-more,long,ordinary-more-padding.0-stride.1-dilation.1}/float16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.76, bad: 14, special: 0}
      - {pattern: ["{conv2d,depthwise_conv2d}/ordinary-more-padding.0-stride.1-dilation.1/float16/gradgrad", "{conv3d,conv_transpose1d,conv_transpose2d}/long/float16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.17, bad: 16, special: 0}
      - {pattern: ["conv2d/{degenerate-rows-more,spikes-more}/bfloat16/grad", conv3d/ordinary-more-padding.0-stride.1-dilation.1/float16/forward, conv3d/ordinary-more/float16/gradgrad, "conv3d/small-more/float16/{forward,grad}", conv_transpose1d/impulses-more/float16/forward, "conv_transpose3d/{ordinary-many-outputs,spikes-more}/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.1, bad: 114, special: 0}
      - {pattern: [conv2d/large-mean-more/bfloat16/grad, conv2d/ordinary-more-padding.0-stride.2x3-dilation.1/float16/grad, "conv2d/ordinary-more-padding.same-stride.2x3-dilation.1/float16/{grad,gradgrad}", conv3d/ordinary-more-padding.0-stride.1x2x3-dilation.1/float16/gradgrad, "conv3d/ordinary-more-padding.same-stride.1-dilation.1/float16/{grad,gradgrad}"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 47.1, bad: 54, special: 0}
      - {pattern: ["conv2d/{large-more,ordinary-more,ordinary-more-padding.0x1x2x0-stride.1-dilation.1}/float16/gradgrad", "conv2d/{ordinary-more-padding.same-stride.1-dilation.1,ties-more}/float16/{grad,gradgrad}", conv_transpose1d/ordinary-more-padding.0-stride.3-dilation.1/float16/gradgrad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.95, bad: 16, special: 0}
      - {pattern: ["conv2d/large-more/{bfloat16,float16}/grad", "conv2d/{ordinary-more,ordinary-more-padding.0x1x2x0-stride.2x3-dilation.1,small-more}/float16/grad", "conv_transpose1d/{large-mean-more,ordinary-more}/float16/forward", conv_transpose2d/ties-more/float16/grad, "conv_transpose2d/{lowest-windows-more,ordinary-more}/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.1, bad: 24, special: 0}
      - {pattern: [conv2d/one-sign-more/bfloat16/grad, conv3d/ordinary-more-padding.same-stride.1x2x3-dilation.1/float16/forward, conv3d/ties-more/float16/gradgrad, "conv_transpose2d/{extremes-more,masked-more}/float16/forward", "conv_transpose2d/{large-mean-more,small-more}/float16/grad", conv_transpose3d/extremes-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.88, bad: 42, special: 0}
      - {pattern: conv2d/ordinary-more-padding.0-stride.2x3-dilation.1/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 182, bad: 42, special: 0}
      - {pattern: [conv2d/small-more/bfloat16/grad, conv3d/cotangents-more/float16/grad, conv3d/lowest-windows-more/float16/forward, conv3d/ordinary-more-padding.0-stride.1-dilation.1/float16/gradgrad, conv_transpose2d/ordinary-more/float16/grad, "depthwise_conv2d/{mixed-forms-more,small-more}/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.8, bad: 48, special: 0}
      - {pattern: [conv2d/small-more/bfloat16/gradgrad, "conv2d/{large-mean-more,one-sign-more,ordinary-more-padding.1x2-stride.2-dilation.1}/float16/grad", "conv3d/large-more/float16/{grad,gradgrad}", conv3d/nan-windows-more/float16/forward, "conv3d/{large-mean-more,ordinary-more-padding.0-stride.1-dilation.1,ties-more}/float16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.78, bad: 50, special: 0}
      - {pattern: "{conv3d,depthwise_conv2d}/large-more/float16/forward", targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 30, bad: 254, special: 90}
      - {pattern: ["conv3d/{degenerate-rows-more,infinities-more,nan-more,spikes-more}/float16/forward", conv_transpose3d/impulses-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 35.9, bad: 854, special: 0}
      - {pattern: [conv3d/degenerate-rows-more/float16/grad, "conv_transpose2d/{infinities-more,spikes-more}/float16/forward", conv_transpose3d/infinities-more/float16/forward, "conv_transpose3d/{large-more,ties-more}/float16/gradgrad", "conv_transpose3d/{masked-more,small-more,ties-more}/float16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.1, bad: 252, special: 0}
      - {pattern: conv3d/extremes-more/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 16.2, bad: 498, special: 20}
      - {pattern: ["conv3d/{large-mean-more,masked-more,ordinary-more}/float16/forward", conv_transpose3d/ordinary-many-inputs/float16/forward, conv_transpose3d/ordinary-more-padding.0-stride.1-dilation.1/float16/gradgrad, conv_transpose3d/ordinary-more/float16/grad, depthwise_conv2d/infinities-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 52.3, bad: 268, special: 0}
      - {pattern: ["conv3d/{mixed-forms-more,ordinary-more-padding.same-stride.1-dilation.1}/float16/forward", conv_transpose3d/ordinary-more-padding.0-stride.1x2x3-dilation.1/float16/grad, conv_transpose3d/ordinary-more-padding.same-stride.1-dilation.1/float16/gradgrad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 79.5, bad: 168, special: 0}
      - {pattern: [conv3d/mixed-magnitudes-more/float16/forward, conv_transpose3d/ordinary-more-padding.same-stride.1-dilation.1/float16/grad, depthwise_conv2d/ordinary-more-padding.1x2-stride.2-dilation.1/float16/grad, "{conv3d,conv_transpose2d}/one-sign-more/float16/grad", "{conv_transpose3d,depthwise_conv2d}/masked-more/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 25.5, bad: 90, special: 0}
      - {pattern: [conv3d/ordinary-more-padding.0-stride.1x2x3-dilation.1/float16/grad, "{conv2d,depthwise_conv2d}/ordinary-more-padding.1x2-stride.2-dilation.1/float16/gradgrad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 126, bad: 62, special: 0}
      - {pattern: conv3d/ordinary-more-padding.same-stride.1x2x3-dilation.1/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.4, bad: 22, special: 0}
      - {pattern: [conv3d/ordinary-more-padding.same-stride.1x2x3-dilation.1/float16/gradgrad, conv3d/ordinary-more/float16/grad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 43.7, bad: 62, special: 0}
      - {pattern: [conv3d/small-more/float16/gradgrad, conv_transpose2d/degenerate-rows-more/float16/grad, conv_transpose2d/nan-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.92, bad: 126, special: 0}
      - {pattern: [conv3d/spikes-more/float16/grad, conv_transpose2d/large-mean-more/float16/forward, conv_transpose3d/large-more/float16/grad, conv_transpose3d/nan-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.4, bad: 208, special: 0}
      - {pattern: [conv_transpose1d/degenerate-rows-more/float16/forward, conv_transpose3d/mixed-forms-more/float16/forward, depthwise_conv2d/lowest-windows-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.07, bad: 46, special: 0}
      - {pattern: conv_transpose1d/large-more/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 9.32, bad: 16, special: 2}
      - {pattern: conv_transpose1d/large-more/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.7, bad: 10, special: 0}
      - {pattern: [conv_transpose1d/ordinary-more-padding.same-stride.3-dilation.1/float16/gradgrad, "conv_transpose1d/spikes-more/float16/{forward,grad}", "conv_transpose1d/{degenerate-rows-more,large-mean-more,one-sign-more}/float16/grad", "conv_transpose1d/{extremes-more,infinities-more,nan-more}/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.86, bad: 20, special: 0}
      - {pattern: [conv_transpose2d/cotangents-more/float16/grad, conv_transpose2d/ordinary-more-padding.0-stride.2x3-dilation.1/float16/forward, conv_transpose2d/ordinary-more-padding.same-stride.2x3-dilation.1/float16/forward, conv_transpose3d/lowest-windows-more/float16/forward, depthwise_conv2d/mixed-magnitudes-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.2, bad: 18, special: 0}
      - {pattern: [conv_transpose2d/impulses-more/float16/forward, depthwise_conv2d/spikes-more/float16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 77.7, bad: 588, special: 0}
      - {pattern: conv_transpose2d/large-more/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 38.5, bad: 106, special: 38}
      - {pattern: ["conv_transpose2d/{mixed-magnitudes-more,nan-windows-more,small-more}/float16/forward", "conv_transpose2d/{ordinary-more,ordinary-more-padding.0-stride.2x3-dilation.1}/float16/gradgrad", "conv_transpose3d/{ordinary,ordinary-more-padding.0-stride.1x2x3-dilation.1,small-more}/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.64, bad: 20, special: 0}
      - {pattern: [conv_transpose2d/ordinary-more-padding.0-stride.1-dilation.1/float16/grad, "conv_transpose2d/ordinary-more-padding.1x2-stride.2-dilation.1/float16/{forward,gradgrad}", conv_transpose2d/ties-more/float16/gradgrad, "conv_transpose2d/{large-more,ordinary-more-padding.same-stride.2x3-dilation.1}/float16/{grad,gradgrad}"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 16, special: 0}
      - {pattern: [conv_transpose2d/small-more/float16/gradgrad, depthwise_conv2d/spikes-more/float16/grad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.23, bad: 24, special: 0}
      - {pattern: conv_transpose3d/degenerate-rows-more/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.4, bad: 1036, special: 0}
      - {pattern: [conv_transpose3d/large-mean-more/float16/grad, conv_transpose3d/small-more/float16/gradgrad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 17.4, bad: 372, special: 0}
      - {pattern: conv_transpose3d/large-more/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 16.4, bad: 58, special: 20}
      - {pattern: ["conv_transpose3d/{mixed-forms,ordinary-more}/float16/forward", depthwise_conv2d/ordinary-more-padding.same-stride.1-dilation.1/float16/grad, depthwise_conv2d/ties-more/float16/gradgrad, "depthwise_conv2d/{large-more,ordinary-more-padding.0x1x2x0-stride.1-dilation.1}/float16/gradgrad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.68, bad: 24, special: 0}
      - {pattern: [conv_transpose3d/one-sign-more/float16/grad, depthwise_conv2d/ordinary-more-combined/float16/grad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 175, bad: 544, special: 0}
      - {pattern: conv_transpose3d/ordinary-deep/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.28, bad: 3, special: 0}
      - {pattern: [conv_transpose3d/ordinary-large-image/float16/grad, "{conv3d,depthwise_conv2d}/long/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 861, bad: 2888, special: 0}
      - {pattern: conv_transpose3d/ordinary-many-inputs/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 479, bad: 28310, special: 0}
      - {pattern: [conv_transpose3d/ordinary-more-padding.0-stride.1x2x3-dilation.1/float16/gradgrad, "conv_transpose3d/{cotangents-more,ordinary-more-padding.0-stride.1-dilation.1}/float16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 356, bad: 184, special: 0}
      - {pattern: "conv_transpose3d/ordinary-more-padding.same-stride.1x2x3-dilation.1/float16/{grad,gradgrad}", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 80.9, bad: 120, special: 0}
      - {pattern: [conv_transpose3d/ordinary-more/float16/gradgrad, "conv_transpose3d/{long,ordinary}/float16/grad", "{conv_transpose2d,conv_transpose3d,depthwise_conv2d}/degenerate-rows-more/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 180, bad: 442, special: 0}
      - {pattern: conv_transpose3d/ordinary-vast/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 307, bad: 7690, special: 0}
      - {pattern: [conv_transpose3d/spikes-more/float16/grad, "{conv3d,depthwise_conv2d}/impulses-more/float16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 27.2, bad: 1780, special: 0}
      - {pattern: depthwise_conv2d/extremes-more/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 5.1, bad: 200, special: 12}
      - {pattern: "depthwise_conv2d/{large-more,long,masked-more,one-sign-more,ordinary-more,ties-more}/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.38, bad: 12, special: 0}
      - {pattern: ["depthwise_conv2d/{nan-more,ordinary-more-combined}/float16/forward", "{conv2d,conv_transpose2d}/spikes-more/float16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.4, bad: 112, special: 0}
      - {pattern: ["depthwise_conv2d/ordinary-more-padding.0-stride.1-dilation.1/float16/{forward,grad}", depthwise_conv2d/ordinary-more-padding.1x2-stride.1-dilation.2x3/float16/forward, depthwise_conv2d/ordinary-more-padding.same-stride.1-dilation.1/float16/gradgrad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.93, bad: 18, special: 0}
      - {pattern: [depthwise_conv2d/ordinary-more-padding.0x1x2x0-stride.1-dilation.1/float16/forward, "depthwise_conv2d/{nan-windows-more,ordinary-more}/float16/forward", "{conv2d,depthwise_conv2d}/degenerate-rows-more/float16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.83, bad: 50, special: 0}
      - {pattern: depthwise_conv2d/ordinary-more-padding.0x1x2x0-stride.1-dilation.1/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 102, bad: 10, special: 0}
      - {pattern: "depthwise_conv2d/{ordinary-more-padding.1x2-stride.1-dilation.2x3,small-more}/float16/gradgrad", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.7, bad: 18, special: 0}
      - {pattern: depthwise_conv2d/ordinary-more-padding.1x2-stride.2-dilation.1/float16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.54, bad: 10, special: 0}
      - {pattern: [depthwise_conv2d/ordinary-more/float16/gradgrad, "depthwise_conv2d/{large-mean-more,ordinary-more-padding.1x2-stride.1-dilation.2x3}/float16/grad", "{conv1d,conv2d}/ordinary-more/bfloat16/grad", "{conv1d,conv_transpose1d,depthwise_conv2d}/small-more/float16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.04, bad: 18, special: 0}
      - {pattern: "einsum/ordinary-attention/float16/{forward,grad}", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 773, bad: 126278, special: 0}

  - id: bfloat16-sums-in-bfloat16-without-onednn
    reason: >-
      Without oneDNN, the average pools, einsum, conv3d and the depthwise and transposed convolutions keep partial sums
      in bfloat16. The average of 1,024 ones is 0.25 in avg_pool3d, and their sum is 256 in depthwise_conv2d.
    class: accuracy
    same_as: tensorflow/16-bit-products-sum-in-16-bits
    only: {without: [avx512_vnni, avx_vnni]}
    covers:
      - {pattern: adaptive_avg_pool2d/mixed-forms/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.07, bad: 18, special: 0}
      - {pattern: adaptive_avg_pool2d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 32.9, bad: 20, special: 0}
      - {pattern: adaptive_avg_pool2d/small/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.7, bad: 20, special: 0}
      - {pattern: avg_pool1d/small/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.14, bad: 14, special: 0}
      - {pattern: avg_pool2d/ordinary-global/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 60.3, bad: 2, special: 0}
      - {pattern: avg_pool2d/ordinary/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.75, bad: 12, special: 0}
      - {pattern: "avg_pool2d/{large,mixed-forms,nan,small}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 39.1, bad: 36, special: 0}
      - {pattern: avg_pool3d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 102, bad: 126, special: 0}
      - {pattern: "avg_pool3d/{large,mixed-forms}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 97.4, bad: 38, special: 0}
      - {pattern: avg_pool3d/ordinary/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 43.9, bad: 32, special: 0}
      - {pattern: avg_pool3d/small/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 43.9, bad: 68, special: 0}
      - {pattern: conv3d/small/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 103, bad: 180, special: 0}
      - {pattern: conv3d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 55.3, bad: 734, special: 0}
      - {pattern: "conv3d/{large,mixed-forms,ordinary}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 55.3, bad: 196, special: 0}
      - {pattern: "conv3d/{ordinary,ties}/bfloat16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 11.5, bad: 72, special: 0}
      - {pattern: "conv_transpose1d/{ordinary,ties}/bfloat16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.9, bad: 10, special: 0}
      - {pattern: conv_transpose1d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.95, bad: 22, special: 0}
      - {pattern: "conv_transpose1d/{mixed-forms,ordinary,small}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.91, bad: 12, special: 0}
      - {pattern: conv_transpose2d/large/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 34.3, bad: 44, special: 0}
      - {pattern: conv_transpose2d/mixed-forms/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.6, bad: 26, special: 0}
      - {pattern: conv_transpose2d/ordinary/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.52, bad: 26, special: 0}
      - {pattern: conv_transpose2d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.4, bad: 176, special: 0}
      - {pattern: conv_transpose2d/small/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.4, bad: 22, special: 0}
      - {pattern: depthwise_conv2d/small/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 29.5, bad: 52, special: 0}
      - {pattern: depthwise_conv2d/large/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15, bad: 70, special: 0}
      - {pattern: depthwise_conv2d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15, bad: 262, special: 0}
      - {pattern: "depthwise_conv2d/{mixed-forms,ordinary}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.54, bad: 42, special: 0}
      - {pattern: einsum/ordinary/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 601, bad: 366, special: 0}
      - {pattern: einsum/ordinary/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 67.1, bad: 56, special: 0}
      - {pattern: "einsum/{large,nan}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 67.1, bad: 164, special: 0}
      - {pattern: avg_pool1d/ordinary-vast/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 98.5, bad: 1, special: 0}
      - {pattern: avg_pool2d/ordinary-wide/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 56.4, bad: 60, special: 0}
      - {pattern: avg_pool2d/ordinary-vast/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 98.5, bad: 1, special: 0}
      - {pattern: avg_pool3d/ordinary-wide/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 54.7, bad: 70, special: 0}
      - {pattern: avg_pool3d/ordinary-vast/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 58.7, bad: 1, special: 0}
      - {pattern: einsum/long/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2090, bad: 19742, special: 0}
      - {pattern: einsum/short-rows/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2750, bad: 2268, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-many-keys/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.35, bad: 10, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-many-queries/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.47, bad: 10, special: 0}
      - {pattern: adaptive_avg_pool2d/ordinary/bfloat16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 2.12, bad: 10, special: 0}
      - {pattern: avg_pool2d/ordinary/bfloat16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 10.1, bad: 14, special: 0}
      - {pattern: avg_pool2d/ordinary-padding.same-stride.2-ceil_mode.false-count_include_pad.false/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 7.47, bad: 18, special: 0}
      - {pattern: avg_pool3d/ordinary/bfloat16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 2990, bad: 16, special: 0}
      - {pattern: avg_pool3d/ordinary-padding.same-stride.2-ceil_mode.true-count_include_pad.false/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 13.3, bad: 44, special: 0}
      - {pattern: conv3d/ordinary/bfloat16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.6, bad: 76, special: 0}
      - {pattern: conv3d/ordinary-many-inputs/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 521, bad: 52, special: 0}
      - {pattern: conv3d/ordinary-many-inputs/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 847, bad: 8442, special: 0}
      - {pattern: conv3d/ordinary-many-outputs/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 56.5, bad: 330, special: 0}
      - {pattern: conv3d/ordinary-large-image/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 35.9, bad: 1412, special: 0}
      - {pattern: conv3d/ordinary-deep/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 35.4, bad: 4, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.7, bad: 56, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-outputs/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10, bad: 72, special: 0}
      - {pattern: conv_transpose1d/ordinary-deep/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 35.3, bad: 4, special: 0}
      - {pattern: conv_transpose2d/ordinary/bfloat16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.47, bad: 32, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 52.6, bad: 110, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-outputs/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.9, bad: 82, special: 0}
      - {pattern: conv_transpose2d/ordinary-deep/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 35.3, bad: 4, special: 0}
      - {pattern: depthwise_conv2d/ordinary-combined/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.9, bad: 102, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 26.5, bad: 144, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.9, bad: 186, special: 0}
      - {pattern: depthwise_conv2d/ordinary-padding.same-stride.1-dilation.1/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 36, bad: 110, special: 0}
      - {pattern: depthwise_conv2d/ordinary-long/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3460, bad: 2210, special: 0}
      - {pattern: einsum/ordinary/bfloat16/gradgrad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 140, bad: 414, special: 0}
      - {pattern: einsum/ordinary-tiles/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 1860, bad: 8398, special: 0}
      - {pattern: einsum/ordinary-tiles/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 1800, bad: 15774, special: 0}
      - {pattern: einsum/long/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 1030, bad: 171, special: 0}
      - {pattern: einsum/long-constant/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 46.2, bad: 171, special: 0}
      - {pattern: einsum/small/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 77.5, bad: 84, special: 0}
      - {pattern: einsum/ties/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 176, bad: 314, special: 0}
      - {pattern: einsum/mixed-forms/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 32.1, bad: 68, special: 0}
      - {pattern: einsum/cotangents/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 623, bad: 992, special: 0}
      - {pattern: scaled_dot_product_attention/long/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 4.41, bad: 16, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-wide/bfloat16/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.26, bad: 10, special: 0}
      - {pattern: ["avg_pool1d/{extremes-more,large-more,masked-more}/bfloat16/forward", avg_pool3d/lowest-windows-more/bfloat16/forward], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2.91, bad: 16, special: 0}
      - {pattern: ["avg_pool2d/{degenerate-rows-more,large-mean-more,lowest-windows-more,masked-more}/bfloat16/forward", "avg_pool2d/{large-more,ordinary-more,small-more,ties-more}/bfloat16/gradgrad", "avg_pool2d/{nan-windows-more,spikes-more}/bfloat16/forward", "avg_pool3d/{mixed-magnitudes-more,nan-windows-more}/bfloat16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 11.4, bad: 26, special: 0}
      - {pattern: [avg_pool2d/infinities-more/bfloat16/forward, "avg_pool3d/{large-more,small-more,ties-more}/bfloat16/gradgrad"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 863, bad: 32, special: 0}
      - {pattern: [avg_pool2d/large-more/bfloat16/forward, conv3d/long/bfloat16/grad], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 28.5, bad: 16, special: 0}
      - {pattern: ["avg_pool2d/{mixed-forms-more,ordinary-more}/bfloat16/forward", depthwise_conv2d/long/bfloat16/grad], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 17.3, bad: 16, special: 0}
      - {pattern: [avg_pool2d/mixed-magnitudes-more/bfloat16/forward, conv_transpose3d/ordinary-deep/bfloat16/forward, "{avg_pool1d,avg_pool3d}/ordinary-global/bfloat16/forward", "{conv3d,conv_transpose1d,conv_transpose2d,conv_transpose3d}/long-constant-channels/bfloat16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 60.6, bad: 12, special: 0}
      - {pattern: ["avg_pool2d/{nan-more,small-more}/bfloat16/forward", "avg_pool3d/{large-more,mixed-forms-more,ordinary-more}/bfloat16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 19.6, bad: 50, special: 0}
      - {pattern: avg_pool3d/degenerate-rows-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 206, bad: 54, special: 0}
      - {pattern: avg_pool3d/infinities-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 53.4, bad: 102, special: 0}
      - {pattern: ["avg_pool3d/{masked-more,small-more,spikes-more}/bfloat16/forward", "{avg_pool2d,avg_pool3d}/extremes-more/bfloat16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 27, bad: 88, special: 0}
      - {pattern: avg_pool3d/nan-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 126, bad: 136, special: 0}
      - {pattern: avg_pool3d/ordinary-more/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 2990, bad: 16, special: 0}
      - {pattern: "{conv3d,depthwise_conv2d}/long/bfloat16/forward", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7340, bad: 2928, special: 0}
      - {pattern: ["conv3d/{degenerate-rows-more,nan-more,spikes-more}/bfloat16/forward", conv_transpose2d/impulses-more/bfloat16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 108, bad: 1018, special: 0}
      - {pattern: "conv3d/{extremes-more,infinities-more}/bfloat16/forward", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.6, bad: 878, special: 0}
      - {pattern: conv3d/impulses-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 152, bad: 2378, special: 0}
      - {pattern: ["conv3d/{large-mean-more,small-more}/bfloat16/forward", conv_transpose3d/ordinary-more/bfloat16/gradgrad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 142, bad: 256, special: 0}
      - {pattern: ["conv3d/{large-more,masked-more,mixed-forms-more,ordinary-more}/bfloat16/forward", conv_transpose3d/masked-more/bfloat16/grad, conv_transpose3d/ordinary-many-inputs/bfloat16/forward, "conv_transpose3d/{large-more,ties-more}/bfloat16/gradgrad", depthwise_conv2d/spikes-more/bfloat16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 63.4, bad: 290, special: 0}
      - {pattern: ["conv3d/{large-more,ordinary-more,small-more,ties-more}/bfloat16/gradgrad", "conv_transpose2d/{large-mean-more,spikes-more}/bfloat16/forward", "conv_transpose3d/{ordinary-many-outputs,spikes-more}/bfloat16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.9, bad: 130, special: 0}
      - {pattern: [conv3d/lowest-windows-more/bfloat16/forward, conv_transpose2d/large-more/bfloat16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 54.2, bad: 48, special: 0}
      - {pattern: ["conv3d/{mixed-magnitudes-more,nan-windows-more}/bfloat16/forward", "conv_transpose3d/{masked-more,mixed-forms-more}/bfloat16/forward", depthwise_conv2d/mixed-forms-more/bfloat16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 39.6, bad: 80, special: 0}
      - {pattern: [conv3d/one-sign-more/bfloat16/forward, "conv_transpose1d/ordinary-more/bfloat16/{forward,grad}", "conv_transpose1d/{extremes-more,infinities-more,large-more,nan-more,nan-windows-more}/bfloat16/forward", "conv_transpose1d/{large-mean-more,one-sign-more,small-more,spikes-more}/bfloat16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.94, bad: 16, special: 0}
      - {pattern: [conv_transpose1d/degenerate-rows-more/bfloat16/forward, conv_transpose2d/extremes-more/bfloat16/forward, conv_transpose3d/ordinary/bfloat16/forward, depthwise_conv2d/small-more/bfloat16/gradgrad, "depthwise_conv2d/{nan-windows-more,ordinary-more}/bfloat16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.22, bad: 44, special: 0}
      - {pattern: [conv_transpose1d/impulses-more/bfloat16/forward, "conv_transpose2d/{infinities-more,nan-more}/bfloat16/forward", "{conv_transpose3d,depthwise_conv2d}/nan-more/bfloat16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.92, bad: 256, special: 0}
      - {pattern: [conv_transpose1d/large-mean-more/bfloat16/forward, conv_transpose3d/large-more/bfloat16/forward, depthwise_conv2d/mixed-magnitudes-more/bfloat16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 23.5, bad: 26, special: 0}
      - {pattern: conv_transpose1d/large-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 150, bad: 12, special: 0}
      - {pattern: [conv_transpose1d/mixed-forms-more/bfloat16/forward, "conv_transpose2d/{lowest-windows-more,nan-windows-more}/bfloat16/forward", "{conv_transpose1d,conv_transpose2d}/long/bfloat16/grad"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.97, bad: 18, special: 0}
      - {pattern: "{conv_transpose2d,conv_transpose3d}/degenerate-rows-more/bfloat16/forward", targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 62.8, bad: 362, special: 0}
      - {pattern: ["conv_transpose2d/{large-more,ordinary-more,small-more,ties-more}/bfloat16/gradgrad", conv_transpose3d/extremes-more/bfloat16/forward, depthwise_conv2d/lowest-windows-more/bfloat16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.2, bad: 56, special: 0}
      - {pattern: [conv_transpose2d/masked-more/bfloat16/forward, depthwise_conv2d/small-more/bfloat16/forward], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.5, bad: 64, special: 0}
      - {pattern: ["conv_transpose2d/{mixed-forms-more,mixed-magnitudes-more,ordinary-more,small-more}/bfloat16/forward", "conv_transpose3d/{lowest-windows-more,mixed-forms,mixed-magnitudes-more}/bfloat16/forward", "conv_transpose3d/{nan-windows-more,small-more}/bfloat16/forward", depthwise_conv2d/cotangents-more/bfloat16/grad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.97, bad: 18, special: 0}
      - {pattern: [conv_transpose3d/impulses-more/bfloat16/forward, conv_transpose3d/long/bfloat16/grad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1300, bad: 598, special: 0}
      - {pattern: [conv_transpose3d/infinities-more/bfloat16/forward, "depthwise_conv2d/{extremes-more,infinities-more}/bfloat16/forward"], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 33.2, bad: 202, special: 0}
      - {pattern: conv_transpose3d/ordinary-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.95, bad: 22, special: 0}
      - {pattern: conv_transpose3d/small-more/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 63.4, bad: 476, special: 0}
      - {pattern: depthwise_conv2d/degenerate-rows-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 220, bad: 330, special: 0}
      - {pattern: depthwise_conv2d/impulses-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 152, bad: 1158, special: 0}
      - {pattern: ["depthwise_conv2d/{large-more,ordinary-more,ties-more}/bfloat16/gradgrad", "scaled_dot_product_attention/ordinary-transformer-block-causal.false/bfloat16/{forward,grad}", scaled_dot_product_attention/ordinary-transformer-block-causal.true/bfloat16/grad], targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.08, bad: 18, special: 0}
      - {pattern: depthwise_conv2d/large-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 194, bad: 86, special: 0}
      - {pattern: depthwise_conv2d/masked-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 39.2, bad: 84, special: 0}
      - {pattern: depthwise_conv2d/ordinary-more-combined/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.43, bad: 78, special: 0}
      - {pattern: "einsum/ordinary-attention/bfloat16/{forward,grad}", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 5380, bad: 126866, special: 0}

  - id: fused-conv-has-no-groups
    reason: >-
      Without oneDNN, Grappler fuses a grouped conv2d and its bias_add into a kernel that raises for groups. The same
      calls work eagerly.
    class: bug
    only: {without: [avx512_vnni, avx_vnni]}
    covers:
      - {pattern: "conv2d/ordinary-combined/{float32,float64}/forward", targets: tensorflow/graph/cpu, status: error}
      - {pattern: conv2d/ordinary-grouped/float32/forward, targets: tensorflow/graph/cpu, status: error}

  - id: fused-matmul-of-nothing-drops-its-bias
    reason: Without oneDNN, a graph of a matmul over an axis of size 0 and a bias_add gives zeros, not the bias.
    class: bug
    only: {without: [avx512_vnni, avx_vnni]}
    covers:
      - {pattern: linear/empty-rows/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 7.44e+06, bad: 133, special: 0}

  - id: max-pool3d-restarts-at-nan
    reason: >-
      Without oneDNN, max_pool3d forgets what came before a NaN. For one channel, the pool of [9, NaN, 1] is 1. The
      documentation says nothing of NaN there.
    class: unspecified
    only: {without: [avx512_vnni, avx_vnni]}
    covers:
      - {pattern: max_pool3d/nan-windows/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1810, bad: 124, special: 116}
      - {pattern: max_pool3d/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1810, bad: 12, special: 0}
      - {pattern: max_pool3d/nan-windows/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.19e+08, bad: 124, special: 116}
      - {pattern: max_pool3d/nan/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.19e+08, bad: 12, special: 0}
      - {pattern: max_pool3d/nan-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 833, bad: 10, special: 0}
      - {pattern: max_pool3d/nan-more/float32/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 5.47e+07, bad: 10, special: 0}
      - {pattern: max_pool3d/nan-windows-more/bfloat16/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 1830, bad: 124, special: 116}
      - {pattern: max_pool3d/nan-windows-more/float32/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 1.2e+08, bad: 124, special: 116}

  - id: convolutions-are-narrower-without-onednn
    reason: >-
      Without oneDNN, conv3d and the transposed convolutions take no dilation on the CPU, and depthwise_conv2d takes
      only equal strides.
    class: unsupported
    only: {without: [avx512_vnni, avx_vnni]}
    covers:
      - {pattern: conv3d/ordinary-padding.same-stride.1-dilation.2x1x3/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: conv_transpose1d/ordinary-padding.2-stride.3-dilation.2/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: conv_transpose1d/ordinary-padding.same-stride.1-dilation.2/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: conv_transpose2d/ordinary-padding.0-stride.2x3-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: conv_transpose2d/ordinary-padding.same-stride.2x3-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}
      - {pattern: depthwise_conv2d/ordinary-padding.1x2-stride.2x3-dilation.1/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: unsupported}

  - id: xla-windows-multiply-by-zero
    reason: >-
      Under XLA, extract_patches and a float64 depthwise_conv2d multiply by zeros, so a NaN or an infinity reaches
      results that do not depend on it. The patch of [inf, 1] is [inf, NaN].
    class: bug
    same_as: jax/windows-multiply-by-zero
    covers:
      - {pattern: depthwise_conv2d/nan/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 928, special: 920}
      - {pattern: im2col/nan/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 3678, special: 3670}
      - {pattern: "im2col/nan/{bfloat16,float16}/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 1608, special: 1600}
      - {pattern: "im2col/{infinities,nan}/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 1986, special: 1978}
      - {pattern: im2col/nan-windows/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 512, special: 504}

  - id: xla-per-axis-quantisation-fails
    reason: >-
      Under XLA, UniformQuantize and UniformDequantize fail to compile ("failed to legalize") with scales along any axis
      but the last.
    class: bug
    covers:
      - {pattern: "dequantize/ordinary-per-axis-symmetric/{int32,int8}/forward", targets: tensorflow/xla/cpu, status: error}
      - {pattern: "dequantize/{ordinary-per-axis,per-row}/uint8/forward", targets: tensorflow/xla/cpu, status: error}
      - {pattern: "dequantize/{ordinary-per-axis-axis.-2,ordinary-per-axis-axis.0,ordinary-per-axis-axis.1}/int8/forward", targets: tensorflow/xla/cpu, status: error}
      - {pattern: quantize/saturation-per-axis/float32/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: "quantize/{ordinary-per-axis-axis.-2,ordinary-per-axis-axis.0,ordinary-per-axis-axis.1}/float32/forward", targets: tensorflow/xla/cpu, status: error}
      - {pattern: "quantize/{ordinary-per-axis-uint8,per-row,quantization-ties-per-axis}/float32/forward", targets: tensorflow/xla/cpu, status: error}

  - id: quantisation-overflows
    reason: >-
      The CPU kernels convert to int32 before they clip. UniformQuantize turns 3e9 into -128, not 127, and
      UniformDequantize turns 2^31 - 1 into -2.1e9.
    class: bug
    covers:
      - {pattern: dequantize/integer-limits-symmetric/int32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.43e+07, bad: 160, special: 0}
      - {pattern: quantize/large/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1020, bad: 402, special: 0}
      - {pattern: "quantize/{saturation-int8,saturation-per-axis,saturation-uint8}/float32/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1020, bad: 152, special: 0}

  - id: det-second-derivative
    reason: >-
      det's gradient goes through an SVD, whose own gradient fails at repeated singular values and for complex matrices.
      At the identity, the gradient of the gradient's element [0, 1] is 0, not [[0, 0], [-1, 0]].
    class: bug
    covers:
      - {pattern: det/identity/float32/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 77300, bad: 16, special: 0}
      - {pattern: det/ordinary-small/complex128/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.15e+12, bad: 34, special: 0}
      - {pattern: det/ordinary-small/complex64/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 27700, bad: 34, special: 0}

  - id: xla-factorisation-second-derivatives-are-nan
    reason: >-
      Under XLA, the second derivatives of the vectors of eigh and svd are NaN for the matrix, as at [[2, 0.5], [0.5,
      1]]; eagerly they are finite. That of complex eigenvalues does not compile.
    class: bug
    covers:
      - {pattern: "eigh/ordinary-values/{complex128,complex64}/gradgrad", targets: tensorflow/xla/cpu, status: error}
      - {pattern: eigh/ordinary-pair/float32/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 19, special: 12}
      - {pattern: eigh/ordinary-small/float32/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 20, special: 12}
      - {pattern: svd/ordinary-tall/float32/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 38, special: 30}
      - {pattern: "svd/{ordinary-pair,ordinary-wide}/float32/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 25, special: 20}

  - id: xla-jacobi-stops-early
    reason: >-
      Under XLA, eigh and svd iterate to a fixed tolerance. In float64 the factors of an 11 x 11 matrix have residuals
      of 1e-6, and the singular values of 1e-10 times [[2, 1], [1, 3]] are its diagonal. det's gradient inherits this.
    class: accuracy
    covers:
      - {pattern: det/ordinary-small/float64/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 714000, bad: 34, special: 0}
      - {pattern: "det/{ordinary,ordinary-small}/float64/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.68e+06, bad: 363, special: 0}
      - {pattern: eigh/ill-conditioned-single/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3.0e+06, bad: 27199, special: 0}
      - {pattern: eigh/ordinary-small/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 12.4, bad: 30, special: 0}
      - {pattern: eigh/ordinary-small/float64/grad, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 8, special: 0}
      - {pattern: eigh/ordinary-small/float64/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 18, special: 0}
      - {pattern: eigh/ordinary-values/complex128/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.98, bad: 12, special: 0}
      - {pattern: eigh/ordinary-values/complex128/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 446000, bad: 31, special: 0}
      - {pattern: eigh/ordinary-values/float64/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 155000, bad: 31, special: 0}
      - {pattern: eigh/ordinary-values/float64/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 155000, bad: 39, special: 0}
      - {pattern: eigh/ordinary/complex128/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.55e+07, bad: 1151, special: 0}
      - {pattern: eigh/singular/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 420000, bad: 2303, special: 0}
      - {pattern: eigh/ill-conditioned-only-values/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 426000, bad: 30, special: 0}
      - {pattern: eigh/mixed-forms/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 426000, bad: 1151, special: 0}
      - {pattern: eigh/nan-matrix/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 426000, bad: 1539, special: 0}
      - {pattern: "eigh/{repeated-spectrum,rescaled}/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 426000, bad: 2303, special: 0}
      - {pattern: eigh/ordinary-many/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 878000, bad: 225994, special: 0}
      - {pattern: eigh/ordinary-single/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 878000, bad: 13599, special: 0}
      - {pattern: eigh/ordinary/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 878000, bad: 1151, special: 0}
      - {pattern: eigh/repeated-spectrum-single/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 878000, bad: 27199, special: 0}
      - {pattern: svd/nan-matrix-only-values/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 112, bad: 84, special: 0}
      - {pattern: svd/ordinary-long-rows/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1920, bad: 12321, special: 0}
      - {pattern: svd/ordinary-values/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.17, bad: 10, special: 0}
      - {pattern: svd/ordinary-values/float64/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.88e+06, bad: 24, special: 0}
      - {pattern: svd/small-pivots/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.56e+06, bad: 168, special: 0}
      - {pattern: "svd/{ill-conditioned-only-values,ordinary-full}/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3.35e+07, bad: 116, special: 0}
      - {pattern: "svd/{mixed-forms,nan-matrix,ordinary}/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3.35e+07, bad: 1216, special: 0}
      - {pattern: "svd/{nearly-diagonal,ordinary-tall}/float64/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.05e+06, bad: 29, special: 0}
      - {pattern: svd/ordinary-many/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.61e+07, bad: 140706, special: 0}
      - {pattern: svd/ordinary-single/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.61e+07, bad: 9380, special: 0}
      - {pattern: svd/ordinary-tall/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.61e+07, bad: 34, special: 0}
      - {pattern: svd/singular/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.61e+07, bad: 1458, special: 0}
      - {pattern: "svd/{ordinary-tall,ordinary-values}/float64/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.59e+06, bad: 42, special: 0}
      - {pattern: svd/rescaled-only-values/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 251000, bad: 52, special: 0}
      - {pattern: svd/rescaled/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 251000, bad: 842, special: 0}
      - {pattern: svd/rescaled-only-values/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.66e+13, bad: 88, special: 0}
      - {pattern: svd/rescaled/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.66e+13, bad: 1766, special: 0}
      - {pattern: det/nearly-diagonal/float64/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 167000, bad: 444, special: 0}
      - {pattern: eigh/nearly-diagonal/float64/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 167000, bad: 12, special: 0}
      - {pattern: "{eigh,svd}/ill-conditioned/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.9e+07, bad: 2303, special: 0}
      - {pattern: "{eigh,svd}/nearly-diagonal/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.9e+07, bad: 696, special: 0}
      - {pattern: eigh/ordinary-many-views/complex128/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 805000, bad: 225995, special: 0}

  - id: xla-solve-is-not-backward-stable
    reason: >-
      Under XLA, solve leaves a residual that grows with the condition number. At 7e7 it is 7e-11 in float64, where the
      CPU kernel leaves 6e-17.
    class: accuracy
    covers:
      - {pattern: solve/ill-conditioned-single/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 15500, bad: 670, special: 0}
      - {pattern: solve/ill-conditioned/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 32.2, bad: 260, special: 0}
      - {pattern: solve/ill-conditioned/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 216000, bad: 594, special: 0}
      - {pattern: solve/ill-conditioned-single/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.28, bad: 18, special: 0}
      - {pattern: solve/ill-conditioned/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9}

  - id: real-fft-gradients-ignore-the-length
    reason: >-
      The gradients of rfft and irfft raise "Incompatible shapes" if fft_length crops the input, as 7 does for 12
      elements.
    class: bug
    covers:
      - {pattern: "irfft/{ordinary-n.12-norm.backward,ordinary-n.7-norm.backward}/complex64/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: error}
      - {pattern: rfft/ordinary-n.7-norm.backward/float32/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: error}

  - id: max-pools-start-too-high
    reason: >-
      Max pooling and unsorted_segment_max start from the lowest finite number, so a window of -inf gives -3.4e38. A
      pool of NaN gives that too, or -inf under XLA.
    class: bug
    covers:
      - {pattern: "max_pool1d/{nan,nan-windows}/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: max_pool2d/all-nan/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "max_pool2d/nan-windows/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 92, special: 84}
      - {pattern: max_pool3d/lowest-windows/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: max_pool3d/nan-windows/float16/forward, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: "max_pool3d/nan-windows/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: "segment_max/nan-half/{bfloat16,float16}/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 46, special: 38}
      - {pattern: "segment_max/nan/{float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1, bad: 44, special: 36}
      - {pattern: "segment_max/infinities/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "segment_max/masked/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1, bad: 74, special: 66}
      - {pattern: "max_pool1d/lowest-windows/{float16,float32,float64}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "max_pool2d/lowest-windows/{float16,float32,float64}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 92, special: 84}
      - {pattern: max_pool1d/lowest-windows/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "{max_pool2d,max_pool3d}/lowest-windows/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: ["max_pool1d/nan-windows-more/{bfloat16,float16,float32,float64}/forward", "max_pool1d/{lowest-windows-more,masked-more,nan-more}/{bfloat16,float16,float32,float64}/forward"], targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 44, special: 36}
      - {pattern: ["max_pool2d/{lowest-windows-more,nan-windows-more}/{bfloat16,float16,float32,float64}/forward", "max_pool3d/lowest-windows-more/{bfloat16,float32}/forward"], targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 176, special: 168}

  - id: max-pool3d-gradient-goes-to-every-tie
    reason: >-
      max_pool3d's CPU kernel gives the whole gradient to each tied element: [1, 1] for two equal ones. It takes close
      numbers for tied too, such as 1e-6 and 5e-6.
    class: bug
    covers:
      - {pattern: max_pool3d/ordinary/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inconsistent, ceiling: 3.58e+40, bad: 6, special: 0}
      - {pattern: "max_pool3d/ties/{bfloat16,float32}/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.23e+45, bad: 404, special: 0}
      - {pattern: max_pool3d/ordinary/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inconsistent, ceiling: 3.58e+40, bad: 6, special: 0}
      - {pattern: "max_pool3d/ties/{bfloat16,float32}/grad", targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 4.23e+45, bad: 404, special: 0}
      - {pattern: max_pool3d/cotangents/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inconsistent, ceiling: 1.39e+48, bad: 16, special: 0}
      - {pattern: max_pool3d/ordinary-wide/bfloat16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 5.92e+40, bad: 12, special: 0}
      - {pattern: max_pool3d/cotangents/bfloat16/grad, targets: tensorflow/graph/cpu, status: fail, kind: inconsistent, ceiling: 1.39e+48, bad: 16, special: 0}
      - {pattern: "max_pool3d/{cotangents-more,degenerate-rows-more,small-more}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: inconsistent, ceiling: 9.47e+47, bad: 24, special: 0}
      - {pattern: max_pool3d/degenerate-rows-more/float32/grad, targets: tensorflow/eager/cpu, status: fail, kind: inconsistent, ceiling: 2.93e+37, bad: 2, special: 0}
      - {pattern: max_pool3d/large-mean-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 5.51e+37, bad: 38, special: 0}
      - {pattern: "max_pool3d/{large-more,long,one-sign-more,ordinary-more,spikes-more}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: inconsistent, ceiling: 5.51e+40, bad: 12, special: 0}
      - {pattern: max_pool3d/masked-more/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: inconsistent, ceiling: 116, bad: 20, special: 0}
      - {pattern: max_pool3d/small-more/float32/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.29e+45, bad: 866, special: 0}
      - {pattern: max_pool3d/spikes-more/float32/grad, targets: tensorflow/eager/cpu, status: fail, kind: inconsistent, ceiling: 1.03e+06, bad: 2, special: 0}
      - {pattern: "max_pool3d/ties-more/{bfloat16,float32}/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.21e+45, bad: 404, special: 0}

  - id: xla-max-pool-second-derivative-in-bfloat16
    reason: >-
      Under XLA, max pooling's second derivative compares its inputs in bfloat16, and so takes 1.001 for the maximum of
      [1.001, 1.002]. So does its forward mode.
    class: bug
    covers:
      - {pattern: max_pool3d/ordinary/float32/gradgrad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.57e+06, bad: 4, special: 0}
      - {pattern: max_pool3d/ordinary/float32/jvp, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.63e+06, bad: 4, special: 0}

  - id: xla-cannot-update-an-empty-tensor
    reason: >-
      Under XLA, TensorStridedSliceUpdate of an empty tensor, such as one of the shape (0, 4), raises "Missing
      xla_context 0-th output". Eagerly it returns the empty tensor.
    class: bug
    covers:
      - {pattern: update_slice/empty-long/float32/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/float16/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/bfloat16/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/complex64/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/complex128/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/int8/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/int16/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/int32/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/int64/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/uint8/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/uint16/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/uint32/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/uint64/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: update_slice/empty-long/bool/forward, targets: tensorflow/xla/cpu, status: error}

  - id: xla-where-of-one-zero
    reason: Under XLA, tf.unstack(tf.where([0.0]), axis=1) gives the index 0, where it should give none.
    class: bug
    covers:
      - {pattern: nonzero/sparse-n.1/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: shape}

  - id: xla-one-hot-wraps
    reason: >-
      Under XLA, one_hot counts its columns in the indices' dtype. With a depth of 300, the uint8 index 42 also sets
      column 298.
    class: bug
    covers:
      - {pattern: one_hot/ordinary-every-byte/uint8/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.86e+45, bad: 30, special: 0}

  - id: bilinear-second-derivative-is-zero
    reason: >-
      The gradient of bilinear resizing has no gradient for its cotangent. A tape raises nothing and treats it as 0.
      Forward mode is made from that, so the tangent is 0 too.
    class: bug
    covers:
      - {pattern: resize_linear/ordinary/float32/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 334000, bad: 6611, special: 0}
      - {pattern: resize_linear/ordinary/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.44e+14, bad: 6611, special: 0}
      - {pattern: resize_linear/ordinary/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 20.9, bad: 6612, special: 0}
      - {pattern: resize_linear/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 167, bad: 6612, special: 0}
      - {pattern: resize_linear/ordinary/float16/gradgrad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 168, bad: 6612, special: 0}
      - {pattern: resize_linear/ordinary/bfloat16/gradgrad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 21, bad: 6612, special: 0}
      - {pattern: resize_linear/ordinary/float32/jvp, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 335000, bad: 4242, special: 0}

  - id: xla-bilinear-gradient-has-the-wrong-dtype
    reason: >-
      Under XLA, the gradient of bilinear resizing is garbage in any dtype but float32. In float64, what should be four
      times 1.5 came out as [0.125, 0.125, 4.7e-310, 0].
    class: bug
    covers:
      - {pattern: "resize_linear/ordinary/{bfloat16,float16}/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.0e+84, bad: 2370, special: 1185}
      - {pattern: "resize_linear/{large,ordinary,ties}/float64/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.0e+300, bad: 2370, special: 1185}
      - {pattern: "resize_linear/{large-mean,small,spikes}/float64/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.0e+300, bad: 4740, special: 2370}
      - {pattern: resize_linear/ties/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 6.14e+06, bad: 2370, special: 78}
      - {pattern: resize_linear/ties/bfloat16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.56e+39, bad: 2370, special: 8}
      - {pattern: resize_linear/cotangents/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 9.26e+09, bad: 4710, special: 74}
      - {pattern: resize_linear/cotangents/bfloat16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.14e+71, bad: 9480, special: 16}

  - id: scan-in-forward-mode
    reason: >-
      Within a tf.function, ForwardAccumulator raises a TypeError on tf.scan, as it tries to make ones of the variant
      dtype for its list of rows. Eagerly it works.
    class: bug
    covers:
      - {pattern: scan_reversed/batched/float32/jvp, targets: "tensorflow/{graph,xla}/cpu", status: error}

  - id: bicubic-has-no-16-bit-gradient
    reason: In float16 and bfloat16, bicubic resizing has no gradient. A tape raises nothing and treats it as 0.
    class: bug
    covers:
      - {pattern: resize_cubic/ordinary/bfloat16/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.98, bad: 1902, special: 0}
      - {pattern: resize_cubic/ordinary/float16/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 47.8, bad: 2370, special: 0}
      - {pattern: resize_cubic/cotangents/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 6.12, bad: 7310, special: 0}
      - {pattern: resize_cubic/cotangents/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 48.8, bad: 4548, special: 0}
      - {pattern: resize_cubic/ordinary/bfloat16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 20.9, bad: 10848, special: 0}
      - {pattern: resize_cubic/ordinary/float16/gradgrad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 167, bad: 10848, special: 0}
      - {pattern: resize_cubic/ties/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 5.98, bad: 1902, special: 0}
      - {pattern: resize_cubic/ties/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 47.8, bad: 2370, special: 0}
      - {pattern: resize_cubic/ordinary/float16/gradgrad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 167, bad: 10848, special: 0}
      - {pattern: resize_cubic/ordinary/bfloat16/gradgrad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 20.9, bad: 10848, special: 0}
      - {pattern: resize_cubic/ties/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 48, bad: 2370, special: 0}
      - {pattern: resize_cubic/ties/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 6.01, bad: 1902, special: 0}
      - {pattern: resize_cubic/cotangents/float16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 49, bad: 4548, special: 0}
      - {pattern: resize_cubic/cotangents/bfloat16/grad, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 6.15, bad: 7310, special: 0}
      - {pattern: "resize_cubic/{large-mean,small,spikes}/bfloat16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 6.01, bad: 3796, special: 0}
      - {pattern: "resize_cubic/{large-mean,small,spikes}/float16/grad", targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 48, bad: 4740, special: 0}
      - {pattern: resize_cubic/large/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 6.01, bad: 1902, special: 0}
      - {pattern: resize_cubic/large/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 48, bad: 2370, special: 0}

  - id: bicubic-weights-from-a-table
    reason: >-
      The weights of bicubic resizing have three to four digits. A third of a pixel away the weight is 0.79665, not
      0.79630.
    class: accuracy
    covers:
      - {pattern: "resize_cubic/ordinary-coordinates.asymmetric/float32/{forward,grad}", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 89.5, bad: 467, special: 0}
      - {pattern: resize_cubic/ordinary-excluding-antialias.false/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 37.4, bad: 263, special: 0}
      - {pattern: resize_cubic/ordinary-excluding-antialias.false/float32/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 37.4, bad: 467, special: 0}
      - {pattern: resize_cubic/size-pairs-corners/float32/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 138, bad: 9110, special: 0}
      - {pattern: resize_cubic/size-pairs-excluding/float32/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 60.6, bad: 1126, special: 0}
      - {pattern: resize_cubic/symbolic-length/float32/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 105, bad: 16050, special: 0}

  - id: resizing-is-float32
    reason: Bilinear and bicubic resizing compute in float32 and return it, whatever they are given.
    class: documented
    covers:
      - {pattern: resize_cubic/small/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.27e+13, bad: 25434, special: 0}
      - {pattern: resize_cubic/large/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.13e+06, bad: 23694, special: 14130}
      - {pattern: "resize_cubic/{infinities,mixed-forms,nan,ordinary,spikes}/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.13e+06, bad: 23694, special: 0}
      - {pattern: "resize_cubic/{large,large-mean,ordinary,small,spikes,ties}/float64/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 875000, bad: 4740, special: 0}
      - {pattern: "resize_cubic/{large-mean,long}/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.84e+06, bad: 16956, special: 0}
      - {pattern: resize_linear/extremes/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.44e+14, bad: 16968, special: 96}
      - {pattern: resize_linear/small/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.44e+14, bad: 16968, special: 0}
      - {pattern: resize_linear/large/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.23e+08, bad: 12095, special: 7070}
      - {pattern: "resize_linear/{infinities,large-mean,long,mixed-forms,nan,ordinary}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.23e+08, bad: 12095, special: 0}
      - {pattern: "resize_linear/{large,large-mean,ordinary,small,spikes,ties}/float64/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.15e+07, bad: 4740, special: 0}
      - {pattern: "resize_linear/{ordinary-corners,spikes,ties}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 8.95e+07, bad: 8484, special: 0}
      - {pattern: "{resize_cubic,resize_linear}/ordinary-antialias/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.02e+07, bad: 264, special: 0}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest resizing multiplies by a float32 scale, so a position that is exactly on a pixel or a tie can land on its
      neighbour. From 26 pixels to 44, the new pixel 22 copies 12, not 13.
    class: bug
    covers:
      - {pattern: "resize_nearest/{size-ties,size-ties-asymmetric,size-ties-corners}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.61e+10, bad: 744, special: 0}

  - id: xla-fused-bfloat16-norm-reads-stale-memory
    reason: >-
      Under XLA, the sum along the middle axis of the product of two l2_normalize results is garbage or NaN in about
      a quarter of its places, for bfloat16 ones of the shape (2, 2, 2048). It differs from run to run.
    class: bug
    intermittent: true
    covers:
      - {pattern: cosine_similarity/long-views/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, bad: 8198, special: 8198}

  - id: xla-resize-nearest-rounds
    reason: >-
      Under XLA, nearest resizing passes integers through float32, so 2^24 + 1 becomes 2^24. For bfloat16 images it
      works out positions in bfloat16: from 79 pixels to 19, the last copies 77, not 76.
    class: bug
    covers:
      - {pattern: "resize_nearest/large-integers/{int32,int64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 24, bad: 7344, special: 0}
      - {pattern: resize_nearest/nan/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.79e+06, bad: 1736, special: 0}
      - {pattern: resize_nearest/ordinary/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 36000, bad: 588, special: 0}
      - {pattern: "resize_nearest/{large,small}/bfloat16/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 241000, bad: 1758, special: 0}
      - {pattern: resize_nearest/long/float16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 55700, bad: 36, special: 0}
      - {pattern: resize_nearest/mixed-forms/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 127000, bad: 584, special: 0}
      - {pattern: resize_nearest/long/bfloat16/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3140, bad: 36, special: 0}

  - id: attention-with-one-head-of-keys
    reason: keras.ops.dot_product_attention takes 4 heads of queries with 2 of keys, but raises in an einsum with 1.
    class: bug
    covers:
      - {pattern: scaled_dot_product_attention/ordinary-grouped-heads.1/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: error}

  - id: attention-scale-in-float32
    reason: >-
      keras.ops.dot_product_attention rounds its scale to float32. In float64, a weight that should be 0.6697615493 is
      0.6697615467.
    class: accuracy
    covers:
      - {pattern: scaled_dot_product_attention/table/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 873000, bad: 6, special: 0}

  - id: attributes-absent
    reason: >-
      TensorFlow's functions have no such attribute or mode. They lack negative indices, ceil mode, dilated pools, most
      explicit padding, most ways of resizing, normalised FFTs, quantisation in blocks and zero points in matmul.
    class: unsupported
    covers:
      - {pattern: "dropout/{ordinary-with-mask,table}/*/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: avg_pool1d/ordinary-padding.1-stride.2-ceil_mode.false-count_include_pad.false/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool1d/ordinary-padding.1-stride.2-ceil_mode.false-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool1d/ordinary-padding.1-stride.3-ceil_mode.false-count_include_pad.false/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool1d/ordinary-padding.1-stride.3-ceil_mode.true-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.0-stride.3x2-ceil_mode.true-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.0x2x1x0-stride.2-ceil_mode.false-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-count_include_pad.false/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.1x2-stride.2-ceil_mode.true-count_include_pad.false/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.1x2-stride.3x2-ceil_mode.false-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool3d/ordinary-padding.0x1x2-stride.1x3x2-ceil_mode.false-count_include_pad.false/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool3d/ordinary-padding.0x1x2-stride.1x3x2-ceil_mode.true-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool3d/ordinary-padding.0x1x2-stride.2-ceil_mode.false-count_include_pad.false/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool3d/ordinary-padding.0x1x2-stride.2-ceil_mode.false-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: avg_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-count_include_pad.true/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: conv1d/ordinary-padding.2-stride.3-dilation.2/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: conv3d/ordinary-padding.1x0x2-stride.1-dilation.1/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: conv3d/ordinary-padding.1x0x2-stride.1x2x3-dilation.2x1x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: depthwise_conv2d/ordinary-padding.0-stride.2x3-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: depthwise_conv2d/ordinary-padding.same-stride.2x3-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: dequantize/ordinary-per-axis-symmetric/float8_e4m3fn/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "dequantize/ordinary-symmetric/{float8_e4m3fn,float8_e5m2,int16,uint16}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "dequantize/{every-value-float16,every-value-symmetric}/{float8_e4m3fn,float8_e5m2}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "dequantize/{integer-limits,integer-limits-symmetric}/{int16,uint16}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "dequantize/{ordinary-blocks-n.79,ordinary-blocks-n.96}/int8/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "embedding/ordinary-padded/{float32,float64}/{forward,grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "embedding/padding/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "gather_elements/columns/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: im2col/ordinary-padding.0x1x2x0-stride.1-dilation.1/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: im2col/ordinary-padding.1x2-stride.1-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: im2col/ordinary-padding.1x2-stride.2x3-dilation.1/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: im2col/ordinary-uneven-padding.0x1x2x0/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: matmul_int8/ordinary-zero-points/int8/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "matmul_int8/{ordinary-per-column,zero-points}/uint8/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool1d/ordinary-padding.1-stride.2-ceil_mode.false-dilation.2/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool1d/ordinary-padding.1-stride.3-ceil_mode.true-dilation.2/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-dilation.2/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.0-stride.3x2-ceil_mode.true-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.0x2x1x0-stride.2-ceil_mode.false-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-dilation.1/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.1x2-stride.2-ceil_mode.true-dilation.1/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.1x2-stride.3x2-ceil_mode.false-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-dilation.2x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "max_pool3d/ordinary-combined/{float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool3d/ordinary-last-window-dropped/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool3d/ordinary-padding.0x1x2-stride.1x3x2-ceil_mode.false-dilation.1/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool3d/ordinary-padding.0x1x2-stride.1x3x2-ceil_mode.true-dilation.2x1x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool3d/ordinary-padding.0x1x2-stride.2-ceil_mode.false-dilation.1/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool3d/ordinary-padding.0x1x2-stride.2-ceil_mode.false-dilation.2x1x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-dilation.2x1x3/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: max_pool3d/ordinary-uneven/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: one_hot/negative/int64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "one_hot/ordinary-negative/{int32,int64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "pad/{every-bit-image-mode.edge,every-bit-image-mode.wrap}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "pad/{ordinary-cropped,ordinary-image-mode.edge,ordinary-image-mode.wrap}/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "pad/{table-edge,table-wrap}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/saturation-e4m3fn/{float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{nan-e4m3fn,ordinary-e4m3fn,quantization-ties-e4m3fn}/{float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{nan-e5m2,ordinary-e5m2,ordinary-int16,ordinary-uint16,quantization-ties-e5m2}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{ordinary-blocks-n.79,ordinary-blocks-n.96}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "quantize/{quantization-ties-int16,quantization-ties-uint16,saturation-e5m2}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{saturation-int16,saturation-uint16}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "resize_cubic/ordinary-coordinates.half_pixel/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "resize_cubic/{edges-repeat,ordinary-repeating-antialias.false}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "resize_cubic/{ordinary-repeating-antialias.true,size-pairs}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.asymmetric-rounding.ceil/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.asymmetric-rounding.half_down/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.asymmetric-rounding.half_up/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.half_pixel-rounding.ceil/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.half_pixel-rounding.floor/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-coordinates.half_pixel-rounding.half_down/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: resize_nearest/ordinary-corners-rounding.half_down/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "resize_nearest/{ordinary-corners-rounding.ceil,ordinary-corners-rounding.floor}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "rfft/ordinary-all-options/{float32,float64}/{grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "rfft/{ordinary-n.12-norm.forward,ordinary-n.12-norm.ortho}/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "rfft/{ordinary-n.31-norm.forward,ordinary-n.31-norm.ortho}/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "rfft/{ordinary-n.7-norm.forward,ordinary-n.7-norm.ortho}/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "scatter_elements/{index-patterns-negative,ordinary-negative}/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scatter_nd/ordinary-negative-reduction.add/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scatter_nd/ordinary-negative-reduction.none/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "solve/ordinary-broadcast/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "top_k/keys-smallest/{float32,float64,int8,uint8}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "top_k/many-nans-smallest/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: top_k/tied/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "triangular_solve/ordinary-upper.false-transpose.true-unit_diagonal.true/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "triangular_solve/ordinary-upper.true-transpose.false-unit_diagonal.true/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,conv1d,conv3d,conv_transpose1d}/ordinary-uneven/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,conv1d,conv3d}/ordinary-combined/{float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,max_pool1d,max_pool2d,max_pool3d}/ordinary-overhanging/float32/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,max_pool1d,max_pool2d}/ordinary-last-window-dropped/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool3d,conv1d,conv3d,conv_transpose1d,max_pool3d}/ordinary-uneven/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{avg_pool2d,max_pool2d}/ordinary-wider-than-padded-input/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv_transpose1d}/ordinary-padding.2-stride.1-dilation.1/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{conv_transpose1d,im2col,max_pool1d,max_pool2d}/ordinary-combined/{float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{depthwise_conv2d,im2col}/ordinary-padding.0x1x2x0-stride.2x3-dilation.2x3/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{fft,ifft,irfft,triangular_solve}/ordinary-all-options/{complex128,complex64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{fft,ifft,irfft}/ordinary-all-options/{complex128,complex64}/{grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{fft,ifft,irfft}/{ordinary-n.12-norm.forward,ordinary-n.12-norm.ortho}/complex64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{fft,ifft,irfft}/{ordinary-n.31-norm.forward,ordinary-n.31-norm.ortho}/complex64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{fft,ifft,irfft}/{ordinary-n.7-norm.forward,ordinary-n.7-norm.ortho}/complex64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{fft,ifft}/{ordinary-n.31-norm.backward,ordinary-n.7-norm.backward}/complex64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{gather,gather_elements,gather_nd,scatter_add}/{index-patterns-negative,ordinary-negative}/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{resize_linear,resize_nearest}/ordinary-line/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{resize_linear,resize_nearest}/ordinary-volume/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{rfft,triangular_solve}/ordinary-all-options/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: integer_matmul_scaled/wider-constant-scales/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "integer_matmul_scaled/{square,swapped-operands-multiply,turned-constant-scales}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "pad_avg_pool/{also-returned-pad,image,other-constant-pad-value}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: quantized_weights/wider-constant-b/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "quantized_weights/{any-sequence,blocks,swapped-operands-add,vector-operand-x}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: stride_moved_up/wider-constant-scale/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "stride_moved_up/{also-returned-multiply2,pointwise,turned-constant-scale}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

  - id: transposed-convolutions-have-no-groups
    reason: The transposed convolutions of tf.nn have no groups.
    class: unsupported
    covers:
      - {pattern: "conv_transpose2d/{ordinary-combined,ordinary-grouped}/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

  - id: quantisation-ties
    reason: >-
      UniformQuantize rounds ties up, as its documented formula floor(x / scale + 0.5) says: [0.5, 1.5, 2.5, -1.5] gives
      [1, 2, 3, -1], where ONNX rounds to even.
    class: documented
    covers:
      - {pattern: quantize/ties-to-even/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 6, special: 0}
      - {pattern: "quantize/{quantization-ties-int8,quantization-ties-per-axis,quantization-ties-uint8}/float32/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 312, special: 0}
      - {pattern: quantize_moved/other-constant-0.0625/float32/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.02, bad: 24, special: 0}
      - {pattern: quantized_choice/other-constant-0.0625/float32/forward, targets: tensorflow/eager/cpu, status: fail, kind: wrong, ceiling: 4.02, bad: 16, special: 0}

  - id: xla-quantisation-ties
    reason: >-
      Under XLA, UniformQuantize rounds ties to even after it has added the zero point. With an odd one, that agrees
      neither with its documented formula nor with ONNX.
    class: bug
    covers:
      - {pattern: quantize/quantization-ties-int8/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 4, bad: 272, special: 0}
      - {pattern: "quantize/{quantization-ties-uint8,ties-to-even}/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 4, bad: 78, special: 0}

  - id: xla-compiles-for-each-size
    reason: >-
      XLA compiles a program for each shape by design, so no size stays symbolic. The values are right at every size.
    class: documented
    same_as: jax/xla-compiles-for-each-size
    covers:
      - {pattern: attention_spelt/any-cache/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: conv_batch_norm_relu/channels-last/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: matmul_int8/symbolic-batch/int8/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{adaptive_avg_pool2d,addmm,argmax,argmin,argsort,avg_pool1d,avg_pool2d}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{all,any}/symbolic-batch/bool/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{avg_pool3d,batch_norm,batch_norm_training}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{binary_cross_entropy_with_logits,cholesky,concat,conv1d,conv2d,conv3d}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{conv_transpose1d,conv_transpose2d,cosine_similarity,cumprod,cumsum}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{depth_to_space,depthwise_conv2d,det,diagonal,eigh,einsum,embedding}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{dequantize,one_hot}/symbolic-batch/int32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{expand_dims,flip,gather,gather_elements,gather_nd,glu,group_norm}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{fft,ifft,irfft}/symbolic-batch/complex64/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{gru_cell,huber_loss,im2col,instance_norm,inv,l1_loss,l1_norm,l2_norm}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{l2_normalize,layer_norm,linear,local_response_norm,log_softmax}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{layer_norm_spelt,matmul_bias_relu,skip_layer_norm,transformer_block}/any-sequence/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{logcumsumexp,logsumexp,lstm_cell,matmul,max,max_pool1d,max_pool2d}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{matmul_reshaped,resnet_block}/any-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{max_pool3d,mean,min,mse_loss,nonzero,outer,pad,prelu,prod,qr,quantize}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{reshape,resize_linear,resize_nearest,rfft,rms_norm,roll}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{scaled_dot_product_attention,scatter_add,scatter_elements,scatter_nd}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{searchsorted,segment_max,segment_mean,segment_sum,slice,softmax}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{softmax_cross_entropy,solve,sort,space_to_depth}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{sparse_softmax_cross_entropy,split,squeeze,stack,std,sum,svd,tile}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{top_k,transpose,triangular_solve,tril,triu,unique,var}/symbolic-batch/float32/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: update_slice/any-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: reshape/gradient-at-any-batch/float32/grad, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: matmul_bias_relu/higher-rank-bias/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: update_tail/any-length/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: "{conv2d_int8,qlinear_conv2d,qlinear_matmul}/symbolic-batch/int8/forward", targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: if_both_branches/constant-weights/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: scan_recurrent/any-length/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: while_counted/constant-count/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: batch_norm_with_state/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: rnn_cell/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: stft/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: compress/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: full_like/any-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: identity/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: reverse_sequence/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: shape_of/any-size/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: size_of/any-size/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: adaptive_avg_pool1d/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: conv_transpose3d/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: dynamic_slice/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: dynamic_update_slice/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}
      - {pattern: scatter_reduce/symbolic-batch/float32/forward, targets: tensorflow/xla/cpu, status: fallback}

  - id: division-by-a-huge-constant-is-zero
    reason: >-
      Grappler and XLA turn a division by a constant into a product with its reciprocal, which is lost if it is
      subnormal. In float32, 1e38 / 1e38 is 0 if the divisor is a constant, and 1 if it is fed. Under XLA, floordiv and
      truncatediv inherit this.
    class: bug
    same_as: jax/division-by-a-huge-constant-is-zero
    covers:
      - {pattern: divide/hard-constants/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: fail, kind: wrong, ceiling: 7.46e+06, bad: 158, special: 0}
      - {pattern: floor_divide/hard-constants/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3.36e+07, bad: 118, special: 0}
      - {pattern: trunc_divide/hard-constants/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3.36e+07, bad: 46, special: 0}

  - id: graph-negates-comparisons-with-nan
    reason: >-
      Grappler replaces a negated comparison with its opposite, which differs at NaN. In a graph, where(logical_not(NaN
      < 1), 1, -1) is -1; eagerly and under XLA it is 1.
    class: bug
    covers:
      - {pattern: negated_choice/with-nan/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: wrong, ceiling: 1.21e+08, bad: 16, special: 0}

  - id: graph-pow-drops-its-broadcast
    reason: >-
      Grappler replaces pow by a constant 2, 3, 0.5 or -1 with ops on the base alone, although the exponent enlarges the
      result. A base of shape (3,) and twos of shape (2, 1) give the shape (3,), not (2, 3).
    class: bug
    covers:
      - {pattern: "layer_norm_spelt/{higher-rank-2,wider-constant-2}/float32/forward", targets: tensorflow/graph/cpu, status: fail, kind: shape}
      - {pattern: standardise/wider-constant-2/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: shape}
      - {pattern: activations_of_higher_rank/normalize/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: shape}

  - id: xla-updates-take-no-stride
    reason: XLA has TensorStridedSliceUpdate only for steps of 1 and -1.
    class: unsupported
    covers:
      - {pattern: "update_slice/every-bit/{bfloat16,bool,float16,float32,float64,int32}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "update_slice/ordinary/float32/{grad,gradgrad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "update_slice/subnormals/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "update_slice/table/float32/{forward,grad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "update_slice/{constants,layouts,ordinary-backwards,update-too-long}/float32/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: update_slice/ordinary/float32/jvp, targets: tensorflow/xla/cpu, status: unsupported}

  - id: reflects-only-once
    reason: Reflecting pads must be narrower than the axis.
    class: unsupported
    covers:
      - {pattern: pad/reflects-twice/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

  - id: tensorflow-unsupported-takes-no-zero-points
    reason: >-
      The framework refuses these. For integer_matmul_beside_quantize/fractional-bias/float32/forward:
      NotImplementedError: tf.matmul takes no zero points
    class: unsupported
    covers:
      - {pattern: "integer_matmul_beside_quantize/*/*/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: integer_matmul_scaled/higher-rank-bias/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

  - id: tensorflow-unsupported-s-uniform-quantisation-has-no
    reason: >-
      The framework refuses these. For relu_before_float8/both-signs/float32/forward: NotImplementedError: TensorFlow's
      uniform quantisation has no float8_e4m3fn
    class: unsupported
    covers:
      - {pattern: "relu_before_float8/*/*/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "dequantize/{every-value-per-axis,every-value-symmetric,ordinary-symmetric}/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "dequantize/{every-value-per-axis,every-value-symmetric,ordinary-symmetric}/{int4,uint2,uint4}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "dequantize/{ordinary-n.0,ordinary-n.65615}/{int4,uint4}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: quantize/saturation-uint4/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{nan-e4m3fnuz,nan-e5m2fnuz,ordinary-e2m1,ordinary-e4m3fnuz,ordinary-e5m2fnuz}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{ordinary-int2,ordinary-uint2,ordinary-uint4,quantization-ties-e2m1}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{ordinary-int4,quantization-ties-int4,saturation-int4}/{float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{quantization-ties-e4m3fnuz,quantization-ties-e5m2fnuz,quantization-ties-int2}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{quantization-ties-uint2,quantization-ties-uint4,saturation-e2m1}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "quantize/{saturation-e4m3fnuz,saturation-e5m2fnuz,saturation-int2,saturation-uint2}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

  - id: leaky-relu-fusion-drops-axes
    reason: >-
      With oneDNN, Grappler's remapper turns maximum(x, x * c) into LeakyRelu, and loses the axes of c. With x of (1, 3)
      and c of (1, 1, 1), the shape is (1, 3), not (1, 1, 3).
    class: bug
    covers:
      - {pattern: activations_of_higher_rank/leaky-relu/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: shape}

  - id: bias-fusion-drops-axes
    reason: >-
      With oneDNN, Grappler's remapper fuses a bias of a higher rank into the matmul before it, and loses its axes. A
      product of (1, 2) plus a bias of (1, 1, 2) has the shape (1, 2), not (1, 1, 2).
    class: bug
    covers:
      - {pattern: matmul_bias_relu/higher-rank-bias/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: shape}

  - id: clip-with-crossed-bounds
    reason: >-
      Where the bounds cross, clip_by_value gives the lower one, and NumPy, PyTorch and ONNX the upper. Its
      documentation asks for bounds in order.
    class: documented
    covers:
      - {pattern: clip/crossed-bounds/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 6.71e+07, bad: 3, special: 0}

  - id: xla-update-of-an-empty-slice
    reason: >-
      Under XLA, TensorStridedSliceUpdate of an empty slice sets no result, and raises "Missing xla_context 0-th output
      from {{node TensorStridedSliceUpdate}}". Eagerly it returns its input.
    class: bug
    covers:
      - {pattern: update_slice/of-nothing/float32/forward, targets: tensorflow/xla/cpu, status: error}

  - id: xla-where-takes-the-bound-for-the-size
    reason: >-
      Under XLA, where takes a length that depends on the data for the most that it could be. For k = [2, 2], the
      gradient of where([True], x / unique(k), y) raises in a reshape of 1 element to 2. For k = [2, 3, 2], where([True,
      False], unique(k), y) has incompatible shapes. Eagerly both work.
    class: bug
    covers:
      - {pattern: unique_selected/repeated-keys/float32/grad, targets: tensorflow/xla/cpu, status: error}

  - id: xla-does-not-broadcast-a-dynamic-size
    reason: >-
      Under XLA, a length that depends on the data is not broadcast when it is 1, and the other operand is cut to it.
      [1, 4, 5] * unique([2, 2, 2]) is [2]; eagerly it is [2, 8, 10].
    class: bug
    covers:
      - {pattern: unique_broadcast/one-label/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: shape}

  - id: tensorflow-unsupported-has-no-dilation
    reason: >-
      The framework refuses these. For max_pool1d/dilated-once/float32/forward: NotImplementedError: tf.nn.max_pool has
      no dilation
    class: unsupported
    covers:
      - {pattern: "max_pool1d/{dilated-once,dilated-past-the-input}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

  - id: tensorflow-unmapped-tensorflow-has-no-binding-for
    reason: >-
      The adapter cannot run these. For cached_attention/constants/float32/forward: tensorflow has no binding for
      cached_attention
    class: unsupported
    covers:
      - {pattern: "cached_attention/{constants,layouts,nan-odd,ordinary-odd,ordinary-wide}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "cached_attention/{large,large-capped,nan,one-sign,ordinary}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "cached_attention/{ordinary-capped,ordinary-chunk,ordinary-long}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "cached_attention/{ordinary-prompt,ordinary-window,small,spikes}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "cached_attention/{ordinary-window-look_back.0,ordinary-window-look_back.21}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "cached_attention/{ordinary-window-look_back.7,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "dynamic_quantize/{all-negative,large,layouts,lengths,long,mixed-magnitudes,one-sign}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "dynamic_quantize/{ordinary,ordinary-tiny,small,spikes,symbolic-batch,table,zeros}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "geglu/small/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "geglu/{infinities,large,large-tanh,nan,ordinary-tanh}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/empty-at-both-ends/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/mixed-forms/{bfloat16,float16,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/ordinary-many-experts/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/ordinary-twice/{bfloat16,float16,float32,float64}/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/{constants,layouts,ordinary-rows.1,ordinary-rows.300,symbolic-batch}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/{large,one-sign,ordinary,small}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/{long,nan,table}/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/{nan-odd,ordinary-empty,ordinary-odd}/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "matmul_4bit/table/{float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "matmul_4bit/{constants,constants-tiles-rows.1-out.5,constants-tiles-rows.1-out.80}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "matmul_4bit/{constants-tiles-rows.37-out.5,constants-tiles-rows.37-out.80}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "matmul_4bit/{constants-zero-points,layouts,ordinary-batched,ordinary-blocks-of-16}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "matmul_4bit/{large,nan,nan-everywhere,one-sign,ordinary}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "matmul_4bit/{ordinary-empty,ordinary-long,ordinary-zero-points}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "matmul_4bit/{ordinary-tiles-rows.1-out.5,ordinary-tiles-rows.1-out.80}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "matmul_4bit/{ordinary-tiles-rows.37-out.5,ordinary-tiles-rows.37-out.80,symbolic-batch}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "matmul_4bit/{small,spikes}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_dequantize/table/{float4_e2m1fn,float8_e4m3fn}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_dequantize/{ends-of-the-scale,every-value,every-value-bfloat16}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_dequantize/{every-value-pairs,ordinary,ordinary-batched}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_dequantize/{ordinary-empty,ordinary-long}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float4_e2m1fn-scale_rounding.ceil/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float4_e2m1fn-scale_rounding.floor/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e4m3fn-scale_rounding.ceil/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e4m3fn-scale_rounding.floor/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e5m2-scale_rounding.ceil/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e5m2-scale_rounding.floor/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/{block-peaks,large,nan-pairs,ordinary,ordinary-n.0}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/{ceil,layouts,mixed-magnitudes,ordinary-batched}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/{ordinary-n.65632,ordinary-pairs,small}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mx_quantize/{symbolic-batch-to.float8_e4m3fn-scale_rounding.floor,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scaled_matmul/ordinary-mx/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: scaled_matmul/ordinary-rows.1-n.4112-columns.48/float8_e4m3fn/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: scaled_matmul/ordinary-rows.37-n.15-columns.48/float8_e4m3fn/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: scaled_matmul/ordinary-rows.37-n.4112-columns.5/float8_e4m3fn/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scaled_matmul/table/{float8_e4m3fn,float8_e5m2}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scaled_matmul/{every-value,ordinary,ordinary-per-row}/{float4_e2m1fn,float8_e4m3fn,float8_e4m3fnuz}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scaled_matmul/{every-value,ordinary,ordinary-per-row}/{float8_e5m2,float8_e5m2fnuz}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scaled_matmul/{ordinary-bfloat16,ordinary-mixed,ordinary-rows.1-n.15-columns.5}/float8_e4m3fn/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "swiglu/{infinities,large,nan,small}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{geglu,grouped_matmul,swiglu}/cotangents/{bfloat16,float16,float32}/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{geglu,swiglu}/empty/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{geglu,swiglu}/ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{geglu,swiglu}/table/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{geglu,swiglu}/{hard-constants,layouts,lengths}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{geglu,swiglu}/{large,small}/{float32,float64}/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{geglu,swiglu}/{mixed-forms,ordinary-long}/{bfloat16,float16,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}

  - id: tensorflow-unsupported-to-is-not-supported-name
    reason: >-
      The framework refuses these. For cast/conversion-overflow-to.float4_e2m1fn/float32/forward: UnimplementedError:
      {{function_node __wrapped__Cast_device_/job:localhost/replica:0/task:0/device:CPU:0}} Cast float to float4_e2m1fn
      is not supported [Op:Cast] name:
    class: unsupported
    covers:
      - {pattern: cast/every-value-to.float32/uint4/forward, targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "cast/every-value-to.float32/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2,int4,uint2}/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float4_e2m1fn,conversion-overflow-to.float8_e4m3fnuz}/float32/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e5m2fnuz,conversion-overflow-to.int2}/float32/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.int4,conversion-overflow-to.uint2}/float32/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.uint4,conversion-ties-to.float4_e2m1fn}/float32/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.float8_e4m3fnuz,conversion-ties-to.float8_e5m2fnuz}/float32/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.int2,conversion-ties-to.int4,conversion-ties-to.uint2}/float32/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.uint4,float4}/float32/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "cast/{ordinary-n.0,ordinary-n.65615}/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: tensorflow/eager/cpu, status: unsupported}

  - id: tensorflow-unsupported-graph-execution-error
    reason: >-
      The framework refuses these. For cast/conversion-overflow-to.float4_e2m1fn/float32/forward: UnimplementedError:
      Graph execution error:
    class: unsupported
    covers:
      - {pattern: cast/every-value-to.float32/uint4/forward, targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "cast/every-value-to.float32/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2,int4,uint2}/forward", targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float4_e2m1fn,conversion-overflow-to.float8_e4m3fnuz}/float32/forward", targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e5m2fnuz,conversion-overflow-to.int2}/float32/forward", targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.int4,conversion-overflow-to.uint2}/float32/forward", targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.uint4,conversion-ties-to.float4_e2m1fn}/float32/forward", targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.float8_e4m3fnuz,conversion-ties-to.float8_e5m2fnuz}/float32/forward", targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.int2,conversion-ties-to.int4,conversion-ties-to.uint2}/float32/forward", targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.uint4,float4}/float32/forward", targets: tensorflow/graph/cpu, status: unsupported}
      - {pattern: "cast/{ordinary-n.0,ordinary-n.65615}/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: tensorflow/graph/cpu, status: unsupported}

  - id: tensorflow-unsupported-detected-unsupported-operations-when-trying-to
    reason: >-
      The framework refuses these. For cast/conversion-overflow-to.float4_e2m1fn/float32/forward: InvalidArgumentError:
      Detected unsupported operations when trying to compile graph
      __inference_placed_1673[_XlaMustCompile=true,config_proto=16076250898063872359,executor_type=11160318154034397263]...
    class: unsupported
    covers:
      - {pattern: "cast/{conversion-overflow-to.float4_e2m1fn,conversion-overflow-to.int2}/float32/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.uint2,conversion-ties-to.float4_e2m1fn}/float32/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.int2,conversion-ties-to.uint2,float4}/float32/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "cast/{every-value-to.float32,ordinary-n.0,ordinary-n.65615}/{float4_e2m1fn,int2,uint2}/forward", targets: tensorflow/xla/cpu, status: unsupported}

  - id: tensorflow-unsupported-has-no
    reason: >-
      The framework refuses these. For cast/conversion-overflow-to.float8_e8m0fnu/float32/forward: NotImplementedError:
      TensorFlow has no float8_e8m0fnu
    class: unsupported
    covers:
      - {pattern: cast/every-value-to.float32/float8_e8m0fnu/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e8m0fnu,conversion-ties-to.float8_e8m0fnu}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

  - id: tensorflow-unsupported-value-for-attr-of-is-not
    reason: >-
      The framework refuses these. For conv2d_int8/integer-limits-by-signed/uint8/forward: InvalidArgumentError: Value
      for attr 'Tin' of quint8 is not in the list of allowed values: qint8
    class: unsupported
    covers:
      - {pattern: conv2d_int8/table-padded/uint8/forward, targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "conv2d_int8/{integer-limits,integer-limits-by-signed,ordinary,ordinary-by-signed}/uint8/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "conv2d_int8/{ordinary-long,ordinary-placed,ordinary-same,ordinary-zero-points,table}/uint8/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "qlinear_conv2d/{integer-limits,ordinary,ordinary-per-filter,ordinary-placed}/uint8/forward", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: qlinear_matmul/ordinary-ties/uint8/forward, targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "qlinear_matmul/{integer-limits,ordinary,ordinary-by-signed,ordinary-per-column}/uint8/forward", targets: tensorflow/eager/cpu, status: unsupported}

  - id: tensorflow-unsupported-value-passed-to-parameter-has-not
    reason: >-
      The framework refuses these. For conv2d_int8/integer-limits-by-signed/uint8/forward: TypeError: Value passed to
      parameter 'lhs' has DataType quint8 not in list of allowed values: qint8
    class: unsupported
    covers:
      - {pattern: conv2d_int8/table-padded/uint8/forward, targets: "tensorflow/{graph,xla}/cpu", status: unsupported}
      - {pattern: "conv2d_int8/{integer-limits,integer-limits-by-signed,ordinary,ordinary-by-signed}/uint8/forward", targets: "tensorflow/{graph,xla}/cpu", status: unsupported}
      - {pattern: "conv2d_int8/{ordinary-long,ordinary-placed,ordinary-same,ordinary-zero-points,table}/uint8/forward", targets: "tensorflow/{graph,xla}/cpu", status: unsupported}
      - {pattern: "qlinear_conv2d/{integer-limits,ordinary,ordinary-per-filter,ordinary-placed}/uint8/forward", targets: "tensorflow/{graph,xla}/cpu", status: unsupported}
      - {pattern: qlinear_matmul/ordinary-ties/uint8/forward, targets: "tensorflow/{graph,xla}/cpu", status: unsupported}
      - {pattern: "qlinear_matmul/{integer-limits,ordinary,ordinary-by-signed,ordinary-per-column}/uint8/forward", targets: "tensorflow/{graph,xla}/cpu", status: unsupported}

  - id: tensorflow-unmapped-the-binding-of-does-not-take
    reason: >-
      The adapter cannot run these. For dequantize/every-value-blocks/int2/forward: the binding of dequantize does not
      take block_size
    class: unsupported
    covers:
      - {pattern: "dequantize/every-value-blocks/{int2,int4,uint4}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "dequantize/every-value-whole-blocks/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2,int4}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "dequantize/every-value-whole-blocks/{uint2,uint4}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "quantize/ordinary-int4-blocks/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: scaled_dot_product_attention/ordinary-window/float32/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scaled_dot_product_attention/ordinary-window/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scaled_dot_product_attention/{ordinary-capped,ordinary-lengths-causal.false}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "scaled_dot_product_attention/{ordinary-lengths-causal.true,ordinary-window-causal}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}

  - id: tensorflow-unsupported-takes-two-matrices
    reason: >-
      The framework refuses these. For qlinear_matmul/ordinary-batched/int8/forward: NotImplementedError:
      UniformQuantizedDot takes two matrices
    class: unsupported
    covers:
      - {pattern: qlinear_matmul/ordinary-batched/int8/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

  - id: xla-misreads-4-bit-integers
    reason: >-
      TensorFlow gives an int4 or a uint4 a byte, and XLA packs two into one. Under XLA a cast of the uint4 [0, 1, 2]
      gives [0, 0, 1], and the second half of a result in 4 bits is whatever the memory held.
    class: bug
    intermittent: true
    covers:
      - {pattern: cast/conversion-overflow-to.int4/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 60, bad: 502, special: 0}
      - {pattern: cast/conversion-overflow-to.uint4/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 60, bad: 188, special: 0}
      - {pattern: cast/conversion-ties-to.int4/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 60, bad: 2059, special: 0}
      - {pattern: cast/conversion-ties-to.uint4/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 60, bad: 1016, special: 0}
      - {pattern: "cast/every-value-to.float32/{int4,uint4}/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.29e+46, bad: 1038, special: 0}
      - {pattern: cast/every-value-to.int4/int8/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 48, bad: 1038, special: 0}
      - {pattern: "cast/ordinary-n.65615/{int4,uint4}/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 4.29e+46, bad: 65614, special: 0}

  - id: xla-quantized-convolution-crashes-on-same
    reason: Compiling UniformQuantizedConvolution with the padding SAME ends the process with a segmentation fault.
    class: bug
    covers:
      - {pattern: conv2d_int8/ordinary-same/int8/forward, targets: tensorflow/xla/cpu, status: crash}

  - id: xla-fails-on-zero-points-for-each-channel
    reason: >-
      XLA fails to legalise UniformQuantizedConvolution and UniformQuantizedDot when the weights have a zero point for
      each channel. The other modes run them.
    class: bug
    covers:
      - {pattern: "qlinear_conv2d/{constants-depthwise,constants-per-filter,ordinary-depthwise}/int8/forward", targets: tensorflow/xla/cpu, status: error}
      - {pattern: qlinear_matmul/ordinary-per-column/int8/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: "{conv2d_int8,qlinear_conv2d}/ordinary-per-filter/int8/forward", targets: tensorflow/xla/cpu, status: error}

  - id: requantize-rounds-ties-up
    reason: >-
      UniformRequantize takes ties upwards, and its documentation names no rule. Half of [1, 3, 5] is [1, 2, 3], where
      ONNX has [0, 2, 2].
    class: unspecified
    covers:
      - {pattern: "{qlinear_conv2d,qlinear_matmul}/table/int8/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 4, bad: 3, special: 0}
      - {pattern: "{qlinear_conv2d,qlinear_matmul}/table/int8/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 1, special: 0}

  - id: odd-windows-are-not-periodic
    reason: >-
      hann_window and hamming_window ignore periodic for an odd length. hann_window(5) is [0, 0.5, 1, 0.5, 0], which is
      the symmetric one.
    class: bug
    covers:
      - {pattern: hamming_window/odd/float16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 43.1, bad: 7, special: 0}
      - {pattern: hamming_window/odd/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 4.61, bad: 7, special: 0}
      - {pattern: hamming_window/odd/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 361000, bad: 7, special: 0}
      - {pattern: hamming_window/odd/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.56e+14, bad: 7, special: 0}
      - {pattern: hann_window/odd/float16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 48.2, bad: 7, special: 0}
      - {pattern: hann_window/odd/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.08, bad: 7, special: 0}
      - {pattern: hann_window/odd/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 405000, bad: 7, special: 0}
      - {pattern: hann_window/odd/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.74e+14, bad: 7, special: 0}

  - id: batch-norm-of-nothing-gives-nan
    reason: >-
      In inference, FusedBatchNormV3 returns NaN in place of the given statistics if the batch is empty.
    class: bug
    covers:
      - {pattern: batch_norm_with_state/empty/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 18, special: 18}
      - {pattern: batch_norm_with_state/empty/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 18, special: 18}
      - {pattern: batch_norm_with_state/empty/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 18, special: 18}

  - id: xla-batch-norm-variance-cancels
    reason: >-
      Under XLA, FusedBatchNormV3 loses the variance of values far from zero. Twenty that start at -10240, a quarter
      apart, give -6.7 for the first, not -1.6.
    class: accuracy
    covers:
      - {pattern: batch_norm_with_state/large-mean/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 358, bad: 374, special: 0}

  - id: xla-nms-needs-enough-boxes
    reason: >-
      Under XLA, non_max_suppression fails to compile if max_output_size is above the number of boxes.
    class: bug
    covers:
      - {pattern: non_max_suppression/at-the-threshold/float32/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: non_max_suppression/negative-scores/float32/forward, targets: tensorflow/xla/cpu, status: error}
      - {pattern: non_max_suppression/pixels/float32/forward, targets: tensorflow/xla/cpu, status: error}

  - id: xla-nms-shuffles-ties
    reason: >-
      Under XLA, non_max_suppression takes tied scores in no fixed order: 1, 39, 37 where its own kernel has 1, 3, 5.
      The documentation names none.
    class: unspecified
    covers:
      - {pattern: non_max_suppression/ties/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: shape}

  - id: polygamma-steps-through-negative-numbers
    reason: >-
      The CPU kernel of Polygamma takes a time in proportion to -x, and with it the derivatives of digamma and the
      second of lgamma. One float64 element at -1e7 - 0.5 takes tenths of a second, and at -1e15 - 0.5 it as good as
      hangs.
    class: bug
    covers:
      - {pattern: [digamma/large-anywhere/float64/grad, "{digamma,lgamma}/large-anywhere/float64/gradgrad"], targets: tensorflow/eager/cpu, status: timeout}

  - id: hard-swish-gradient-overflows
    reason: >-
      The gradient of keras.ops.hard_swish is NaN where x times the cotangent overflows, although it is the cotangent
      itself. With a cotangent of 1.5, so it is at 50,000 in float16 and at 3e38 in float32.
    class: bug
    covers:
      - {pattern: hard_swish/exhaustive/bfloat16/grad, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1.66, bad: 98, special: 90}
      - {pattern: hard_swish/exhaustive/float16/grad, targets: tensorflow/eager/cpu, status: fail, kind: special, ceiling: 1.96, bad: 818, special: 810}

  - id: specialised-ops-absent
    reason: >-
      The ops of audio, detection, recurrence and distances that TensorFlow lacks, or has only in some dtypes and forms.
    class: unsupported
    covers:
      - {pattern: "affine_grid/{empty,hard-values,ordinary-volume}/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "affine_grid/{layouts,ordinary-wide,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "batch_norm_with_state/large-mean-biased/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/ordinary-biased/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/{empty,hard-values,mixed-forms,ordinary}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "blackman_window/odd/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "blackman_window/speech/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: blackman_window/table-symmetric/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "blackman_window/{long,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "causal_conv1d/{empty,hard-values,ordinary,ordinary-token}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "cdist/{empty,large-mean,ordinary-broadcast}/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "cdist/{ordinary-p.1.5,ordinary-p.inf}/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/hard-values/{float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/mixed-forms/{float16,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/ordinary/{float16,float32,float64}/{forward,grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/{constants,far-outside,layouts,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/{empty,ordinary-grouped}/{float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: dft/long-view/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "dft/{empty,hard-values,no-such-axis,ordinary,ordinary-inverse,ordinary-real}/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "dft/{layouts,ordinary-length.1,ordinary-length.4099,ordinary-length.60}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "dft/{ordinary-to-real-n.15,ordinary-to-real-n.none,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "embedding_bag/cotangents/{bfloat16,float16,float32}/grad", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "embedding_bag/empty/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: embedding_bag/largest/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "embedding_bag/ordinary-crowded/{bfloat16,float16}/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "embedding_bag/ordinary-max/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: embedding_bag/ordinary/float32/jvp, targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "embedding_bag/table/float32/{forward,grad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "embedding_bag/{constants,symbolic-batch}/float32/forward", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "embedding_bag/{hard-values,ordinary}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: tensorflow/xla/cpu, status: unsupported}
      - {pattern: "embedding_bag/{layouts,padding}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{nan-scaled,ordinary-scaled}/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "embedding_bag/{ordinary-max,ordinary-scaled}/float32/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "global_max_pool/empty/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "global_max_pool/{hard-values,ordinary}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "global_max_pool/{infinities,layouts,one-sign,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "group_norm_grad/{constants,layouts,ordinary-wide,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "group_norm_grad/{empty,hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: hamming_window/older-onnx-symmetric/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "hamming_window/older-onnx/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "linear_attention/{constants,layouts,ordinary-by-feature,ordinary-more-values}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "linear_attention/{empty,hard-values,ordinary}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "linear_attention/{ordinary-plain,ordinary-prompt,ordinary-token,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "lp_pool/ordinary-volume/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "lp_pool/{empty,hard-values,ordinary-overhanging}/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "max_unpool/cotangents/{bfloat16,float16,float32}/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "max_unpool/{constants,layouts,odd-size,ordinary-volume,overlapping,symbolic-batch}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: mel_weight_matrix/music/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "mel_weight_matrix/speech/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: non_max_suppression/ordinary-centered/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: non_max_suppression/symbolic-batch/float32/forward, targets: "tensorflow/{graph,xla}/cpu", status: unsupported}
      - {pattern: "pdist/empty/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "pdist/ordinary-p.inf/float32/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "pdist/{large-mean,layouts,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "roi_align/{constants,edges,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "roi_align/{empty,ordinary-max}/{float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "roi_align/{hard-values,ordinary}/{float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "roi_align/{long-view,ordinary-mask-head}/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "roi_pool/long-view/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "roi_pool/{constants,halves,one-sign-box-head,ordinary-box-head,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "roi_pool/{empty,hard-values,ordinary}/{float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "stft/ordinary-both-sides/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "{affine_grid,cdist,deform_conv2d,global_lp_pool,global_max_pool,lp_pool}/ordinary/float32/jvp", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{affine_grid,embedding_bag,global_lp_pool}/mixed-forms/{bfloat16,float16,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{affine_grid,global_lp_pool,global_max_pool,lp_pool}/cotangents/{bfloat16,float16,float32}/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{affine_grid,global_lp_pool,lp_pool,max_unpool}/hard-values/{float32,float64}/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{affine_grid,max_unpool}/ordinary/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{causal_conv1d,cdist}/{constants,layouts,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{causal_conv1d,linear_attention}/mixed-forms/{bfloat16,float16}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist}/cotangents/float32/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist}/hard-values/{float32,float64}/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist}/mixed-forms/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist}/ordinary/{float32,float64}/{forward,grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{deform_conv2d,roi_align}/cotangents/{float16,float32}/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{global_lp_pool,lp_pool}/ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{global_lp_pool,lp_pool}/{layouts,symbolic-batch,table}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{global_lp_pool,max_unpool}/{empty,hard-values}/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{global_max_pool,group_norm_grad,lp_pool,max_unpool}/mixed-forms/{bfloat16,float16,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{max_unpool,mel_weight_matrix}/table/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{max_unpool,pdist,roi_align}/ordinary/float32/jvp", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
