format: 1
recorded:
  openvino:
    version: "2026.5.1"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [openvino/graph/cpu]
    ops: [abs, absorbing_operands, acos, acosh, activations_of_higher_rank, adaptive_avg_pool1d, adaptive_avg_pool2d,
      adaptive_avg_pool3d, add, add_n, addmm, addmm_transposed, affine_beside_quantize, affine_grid, all, any, arange,
      argmax, argmin, argsort, asin, asinh, atan, atanh, attention_heads_moved, attention_layer, attention_masked,
      attention_queries_moved, attention_shared_heads, attention_spelt, attention_with_bias, avg_pool1d, avg_pool2d,
      avg_pool3d, batch_norm, batch_norm_training, batch_norm_with_state, binary_cross_entropy,
      binary_cross_entropy_with_logits, bitwise_and, bitwise_not, bitwise_or, bitwise_xor, blackman_window,
      broadcast_to, cached_attention, cast, cast_like, cast_round_trip, ceil, celu, center_crop_pad, channel_shuffle,
      clip, clip_chain, col2im, compress, concat, constant, constant_chain, constant_factors, conv1d, conv2d,
      conv2d_int8, conv3d, conv_batch_norm_relu, conv_between_transposes, conv_clip, conv_leaky_relu, conv_prelu_pool,
      conv_residual_relu, conv_scale_shift, conv_transpose1d, conv_transpose2d, conv_transpose3d,
      conv_transpose_batch_norm, cos, cosh, cosine_similarity, cumsum, deform_conv2d, depth_to_space, depthwise_conv2d,
      dequantize, dft, divide, draws_twice, dropout, dynamic_quantize, dynamic_slice, dynamic_update_slice, einsum, elu,
      elu_grad, embedding, embedding_layer_norm, equal, erf, exp, exp2, expand_dims, eye_like, flatten_2d, flip, floor,
      floor_divide, fmod, folded_comparison, folded_constants, full, full_like, gated_mlp, gather, gather_elements,
      gather_nd, geglu, gelu, gelu_between_matmuls, gelu_by_erf, gelu_by_sigmoid, gelu_by_tanh, gelu_by_tanh_factored,
      gelu_grad, gelu_tanh, global_lp_pool, global_max_pool, glu, greater, greater_equal, grid_sample, group_norm,
      group_norm_divided, group_norm_spelt, gru_cell, hamming_window, hann_window, hard_shrink, hard_sigmoid,
      hard_sigmoid_spelt, hard_swish, hard_swish_spelt, hard_tanh, hardmax, huber_loss, identity, if_both_branches,
      if_guarding_index, if_guarding_nan, if_nested, if_passing_through, instance_norm, integer_identities,
      integer_matmul_beside_quantize, integer_matmul_scaled, integer_matmul_widened, integer_sum_shifted, inverse_pairs,
      isfinite, isinf, isnan, kl_div, l1_loss, l1_norm, l2_norm, l2_normalize, l2_normalize_spelt, layer_norm,
      layer_norm_by_rsqrt, layer_norm_spelt, leaky_relu, leaky_relu_spelt, left_shift, lerp, less, less_equal, linear,
      linear_residual_tanh, local_response_norm, log, log10, log2, log_sigmoid, log_softmax, log_softmax_grad, log_sum,
      logaddexp, logical_and, logical_not, logical_or, logical_xor, logit, logsumexp, lp_normalize, lp_pool, lstm_cell,
      matmul, matmul_4bit, matmul_batch_norm, matmul_bias_gelu, matmul_bias_relu, matmul_cast_transposed, matmul_chain,
      matmul_channel_scale, matmul_half_weights, matmul_int8, matmul_reduced, matmul_reshaped, matmul_scaled,
      matmul_sequence_first, matmul_transposed, max, max_pool1d, max_pool2d, max_pool3d, max_unpool, maximum, mean,
      mean_n, min, minimum, mish, mish_spelt, monotone_reduced, mse_loss, multinomial, multiply, nan_replaced,
      nan_to_num, nan_to_num_of_sum, neg, negated_choice, neutral_operands, nll_loss, non_max_suppression, nonzero,
      normal, normal_like, normalise_before_conv, not_equal, one_hot, outer, pad, pad_avg_pool, pad_conv, pad_max_pool,
      parallel_convs, pixel_shuffle, pow, prelu, prod, qlinear_conv2d, qlinear_matmul, quantize, quantize_moved,
      quantize_relu, quantize_round_trip, quantize_twice, quantized_choice, quantized_conv, quantized_conv_tapped,
      quantized_matmul, quantized_weights, reciprocal, reciprocal_forms, reciprocal_of_higher_rank, reductions_merged,
      relu, relu6, relu_before_float8, relu_grad, remainder, repeated_subexpressions, requantize, reshape,
      residual_layer_norm, resize_after_transpose, resize_between_transposes, resize_cubic, resize_linear,
      resize_nearest, resnet_block, reverse_sequence, right_shift, rms_norm, rms_norm_spelt, rms_norm_widened, rnn_cell,
      roi_align, roi_pool, rotary_embedding, rotary_spelt, round, rsqrt, scale_before_conv, scale_before_padded_conv,
      scaled_dot_product_attention, scaled_matmul, scan_branching, scan_delaying, scan_mixed_precision, scan_recurrent,
      scan_reversed, scatter_add, scatter_elements, scatter_nd, scatter_reduce, segment_max, segment_sum, selu,
      selu_grad, separable_conv, shape_of, shared_conv, shared_weights, shift_after_reshape, sigmoid, sigmoid_grad,
      sign, silu, sin, sinc, sinh, size_of, skip_layer_norm, slice, slices_of_one_tensor, soft_shrink, softmax,
      softmax_cross_entropy, softmax_grad, softmax_scaled_log, softmax_spelt, softplus, softplus_grad, softsign, sort,
      space_to_depth, sparse_softmax_cross_entropy, split, split_rejoined, sqrt, square, squared_difference, squeeze,
      squeeze_excite, stack, standardise, standardize, std, stft, stride_moved_up, strided_slices_joined, subtract, sum,
      sum_of_matmuls, sum_of_squares, swiglu, swish_by_exp, tan, tanh, tanh_grad, thresholded_relu, tile, top_k, trace,
      transformer_block, transpose, transpose_reduced, transposes_cancel, tril, triu, trunc, trunc_divide, uniform,
      uniform_like, unique, unique_beside_gradient, unique_broadcast, unique_selected, update_after_neutral,
      update_after_read, update_between_reads, update_by_transpose, update_cache, update_from_itself, update_moments,
      update_shifted, update_slice, update_tail, upsample_add, var, where, while_counted, while_guarding_nan,
      while_nested, while_swapping, while_until_small, xlogy]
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
      roi_align: ["cotangents/{float16,float32}/grad", ordinary/float32/jvp,
        "{constants,edges,symbolic-batch,table}/float32/forward",
        "{empty,ordinary-max}/{float16,float32,float64}/forward",
        "{hard-values,ordinary}/{float16,float32,float64}/{forward,grad}",
        "{long-view,ordinary-mask-head}/{float32,float64}/forward"]
      roi_pool: ["long-view/{float32,float64}/forward",
        "{constants,halves,one-sign-box-head,ordinary-box-head,symbolic-batch,table}/float32/forward",
        "{empty,hard-values,ordinary}/{float16,float32,float64}/forward"]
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
      - {topic: "a 16-bit quotient in quantize", choice: "is kept in float32", pattern: quantize/ordinary-int4/float16/forward, targets: openvino/graph/cpu}
      - {topic: "a cast to an integer of 2 or 4 bits", choice: "rounds, with ties to even", pattern: cast/conversion-ties-to.uint4/float32/forward, targets: openvino/graph/cpu}
      - {topic: "a cast to an integer of 2 or 4 bits", choice: "rounds, with ties to even", pattern: "cast/{conversion-overflow-to.int4,conversion-overflow-to.uint4,conversion-ties-to.int4}/float32/forward", targets: openvino/graph/cpu}
      - {topic: "integer overflow", choice: wraps, pattern: cast/every-value-to.int4/int8/forward, targets: openvino/graph/cpu}
      - {topic: "tied index", choice: "the first wins", pattern: non_max_suppression/ties/float32/forward, targets: openvino/graph/cpu}
