format: 1
recorded:
  jax:
    version: "0.10.2"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [jax/eager/cpu, jax/graph/cpu]
    ops: [abs, absorbing_operands, acos, acosh, activations_of_higher_rank, add, all, angle, any, arange, argmax,
      argmin, argsort, asin, asinh, atan, atan2, atanh, attention_heads_moved, attention_layer, attention_masked,
      attention_queries_moved, attention_shared_heads, attention_spelt, attention_with_bias, avg_pool1d, avg_pool2d,
      avg_pool3d, batch_norm, batch_norm_training, bernoulli, bitcast, bitwise_and, bitwise_not, bitwise_or,
      bitwise_xor, blackman_window, broadcast_to, cast, cast_round_trip, cast_to_whole, cbrt, ceil, celu,
      channel_shuffle, choices_twice, cholesky, clip, clip_chain, compress, concat, conj, constant, constant_chain,
      constant_factors, conv1d, conv2d, conv2d_int8, conv3d, conv_batch_norm_relu, conv_between_transposes, conv_clip,
      conv_leaky_relu, conv_prelu_pool, conv_residual_relu, conv_scale_shift, conv_transpose1d, conv_transpose2d,
      conv_transpose3d, conv_transpose_batch_norm, copysign, cos, cosh, cumprod, cumsum, depthwise_conv2d, det,
      diagonal, digamma, divide, draws_of_constants, draws_twice, dropout, dropout_residual_norm, dropout_twice,
      dynamic_slice, dynamic_update_slice, eigh, einsum, elu, embedding, embedding_layer_norm, equal, erf, erfc, erfinv,
      exp, exp2, expand_dims, expm1, eye_like, fft, flip, floor, floor_divide, fmod, folded_comparison,
      folded_constants, full, full_like, gated_mlp, gather, gather_elements, gather_nd, geglu, gelu,
      gelu_between_matmuls, gelu_by_erf, gelu_by_sigmoid, gelu_by_tanh, gelu_by_tanh_factored, gelu_tanh,
      global_lp_pool, glu, greater, greater_equal, group_norm, group_norm_divided, group_norm_spelt, grouped_matmul,
      hamming_window, hann_window, hard_sigmoid, hard_sigmoid_spelt, hard_swish, hard_swish_spelt, hard_tanh, hardmax,
      hypot, identity, if_both_branches, if_guarding_index, if_guarding_nan, if_nested, if_passing_through, ifft,
      im2col, imag, instance_norm, integer_identities, integer_matmul_widened, integer_sum_shifted, inv, inverse_pairs,
      irfft, isfinite, isinf, isnan, l1_norm, l2_norm, l2_normalize_spelt, layer_norm, layer_norm_spelt, leaky_relu,
      leaky_relu_spelt, left_shift, less, less_equal, lgamma, linear, linear_residual_tanh, log, log10, log1p, log2,
      log_sigmoid, log_softmax, logaddexp, logcumsumexp, logical_and, logical_not, logical_or, logical_xor, logit,
      logsumexp, matmul, matmul_batch_norm, matmul_bias_gelu, matmul_bias_relu, matmul_cast_transposed, matmul_chain,
      matmul_channel_scale, matmul_half_weights, matmul_int8, matmul_reduced, matmul_reshaped, matmul_scaled,
      matmul_sequence_first, matmul_transposed, max, max_pool1d, max_pool2d, max_pool3d, maximum, mean, min, minimum,
      mish, mish_spelt, monotone_reduced, multinomial, multiply, mx_dequantize, mx_quantize, nan_replaced, nan_to_num,
      nan_to_num_of_sum, neg, negated_choice, neutral_operands, nonzero, normal, normal_like, normalise_before_conv,
      not_equal, one_hot, outer, pack_codes, pad, pad_avg_pool, pad_conv, pad_max_pool, parallel_convs, permutation,
      pixel_shuffle, pow, prelu, prod, qr, real, reciprocal, reciprocal_forms, reciprocal_of_higher_rank,
      reductions_merged, relu, relu6, remainder, repeated_subexpressions, reshape, residual_layer_norm,
      resize_after_transpose, resize_between_transposes, resize_cubic, resize_linear, resize_nearest, resnet_block,
      rfft, right_shift, rms_norm_spelt, rms_norm_widened, roll, rotary_spelt, round, rsqrt, scale_before_conv,
      scale_before_padded_conv, scaled_dot_product_attention, scaled_matmul, scan_branching, scan_delaying,
      scan_mixed_precision, scan_recurrent, scan_reversed, scatter_add, scatter_elements, scatter_nd, scatter_reduce,
      searchsorted, segment_max, segment_sum, select_scatter, selu, separable_conv, shared_conv, shared_weights,
      shift_after_reshape, sigmoid, sigmoid_grad, sign, silu, sin, sinc, sinh, skip_layer_norm, slice, slice_scatter,
      slices_of_one_tensor, softmax, softmax_cross_entropy, softmax_scaled_log, softmax_spelt, softplus, softsign,
      solve, sort, sparse_softmax_cross_entropy, split, split_rejoined, sqrt, square, squeeze, squeeze_excite, stack,
      standardise, std, stride_moved_up, strided_slices_joined, subtract, sum, sum_of_matmuls, svd, swiglu,
      swish_by_exp, tan, tanh, tile, top_k, trace, transformer_block, transpose, transpose_reduced, transposes_cancel,
      triangular_solve, tril, triu, trunc, trunc_divide, uniform, uniform_like, unique, unique_beside_gradient,
      unique_broadcast, unique_selected, unpack_codes, update_after_neutral, update_after_read, update_between_reads,
      update_by_transpose, update_cache, update_from_itself, update_moments, update_shifted, update_slice, update_tail,
      var, where, while_counted, while_guarding_nan, while_nested, while_swapping, while_until_small, write_cache,
      xlogy]
    checks:
      absorbing_operands: [not-finite/float32/forward]
      activations_of_higher_rank: ["{gelu,hard-sigmoid,hard-swish,leaky-relu,normalize,softplus}/float32/forward"]
      add: [standard, "{any-length-beside-a-fixed-one,hard-constants,scalars}/float32/forward"]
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
      bitwise_and: [standard, scalars/int32/forward]
      bitwise_or: [standard, scalars/int32/forward]
      bitwise_xor: [standard, scalars/int32/forward]
      blackman_window: ["odd/{bfloat16,float16}/forward", "{long,odd,speech,table}/float32/forward",
        "{odd,speech,table-symmetric}/float64/forward"]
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
      cumprod: [standard, symbolic-batch/float32/forward]
      cumsum: [standard, symbolic-batch/float32/forward]
      depthwise_conv2d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      det: [standard, symbolic-batch/float32/forward]
      diagonal: [standard, symbolic-batch/float32/forward]
      divide: [standard, "{hard-constants,scalars}/float32/forward"]
      eigh: [standard, symbolic-batch/float32/forward]
      einsum: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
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
      geglu: ["cotangents/{bfloat16,float16,float32}/grad", "empty/{bfloat16,float16,float32}/forward",
        "ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}",
        "small/{bfloat16,float16,float32,float64}/{forward,grad}", "table/{float32,float64}/forward",
        "{hard-constants,layouts,lengths}/float32/forward",
        "{infinities,large,large-tanh,nan,ordinary-tanh}/{bfloat16,float16,float32,float64}/{forward,grad}",
        "{large,small}/{float32,float64}/gradgrad"]
      gelu_between_matmuls: [sequence/float32/forward]
      gelu_by_erf: [line/float32/grad,
        "{line,nudged-constant-1.414,other-constant-1.414,wider-constant-1.414}/float32/forward"]
      gelu_by_sigmoid: ["{also-returned-sigmoid,line,nudged-constant-1.702,wider-constant-1.702}/float32/forward"]
      gelu_by_tanh: [line/float16/forward,
        "{line,nudged-constant-0.7979,other-constant-0.7979,wider-constant-0.7979}/float32/forward"]
      gelu_by_tanh_factored: [wider-constant-0.7979/float32/forward,
        "{line,nudged-constant-0.7979,swapped-operands-multiply}/float32/forward"]
      global_lp_pool: ["cotangents/{bfloat16,float16,float32}/grad", "hard-values/{float32,float64}/grad",
        "mixed-forms/{bfloat16,float16,float64}/forward", ordinary/float32/jvp,
        "ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}",
        "{empty,hard-values}/{bfloat16,float16,float32,float64}/forward",
        "{layouts,symbolic-batch,table}/float32/forward"]
      glu: [standard, symbolic-batch/float32/forward]
      greater: [standard, "{hard-constants,scalars}/float32/forward"]
      greater_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      group_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      group_norm_divided: [image/float32/forward]
      group_norm_spelt: ["{nudged-constant-instance_norm-eps,other-constant-instance_norm-eps}/float32/forward",
        "{small,wider-constant-scale}/float32/forward"]
      grouped_matmul: ["cotangents/{bfloat16,float16,float32}/grad",
        "ordinary-twice/{bfloat16,float16,float32,float64}/gradgrad",
        "{constants,layouts,long,nan,nan-odd,ordinary-empty}/float32/forward",
        "{empty-at-both-ends,large,one-sign,ordinary,small}/{float32,float64}/{forward,grad}",
        "{large,one-sign,ordinary,small}/{bfloat16,float16}/{forward,grad}",
        "{long,mixed-forms,nan,ordinary-many-experts,table}/bfloat16/forward",
        "{long,mixed-forms,nan,table}/float16/forward",
        "{mixed-forms,nan,nan-odd,ordinary-empty,ordinary-odd,table}/float64/forward",
        "{ordinary-many-experts,ordinary-odd,symbolic-batch,table}/float32/forward"]
      hamming_window: ["odd/{bfloat16,float16}/forward",
        "{long,odd,older-onnx,older-onnx-symmetric,speech,table}/float32/forward",
        "{odd,older-onnx,speech,table-symmetric}/float64/forward"]
      hann_window: ["odd/{bfloat16,float16}/forward", "{long,odd,speech,table}/float32/forward",
        "{odd,speech,table-symmetric}/float64/forward"]
      hard_sigmoid_spelt: [wider-constant-0.1667/float32/forward,
        "{line,nudged-constant-0.1667,other-constant-0.1667}/float32/forward"]
      hard_swish_spelt: ["{line,nudged-constant-3,other-constant-3,wider-constant-3}/float32/forward"]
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
      l1_norm: [standard, symbolic-batch/float32/forward]
      l2_norm: [standard, symbolic-batch/float32/forward]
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
      less: [standard, "{hard-constants,scalars}/float32/forward"]
      less_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      linear: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      linear_residual_tanh: ["{also-returned-add,matrix,swapped-operands-add}/float32/forward"]
      log_softmax: [standard, symbolic-batch/float32/forward]
      logaddexp: [standard, "{hard-constants,scalars}/float32/forward"]
      logcumsumexp: [standard, small-cotangent-of-a-large-value/bfloat16/grad, symbolic-batch/float32/forward]
      logical_and: [standard, scalars/bool/forward]
      logical_or: [standard, scalars/bool/forward]
      logical_xor: [standard, scalars/bool/forward]
      logsumexp: [standard, symbolic-batch/float32/forward]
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
      qr: [standard, symbolic-batch/float32/forward]
      reciprocal_forms: [wider-constant-1.5/float32/forward,
        "{also-returned-divide4,nudged-constant-1.5,positive}/float32/forward"]
      reciprocal_of_higher_rank: [matrix/float32/forward]
      reductions_merged: ["{cube,higher-rank-scale,other-axis-sum,turned-constant-scale}/float32/forward"]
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
      rms_norm_spelt: [wider-constant-scale/float32/forward,
        "{dropped-axis-mean,one-column,other-axis-mean,small}/float32/forward"]
      rms_norm_widened: ["{dropped-axis-mean,higher-rank-scale,large,other-axis-mean}/float16/forward"]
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
      softmax_scaled_log: ["{higher-rank-scale,other-axis-softmax,rows,turned-constant-scale}/float32/forward"]
      softmax_spelt: [rows/float32/grad,
        "{dropped-axis-sum,other-axis-all,rows,swapped-operands-subtract}/float32/forward"]
      solve: [standard, "{constants,symbolic-batch}/float32/forward"]
      sort: [standard, symbolic-batch/float32/forward]
      sparse_softmax_cross_entropy: [standard, "{constants,symbolic-batch}/float32/forward"]
      split: [standard, symbolic-batch/float32/forward]
      split_rejoined: ["{higher-rank-2,nudged-constant-2,other-axis-all,square}/float32/forward"]
      squeeze: [standard, symbolic-batch/float32/forward]
      squeeze_excite: ["{also-returned-hard_sigmoid,image,swapped-operands-multiply}/float32/forward"]
      stack: [standard, "{constants,subnormal-constant,symbolic-batch}/float32/forward"]
      standardise: ["{dropped-axis-mean2,other-axis-all,small,wider-constant-2}/float32/forward"]
      std: [standard, "{corrected-at-any-length,symbolic-batch}/float32/forward"]
      stride_moved_up: [wider-constant-scale/float32/forward,
        "{also-returned-multiply2,pointwise,turned-constant-scale}/float32/forward"]
      strided_slices_joined: [swapped-operands-concat/float32/forward,
        "{also-returned-slice4,image,other-axis-concat}/float32/forward"]
      subtract: [standard, "{hard-constants,scalars}/float32/forward"]
      sum: [standard, symbolic-batch/float32/forward]
      sum_of_matmuls: [vector-operand-w1/float32/forward,
        "{also-returned-matmul2,matrices,swapped-operands-matmul}/float32/forward"]
      svd: [standard, symbolic-batch/float32/forward]
      swiglu: ["cotangents/{bfloat16,float16,float32}/grad", "empty/{bfloat16,float16,float32}/forward",
        "ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}", "table/{float32,float64}/forward",
        "{hard-constants,layouts,lengths}/float32/forward",
        "{infinities,large,nan,small}/{bfloat16,float16,float32,float64}/{forward,grad}",
        "{large,small}/{float32,float64}/gradgrad"]
      swish_by_exp: ["{also-returned-add,line,nudged-constant-1,wider-constant-1}/float32/forward"]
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
      var: [standard, symbolic-batch/float32/forward]
      where: [standard, "{hard-constants,scalars}/float32/forward"]
      xlogy: [standard, "{hard-constants,scalars}/float32/forward"]
    conventions:
      - {topic: "a cast to an integer of 2 or 4 bits", choice: truncates, pattern: cast/conversion-ties-to.uint4/float32/forward, targets: "jax/{eager,graph}/cpu"}
      - {topic: "a cast to an integer of 2 or 4 bits", choice: truncates, pattern: "cast/{conversion-overflow-to.int2,conversion-overflow-to.int4}/float32/forward", targets: "jax/{eager,graph}/cpu"}
      - {topic: "a cast to an integer of 2 or 4 bits", choice: truncates, pattern: "cast/{conversion-overflow-to.uint2,conversion-overflow-to.uint4}/float32/forward", targets: "jax/{eager,graph}/cpu"}
      - {topic: "a cast to an integer of 2 or 4 bits", choice: truncates, pattern: "cast/{conversion-ties-to.int2,conversion-ties-to.int4,conversion-ties-to.uint2}/float32/forward", targets: "jax/{eager,graph}/cpu"}
      - {topic: "float8 overflow", choice: "gives infinity, or NaN if there is none", pattern: cast/conversion-overflow-to.float8_e8m0fnu/float32/forward, targets: "jax/{eager,graph}/cpu"}
      - {topic: "float8 overflow", choice: "gives infinity, or NaN if there is none", pattern: "cast/{conversion-overflow-to.float8_e4m3fnuz,conversion-overflow-to.float8_e5m2fnuz}/float32/forward", targets: "jax/{eager,graph}/cpu"}
      - {topic: "integer overflow", choice: wraps, pattern: cast/every-value-to.int4/int8/forward, targets: "jax/{eager,graph}/cpu"}
