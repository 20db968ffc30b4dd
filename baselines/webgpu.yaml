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
    targets: [onnxruntime/graph/webgpu]
    ops: [abs, absorbing_operands, acos, acosh, adaptive_avg_pool2d, add, addmm, addmm_transposed, arange, argmax,
      argmin, argsort, asin, asinh, atan, atanh, attention_layer, attention_masked, attention_spelt,
      attention_with_bias, avg_pool1d, avg_pool2d, avg_pool3d, batch_norm, binary_cross_entropy_with_logits,
      broadcast_to, cast, cast_round_trip, ceil, channel_shuffle, clip, clip_chain, concat, constant_chain, conv1d,
      conv2d, conv3d, conv_batch_norm_relu, conv_between_transposes, conv_clip, conv_leaky_relu, conv_prelu_pool,
      conv_residual_relu, conv_scale_shift, conv_transpose1d, conv_transpose2d, conv_transpose_batch_norm, cos, cosh,
      cosine_similarity, cumsum, depth_to_space, depthwise_conv2d, dequantize, det, divide, einsum, elu, elu_grad,
      embedding, embedding_layer_norm, equal, erf, exp, exp2, expand_dims, flip, floor, floor_divide, folded_constants,
      gated_mlp, gather, gather_elements, gather_nd, gelu, gelu_between_matmuls, gelu_by_erf, gelu_by_sigmoid,
      gelu_by_tanh, gelu_by_tanh_factored, gelu_grad, gelu_tanh, glu, greater, greater_equal, grid_sample,
      group_norm_spelt, gru_cell, hard_sigmoid, hard_sigmoid_spelt, hard_swish, hard_swish_spelt, hard_tanh, huber_loss,
      instance_norm, inverse_pairs, kl_div, l1_loss, l1_norm, l2_norm, l2_normalize, l2_normalize_spelt, layer_norm,
      layer_norm_by_rsqrt, layer_norm_spelt, leaky_relu, leaky_relu_spelt, lerp, less, less_equal, linear,
      linear_residual_tanh, log, log10, log2, log_sigmoid, log_softmax, log_softmax_grad, logaddexp, logical_and,
      logical_not, logit, logsumexp, lstm_cell, matmul, matmul_batch_norm, matmul_bias_gelu, matmul_bias_relu,
      matmul_cast_transposed, matmul_channel_scale, matmul_half_weights, matmul_int8, matmul_reduced, matmul_reshaped,
      matmul_scaled, matmul_sequence_first, matmul_transposed, max, max_pool1d, max_pool2d, max_pool3d, maximum, mean,
      min, minimum, mish, mish_spelt, monotone_reduced, mse_loss, multiply, neg, negated_choice, neutral_operands,
      normalise_before_conv, not_equal, one_hot, outer, pad, pad_avg_pool, pad_conv, pad_max_pool, parallel_convs,
      pixel_shuffle, pow, prelu, prod, quantized_weights, reciprocal, reciprocal_forms, reductions_merged, relu, relu6,
      relu_grad, repeated_subexpressions, reshape, residual_layer_norm, resize_between_transposes, resize_cubic,
      resize_linear, resize_nearest, resnet_block, rms_norm, rms_norm_spelt, rms_norm_widened, rotary_spelt, rsqrt,
      scale_before_conv, scatter_add, scatter_elements, scatter_nd, segment_max, segment_sum, selu_grad, separable_conv,
      shared_conv, shared_weights, sigmoid, sigmoid_grad, silu, sin, sinc, sinh, skip_layer_norm, slice,
      slices_of_one_tensor, softmax, softmax_cross_entropy, softmax_grad, softmax_scaled_log, softmax_spelt, softplus,
      softplus_grad, sort, sparse_softmax_cross_entropy, split, split_rejoined, sqrt, square, squared_difference,
      squeeze, squeeze_excite, stack, standardise, std, stride_moved_up, strided_slices_joined, subtract, sum,
      sum_of_matmuls, swish_by_exp, tan, tanh, tanh_grad, tile, top_k, trace, transformer_block, transpose,
      transpose_reduced, transposes_cancel, tril, triu, trunc, trunc_divide, update_after_read, update_by_transpose,
      update_cache, update_from_itself, update_moments, update_shifted, update_slice, upsample_add, var, where, xlogy]
    checks:
      absorbing_operands: [not-finite/float32/forward]
      adaptive_avg_pool2d: [standard, symbolic-batch/float32/forward]
      add: [standard, "{hard-constants,scalars}/float32/forward"]
      addmm: [standard, "{constants,symbolic-batch}/float32/forward"]
      addmm_transposed: ["{also-returned-addmm,nudged-constant-addmm-alpha}/float32/forward",
        "{other-constant-addmm-alpha,square}/float32/forward"]
      argmax: [standard, symbolic-batch/float32/forward]
      argmin: [standard, symbolic-batch/float32/forward]
      argsort: [standard, symbolic-batch/float32/forward]
      attention_layer: [padded/float32/forward]
      attention_masked: ["{other-axis-softmax,prefix,swapped-operands-matmul,vector-operand-v}/float32/forward"]
      attention_spelt: [half/bfloat16/forward, "heads/float32/{forward,grad}",
        "{any-cache,other-axis-softmax,vector-operand-q,wider-constant-2.828}/float32/forward"]
      attention_with_bias: [other-permutation-transpose/float32/forward,
        "{heads,nudged-constant-0.5,other-axis-softmax}/float32/forward"]
      avg_pool1d: [standard, symbolic-batch/float32/forward]
      avg_pool2d: [standard, symbolic-batch/float32/forward]
      avg_pool3d: [standard, symbolic-batch/float32/forward]
      batch_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      binary_cross_entropy_with_logits: [standard, "{constants,symbolic-batch}/float32/forward"]
      cast_round_trip: [fractions/float32/forward]
      channel_shuffle: ["{also-returned-transpose,image,other-permutation-transpose}/float32/forward"]
      clip_chain: ["{also-returned-clip,line,nudged-constant-2,wider-constant-2}/float32/forward"]
      concat: [standard, "{constants,symbolic-batch}/float32/forward"]
      constant_chain: ["{higher-rank-b,matrix,nudged-constant-0.625,turned-constant-b}/float32/forward"]
      conv1d: [standard, "{constants,symbolic-batch}/float32/forward"]
      conv2d: [standard, "{constants,symbolic-batch}/float32/forward"]
      conv3d: [standard, "{constants,symbolic-batch}/float32/forward"]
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
      conv_transpose1d: [standard, "{constants,symbolic-batch}/float32/forward"]
      conv_transpose2d: [standard, "{constants,symbolic-batch}/float32/forward"]
      conv_transpose_batch_norm: [also-returned-conv_transpose2d/float32/forward,
        nudged-constant-batch_norm-eps/float32/forward,
        "{other-window-conv_transpose2d-stride,square-weights}/float32/forward"]
      cosine_similarity: [standard, "{constants,symbolic-batch}/float32/forward"]
      cumsum: [standard, symbolic-batch/float32/forward]
      depth_to_space: [standard, symbolic-batch/float32/forward]
      depthwise_conv2d: [standard, "{constants,symbolic-batch}/float32/forward"]
      dequantize: [standard, "{constants,symbolic-batch}/int32/forward"]
      det: [standard, symbolic-batch/float32/forward]
      divide: [standard, "{hard-constants,scalars}/float32/forward"]
      einsum: [standard, "{constants,symbolic-batch}/float32/forward"]
      elu_grad: [standard, hard-constants/float32/forward]
      embedding: [standard, "{constants,symbolic-batch}/float32/forward"]
      embedding_layer_norm: [swapped-operands-add/float32/forward,
        "{also-returned-add2,nudged-constant-layer_norm-eps,sentences}/float32/forward"]
      equal: [standard, "{hard-constants,scalars}/float32/forward"]
      expand_dims: [standard, symbolic-batch/float32/forward]
      flip: [standard, symbolic-batch/float32/forward]
      floor_divide: [standard, "{hard-constants,scalars}/float32/forward"]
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
      gelu_grad: [standard, hard-constants/float32/forward]
      glu: [standard, symbolic-batch/float32/forward]
      greater: [standard, "{hard-constants,scalars}/float32/forward"]
      greater_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      grid_sample: [standard, "{constants,symbolic-batch}/float32/forward"]
      group_norm_spelt: ["{nudged-constant-instance_norm-eps,other-constant-instance_norm-eps}/float32/forward",
        "{small,wider-constant-scale}/float32/forward"]
      gru_cell: [standard, "{constants,symbolic-batch}/float32/forward"]
      hard_sigmoid_spelt: [wider-constant-0.1667/float32/forward,
        "{line,nudged-constant-0.1667,other-constant-0.1667}/float32/forward"]
      hard_swish_spelt: ["{line,nudged-constant-3,other-constant-3,wider-constant-3}/float32/forward"]
      huber_loss: [standard, "{constants,symbolic-batch}/float32/forward"]
      instance_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      inverse_pairs: [both-signs/float32/forward]
      kl_div: ["{constants,symbolic-batch}/float32/forward"]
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
      lerp: [standard, "{hard-constants,scalars}/float32/forward"]
      less: [standard, "{hard-constants,scalars}/float32/forward"]
      less_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      linear: [standard, "{constants,symbolic-batch}/float32/forward"]
      linear_residual_tanh: ["{also-returned-add,matrix,swapped-operands-add}/float32/forward"]
      log_softmax: [standard, symbolic-batch/float32/forward]
      log_softmax_grad: [standard, "{constants,symbolic-batch}/float32/forward"]
      logaddexp: [standard, "{hard-constants,scalars}/float32/forward"]
      logical_and: [standard, scalars/bool/forward]
      logsumexp: [standard, symbolic-batch/float32/forward]
      lstm_cell: [standard, "{constants,symbolic-batch}/float32/forward"]
      matmul: [standard, "{constants,symbolic-batch}/float32/forward"]
      matmul_batch_norm: [swapped-operands-matmul/float32/forward,
        "{also-returned-matmul,matrix,nudged-constant-batch_norm-eps}/float32/forward"]
      matmul_bias_gelu: [sequence/float32/grad,
        "{higher-rank-b,sequence,turned-constant-b,vector-operand-w}/float32/forward"]
      matmul_bias_relu: ["matrix/{bfloat16,float32}/forward",
        "{also-returned-add,any-sequence,turned-constant-b,vector-operand-w}/float32/forward"]
      matmul_cast_transposed: [vector-operand-w/float32/forward,
        "{half-input,other-permutation-transpose,swapped-operands-matmul}/float32/forward"]
      matmul_channel_scale: [wider-constant-scale/float32/forward,
        "{square,turned-constant-scale,vector-operand-w}/float32/forward"]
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
      max_pool1d: [standard, symbolic-batch/float32/forward]
      max_pool2d: [standard, symbolic-batch/float32/forward]
      max_pool3d: [standard, symbolic-batch/float32/forward]
      maximum: [standard, "{hard-constants,scalars}/float32/forward"]
      mean: [standard, symbolic-batch/float32/forward]
      min: [standard, symbolic-batch/float32/forward]
      minimum: [standard, "{hard-constants,scalars}/float32/forward"]
      mish_spelt: ["{line,nudged-constant-1,other-constant-1,wider-constant-1}/float32/forward"]
      monotone_reduced: ["{dropped-axis-min,higher-rank--0.5,other-axis-all,square}/float32/forward"]
      mse_loss: [standard, "{constants,symbolic-batch}/float32/forward"]
      multiply: [standard, "{hard-constants,scalars}/float32/forward"]
      negated_choice: [with-nan/float32/forward]
      neutral_operands: ["{higher-rank-one,matrix,nudged-constant-1,wider-constant-one}/float32/forward"]
      normalise_before_conv: [turned-constant-mean/float32/forward,
        "{also-returned-divide,image,swapped-operands-subtract}/float32/forward"]
      not_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      one_hot: [standard, symbolic-batch/int32/forward]
      outer: [standard, "{constants,symbolic-batch}/float32/forward"]
      pad: [standard, symbolic-batch/float32/forward]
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
      quantized_weights: [wider-constant-b/float32/forward,
        "{any-sequence,blocks,swapped-operands-add,vector-operand-x}/float32/forward"]
      reciprocal_forms: [wider-constant-1.5/float32/forward,
        "{also-returned-divide4,nudged-constant-1.5,positive}/float32/forward"]
      reductions_merged: ["{cube,higher-rank-scale,other-axis-sum,turned-constant-scale}/float32/forward"]
      relu_grad: [standard, hard-constants/float32/forward]
      repeated_subexpressions: [swapped-operands-subtract/float32/forward,
        "{also-returned-softmax4,other-axis-softmax,square}/float32/forward"]
      reshape: [standard, symbolic-batch/float32/forward]
      residual_layer_norm: [small/bfloat16/forward, swapped-operands-add/float32/forward,
        "{also-returned-layer_norm,nudged-constant-layer_norm-eps,small}/float32/forward"]
      resize_between_transposes: [image/float32/forward]
      resize_cubic: [standard, symbolic-batch/float32/forward]
      resize_linear: [standard, symbolic-batch/float32/forward]
      resize_nearest: [standard, symbolic-batch/float32/forward]
      resnet_block: ["{any-batch,image}/float32/forward"]
      rms_norm: [standard, "{constants,symbolic-batch}/float32/forward"]
      rms_norm_spelt: [wider-constant-scale/float32/forward,
        "{dropped-axis-mean,one-column,other-axis-mean,small}/float32/forward"]
      rms_norm_widened: ["{dropped-axis-mean,higher-rank-scale,large,other-axis-mean}/float16/forward"]
      rotary_spelt: ["{heads,higher-rank-cosines,swapped-operands-concat,wider-constant-cosines}/float32/forward"]
      scale_before_conv: ["{channels,columns,other-window-conv2d-stride}/float32/forward",
        "{swapped-operands-multiply,turned-constant-scale}/float32/forward"]
      scatter_add: [standard, "{constants,symbolic-batch}/float32/forward"]
      scatter_elements: [standard, "{constants,symbolic-batch}/float32/forward"]
      scatter_nd: [standard, "{constants,symbolic-batch}/float32/forward"]
      segment_max: ["{constants,symbolic-batch}/float32/forward"]
      segment_sum: ["{constants,symbolic-batch}/float32/forward"]
      selu_grad: [standard, hard-constants/float32/forward]
      separable_conv: ["{also-returned-relu6,image,other-window-conv2d-stride}/float32/forward"]
      shared_conv: ["{higher-rank-scale,image,swapped-operands-subtract,wider-constant-scale}/float32/forward"]
      shared_weights: ["{higher-rank-scale,signals,turned-constant-scale,wider-constant-scale}/float32/forward"]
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
      sparse_softmax_cross_entropy: [standard, "{constants,symbolic-batch}/float32/forward"]
      split: [standard, symbolic-batch/float32/forward]
      split_rejoined: ["{higher-rank-2,nudged-constant-2,other-axis-all,square}/float32/forward"]
      squared_difference: [standard, "{hard-constants,scalars}/float32/forward"]
      squeeze: [standard, symbolic-batch/float32/forward]
      squeeze_excite: ["{also-returned-hard_sigmoid,image,swapped-operands-multiply}/float32/forward"]
      stack: [standard, "{constants,symbolic-batch}/float32/forward"]
      standardise: ["{dropped-axis-mean2,other-axis-all,small,wider-constant-2}/float32/forward"]
      std: [standard, symbolic-batch/float32/forward]
      stride_moved_up: [wider-constant-scale/float32/forward,
        "{also-returned-multiply2,pointwise,turned-constant-scale}/float32/forward"]
      strided_slices_joined: [swapped-operands-concat/float32/forward,
        "{also-returned-slice4,image,other-axis-concat}/float32/forward"]
      subtract: [standard, "{hard-constants,scalars}/float32/forward"]
      sum: [standard, symbolic-batch/float32/forward]
      sum_of_matmuls: [vector-operand-w1/float32/forward,
        "{also-returned-matmul2,matrices,swapped-operands-matmul}/float32/forward"]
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
        "{constants,layouts,ordinary-backwards,update-too-long}/float32/forward",
        "{ordinary-broadcast,table}/float32/{forward,grad}"]
      upsample_add: [swapped-operands-add/float32/forward,
        "{also-returned-conv2d2,image,other-window-conv2d-stride}/float32/forward"]
      var: [standard, symbolic-batch/float32/forward]
      where: [standard, "{hard-constants,scalars}/float32/forward"]
      xlogy: ["{hard-constants,scalars}/float32/forward"]