entries:

  - id: cumsum-does-not-check-its-axis
    reason: >-
      CumSum accepts an axis that is out of range. For a matrix, axis 2 returns stale memory, and axis -3 can kill the
      process with SIGSEGV.
    class: bug
    intermittent: true
    covers:
      - {pattern: cumsum/invalid/float32/forward, targets: openvino/graph/cpu, status: crash}
      - {pattern: cumsum/invalid/float32/forward, targets: openvino/graph/cpu, status: fail, kind: accepted}

  - id: rms-norm-of-empty-rows
    reason: >-
      RMSNormalization of the shape (2, 0) fails the internal check "m_jcp.data_size != 0". The result is an empty
      tensor.
    class: bug
    covers:
      - {pattern: rms_norm/empty-rows/float32/forward, targets: openvino/graph/cpu, status: error}

  - id: greater-is-true-for-nan
    reason: Greater and GreaterOrEqual are true if either side is NaN. 1 > NaN and NaN > 1 must both be false.
    class: bug
    covers:
      - {pattern: "{greater,greater_equal}/layouts/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 11942, special: 0}
      - {pattern: "{greater,greater_equal}/lengths/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 61086, special: 0}
      - {pattern: "{greater,greater_equal}/nan/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4298, special: 0}
      - {pattern: "{greater,greater_equal}/ranks/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 108, special: 0}
      - {pattern: "{greater,greater_equal}/{broadcasting,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 922, special: 0}
      - {pattern: "{greater,greater_equal}/mixed-forms/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 20516, special: 0}
      - {pattern: "{greater,greater_equal}/nan/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4298, special: 0}
      - {pattern: "{greater,greater_equal}/ordinary/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 922, special: 0}
      - {pattern: "{greater,greater_equal}/long-views/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 33074, special: 0}

  - id: returned-draw-is-drawn-again
    reason: >-
      A random node that is both an output and another node's input draws once for each. With a = RandomUniformLike(x)
      and b likewise, the outputs a - b, a and b do not agree.
    class: bug
    covers:
      - {pattern: draws_twice/matrix/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, bad: 1, special: 0}

  - id: reduce-max-drops-elements-before-nan
    reason: >-
      A NaN makes ReduceMax and ReduceMin forget the elements before it. The maximum of [4, NaN, 1] is 1, of [NaN, 4, 1]
      is 4, and of [1, 4, NaN] is NaN. ONNX says nothing of NaN in a reduction. GlobalMaxPool does the same.
    class: unspecified
    covers:
      - {pattern: "{max,min}/nan-at-lengths/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.71e+45, bad: 16, special: 6}
      - {pattern: "{max,min}/nan/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 853, bad: 8, special: 4}
      - {pattern: "{max,min}/nan/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6810, bad: 8, special: 4}
      - {pattern: "{max,min}/nan/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.58e+07, bad: 8, special: 4}
      - {pattern: global_max_pool/hard-values/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 12600, bad: 8, special: 4}
      - {pattern: global_max_pool/hard-values/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1580, bad: 8, special: 4}
      - {pattern: global_max_pool/hard-values/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.03e+08, bad: 8, special: 4}
      - {pattern: global_max_pool/negative-with-nan/float16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: global_max_pool/negative-with-nan/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: global_max_pool/negative-with-nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}

  - id: multinomial-repeats-its-draws
    reason: Multinomial with no seed draws the same classes in every call.
    class: bug
    covers:
      - {pattern: "multinomial/*/*/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, bad: 1, special: 0}

  - id: hardmax-takes-a-later-tie
    reason: >-
      ONNX gives the 1 to the first maximum. For a 0 and then 17 threes it is at index 8, not 1.
    class: bug
    covers:
      - {pattern: hardmax/ties/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.87e+45, bad: 16, special: 0}

  - id: lp-normalization-adds-an-epsilon
    reason: >-
      LpNormalization adds 1.2e-7 to the sum of squares or of sizes, although ONNX has no epsilon. [3e-6, 4e-6] gives
      [0.0087, 0.0116], not [0.6, 0.8].
    class: bug
    covers:
      - {pattern: lp_normalize/small/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 195000, bad: 869, special: 0}
      - {pattern: lp_normalize/small/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 31.2, bad: 482, special: 0}

  - id: thresholded-relu-multiplies-by-a-mask
    reason: >-
      ThresholdedRelu multiplies x by a mask, so -inf gives NaN, not 0.
    class: bug
    covers:
      - {pattern: thresholded_relu/infinities/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}
      - {pattern: thresholded_relu/infinities-below-zero/float16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}
      - {pattern: thresholded_relu/infinities-below-zero/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}
      - {pattern: thresholded_relu/infinities-below-zero/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}

  - id: resize-to-the-same-size-copies
    reason: >-
      Where a scale leaves the size as it is, Resize copies its input. [0, 10, 20] scaled linearly by 1.25 stays as it
      is, and does not become [0, 7, 15].
    class: bug
    covers:
      - {pattern: resize_linear/scaled-to-the-same-size/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 132000, bad: 3, special: 0}
      - {pattern: resize_nearest/scaled-to-the-same-size/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.87e+45, bad: 4, special: 0}

  - id: clip-has-finite-defaults
    reason: >-
      A bound of Clip that is left out is the largest finite number, as the standard has it. So Clip(-inf, max=2) is
      -3.4e38.
    class: documented
    covers:
      - {pattern: clip/only-max/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 2, special: 2}

  - id: dropout-does-not-train
    reason: The importer refuses Dropout in training mode.
    class: unsupported
    covers:
      - {pattern: "{draws_of_constants,dropout_residual_norm,dropout_twice}/*/*/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "dropout/{long,none-dropped,ordinary,ordinary-with-mask,rare,short}/*/forward", targets: openvino/graph/cpu, status: unsupported}

  - id: random-uniform-only-in-float32
    reason: >-
      RandomUniform and RandomUniformLike give their bounds as float32 whatever the dtype, and then fail the check that
      the two agree.
    class: bug
    covers:
      - {pattern: "{uniform,uniform_like}/*/{bfloat16,float16,float64}/forward", targets: openvino/graph/cpu, status: error}

  - id: random-scalar-is-not-drawn
    reason: With the shape [], RandomUniform gives a number that it never drew, and RandomNormal the shape [1].
    class: bug
    covers:
      - {pattern: uniform/scalar/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, bad: 1, special: 0}
      - {pattern: normal/scalar/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: reduce-max-of-infinities-is-finite
    reason: ReduceMax of [-inf, -inf] is -3.4028235e38, not -inf, and ReduceMin of +inf is likewise finite.
    class: bug
    covers:
      - {pattern: "max/masked/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "min/infinities/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}

  - id: argmax-nan-depends-on-position
    reason: >-
      ArgMax chooses a NaN only if it comes first: [NaN, 1, 4] gives 0, and [1, NaN, 4] gives 2. ArgMin forgets what
      came before a NaN, so [1, NaN, 4] gives 2, the largest. ONNX says nothing of NaN in a reduction.
    class: unspecified
    covers:
      - {pattern: argmax/nan-at-lengths/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 13200, bad: 10, special: 0}
      - {pattern: "argmax/nan/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 112, bad: 12, special: 0}
      - {pattern: argmin/nan-at-lengths/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 15200, bad: 16, special: 0}
      - {pattern: "argmin/nan/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 256, bad: 10, special: 0}

  - id: max-keeps-only-a-second-nan
    reason: >-
      Max and Min return their second input if either is NaN: Max(NaN, 0) is 0, but Max(0, NaN) is NaN. So l2_normalize,
      which is composed with Max(length, eps), makes 1e12 of the first element of [1, NaN]. ONNX says nothing of NaN in
      Max and Min.
    class: unspecified
    covers:
      - {pattern: "l2_normalize/nan/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: l2_normalize/nan-at-lengths/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 86050, special: 86050}
      - {pattern: l2_normalize/nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: "{maximum,minimum}/nan/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 1028, special: 1020}

  - id: random-normal-is-not-normal
    reason: >-
      RandomNormal is not normal. Of 100,000 standard draws the lowest is -1.21 and the highest 5.13, and their mean is
      0.06.
    class: bug
    covers:
      - {pattern: "{normal,normal_like}/*/*/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, bad: 1, special: 0}

  - id: exp-of-nan-is-infinite
    reason: >-
      Exp of NaN is inf. The ops that sum exponentials lose it too: for [1, NaN, 2], Softmax is [0, NaN, 0], LogSoftmax
      is [-inf, NaN, -inf] and ReduceLogSumExp is inf, where all should be NaN.
    class: bug
    covers:
      - {pattern: "log_softmax/with-nan/{float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 3, special: 3}
      - {pattern: "exp/nan/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 2386, special: 2378}
      - {pattern: "{log_softmax,softmax}/nan/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: "{logsumexp,sparse_softmax_cross_entropy}/nan/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 20, special: 16}
      - {pattern: "{log_softmax,softmax}/nan-at-lengths/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 86050, special: 86050}
      - {pattern: "{logsumexp,sparse_softmax_cross_entropy}/nan-at-lengths/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 27, special: 27}

  - id: exp-overflows-early
    reason: Exp is inf from about 88.4, although float32 holds its result up to 88.72. exp(88.5) is 2.72e38.
    class: bug
    covers:
      - {pattern: exp/tails/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 28, special: 20}
      - {pattern: exp/large/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 12, special: 4}
      - {pattern: exp/tails/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 40, special: 32}

  - id: celu-of-nan-is-zero
    reason: Celu of NaN is 0.
    class: bug
    covers:
      - {pattern: celu/nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 2386, special: 2378}

  - id: gelu-of-huge-inputs
    reason: Gelu of inf is NaN, and of 3e38 is inf. Both should be unchanged.
    class: bug
    covers:
      - {pattern: gelu/infinities/float16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}
      - {pattern: "gelu/{extremes,infinities}/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}

  - id: shrink-of-infinity-is-nan
    reason: Shrink of inf or -inf is NaN. Both should be unchanged.
    class: bug
    covers:
      - {pattern: "{hard_shrink,soft_shrink}/infinities/{float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1048, special: 1040}

  - id: mod-through-a-rounded-quotient
    reason: >-
      Mod of floats behaves as x - trunc(x / y) * y, whose error grows with the quotient. In float32, fmod(1e9, 7) is
      64, not 6; fmod(1, inf) is NaN, not 1; and fmod(-3, 1) is +0, not -0. remainder is composed from it.
    class: bug
    covers:
      - {pattern: fmod/huge-quotient/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 19, special: 19}
      - {pattern: fmod/lopsided/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7490, bad: 248, special: 2}
      - {pattern: fmod/positions/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 48, bad: 2086, special: 0}
      - {pattern: fmod/tails/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 656000, bad: 1520, special: 362}
      - {pattern: fmod/dense/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 32, special: 24}
      - {pattern: fmod/mixed-forms/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 156, special: 148}
      - {pattern: fmod/ordinary/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 14, special: 6}
      - {pattern: fmod/extremes/float16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1924, special: 1916}
      - {pattern: fmod/large/float16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 16, special: 8}
      - {pattern: "fmod/subnormals/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 468, special: 460}
      - {pattern: "fmod/{infinities,signed-zeros,special-points}/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 2318, special: 2310}
      - {pattern: fmod/nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3440, bad: 904, special: 508}
      - {pattern: "fmod/{invalid,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3440, bad: 216, special: 0}
      - {pattern: "fmod/rounding-ties/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1394, special: 1386}
      - {pattern: "fmod/{nan,tails}/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 524, special: 516}
      - {pattern: remainder/huge-quotient/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07, bad: 16, special: 0}
      - {pattern: remainder/lopsided/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5160, bad: 228, special: 0}
      - {pattern: remainder/nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2740, bad: 316, special: 0}
      - {pattern: remainder/tails/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 15300, bad: 1040, special: 0}
      - {pattern: "remainder/{invalid,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1030, bad: 184, special: 0}
      - {pattern: "{fmod,remainder}/dense/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 62500, bad: 856, special: 0}
      - {pattern: "{fmod,remainder}/scalar/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 2, special: 0}
      - {pattern: "{fmod,remainder}/{broadcasting,ranks}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 448, bad: 46, special: 0}
      - {pattern: fmod/extremes/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.73e+07, bad: 3082, special: 2748}
      - {pattern: fmod/rounding-ties/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.73e+07, bad: 3082, special: 1386}
      - {pattern: remainder/extremes/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.73e+07, bad: 3082, special: 1386}
      - {pattern: remainder/rounding-ties/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.73e+07, bad: 410, special: 0}
      - {pattern: "{fmod,remainder}/positions/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.73e+07, bad: 6234, special: 0}
      - {pattern: fmod/extremes/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 704, bad: 3082, special: 2748}
      - {pattern: fmod/positions/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 704, bad: 6234, special: 2078}
      - {pattern: remainder/extremes/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 704, bad: 3082, special: 1332}
      - {pattern: remainder/positions/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 704, bad: 6234, special: 0}
      - {pattern: "fmod/{large,small}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.37e+39, bad: 960, special: 22}
      - {pattern: "remainder/{large,small}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.37e+39, bad: 960, special: 0}
      - {pattern: "{fmod,remainder}/lopsided/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.37e+39, bad: 960, special: 306}
      - {pattern: "{fmod,remainder}/lopsided/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.37e+39, bad: 1978, special: 292}
      - {pattern: "{fmod,remainder}/{large,small}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.37e+39, bad: 1978, special: 0}
      - {pattern: "{fmod,remainder}/layouts/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 521000, bad: 2832, special: 0}
      - {pattern: "{fmod,remainder}/lengths/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 521000, bad: 13858, special: 0}
      - {pattern: fmod/hard-constants/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.13e+37, bad: 388, special: 14}
      - {pattern: fmod/scalars/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 424, special: 416}
      - {pattern: remainder/hard-constants/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.13e+37, bad: 388, special: 0}
      - {pattern: fmod/long-views/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 416, special: 408}
      - {pattern: fmod/long-views/float16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 74, special: 66}

  - id: div-is-not-correctly-rounded
    reason: >-
      Div can miss an exact quotient by a last place, as multiplying by the reciprocal does. 41 / 41 is 0.99999994 in
      float32, so floor_divide and trunc_divide, which are composed from it, give 0.
    class: accuracy
    covers:
      - {pattern: floor_divide/extremes/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07, bad: 334, special: 0}
      - {pattern: floor_divide/lengths/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07, bad: 2, special: 0}
      - {pattern: "floor_divide/{large,lopsided,small}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 64, bad: 10, special: 0}
      - {pattern: trunc_divide/dense/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1030, bad: 2, special: 0}
      - {pattern: trunc_divide/extremes/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07, bad: 336, special: 0}
      - {pattern: trunc_divide/large/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 128, bad: 12, special: 0}
      - {pattern: trunc_divide/tails/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 2, special: 0}
      - {pattern: "trunc_divide/{large,small}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 64, bad: 12, special: 0}
      - {pattern: floor_divide/near-equal/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.86e+45, bad: 6, special: 0}
      - {pattern: trunc_divide/near-equal/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.86e+45, bad: 2, special: 0}
      - {pattern: "{floor_divide,trunc_divide}/ordinary/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 256, bad: 2, special: 0}
      - {pattern: floor_divide/mixed-forms/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 36, special: 0}
      - {pattern: trunc_divide/mixed-forms/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 78, special: 0}
      - {pattern: "{floor_divide,trunc_divide}/dense/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 8, special: 0}
      - {pattern: "{floor_divide,trunc_divide}/extremes/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 336, special: 0}
      - {pattern: "{floor_divide,trunc_divide}/{large,lopsided}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 64, bad: 10, special: 0}

  - id: int8-sub-negates-first
    reason: >-
      Sub of int8 behaves as if it added the saturated negative of its second input. -128 - -128 is -1, not 0, and -5 -
      -128 is 122, not 123.
    class: bug
    covers:
      - {pattern: subtract/integer-limits/int8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 516, special: 0}

  - id: uint8-shift-saturates
    reason: BitShift of uint8 saturates instead of dropping the bits that are shifted out. 4 << 7 is 255, not 0.
    class: bug
    covers:
      - {pattern: left_shift/integer-limits-any-count/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 28, bad: 1338, special: 0}
      - {pattern: left_shift/integer-limits/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 2584, special: 0}
      - {pattern: left_shift/ordinary/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 1038, special: 0}
      - {pattern: "left_shift/{full-range,zeros}/uint8/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 892, special: 0}
      - {pattern: left_shift/long-views/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 65602, special: 0}

  - id: right-shift-by-31
    reason: BitShift of uint32 to the right by 31 fills the result with ones. 20 >> 31 is 4294967295, not 0.
    class: bug
    covers:
      - {pattern: right_shift/full-range-far/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 450, special: 0}
      - {pattern: right_shift/ordinary-far/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 120, special: 0}

  - id: int32-through-float32
    reason: >-
      Div, Mod, Pow, Relu, Resize, ReverseSequence, the matrix products and the Reduce ops round int32 to 24 bits.
      123456789 / 1 is 123456792, Relu of 2147483647 is -2147483648, and MatMulInteger gives 33048320 for 33048321.
    class: bug
    covers:
      - {pattern: matmul/large-integers/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1320, bad: 396, special: 0}
      - {pattern: relu/full-range/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 256, bad: 454, special: 0}
      - {pattern: sum/large-integers/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 116, bad: 18, special: 0}
      - {pattern: trunc_divide/past-float32/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 12, bad: 1, special: 0}
      - {pattern: relu/integer-limits/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 594, special: 0}
      - {pattern: "{floor_divide,fmod,pow,remainder,trunc_divide}/integer-limits/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 3054, special: 0}
      - {pattern: "{max,sum}/integer-limits/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 4, special: 0}
      - {pattern: min/large-integers/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 16, bad: 20, special: 0}
      - {pattern: "{floor_divide,max,pow,relu,trunc_divide}/large-integers/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 16, bad: 1394, special: 0}
      - {pattern: "{floor_divide,trunc_divide}/full-range/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 136, bad: 38, special: 0}
      - {pattern: "{fmod,remainder}/full-range/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 77800, bad: 1008, special: 0}
      - {pattern: "{fmod,remainder}/large-integers/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.71e+07, bad: 3898, special: 0}
      - {pattern: matmul/integer-limits/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 508, bad: 18, special: 0}
      - {pattern: min/integer-limits/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 508, bad: 2, special: 0}
      - {pattern: addmm/large-integers-integers/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1150, bad: 393, special: 0}
      - {pattern: "matmul_int8/past-24-bits/{int8,uint8}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 6, special: 0}
      - {pattern: resize_nearest/large-integers/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 16, bad: 4544, special: 0}
      - {pattern: trace/large-integers-batched/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 436, bad: 21, special: 0}
      - {pattern: "{einsum,linear}/large-integers/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1080, bad: 390, special: 0}
      - {pattern: linear/integer-limits/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 12, special: 0}
      - {pattern: resize_nearest/integer-limits/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512, bad: 406, special: 0}
      - {pattern: reverse_sequence/every-bit-views/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 511, bad: 132020, special: 0}

  - id: integers-are-computed-in-int32
    reason: >-
      The CPU plugin's only wide integer type is int32, and it converts int64, uint64 and uint32 to that. In int64, 2^40
      + 1 is 1; in uint32, 1 < 2^31 + 3 is false.
    class: documented
    link: https://docs.openvino.ai/2024/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.html
    covers:
      - {pattern: clip/full-range/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 16, bad: 716, special: 0}
      - {pattern: "clip/full-range/{uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 704, special: 0}
      - {pattern: "clip/integer-limits/{int64,uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 900, special: 0}
      - {pattern: clip/large-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 20, bad: 2684, special: 0}
      - {pattern: "clip/large-integers/{uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 20, bad: 1790, special: 0}
      - {pattern: left_shift/full-range/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: left_shift/ordinary-far/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 502, special: 0}
      - {pattern: "left_shift/{full-range-far,large-integers}/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: right_shift/integer-limits-any-count/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.29e+10, bad: 1330, special: 0}
      - {pattern: right_shift/integer-limits-any-count/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1330, special: 0}
      - {pattern: right_shift/integer-limits/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2510, special: 0}
      - {pattern: "right_shift/{full-range,full-range-far}/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: right_shift/large-integers/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: right_shift/ordinary-far/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 120, special: 0}
      - {pattern: sign/large-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 1498, special: 0}
      - {pattern: "sign/{full-range,integer-limits}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 1038, special: 0}
      - {pattern: "squared_difference/{full-range,large-integers}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 4156, special: 0}
      - {pattern: sum/large-integers/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 188, bad: 15, special: 0}
      - {pattern: "trunc_divide/full-range/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: "trunc_divide/integer-limits/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4070, special: 0}
      - {pattern: "trunc_divide/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: "{abs,neg,relu}/large-integers/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 3116, special: 0}
      - {pattern: "{abs,neg,relu}/{full-range,integer-limits}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 1038, special: 0}
      - {pattern: bitwise_not/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 1038, special: 0}
      - {pattern: cumsum/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 164, special: 0}
      - {pattern: "{add,bitwise_and,bitwise_or,bitwise_xor,multiply}/integer-limits/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 5194, special: 0}
      - {pattern: bitwise_and/large-integers/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: bitwise_not/large-integers/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2077, special: 0}
      - {pattern: bitwise_or/full-range/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: bitwise_or/full-range/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2077, special: 0}
      - {pattern: "bitwise_xor/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: "{add,bitwise_or}/large-integers/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: "{add,bitwise_or}/large-integers/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4156, special: 0}
      - {pattern: "{add,bitwise_xor}/full-range/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2077, special: 0}
      - {pattern: "{bitwise_and,bitwise_not}/full-range/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: "{bitwise_and,bitwise_not}/large-integers/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 3116, special: 0}
      - {pattern: argmax/large-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 12, special: 0}
      - {pattern: argmin/large-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 4, special: 0}
      - {pattern: "{argmax,argmin}/integer-limits/{int64,uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 4, special: 0}
      - {pattern: "{argmax,argmin}/large-integers/{uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 12, special: 0}
      - {pattern: "prod/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 8, special: 0}
      - {pattern: "{cumsum,sum}/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1268, special: 0}
      - {pattern: "{equal,not_equal}/integer-limits/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 686, special: 0}
      - {pattern: "{equal,not_equal}/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 348, special: 0}
      - {pattern: max/large-integers/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 4155, special: 0}
      - {pattern: min/large-integers/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 20, special: 0}
      - {pattern: "{floor_divide,fmod,maximum,minimum,remainder}/{integer-limits,large-integers}/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 4155, special: 0}
      - {pattern: "{max,min}/integer-limits/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 2, special: 0}
      - {pattern: "{floor_divide,maximum,minimum,right_shift,trunc_divide}/full-range/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 754, special: 0}
      - {pattern: "{fmod,remainder}/full-range/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 936, special: 0}
      - {pattern: maximum/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 5194, special: 0}
      - {pattern: minimum/full-range/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: minimum/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 5195, special: 0}
      - {pattern: "{floor_divide,fmod,maximum,minimum,remainder}/integer-limits/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4070, special: 0}
      - {pattern: "{floor_divide,fmod,remainder}/integer-limits/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4070, special: 0}
      - {pattern: "{floor_divide,fmod}/full-range/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: "{floor_divide,fmod}/large-integers/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: "{floor_divide,maximum,minimum}/large-integers/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: "{fmod,remainder}/large-integers/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 5194, special: 0}
      - {pattern: "{maximum,minimum,remainder}/full-range/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4070, special: 0}
      - {pattern: "{maximum,minimum,remainder}/large-integers/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 5194, special: 0}
      - {pattern: "{maximum,remainder}/full-range/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4070, special: 0}
      - {pattern: "{greater,greater_equal,less,less_equal}/full-range/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 412, special: 0}
      - {pattern: "{greater,greater_equal,less,less_equal}/full-range/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 908, special: 0}
      - {pattern: "{greater,greater_equal,less,less_equal}/integer-limits/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 5194, special: 0}
      - {pattern: "{greater,greater_equal,less,less_equal}/integer-limits/{uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4004, special: 0}
      - {pattern: "{greater,greater_equal,less,less_equal}/large-integers/{int64,uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4004, special: 0}
      - {pattern: matmul/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 24, special: 0}
      - {pattern: pow/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 4162, special: 0}
      - {pattern: "{matmul,pow}/large-integers/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 2510, special: 0}
      - {pattern: "max/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 21, special: 0}
      - {pattern: "min/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 18, special: 0}
      - {pattern: "{max,min}/integer-limits/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 6, special: 0}
      - {pattern: "{max,min}/integer-limits/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2, special: 0}
      - {pattern: "multiply/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4156, special: 0}
      - {pattern: square/large-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: square/large-integers/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2077, special: 0}
      - {pattern: "where/full-range/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: "{multiply,square,subtract}/full-range/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2077, special: 0}
      - {pattern: "{subtract,where}/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: "{right_shift,trunc_divide}/{integer-limits,large-integers}/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 3114, special: 0}
      - {pattern: sum/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 4, special: 0}
      - {pattern: "{subtract,where}/integer-limits/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 5194, special: 0}
      - {pattern: addmm/large-integers-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.31e+19, bad: 389, special: 0}
      - {pattern: arange/past-float64/int64/forward, targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: cast/conversion-overflow-to.uint64/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.39e+12, bad: 180, special: 0}
      - {pattern: cast/conversion-ties-to.bool/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 268, special: 0}
      - {pattern: "cast/conversion-ties-to.float64/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1038, special: 0}
      - {pattern: cast/conversion-ties-to.int64/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 722, special: 0}
      - {pattern: cast/conversion-overflow-to.int64/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 385, special: 0}
      - {pattern: cast/conversion-ties-to.int64/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4155, special: 0}
      - {pattern: cast/conversion-ties-to.uint64/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2077, special: 0}
      - {pattern: cast/conversion-overflow-to.uint32/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.59e+09, bad: 180, special: 0}
      - {pattern: cast/conversion-ties-to.uint32/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.59e+09, bad: 1298, special: 0}
      - {pattern: "cast/{conversion-overflow-to.uint64,conversion-ties-to.uint64}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1038, special: 0}
      - {pattern: "nonzero/sparse/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: one_hot/beyond-32-bits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.86e+45, bad: 2, special: 0}
      - {pattern: pad/ordinary-large-integer/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 4, special: 0}
      - {pattern: trace/large-integers-batched/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.86e+19, bad: 21, special: 0}
      - {pattern: "unique/{keys,keys-counts}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: top_k/keys/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 292, special: 0}
      - {pattern: "{argsort,sort}/keys/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 4976, special: 0}
      - {pattern: "{broadcast_to,concat,depth_to_space,expand_dims,flip,gather,gather_elements}/every-bit/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 6636, special: 0}
      - {pattern: "{einsum,scatter_add}/large-integers/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.23e+19, bad: 662, special: 0}
      - {pattern: "{scatter_nd,segment_sum}/large-integers/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.23e+19, bad: 3302, special: 0}
      - {pattern: "{gather_nd,pad,reshape,scatter_elements,slice,space_to_depth,split,squeeze}/every-bit/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 6636, special: 0}
      - {pattern: linear/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 16, special: 0}
      - {pattern: linear/large-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 612, special: 0}
      - {pattern: resize_nearest/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 612, special: 0}
      - {pattern: resize_nearest/large-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 7392, special: 0}
      - {pattern: segment_max/integer-limits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 78, special: 0}
      - {pattern: segment_max/large-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 2024, special: 0}
      - {pattern: "{stack,tile,transpose,tril,triu}/every-bit/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 12165, special: 0}
      - {pattern: argsort/keys-long-views/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 1260018, special: 0}
      - {pattern: "argsort/keys-long-views/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1260018, special: 0}
      - {pattern: "concat/every-bit-long-views/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 792024, special: 0}
      - {pattern: "depth_to_space/every-bit-crd/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2448, special: 0}
      - {pattern: depth_to_space/every-bit-long-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 134432, special: 0}
      - {pattern: "nonzero/sparse-long/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: pad/every-bit-long-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 224372, special: 0}
      - {pattern: scatter_add/large-integers/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 664, special: 0}
      - {pattern: scatter_nd/large-integers/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 3320, special: 0}
      - {pattern: segment_max/large-integers/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.59e+09, bad: 1012, special: 0}
      - {pattern: "slice/every-bit-long-views/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 49200, special: 0}
      - {pattern: sort/keys-descending/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 1659, special: 0}
      - {pattern: "sort/keys-descending/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1659, special: 0}
      - {pattern: sort/keys-long-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 792023, special: 0}
      - {pattern: sort/keys-long-views/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 420006, special: 0}
      - {pattern: sort/keys-long-views/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 420006, special: 0}
      - {pattern: space_to_depth/every-bit-long-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 132048, special: 0}
      - {pattern: split/every-bit-long-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 132024, special: 0}
      - {pattern: top_k/keys-long-views/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.6e+09, bad: 6000, special: 0}
      - {pattern: "top_k/keys-long-views/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 6000, special: 0}
      - {pattern: top_k/keys-smallest/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.8e+09, bad: 280, special: 0}
      - {pattern: "top_k/keys-smallest/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 290, special: 0}
      - {pattern: "{broadcast_to,reshape,tile}/every-bit-long-views/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 264008, special: 0}
      - {pattern: "{depth_to_space,expand_dims,pad,space_to_depth,split,squeeze}/every-bit-long-views/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 201488, special: 0}
      - {pattern: "{expand_dims,squeeze,tril}/every-bit-long-views/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 132004, special: 0}
      - {pattern: "{flip,stack,transpose}/every-bit-long-views/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 396012, special: 0}
      - {pattern: "{segment_max,segment_sum}/large-integers/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 2024, special: 0}
      - {pattern: center_crop_pad/every-bit-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.71e+19, bad: 179904, special: 0}
      - {pattern: compress/every-bit-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.71e+19, bad: 56580, special: 0}
      - {pattern: constant/past-float64/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.71e+19, bad: 2, special: 0}
      - {pattern: flatten_2d/every-bit-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.71e+19, bad: 132024, special: 0}
      - {pattern: full/past-float64/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 17, special: 0}
      - {pattern: full_like/past-float64/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 2, special: 0}
      - {pattern: identity/every-bit-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.71e+19, bad: 132004, special: 0}
      - {pattern: reverse_sequence/every-bit-views/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.71e+19, bad: 132020, special: 0}
      - {pattern: sum_of_squares/past-float64/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 1, special: 0}
      - {pattern: dynamic_slice/every-bit/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.71e+19, bad: 804, special: 0}
      - {pattern: dynamic_slice/every-bit/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.4e+19, bad: 804, special: 0}
      - {pattern: dynamic_update_slice/every-bit/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.71e+19, bad: 4266, special: 0}
      - {pattern: dynamic_update_slice/every-bit/uint64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.41e+19, bad: 4266, special: 0}
      - {pattern: sum_of_squares/large-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.85e+19, bad: 10, special: 0}

  - id: float64-infinity-becomes-finite
    reason: >-
      Converting float64 to the float32 that the plugin computes in clamps the infinities, which float32 can hold. inf +
      0 is 3.4028234663852886e38, and IsInf of inf is false.
    class: bug
    covers:
      - {pattern: logit/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 345, special: 345}
      - {pattern: "logit/{extremes,special-points}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 840, special: 832}
      - {pattern: "{abs,ceil,elu_grad,floor,hard_shrink,leaky_relu}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1828, special: 1820}
      - {pattern: "{add,maximum,minimum}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 3646, special: 3638}
      - {pattern: divide/signed-zeros/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1856, special: 1848}
      - {pattern: "{log2,reciprocal,rsqrt}/signed-zeros/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 702, special: 694}
      - {pattern: floor_divide/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 856, special: 848}
      - {pattern: trunc_divide/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 2216, special: 2208}
      - {pattern: "{floor_divide,trunc_divide}/{nan,special-points,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 856, special: 848}
      - {pattern: "{isfinite,isinf}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 1048, special: 0}
      - {pattern: "{isfinite,isinf}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 32992, special: 0}
      - {pattern: "{isfinite,isinf}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4112, special: 0}
      - {pattern: "{isfinite,isinf}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 522, special: 0}
      - {pattern: "{isfinite,isinf}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4, special: 0}
      - {pattern: "{multiply,sigmoid_grad,subtract}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 2, bad: 3646, special: 3638}
      - {pattern: "{neg,relu,relu_grad,round,soft_shrink}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 2, bad: 1048, special: 1040}
      - {pattern: square/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 2077, special: 2077}
      - {pattern: square/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1500, special: 1492}
      - {pattern: squared_difference/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1500, special: 1492}
      - {pattern: squared_difference/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 3386, special: 3378}
      - {pattern: tanh_grad/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 2866, special: 2858}
      - {pattern: "{trunc,where}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1990, special: 1982}
      - {pattern: "cast/infinities-other-width/{float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1048, special: 1040}
      - {pattern: cast/large-other-width/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1824, special: 1816}
      - {pattern: "cast/{conversion-overflow-to.bfloat16,conversion-overflow-to.float32}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1038, special: 1038}
      - {pattern: thresholded_relu/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}

  - id: float64-is-computed-in-float32
    reason: >-
      The CPU plugin's widest float is float32. It accepts float64 and converts it, so 1 + 1e-10 is 1, and 1e300 + 0 is
      3.4e38.
    class: documented
    link: https://docs.openvino.ai/2024/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.html
    covers:
      - {pattern: "acos/{beyond-float32,near-points}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 1039, special: 600}
      - {pattern: acosh/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 2077, special: 58}
      - {pattern: acosh/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 1038, special: 600}
      - {pattern: acosh/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 8311, special: 0}
      - {pattern: "acosh/{extremes,large,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 2077, special: 0}
      - {pattern: asin/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+10, bad: 1039, special: 538}
      - {pattern: asin/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.7e+11, bad: 1039, special: 600}
      - {pattern: batch_norm/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 185000, bad: 3, special: 0}
      - {pattern: binary_cross_entropy/long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.86e+09, bad: 160695, special: 0}
      - {pattern: ceil/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: "ceil/{large,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 4156, special: 0}
      - {pattern: "ceil/{rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 1384, special: 0}
      - {pattern: clip/mixed-forms-tensor-bounds/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8198, special: 0}
      - {pattern: cos/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.31e+17, bad: 2078, special: 0}
      - {pattern: "cos/{extremes,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.22e+15, bad: 2078, special: 0}
      - {pattern: "cos/{nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.59e+10, bad: 3116, special: 0}
      - {pattern: cosine_similarity/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.29e+12, bad: 11, special: 0}
      - {pattern: cosine_similarity/small-floored/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.56e+12, bad: 13, special: 0}
      - {pattern: "cosine_similarity/{long,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 638000, bad: 34, special: 0}
      - {pattern: divide/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.29e+268, bad: 692, special: 0}
      - {pattern: elu_grad/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 1039, special: 0}
      - {pattern: floor/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: floor/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 318, special: 0}
      - {pattern: "floor/{large,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 4156, special: 0}
      - {pattern: "floor/{rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 1384, special: 0}
      - {pattern: floor_divide/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.57e+16, bad: 4155, special: 1664}
      - {pattern: floor_divide/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.57e+16, bad: 1358, special: 0}
      - {pattern: floor_divide/lengths/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.57e+16, bad: 2, special: 0}
      - {pattern: floor_divide/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.57e+16, bad: 460, special: 0}
      - {pattern: fmod/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.17e+15, bad: 3117, special: 362}
      - {pattern: fmod/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 4155, special: 1230}
      - {pattern: "fmod/{lengths,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 65616, special: 0}
      - {pattern: group_norm/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.43e+06, bad: 936, special: 624}
      - {pattern: "huber_loss/{degenerate-rows,mixed-forms,one-sign,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.58e+10, bad: 3318, special: 0}
      - {pattern: "huber_loss/{infinities,masked}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.58e+10, bad: 3318, special: 374}
      - {pattern: "huber_loss/{ordinary-wide,spikes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.86e+10, bad: 2212, special: 0}
      - {pattern: instance_norm/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3640, bad: 4, special: 0}
      - {pattern: "kl_div/{beyond-float32,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+14, bad: 1106, special: 0}
      - {pattern: "kl_div/{long,mixed-magnitudes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.82e+10, bad: 160695, special: 0}
      - {pattern: l1_loss/long-constant/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4530, bad: 1, special: 0}
      - {pattern: l1_loss/ordinary-reduction.sum/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.22e+06, bad: 1, special: 0}
      - {pattern: l1_loss/spikes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.25e+11, bad: 2212, special: 0}
      - {pattern: "l1_loss/{degenerate-rows,mixed-forms,one-sign,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.44e+10, bad: 3318, special: 0}
      - {pattern: "l1_loss/{infinities,masked}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.44e+10, bad: 3318, special: 374}
      - {pattern: "l2_normalize/{small,small-floored}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 1106, special: 0}
      - {pattern: log_sigmoid/lengths/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.77e+10, bad: 65616, special: 0}
      - {pattern: "log_sigmoid/{mixed-forms,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.77e+10, bad: 8311, special: 0}
      - {pattern: "log_sigmoid/{nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.77e+10, bad: 3116, special: 0}
      - {pattern: "logaddexp/{dense,lengths}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.71e+10, bad: 65616, special: 0}
      - {pattern: logaddexp/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8312, special: 0}
      - {pattern: logaddexp/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 4155, special: 0}
      - {pattern: "logaddexp/{extremes,large}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 3821, special: 0}
      - {pattern: matmul/every-position/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.03e+06, bad: 3192, special: 0}
      - {pattern: minimum/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 4156, special: 0}
      - {pattern: "minimum/{large,lopsided,small,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2536, special: 0}
      - {pattern: "mish/{extremes,large}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.11e+15, bad: 2077, special: 0}
      - {pattern: "mish/{positions,small,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.11e+15, bad: 8312, special: 0}
      - {pattern: mse_loss/long-constant/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 28900, bad: 1, special: 0}
      - {pattern: mse_loss/spikes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.86e+10, bad: 2212, special: 0}
      - {pattern: mse_loss/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 1106, special: 140}
      - {pattern: "mse_loss/{beyond-float32,large-mean,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 1106, special: 0}
      - {pattern: "mse_loss/{degenerate-rows,extremes,mixed-forms,one-sign,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.67e+10, bad: 3318, special: 0}
      - {pattern: "mse_loss/{infinities,masked}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.67e+10, bad: 3318, special: 374}
      - {pattern: multiply/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8, bad: 4155, special: 0}
      - {pattern: "multiply/{dense,nan,near-equal,ordinary,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.86e+09, bad: 4152, special: 0}
      - {pattern: "multiply/{lengths,mixed-forms}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.86e+09, bad: 65616, special: 0}
      - {pattern: nan_to_num/nan-replaced/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2076, special: 0}
      - {pattern: nan_to_num/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 1040, special: 0}
      - {pattern: "nan_to_num/{extremes,large,positions,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8311, special: 0}
      - {pattern: nan_to_num/infinities-replaced/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.67e+53, bad: 1040, special: 0}
      - {pattern: nan_to_num/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.67e+53, bad: 3, special: 0}
      - {pattern: "nll_loss/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.44e+16, bad: 14, special: 0}
      - {pattern: pow/fractional/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.77e+07, bad: 2, special: 0}
      - {pattern: pow/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.24e+15, bad: 3684, special: 1740}
      - {pattern: pow/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.07e+12, bad: 230, special: 0}
      - {pattern: prod/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.8e+07, bad: 7, special: 0}
      - {pattern: prod/long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.31e+06, bad: 8, special: 0}
      - {pattern: prod/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+08, bad: 14, special: 6}
      - {pattern: prod/mixed-magnitudes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.4e+14, bad: 7, special: 0}
      - {pattern: prod/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.45e+14, bad: 17, special: 0}
      - {pattern: "prod/{large-mean,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.45e+14, bad: 13, special: 0}
      - {pattern: remainder/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.6e+18, bad: 1039, special: 0}
      - {pattern: remainder/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.18e+15, bad: 232, special: 0}
      - {pattern: "remainder/{lengths,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.18e+15, bad: 65616, special: 0}
      - {pattern: sigmoid_grad/near-equal/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.32e+11, bad: 1039, special: 0}
      - {pattern: sigmoid_grad/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 328, special: 0}
      - {pattern: sigmoid_grad/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 1316, special: 42}
      - {pattern: sigmoid_grad/lopsided/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 7273, special: 8}
      - {pattern: "sigmoid_grad/{beyond-float32,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 1316, special: 0}
      - {pattern: "sigmoid_grad/{positions,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 7273, special: 0}
      - {pattern: sin/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.78e+17, bad: 2078, special: 0}
      - {pattern: sin/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.09e+16, bad: 3117, special: 0}
      - {pattern: sinc/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.98e+09, bad: 1625, special: 902}
      - {pattern: sinc/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.28e+07, bad: 1036, special: 0}
      - {pattern: soft_shrink/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.01e+15, bad: 700, special: 0}
      - {pattern: soft_shrink/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.33e+10, bad: 46, special: 0}
      - {pattern: "soft_shrink/{dense,mixed-forms}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.33e+10, bad: 8312, special: 0}
      - {pattern: "soft_shrink/{nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.33e+10, bad: 1832, special: 0}
      - {pattern: soft_shrink/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 0}
      - {pattern: soft_shrink/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 1038, special: 0}
      - {pattern: "soft_shrink/{large,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 6234, special: 0}
      - {pattern: softmax/large-mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.67e+16, bad: 553, special: 0}
      - {pattern: softmax/mixed-magnitudes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.38e+13, bad: 553, special: 0}
      - {pattern: softmax_cross_entropy/large-mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.35e+13, bad: 7, special: 0}
      - {pattern: softmax_grad/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.86e+15, bad: 1106, special: 0}
      - {pattern: softmax_grad/long-columns/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.25e+06, bad: 12300, special: 0}
      - {pattern: softplus/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.07e+14, bad: 2077, special: 0}
      - {pattern: softplus/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.07e+14, bad: 8312, special: 0}
      - {pattern: "softplus/{lengths,mixed-forms}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.84e+09, bad: 65616, special: 0}
      - {pattern: "softplus/{nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.84e+09, bad: 3116, special: 0}
      - {pattern: sparse_softmax_cross_entropy/ordinary-reduction.mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.27e+07, bad: 1, special: 0}
      - {pattern: sparse_softmax_cross_entropy/ordinary-reduction.sum/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.32e+06, bad: 1, special: 0}
      - {pattern: sparse_softmax_cross_entropy/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.55e+06, bad: 14, special: 0}
      - {pattern: squared_difference/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 2078, special: 48}
      - {pattern: squared_difference/lopsided/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 2078, special: 22}
      - {pattern: squared_difference/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 412, special: 0}
      - {pattern: "squared_difference/{beyond-float32,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 2078, special: 0}
      - {pattern: "squared_difference/{dense,ordinary,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.83e+10, bad: 3117, special: 0}
      - {pattern: sum/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4390, bad: 7, special: 0}
      - {pattern: "tan/{extremes,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.4e+17, bad: 3117, special: 0}
      - {pattern: tanh/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.92e+07, bad: 288, special: 0}
      - {pattern: tanh_grad/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 1486, special: 42}
      - {pattern: tanh_grad/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 408, special: 0}
      - {pattern: tanh_grad/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 2078, special: 0}
      - {pattern: "tanh_grad/{extremes,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 1486, special: 0}
      - {pattern: trunc/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: "trunc/{large,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 4156, special: 0}
      - {pattern: trunc_divide/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.57e+16, bad: 4155, special: 1664}
      - {pattern: trunc_divide/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.57e+16, bad: 1362, special: 0}
      - {pattern: trunc_divide/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.57e+16, bad: 460, special: 0}
      - {pattern: var/degenerate-rows/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.33e+14, bad: 13, special: 0}
      - {pattern: var/mixed-magnitudes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+06, bad: 7, special: 0}
      - {pattern: xlogy/lopsided/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.65e+92, bad: 2077, special: 702}
      - {pattern: atanh/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3116, special: 594}
      - {pattern: "{abs,acos,acosh,asin,asinh,atan,batch_norm,binary_cross_entropy_with_logits}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3116, special: 0}
      - {pattern: "{abs,acos,acosh,asin,asinh,atan,atanh,batch_norm,binary_cross_entropy}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65616, special: 0}
      - {pattern: "{abs,acos,acosh,asin,asinh,atan,atanh,batch_norm,binary_cross_entropy}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8198, special: 0}
      - {pattern: "{abs,acos,acosh,asin,asinh,atan,atanh,batch_norm,binary_cross_entropy}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1039, special: 0}
      - {pattern: divide/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3117, special: 692}
      - {pattern: erf/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 158, special: 0}
      - {pattern: "{abs,asinh,atan,clip,gelu_grad}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3116, special: 0}
      - {pattern: "{acos,asin,atanh}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 64, special: 0}
      - {pattern: "{acosh,elu,gelu}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2077, special: 0}
      - {pattern: "{abs,asinh,atan,clip,cosh,elu,exp,exp2,gelu,gelu_tanh}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8312, special: 0}
      - {pattern: "{asin,divide,erf,gelu_grad}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8311, special: 0}
      - {pattern: "{abs,binary_cross_entropy,clip,cos,divide,elu,erf,exp,gelu,hard_shrink}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.91e+09, bad: 1039, special: 0}
      - {pattern: "{abs,elu,elu_grad,leaky_relu,lerp,pow}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1039, special: 0}
      - {pattern: "{hard_swish,hard_tanh,relu,relu6}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1038, special: 0}
      - {pattern: elu/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8312, special: 0}
      - {pattern: leaky_relu/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: "{abs,leaky_relu,neg,relu}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8311, special: 0}
      - {pattern: "{abs,leaky_relu,neg}/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8311, special: 0}
      - {pattern: "{abs,neg}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8311, special: 0}
      - {pattern: "{elu,relu}/{extremes,large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: "{abs,leaky_relu,nan_to_num,neg}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 3116, special: 0}
      - {pattern: "{elu_grad,maximum,minimum}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4155, special: 0}
      - {pattern: "{hard_tanh,relu}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 1740, special: 0}
      - {pattern: "{acos,asinh,atan,batch_norm_training,binary_cross_entropy}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.21e+07, bad: 8, special: 0}
      - {pattern: "{acosh,asin,atanh}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.21e+07, bad: 3, special: 0}
      - {pattern: atan/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 2078, special: 0}
      - {pattern: "{acos,asin,instance_norm}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 1818, special: 0}
      - {pattern: "{acosh,atanh,exp2,gelu_tanh}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 1818, special: 1038}
      - {pattern: "{asinh,cos,cosh}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 2078, special: 1040}
      - {pattern: atanh/special-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.86e+07, bad: 1662, special: 830}
      - {pattern: "{acos,acosh,asin,exp2}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.86e+07, bad: 1662, special: 0}
      - {pattern: "{asinh,atan,cosh,gelu_grad,gelu_tanh}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.86e+07, bad: 4156, special: 0}
      - {pattern: "{acos,acosh,atanh,logit}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.53e+10, bad: 8311, special: 0}
      - {pattern: acos/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 1039, special: 0}
      - {pattern: atanh/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 692, special: 346}
      - {pattern: "{asin,asinh,atan,cos,cosh,exp2,gelu,gelu_tanh,hard_swish,mish}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 692, special: 0}
      - {pattern: acos/signed-zeros/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 1386, special: 0}
      - {pattern: pow/signed-zeros/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 1386, special: 926}
      - {pattern: "{asin,asinh,atan,cos,cosh,exp2,sin,sinh,tan,tanh}/signed-zeros/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 1038, special: 0}
      - {pattern: "{atanh,log,log10}/signed-zeros/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07, bad: 1038, special: 694}
      - {pattern: cosh/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.22e+07, bad: 4155, special: 1384}
      - {pattern: logit/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.22e+07, bad: 694, special: 346}
      - {pattern: "{acos,asin,atanh,exp2}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.22e+07, bad: 3116, special: 692}
      - {pattern: "{atan,gelu_grad}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.22e+07, bad: 4155, special: 0}
      - {pattern: "{gelu,gelu_tanh,rsqrt}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.22e+07, bad: 3116, special: 0}
      - {pattern: cosh/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.02e+07, bad: 2078, special: 2077}
      - {pattern: exp2/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.02e+07, bad: 1660, special: 1246}
      - {pattern: "{acos,asin,l2_norm,layer_norm,sigmoid}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.02e+07, bad: 1660, special: 0}
      - {pattern: "{atan,instance_norm}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.02e+07, bad: 2078, special: 0}
      - {pattern: "{atanh,sinc}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.02e+07, bad: 1660, special: 829}
      - {pattern: atan/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.21e+07, bad: 8312, special: 0}
      - {pattern: exp2/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.21e+07, bad: 8312, special: 4156}
      - {pattern: tanh_grad/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.21e+07, bad: 8311, special: 2078}
      - {pattern: "{acos,asin,atanh,logit}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.21e+07, bad: 4156, special: 0}
      - {pattern: "{softsign,squared_difference,tanh}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.21e+07, bad: 8311, special: 0}
      - {pattern: "{acos,batch_norm,batch_norm_training,binary_cross_entropy}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.34e+08, bad: 2078, special: 0}
      - {pattern: "{add,cos,elu_grad,sigmoid_grad,sin,squared_difference,subtract,tan}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.27e+12, bad: 16396, special: 0}
      - {pattern: "{add,fmod,remainder,squared_difference,subtract}/near-equal/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.02e+17, bad: 1039, special: 0}
      - {pattern: "{add,fmod}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.87e+12, bad: 1039, special: 0}
      - {pattern: "{add,mish,sigmoid_grad,sin,subtract,tan}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.38e+12, bad: 8312, special: 0}
      - {pattern: "{add,remainder,squared_difference,subtract}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.08e+12, bad: 4152, special: 0}
      - {pattern: "{add,sigmoid_grad,squared_difference,subtract}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.02e+13, bad: 65616, special: 0}
      - {pattern: "{add,sigmoid_grad,subtract}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.4e+11, bad: 3117, special: 0}
      - {pattern: "{add,subtract}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.71e+16, bad: 2536, special: 0}
      - {pattern: "{add,subtract}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8312, special: 668}
      - {pattern: "{add,subtract}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8312, special: 0}
      - {pattern: "{add,subtract}/{beyond-float32,large,lopsided,rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 4155, special: 0}
      - {pattern: argmax/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 304, bad: 6, special: 0}
      - {pattern: argmin/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 304, bad: 13, special: 0}
      - {pattern: "{argmax,argmin}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 304, bad: 6, special: 0}
      - {pattern: "{argmax,argmin}/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 304, bad: 13, special: 0}
      - {pattern: "{asin,atan,atanh,reciprocal,sinh,softsign,tanh}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2078, special: 0}
      - {pattern: "{asinh,atan,batch_norm,binary_cross_entropy_with_logits,cosh,cumsum}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.12e+07, bad: 1039, special: 0}
      - {pattern: exp/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.83e+08, bad: 4155, special: 692}
      - {pattern: "{asinh,log_sigmoid,logaddexp}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.83e+08, bad: 4155, special: 0}
      - {pattern: "{clip,elu,erf,hard_swish}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.83e+08, bad: 3116, special: 0}
      - {pattern: "{divide,lerp}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.83e+08, bad: 1644, special: 0}
      - {pattern: asinh/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8311, special: 0}
      - {pattern: selu/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8311, special: 416}
      - {pattern: selu/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 0}
      - {pattern: sqrt/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 416}
      - {pattern: sqrt/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 0}
      - {pattern: sqrt/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 932}
      - {pattern: "{asinh,gelu,gelu_tanh,hard_swish,silu}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8311, special: 0}
      - {pattern: "{asinh,gelu,selu,silu}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8312, special: 0}
      - {pattern: "{asinh,selu}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8311, special: 0}
      - {pattern: "{gelu,gelu_tanh,hard_swish,silu}/{extremes,large}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 0}
      - {pattern: "{gelu_tanh,hard_swish,sqrt}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8311, special: 0}
      - {pattern: log_softmax_grad/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.75e+07, bad: 2078, special: 948}
      - {pattern: std/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.75e+07, bad: 2078, special: 6}
      - {pattern: "{atan,prod}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.75e+07, bad: 2078, special: 0}
      - {pattern: "{batch_norm_training,instance_norm,layer_norm}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.75e+07, bad: 2078, special: 624}
      - {pattern: atanh/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1039, special: 620}
      - {pattern: logit/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1039, special: 192}
      - {pattern: sin/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1038, special: 0}
      - {pattern: "{ceil,trunc}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 324, special: 0}
      - {pattern: "{cos,tan}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1039, special: 0}
      - {pattern: fmod/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1039, special: 0}
      - {pattern: "{atanh,logit}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1039, special: 538}
      - {pattern: "{ceil,floor,floor_divide,trunc,trunc_divide}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 934, special: 0}
      - {pattern: "{batch_norm,batch_norm_training,instance_norm,l1_norm,l2_norm,l2_normalize}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.19e+07, bad: 1248, special: 0}
      - {pattern: "{batch_norm,batch_norm_training,instance_norm}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.89e+07, bad: 1248, special: 0}
      - {pattern: "{l1_norm,l2_norm}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.89e+07, bad: 13, special: 0}
      - {pattern: "{batch_norm,binary_cross_entropy,binary_cross_entropy_with_logits,cumsum,glu}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.86e+08, bad: 1248, special: 0}
      - {pattern: "{batch_norm,binary_cross_entropy,binary_cross_entropy_with_logits}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.25e+08, bad: 624, special: 0}
      - {pattern: batch_norm/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 2077, special: 98}
      - {pattern: binary_cross_entropy_with_logits/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 3229, special: 0}
      - {pattern: "{clip,erf}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 2077, special: 0}
      - {pattern: "{cumsum,elu,exp,gelu}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 2077, special: 962}
      - {pattern: binary_cross_entropy_with_logits/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 1264, special: 0}
      - {pattern: min/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 1264, special: 6}
      - {pattern: "{batch_norm,glu}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 1264, special: 184}
      - {pattern: "{cumsum,prelu}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 1264, special: 472}
      - {pattern: "{max,nll_loss}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 1264, special: 4}
      - {pattern: "{batch_norm,binary_cross_entropy_with_logits,cumsum,log_softmax_grad,max,min}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.04e+09, bad: 1121600, special: 0}
      - {pattern: glu/ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.04e+07, bad: 552, special: 0}
      - {pattern: "{batch_norm,binary_cross_entropy_with_logits,instance_norm,l2_normalize}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.04e+07, bad: 624, special: 0}
      - {pattern: "{batch_norm,binary_cross_entropy_with_logits,logsumexp}/{extremes,large}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2496, special: 0}
      - {pattern: "{batch_norm,cumsum,kl_div,logsumexp,max,min,nll_loss,prelu}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 1264, special: 0}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,instance_norm,l1_norm}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.64e+07, bad: 624, special: 0}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,instance_norm,l1_norm}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.04e+07, bad: 1248, special: 0}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,instance_norm,l1_norm}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.85e+07, bad: 624, special: 0}
      - {pattern: matmul/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.98e+06, bad: 1092, special: 520}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,var}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.98e+06, bad: 1092, special: 0}
      - {pattern: "{mean,sum}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.98e+06, bad: 1092, special: 20}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.01e+06, bad: 936, special: 0}
      - {pattern: "{mean,sum}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.01e+06, bad: 936, special: 6}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,std,var}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.84e+06, bad: 1872, special: 0}
      - {pattern: "{batch_norm_training,cosine_similarity,l2_norm,layer_norm}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.2e+07, bad: 45368, special: 0}
      - {pattern: "{batch_norm_training,group_norm,instance_norm,l1_norm,l2_norm,l2_normalize}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.85e+07, bad: 1121600, special: 0}
      - {pattern: "{batch_norm_training,group_norm,instance_norm,l1_norm,l2_norm}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.89e+06, bad: 624, special: 0}
      - {pattern: "{batch_norm_training,group_norm,instance_norm}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.9e+06, bad: 1248, special: 0}
      - {pattern: "{batch_norm_training,group_norm,l2_norm,std,var}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.0e+06, bad: 624, special: 0}
      - {pattern: "{batch_norm_training,group_norm,l2_norm}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.02e+06, bad: 624, special: 0}
      - {pattern: "{batch_norm_training,group_norm}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.35e+06, bad: 1871, special: 0}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits,cumsum,glu}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.9e+08, bad: 2212, special: 0}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits}/ordinary-reduction.mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.66e+06, bad: 1, special: 0}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits}/ordinary-reduction.sum/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+07, bad: 1, special: 0}
      - {pattern: clip/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.03e+09, bad: 2078, special: 0}
      - {pattern: erf/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.03e+09, bad: 98, special: 0}
      - {pattern: relu6/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.03e+09, bad: 48, special: 0}
      - {pattern: "{binary_cross_entropy,kl_div,softsign}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.03e+09, bad: 1812, special: 0}
      - {pattern: "{binary_cross_entropy,prelu}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.92e+08, bad: 553, special: 0}
      - {pattern: "{binary_cross_entropy_with_logits,clip,cosh,cumsum,divide,elu,erf,exp,exp2}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65616, special: 0}
      - {pattern: "{binary_cross_entropy_with_logits,clip,cosh,cumsum,divide,elu,erf,exp,exp2}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 16396, special: 0}
      - {pattern: "{binary_cross_entropy_with_logits,clip,cosh,cumsum,divide,elu,erf,exp,exp2}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1039, special: 0}
      - {pattern: cosine_similarity/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.86e+07, bad: 1, special: 0}
      - {pattern: "{binary_cross_entropy_with_logits,cos,cosh,gelu_grad}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.86e+07, bad: 4, special: 0}
      - {pattern: "{elu,exp2}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.86e+07, bad: 3, special: 0}
      - {pattern: hard_shrink/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+09, bad: 46, special: 0}
      - {pattern: "{binary_cross_entropy_with_logits,cos}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+09, bad: 1106, special: 0}
      - {pattern: "{erf,exp,exp2,group_norm}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+09, bad: 1872, special: 0}
      - {pattern: binary_cross_entropy_with_logits/large-mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.42e+07, bad: 553, special: 0}
      - {pattern: "{cosine_similarity,glu,l1_norm,l2_norm}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.42e+07, bad: 552, special: 0}
      - {pattern: "{binary_cross_entropy_with_logits,cumsum,glu,kl_div,nll_loss,prelu}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 2212, special: 0}
      - {pattern: "{max,min}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 13, special: 0}
      - {pattern: cumsum/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1658, special: 0}
      - {pattern: divide/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6698, special: 848}
      - {pattern: exp/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 5637, special: 2378}
      - {pattern: gelu_grad/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 5637, special: 0}
      - {pattern: "{clip,cosh,elu,erf,exp2,gelu,gelu_tanh,glu,hard_shrink}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3116, special: 0}
      - {pattern: divide/special-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09, bad: 2077, special: 748}
      - {pattern: logaddexp/special-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09, bad: 4156, special: 0}
      - {pattern: "{clip,elu}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09, bad: 2077, special: 0}
      - {pattern: "{erf,exp,gelu,lerp,log_sigmoid,mish}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09, bad: 2236, special: 0}
      - {pattern: clip/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.09e+08, bad: 8312, special: 0}
      - {pattern: square/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.09e+08, bad: 8311, special: 2078}
      - {pattern: "{erf,hard_tanh,minimum,relu6,sinc}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.09e+08, bad: 7272, special: 0}
      - {pattern: clip/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2078, special: 0}
      - {pattern: "{clip,hard_tanh}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2078, special: 0}
      - {pattern: "{hard_tanh,relu6,sign}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 832, special: 0}
      - {pattern: "{relu6,sign}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2074, special: 0}
      - {pattern: "{cos,elu_grad,huber_loss,l1_loss,log,log10,log2,mse_loss,soft_shrink,xlogy}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.78e+12, bad: 65616, special: 0}
      - {pattern: "{cos,fmod,log_sigmoid,remainder,softplus}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.63e+13, bad: 8312, special: 0}
      - {pattern: "{cos,remainder}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.18e+17, bad: 8312, special: 0}
      - {pattern: "{cos,remainder}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.18e+17, bad: 3246, special: 0}
      - {pattern: "{cos,sin,tan}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.18e+24, bad: 2078, special: 0}
      - {pattern: cosh/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.55e+13, bad: 2078, special: 2078}
      - {pattern: "{exp,exp2,pow}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.55e+13, bad: 2077, special: 2077}
      - {pattern: "{l1_norm,l2_norm,l2_normalize,local_response_norm,matmul}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.55e+13, bad: 2077, special: 0}
      - {pattern: exp2/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+14, bad: 2842, special: 178}
      - {pattern: sigmoid/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+14, bad: 1386, special: 0}
      - {pattern: softplus_grad/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+14, bad: 3117, special: 0}
      - {pattern: "{cosh,exp,pow,sinh}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+14, bad: 2842, special: 1292}
      - {pattern: "{silu,sin,tan}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+14, bad: 2842, special: 0}
      - {pattern: pow/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.95e+13, bad: 8311, special: 6234}
      - {pattern: sigmoid/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.95e+13, bad: 8312, special: 0}
      - {pattern: "{cosh,exp,sinh}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.95e+13, bad: 8312, special: 4156}
      - {pattern: "{cosh,log_softmax,logsumexp,softmax,softmax_cross_entropy}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.71e+07, bad: 1106, special: 0}
      - {pattern: "{cosine_similarity,cumsum,l1_norm,l2_norm,l2_normalize,log_softmax}/long-columns/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.79e+07, bad: 12300, special: 0}
      - {pattern: "{cosine_similarity,group_norm,mean,sum}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.43e+06, bad: 1248, special: 0}
      - {pattern: "{cosine_similarity,group_norm}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.88e+06, bad: 1248, special: 0}
      - {pattern: "{cosine_similarity,l2_norm,std,var}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.52e+13, bad: 13, special: 0}
      - {pattern: "{l1_norm,matmul,mean,softmax_grad,sum}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.52e+13, bad: 1106, special: 0}
      - {pattern: "{cosine_similarity,l1_norm,layer_norm,log_softmax,logsumexp,mean}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.04e+06, bad: 28693, special: 0}
      - {pattern: "{cosine_similarity,mean}/{beyond-float32,ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 557000, bad: 7, special: 0}
      - {pattern: "{cosine_similarity,sum}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.52e+06, bad: 7, special: 0}
      - {pattern: "{cumsum,glu,huber_loss,l1_loss,local_response_norm,log_softmax}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.31e+09, bad: 553, special: 0}
      - {pattern: cumsum/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2212, special: 0}
      - {pattern: glu/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 1105, special: 0}
      - {pattern: "{cumsum,glu}/{extremes,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2212, special: 0}
      - {pattern: "{cumsum,log_softmax_grad,matmul,sparse_softmax_cross_entropy}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.78e+07, bad: 28693, special: 0}
      - {pattern: "{divide,exp,gelu,reciprocal}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.16e+08, bad: 3, special: 0}
      - {pattern: "{erf,log_sigmoid,logaddexp,mish,softplus}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.16e+08, bad: 4, special: 0}
      - {pattern: logit/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.38e+99, bad: 2074, special: 932}
      - {pattern: sinc/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.38e+99, bad: 2074, special: 0}
      - {pattern: "{divide,fmod,remainder}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.38e+99, bad: 2078, special: 1784}
      - {pattern: "{floor_divide,log,log10,log2,pow,rsqrt}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.38e+99, bad: 2077, special: 1584}
      - {pattern: logaddexp/lopsided/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.7e+269, bad: 2078, special: 0}
      - {pattern: pow/lopsided/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.7e+269, bad: 2077, special: 1544}
      - {pattern: tanh_grad/lopsided/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.7e+269, bad: 2077, special: 242}
      - {pattern: "{divide,fmod,remainder}/lopsided/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.7e+269, bad: 2078, special: 850}
      - {pattern: "{floor_divide,trunc_divide}/lopsided/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.7e+269, bad: 2077, special: 612}
      - {pattern: reciprocal/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 4155, special: 0}
      - {pattern: "{divide,fmod}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 4156, special: 2500}
      - {pattern: "{log,log10,log2,rsqrt}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 2077, special: 416}
      - {pattern: "{pow,remainder,xlogy}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 4155, special: 3158}
      - {pattern: softmax/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1105, special: 0}
      - {pattern: "{divide,fmod,reciprocal,remainder,sin,tan}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 2078, special: 0}
      - {pattern: "{log_sigmoid,rsqrt,softplus}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 2077, special: 0}
      - {pattern: relu_grad/near-equal/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1038, special: 0}
      - {pattern: "{divide,gelu_grad,lerp,logaddexp,maximum,minimum,pow,selu_grad}/near-equal/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1039, special: 0}
      - {pattern: reciprocal/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.75e+287, bad: 4155, special: 520}
      - {pattern: rsqrt/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.75e+287, bad: 2077, special: 520}
      - {pattern: "{divide,pow}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.75e+287, bad: 4155, special: 2728}
      - {pattern: rsqrt/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.64e+269, bad: 8311, special: 0}
      - {pattern: "{divide,reciprocal}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.64e+269, bad: 8312, special: 0}
      - {pattern: log_sigmoid/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.82e+08, bad: 1039, special: 0}
      - {pattern: "{elu,erf,exp}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.82e+08, bad: 692, special: 0}
      - {pattern: elu_grad/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 1384, special: 0}
      - {pattern: multiply/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8311, special: 2998}
      - {pattern: multiply/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 3490, special: 1038}
      - {pattern: multiply/lopsided/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 3490, special: 224}
      - {pattern: multiply/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: multiply/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 1384, special: 230}
      - {pattern: relu_grad/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 3490, special: 0}
      - {pattern: "relu_grad/{large,lopsided,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: where/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: "{elu_grad,maximum,where}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8311, special: 0}
      - {pattern: "{elu_grad,maximum,where}/{large,lopsided,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 3490, special: 0}
      - {pattern: "{elu_grad,relu_grad,where}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8311, special: 0}
      - {pattern: "{maximum,multiply}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 8312, special: 0}
      - {pattern: "{maximum,relu_grad}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 232, special: 0}
      - {pattern: elu_grad/near-equal/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.13e+10, bad: 3116, special: 0}
      - {pattern: "elu_grad/{nan,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.13e+10, bad: 6694, special: 0}
      - {pattern: xlogy/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.13e+10, bad: 6694, special: 848}
      - {pattern: xlogy/near-equal/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.13e+10, bad: 1038, special: 0}
      - {pattern: xlogy/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.13e+10, bad: 3116, special: 692}
      - {pattern: "{elu_grad,xlogy}/{dense,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.13e+10, bad: 3116, special: 0}
      - {pattern: "{equal,less,less_equal,not_equal}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 240, special: 0}
      - {pattern: "{equal,not_equal}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 1172, special: 0}
      - {pattern: "{equal,not_equal}/lopsided/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 522, special: 0}
      - {pattern: "{equal,not_equal}/{large,near-equal}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 1038, special: 0}
      - {pattern: "{less,less_equal}/{extremes,near-equal}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 1038, special: 0}
      - {pattern: "{less,less_equal}/{large,lopsided}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 522, special: 0}
      - {pattern: "{equal,less,less_equal,not_equal}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 420, special: 0}
      - {pattern: "{equal,not_equal}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 1550, special: 0}
      - {pattern: "{less,less_equal}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 796, special: 0}
      - {pattern: exp/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+09, bad: 2076, special: 1246}
      - {pattern: "{erf,nll_loss}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+09, bad: 830, special: 0}
      - {pattern: "{erf,exp}/signed-zeros/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.16e+08, bad: 1038, special: 0}
      - {pattern: "{exp2,gelu_grad,gelu_tanh,glu,hard_swish,instance_norm,l2_normalize}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.64e+07, bad: 1039, special: 0}
      - {pattern: "{floor_divide,trunc_divide}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.7e+15, bad: 4156, special: 0}
      - {pattern: floor_divide/near-equal/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1034, special: 0}
      - {pattern: floor_divide/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1132, special: 0}
      - {pattern: "trunc_divide/{near-equal,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300, bad: 1034, special: 0}
      - {pattern: fmod/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.43e+13, bad: 4660, special: 508}
      - {pattern: "{huber_loss,l1_loss,mse_loss}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.43e+13, bad: 4660, special: 0}
      - {pattern: "{fmod,remainder}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.35e+13, bad: 16396, special: 0}
      - {pattern: "{gelu,gelu_grad,gelu_tanh,hard_shrink,hard_swish}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8198, special: 0}
      - {pattern: "{glu,hard_tanh,kl_div}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4048, special: 0}
      - {pattern: "{gelu,gelu_grad,gelu_tanh,hard_shrink,hard_swish}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1039, special: 0}
      - {pattern: "{glu,hard_tanh,kl_div}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 553, special: 0}
      - {pattern: "{gelu,gelu_grad,gelu_tanh,hard_shrink,hard_swish}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65616, special: 0}
      - {pattern: "{group_norm,hard_tanh}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 45368, special: 0}
      - {pattern: glu/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+08, bad: 1817, special: 166}
      - {pattern: hard_swish/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+08, bad: 1817, special: 520}
      - {pattern: local_response_norm/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+08, bad: 1817, special: 0}
      - {pattern: "{gelu_grad,logaddexp}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+08, bad: 4156, special: 2080}
      - {pattern: "{lerp,log_sigmoid}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+08, bad: 2490, special: 570}
      - {pattern: gelu_grad/positions/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8311, special: 0}
      - {pattern: lerp/lopsided/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2837, special: 174}
      - {pattern: "lerp/{small,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 0}
      - {pattern: selu_grad/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8311, special: 1828}
      - {pattern: selu_grad/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 0}
      - {pattern: softplus_grad/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 3810, special: 0}
      - {pattern: "{gelu_grad,lerp}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2837, special: 174}
      - {pattern: "{gelu_grad,selu_grad,softplus_grad}/{lopsided,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2837, special: 0}
      - {pattern: "{gelu_grad,softplus_grad}/{large,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 0}
      - {pattern: "{lerp,selu_grad,softplus_grad}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 8312, special: 0}
      - {pattern: "{lerp,selu_grad}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2837, special: 0}
      - {pattern: glu/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.86e+07, bad: 1, special: 0}
      - {pattern: "{gelu_tanh,layer_norm}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.86e+07, bad: 4, special: 0}
      - {pattern: "{l2_normalize,local_response_norm,log,log10,log2}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.86e+07, bad: 3, special: 0}
      - {pattern: "{gelu_tanh,hard_swish,log,log10,log2}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2077, special: 0}
      - {pattern: "{hard_shrink,leaky_relu,lerp}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4156, special: 0}
      - {pattern: "{hard_tanh,logit}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 64, special: 0}
      - {pattern: "{greater,greater_equal}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 124, special: 0}
      - {pattern: "{greater,greater_equal}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 592, special: 0}
      - {pattern: "{greater,greater_equal}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 57420, special: 0}
      - {pattern: "{greater,greater_equal}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 20516, special: 0}
      - {pattern: "{greater,greater_equal}/{large,lopsided}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 416, special: 0}
      - {pattern: "{greater,greater_equal}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4298, special: 0}
      - {pattern: "{greater,greater_equal}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 214, special: 0}
      - {pattern: "{greater,greater_equal}/{near-equal,ordinary,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 922, special: 0}
      - {pattern: kl_div/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+06, bad: 2, special: 0}
      - {pattern: "{group_norm,rms_norm}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+06, bad: 4, special: 0}
      - {pattern: hard_swish/dense/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8311, special: 0}
      - {pattern: "{hard_shrink,leaky_relu,nan_to_num,neg}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8312, special: 0}
      - {pattern: "{hard_tanh,lerp,maximum,minimum}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2078, special: 0}
      - {pattern: hard_shrink/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 1038, special: 0}
      - {pattern: "hard_shrink/{large,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2768, special: 0}
      - {pattern: round/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2768, special: 0}
      - {pattern: round/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 290, special: 0}
      - {pattern: round/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: "{hard_shrink,round}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2077, special: 0}
      - {pattern: "{hard_shrink,round}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 6234, special: 0}
      - {pattern: hard_tanh/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+09, bad: 518, special: 0}
      - {pattern: lerp/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+09, bad: 8311, special: 0}
      - {pattern: logaddexp/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+09, bad: 7272, special: 0}
      - {pattern: logit/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+09, bad: 3116, special: 596}
      - {pattern: "{hard_swish,leaky_relu,mish}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+09, bad: 3116, special: 0}
      - {pattern: "{max,min}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+09, bad: 518, special: 16}
      - {pattern: "{maximum,minimum}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+09, bad: 7272, special: 1022}
      - {pattern: hard_swish/special-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.11e+07, bad: 2077, special: 0}
      - {pattern: "{log,log10,rsqrt}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.11e+07, bad: 2077, special: 416}
      - {pattern: "{log2,pow}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.11e+07, bad: 1082, special: 416}
      - {pattern: "{selu,selu_grad,sigmoid,silu,sinc}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.11e+07, bad: 4156, special: 0}
      - {pattern: hard_tanh/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09, bad: 494, special: 0}
      - {pattern: "{leaky_relu,lerp,log_sigmoid,logaddexp,maximum,minimum,mish}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09, bad: 1039, special: 0}
      - {pattern: "{huber_loss,kl_div,mse_loss,nll_loss,softmax_cross_entropy}/ordinary-reduction.sum/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.21e+07, bad: 1, special: 0}
      - {pattern: "{huber_loss,kl_div,nll_loss,softmax_cross_entropy}/ordinary-reduction.mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.02e+07, bad: 1, special: 0}
      - {pattern: "{huber_loss,l1_loss,mse_loss}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.11e+14, bad: 160695, special: 0}
      - {pattern: "{huber_loss,l1_loss}/{beyond-float32,extremes,large,large-mean,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2212, special: 0}
      - {pattern: "{instance_norm,kl_div,l1_norm,l2_normalize,leaky_relu,lerp,log_softmax}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.29e+09, bad: 65616, special: 0}
      - {pattern: "{instance_norm,l2_normalize,layer_norm,local_response_norm}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.23e+07, bad: 1014, special: 0}
      - {pattern: "{l1_norm,l2_norm}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.23e+07, bad: 1014, special: 6}
      - {pattern: instance_norm/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.95e+07, bad: 1871, special: 0}
      - {pattern: l2_normalize/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.95e+07, bad: 1871, special: 1560}
      - {pattern: "{l1_norm,l2_norm}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.95e+07, bad: 20, special: 0}
      - {pattern: "{layer_norm,local_response_norm}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.95e+07, bad: 1580, special: 0}
      - {pattern: "{instance_norm,layer_norm,sigmoid}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.93e+08, bad: 1872, special: 0}
      - {pattern: "{log_sigmoid,logaddexp,softplus}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.93e+08, bad: 2078, special: 0}
      - {pattern: "{kl_div,layer_norm,prelu}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.89e+09, bad: 2212, special: 0}
      - {pattern: "{max,min,nll_loss}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.89e+09, bad: 13, special: 0}
      - {pattern: "{kl_div,log_softmax_grad,matmul,max,min,nll_loss,prelu,prod}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1264, special: 0}
      - {pattern: "{l1_loss,mse_loss}/ordinary-reduction.mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.58e+06, bad: 1, special: 0}
      - {pattern: "{l1_norm,l2_norm,log_softmax}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.97e+07, bad: 1569, special: 20}
      - {pattern: "{l2_normalize,layer_norm}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.97e+07, bad: 1569, special: 0}
      - {pattern: "{log,log10,log2}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.97e+07, bad: 2077, special: 1040}
      - {pattern: "{l1_norm,l2_normalize,matmul,mean,rms_norm,softmax_cross_entropy,sum}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.36e+13, bad: 1422, special: 0}
      - {pattern: "{l1_norm,matmul}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 65900, bad: 133, special: 0}
      - {pattern: "{l2_norm,l2_normalize,layer_norm,local_response_norm,log_softmax,logsumexp}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.98e+07, bad: 1106, special: 0}
      - {pattern: "{l2_norm,l2_normalize,layer_norm,local_response_norm,log_softmax,logsumexp}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.86e+07, bad: 553, special: 0}
      - {pattern: "{l2_norm,l2_normalize,layer_norm,logsumexp,matmul,mean,prod,rms_norm}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.71e+07, bad: 553, special: 0}
      - {pattern: "{l2_norm,l2_normalize,softmax,softmax_cross_entropy,softmax_grad,std,var}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 686000, bad: 28693, special: 0}
      - {pattern: "{l2_normalize,layer_norm,local_response_norm,log_softmax_grad,matmul,mean}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.15e+07, bad: 553, special: 0}
      - {pattern: "{l2_normalize,layer_norm,logsumexp,matmul,mean,rms_norm}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.46e+07, bad: 553, special: 0}
      - {pattern: "{l2_normalize,local_response_norm,log_softmax,log_softmax_grad}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.36e+07, bad: 1106, special: 0}
      - {pattern: "{layer_norm,local_response_norm,log_softmax,log_softmax_grad,logsumexp,matmul}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.84e+07, bad: 1106, special: 0}
      - {pattern: "{layer_norm,local_response_norm,log_softmax,log_softmax_grad,logsumexp,rms_norm}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.08e+07, bad: 553, special: 0}
      - {pattern: "{layer_norm,local_response_norm,log_softmax,log_softmax_grad,logsumexp}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.56e+07, bad: 553, special: 0}
      - {pattern: "{layer_norm,log_softmax,logsumexp,matmul,mean,rms_norm,softmax}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.25e+07, bad: 160695, special: 0}
      - {pattern: "{layer_norm,rms_norm}/{mixed-forms-plain,ordinary-plain}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.21e+07, bad: 553, special: 0}
      - {pattern: "{leaky_relu,lerp,local_response_norm,log_softmax,log_softmax_grad}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 16396, special: 0}
      - {pattern: "{leaky_relu,lerp,log_softmax_grad,logaddexp,logit,max,maximum,min,minimum}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.3e+09, bad: 1039, special: 0}
      - {pattern: "{local_response_norm,log_softmax_grad}/{extremes,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.97e+15, bad: 2212, special: 0}
      - {pattern: "{log,log10,log2,remainder,sigmoid_grad,sin,subtract,tan}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.04e+12, bad: 1039, special: 0}
      - {pattern: "log2/{beyond-float32,large,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 2077, special: 0}
      - {pattern: xlogy/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 2077, special: 6}
      - {pattern: xlogy/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 4155, special: 0}
      - {pattern: "xlogy/{beyond-float32,near-points}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 2077, special: 0}
      - {pattern: "{log,log10,log2,xlogy}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 8311, special: 0}
      - {pattern: "{log,log10,log2}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 1038, special: 0}
      - {pattern: "{log,log10}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 3116, special: 0}
      - {pattern: "{log,log10}/{beyond-float32,large}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 2077, special: 0}
      - {pattern: "{log,log10,log2}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.5e+10, bad: 2966, special: 298}
      - {pattern: "{log,log10,log2}/{dense,mixed-forms}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.5e+10, bad: 8311, special: 0}
      - {pattern: "{log_sigmoid,logaddexp,softplus}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+44, bad: 3117, special: 0}
      - {pattern: log_sigmoid/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.64e+15, bad: 2077, special: 0}
      - {pattern: softmax_grad/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.64e+15, bad: 2212, special: 0}
      - {pattern: "{log_softmax,log_softmax_grad,logit,logsumexp,rsqrt,sigmoid}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.45e+07, bad: 3, special: 0}
      - {pattern: "{selu,selu_grad,silu}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.45e+07, bad: 4, special: 0}
      - {pattern: logsumexp/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.98e+07, bad: 664, special: 16}
      - {pattern: matmul/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.98e+07, bad: 664, special: 0}
      - {pattern: "{log_softmax,softmax}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.98e+07, bad: 1659, special: 1560}
      - {pattern: "{log_softmax_grad,rms_norm}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.98e+07, bad: 1580, special: 0}
      - {pattern: "{mean,prod}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.98e+07, bad: 20, special: 0}
      - {pattern: log_softmax/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+07, bad: 1027, special: 216}
      - {pattern: log_softmax_grad/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+07, bad: 1027, special: 100}
      - {pattern: logsumexp/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+07, bad: 1027, special: 2}
      - {pattern: "{matmul,rms_norm,softmax}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+07, bad: 1027, special: 0}
      - {pattern: "{log_softmax,sparse_softmax_cross_entropy}/{extremes,large,large-mean}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 2212, special: 0}
      - {pattern: "{log_softmax_grad,logit,logsumexp,matmul,max,maximum,mean,min,minimum,mish}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.38e+09, bad: 65616, special: 0}
      - {pattern: log_softmax_grad/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07, bad: 2077, special: 1560}
      - {pattern: logit/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07, bad: 1557, special: 1038}
      - {pattern: sigmoid/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07, bad: 2077, special: 0}
      - {pattern: silu/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07, bad: 2077, special: 520}
      - {pattern: "{logsumexp,prod}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07, bad: 1557, special: 20}
      - {pattern: "{rms_norm,sinc}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07, bad: 1569, special: 0}
      - {pattern: "{selu,sin}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07, bad: 2078, special: 1040}
      - {pattern: "{log_softmax_grad,logsumexp,mean,softmax,std,sum,var}/long-columns/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.33e+07, bad: 12300, special: 0}
      - {pattern: "{log_softmax_grad,max,min,mse_loss,nll_loss,prelu}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 632, special: 0}
      - {pattern: "{logaddexp,logit,max,maximum,min,minimum,mish,nan_to_num,neg,nll_loss,pow}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.28e+09, bad: 16396, special: 0}
      - {pattern: "{logsumexp,matmul,rms_norm,softmax,softmax_cross_entropy}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.74e+07, bad: 1106, special: 0}
      - {pattern: "{mean,prod}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.74e+07, bad: 13, special: 0}
      - {pattern: "{matmul,mean,prod,rms_norm,softmax,softmax_cross_entropy}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.07e+07, bad: 553, special: 0}
      - {pattern: nll_loss/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4156, special: 2}
      - {pattern: prelu/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4156, special: 178}
      - {pattern: selu_grad/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4156, special: 2080}
      - {pattern: "{max,min}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4156, special: 12}
      - {pattern: "{mish,softplus}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4156, special: 520}
      - {pattern: pow/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.45e+07, bad: 1039, special: 94}
      - {pattern: "{max,min,nll_loss,rms_norm,sigmoid,silu,sinc,sinh,soft_shrink}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.45e+07, bad: 1039, special: 0}
      - {pattern: "{max,min,nll_loss}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.3e+08, bad: 7, special: 0}
      - {pattern: "{max,min,prelu}/{extremes,large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 2528, special: 0}
      - {pattern: "{max,min}/long-columns/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.3e+08, bad: 3, special: 0}
      - {pattern: relu6/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 94, special: 0}
      - {pattern: "{maximum,minimum}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3117, special: 0}
      - {pattern: "{nan_to_num,neg,reciprocal,relu_grad,selu}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2442, special: 0}
      - {pattern: "{relu,rsqrt}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2077, special: 0}
      - {pattern: "{mean,rms_norm,softmax,softmax_cross_entropy,softmax_grad}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.91e+07, bad: 1106, special: 0}
      - {pattern: "{mean,sum}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 487000, bad: 14, special: 12}
      - {pattern: "{mish,nan_to_num,neg,pow,reciprocal,rsqrt}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.24e+09, bad: 1039, special: 0}
      - {pattern: "{nll_loss,prelu,relu,relu6,relu_grad}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.24e+09, bad: 1038, special: 0}
      - {pattern: reciprocal/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.83e+08, bad: 1384, special: 0}
      - {pattern: "{mish,selu,selu_grad,softplus}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.83e+08, bad: 4156, special: 0}
      - {pattern: "{multiply,nan_to_num,neg,reciprocal,rsqrt}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.35e+09, bad: 1039, special: 0}
      - {pattern: "{prelu,relu,relu6,relu_grad}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.35e+09, bad: 1038, special: 0}
      - {pattern: "{nan_to_num,neg,pow,reciprocal}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65616, special: 0}
      - {pattern: "{nll_loss,prelu,prod,relu,relu6,relu_grad}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65615, special: 0}
      - {pattern: pow/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 5676, special: 338}
      - {pattern: "{nan_to_num,neg,selu}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3116, special: 0}
      - {pattern: "{nll_loss,prelu,relu,relu6,relu_grad}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2044, special: 0}
      - {pattern: "{reciprocal,rsqrt}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3116, special: 298}
      - {pattern: "{nll_loss,prelu,softmax_grad}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 560800, special: 0}
      - {pattern: relu_grad/dense/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2077, special: 0}
      - {pattern: "{pow,relu,relu6,rsqrt,selu_grad}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8311, special: 0}
      - {pattern: "{reciprocal,selu,sigmoid,silu,sinc,sinh}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8312, special: 0}
      - {pattern: "{prelu,relu,relu6,relu_grad}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8197, special: 0}
      - {pattern: "{reciprocal,rsqrt,selu,selu_grad,sigmoid,silu}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8198, special: 0}
      - {pattern: "{prod,rms_norm,softmax,softmax_cross_entropy,softmax_grad}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.03e+07, bad: 1106, special: 0}
      - {pattern: reciprocal/special-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09, bad: 830, special: 416}
      - {pattern: softplus/special-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09, bad: 2078, special: 0}
      - {pattern: "{relu6,trunc}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 1392, special: 0}
      - {pattern: "{relu_grad,where}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 4155, special: 0}
      - {pattern: "{relu_grad,rsqrt,sqrt}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1038, special: 0}
      - {pattern: "{selu,selu_grad}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1039, special: 0}
      - {pattern: "{rms_norm,rsqrt,selu,selu_grad,sigmoid,silu,sinc,sinh,softmax,softmax_grad}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.4e+08, bad: 65616, special: 0}
      - {pattern: "{rms_norm,softmax_grad,sum}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.34e+07, bad: 553, special: 0}
      - {pattern: "rms_norm/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 0}
      - {pattern: square/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2078, special: 988}
      - {pattern: square/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2077, special: 0}
      - {pattern: "{rms_norm,sum}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.08e+06, bad: 28693, special: 0}
      - {pattern: "{selu,selu_grad,sigmoid,silu,sinc,sinh,softmax_grad,softplus_grad,softsign}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.25e+08, bad: 1039, special: 0}
      - {pattern: "{selu,selu_grad,sin,softplus,square,tan,where}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09, bad: 1039, special: 0}
      - {pattern: softplus/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.72e+07, bad: 1039, special: 0}
      - {pattern: "{selu,sigmoid,silu,sin,sinc,sinh,softsign,tan,tanh}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.72e+07, bad: 692, special: 0}
      - {pattern: selu_grad/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.01e+08, bad: 7272, special: 0}
      - {pattern: softplus_grad/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.01e+08, bad: 5637, special: 0}
      - {pattern: "{sigmoid,silu,sinc,sinh,softsign,sqrt,square,tanh}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.01e+08, bad: 3116, special: 0}
      - {pattern: sqrt/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.27e+09, bad: 2077, special: 0}
      - {pattern: "{selu_grad,sinc,soft_shrink,softsign,square,tanh_grad,where}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.27e+09, bad: 3117, special: 0}
      - {pattern: sinh/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.61e+07, bad: 4155, special: 1384}
      - {pattern: softplus_grad/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.61e+07, bad: 4155, special: 0}
      - {pattern: "{sigmoid,silu,sinc,softsign,sqrt,tanh}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.61e+07, bad: 3116, special: 0}
      - {pattern: sinh/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.39e+13, bad: 2078, special: 2078}
      - {pattern: "{sigmoid,softmax_cross_entropy}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.39e+13, bad: 290, special: 0}
      - {pattern: sigmoid_grad/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.71e+10, bad: 4152, special: 0}
      - {pattern: "{sin,tan}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.71e+10, bad: 3116, special: 0}
      - {pattern: "{sin,sinh,softplus_grad}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07, bad: 4, special: 0}
      - {pattern: "{sinc,softmax,softmax_cross_entropy,softsign}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07, bad: 3, special: 0}
      - {pattern: "{sin,tan}/{lengths,positions,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.64e+15, bad: 65616, special: 0}
      - {pattern: "{sinc,sinh,softplus_grad,softsign,sqrt,square,tanh,tanh_grad,where,xlogy}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 16396, special: 0}
      - {pattern: softmax_cross_entropy/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.18e+07, bad: 1185, special: 10}
      - {pattern: softplus_grad/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.18e+07, bad: 4025, special: 1820}
      - {pattern: "{sinh,softmax_grad}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.18e+07, bad: 4025, special: 1560}
      - {pattern: "{softmax,softsign}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.18e+07, bad: 1185, special: 0}
      - {pattern: sinh/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.0e+07, bad: 2212, special: 2077}
      - {pattern: softmax/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.0e+07, bad: 2212, special: 0}
      - {pattern: softsign/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.0e+07, bad: 414, special: 0}
      - {pattern: tanh/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.0e+07, bad: 830, special: 0}
      - {pattern: softplus_grad/special-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.03e+07, bad: 4156, special: 0}
      - {pattern: xlogy/special-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.03e+07, bad: 3736, special: 748}
      - {pattern: "{sinh,tanh}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.03e+07, bad: 3736, special: 0}
      - {pattern: "{softsign,sqrt}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.03e+07, bad: 2077, special: 0}
      - {pattern: "{softmax,softmax_cross_entropy,softmax_grad,softplus_grad,softsign}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.19e+07, bad: 1039, special: 0}
      - {pattern: "{softmax,softmax_cross_entropy,softmax_grad,sparse_softmax_cross_entropy,std,var}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.2e+07, bad: 553, special: 0}
      - {pattern: "{softmax,softmax_cross_entropy,softmax_grad,sparse_softmax_cross_entropy}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.66e+07, bad: 540, special: 0}
      - {pattern: softmax_grad/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.02e+07, bad: 1580, special: 0}
      - {pattern: sparse_softmax_cross_entropy/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.02e+07, bad: 1580, special: 16}
      - {pattern: "{softmax_cross_entropy,std,sum,var}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.02e+07, bad: 20, special: 0}
      - {pattern: softmax_grad/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.03e+07, bad: 919, special: 100}
      - {pattern: "{softmax_cross_entropy,sparse_softmax_cross_entropy}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.03e+07, bad: 919, special: 4}
      - {pattern: "{std,var}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.03e+07, bad: 919, special: 0}
      - {pattern: "{softmax_cross_entropy,softmax_grad,sparse_softmax_cross_entropy,std}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.31e+07, bad: 553, special: 0}
      - {pattern: "{softmax_cross_entropy,sparse_softmax_cross_entropy,std,sum,var}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.51e+07, bad: 9, special: 0}
      - {pattern: "{softmax_cross_entropy,std,var}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.56e+07, bad: 1045, special: 0}
      - {pattern: "{softmax_grad,sparse_softmax_cross_entropy}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.97e+06, bad: 1106, special: 0}
      - {pattern: "{std,sum}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.97e+06, bad: 13, special: 0}
      - {pattern: "{softplus_grad,softsign,sparse_softmax_cross_entropy,sqrt,square,sum,tanh}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.22e+08, bad: 65616, special: 0}
      - {pattern: "{softplus_grad,sqrt,tanh_grad,where}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8311, special: 0}
      - {pattern: "{softsign,square,tanh}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 8312, special: 0}
      - {pattern: "{softplus_grad,tanh_grad,where}/near-equal/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1039, special: 0}
      - {pattern: tan/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.42e+07, bad: 4, special: 0}
      - {pattern: var/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.42e+07, bad: 1, special: 0}
      - {pattern: "{sparse_softmax_cross_entropy,sqrt,std,tanh,xlogy}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.42e+07, bad: 3, special: 0}
      - {pattern: sqrt/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.06e+07, bad: 2077, special: 520}
      - {pattern: tan/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.06e+07, bad: 3570, special: 1040}
      - {pattern: xlogy/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.06e+07, bad: 3570, special: 2338}
      - {pattern: "{sparse_softmax_cross_entropy,std,tanh}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.06e+07, bad: 2077, special: 0}
      - {pattern: "{sparse_softmax_cross_entropy,sqrt,tanh,tanh_grad}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.21e+07, bad: 1039, special: 0}
      - {pattern: "{sparse_softmax_cross_entropy,std,sum,var}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.04e+07, bad: 14, special: 0}
      - {pattern: "{sparse_softmax_cross_entropy,std,sum,var}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.11e+07, bad: 7, special: 0}
      - {pattern: "{sparse_softmax_cross_entropy,std,var}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.92e+07, bad: 14, special: 0}
      - {pattern: "{sqrt,square,tanh,tanh_grad,where}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1039, special: 0}
      - {pattern: "{std,sum,var}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.99e+07, bad: 30, special: 0}
      - {pattern: "{std,var}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 719000, bad: 7, special: 0}
      - {pattern: "{std,var}/ordinary-corrected/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.99e+07, bad: 7, special: 0}
      - {pattern: tanh/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.34e+07, bad: 174, special: 0}
      - {pattern: var/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.34e+07, bad: 174, special: 6}
      - {pattern: "{tanh_grad,where}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65616, special: 0}
      - {pattern: "{tanh_grad,where}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 4154, special: 0}
      - {pattern: "{trunc_divide,xlogy}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.59e+95, bad: 2077, special: 1584}
      - {pattern: adaptive_avg_pool2d/ordinary-global/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.65e+06, bad: 17, special: 0}
      - {pattern: addmm/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 622000, bad: 133, special: 0}
      - {pattern: addmm/long-constant/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 871000, bad: 133, special: 0}
      - {pattern: addmm/every-position/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.04e+07, bad: 3192, special: 0}
      - {pattern: addmm/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.04e+07, bad: 3192, special: 520}
      - {pattern: "addmm/{long,mixed-magnitudes,nan,nan-in-bias,ordinary,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.04e+07, bad: 664, special: 0}
      - {pattern: "addmm/{lengths,ordinary-transposed}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.43e+07, bad: 19855, special: 0}
      - {pattern: arange/past-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.79e+08, bad: 18, special: 0}
      - {pattern: arange/tenths/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.61e+07, bad: 4098, special: 0}
      - {pattern: argsort/keys-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.42e+284, bad: 1260017, special: 80184}
      - {pattern: argsort/many-nans-descending/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.42e+284, bad: 1608, special: 88}
      - {pattern: argsort/many-nans/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.42e+284, bad: 1604, special: 192}
      - {pattern: argsort/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.42e+284, bad: 1604, special: 32}
      - {pattern: "argsort/{keys,keys-descending}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.42e+284, bad: 4976, special: 308}
      - {pattern: argsort/presorted/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 362, special: 0}
      - {pattern: "argsort/{signed-zeros,signed-zeros-descending,ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 1002, special: 0}
      - {pattern: "avg_pool1d/{large,ordinary-combined,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.91e+14, bad: 1190, special: 0}
      - {pattern: avg_pool2d/ordinary-combined/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.32e+14, bad: 2380, special: 0}
      - {pattern: "avg_pool3d/{large,ordinary-combined,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.2e+14, bad: 7140, special: 0}
      - {pattern: "avg_pool3d/{mixed-forms,ordinary-long,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+08, bad: 66000, special: 0}
      - {pattern: "avg_pool3d/{nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.53e+07, bad: 1080, special: 0}
      - {pattern: cast/ordinary-same/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1039, special: 0}
      - {pattern: cast/conversion-overflow-to.int64/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 385, special: 0}
      - {pattern: cast/conversion-ties-to.int64/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19, bad: 4155, special: 0}
      - {pattern: "col2im/{mixed-forms,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.09e+07, bad: 420, special: 0}
      - {pattern: col2im/ordinary-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 33002, special: 0}
      - {pattern: "col2im/{ordinary,ordinary-combined-tiles,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1088, special: 0}
      - {pattern: "conv3d/{ordinary-combined,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.75e+08, bad: 66000, special: 0}
      - {pattern: "conv_transpose1d/{mixed-forms,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+08, bad: 66002, special: 0}
      - {pattern: conv_transpose1d/ordinary-combined/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.2e+07, bad: 4896, special: 0}
      - {pattern: "conv_transpose1d/{nan,ordinary,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.2e+07, bad: 2025, special: 0}
      - {pattern: conv_transpose2d/ordinary-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.78e+08, bad: 66002, special: 0}
      - {pattern: "conv_transpose2d/{mixed-forms,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.78e+08, bad: 22789, special: 0}
      - {pattern: "conv_transpose2d/{ordinary,ordinary-combined,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.46e+07, bad: 38592, special: 0}
      - {pattern: depth_to_space/every-bit-crd/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 134432, special: 266}
      - {pattern: depth_to_space/every-bit-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 134432, special: 15082}
      - {pattern: depth_to_space/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 134432, special: 574}
      - {pattern: depth_to_space/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 134432, special: 0}
      - {pattern: "depthwise_conv2d/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.56e+14, bad: 3420, special: 0}
      - {pattern: "depthwise_conv2d/{mixed-forms,nan,ordinary,ordinary-combined,ordinary-dilated}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.49e+07, bad: 7823, special: 0}
      - {pattern: "depthwise_conv2d/{ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.0e+07, bad: 1056, special: 0}
      - {pattern: einsum/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.59e+07, bad: 772, special: 520}
      - {pattern: "einsum/{long,long-constant,mixed-forms,nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.59e+07, bad: 664, special: 0}
      - {pattern: "embedding/{index-patterns,index-patterns-far,mixed-forms,nan,ordinary,ordinary-wide}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 24885, special: 0}
      - {pattern: "flip/{mixed-forms,ordinary-middle}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1659, special: 0}
      - {pattern: "gather_nd/{index-patterns,index-patterns-far,index-patterns-negative,mixed-forms}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 14615, special: 0}
      - {pattern: "gather_nd/{ordinary,ordinary-batched,ordinary-negative}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2923, special: 0}
      - {pattern: grid_sample/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.74e+08, bad: 2360, special: 0}
      - {pattern: grid_sample/ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.74e+08, bad: 797, special: 0}
      - {pattern: "grid_sample/{large-mean,mixed-forms,ordinary,spikes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.74e+08, bad: 1595, special: 0}
      - {pattern: "grid_sample/{long,nan,ordinary-cubic}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.37e+07, bad: 2394, special: 0}
      - {pattern: gru_cell/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.08e+14, bad: 126, special: 90}
      - {pattern: "gru_cell/{degenerate-rows,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.29e+07, bad: 314, special: 0}
      - {pattern: "gru_cell/{long,mixed-forms,nan-in-bias,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.29e+07, bad: 188, special: 0}
      - {pattern: "gru_cell/{ordinary-reset-first,ordinary-unbiased,spikes,table}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.47e+07, bad: 252, special: 0}
      - {pattern: linear/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 704000, bad: 133, special: 0}
      - {pattern: linear/lengths/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.42e+08, bad: 19855, special: 0}
      - {pattern: linear/every-position/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.64e+07, bad: 3192, special: 0}
      - {pattern: linear/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.64e+07, bad: 3192, special: 520}
      - {pattern: "linear/{long,long-constant,mixed-forms,mixed-magnitudes,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.64e+07, bad: 664, special: 0}
      - {pattern: "linear/{nan-in-bias,ordinary,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.24e+07, bad: 398, special: 0}
      - {pattern: lstm_cell/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.97e+76, bad: 252, special: 180}
      - {pattern: lstm_cell/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.36e+06, bad: 881, special: 0}
      - {pattern: lstm_cell/degenerate-rows/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.08e+07, bad: 756, special: 0}
      - {pattern: "lstm_cell/{long,mixed-forms,nan-in-bias,ordinary,ordinary-unbiased}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.08e+07, bad: 377, special: 0}
      - {pattern: "lstm_cell/{spikes,table}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.88e+07, bad: 756, special: 0}
      - {pattern: "nonzero/{extremes,sparse,sparse-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: outer/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15, bad: 2212, special: 228}
      - {pattern: outer/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.45e+08, bad: 1105, special: 0}
      - {pattern: outer/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.02e+08, bad: 132002, special: 2556}
      - {pattern: outer/ordinary-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.02e+08, bad: 132002, special: 0}
      - {pattern: "outer/{large,mixed-magnitudes,nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.02e+08, bad: 2764, special: 0}
      - {pattern: pad/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.75e+16, bad: 3318, special: 0}
      - {pattern: pad/every-bit-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 227418, special: 14818}
      - {pattern: "pad/{every-bit,every-bit-image-mode.edge,every-bit-image-mode.reflect}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 5710, special: 380}
      - {pattern: "pad/{mixed-forms,ordinary-tenth}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3318, special: 0}
      - {pattern: "resize_cubic/{infinities,mixed-forms,nan,ordinary,spikes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.48e+06, bad: 23694, special: 0}
      - {pattern: resize_cubic/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+13, bad: 25434, special: 4920}
      - {pattern: "resize_cubic/{ordinary-antialias,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+13, bad: 25434, special: 0}
      - {pattern: "resize_cubic/{large-mean,long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.85e+06, bad: 16956, special: 0}
      - {pattern: "resize_linear/{extremes,large,ordinary-antialias,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.44e+14, bad: 16968, special: 0}
      - {pattern: "resize_linear/{infinities,long,mixed-forms,nan,ordinary,spikes,ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+08, bad: 12095, special: 0}
      - {pattern: "resize_linear/{large-mean,ordinary-corners}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.67e+07, bad: 8484, special: 0}
      - {pattern: resize_nearest/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 12726, special: 440}
      - {pattern: "resize_nearest/{beyond-float32,long,mixed-forms,nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 12726, special: 0}
      - {pattern: "resize_nearest/{extremes,large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 16968, special: 0}
      - {pattern: scaled_dot_product_attention/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 852000, bad: 304, special: 0}
      - {pattern: scaled_dot_product_attention/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.22e+13, bad: 960, special: 0}
      - {pattern: "scaled_dot_product_attention/{large,large-masked}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 207000, bad: 320, special: 0}
      - {pattern: "scaled_dot_product_attention/{long,mixed-forms,nan,one-sign,ordinary,ordinary-masked}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.48e+06, bad: 2240, special: 0}
      - {pattern: "scaled_dot_product_attention/{ordinary-wide,spikes,table,ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.64e+06, bad: 24594, special: 0}
      - {pattern: scatter_add/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1000030, special: 332}
      - {pattern: "scatter_add/{index-patterns,index-patterns-far,index-patterns-negative}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1000030, special: 0}
      - {pattern: "scatter_add/{mixed-forms,nan,ordinary,ordinary-inner,ordinary-negative}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2765, special: 0}
      - {pattern: scatter_nd/ordinary-written/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2370, special: 0}
      - {pattern: scatter_nd/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 500015, special: 356}
      - {pattern: "scatter_nd/{empty,index-patterns,index-patterns-far,mixed-forms,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 500015, special: 0}
      - {pattern: "scatter_nd/{ordinary,ordinary-negative-reduction.add,ordinary-negative-reduction.none}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2370, special: 0}
      - {pattern: segment_max/ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 142, special: 134}
      - {pattern: segment_max/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 330005, special: 0}
      - {pattern: segment_max/index-patterns-far/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 330005, special: 330005}
      - {pattern: segment_max/index-patterns/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 330005, special: 6030}
      - {pattern: "segment_max/{infinities,masked}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 330005, special: 66}
      - {pattern: segment_max/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3819, special: 458}
      - {pattern: "segment_max/{mixed-forms,ordinary,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3819, special: 0}
      - {pattern: "segment_max/{nan-across,one-sign}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3819, special: 268}
      - {pattern: segment_sum/ordinary-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.31e+06, bad: 300, special: 0}
      - {pattern: segment_sum/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.06e+09, bad: 1273, special: 0}
      - {pattern: segment_sum/index-patterns-far/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 66, special: 0}
      - {pattern: segment_sum/infinities/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 6364, special: 58}
      - {pattern: "segment_sum/{index-patterns,mixed-forms,nan,nan-across}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 6364, special: 0}
      - {pattern: "segment_sum/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.6e+16, bad: 2546, special: 0}
      - {pattern: "slice/{mixed-forms,ordinary-backwards}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 819, special: 0}
      - {pattern: sort/keys-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 420006, special: 80084}
      - {pattern: "sort/{keys,keys-descending}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 420006, special: 330}
      - {pattern: sort/many-nans-descending/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.09e+19, bad: 1659, special: 88}
      - {pattern: sort/many-nans/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.09e+19, bad: 1659, special: 192}
      - {pattern: sort/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.09e+19, bad: 1659, special: 32}
      - {pattern: top_k/ties-stable/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 296, bad: 488, special: 0}
      - {pattern: top_k/keys-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.61e+67, bad: 5999, special: 1794}
      - {pattern: top_k/keys-smallest/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.61e+67, bad: 291, special: 86}
      - {pattern: top_k/keys/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.61e+67, bad: 296, special: 78}
      - {pattern: top_k/many-nans-smallest/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.72e+16, bad: 92, special: 8}
      - {pattern: top_k/many-nans/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.72e+16, bad: 92, special: 0}
      - {pattern: "top_k/{nan,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.72e+16, bad: 184, special: 0}
      - {pattern: trace/infinities-batched/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.83e+07, bad: 21, special: 8}
      - {pattern: "trace/{ordinary,ordinary-batched}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.83e+07, bad: 21, special: 0}
      - {pattern: "trace/{large-batched,small-batched}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.89e+14, bad: 21, special: 0}
      - {pattern: transpose/every-bit-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 396012, special: 43990}
      - {pattern: transpose/every-bit-matrix/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 396012, special: 1958}
      - {pattern: transpose/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 396012, special: 380}
      - {pattern: transpose/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 396012, special: 0}
      - {pattern: unique/many-nans/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.65e+18, bad: 1052, special: 180}
      - {pattern: "unique/{keys,keys-counts,keys-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: unique/many-nans-counts/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.33e+17, bad: 1607, special: 44}
      - {pattern: unique/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.33e+17, bad: 3229, special: 224}
      - {pattern: "unique/{mixed-forms,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1105, special: 0}
      - {pattern: "{addmm,linear}/{extremes,large}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.45e+13, bad: 410, special: 0}
      - {pattern: "{avg_pool1d,avg_pool2d,conv1d,conv2d,depthwise_conv2d}/ordinary-long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+08, bad: 66000, special: 0}
      - {pattern: "{avg_pool1d,avg_pool2d,conv3d}/{mixed-forms,nan,ordinary,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.07e+07, bad: 6959, special: 0}
      - {pattern: conv_transpose1d/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 10296, special: 158}
      - {pattern: conv_transpose1d/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 10296, special: 0}
      - {pattern: "{avg_pool2d,col2im,conv1d,conv_transpose2d}/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15, bad: 10296, special: 0}
      - {pattern: "{broadcast_to,concat,depth_to_space,expand_dims,reshape,space_to_depth}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3318, special: 0}
      - {pattern: broadcast_to/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 792024, special: 780}
      - {pattern: slice/every-bit-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 792024, special: 5532}
      - {pattern: "{broadcast_to,concat,expand_dims,flip,reshape,slice}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 792024, special: 0}
      - {pattern: "{broadcast_to,expand_dims,reshape}/every-bit-long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 792024, special: 29636}
      - {pattern: "{concat,flip}/every-bit-long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 792024, special: 87452}
      - {pattern: "{concat,flip}/every-bit/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 792024, special: 684}
      - {pattern: "{expand_dims,reshape,slice}/every-bit/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 792024, special: 246}
      - {pattern: "{conv1d,conv2d}/ordinary-uneven/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.69e+07, bad: 336, special: 0}
      - {pattern: conv1d/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.79e+07, bad: 1053, special: 0}
      - {pattern: conv2d/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.79e+07, bad: 5211, special: 0}
      - {pattern: "{conv1d,conv2d}/ordinary-combined/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.79e+07, bad: 5211, special: 0}
      - {pattern: "{conv1d,conv2d}/{mixed-forms,ordinary,ordinary-same}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.79e+07, bad: 1053, special: 0}
      - {pattern: "{conv2d,conv3d,einsum,grid_sample}/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.28e+14, bad: 3168, special: 0}
      - {pattern: embedding/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 9954, special: 1058}
      - {pattern: scatter_elements/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 9954, special: 102}
      - {pattern: "{embedding,gather,gather_elements,gather_nd,scatter_elements}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 9954, special: 0}
      - {pattern: "{gather,gather_elements,gather_nd}/every-bit/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 9954, special: 670}
      - {pattern: "{gather,gather_elements,scatter_elements}/{index-patterns,index-patterns-far}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 400012, special: 0}
      - {pattern: "{gather,gather_elements,scatter_elements}/{index-patterns-negative,mixed-forms,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 7385, special: 0}
      - {pattern: "{gather,gather_elements,scatter_elements}/{ordinary-inner,ordinary-negative}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1477, special: 0}
      - {pattern: "{gru_cell,lstm_cell}/small-unbiased/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.99e+13, bad: 252, special: 0}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d,scatter_add,scatter_nd,segment_max}/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 7110, special: 0}
      - {pattern: "max_pool1d/{lowest-windows,nan,nan-windows}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1080, special: 44}
      - {pattern: "max_pool2d/{lowest-windows,nan,nan-windows}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1080, special: 90}
      - {pattern: max_pool3d/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1080, special: 90}
      - {pattern: "max_pool3d/{lowest-windows,nan-windows}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1080, special: 180}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1080, special: 0}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{ordinary,ordinary-combined,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 66000, special: 0}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2772, special: 0}
      - {pattern: "sort/{mixed-forms-wide,ordinary,spikes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1106, special: 0}
      - {pattern: top_k/mixed-forms-wide/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 240, special: 0}
      - {pattern: "top_k/{ordinary,spikes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 102, special: 0}
      - {pattern: squeeze/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 6082, special: 130}
      - {pattern: "{space_to_depth,split,squeeze,stack,tile,tril,triu}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 6082, special: 0}
      - {pattern: "{space_to_depth,split,squeeze,tril,triu}/every-bit-long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 396012, special: 14822}
      - {pattern: "{space_to_depth,stack}/every-bit/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 6082, special: 424}
      - {pattern: "{split,tile,tril,triu}/every-bit/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 11092, special: 780}
      - {pattern: "{stack,tile}/every-bit-long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 396012, special: 43720}
      - {pattern: "{split,squeeze,stack,tile,transpose,tril,triu}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6082, special: 0}
      - {pattern: adaptive_avg_pool2d/ordinary-global/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.95e+07, bad: 17, special: 0}
      - {pattern: l1_loss/long-constant/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 49400, bad: 1, special: 0}
      - {pattern: l1_loss/ordinary-reduction.mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.35e+07, bad: 1, special: 0}
      - {pattern: "{l2_norm,l2_normalize,std,sum,var}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.21e+06, bad: 28693, special: 0}
      - {pattern: update_slice/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16, bad: 390, special: 44}
      - {pattern: update_slice/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.74e+16, bad: 390, special: 0}
      - {pattern: add/precise-number/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+09, bad: 3, special: 0}
      - {pattern: conv2d/constant-doubles/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.53e+07, bad: 36, special: 0}
      - {pattern: update_between_reads/doubles/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.79e+07, bad: 3, special: 0}
      - {pattern: geglu/ordinary-tanh/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.28e+08, bad: 3408, special: 0}
      - {pattern: "geglu/{large,large-tanh}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.84e+14, bad: 1100, special: 32}
      - {pattern: swiglu/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.91e+14, bad: 1100, special: 32}
      - {pattern: "{geglu,swiglu}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+08, bad: 3408, special: 1381}
      - {pattern: "{geglu,swiglu}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.27e+08, bad: 5245, special: 0}
      - {pattern: "{geglu,swiglu}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.07e+14, bad: 1935, special: 0}
      - {pattern: "{geglu,swiglu}/{mixed-forms,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.49e+08, bad: 65615, special: 0}
      - {pattern: "{geglu,swiglu}/{ordinary,table}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.42e+08, bad: 3408, special: 0}
      - {pattern: batch_norm/nan-in-weights/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.85e+07, bad: 4680, special: 0}
      - {pattern: batch_norm_training/nan-in-weights/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.13e+06, bad: 2808, special: 0}
      - {pattern: group_norm/nan-in-weights/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.62e+06, bad: 2808, special: 0}
      - {pattern: instance_norm/nan-in-weights/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.52e+06, bad: 2808, special: 0}
      - {pattern: layer_norm/nan-in-weights/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.68e+06, bad: 2765, special: 0}
      - {pattern: rms_norm/nan-in-weights/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+07, bad: 1659, special: 0}
      - {pattern: batch_norm_with_state/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.0e+08, bad: 73800, special: 0}
      - {pattern: batch_norm_with_state/ordinary-biased/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.78e+07, bad: 198, special: 0}
      - {pattern: batch_norm_with_state/large-mean-biased/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.39e+08, bad: 396, special: 0}
      - {pattern: blackman_window/table-symmetric/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.74e+07, bad: 7, special: 0}
      - {pattern: blackman_window/speech/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.13e+08, bad: 400, special: 0}
      - {pattern: blackman_window/odd/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.96e+07, bad: 7, special: 0}
      - {pattern: deform_conv2d/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.63e+07, bad: 440, special: 0}
      - {pattern: deform_conv2d/hard-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.07e+08, bad: 4140, special: 440}
      - {pattern: deform_conv2d/ordinary-grouped/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.65e+07, bad: 84, special: 0}
      - {pattern: deform_conv2d/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.13e+08, bad: 1034, special: 0}
      - {pattern: global_lp_pool/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.4e+07, bad: 38, special: 0}
      - {pattern: global_lp_pool/hard-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.18e+33, bad: 291, special: 0}
      - {pattern: global_lp_pool/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.61e+07, bad: 15, special: 0}
      - {pattern: global_max_pool/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09, bad: 134, special: 0}
      - {pattern: global_max_pool/hard-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 1072, special: 14}
      - {pattern: global_max_pool/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.65e+08, bad: 9, special: 0}
      - {pattern: hamming_window/older-onnx/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.18e+08, bad: 400, special: 0}
      - {pattern: hann_window/table-symmetric/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.18e+07, bad: 4, special: 0}
      - {pattern: hann_window/speech/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+08, bad: 400, special: 0}
      - {pattern: hann_window/odd/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.92e+07, bad: 7, special: 0}
      - {pattern: lp_pool/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.09e+07, bad: 108, special: 0}
      - {pattern: lp_pool/hard-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.98e+32, bad: 828, special: 0}
      - {pattern: lp_pool/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.2e+08, bad: 22004, special: 0}
      - {pattern: lp_pool/ordinary-volume/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.37e+07, bad: 54, special: 0}
      - {pattern: max_unpool/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.06e+09, bad: 228, special: 0}
      - {pattern: max_unpool/hard-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.6e+16, bad: 1770, special: 0}
      - {pattern: max_unpool/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 132026, special: 0}
      - {pattern: rnn_cell/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.79e+07, bad: 63, special: 0}
      - {pattern: rnn_cell/hard-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.26e+15, bad: 693, special: 12}
      - {pattern: rnn_cell/hard-values-unbiased/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.26e+15, bad: 567, special: 18}
      - {pattern: rnn_cell/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.95e+07, bad: 144, special: 0}
      - {pattern: roi_align/long-view/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 557000, bad: 48, special: 0}
      - {pattern: roi_align/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.88e+07, bad: 126, special: 0}
      - {pattern: roi_align/hard-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.16e+14, bad: 1008, special: 26}
      - {pattern: roi_align/ordinary-mask-head/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.1e+07, bad: 5831, special: 0}
      - {pattern: roi_pool/long-view/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+09, bad: 48, special: 0}
      - {pattern: roi_pool/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.06e+09, bad: 168, special: 0}
      - {pattern: roi_pool/hard-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.6e+16, bad: 1334, special: 0}
      - {pattern: stft/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+07, bad: 468, special: 0}
      - {pattern: stft/hard-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.61e+14, bad: 3006, special: 386}
      - {pattern: stft/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.11e+07, bad: 68112, special: 0}
      - {pattern: stft/ordinary-both-sides/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.73e+07, bad: 840, special: 0}
      - {pattern: stft/ordinary-speech/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.67e+08, bad: 9648, special: 0}
      - {pattern: add_n/eleven/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.8e+07, bad: 79, special: 0}
      - {pattern: add_n/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 1106, special: 0}
      - {pattern: add_n/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15, bad: 1106, special: 0}
      - {pattern: add_n/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.62e+08, bad: 3871, special: 0}
      - {pattern: add_n/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.66e+08, bad: 553, special: 0}
      - {pattern: add_n/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.47e+08, bad: 66002, special: 0}
      - {pattern: center_crop_pad/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 182034, special: 11848}
      - {pattern: center_crop_pad/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.77e+16, bad: 1264, special: 0}
      - {pattern: center_crop_pad/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 1264, special: 0}
      - {pattern: compress/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 56580, special: 3242}
      - {pattern: compress/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.61e+16, bad: 553, special: 0}
      - {pattern: compress/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2212, special: 0}
      - {pattern: constant/special-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.5e+08, bad: 7, special: 4}
      - {pattern: flatten_2d/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 132024, special: 14802}
      - {pattern: flatten_2d/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.76e+16, bad: 3318, special: 0}
      - {pattern: flatten_2d/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 3318, special: 0}
      - {pattern: full/tenth/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.32e+08, bad: 553, special: 0}
      - {pattern: full_like/of-special-values/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.32e+08, bad: 553, special: 0}
      - {pattern: hardmax/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.01e+300, bad: 16, special: 0}
      - {pattern: hardmax/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.01e+300, bad: 24, special: 0}
      - {pattern: hardmax/ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.01e+300, bad: 16, special: 0}
      - {pattern: log_sum/not-positive/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.15e+06, bad: 2, special: 0}
      - {pattern: log_sum/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.72e+51, bad: 14, special: 0}
      - {pattern: log_sum/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.37e+51, bad: 14, special: 0}
      - {pattern: log_sum/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.91e+07, bad: 30, special: 0}
      - {pattern: log_sum/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.02e+08, bad: 22001, special: 0}
      - {pattern: lp_normalize/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.08e+07, bad: 4, special: 0}
      - {pattern: lp_normalize/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.4e+13, bad: 869, special: 0}
      - {pattern: lp_normalize/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.4e+13, bad: 869, special: 0}
      - {pattern: lp_normalize/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+07, bad: 1580, special: 0}
      - {pattern: lp_normalize/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.87e+07, bad: 540, special: 0}
      - {pattern: lp_normalize/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.96e+08, bad: 66003, special: 0}
      - {pattern: mean_n/eleven/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.1e+07, bad: 79, special: 0}
      - {pattern: mean_n/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.83e+14, bad: 1106, special: 0}
      - {pattern: mean_n/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.83e+14, bad: 1106, special: 0}
      - {pattern: mean_n/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+08, bad: 3871, special: 0}
      - {pattern: mean_n/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.35e+07, bad: 553, special: 0}
      - {pattern: mean_n/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.24e+08, bad: 66002, special: 0}
      - {pattern: reverse_sequence/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 132020, special: 14802}
      - {pattern: reverse_sequence/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.8e+16, bad: 2765, special: 0}
      - {pattern: reverse_sequence/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2765, special: 0}
      - {pattern: standardize/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.92e+13, bad: 1106, special: 0}
      - {pattern: standardize/large-mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+06, bad: 553, special: 0}
      - {pattern: standardize/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.93e+06, bad: 1580, special: 0}
      - {pattern: standardize/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.95e+07, bad: 540, special: 0}
      - {pattern: standardize/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.02e+08, bad: 66015, special: 0}
      - {pattern: sum_of_squares/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.52e+13, bad: 14, special: 0}
      - {pattern: sum_of_squares/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.52e+13, bad: 11, special: 0}
      - {pattern: sum_of_squares/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.67e+06, bad: 20, special: 0}
      - {pattern: sum_of_squares/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.13e+07, bad: 30, special: 0}
      - {pattern: sum_of_squares/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.7e+08, bad: 22001, special: 0}
      - {pattern: thresholded_relu/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 834, special: 0}
      - {pattern: thresholded_relu/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6758, special: 0}
      - {pattern: thresholded_relu/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 53278, special: 0}
      - {pattern: adaptive_avg_pool1d/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.41e+07, bad: 42, special: 0}
      - {pattern: adaptive_avg_pool3d/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.03e+07, bad: 84, special: 0}
      - {pattern: conv_transpose3d/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.83e+07, bad: 6440, special: 0}
      - {pattern: dynamic_slice/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 804, special: 88}
      - {pattern: dynamic_update_slice/every-bit/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.62e+16, bad: 4266, special: 492}
      - {pattern: scatter_reduce/negative/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+09, bad: 30, special: 0}
      - {pattern: scatter_reduce/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09, bad: 553, special: 0}
      - {pattern: softplus/ordinary-sharp/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.22e+13, bad: 1039, special: 0}
      - {pattern: softplus/large-sharp/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.36e+44, bad: 2078, special: 0}
      - {pattern: cast_like/same/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+08, bad: 7, special: 0}

  - id: mean-of-nothing-is-zero
    reason: >-
      ReduceMean of no elements is 0, not NaN. The ONNX standard leaves it undefined. var and std are composed from it.
    class: unspecified
    same_as: onnxruntime/mean-of-nothing-is-zero
    covers:
      - {pattern: mean/of-nothing/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "{mean,std,var}/empty-rows/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 7, special: 7}
      - {pattern: "{mean,std,var}/all-of-nothing/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}

  - id: softplus-cancels
    reason: >-
      For negative inputs, Softplus has an absolute error of up to 7.6e-6, and can be negative. At -20 in float32 it
      gives -1.9e-6, not 2.06e-9. log_sigmoid and logaddexp are composed from it.
    class: accuracy
    covers:
      - {pattern: log_sigmoid/positions/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 204, bad: 4164, special: 0}
      - {pattern: logaddexp/dense/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 152, bad: 214, special: 0}
      - {pattern: logaddexp/large/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 12.7, bad: 16, special: 0}
      - {pattern: logaddexp/lopsided/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.07e+08, bad: 10, special: 0}
      - {pattern: logaddexp/lopsided/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 10.7, bad: 24, special: 0}
      - {pattern: logaddexp/lopsided/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.49e+13, bad: 74, special: 0}
      - {pattern: logaddexp/positions/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.52, bad: 2086, special: 0}
      - {pattern: logaddexp/positions/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 207000, bad: 2086, special: 0}
      - {pattern: logaddexp/tails/float16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.38, bad: 56, special: 0}
      - {pattern: logaddexp/tails/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.63e+32, bad: 222, special: 0}
      - {pattern: logaddexp/tails/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.63e+32, bad: 746, special: 0}
      - {pattern: logaddexp/broadcasting/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.1, bad: 10, special: 0}
      - {pattern: "logaddexp/{invalid,nan,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.1, bad: 36, special: 0}
      - {pattern: logaddexp/layouts/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.29, bad: 194, special: 0}
      - {pattern: logaddexp/lengths/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.29, bad: 980, special: 0}
      - {pattern: softplus/far-out/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.21e+08, bad: 1, special: 0}
      - {pattern: softplus/positions/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 30.9, bad: 2086, special: 0}
      - {pattern: softplus/positions/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 388000, bad: 2086, special: 0}
      - {pattern: logaddexp/special-points/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.25, bad: 176, special: 0}
      - {pattern: "{log_sigmoid,softplus}/special-points/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.25, bad: 424, special: 0}
      - {pattern: "{log_sigmoid,softplus}/dense/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.87, bad: 178, special: 0}
      - {pattern: "{log_sigmoid,softplus}/dense/float16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.65, bad: 798, special: 0}
      - {pattern: "{log_sigmoid,softplus}/dense/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 70400, bad: 5456, special: 0}
      - {pattern: "{log_sigmoid,softplus}/large/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 56.9, bad: 184, special: 0}
      - {pattern: "{log_sigmoid,softplus}/ranks/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.2, bad: 26, special: 0}
      - {pattern: "{log_sigmoid,softplus}/tails/float16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.4, bad: 504, special: 0}
      - {pattern: "{log_sigmoid,softplus}/large/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.25e+32, bad: 206, special: 0}
      - {pattern: "{log_sigmoid,softplus}/tails/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.25e+32, bad: 1064, special: 0}
      - {pattern: "{log_sigmoid,softplus}/layouts/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.8, bad: 2864, special: 0}
      - {pattern: "{log_sigmoid,softplus}/lengths/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.8, bad: 13596, special: 0}
      - {pattern: "{log_sigmoid,softplus}/{nan,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.8, bad: 218, special: 0}
      - {pattern: "logaddexp/{hard-constants,scalars}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.29, bad: 44, special: 0}
      - {pattern: softplus/ordinary-sharp/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 28400, bad: 716, special: 0}
      - {pattern: softplus/large-sharp/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.22e+30, bad: 172, special: 0}
      - {pattern: softplus/large-blunt/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.8e+32, bad: 162, special: 0}

  - id: mish-absolute-accuracy
    reason: Mish has only absolute accuracy for negative inputs. At -17 in float32 it gives -0, not -7.0e-7.
    class: accuracy
    covers:
      - {pattern: mish/dense/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3720, bad: 4306, special: 0}
      - {pattern: mish/large/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.8, bad: 164, special: 0}
      - {pattern: mish/positions/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.8, bad: 2086, special: 0}
      - {pattern: mish/tails/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.8, bad: 792, special: 0}
      - {pattern: mish/large/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000, bad: 184, special: 0}
      - {pattern: mish/positions/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000, bad: 2086, special: 0}
      - {pattern: mish/tails/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000, bad: 952, special: 0}
      - {pattern: mish/layouts/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.16, bad: 98, special: 0}
      - {pattern: mish/lengths/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.16, bad: 614, special: 0}
      - {pattern: "mish/{nan,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.16, bad: 22, special: 0}

  - id: bfloat16-cumsum-accumulates-in-bfloat16
    reason: CumSum keeps its running total in bfloat16. That of 1,000 ones ends at 256.
    class: accuracy
    covers:
      - {pattern: cumsum/long/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 39300, bad: 160695, special: 0}
      - {pattern: cumsum/mixed-magnitudes/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 23.2, bad: 552, special: 0}
      - {pattern: cumsum/spikes/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 458, bad: 1002, special: 0}
      - {pattern: cumsum/infinities/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 334, bad: 1182, special: 0}
      - {pattern: cumsum/ordinary/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 334, bad: 516, special: 0}
      - {pattern: "cumsum/{degenerate-rows,large,masked,small}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 334, bad: 1105, special: 0}
      - {pattern: cumsum/mixed-forms/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 122, bad: 138, special: 0}
      - {pattern: "cumsum/{extremes,nan}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 122, bad: 1460, special: 0}
      - {pattern: "cumsum/{long-columns,long-constant}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 122, bad: 160695, special: 0}
      - {pattern: cumsum/large-mean/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.14, bad: 552, special: 0}
      - {pattern: cumsum/one-sign/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.14, bad: 1105, special: 0}
      - {pattern: cumsum/long-views/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9080, bad: 5556, special: 0}
      - {pattern: cumsum/ordinary-exclusive.true-reverse.true/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1180, bad: 548, special: 0}
      - {pattern: cumsum/short-rows/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 255, bad: 510, special: 0}

  - id: lrn-of-large-inputs-is-zero
    reason: >-
      LRN gives 0 for large inputs whose squares still fit. With size 1, alpha 1 and beta 0.75, 1e13 in float32 gives 0,
      not 3.2e-7.
    class: accuracy
    covers:
      - {pattern: local_response_norm/large/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 20.1, bad: 116, special: 0}
      - {pattern: local_response_norm/large/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 156000, bad: 116, special: 0}

  - id: long-sums-in-one-run
    reason: >-
      Along an axis that is not the fastest in memory, a float32 sum adds one element after another, so on equal
      values it drifts. The mean of 500,000 rows of 101 is 100.33.
    class: accuracy
    covers:
      - {pattern: "{mean,sum}/half-a-million-equal/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}
      - {pattern: mean/half-a-million-equal/float16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.62, bad: 2, special: 0}

  - id: bfloat16-scatter-rounds-down
    reason: >-
      ScatterND does not round its bfloat16 sums to nearest: 256 + 1.75 is 256, not 258. The errors lean toward zero,
      so sums of some 230 random terms come out 13% too small.
    class: accuracy
    covers:
      - {pattern: segment_sum/ordinary-long/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.91, bad: 10, special: 0}

  - id: no-derivatives
    reason: OpenVINO has no automatic differentiation.
    class: unsupported
    covers:
      - {pattern: "{dropout,dropout_residual_norm,dropout_twice}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "*/*/*/{grad,gradgrad,gradcheck,gradgradcheck}", targets: openvino/graph/cpu, status: unsupported}

  - id: no-complex-inputs
    reason: OpenVINO's ONNX importer does not load complex tensors.
    class: unsupported
    covers:
      - {pattern: "where/*/{complex128,complex64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "nonzero/*/complex128/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "segment_sum/*/complex64/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{broadcast_to,concat,depth_to_space,expand_dims,flip,nonzero,pad,reshape,slice}/*/complex64/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{gather,gather_elements,gather_nd,scatter_add,scatter_elements,scatter_nd}/*/complex64/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{space_to_depth,split,squeeze,stack,tile,transpose,tril,triu}/*/complex64/*", targets: openvino/graph/cpu, status: unsupported}

  - id: not-in-onnx
    reason: ONNX opset 23 has neither these ops nor an accurate short formula for them.
    class: unsupported
    covers:
      - {pattern: "permutation/*/*/*", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "{angle,atan2,cbrt,conj,copysign,cumprod,digamma,erfc,erfinv,expm1,hypot,imag,lgamma,log1p}/*/*/*", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "{logcumsumexp,real}/*/*/*", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "{cholesky,diagonal,eigh,fft,ifft,im2col,inv,irfft,qr,rfft,roll,searchsorted,segment_mean,solve}/*/*/*", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "{svd,triangular_solve}/*/*/*", targets: openvino/graph/cpu, status: unmapped}

  - id: dtype-not-in-onnx
    reason: The ONNX standard does not allow these dtypes for these ops in opset 23.
    class: unsupported
    covers:
      - {pattern: "abs/modulus/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "celu/*/{bfloat16,float16,float64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "celu/mixed-forms/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "pow/*/{int16,int8}/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{abs,acos,acosh,add,asin,asinh,atan,atanh,cos,cosh,cumsum,divide,exp}/*/{complex128,complex64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{cumsum,prod,sum}/*/{int16,int8,uint16,uint8}/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{equal,not_equal}/*/{complex128,complex64}/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{exp2,log,log10,log2,matmul,mean,multiply,neg,pow,prod,reciprocal}/*/{complex128,complex64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{hard_shrink,soft_shrink}/*/bfloat16/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{left_shift,right_shift}/*/{int16,int32,int64,int8}/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{max,min}/*/{int16,uint16}/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{rsqrt,sigmoid,sigmoid_grad,sin,sinh,sqrt,square,subtract,sum,tan}/*/{complex128,complex64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{tanh,tanh_grad}/*/{complex128,complex64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "arange/*/{float16,int8,uint64,uint8}/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "cast/ordinary-to.complex64/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "gather/*/float8_e4m3fn/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "one_hot/{ordinary-dtype.bfloat16,scalar}/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "rotary_embedding/*/float64/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{addmm,det,einsum,linear,outer,trace}/*/{complex128,complex64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{arange,argsort,sort,top_k,unique}/*/bfloat16/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{cast,conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/*/{complex128,complex64}/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{einsum,outer,trace}/*/bfloat16/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/*/int32/*", targets: openvino/graph/cpu, status: unsupported}

  - id: onnx-attributes-are-float32
    reason: ONNX holds float attributes as float32, so a float64 model cannot state hard_sigmoid's slope of 1/6.
    class: unsupported
    covers:
      - {pattern: "hard_sigmoid/*/float64/forward", targets: openvino/graph/cpu, status: unsupported}

  - id: unique-corrupts-memory
    reason: >-
      Unique sometimes returns an empty result or dies of SIGSEGV, on inputs that it gets right in a fresh process.
    class: bug
    intermittent: true
    covers:
      - {pattern: "unique/table/{float32,int32}/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/{counts,keys-n.1,keys-n.17,keys-scalar,layouts,ranks-others,symbolic-batch,symbolic-length}/float32/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/keys/{float16,float32,float64,int16,int32,int64,int8,uint16,uint32,uint64,uint8}/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/ordinary/{bool,float32,float64}/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/{presorted,ties}/{float32,float64,int32}/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/{many-nans-counts,signed-zeros}/{float32,float64}/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/{many-nans,nan}/{float16,float32,float64}/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/{keys-counts,keys-long}/{float32,float64,int64}/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/ordinary-constant/{bool,float16,int16,int32,int8,uint16,uint32,uint64,uint8}/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/empty/{bool,float16,float32,float64,int16,int32,int64,int8,uint16,uint32,uint64,uint8}/forward", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "unique/{mixed-forms,mixed-forms-others}/{bool,float16,float64,int16,int32,int64,int8,uint16,uint32,uint64,uint8}/forward", targets: openvino/graph/cpu, status: flaky}

  - id: empty-tensors-crash
    reason: >-
      Expand, Gather, Einsum and Trilu kill the process when a tensor is empty. Gather with no indices dies of SIGFPE
      every time; Trilu only sometimes.
    class: bug
    intermittent: true
    covers:
      - {pattern: gather/no-indices/float32/forward, targets: openvino/graph/cpu, status: crash}
      - {pattern: "trace/empty-batched/{float32,float64}/forward", targets: openvino/graph/cpu, status: crash}
      - {pattern: "tril/empty/{bfloat16,bool,float16,float32,float64,int16,int32,int64,int8,uint16,uint32,uint64,uint8}/forward", targets: openvino/graph/cpu, status: crash}
      - {pattern: "triu/empty/{bfloat16,bool,float16,float32,float64,int16,int32,int64,int8,uint16,uint32,uint64,uint8}/forward", targets: openvino/graph/cpu, status: crash}
      - {pattern: "{broadcast_to,gather}/empty/{float32,float64}/forward", targets: openvino/graph/cpu, status: crash}
      - {pattern: "trace/empty-batched/{float16,int32,int64}/forward", targets: openvino/graph/cpu, status: crash}
      - {pattern: "{broadcast_to,gather}/empty/{bfloat16,float16,int16,int32,int64,int8,uint16,uint32,uint8}/forward", targets: openvino/graph/cpu, status: crash}
      - {pattern: "{broadcast_to,gather}/empty/{bool,uint64}/forward", targets: openvino/graph/cpu, status: crash}

  - id: empty-tensors-raise
    reason: >-
      The pools and the recurrent ops refuse an empty batch, and the pools an empty result. Each has an empty result in
      ONNX.
    class: bug
    covers:
      - {pattern: "{avg_pool1d,avg_pool3d,gru_cell,lstm_cell,max_pool1d,max_pool3d}/empty/{float32,float64}/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: "{avg_pool2d,max_pool2d}/empty/float64/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: "{avg_pool2d,max_pool2d}/{empty,ordinary-wider-than-padded-input}/float32/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,gru_cell,lstm_cell}/empty/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/empty/{bfloat16,float16,int8,uint8}/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: lp_pool/empty/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: lp_pool/empty/float64/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: lp_pool/empty/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: lp_pool/empty/bfloat16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: rnn_cell/empty/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: rnn_cell/empty/float64/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: rnn_cell/empty/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: rnn_cell/empty/bfloat16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: adaptive_avg_pool1d/empty/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: adaptive_avg_pool1d/empty/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: adaptive_avg_pool1d/empty/bfloat16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: adaptive_avg_pool3d/empty/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: adaptive_avg_pool3d/empty/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: adaptive_avg_pool3d/empty/bfloat16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: dynamic_update_slice/empty/float32/forward, targets: openvino/graph/cpu, status: error}

  - id: expand-to-nothing
    reason: Expand of the shape (1, 3) to (0, 3) keeps its shape.
    class: bug
    covers:
      - {pattern: broadcast_to/ordinary-to-nothing/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: importer-fails-on-valid-models
    reason: >-
      The importer fails on GridSample in three dimensions, on blocks of scales that do not divide their axis, and on
      the Einsum 'ii'.
    class: bug
    covers:
      - {pattern: dequantize/ordinary-blocks-n.79/int8/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: einsum/ordinary-trace/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: "grid_sample/{ordinary-volume-mode.linear,ordinary-volume-mode.nearest}/float32/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: quantize/ordinary-blocks-n.79/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: "dequantize/every-value-blocks/{int4,uint4}/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: "quantize/ordinary-int4-blocks/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: error}

  - id: resize-accepts-too-many-sizes
    reason: Resize accepts more sizes than its input has axes.
    class: bug
    covers:
      - {pattern: "{resize_linear,resize_nearest}/too-many-sizes/float32/forward", targets: openvino/graph/cpu, status: fail, kind: accepted}

  - id: sorting-stops-at-nan
    reason: >-
      A NaN leaves the other elements of TopK and Unique out of order. TopK of [3, 2, NaN, 4, 1] returns it unchanged.
      ONNX says nothing of NaN in a sort.
    class: unspecified
    covers:
      - {pattern: top_k/many-nans-smallest/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.24e+08, bad: 54, special: 8}
      - {pattern: "top_k/{many-nans,nan}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.24e+08, bad: 54, special: 0}
      - {pattern: "top_k/{many-nans,nan}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 15200, bad: 30, special: 0}
      - {pattern: unique/many-nans/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.93e+09, bad: 1052, special: 180}
      - {pattern: "unique/{many-nans,nan}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: unique/many-nans-counts/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.2e+08, bad: 1607, special: 44}
      - {pattern: unique/nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.2e+08, bad: 3228, special: 224}
      - {pattern: argsort/many-nans-descending/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.52e+09, bad: 1608, special: 88}
      - {pattern: argsort/many-nans/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.52e+09, bad: 1604, special: 192}
      - {pattern: sort/many-nans-descending/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.52e+09, bad: 1004, special: 88}
      - {pattern: sort/many-nans/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.52e+09, bad: 1004, special: 192}
      - {pattern: "{argsort,sort}/nan/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.52e+09, bad: 1004, special: 32}
      - {pattern: argsort/many-nans/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 865000, bad: 1604, special: 192}
      - {pattern: argsort/nan/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 865000, bad: 1604, special: 32}
      - {pattern: sort/many-nans/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 865000, bad: 553, special: 192}
      - {pattern: sort/nan/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 865000, bad: 553, special: 32}

  - id: top-k-is-not-stable
    reason: >-
      ONNX asks TopK to list equal elements by index. For two rows of [0, 1, 0, 1, 0, 1, 0, 1], the smallest are at [6,
      2, 0, 4].
    class: bug
    covers:
      - {pattern: "argsort/keys-descending/{float32,int8,uint8}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 1614, special: 0}
      - {pattern: argsort/keys-long-vector/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 280000, bad: 279784, special: 0}
      - {pattern: argsort/keys-long/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 280000, bad: 559592, special: 0}
      - {pattern: argsort/keys-n.17/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 60, bad: 174, special: 0}
      - {pattern: "argsort/keys/{float16,float32,int32,int8,uint8}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 1556, special: 0}
      - {pattern: "argsort/presorted/{float32,int32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 362, special: 0}
      - {pattern: "argsort/ties/{float32,int32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 1060, special: 0}
      - {pattern: "argsort/{signed-zeros,signed-zeros-descending}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312, bad: 1002, special: 0}
      - {pattern: top_k/ties-stable/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 296, bad: 488, special: 0}
      - {pattern: "argsort/keys-long-views/{float16,int16,int8,uint16,uint8}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 280000, bad: 838542, special: 0}
      - {pattern: argsort/mixed-forms-wide/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 68, bad: 1006, special: 0}
      - {pattern: "argsort/ordinary-axis.-2/{int16,int32,int64,int8,uint16,uint32,uint64,uint8}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 64, bad: 1186, special: 0}

  - id: pools-in-ceil-mode
    reason: >-
      In ceil mode, MaxPool keeps a last window that starts in the padding, and AveragePool counts what overhangs the
      padding. Four ones with a window of 3, a stride of 2 and a padding of 1 end in 0.33, not 0.5.
    class: bug
    covers:
      - {pattern: avg_pool3d/ordinary-padding.0x1x2-stride.1x3x2-ceil_mode.true-count_include_pad.true/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 191000, bad: 180, special: 0}
      - {pattern: max_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-dilation.1/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: avg_pool3d/ordinary-combined/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 110, bad: 416, special: 0}
      - {pattern: "{avg_pool1d,avg_pool2d}/ordinary-combined/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 110, bad: 144, special: 0}
      - {pattern: avg_pool3d/ordinary-combined/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 457000, bad: 408, special: 0}
      - {pattern: "{avg_pool1d,avg_pool2d}/ordinary-combined/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 457000, bad: 136, special: 0}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/ordinary-last-window-dropped/float32/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: avg_pool1d/ordinary-combined/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 13.8, bad: 76, special: 0}
      - {pattern: avg_pool2d/ordinary-combined/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 13.7, bad: 144, special: 0}
      - {pattern: avg_pool3d/ordinary-combined/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 13.8, bad: 416, special: 0}
      - {pattern: avg_pool1d/dilated-overhang/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 452000, bad: 2, special: 0}
      - {pattern: avg_pool1d/ordinary-dilated-padded-ceil_mode.true-count_include_pad.true/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 455000, bad: 12, special: 0}
      - {pattern: avg_pool2d/ordinary-dilated-padded-ceil_mode.true-count_include_pad.true/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 307000, bad: 48, special: 0}
      - {pattern: avg_pool3d/ordinary-dilated-padded-ceil_mode.true-count_include_pad.true/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 248000, bad: 192, special: 0}

  - id: maxima-lose-nan-and-infinity
    reason: >-
      MaxPool gives -3.4e38 for a window that is all NaN or -inf, and ScatterElements keeps -inf over a NaN. ONNX says
      nothing of NaN in a pool, so the bug is the result for -inf.
    class: bug
    covers:
      - {pattern: "max_pool1d/nan/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 28, special: 20}
      - {pattern: max_pool2d/all-nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "segment_max/nan-half/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 46, special: 38}
      - {pattern: max_pool1d/lowest-windows/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "{max_pool2d,max_pool3d}/lowest-windows/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: "max_pool1d/nan-windows/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "{max_pool2d,max_pool3d}/nan-windows/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: "{max_pool1d,segment_max}/nan/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 44, special: 36}
      - {pattern: scatter_reduce/nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 144, special: 136}
      - {pattern: scatter_reduce/nan/float16/forward, targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 144, special: 136}
      - {pattern: scatter_reduce/nan/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 144, special: 136}

  - id: casts-round-twice
    reason: >-
      Casts to float8 and bfloat16 round twice. 0.0029296873 becomes the e4m3fn 0.0039, not 0.00195, and the int32
      774242949 the bfloat16 7.718e8, not 7.760e8. Near the largest float8 the result saturates in some places only. NaN
      becomes false.
    class: bug
    covers:
      - {pattern: cast/conversion-overflow-to.float8_e4m3fn/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 126, special: 118}
      - {pattern: cast/conversion-overflow-to.float8_e5m2/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 128, special: 120}
      - {pattern: "cast/conversion-ties-to.bfloat16/{int32,uint32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 332, special: 0}
      - {pattern: cast/nan-to.bool/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 2386, special: 0}
      - {pattern: "cast/{conversion-ties-to.float8_e4m3fn,conversion-ties-to.float8_e5m2}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 640, special: 0}

  - id: quantize-rounds-otherwise
    reason: >-
      QuantizeLinear adds the zero point before it rounds: with one of 3, [0.5, 1.5, 2.5] gives [4, 4, 6], not [3, 5,
      5]. To float8 it rounds twice, and turns NaN into the lowest number.
    class: bug
    covers:
      - {pattern: quantize/nan-e4m3fn/float16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 186, special: 178}
      - {pattern: quantize/quantization-ties-int8/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 670, special: 0}
      - {pattern: "quantize/quantization-ties-int8/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 322, special: 0}
      - {pattern: quantize/quantization-ties-uint8/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 14, special: 0}
      - {pattern: quantize/quantization-ties-uint8/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 78, special: 0}
      - {pattern: quantize/quantization-ties-e4m3fn/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 512, special: 0}
      - {pattern: "quantize/{nan-e4m3fn,nan-e5m2}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 198, special: 178}
      - {pattern: "quantize/{ordinary-e4m3fn,ordinary-e5m2}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 18, special: 0}
      - {pattern: "quantize/{quantization-ties-e5m2,quantization-ties-int16,quantization-ties-per-axis}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8, bad: 742, special: 0}
      - {pattern: "quantize/{quantization-ties-uint16,ties-to-even}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 78, special: 0}
      - {pattern: quantize/ordinary-blocks-n.96/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 18, special: 0}
      - {pattern: qlinear_matmul/ordinary-ties/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 171, special: 0}
      - {pattern: quantize/quantization-ties-int4/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 86, special: 0}
      - {pattern: quantize/quantization-ties-int4/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 171, special: 0}
      - {pattern: quantize/quantization-ties-uint4/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 86, special: 0}
      - {pattern: "{qlinear_conv2d,qlinear_matmul}/table/int8/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 3, special: 0}

  - id: onednn-conv-reads-past-its-window
    reason: >-
      In bfloat16, a convolution lets a NaN reach one output whose window does not hold it, as it does in PyTorch and
      TensorFlow with oneDNN.
    class: bug
    same_as: torch/onednn-conv-reads-past-its-window
    covers:
      - {pattern: "{conv1d,depthwise_conv2d}/nan/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 24, special: 16}
      - {pattern: "{conv2d,conv3d}/nan/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 200, special: 192}

  - id: conv-transpose-same-is-short
    reason: >-
      With auto_pad SAME and a stride beyond the kernel, ConvTranspose is shorter than the input times the stride: 7
      elements with a kernel of 2 and a stride of 3 give 20, not 21. ONNX contradicts itself here: that length takes a
      negative padding, which it does not allow.
    class: unspecified
    same_as: onnxruntime/conv-transpose-same-is-short
    covers:
      - {pattern: "{conv_transpose1d,conv_transpose2d}/ordinary-gaps/float32/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: conv_transpose3d/ordinary-gaps/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: resize-ignores-its-options
    reason: Resize ignores antialias and exclude_outside. [0, 0, 8, 0, 0, 0] shrunk to 2 pixels loses its spike.
    class: bug
    covers:
      - {pattern: resize_cubic/ordinary-excluding-antialias.false/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1960, bad: 263, special: 0}
      - {pattern: resize_cubic/outside-excluded/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7950, bad: 7, special: 0}
      - {pattern: "resize_cubic/{ordinary-excluding-antialias.true,ordinary-repeating-antialias.true}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 136000, bad: 264, special: 0}
      - {pattern: resize_linear/antialiased/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 51800, bad: 2, special: 0}
      - {pattern: resize_linear/ordinary-antialias/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 233000, bad: 264, special: 0}
      - {pattern: resize_cubic/antialiased-corners/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4390, bad: 4, special: 0}
      - {pattern: resize_cubic/ordinary-excluding-antialias.true/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 31.8, bad: 264, special: 0}
      - {pattern: resize_cubic/ordinary-excluding-antialias.true/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 257, bad: 264, special: 0}
      - {pattern: resize_linear/ordinary-antialias/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 25.5, bad: 264, special: 0}
      - {pattern: resize_linear/ordinary-antialias/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 207, bad: 264, special: 0}
      - {pattern: resize_cubic/ordinary-scaled-excluding-centred.false/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4070, bad: 384, special: 0}
      - {pattern: resize_linear/ordinary-scaled-exclude_outside.false/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 96800, bad: 384, special: 0}
      - {pattern: resize_linear/ordinary-scaled-exclude_outside.true/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 94100, bad: 384, special: 0}
      - {pattern: resize_linear/ordinary-scaled-exclude_outside.false/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 127, bad: 384, special: 0}
      - {pattern: resize_linear/ordinary-scaled-exclude_outside.false/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 15.6, bad: 302, special: 0}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest Resize rounds its scale, so a position that is exactly on a pixel or a tie can land on its neighbour. 0 to
      13 resized to 2 (asymmetric, floor) is [0, 6], not [0, 7].
    class: bug
    covers:
      - {pattern: resize_nearest/fourteen-to-two/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.39e+06, bad: 1, special: 0}
      - {pattern: resize_nearest/size-ties-corners/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.52e+09, bad: 512, special: 0}
      - {pattern: "resize_nearest/{size-ties,size-ties-asymmetric}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.52e+09, bad: 112, special: 0}

  - id: bfloat16-is-not-rounded-to-nearest
    reason: >-
      With AVX2, converting to bfloat16 drops the low bits wherever the last bit kept is even. 1.0077 becomes 1, not
      1.0078, in a Cast and in the result of an Add.
    class: bug
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: cast/conversion-overflow-to.bfloat16/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 142, special: 0}
      - {pattern: cast/conversion-ties-to.bfloat16/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 3096, special: 0}
      - {pattern: dequantize/every-value-bfloat16/int8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.88, bad: 232, special: 0}
      - {pattern: add/nan/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 572, special: 0}
      - {pattern: add/ordinary/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 288, special: 0}
      - {pattern: multiply/mixed-forms/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 8094, special: 0}
      - {pattern: "multiply/{dense,large,lopsided,nan}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 1290, special: 0}
      - {pattern: "multiply/{near-equal,ordinary}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 572, special: 0}
      - {pattern: "subtract/{nan,ordinary}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 288, special: 0}
      - {pattern: "{add,subtract}/mixed-forms/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 1290, special: 0}
      - {pattern: "{add,subtract}/near-equal/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 16, special: 0}
      - {pattern: "{add,subtract}/{dense,large,lopsided}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 572, special: 0}
      - {pattern: multiply/small/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 710, special: 0}
      - {pattern: multiply/tails/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 1200, special: 0}
      - {pattern: "{add,subtract}/{small,tails}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4, bad: 710, special: 0}
      - {pattern: "{add,multiply}/positions/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.99, bad: 2086, special: 0}
      - {pattern: "{add,subtract}/rounding-ties/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.99, bad: 624, special: 0}

  - id: isnan-of-16-bit-floats-spoils-its-graph
    reason: >-
      With AVX2, IsNaN and IsInf in a fused kernel spoil their operand if an earlier step made it, as the conversion
      from float16 or bfloat16 does. For x = [1, NaN, inf] in those dtypes, or from an Add in float32, Where(IsNaN(x),
      7, x) is [0, 7, 0]. In 16 bits, Not(Or(IsInf(x), IsNaN(x))) is true for NaN.
    class: bug
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: "isfinite/mixed-forms/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 4006, special: 0}
      - {pattern: "isfinite/nan/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 2386, special: 0}
      - {pattern: "isfinite/ordinary/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4, bad: 530, special: 0}
      - {pattern: "nan_to_num/{dense,mixed-forms}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 8312, special: 0}
      - {pattern: "nan_to_num/{extremes,large,nan}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 3116, special: 0}
      - {pattern: "nan_to_num/{infinities,infinities-replaced}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 2077, special: 0}
      - {pattern: "nan_to_num/{dense,mixed-forms}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8190, bad: 8312, special: 0}
      - {pattern: "nan_to_num/{extremes,large,nan}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8190, bad: 3116, special: 0}
      - {pattern: "nan_to_num/{infinities,infinities-replaced}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8190, bad: 2077, special: 0}
      - {pattern: "nan_to_num/{nan-replaced,ordinary,positions,rounding-ties,small,special-points}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 8312, special: 0}
      - {pattern: "nan_to_num/{nan-replaced,ordinary,positions,rounding-ties,small,special-points}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8190, bad: 8312, special: 0}
      - {pattern: nan_to_num/subnormals/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 692, special: 0}
      - {pattern: nan_to_num/tails/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 2078, special: 0}
      - {pattern: "nan_to_num/{subnormals,tails}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8190, bad: 2078, special: 0}
      - {pattern: nan_to_num_of_sum/special/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.25e+07, bad: 3, special: 0}

  - id: large-uint8-products-become-zero
    reason: With AVX2, Mul of uint8 saturates 100 * 100 to 255, but gives 0 for 232 * 240.
    class: bug
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: multiply/integer-limits/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 1334, special: 0}
      - {pattern: square/integer-limits/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 16, bad: 840, special: 0}
      - {pattern: multiply/full-range/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 110, special: 0}
      - {pattern: square/full-range/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 284, special: 0}

  - id: bfloat16-infinity-differs-from-its-constant
    reason: With AVX2, Equal of a bfloat16 infinity and a constant infinity is false. xlogy is composed from it.
    class: bug
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: xlogy/infinities/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 138, special: 130}

  - id: trilu-flushes-bfloat16
    reason: Trilu flushes subnormal bfloat16 numbers, although it only copies.
    class: bug
    covers:
      - {pattern: "{tril,triu}/subnormals/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 508, bad: 6082, special: 0}

  - id: attributes-not-in-onnx
    reason: ONNX opset 23 cannot state these attributes.
    class: unsupported
    covers:
      - {pattern: "adaptive_avg_pool2d/ordinary/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{empty,extremes,infinities,large,layouts,mixed-forms,nan,nan-windows,one-sign}/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{ordinary-long,ordinary-output_size.13x29,ordinary-output_size.5x7}/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{ordinary-whole-edges,small,table}/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: einsum/ordinary-ellipsis/float32/forward, targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "embedding/ordinary-padded/{float32,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: embedding/padding/float32/forward, targets: openvino/graph/cpu, status: unmapped}
      - {pattern: space_to_depth/ordinary-order.crd/float32/forward, targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "space_to_depth/{every-bit-crd,table-crd}/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "trace/{layouts,mixed-forms,ordinary-many,ordinary-outside}/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "trace/{ordinary-offset.-1-n.3,ordinary-offset.-1-n.9,ordinary-offset.0-n.3}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "trace/{ordinary-offset.0-n.9,ordinary-offset.2-n.3,ordinary-offset.2-n.9}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{segment_max,segment_sum}/ordinary-dropping/*/*", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: adaptive_avg_pool2d/symbolic-batch/float32/forward, targets: openvino/graph/cpu, status: unsupported}

  - id: not-imported
    reason: The importer lacks Det, and the wrap mode of Pad.
    class: unsupported
    covers:
      - {pattern: "{bernoulli,choices_twice}/*/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "det/*/{float32,float64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "det/{empty,ill-conditioned-n.2,ill-conditioned-n.3,infinite-matrix,layouts,nan-matrix,not-square}/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "det/{ordinary-many,ordinary-n.0,ordinary-n.1,ordinary-n.16,ordinary-n.2,ordinary-n.3,ordinary-n.33}/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "det/{rescaled-n.2,rescaled-n.3,table}/*/*", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: pad/ordinary-image-mode.wrap/float32/forward, targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "pad/{every-bit-image-mode.wrap,table-wrap}/*/*", targets: openvino/graph/cpu, status: unsupported}

  - id: top-k-of-zero
    reason: ONNX's TopK takes only a positive k.
    class: unsupported
    covers:
      - {pattern: ["top_k/{keys-k.0,presorted-k.0}/float32/forward", "{argsort,sort}/empty-rows/float32/forward"], targets: openvino/graph/cpu, status: unsupported}

  - id: div-by-a-huge-constant-is-zero
    reason: >-
      Div by a constant becomes Mul by its reciprocal, which is lost if it is subnormal. In float32, 1e38 / 1e38 is 0 if
      the divisor is a constant, and 1 if it is fed. floor_divide and trunc_divide are composed from it.
    class: bug
    covers:
      - {pattern: trunc_divide/hard-constants/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07, bad: 46, special: 0}
      - {pattern: "{divide,floor_divide}/hard-constants/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07, bad: 136, special: 0}

  - id: fusions-ignore-broadcasting
    reason: >-
      The fusions into Swish, MVN and RMS assume that no constant enlarges the result. x * sigmoid(x * c) with the
      shapes (3,) and (2, 1) has the shape (3,), not (2, 3), and an RMS norm of (2, 1) with a scale of (3,) stays (2,
      1).
    class: bug
    covers:
      - {pattern: gelu_by_sigmoid/wider-constant-1.702/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: layer_norm_spelt/wider-constant-1e-05/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: "rms_norm_spelt/{one-column,wider-constant-scale}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: rms_norm_widened/higher-rank-scale/float16/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: gelu-fusion-takes-nearby-constants
    reason: >-
      The fusion into the tanh form of Gelu accepts a constant that is only near sqrt(2 / pi) = 0.79788, and then uses
      the exact one. With 0.8, the formula at -1 gives -0.15881, not -0.15822.
    class: accuracy
    covers:
      - {pattern: "{gelu_by_tanh,gelu_by_tanh_factored}/nudged-constant-0.7979/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020, bad: 111, special: 0}

  - id: scan-cannot-capture
    reason: >-
      A Scan whose body reads an input of the graph around it is not converted. The importer counts that value among
      the body's own inputs, and finds that the node has too few.
    class: bug
    covers:
      - {pattern: scan_branching/resets/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: scan_recurrent/ordinary/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: scan_recurrent/ordinary/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: scan_recurrent/one-row/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: scan_recurrent/no-rows/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: scan_recurrent/any-length/float32/forward, targets: openvino/graph/cpu, status: error}

  - id: scan-overwrites-its-state
    reason: >-
      A Scan's state can be overwritten by a row of a scanned input. With s = r + d * s over r = (1, 2, 4) and d =
      (0.5, 0.25, 0.125) from 16, the second state is 2.0625, not 4.25. A body that gives its row as the next state is
      a trip ahead.
    class: bug
    covers:
      - {pattern: scan_delaying/by-hand/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.74e+07, bad: 11, special: 0}
      - {pattern: scan_delaying/by-hand/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.04, bad: 11, special: 0}
      - {pattern: scan_reversed/by-hand/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+06, bad: 4, special: 0}
      - {pattern: scan_reversed/batched/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.7e+06, bad: 12, special: 0}

  - id: fusions-ignore-keepdims
    reason: >-
      The fusions into MVN, RMS, NormalizeL2 and Softmax take a reduction with keepdims 0 for one that keeps its axis,
      although it broadcasts along another. For x = [[1, 3], [10, 20]], x / sqrt(sum(x^2)) over the last axis then has
      0.95 at [0, 1], not 0.13.
    class: bug
    covers:
      - {pattern: layer_norm_spelt/dropped-axis-mean/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.52e+06, bad: 64, special: 0}
      - {pattern: rms_norm_spelt/dropped-axis-mean/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+06, bad: 15, special: 0}
      - {pattern: rms_norm_widened/dropped-axis-mean/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1460, bad: 64, special: 0}
      - {pattern: "{l2_normalize_spelt,softmax_spelt}/dropped-axis-sum/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 600000, bad: 15, special: 0}
      - {pattern: "{layer_norm_spelt,standardise}/dropped-axis-mean2/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 648000, bad: 256, special: 0}

  - id: scale-is-folded-into-a-vector
    reason: >-
      A Mul after a MatMul is folded into the weights even if they are a vector, whose only axis is summed. ([[1, 2],
      [3, 4]] @ [1, 1]) * [1, 10] gives [21, 43], not [3, 70]. With a batch of matrices and one scale, the model does
      not compile.
    class: bug
    covers:
      - {pattern: matmul_channel_scale/vector-operand-w/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 188000, bad: 6, special: 0}
      - {pattern: matmul_channel_scale/batch-times-vector/float32/forward, targets: openvino/graph/cpu, status: error}

  - id: stride-moves-before-padding
    reason: >-
      The stride of a 1 x 1 Conv is moved in front of the elementwise op before it, although the Conv pads. After a Relu
      of 4 x 4 pixels, a stride of 2 and a padding of 1 give 4 x 4 pixels, not 3 x 3.
    class: bug
    covers:
      - {pattern: stride_moved_up/wider-constant-scale/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: "stride_moved_up/{also-returned-multiply2,pointwise,turned-constant-scale}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: reflects-only-once
    reason: Reflecting pads must be narrower than the axis.
    class: unsupported
    covers:
      - {pattern: pad/reflects-twice/float32/forward, targets: openvino/graph/cpu, status: unsupported}

  - id: activation-fusions-drop-axes
    reason: >-
      The fusions into HSwish, HSigmoid, Gelu, SoftPlus, PRelu and NormalizeL2 take any constant of one element for a
      scalar, and lose its axes. log(exp(x) + [[1]]) of the shape (3,) keeps that shape, and should have (1, 3).
    class: bug
    covers:
      - {pattern: "activations_of_higher_rank/{gelu,hard-sigmoid,hard-swish,leaky-relu,normalize,softplus}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: low-precision-affine-drops-axes
    reason: >-
      In a model that has a QuantizeLinear anywhere, a constant shift and scale with equally many elements are taken to
      have one shape. (x + [[1]]) * 6 of the shape (3,) then keeps that shape, and has (1, 3) otherwise. For ones of (2,
      2), x * [1, 3] - [[1], [0]] is [[0, 3], [0, 3]], not [[0, 2], [1, 3]].
    class: bug
    covers:
      - {pattern: affine_beside_quantize/higher-rank-shift/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: low-precision-drops-a-cast
    reason: >-
      In a model that has a QuantizeLinear anywhere, the Cast between a MatMulInteger and a bias is lost. [3, 7] as
      float32, plus [0.5, -0.25], gives the int32 [4, 7].
    class: bug
    covers:
      - {pattern: integer_matmul_beside_quantize/fractional-bias/float32/forward, targets: openvino/graph/cpu, status: fail, kind: dtype}

  - id: attention-misreads-transposed-keys
    reason: >-
      The kernel that fuses MatMul, Softmax and MatMul misreads keys or queries that come through a Transpose with perm
      [0, 2, 1, 3] and then an elementwise step. A scale of the scores counts as one for the keys, and so does the
      conversion from float16 for both. Every head but the first is then wrong.
    class: bug
    covers:
      - {pattern: attention_heads_moved/cubes/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 700000, bad: 120, special: 0}
      - {pattern: attention_queries_moved/cubes/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 268, bad: 46, special: 0}

  - id: attention-mask-does-not-widen-scores
    reason: >-
      The kernel that fuses MatMul, Where, Softmax and MatMul does not broadcast one column of scores to a wider mask,
      and reads stale memory. Equal weights on the values [1, 2, 6] give 2 and 0.33 in two rows, not 3.
    class: bug
    covers:
      - {pattern: attention_masked/one-key/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 894000, bad: 6, special: 0}

  - id: dequantize-distributes-its-scale
    reason: >-
      With constant parameters, DequantizeLinear computes x * scale - zero_point * scale, and rounds only the second
      product. With a scale of 0.1 and a zero point of 120, 120 gives 1.8e-7, not 0.
    class: accuracy
    covers:
      - {pattern: dequantize/constant-parameters/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.11e+38, bad: 3, special: 0}

  - id: quantize-pair-misses-its-levels
    reason: >-
      With a zero point that is fed, QuantizeLinear and DequantizeLinear become one FakeQuantize, whose results are not
      multiples of the scale. With a scale of 3/32 and a zero point of 128, 0 gives 9.5e-7.
    class: accuracy
    covers:
      - {pattern: quantize_round_trip/fed-zero-point/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.73e+39, bad: 3, special: 0}

  - id: group-norm-before-div-crashes
    reason: >-
      GroupNormalization, then Div by a tensor that is fed, kills the process with SIGSEGV while it compiles, and so
      does the Sub of an L1 loss. With Mul or Add the model runs.
    class: bug
    covers:
      - {pattern: group_norm_divided/image/float32/forward, targets: openvino/graph/cpu, status: crash}

  - id: integer-reduction-misapplies-a-shift
    reason: >-
      A constant Add or Sub that is fused into an int32 ReduceSum or ReduceProd goes wrong in some rows. The sums of
      [[[1, 2, 3]], [[4, 5, 6]]], plus 100, are 106 and 1500, not 106 and 115. float32 is right.
    class: bug
    covers:
      - {pattern: integer_sum_shifted/one-column/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5540, bad: 1, special: 0}

  - id: bias-fusion-drops-axes
    reason: >-
      If a size is symbolic, a bias of a higher rank is fused into the MatMul before it, and its axes are lost. A
      product of (n, 2) plus a bias of (1, 1, 2) has the shape (n, 2), not (1, n, 2).
    class: bug
    covers:
      - {pattern: matmul_bias_relu/higher-rank-bias/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: rope-fusion-ignores-the-cut
    reason: >-
      The fusion into RoPE does not check that its slices are halves. For x = [1, 2, 3, 4, 5, 6], the concatenation of
      -x[2:] and x[:2] acts as [-3, -4, 1, 2, 5, 6]. A cut past the middle reads beyond the input.
    class: bug
    covers:
      - {pattern: rotary_spelt/uneven-parts/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.99e+07, bad: 100, special: 0}

  - id: scale-before-conv-loses-its-broadcast
    reason: >-
      A Mul before a Conv is folded into the weights even if it broadcasts one channel to several. The Conv then rejects
      its input, or reads beyond it if the number of channels is symbolic.
    class: bug
    covers:
      - {pattern: scale_before_conv/one-channel/float32/forward, targets: openvino/graph/cpu, status: error}

  - id: scale-before-conv-ignores-the-window
    reason: >-
      A Mul before a Conv is folded into the weights if it has their shape, although it varies by pixel and the window
      moves. Ones times [[1, 2], [3, 4]], under a padded kernel of 2 x 2 ones, start with 4, not 1.
    class: bug
    covers:
      - {pattern: scale_before_padded_conv/kernel-sized/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 556000, bad: 17, special: 0}

  - id: empty-constant-becomes-a-scalar
    reason: >-
      The importer reads an initializer of the shape (0,) with empty raw_data as a scalar, so ScatterElements rejects it
      as its updates.
    class: bug
    covers:
      - {pattern: scatter_elements/empty-constant/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: update_slice/of-nothing/float32/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: constant/empty/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: constants-are-flushed
    reason: >-
      Subnormal float32 constants become 0, even for an op that only copies. Concat keeps 4e-39 if it is fed, and not if
      it is a constant.
    class: bug
    covers:
      - {pattern: stack/subnormal-constant/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+07, bad: 1, special: 0}
      - {pattern: constant/subnormals/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 287000, bad: 3, special: 0}

  - id: matmul-chain-of-one-column
    reason: >-
      Two MatMuls in a row do not compile if the second has constant weights of (1, 1). A matrix of (2, 3), times
      constants of (3, 1) and (1, 1), raises "Layout rank can't be larger than tensor rank".
    class: bug
    covers:
      - {pattern: matmul_chain/one-column/float32/forward, targets: openvino/graph/cpu, status: error}

  - id: openvino-unsupported-attention-has-no-window-before-onnx
    reason: >-
      The framework refuses these. For cached_attention/ordinary-window-look_back.0/float32/forward:
      NotImplementedError: Attention has no window before ONNX opset 25
    class: unsupported
    covers:
      - {pattern: "cached_attention/{ordinary-window-look_back.0,ordinary-window-look_back.21}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "cached_attention/{ordinary-window-look_back.7,table}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-window-causal/float32/forward, targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{cached_attention,scaled_dot_product_attention}/ordinary-window/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unsupported}

  - id: openvino-unsupported-exception-from-src-inference-src-cpp
    reason: >-
      The framework refuses these. For cast/conversion-overflow-to.float8_e4m3fnuz/float32/forward: RuntimeError:
      Exception from src/inference/src/cpp/core.cpp:105:
    class: unsupported
    covers:
      - {pattern: "cast/every-value-to.float32/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e4m3fnuz,conversion-overflow-to.float8_e5m2fnuz}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.float8_e4m3fnuz,conversion-ties-to.float8_e5m2fnuz}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "dequantize/{every-value-per-axis,every-value-symmetric}/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "dequantize/{every-value-whole-blocks,ordinary-symmetric}/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "matmul_4bit/table/{float16,float32}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "matmul_4bit/{large,nan,nan-everywhere,one-sign,ordinary}/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "matmul_4bit/{layouts,ordinary-batched,ordinary-blocks-of-16}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "matmul_4bit/{ordinary-empty,ordinary-long,ordinary-zero-points}/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "matmul_4bit/{ordinary-tiles-rows.1-out.5,ordinary-tiles-rows.1-out.80}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "matmul_4bit/{ordinary-tiles-rows.37-out.5,ordinary-tiles-rows.37-out.80,symbolic-batch}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "matmul_4bit/{small,spikes}/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "quantize/{nan-e4m3fnuz,nan-e5m2fnuz,ordinary-e2m1,ordinary-e4m3fnuz,ordinary-e5m2fnuz}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "quantize/{quantization-ties-e2m1,quantization-ties-e4m3fnuz,quantization-ties-e5m2fnuz}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "quantize/{saturation-e2m1,saturation-e4m3fnuz,saturation-e5m2fnuz}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "scaled_matmul/{every-value,ordinary,ordinary-per-row}/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: openvino/graph/cpu, status: unsupported}

  - id: openvino-unsupported-gives-no-in-onnx-opset
    reason: >-
      The framework refuses these. For cast/conversion-overflow-to.float8_e8m0fnu/float32/forward: NotImplementedError:
      Cast gives no float8_e8m0fnu in ONNX opset 23
    class: unsupported
    covers:
      - {pattern: "cast/{conversion-overflow-to.float8_e8m0fnu,conversion-overflow-to.int2}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.uint2,conversion-ties-to.float8_e8m0fnu}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.int2,conversion-ties-to.uint2}/float32/forward", targets: openvino/graph/cpu, status: unsupported}

  - id: openvino-unsupported-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For cast/every-value-to.float32/float8_e8m0fnu/forward: NotImplementedError: Cast
      takes no float8_e8m0fnu in ONNX opset 23
    class: unsupported
    covers:
      - {pattern: "cast/every-value-to.float32/{float8_e8m0fnu,int2,uint2}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "cast/{ordinary-n.0,ordinary-n.65615}/{int2,uint2}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: dequantize/every-value-blocks/int2/forward, targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "dequantize/ordinary-symmetric/{int2,uint2}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "dequantize/{every-value-per-axis,every-value-symmetric,every-value-whole-blocks}/{int2,uint2}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "mx_dequantize/table/{float4_e2m1fn,float8_e4m3fn}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "mx_dequantize/{ends-of-the-scale,every-value,every-value-bfloat16}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "mx_dequantize/{every-value-pairs,ordinary,ordinary-batched}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "mx_dequantize/{ordinary-empty,ordinary-long}/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "quantize/{ordinary-int2,ordinary-uint2,quantization-ties-int2,quantization-ties-uint2}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "quantize/{saturation-int2,saturation-uint2}/float32/forward", targets: openvino/graph/cpu, status: unsupported}

  - id: openvino-unmapped-openvino-has-no-binding-for
    reason: >-
      The adapter cannot run these. For grouped_matmul/constants/float32/forward: openvino has no binding for
      grouped_matmul
    class: unsupported
    covers:
      - {pattern: "grouped_matmul/mixed-forms/{bfloat16,float16,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "grouped_matmul/ordinary-many-experts/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "grouped_matmul/{constants,layouts,ordinary-rows.1,ordinary-rows.300,symbolic-batch}/float32/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "grouped_matmul/{empty-at-both-ends,nan-odd,ordinary-empty,ordinary-odd}/{float32,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "grouped_matmul/{large,long,nan,one-sign,ordinary,small,table}/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float4_e2m1fn-scale_rounding.ceil/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float4_e2m1fn-scale_rounding.floor/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e4m3fn-scale_rounding.ceil/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e4m3fn-scale_rounding.floor/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e5m2-scale_rounding.ceil/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/block-peaks-to.float8_e5m2-scale_rounding.floor/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/{block-peaks,large,nan-pairs,ordinary,ordinary-n.0}/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/{ceil,layouts,mixed-magnitudes,ordinary-batched}/float32/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/{ordinary-n.65632,ordinary-pairs,small}/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "mx_quantize/{symbolic-batch-to.float8_e4m3fn-scale_rounding.floor,table}/float32/forward", targets: openvino/graph/cpu, status: unmapped}

  - id: openvino-unsupported-attention-has-no-lengths-before-onnx
    reason: >-
      The framework refuses these. For scaled_dot_product_attention/ordinary-lengths-causal.false/bfloat16/forward:
      NotImplementedError: Attention has no lengths before ONNX opset 24
    class: unsupported
    covers:
      - {pattern: "scaled_dot_product_attention/ordinary-lengths-causal.false/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-lengths-causal.true/float32/forward, targets: openvino/graph/cpu, status: unsupported}

  - id: openvino-unsupported-cast-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For scaled_matmul/ordinary-mx/float4_e2m1fn/forward: NotImplementedError: Cast takes
      no float8_e8m0fnu in ONNX opset 23
    class: unsupported
    covers:
      - {pattern: "scaled_matmul/ordinary-mx/{float4_e2m1fn,float8_e4m3fn,float8_e5m2}/forward", targets: openvino/graph/cpu, status: unsupported}

  - id: qlinear-scales-for-each-channel
    reason: >-
      QLinearConv applies a scale for each filter along the weight's input channels: with scales [1, 10], sums of [2, 2]
      give [11, 11], not [2, 20]. Where the two counts differ the importer fails, as it does on QLinearMatMul with a
      scale for each column.
    class: bug
    covers:
      - {pattern: qlinear_conv2d/ordinary-per-filter/uint8/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: "qlinear_conv2d/{constants-depthwise,ordinary-depthwise}/int8/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: "qlinear_conv2d/{constants-per-filter,ordinary-per-filter}/int8/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 284, bad: 5471, special: 0}
      - {pattern: "qlinear_matmul/ordinary-per-column/{int8,uint8}/forward", targets: openvino/graph/cpu, status: error}

  - id: attention-of-nan-is-zero
    reason: Attention with a cache gives 0, not NaN, where a score is NaN.
    class: bug
    covers:
      - {pattern: cached_attention/nan-odd/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 3793, special: 3793}
      - {pattern: "cached_attention/nan/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 610, special: 610}

  - id: elementwise-moves-up-without-its-axes
    reason: >-
      After a Reshape or a Transpose, an elementwise op loses the axes of a constant of one element. (2, 3) reshaped to
      (6,), minus [[2]], has the shape (6,), not (1, 6). Alone, the op keeps them.
    class: bug
    covers:
      - {pattern: shift_after_reshape/higher-rank/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: affine-grid-is-float32-only
    reason: >-
      The importer multiplies the matrices of AffineGrid by a float32 grid, and so fails for every other dtype.
    class: bug
    covers:
      - {pattern: affine_grid/ordinary/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/ordinary/bfloat16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/ordinary/float64/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/empty/float64/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/hard-values/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/hard-values/bfloat16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/hard-values/float64/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/mixed-forms/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/mixed-forms/bfloat16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/mixed-forms/float64/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/ordinary-volume/float64/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/empty/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/ordinary-volume/float16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/empty/bfloat16/forward, targets: openvino/graph/cpu, status: error}
      - {pattern: affine_grid/ordinary-volume/bfloat16/forward, targets: openvino/graph/cpu, status: error}

  - id: one-sided-dft-has-the-wrong-rank
    reason: >-
      The one-sided DFT of [3, 12, 1] with a dft_length of 31 has the shape [3, 16, 1, 2], and leaves the rest of the
      model uncomputed. The inverse drops its last axis.
    class: bug
    covers:
      - {pattern: dft/ordinary-real/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: dft/ordinary-to-real-n.none/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: dft/ordinary-to-real-n.15/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: dft-does-not-check-its-axis
    reason: >-
      DFT accepts axis 3 of a tensor of rank 3, and returns numbers.
    class: bug
    covers:
      - {pattern: dft/no-such-axis/float32/forward, targets: openvino/graph/cpu, status: fail, kind: accepted}

  - id: dft-loses-digits-off-powers-of-two
    reason: >-
      At a length that is no power of two, the error of DFT grows with the length. In float32 it is 5e-4 of the largest
      term at 4,099 points, and 4e-7 at 4,096.
    class: accuracy
    covers:
      - {pattern: dft/ordinary-length.60/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.64, bad: 130, special: 0}
      - {pattern: dft/ordinary-length.4099/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 400, bad: 16396, special: 0}

  - id: lp-pool-scales-overhanging-windows
    reason: >-
      LpPool is a mean times the kernel's size, so in ceil mode a window that hangs over is too large. [3, 4, 5] with a
      window and a stride of 2 ends in 7.07, not 5.
    class: bug
    covers:
      - {pattern: lp_pool/ordinary-overhanging/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 341000, bad: 23, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.47e+14, bad: 24, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 78.8, bad: 23, special: 0}
      - {pattern: lp_pool/ordinary-overhanging/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.77, bad: 23, special: 0}

  - id: nms-drops-at-the-threshold
    reason: >-
      NonMaxSuppression drops a box whose overlap equals the threshold. ONNX says that it is kept.
    class: bug
    covers:
      - {pattern: non_max_suppression/at-the-threshold/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: roi-align-max-starts-from-zero
    reason: >-
      In mode max, RoiAlign gives 0 for a bin whose samples are all negative.
    class: bug
    covers:
      - {pattern: roi_align/ordinary-max/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 42.7, bad: 52, special: 0}
      - {pattern: roi_align/ordinary-max/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 290000, bad: 46, special: 0}
      - {pattern: roi_align/ordinary-max/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.78e+14, bad: 126, special: 0}

  - id: specialised-ops-absent
    reason: >-
      The ops of audio, detection, recurrence and distances that OpenVINO lacks, or has only in some dtypes and forms.
    class: unsupported
    covers:
      - {pattern: "batch_norm_with_state/{constants,large-mean,symbolic-batch,table}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "batch_norm_with_state/{hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "causal_conv1d/{constants,layouts,symbolic-batch,table}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "causal_conv1d/{empty,hard-values,ordinary,ordinary-token}/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "cdist/{constants,layouts,ordinary-p.1.5,ordinary-p.inf,symbolic-batch,table}/float32/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "cdist/{empty,hard-values,large-mean,ordinary,ordinary-broadcast}/{float32,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "dft/{empty,hard-values,long-view,no-such-axis,ordinary,ordinary-inverse,ordinary-real}/float64/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "embedding_bag/ordinary-crowded/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "embedding_bag/ordinary-max/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "embedding_bag/ordinary-scaled/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "embedding_bag/{constants,largest,layouts,padding,symbolic-batch,table}/float32/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "embedding_bag/{empty,hard-values,nan-scaled,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "group_norm_grad/{constants,layouts,ordinary-wide,symbolic-batch,table}/float32/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "group_norm_grad/{empty,hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "hamming_window/odd/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "hamming_window/speech/{float32,float64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: hamming_window/table-symmetric/float64/forward, targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "hamming_window/{long,table}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "linear_attention/{constants,layouts,ordinary-by-feature,ordinary-more-values}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "linear_attention/{empty,hard-values,ordinary}/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "linear_attention/{ordinary-plain,ordinary-prompt,ordinary-token,symbolic-batch,table}/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: mel_weight_matrix/music/float32/forward, targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "mel_weight_matrix/speech/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "mel_weight_matrix/table/{float32,float64}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "pdist/{empty,hard-values,ordinary}/{float32,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "pdist/{large-mean,layouts,ordinary-p.inf,symbolic-batch,table}/float32/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "{affine_grid,deform_conv2d,global_lp_pool,global_max_pool,lp_pool,max_unpool}/ordinary/float32/jvp", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{causal_conv1d,linear_attention}/mixed-forms/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{cdist,embedding_bag,pdist}/ordinary/float32/jvp", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "{cdist,pdist}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "{embedding_bag,group_norm_grad}/mixed-forms/{bfloat16,float16,float64}/forward", targets: openvino/graph/cpu, status: unmapped}
      - {pattern: "{global_lp_pool,max_unpool}/symbolic-batch/float32/forward", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{rnn_cell,roi_align,stft}/ordinary/float32/jvp", targets: openvino/graph/cpu, status: unsupported}
