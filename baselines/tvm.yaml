format: 1
recorded:
  tvm:
    version: "0.27.0.post1"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [tvm/graph/cpu, tvm/te/cpu]
    ops: [abs, absorbing_operands, acos, acosh, activations_of_higher_rank, adaptive_avg_pool1d, adaptive_avg_pool2d,
      adaptive_avg_pool3d, add, add_n, addmm, addmm_transposed, affine_beside_quantize, affine_grid, arange, argmax,
      argmin, argsort, asin, asinh, atan, atanh, attention_heads_moved, attention_layer, attention_masked,
      attention_queries_moved, attention_shared_heads, attention_spelt, attention_with_bias, avg_pool1d, avg_pool2d,
      avg_pool3d, batch_norm, batch_norm_training, batch_norm_with_state, binary_cross_entropy,
      binary_cross_entropy_with_logits, bitwise_and, bitwise_not, bitwise_or, bitwise_xor, broadcast_to,
      cached_attention, cast, cast_like, cast_round_trip, ceil, channel_shuffle, clip, clip_chain, compress, concat,
      constant, constant_chain, constant_factors, conv1d, conv2d, conv3d, conv_batch_norm_relu, conv_between_transposes,
      conv_clip, conv_leaky_relu, conv_prelu_pool, conv_residual_relu, conv_scale_shift, conv_transpose1d,
      conv_transpose2d, conv_transpose3d, conv_transpose_batch_norm, cos, cosh, cosine_similarity, cumsum,
      depth_to_space, depthwise_conv2d, dequantize, divide, dropout, dropout_residual_norm, dropout_twice,
      dynamic_quantize, dynamic_slice, dynamic_update_slice, einsum, elu, elu_grad, embedding, embedding_layer_norm,
      equal, erf, exp, exp2, expand_dims, eye_like, flatten_2d, flip, floor, floor_divide, fmod, folded_comparison,
      folded_constants, full, full_like, gated_mlp, gather, gather_elements, gather_nd, geglu, gelu,
      gelu_between_matmuls, gelu_by_erf, gelu_by_sigmoid, gelu_by_tanh, gelu_by_tanh_factored, gelu_grad, gelu_tanh,
      global_lp_pool, global_max_pool, glu, greater, greater_equal, grid_sample, group_norm, group_norm_divided,
      group_norm_spelt, hard_shrink, hard_sigmoid, hard_sigmoid_spelt, hard_swish, hard_swish_spelt, hard_tanh, hardmax,
      huber_loss, identity, if_both_branches, if_guarding_index, if_nested, if_passing_through, instance_norm,
      integer_identities, integer_matmul_beside_quantize, integer_matmul_scaled, integer_matmul_widened,
      integer_sum_shifted, inverse_pairs, isfinite, isinf, isnan, kl_div, l1_loss, l1_norm, l2_norm, l2_normalize,
      l2_normalize_spelt, layer_norm, layer_norm_by_rsqrt, layer_norm_spelt, leaky_relu, leaky_relu_spelt, left_shift,
      lerp, less, less_equal, linear, linear_residual_tanh, local_response_norm, log, log10, log2, log_sigmoid,
      log_softmax, log_softmax_grad, log_sum, logaddexp, logical_and, logical_not, logical_or, logical_xor, logit,
      logsumexp, lp_pool, matmul, matmul_batch_norm, matmul_bias_gelu, matmul_bias_relu, matmul_cast_transposed,
      matmul_chain, matmul_channel_scale, matmul_half_weights, matmul_int8, matmul_reduced, matmul_reshaped,
      matmul_scaled, matmul_sequence_first, matmul_transposed, max, max_pool1d, max_pool2d, max_pool3d, max_unpool,
      maximum, mean, mean_n, min, minimum, mish, mish_spelt, monotone_reduced, mse_loss, multiply, nan_replaced,
      nan_to_num, nan_to_num_of_sum, neg, negated_choice, neutral_operands, non_max_suppression, nonzero,
      normalise_before_conv, not_equal, one_hot, outer, pad, pad_avg_pool, pad_conv, pad_max_pool, parallel_convs,
      pixel_shuffle, pow, prelu, prod, quantize, quantize_moved, quantize_relu, quantize_round_trip, quantize_twice,
      quantized_choice, quantized_conv, quantized_conv_tapped, quantized_matmul, reciprocal, reciprocal_forms,
      reciprocal_of_higher_rank, reductions_merged, relu, relu6, relu_grad, remainder, repeated_subexpressions,
      requantize, reshape, residual_layer_norm, resize_after_transpose, resize_between_transposes, resize_cubic,
      resize_linear, resize_nearest, resnet_block, right_shift, rms_norm, rms_norm_spelt, rms_norm_widened, roi_align,
      roi_pool, rotary_spelt, round, rsqrt, scale_before_conv, scale_before_padded_conv, scaled_dot_product_attention,
      scatter_add, scatter_elements, scatter_nd, scatter_reduce, segment_max, segment_sum, selu, selu_grad,
      separable_conv, shape_of, shared_conv, shared_weights, shift_after_reshape, sigmoid, sigmoid_grad, sign, silu,
      sin, sinc, sinh, size_of, skip_layer_norm, slice, slices_of_one_tensor, soft_shrink, softmax,
      softmax_cross_entropy, softmax_grad, softmax_scaled_log, softmax_spelt, softplus, softplus_grad, softsign, sort,
      space_to_depth, split, split_rejoined, sqrt, square, squared_difference, squeeze, squeeze_excite, stack,
      standardise, standardize, std, stride_moved_up, strided_slices_joined, subtract, sum, sum_of_matmuls,
      sum_of_squares, swiglu, swish_by_exp, tan, tanh, tanh_grad, thresholded_relu, tile, top_k, trace,
      transformer_block, transpose, transpose_reduced, transposes_cancel, tril, triu, trunc, trunc_divide, unique,
      unique_beside_gradient, unique_broadcast, unique_selected, update_after_neutral, update_after_read,
      update_between_reads, update_by_transpose, update_cache, update_from_itself, update_moments, update_shifted,
      update_slice, update_tail, upsample_add, var, where, xlogy]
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
      argmax: [standard, symbolic-batch/float32/forward]
      argmin: [standard, symbolic-batch/float32/forward]
      argsort: [standard, symbolic-batch/float32/forward]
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
      channel_shuffle: ["{also-returned-transpose,image,other-permutation-transpose}/float32/forward"]
      clip: [standard, crossed-bounds/float32/forward]
      clip_chain: [double/float64/forward,
        "{also-returned-clip,line,nudged-constant-2,wider-constant-2}/float32/forward"]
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
      cosine_similarity: [standard, "{constants,symbolic-batch}/float32/forward"]
      cumsum: [standard, symbolic-batch/float32/forward]
      depth_to_space: [standard, symbolic-batch/float32/forward]
      depthwise_conv2d: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      dequantize: [standard, constant-parameters/uint8/forward, "every-value-blocks/{int2,int4,uint4}/forward",
        "{constants,symbolic-batch}/int32/forward",
        "{every-value-per-axis,every-value-symmetric}/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2,int4,uint2,uint4}/forward",
        "{every-value-whole-blocks,ordinary-symmetric}/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2,int4,uint2,uint4}/forward",
        "{ordinary-n.0,ordinary-n.65615}/{int4,uint4}/forward"]
      divide: [standard, "{hard-constants,scalars}/float32/forward"]
      dynamic_quantize: ["{all-negative,large,layouts,lengths,long,mixed-magnitudes,one-sign}/float32/forward",
        "{ordinary,ordinary-tiny,small,spikes,symbolic-batch,table,zeros}/float32/forward"]
      einsum: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      elu_grad: [standard, hard-constants/float32/forward]
      embedding: [standard, "{constants,symbolic-batch}/float32/forward"]
      embedding_layer_norm: [swapped-operands-add/float32/forward,
        "{also-returned-add2,nudged-constant-layer_norm-eps,sentences}/float32/forward"]
      equal: [standard, "{hard-constants,scalars}/float32/forward"]
      expand_dims: [standard, symbolic-batch/float32/forward]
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
      group_norm_spelt: ["{nudged-constant-instance_norm-eps,other-constant-instance_norm-eps}/float32/forward",
        "{small,wider-constant-scale}/float32/forward"]
      hard_sigmoid_spelt: [wider-constant-0.1667/float32/forward,
        "{line,nudged-constant-0.1667,other-constant-0.1667}/float32/forward"]
      hard_swish_spelt: ["{line,nudged-constant-3,other-constant-3,wider-constant-3}/float32/forward"]
      huber_loss: [standard, "{constants,symbolic-batch}/float32/forward"]
      instance_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      integer_identities: [both-signs/int32/forward]
      integer_matmul_beside_quantize: [fractional-bias/float32/forward]
      integer_matmul_scaled: ["{higher-rank-bias,square,swapped-operands-multiply}/float32/forward",
        "{turned-constant-scales,wider-constant-scales}/float32/forward"]
      integer_matmul_widened: [one-column/float32/forward]
      integer_sum_shifted: [one-column/int32/forward]
      inverse_pairs: [both-signs/float32/forward]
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
      logical_and: [standard, scalars/bool/forward]
      logical_or: [standard, scalars/bool/forward]
      logical_xor: [standard, scalars/bool/forward]
      logsumexp: [standard, symbolic-batch/float32/forward]
      lp_pool: ["cotangents/{bfloat16,float16,float32}/grad", "hard-values/{float32,float64}/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/{bfloat16,float16,float64}/{forward,grad,gradgrad}",
        "{empty,hard-values,mixed-forms,ordinary-overhanging,ordinary-volume}/{bfloat16,float16}/forward",
        "{empty,layouts,ordinary-overhanging,ordinary-volume,symbolic-batch,table}/float32/forward",
        "{empty,mixed-forms,ordinary-overhanging,ordinary-volume}/float64/forward"]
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
      right_shift: [standard, scalars/int32/forward]
      rms_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      rms_norm_spelt: [wider-constant-scale/float32/forward,
        "{dropped-axis-mean,one-column,other-axis-mean,small}/float32/forward"]
      rms_norm_widened: ["{dropped-axis-mean,higher-rank-scale,large,other-axis-mean}/float16/forward"]
      roi_align: ["cotangents/{float16,float32}/grad", ordinary/float32/jvp,
        "{constants,edges,symbolic-batch,table}/float32/forward",
        "{empty,ordinary-max}/{float16,float32,float64}/forward",
        "{hard-values,ordinary}/{float16,float32,float64}/{forward,grad}",
        "{long-view,ordinary-mask-head}/{float32,float64}/forward"]
      roi_pool: ["long-view/{float32,float64}/forward",
        "{constants,halves,one-sign-box-head,ordinary-box-head,symbolic-batch,table}/float32/forward",
        "{empty,hard-values,ordinary}/{float16,float32,float64}/forward"]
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
      segment_max: [standard, "{constants,symbolic-batch}/float32/forward"]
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
      sort: [standard, symbolic-batch/float32/forward]
      space_to_depth: [standard, symbolic-batch/float32/forward]
      split: [standard, symbolic-batch/float32/forward]
      split_rejoined: ["{higher-rank-2,nudged-constant-2,other-axis-all,square}/float32/forward"]
      squared_difference: [standard, "{hard-constants,scalars}/float32/forward"]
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
      - {topic: "maximum in roi_align", choice: "of samples", pattern: "roi_align/ordinary-max/{float32,float64}/forward", targets: tvm/graph/cpu}
      - {topic: "tied index", choice: "the first wins", pattern: non_max_suppression/ties/float32/forward, targets: tvm/graph/cpu}
