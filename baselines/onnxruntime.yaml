format: 1
recorded:
  onnxruntime:
    version: "1.32.0"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [onnxruntime/graph-unoptimized/cpu, onnxruntime/graph/cpu]
    ops: [abs, absorbing_operands, acos, acosh, activations_of_higher_rank, adaptive_avg_pool1d, adaptive_avg_pool2d,
      adaptive_avg_pool3d, add, add_n, addmm, addmm_transposed, affine_beside_quantize, affine_grid, all, any, arange,
      argmax, argmin, argsort, asin, asinh, atan, atanh, attention_heads_moved, attention_layer, attention_masked,
      attention_queries_moved, attention_shared_heads, attention_spelt, attention_with_bias, avg_pool1d, avg_pool2d,
      avg_pool3d, batch_norm, batch_norm_training, batch_norm_with_state, binary_cross_entropy,
      binary_cross_entropy_with_logits, bitcast, bitwise_and, bitwise_not, bitwise_or, bitwise_xor, blackman_window,
      broadcast_to, cached_attention, cast, cast_like, cast_round_trip, causal_conv1d, cdist, ceil, celu,
      center_crop_pad, channel_shuffle, clip, clip_chain, col2im, compress, concat, constant, constant_chain,
      constant_factors, conv1d, conv2d, conv2d_int8, conv3d, conv_batch_norm_relu, conv_between_transposes, conv_clip,
      conv_leaky_relu, conv_prelu_pool, conv_residual_relu, conv_scale_shift, conv_transpose1d, conv_transpose2d,
      conv_transpose3d, conv_transpose_batch_norm, cos, cosh, cosine_similarity, cumprod, cumsum, deform_conv2d,
      depth_to_space, depthwise_conv2d, dequantize, det, dft, divide, dropout, dropout_residual_norm, dropout_twice,
      dynamic_quantize, dynamic_slice, dynamic_update_slice, einsum, elu, elu_grad, embedding, embedding_layer_norm,
      equal, erf, exp, exp2, expand_dims, eye_like, flatten_2d, flip, floor, floor_divide, fmod, folded_comparison,
      folded_constants, full, full_like, gated_mlp, gather, gather_elements, gather_nd, geglu, gelu,
      gelu_between_matmuls, gelu_by_erf, gelu_by_sigmoid, gelu_by_tanh, gelu_by_tanh_factored, gelu_grad, gelu_tanh,
      global_max_pool, glu, greater, greater_equal, grid_sample, group_norm, group_norm_divided, group_norm_spelt,
      gru_cell, hamming_window, hann_window, hard_shrink, hard_sigmoid, hard_sigmoid_spelt, hard_swish,
      hard_swish_spelt, hard_tanh, hardmax, huber_loss, identity, if_both_branches, if_guarding_index, if_guarding_nan,
      if_nested, if_passing_through, instance_norm, integer_identities, integer_matmul_beside_quantize,
      integer_matmul_scaled, integer_matmul_widened, integer_sum_shifted, inverse_pairs, isfinite, isinf, isnan, kl_div,
      l1_loss, l1_norm, l2_norm, l2_normalize, l2_normalize_spelt, layer_norm, layer_norm_by_rsqrt, layer_norm_spelt,
      leaky_relu, leaky_relu_spelt, left_shift, lerp, less, less_equal, linear, linear_attention, linear_residual_tanh,
      local_response_norm, log, log10, log2, log_sigmoid, log_softmax, log_softmax_grad, log_sum, logaddexp,
      logical_and, logical_not, logical_or, logical_xor, logit, logsumexp, lp_normalize, lp_pool, lstm_cell, matmul,
      matmul_4bit, matmul_batch_norm, matmul_bias_gelu, matmul_bias_relu, matmul_cast_transposed, matmul_chain,
      matmul_channel_scale, matmul_half_weights, matmul_int8, matmul_reduced, matmul_reshaped, matmul_scaled,
      matmul_sequence_first, matmul_transposed, max, max_pool1d, max_pool2d, max_pool3d, max_unpool, maximum, mean,
      mean_n, mel_weight_matrix, min, minimum, mish, mish_spelt, monotone_reduced, mse_loss, multiply, nan_replaced,
      nan_to_num, nan_to_num_of_sum, neg, negated_choice, neutral_operands, nll_loss, non_max_suppression, nonzero,
      normalise_before_conv, not_equal, one_hot, outer, pad, pad_avg_pool, pad_conv, pad_max_pool, parallel_convs,
      pixel_shuffle, pow, prelu, prod, qlinear_conv2d, qlinear_matmul, quantize, quantize_moved, quantize_relu,
      quantize_round_trip, quantize_twice, quantized_choice, quantized_conv, quantized_conv_tapped, quantized_matmul,
      quantized_weights, reciprocal, reciprocal_forms, reciprocal_of_higher_rank, reductions_merged, relu, relu6,
      relu_before_float8, relu_grad, remainder, repeated_subexpressions, requantize, reshape, residual_layer_norm,
      resize_after_transpose, resize_between_transposes, resize_cubic, resize_linear, resize_nearest, resnet_block,
      reverse_sequence, right_shift, rms_norm, rms_norm_spelt, rms_norm_widened, rnn_cell, rotary_embedding,
      rotary_spelt, round, rsqrt, scale_before_conv, scale_before_padded_conv, scaled_dot_product_attention,
      scaled_matmul, scan_branching, scan_delaying, scan_mixed_precision, scan_recurrent, scan_reversed, scatter_add,
      scatter_elements, scatter_nd, scatter_reduce, segment_max, segment_sum, selu, selu_grad, separable_conv, shape_of,
      shared_conv, shared_weights, shift_after_reshape, sigmoid, sigmoid_grad, sign, silu, sin, sinc, sinh, size_of,
      skip_layer_norm, slice, slices_of_one_tensor, soft_shrink, softmax, softmax_cross_entropy, softmax_grad,
      softmax_scaled_log, softmax_spelt, softplus, softplus_grad, softsign, sort, space_to_depth,
      sparse_softmax_cross_entropy, split, split_rejoined, sqrt, square, squared_difference, squeeze, squeeze_excite,
      stack, standardise, standardize, std, stft, stride_moved_up, strided_slices_joined, subtract, sum, sum_of_matmuls,
      sum_of_squares, swiglu, swish_by_exp, tan, tanh, tanh_grad, thresholded_relu, tile, top_k, trace,
      transformer_block, transpose, transpose_reduced, transposes_cancel, tril, triu, trunc, trunc_divide, unique,
      unique_beside_gradient, unique_broadcast, unique_selected, update_after_neutral, update_after_read,
      update_between_reads, update_by_transpose, update_cache, update_from_itself, update_moments, update_shifted,
      update_slice, update_tail, upsample_add, var, where, while_counted, while_guarding_nan, while_nested,
      while_swapping, while_until_small, write_cache, xlogy]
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
      causal_conv1d: ["mixed-forms/{bfloat16,float16}/forward",
        "{constants,layouts,symbolic-batch,table}/float32/forward",
        "{empty,hard-values,ordinary,ordinary-token}/{bfloat16,float16,float32}/forward"]
      cdist: [cotangents/float32/grad, "hard-values/float64/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/float64/{forward,grad,gradgrad}",
        "{constants,empty,large-mean,layouts,ordinary-broadcast,symbolic-batch,table}/float32/forward",
        "{empty,large-mean,mixed-forms,ordinary-broadcast}/float64/forward",
        "{hard-values,ordinary-p.1.5,ordinary-p.inf}/float32/{forward,grad}"]
      channel_shuffle: ["{also-returned-transpose,image,other-permutation-transpose}/float32/forward"]
      clip: [standard, crossed-bounds/float32/forward]
      clip_chain: [double/float64/forward,
        "{also-returned-clip,line,nudged-constant-2,wider-constant-2}/float32/forward"]
      col2im: [standard, symbolic-batch/float32/forward]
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
      dequantize: [standard, constant-parameters/uint8/forward, "every-value-blocks/{int2,int4,uint4}/forward",
        "{constants,symbolic-batch}/int32/forward",
        "{every-value-per-axis,every-value-symmetric}/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2,int4,uint2,uint4}/forward",
        "{every-value-whole-blocks,ordinary-symmetric}/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,int2,int4,uint2,uint4}/forward",
        "{ordinary-n.0,ordinary-n.65615}/{int4,uint4}/forward"]
      det: [standard, symbolic-batch/float32/forward]
      dft: [long-view/float64/forward,
        "{empty,hard-values,no-such-axis,ordinary,ordinary-inverse,ordinary-real}/{float32,float64}/forward",
        "{layouts,ordinary-length.1,ordinary-length.4099,ordinary-length.60}/float32/forward",
        "{ordinary-to-real-n.15,ordinary-to-real-n.none,symbolic-batch,table}/float32/forward"]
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
      linear_attention: ["mixed-forms/{bfloat16,float16}/forward",
        "{constants,layouts,ordinary-by-feature,ordinary-more-values}/float32/forward",
        "{empty,hard-values,ordinary}/{bfloat16,float16,float32}/forward",
        "{ordinary-plain,ordinary-prompt,ordinary-token,symbolic-batch,table}/float32/forward"]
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
      mel_weight_matrix: ["speech/{bfloat16,float16}/forward", "{music,speech,table}/float32/forward",
        "{speech,table}/float64/forward"]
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
      quantized_weights: [wider-constant-b/float32/forward,
        "{any-sequence,blocks,swapped-operands-add,vector-operand-x}/float32/forward"]
      reciprocal_forms: [wider-constant-1.5/float32/forward,
        "{also-returned-divide4,nudged-constant-1.5,positive}/float32/forward"]
      reciprocal_of_higher_rank: [matrix/float32/forward]
      reductions_merged: ["{cube,higher-rank-scale,other-axis-sum,turned-constant-scale}/float32/forward"]
      relu_before_float8: [both-signs/float32/forward]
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
      rnn_cell: ["cotangents/{bfloat16,float16,float32}/grad", "hard-values/{float32,float64}/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/{bfloat16,float16,float64}/{forward,grad,gradgrad}",
        "{biases,constants,empty,hard-values-unbiased,layouts,symbolic-batch,table}/float32/forward",
        "{empty,hard-values-unbiased,mixed-forms}/{bfloat16,float16,float64}/forward"]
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
      - {topic: "a 16-bit quotient in quantize", choice: "is rounded to 16 bits", pattern: "quantize/{ordinary-int4,ordinary-int4-blocks}/float16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu"}
      - {topic: "a cast to an integer of 2 or 4 bits", choice: "rounds, with ties to even", pattern: "cast/{conversion-overflow-to.int2,conversion-overflow-to.int4}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu"}
      - {topic: "a cast to an integer of 2 or 4 bits", choice: "rounds, with ties to even", pattern: "cast/{conversion-overflow-to.uint2,conversion-overflow-to.uint4}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu"}
      - {topic: "float8 overflow", choice: saturates, pattern: cast/conversion-overflow-to.float8_e8m0fnu/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu"}
      - {topic: "float8 overflow", choice: saturates, pattern: "cast/{conversion-overflow-to.float8_e4m3fnuz,conversion-overflow-to.float8_e5m2fnuz}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu"}
      - {topic: "integer overflow", choice: wraps, pattern: cast/every-value-to.int4/int8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu"}
      - {topic: "tied index", choice: "the first wins", pattern: non_max_suppression/ties/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu"}
entries:

  - id: integer-div-traps
    reason: >-
      Div of the lowest int32 or int64 by -1 kills the process with SIGFPE. Division by zero is checked for and raises
      an error, but this overflow is not.
    class: bug
    covers:
      - {pattern: "{floor_divide,trunc_divide}/integer-limits/{int32,int64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: crash}

  - id: reduce-max-drops-elements-after-nan
    reason: >-
      Whether ReduceMax and ReduceMin return a NaN depends on its position, and it can hide other elements. The maximum
      of [NaN, 1, 4] is NaN and of [1, NaN, 4] is 4, and that of [1, NaN, 1, 4] is 1, which is right under no
      convention. ONNX says nothing of NaN in a reduction. GlobalMaxPool does the same.
    class: unspecified
    covers:
      - {pattern: "{max,min}/nan-at-lengths/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 49700, bad: 16, special: 14}
      - {pattern: "{max,min}/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 16, special: 8}
      - {pattern: global_max_pool/hard-values/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 16, special: 8}
      - {pattern: global_max_pool/hard-values/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 16, special: 8}

  - id: argmax-nan-depends-on-position
    reason: >-
      ArgMax and ArgMin choose a NaN only if it comes first. ArgMax of [NaN, 1, 4] is 0, the NaN, but of [1, NaN, 4] it
      is 2. ONNX says nothing of NaN in a reduction.
    class: unspecified
    covers:
      - {pattern: "argmax/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 112, bad: 12, special: 0}
      - {pattern: "argmin/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 288, bad: 4, special: 0}
      - {pattern: "{argmax,argmin}/nan-at-lengths/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 13200, bad: 10, special: 0}

  - id: float64-log-softmax-loses-nan
    reason: >-
      In float64 a NaN does not reach the rest of its row, and the finite results are positive. LogSoftmax of [1, NaN,
      2, 3] is [45.05, NaN, 46.05, 47.05], not all NaN. SoftmaxCrossEntropyLoss inherits this.
    class: bug
    covers:
      - {pattern: log_softmax/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 944, special: 936}
      - {pattern: log_softmax/with-nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 3, special: 3}
      - {pattern: sparse_softmax_cross_entropy/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 20, special: 12}

  - id: float64-shrink-rounds-to-float32
    reason: >-
      Shrink rounds float64 inputs to float32. With lambd 0.5, 1.0000000001 gives 1 and 1e300 gives inf; both should be
      unchanged.
    class: bug
    covers:
      - {pattern: hard_shrink/small/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 46, special: 0}
      - {pattern: "hard_shrink/{dense,lengths,mixed-forms}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65616, special: 0}
      - {pattern: "hard_shrink/{nan,ordinary,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2078, special: 0}
      - {pattern: hard_shrink/near-points/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.81e+16, bad: 1038, special: 0}
      - {pattern: hard_shrink/rounding-ties/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.81e+16, bad: 2768, special: 0}
      - {pattern: soft_shrink/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.89e+11, bad: 65616, special: 0}
      - {pattern: soft_shrink/near-points/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.28e+15, bad: 1038, special: 0}
      - {pattern: soft_shrink/rounding-ties/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.01e+15, bad: 700, special: 0}
      - {pattern: soft_shrink/small/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6.33e+10, bad: 46, special: 0}
      - {pattern: "soft_shrink/{dense,mixed-forms}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6.33e+10, bad: 8312, special: 0}
      - {pattern: "soft_shrink/{nan,ordinary,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6.33e+10, bad: 2078, special: 0}
      - {pattern: "{hard_shrink,soft_shrink}/extremes/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 2077, special: 2077}
      - {pattern: "{hard_shrink,soft_shrink}/beyond-float32/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6234, special: 0}
      - {pattern: "{hard_shrink,soft_shrink}/large/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6234, special: 1806}
      - {pattern: "{hard_shrink,soft_shrink}/positions/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6234, special: 2078}

  - id: dropout-repeats-its-first-draw
    reason: >-
      Dropout treats its first element alike in about 64,000 calls in a row. It keeps it in all of them, and then drops
      it in as many. The check passes if its calls span such a change.
    class: bug
    intermittent: true
    covers:
      - {pattern: dropout/short/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, bad: 1, special: 0}

  - id: mean-variance-normalization-has-no-epsilon
    reason: >-
      MeanVarianceNormalization leaves out the 1e-9 that the standard adds to the deviation. [3, 3] gives NaN, not 0,
      and [1e-12, -1e-12] gives 1 and -1, not 0.001 and -0.001.
    class: bug
    covers:
      - {pattern: standardize/small/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 4.0e+15, bad: 1106, special: 316}
      - {pattern: standardize/degenerate-rows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 324, special: 316}
      - {pattern: standardize/degenerate-rows-all/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 324, special: 316}
      - {pattern: standardize/small-all/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.62e+15, bad: 1106, special: 316}

  - id: resize-to-the-same-size-copies
    reason: >-
      Where a scale leaves the size as it is, Resize copies its input. [0, 10, 20] scaled linearly by 1.25 stays as it
      is, and does not become [0, 7, 15], as it does in the reference of ONNX.
    class: bug
    covers:
      - {pattern: resize_linear/scaled-to-the-same-size/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 132000, bad: 3, special: 0}
      - {pattern: resize_nearest/scaled-to-the-same-size/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.87e+45, bad: 4, special: 0}

  - id: clip-has-finite-defaults
    reason: >-
      A bound of Clip that is left out is the largest finite number, as the standard has it. So Clip(-inf, max=2) is
      -3.4e38.
    class: documented
    covers:
      - {pattern: clip/only-max/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 2, special: 2}

  - id: random-kernels-end-at-opset-21
    reason: >-
      RandomUniform, RandomNormal, their Like forms and Multinomial have no kernel from opset 22 on, and Bernoulli needs
      one of them. At opset 21 they pass in float32, but for Bernoulli, which gives 1 with the chance 1 - p. [0, 1]
      becomes [1, 0].
    class: unsupported
    covers:
      - {pattern: "{bernoulli,choices_twice,draws_of_constants,draws_twice,multinomial,normal,normal_like,uniform,uniform_like}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: int64-through-float64
    reason: >-
      Pow, ReduceSum, ReduceSumSquare and ReduceProd round int64 results to 53 bits, and so does Einsum where it only
      sums. The sum of 2^53 and 1 is 2^53, and 3^39 is 4052555153018976256, not 4052555153018976267.
    class: bug
    covers:
      - {pattern: pow/integer-limits/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1546, special: 0}
      - {pattern: sum/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 332, bad: 10, special: 0}
      - {pattern: pow/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 36, bad: 934, special: 0}
      - {pattern: prod/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 36, bad: 12, special: 0}
      - {pattern: trace/large-integers-batched/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 564, bad: 20, special: 0}
      - {pattern: sum_of_squares/past-float64/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 4.02, bad: 1, special: 0}
      - {pattern: sum_of_squares/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 350, bad: 10, special: 0}
      - {pattern: sum_of_squares/large-integers-all/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 350, bad: 10, special: 0}

  - id: dropout-scales-in-float32
    reason: >-
      Dropout rounds its ratio to float32 even for float64. With 0.3, a 1 that is kept becomes 1.4285714529, not
      1.4285714286.
    class: accuracy
    covers:
      - {pattern: dropout/ordinary/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, bad: 1, special: 0}

  - id: lrn-running-sum
    reason: >-
      LRN lets a channel affect later ones outside its window, as a running sum of squares does. With size 3, alpha 3
      and beta 0.5, the channels [1e4, 1, 1, 1, 1] give [1, 1e-4, inf, inf, NaN], where the last three are 0.5, 0.5 and
      0.577. A NaN in the first channel reaches all five.
    class: bug
    covers:
      - {pattern: local_response_norm/extremes/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3320, bad: 168, special: 96}
      - {pattern: local_response_norm/extremes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: local_response_norm/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 5.96, bad: 12, special: 0}
      - {pattern: local_response_norm/mixed-magnitudes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 18.3, bad: 102, special: 0}
      - {pattern: local_response_norm/spikes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.51, bad: 16, special: 0}
      - {pattern: "local_response_norm/masked/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 30, special: 22}
      - {pattern: "local_response_norm/{infinities,nan}/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: local_response_norm/ordinary-wide/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.5, bad: 14, special: 0}

  - id: bool-reduction-of-nothing
    reason: >-
      ReduceMin and ReduceMax raise an error for an empty axis of bool. The standard asks for the type's largest and
      smallest value, true and false.
    class: bug
    covers:
      - {pattern: "{all,any}/empty-rows/bool/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}
      - {pattern: "{all,any}/all-of-nothing/bool/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: normalization-of-empty-rows
    reason: >-
      LayerNormalization and RMSNormalization raise an error for the shape (2, 0): "Size of X.shape[axis:] must be at
      least 1". The standard has no such limit, and the result is an empty tensor.
    class: bug
    covers:
      - {pattern: "{layer_norm,rms_norm}/empty-rows/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: cross-entropy-of-empty-batch
    reason: >-
      SoftmaxCrossEntropyLoss of scores with the shape (0, 3) fails to load, since the standard's expansion of the op
      reshapes to a size of -1. Without a reduction, the result is an empty tensor.
    class: unspecified
    covers:
      - {pattern: "sparse_softmax_cross_entropy/empty/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}
      - {pattern: "sparse_softmax_cross_entropy/empty/{bfloat16,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: mean-of-nothing-is-zero
    reason: >-
      ReduceMean of no elements is 0, not NaN. The ONNX standard leaves it undefined. var and std are composed from it.
    class: unspecified
    covers:
      - {pattern: mean/of-nothing/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "{mean,std,var}/empty-rows/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 7, special: 7}
      - {pattern: "{mean,std,var}/all-of-nothing/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}

  - id: group-norm-variance-cancels
    reason: >-
      GroupNormalization runs as the standard's expansion, which takes the variance as mean(x^2) - mean(x)^2. In
      float32, [10000, 10001, 10002, 10003] gives -474 for the first element, not -1.34. Other rows give NaN.
    class: accuracy
    covers:
      - {pattern: group_norm/large-mean/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.45, bad: 520, special: 312}
      - {pattern: group_norm/large-mean/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.85e+08, bad: 1247, special: 312}

  - id: float64-gelu-has-float32-constants
    reason: >-
      In float64 the tanh form of Gelu runs as the standard's expansion, which holds 2/pi and 0.044715 as float32. At -1
      it gives -0.1588080142, not -0.1588080094.
    class: accuracy
    covers:
      - {pattern: gelu_tanh/positions/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 81300, bad: 4156, special: 0}
      - {pattern: gelu_tanh/infinities/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 1817, special: 0}
      - {pattern: gelu_tanh/large/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 96, special: 0}
      - {pattern: gelu_tanh/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 65616, special: 0}
      - {pattern: gelu_tanh/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 3116, special: 0}
      - {pattern: "gelu_tanh/{beyond-float32,extremes}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 1039, special: 0}
      - {pattern: "gelu_tanh/{dense,mixed-forms}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 8311, special: 0}
      - {pattern: "gelu_tanh/{ordinary,rounding-ties,special-points}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 3116, special: 0}
      - {pattern: "gelu_tanh/{small,subnormals}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 874, special: 0}
      - {pattern: "gelu_tanh/{table,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 156, special: 0}
      - {pattern: geglu/large-tanh/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.52e+06, bad: 57, special: 0}
      - {pattern: geglu/ordinary-tanh/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.82e+06, bad: 1039, special: 0}

  - id: sigmoid-absolute-accuracy
    reason: >-
      Sigmoid has only absolute accuracy for negative inputs. In float32 it gives 8.9e-8 at -17, not 4.1e-8, and 0 at
      -18; in float64 it gives 0 at -40, not 4.2e-18. silu, glu and softplus_grad are composed from it.
    class: accuracy
    covers:
      - {pattern: glu/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 358000, bad: 364, special: 0}
      - {pattern: glu/large/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.33e+13, bad: 454, special: 0}
      - {pattern: glu/mixed-magnitudes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.33e+06, bad: 76, special: 0}
      - {pattern: glu/mixed-magnitudes/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.83e+13, bad: 46, special: 0}
      - {pattern: "glu/nan/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.09, bad: 122, special: 0}
      - {pattern: glu/spikes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 288000, bad: 14, special: 0}
      - {pattern: glu/spikes/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.99e+07, bad: 14, special: 0}
      - {pattern: "glu/{degenerate-rows,ordinary}/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 16, special: 0}
      - {pattern: "glu/{extremes,infinities,masked,one-sign}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 16, special: 0}
      - {pattern: "glu/{extremes,infinities}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 64, special: 0}
      - {pattern: "glu/{masked,one-sign}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 34, special: 0}
      - {pattern: sigmoid/lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.26, bad: 796, special: 0}
      - {pattern: sigmoid/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.68e+13, bad: 1098, special: 0}
      - {pattern: sigmoid/beyond-float32/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.02, bad: 36, special: 0}
      - {pattern: sigmoid/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.02, bad: 1588, special: 0}
      - {pattern: sigmoid/mixed-forms/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.02, bad: 218, special: 0}
      - {pattern: sigmoid/layouts/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.11, bad: 188, special: 0}
      - {pattern: sigmoid/ranks/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.11, bad: 10, special: 0}
      - {pattern: sigmoid/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.67, bad: 26, special: 0}
      - {pattern: sigmoid/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.67, bad: 54, special: 0}
      - {pattern: "sigmoid/ordinary/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.67, bad: 26, special: 0}
      - {pattern: silu/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.46e+13, bad: 1090, special: 0}
      - {pattern: silu/lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 444, special: 0}
      - {pattern: silu/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 1056, special: 0}
      - {pattern: silu/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 18, special: 0}
      - {pattern: silu/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 32, special: 0}
      - {pattern: "silu/ordinary/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 18, special: 0}
      - {pattern: softplus_grad/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.01e+06, bad: 170, special: 0}
      - {pattern: softplus_grad/lopsided/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.01e+06, bad: 74, special: 0}
      - {pattern: softplus_grad/tails/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.01e+06, bad: 1070, special: 0}
      - {pattern: softplus_grad/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.44e+13, bad: 1232, special: 0}
      - {pattern: "softplus_grad/{large,lopsided}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.44e+13, bad: 142, special: 0}
      - {pattern: softplus_grad/lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 450, special: 0}
      - {pattern: softplus_grad/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 1054, special: 0}
      - {pattern: softplus_grad/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 20, special: 0}
      - {pattern: softplus_grad/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 64, special: 0}
      - {pattern: "softplus_grad/{near-equal,ordinary}/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 20, special: 0}
      - {pattern: glu/layouts/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.77, bad: 20, special: 0}
      - {pattern: "{silu,softplus_grad}/layouts/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.77, bad: 104, special: 0}
      - {pattern: glu/mixed-forms/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.23, bad: 26, special: 0}
      - {pattern: "{glu,silu,softplus_grad}/beyond-float32/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.23, bad: 26, special: 0}
      - {pattern: "{silu,softplus_grad}/mixed-forms/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.23, bad: 156, special: 0}
      - {pattern: "softplus_grad/dense/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9930, bad: 632, special: 0}
      - {pattern: "{sigmoid,silu}/dense/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9930, bad: 4410, special: 0}
      - {pattern: "{sigmoid,silu,softplus_grad}/positions/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 72500, bad: 2086, special: 0}
      - {pattern: "{sigmoid,silu,softplus_grad}/positions/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.91e+13, bad: 4164, special: 0}
      - {pattern: "{sigmoid,silu}/large/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.65e+13, bad: 152, special: 0}
      - {pattern: "{sigmoid,silu}/large/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.06e+06, bad: 180, special: 0}
      - {pattern: "{sigmoid,silu}/tails/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.06e+06, bad: 958, special: 0}
      - {pattern: glu/symbolic-batch/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.57, bad: 22, special: 0}
      - {pattern: softplus_grad/hard-constants/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 223000, bad: 28, special: 0}
      - {pattern: swiglu/hard-constants/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 187000, bad: 8, special: 0}
      - {pattern: swiglu/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 627000, bad: 132, special: 0}
      - {pattern: swiglu/large/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.83e+13, bad: 78, special: 0}
      - {pattern: swiglu/layouts/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.28, bad: 15, special: 0}
      - {pattern: swiglu/lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.53, bad: 171, special: 0}
      - {pattern: swiglu/mixed-forms/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.72, bad: 46, special: 0}
      - {pattern: swiglu/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2, bad: 2, special: 0}
      - {pattern: swiglu/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.67, bad: 15, special: 0}
      - {pattern: swiglu/ordinary-long/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.22, bad: 388, special: 0}
      - {pattern: swiglu/ordinary/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.07, bad: 5, special: 0}
      - {pattern: [softplus_grad/constants/float32/forward, "{sigmoid,silu,softplus_grad,swiglu}/symbolic-length/float32/forward"], targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.11, bad: 22, special: 0}
      - {pattern: swiglu/constants/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.75, bad: 10, special: 0}

  - id: float64-sin-cos-near-zeros
    reason: >-
      The vectorised float64 Sin and Cos have only absolute accuracy near their zeros. Sin of eight copies of pi is -0,
      while of one copy it is the correct 1.22e-16.
    class: accuracy
    covers:
      - {pattern: cos/dense/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 30800, bad: 2020, special: 0}
      - {pattern: cos/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8900, bad: 3464, special: 0}
      - {pattern: cos/mixed-forms/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 216, bad: 438, special: 0}
      - {pattern: cos/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 19.6, bad: 42, special: 0}
      - {pattern: cos/ordinary/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 65.7, bad: 66, special: 0}
      - {pattern: cos/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.98, bad: 12, special: 0}
      - {pattern: sin/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 523000, bad: 6730, special: 0}
      - {pattern: sin/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 94.7, bad: 98, special: 0}
      - {pattern: sin/ordinary/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 812, bad: 132, special: 0}
      - {pattern: sin/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 38.6, bad: 10, special: 0}
      - {pattern: "sin/{dense,mixed-forms}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5860, bad: 1606, special: 0}
      - {pattern: "{cos,sin}/large/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.3, bad: 12, special: 0}
      - {pattern: "{cos,sin}/near-points/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.7e+15, bad: 1038, special: 0}
      - {pattern: "{cos,sin}/special-points/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.7e+15, bad: 646, special: 0}

  - id: tanh-above-one
    reason: Tanh can leave [-1, 1] by a last place. In float32, tanh(8.383948) is 1.0000001, not 0.9999999.
    class: accuracy
    covers:
      - {pattern: tanh/dense/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 66, special: 0}
      - {pattern: tanh/tails/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 10, special: 0}

  - id: softsign-above-one
    reason: >-
      Softsign leaves [-1, 1] by a last place near the top of float32's range. At 2.1267646e38 it gives 1.0000001, not
      1.
    class: accuracy
    covers:
      - {pattern: softsign/extremes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 840, special: 0}

  - id: long-sums-in-one-run
    reason: >-
      Along an axis that is not the fastest in memory, a float32 sum adds one element after another, so on equal
      values it drifts. The mean of 500,000 rows of 101 is 100.33.
    class: accuracy
    covers:
      - {pattern: "{mean,sum}/half-a-million-equal/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}
      - {pattern: mean/half-a-million-equal/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.62, bad: 2, special: 0}

  - id: no-derivatives
    reason: ONNX Runtime has no automatic differentiation.
    class: unsupported
    covers:
      - {pattern: "{dropout,dropout_residual_norm,dropout_twice}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "*/*/*/{grad,gradgrad,gradcheck,gradgradcheck}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: no-kernel-for-dtype
    reason: >-
      The CPU provider has no kernel for these dtypes, although ONNX allows them. That is so for most ops in bfloat16,
      and for many in float64.
    class: unsupported
    covers:
      - {pattern: "dropout/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "relu/*/{int16,int64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "where/*/{bfloat16,complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "where/*/{bool,int16,uint16,uint64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{abs,add,batch_norm,batch_norm_training,binary_cross_entropy,clip,cos}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{acos,acosh,asin,asinh,atan,atanh,binary_cross_entropy_with_logits,cosh}/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{argmax,argmin}/*/{bfloat16,int16,uint16,uint32,uint64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{ceil,equal,floor,floor_divide,greater,greater_equal,less,less_equal,not_equal,round}/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{clip,maximum,minimum}/*/{int16,uint16}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{cosine_similarity,cumprod,cumsum,divide,elu_grad,exp,exp2,fmod,gelu_tanh,glu}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{cumsum,max,min,prod,sum}/*/{uint32,uint64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{elu,erf,gelu,gelu_grad,hard_swish,instance_norm,leaky_relu}/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{group_norm,hard_sigmoid,hard_tanh,huber_loss,kl_div,l1_loss,l1_norm,l2_norm}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{l2_normalize,lerp,log,log10,log2,log_softmax,log_softmax_grad,logit,logsumexp}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{local_response_norm,log_sigmoid,logaddexp,mish,prelu,selu,sinh,softplus}/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{matmul,max,maximum,mean,min,minimum,mse_loss,multiply,nan_to_num,neg,nll_loss,pow}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{prod,reciprocal,relu,relu6,relu_grad,remainder,rms_norm,rsqrt,selu_grad,sigmoid}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{sigmoid_grad,silu,sin,sinc,softmax,softmax_cross_entropy,softmax_grad}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{softplus_grad,sparse_softmax_cross_entropy,sqrt,square,squared_difference,std}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{softsign,tan}/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{subtract,sum,tanh,tanh_grad,var,xlogy}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{trunc,trunc_divide}/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "gather/*/complex64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "nonzero/*/{bfloat16,complex128,complex64,float64,int16,int8,uint16,uint32,uint64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/*/{int16,int8,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/{beyond,index-patterns,index-patterns-far,invalid-axis,ordinary,ordinary-axis.-2}/int32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/{empty,layouts,ordinary-dtype.bool,ordinary-dtype.float64}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/{ordinary-axis.0,ordinary-long,ordinary-negative}/int32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "scatter_nd/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", except: [{pattern: scatter_nd/ordinary-written/bfloat16/forward}], status: unsupported}
      - {pattern: "scatter_nd/*/complex64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: scatter_nd/ordinary/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "scatter_nd/{large-half,nan-half}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "segment_max/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "segment_max/*/float16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "unique/*/{bool,int32,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{argsort,sort,top_k}/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{gather_elements,gather_nd,scatter_elements}/*/complex64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{scatter_add,segment_sum}/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{scatter_add,segment_sum}/*/{complex64,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "broadcast_to/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "tile/*/{bfloat16,complex64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{broadcast_to,concat,expand_dims,flip,pad,reshape,slice,split,squeeze,stack,transpose}/*/complex64/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{depth_to_space,space_to_depth}/*/{bfloat16,bool,complex64,int32,int64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{tril,triu}/*/{bfloat16,complex64,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{empty,extremes,infinities,large,layouts,mixed-forms,nan,nan-windows,one-sign}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{ordinary,ordinary-long,ordinary-output_size.13x29,ordinary-output_size.5x7}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{ordinary-whole-edges,small,table}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "col2im/*/{bfloat16,float64,int32}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "conv1d/ordinary-padding.same-stride.1-dilation.2/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "conv3d/ordinary-padding.same-stride.1-dilation.2x1x3/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "max_pool3d/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{adaptive_avg_pool2d,avg_pool1d,avg_pool2d,avg_pool3d,col2im,conv1d,conv2d,conv3d}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{adaptive_avg_pool2d,avg_pool1d,avg_pool2d,avg_pool3d,depthwise_conv2d}/*/{bfloat16,float64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/*/{bfloat16,complex128,complex64,float64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{conv2d,depthwise_conv2d}/ordinary-padding.same-stride.2x3-dilation.2x3/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{conv_transpose1d,conv_transpose2d,depthwise_conv2d,max_pool1d,max_pool2d}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/*/{bfloat16,int32}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "dequantize/every-value-bfloat16/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "det/*/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "quantize/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "resize_cubic/{mixed-forms,ordinary-antialias}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "resize_linear/{mixed-forms,ordinary-corners}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "resize_nearest/*/int64/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "resize_nearest/{beyond-float32,mixed-forms}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{addmm,grid_sample,linear,rotary_embedding,scaled_dot_product_attention}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{addmm,linear}/*/{int32,int64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{gru_cell,lstm_cell,resize_cubic,resize_linear,resize_nearest}/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{gru_cell,lstm_cell}/mixed-forms/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: one_hot/symbolic-batch/int32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{attention_spelt,matmul_bias_relu,residual_layer_norm}/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: not-in-onnx
    reason: ONNX opset 26 has neither these ops nor an accurate short formula for them.
    class: unsupported
    covers:
      - {pattern: "permutation/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "real/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{angle,atan2,cbrt,conj,copysign,digamma,erfc,erfinv,expm1,hypot,imag,lgamma,log1p,logcumsumexp}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{diagonal,roll}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "im2col/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{cholesky,eigh,fft,ifft,inv,irfft,qr,rfft,solve,svd,triangular_solve}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}

  - id: dtype-not-in-onnx
    reason: The ONNX standard does not allow these dtypes for these ops in opset 26.
    class: unsupported
    covers:
      - {pattern: "abs/modulus/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "celu/*/{bfloat16,float16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "celu/mixed-forms/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "pow/*/{int16,int8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{abs,acos,acosh,add,asin,asinh,atan,atanh,cos,cosh,cumprod,cumsum}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{cumprod,cumsum,prod,sum}/*/{int16,int8,uint16,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{divide,exp,exp2,log,log10,log2,matmul,mean,multiply,neg,pow,prod}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{equal,not_equal}/*/{complex128,complex64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{hard_shrink,soft_shrink}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{left_shift,right_shift}/*/{int16,int32,int64,int8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{max,min}/*/{int16,uint16}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{reciprocal,rsqrt,sigmoid,sigmoid_grad,sin,sinh,sqrt,square,subtract}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{sum,tan,tanh,tanh_grad}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "gather/*/float8_e4m3fn/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/ordinary-dtype.bfloat16/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "unique/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "arange/*/{bfloat16,float16,int8,uint64,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cast/*/{complex128,complex64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cast/ordinary-to.complex64/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "rotary_embedding/*/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{addmm,det,einsum,linear,outer,trace}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{einsum,outer,trace}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnx-attributes-are-float32
    reason: ONNX holds float attributes as float32, so a float64 model cannot state hard_sigmoid's slope of 1/6.
    class: unsupported
    covers:
      - {pattern: "hard_sigmoid/*/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: unique-loses-values-beside-nan
    reason: >-
      Unique takes NaN to equal every other value. Of [NaN, 1, 2] it gives [NaN], and of [1, NaN, 2] it gives [1, 2],
      where NumPy keeps 1, 2 and NaN. ONNX says nothing of NaN in Unique.
    class: unspecified
    covers:
      - {pattern: "unique/{many-nans,many-nans-counts,nan}/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}
      - {pattern: "unique/{many-nans,nan}/float16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}

  - id: scatter-max-nan-depends-on-order
    reason: >-
      ScatterND with reduction max keeps a NaN only if it is the last update. The updates [NaN, 1] to one element give
      1, and [1, NaN] give NaN. ONNX says nothing of NaN in a maximum.
    class: unspecified
    covers:
      - {pattern: "segment_max/nan/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 16, special: 8}
      - {pattern: scatter_reduce/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.47e+08, bad: 132, special: 130}
      - {pattern: scatter_reduce/nan/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 18000, bad: 132, special: 130}
      - {pattern: scatter_reduce/nan-half/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 144, special: 136}
      - {pattern: scatter_reduce/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.91e+16, bad: 132, special: 130}

  - id: one-hot-needs-rank-one
    reason: ONNX's shape inference requires OneHot's indices to have at least one axis.
    class: unsupported
    covers:
      - {pattern: "one_hot/scalar/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: indexing-not-in-onnx
    reason: >-
      ONNX has no operator for searchsorted or segment_mean, none that drops negative segment ids, and no padding row in
      Gather.
    class: unsupported
    covers:
      - {pattern: "embedding/ordinary-padded/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: embedding/padding/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{searchsorted,segment_mean}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{segment_max,segment_sum}/ordinary-dropping/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}

  - id: range-accumulates-its-step
    reason: >-
      Range adds delta again and again, where the standard defines element i as start + i * delta, so the error grows
      with the length. In float32, from 0.3 by 0.1, element 4,097 is 410.0158 and should be 410.
    class: accuracy
    covers:
      - {pattern: "arange/tenths/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 77.9, bad: 4098, special: 0}

  - id: space-to-depth-has-one-order
    reason: Before ONNX opset 28, SpaceToDepth has only the order DCR.
    class: unsupported
    covers:
      - {pattern: space_to_depth/ordinary-order.crd/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "space_to_depth/{every-bit-crd,table-crd}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: pooling-same-ignores-dilation
    reason: >-
      With auto_pad SAME_UPPER, MaxPool works out its padding as if there were no dilation. [1, 2, 3, 4, 5] with a
      kernel of 2 and a dilation of 2 gives [3, 4, 5, 4], not the five elements [2, 3, 4, 5, 4]. On a shorter input its
      windows miss the elements, or it raises "Calculated output dimension is negative".
    class: bug
    covers:
      - {pattern: max_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-dilation.2/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}
      - {pattern: max_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-dilation.2x3/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}
      - {pattern: max_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-dilation.2x1x3/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}
      - {pattern: "max_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-dilation.2x3/{int8,uint8}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}
      - {pattern: max_pool1d/dilated-once/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.86e+45, bad: 1, special: 0}
      - {pattern: max_pool1d/dilated-past-the-input/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}
      - {pattern: ["max_pool1d/ordinary-more-padding.same-stride.2-ceil_mode.true-dilation.2/{float16,float32}/forward", "max_pool2d/ordinary-more-padding.same-stride.2-ceil_mode.true-dilation.2x3/{float16,float32}/forward", "max_pool3d/ordinary-more-padding.same-stride.2-ceil_mode.true-dilation.2x1x3/{float16,float32}/forward"], targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}

  - id: conv-transpose-same-is-short
    reason: >-
      With auto_pad SAME_UPPER and a stride above the kernel size, ConvTranspose returns fewer than the input * stride
      elements that the standard asks for. [1, 2] with the kernel [1, 1] and a stride of 3 gives 5 elements, not 6. ONNX
      contradicts itself here: that length takes a negative padding, which it does not allow.
    class: unspecified
    covers:
      - {pattern: "{conv_transpose1d,conv_transpose2d}/ordinary-gaps/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}
      - {pattern: conv_transpose3d/ordinary-gaps/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}

  - id: max-pool-starts-from-lowest
    reason: >-
      In float32, MaxPool of a window that holds only NaN or only -inf is -3.4028235e38, not NaN or -inf. In float16 a
      window of NaN gives -inf. ONNX says nothing of NaN in a pool, so the bug is the result for -inf.
    class: bug
    covers:
      - {pattern: max_pool3d/lowest-windows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: "{max_pool1d,max_pool2d}/lowest-windows/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "max_pool2d/nan-windows/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 14, special: 6}
      - {pattern: "{max_pool1d,max_pool3d}/nan-windows/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "max_pool1d/nan/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 28, special: 20}
      - {pattern: [max_pool1d/masked-more/float32/forward, "max_pool1d/nan-more/{float16,float32}/forward", "{max_pool1d,max_pool2d}/lowest-windows-more/float32/forward", "{max_pool1d,max_pool3d}/nan-windows-more/{float16,float32}/forward"], targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 44, special: 36}
      - {pattern: "max_pool2d/nan-windows-more/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 14, special: 6}
      - {pattern: max_pool3d/lowest-windows-more/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}

  - id: max-pool-nan-depends-on-position
    reason: >-
      Whether MaxPool returns a NaN depends on its place in the window, and it can hide other elements. In float32 the
      window [[4, 3], [1, NaN]] gives NaN, [[4, NaN], [1, 2]] gives 4, and [[4, 1], [NaN, 2]] gives 2, which is right
      under no convention. ONNX says nothing of NaN in a pool.
    class: unspecified
    covers:
      - {pattern: max_pool2d/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 5.71e+45, bad: 30, special: 22}
      - {pattern: max_pool3d/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.3e+07, bad: 6, special: 0}
      - {pattern: max_pool1d/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 36, special: 12}
      - {pattern: "{max_pool2d,max_pool3d}/nan/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 36, special: 28}
      - {pattern: max_pool2d/nan/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6320, bad: 30, special: 24}
      - {pattern: max_pool3d/nan/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6320, bad: 6, special: 0}
      - {pattern: max_pool1d/nan-more/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 20, special: 12}
      - {pattern: "{max_pool2d,max_pool3d}/nan-more/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 36, special: 28}
      - {pattern: max_pool2d/nan-more/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 10200, bad: 30, special: 24}
      - {pattern: max_pool2d/nan-more/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.3e+46, bad: 30, special: 22}
      - {pattern: max_pool3d/nan-more/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6680, bad: 4, special: 0}
      - {pattern: max_pool3d/nan-more/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 5.47e+07, bad: 4, special: 0}

  - id: einsum-of-nothing-traps
    reason: >-
      Einsum dies of SIGFPE when a summed axis is empty, as in 'ij,kj->ik' on the shapes (7, 0) and (19, 0), where the
      result is all zeros.
    class: bug
    covers:
      - {pattern: einsum/empty-rows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: crash}

  - id: einsum-implicit-capitals
    reason: >-
      Einsum rejects a capital letter in an equation without an output: 'aB' raises that only letters are allowed, while
      'aB->Ba' works.
    class: bug
    covers:
      - {pattern: einsum/ordinary-capitals/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: grid-sample-far-points-overflow
    reason: >-
      With border padding, GridSample misses the border for a point whose pixel coordinate does not fit an integer. On
      [[1, 2], [3, 5]], the point (1000, 1000) gives 5 but (1e30, 1e30) gives 1, and (1e10, -1e10) gives 0, not 2.
    class: bug
    covers:
      - {pattern: grid_sample/far-outside/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 519000, bad: 3, special: 0}

  - id: recurrent-empty-batch-aborts
    reason: LSTM and GRU abort the process on a batch of size 0.
    class: bug
    covers:
      - {pattern: "{gru_cell,lstm_cell}/empty/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: crash}
      - {pattern: "{gru_cell,lstm_cell}/empty/float16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: crash}

  - id: recurrent-bias-loses-nan
    reason: >-
      LSTM and GRU turn a NaN gate into a saturated one if they are given a bias, even one of zeros. With x = [NaN, 1]
      and weights of ones, the new state is 0.76 for LSTM and 0 for GRU; without the bias it is NaN.
    class: bug
    covers:
      - {pattern: gru_cell/nan/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 286, special: 278}
      - {pattern: lstm_cell/nan/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 620, special: 612}
      - {pattern: gru_cell/nan-in-bias/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 162, special: 154}
      - {pattern: gru_cell/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 286, special: 278}
      - {pattern: lstm_cell/nan-in-bias/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 316, special: 308}
      - {pattern: lstm_cell/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 620, special: 612}
      - {pattern: gru_cell/nan-in-bias/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 162, special: 154}
      - {pattern: lstm_cell/nan-in-bias/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 316, special: 308}

  - id: lstm-gates-absolute-accuracy
    reason: LSTM's gates have only absolute accuracy. An output gate at -19 gives a state of 0, not 4.3e-9.
    class: accuracy
    covers:
      - {pattern: lstm_cell/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1040, bad: 42, special: 0}
      - {pattern: lstm_cell/spikes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10700, bad: 88, special: 0}

  - id: matmul-integer-of-nothing-is-uninitialised
    reason: >-
      MatMulInteger leaves its output unwritten when the inner size is 0. The shapes (17, 0) and (0, 19) give stale
      memory, not zeros.
    class: bug
    intermittent: true
    covers:
      - {pattern: matmul_int8/ordinary-n.0/int8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 4.3e+09, bad: 68, special: 0}

  - id: matmul-integer-saturates-without-vnni
    reason: >-
      Without VNNI, MatMulInteger of uint8 by int8 adds its products two by two in 16 bits, with saturation.
      [255, 255] by [127, 127] gives 32767, not 64770.
    class: documented
    link: https://onnxruntime.ai/docs/performance/model-optimizations/quantization.html
    only: {machine: x86_64, without: [avx512_vnni, avx_vnni]}
    covers:
      - {pattern: "matmul_int8/{integer-limits,ordinary}-by-signed/uint8/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 327000, bad: 132, special: 0}
      - {pattern: matmul_int8/ordinary-pairs-past-16-bits/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 4.67e+06, bad: 133, special: 0}
      - {pattern: qlinear_conv2d/ordinary-per-filter/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 144, bad: 1688, special: 0}
      - {pattern: qlinear_matmul/ordinary-by-signed/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 208, bad: 107, special: 0}
      - {pattern: matmul_int8/ordinary-by-signed-rows.1-n.127-columns.16/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 80300, bad: 16, special: 0}
      - {pattern: [matmul_int8/ordinary-by-signed-rows.1-n.129-columns.129/uint8/forward, matmul_int8/ordinary-by-signed-rows.17-n.127-columns.1/uint8/forward, matmul_int8/ordinary-by-signed-rows.17-n.16-columns.16/uint8/forward], targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 112000, bad: 129, special: 0}
      - {pattern: matmul_int8/ordinary-by-signed-rows.17-n.129-columns.1/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 110000, bad: 17, special: 0}
      - {pattern: matmul_int8/ordinary-by-signed-rows.17-n.16-columns.129/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 134000, bad: 1154, special: 0}
      - {pattern: matmul_int8/ordinary-by-signed-rows.32-n.127-columns.129/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 224000, bad: 4128, special: 0}
      - {pattern: matmul_int8/ordinary-by-signed-rows.32-n.129-columns.16/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 148000, bad: 512, special: 0}
      - {pattern: matmul_int8/ordinary-by-signed-rows.32-n.16-columns.1/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 82500, bad: 32, special: 0}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest Resize divides by a rounded scale, so a position that is exactly on a pixel or a tie can land on its
      neighbour. 0 to 13 resized to 2 (asymmetric, floor) is [0, 6], not [0, 7].
    class: bug
    covers:
      - {pattern: resize_nearest/fourteen-to-two/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.39e+06, bad: 1, special: 0}
      - {pattern: resize_nearest/size-ties-asymmetric/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.52e+09, bad: 88, special: 0}
      - {pattern: resize_nearest/size-ties/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.52e+09, bad: 28, special: 0}
      - {pattern: resize_nearest/every-size-pair-asymmetric/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.13e+09, bad: 104, special: 0}
      - {pattern: resize_nearest/size-ties-coordinates.asymmetric-rounding.ceil/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.24e+09, bad: 472, special: 0}
      - {pattern: resize_nearest/size-ties-coordinates.half_pixel-rounding.ceil/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.18e+09, bad: 232, special: 0}

  - id: float64-attention-has-a-float32-scale
    reason: >-
      Attention's default scale is rounded to float32, even in float64. With two features, a weight that should be
      0.6697615493 is 0.6697615539.
    class: accuracy
    covers:
      - {pattern: scaled_dot_product_attention/long/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2630, bad: 16, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-wide/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 116000, bad: 24593, special: 0}
      - {pattern: scaled_dot_product_attention/table/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.51e+06, bad: 6, special: 0}

  - id: einsum-is-narrower
    reason: >-
      ONNX's Einsum reaches only the main diagonal of a square matrix, and its ellipses must all stand for as many axes.
    class: unsupported
    covers:
      - {pattern: einsum/ordinary-ellipsis/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "trace/{layouts,mixed-forms,ordinary-many,ordinary-outside}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "trace/{ordinary-offset.-1-n.3,ordinary-offset.-1-n.9,ordinary-offset.0-n.3}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "trace/{ordinary-offset.0-n.9,ordinary-offset.2-n.3,ordinary-offset.2-n.9}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: top-k-of-zero
    reason: ONNX's TopK takes only a positive k.
    class: unsupported
    covers:
      - {pattern: ["top_k/{keys-k.0,presorted-k.0}/float32/forward", "{argsort,sort}/empty-rows/float32/forward"], targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: scan-of-no-rows
    reason: >-
      A Scan over an axis of length 0 fails an internal check, "Invalid dim0_offset of 0", where it should give its
      initial state and no rows.
    class: bug
    covers:
      - {pattern: scan_recurrent/no-rows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: attributes-not-in-onnx
    reason: ONNX opset 26 cannot state these attributes.
    class: unsupported
    covers:
      - {pattern: adaptive_avg_pool2d/symbolic-batch/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: matmul-integer-fusion-scales-the-bias
    reason: >-
      Where the scale is not one for each column, the kernel that MatMulIntegerToFloatFusion makes applies it after the
      bias. A product of ones, times [[1], [10]], plus 5, has 60 in its second row, not 15. If the scale widens the
      result, the kernel rejects the bias.
    class: bug
    covers:
      - {pattern: integer_matmul_scaled/turned-constant-scales/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 3.68e+06, bad: 36, special: 0}
      - {pattern: integer_matmul_scaled/wider-constant-scales/float32/forward, targets: onnxruntime/graph/cpu, status: error}

  - id: norm-fusions-ignore-keepdims
    reason: >-
      LayerNormFusion and SimplifiedLayerNormFusion take a ReduceMean with keepdims 0 for one that keeps its axis,
      although it broadcasts along another. For x = [[1, 3], [10, 20]], x / sqrt(mean(x^2)) over the last axis then has
      1.34 at [0, 1], not 0.19.
    class: bug
    covers:
      - {pattern: layer_norm_spelt/dropped-axis-mean/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 3.52e+06, bad: 64, special: 0}
      - {pattern: layer_norm_spelt/dropped-axis-mean2/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 648000, bad: 64, special: 0}
      - {pattern: rms_norm_spelt/dropped-axis-mean/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+06, bad: 15, special: 0}

  - id: norm-fusions-ignore-broadcasting
    reason: >-
      LayerNormFusion and SimplifiedLayerNormFusion assume that no constant enlarges the result. An epsilon of shape (1,
      1, 1) on an input of (1, 3) gives the shape (1, 3), not (1, 1, 3). A scale of (3,) on an input of (2, 1) raises an
      error when the model runs.
    class: bug
    covers:
      - {pattern: "layer_norm_spelt/{higher-rank-1e-05,higher-rank-2,wider-constant-2}/float32/forward", targets: onnxruntime/graph/cpu, status: fail, kind: shape}
      - {pattern: "layer_norm_spelt/{wider-constant-scale,wider-constant-shift}/float32/forward", targets: onnxruntime/graph/cpu, status: error}
      - {pattern: "rms_norm_spelt/{one-column,wider-constant-scale}/float32/forward", targets: onnxruntime/graph/cpu, status: error}
      - {pattern: "rms_norm_spelt/{higher-rank-1e-06,higher-rank-2}/float32/forward", targets: onnxruntime/graph/cpu, status: fail, kind: shape}

  - id: layer-norm-fusion-ignores-the-exponent
    reason: >-
      LayerNormFusion takes any Pow for a square. With an exponent of 3, [1, 2, 6] gives [-0.93, -0.46, 1.39], not
      [-0.82, -0.41, 1.22].
    class: bug
    covers:
      - {pattern: layer_norm_spelt/other-constant-2/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 708000, bad: 114, special: 0}

  - id: layer-norm-fusion-ignores-operand-order
    reason: >-
      LayerNormFusion does not check the order of the operands of Sub, Pow and Div. With mean - x in place of x - mean,
      [1, 2, 6] gives [-0.93, -0.46, 1.39], and every sign is wrong.
    class: bug
    covers:
      - {pattern: layer_norm_spelt/swapped-operands-pow/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 7.59e+07, bad: 114, special: 0}
      - {pattern: "layer_norm_spelt/{swapped-operands-divide,swapped-operands-subtract}/float32/forward", targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 3.23e+06, bad: 114, special: 0}

  - id: matmul-transpose-fusion-with-a-vector
    reason: >-
      MatmulTransposeFusion loses the transpose of a batch of matrices that is multiplied by a vector. 0 to 7 in the
      shape (2, 2, 2), with its last two axes swapped, times [1, 0] gives [[0, 2], [4, 6]], not [[0, 1], [4, 5]].
    class: bug
    covers:
      - {pattern: matmul_cast_transposed/vector-operand-w/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 1.78e+06, bad: 15, special: 0}

  - id: matmul-transpose-fusion-crashes-on-a-cast
    reason: >-
      MatmulTransposeFusion kills the process with SIGSEGV while it loads a Transpose with perm [1, 0, 2], then a Cast,
      then a MatMul by a matrix or a vector. Without the Cast the model runs.
    class: bug
    covers:
      - {pattern: "matmul_sequence_first/{turned-constant-b,vector-operand-w}/float32/forward", targets: onnxruntime/graph/cpu, status: crash}
      - {pattern: [matmul_sequence_first/wider-constant-b/float32/forward, "matmul_sequence_first/{also-returned-matmul,higher-rank-b,swapped-operands-matmul}/float32/forward"], targets: onnxruntime/graph/cpu, status: crash}

  - id: double-qdq-rounds-once
    reason: >-
      DoubleQDQPairsRemover merges two pairs of QuantizeLinear and DequantizeLinear into one, even if their scales
      differ. Steps of 1/32 and then of 3/32 leave -0.21875 as it is, where the second gives -0.1875.
      session.disable_double_qdq_remover turns that off.
    class: documented
    link: https://github.com/microsoft/onnxruntime/blob/main/include/onnxruntime/core/session/onnxruntime_session_options_config_keys.h
    covers:
      - {pattern: quantize_twice/matrix/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 8.39e+06, bad: 111, special: 0}

  - id: matmul-nbits-quantizes-its-input
    reason: >-
      DequantizeLinear of weights in blocks, then MatMul, becomes MatMulNBits at accuracy level 4, which rounds the
      float32 input to int8. An input of 0.003 in a block with 1 counts as 0. With
      session.qdq_matmulnbits_accuracy_level at 1 it stays float32.
    class: documented
    link: https://github.com/microsoft/onnxruntime/blob/main/include/onnxruntime/core/session/onnxruntime_session_options_config_keys.h
    covers:
      - {pattern: quantized_weights/wider-constant-b/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 3090, bad: 160, special: 0}
      - {pattern: "quantized_weights/{any-sequence,blocks,swapped-operands-add,vector-operand-x}/float32/forward", targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 3690, bad: 160, special: 0}
      - {pattern: "quantized_weights/{also-returned-matmul,higher-rank-b}/float32/forward", targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 3860, bad: 96, special: 0}

  - id: reflects-only-once
    reason: Reflecting pads must be narrower than the axis.
    class: unsupported
    covers:
      - {pattern: pad/reflects-twice/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: batch-norm-overwrites-a-shared-constant
    reason: >-
      In training mode, BatchNormalization writes the running mean over its input, even a constant that is used
      elsewhere. The optimiser merges equal constants, so a bias of zeros moves with the batch: [1, 3] with a scale of 2
      gives [-1.8, 2.2], not [-2, 2].
    class: bug
    covers:
      - {pattern: batch_norm_training/constant-bias/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 51700, bad: 4, special: 0}

  - id: relu-clip-fusion-rejects-dtypes
    reason: >-
      FuseReluClip raises "Unexpected data type for Clip 'min' input" for a Relu and a Clip in float64 or int32, so the
      model does not load.
    class: bug
    covers:
      - {pattern: clip_chain/double/float64/forward, targets: onnxruntime/graph/cpu, status: error}

  - id: matmul-integer-fusion-ignores-broadcasting
    reason: >-
      MatMulIntegerToFloatFusion assumes that neither scale nor bias enlarges the product. A bias of (1, 1, 2) on a
      product of (1, 2) gives the shape (1, 2), and three scales on a product of one column kill the process with
      SIGSEGV.
    class: bug
    covers:
      - {pattern: integer_matmul_scaled/higher-rank-bias/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: shape}
      - {pattern: integer_matmul_widened/one-column/float32/forward, targets: onnxruntime/graph/cpu, status: crash}
      - {pattern: "integer_matmul_scaled/{higher-rank-b,higher-rank-scales}/float32/forward", targets: onnxruntime/graph/cpu, status: fail, kind: shape}
      - {pattern: integer_matmul_scaled/wider-constant-b/float32/forward, targets: onnxruntime/graph/cpu, status: error}

  - id: bias-is-quantized-for-a-float-output
    reason: >-
      WeightBiasQuantization rounds the bias of a Conv that feeds a QuantizeLinear, even if the Conv's float result is
      an output too. With scales of 1/16 and 1/32, a bias of 0.1 acts as 0.0996.
    class: bug
    covers:
      - {pattern: quantized_conv_tapped/pointwise/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 5090, bad: 5, special: 0}

  - id: div-mul-fusion-drops-axes
    reason: >-
      DivMulFusion turns 1 / y * x into x / y, and loses the axes of the 1. With [[1]] and vectors of (3,), the shape is
      (3,), not (1, 3).
    class: bug
    covers:
      - {pattern: reciprocal_of_higher_rank/matrix/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: shape}
      - {pattern: reciprocal_forms/higher-rank-1/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: shape}

  - id: relu-is-dropped-before-float8
    reason: >-
      ReluQuantRewrite removes a Relu before a QuantizeLinear to float8, which has negative numbers. With a scale of
      0.5, -3 gives -6, not 0.
    class: bug
    covers:
      - {pattern: relu_before_float8/both-signs/float32/forward, targets: onnxruntime/graph/cpu, status: fail, kind: wrong, ceiling: 12300, bad: 2, special: 0}

  - id: transpose-moves-behind-resize
    reason: >-
      TransposeOptimizer_CPUExecutionProvider moves a Transpose behind a linear or cubic Resize, whose kernel then
      rejects the axes that it is to scale. (1, 2, 3, 4) with perm [0, 2, 3, 1], resized to (1, 3, 2, 1), raises an
      error, and runs unoptimised.
    class: bug
    covers:
      - {pattern: resize_after_transpose/both-axes/float32/forward, targets: onnxruntime/graph/cpu, status: error}

  - id: onnxruntime-unsupported-could-not-find-an-implementation-for
    reason: >-
      The framework refuses these. For cached_attention/large-capped/bfloat16/forward: NotImplemented:
      [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for GroupQueryAttention(1) node with
      name 'GroupQueryAttention_7'
    class: unsupported
    covers:
      - {pattern: cached_attention/spikes/bfloat16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cached_attention/{large,large-capped,nan,one-sign,ordinary,ordinary-capped}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cached_attention/{ordinary-chunk,ordinary-long,ordinary-prompt,ordinary-window,small}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float4_e2m1fn,conversion-ties-to.float4_e2m1fn,float4}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cast/{every-value-to.float32,ordinary-n.0,ordinary-n.65615}/float4_e2m1fn/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: dequantize/ordinary-symmetric/float4_e2m1fn/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "dequantize/{every-value-per-axis,every-value-symmetric,every-value-whole-blocks}/float4_e2m1fn/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: geglu/table/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "geglu/{empty,infinities,large,mixed-forms,nan,ordinary,ordinary-long,small}/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "geglu/{large-tanh,ordinary-tanh}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "matmul_4bit/{large,nan,nan-everywhere,one-sign,ordinary,ordinary-empty,ordinary-long}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "matmul_4bit/{ordinary-zero-points,small,spikes}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "mx_dequantize/table/{float4_e2m1fn,float8_e4m3fn}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "mx_dequantize/{ends-of-the-scale,every-value,every-value-bfloat16}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "mx_dequantize/{every-value-pairs,ordinary,ordinary-batched}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "mx_dequantize/{ordinary-empty,ordinary-long}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "quantize/{ordinary-e2m1,quantization-ties-e2m1,saturation-e2m1}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "scaled_matmul/{every-value,ordinary,ordinary-mx,ordinary-per-row}/float4_e2m1fn/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "swiglu/{empty,infinities,large,mixed-forms,nan,ordinary,ordinary-long,small}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-unsupported-non-zero-status-code-returned-while
    reason: >-
      The framework refuses these. For cached_attention/nan-odd/float32/forward: InvalidArgument: [ONNXRuntimeError] : 2
      : INVALID_ARGUMENT : Non-zero status code returned while running GroupQueryAttention node.
      Name:'GroupQueryAttention_7' Status Message: head_size must be a m...
    class: unsupported
    covers:
      - {pattern: "cached_attention/{nan-odd,ordinary-odd}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-unsupported-fail-fail-non-zero-status-code
    reason: >-
      The framework refuses these. For conv2d_int8/ordinary-per-filter/int8/forward: Fail: [ONNXRuntimeError] : 1 : FAIL
      : Non-zero status code returned while running ConvInteger node. Name:'ConvInteger_0' Status Message:
      /onnxruntime_src/onnxruntime/core/providers/cpu/quantization...
    class: unsupported
    covers:
      - {pattern: conv2d_int8/ordinary-per-filter/int8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-unmapped-onnxruntime-has-no-binding-for
    reason: >-
      The adapter cannot run these. For grouped_matmul/constants/float32/forward: onnxruntime has no binding for
      grouped_matmul
    class: unsupported
    covers:
      - {pattern: "grouped_matmul/mixed-forms/{bfloat16,float16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/ordinary-many-experts/{bfloat16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/{constants,layouts,ordinary-rows.1,ordinary-rows.300,symbolic-batch}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/{empty-at-both-ends,nan-odd,ordinary-empty,ordinary-odd}/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "grouped_matmul/{large,long,nan,one-sign,ordinary,small,table}/{bfloat16,float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float4_e2m1fn-scale_rounding.ceil/{bfloat16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float4_e2m1fn-scale_rounding.floor/{bfloat16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e4m3fn-scale_rounding.ceil/{bfloat16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e4m3fn-scale_rounding.floor/{bfloat16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e5m2-scale_rounding.ceil/{bfloat16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e5m2-scale_rounding.floor/{bfloat16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/{block-peaks,large,nan-pairs,ordinary,ordinary-n.0}/{bfloat16,float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/{ceil,layouts,mixed-magnitudes,ordinary-batched}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/{ordinary-n.65632,ordinary-pairs,small}/{bfloat16,float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "mx_quantize/{symbolic-batch-to.float8_e4m3fn-scale_rounding.floor,table}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}

  - id: cast-to-4-bits-rounds-ties-away
    reason: >-
      Cast from a float to an integer of 2 or 4 bits takes ties away from zero. ONNX rounds them to even. 0.5 becomes
      the int4 1, not 0.
    class: bug
    covers:
      - {pattern: cast/conversion-ties-to.int4/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 4, bad: 15, special: 0}
      - {pattern: cast/conversion-ties-to.uint4/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 60, bad: 11, special: 0}
      - {pattern: "cast/{conversion-ties-to.int2,conversion-ties-to.uint2}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 12, bad: 7, special: 0}
      - {pattern: "cast/{conversion-ties-low-to.int2,conversion-ties-low-to.uint2}/{bfloat16,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 12.1, bad: 20, special: 0}
      - {pattern: "cast/conversion-ties-low-to.int4/{bfloat16,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 4.02, bad: 32, special: 0}
      - {pattern: "cast/conversion-ties-low-to.uint4/{bfloat16,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 60.3, bad: 26, special: 0}

  - id: float64-windows-have-float32-coefficients
    reason: >-
      BlackmanWindow and HammingWindow hold their coefficients in float32. In float64 a Blackman window starts at
      1.5e-8, not 0.
    class: accuracy
    covers:
      - {pattern: blackman_window/table-symmetric/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.96e+07, bad: 7, special: 0}
      - {pattern: blackman_window/speech/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.96e+07, bad: 400, special: 0}
      - {pattern: blackman_window/odd/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.96e+07, bad: 7, special: 0}
      - {pattern: hamming_window/older-onnx/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.04e+07, bad: 400, special: 0}

  - id: cdist-expands-the-square
    reason: >-
      CDist computes x x + y y - 2 x y, which cancels. In float32 the distance from (10000, 10001) to (10001, 10001) is
      0.
    class: accuracy
    covers:
      - {pattern: cdist/large-mean/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 684000, bad: 175, special: 0}
      - {pattern: cdist/large-mean/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.76e+14, bad: 175, special: 0}

  - id: deform-conv-reads-the-first-pixel
    reason: >-
      For a neighbour beyond the image, DeformConv multiplies the plane's first pixel by 0. A NaN there spoils every
      point at or past an edge.
    class: bug
    covers:
      - {pattern: deform_conv2d/hard-values/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 88, special: 80}
      - {pattern: deform_conv2d/hard-values/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 88, special: 80}
      - {pattern: deform_conv2d/hard-values/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 88, special: 80}

  - id: irfft-keeps-a-term-too-many
    reason: >-
      The one-sided inverse DFT is wrong for an odd dft_length if the input has more terms than it needs. A length of 15
      is right from 8 terms, and off by 0.3 from 9.
    class: bug
    covers:
      - {pattern: dft/ordinary-to-real-n.15/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 425000, bad: 45, special: 0}

  - id: dft-loses-digits-off-powers-of-two
    reason: >-
      At a length that is no power of two, the error of DFT and STFT grows with the length. In float32 it is 1e-3 of the
      largest term at 4,099 points, and 8e-7 at 4,096.
    class: accuracy
    covers:
      - {pattern: dft/ordinary-length.60/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.58, bad: 180, special: 0}
      - {pattern: dft/ordinary-length.4099/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 609, bad: 16396, special: 0}
      - {pattern: dft/ordinary-real/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.5, bad: 14, special: 0}
      - {pattern: stft/ordinary-both-sides/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.32, bad: 288, special: 0}
      - {pattern: stft/ordinary-both-sides/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.4, bad: 56, special: 0}
      - {pattern: stft/ordinary-speech/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 19.2, bad: 9648, special: 0}
      - {pattern: stft/ordinary-speech/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 16.4, bad: 9648, special: 0}
      - {pattern: dft/symbolic-length/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 29.3, bad: 1566, special: 0}

  - id: rnn-tanh-absolute-accuracy
    reason: >-
      RNN's tanh has only absolute accuracy. It gives 0 at 1e-9.
    class: accuracy
    covers:
      - {pattern: rnn_cell/hard-values-unbiased/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 39100, bad: 176, special: 0}

  - id: cast-of-float8-to-bool-tests-the-byte
    reason: >-
      Cast from float8 to bool is false for the byte 0 and no other. So -0 is true, where the standard asks for false,
      and the float8_e8m0fnu 2^-127 is false.
    class: bug
    covers:
      - {pattern: "cast/every-value-all-to.bool/{float8_e4m3fn,float8_e5m2,float8_e8m0fnu}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 4.02, bad: 18, special: 0}

  - id: onnxruntime-no-autodiff
    reason: It has no automatic differentiation.
    class: unsupported
    covers:
      - {pattern: "*/*/*/{grad,gradcheck,gradgrad,gradgradcheck,jvp}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported, except: [{pattern: "{affine_grid,cdist,deform_conv2d,embedding_bag,global_lp_pool,global_max_pool}/ordinary/float32/jvp", targets: "onnxruntime/{graph,graph-unoptimized}/cpu"}, {pattern: "{lp_pool,max_unpool,pdist,rnn_cell,roi_align,stft}/ordinary/float32/jvp", targets: "onnxruntime/{graph,graph-unoptimized}/cpu"}]}

  - id: specialised-ops-absent
    reason: >-
      The ops of audio, detection, recurrence and distances that ONNX Runtime lacks, or has only in some dtypes and
      forms.
    class: unsupported
    covers:
      - {pattern: "affine_grid/{empty,hard-values,mixed-forms,ordinary,ordinary-volume}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/{constants,large-mean,symbolic-batch,table}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/{empty,mixed-forms,ordinary-biased}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "batch_norm_with_state/{hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "causal_conv1d/{empty,hard-values,mixed-forms,ordinary,ordinary-token}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cdist/ordinary-broadcast/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cdist/{ordinary-p.1.5,ordinary-p.inf}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "embedding_bag/ordinary-crowded/{bfloat16,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "embedding_bag/ordinary-max/{bfloat16,float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{largest,padding}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "embedding_bag/{nan-scaled,ordinary-scaled}/{bfloat16,float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "global_lp_pool/mixed-forms/{bfloat16,float16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "global_lp_pool/{empty,hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "global_lp_pool/{layouts,symbolic-batch,table}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: group_norm_grad/ordinary-wide/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "hamming_window/odd/{bfloat16,float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "hamming_window/speech/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: hamming_window/table-symmetric/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "hamming_window/{long,table}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: linear_attention/ordinary-more-values/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "linear_attention/{empty,hard-values,mixed-forms,ordinary}/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "lp_pool/ordinary-volume/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "lp_pool/{empty,hard-values,mixed-forms,ordinary,ordinary-overhanging}/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: max_unpool/symbolic-batch/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: max_unpool/table/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "mel_weight_matrix/speech/{bfloat16,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "pdist/{large-mean,ordinary-p.inf}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: rnn_cell/hard-values/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "rnn_cell/{empty,hard-values-unbiased,mixed-forms,ordinary}/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "roi_align/{constants,edges,symbolic-batch,table}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "roi_align/{empty,hard-values,ordinary,ordinary-max}/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "roi_align/{long-view,ordinary-mask-head}/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "roi_pool/long-view/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "roi_pool/{constants,halves,one-sign-box-head,ordinary-box-head,symbolic-batch,table}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "roi_pool/{empty,hard-values,ordinary}/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{affine_grid,cdist,deform_conv2d,global_lp_pool,global_max_pool,lp_pool}/ordinary/float32/jvp", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{blackman_window,hann_window}/odd/{bfloat16,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{embedding_bag,group_norm_grad,pdist}/mixed-forms/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{embedding_bag,group_norm_grad,pdist}/{empty,hard-values,ordinary}/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{embedding_bag,group_norm_grad,pdist}/{layouts,symbolic-batch,table}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{embedding_bag,group_norm_grad}/constants/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{embedding_bag,group_norm_grad}/{empty,hard-values,mixed-forms,ordinary}/{bfloat16,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{embedding_bag,pdist}/ordinary/float32/jvp", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{global_max_pool,max_unpool}/{empty,hard-values,mixed-forms,ordinary}/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{max_unpool,rnn_cell,roi_align,stft}/ordinary/float32/jvp", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