entries:

  - id: svd-of-infinity-hangs
    reason: svd of a matrix that holds an infinity never returns on the CPU. NumPy's does the same.
    class: bug
    same_as: numpy/svd-of-infinity-hangs
    covers:
      - {pattern: svd/infinite-matrix/float32/forward, targets: "jax/{eager,graph}/cpu", status: timeout}

  - id: max-and-min-lose-nan
    reason: >-
      From 4,096 elements on, max and min mishandle a NaN. The maximum of ones with a NaN last is NaN for 4,095
      elements, -inf for 4,096 and 1 for 4,097. The minimum of 4,096 ones with a 0 first and a NaN at index 16 is 1,
      and so is their maximum with a 2 first.
    class: bug
    covers:
      - {pattern: max/nan-at-lengths/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 20, special: 12}
      - {pattern: max/nan-at-lengths/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 960}
      - {pattern: min/nan-at-lengths/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 212000, bad: 16, special: 12}

  - id: complex-acosh-gradient-has-the-wrong-sign
    reason: >-
      Left of the imaginary axis, the derivative of a complex arccosh has the wrong sign. At -2 + 1j it is 0.402 +
      0.249j, not -0.402 - 0.249j.
    class: bug
    covers:
      - {pattern: acosh/small/complex128/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.21e+14, bad: 2036, special: 0}
      - {pattern: acosh/small/complex128/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.21e+14, bad: 3056, special: 0}
      - {pattern: acosh/small/complex64/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 977000, bad: 2070, special: 0}
      - {pattern: acosh/small/complex64/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 977000, bad: 3592, special: 0}

  - id: polygamma-of-negative-numbers
    reason: >-
      The derivatives of digamma, and the second of gammaln, are wrong for many negative x. In float64, that of digamma
      at -10.5 is 2.9e12, not 9.78.
    class: bug
    covers:
      - {pattern: digamma/tails/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14300, bad: 532, special: 60}
      - {pattern: "digamma/{dense,large}/float16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14300, bad: 532, special: 166}
      - {pattern: digamma/dense/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.86e+70, bad: 574, special: 8}
      - {pattern: digamma/dense/float64/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.86e+70, bad: 574, special: 0}
      - {pattern: digamma/large/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.86e+70, bad: 574, special: 0}
      - {pattern: digamma/large/float64/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.86e+70, bad: 292, special: 0}
      - {pattern: digamma/tails/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.86e+70, bad: 574, special: 0}
      - {pattern: "digamma/tails/{float32,float64}/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.86e+70, bad: 918, special: 0}
      - {pattern: "digamma/{dense,large}/bfloat16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.86e+70, bad: 292, special: 0}
      - {pattern: digamma/dense/float32/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39e+71, bad: 984, special: 18}
      - {pattern: digamma/large/float32/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39e+71, bad: 984, special: 0}
      - {pattern: digamma/tails/float32/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39e+71, bad: 1836, special: 2}
      - {pattern: "digamma/{dense,tails}/float64/gradgrad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39e+71, bad: 1836, special: 0}
      - {pattern: lgamma/dense/float32/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39e+71, bad: 384, special: 8}
      - {pattern: "lgamma/{dense,tails}/float64/gradgrad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39e+71, bad: 984, special: 0}
      - {pattern: "lgamma/{large,tails}/float32/gradgrad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39e+71, bad: 984, special: 0}
      - {pattern: "{digamma,lgamma}/large/float64/gradgrad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39e+71, bad: 384, special: 0}
      - {pattern: digamma/dense/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 162000, bad: 582, special: 318}
      - {pattern: digamma/exhaustive/bfloat16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 1.05e+34, bad: 31390, special: 0}
      - {pattern: digamma/exhaustive/float16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 14500, bad: 12154, special: 496}
      - {pattern: [digamma/large-anywhere/float64/grad, "digamma/{dense,large,tails}/bfloat16/gradgrad", lgamma/large-anywhere/float64/gradgrad], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 1.12e+35, bad: 1004, special: 0}
      - {pattern: digamma/large-anywhere/float64/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 1.48e+23, bad: 1940, special: 0}
      - {pattern: [digamma/tails/float16/gradgrad, lgamma/dense/float16/gradgrad], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 14900, bad: 554, special: 166}
      - {pattern: "lgamma/{dense,large,tails}/bfloat16/gradgrad", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 8.89e+33, bad: 498, special: 0}
      - {pattern: lgamma/tails/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 11900, bad: 294, special: 60}

  - id: polygamma-underflows
    reason: >-
      The derivative of digamma is 0 where 1 / x**2 underflows, although it is about 1 / x. In float32 it is 0 at 1e20,
      not 1e-20.
    class: accuracy
    covers:
      - {pattern: digamma/square-overflows/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.36e+06, bad: 3, special: 0}

  - id: hypot-second-derivative-at-equal-sizes
    reason: Where |x| = |y|, the second derivative of hypot is wrong. At (0.5, 0.5) it is 0, not 0.707.
    class: bug
    covers:
      - {pattern: hypot/special-points/float32/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 553000, bad: 1332, special: 0}
      - {pattern: hypot/special-points/float64/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.38e+14, bad: 1332, special: 0}
      - {pattern: hypot/ordinary/float16/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.5, bad: 12, special: 0}
      - {pattern: "hypot/{dense,large,small}/bfloat16/gradgrad", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 8.41, bad: 12, special: 0}
      - {pattern: hypot/dense/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 66.7, bad: 12, special: 0}
      - {pattern: hypot/special-points/bfloat16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 8.4, bad: 1340, special: 0}
      - {pattern: hypot/special-points/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 67.7, bad: 1340, special: 0}

  - id: det-gradient-of-a-singular-matrix
    reason: The gradient of det at a 4 x 4 matrix of rank 3 can be 0, and not the matrix of cofactors.
    class: bug
    covers:
      - {pattern: det/singular-cofactors/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 16600, bad: 12, special: 0}
      - {pattern: det/singular-cofactors/float64/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.72e+12, bad: 12, special: 0}

  - id: det-of-three-by-three-cancels
    reason: >-
      A 3 x 3 determinant is a sum of products, which cancels. With a condition number of 8e7, it has six digits in
      float64, where LAPACK's has nine.
    class: accuracy
    covers:
      - {pattern: det/ill-conditioned-n.3/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 72.1, bad: 9, special: 0}

  - id: windows-multiply-by-zero
    reason: >-
      conv_general_dilated_patches, a grouped float64 convolution, and linear and cubic resizing multiply by zeros, so a
      NaN or an infinity reaches results that do not depend on it. The patch of [inf, 1] is [inf, NaN], and [NaN, 1, 2,
      3] resized to 8 is all NaN.
    class: bug
    covers:
      - {pattern: depthwise_conv2d/nan/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 928, special: 920}
      - {pattern: im2col/nan/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 3678, special: 3670}
      - {pattern: "im2col/nan/{bfloat16,float16}/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1608, special: 1600}
      - {pattern: "im2col/{infinities,nan}/float32/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 1986, special: 1978}
      - {pattern: "{resize_cubic,resize_linear}/{infinities,nan}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 4890, special: 4882}
      - {pattern: im2col/nan-windows/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 512, special: 504}
      - {pattern: "depthwise_conv2d/{infinities-more,masked-more,nan-more,nan-windows-more}/float64/forward", targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 1140, special: 1140}
      - {pattern: [depthwise_conv2d/lowest-windows-more/float64/forward, "im2col/nan-windows-more/{bfloat16,float16,float32}/forward"], targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 851, special: 851}
      - {pattern: "im2col/{infinities-more,masked-more,nan-more}/float64/forward", targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 4622, special: 4614}
      - {pattern: im2col/lowest-windows-more/float64/forward, targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 3420, special: 3420}
      - {pattern: [im2col/nan-windows-more/float64/forward, "im2col/{infinities-more,lowest-windows-more,masked-more,nan-more}/{bfloat16,float16,float32}/forward"], targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 3122, special: 3114}

  - id: one-hot-wraps
    reason: one_hot counts its columns in the indices' dtype. With 300 classes, the uint8 index 42 also sets column 298.
    class: bug
    covers:
      - {pattern: one_hot/ordinary-every-byte/uint8/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.86e+45, bad: 30, special: 0}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest resizing rounds its scale, so a position that is exactly on a tie can land on the wrong side. From 2
      pixels to 41, the new pixel 20 copies 0, not 1.
    class: bug
    covers:
      - {pattern: resize_nearest/size-ties/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.7e+08, bad: 148, special: 0}

  - id: subnormals-half-flushed
    reason: >-
      Some kernels treat a subnormal number neither as itself nor as 0, or flush it only at the end of a row. In
      float64, arctan2(5e-324, -3e307) is -pi, not pi. A bfloat16 1e-38 broadcast from (7, 1, 79) to (2, 7, 3, 79) is
      kept first in each row, and is 0 last.
    class: bug
    covers:
      - {pattern: atan2/subnormals/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.31e+15, bad: 460, special: 0}
      - {pattern: broadcast_to/subnormals/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 452, bad: 252, special: 0}

  - id: float64-log1p-near-minus-0.41
    reason: >-
      Near -0.41, float64 log1p is off by over a hundred ULP: log1p(-0.414144897949684) is -0.5346827861061596, not
      -0.5346827861061738. arctanh, erfinv, and complex logarithms and powers lose places with it.
    class: accuracy
    covers:
      - {pattern: atanh/tails/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.38, bad: 10, special: 0}
      - {pattern: atanh/dense/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 18.9, bad: 242, special: 0}
      - {pattern: atanh/lengths/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 18.9, bad: 4446, special: 0}
      - {pattern: atanh/mixed-forms/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 18.9, bad: 564, special: 0}
      - {pattern: atanh/nan/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 18.9, bad: 56, special: 0}
      - {pattern: atanh/small/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 18.9, bad: 14, special: 0}
      - {pattern: erfinv/lengths/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.46, bad: 222, special: 0}
      - {pattern: "erfinv/{dense,mixed-forms}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.46, bad: 46, special: 0}
      - {pattern: "erfinv/{nan,ordinary}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.46, bad: 14, special: 0}
      - {pattern: log1p/dense/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 43.8, bad: 72, special: 0}
      - {pattern: log1p/lengths/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 43.8, bad: 1248, special: 0}
      - {pattern: log1p/mixed-forms/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 43.8, bad: 188, special: 0}
      - {pattern: "log1p/{nan,small}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 43.8, bad: 26, special: 0}
      - {pattern: pow/ordinary/complex128/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.33, bad: 14, special: 0}
      - {pattern: atanh/ordinary/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 32, bad: 80, special: 0}
      - {pattern: log1p/ordinary/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 32, bad: 30, special: 0}
      - {pattern: "{log,log10,log1p,log2}/ordinary/complex128/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.47, bad: 12, special: 0}
      - {pattern: log/long-views/complex128/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.63, bad: 162, special: 0}
      - {pattern: log10/long-views/complex128/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.41, bad: 124, special: 0}
      - {pattern: log1p/long-views/complex128/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 13.3, bad: 234, special: 0}
      - {pattern: log2/long-views/complex128/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.43, bad: 124, special: 0}
      - {pattern: "{log,log10}/mixed-forms/complex128/forward", targets: jax/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.64, bad: 20, special: 0}
      - {pattern: log1p/mixed-forms/complex128/forward, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 9.45, bad: 28, special: 0}
      - {pattern: log2/mixed-forms/complex128/forward, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 3.68, bad: 14, special: 0}

  - id: complex-sine-near-zero
    reason: >-
      Complex sinh has only absolute accuracy near 0. In complex64, sinh(1e-8 + 1e-8j) is 1e-8j. The derivatives of cosh
      inherit this.
    class: accuracy
    covers:
      - {pattern: "cosh/small/complex128/{grad,gradgrad}", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.09e+14, bad: 3804, special: 0}
      - {pattern: "cosh/small/complex64/{grad,gradgrad}", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 743000, bad: 2964, special: 0}
      - {pattern: "sinh/small/complex128/{forward,gradgrad}", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.89e+14, bad: 3778, special: 0}
      - {pattern: "sinh/small/complex64/{forward,gradgrad}", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.0e+06, bad: 2940, special: 0}
      - {pattern: sinh/long-views/complex64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.12, bad: 10, special: 0}
      - {pattern: sinh/long-views/complex128/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.25, bad: 10, special: 0}

  - id: complex-division-of-tiny-numbers
    reason: >-
      Complex division loses a part that passes through a subnormal number. In complex64, (1.5e-37 + 3e-38j) / (8.8e-22
      + 2.3e-22j) is 1.68e-16, not 1.68e-16 - 9.8e-18j.
    class: accuracy
    covers:
      - {pattern: divide/small/complex64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 69100, bad: 12, special: 0}

  - id: erf-leaves-its-range
    reason: "Float32 erf leaves its range by a last place: 64 copies of -3.7617488 give -1.0000001."
    class: accuracy
    covers:
      - {pattern: erf/layouts/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 32, special: 0}
      - {pattern: erf/lengths/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 70, special: 0}
      - {pattern: "erf/{dense,ordinary}/float32/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 14, special: 0}
      - {pattern: erf/symbolic-length/float32/forward, targets: jax/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 10, special: 0}

  - id: lgamma-near-its-zeros
    reason: >-
      gammaln is less accurate near its zeros at 1 and 2. In float32, gammaln(2.1214871) is 0.0560079, not 0.0560057.
    class: accuracy
    covers:
      - {pattern: lgamma/lengths/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.01, bad: 4414, special: 0}
      - {pattern: lgamma/mixed-forms/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.01, bad: 588, special: 0}
      - {pattern: lgamma/near-points/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.01, bad: 206, special: 0}
      - {pattern: "lgamma/{beyond-float32,nan-anywhere,ordinary}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.01, bad: 106, special: 0}
      - {pattern: lgamma/dense/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 788, special: 0}
      - {pattern: lgamma/layouts/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 3212, special: 0}
      - {pattern: lgamma/lengths/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 15788, special: 0}
      - {pattern: "lgamma/{large,ranks,tails}/float32/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 44, special: 0}
      - {pattern: "lgamma/{nan-anywhere,near-points,ordinary}/float32/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05, bad: 316, special: 0}
      - {pattern: lgamma/dense/float64/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.05, bad: 214, special: 0}
      - {pattern: "lgamma/{large,tails}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.05, bad: 12, special: 0}
      - {pattern: lgamma/large-anywhere/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 36, special: 0}
      - {pattern: lgamma/small/float32/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 14, special: 0}
      - {pattern: "lgamma/{large-anywhere,small}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22, bad: 14, special: 0}
      - {pattern: lgamma/symbolic-length/float32/forward, targets: jax/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.87, bad: 250, special: 0}

  - id: "16-bit-exp2-rounds-its-argument"
    reason: >-
      exp2 is exp(x log 2), with the product rounded to 16 bits. In bfloat16, exp2(-111) is 6.0e-34, not 3.9e-34, and in
      float16 exp2(15) is 32800. JAX's table of accuracy gives 101 ULP for bfloat16, and 14 for float16.
    class: documented
    link: https://docs.jax.dev/en/latest/accuracy.html
    covers:
      - {pattern: exp2/dense/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.64, bad: 196, special: 0}
      - {pattern: exp2/positions/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 2086, special: 0}
      - {pattern: exp2/rounding-ties/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 18.4, bad: 354, special: 0}
      - {pattern: exp2/large/float16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.41, bad: 56, special: 0}
      - {pattern: "exp2/{dense,tails}/float16/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.41, bad: 204, special: 0}
      - {pattern: exp2/large/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 31.5, bad: 308, special: 0}
      - {pattern: exp2/tails/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 31.5, bad: 2077, special: 0}
      - {pattern: exp2/large/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 13.5, bad: 208, special: 0}
      - {pattern: exp2/tails/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 13.5, bad: 612, special: 0}
      - {pattern: exp2/exhaustive/bfloat16/forward, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 31.6, bad: 1192, special: 0}
      - {pattern: [exp2/exhaustive/bfloat16/grad, exp2/large/bfloat16/gradgrad], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 13.5, bad: 656, special: 0}
      - {pattern: exp2/exhaustive/float16/forward, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 3.46, bad: 442, special: 0}
      - {pattern: exp2/tails/bfloat16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 13.7, bad: 1006, special: 0}

  - id: float16-gradients-overflow
    reason: >-
      The float16 gradient of a quotient overflows for a small divisor. That of 0 / y at 0.002 is NaN, not 0. sinc at
      3e-4 and hypot at (4e-4, 4.2e-4) inherit this, and get -inf. The second derivatives of the norms are NaN at a
      small variance. For a large divisor it is lost: that of 1 / y at 256 is 0, and so is the second derivative of
      arctan at 16. The gradient of softsign at 267 is then 0.0037, not 1.4e-5. bfloat16 does the same at 1e-25 and 1e21.
    class: accuracy
    covers:
      - {pattern: sinc/dense/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 14, special: 2}
      - {pattern: sinc/near-points/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 466, special: 458}
      - {pattern: sinc/tails/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 14, special: 6}
      - {pattern: divide/tails/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 24, special: 16}
      - {pattern: hypot/tails/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 56, special: 48}
      - {pattern: "{divide,hypot}/near-equal/float16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 24, special: 8}
      - {pattern: sinc/cotangents/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 12, special: 4}
      - {pattern: atan/tails/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 42.4, bad: 48, special: 0}
      - {pattern: atan2/tails/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 41.6, bad: 1216, special: 0}
      - {pattern: divide/tails/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 24, special: 16}
      - {pattern: "{group_norm,instance_norm}/small/float16/gradgrad", targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 320, special: 312}
      - {pattern: hypot/tails/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 144, special: 136}
      - {pattern: reciprocal/exhaustive/float16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 59.7, bad: 9638, special: 0}
      - {pattern: sinc/dense/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 16, special: 8}
      - {pattern: "sinc/exhaustive/{bfloat16,float16}/grad", targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 31216, special: 31208}
      - {pattern: sinc/tails/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 52, special: 44}
      - {pattern: softmax/small/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 12.7, bad: 10, special: 0}
      - {pattern: softsign/exhaustive/bfloat16/grad, targets: jax/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.3, bad: 30122, special: 0}
      - {pattern: softsign/exhaustive/float16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 113, bad: 32804, special: 0}

  - id: remainder-gradient-rounds-the-quotient
    reason: >-
      The gradient of remainder for y takes the floor of a rounded x / y, so it can be one off the quotient that the
      result implies. In float32, remainder(1, 0.1) is 0.09999999, but the gradient is -10, not -9.
    class: accuracy
    covers:
      - {pattern: remainder/dense/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.86, bad: 10, special: 0}
      - {pattern: remainder/lopsided/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 173, bad: 12, special: 0}
      - {pattern: remainder/small/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 48.1, bad: 18, special: 0}
      - {pattern: remainder/tails/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 30.5, bad: 12, special: 0}
      - {pattern: "remainder/{dense,lopsided,small}/bfloat16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.8, bad: 18, special: 0}
      - {pattern: "remainder/{large,lopsided}/float32/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.8, bad: 16, special: 0}
      - {pattern: remainder/large/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 34.8, bad: 14, special: 0}
      - {pattern: remainder/tails/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 34.8, bad: 36, special: 0}
      - {pattern: [remainder/dense/float16/gradgrad, "remainder/{dense,large,small}/bfloat16/gradgrad"], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 5.47, bad: 16, special: 0}
      - {pattern: remainder/tails/bfloat16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 11.2, bad: 28, special: 0}
      - {pattern: remainder/tails/float16/gradgrad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 11.6, bad: 12, special: 0}

  - id: "16-bit-cumsum-in-16-bits"
    reason: cumsum rounds its partial sums to float16 or bfloat16. In float16, that of [1000, 0.3, -1000] ends at 0.5.
    class: accuracy
    covers:
      - {pattern: cumsum/long-columns/float16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.22, bad: 348, special: 0}
      - {pattern: cumsum/long-constant/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.7, bad: 398, special: 0}
      - {pattern: cumsum/long-constant/float16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.7, bad: 20328, special: 0}
      - {pattern: cumsum/long/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3020, bad: 34770, special: 0}
      - {pattern: cumsum/long/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3020, bad: 16314, special: 0}
      - {pattern: "cumsum/long/float16/{forward,grad}", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 247, bad: 20128, special: 0}
      - {pattern: "cumsum/mixed-forms/{bfloat16,float16}/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 38.2, bad: 114, special: 0}
      - {pattern: cumsum/mixed-magnitudes/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 12.2, bad: 68, special: 0}
      - {pattern: cumsum/large/float16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1, bad: 736, special: 110}
      - {pattern: "cumsum/{degenerate-rows,extremes,nan}/float16/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1, bad: 262, special: 0}
      - {pattern: "cumsum/{infinities,spikes}/float16/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1, bad: 736, special: 0}
      - {pattern: cumsum/masked/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269, bad: 74, special: 0}
      - {pattern: "cumsum/{degenerate-rows,infinities}/bfloat16/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269, bad: 506, special: 0}
      - {pattern: "cumsum/{nan,ordinary}/bfloat16/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269, bad: 294, special: 0}
      - {pattern: "cumsum/{degenerate-rows,large,large-mean,masked,small,spikes,ties}/bfloat16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 40.3, bad: 292, special: 0}
      - {pattern: "cumsum/{degenerate-rows,large,large-mean,masked,small,spikes,ties}/float16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 16.6, bad: 252, special: 0}
      - {pattern: "cumsum/{extremes,spikes}/bfloat16/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 125, bad: 136, special: 0}
      - {pattern: "cumsum/{large,small}/bfloat16/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 125, bad: 380, special: 0}
      - {pattern: "cumsum/{masked,ordinary}/float16/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 24.3, bad: 102, special: 0}
      - {pattern: "cumsum/{mixed-magnitudes,small}/float16/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.71, bad: 118, special: 0}
      - {pattern: "cumsum/{one-sign,ordinary}/{bfloat16,float16}/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 50.2, bad: 296, special: 0}
      - {pattern: cumsum/cotangents/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 12.7, bad: 40, special: 0}
      - {pattern: cumsum/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 378, bad: 180, special: 0}
      - {pattern: cumsum/ordinary/float16/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 524, bad: 362, special: 0}
      - {pattern: cumsum/ordinary/bfloat16/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 97.4, bad: 168, special: 0}
      - {pattern: cumsum/long-views/float16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 608, bad: 4318, special: 0}
      - {pattern: cumsum/long-views/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9120, bad: 4306, special: 0}
      - {pattern: cumsum/long-backward/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 168, bad: 5938, special: 0}
      - {pattern: cumsum/short-rows/float16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 106, bad: 412, special: 0}
      - {pattern: cumsum/short-rows/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 305, bad: 324, special: 0}
      - {pattern: cumsum/short-rows/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 108, bad: 422, special: 0}
      - {pattern: cumsum/short-rows/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7550, bad: 336, special: 0}
      - {pattern: cumsum/long-columns/bfloat16/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.22, bad: 10, special: 0}
      - {pattern: "cumsum/{large,small,ties}/bfloat16/gradgrad", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 33.1, bad: 166, special: 0}
      - {pattern: "cumsum/{large,small,ties}/float16/gradgrad", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 22.1, bad: 344, special: 0}

  - id: broadcast-gradients-summed-in-16-bits
    reason: >-
      The gradient of a broadcast input is summed in float16 or bfloat16, although jnp.sum uses float32. The cotangents
      [1000, 0.3, -1000] give 0.5 in float16, and 0 in bfloat16. Biases and scalar bounds inherit this.
    class: accuracy
    covers:
      - {pattern: broadcast_to/ordinary-bias/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.58, bad: 2, special: 0}
      - {pattern: broadcast_to/ties/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 20.1, bad: 54, special: 0}
      - {pattern: clip/dense/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.56, bad: 10, special: 0}
      - {pattern: clip/ordinary/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.17, bad: 10, special: 0}
      - {pattern: conv_transpose2d/ordinary/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 15.2, bad: 12, special: 0}
      - {pattern: "depthwise_conv2d/{ordinary,ties}/bfloat16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.97, bad: 12, special: 0}
      - {pattern: depthwise_conv2d/ordinary/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.79, bad: 12, special: 0}
      - {pattern: layer_norm/long/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5290, bad: 406, special: 0}
      - {pattern: layer_norm/long/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 189, bad: 462, special: 0}
      - {pattern: layer_norm/one-sign/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.15, bad: 20, special: 0}
      - {pattern: "layer_norm/{degenerate-rows,large,large-mean,small,spikes,ties}/{bfloat16,float16}/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.12, bad: 28, special: 0}
      - {pattern: "layer_norm/{one-sign,ordinary}/bfloat16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.66, bad: 28, special: 0}
      - {pattern: linear/long/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.25, bad: 14, special: 0}
      - {pattern: "linear/{long,ordinary}/bfloat16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.46, bad: 14, special: 0}
      - {pattern: where/mixed-forms/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.12, bad: 10, special: 0}
      - {pattern: "{add,subtract}/mixed-forms/float16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 11.2, bad: 12, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/{long,one-sign,ordinary}/float16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.61, bad: 12, special: 0}
      - {pattern: clip/ordinary/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 12.6, bad: 10, special: 0}
      - {pattern: "{conv3d,layer_norm,linear}/ordinary/float16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.25, bad: 14, special: 0}
      - {pattern: "conv3d/{ordinary,ties}/bfloat16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.01, bad: 14, special: 0}
      - {pattern: "{fmod,remainder}/mixed-forms/float16/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.12, bad: 10, special: 0}
      - {pattern: batch_norm/ordinary-wide/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 28.7, bad: 46, special: 0}
      - {pattern: batch_norm/ordinary-wide/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 18.3, bad: 48, special: 0}
      - {pattern: batch_norm_training/ordinary-wide/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 28.7, bad: 46, special: 0}
      - {pattern: batch_norm_training/ordinary-wide/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 18.3, bad: 48, special: 0}
      - {pattern: conv2d/ordinary-many-inputs/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 15.6, bad: 14, special: 0}
      - {pattern: conv2d/ordinary-vast/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.4, bad: 10, special: 0}
      - {pattern: conv2d/ordinary-vast/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.89, bad: 12, special: 0}
      - {pattern: conv3d/ordinary-vast/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 12.5, bad: 12, special: 0}
      - {pattern: conv3d/ordinary-vast/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 29, bad: 12, special: 0}
      - {pattern: conv_transpose2d/ordinary-vast/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.83, bad: 12, special: 0}
      - {pattern: conv_transpose2d/ordinary-vast/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.25, bad: 12, special: 0}
      - {pattern: depthwise_conv2d/ordinary-vast/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.4, bad: 10, special: 0}
      - {pattern: depthwise_conv2d/ordinary-vast/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.89, bad: 12, special: 0}
      - {pattern: group_norm/short-rows/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.07, bad: 10, special: 0}
      - {pattern: add/long-broadcast/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.16, bad: 10, special: 0}
      - {pattern: add/long-broadcast/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 12.2, bad: 12, special: 0}
      - {pattern: batch_norm/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.07, bad: 14, special: 0}
      - {pattern: batch_norm/long-backward/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.11, bad: 10, special: 0}
      - {pattern: batch_norm/short-rows/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39, bad: 10, special: 0}
      - {pattern: batch_norm/short-rows/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.52, bad: 12, special: 0}
      - {pattern: batch_norm_training/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.07, bad: 14, special: 0}
      - {pattern: batch_norm_training/long-backward/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.11, bad: 10, special: 0}
      - {pattern: batch_norm_training/short-rows/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.39, bad: 10, special: 0}
      - {pattern: batch_norm_training/short-rows/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.52, bad: 12, special: 0}
      - {pattern: broadcast_to/ties/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 21.2, bad: 48, special: 0}
      - {pattern: broadcast_to/cotangents/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 49.8, bad: 28, special: 0}
      - {pattern: broadcast_to/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 34.2, bad: 10, special: 0}
      - {pattern: clip/cotangents/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 25.1, bad: 10, special: 0}
      - {pattern: conv1d/ordinary-many-inputs/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.55, bad: 10, special: 0}
      - {pattern: conv1d/ordinary-many-inputs/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.13, bad: 10, special: 0}
      - {pattern: conv2d/ordinary-many-inputs/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 26.7, bad: 12, special: 0}
      - {pattern: conv2d/ordinary-large-image/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.87, bad: 12, special: 0}
      - {pattern: conv2d/ordinary-large-image/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.26, bad: 12, special: 0}
      - {pattern: conv2d/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.17, bad: 10, special: 0}
      - {pattern: conv3d/ordinary-large-image/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.37, bad: 12, special: 0}
      - {pattern: conv3d/ordinary-large-image/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.87, bad: 14, special: 0}
      - {pattern: conv3d/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.53, bad: 12, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 8.22, bad: 16, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 21.3, bad: 14, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 11.8, bad: 14, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.43, bad: 16, special: 0}
      - {pattern: conv_transpose2d/ordinary-large-image/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.87, bad: 12, special: 0}
      - {pattern: conv_transpose2d/ordinary-large-image/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 9.26, bad: 12, special: 0}
      - {pattern: conv_transpose2d/cotangents/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.44, bad: 10, special: 0}
      - {pattern: conv_transpose2d/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.69, bad: 14, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 134, bad: 50, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 107, bad: 48, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.91, bad: 10, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.87, bad: 10, special: 0}
      - {pattern: group_norm/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.5, bad: 10, special: 0}
      - {pattern: group_norm/long-backward/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.11, bad: 10, special: 0}
      - {pattern: group_norm/short-rows/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.28, bad: 10, special: 0}
      - {pattern: conv_transpose3d/ties/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.75, bad: 12, special: 0}
      - {pattern: conv_transpose3d/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.18, bad: 22, special: 0}
      - {pattern: conv_transpose2d/ordinary/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.77, bad: 10, special: 0}
      - {pattern: conv2d/ordinary/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.24, bad: 10, special: 0}
      - {pattern: instance_norm/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.5, bad: 10, special: 0}
      - {pattern: instance_norm/long-backward/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.11, bad: 10, special: 0}
      - {pattern: instance_norm/short-rows/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.28, bad: 10, special: 0}
      - {pattern: instance_norm/short-rows/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.38, bad: 10, special: 0}
      - {pattern: layer_norm/cotangents/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 12.6, bad: 10, special: 0}
      - {pattern: layer_norm/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.55, bad: 28, special: 0}
      - {pattern: linear/short-rows/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 11.2, bad: 16, special: 0}
      - {pattern: linear/short-rows/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.8, bad: 16, special: 0}
      - {pattern: linear/ordinary-tiles/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 146, bad: 102, special: 0}
      - {pattern: linear/ordinary-tiles/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 62.3, bad: 74, special: 0}
      - {pattern: linear/ties/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.17, bad: 14, special: 0}
      - {pattern: linear/ties/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.47, bad: 14, special: 0}
      - {pattern: linear/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.74, bad: 12, special: 0}
      - {pattern: maximum/long-broadcast/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 28.3, bad: 10, special: 0}
      - {pattern: minimum/long-broadcast/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 15.5, bad: 12, special: 0}
      - {pattern: remainder/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.59, bad: 12, special: 0}
      - {pattern: subtract/long-broadcast/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.16, bad: 10, special: 0}
      - {pattern: subtract/long-broadcast/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 12.2, bad: 12, special: 0}
      - {pattern: where/long-broadcast/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.85, bad: 10, special: 0}
      - {pattern: where/long-broadcast/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 39.7, bad: 10, special: 0}
      - {pattern: broadcast_to/ordinary-mask/bfloat16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 175, bad: 256, special: 0}
      - {pattern: broadcast_to/ordinary-mask/float16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 83.4, bad: 256, special: 0}
      - {pattern: [conv1d/ordinary-more-combined/bfloat16/grad, conv_transpose3d/ordinary-vast/bfloat16/grad, "conv_transpose3d/{one-sign-more,ordinary,ordinary-more}/float16/grad", "{conv1d,depthwise_conv2d}/ordinary-more-combined/float16/grad"], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 21.5, bad: 16, special: 0}
      - {pattern: ["conv2d/{one-sign-more,ordinary-more}/float16/grad", conv3d/cotangents-more/float16/grad, conv_transpose1d/cotangents-more/bfloat16/grad, "conv_transpose2d/{one-sign-more,ordinary-more}/bfloat16/grad", "conv_transpose3d/{cotangents-more,ordinary-more-padding.0-stride.1x2x3-dilation.1}/float16/grad"], targets: jax/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.77, bad: 10, special: 0}
      - {pattern: [conv2d/ordinary-more-combined/float16/grad, conv3d/ordinary-more-padding.same-stride.1-dilation.1/float16/grad, conv_transpose2d/ordinary-more-padding.0x1x2x0-stride.2-dilation.2x3/float16/grad, conv_transpose2d/ordinary-more-padding.1x2-stride.2x3-dilation.2x3/float16/grad], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 3.47, bad: 10, special: 0}
      - {pattern: ["{conv3d,depthwise_conv2d}/{degenerate-rows-more,spikes-more}/bfloat16/grad", "{conv3d,depthwise_conv2d}/{one-sign-more,ordinary-more}/{bfloat16,float16}/grad"], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 2.46, bad: 20, special: 0}
      - {pattern: "conv3d/ordinary-more-combined/{bfloat16,float16}/grad", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 57.8, bad: 12, special: 0}
      - {pattern: [conv3d/ordinary-more-padding.0x1x1x1x2x0-stride.1-dilation.1/float16/grad, "conv_transpose2d/{one-sign-more,ordinary-more}/float16/grad", "conv_transpose3d/{cotangents-more,ordinary-large-image,ordinary-many-inputs}/bfloat16/grad", "conv_transpose3d/{ordinary-more-padding.0x1x1x1x2x0-stride.2-dilation.2x1x3,ordinary-vast}/float16/grad"], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 7.2, bad: 18, special: 0}
      - {pattern: "conv_transpose3d/{degenerate-rows-more,spikes-more}/bfloat16/grad", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 2.75, bad: 32, special: 0}
      - {pattern: ["conv_transpose3d/{one-sign-more,ordinary,ordinary-more}/bfloat16/grad", "conv_transpose3d/{ordinary-large-image,ordinary-many-inputs}/float16/grad"], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 9.5, bad: 20, special: 0}
      - {pattern: [conv_transpose3d/ordinary-more-padding.0-stride.2-dilation.2x1x3/float16/grad, conv_transpose3d/ordinary-more-padding.0x1x1x1x2x0-stride.1-dilation.1/float16/grad, conv_transpose3d/ordinary-more-padding.1x0x2-stride.1-dilation.2x1x3/float16/grad, conv_transpose3d/ordinary-more-padding.1x0x2-stride.1x2x3-dilation.2x1x3/float16/grad], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 3.74, bad: 10, special: 0}
      - {pattern: [depthwise_conv2d/masked-more/bfloat16/grad, depthwise_conv2d/ordinary-more-padding.1x2-stride.2-dilation.1/float16/grad, "{conv2d,conv3d}/cotangents-more/bfloat16/grad", "{conv2d,conv_transpose2d}/cotangents-more/float16/grad", "{conv3d,conv_transpose3d,depthwise_conv2d}/{large-mean-more,large-more,small-more,ties-more}/bfloat16/grad"], targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 3.46, bad: 18, special: 0}
      - {pattern: depthwise_conv2d/ordinary-more-combined/bfloat16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 25.8, bad: 16, special: 0}
      - {pattern: depthwise_conv2d/ordinary-more-padding.0-stride.1-dilation.1/float16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 4.77, bad: 10, special: 0}

  - id: attention-softmax-in-float32
    reason: >-
      dot_product_attention carries out its softmax in float32, even for float64 inputs. A weight that should be
      0.6697615493 is 0.6697615385.
    class: accuracy
    covers:
      - {pattern: scaled_dot_product_attention/ordinary/float64/gradgrad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.52e+06, bad: 3072, special: 0}
      - {pattern: "scaled_dot_product_attention/{large,large-masked}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 242000, bad: 128, special: 0}
      - {pattern: "scaled_dot_product_attention/{masked,ordinary-wide}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 242000, bad: 24593, special: 0}
      - {pattern: "scaled_dot_product_attention/{large,large-masked}/float64/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.43e+11, bad: 2590, special: 0}
      - {pattern: "scaled_dot_product_attention/{long,nan,spikes,table}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.04e+06, bad: 2240, special: 0}
      - {pattern: "scaled_dot_product_attention/{mixed-forms,one-sign,ordinary,ordinary-masked,small,ties}/float64/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.78e+06, bad: 960, special: 0}
      - {pattern: "scaled_dot_product_attention/{one-sign,ordinary,ordinary-masked,small,spikes,ties}/float64/grad", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1.01e+07, bad: 16512, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-causal/float64/forward, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 4.69e+06, bad: 1216, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-causal/float64/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 6.05e+06, bad: 3648, special: 0}

  - id: scatter-max-gradient-cancels
    reason: >-
      The gradient of a scattered maximum is added to an element and taken off again, which leaves a rounding error
      where it should be 0. For 0 and the updates [1, 2, 3], a cotangent of 0.1 gives the 0 a gradient of -7.5e-9.
    class: accuracy
    covers:
      - {pattern: scatter_nd/ordinary-reducing/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.13e+38, bad: 350, special: 0}
      - {pattern: scatter_reduce/ordinary/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.28e+38, bad: 138, special: 0}
      - {pattern: scatter_reduce/index-patterns/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.97e+39, bad: 204, special: 0}
      - {pattern: scatter_reduce/ties/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.42e+38, bad: 128, special: 0}
      - {pattern: scatter_reduce/ordinary/float64/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.01e+300, bad: 116, special: 0}
      - {pattern: scatter_reduce/ties/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 82300, bad: 110, special: 0}
      - {pattern: scatter_reduce/cotangents/float16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 65900, bad: 62, special: 0}
      - {pattern: scatter_reduce/ties/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.42e+38, bad: 26, special: 0}
      - {pattern: scatter_reduce/cotangents/bfloat16/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.74e+45, bad: 118, special: 0}
      - {pattern: scatter_reduce/cotangents/float32/grad, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.74e+45, bad: 330, special: 0}
      - {pattern: [scatter_reduce/index-patterns/float64/grad, scatter_reduce/symbolic-batch/float32/grad], targets: jax/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, bad: 146, special: 0}
      - {pattern: scatter_reduce/ordinary/bfloat16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 3.42e+38, bad: 36, special: 0}
      - {pattern: scatter_reduce/ordinary/float16/grad, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 65900, bad: 38, special: 0}
      - {pattern: scatter_reduce/ties/float64/grad, targets: jax/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, bad: 36, special: 0}

  - id: no-such-function
    reason: JAX has no function with the meaning of these ops.
    class: unsupported
    covers:
      - {pattern: "{adaptive_avg_pool2d,addmm,binary_cross_entropy,binary_cross_entropy_with_logits,col2im}/*/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cosine_similarity,depth_to_space,dequantize,elu_grad,gelu_grad,grid_sample,gru_cell,hard_shrink}/*/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{huber_loss,kl_div,l1_loss,l2_normalize,lerp,local_response_norm,log_softmax_grad,lstm_cell}/*/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{mse_loss,nll_loss,quantize,relu_grad,rms_norm,rotary_embedding,segment_mean,selu_grad}/*/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{soft_shrink,softmax_grad,softplus_grad,space_to_depth,squared_difference,tanh_grad}/*/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "addmm_transposed/{also-returned-addmm,nudged-constant-addmm-alpha}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "addmm_transposed/{other-constant-addmm-alpha,square}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "layer_norm_by_rsqrt/{dropped-axis-mean2,higher-rank-scale,other-axis-all,small}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantize_moved/other-permutation-transpose/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize_moved/{also-returned-quantize,image,nudged-constant-0.0625}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantize_relu/other-constant-0.03125/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize_relu/{also-returned-relu2,matrix,nudged-constant-0.03125}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantize_twice/other-constant-0.03125/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantize_twice/{also-returned-quantize2,matrix,nudged-constant-0.03125}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantized_choice/{higher-rank--2,matrix,swapped-operands-where,wider-constant--2}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantized_conv/other-window-conv2d-stride/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantized_conv/{also-returned-quantize2,image,nudged-constant-0.01562}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantized_matmul/square/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantized_matmul/{also-returned-quantize2,nudged-constant-0.03125,other-axis-all}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: quantized_weights/wider-constant-b/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "quantized_weights/{any-sequence,blocks,swapped-operands-add,vector-operand-x}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: requantize/matrix/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}

  - id: size-depends-on-the-data
    reason: Under jit, nonzero and unique need their size in advance.
    class: unsupported
    covers:
      - {pattern: "{nonzero,unique}/*/*/*", targets: jax/graph/cpu, status: unsupported}
      - {pattern: "unique_beside_gradient/*/*/*", targets: jax/graph/cpu, status: unsupported}
      - {pattern: "{unique_broadcast,unique_selected}/*/*/*", targets: jax/graph/cpu, status: unsupported}

  - id: no-float16-attention-under-jit
    reason: Under jit, the CPU refuses the precision that dot_product_attention asks for in float16.
    class: unsupported
    covers:
      - {pattern: "scaled_dot_product_attention/*/float16/*", targets: jax/graph/cpu, status: unsupported}

  - id: attributes-absent
    reason: >-
      JAX's functions have no such attribute, mode or dtype. They lack ceil mode, groups in transposed convolutions,
      truncating division of floats, zero points in matmul, and most ways of resizing.
    class: unsupported
    covers:
      - {pattern: "avg_pool1d/ordinary-padding.1-stride.3-ceil_mode.true-count_include_pad.true/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "avg_pool2d/ordinary-padding.0-stride.3x2-ceil_mode.true-count_include_pad.true/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "avg_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-count_include_pad.false/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "avg_pool2d/ordinary-padding.1x2-stride.2-ceil_mode.true-count_include_pad.false/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "avg_pool3d/ordinary-padding.0x1x2-stride.1x3x2-ceil_mode.true-count_include_pad.true/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "conv_transpose2d/ordinary-grouped/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "cumsum/{ordinary-exclusive.true-reverse.false,ordinary-exclusive.true-reverse.true}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding/{ordinary-padded,padding}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "gather_nd/{batched,ordinary-batch_dims.1,ordinary-batch_dims.2,ordinary-batched}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "hard_tanh/{ordinary-shifted,special-points-shifted}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "matmul_int8/{ordinary-per-column,ordinary-zero-points,zero-points}/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "max_pool1d/ordinary-padding.1-stride.3-ceil_mode.true-dilation.2/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "max_pool2d/ordinary-padding.0-stride.3x2-ceil_mode.true-dilation.2x3/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "max_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-dilation.1/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "max_pool2d/ordinary-padding.1x2-stride.2-ceil_mode.true-dilation.1/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "max_pool3d/ordinary-padding.0x1x2-stride.1x3x2-ceil_mode.true-dilation.2x1x3/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "one_hot/{negative,ordinary-negative}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_cubic/{long,ordinary-repeating-antialias.false,ordinary-repeating-antialias.true,table}/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.ceil/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.floor/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.half_down/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.half_up/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/ordinary-coordinates.half_pixel-rounding.ceil/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/ordinary-coordinates.half_pixel-rounding.floor/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/{asymmetric,fourteen-to-two,ordinary-backward}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/{ordinary-coordinates.half_pixel-rounding.half_down,ordinary-corners}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/{ordinary-corners-rounding.ceil,ordinary-corners-rounding.floor}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/{ordinary-corners-rounding.half_down,ordinary-corners-rounding.half_up}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "resize_nearest/{ordinary-volume,size-pairs-asymmetric,size-ties-asymmetric,size-ties-corners}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "scaled_dot_product_attention/ordinary-narrow-values/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "searchsorted/{empty,keys-batched-side.left,keys-batched-side.right,layouts,mixed-forms}/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "top_k/{keys-smallest,many-nans-smallest,tied}/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "trunc_divide/*/{bfloat16,float16,float32,float64}/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,conv_transpose1d,conv_transpose2d,max_pool1d}/ordinary-combined/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,max_pool1d}/{ordinary-last-window-dropped,ordinary-overhanging}/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{avg_pool2d,max_pool2d}/ordinary-wider-than-padded-input/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{max_pool2d,max_pool3d}/ordinary-combined/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{max_pool2d,max_pool3d}/{ordinary-last-window-dropped,ordinary-overhanging}/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{resize_cubic,resize_linear}/ordinary-coordinates.asymmetric/*/*", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: integer_matmul_scaled/wider-constant-scales/float32/forward, targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "integer_matmul_scaled/{square,swapped-operands-multiply,turned-constant-scales}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: upsample_add/swapped-operands-add/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "upsample_add/{also-returned-conv2d2,image,other-window-conv2d-stride}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}

  - id: no-gradient-of-while
    reason: >-
      Reverse mode does not work for lax.while_loop.
    class: unsupported
    covers:
      - {pattern: "while_*/*/*/grad", targets: "jax/{eager,graph}/cpu", status: unsupported}

  - id: xla-compiles-for-each-size
    reason: >-
      XLA compiles a program for each shape by design, so no size stays symbolic. The values are right at every size.
    class: documented
    covers:
      - {pattern: attention_spelt/any-cache/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: conv_batch_norm_relu/channels-last/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: matmul_int8/symbolic-batch/int8/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: one_hot/symbolic-batch/int32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: "{all,any}/symbolic-batch/bool/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{argmax,argmin,argsort,avg_pool1d,avg_pool2d,avg_pool3d,batch_norm}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{batch_norm_training,cholesky,concat,conv1d,conv2d,conv3d}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{conv_transpose1d,conv_transpose2d,cumprod,cumsum,depthwise_conv2d,det}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{diagonal,eigh,einsum,embedding,expand_dims,flip,gather,gather_elements}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{fft,ifft,irfft}/symbolic-batch/complex64/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{gather_nd,glu,group_norm,im2col,instance_norm,inv,l1_norm,l2_norm}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{layer_norm,linear,log_softmax,logcumsumexp,logsumexp,matmul,max}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{layer_norm_spelt,matmul_bias_relu,skip_layer_norm,transformer_block}/any-sequence/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{matmul_reshaped,resnet_block}/any-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d,mean,min,outer,pad,prelu,prod,qr}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{reshape,resize_cubic,resize_linear,resize_nearest,rfft,roll}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{scaled_dot_product_attention,scatter_add,scatter_elements,scatter_nd}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{searchsorted,segment_max,segment_sum,slice,softmax}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{softmax_cross_entropy,solve,sort,sparse_softmax_cross_entropy,split}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{squeeze,stack,std,sum,svd,tile,top_k,transpose,triangular_solve,tril}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: "{triu,var}/symbolic-batch/float32/forward", targets: jax/graph/cpu, status: fallback}
      - {pattern: update_slice/any-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: reshape/gradient-at-any-batch/float32/grad, targets: jax/graph/cpu, status: fallback}
      - {pattern: std/corrected-at-any-length/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: matmul_bias_relu/higher-rank-bias/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: update_tail/any-length/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: conv2d_int8/symbolic-batch/int8/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: grouped_matmul/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: mx_quantize/symbolic-batch-to.float8_e4m3fn-scale_rounding.floor/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: if_both_branches/constant-weights/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: scan_recurrent/any-length/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: while_counted/constant-count/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: global_lp_pool/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: full_like/any-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: identity/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: select_scatter/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: slice_scatter/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: write_cache/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: conv_transpose3d/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: dynamic_slice/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: dynamic_update_slice/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}
      - {pattern: scatter_reduce/symbolic-batch/float32/forward, targets: jax/graph/cpu, status: fallback}

  - id: division-by-a-huge-constant-is-zero
    reason: >-
      Under jit, a division by a constant becomes a product with its reciprocal, which is lost if it is subnormal. In
      float32, 1e38 / 1e38 is 0 if the divisor is closed over, and 1 if it is an argument. floor_divide inherits this.
    class: bug
    covers:
      - {pattern: divide/hard-constants/float32/forward, targets: jax/graph/cpu, status: fail, kind: wrong, ceiling: 7.46e+06, bad: 136, special: 0}
      - {pattern: floor_divide/hard-constants/float32/forward, targets: jax/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07, bad: 60, special: 0}

  - id: floor-divide-misses-a-subnormal-remainder
    reason: >-
      floor_divide takes a subnormal remainder for 0, and then does not round a negative quotient down, although both
      inputs are normal. In float32, -2e-38 // 1.5e-38 is -1, not -2.
    class: bug
    covers:
      - {pattern: floor_divide/hard-constants/float32/forward, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 1.68e+07, bad: 14, special: 0}

  - id: fused-product-reads-the-wrong-rows
    reason: >-
      Under jit, sum(square(w @ x.T), axis=0) reads the wrong rows of x from 32,768 on. With a 3 x 3 w and 36,001 rows,
      the last 3,233 results are those of the rows 128 before.
    class: bug
    covers:
      - {pattern: matmul_reduced/many/float32/forward, targets: jax/graph/cpu, status: fail, kind: wrong, ceiling: 4.18e+07, bad: 6466, special: 0}

  - id: jax-unmapped-jax-has-no-binding-for-quantize
    reason: >-
      The adapter cannot run these. For affine_beside_quantize/higher-rank-shift/float32/forward: jax has no binding for
      quantize
    class: unsupported
    covers:
      - {pattern: "{affine_beside_quantize,integer_matmul_beside_quantize,quantize_round_trip,relu_before_float8}/*/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}

  - id: jax-unsupported-takes-no-zero-points
    reason: >-
      The framework refuses these. For integer_matmul_scaled/higher-rank-bias/float32/forward: NotImplementedError:
      jax.numpy.matmul takes no zero points
    class: unsupported
    covers:
      - {pattern: integer_matmul_scaled/higher-rank-bias/float32/forward, targets: "jax/{eager,graph}/cpu", status: unsupported}

  - id: jax-unmapped-jax-has-no-binding-for-dequantize
    reason: >-
      The adapter cannot run these. For quantized_conv_tapped/pointwise/float32/forward: jax has no binding for
      dequantize
    class: unsupported
    covers:
      - {pattern: "quantized_conv_tapped/*/*/*", targets: "jax/{eager,graph}/cpu", status: unmapped}

  - id: jax-unsupported-takes-operands-of-one-dtype-and
    reason: >-
      The framework refuses these. For conv2d_int8/integer-limits-by-signed/uint8/forward: NotImplementedError:
      lax.conv_general_dilated takes operands of one dtype, and no zero points
    class: unsupported
    covers:
      - {pattern: conv2d_int8/ordinary-per-filter/int8/forward, targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "conv2d_int8/ordinary-zero-points/{int8,uint8}/forward", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "conv2d_int8/{integer-limits-by-signed,ordinary-by-signed,table-padded}/uint8/forward", targets: "jax/{eager,graph}/cpu", status: unsupported}

  - id: jax-unsupported-unimplemented-for-ragged-dot-general-in
    reason: >-
      The framework refuses these. For grouped_matmul/ordinary-twice/bfloat16/gradgrad: NotImplementedError:
      Unimplemented grad_y_dims for ragged dot general in mode RAGGED_CONTRACTING.
    class: unsupported
    covers:
      - {pattern: "grouped_matmul/ordinary-twice/{bfloat16,float16,float32,float64}/gradgrad", targets: "jax/{eager,graph}/cpu", status: unsupported}

  - id: jax-unmapped-the-binding-of-does-not-take
    reason: >-
      The adapter cannot run these. For scaled_dot_product_attention/ordinary-capped/bfloat16/forward: the binding of
      scaled_dot_product_attention does not take softcap
    class: unsupported
    covers:
      - {pattern: scaled_dot_product_attention/ordinary-capped/float16/forward, targets: jax/eager/cpu, status: unmapped}
      - {pattern: "scaled_dot_product_attention/ordinary-capped/{bfloat16,float32}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}

  - id: jax-unsupported-counts-positions-from-the-first-key
    reason: >-
      The framework refuses these. For scaled_dot_product_attention/ordinary-lengths-causal.true/float32/forward:
      NotImplementedError: dot_product_attention counts positions from the first key, whatever the lengths
    class: unsupported
    covers:
      - {pattern: scaled_dot_product_attention/ordinary-lengths-causal.true/float32/forward, targets: "jax/{eager,graph}/cpu", status: unsupported}

  - id: compiled-ahead-refuses-packed-inputs
    reason: >-
      A function that is compiled ahead of time refuses the very array of 2 or 4 bits that it was lowered for, as its
      layout differs. jax.jit alone takes it.
    class: bug
    covers:
      - {pattern: "scaled_matmul/{every-value,ordinary,ordinary-mx,ordinary-per-row}/float4_e2m1fn/forward", targets: jax/graph/cpu, status: error}
      - {pattern: "cast/ordinary-n.65615/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: jax/graph/cpu, status: error}
      - {pattern: "cast/{every-value-to.float32,ordinary-n.0}/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: jax/graph/cpu, status: error}
      - {pattern: "mx_dequantize/{ends-of-the-scale,every-value,every-value-bfloat16}/float4_e2m1fn/forward", targets: jax/graph/cpu, status: error}
      - {pattern: "mx_dequantize/{every-value-pairs,ordinary,ordinary-batched,ordinary-empty}/float4_e2m1fn/forward", targets: jax/graph/cpu, status: error}
      - {pattern: "mx_dequantize/{ordinary-long,table}/float4_e2m1fn/forward", targets: jax/graph/cpu, status: error}

  - id: scaled-dot-scales-in-bfloat16
    reason: >-
      lax.scaled_dot rounds the scales and the scaled operands to bfloat16, even for a result in float32. Scales that
      are powers of two lose nothing.
    class: accuracy
    covers:
      - {pattern: scaled_matmul/every-value/float4_e2m1fn/forward, targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 96.2, bad: 511, special: 0}
      - {pattern: "scaled_matmul/every-value/{float8_e4m3fn,float8_e5m2}/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 98.4, bad: 155, special: 0}
      - {pattern: "scaled_matmul/every-value/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 135, bad: 392, special: 0}
      - {pattern: scaled_matmul/ordinary-rows.1-n.4112-columns.48/float8_e4m3fn/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 52.7, bad: 47, special: 0}
      - {pattern: scaled_matmul/ordinary-rows.37-n.15-columns.48/float8_e4m3fn/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4160, bad: 1775, special: 0}
      - {pattern: scaled_matmul/ordinary-rows.37-n.4112-columns.5/float8_e4m3fn/forward, targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 188, bad: 184, special: 0}
      - {pattern: "scaled_matmul/{ordinary,ordinary-per-row}/float4_e2m1fn/forward", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 2150, bad: 511, special: 0}
      - {pattern: "scaled_matmul/{ordinary,ordinary-per-row}/{float8_e4m3fn,float8_e4m3fnuz}/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1990, bad: 512, special: 0}
      - {pattern: "scaled_matmul/{ordinary,ordinary-per-row}/{float8_e5m2,float8_e5m2fnuz}/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2100, bad: 511, special: 0}
      - {pattern: "scaled_matmul/{ordinary-mixed,ordinary-rows.1-n.15-columns.5}/float8_e4m3fn/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 1720, bad: 511, special: 0}

  - id: ragged-dot-spreads-nan
    reason: >-
      On the CPU, ragged_dot multiplies every row by every matrix, after zeroing the rows of other groups. So NaN in one
      matrix spoils all groups.
    class: bug
    covers:
      - {pattern: "grouped_matmul/nan/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 270, special: 270}
      - {pattern: "grouped_matmul/nan-odd/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1, bad: 22, special: 22}

  - id: float4-six-saturates-an-integer
    reason: >-
      A cast of float4_e2m1fn to an integer takes 6 and -6, its largest numbers, for overflows. [6, -6, 4] becomes [127,
      -128, 4] in int8.
    class: bug
    covers:
      - {pattern: "cast/{every-value-all-to.int16,every-value-all-to.uint16}/float4_e2m1fn/forward", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 264000, bad: 258, special: 0}
      - {pattern: "cast/{every-value-all-to.int32,every-value-all-to.uint32}/float4_e2m1fn/forward", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 1.73e+10, bad: 258, special: 0}
      - {pattern: "cast/{every-value-all-to.int64,every-value-all-to.uint64}/float4_e2m1fn/forward", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 7.41e+19, bad: 258, special: 0}
      - {pattern: "cast/{every-value-all-to.int8,every-value-all-to.uint8}/float4_e2m1fn/forward", targets: jax/eager/cpu, status: fail, kind: wrong, ceiling: 1000, bad: 258, special: 0}

  - id: specialised-ops-absent
    reason: The ops of audio, detection, recurrence and distances that JAX lacks, or has only in some dtypes and forms.
    class: unsupported
    covers:
      - {pattern: "affine_grid/{empty,hard-values,ordinary-volume}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "affine_grid/{layouts,ordinary-wide,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "batch_norm_with_state/large-mean-biased/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: batch_norm_with_state/table-inference/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "batch_norm_with_state/{constants,large-mean,layouts,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "batch_norm_with_state/{empty,hard-values,ordinary,ordinary-biased}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "causal_conv1d/{empty,hard-values,ordinary,ordinary-token}/{bfloat16,float16,float32}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "cdist/{empty,large-mean,ordinary-broadcast}/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "cdist/{ordinary-p.1.5,ordinary-p.inf}/float32/{forward,grad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/hard-values/{float16,float32,float64}/{forward,grad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/mixed-forms/{float16,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/ordinary/{float16,float32,float64}/{forward,grad,gradgrad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/{constants,far-outside,layouts,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/{empty,ordinary-grouped}/{float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: dft/long-view/float64/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dft/{empty,hard-values,no-such-axis,ordinary,ordinary-inverse,ordinary-real}/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dft/{layouts,ordinary-length.1,ordinary-length.4099,ordinary-length.60}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "dft/{ordinary-to-real-n.15,ordinary-to-real-n.none,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/ordinary-crowded/{bfloat16,float16}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/ordinary-max/{bfloat16,float16,float32}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/table/float32/{forward,grad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{constants,largest,layouts,padding,symbolic-batch}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{empty,nan-scaled,ordinary-scaled}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{ordinary-max,ordinary-scaled}/float32/grad", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "global_max_pool/empty/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "global_max_pool/{infinities,layouts,one-sign,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "group_norm_grad/{constants,layouts,ordinary-wide,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "group_norm_grad/{empty,hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: hamming_window/older-onnx-symmetric/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "hamming_window/older-onnx/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "linear_attention/{constants,layouts,ordinary-by-feature,ordinary-more-values}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "linear_attention/{empty,hard-values,ordinary}/{bfloat16,float16,float32}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "linear_attention/{ordinary-plain,ordinary-prompt,ordinary-token,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "lp_pool/ordinary-volume/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "lp_pool/{empty,hard-values,ordinary-overhanging}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "lp_pool/{layouts,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "max_unpool/{constants,layouts,odd-size,ordinary-volume,overlapping,symbolic-batch}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "max_unpool/{empty,hard-values}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: mel_weight_matrix/music/float32/forward, targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "mel_weight_matrix/speech/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "non_max_suppression/{at-the-threshold,constants,empty,layouts,negative-scores,ordinary}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "non_max_suppression/{ordinary-any-corners,ordinary-centered,ordinary-few,ordinary-many}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "non_max_suppression/{symbolic-batch,table,ties}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "pdist/empty/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "pdist/ordinary-p.inf/float32/{forward,grad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "pdist/{large-mean,layouts,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rnn_cell/mixed-forms/{bfloat16,float16,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rnn_cell/{biases,constants,layouts,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "rnn_cell/{empty,hard-values-unbiased}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_align/{constants,edges,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_align/{empty,ordinary-max}/{float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_align/{hard-values,ordinary}/{float16,float32,float64}/{forward,grad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_align/{long-view,ordinary-mask-head}/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_pool/long-view/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_pool/{constants,halves,one-sign-box-head,ordinary-box-head,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "roi_pool/{empty,hard-values,ordinary}/{float16,float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "stft/{empty,ordinary-both-sides,ordinary-speech}/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{affine_grid,batch_norm_with_state,embedding_bag}/mixed-forms/{bfloat16,float16,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{affine_grid,cdist,deform_conv2d,embedding_bag,global_max_pool,lp_pool,max_unpool}/ordinary/float32/jvp", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{affine_grid,embedding_bag,global_max_pool,lp_pool}/cotangents/{bfloat16,float16,float32}/grad", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{affine_grid,lp_pool,max_unpool}/hard-values/{float32,float64}/grad", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{affine_grid,max_unpool}/ordinary/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{blackman_window,hamming_window,hann_window}/odd/{bfloat16,float16}/forward", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{blackman_window,hamming_window,hann_window}/{long,odd,speech,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{blackman_window,hamming_window,hann_window}/{odd,speech}/float64/forward", targets: "jax/{eager,graph}/cpu", status: unsupported}
      - {pattern: "{causal_conv1d,cdist,stft}/{constants,layouts,symbolic-batch,table}/float32/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{causal_conv1d,linear_attention}/mixed-forms/{bfloat16,float16}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist,rnn_cell,stft}/hard-values/{float32,float64}/{forward,grad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist,stft}/cotangents/float32/grad", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist,stft}/mixed-forms/float64/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist,stft}/ordinary/{float32,float64}/{forward,grad,gradgrad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{deform_conv2d,roi_align}/cotangents/{float16,float32}/grad", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{embedding_bag,global_max_pool}/{hard-values,ordinary}/{bfloat16,float16,float32,float64}/{forward,grad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{global_max_pool,group_norm_grad,lp_pool,max_unpool}/mixed-forms/{bfloat16,float16,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{lp_pool,rnn_cell}/ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{max_unpool,mel_weight_matrix}/table/{float32,float64}/forward", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{max_unpool,rnn_cell}/cotangents/{bfloat16,float16,float32}/grad", targets: "jax/{eager,graph}/cpu", status: unmapped}
      - {pattern: "{pdist,rnn_cell,roi_align,stft}/ordinary/float32/jvp", targets: "jax/{eager,graph}/cpu", status: unmapped}