entries:

  - id: integer-division-traps
    reason: Integer division by 0, and of the lowest integer by -1, kills the process with SIGFPE.
    class: bug
    covers:
      - {pattern: "{floor_divide,fmod,remainder,trunc_divide}/zeros/{uint16,uint32,uint64,uint8}/forward", targets: tvm/graph/cpu, status: crash}
      - {pattern: "{floor_divide,fmod,remainder,trunc_divide}/{integer-limits,zeros}/{int16,int32,int64,int8}/forward", targets: tvm/graph/cpu, status: crash}

  - id: einsum-of-an-unknown-label-crashes
    reason: Einsum dies of SIGSEGV on an equation whose output has a label that no input has, such as 'ij->ik'.
    class: bug
    covers:
      - {pattern: einsum/unknown-label/float32/forward, targets: tvm/graph/cpu, status: crash}

  - id: reductions-of-nothing-are-unwritten
    reason: >-
      A reduction or product over an axis of size 0 is dropped, its initial value included, so the result holds whatever
      was in memory. Where a later step reads that, as in a mean, it may happen to be right.
    class: bug
    intermittent: true
    covers:
      - {pattern: matmul_int8/ordinary-n.0/int8/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 396, bad: 68, special: 0}
      - {pattern: prod/all-of-nothing/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.29e+09, bad: 1, special: 0}
      - {pattern: "{addmm,einsum,linear,matmul}/empty-rows/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.0e+84, bad: 133, special: 133}
      - {pattern: "{addmm,einsum,linear,matmul}/empty-rows/float32/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1.0e+84, bad: 133, special: 133}
      - {pattern: "{addmm,einsum,linear,matmul}/empty-rows/float32/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, ceiling: 1.0e+84, bad: 133, special: 0}
      - {pattern: "{cosine_similarity,l1_norm,l2_norm,prod,sum}/empty-rows/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.0e+84, bad: 7, special: 7}
      - {pattern: "{cosine_similarity,l1_norm,l2_norm,prod,sum}/empty-rows/float32/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1.0e+84, bad: 7, special: 7}
      - {pattern: "{cosine_similarity,l1_norm,l2_norm,prod,sum}/empty-rows/float32/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, ceiling: 1.0e+84, bad: 7, special: 0}
      - {pattern: "{l1_norm,l2_norm,sum}/all-of-nothing/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.0e+84, bad: 1, special: 1}
      - {pattern: "{l1_norm,l2_norm,sum}/all-of-nothing/float32/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1.0e+84, bad: 1, special: 1}
      - {pattern: "{l1_norm,l2_norm,sum}/all-of-nothing/float32/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, ceiling: 1.0e+84, bad: 1, special: 0}
      - {pattern: "{mean,std,var}/empty-rows/float32/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 7, special: 7}
      - {pattern: "{mean,std,var}/all-of-nothing/float32/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: mean/of-nothing/float32/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: sum_of_squares/empty/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, bad: 3, special: 0}
      - {pattern: sum_of_squares/empty/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, bad: 3, special: 0}
      - {pattern: sum_of_squares/empty/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, bad: 3, special: 0}
      - {pattern: sum_of_squares/empty/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, bad: 3, special: 0}

  - id: extremes-restart-at-nan
    reason: >-
      A maximum or minimum forgets what came before a NaN. ReduceMax of [3, NaN, 1, 2] is 2, ArgMax is 3, and Max(0,
      NaN) is NaN while Max(NaN, 0) is 0. Pools, scatters and the composed l2_normalize do the same. ONNX says nothing
      of NaN in a maximum, a reduction or a pool.
    class: unspecified
    covers:
      - {pattern: "l2_normalize/nan/{bfloat16,float16,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: l2_normalize/nan-at-lengths/float32/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 86050, special: 86050}
      - {pattern: l2_normalize/nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: "max_pool1d/nan-windows/{bfloat16,float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: max_pool2d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2240, bad: 34, special: 28}
      - {pattern: max_pool2d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.69e+08, bad: 34, special: 22}
      - {pattern: "max_pool2d/nan/{float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 34, special: 22}
      - {pattern: "segment_max/nan-half/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 16, special: 8}
      - {pattern: "segment_max/nan/{float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 16, special: 8}
      - {pattern: "{argmax,argmin}/nan-at-lengths/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 15200, bad: 20, special: 0}
      - {pattern: "{argmax,argmin}/nan/bfloat16/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{argmax,argmin}/nan/{float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 256, bad: 12, special: 0}
      - {pattern: max_pool1d/nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.58e+07, bad: 12, special: 10}
      - {pattern: max_pool3d/nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.58e+07, bad: 12, special: 0}
      - {pattern: "{max,min}/nan/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.58e+07, bad: 12, special: 4}
      - {pattern: max_pool1d/nan/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.0e+16, bad: 12, special: 10}
      - {pattern: max_pool3d/nan/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.0e+16, bad: 12, special: 0}
      - {pattern: "{max,min}/nan/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.0e+16, bad: 12, special: 4}
      - {pattern: max/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 853, bad: 12, special: 4}
      - {pattern: max_pool3d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 853, bad: 12, special: 0}
      - {pattern: max/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6810, bad: 12, special: 4}
      - {pattern: max_pool3d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6810, bad: 12, special: 0}
      - {pattern: "{max,min}/nan-at-lengths/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 9.99e+07, bad: 20, special: 8}
      - {pattern: max_pool1d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 224, bad: 20, special: 10}
      - {pattern: min/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 224, bad: 20, special: 4}
      - {pattern: max_pool1d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1780, bad: 12, special: 10}
      - {pattern: min/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1780, bad: 12, special: 4}
      - {pattern: max_pool2d/nan-windows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1810, bad: 34, special: 32}
      - {pattern: max_pool3d/nan-windows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1810, bad: 124, special: 116}
      - {pattern: max_pool2d/nan-windows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14500, bad: 34, special: 32}
      - {pattern: max_pool3d/nan-windows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14500, bad: 124, special: 116}
      - {pattern: max_pool2d/nan-windows/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.19e+08, bad: 34, special: 32}
      - {pattern: max_pool3d/nan-windows/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.19e+08, bad: 124, special: 116}
      - {pattern: max_pool2d/nan-windows/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.37e+16, bad: 34, special: 32}
      - {pattern: max_pool3d/nan-windows/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.37e+16, bad: 124, special: 116}
      - {pattern: "{maximum,minimum}/nan/{bfloat16,float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 1028, special: 1020}
      - {pattern: global_max_pool/hard-values/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 12600, bad: 8, special: 4}
      - {pattern: global_max_pool/hard-values/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1580, bad: 8, special: 4}
      - {pattern: global_max_pool/hard-values/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.03e+08, bad: 8, special: 4}
      - {pattern: global_max_pool/hard-values/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.54e+16, bad: 8, special: 4}
      - {pattern: scatter_reduce/nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.47e+08, bad: 132, special: 130}
      - {pattern: scatter_reduce/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 18000, bad: 132, special: 130}
      - {pattern: scatter_reduce/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2250, bad: 132, special: 130}
      - {pattern: global_max_pool/negative-with-nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: global_max_pool/negative-with-nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: global_max_pool/negative-with-nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}

  - id: dropout-ignores-training-mode
    reason: >-
      The importer ignores Dropout's training_mode, and the op passes its input through. With a ratio of 0.5, ones stay
      ones.
    class: bug
    covers:
      - {pattern: "dropout/{long,ordinary,rare,short}/*/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, bad: 1, special: 0}
      - {pattern: "{dropout_residual_norm,dropout_twice}/*/*/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, bad: 1, special: 0}

  - id: extremes-start-from-a-finite-number
    reason: >-
      Maxima start from the lowest finite number, with the index -1, and minima likewise. ReduceMax of [-inf, -inf] is
      -3.4e38, and ArgMax of that, or of the int8 [-128, -128], is -1. The importer builds Max and Min from them.
    class: bug
    covers:
      - {pattern: "argmax/masked/{float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 10, special: 0}
      - {pattern: "argmin/infinities/{float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 10, special: 0}
      - {pattern: "max/masked/{float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "{argmax,argmin}/integer-limits/{int16,int32,int64,int8,uint16,uint32,uint64,uint8}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 6, special: 0}
      - {pattern: "min/infinities/{float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "{logaddexp,maximum,minimum}/infinities/{float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 138, special: 130}
      - {pattern: "max_pool1d/lowest-windows/{float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "{max_pool2d,max_pool3d}/lowest-windows/{float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: hardmax/masked/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.37e+07, bad: 2, special: 0}

  - id: sorting-stops-at-nan
    reason: >-
      In longer rows, a NaN leaves the other elements of TopK out of order. ONNX says nothing of NaN in a sort.
    class: unspecified
    covers:
      - {pattern: top_k/many-nans/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1680, bad: 26, special: 16}
      - {pattern: top_k/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 12800, bad: 68, special: 16}
      - {pattern: top_k/nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+08, bad: 72, special: 16}
      - {pattern: "top_k/{many-nans,many-nans-smallest}/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+08, bad: 36, special: 16}
      - {pattern: top_k/nan/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.63e+16, bad: 72, special: 16}
      - {pattern: "top_k/{many-nans,many-nans-smallest}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.63e+16, bad: 36, special: 16}
      - {pattern: "{argsort,sort}/many-nans/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 816000, bad: 1604, special: 196}
      - {pattern: argsort/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.83e+06, bad: 2750, special: 32}
      - {pattern: sort/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.83e+06, bad: 1372, special: 32}
      - {pattern: argsort/many-nans-descending/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.15e+10, bad: 1608, special: 152}
      - {pattern: argsort/nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.15e+10, bad: 2756, special: 32}
      - {pattern: sort/many-nans-descending/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.15e+10, bad: 1604, special: 196}
      - {pattern: sort/nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.15e+10, bad: 1604, special: 32}
      - {pattern: "{argsort,sort}/many-nans/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.15e+10, bad: 1604, special: 196}
      - {pattern: argsort/many-nans-descending/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.31e+19, bad: 1608, special: 152}
      - {pattern: argsort/nan/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.31e+19, bad: 2756, special: 32}
      - {pattern: sort/many-nans-descending/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.31e+19, bad: 1604, special: 196}
      - {pattern: sort/nan/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.31e+19, bad: 1604, special: 32}
      - {pattern: "{argsort,sort}/many-nans/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.31e+19, bad: 1604, special: 196}

  - id: invalid-shapes-are-accepted
    reason: >-
      Nothing checks that k is at most the length in TopK, that the parts of Split add up, or that the batches of
      GridSample agree. TopK of [3, 2] with k = 5 reads past the end.
    class: bug
    covers:
      - {pattern: grid_sample/batches-differ/float32/forward, targets: tvm/graph/cpu, status: fail, kind: accepted}
      - {pattern: split/too-long/float32/forward, targets: tvm/graph/cpu, status: fail, kind: accepted}
      - {pattern: top_k/too-few-elements/float32/forward, targets: tvm/graph/cpu, status: fail, kind: accepted}

  - id: dropout-mask-is-no-boolean
    reason: Dropout's mask has the input's dtype, and not bool.
    class: bug
    covers:
      - {pattern: "dropout/{ordinary-with-mask,table}/float32/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}

  - id: elu-by-two-relus
    reason: >-
      The importer writes Elu and Selu as relu(x) - alpha relu(1 - exp(x)). A NaN gives 0, and the gradient is 2 at 0
      and at 1e-8, and NaN at 100; each should be 1.
    class: bug
    covers:
      - {pattern: elu/special-points-scaled/float32/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.4, bad: 424, special: 0}
      - {pattern: "elu/{infinities,nan,special-points}/float32/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.36e+06, bad: 520, special: 0}
      - {pattern: "selu/{infinities,nan,special-points}/float32/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.95, bad: 528, special: 0}
      - {pattern: "{elu,selu}/nan/float32/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 2386, special: 2378}
      - {pattern: "{elu,selu}/small/float32/gradgrad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.04e+46, bad: 168, special: 0}
      - {pattern: "{elu,selu}/large/float32/{grad,gradgrad}", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1768, special: 1760}
      - {pattern: "{elu,selu}/tails/float32/{grad,gradgrad}", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 170, special: 162}
      - {pattern: "{elu,selu}/near-points/float32/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.95e+06, bad: 42, special: 0}
      - {pattern: "{elu,selu}/small/float32/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.95e+06, bad: 730, special: 0}

  - id: importer-constants-are-float32
    reason: >-
      The importer makes float32 constants for Elu, Selu, LRN, ThresholdedRelu and MeanVarianceNormalization, and so
      raises a TypeError for any other dtype.
    class: bug
    covers:
      - {pattern: "elu/{empty,lengths,table}/float64/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "local_response_norm/nan/{bfloat16,float16,float64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/table/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: "local_response_norm/{degenerate-rows,large,large-mean,masked,one-sign}/{bfloat16,float16,float64}/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "local_response_norm/{extremes,infinities,mixed-forms,mixed-magnitudes}/{bfloat16,float16,float64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "local_response_norm/{large,ordinary,small,ties}/float64/gradgrad", targets: tvm/graph/cpu, status: error}
      - {pattern: "local_response_norm/{ordinary,small,spikes,ties}/{bfloat16,float16,float64}/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "selu/gradient-2x5/float64/{grad,gradcheck}", targets: tvm/graph/cpu, status: error}
      - {pattern: "selu/table-2x5/{float16,float64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "selu/{beyond-float32,table}/float64/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "selu/{empty,lengths}/float64/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{elu,local_response_norm}/beyond-float32/float64/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "{elu,selu}/{dense,infinities,large,nan,near-points,ordinary}/{bfloat16,float16,float64}/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "{elu,selu}/{dense,large,ordinary,small,special-points,tails}/float64/gradgrad", targets: tvm/graph/cpu, status: error}
      - {pattern: "{elu,selu}/{extremes,mixed-forms,positions,rounding-ties,subnormals}/{bfloat16,float16,float64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{elu,selu}/{small,special-points,tails}/{bfloat16,float16,float64}/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/ordinary-wide/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/ordinary-wide/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/ordinary-wide/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/ordinary-wide/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/small/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/large-mean/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/nan/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/mixed-forms/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/degenerate-rows/float64/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/ordinary/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/ordinary-views/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/small/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/nan/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/ordinary-views/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/small/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/nan/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/empty/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/special-points/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/nan/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/infinities/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/mixed-forms/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/special-points/float64/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/ordinary/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/ordinary/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/nan/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/ordinary/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/nan/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/mixed-forms/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/empty/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/curvature/float16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/curvature/bfloat16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/invalid-axis/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/invalid-axis/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/large/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/large/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/large-mean/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/large-mean/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/ties/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/ties/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: standardize/cotangents/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/empty/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/special-points/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/special-points/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/dense/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/dense/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/dense-below-zero/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/dense-below-zero/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/small-below-zero/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/small-below-zero/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/large-below-zero/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/large-below-zero/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/nan-below-zero/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/nan-below-zero/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/infinities-below-zero/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/infinities-below-zero/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: thresholded_relu/cotangents/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/cotangents/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/ordinary/bfloat16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/long-views/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/empty/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/ordinary-scaled/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: elu/ordinary-scaled/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/cotangents/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/ordinary/bfloat16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/impulses/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/impulses/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/ordinary-size.1-beta.0.5/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: local_response_norm/ordinary-size.1-beta.0.5/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: selu/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: selu/cotangents/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: selu/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: selu/ordinary/bfloat16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: selu/long-views/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: selu/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: selu/empty/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: selu/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}

  - id: float16-intrinsics-are-unknown
    reason: >-
      The importer and Relax accept these ops in float16, and the LLVM code generator then fails an internal check with
      "unknown intrinsic".
    class: bug
    covers:
      - {pattern: "{acos,acosh,asin,asinh,atan,cosh,sinh}/*/float16/forward", targets: tvm/graph/cpu, status: error}

  - id: float16-counts-overflow
    reason: >-
      A mean or an average pool divides by a constant of its own dtype. Past 65,504 elements in float16, it raises
      "exceeds maximum of float16", and the gradient of a global pool is 0.
    class: bug
    covers:
      - {pattern: adaptive_avg_pool2d/ordinary-vast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, bad: 66563, special: 0}
      - {pattern: adaptive_avg_pool2d/ordinary-vast/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: avg_pool1d/ordinary-vast/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: avg_pool2d/ordinary-vast/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: avg_pool2d/ordinary-vast/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: avg_pool3d/ordinary-vast/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: mean/half-a-million-equal/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: binary_cross_entropy/ordinary-tall/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: binary_cross_entropy/ordinary-tall/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 53.6, bad: 132002, special: 0}
      - {pattern: binary_cross_entropy_with_logits/ordinary-tall/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: binary_cross_entropy_with_logits/ordinary-tall/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 85.1, bad: 132002, special: 0}
      - {pattern: huber_loss/ordinary-tall/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: huber_loss/ordinary-tall/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 37.8, bad: 132002, special: 0}
      - {pattern: instance_norm/long-backward/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: kl_div/ordinary-tall/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: kl_div/ordinary-tall/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 58.9, bad: 132002, special: 0}
      - {pattern: l1_loss/ordinary-tall/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: l1_loss/ordinary-tall/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 103, bad: 132002, special: 0}
      - {pattern: layer_norm/long-backward/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: mse_loss/ordinary-tall/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: mse_loss/ordinary-tall/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 70.2, bad: 132002, special: 0}
      - {pattern: softmax_cross_entropy/ordinary-tall/float16/forward, targets: "tvm/{graph,te}/cpu", status: error}
      - {pattern: softmax_cross_entropy/ordinary-tall/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 75.7, bad: 264004, special: 0}
      - {pattern: std/long-backward/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: var/long-backward/float16/grad, targets: tvm/graph/cpu, status: error}

  - id: sums-are-not-blocked
    reason: A sum runs through its terms one by one. The float32 mean of 500,000 times 101 is 100.33.
    class: accuracy
    covers:
      - {pattern: mean/half-a-million-equal/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}
      - {pattern: sum/half-a-million-equal/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}

  - id: isinf-ignores-its-signs
    reason: IsInf ignores detect_negative and detect_positive, so the composed nan_to_num takes inf for -inf.
    class: bug
    covers:
      - {pattern: nan_to_num/table/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.35e+08, bad: 2, special: 0}
      - {pattern: "nan_to_num/{infinities,infinities-replaced}/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.35e+08, bad: 520, special: 0}
      - {pattern: nan_to_num/table/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.06e+16, bad: 2, special: 0}
      - {pattern: "nan_to_num/{infinities,infinities-replaced}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.06e+16, bad: 520, special: 0}
      - {pattern: "nan_to_num/{infinities,infinities-replaced}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 16400, bad: 520, special: 0}
      - {pattern: nan_to_num_of_sum/special/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+08, bad: 1, special: 0}

  - id: wrong-result-dtypes
    reason: >-
      BatchNormalization and GridSample of 16-bit floats return float32, and OneHot returns float64 for float32 values.
      RoiAlign of float16 returns float32 too.
    class: bug
    covers:
      - {pattern: "batch_norm/{degenerate-rows,extremes,infinities,large,large-mean,long,masked}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "batch_norm/{mixed-forms,mixed-magnitudes,nan,one-sign,ordinary,small,spikes,ties}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "grid_sample/{large,nan,ordinary}/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "one_hot/ordinary/{int16,int8,uint8}/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "one_hot/{beyond,beyond-32-bits,index-patterns,index-patterns-far,mixed-forms,negative}/int64/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "one_hot/{beyond,empty,index-patterns,index-patterns-far,layouts,ordinary,ordinary-axis.0}/int32/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "one_hot/{ordinary,ordinary-axis.0,ordinary-dtype.float16,ordinary-long,ordinary-negative}/int64/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "one_hot/{ordinary-long,ordinary-negative}/int32/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "one_hot/{ordinary-no-rows,ordinary-one-class,table}/int64/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "{batch_norm,batch_norm_training}/{degenerate-rows,extremes,infinities,large}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "{batch_norm,batch_norm_training}/{large-mean,long,masked,mixed-forms,mixed-magnitudes}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: "{batch_norm,batch_norm_training}/{nan,one-sign,ordinary,small,spikes,ties}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/symbolic-batch/int32/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/ordinary-wide/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/ordinary-wide/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/nan-in-weights/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/nan-in-weights/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_training/ordinary-wide/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_training/ordinary-far-mean/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_training/nan-in-weights/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_with_state/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_with_state/mixed-forms/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_with_state/empty/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_with_state/empty/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_with_state/ordinary-biased/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: roi_align/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: roi_align/hard-values/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: roi_align/ordinary-max/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: roi_align/empty/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: roi_align/deep-view/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/short-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/short-rows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/impulses/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/impulses/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/ordinary-damped/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm/ordinary-damped/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_training/short-rows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_training/impulses/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: batch_norm_training/ordinary-damped/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/ordinary-mode.cubic-padding.border-align_corners.true/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/small/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/empty/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/ordinary-mode.cubic-padding.border-align_corners.true/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/small/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/empty/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/mixed-forms/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: grid_sample/long/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/ordinary-negative/int8/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/empty/int8/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/mixed-forms/int8/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/ordinary-long/int8/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/ordinary-negative/int16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/empty/int16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/mixed-forms/int16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/ordinary-long/int16/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/mixed-forms/int32/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/empty/int64/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/empty/uint8/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/mixed-forms/uint8/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}
      - {pattern: one_hot/ordinary-long/uint8/forward, targets: tvm/graph/cpu, status: fail, kind: dtype}

  - id: float8-casts
    reason: >-
      Casts of float8 mishandle zero, subnormal numbers and overflow. The e4m3fn number 0 becomes 0.0078125, and 1344
      becomes -0.0195.
    class: bug
    covers:
      - {pattern: "cast/conversion-overflow-to.float8_e4m3fn/{float16,float32}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 838, special: 830}
      - {pattern: "cast/conversion-overflow-to.float8_e5m2/{bfloat16,float32}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 838, special: 830}
      - {pattern: "cast/conversion-ties-to.float8_e4m3fn/{float16,float32}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 16, bad: 250, special: 6}
      - {pattern: "cast/conversion-ties-to.float8_e5m2/{bfloat16,float32}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 114, special: 6}
      - {pattern: cast/every-value-to.float32/float8_e4m3fn/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.23e+43, bad: 160, special: 16}
      - {pattern: cast/every-value-to.float32/float8_e5m2/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.23e+43, bad: 160, special: 64}
      - {pattern: cast/float8/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 6, special: 2}
      - {pattern: cast/conversion-overflow-to.float8_e4m3fnuz/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 30, bad: 1038, special: 855}
      - {pattern: cast/conversion-overflow-to.float8_e5m2fnuz/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14, bad: 1038, special: 855}
      - {pattern: cast/conversion-ties-to.float8_e4m3fnuz/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 32, bad: 2077, special: 6}
      - {pattern: cast/conversion-ties-to.float8_e5m2fnuz/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 16, bad: 2077, special: 6}
      - {pattern: "cast/every-value-to.float32/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.23e+43, bad: 1039, special: 5}

  - id: conv-transpose-same-is-short
    reason: >-
      With auto_pad SAME and a stride beyond the kernel, ConvTranspose is shorter than the input times the stride: 7
      elements with a kernel of 2 and a stride of 3 give 20, not 21. ONNX contradicts itself here: that length takes a
      negative padding, which it does not allow.
    class: unspecified
    same_as: onnxruntime/conv-transpose-same-is-short
    covers:
      - {pattern: "{conv_transpose1d,conv_transpose2d}/ordinary-gaps/float32/forward", targets: tvm/graph/cpu, status: fail, kind: shape}
      - {pattern: conv_transpose3d/ordinary-gaps/float32/forward, targets: tvm/graph/cpu, status: fail, kind: shape}

  - id: cumsum-gradient-ignores-exclusive
    reason: The gradient of CumSum ignores exclusive. For the sum over three elements it is [3, 2, 1], not [2, 1, 0].
    class: bug
    covers:
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.false/float32/{grad,gradgrad}", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+45, bad: 1105, special: 0}

  - id: cumsum-gradient-by-subtraction
    reason: >-
      The gradient of CumSum is the total of the cotangents minus their running sum, which cancels near the end of a
      row.
    class: accuracy
    covers:
      - {pattern: cumsum/long/float32/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.99, bad: 12, special: 0}
      - {pattern: cumsum/long/float64/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.2, bad: 10, special: 0}
      - {pattern: "cumsum/{degenerate-rows,large-mean,layouts,masked,one-sign,spikes}/float32/grad", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 12, special: 0}
      - {pattern: "cumsum/{large,ordinary,ordinary-exclusive.false-reverse.false,small,ties}/float32/{grad,gradgrad}", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 10, special: 0}
      - {pattern: "cumsum/{large,ordinary,small,ties}/float64/gradgrad", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.09, bad: 10, special: 0}
      - {pattern: cumsum/cotangents/float32/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 35.6, bad: 16, special: 0}

  - id: where-gradient-is-not-summed
    reason: The gradient of Where for a broadcast input has the result's shape. The composed xlogy inherits this.
    class: bug
    covers:
      - {pattern: "{where,xlogy}/broadcasting/float32/grad", targets: tvm/graph/cpu, status: fail, kind: shape}
      - {pattern: "{where,xlogy}/mixed-forms/{float16,float64}/grad", targets: tvm/graph/cpu, status: fail, kind: shape}

  - id: log-sum-exp-of-infinities
    reason: ReduceLogSumExp subtracts the largest element even if it is infinite, so [inf, 1] gives NaN.
    class: bug
    covers:
      - {pattern: "logsumexp/infinities/{bfloat16,float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 20, special: 12}
      - {pattern: logsumexp/masked/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}

  - id: resize-ignores-antialias
    reason: Resize ignores antialias, so [0, 0, 8, 0, 0, 0] shrunk to 2 pixels loses its spike.
    class: bug
    covers:
      - {pattern: "resize_cubic/{ordinary-excluding-antialias.true,ordinary-repeating-antialias.true}/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 138000, bad: 264, special: 0}
      - {pattern: resize_linear/antialiased/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 51800, bad: 2, special: 0}
      - {pattern: resize_linear/ordinary-antialias/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 233000, bad: 264, special: 0}
      - {pattern: "{resize_cubic,resize_linear}/ordinary-antialias/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.0e+14, bad: 264, special: 0}
      - {pattern: resize_cubic/ordinary-excluding-antialias.true/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 257, bad: 264, special: 0}
      - {pattern: resize_cubic/ordinary-excluding-antialias.true/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.9, bad: 264, special: 0}
      - {pattern: resize_linear/ordinary-antialias/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 207, bad: 264, special: 0}
      - {pattern: resize_linear/ordinary-antialias/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 25.6, bad: 264, special: 0}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest Resize rounds its scale, so a position that is exactly on a tie can land on the wrong side. From 2 pixels
      to 41, the new pixel 20 copies 0, not 1.
    class: bug
    covers:
      - {pattern: "resize_nearest/{size-ties,size-ties-corners}/float32/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.9e+09, bad: 512, special: 0}

  - id: wide-dtypes-through-float32
    reason: >-
      Resize and RMSNormalization compute in float32, whatever they are given. Resize turns the float64 0.1 into
      0.1000000015, and the int32 2^24 + 1 into 2^24.
    class: accuracy
    covers:
      - {pattern: resize_cubic/small/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.27e+13, bad: 25434, special: 0}
      - {pattern: resize_cubic/large/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.26e+06, bad: 23694, special: 14130}
      - {pattern: "resize_cubic/{infinities,large-mean,mixed-forms,nan,ordinary,spikes}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.26e+06, bad: 23694, special: 0}
      - {pattern: resize_linear/ordinary-corners/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.23e+06, bad: 264, special: 0}
      - {pattern: resize_linear/extremes/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.44e+14, bad: 16968, special: 104}
      - {pattern: resize_linear/small/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.44e+14, bad: 16968, special: 0}
      - {pattern: resize_linear/large/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8.95e+07, bad: 8484, special: 7070}
      - {pattern: resize_linear/ties/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8.95e+07, bad: 8484, special: 0}
      - {pattern: resize_nearest/integer-limits/int32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 406, special: 0}
      - {pattern: resize_nearest/integer-limits/int64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 406, special: 0}
      - {pattern: "resize_nearest/large-integers/{int32,int64}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 24, bad: 7344, special: 0}
      - {pattern: resize_nearest/large/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 12726, special: 7068}
      - {pattern: "resize_nearest/{beyond-float32,infinities,long,mixed-forms,nan,ordinary}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 12726, special: 0}
      - {pattern: resize_nearest/extremes/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 16968, special: 36}
      - {pattern: resize_nearest/small/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 16968, special: 0}
      - {pattern: "rms_norm/{beyond-float32,ties}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.19e+06, bad: 553, special: 0}
      - {pattern: "rms_norm/{degenerate-rows,lengths,long-constant,masked,mixed-forms-plain}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.47e+07, bad: 28693, special: 0}
      - {pattern: rms_norm/large/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.84e+14, bad: 1422, special: 460}
      - {pattern: "rms_norm/{extremes,small}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.84e+14, bad: 1422, special: 0}
      - {pattern: "rms_norm/{mixed-magnitudes,one-sign,ordinary-plain}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.83e+07, bad: 1106, special: 0}
      - {pattern: resize_linear/long/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.49e+08, bad: 1569, special: 0}
      - {pattern: "resize_linear/{infinities,large-mean,mixed-forms,nan,ordinary,spikes}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.49e+08, bad: 160695, special: 0}
      - {pattern: rms_norm/long/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.49e+08, bad: 160695, special: 0}
      - {pattern: rms_norm/nan/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.49e+08, bad: 1580, special: 0}
      - {pattern: "rms_norm/{infinities,large-mean,mixed-forms,ordinary,spikes}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.49e+08, bad: 1569, special: 0}
      - {pattern: rms_norm/nan-in-weights/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.87e+07, bad: 1659, special: 0}

  - id: tanh-and-atanh-cancel
    reason: >-
      Tanh and Atanh are written with exponentials and logarithms that cancel near 0. In float32 both give 0 at 1e-8,
      and they lose the sign of -0.
    class: accuracy
    covers:
      - {pattern: "atanh/lengths/{float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3240, bad: 2884, special: 0}
      - {pattern: atanh/nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 242, bad: 38, special: 0}
      - {pattern: atanh/nan/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 43.8, bad: 36, special: 0}
      - {pattern: atanh/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14.1, bad: 38, special: 0}
      - {pattern: "atanh/ordinary/{float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 26.6, bad: 34, special: 0}
      - {pattern: atanh/ranks/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.84, bad: 14, special: 0}
      - {pattern: atanh/rounding-ties/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.3e+06, bad: 702, special: 0}
      - {pattern: atanh/tails/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6770, bad: 12, special: 0}
      - {pattern: atanh/dense/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 892, bad: 164, special: 0}
      - {pattern: atanh/layouts/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 892, bad: 668, special: 0}
      - {pattern: atanh/dense/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 282, bad: 142, special: 0}
      - {pattern: "atanh/{mixed-forms,rounding-ties}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 282, bad: 702, special: 0}
      - {pattern: "atanh/{nan,tails}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 282, bad: 74, special: 0}
      - {pattern: "atanh/{dense,mixed-forms}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 550, bad: 216, special: 0}
      - {pattern: atanh/rounding-ties/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.17e+15, bad: 702, special: 0}
      - {pattern: atanh/small/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.17e+15, bad: 2078, special: 0}
      - {pattern: tanh/dense/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.91, bad: 30, special: 0}
      - {pattern: tanh/layouts/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 173, bad: 86, special: 0}
      - {pattern: "tanh/lengths/{float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 268, bad: 376, special: 0}
      - {pattern: "tanh/nan/{float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.7, bad: 14, special: 0}
      - {pattern: tanh/small/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.17e+15, bad: 2078, special: 0}
      - {pattern: tanh/tails/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1780, bad: 12, special: 0}
      - {pattern: tanh/tails/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 89.1, bad: 58, special: 0}
      - {pattern: "tanh/{dense,mixed-forms}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 89.1, bad: 48, special: 0}
      - {pattern: "tanh/{dense,mixed-forms}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 79.7, bad: 56, special: 0}
      - {pattern: "tanh/{nan,ordinary}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.37, bad: 14, special: 0}
      - {pattern: atanh/beyond-float32/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.61e+09, bad: 994, special: 0}
      - {pattern: tanh/beyond-float32/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.61e+09, bad: 252, special: 0}
      - {pattern: "{atanh,tanh}/positions/float64/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.87e+06, bad: 4164, special: 0}
      - {pattern: "{atanh,tanh}/signed-zeros/{bfloat16,float16,float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 354, special: 346}
      - {pattern: "{atanh,tanh}/tails/float32/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 96700, bad: 22, special: 0}
      - {pattern: "{atanh,tanh}/positions/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 283, bad: 4156, special: 0}
      - {pattern: "{atanh,tanh}/small/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 283, bad: 2077, special: 0}
      - {pattern: "{atanh,tanh}/{extremes,subnormals}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 283, bad: 840, special: 0}
      - {pattern: "{atanh,tanh}/positions/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 41, bad: 2086, special: 0}
      - {pattern: "{atanh,tanh}/small/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 41, bad: 1716, special: 0}
      - {pattern: "{atanh,tanh}/{positions,small}/float32/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69e+06, bad: 4164, special: 0}
      - {pattern: atanh/long-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 282, bad: 2646, special: 0}
      - {pattern: tanh/long-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 226, bad: 348, special: 0}

  - id: softplus-adds-one
    reason: >-
      Softplus and Mish take log(1 + exp(x)), which has only absolute accuracy below 0. In float32 both give 0 at -17.
      The composed log_sigmoid and logaddexp inherit this. The gradient of Mish is NaN at 100.
    class: accuracy
    covers:
      - {pattern: log_sigmoid/positions/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31, bad: 4164, special: 0}
      - {pattern: log_sigmoid/positions/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 17.1, bad: 4164, special: 0}
      - {pattern: log_sigmoid/positions/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 41.5, bad: 4164, special: 0}
      - {pattern: log_sigmoid/positions/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.4, bad: 4164, special: 0}
      - {pattern: log_sigmoid/special-points/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.17, bad: 424, special: 0}
      - {pattern: log_sigmoid/beyond-float32/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.63, bad: 38, special: 0}
      - {pattern: log_sigmoid/lengths/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.63, bad: 706, special: 0}
      - {pattern: log_sigmoid/mixed-forms/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.63, bad: 84, special: 0}
      - {pattern: "log_sigmoid/{nan,ordinary}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.63, bad: 24, special: 0}
      - {pattern: log_sigmoid/dense/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 234, bad: 5046, special: 0}
      - {pattern: log_sigmoid/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 234, bad: 252, special: 0}
      - {pattern: log_sigmoid/tails/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 234, bad: 1240, special: 0}
      - {pattern: log_sigmoid/large/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 392000, bad: 182, special: 0}
      - {pattern: log_sigmoid/tails/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 392000, bad: 1010, special: 0}
      - {pattern: log_sigmoid/large/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.68e+13, bad: 140, special: 0}
      - {pattern: log_sigmoid/tails/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.68e+13, bad: 1170, special: 0}
      - {pattern: log_sigmoid/layouts/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.33, bad: 452, special: 0}
      - {pattern: log_sigmoid/lengths/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.33, bad: 2184, special: 0}
      - {pattern: log_sigmoid/ranks/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.33, bad: 12, special: 0}
      - {pattern: "log_sigmoid/{nan,ordinary}/float32/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.33, bad: 48, special: 0}
      - {pattern: log_sigmoid/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.21, bad: 898, special: 0}
      - {pattern: "log_sigmoid/{nan,ordinary}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.21, bad: 136, special: 0}
      - {pattern: logaddexp/dense/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8.46, bad: 24, special: 0}
      - {pattern: logaddexp/dense/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 19.5, bad: 22, special: 0}
      - {pattern: logaddexp/dense/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11, bad: 26, special: 0}
      - {pattern: logaddexp/dense/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.11, bad: 22, special: 0}
      - {pattern: logaddexp/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.07, bad: 12, special: 0}
      - {pattern: logaddexp/positions/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.52, bad: 2086, special: 0}
      - {pattern: "logaddexp/positions/{float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000, bad: 2086, special: 0}
      - {pattern: logaddexp/lopsided/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 12, bad: 56, special: 0}
      - {pattern: logaddexp/tails/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 12, bad: 300, special: 0}
      - {pattern: logaddexp/lopsided/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 76.8, bad: 76, special: 0}
      - {pattern: logaddexp/tails/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 76.8, bad: 252, special: 0}
      - {pattern: logaddexp/lopsided/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000, bad: 60, special: 0}
      - {pattern: logaddexp/tails/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000, bad: 386, special: 0}
      - {pattern: logaddexp/lopsided/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51e+13, bad: 52, special: 0}
      - {pattern: logaddexp/tails/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51e+13, bad: 470, special: 0}
      - {pattern: "mish/dense/{float32,float64}/{grad,gradgrad}", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 239, bad: 402, special: 0}
      - {pattern: mish/positions/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.8, bad: 2086, special: 0}
      - {pattern: mish/tails/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.9e+13, bad: 1086, special: 0}
      - {pattern: mish/lengths/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.21, bad: 26, special: 0}
      - {pattern: "mish/{beyond-float32,mixed-forms}/float64/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.21, bad: 12, special: 0}
      - {pattern: mish/dense/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 15.8, bad: 4678, special: 0}
      - {pattern: mish/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 15.8, bad: 288, special: 0}
      - {pattern: mish/tails/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 15.8, bad: 968, special: 0}
      - {pattern: mish/dense/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 119, bad: 4596, special: 0}
      - {pattern: mish/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 119, bad: 268, special: 0}
      - {pattern: mish/tails/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 119, bad: 1020, special: 0}
      - {pattern: mish/dense/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 11.6, bad: 364, special: 78}
      - {pattern: mish/large/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 11.6, bad: 620, special: 312}
      - {pattern: mish/tails/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 11.6, bad: 364, special: 162}
      - {pattern: mish/large/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000, bad: 186, special: 0}
      - {pattern: mish/positions/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000, bad: 2086, special: 0}
      - {pattern: mish/tails/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000, bad: 954, special: 0}
      - {pattern: mish/large/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.88e+13, bad: 148, special: 0}
      - {pattern: mish/positions/float64/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.88e+13, bad: 4164, special: 0}
      - {pattern: mish/large/float32/grad, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 17800, bad: 1978, special: 1760}
      - {pattern: mish/large/float32/gradgrad, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 17800, bad: 3532, special: 3280}
      - {pattern: "mish/tails/float32/{grad,gradgrad}", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 17800, bad: 854, special: 324}
      - {pattern: mish/large/float64/grad, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1.98e+12, bad: 2070, special: 1928}
      - {pattern: mish/large/float64/gradgrad, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1.98e+12, bad: 3898, special: 3728}
      - {pattern: mish/tails/float64/grad, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1.98e+12, bad: 882, special: 162}
      - {pattern: mish/tails/float64/gradgrad, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1.98e+12, bad: 2070, special: 324}
      - {pattern: mish/layouts/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.66, bad: 86, special: 0}
      - {pattern: mish/lengths/float32/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.66, bad: 278, special: 0}
      - {pattern: "mish/{nan,ordinary}/float32/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.66, bad: 20, special: 0}
      - {pattern: "mish/mixed-forms/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.45, bad: 394, special: 0}
      - {pattern: mish/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.45, bad: 78, special: 0}
      - {pattern: mish/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.45, bad: 54, special: 0}
      - {pattern: "mish/ordinary/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.45, bad: 54, special: 0}
      - {pattern: "softplus/dense/{float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4660, bad: 4566, special: 0}
      - {pattern: softplus/positions/bfloat16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 30.9, bad: 2086, special: 0}
      - {pattern: softplus/special-points/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 3.17, bad: 424, special: 0}
      - {pattern: softplus/lengths/float64/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.71, bad: 742, special: 0}
      - {pattern: softplus/mixed-forms/float64/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.71, bad: 94, special: 0}
      - {pattern: "softplus/{beyond-float32,nan,ordinary}/float64/forward", targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.71, bad: 32, special: 0}
      - {pattern: softplus/dense/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 234, bad: 5084, special: 0}
      - {pattern: softplus/large/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 234, bad: 328, special: 0}
      - {pattern: softplus/tails/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 234, bad: 1186, special: 0}
      - {pattern: softplus/far-out/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 1, special: 0}
      - {pattern: softplus/large/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 188, special: 0}
      - {pattern: softplus/positions/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 2086, special: 0}
      - {pattern: softplus/tails/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 964, special: 0}
      - {pattern: softplus/large/float64/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.68e+13, bad: 154, special: 0}
      - {pattern: softplus/positions/float64/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.68e+13, bad: 4164, special: 0}
      - {pattern: softplus/tails/float64/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.68e+13, bad: 1100, special: 0}
      - {pattern: softplus/large/bfloat16/forward, targets: tvm/te/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 31.1, bad: 170, special: 0}
      - {pattern: softplus/tails/bfloat16/forward, targets: tvm/te/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 31.1, bad: 802, special: 0}
      - {pattern: softplus/layouts/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.26, bad: 368, special: 0}
      - {pattern: softplus/lengths/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.26, bad: 2128, special: 0}
      - {pattern: softplus/ranks/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.26, bad: 14, special: 0}
      - {pattern: "softplus/{nan,ordinary}/float32/forward", targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.26, bad: 48, special: 0}
      - {pattern: softplus/mixed-forms/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 5.73, bad: 980, special: 0}
      - {pattern: "softplus/{nan,ordinary}/float16/forward", targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 5.73, bad: 164, special: 0}
      - {pattern: "{log_sigmoid,mish}/dense/{float32,float64}/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4700, bad: 4586, special: 0}
      - {pattern: "{log_sigmoid,softplus}/dense/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.1, bad: 5124, special: 0}
      - {pattern: "{log_sigmoid,softplus}/large/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.1, bad: 302, special: 0}
      - {pattern: "{log_sigmoid,softplus}/tails/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.1, bad: 1022, special: 0}
      - {pattern: "{log_sigmoid,softplus}/mixed-forms/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.01, bad: 1046, special: 0}
      - {pattern: "{log_sigmoid,softplus}/special-points/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.01, bad: 424, special: 0}
      - {pattern: "{log_sigmoid,softplus}/{nan,ordinary}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.01, bad: 166, special: 0}
      - {pattern: logaddexp/special-points/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.28, bad: 176, special: 0}
      - {pattern: mish/special-points/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.28, bad: 424, special: 0}
      - {pattern: softplus/ordinary-sharp/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1890, bad: 584, special: 0}
      - {pattern: softplus/ordinary-sharp/float64/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1630, bad: 568, special: 0}
      - {pattern: softplus/large-sharp/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 218000, bad: 170, special: 0}
      - {pattern: softplus/large-sharp/float64/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.05e+13, bad: 132, special: 0}
      - {pattern: softplus/large-blunt/float32/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000, bad: 152, special: 0}
      - {pattern: softplus/ordinary-sharp/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 74.4, bad: 640, special: 0}
      - {pattern: softplus/ordinary-sharp/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 12, bad: 642, special: 0}
      - {pattern: log_sigmoid/long-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.24, bad: 7496, special: 0}
      - {pattern: log_sigmoid/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.03, bad: 8284, special: 0}
      - {pattern: mish/long-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.66, bad: 1938, special: 0}
      - {pattern: mish/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.09, bad: 2780, special: 0}
      - {pattern: softplus/long-views/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 6.24, bad: 7634, special: 0}
      - {pattern: softplus/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.03, bad: 8186, special: 0}

  - id: group-norm-variance-cancels
    reason: >-
      GroupNormalization loses the variance beside a large mean, and in float32 can give NaN for values near -10,237.
    class: accuracy
    covers:
      - {pattern: group_norm/large-mean/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.29, bad: 1182, special: 936}

  - id: float16-means-of-many-do-not-compile
    reason: A float16 mean of more than 65,504 elements does not compile, since the count is made a float16 constant.
    class: bug
    covers:
      - {pattern: "{instance_norm,mean,std,var}/long/float16/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{l1_loss,mean,mse_loss,std,var}/long-constant/float16/forward", targets: tvm/graph/cpu, status: error}

  - id: attention-is-another-op
    reason: "The importer takes ONNX's Attention for Microsoft's op of that name, and raises KeyError: 'num_heads'."
    class: bug
    covers:
      - {pattern: scaled_dot_product_attention/nan-with-one-key/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/long/{float16,float32,float64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/mixed-forms/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.1-n.1-features.15/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.129-n.130-features.15/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.129-n.16-features.15/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.17-n.130-features.15/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.17-n.16-features.64/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-causal.true-queries.1-n.130-features.64/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-causal.true-queries.1-n.16-features.15/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-causal.true-queries.129-n.1-features.64/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-causal.true-queries.17-n.1-features.64/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/ordinary-causal/{float16,float32}/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/ordinary/{bfloat16,float16,float32,float64}/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/ordinary/{float32,float64}/gradgrad", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{causal,layouts}/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/features-differ/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{causal-and-masked,ordinary-biased,ordinary-scaled}/float32/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{empty,masked,ordinary-wide,table}/{float32,float64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{large,spikes}/{float32,float64}/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{large-masked,ordinary-masked}/{float16,float32,float64}/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{nan,one-sign,small,ties}/{bfloat16,float16,float32,float64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{one-sign,small,ties}/{float32,float64}/grad", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{ordinary-grouped-heads.1,ordinary-grouped-heads.2}/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{ordinary-masked-and-biased,ordinary-narrow-values}/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{ordinary-padded,ordinary-shared-mask,sees-nothing}/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "attention_shared_heads/{also-returned-reshape2,groups,other-axis-all}/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/{constants,symbolic-batch}/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "cached_attention/{constants,layouts,nan-odd,ordinary-odd,ordinary-wide,symbolic-batch}/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "cached_attention/{large,large-capped,nan,one-sign,ordinary}/{bfloat16,float16,float32}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "cached_attention/{ordinary-capped,ordinary-chunk,ordinary-long}/{bfloat16,float16,float32}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "cached_attention/{ordinary-prompt,small,spikes}/{bfloat16,float16,float32}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "scaled_dot_product_attention/ordinary-capped/{bfloat16,float16,float32}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-causal/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-causal/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: cached_attention/ordinary-long-views/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: cached_attention/ordinary-long-views/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-padded/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles-padded/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles-padded/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary/bfloat16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/large/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/large/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/spikes/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/spikes/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ties/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ties/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/long/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-wide/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-wide/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/masked/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/masked/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-causal/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-causal/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles-causal/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles-causal/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-masked/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-masked/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-masked/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-masked/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles-masked/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles-masked/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-biased/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-biased/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-biased/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-biased/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles-biased/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/impulses-tiles-biased/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-padded/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-grouped/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-grouped/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-grouped/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-tiles-grouped/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-heads/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-heads/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-heads/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-heads/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-heads/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-heads/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-long-causal/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-long-causal/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-long-causal/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-long-causal/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-long-causal/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-long-causal/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-keys/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-keys/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-keys/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-keys/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-keys/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-keys/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-queries/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-queries/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-queries/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-queries/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-queries/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/ordinary-many-queries/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/long-backward/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/empty/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/mixed-forms/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/cotangents/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: scaled_dot_product_attention/cotangents/float32/grad, targets: tvm/graph/cpu, status: error}

  - id: dtypes-that-do-not-compile
    reason: >-
      These end in an internal error: ArgMax, ArgMin, Hardmax and Mod of bfloat16, Equal of booleans, TopK of int16 and
      of the unsigned types beyond 8 bits, and a gradient through a cast to bfloat16.
    class: bug
    covers:
      - {pattern: cast/special-points-backward-to.bfloat16/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: fmod/signed-zeros/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: "{argmax,argmin,fmod,remainder}/{extremes,infinities,large,mixed-forms,ordinary,small}/bfloat16/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{argmax,argmin}/{degenerate-rows,every-position,large-mean,long,long-columns}/bfloat16/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{argmax,argmin}/{long-constant,masked,mixed-magnitudes,one-sign,spikes,ties}/bfloat16/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{equal,not_equal}/{mixed-forms,ordinary}/bool/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{fmod,remainder}/{dense,lopsided,nan,near-equal,positions,rounding-ties}/bfloat16/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{fmod,remainder}/{special-points,subnormals,tails}/bfloat16/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: hardmax/ordinary-views/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: hardmax/small/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: hardmax/large/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: hardmax/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: hardmax/invalid-axis/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: hardmax/nan/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argmax/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argmax/impulses/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argmax/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argmin/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argmin/impulses/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argmin/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/ordinary-unstable-descending.true/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/ordinary-axis.-2/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/keys-long-views/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/empty/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/ordinary-unstable-descending.true/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/ordinary-axis.-2/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/keys-long-views/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/empty/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/ordinary-unstable-descending.true/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/ordinary-axis.-2/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/keys-long-views/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/empty/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/ordinary-unstable-descending.true/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/ordinary-axis.-2/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/keys-long-views/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: argsort/empty/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: equal/long-views/bool/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: equal/empty/bool/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: fmod/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: fmod/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: not_equal/long-views/bool/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: not_equal/empty/bool/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: remainder/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: remainder/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/ordinary-axis.-2/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/keys-long-views/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/keys-descending/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/empty/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/ordinary-axis.-2/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/keys-long-views/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/keys-descending/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/empty/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/ordinary-axis.-2/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/keys-long-views/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/keys-descending/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/empty/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/ordinary-axis.-2/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/keys-long-views/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/keys-descending/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: sort/empty/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/keys-smallest/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/empty/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/ordinary-axis.-2/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/keys-long-views/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/keys-smallest/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/empty/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/ordinary-axis.-2/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/keys-long-views/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/keys-smallest/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/empty/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/ordinary-axis.-2/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/keys-long-views/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/keys-smallest/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/empty/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/ordinary-axis.-2/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: top_k/keys-long-views/uint64/forward, targets: tvm/graph/cpu, status: error}

  - id: gradients-that-do-not-compile
    reason: >-
      These gradients end in an internal error: Gather with indices of rank 2, an upper Trilu, a dilated Conv, a MaxPool
      whose window overhangs, and Concat with an empty member.
    class: bug
    covers:
      - {pattern: concat/ordinary-empty-member/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: "embedding/ordinary/{float16,float32,float64}/grad", targets: tvm/graph/cpu, status: error}
      - {pattern: embedding/table/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: "embedding/{index-patterns,index-patterns-far,ties}/{float32,float64}/grad", targets: tvm/graph/cpu, status: error}
      - {pattern: max_pool2d/ordinary-overhanging/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: triu/ordinary-batches/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: triu/ordinary/float32/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: "triu/ties/{float32,float64}/grad", targets: tvm/graph/cpu, status: error}
      - {pattern: "{conv2d,depthwise_conv2d}/ordinary-dilated/float32/grad", targets: tvm/graph/cpu, status: error}
      - {pattern: embedding/ties/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: embedding/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: embedding/cotangents/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: triu/ties/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: triu/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: triu/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: triu/cotangents/float32/grad, targets: tvm/graph/cpu, status: error}

  - id: corner-shapes-do-not-compile
    reason: >-
      Valid shapes and attributes end in an internal error: empty results of Expand, Slice and Split, an axis of one
      pixel in GridSample and in Resize with aligned corners, OneHot on an inner axis or deeper than its dtype, a Trilu
      offset beyond 32 bits, ConstantOfShape of rank 0, and RMSNormalization with a scale of rank 0.
    class: bug
    covers:
      - {pattern: "broadcast_to/ordinary-to-nothing/float32/{forward,grad}", targets: tvm/graph/cpu, status: error}
      - {pattern: grid_sample/ordinary-one-pixel-align_corners.true/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: "one_hot/ordinary-axis.-2/{int32,int64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: one_hot/ordinary-every-byte/uint8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: "resize_cubic/{long,table}/{float32,float64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "rms_norm/{axes-plain,ranks-plain}/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: slice/ordinary-crossed/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: split/ordinary-empty-part/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: "{broadcast_to,segment_max,segment_sum}/empty/{float32,float64}/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{segment_max,segment_sum}/ordinary-no-slices/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{tril,triu}/ordinary-far-k.4294967297/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: "{resize_cubic,resize_linear}/antialiased-corners/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: full/scalar/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: dynamic_update_slice/empty/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/int8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/int32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/int64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/uint8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: broadcast_to/empty/bool/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: one_hot/ordinary-axis.-2/int8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: one_hot/ordinary-axis.-2/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: one_hot/ordinary-axis.-2/uint8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: resize_cubic/long/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: resize_cubic/long/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/int8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/int32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/int64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/uint8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_max/empty/uint64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/int8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/int16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/int32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/int64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/uint8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/uint16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/uint32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: segment_sum/empty/uint64/forward, targets: tvm/graph/cpu, status: error}

  - id: "16-bit-sums-in-16-bits"
    reason: >-
      Every sum keeps its total in float16 or bfloat16. ReduceSum of 4,096 ones is 2048 in float16 and 256 in bfloat16.
      Products, convolutions, pools, normalisations, losses and the gradients of broadcast inputs inherit this.
    class: accuracy
    covers:
      - {pattern: addmm/ordinary-transposed/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 69.5, bad: 168, special: 0}
      - {pattern: "addmm/{long-constant,ordinary-transposed}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 114, bad: 171, special: 0}
      - {pattern: avg_pool1d/ordinary-combined/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.54, bad: 18, special: 0}
      - {pattern: avg_pool2d/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 32.5, bad: 24, special: 0}
      - {pattern: avg_pool2d/ordinary-combined/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 301, bad: 132, special: 0}
      - {pattern: avg_pool2d/small/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 12.4, bad: 12, special: 0}
      - {pattern: avg_pool2d/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 65.1, bad: 18, special: 0}
      - {pattern: avg_pool2d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 65.1, bad: 40, special: 0}
      - {pattern: avg_pool3d/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 50.6, bad: 26, special: 0}
      - {pattern: avg_pool3d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 33, bad: 132, special: 0}
      - {pattern: "avg_pool3d/{large,small}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 33, bad: 42, special: 0}
      - {pattern: avg_pool3d/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 265, bad: 24, special: 0}
      - {pattern: avg_pool3d/ordinary-combined/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 265, bad: 472, special: 0}
      - {pattern: broadcast_to/ordinary-bias/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.2, bad: 2, special: 0}
      - {pattern: broadcast_to/ties/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.2, bad: 50, special: 0}
      - {pattern: conv1d/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.63, bad: 14, special: 0}
      - {pattern: conv1d/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 6.63, bad: 36, special: 18}
      - {pattern: conv2d/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 16, bad: 190, special: 96}
      - {pattern: "conv2d/ordinary-deep/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 95.9, bad: 4, special: 0}
      - {pattern: conv2d/ties/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.94, bad: 16, special: 0}
      - {pattern: conv2d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.6, bad: 396, special: 0}
      - {pattern: "conv2d/{mixed-forms,ordinary}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.6, bad: 98, special: 0}
      - {pattern: conv3d/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 113, bad: 126, special: 0}
      - {pattern: conv3d/mixed-forms/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 26.7, bad: 182, special: 0}
      - {pattern: conv3d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 79.4, bad: 756, special: 0}
      - {pattern: "conv3d/{ordinary,small}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 79.4, bad: 186, special: 0}
      - {pattern: conv3d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.6, bad: 666, special: 0}
      - {pattern: conv3d/small/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.6, bad: 76, special: 0}
      - {pattern: conv_transpose1d/small/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.44, bad: 10, special: 0}
      - {pattern: conv_transpose1d/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 15, bad: 14, special: 2}
      - {pattern: conv_transpose1d/small/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15, bad: 14, special: 0}
      - {pattern: "conv_transpose1d/{mixed-forms,ordinary,ordinary-combined}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51, bad: 12, special: 0}
      - {pattern: conv_transpose2d/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.87, bad: 18, special: 0}
      - {pattern: cosine_similarity/long-columns/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.28, bad: 3, special: 0}
      - {pattern: cosine_similarity/long-constant/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.79, bad: 9, special: 0}
      - {pattern: cosine_similarity/long/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 10.6, bad: 8, special: 0}
      - {pattern: cumsum/long/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7070, bad: 160695, special: 0}
      - {pattern: cumsum/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2360, bad: 28693, special: 0}
      - {pattern: cumsum/mixed-magnitudes/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 21.8, bad: 60, special: 0}
      - {pattern: cumsum/ordinary/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 54.8, bad: 150, special: 0}
      - {pattern: cumsum/masked/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 269, bad: 136, special: 0}
      - {pattern: "cumsum/{degenerate-rows,infinities}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 269, bad: 670, special: 0}
      - {pattern: "cumsum/{degenerate-rows,masked,spikes}/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 125, bad: 848, special: 0}
      - {pattern: "cumsum/{large,large-mean,small,ties}/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 125, bad: 428, special: 0}
      - {pattern: "cumsum/{degenerate-rows,small}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 20.9, bad: 336, special: 0}
      - {pattern: cumsum/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 64.1, bad: 808, special: 0}
      - {pattern: "cumsum/{extremes,infinities,nan,spikes}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 64.1, bad: 440, special: 0}
      - {pattern: cumsum/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 131, bad: 784, special: 0}
      - {pattern: "cumsum/{extremes,nan,small,spikes}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 131, bad: 404, special: 0}
      - {pattern: "cumsum/{long-columns,long-constant}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 131, bad: 160695, special: 0}
      - {pattern: "cumsum/{long,long-constant}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 792, bad: 160695, special: 0}
      - {pattern: "cumsum/{masked,mixed-magnitudes}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 10.3, bad: 112, special: 0}
      - {pattern: cumsum/one-sign/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 595, bad: 892, special: 0}
      - {pattern: cumsum/ordinary/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 595, bad: 446, special: 0}
      - {pattern: depthwise_conv2d/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 78.3, bad: 220, special: 102}
      - {pattern: depthwise_conv2d/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15, bad: 70, special: 0}
      - {pattern: depthwise_conv2d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15, bad: 262, special: 0}
      - {pattern: "depthwise_conv2d/{mixed-forms,ordinary}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.54, bad: 42, special: 0}
      - {pattern: depthwise_conv2d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.5, bad: 406, special: 0}
      - {pattern: depthwise_conv2d/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.5, bad: 70, special: 0}
      - {pattern: depthwise_conv2d/ordinary/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.79, bad: 20, special: 0}
      - {pattern: depthwise_conv2d/ties/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.79, bad: 20, special: 0}
      - {pattern: einsum/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 18, bad: 192, special: 0}
      - {pattern: einsum/small/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.01, bad: 42, special: 0}
      - {pattern: einsum/infinities/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 16.2, bad: 265, special: 0}
      - {pattern: einsum/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 16.2, bad: 265, special: 186}
      - {pattern: instance_norm/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 124, bad: 632, special: 0}
      - {pattern: l1_loss/ordinary-reduction.mean/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.18, bad: 1, special: 0}
      - {pattern: l1_loss/ordinary-reduction.sum/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.44, bad: 1, special: 0}
      - {pattern: l1_norm/extremes/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.82, bad: 16, special: 0}
      - {pattern: "l1_norm/{masked,nan,spikes}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.82, bad: 12, special: 0}
      - {pattern: l1_norm/ordinary/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.34, bad: 6, special: 0}
      - {pattern: "l1_norm/{infinities,one-sign}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.34, bad: 12, special: 0}
      - {pattern: "l1_norm/{long,long-columns,long-constant}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 102, bad: 9, special: 0}
      - {pattern: l2_norm/long/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 35.5, bad: 9, special: 0}
      - {pattern: l2_norm/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.92, bad: 28693, special: 0}
      - {pattern: "l2_normalize/long-constant/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 129, bad: 160695, special: 0}
      - {pattern: l2_normalize/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.73, bad: 28693, special: 0}
      - {pattern: layer_norm/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 189, bad: 2006, special: 0}
      - {pattern: linear/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 11.9, bad: 50, special: 0}
      - {pattern: linear/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 11.9, bad: 50, special: 8}
      - {pattern: linear/long/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 287, bad: 170, special: 0}
      - {pattern: linear/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 590, bad: 19364, special: 0}
      - {pattern: linear/long-constant/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 110, bad: 171, special: 0}
      - {pattern: linear/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 110, bad: 170, special: 0}
      - {pattern: "linear/nan/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.3, bad: 98, special: 0}
      - {pattern: "linear/ordinary/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.3, bad: 50, special: 0}
      - {pattern: log_softmax_grad/long/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.16, bad: 1374, special: 0}
      - {pattern: log_softmax_grad/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14.3, bad: 3104, special: 0}
      - {pattern: log_softmax_grad/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14.3, bad: 23468, special: 0}
      - {pattern: log_softmax_grad/masked/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.1, bad: 12, special: 0}
      - {pattern: "log_softmax_grad/{degenerate-rows,masked}/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.86, bad: 324, special: 0}
      - {pattern: "log_softmax_grad/{infinities,mixed-forms}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.75, bad: 12, special: 0}
      - {pattern: "log_softmax_grad/{long-columns,long-constant}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 85.9, bad: 160695, special: 0}
      - {pattern: "logsumexp/{long,long-columns}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 12.2, bad: 9, special: 0}
      - {pattern: matmul/every-position/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 229, bad: 1840, special: 0}
      - {pattern: matmul/masked/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8.01, bad: 76, special: 0}
      - {pattern: matmul/masked/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 59.8, bad: 176, special: 0}
      - {pattern: matmul/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 16.4, bad: 264, special: 184}
      - {pattern: "matmul/{degenerate-rows,extremes}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 16.4, bad: 264, special: 0}
      - {pattern: "matmul/{degenerate-rows,extremes,nan,spikes}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 67.2, bad: 216, special: 0}
      - {pattern: matmul/degenerate-rows/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 624, bad: 1390, special: 0}
      - {pattern: matmul/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 624, bad: 19212, special: 0}
      - {pattern: matmul/every-position/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 29.8, bad: 1428, special: 0}
      - {pattern: "matmul/{infinities,nan,spikes}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 29.8, bad: 226, special: 0}
      - {pattern: "matmul/{mixed-magnitudes,ordinary}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 29.8, bad: 56, special: 0}
      - {pattern: matmul/infinities/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 33.5, bad: 286, special: 0}
      - {pattern: "matmul/{large,ordinary,small}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 33.5, bad: 108, special: 0}
      - {pattern: "matmul/{large,small}/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 137, bad: 368, special: 0}
      - {pattern: "matmul/{large-mean,one-sign,small}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.14, bad: 30, special: 0}
      - {pattern: matmul/one-sign/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 171, bad: 668, special: 0}
      - {pattern: matmul/spikes/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 171, bad: 1352, special: 0}
      - {pattern: "matmul/{large-mean,ties}/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 171, bad: 430, special: 0}
      - {pattern: "matmul/{long-constant,masked}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 85.9, bad: 171, special: 0}
      - {pattern: "matmul/{mixed-forms,mixed-magnitudes}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 85.9, bad: 68, special: 0}
      - {pattern: mean/spikes/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8.72, bad: 10, special: 0}
      - {pattern: "mean/{degenerate-rows,extremes,infinities,large}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.5, bad: 12, special: 0}
      - {pattern: mse_loss/ordinary-reduction.sum/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.73, bad: 1, special: 0}
      - {pattern: softmax/long-columns/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 87.1, bad: 12300, special: 0}
      - {pattern: softmax/long-constant/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 1170, bad: 160695, special: 0}
      - {pattern: softmax/long/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 382, bad: 160695, special: 0}
      - {pattern: softmax_cross_entropy/long-constant/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 62.3, bad: 9, special: 0}
      - {pattern: softmax_cross_entropy/long/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 150, bad: 9, special: 0}
      - {pattern: "softmax_cross_entropy/{long,long-constant}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 24, bad: 9, special: 0}
      - {pattern: std/degenerate-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.72, bad: 12, special: 0}
      - {pattern: sum/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.89, bad: 13, special: 0}
      - {pattern: "sum/long/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 25.7, bad: 8, special: 0}
      - {pattern: sum/tenths/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 614, bad: 1, special: 0}
      - {pattern: sum/extremes/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.96, bad: 22, special: 0}
      - {pattern: sum/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.96, bad: 14, special: 0}
      - {pattern: "sum/{infinities,masked,mixed-forms}/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.96, bad: 13, special: 0}
      - {pattern: sum/extremes/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 16, special: 0}
      - {pattern: "sum/{nan,one-sign}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 12, special: 0}
      - {pattern: sum/infinities/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 9.34, bad: 18, special: 0}
      - {pattern: sum/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 9.34, bad: 13, special: 0}
      - {pattern: "sum/{long-columns,long-constant}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 87, bad: 9, special: 0}
      - {pattern: sum/ordinary/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.4, bad: 6, special: 0}
      - {pattern: "sum/{mixed-forms,spikes}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 6.4, bad: 12, special: 0}
      - {pattern: sum/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14.3, bad: 6, special: 0}
      - {pattern: sum/spikes/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14.3, bad: 13, special: 0}
      - {pattern: trace/narrow-accumulator/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 33.5, bad: 1, special: 0}
      - {pattern: var/degenerate-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14.6, bad: 12, special: 0}
      - {pattern: "{adaptive_avg_pool2d,avg_pool2d}/ordinary-global/float16/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 17, special: 17}
      - {pattern: "{add,subtract}/mixed-forms/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 11.2, bad: 12, special: 0}
      - {pattern: "{addmm,logsumexp}/long-constant/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.6, bad: 171, special: 0}
      - {pattern: avg_pool2d/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.67, bad: 14, special: 0}
      - {pattern: mean/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.67, bad: 6, special: 0}
      - {pattern: conv2d/ordinary/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.06, bad: 38, special: 0}
      - {pattern: "{batch_norm,instance_norm,layer_norm}/ordinary/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8.06, bad: 14, special: 0}
      - {pattern: "{batch_norm,instance_norm,layer_norm}/{degenerate-rows,large,large-mean,one-sign,small}/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.67, bad: 20, special: 0}
      - {pattern: "{batch_norm,instance_norm,layer_norm}/{spikes,ties}/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.91, bad: 20, special: 0}
      - {pattern: batch_norm/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 26.4, bad: 12, special: 0}
      - {pattern: instance_norm/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 26.4, bad: 65592, special: 0}
      - {pattern: "{batch_norm,instance_norm}/masked/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.91, bad: 12, special: 0}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits}/ordinary-reduction.sum/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.22, bad: 1, special: 0}
      - {pattern: "{conv1d,conv_transpose2d}/small/float16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.17, bad: 20, special: 0}
      - {pattern: "{conv2d,depthwise_conv2d}/small/float16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.17, bad: 50, special: 0}
      - {pattern: conv1d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.38, bad: 54, special: 0}
      - {pattern: conv_transpose1d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.38, bad: 20, special: 0}
      - {pattern: conv_transpose2d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.38, bad: 112, special: 0}
      - {pattern: "{conv1d,conv_transpose1d}/nan/float16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.56, bad: 48, special: 0}
      - {pattern: conv1d/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.37, bad: 14, special: 0}
      - {pattern: conv_transpose2d/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.37, bad: 30, special: 0}
      - {pattern: "{conv1d,conv_transpose2d}/small/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.1, bad: 16, special: 0}
      - {pattern: "{conv1d,conv_transpose2d}/{mixed-forms,ordinary}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.51, bad: 18, special: 0}
      - {pattern: conv1d/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.4, bad: 18, special: 0}
      - {pattern: depthwise_conv2d/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.4, bad: 54, special: 0}
      - {pattern: "{conv1d,depthwise_conv2d}/ordinary-combined/float16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 23.6, bad: 188, special: 0}
      - {pattern: "{conv2d,conv3d}/ordinary-combined/float16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 75.7, bad: 468, special: 0}
      - {pattern: conv2d/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 30.7, bad: 190, special: 0}
      - {pattern: conv3d/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 30.7, bad: 204, special: 0}
      - {pattern: "{conv2d,conv3d}/ordinary/float16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 30.7, bad: 190, special: 0}
      - {pattern: conv2d/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 39.3, bad: 82, special: 0}
      - {pattern: conv_transpose2d/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 39.3, bad: 30, special: 0}
      - {pattern: conv2d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 21.6, bad: 386, special: 0}
      - {pattern: conv_transpose2d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 21.6, bad: 100, special: 0}
      - {pattern: "{conv2d,depthwise_conv2d}/small/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 29.5, bad: 72, special: 0}
      - {pattern: conv3d/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 23.2, bad: 262, special: 104}
      - {pattern: conv_transpose2d/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 23.2, bad: 78, special: 28}
      - {pattern: "{cosine_similarity,softmax_grad}/long-constant/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14.1, bad: 160694, special: 0}
      - {pattern: cumsum/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 227, bad: 172, special: 0}
      - {pattern: einsum/ordinary/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 227, bad: 64, special: 0}
      - {pattern: "{cumsum,l1_norm,mean,sum}/long-columns/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 229, bad: 12300, special: 0}
      - {pattern: "cumsum/mixed-forms/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 47.4, bad: 114, special: 0}
      - {pattern: "linear/mixed-forms/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 47.4, bad: 38, special: 0}
      - {pattern: cumsum/one-sign/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.36, bad: 144, special: 0}
      - {pattern: matmul/one-sign/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.36, bad: 40, special: 0}
      - {pattern: "{cumsum,matmul}/large-mean/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.36, bad: 16, special: 0}
      - {pattern: "{einsum,l1_norm,matmul,sum}/long-constant/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 247, bad: 171, special: 0}
      - {pattern: "{einsum,matmul}/long/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 378, bad: 171, special: 0}
      - {pattern: "{einsum,matmul}/mixed-forms/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 84.6, bad: 86, special: 0}
      - {pattern: "{huber_loss,l1_loss}/ordinary-reduction.sum/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.36, bad: 1, special: 0}
      - {pattern: l1_norm/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14.8, bad: 8, special: 4}
      - {pattern: l2_norm/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 14.8, bad: 8, special: 0}
      - {pattern: "{l1_norm,sum}/degenerate-rows/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.56, bad: 12, special: 0}
      - {pattern: "{l2_norm,log_softmax,logsumexp}/long-constant/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 72.3, bad: 160695, special: 0}
      - {pattern: "{l2_norm,log_softmax_grad}/{long-columns,long-constant}/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 28.2, bad: 160695, special: 0}
      - {pattern: "{l2_norm,std,var}/long-columns/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 32.5, bad: 3, special: 0}
      - {pattern: "{l2_normalize,matmul}/long/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 256, bad: 160695, special: 0}
      - {pattern: "{l2_normalize,softmax_grad}/long-columns/{bfloat16,float16}/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 28.2, bad: 12300, special: 0}
      - {pattern: "{linear,matmul}/ordinary/float16/grad", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 246, bad: 372, special: 0}
      - {pattern: "{linear,softmax_grad}/long-constant/bfloat16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 40.9, bad: 160695, special: 0}
      - {pattern: "{log_softmax,logsumexp}/long-columns/float16/forward", targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 16.5, bad: 12300, special: 0}
      - {pattern: log_softmax/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 43.3, bad: 160695, special: 0}
      - {pattern: logsumexp/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 43.3, bad: 8, special: 0}
      - {pattern: log_softmax/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.68, bad: 36, special: 0}
      - {pattern: softmax_cross_entropy/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.68, bad: 13062, special: 0}
      - {pattern: "{std,var}/large/float16/forward", targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 9, special: 8}
      - {pattern: adaptive_avg_pool2d/ordinary-wide/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 20.7, bad: 52, special: 0}
      - {pattern: avg_pool2d/ordinary-wide/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 40.4, bad: 64, special: 0}
      - {pattern: avg_pool3d/ordinary-wide/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 68.5, bad: 62, special: 0}
      - {pattern: batch_norm/ordinary-wide/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 28.7, bad: 50, special: 0}
      - {pattern: conv2d/ordinary-many-inputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 828, bad: 525, special: 0}
      - {pattern: conv2d/ordinary-vast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 114, bad: 28, special: 0}
      - {pattern: depthwise_conv2d/ordinary-vast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 114, bad: 28, special: 0}
      - {pattern: global_lp_pool/mixed-forms/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 104, bad: 15, special: 0}
      - {pattern: adaptive_avg_pool1d/small/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.23, bad: 10, special: 0}
      - {pattern: adaptive_avg_pool1d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 5.32, bad: 16, special: 0}
      - {pattern: adaptive_avg_pool1d/ordinary-global/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 9.38, bad: 17, special: 14}
      - {pattern: adaptive_avg_pool1d/ordinary-global-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 9.38, bad: 17, special: 14}
      - {pattern: adaptive_avg_pool3d/small/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 9.71, bad: 10, special: 0}
      - {pattern: adaptive_avg_pool3d/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 9.8, bad: 24, special: 2}
      - {pattern: adaptive_avg_pool3d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 63, bad: 44, special: 0}
      - {pattern: adaptive_avg_pool3d/ordinary-global/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 17, special: 17}
      - {pattern: adaptive_avg_pool3d/ordinary-global-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 17, special: 17}
      - {pattern: avg_pool2d/ordinary-dilated/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 10.9, bad: 14, special: 0}
      - {pattern: avg_pool3d/ordinary-dilated/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 19, bad: 62, special: 0}
      - {pattern: conv_transpose3d/small/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.9, bad: 14, special: 0}
      - {pattern: conv_transpose3d/small/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.8, bad: 10, special: 0}
      - {pattern: conv_transpose3d/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 114, bad: 132, special: 66}
      - {pattern: conv_transpose3d/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 33.7, bad: 28, special: 0}
      - {pattern: conv_transpose3d/nan/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.5, bad: 268, special: 0}
      - {pattern: conv_transpose3d/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.11, bad: 138, special: 0}
      - {pattern: conv_transpose3d/ordinary-combined/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.11, bad: 10, special: 0}
      - {pattern: conv_transpose3d/ordinary-combined/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.18, bad: 10, special: 0}
      - {pattern: conv_transpose3d/ordinary-many-inputs-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 47.6, bad: 284, special: 0}
      - {pattern: conv_transpose3d/ordinary-many-inputs-views/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 37.3, bad: 328, special: 0}
      - {pattern: add/long-broadcast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 22.8, bad: 12, special: 0}
      - {pattern: addmm/short-rows/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 10, bad: 10, special: 0}
      - {pattern: addmm/ordinary-tiles/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.44, bad: 10, special: 0}
      - {pattern: addmm/ordinary-tiles/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.62, bad: 10, special: 0}
      - {pattern: addmm/ordinary-tiles/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.14, bad: 10, special: 0}
      - {pattern: addmm/large/float16/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 22, special: 14}
      - {pattern: addmm/nan-in-bias/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.58, bad: 10, special: 0}
      - {pattern: addmm/nan-in-bias/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.61, bad: 10, special: 0}
      - {pattern: avg_pool2d/ordinary-padding.0x2x1x0-stride.2-ceil_mode.false-count_include_pad.true/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 19.8, bad: 18, special: 0}
      - {pattern: avg_pool2d/ordinary-padding.same-stride.2-ceil_mode.false-count_include_pad.false/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 27.5, bad: 16, special: 0}
      - {pattern: avg_pool3d/ordinary-padding.same-stride.2-ceil_mode.true-count_include_pad.false/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 15, bad: 36, special: 0}
      - {pattern: avg_pool3d/ordinary-uneven/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 106, bad: 202, special: 0}
      - {pattern: batch_norm/cotangents/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.82, bad: 10, special: 0}
      - {pattern: batch_norm/long-backward/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 99.5, bad: 16, special: 0}
      - {pattern: batch_norm/short-rows/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.39, bad: 12, special: 0}
      - {pattern: broadcast_to/cotangents/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 30.4, bad: 30, special: 0}
      - {pattern: conv1d/ordinary-combined/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 22.6, bad: 132, special: 0}
      - {pattern: conv1d/ordinary-many-inputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 65.4, bad: 274, special: 0}
      - {pattern: conv1d/ordinary-many-inputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 90.3, bad: 248, special: 0}
      - {pattern: conv1d/ordinary-many-outputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 54.7, bad: 516, special: 0}
      - {pattern: conv1d/ordinary-many-outputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 33.5, bad: 364, special: 0}
      - {pattern: conv1d/ordinary-large-image/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.89, bad: 260, special: 0}
      - {pattern: conv1d/ordinary-large-image/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.97, bad: 142, special: 0}
      - {pattern: conv1d/ordinary-deep/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 96.3, bad: 4, special: 0}
      - {pattern: conv1d/ordinary-deep/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 93.6, bad: 4, special: 0}
      - {pattern: conv1d/ordinary-padding.same-stride.1-dilation.2/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.11, bad: 14, special: 0}
      - {pattern: conv1d/ordinary-uneven/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69, bad: 12, special: 0}
      - {pattern: conv1d/ordinary-long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 940, bad: 2992, special: 0}
      - {pattern: conv1d/ordinary-padding.same-stride.1-dilation.2/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.3, bad: 12, special: 0}
      - {pattern: conv1d/ordinary-long/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3460, bad: 2210, special: 0}
      - {pattern: conv2d/ordinary-combined/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 58, bad: 194, special: 0}
      - {pattern: conv2d/ordinary-many-inputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 221, bad: 525, special: 0}
      - {pattern: conv2d/ordinary-many-inputs/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 438, bad: 15100, special: 0}
      - {pattern: conv2d/ordinary-many-outputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 28.5, bad: 414, special: 0}
      - {pattern: conv2d/ordinary-many-outputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 22, bad: 384, special: 0}
      - {pattern: conv2d/ordinary-large-image/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.6, bad: 1016, special: 0}
      - {pattern: conv2d/ordinary-large-image/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 9.91, bad: 74, special: 0}
      - {pattern: conv2d/ordinary-large-image/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.8, bad: 722, special: 0}
      - {pattern: conv2d/ordinary-padding.0x1x2x0-stride.1-dilation.1/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 85.8, bad: 92, special: 0}
      - {pattern: conv2d/ordinary-padding.same-stride.1-dilation.1/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 303, bad: 84, special: 0}
      - {pattern: conv2d/cotangents/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.5, bad: 14, special: 0}
      - {pattern: conv2d/ordinary-padding.0x1x2x0-stride.1-dilation.1/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 53.8, bad: 72, special: 0}
      - {pattern: conv2d/ordinary-padding.same-stride.1-dilation.1/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4770, bad: 78, special: 0}
      - {pattern: conv3d/ordinary-combined/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 98.2, bad: 442, special: 0}
      - {pattern: conv3d/ordinary-many-inputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 119, bad: 70, special: 0}
      - {pattern: conv3d/ordinary-many-inputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 214, bad: 70, special: 0}
      - {pattern: conv3d/ordinary-many-outputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 24, bad: 288, special: 0}
      - {pattern: conv3d/ordinary-many-outputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 29.1, bad: 268, special: 0}
      - {pattern: conv3d/ordinary-large-image/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 32.9, bad: 1630, special: 0}
      - {pattern: conv3d/ordinary-large-image/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 33.3, bad: 1466, special: 0}
      - {pattern: conv3d/ordinary-deep/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 96.3, bad: 4, special: 0}
      - {pattern: conv3d/ordinary-deep/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 93.6, bad: 4, special: 0}
      - {pattern: conv3d/ordinary-padding.same-stride.1-dilation.2x1x3/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 117, bad: 334, special: 0}
      - {pattern: conv3d/ordinary-uneven/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 146, bad: 142, special: 0}
      - {pattern: conv3d/ordinary-padding.same-stride.1-dilation.2x1x3/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 169, bad: 282, special: 0}
      - {pattern: conv3d/ordinary-uneven/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 124, bad: 144, special: 0}
      - {pattern: conv_transpose1d/ordinary-combined/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.18, bad: 14, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.3, bad: 68, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-inputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.1, bad: 64, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-outputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.3, bad: 50, special: 0}
      - {pattern: conv_transpose1d/ordinary-many-outputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.36, bad: 28, special: 0}
      - {pattern: conv_transpose1d/ordinary-deep/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 95.7, bad: 4, special: 0}
      - {pattern: conv_transpose1d/ordinary-deep/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 93.6, bad: 4, special: 0}
      - {pattern: addmm/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 26.7, bad: 10, special: 0}
      - {pattern: addmm/long/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 32.2, bad: 10, special: 0}
      - {pattern: addmm/ordinary/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.08, bad: 10, special: 0}
      - {pattern: addmm/long-constant/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 245, bad: 171, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 87.3, bad: 170, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-inputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 44.1, bad: 170, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-outputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10, bad: 104, special: 0}
      - {pattern: conv_transpose2d/ordinary-many-outputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.5, bad: 48, special: 0}
      - {pattern: conv_transpose2d/ordinary-deep/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 95.7, bad: 4, special: 0}
      - {pattern: conv_transpose2d/ordinary-deep/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 93.6, bad: 4, special: 0}
      - {pattern: cosine_similarity/long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 38.7, bad: 6, special: 0}
      - {pattern: cumsum/cotangents/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 106, bad: 302, special: 0}
      - {pattern: cumsum/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 143, bad: 358, special: 0}
      - {pattern: cumsum/long-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 608, bad: 4318, special: 0}
      - {pattern: cumsum/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 9120, bad: 4306, special: 0}
      - {pattern: cumsum/one-sign/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.38, bad: 10, special: 0}
      - {pattern: cumsum/large-mean/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.1, bad: 10, special: 0}
      - {pattern: cumsum/long-backward/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 19500, bad: 66001, special: 0}
      - {pattern: cumsum/short-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 106, bad: 412, special: 0}
      - {pattern: cumsum/short-rows/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 305, bad: 902, special: 0}
      - {pattern: cumsum/short-rows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 108, bad: 422, special: 0}
      - {pattern: cumsum/ordinary-exclusive.true-reverse.true/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 436, bad: 164, special: 0}
      - {pattern: cumsum/ordinary-exclusive.true-reverse.true/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 269, bad: 208, special: 0}
      - {pattern: divide/long-broadcast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.79, bad: 10, special: 0}
      - {pattern: depthwise_conv2d/ordinary-combined/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11.9, bad: 102, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 38.2, bad: 180, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 134, bad: 502, special: 0}
      - {pattern: depthwise_conv2d/ordinary-many-inputs/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 26.5, bad: 144, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.12, bad: 320, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8.64, bad: 30, special: 0}
      - {pattern: depthwise_conv2d/ordinary-large-image/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.9, bad: 186, special: 0}
      - {pattern: depthwise_conv2d/ordinary-padding.0x1x2x0-stride.2x3-dilation.2x3/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 22.2, bad: 22, special: 0}
      - {pattern: depthwise_conv2d/ordinary-padding.same-stride.1-dilation.1/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 38.9, bad: 138, special: 0}
      - {pattern: depthwise_conv2d/ordinary-long/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 940, bad: 2992, special: 0}
      - {pattern: depthwise_conv2d/cotangents/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.39, bad: 10, special: 0}
      - {pattern: depthwise_conv2d/ordinary-padding.0x1x2x0-stride.2x3-dilation.2x3/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 24.5, bad: 22, special: 0}
      - {pattern: depthwise_conv2d/ordinary-padding.same-stride.1-dilation.1/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 36, bad: 110, special: 0}
      - {pattern: depthwise_conv2d/ordinary-long/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3460, bad: 2210, special: 0}
      - {pattern: einsum/long-constant/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 514, bad: 171, special: 0}
      - {pattern: einsum/ordinary-tiles/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 860, bad: 8298, special: 0}
      - {pattern: huber_loss/ordinary-reduction.mean/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.14, bad: 1, special: 0}
      - {pattern: huber_loss/ordinary-reduction.sum/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.65, bad: 1, special: 0}
      - {pattern: instance_norm/cotangents/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.02, bad: 10, special: 0}
      - {pattern: instance_norm/large-mean/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.14, bad: 10, special: 0}
      - {pattern: instance_norm/degenerate-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.29, bad: 10, special: 0}
      - {pattern: kl_div/ordinary-reduction.sum/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.16, bad: 1, special: 0}
      - {pattern: kl_div/ordinary-reduction.sum/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.36, bad: 1, special: 0}
      - {pattern: l1_norm/infinities/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.17, bad: 10, special: 0}
      - {pattern: l1_norm/long-constant/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 541, bad: 9, special: 0}
      - {pattern: l2_norm/long-constant/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 148, bad: 9, special: 0}
      - {pattern: instance_norm/short-rows/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.74, bad: 12, special: 0}
      - {pattern: lerp/long-broadcast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.07, bad: 10, special: 0}
      - {pattern: layer_norm/cotangents/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 12.6, bad: 10, special: 0}
      - {pattern: layer_norm/short-rows/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 10.5, bad: 16, special: 0}
      - {pattern: linear/long-constant/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 321, bad: 171, special: 0}
      - {pattern: linear/long-backward/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 607, bad: 16326, special: 0}
      - {pattern: linear/short-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 22.1, bad: 1762, special: 0}
      - {pattern: linear/short-rows/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 856, bad: 2584, special: 0}
      - {pattern: linear/short-rows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 30.7, bad: 1042, special: 0}
      - {pattern: linear/ordinary-tiles/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 313, bad: 2782, special: 0}
      - {pattern: linear/ordinary-tiles/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 455, bad: 15256, special: 0}
      - {pattern: linear/ordinary-tiles/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 327, bad: 2606, special: 0}
      - {pattern: linear/ties/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 171, bad: 296, special: 0}
      - {pattern: linear/nan-in-bias/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 19.6, bad: 60, special: 0}
      - {pattern: linear/cotangents/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 172, bad: 258, special: 0}
      - {pattern: linear/nan-in-bias/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 19.9, bad: 68, special: 0}
      - {pattern: log_softmax/long-backward/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 91.4, bad: 45206, special: 0}
      - {pattern: log_softmax_grad/ordinary/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.62, bad: 10, special: 0}
      - {pattern: log_softmax_grad/small/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.73, bad: 10, special: 0}
      - {pattern: log_softmax_grad/large/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.34, bad: 10, special: 0}
      - {pattern: log_softmax_grad/mixed-magnitudes/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.25, bad: 10, special: 0}
      - {pattern: log_softmax_grad/degenerate-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.96, bad: 10, special: 0}
      - {pattern: log_softmax_grad/degenerate-rows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.42, bad: 10, special: 0}
      - {pattern: log_softmax_grad/long-backward/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.82, bad: 57964, special: 0}
      - {pattern: log_softmax_grad/short-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.18, bad: 10, special: 0}
      - {pattern: log_softmax_grad/short-rows/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 226, bad: 178, special: 0}
      - {pattern: log_softmax_grad/short-rows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.15, bad: 10, special: 0}
      - {pattern: log_softmax/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.42, bad: 10, special: 0}
      - {pattern: matmul/long-backward/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 614, bad: 16520, special: 0}
      - {pattern: matmul/short-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 663, bad: 5024, special: 0}
      - {pattern: matmul/short-rows/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 281, bad: 2558, special: 0}
      - {pattern: matmul/short-rows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1510, bad: 3790, special: 0}
      - {pattern: matmul/ordinary-tiles/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 604, bad: 8130, special: 0}
      - {pattern: matmul/ordinary-tiles/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 652, bad: 15486, special: 0}
      - {pattern: matmul/ordinary-tiles/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3490, bad: 7596, special: 0}
      - {pattern: matmul/cotangents/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 153, bad: 242, special: 0}
      - {pattern: matmul/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 290, bad: 416, special: 0}
      - {pattern: matmul/long-constant/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 515, bad: 171, special: 0}
      - {pattern: mean/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.18, bad: 10, special: 0}
      - {pattern: mean/long-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 219, bad: 564, special: 0}
      - {pattern: mean/long-backward/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 103, bad: 66001, special: 0}
      - {pattern: mean/short-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 39.8, bad: 102, special: 0}
      - {pattern: mse_loss/ordinary-reduction.mean/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.74, bad: 1, special: 0}
      - {pattern: mse_loss/ordinary-reduction.sum/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.04, bad: 1, special: 0}
      - {pattern: multiply/long-broadcast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.43, bad: 10, special: 0}
      - {pattern: softmax_grad/one-sign/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.35, bad: 10, special: 0}
      - {pattern: softmax_grad/one-sign/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.39, bad: 10, special: 0}
      - {pattern: softmax_grad/large-mean/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.12, bad: 10, special: 0}
      - {pattern: softmax_grad/large-mean/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.12, bad: 10, special: 0}
      - {pattern: softmax_grad/degenerate-rows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.67, bad: 10, special: 0}
      - {pattern: softmax/ordinary/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.78, bad: 10, special: 0}
      - {pattern: softmax/ordinary/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.74, bad: 10, special: 0}
      - {pattern: softmax/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.08, bad: 10, special: 0}
      - {pattern: softmax/small/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.12, bad: 10, special: 0}
      - {pattern: softmax/ties/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.16, bad: 10, special: 0}
      - {pattern: softmax/masked/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.56, bad: 10, special: 0}
      - {pattern: softmax/masked/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.44, bad: 10, special: 0}
      - {pattern: softmax/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 38.9, bad: 10, special: 0}
      - {pattern: softmax/impulses/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 5.68, bad: 10, special: 0}
      - {pattern: softmax/long-backward/float16/grad, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.4, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/large/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.39, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/ties/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.67, bad: 6, special: 0}
      - {pattern: softmax_cross_entropy/spikes/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.28, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/masked/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.06, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/masked/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.03, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/nan/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.46, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/extremes/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.11, bad: 10, special: 0}
      - {pattern: softmax_cross_entropy/long-constant/float16/forward, targets: "tvm/{graph,te}/cpu", status: fail, kind: wrong, ceiling: 139, bad: 9, special: 0}
      - {pattern: softmax_cross_entropy/long-backward/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 31.3, bad: 132002, special: 0}
      - {pattern: std/long/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 15.6, bad: 10, special: 0}
      - {pattern: std/impulses/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.71, bad: 10, special: 0}
      - {pattern: subtract/long-broadcast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 22.8, bad: 12, special: 0}
      - {pattern: sum/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.48, bad: 12, special: 0}
      - {pattern: sum/long-views/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 361, bad: 988, special: 0}
      - {pattern: sum/long-views/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7130, bad: 1032, special: 0}
      - {pattern: sum/small/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.19, bad: 10, special: 0}
      - {pattern: sum/mixed-magnitudes/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.39, bad: 6, special: 0}
      - {pattern: sum/long-constant/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 541, bad: 9, special: 0}
      - {pattern: sum/short-rows/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 73.7, bad: 212, special: 0}
      - {pattern: sum/short-rows/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 108, bad: 196, special: 0}
      - {pattern: trace/large-batched/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 12.9, bad: 13, special: 0}
      - {pattern: where/long-broadcast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: shape}
      - {pattern: xlogy/long-broadcast/float16/grad, targets: tvm/graph/cpu, status: fail, kind: shape}
      - {pattern: var/mixed-magnitudes/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.53, bad: 6, special: 0}
      - {pattern: var/extremes/float16/forward, targets: tvm/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.5, bad: 10, special: 0}
      - {pattern: var/impulses/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.33, bad: 36, special: 0}

  - id: mean-variance-normalization-has-no-epsilon
    reason: >-
      MeanVarianceNormalization leaves out the 1e-9 that the standard adds to the deviation. [3, 3] gives NaN, not 0,
      and [1e-12, -1e-12] gives 1 and -1, not 0.001 and -0.001.
    class: bug
    covers:
      - {pattern: standardize/small/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+15, bad: 1106, special: 316}
      - {pattern: standardize/degenerate-rows/float32/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 324, special: 316}

  - id: mean-variance-normalization-cancels
    reason: >-
      The variance is mean(x*x) - mean(x)**2, as the standard has it before opset 29. In float32, [10000, 10001] gives
      -inf and inf.
    class: documented
    covers:
      - {pattern: standardize/large-mean/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.07, bad: 444, special: 158}

  - id: thresholded-relu-multiplies-by-a-mask
    reason: >-
      ThresholdedRelu multiplies x by a mask, so -inf gives NaN, not 0.
    class: bug
    covers:
      - {pattern: thresholded_relu/infinities/float32/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}
      - {pattern: thresholded_relu/infinities-below-zero/float32/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}

  - id: eye-like-keeps-its-dtype
    reason: >-
      The importer raises "dtype mismatch" for an EyeLike whose dtype is not that of its input, which is what the
      attribute is for.
    class: bug
    covers:
      - {pattern: eye_like/other-dtype/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: eye_like/shifted-integers/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: eye_like/shifted-integers/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: eye_like/shifted-integers/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: eye_like/shifted-integers/int8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: eye_like/shifted-integers/uint8/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: eye_like/shifted-integers/int64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: eye_like/shifted-integers/bool/forward, targets: tvm/graph/cpu, status: error}

  - id: resize-recomputes-its-scale
    reason: >-
      Resize takes only the size from its scales, and places pixels by the ratio of the sizes. [0, 16, 32] scaled
      linearly by 1.6 is [0, 10, 22, 32], not [0, 7, 17, 27].
    class: bug
    covers:
      - {pattern: resize_cubic/ordinary-scaled/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 101000, bad: 384, special: 0}
      - {pattern: resize_cubic/ordinary-scaled-excluding-centred.false/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 74300, bad: 384, special: 0}
      - {pattern: resize_linear/scaled-to-the-same-size/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 132000, bad: 3, special: 0}
      - {pattern: resize_linear/ordinary-scaled/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.01e+06, bad: 384, special: 0}
      - {pattern: resize_linear/ordinary-scaled-exclude_outside.false/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 240000, bad: 384, special: 0}
      - {pattern: resize_linear/ordinary-scaled-exclude_outside.true/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 269000, bad: 384, special: 0}
      - {pattern: resize_linear/ordinary-scaled-volume/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 576000, bad: 504, special: 0}
      - {pattern: resize_linear/ordinary-scaled-exclude_outside.false/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 479, bad: 384, special: 0}
      - {pattern: resize_linear/ordinary-scaled-exclude_outside.false/bfloat16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 59.6, bad: 384, special: 0}
      - {pattern: resize_nearest/scaled-to-the-same-size/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.87e+45, bad: 4, special: 0}
      - {pattern: resize_nearest/ordinary-scaled/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.29e+11, bad: 384, special: 0}
      - {pattern: resize_nearest/ordinary-scaled-centred.false/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 8.8e+10, bad: 384, special: 0}
      - {pattern: resize_nearest/ordinary-scaled-volume/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.82e+09, bad: 504, special: 0}

  - id: wrap-pad-reads-what-it-crops
    reason: >-
      With a negative width, Pad wraps around the whole axis. [1, 2, 3, 4] with the widths -1 and 2 ends in [1, 2]; in
      ONNX Runtime and PyTorch it ends in [2, 3].
    class: unspecified
    covers:
      - {pattern: pad/ordinary-cropped-mode.wrap/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.71e+09, bad: 576, special: 0}

  - id: gradients-of-later-forms-do-not-compile
    reason: >-
      The gradient of a Slice whose starts are an input stops at "Found null pointer node", and that of a dilated
      AveragePool at "CodeGenVM cannot emit this Relax operator directly".
    class: bug
    covers:
      - {pattern: avg_pool2d/ordinary-dilated/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: dynamic_slice/table/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: dynamic_slice/ordinary/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: dynamic_slice/ordinary/float32/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: dynamic_slice/ordinary/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: dynamic_slice/ordinary/float16/gradgrad, targets: tvm/graph/cpu, status: error}
      - {pattern: dynamic_slice/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: dynamic_slice/cotangents/float32/grad, targets: tvm/graph/cpu, status: error}

  - id: mode-te-has-six-ops
    reason: Mode te has only the six founding ops, and no derivatives or constants.
    class: unsupported
    covers:
      - {pattern: "{bernoulli,choices_twice,draws_of_constants,draws_twice,multinomial,normal,normal_like,uniform,uniform_like}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{dropout,dropout_residual_norm,dropout_twice}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "embedding/{every-bit,ordinary-n.1,ordinary-n.129,ordinary-wide,subnormals}/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "segment_max/{beyond-float32,masked,one-sign}/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "selu/*/*/{gradcheck,gradgradcheck}", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "softplus/*/*/{grad,gradgrad}", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{abs,acos,acosh,adaptive_avg_pool2d,add,addmm,all,any,arange,argmax,argmin,argsort,asin,asinh}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{atan,atanh,avg_pool1d,avg_pool2d,avg_pool3d,batch_norm,batch_norm_training,binary_cross_entropy}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{binary_cross_entropy_with_logits,bitwise_and,bitwise_not,bitwise_or,bitwise_xor,broadcast_to}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{cast,ceil,celu,clip,col2im,concat,conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d,cos}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{cosh,cosine_similarity,cumsum,depth_to_space,depthwise_conv2d,dequantize,det,divide,einsum,elu}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{elu_grad,equal,erf,exp,exp2,expand_dims,flip,floor,floor_divide,fmod,gather,gather_elements}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{embedding,segment_max,segment_sum}/*/{bfloat16,float16}/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{embedding,segment_max,segment_sum}/{empty,index-patterns,index-patterns-far,layouts,mixed-forms}/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{embedding,segment_max,segment_sum}/{nan,ordinary,table,ties}/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{gather_nd,gelu,gelu_grad,gelu_tanh,glu,greater,greater_equal,grid_sample,group_norm,gru_cell}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{hard_shrink,hard_sigmoid,hard_swish,hard_tanh,huber_loss,instance_norm,isfinite,isinf,isnan}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{kl_div,l1_loss,l1_norm,l2_norm,l2_normalize,layer_norm,leaky_relu,left_shift,lerp,less}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{less_equal,linear,local_response_norm,log,log10,log2,log_sigmoid,log_softmax,log_softmax_grad}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{logaddexp,logical_and,logical_not,logical_or,logical_xor,logit,logsumexp,lstm_cell,matmul}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{matmul_int8,max,max_pool1d,max_pool2d,max_pool3d,maximum,mean,min,minimum,mish,mse_loss}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{multiply,nan_to_num,neg,nll_loss,nonzero,not_equal,one_hot,outer,pad,pow,prelu,prod,quantize}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{reciprocal,relu,relu6,relu_grad,remainder,reshape,resize_cubic,resize_linear,resize_nearest}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{right_shift,rms_norm,rotary_embedding,round,rsqrt,scaled_dot_product_attention,scatter_add}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{scatter_elements,scatter_nd,selu_grad,sign,silu,sin,sinc,sinh,slice,soft_shrink,softmax_grad}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{segment_max,segment_sum,selu,sigmoid,sigmoid_grad,softmax,softmax_cross_entropy}/*/*/{grad,gradgrad}", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{segment_max,segment_sum}/*/{int32,int64,int8,uint8}/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{segment_max,segment_sum}/{gradient,infinities,large,nan-across,ordinary-empty-segments}/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{segment_max,segment_sum}/{ordinary-long,ordinary-no-slices,ordinary-vector,small}/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{segment_sum,sigmoid,sigmoid_grad}/*/complex64/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{sigmoid,sigmoid_grad}/*/complex128/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{softplus_grad,softsign,sort,space_to_depth,sparse_softmax_cross_entropy,split,sqrt,square}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{squared_difference,squeeze,stack,std,subtract,sum,tan,tanh,tanh_grad,tile,top_k,trace,transpose}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{tril,triu,trunc,trunc_divide,unique,var,where,xlogy}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: sigmoid_grad/hard-constants/float32/forward, targets: tvm/te/cpu, status: unsupported}
      - {pattern: softmax_cross_entropy/constants/float32/forward, targets: tvm/te/cpu, status: unsupported}
      - {pattern: "upsample_add/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{absorbing_operands,addmm_transposed,attention_layer,attention_masked,attention_shared_heads}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{attention_spelt,attention_with_bias,cast_round_trip,channel_shuffle,clip_chain,constant_chain}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{conv_batch_norm_relu,conv_between_transposes,conv_clip,conv_leaky_relu,conv_prelu_pool}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{conv_residual_relu,conv_scale_shift,conv_transpose_batch_norm,embedding_layer_norm}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{embedding,segment_max,segment_sum}/{constants,symbolic-batch}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{folded_constants,gated_mlp,gelu_between_matmuls,gelu_by_erf,gelu_by_sigmoid,gelu_by_tanh}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{gelu_by_tanh_factored,group_norm_spelt,hard_sigmoid_spelt,hard_swish_spelt,integer_identities}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{integer_matmul_scaled,inverse_pairs,l2_normalize_spelt,layer_norm_by_rsqrt,layer_norm_spelt}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{leaky_relu_spelt,linear_residual_tanh,matmul_batch_norm,matmul_bias_gelu,matmul_bias_relu}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{matmul_cast_transposed,matmul_channel_scale,matmul_half_weights,matmul_reduced,matmul_reshaped}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{matmul_scaled,matmul_sequence_first,matmul_transposed,mish_spelt,monotone_reduced}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{negated_choice,neutral_operands,normalise_before_conv,pad_avg_pool,pad_conv,pad_max_pool}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{parallel_convs,pixel_shuffle,quantize_moved,quantize_relu,quantize_twice,quantized_choice}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{quantized_conv,quantized_matmul,quantized_weights,reciprocal_forms,reductions_merged}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{repeated_subexpressions,requantize,residual_layer_norm,resize_between_transposes,resnet_block}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{rms_norm_spelt,rms_norm_widened,rotary_spelt,scale_before_conv,separable_conv,shared_conv}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{shared_weights,skip_layer_norm,slices_of_one_tensor,softmax_scaled_log,softmax_spelt}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{split_rejoined,squeeze_excite,standardise,stride_moved_up,strided_slices_joined,sum_of_matmuls}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{swish_by_exp,transformer_block,transpose_reduced,transposes_cancel,update_after_read}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{update_by_transpose,update_cache,update_from_itself,update_moments,update_shifted,update_slice}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "nan_replaced/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "unique_beside_gradient/*/*/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "unique_beside_gradient/*/*/grad", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "unique_selected/*/*/grad", targets: tvm/te/cpu, status: unsupported}

  - id: not-in-onnx
    reason: ONNX opset 23 has no such op, dtype or attribute.
    class: unsupported
    covers:
      - {pattern: "permutation/*/*/*", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "adaptive_avg_pool2d/*/*/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{empty,extremes,infinities,large,layouts,mixed-forms,nan,nan-windows,one-sign}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{ordinary,ordinary-long,ordinary-output_size.13x29,ordinary-output_size.5x7}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{ordinary-whole-edges,small,table}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "arange/*/{bfloat16,float16,int8,uint64,uint8}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: cast/ordinary-to.complex64/float32/forward, targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "celu/*/{bfloat16,float16,float64}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "einsum/ordinary-ellipsis/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "embedding/{ordinary-padded,padding}/*/*", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "gather/*/float8_e4m3fn/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "one_hot/{ordinary-dtype.bfloat16,scalar}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "pow/*/{int16,int8}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "space_to_depth/{every-bit-crd,ordinary-order.crd,table-crd}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "trace/ordinary-outside/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "trace/{layouts,mixed-forms,ordinary-many,ordinary-offset.-1-n.3,ordinary-offset.-1-n.9}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "trace/{ordinary-offset.0-n.3,ordinary-offset.0-n.9,ordinary-offset.2-n.3,ordinary-offset.2-n.9}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{angle,atan2,cbrt,cholesky,conj,copysign,cumprod,diagonal,digamma,eigh,erfc,erfinv,expm1,fft}/*/*/*", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{argsort,einsum,hard_shrink,outer,soft_shrink,sort,top_k,trace,unique}/*/bfloat16/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{cumsum,prod,sum}/*/{int16,int8,uint16,uint8}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{hard_sigmoid,rotary_embedding}/*/float64/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{hypot,ifft,im2col,imag,inv,irfft,lgamma,log1p,logcumsumexp,qr,real,rfft,roll,searchsorted}/*/*/*", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{left_shift,right_shift}/*/{int16,int32,int64,int8}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{max,min}/*/{int16,uint16}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/*/int32/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{segment_max,segment_sum}/ordinary-dropping/*/*", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{segment_mean,solve,svd,triangular_solve}/*/*/*", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: adaptive_avg_pool2d/symbolic-batch/float32/forward, targets: tvm/graph/cpu, status: unsupported}

  - id: no-gradient
    reason: Relax has no gradient for these ops, or none in bfloat16.
    class: unsupported
    covers:
      - {pattern: "{dropout,dropout_residual_norm,dropout_twice}/*/*/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "cumsum/ordinary-exclusive.false-reverse.true/float32/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.true/float32/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "einsum/{layouts,ordinary,ordinary-bilinear,ordinary-diagonal,ordinary-diagonal-product}/float32/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "einsum/{ordinary-dot,ordinary-implicit,ordinary-inner-ellipsis,ordinary-lone-sum}/float32/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "einsum/{ordinary-no-sum,ordinary-permutation,ordinary-scalar,ordinary-scores}/float32/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "einsum/{ordinary-trace,ordinary-two-contracted}/float32/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "embedding/ordinary/{float32,float64}/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "linear/*/float64/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "linear/{ordinary,ordinary-batched}/float32/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "local_response_norm/*/float32/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "matmul/{ordinary-batched,ordinary-matrix-vector,ordinary-vector-matrix}/float32/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: trace/ordinary/float32/grad, targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{abs,add,addmm,avg_pool2d,batch_norm,batch_norm_training,binary_cross_entropy}/*/bfloat16/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{acos,acosh,asin,asinh,atan,atanh,cosh,einsum,outer,prod,sinh,tan,trace}/*/{float32,float64}/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{acos,acosh,asin,asinh,atan,atanh,cosh,prod,sinh,tan}/*/{bfloat16,float16,float32,float64}/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool3d,clip,conv1d,conv3d,conv_transpose1d,conv_transpose2d}/*/*/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{avg_pool2d,batch_norm,batch_norm_training,broadcast_to,conv2d,depthwise_conv2d}/*/*/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{binary_cross_entropy_with_logits,broadcast_to,conv2d,cos,cumsum,depthwise_conv2d}/*/bfloat16/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{conv2d,depthwise_conv2d}/ordinary-strided/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{cosine_similarity,erf,flip,fmod,gelu,gelu_grad,gelu_tanh,grid_sample,hard_swish}/*/*/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{divide,elu_grad,exp,exp2,glu,huber_loss,instance_norm,kl_div,l1_loss,l1_norm,l2_norm}/*/bfloat16/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{einsum,outer,trace}/ties/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{einsum,trace}/*/{float16,float64}/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{expand_dims,gather,gather_elements,gather_nd,instance_norm,layer_norm,log_softmax_grad}/*/*/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{gather_elements,gather_nd,outer,prelu,scatter_add,scatter_elements}/*/{float16,float32,float64}/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{group_norm,hard_sigmoid}/*/float32/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{group_norm,hard_sigmoid}/*/{bfloat16,float16,float32}/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{group_norm,local_response_norm,prelu,prod}/one-element/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{hard_tanh,l2_normalize,leaky_relu,logaddexp,logsumexp,max,max_pool1d,max_pool3d}/*/*/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{layer_norm,lerp,linear,log,log10,log2,log_sigmoid,log_softmax,log_softmax_grad,logit}/*/bfloat16/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{matmul,max_pool2d,mean,mish,mse_loss,multiply,nan_to_num,neg,pow,reciprocal,relu}/*/bfloat16/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{max_pool2d,prelu,scatter_add,scatter_elements,scatter_nd,segment_sum,softmax_grad,stack}/*/*/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{maximum,min,minimum,pad,relu6,remainder,resize_cubic,resize_linear,resize_nearest}/*/*/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{relu_grad,rsqrt,selu_grad,sigmoid,sigmoid_grad,silu,sin,sinc,softmax}/*/bfloat16/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{rms_norm,segment_max,slice,sort,squeeze,tile,top_k,tril}/*/*/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{scatter_nd,segment_sum}/*/{float16,float32,float64}/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{softmax_cross_entropy,softmax_grad,softplus,softplus_grad,softsign,sqrt,square}/*/bfloat16/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{squared_difference,std,subtract,sum,tanh,tanh_grad,var,where,xlogy}/*/bfloat16/grad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{std,var}/*/*/gradgrad", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "update_slice/*/*/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{gelu_by_erf,matmul_bias_gelu,softmax_spelt,update_after_read}/*/*/grad", targets: tvm/graph/cpu, status: unsupported}

  - id: not-imported
    reason: TVM's importer lacks these ops or attributes.
    class: unsupported
    covers:
      - {pattern: "{bernoulli,choices_twice,draws_of_constants,draws_twice,multinomial,normal,normal_like,uniform,uniform_like}/*/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "rotary_embedding/*/{bfloat16,float16}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{celu,det,rotary_embedding}/*/float32/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{col2im,gru_cell,lstm_cell,nll_loss,sparse_softmax_cross_entropy}/*/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{dequantize,quantize}/{ordinary-blocks-n.79,ordinary-blocks-n.96}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{det,group_norm}/*/float64/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "quantized_weights/*/*/*", targets: tvm/graph/cpu, status: unsupported}

  - id: no-kernel-for-dtype
    reason: TVM has no complex numbers, and refuses these ops in these dtypes.
    class: unsupported
    covers:
      - {pattern: "clip/{dense,extremes,infinities,large,mixed-forms,nan,ordinary,positions}/bfloat16/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "clip/{rounding-ties,small,special-points,subnormals,tails}/bfloat16/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "dequantize/*/{float8_e4m3fn,float8_e5m2}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "dequantize/every-value-bfloat16/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "layer_norm/*/{bfloat16,float64}/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "pow/*/{complex128,complex64,int32,int64}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "quantize/{nan-e4m3fn,nan-e5m2,ordinary-e4m3fn,ordinary-e5m2,quantization-ties-e4m3fn}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "quantize/{quantization-ties-e5m2,saturation-e4m3fn,saturation-e5m2}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{abs,acos,acosh,add,addmm,asin,asinh,atan,atanh,cast,conv1d,conv2d,conv3d}/*/{complex128,complex64}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{all,any}/*/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{broadcast_to,concat,depth_to_space,expand_dims,flip,gather,gather_elements,gather_nd}/*/complex64/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{conv_transpose1d,conv_transpose2d,cos,cosh,cumsum,det,divide,einsum,equal}/*/{complex128,complex64}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{exp,exp2,linear,log,log10,log2,matmul,mean,multiply,neg,nonzero,not_equal}/*/{complex128,complex64}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{exp2,hard_tanh,nan_to_num,pow,relu6}/*/bfloat16/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{isfinite,isinf,isnan,prelu,quantize}/*/bfloat16/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{outer,prod,reciprocal,rsqrt,sigmoid,sigmoid_grad,sin,sinh,sqrt,square}/*/{complex128,complex64}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{pad,reshape,scatter_add,scatter_elements,scatter_nd,segment_sum,slice,space_to_depth}/*/complex64/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{split,squeeze,stack,tile,transpose,tril,triu}/*/complex64/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "{subtract,sum,tan,tanh,tanh_grad,trace,where}/*/{complex128,complex64}/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "residual_layer_norm/*/bfloat16/*", targets: tvm/graph/cpu, status: unsupported}

  - id: top-k-of-zero
    reason: ONNX's TopK takes only a positive k.
    class: unsupported
    covers:
      - {pattern: ["top_k/{keys-k.0,presorted-k.0}/float32/forward", "{argsort,sort}/empty-rows/float32/forward"], targets: tvm/graph/cpu, status: unsupported}

  - id: simplifier-assumes-finite-numbers
    reason: >-
      The simplifier takes x * 0 for 0 and, in a fused kernel, x - x for 0 and x == x for true, with no fast-math flag
      set. inf * 0 is 0, not NaN, and where(x == x, 1, -1) of NaN is 1, not -1.
    class: documented
    link: https://github.com/apache/tvm/pull/11373
    covers:
      - {pattern: absorbing_operands/not-finite/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.96e+07, bad: 42, special: 36}
      - {pattern: nan_replaced/some-nan/float32/forward, targets: tvm/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}

  - id: resize-of-a-symbolic-batch
    reason: >-
      The importer raises AttributeError for a Resize whose sizes begin with a symbolic batch, although it then drops
      that size. With scales in place of sizes it works. AffineGrid fails on such sizes too.
    class: bug
    covers:
      - {pattern: "{resize_cubic,resize_linear,resize_nearest}/symbolic-batch/float32/forward", targets: tvm/graph/cpu, status: error}
      - {pattern: affine_grid/symbolic-batch/float32/forward, targets: tvm/graph/cpu, status: error}

  - id: broadcast-of-an-unknown-size
    reason: >-
      An op that broadcasts a symbolic size against another size has no shape, and is never lowered. Add of shapes [n]
      and [3] ends in "CodeGenVM cannot emit this Relax operator directly", a sum of that in "emit_te now only supports
      Tensor that has ShapeExpr shape", an Expand in a TypeError, and the gradient pass in "Found null pointer node
      while traversing AST". The length of Unique's result is such a size too.
    class: bug
    covers:
      - {pattern: add/any-length-beside-a-fixed-one/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: unique_broadcast/one-label/float32/forward, targets: tvm/graph/cpu, status: error}

  - id: gradient-through-a-symbolic-shape
    reason: >-
      The gradient pass raises a KeyError, "key is not in Map", where a step computes with a symbolic size, as in
      Reshape of [n, 2] to [-1], or Expand to [n, 2]. With fixed sizes it works.
    class: bug
    covers:
      - {pattern: reshape/gradient-at-any-batch/float32/grad, targets: tvm/graph/cpu, status: error}

  - id: control-flow-is-only-if
    reason: >-
      The importer has no Loop or Scan, the gradient pass takes no conditional, and mode te has none of them.
    class: unsupported
    covers:
      - {pattern: "{scan,while}_*/*/*/*", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "if_*/*/*/*", targets: "tvm/te/cpu", status: unsupported}
      - {pattern: "if_*/*/*/{grad,gradgrad}", targets: "tvm/graph/cpu", status: unsupported}

  - id: max-of-a-symbolic-size
    reason: >-
      The importer's Max takes a symbolic size for a tensor, and raises "'PrimType' object has no attribute 'shape'".
      Sub and Div take one. The composed std with a correction inherits this.
    class: bug
    covers:
      - {pattern: std/corrected-at-any-length/float32/forward, targets: tvm/graph/cpu, status: error}

  - id: gradient-beside-unique
    reason: >-
      The gradient pass stops at the cast of shapes that the importer puts after Unique and Compress, with "Check
      failed: (var_binding) is false", even if no gradient goes through it.
    class: bug
    covers:
      - {pattern: unique_beside_gradient/repeated-keys/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: unique_selected/repeated-keys/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: compress/degenerate-rows/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: compress/degenerate-rows/float64/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: compress/cotangents/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: compress/degenerate-rows/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: compress/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}

  - id: reflection-reads-out-of-bounds
    reason: >-
      With a width beyond the length of the axis, reflecting Pad reads another row, or memory outside the tensor. The
      first row of [[1, 2], [3, 4]] with 2 more in front starts with 3. NumPy gives 1, and ONNX's reference refuses.
    class: bug
    covers:
      - {pattern: pad/reflects-twice/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, bad: 3, special: 1}
      - {pattern: pad/reflects-twice/float32/forward, targets: tvm/graph/cpu, status: fail, kind: special, bad: 3, special: 1}

  - id: tvm-unsupported-mode-te-has-only-sigmoid-softplus
    reason: >-
      The framework refuses these. For activations_of_higher_rank/gelu/float32/forward: NotImplementedError: mode te has
      only sigmoid, sigmoid_grad, softplus, softmax, softmax_cross_entropy, selu
    class: unsupported
    covers:
      - {pattern: "{activations_of_higher_rank,affine_beside_quantize,attention_heads_moved,group_norm_divided}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{integer_matmul_beside_quantize,integer_matmul_widened,integer_sum_shifted,quantize_round_trip}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{quantized_conv_tapped,reciprocal_of_higher_rank,relu_before_float8,scale_before_padded_conv}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "unique_broadcast/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "unique_selected/*/*/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{attention_queries_moved,matmul_chain,nan_to_num_of_sum,resize_after_transpose}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "update_tail/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "scaled_matmul/*/{float8_e4m3fnuz,float8_e5m2fnuz}/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{cached_attention,conv2d_int8,dynamic_quantize,matmul_4bit,qlinear_conv2d,qlinear_matmul}/*/*/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{geglu,swiglu}/*/*/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{mx_dequantize,scaled_matmul}/*/{float8_e4m3fn,float8_e5m2}/*", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "shift_after_reshape/*/*/*", targets: tvm/te/cpu, status: unsupported}

  - id: tvm-unsupported-param-datatype-should-be-one-of
    reason: >-
      The framework refuses these. For relu_before_float8/both-signs/float32/forward: TypeError: zero_point param
      datatype should be one of ['int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'float16'], but got
      T.float8_e4m3fn
    class: unsupported
    covers:
      - {pattern: "relu_before_float8/*/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "scaled_matmul/{every-value,ordinary}/{float8_e4m3fn,float8_e5m2}/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "scaled_matmul/{ordinary-bfloat16,ordinary-mixed,ordinary-rows.1-n.15-columns.5}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "scaled_matmul/{ordinary-rows.1-n.4112-columns.48,ordinary-rows.37-n.15-columns.48}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "scaled_matmul/{ordinary-rows.37-n.4112-columns.5,table}/*/*", targets: tvm/graph/cpu, status: unsupported}

  - id: size-zero-is-taken-for-unknown
    reason: >-
      The importer takes an input's size of 0 for an unknown one. ScatterND then rejects updates of the shape (0, 2)
      beside constant indices. With the shapes given again as shape_dict, it imports.
    class: bug
    covers:
      - {pattern: update_slice/of-nothing/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: roi_pool/empty/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: roi_pool/empty/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: roi_pool/empty/float16/forward, targets: tvm/graph/cpu, status: error}

  - id: scatter-of-a-symbolic-length
    reason: >-
      The optimising pipeline stops at a ScatterND that writes x[1:] for a symbolic length, with "Check failed:
      (VarRemapGet(source) == nullptr) is false". The default pipeline compiles it.
    class: bug
    covers:
      - {pattern: update_tail/any-length/float32/forward, targets: tvm/graph/cpu, status: error}

  - id: tvm-unsupported-attention-has-no-window-before-onnx
    reason: >-
      The framework refuses these. For cached_attention/ordinary-window-look_back.0/float32/forward:
      NotImplementedError: Attention has no window before ONNX opset 25
    class: unsupported
    covers:
      - {pattern: "cached_attention/{ordinary-window,ordinary-window-look_back.0,ordinary-window-look_back.21}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "cached_attention/{ordinary-window-look_back.7,table}/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-window-causal/float32/forward, targets: tvm/graph/cpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-window/float32/grad, targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/ordinary-window/{bfloat16,float16,float32}/forward", targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unmapped-tvm-has-not-announced-the-ability
    reason: >-
      The adapter cannot run these. For cast/conversion-overflow-to.float4_e2m1fn/float32/forward: tvm has not announced
      the ability 'float4_e2m1fn'
    class: unsupported
    covers:
      - {pattern: "cast/every-value-to.float32/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: cast/every-value-to.int4/int8/forward, targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "cast/{conversion-overflow-to.float4_e2m1fn,conversion-overflow-to.int2}/float32/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "cast/{conversion-overflow-to.int4,conversion-overflow-to.uint2}/float32/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "cast/{conversion-overflow-to.uint4,conversion-ties-to.float4_e2m1fn}/float32/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "cast/{conversion-ties-to.int2,conversion-ties-to.int4,conversion-ties-to.uint2}/float32/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "cast/{conversion-ties-to.uint4,float4}/float32/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "cast/{ordinary-n.0,ordinary-n.65615}/{float4_e2m1fn,int2,uint2}/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "dequantize/every-value-blocks/{int2,int4,uint4}/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "dequantize/{every-value-per-axis,every-value-symmetric}/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "dequantize/{every-value-whole-blocks,ordinary-symmetric}/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "quantize/saturation-int4/{float16,float32}/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: quantize/saturation-uint4/float32/forward, targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "quantize/{ordinary-e2m1,ordinary-int2,ordinary-uint2,ordinary-uint4}/float32/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "quantize/{ordinary-int4,ordinary-int4-blocks,quantization-ties-int4}/{float16,float32}/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "quantize/{quantization-ties-e2m1,quantization-ties-int2,quantization-ties-uint2}/float32/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "quantize/{quantization-ties-uint4,saturation-e2m1,saturation-int2,saturation-uint2}/float32/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "{cast,dequantize}/{ordinary-n.0,ordinary-n.65615}/{int4,uint4}/forward", targets: tvm/graph/cpu, status: unmapped}
      - {pattern: "{mx_dequantize,scaled_matmul}/*/float4_e2m1fn/*", targets: "tvm/{graph,te}/cpu", status: unmapped}

  - id: tvm-unsupported-gives-no-in-onnx-opset
    reason: >-
      The framework refuses these. For cast/conversion-overflow-to.float8_e8m0fnu/float32/forward: NotImplementedError:
      Cast gives no float8_e8m0fnu in ONNX opset 23
    class: unsupported
    covers:
      - {pattern: "cast/{conversion-overflow-to.float8_e8m0fnu,conversion-ties-to.float8_e8m0fnu}/float32/forward", targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unsupported-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For cast/every-value-to.float32/float8_e8m0fnu/forward: NotImplementedError: Cast
      takes no float8_e8m0fnu in ONNX opset 23
    class: unsupported
    covers:
      - {pattern: cast/every-value-to.float32/float8_e8m0fnu/forward, targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "mx_dequantize/*/{float8_e4m3fn,float8_e5m2}/*", targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unsupported-the-following-operators-are-not-supported
    reason: >-
      The framework refuses these. For conv2d_int8/constants/int8/forward: OpNotImplemented: The following operators are
      not supported for frontend ONNX: ConvInteger
    class: unsupported
    covers:
      - {pattern: "{conv2d_int8,qlinear_conv2d,qlinear_matmul}/*/*/*", targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unsupported-unsupported-input-datatype-for-operation
    reason: >-
      The framework refuses these. For dequantize/every-value-per-axis/float8_e4m3fnuz/forward: TypeError: Unsupported
      input datatype for operation: float32
    class: unsupported
    covers:
      - {pattern: "dequantize/ordinary-symmetric/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "dequantize/{every-value-per-axis,every-value-symmetric}/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "scaled_matmul/{every-value,ordinary}/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unsupported-blocked-quantization-is-not-supported-yet
    reason: >-
      The framework refuses these. For dequantize/every-value-whole-blocks/float8_e4m3fnuz/forward: ValueError:
      DequantizeLinear blocked quantization is not supported yet.
    class: unsupported
    covers:
      - {pattern: "dequantize/every-value-whole-blocks/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "matmul_4bit/*/*/*", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "scaled_matmul/ordinary-per-row/{float8_e4m3fn,float8_e4m3fnuz,float8_e5m2,float8_e5m2fnuz}/forward", targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unsupported-check-failed-is-false-only-tensors
    reason: >-
      The framework refuses these. For geglu/cotangents/bfloat16/grad: InternalError: Check failed:
      (IsNestedTensorConditioned(GetType(var), IsFloatTensorType)) is false: Only Tensors of floating point dtype or
      Tuples of float Tensors can require gradients, but the Ty...
    class: unsupported
    covers:
      - {pattern: "{geglu,swiglu}/*/bfloat16/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unsupported-tensor-expressions-have-no-automatic-differentiation
    reason: >-
      The framework refuses these. For geglu/cotangents/bfloat16/grad: NotImplementedError: tensor expressions have no
      automatic differentiation
    class: unsupported
    covers:
      - {pattern: "{geglu,swiglu}/*/*/{grad,gradgrad}", targets: tvm/te/cpu, status: unsupported}

  - id: tvm-unsupported-check-failed-second-is-false-attribute
    reason: >-
      The framework refuses these. For geglu/cotangents/float16/grad: InternalError: Check failed: (idx < data_.size()
      && data_[idx].second != 0) is false: Attribute FPrimalGradient has not been registered for relax.nn.gelu
    class: unsupported
    covers:
      - {pattern: "geglu/*/{float16,float32,float64}/{grad,gradgrad}", targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unmapped-tvm-has-no-binding-for
    reason: >-
      The adapter cannot run these. For grouped_matmul/constants/float32/forward: tvm has no binding for grouped_matmul
    class: unsupported
    covers:
      - {pattern: "{grouped_matmul,mx_quantize}/*/*/*", targets: "tvm/{graph,te}/cpu", status: unmapped}

  - id: tvm-unsupported-unsupported-output-datatype-attribute-for-operation
    reason: >-
      The framework refuses these. For quantize/nan-e4m3fnuz/float32/forward: TypeError: Unsupported output datatype
      attribute for operation: 'float8_e4m3fnuz
    class: unsupported
    covers:
      - {pattern: quantize/saturation-e5m2fnuz/float32/forward, targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "quantize/{nan-e4m3fnuz,nan-e5m2fnuz,ordinary-e4m3fnuz,ordinary-e5m2fnuz}/float32/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: "quantize/{quantization-ties-e4m3fnuz,quantization-ties-e5m2fnuz,saturation-e4m3fnuz}/float32/forward", targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unsupported-attention-has-no-lengths-before-onnx
    reason: >-
      The framework refuses these. For scaled_dot_product_attention/ordinary-lengths-causal.false/bfloat16/forward:
      NotImplementedError: Attention has no lengths before ONNX opset 24
    class: unsupported
    covers:
      - {pattern: "scaled_dot_product_attention/ordinary-lengths-causal.false/{bfloat16,float16,float32}/forward", targets: tvm/graph/cpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-lengths-causal.true/float32/forward, targets: tvm/graph/cpu, status: unsupported}

  - id: tvm-unsupported-cast-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For scaled_matmul/ordinary-mx/float8_e4m3fn/forward: NotImplementedError: Cast takes
      no float8_e8m0fnu in ONNX opset 23
    class: unsupported
    covers:
      - {pattern: "scaled_matmul/ordinary-mx/{float8_e4m3fn,float8_e5m2}/forward", targets: tvm/graph/cpu, status: unsupported}

  - id: dynamic-quantize-divides-by-zero
    reason: >-
      DynamicQuantizeLinear of all zeros divides by a scale of 0 and gives 255. ONNX says that the scale is then 1, and
      the result 0.
    class: bug
    covers:
      - {pattern: dynamic_quantize/zeros/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 4, special: 0}

  - id: batch-norm-momentum-is-reversed
    reason: >-
      In training, BatchNormalization takes its momentum for the batch's share, and ONNX for the share that stays. With
      0.75, a running mean of -1 and a batch's of 3 give 2, not 0.
    class: bug
    covers:
      - {pattern: batch_norm_with_state/ordinary-biased/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.7e+06, bad: 36, special: 0}
      - {pattern: batch_norm_with_state/ordinary-biased/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 7.37e+14, bad: 36, special: 0}
      - {pattern: batch_norm_with_state/large-mean-biased/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 760000, bad: 72, special: 0}
      - {pattern: batch_norm_with_state/large-mean-biased/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.27e+14, bad: 72, special: 0}
      - {pattern: batch_norm_with_state/ordinary-biased/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 642, bad: 36, special: 0}

  - id: roi-align-shifts-before-scaling
    reason: >-
      The importer subtracts RoiAlign's half pixel before it applies spatial_scale, so with a scale of 1/16 the boxes
      lie almost half a pixel off.
    class: bug
    covers:
      - {pattern: roi_align/ordinary-mask-head/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 61300, bad: 5831, special: 0}
      - {pattern: roi_align/ordinary-mask-head/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 2.64e+13, bad: 5831, special: 0}

  - id: lp-pool-scales-overhanging-windows
    reason: >-
      LpPool is a mean times the kernel's size, so in ceil mode a window that hangs over is too large. [3, 4, 5] with a
      window and a stride of 2 ends in 7.07, not 5.
    class: bug
    covers:
      - {pattern: lp_pool/ordinary-overhanging/float32/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 341000, bad: 23, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 1.47e+14, bad: 23, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/float16/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 78.8, bad: 23, special: 0}

  - id: max-unpool-takes-no-shape
    reason: >-
      The importer raises AttributeError for a MaxUnpool that has an output_shape, or an empty batch.
    class: bug
    covers:
      - {pattern: max_unpool/odd-size/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/ordinary/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/ordinary/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/ordinary/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/ordinary/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/ordinary/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/ordinary/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/ordinary/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/ordinary/float64/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/empty/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/empty/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/hard-values/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/hard-values/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/hard-values/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/hard-values/float64/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/hard-values/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/hard-values/float64/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/constants/float32/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/empty/float16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/cotangents/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/empty/bfloat16/forward, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/cotangents/bfloat16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/cotangents/float32/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/hard-values/float16/grad, targets: tvm/graph/cpu, status: error}
      - {pattern: max_unpool/hard-values/bfloat16/grad, targets: tvm/graph/cpu, status: error}

  - id: nms-drops-at-the-threshold
    reason: >-
      NonMaxSuppression drops a box whose overlap equals the threshold. ONNX says that it is kept.
    class: bug
    covers:
      - {pattern: non_max_suppression/at-the-threshold/float32/forward, targets: tvm/graph/cpu, status: fail, kind: shape}

  - id: nms-drops-negative-scores
    reason: >-
      Without a score_threshold, NonMaxSuppression takes one of 0. The scores [-2, 1] of boxes that lie apart give one
      box, not two.
    class: bug
    covers:
      - {pattern: non_max_suppression/negative-scores/float32/forward, targets: tvm/graph/cpu, status: fail, kind: shape}

  - id: affine-grid-shortens-its-step
    reason: >-
      With aligned corners, AffineGrid spreads its points over 2 - 1e-7. In float64 the second of 7 is -0.66666668.
    class: accuracy
    covers:
      - {pattern: affine_grid/ordinary-volume/float64/forward, targets: tvm/graph/cpu, status: fail, kind: wrong, ceiling: 3.93e+07, bad: 504, special: 0}

  - id: specialised-ops-absent
    reason: The ops of audio, detection, recurrence and distances that TVM lacks, or has only in some dtypes and forms.
    class: unsupported
    covers:
      - {pattern: "affine_grid/hard-values/{float32,float64}/grad", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "affine_grid/ordinary/{bfloat16,float16,float32,float64}/grad", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "affine_grid/{empty,hard-values,ordinary,ordinary-volume}/{bfloat16,float16,float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "affine_grid/{layouts,ordinary-wide,symbolic-batch,table}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "batch_norm_with_state/large-mean-biased/{float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "batch_norm_with_state/{constants,large-mean,symbolic-batch,table}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/{empty,ordinary-biased}/{bfloat16,float16,float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "batch_norm_with_state/{hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/{layouts,table-inference}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "causal_conv1d/{empty,hard-values,ordinary,ordinary-token}/{bfloat16,float16,float32}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: cdist/large-mean/float64/forward, targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "cdist/ordinary-broadcast/{float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "cdist/ordinary-p.1.5/float32/{forward,grad}", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "deform_conv2d/hard-values/{float16,float32,float64}/{forward,grad}", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "deform_conv2d/mixed-forms/{float16,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "deform_conv2d/ordinary/{float16,float32,float64}/{forward,grad,gradgrad}", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "deform_conv2d/{constants,far-outside,layouts,symbolic-batch,table}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "deform_conv2d/{empty,ordinary-grouped}/{float16,float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: dft/long-view/float64/forward, targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "dft/{empty,hard-values,no-such-axis,ordinary,ordinary-inverse,ordinary-real}/{float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "dft/{layouts,ordinary-length.1,ordinary-length.4099,ordinary-length.60}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "dft/{ordinary-to-real-n.15,ordinary-to-real-n.none,symbolic-batch,table}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "embedding_bag/ordinary-crowded/{bfloat16,float16}/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "embedding_bag/ordinary-max/{bfloat16,float16,float32}/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{cotangents,hard-values,ordinary}/{bfloat16,float16}/grad", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{largest,padding}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{nan-scaled,ordinary-scaled}/{bfloat16,float16,float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{ordinary-max,ordinary-scaled,table}/float32/grad", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "global_lp_pool/ordinary/bfloat16/{forward,grad,gradgrad}", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "global_lp_pool/ordinary/{float16,float32,float64}/{forward,grad,gradgrad}", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "global_lp_pool/{empty,hard-values,mixed-forms}/bfloat16/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "global_lp_pool/{empty,hard-values}/{float16,float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "global_max_pool/{empty,hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "global_max_pool/{hard-values,ordinary}/{bfloat16,float16,float32,float64}/grad", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "global_max_pool/{infinities,layouts,one-sign,symbolic-batch,table}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: group_norm_grad/ordinary-wide/float32/forward, targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "hamming_window/{long,older-onnx-symmetric,table}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "hamming_window/{older-onnx,speech}/{float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "linear_attention/{constants,layouts,ordinary-by-feature,ordinary-more-values}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "linear_attention/{empty,hard-values,ordinary}/{bfloat16,float16,float32}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "linear_attention/{ordinary-plain,ordinary-prompt,ordinary-token,symbolic-batch,table}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "lp_pool/ordinary/bfloat16/{forward,grad}", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "lp_pool/ordinary/{bfloat16,float16,float32,float64}/gradgrad", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "lp_pool/ordinary/{float16,float32,float64}/{forward,grad}", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "lp_pool/{empty,hard-values,mixed-forms,ordinary-overhanging,ordinary-volume}/bfloat16/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "lp_pool/{empty,hard-values,ordinary-overhanging,ordinary-volume}/{float16,float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "max_unpool/cotangents/{bfloat16,float16,float32}/grad", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "max_unpool/mixed-forms/{bfloat16,float16,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "max_unpool/ordinary/{bfloat16,float16,float32,float64}/{forward,grad}", targets: tvm/te/cpu, status: unsupported}
      - {pattern: max_unpool/symbolic-batch/float32/forward, targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "max_unpool/table/{float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "max_unpool/{constants,layouts,odd-size,ordinary-volume,overlapping}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "max_unpool/{empty,hard-values}/{bfloat16,float16,float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: mel_weight_matrix/music/float32/forward, targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "mel_weight_matrix/speech/{bfloat16,float16,float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "mel_weight_matrix/table/{float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "non_max_suppression/{at-the-threshold,constants,empty,layouts,negative-scores,ordinary}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "non_max_suppression/{ordinary-any-corners,ordinary-centered,ordinary-few,ordinary-many}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "non_max_suppression/{symbolic-batch,table,ties}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "rnn_cell/mixed-forms/{bfloat16,float16,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "rnn_cell/ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "rnn_cell/{biases,constants,layouts,symbolic-batch,table}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "rnn_cell/{empty,hard-values-unbiased}/{bfloat16,float16,float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "roi_align/{constants,edges,symbolic-batch,table}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "roi_align/{empty,hard-values,ordinary,ordinary-max}/{float16,float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "roi_align/{hard-values,ordinary}/{float16,float32,float64}/grad", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "roi_align/{long-view,ordinary-mask-head}/{float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "roi_pool/long-view/{float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "roi_pool/{constants,halves,one-sign-box-head,ordinary-box-head,symbolic-batch,table}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "roi_pool/{empty,hard-values,ordinary}/{float16,float32,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: stft/cotangents/float32/grad, targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: stft/mixed-forms/float64/forward, targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "stft/ordinary/{float32,float64}/{forward,grad,gradgrad}", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "stft/{empty,ordinary-both-sides,ordinary-speech}/{float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{affine_grid,batch_norm_with_state,global_max_pool}/mixed-forms/{bfloat16,float16,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{affine_grid,cdist,deform_conv2d,embedding_bag,global_lp_pool,global_max_pool}/ordinary/float32/jvp", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{affine_grid,global_max_pool,rnn_cell}/cotangents/{bfloat16,float16,float32}/grad", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{blackman_window,hamming_window,hann_window}/odd/{bfloat16,float16,float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{blackman_window,hamming_window,hann_window}/table-symmetric/float64/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{blackman_window,hann_window}/speech/{float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{blackman_window,hann_window}/{long,table}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{causal_conv1d,linear_attention}/mixed-forms/{bfloat16,float16}/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{causal_conv1d,stft}/{constants,layouts,symbolic-batch,table}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{cdist,embedding_bag,group_norm_grad,pdist}/mixed-forms/float64/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{cdist,embedding_bag,group_norm_grad,pdist}/{empty,hard-values,ordinary}/{float32,float64}/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{cdist,embedding_bag,group_norm_grad,pdist}/{layouts,symbolic-batch,table}/float32/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{cdist,embedding_bag,group_norm_grad}/constants/float32/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{cdist,embedding_bag,pdist}/cotangents/float32/grad", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{cdist,embedding_bag,pdist}/{hard-values,ordinary}/{float32,float64}/grad", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist}/large-mean/float32/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist}/ordinary-p.inf/float32/{forward,grad}", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{cdist,pdist}/ordinary/{float32,float64}/gradgrad", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{deform_conv2d,roi_align}/cotangents/{float16,float32}/grad", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{embedding_bag,group_norm_grad}/{empty,hard-values,mixed-forms,ordinary}/{bfloat16,float16}/forward", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{global_lp_pool,lp_pool,max_unpool}/hard-values/{float32,float64}/grad", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{global_lp_pool,lp_pool}/cotangents/bfloat16/grad", targets: "tvm/{graph,te}/cpu", status: unsupported}
      - {pattern: "{global_lp_pool,lp_pool}/cotangents/{float16,float32}/grad", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{global_lp_pool,lp_pool}/mixed-forms/{float16,float64}/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{global_lp_pool,lp_pool}/{layouts,symbolic-batch,table}/float32/forward", targets: tvm/te/cpu, status: unsupported}
      - {pattern: "{lp_pool,max_unpool,pdist,rnn_cell,roi_align,stft}/ordinary/float32/jvp", targets: "tvm/{graph,te}/cpu", status: unmapped}
      - {pattern: "{rnn_cell,stft}/hard-values/{float32,float64}/{forward,grad}", targets: "tvm/{graph,te}/cpu", status: unsupported}