entries:

  - id: matmul-of-empty-rows-crashes
    reason: MatMul of the shapes (2, 0) and (0, 3) kills the process with SIGSEGV. The result is a matrix of zeros.
    class: bug
    covers:
      - {pattern: matmul/empty-rows/float32/forward, targets: onnxruntime/graph/webgpu, status: crash}
      - {pattern: einsum/empty-rows/float32/forward, targets: onnxruntime/graph/webgpu, status: crash}

  - id: softmax-of-empty-rows-crashes
    reason: Softmax of the shape (2, 0) kills the process with SIGFPE. The result is an empty tensor.
    class: bug
    covers:
      - {pattern: softmax/empty-rows/float32/forward, targets: onnxruntime/graph/webgpu, status: crash}

  - id: softmax-of-empty-batch
    reason: Softmax of the shape (0, 3) raises "Invalid dispatch group size (0, 1, 1)". The result is an empty tensor.
    class: bug
    covers:
      - {pattern: softmax/empty/float32/forward, targets: onnxruntime/graph/webgpu, status: error}

  - id: reduce-max-of-empty-batch
    reason: >-
      ReduceMax and ReduceMin of the shape (0, 3) along axis 1 fail an internal check, "Input tensor cannot be null or
      empty". The result is an empty tensor.
    class: bug
    covers:
      - {pattern: "{max,min}/empty/float32/forward", targets: onnxruntime/graph/webgpu, status: error}

  - id: where-cannot-broadcast-bool
    reason: >-
      Where of bool values fails with "raw_hash_map<>::at" when it must broadcast, as for the shapes (3), (2, 3) and
      (1). With equal shapes it works.
    class: bug
    covers:
      - {pattern: where/mixed-forms/bool/forward, targets: onnxruntime/graph/webgpu, status: error}

  - id: cross-entropy-of-empty-batch
    reason: >-
      SoftmaxCrossEntropyLoss of scores with the shape (0, 3) fails to load, since the standard's expansion of the op
      reshapes to a size of -1. Without a reduction, the result is an empty tensor.
    class: unspecified
    same_as: onnxruntime/cross-entropy-of-empty-batch
    covers:
      - {pattern: "sparse_softmax_cross_entropy/empty/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: error}

  - id: bfloat16-cross-entropy-expands-to-invalid-model
    reason: >-
      Opset 21 allows bfloat16 in SoftmaxCrossEntropyLoss, but the standard expands it to NegativeLogLikelihoodLoss,
      which takes bfloat16 only from opset 22. The valid model is rejected as invalid.
    class: unspecified
    covers:
      - {pattern: "sparse_softmax_cross_entropy/{degenerate-rows,extremes,infinities,large,large-mean}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: error}
      - {pattern: "sparse_softmax_cross_entropy/{long,long-constant,masked,mixed-forms,mixed-magnitudes}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: error}
      - {pattern: "sparse_softmax_cross_entropy/{nan,one-sign,ordinary,ordinary-reduction.mean}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: error}
      - {pattern: "sparse_softmax_cross_entropy/{ordinary-reduction.sum,small,spikes,ties}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: error}

  - id: instance-norm-rounds-epsilon
    reason: >-
      InstanceNormalization rounds epsilon to six decimal places. With 1e-7, [0, 0] gives NaN, not 0; with 2^-17,
      [-0.001, 0.001] gives ±0.3333, as for 8e-6, not ±0.3404.
    class: bug
    covers:
      - {pattern: instance_norm/small/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 6510, bad: 1871, special: 0}

  - id: variance-cancels
    reason: >-
      LayerNormalization and InstanceNormalization take the variance as mean(x^2) - mean(x)^2. For [10000, 10001, 10002,
      10003] in float32 they give -474 and NaN for the first element, not -1.34.
    class: accuracy
    covers:
      - {pattern: layer_norm/far-from-zero/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 46100, bad: 4, special: 0}
      - {pattern: instance_norm/large-mean/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 7.14, bad: 1096, special: 780}
      - {pattern: layer_norm/large-mean/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 7.14, bad: 396, special: 158}

  - id: logsumexp-overflows
    reason: >-
      ReduceLogSumExp does not subtract the maximum first. [100, 100] in float32 gives inf, not 100.69, and so does [12,
      12] in float16.
    class: bug
    covers:
      - {pattern: "logsumexp/extremes/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 18, special: 10}
      - {pattern: logsumexp/large-mean/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 6, special: 6}
      - {pattern: logsumexp/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 13, special: 13}
      - {pattern: "logsumexp/{large,large-mean}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 13, special: 13}
      - {pattern: logsumexp/spikes/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 13, special: 10}
      - {pattern: "logsumexp/{long,long-constant,mixed-magnitudes}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 8, special: 7}

  - id: softmax-loses-nan
    reason: >-
      Softmax of [1, NaN, 2] is [0, 0, 0], not all NaN. WGSL lets a shader assume that there is no NaN.
    class: documented
    link: https://www.w3.org/TR/WGSL/#floating-point-evaluation
    covers:
      - {pattern: softmax/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 1658, special: 1658}
      - {pattern: softmax/nan-at-lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 86050, special: 86050}
      - {pattern: softmax/nan/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 1658, special: 1658}

  - id: nan-counts-only-if-first
    reason: >-
      ReduceMax, ReduceMin, ArgMax and ArgMin keep a NaN or skip it according to its position. The maximum of [NaN, 1,
      4] is NaN, at index 0, but that of [1, NaN, 4] is 4, at index 2. ONNX says nothing of NaN in a reduction.
    class: unspecified
    covers:
      - {pattern: "argmax/nan/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 112, bad: 12, special: 0}
      - {pattern: "argmin/nan/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 288, bad: 4, special: 0}
      - {pattern: "{argmax,argmin}/nan-at-lengths/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 13200, bad: 10, special: 0}
      - {pattern: "{max,min}/nan/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 1, bad: 12, special: 4}
      - {pattern: "{max,min}/nan-at-lengths/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 1, bad: 18, special: 10}
      - {pattern: "{max,min}/nan/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 1, bad: 18, special: 4}

  - id: pow-of-zero-and-infinity
    reason: >-
      With Mesa's driver, Pow does not follow IEEE 754 for a base of zero or infinity. 0^-0.5 is 0, not inf; 0^NaN is 0,
      not NaN; and (-inf)^inf is -inf, not inf. WGSL lets a shader assume that there is no infinity and no NaN.
    class: documented
    link: https://www.w3.org/TR/WGSL/#floating-point-evaluation
    covers:
      - {pattern: pow/tails/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 334, special: 326}
      - {pattern: pow/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 5.22, bad: 348, special: 326}
      - {pattern: "pow/nan/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 686, special: 678}
      - {pattern: "pow/special-points/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 686, special: 336}
      - {pattern: "pow/{infinities,signed-zeros}/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 1698, special: 1690}

  - id: integer-pow-through-float32
    reason: Pow of int32 is computed in float32. 7^7 is 823544, not 823543, and 123456789^1 is 123456784.
    class: bug
    covers:
      - {pattern: pow/integer-limits/int32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 508, bad: 1546, special: 0}
      - {pattern: pow/large-integers/int32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 20, bad: 1382, special: 0}
      - {pattern: pow/zeros/int32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 4, bad: 1340, special: 0}

  - id: mean-of-nothing-is-zero
    reason: >-
      ReduceMean of no elements is 0, not NaN. The ONNX standard leaves it undefined. var and std are composed from it.
    class: unspecified
    same_as: onnxruntime/mean-of-nothing-is-zero
    covers:
      - {pattern: mean/of-nothing/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "{mean,std,var}/empty-rows/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 7, special: 7}
      - {pattern: "{mean,std,var}/all-of-nothing/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}

  - id: float16-mean-overflows
    reason: >-
      ReduceMean holds both the sum and the count in float16, where either can overflow. The mean of 128 copies of 1000
      is inf, that of 66,001 copies of 0.1 is 0, and that of 66,001 twos is NaN. var, std and the losses are composed
      from it.
    class: bug
    covers:
      - {pattern: mean/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 101, bad: 8, special: 0}
      - {pattern: mean/long/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 445, bad: 4, special: 0}
      - {pattern: "{l1_loss,mse_loss}/long-constant/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "{std,var}/long-constant/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 57.3, bad: 8, special: 0}
      - {pattern: "{std,var}/large/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 9, special: 8}
      - {pattern: "{std,var}/long/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 8, special: 4}

  - id: float16-reductions-accumulate-in-float16
    reason: >-
      Sums in the Reduce ops and in Softmax are kept in float16. ReduceSum of 66,001 copies of 0.1 is 6480, not 6598,
      and Softmax of 66,001 zeros is 0, not 1.5e-5.
    class: accuracy
    covers:
      - {pattern: log_softmax_grad/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 166, special: 158}
      - {pattern: mean/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 7.98, bad: 13, special: 0}
      - {pattern: mean/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 7.98, bad: 6, special: 0}
      - {pattern: softmax/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.25, bad: 160695, special: 0}
      - {pattern: sum/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 14.8, bad: 6, special: 0}
      - {pattern: sum/spikes/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.21, bad: 10, special: 0}
      - {pattern: sum/long/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 8.01, bad: 8, special: 0}
      - {pattern: "sum/{large,long-constant}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 8.01, bad: 13, special: 0}
      - {pattern: "{l1_norm,log_softmax_grad}/long-constant/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 8.01, bad: 160612, special: 0}
      - {pattern: mean/long-columns/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.22, bad: 2, special: 0}
      - {pattern: "{l1_norm,sum}/long-columns/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.22, bad: 3, special: 0}
      - {pattern: l2_norm/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.12, bad: 8, special: 0}
      - {pattern: l2_normalize/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.12, bad: 160695, special: 0}
      - {pattern: log_softmax_grad/long/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.1, bad: 28, special: 0}
      - {pattern: softmax_cross_entropy/long/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.1, bad: 8, special: 0}
      - {pattern: "{log_softmax_grad,sum}/mixed-forms/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.33, bad: 12, special: 0}
      - {pattern: "{mean,sum}/{infinities,nan}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.64, bad: 12, special: 0}

  - id: float16-matmul-accumulates-in-float16
    reason: MatMul keeps its sums in float16. The dot product of 4,096 ones with themselves is 2048.
    class: accuracy
    covers:
      - {pattern: matmul/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 173, bad: 171, special: 0}
      - {pattern: matmul/long/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 365, bad: 171, special: 0}
      - {pattern: matmul/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 71.3, bad: 86, special: 0}
      - {pattern: matmul/degenerate-rows/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 12.4, bad: 264, special: 0}
      - {pattern: matmul/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 12.4, bad: 264, special: 184}
      - {pattern: matmul/masked/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 12.4, bad: 76, special: 0}
      - {pattern: matmul/every-position/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 29.8, bad: 1428, special: 0}
      - {pattern: "matmul/{extremes,infinities,nan,spikes}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 29.8, bad: 226, special: 0}
      - {pattern: "matmul/{mixed-magnitudes,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 29.8, bad: 56, special: 0}
      - {pattern: "matmul/{large-mean,one-sign,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.14, bad: 30, special: 0}
      - {pattern: "addmm/{long-constant,ordinary-transposed}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 87.8, bad: 171, special: 0}
      - {pattern: einsum/long/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 378, bad: 171, special: 0}
      - {pattern: einsum/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 84.6, bad: 54, special: 0}
      - {pattern: einsum/small/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 5.01, bad: 42, special: 0}
      - {pattern: einsum/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 18, bad: 265, special: 186}
      - {pattern: "einsum/{infinities,nan}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 18, bad: 265, special: 0}
      - {pattern: einsum/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 227, bad: 171, special: 0}
      - {pattern: einsum/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 227, bad: 64, special: 0}
      - {pattern: linear/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 47.4, bad: 26, special: 0}
      - {pattern: linear/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 20.2, bad: 50, special: 8}
      - {pattern: linear/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 20.2, bad: 98, special: 0}
      - {pattern: linear/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 20.2, bad: 50, special: 0}
      - {pattern: linear/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 110, bad: 171, special: 0}
      - {pattern: linear/long/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 110, bad: 170, special: 0}
      - {pattern: trace/narrow-accumulator/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 33.5, bad: 1, special: 0}

  - id: float16-cumsum-accumulates-in-float16
    reason: CumSum keeps its sums in float16. That of 4,096 ones ends at 2048.
    class: accuracy
    covers:
      # Where these finish in time. They have no ceiling, as they did not when this was recorded.
      - {pattern: "cumsum/{long,long-constant}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 792, bad: 160695, special: 0}
      - {pattern: "cumsum/{degenerate-rows,nan,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 35.6, bad: 336, special: 0}
      - {pattern: cumsum/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 64.1, bad: 808, special: 0}
      - {pattern: cumsum/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 64.1, bad: 90, special: 0}
      - {pattern: "cumsum/{extremes,infinities,spikes}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 64.1, bad: 440, special: 0}
      - {pattern: cumsum/long-columns/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 229, bad: 12300, special: 0}
      - {pattern: cumsum/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 229, bad: 172, special: 0}
      - {pattern: "cumsum/{masked,mixed-magnitudes}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 10.3, bad: 112, special: 0}

  - id: cumsum-is-slow-on-long-rows
    reason: >-
      CumSum takes far more than linear time. On the software driver, the checks with rows of 66,001 elements take
      minutes.
    class: bug
    intermittent: true
    covers:
      - {pattern: "cumsum/{long,long-constant}/float16/forward", targets: onnxruntime/graph/webgpu, status: timeout}
      - {pattern: cumsum/long/float32/forward, targets: onnxruntime/graph/webgpu, status: timeout}

  - id: softplus-adds-one
    reason: >-
      Softplus is log(1 + exp(x)) for negative x, which has only absolute accuracy. It is 0 at -17 in float32, not
      4.1e-8, and at -8 in float16, not 3.4e-4. mish, log_sigmoid and logaddexp are built on it.
    class: accuracy
    covers:
      - {pattern: log_sigmoid/positions/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 17.2, bad: 4164, special: 0}
      - {pattern: log_sigmoid/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 41.4, bad: 4164, special: 0}
      - {pattern: log_sigmoid/large/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 392000, bad: 182, special: 0}
      - {pattern: log_sigmoid/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 392000, bad: 1010, special: 0}
      - {pattern: logaddexp/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 19.5, bad: 22, special: 0}
      - {pattern: logaddexp/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11, bad: 26, special: 0}
      - {pattern: logaddexp/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.07, bad: 12, special: 0}
      - {pattern: logaddexp/lopsided/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000, bad: 60, special: 0}
      - {pattern: logaddexp/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000, bad: 2086, special: 0}
      - {pattern: logaddexp/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000, bad: 386, special: 0}
      - {pattern: logaddexp/lopsided/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 76.8, bad: 76, special: 0}
      - {pattern: logaddexp/tails/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 76.8, bad: 252, special: 0}
      - {pattern: mish/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.71, bad: 18, special: 0}
      - {pattern: mish/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 119, bad: 4596, special: 0}
      - {pattern: mish/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 119, bad: 272, special: 0}
      - {pattern: mish/tails/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 119, bad: 1022, special: 0}
      - {pattern: mish/large/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 402000, bad: 184, special: 0}
      - {pattern: mish/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 402000, bad: 2086, special: 0}
      - {pattern: mish/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 402000, bad: 960, special: 0}
      - {pattern: mish/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.58, bad: 722, special: 0}
      - {pattern: mish/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.58, bad: 4320, special: 0}
      - {pattern: "mish/{nan,ordinary}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.58, bad: 84, special: 0}
      - {pattern: mish/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.83, bad: 278, special: 0}
      - {pattern: "mish/{nan,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.83, bad: 54, special: 0}
      - {pattern: softplus/far-out/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 1, special: 0}
      - {pattern: softplus/large/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 188, special: 0}
      - {pattern: softplus/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 2086, special: 0}
      - {pattern: softplus/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000, bad: 964, special: 0}
      - {pattern: "{log_sigmoid,mish,softplus}/dense/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5140, bad: 4584, special: 0}
      - {pattern: "{log_sigmoid,softplus}/special-points/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.17, bad: 424, special: 0}
      - {pattern: "{log_sigmoid,softplus}/dense/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 234, bad: 5094, special: 0}
      - {pattern: "{log_sigmoid,softplus}/large/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 234, bad: 332, special: 0}
      - {pattern: "{log_sigmoid,softplus}/tails/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 234, bad: 1244, special: 0}
      - {pattern: "{log_sigmoid,softplus}/layouts/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.52, bad: 470, special: 0}
      - {pattern: "{log_sigmoid,softplus}/lengths/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.52, bad: 2232, special: 0}
      - {pattern: "{log_sigmoid,softplus}/ranks/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.52, bad: 14, special: 0}
      - {pattern: "{log_sigmoid,softplus}/{nan,ordinary}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.52, bad: 54, special: 0}
      - {pattern: "{log_sigmoid,softplus}/mixed-forms/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 6.69, bad: 1004, special: 0}
      - {pattern: "{log_sigmoid,softplus}/{nan,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 6.69, bad: 166, special: 0}

  - id: quick-gelu-cancels
    reason: >-
      x * Sigmoid(x) is fused to QuickGelu, whose shader takes the sigmoid of a negative x as 1 - 1/(1 + exp(x)). At -17
      in float32 it gives 0, where the two ops alone give the correct -7.0e-7.
    class: accuracy
    covers:
      - {pattern: silu/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4380, bad: 4540, special: 0}
      - {pattern: silu/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 190, bad: 3592, special: 0}
      - {pattern: silu/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 190, bad: 188, special: 0}
      - {pattern: silu/tails/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 190, bad: 576, special: 0}
      - {pattern: silu/large/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000, bad: 188, special: 0}
      - {pattern: silu/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000, bad: 2086, special: 0}
      - {pattern: silu/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000, bad: 966, special: 0}
      - {pattern: silu/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.2, bad: 458, special: 0}
      - {pattern: silu/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.2, bad: 2088, special: 0}
      - {pattern: silu/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.2, bad: 12, special: 0}
      - {pattern: "silu/{nan,ordinary}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.2, bad: 50, special: 0}
      - {pattern: silu/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 5.75, bad: 834, special: 0}
      - {pattern: "silu/{nan,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 5.75, bad: 138, special: 0}
      - {pattern: "gelu_by_sigmoid/{line,nudged-constant-1.702}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.55, bad: 22, special: 0}

  - id: tanh-cancels
    reason: >-
      Tanh is sign(x) (1 - e)/(1 + e) with e = exp(-2|x|), which has only absolute accuracy near 0. tanh(1e-30) is
      3.0e-8 in float32, tanh(1e-4) is 0 in float16, and tanh(-0) is +0.
    class: accuracy
    covers:
      - {pattern: tanh/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 44.8, bad: 90, special: 0}
      - {pattern: tanh/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 218, bad: 362, special: 0}
      - {pattern: tanh/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1210, bad: 1652, special: 0}
      - {pattern: "tanh/signed-zeros/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 354, special: 346}
      - {pattern: tanh/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 233000, bad: 48, special: 0}
      - {pattern: tanh/tails/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 89.1, bad: 58, special: 0}
      - {pattern: "tanh/{dense,mixed-forms}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 89.1, bad: 48, special: 0}
      - {pattern: tanh/positions/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 249, bad: 4156, special: 0}
      - {pattern: tanh/small/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 249, bad: 2040, special: 0}
      - {pattern: "tanh/{extremes,subnormals}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 249, bad: 840, special: 0}
      - {pattern: tanh/extremes/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.27e+30, bad: 840, special: 0}
      - {pattern: tanh/small/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.27e+30, bad: 2078, special: 0}
      - {pattern: tanh/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.7, bad: 12, special: 0}
      - {pattern: "tanh/{nan,ordinary}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.7, bad: 32, special: 0}
      - {pattern: "tanh/{nan,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.37, bad: 14, special: 0}
      - {pattern: tanh/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.22e+06, bad: 4164, special: 0}
      - {pattern: tanh/rounding-ties/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.22e+06, bad: 702, special: 0}

  - id: erf-cancels
    reason: >-
      Erf is 1 minus a product, computed in the input's dtype, which has only absolute accuracy near 0. In float16,
      erf(1e-4) is 9.8e-4, not 1.1e-4, and erf(-0) is +0.
    class: accuracy
    covers:
      - {pattern: erf/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.09, bad: 10, special: 0}
      - {pattern: erf/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 96.7, bad: 108, special: 0}
      - {pattern: erf/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 47.5, bad: 98, special: 0}
      - {pattern: "erf/signed-zeros/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.7, bad: 354, special: 346}
      - {pattern: erf/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 974, bad: 342, special: 0}
      - {pattern: "erf/{mixed-forms,rounding-ties}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 974, bad: 798, special: 0}
      - {pattern: erf/tails/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2620, bad: 258, special: 0}
      - {pattern: "erf/{extremes,subnormals}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2620, bad: 1038, special: 0}
      - {pattern: "erf/{positions,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2620, bad: 4156, special: 0}

  - id: wgsl-inverse-trigonometry
    reason: >-
      WGSL allows asin and acos an absolute error of about 6.8e-5, and atan 4,096 ULP. With Mesa's driver, asin(0.5) is
      0.523645, not 0.523599, and atan(0.001) is 0.00099998.
    class: documented
    covers:
      - {pattern: acos/extremes/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 125, bad: 1254, special: 0}
      - {pattern: acos/nan/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 125, bad: 2328, special: 0}
      - {pattern: "acos/{dense,positions}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 125, bad: 6860, special: 0}
      - {pattern: "acos/{infinities,ordinary,ranks}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 125, bad: 1039, special: 0}
      - {pattern: "acos/{layouts,lengths}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 125, bad: 69731, special: 0}
      - {pattern: acos/special-points/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 123, bad: 840, special: 0}
      - {pattern: acos/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 123, bad: 202, special: 0}
      - {pattern: "acos/{rounding-ties,small}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 123, bad: 2782, special: 0}
      - {pattern: "acos/{scalar,table}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 123, bad: 3, special: 0}
      - {pattern: "acos/{signed-zeros,subnormals}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 57.3, bad: 700, special: 0}
      - {pattern: asin/table/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 229, bad: 3, special: 0}
      - {pattern: asin/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 437, bad: 6546, special: 0}
      - {pattern: asin/small/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 437, bad: 356, special: 0}
      - {pattern: "asin/{layouts,lengths}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 437, bad: 69731, special: 0}
      - {pattern: "asin/{nan,ordinary}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 437, bad: 2226, special: 0}
      - {pattern: "asin/{ranks,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 437, bad: 152, special: 0}
      - {pattern: asin/rounding-ties/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 267, bad: 2080, special: 0}
      - {pattern: "asin/{extremes,infinities,scalar,subnormals}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 267, bad: 520, special: 0}
      - {pattern: "asin/{signed-zeros,special-points}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 267, bad: 832, special: 0}
      - {pattern: atan/table/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.57, bad: 4, special: 0}
      - {pattern: atan/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 55.6, bad: 8311, special: 0}
      - {pattern: atan/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 55.6, bad: 13868, special: 0}
      - {pattern: atan/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 55.6, bad: 69730, special: 0}
      - {pattern: atan/ordinary/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 55.6, bad: 1038, special: 0}
      - {pattern: "atan/{nan,rounding-ties}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 55.6, bad: 3116, special: 0}
      - {pattern: "atan/{extremes,signed-zeros,subnormals}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 11.1, bad: 1038, special: 0}
      - {pattern: "atan/{infinities,special-points}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 11.1, bad: 2077, special: 0}
      - {pattern: atan/large/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.3, bad: 236, special: 0}
      - {pattern: atan/scalar/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.3, bad: 2, special: 0}
      - {pattern: atan/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 55.6, bad: 130, special: 0}
      - {pattern: atan/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 55.6, bad: 664, special: 0}
      - {pattern: "atan/{positions,small}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 55.6, bad: 8311, special: 0}
      - {pattern: "{acos,asin}/near-points/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 290, bad: 644, special: 0}

  - id: wgsl-log-near-one
    reason: >-
      Between 0.5 and 2, WGSL asks of log only an absolute error of 2^-21. With Mesa's driver, log(0.99999994) is
      -1.03e-7, not -5.96e-8.
    class: documented
    covers:
      - {pattern: log/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 230, bad: 46, special: 0}
      - {pattern: log/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 385, bad: 146, special: 0}
      - {pattern: log/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2010, bad: 856, special: 0}
      - {pattern: log/ordinary/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.7, bad: 24, special: 0}
      - {pattern: log/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 34.8, bad: 10, special: 0}
      - {pattern: log/small/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.94, bad: 14, special: 0}
      - {pattern: log/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 47.8, bad: 12, special: 0}
      - {pattern: "{log,log10,log2}/nan/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 71.9, bad: 22, special: 0}
      - {pattern: "{log,log10,log2}/near-points/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.74e+06, bad: 436, special: 0}
      - {pattern: "{log10,log2}/lengths/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1400, bad: 618, special: 0}
      - {pattern: "{log10,log2}/dense/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 270, bad: 32, special: 0}
      - {pattern: "{log10,log2}/layouts/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 270, bad: 104, special: 0}
      - {pattern: "{log10,log2}/{ordinary,small}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.87, bad: 22, special: 0}
      - {pattern: "{log10,log2}/{ranks,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 32.3, bad: 12, special: 0}
      - {pattern: xlogy/hard-constants/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 24, bad: 20, special: 0}

  - id: wgsl-trigonometry-of-large-angles
    reason: >-
      WGSL bounds the error of sin and cos only between -pi and pi, and that of tan follows from theirs. With Mesa's
      driver, sin(1e10) is -1, not -0.4875.
    class: documented
    covers:
      - {pattern: cos/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 9.27e+07, bad: 2078, special: 0}
      - {pattern: sin/large/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.17e+09, bad: 2077, special: 0}
      - {pattern: sin/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3710, bad: 2078, special: 0}
      - {pattern: tan/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.76e+06, bad: 2078, special: 0}
      - {pattern: "{cos,sin,tan}/extremes/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 9.45e+06, bad: 2077, special: 0}
      - {pattern: "{cos,tan}/large/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.19e+09, bad: 2077, special: 0}

  - id: hyperbolic-functions-cancel-and-overflow
    reason: >-
      With Mesa's driver, the hyperbolic functions and their inverses cancel and overflow as their textbook formulas do.
      In float32, sinh(1e-30) is 3.0e-8, asinh(1e-8) and atanh(1e-8) are 0, and cosh(89) and acosh(1e20) are inf, not
      2.2e38 and 46.7.
    class: accuracy
    covers:
      - {pattern: acosh/extremes/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 2077, special: 2077}
      - {pattern: acosh/near-points/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 181, bad: 440, special: 0}
      - {pattern: acosh/positions/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.57, bad: 6242, special: 6234}
      - {pattern: acosh/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.57, bad: 2086, special: 2078}
      - {pattern: "acosh/rounding-ties/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.57, bad: 1392, special: 1384}
      - {pattern: asinh/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 97.6, bad: 32, special: 0}
      - {pattern: asinh/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 2.64e+06, bad: 6234, special: 2078}
      - {pattern: asinh/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 96700, bad: 44, special: 0}
      - {pattern: asinh/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 286, bad: 108, special: 0}
      - {pattern: asinh/extremes/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 286, bad: 8311, special: 2077}
      - {pattern: asinh/positions/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 286, bad: 8311, special: 4156}
      - {pattern: asinh/subnormals/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 286, bad: 700, special: 0}
      - {pattern: asinh/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 986, bad: 118, special: 0}
      - {pattern: asinh/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 986, bad: 458, special: 0}
      - {pattern: asinh/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 986, bad: 1838, special: 0}
      - {pattern: asinh/rounding-ties/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 304, bad: 2078, special: 1384}
      - {pattern: asinh/small/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 304, bad: 2077, special: 0}
      - {pattern: "asinh/{mixed-forms,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 304, bad: 222, special: 0}
      - {pattern: asinh/ordinary/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.5, bad: 28, special: 0}
      - {pattern: asinh/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.5, bad: 12, special: 0}
      - {pattern: atanh/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2900, bad: 3892, special: 0}
      - {pattern: atanh/ordinary/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 29.7, bad: 74, special: 0}
      - {pattern: atanh/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.64e+06, bad: 4164, special: 0}
      - {pattern: atanh/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.3, bad: 14, special: 0}
      - {pattern: atanh/rounding-ties/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 345000, bad: 354, special: 0}
      - {pattern: atanh/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 168, special: 0}
      - {pattern: atanh/extremes/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 840, special: 0}
      - {pattern: atanh/positions/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 4156, special: 0}
      - {pattern: atanh/small/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 2077, special: 0}
      - {pattern: "atanh/{mixed-forms,rounding-ties,subnormals}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 700, special: 0}
      - {pattern: "atanh/{nan,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 76, special: 0}
      - {pattern: atanh/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1560, bad: 220, special: 0}
      - {pattern: atanh/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1560, bad: 884, special: 0}
      - {pattern: atanh/nan/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1560, bad: 68, special: 0}
      - {pattern: atanh/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1560, bad: 26, special: 0}
      - {pattern: cosh/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.64, bad: 834, special: 826}
      - {pattern: cosh/small/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 66, special: 0}
      - {pattern: "cosh/tails/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.61, bad: 184, special: 176}
      - {pattern: sinh/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 64.5, bad: 64, special: 0}
      - {pattern: sinh/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.97e+06, bad: 4164, special: 0}
      - {pattern: sinh/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 73800, bad: 172, special: 148}
      - {pattern: sinh/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 97.6, bad: 882, special: 826}
      - {pattern: sinh/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 97.6, bad: 14, special: 0}
      - {pattern: sinh/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 110, special: 0}
      - {pattern: sinh/positions/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 4156, special: 0}
      - {pattern: sinh/small/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 2077, special: 0}
      - {pattern: sinh/tails/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 250, special: 176}
      - {pattern: "sinh/{extremes,rounding-ties,subnormals}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283, bad: 840, special: 0}
      - {pattern: sinh/extremes/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.27e+30, bad: 840, special: 0}
      - {pattern: sinh/small/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.27e+30, bad: 2078, special: 0}
      - {pattern: sinh/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 349, bad: 212, special: 0}
      - {pattern: sinh/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 349, bad: 1078, special: 0}
      - {pattern: "sinh/{ordinary,ranks}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.3, bad: 16, special: 0}
      - {pattern: "{acosh,asinh}/large/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.51, bad: 2077, special: 2077}
      - {pattern: "{cosh,sinh}/large/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.51, bad: 40, special: 32}
      - {pattern: "{acosh,asinh}/{extremes,large}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 2077, special: 2077}
      - {pattern: atanh/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 10.1, bad: 62, special: 0}
      - {pattern: "{asinh,sinh}/ordinary/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 10.1, bad: 26, special: 0}
      - {pattern: "{asinh,atanh,sinh}/signed-zeros/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 354, special: 346}
      - {pattern: "{asinh,atanh}/small/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69e+06, bad: 2078, special: 0}
      - {pattern: asinh/nan/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 57.7, bad: 36, special: 0}
      - {pattern: sinh/nan/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 57.7, bad: 14, special: 0}
      - {pattern: "{asinh,sinh}/rounding-ties/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69e+06, bad: 702, special: 0}

  - id: float16-exp-of-large-inputs
    reason: With Mesa's driver, float16 Exp is off by 10 ULP near the top of its range. exp(10.375) is 31888, not 32048.
    class: accuracy
    covers:
      - {pattern: exp/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.41, bad: 214, special: 0}
      - {pattern: "exp/{large,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.41, bad: 28, special: 0}

  - id: no-derivatives
    reason: ONNX Runtime has no automatic differentiation.
    class: unsupported
    covers:
      - {pattern: "*/*/*/{grad,gradgrad,gradcheck,gradgradcheck}", targets: onnxruntime/graph/webgpu, status: unsupported}

  - id: no-kernel
    reason: >-
      The WebGPU provider has no kernel for these ops or dtypes, and the session may not use the CPU provider instead.
    class: unsupported
    covers:
      - {pattern: "celu/*/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "floor_divide/*/{bfloat16,float64,int16,int32,int64,int8,uint16,uint64,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "log_softmax/{empty,empty-rows,invalid,lengths,nan-at-lengths,table,with-nan}/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul/*/{int32,int64}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "nll_loss/{empty,lengths,nan-at-lengths,table}/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "round/*/{float16,float32,float64}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "selu/{empty,lengths,table-2x5}/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "softmax_cross_entropy/uniform-400x1000-derived/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "softmax_cross_entropy/{empty,empty-rows,lengths,nan-at-lengths,table,uniform-400x1000}/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sparse_softmax_cross_entropy/*/float16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: sparse_softmax_cross_entropy/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sparse_softmax_cross_entropy/{beyond-float32,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sparse_softmax_cross_entropy/{degenerate-rows,extremes,infinities,large}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sparse_softmax_cross_entropy/{large-mean,long,long-constant,masked}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sparse_softmax_cross_entropy/{lengths,nan-at-lengths,table}/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sparse_softmax_cross_entropy/{mixed-magnitudes,nan,one-sign,ordinary}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sparse_softmax_cross_entropy/{ordinary-reduction.mean,ordinary-reduction.sum}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sparse_softmax_cross_entropy/{small,spikes,ties}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "where/*/{bfloat16,complex128,complex64,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "xlogy/*/*/forward", targets: onnxruntime/graph/webgpu, status: unsupported, except: [{pattern: "xlogy/{hard-constants,scalars}/float32/forward", targets: onnxruntime/graph/webgpu}]}
      - {pattern: "{abs,add,batch_norm,batch_norm_training,clip,cosine_similarity,cumsum}/*/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{abs,neg,relu}/*/{int16,int32,int64,int8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{acos,acosh,asin,asinh,atan,atanh,binary_cross_entropy_with_logits,cos,cosh,elu}/*/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{add,clip,maximum,minimum,multiply,square,subtract,where}/*/{int16,int64,int8,uint16,uint64,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{all,any,bitwise_and,bitwise_not,bitwise_or,bitwise_xor,isfinite,isinf,isnan,logical_or}/*/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argmax,argmin,greater,greater_equal,less}/*/{bfloat16,float64,int16,int64,int8,uint16,uint64,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argmax,argmin}/all-axes/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{binary_cross_entropy,fmod,group_norm,kl_div,local_response_norm,nan_to_num,remainder}/*/*/forward", targets: onnxruntime/graph/webgpu, status: unsupported, except: [{pattern: kl_div/constants/float32/forward, targets: onnxruntime/graph/webgpu}]}
      - {pattern: "{ceil,floor,trunc}/*/{bfloat16,float64}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{cumsum,prod,sum}/*/{int64,uint64}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{divide,elu_grad,erf,exp,exp2,gelu,gelu_grad,gelu_tanh,glu,hard_tanh}/*/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{equal,not_equal}/*/{bfloat16,bool,float64,int16,int64,int8,uint16,uint64,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{hard_shrink,nll_loss,selu,soft_shrink,softsign}/*/{float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{hard_shrink,soft_shrink,softsign}/{empty,lengths,table}/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{hard_swish,instance_norm,log_sigmoid,logaddexp,mish,sin,sinc,sinh,softplus,tan}/*/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{huber_loss,l1_loss,l1_norm,l2_norm,l2_normalize,layer_norm,leaky_relu}/*/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{left_shift,right_shift}/*/{uint16,uint32,uint64,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{lerp,log,log10,log2,log_softmax_grad,logit,logsumexp,matmul,max,maximum}/*/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{less_equal,trunc_divide}/*/{bfloat16,float64,int16,int64,int8,uint16,uint64,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{log_softmax,softmax_cross_entropy}/*/{bfloat16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{logical_xor,sign}/*/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max,min}/*/{int64,int8,uint64,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{mean,min,minimum,mse_loss,multiply,neg,pow,prelu,prod,reciprocal,relu}/*/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{pow,squared_difference}/*/int64/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{relu6,relu_grad,rms_norm,rsqrt,selu_grad,sigmoid,sigmoid_grad,silu}/*/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{softmax,softmax_grad,softplus_grad,sqrt,square,squared_difference,std}/*/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{subtract,sum,tanh,tanh_grad,var}/*/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: adaptive_avg_pool2d/ordinary-global/float64/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "addmm/ordinary-transposed/{bfloat16,float64,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "addmm/{beyond-float32,empty,every-position,extremes,infinities,large,lengths}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "addmm/{large-integers-integers,ordinary-integers}/int64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "addmm/{long,long-constant,ordinary}/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "addmm/{mixed-magnitudes,nan,nan-in-bias,small}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "argsort/{empty-wide,keys-long,many-nans,many-nans-descending,mixed-forms-wide,nan}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "argsort/{ordinary,signed-zeros,signed-zeros-descending}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/conversion-ties-to.bfloat16/{float32,float64,int32,uint32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/conversion-ties-to.bool/{float64,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/conversion-ties-to.float16/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/conversion-ties-to.float32/{bfloat16,float64,int16,int64,uint16,uint64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/conversion-ties-to.float64/{int64,uint64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/every-value-to.float32/{float8_e4m3fn,float8_e5m2,int8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: cast/special-points-other-width/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.bfloat16,infinities-other-width}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float16,conversion-overflow-to.float32}/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e4m3fn,conversion-ties-to.float8_e4m3fn}/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e5m2,conversion-ties-to.float8_e5m2}/{bfloat16,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.int16,conversion-overflow-to.uint16}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.int32,conversion-ties-to.int32}/int64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.int64,conversion-ties-to.int64,empty,lengths,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.int8,conversion-ties-to.int8}/{float32,int32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.uint64,conversion-ties-to.uint64}/{float32,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.int16,conversion-ties-to.uint16,float8}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{large-other-width,nan-other-width,ordinary-other-width}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{ordinary-same,table}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{signed-zeros-other-width,small-other-width,subnormals-other-width}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: col2im/large-integers/int32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "col2im/mixed-forms/{bfloat16,float16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "col2im/ordinary-combined-tiles/{float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "col2im/ordinary/{bfloat16,float16,float32,float64,int32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "col2im/{empty,ordinary-long,ordinary-same,ordinary-uneven}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "col2im/{extremes,infinities,layouts,ordinary-combined,ordinary-padded}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "col2im/{large,nan,small}/{bfloat16,float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "col2im/{ordinary-same-strided,ordinary-uneven-strided,ordinary-unpadded}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "col2im/{ordinary-unpadded-strided,ordinary-wider-than-output,table,too-many-windows}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: conv1d/ordinary-padding.same-stride.1-dilation.2/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "conv3d/ordinary-combined/{float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: conv3d/ordinary-padding.same-stride.1-dilation.2x1x3/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "conv3d/{empty,large,mixed-forms,nan,ordinary,ordinary-long,ordinary-same}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "conv3d/{ordinary-uneven,small}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "depth_to_space/every-bit-crd/{float64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "depthwise_conv2d/{empty,large,mixed-forms,nan,ordinary,ordinary-combined}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "depthwise_conv2d/{ordinary-dilated,ordinary-long,ordinary-same,ordinary-uneven,small}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: dequantize/every-value-bfloat16/int8/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: dequantize/ordinary-per-axis-symmetric/float8_e4m3fn/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "dequantize/ordinary-symmetric/{float8_e4m3fn,float8_e5m2,int16,uint16}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "dequantize/{every-value-float16,every-value-symmetric}/{float8_e4m3fn,float8_e5m2}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "dequantize/{integer-limits,integer-limits-symmetric}/{int16,uint16}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "det/{empty,ill-conditioned,ill-conditioned-n.2,ill-conditioned-n.3}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "det/{infinite-matrix,layouts,ordinary-n.0,ordinary-n.1,ordinary-n.16,ordinary-n.2}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "det/{nan-matrix,nearly-diagonal,ordinary,ordinary-many,ordinary-single}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "det/{ordinary-n.3,ordinary-n.33,table}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "det/{ordinary-small,repeated-spectrum,rescaled,rescaled-n.2,rescaled-n.3}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "det/{singular,small-pivots}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "einsum/{empty,infinities,large,long,long-constant,mixed-forms,nan,small}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "embedding/{empty,index-patterns,index-patterns-far,mixed-forms,nan,ordinary}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "embedding/{every-bit,subnormals}/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "embedding/{ordinary-wide,ties}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "expand_dims/every-bit/{bfloat16,complex64,float64,int64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "flip/{empty,every-bit-long,mixed-forms,ordinary-middle}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "gather/every-bit/{bfloat16,complex64,float64,int64,int8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "gather/{empty,index-patterns,index-patterns-far,index-patterns-negative,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "gather/{ordinary-inner,ordinary-negative,ties}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "gather_elements/every-bit/{bfloat16,bool,complex64,float64,int32,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "gather_nd/{empty,index-patterns,index-patterns-far,index-patterns-negative,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "gather_nd/{ordinary-batched,ordinary-negative,ties}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-mode.cubic-padding.border-align_corners.true/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-mode.cubic-padding.reflection-align_corners.false/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-mode.cubic-padding.zeros-align_corners.false/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-mode.linear-padding.border-align_corners.true/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-mode.linear-padding.reflection-align_corners.false/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-mode.linear-padding.zeros-align_corners.false/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-mode.nearest-padding.border-align_corners.false/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-mode.nearest-padding.reflection-align_corners.true/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-mode.nearest-padding.zeros-align_corners.true/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-one-pixel-align_corners.false/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: grid_sample/ordinary-volume-mode.nearest/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "grid_sample/ties-to-even/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "grid_sample/{empty,infinities,large-mean,long,small,spikes,table,ties}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "grid_sample/{far-outside,layouts,lost-points}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "grid_sample/{large,nan,ordinary}/{float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "grid_sample/{mixed-forms,ordinary-cubic}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "grid_sample/{ordinary-one-pixel-align_corners.true,ordinary-volume-mode.linear}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "gru_cell/{empty,long,mixed-forms,nan-in-bias,ordinary-reset-first,ordinary-unbiased}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "gru_cell/{small-unbiased,table}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "linear/every-position/{float64,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: linear/small/float64/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "linear/{beyond-float32,empty,extremes,infinities,lengths,mixed-magnitudes,nan-in-bias}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "linear/{integer-limits,large-integers}/int64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "linear/{large,long,long-constant,nan}/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "linear/{mixed-forms,ordinary}/{bfloat16,float64,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "lstm_cell/{empty,long,mixed-forms,nan-in-bias,ordinary-unbiased,small-unbiased,table}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{integer-limits,ordinary,past-24-bits}/{int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{integer-limits-by-signed,ordinary-by-signed,ordinary-pairs-past-16-bits}/uint8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{mixed-forms,ordinary-batched,ordinary-by-unsigned,ordinary-n.0,ordinary-n.1}/int8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{ordinary-n.4099,ordinary-rows.0,ordinary-rows.1-n.127-columns.16}/int8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{ordinary-per-column,zero-points}/uint8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{ordinary-rows.1-n.129-columns.129,ordinary-rows.1-n.16-columns.1}/int8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{ordinary-rows.17-n.127-columns.1,ordinary-rows.17-n.129-columns.1}/int8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{ordinary-rows.17-n.16-columns.129,ordinary-rows.17-n.16-columns.16}/int8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{ordinary-rows.32-n.127-columns.129,ordinary-rows.32-n.129-columns.16}/int8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{ordinary-rows.32-n.16-columns.1,ordinary-zero-points,table}/int8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "nonzero/mixed-forms/{bool,int32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "nonzero/sparse-long/{bool,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "nonzero/sparse-rank-3/{bool,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "nonzero/sparse/{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "nonzero/sparse/{int8,uint16,uint32,uint64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "nonzero/{empty,extremes}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "nonzero/{empty-rows,sparse-n.1,sparse-n.17,sparse-rank-5,special-values}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: one_hot/ordinary-every-byte/uint8/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "one_hot/ordinary/{int16,int32,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: one_hot/table/int64/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "one_hot/invalid-axis/{int32,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argsort,gather,sort,top_k}/invalid-axis/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{concat,flip,split,squeeze,stack}/axis-out-of-range/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "expand_dims/axis-too-high/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{det/not-square,grid_sample/batches-differ}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/mismatched/int8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "one_hot/{beyond,index-patterns,index-patterns-far,ordinary-axis.-2}/{int32,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "one_hot/{beyond-32-bits,mixed-forms,negative,ordinary-dtype.bool,ordinary-dtype.float16}/int64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "one_hot/{empty,layouts}/int32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "one_hot/{ordinary-axis.0,ordinary-long,ordinary-negative}/{int32,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "one_hot/{ordinary-dtype.float64,ordinary-dtype.int64,ordinary-no-rows,ordinary-one-class}/int64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "outer/{empty,extremes,infinities,large,mixed-magnitudes,nan,ordinary-long,small}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: pad/ordinary-large-integer/int64/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "pad/{empty,every-bit-image-mode.edge,every-bit-image-mode.reflect}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "pad/{every-bit-image-mode.wrap,every-bit-long,mixed-forms,ordinary-tenth}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/ordinary-tiny/{bfloat16,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: quantize/too-many-scales/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{axis-out-of-range,empty,large,layouts,lengths,long,mixed-magnitudes,nan}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{nan-e4m3fn,ordinary-e4m3fn,ordinary-uint8,quantization-ties-e4m3fn}/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{nan-e5m2,ordinary-blocks-n.79,ordinary-blocks-n.96,ordinary-e5m2}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{ordinary-int16,ordinary-per-axis-axis.-2,ordinary-per-axis-axis.0}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{ordinary-int8,ordinary-per-axis-uint8}/{bfloat16,float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{ordinary-per-axis-axis.1,ordinary-per-axis-axis.3,ordinary-uint16,per-row}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{quantization-ties-e5m2,quantization-ties-int16,quantization-ties-per-axis}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{quantization-ties-int8,saturation-int8}/{bfloat16,float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{quantization-ties-uint16,saturation-e5m2,saturation-int16}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{quantization-ties-uint8,saturation-e4m3fn,saturation-uint8}/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "quantize/{saturation-per-axis,saturation-uint16,small,table,ties-to-even}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_cubic/{empty,long,mixed-forms,ordinary-antialias,table}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_cubic/{infinities,large,large-mean,nan,ordinary,small,spikes,ties}/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_cubic/{ordinary-excluding-antialias.true,ordinary-repeating-antialias.true}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: resize_linear/antialiased/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_linear/ordinary-antialias/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_linear/{empty,long,mixed-forms,ordinary-corners,table}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_linear/{extremes,infinities,large,large-mean,nan,ordinary,small}/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_linear/{spikes,ties}/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_nearest/asymmetric/{float64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_nearest/integer-limits/{int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_nearest/ordinary/{bfloat16,float64,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: resize_nearest/table/uint8/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_nearest/ties/{float64,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_nearest/{beyond-float32,empty,extremes,infinities,long,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "resize_nearest/{large,nan,small}/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scatter_add/ordinary/{bfloat16,complex64,float64,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scatter_add/{empty,index-patterns,index-patterns-far,index-patterns-negative}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scatter_add/{infinities,invalid-axis,large,mixed-forms,nan,ordinary-inner}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scatter_add/{large-half,nan-half}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scatter_add/{ordinary-negative,small,ties}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scatter_nd/ordinary/{bfloat16,complex64,float16,float64,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scatter_nd/{empty,index-patterns,index-patterns-far,infinities,large,mixed-forms,nan}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scatter_nd/{ordinary-negative-reduction.add,ordinary-negative-reduction.none}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scatter_nd/{ordinary-written,small,ties}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "segment_max/integer-limits/{int32,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "segment_max/ordinary/{bfloat16,float16,float32,float64,int32,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "segment_max/{beyond-float32,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "segment_max/{empty,index-patterns,index-patterns-far,infinities,large,masked}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "segment_max/{nan,nan-across,one-sign,ordinary-long,small,ties}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "segment_sum/ordinary/{bfloat16,complex64,float16,float32,float64,int32,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "segment_sum/{empty,index-patterns,index-patterns-far,infinities,large,nan}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "segment_sum/{nan-across,ordinary-long,small,ties}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "slice/{empty,every-bit-long,mixed-forms,ordinary-backwards}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sort/{empty-wide,gradient,keys-long,many-nans,many-nans-descending,mixed-forms-wide}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "sort/{nan,ordinary,signed-zeros,spikes}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "space_to_depth/every-bit/{bfloat16,bool,complex64,float16,float32,float64,int32,int64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "space_to_depth/subnormals/{bfloat16,float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "space_to_depth/{empty,every-bit-long}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "space_to_depth/{indivisible,layouts,ordinary-one-block,ordinary-order.dcr,table}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "top_k/keys-smallest/{float64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "top_k/{empty-wide,every-position,keys-long,many-nans,many-nans-smallest}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "top_k/{mixed-forms-wide,nan,ordinary,signed-zeros,small,spikes,ties-stable}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "trace/large-integers-batched/{int32,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "trace/{empty-batched,infinities-batched,large-batched,nan,small-batched}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "trace/{ordinary,ordinary-batched}/{float64,int32,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "transpose/every-bit-matrix/{float64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "triu/every-bit/{bfloat16,bool,complex64,float64,int64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "triu/{empty,every-bit-long,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "unique/keys-counts/{float32,float64,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "unique/keys/{float16,float32,float64,int32,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: unique/ordinary-constant/int32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "unique/ordinary/{bool,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "unique/{counts,keys-n.1,keys-n.17,keys-scalar,layouts}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "unique/{empty,keys-long,many-nans-counts,signed-zeros}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "unique/{many-nans,nan}/{float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "unique/{presorted,ties}/{float32,float64,int32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argsort,sort,top_k}/keys/{float64,int32,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argsort,sort,top_k}/{presorted,ties}/{float64,int32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argsort,sort}/keys-descending/{float64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argsort,sort}/{keys-long-vector,table}/int32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,conv1d,conv2d,conv_transpose1d,conv_transpose2d}/{empty,large,mixed-forms,nan,ordinary}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,conv1d,conv2d,conv_transpose1d,conv_transpose2d}/{ordinary-combined,ordinary-long,ordinary-same}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d,conv1d,conv2d,conv_transpose1d,conv_transpose2d}/{ordinary-uneven,small}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{broadcast_to,concat,depth_to_space,expand_dims,flip,gather}/subnormals/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{broadcast_to,concat,depth_to_space,expand_dims}/{empty,every-bit-long,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{broadcast_to,reshape}/every-bit/{bfloat16,complex64,float64,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{concat,pad,split,squeeze,stack,tile,transpose,tril}/every-bit/{bfloat16,bool,complex64,float64,int64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{conv2d,depthwise_conv2d}/ordinary-padding.same-stride.2x3-dilation.2x3/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{depth_to_space,flip,slice}/every-bit/{bfloat16,bool,complex64,float64,int32,int64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{det,segment_sum,space_to_depth,unique}/mixed-forms/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{einsum,gather_elements,outer,top_k,trace}/table/int32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{einsum,outer,segment_max,segment_sum}/large-integers/{int32,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{einsum,outer}/ordinary/{float64,int32,int64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{gather,gather_elements,gather_nd,scatter_elements}/ordinary/{complex64,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{gather_elements,gather_nd,pad,reshape,scatter_elements,slice}/subnormals/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{gather_elements,scatter_elements}/{empty,index-patterns,index-patterns-far}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{gather_elements,scatter_elements}/{index-patterns-negative,invalid-axis,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{gather_elements,scatter_elements}/{ordinary-inner,ordinary-negative,ties}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{gather_nd,scatter_elements}/every-bit/{bfloat16,bool,complex64,float64,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{gru_cell,lstm_cell}/{degenerate-rows,large,nan,ordinary,spikes}/{float16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/integer-limits/uint8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/lowest-windows/{float64,int8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/ordinary/{float64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{empty,large,mixed-forms,nan,nan-windows}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{ordinary-combined,ordinary-long,ordinary-same}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{ordinary-uneven,small}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{nonzero,unique}/table/{float32,int32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{reshape,split,squeeze,stack,tile,transpose,tril}/{empty,every-bit-long,mixed-forms}/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{resize_nearest,scatter_add,scatter_nd}/large-integers/int64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{scatter_nd,segment_max,segment_sum}/{large-half,nan-half}/{bfloat16,float16}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{segment_max,segment_sum}/{gradient,layouts,ordinary-no-slices,ordinary-vector}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{segment_max,segment_sum}/{ordinary-empty-segments,table}/{float32,int32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{split,squeeze,stack,tile,transpose,tril,triu}/subnormals/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{tril,triu}/ordinary-far-k.4294967297/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "matmul_int8/{constants,symbolic-batch}/int8/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: one_hot/symbolic-batch/int32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "strided_slices_joined/{image,swapped-operands-concat}/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "update_slice/*/{bfloat16,bool,float64,int32}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{attention_spelt,matmul_bias_relu,residual_layer_norm}/*/bfloat16/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{col2im,det,gru_cell,lstm_cell,nonzero,resize_cubic,resize_linear}/symbolic-batch/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{grid_sample,quantize,sparse_softmax_cross_entropy}/{constants,symbolic-batch}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{integer_identities,integer_matmul_scaled,quantize_moved,quantize_relu,quantize_twice}/*/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{quantized_choice,quantized_conv,quantized_matmul,requantize}/*/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{resize_nearest,segment_max,segment_sum,space_to_depth,unique}/symbolic-batch/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}

  - id: no-training-mode
    reason: The WebGPU provider's BatchNormalization has no training mode.
    class: unsupported
    covers:
      - {pattern: "batch_norm_training/*/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}

  - id: not-in-onnx
    reason: ONNX opset 21 has neither these ops nor an accurate short formula for them.
    class: unsupported
    covers:
      - {pattern: "{angle,atan2,cbrt,conj,copysign,cumprod,digamma,erfc,erfinv,expm1,hypot,imag,lgamma,log1p}/*/*/*", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{logcumsumexp,real}/*/*/*", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: cholesky/indefinite/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "cholesky/ordinary-upper/{complex128,complex64,float32,float64}/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "diagonal/ordinary-outer-axes/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "diagonal/ordinary-swapped-axes/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "diagonal/{ordinary-tall-offset.-16,ordinary-tall-offset.-2,ordinary-tall-offset.0}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "diagonal/{ordinary-tall-offset.4,ordinary-tall-offset.6}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "im2col/ordinary-combined/{float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: im2col/ordinary-padding.0-stride.2x3-dilation.2x3/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: im2col/ordinary-padding.0x1x2x0-stride.1-dilation.1/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: im2col/ordinary-padding.0x1x2x0-stride.2x3-dilation.2x3/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: im2col/ordinary-padding.1x2-stride.1-dilation.2x3/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: im2col/ordinary-padding.1x2-stride.2x3-dilation.1/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: im2col/ordinary-padding.same-stride.1-dilation.1/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: im2col/ordinary-strided/float32/grad, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: im2col/ordinary/bfloat16/grad, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "im2col/ties/{bfloat16,float16}/grad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "im2col/{extremes,no-window-fits,ordinary-padding.0-stride.1-dilation.1}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "im2col/{large,mixed-forms,nan,small}/{bfloat16,float16}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "im2col/{large-integers,ordinary}/int32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "im2col/{ordinary-padding.same-stride.2x3-dilation.2x3,ordinary-wider-than-input}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "im2col/{ordinary-uneven-padding.0x1x2x0,ordinary-uneven-padding.same}/float64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "irfft/{ordinary-length.31,ordinary-length.65,ordinary-length.9}/complex64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "qr/ordinary-column/float32/{forward,grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "qr/ordinary-complete/{complex128,complex64,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: qr/ordinary-m.33-n.33-mode.reduced/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "qr/ordinary-tall/{complex128,complex64}/{forward,grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "qr/{ordinary-m.1-n.1-mode.reduced,ordinary-m.1-n.17-mode.complete}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "qr/{ordinary-m.1-n.33-mode.reduced,ordinary-m.16-n.1-mode.complete}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "qr/{ordinary-m.16-n.17-mode.reduced,ordinary-m.16-n.33-mode.complete}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "qr/{ordinary-m.33-n.1-mode.reduced,ordinary-m.33-n.17-mode.complete}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: rfft/layouts/float32/grad, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/ordinary-all-options/{float32,float64}/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: rfft/ordinary-length.60/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/ordinary-n.7-norm.ortho/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/{axes,ordinary-n.12-norm.backward,ordinary-n.12-norm.forward}/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/{degenerate-rows,large-mean,mixed-magnitudes,ordinary-length.4096}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/{invalid,ordinary-length.1,ordinary-length.127,ordinary-length.128}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/{ordinary-length.16,ordinary-length.17,ordinary-length.2,ordinary-length.3}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/{ordinary-length.4099,spikes,tone}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/{ordinary-n.12-norm.ortho,ordinary-n.31-norm.backward}/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/{ordinary-n.31-norm.forward,ordinary-n.31-norm.ortho}/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "rfft/{ordinary-n.7-norm.backward,ordinary-n.7-norm.forward}/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "roll/ordinary-flattened/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: roll/ordinary-shift.40/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "roll/{axis-out-of-range,ordinary-middle}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "roll/{ordinary-shift.-40,ordinary-shift.0,ordinary-shift.16,ordinary-shift.17}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: rotary_embedding/ordinary-interleaved.false-n.32-pairs.15/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: rotary_embedding/ordinary-interleaved.true-n.128-pairs.15/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "rotary_embedding/ordinary-positions-interleaved.false/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "rotary_embedding/ordinary-positions-interleaved.true/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "rotary_embedding/{empty,infinities,long,nan,ordinary-interleaved}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "rotary_embedding/{interleaved,layouts,ordinary-interleaved.false-n.128-pairs.16}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "rotary_embedding/{large,ordinary,small,ties}/{bfloat16,float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "rotary_embedding/{ordinary-interleaved.true-n.32-pairs.16,table,too-many-angles}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/mixed-forms/float64/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-biased/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.1-n.1-features.15/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.129-n.130-features.15/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.129-n.16-features.15/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.17-n.130-features.15/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-causal.false-queries.17-n.16-features.64/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-causal.true-queries.1-n.130-features.64/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-causal.true-queries.1-n.16-features.15/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-causal.true-queries.129-n.1-features.64/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/ordinary-causal.true-queries.17-n.1-features.64/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/ordinary-causal/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: scaled_dot_product_attention/sees-nothing/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/{causal,causal-and-masked,features-differ,layouts}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/{empty,large,masked,ordinary-wide,spikes,table}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/{large-masked,long,ordinary-masked}/{float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/{nan,one-sign,ordinary,small,ties}/{bfloat16,float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/{ordinary-grouped-heads.1,ordinary-grouped-heads.2}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/{ordinary-masked-and-biased,ordinary-narrow-values}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "scaled_dot_product_attention/{ordinary-padded,ordinary-scaled,ordinary-shared-mask}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "searchsorted/keys-right/{float32,float64,int64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "searchsorted/keys/{bfloat16,float16,float32,float64,int32,int64,int8,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: searchsorted/table/int32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "searchsorted/{keys-batched-side.left,keys-batched-side.right,keys-length.0}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "searchsorted/{keys-length.1,keys-length.16,keys-length.257,right,scalar}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "searchsorted/{keys-long,nan-side.left,nan-side.right,ordinary-side.left}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "searchsorted/{ordinary-side.right,presorted-side.left,presorted-side.right}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "segment_mean/gradient/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: segment_mean/ordinary-no-slices/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: segment_mean/table/float64/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "segment_mean/{index-patterns,ordinary-empty-segments}/{float32,float64}/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "segment_mean/{index-patterns-far,nan-across,ordinary-dropping,ties}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "segment_mean/{large-half,nan-half}/{bfloat16,float16}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: solve/ordinary-vector/float32/grad, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "svd/ordinary-full/{complex128,complex64,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: svd/ordinary-m.33-n.33-full_matrices.false/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "svd/{ordinary-m.1-n.1-full_matrices.false,ordinary-m.1-n.17-full_matrices.true}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "svd/{ordinary-m.1-n.33-full_matrices.false,ordinary-m.16-n.1-full_matrices.true}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "svd/{ordinary-m.16-n.17-full_matrices.false,ordinary-m.16-n.33-full_matrices.true}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "svd/{ordinary-m.33-n.1-full_matrices.false,ordinary-m.33-n.17-full_matrices.true}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "triangular_solve/ordinary-upper.false-transpose.false-unit_diagonal.false/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "triangular_solve/ordinary-upper.false-transpose.true-unit_diagonal.true/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "triangular_solve/ordinary-upper.true-transpose.false-unit_diagonal.true/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "triangular_solve/ordinary-upper.true-transpose.true-unit_diagonal.false/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: triangular_solve/ordinary/complex64/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "triangular_solve/ordinary/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: triangular_solve/unread-nan/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,diagonal,eigh,im2col,inv,qr,rfft,roll,searchsorted,segment_mean}/mixed-forms/float64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,diagonal,eigh,im2col,inv,qr,rfft,roll,searchsorted}/empty/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,diagonal,eigh,im2col,inv,qr,rfft,roll,searchsorted}/{layouts,table}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,fft,ifft,inv,irfft,qr,segment_mean,solve,svd}/ordinary/complex64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,fft,ifft,inv,irfft,qr,solve,svd,triangular_solve}/mixed-forms/complex64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,fft,ifft,inv,irfft,qr,svd}/ordinary/complex128/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,im2col,inv,qr,rfft,segment_mean,solve,svd}/ordinary/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,inv,qr,solve,svd,triangular_solve}/infinite-matrix/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,inv,qr,solve,svd,triangular_solve}/nan-matrix/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,inv,qr,solve,svd,triangular_solve}/nearly-diagonal/{float32,float64}/grad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,inv,qr,solve,svd,triangular_solve}/{ill-conditioned,nearly-diagonal,ordinary-single}/{complex64,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,inv,qr,solve,svd,triangular_solve}/{repeated-spectrum,rescaled,singular}/{complex64,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,inv,qr,svd}/ordinary-many/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,inv,solve,triangular_solve}/not-square/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,inv,solve,triangular_solve}/ordinary-small/{float32,float64}/{forward,grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,eigh,inv}/{ordinary-n.0,ordinary-n.1,ordinary-n.16,ordinary-n.33}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,im2col,inv,rfft,segment_mean,solve,triangular_solve}/ordinary/{float32,float64}/grad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,inv,solve,triangular_solve}/ordinary-small/{complex128,complex64}/{forward,grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{cholesky,inv}/{ill-conditioned-n.2,ill-conditioned-n.3,ordinary-n.2,ordinary-n.3}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{diagonal,im2col,rfft,roll,segment_mean}/ordinary/float32/gradgrad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{diagonal,im2col,rfft,roll,segment_mean}/ties/{float32,float64}/grad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{diagonal,qr,svd}/vector/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{diagonal,roll}/every-bit-long/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{diagonal,roll}/every-bit/{bfloat16,bool,complex64,float16,float32,float64,int32,int64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{diagonal,roll}/subnormals/{bfloat16,float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{eigh,qr,svd}/ordinary-pair/{float32,float64}/{forward,grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{eigh,qr,svd}/repeated-spectrum-single/{complex64,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{eigh,solve,triangular_solve}/ill-conditioned-single/{complex64,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{eigh,svd}/ordinary-values/{complex128,complex64,float32,float64}/{forward,grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{eigh,svd}/rescaled-only-values/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{eigh,svd}/{ill-conditioned-only-values,nan-matrix-only-values}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft,segment_mean}/ordinary/complex64/grad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft,triangular_solve}/ordinary-all-options/{complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/ordinary-all-options/{complex128,complex64}/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/ordinary/complex128/grad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/ordinary/{complex128,complex64}/gradgrad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/{axes,layouts,ordinary-n.12-norm.backward}/complex64/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/{empty,invalid,ordinary-length.128,ordinary-length.16}/complex64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/{ordinary-length.2,ordinary-length.3,table}/complex64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/{ordinary-length.4096,ordinary-length.4099}/{complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/{ordinary-long,separate-rows,tone}/{complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/{ordinary-n.12-norm.forward,ordinary-n.12-norm.ortho}/complex64/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/{ordinary-n.31-norm.backward,ordinary-n.31-norm.forward}/complex64/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/{ordinary-n.31-norm.ortho,ordinary-n.7-norm.backward}/complex64/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/{ordinary-n.7-norm.forward,ordinary-n.7-norm.ortho}/complex64/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft}/ordinary-length.60/complex64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft}/{ordinary-length.1,ordinary-length.127,ordinary-length.17}/complex64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{im2col,rfft,segment_mean,solve,triangular_solve}/infinities/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{im2col,rfft,segment_mean,solve,triangular_solve}/{large,nan,small}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{im2col,rfft,segment_mean}/ordinary-long/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{im2col,rfft,segment_mean}/ordinary/float64/gradgrad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{im2col,segment_mean}/ordinary/float16/grad", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{im2col,segment_mean}/ordinary/{bfloat16,float16}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{inv,qr,solve,svd}/small-pivots/{complex64,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{qr,svd}/ordinary-long-rows/{complex64,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{qr,svd}/ordinary-many/complex64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{qr,svd}/ordinary-no-columns/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{qr,svd}/ordinary-tall/{float32,float64}/{forward,grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{qr,svd}/ordinary-wide/float32/{forward,grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{rfft,segment_mean,solve,triangular_solve}/infinities/float64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{rfft,triangular_solve}/ordinary-all-options/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{segment_mean,solve,svd,triangular_solve}/empty/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{segment_mean,solve,svd,triangular_solve}/{layouts,table}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{segment_mean,solve}/ordinary-vector/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{solve,svd,triangular_solve}/mixed-forms/float64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{solve,triangular_solve}/beyond-float32/float64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{solve,triangular_solve}/nan-small/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{solve,triangular_solve}/ordinary-broadcast/float32/{forward,grad}", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{solve,triangular_solve}/ordinary-many-columns/{complex64,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{solve,triangular_solve}/{mismatched,ordinary-n.1-k.1,ordinary-n.1-k.17}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{solve,triangular_solve}/{ordinary-n.2-k.1,ordinary-n.2-k.17,ordinary-n.3-k.1}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{solve,triangular_solve}/{ordinary-n.3-k.17,ordinary-n.33-k.1,ordinary-n.33-k.17}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "attention_shared_heads/*/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{cholesky,diagonal,eigh,im2col,inv,qr,rfft,roll,svd}/symbolic-batch/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{fft,ifft,irfft}/symbolic-batch/complex64/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "{rotary_embedding,scaled_dot_product_attention}/{constants,symbolic-batch}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{searchsorted,segment_mean,solve,triangular_solve}/{constants,symbolic-batch}/float32/forward", targets: onnxruntime/graph/webgpu, status: unmapped}

  - id: dtype-not-in-onnx
    reason: The ONNX standard does not allow these dtypes for these ops in opset 21.
    class: unsupported
    covers:
      - {pattern: "abs/modulus/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "celu/*/{bfloat16,float16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "celu/mixed-forms/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "pow/*/{int16,int8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "round/*/bfloat16/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "softsign/*/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{abs,add,cumsum,divide,exp,exp2,log,log10,log2,matmul,mean,multiply}/*/{complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{acos,acosh,asin,asinh,atan,atanh,cos,cosh,sin,sinh,tan}/*/{bfloat16,complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{binary_cross_entropy_with_logits,elu,hard_shrink,hard_sigmoid,hard_swish}/*/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{cumsum,prod,sum}/*/{int16,int8,uint16,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{equal,not_equal}/*/{complex128,complex64}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{instance_norm,log_sigmoid,logaddexp,mish,nll_loss,selu,sinc,soft_shrink,softplus}/*/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{left_shift,right_shift}/*/{int16,int32,int64,int8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max,min}/*/{int16,uint16}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{neg,pow,prod,reciprocal,rsqrt,sigmoid,sigmoid_grad,sqrt,square}/*/{complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{subtract,sum,tanh,tanh_grad}/*/{complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: adaptive_avg_pool2d/ordinary-global/bfloat16/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "addmm/{ordinary,ordinary-transposed}/{complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "avg_pool2d/{large,mixed-forms,nan,ordinary,ordinary-global,small}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/ordinary-to.complex64/{complex128,float32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "cast/{ordinary-to.complex128,ordinary-to.float32}/complex64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "conv2d/{large,mixed-forms,nan,ordinary,ordinary-deep,small}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "det/{ill-conditioned,mixed-forms,nearly-diagonal,ordinary,ordinary-single}/complex64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "det/{ordinary,ordinary-small}/complex128/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "det/{ordinary-small,repeated-spectrum,rescaled,singular,small-pivots}/complex64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: gather/every-bit/float8_e4m3fn/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: linear/ordinary/complex128/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "linear/{mixed-forms,ordinary}/complex64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "one_hot/{ordinary-dtype.bfloat16,scalar}/int64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "trace/{narrow-accumulator,ordinary}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argsort,sort,top_k,unique}/{keys,many-nans,nan}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{avg_pool1d,avg_pool3d,conv1d,conv3d}/{large,mixed-forms,nan,ordinary,small}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d,einsum}/ordinary/{complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{conv_transpose1d,conv_transpose2d,depthwise_conv2d}/{large,mixed-forms,nan,ordinary,small}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{einsum,grid_sample,outer}/{large,nan,ordinary}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{gru_cell,lstm_cell}/{degenerate-rows,large,nan,ordinary,spikes}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{integer-limits,large-integers,ordinary}/int32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{large,lowest-windows,mixed-forms,nan,nan-windows}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{ordinary,small}/bfloat16/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{outer,trace}/ordinary/{complex128,complex64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}

  - id: onnx-attributes-are-float32
    reason: ONNX holds float attributes as float32, so a float64 model cannot state hard_sigmoid's slope of 1/6.
    class: unsupported
    covers:
      - {pattern: "hard_sigmoid/*/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}

  - id: empty-batches-raise
    reason: >-
      Convolutions, pools, TopK, DequantizeLinear and the recurrent ops raise "Invalid dispatch group size" for an empty
      tensor. The result is an empty tensor.
    class: bug
    covers:
      - {pattern: dequantize/ordinary-n.0/int8/forward, targets: onnxruntime/graph/webgpu, status: error}
      - {pattern: "{argsort,avg_pool1d,avg_pool2d,avg_pool3d,conv1d,conv2d,conv3d,conv_transpose1d}/empty/float32/forward", targets: onnxruntime/graph/webgpu, status: error}
      - {pattern: "{conv_transpose2d,depthwise_conv2d,gru_cell,lstm_cell,max_pool1d,max_pool2d}/empty/float32/forward", targets: onnxruntime/graph/webgpu, status: error}
      - {pattern: "{max_pool3d,sort,top_k}/empty/float32/forward", targets: onnxruntime/graph/webgpu, status: error}

  - id: gemm-with-a-scalar-bias-aborts
    reason: Gemm of the shapes (128, 16) and (16, 127) aborts the process if its bias has rank 0.
    class: bug
    covers:
      - {pattern: addmm/ordinary-scalar-bias/float32/forward, targets: onnxruntime/graph/webgpu, status: crash}

  - id: invalid-axis-aborts
    reason: GatherElements and DequantizeLinear abort the process on an axis that is out of range.
    class: bug
    covers:
      - {pattern: dequantize/axis-out-of-range/int8/forward, targets: onnxruntime/graph/webgpu, status: crash}
      - {pattern: gather_elements/invalid-axis/float32/forward, targets: onnxruntime/graph/webgpu, status: crash}

  - id: invalid-shapes-are-accepted
    reason: >-
      Conv accepts filters for another number of channels. Gemm, Einsum, DepthToSpace and DequantizeLinear do not check
      their shapes either.
    class: bug
    covers:
      - {pattern: addmm/mismatched-bias/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: accepted}
      - {pattern: depth_to_space/indivisible/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: accepted}
      - {pattern: dequantize/too-many-scales/int8/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: accepted}
      - {pattern: einsum/mismatched/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: accepted}
      - {pattern: "{conv1d,conv2d,conv3d,depthwise_conv2d}/mismatched-channels/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: accepted}

  - id: grouped-conv-reads-the-wrong-group
    reason: >-
      With 2 groups of 9 channels and 5 filters, a stride of 2 and a dilation of 2, the first filter of the second group
      reads the first group.
    class: bug
    covers:
      - {pattern: "{conv1d,conv2d}/ordinary-combined/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 18600, bad: 358, special: 0}
      - {pattern: "{conv1d,conv2d}/ordinary-combined/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 1.14e+06, bad: 140, special: 0}

  - id: backward-slice-starts-at-the-end
    reason: >-
      With a negative step, Slice can start from the wrong element. 0 to 9 from 8 down to 1 in steps of 3 gives [9, 6,
      3], not [8, 5, 2].
    class: bug
    covers:
      - {pattern: slice/ordinary-backwards/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.78e+08, bad: 18, special: 0}

  - id: top-k-pads-with-a-finite-number
    reason: >-
      TopK pads its rows with the largest finite number, which then displaces an infinity: the smallest three of [inf,
      1, 2] end in 3.4e38, at index -1. A NaN leaves the rest out of order.
    class: bug
    covers:
      - {pattern: argsort/many-nans/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.56e+06, bad: 1572, special: 6}
      - {pattern: argsort/many-nans/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.1e+10, bad: 1574, special: 6}
      - {pattern: "argsort/{keys,keys-descending}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.98e+09, bad: 1470, special: 168}
      - {pattern: "argsort/{many-nans-descending,nan}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.98e+09, bad: 1470, special: 0}
      - {pattern: argsort/keys/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 24400, bad: 974, special: 140}
      - {pattern: argsort/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 24400, bad: 974, special: 0}
      - {pattern: argsort/keys-long/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 6.71e+07, bad: 239340, special: 40186}
      - {pattern: argsort/keys-n.17/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 6.71e+07, bad: 176, special: 34}
      - {pattern: sort/keys/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 148, special: 140}
      - {pattern: sort/keys-long/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 40194, special: 40186}
      - {pattern: sort/keys-n.17/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 46, special: 38}
      - {pattern: "sort/{keys,keys-descending}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: "sort/{many-nans,many-nans-descending,nan}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 1.15e+46, bad: 552, special: 0}
      - {pattern: "sort/{many-nans,nan}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.69e+08, bad: 552, special: 0}
      - {pattern: top_k/keys-k.79/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 1.35e+08, bad: 662, special: 310}
      - {pattern: top_k/many-nans/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3690, bad: 60, special: 0}
      - {pattern: top_k/nan/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 10600, bad: 6, special: 0}
      - {pattern: "top_k/{many-nans,many-nans-smallest}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.02e+07, bad: 60, special: 0}

  - id: max-pool-starts-from-lowest
    reason: >-
      MaxPool gives the lowest finite number for a window that is all NaN or -inf. ONNX says nothing of NaN in a pool,
      so the bug is the result for -inf.
    class: bug
    covers:
      - {pattern: "max_pool1d/nan/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 28, special: 20}
      - {pattern: max_pool2d/all-nan/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "max_pool1d/{lowest-windows,nan-windows}/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "{max_pool2d,max_pool3d}/{lowest-windows,nan-windows}/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 176, special: 168}

  - id: pooling-same-ignores-dilation
    reason: >-
      With auto_pad SAME, MaxPool ignores its dilation. 14 elements with a window of 3, a stride of 3 and a dilation of
      2 give 4 results, not 5.
    class: bug
    same_as: onnxruntime/pooling-same-ignores-dilation
    covers:
      - {pattern: max_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-dilation.2/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: shape}
      - {pattern: max_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-dilation.2x3/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: shape}
      - {pattern: max_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-dilation.2x1x3/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: shape}

  - id: conv-transpose-same-is-short
    reason: >-
      With auto_pad SAME and a stride beyond the kernel, ConvTranspose is shorter than the input times the stride: 7
      elements with a kernel of 2 and a stride of 3 give 20, not 21. ONNX contradicts itself here: that length takes a
      negative padding, which it does not allow.
    class: unspecified
    same_as: onnxruntime/conv-transpose-same-is-short
    covers:
      - {pattern: "{conv_transpose1d,conv_transpose2d}/ordinary-gaps/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: shape}

  - id: recurrent-gates-are-clamped
    reason: >-
      The gates of LSTM and GRU are clamped, and have only absolute accuracy. An input of NaN gives a finite state, one
      of 1e-30 gives 1.5e-8, and a gate at -100 lets 2e-9 of the old state through.
    class: bug
    covers:
      - {pattern: lstm_cell/spikes/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.26e+06, bad: 48, special: 0}
      - {pattern: gru_cell/large/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 9.52e+28, bad: 60, special: 0}
      - {pattern: lstm_cell/large/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 9.52e+28, bad: 188, special: 0}
      - {pattern: gru_cell/small-unbiased/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.94e+25, bad: 125, special: 0}
      - {pattern: lstm_cell/small-unbiased/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.94e+25, bad: 251, special: 0}
      - {pattern: gru_cell/nan-in-bias/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 162, special: 154}
      - {pattern: gru_cell/nan/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 286, special: 278}
      - {pattern: lstm_cell/nan-in-bias/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 316, special: 308}
      - {pattern: lstm_cell/nan/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 648, special: 640}

  - id: float16-cubic-resize-raises
    reason: Cubic Resize in float16 fails with "raw_hash_map<>::at".
    class: bug
    covers:
      - {pattern: "resize_cubic/{infinities,large,large-mean,nan,ordinary,small,spikes,ties}/float16/forward", targets: onnxruntime/graph/webgpu, status: error}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest Resize divides by a rounded scale, so a position that is exactly on a pixel or a tie can land on its
      neighbour. 0 to 13 resized to 2 (asymmetric, floor) is [0, 6], not [0, 7].
    class: bug
    same_as: onnxruntime/resize-nearest-rounds-its-scale
    covers:
      - {pattern: resize_nearest/fourteen-to-two/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 8.39e+06, bad: 1, special: 0}
      - {pattern: resize_nearest/size-ties-asymmetric/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.52e+09, bad: 88, special: 0}
      - {pattern: resize_nearest/size-ties/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.52e+09, bad: 28, special: 0}

  - id: float16-windows-accumulate-in-float16
    reason: Convolutions and average pools keep their sums in float16. The average of 4,355 values near 16 is inf.
    class: accuracy
    covers:
      - {pattern: avg_pool1d/ordinary-combined/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 4.54, bad: 18, special: 0}
      - {pattern: avg_pool2d/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 65.1, bad: 18, special: 0}
      - {pattern: avg_pool2d/ordinary-combined/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 301, bad: 132, special: 0}
      - {pattern: avg_pool2d/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 7.64, bad: 14, special: 0}
      - {pattern: avg_pool2d/small/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 12.4, bad: 12, special: 0}
      - {pattern: "avg_pool2d/{large,nan}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 53, bad: 40, special: 0}
      - {pattern: avg_pool3d/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 21.3, bad: 132, special: 0}
      - {pattern: "avg_pool3d/{large,ordinary,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 50.6, bad: 42, special: 0}
      - {pattern: avg_pool3d/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 265, bad: 24, special: 0}
      - {pattern: avg_pool3d/ordinary-combined/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 265, bad: 472, special: 0}
      - {pattern: conv1d/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 16.3, bad: 14, special: 0}
      - {pattern: conv1d/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 9.28, bad: 44, special: 18}
      - {pattern: conv1d/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.28, bad: 44, special: 0}
      - {pattern: "conv1d/{ordinary,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.28, bad: 18, special: 0}
      - {pattern: conv2d/ordinary-deep/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 95.9, bad: 4, special: 0}
      - {pattern: conv2d/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 32.1, bad: 208, special: 96}
      - {pattern: conv2d/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 32.1, bad: 440, special: 0}
      - {pattern: "conv2d/{mixed-forms,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 32.1, bad: 124, special: 0}
      - {pattern: conv3d/small/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8, bad: 76, special: 0}
      - {pattern: "conv3d/{mixed-forms,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 39.9, bad: 170, special: 0}
      - {pattern: conv_transpose1d/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.74, bad: 30, special: 0}
      - {pattern: conv_transpose1d/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.34, bad: 12, special: 0}
      - {pattern: conv_transpose1d/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 15, bad: 14, special: 2}
      - {pattern: conv_transpose1d/small/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15, bad: 14, special: 0}
      - {pattern: conv_transpose2d/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 21.6, bad: 106, special: 28}
      - {pattern: conv_transpose2d/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 21.6, bad: 106, special: 0}
      - {pattern: "conv_transpose2d/{ordinary,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.34, bad: 30, special: 0}
      - {pattern: depthwise_conv2d/ordinary-combined/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 23.6, bad: 134, special: 0}
      - {pattern: "depthwise_conv2d/{mixed-forms,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.36, bad: 54, special: 0}
      - {pattern: "{adaptive_avg_pool2d,avg_pool2d}/ordinary-global/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1, bad: 17, special: 17}
      - {pattern: "{conv2d,depthwise_conv2d}/ordinary/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.8, bad: 128, special: 0}
      - {pattern: "{conv3d,depthwise_conv2d}/large/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 78.3, bad: 244, special: 104}
      - {pattern: "{conv3d,depthwise_conv2d}/nan/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.4, bad: 478, special: 0}
      - {pattern: "{conv_transpose1d,conv_transpose2d}/{mixed-forms,ordinary-combined}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51, bad: 18, special: 0}

  - id: attributes-not-in-onnx
    reason: ONNX opset 21 cannot state these attributes.
    class: unsupported
    covers:
      - {pattern: "adaptive_avg_pool2d/mixed-forms/{bfloat16,float16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{empty,ordinary-long,ordinary-whole-edges}/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{extremes,infinities,layouts,nan-windows,one-sign}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{large,nan,ordinary,small}/{bfloat16,float16,float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{ordinary-output_size.13x29,ordinary-output_size.5x7,table}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: einsum/ordinary-ellipsis/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "embedding/ordinary-padded/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: embedding/padding/float32/forward, targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: "space_to_depth/every-bit-crd/{float16,float64,uint8}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "space_to_depth/{ordinary-order.crd,table-crd}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "trace/mixed-forms/{float64,int32}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "trace/ordinary-many/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: trace/ordinary-outside/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "trace/{layouts,ordinary-offset.-1-n.3,ordinary-offset.-1-n.9,ordinary-offset.0-n.3}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "trace/{ordinary-offset.0-n.9,ordinary-offset.2-n.3,ordinary-offset.2-n.9}/float32/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{segment_max,segment_sum}/ordinary-dropping/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: unmapped}
      - {pattern: adaptive_avg_pool2d/symbolic-batch/float32/forward, targets: onnxruntime/graph/webgpu, status: unsupported}

  - id: top-k-of-zero
    reason: ONNX's TopK takes only a positive k.
    class: unsupported
    covers:
      - {pattern: ["top_k/{keys-k.0,presorted-k.0}/float32/forward", "{argsort,sort}/empty-rows/float32/forward"], targets: onnxruntime/graph/webgpu, status: unsupported}

  - id: ranges-are-folded
    reason: An op without inputs is computed on the host, while its graph is compiled.
    class: unsupported
    covers:
      - {pattern: "arange/*", targets: onnxruntime/graph/webgpu, status: unsupported}

  - id: norm-fusions-ignore-keepdims
    reason: >-
      LayerNormFusion takes a ReduceMean with keepdims 0 for one that keeps its axis, although it broadcasts along
      another. For x = [[1, 3], [10, 20]], a layer norm whose variance drops its axis then has 1 at [0, 1], not 0.2.
    class: bug
    same_as: onnxruntime/norm-fusions-ignore-keepdims
    covers:
      - {pattern: layer_norm_spelt/dropped-axis-mean/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.52e+06, bad: 64, special: 0}
      - {pattern: layer_norm_spelt/dropped-axis-mean2/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 648000, bad: 64, special: 0}

  - id: norm-fusions-ignore-broadcasting
    reason: >-
      LayerNormFusion assumes that no constant enlarges the result. An epsilon of shape (1, 1, 1) on an input of (1, 3)
      gives the shape (1, 3), not (1, 1, 3). A scale of (3,) on an input of (2, 1) raises an error when the model runs.
    class: bug
    same_as: onnxruntime/norm-fusions-ignore-broadcasting
    covers:
      - {pattern: "layer_norm_spelt/{higher-rank-1e-05,higher-rank-2,wider-constant-2}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: shape}
      - {pattern: "layer_norm_spelt/{wider-constant-scale,wider-constant-shift}/float32/forward", targets: onnxruntime/graph/webgpu, status: error}

  - id: layer-norm-fusion-ignores-the-exponent
    reason: >-
      LayerNormFusion takes any Pow for a square. With an exponent of 3, [1, 2, 6] gives [-0.93, -0.46, 1.39], not
      [-0.82, -0.41, 1.22].
    class: bug
    same_as: onnxruntime/layer-norm-fusion-ignores-the-exponent
    covers:
      - {pattern: layer_norm_spelt/other-constant-2/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 708000, bad: 114, special: 0}

  - id: layer-norm-fusion-ignores-operand-order
    reason: >-
      LayerNormFusion does not check the order of the operands of Sub, Pow and Div. With mean - x in place of x - mean,
      [1, 2, 6] gives [-0.93, -0.46, 1.39], and every sign is wrong.
    class: bug
    same_as: onnxruntime/layer-norm-fusion-ignores-operand-order
    covers:
      - {pattern: layer_norm_spelt/swapped-operands-pow/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 7.59e+07, bad: 114, special: 0}
      - {pattern: "layer_norm_spelt/{swapped-operands-divide,swapped-operands-subtract}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.23e+06, bad: 114, special: 0}
