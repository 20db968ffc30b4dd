format: 1
recorded:
  numpy:
    version: "2.4.6"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [numpy/eager/cpu]
    ops: [abs, absorbing_operands, acos, acosh, add, all, angle, any, arange, argmax, argmin, argsort, asin, asinh,
      atan, atan2, atanh, attention_heads_moved, attention_masked, attention_queries_moved, attention_spelt,
      attention_with_bias, bitwise_and, bitwise_not, bitwise_or, bitwise_xor, blackman_window, broadcast_to, cast,
      cast_round_trip, cbrt, cdist, ceil, channel_shuffle, cholesky, clip, concat, conj, constant_chain, copysign, cos,
      cosh, cumprod, cumsum, det, diagonal, digamma, divide, eigh, einsum, embedding, equal, erf, erfc, erfinv, exp,
      exp2, expand_dims, expm1, fft, flip, floor, floor_divide, fmod, folded_constants, gated_mlp, gather,
      gather_elements, gather_nd, gelu_between_matmuls, gelu_by_erf, gelu_by_sigmoid, gelu_by_tanh,
      gelu_by_tanh_factored, global_lp_pool, greater, greater_equal, hamming_window, hann_window, hard_swish_spelt,
      hypot, ifft, imag, integer_matmul_widened, integer_sum_shifted, inv, inverse_pairs, irfft, isfinite, isinf, isnan,
      l1_norm, l2_norm, l2_normalize_spelt, layer_norm_spelt, leaky_relu_spelt, left_shift, less, less_equal, lgamma,
      log, log10, log1p, log2, log_sigmoid, log_softmax, logaddexp, logcumsumexp, logical_and, logical_not, logical_or,
      logical_xor, logit, logsumexp, matmul, matmul_cast_transposed, matmul_chain, matmul_channel_scale,
      matmul_half_weights, matmul_int8, matmul_reduced, matmul_reshaped, matmul_scaled, matmul_sequence_first,
      matmul_transposed, max, maximum, mean, min, minimum, mish_spelt, monotone_reduced, multiply, nan_replaced,
      nan_to_num, nan_to_num_of_sum, neg, negated_choice, neutral_operands, nonzero, not_equal, outer, pad, pdist,
      pixel_shuffle, pow, prod, qr, real, reciprocal, reciprocal_forms, reciprocal_of_higher_rank, reductions_merged,
      remainder, repeated_subexpressions, reshape, resize_after_transpose, resize_between_transposes, resize_linear,
      resize_nearest, rfft, right_shift, rms_norm_spelt, roll, rotary_spelt, round, scatter_add, scatter_elements,
      scatter_nd, searchsorted, segment_max, segment_sum, selu, shift_after_reshape, sigmoid, sigmoid_grad, sign, sin,
      sinc, sinh, slice, slices_of_one_tensor, softmax, softmax_cross_entropy, softmax_scaled_log, softmax_spelt,
      softplus, solve, sort, split, split_rejoined, sqrt, square, squeeze, stack, standardise, std, stft,
      strided_slices_joined, subtract, sum, sum_of_matmuls, svd, swish_by_exp, tan, tanh, tile, trace, transpose,
      transpose_reduced, transposes_cancel, triangular_solve, tril, triu, trunc, unique, unique_beside_gradient,
      unique_broadcast, unique_selected, update_after_read, update_by_transpose, update_cache, update_from_itself,
      update_moments, update_shifted, update_slice, update_tail, var, where, xlogy]
    checks:
      absorbing_operands: [not-finite/float32/forward]
      add: [standard, "{any-length-beside-a-fixed-one,hard-constants,scalars}/float32/forward"]
      all: [standard, symbolic-batch/bool/forward]
      any: [standard, symbolic-batch/bool/forward]
      argmax: [standard, symbolic-batch/float32/forward]
      argmin: [standard, symbolic-batch/float32/forward]
      argsort: [standard, symbolic-batch/float32/forward]
      atan2: [standard, "{hard-constants,scalars}/float32/forward"]
      attention_heads_moved: [cubes/float32/forward]
      attention_masked: [vector-operand-v/float32/forward,
        "{one-key,other-axis-softmax,prefix,swapped-operands-matmul}/float32/forward"]
      attention_queries_moved: [cubes/float16/forward]
      attention_spelt: [half/bfloat16/forward, "heads/float32/{forward,grad}",
        "{any-cache,other-axis-softmax,vector-operand-q,wider-constant-2.828}/float32/forward"]
      attention_with_bias: [other-permutation-transpose/float32/forward,
        "{heads,nudged-constant-0.5,other-axis-softmax}/float32/forward"]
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
      cdist: [cotangents/float32/grad, "hard-values/float64/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/float64/{forward,grad,gradgrad}",
        "{constants,empty,large-mean,layouts,ordinary-broadcast,symbolic-batch,table}/float32/forward",
        "{empty,large-mean,mixed-forms,ordinary-broadcast}/float64/forward",
        "{hard-values,ordinary-p.1.5,ordinary-p.inf}/float32/{forward,grad}"]
      channel_shuffle: ["{also-returned-transpose,image,other-permutation-transpose}/float32/forward"]
      cholesky: [standard, symbolic-batch/float32/forward]
      clip: [standard, crossed-bounds/float32/forward]
      concat: [standard, "{constants,symbolic-batch}/float32/forward"]
      constant_chain: ["{higher-rank-b,matrix,nudged-constant-0.625,turned-constant-b}/float32/forward"]
      copysign: [standard, "{hard-constants,scalars}/float32/forward"]
      cumprod: [standard, symbolic-batch/float32/forward]
      cumsum: [standard, symbolic-batch/float32/forward]
      det: [standard, symbolic-batch/float32/forward]
      diagonal: [standard, symbolic-batch/float32/forward]
      divide: [standard, "{hard-constants,scalars}/float32/forward"]
      eigh: [standard, symbolic-batch/float32/forward]
      einsum: [standard, exact/bfloat16/forward, "{constants,exact,symbolic-batch}/float32/forward"]
      embedding: [standard, "{constants,symbolic-batch}/float32/forward"]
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
      global_lp_pool: ["cotangents/{bfloat16,float16,float32}/grad", "hard-values/{float32,float64}/grad",
        "mixed-forms/{bfloat16,float16,float64}/forward", ordinary/float32/jvp,
        "ordinary/{bfloat16,float16,float32,float64}/{forward,grad,gradgrad}",
        "{empty,hard-values}/{bfloat16,float16,float32,float64}/forward",
        "{layouts,symbolic-batch,table}/float32/forward"]
      greater: [standard, "{hard-constants,scalars}/float32/forward"]
      greater_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      hamming_window: ["odd/{bfloat16,float16}/forward",
        "{long,odd,older-onnx,older-onnx-symmetric,speech,table}/float32/forward",
        "{odd,older-onnx,speech,table-symmetric}/float64/forward"]
      hann_window: ["odd/{bfloat16,float16}/forward", "{long,odd,speech,table}/float32/forward",
        "{odd,speech,table-symmetric}/float64/forward"]
      hard_swish_spelt: ["{line,nudged-constant-3,other-constant-3,wider-constant-3}/float32/forward"]
      hypot: [standard, "{hard-constants,scalars}/float32/forward"]
      ifft: [standard, symbolic-batch/complex64/forward]
      integer_matmul_widened: [one-column/float32/forward]
      integer_sum_shifted: [one-column/int32/forward]
      inv: [standard, symbolic-batch/float32/forward]
      inverse_pairs: [both-signs/float32/forward]
      irfft: [standard, symbolic-batch/complex64/forward]
      l1_norm: [standard, symbolic-batch/float32/forward]
      l2_norm: [standard, symbolic-batch/float32/forward]
      l2_normalize_spelt: ["{dropped-axis-sum,other-axis-sum,other-constant-2,small}/float32/forward"]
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
      log_softmax: [standard, symbolic-batch/float32/forward]
      logaddexp: [standard, "{hard-constants,scalars}/float32/forward"]
      logcumsumexp: [standard, small-cotangent-of-a-large-value/bfloat16/grad, symbolic-batch/float32/forward]
      logical_and: [standard, scalars/bool/forward]
      logical_or: [standard, scalars/bool/forward]
      logical_xor: [standard, scalars/bool/forward]
      logsumexp: [standard, symbolic-batch/float32/forward]
      matmul: [standard, "{constants,symbolic-batch}/float32/forward"]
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
      maximum: [standard, "{hard-constants,scalars}/float32/forward"]
      mean: [standard, exact/bfloat16/forward, "{exact,symbolic-batch}/float32/forward"]
      min: [standard, symbolic-batch/float32/forward]
      minimum: [standard, "{hard-constants,scalars}/float32/forward"]
      mish_spelt: ["{line,nudged-constant-1,other-constant-1,wider-constant-1}/float32/forward"]
      monotone_reduced: ["{dropped-axis-min,higher-rank--0.5,other-axis-all,square}/float32/forward"]
      multiply: [standard, "{hard-constants,scalars}/float32/forward"]
      nan_replaced: [some-nan/float32/forward]
      nan_to_num_of_sum: [special/float32/forward]
      negated_choice: [with-nan/float32/forward]
      neutral_operands: ["{higher-rank-one,matrix,nudged-constant-1,wider-constant-one}/float32/forward"]
      nonzero: [standard, symbolic-batch/float32/forward]
      not_equal: [standard, "{hard-constants,scalars}/float32/forward"]
      outer: [standard, "{constants,symbolic-batch}/float32/forward"]
      pad: [standard, "{reflects-twice,symbolic-batch}/float32/forward"]
      pdist: [cotangents/float32/grad, "hard-values/float64/{forward,grad}",
        "ordinary/float32/{forward,grad,gradgrad,jvp}", "ordinary/float64/{forward,grad,gradgrad}",
        "{empty,large-mean,layouts,symbolic-batch,table}/float32/forward", "{empty,mixed-forms}/float64/forward",
        "{hard-values,ordinary-p.inf}/float32/{forward,grad}"]
      pixel_shuffle: ["{also-returned-transpose,image,other-permutation-transpose}/float32/forward"]
      pow: [standard, "{hard-constants,scalars}/float32/forward"]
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
      resize_after_transpose: [both-axes/float32/forward]
      resize_between_transposes: [image/float32/forward]
      resize_linear: [standard, symbolic-batch/float32/forward]
      resize_nearest: [standard, symbolic-batch/float32/forward]
      rfft: [standard, symbolic-batch/float32/forward]
      right_shift: [standard, scalars/int32/forward]
      rms_norm_spelt: [wider-constant-scale/float32/forward,
        "{dropped-axis-mean,one-column,other-axis-mean,small}/float32/forward"]
      roll: [standard, symbolic-batch/float32/forward]
      rotary_spelt: [wider-constant-cosines/float32/forward,
        "{heads,higher-rank-cosines,swapped-operands-concat,uneven-parts}/float32/forward"]
      scatter_add: [standard, "{constants,symbolic-batch}/float32/forward"]
      scatter_elements: [standard, "{constants,empty-constant,symbolic-batch}/float32/forward"]
      scatter_nd: [standard, "{constants,symbolic-batch}/float32/forward"]
      searchsorted: [standard, "{constants,symbolic-batch}/float32/forward"]
      segment_max: [standard, "{constants,symbolic-batch}/float32/forward"]
      segment_sum: [standard, "{constants,symbolic-batch}/float32/forward"]
      shift_after_reshape: [higher-rank/float32/forward]
      sigmoid_grad: [standard, hard-constants/float32/forward]
      slice: [standard, symbolic-batch/float32/forward]
      slices_of_one_tensor: ["{also-returned-slice3,matrix,swapped-operands-matmul}/float32/forward"]
      softmax: [standard, symbolic-batch/float32/forward]
      softmax_cross_entropy: [standard, "{constants,symbolic-batch}/float32/forward"]
      softmax_scaled_log: ["{higher-rank-scale,other-axis-softmax,rows,turned-constant-scale}/float32/forward"]
      softmax_spelt: [rows/float32/grad,
        "{dropped-axis-sum,other-axis-all,rows,swapped-operands-subtract}/float32/forward"]
      solve: [standard, "{constants,symbolic-batch}/float32/forward"]
      sort: [standard, symbolic-batch/float32/forward]
      split: [standard, symbolic-batch/float32/forward]
      split_rejoined: ["{higher-rank-2,nudged-constant-2,other-axis-all,square}/float32/forward"]
      squeeze: [standard, symbolic-batch/float32/forward]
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
      tile: [standard, symbolic-batch/float32/forward]
      transpose: [standard, symbolic-batch/float32/forward]
      transpose_reduced: [other-permutation-transpose/float32/forward,
        "{also-returned-softmax,cube,other-axis-mean}/float32/forward"]
      transposes_cancel: [wider-constant-scale/float32/forward,
        "{also-returned-subtract,cubes,turned-constant-scale}/float32/forward"]
      triangular_solve: [standard, "{constants,symbolic-batch}/float32/forward"]
      tril: [standard, symbolic-batch/float32/forward]
      triu: [standard, symbolic-batch/float32/forward]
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
entries:

  - id: float16-scans-accumulate-in-float16
    reason: >-
      ufunc.accumulate rounds the running total to float16 at every step, so it drifts and then stalls. The cumsum of
      4,096 ones ends at 2048, and logaddexp.accumulate of 4,096 zeros at 6.24, not 8.32.
    class: accuracy
    covers:
      - {pattern: "cumsum/{degenerate-rows,nan,small}/float16/forward", targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 35.6, bad: 336, special: 0}
      - {pattern: cumsum/large/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 64.1, bad: 808, special: 0}
      - {pattern: cumsum/mixed-forms/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 64.1, bad: 90, special: 0}
      - {pattern: "cumsum/{extremes,infinities,spikes}/float16/forward", targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 64.1, bad: 440, special: 0}
      - {pattern: "cumsum/{long,long-constant}/float16/forward", targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 792, bad: 160695, special: 0}
      - {pattern: cumsum/long-columns/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 229, bad: 12300, special: 0}
      - {pattern: cumsum/ordinary/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 229, bad: 172, special: 0}
      - {pattern: "cumsum/{masked,mixed-magnitudes}/float16/forward", targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 10.3, bad: 112, special: 0}
      - {pattern: logcumsumexp/long/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 57.8, bad: 160695, special: 0}
      - {pattern: "logcumsumexp/{long-columns,long-constant}/float16/forward", targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 123, bad: 160695, special: 0}
      - {pattern: cumsum/long-views/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 606, bad: 4318, special: 0}
      - {pattern: cumsum/short-rows/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 106, bad: 412, special: 0}
      - {pattern: "cumsum/{large-mean,one-sign}/float16/forward", targets: numpy/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.38, bad: 10, special: 0}

  - id: float16-accumulates-in-float16
    reason: >-
      Along an axis that is not the fastest in memory, a sum adds one element at a time in the input's dtype, as the
      notes of np.sum say. In float16, ones((4096, 2)).sum(0) is 2048, not 4096. The norms, var and std inherit this.
    class: documented
    covers:
      - {pattern: sum/mixed-forms/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 2.53, bad: 12, special: 0}
      - {pattern: "{l1_norm,sum}/long-columns/float16/forward", targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 228, bad: 3, special: 0}
      - {pattern: "{l2_norm,std,var}/long-columns/float16/forward", targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 32.5, bad: 3, special: 0}
      - {pattern: sum/long-views/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 360, bad: 988, special: 0}
      - {pattern: trace/ordinary-many-views/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 137, bad: 306, special: 0}
      - {pattern: global_lp_pool/mixed-forms/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 104, bad: 15, special: 0}

  - id: scipy-gammaln-of-minus-infinity
    reason: >-
      scipy.special.gammaln(-inf) is -inf. C's lgamma gives +inf, and so does math.lgamma, which SciPy's notes call the
      same function.
    class: bug
    covers:
      - {pattern: "lgamma/infinities-anywhere/{float32,float64}/forward", targets: numpy/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 528, special: 520}

  - id: complex-log1p-adds-one
    reason: The real part of complex log1p is no more accurate than log(1 + x). log1p(1e-20 + 0j) is 0, not 1e-20.
    class: accuracy
    covers:
      - {pattern: log1p/mixed-forms/complex64/forward, targets: numpy/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 23.5, bad: 10, special: 0}
      - {pattern: log1p/small/complex128/forward, targets: numpy/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.72e+14, bad: 2078, special: 0}
      - {pattern: log1p/small/complex64/forward, targets: numpy/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.33e+06, bad: 2078, special: 0}
      - {pattern: log1p/long-views/complex128/forward, targets: numpy/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.21, bad: 20, special: 0}
      - {pattern: log1p/long-views/complex64/forward, targets: numpy/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.87, bad: 30, special: 0}

  - id: scipy-float16-exponentials-summed-in-float16
    reason: >-
      SciPy sums the exponentials in float16, which stalls along an axis that is not the fastest in memory.
      logsumexp(zeros((4096, 2)), axis=0) is 7.625, not 8.32.
    class: accuracy
    covers:
      - {pattern: log_softmax/long-columns/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 16.5, bad: 12300, special: 0}
      - {pattern: logsumexp/long-columns/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 7.82, bad: 3, special: 0}

  - id: draws-no-float16
    reason: A Generator draws only float32 and float64.
    class: unsupported
    covers:
      - {pattern: "{normal,uniform}/*/float16/*", targets: numpy/eager/cpu, status: unsupported}

  - id: float16-variance-overflows
    reason: >-
      The squared deviations are summed in the input's precision, as the notes of np.var say, and overflow before the
      division. In float16, var and std of [200, -200, 200, -200] are inf, not 40000 and 200.
    class: documented
    covers:
      - {pattern: "{std,var}/large/float16/forward", targets: numpy/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 9, special: 8}
      - {pattern: "{std,var}/long/float16/forward", targets: numpy/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 8, special: 4}

  - id: long-sums-in-one-run
    reason: >-
      Along an axis that is not the fastest in memory, a float32 sum adds one element after another, so on equal
      values it drifts. The notes of np.sum say so. The mean of 500,000 rows of 101 is 100.33.
    class: documented
    covers:
      - {pattern: "{mean,sum}/half-a-million-equal/float32/forward", targets: numpy/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.2, bad: 2, special: 0}
      - {pattern: mean/half-a-million-equal/float16/forward, targets: numpy/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.62, bad: 2, special: 0}

  - id: avx512-float16-sort
    reason: >-
      With AVX-512, np.sort leaves long float16 arrays of negative numbers out of order. One is 2,000 elements that
      repeat -1.046, -1.045 and -1.044. It is right with AVX512_ICL turned off.
    class: bug
    only: {features: [avx512_vbmi2]}
    covers:
      - {pattern: sort/keys-long-views/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 4.4e+12, bad: 492, special: 0}

  - id: no-autodiff
    reason: NumPy has no automatic differentiation.
    class: unsupported
    covers:
      - {pattern: "*/*/*/{grad,gradgrad,gradcheck,gradgradcheck}", targets: numpy/eager/cpu, status: unsupported}

  - id: no-bfloat16
    reason: NumPy has no bfloat16 dtype.
    class: unsupported
    covers:
      - {pattern: "{bernoulli,normal,normal_like,uniform,uniform_like}/*/bfloat16/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "xlogy/*/bfloat16/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{abs,acos,acosh,add,asin,asinh,atan,atan2,atanh,cbrt,clip,copysign,cos,cosh,cumprod}/*/bfloat16/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{argmax,argmin,ceil,equal,floor,floor_divide,greater,greater_equal,isfinite,isinf,isnan}/*/bfloat16/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{cumsum,digamma,divide,erf,erfc,erfinv,exp,exp2,expm1,fmod,hypot,l1_norm,l2_norm}/*/bfloat16/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{less,less_equal,not_equal,round,sign,trunc}/*/bfloat16/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{lgamma,log,log10,log1p,log2,log_sigmoid,log_softmax,logaddexp,logcumsumexp,logit}/*/bfloat16/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{logsumexp,matmul,max,maximum,mean,min,minimum,multiply,nan_to_num,neg,pow,prod}/*/bfloat16/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{reciprocal,remainder,selu,sigmoid,sigmoid_grad,sin,sinc,sinh,softmax}/*/bfloat16/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{softmax_cross_entropy,softplus,sqrt,square,std,subtract,sum,tan,tanh,var,where}/*/bfloat16/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{argsort,embedding,gather,gather_elements,gather_nd,nonzero,scatter_add,scatter_elements}/*/bfloat16/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{scatter_nd,searchsorted,segment_max,segment_sum,sort,unique}/*/bfloat16/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{arange,broadcast_to,concat,diagonal,expand_dims,flip,pad,reshape,roll,slice,split}/*/bfloat16/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{squeeze,stack,tile,transpose,tril,triu}/*/bfloat16/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/*/bfloat16/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.bfloat16,conversion-ties-to.bfloat16}/*/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{einsum,outer,resize_linear,resize_nearest,trace}/*/bfloat16/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{attention_spelt,update_slice}/*/bfloat16/*", targets: numpy/eager/cpu, status: unsupported}

  - id: no-such-function
    reason: Neither NumPy nor SciPy has a function with the meaning of these ops.
    class: unsupported
    covers:
      - {pattern: "{choices_twice,draws_of_constants,dropout,dropout_residual_norm,dropout_twice,multinomial}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{batch_norm,batch_norm_training,binary_cross_entropy,binary_cross_entropy_with_logits,celu}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{cosine_similarity,elu,elu_grad,gelu,gelu_grad,gelu_tanh,glu,group_norm,hard_shrink,hard_sigmoid}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{hard_swish,hard_tanh,huber_loss,instance_norm,kl_div,l1_loss,l2_normalize,layer_norm,leaky_relu}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{lerp,local_response_norm,log_softmax_grad,mish,mse_loss,nll_loss,prelu,relu,relu6,relu_grad}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{rms_norm,rsqrt,selu_grad,silu,soft_shrink,softmax_grad,softplus_grad,softsign}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{sparse_softmax_cross_entropy,squared_difference,tanh_grad,trunc_divide}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{one_hot,segment_mean,top_k}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{depth_to_space,space_to_depth}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "scaled_dot_product_attention/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{adaptive_avg_pool2d,addmm,avg_pool1d,avg_pool2d,avg_pool3d,col2im,conv1d,conv2d,conv3d}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{conv_transpose1d,conv_transpose2d,depthwise_conv2d,dequantize,grid_sample,gru_cell,im2col}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{linear,lstm_cell,max_pool1d,max_pool2d,max_pool3d,quantize,resize_cubic,rotary_embedding}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{addmm_transposed,attention_layer,attention_shared_heads,clip_chain,conv_batch_norm_relu}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{conv_between_transposes,conv_clip,conv_leaky_relu,conv_prelu_pool,conv_residual_relu}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{conv_scale_shift,conv_transpose_batch_norm,embedding_layer_norm,group_norm_spelt}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{hard_sigmoid_spelt,integer_identities,layer_norm_by_rsqrt,linear_residual_tanh}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{matmul_batch_norm,matmul_bias_gelu,matmul_bias_relu,normalise_before_conv,pad_avg_pool,pad_conv}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{pad_max_pool,parallel_convs,quantize_moved,quantize_relu,quantize_twice,quantized_choice}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{quantized_conv,quantized_matmul,quantized_weights,requantize,residual_layer_norm,resnet_block}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{rms_norm_widened,scale_before_conv,separable_conv,shared_conv,shared_weights,skip_layer_norm}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{squeeze_excite,stride_moved_up,transformer_block,upsample_add}/*/*/*", targets: numpy/eager/cpu, status: unmapped}

  - id: no-exclusive-or-reversed-cumsum
    reason: np.cumsum has no exclusive or reversed form.
    class: unsupported
    covers:
      - {pattern: "cumsum/ordinary-exclusive.false-reverse.true/{float32,int32}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.false/{float32,int32}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.true/{float32,int32}/forward", targets: numpy/eager/cpu, status: unmapped}

  - id: scipy-special-has-no-float16
    reason: The ufuncs of scipy.special have no float16 loops, and raise TypeError when asked for that dtype.
    class: unsupported
    covers:
      - {pattern: "{digamma,erf,erfc,erfinv,lgamma,log_sigmoid,logit,xlogy}/*/float16/forward", targets: numpy/eager/cpu, status: unsupported}

  - id: searchsorted-takes-one-sequence
    reason: np.searchsorted searches only a vector.
    class: unsupported
    covers:
      - {pattern: "searchsorted/{empty,keys-batched-side.left,keys-batched-side.right,layouts,mixed-forms}/*/*", targets: numpy/eager/cpu, status: unsupported}

  - id: no-float8
    reason: NumPy has no float8 dtypes.
    class: unsupported
    covers:
      - {pattern: "gather/*/float8_e4m3fn/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/*/{float8_e4m3fn,float8_e5m2}/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e4m3fn,conversion-ties-to.float8_e4m3fn,float8}/*/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e5m2,conversion-ties-to.float8_e5m2}/float32/forward", targets: numpy/eager/cpu, status: unsupported}

  - id: indexing-options-absent
    reason: >-
      NumPy's sorts have no descending order, its subscripts no batch axes, and ufunc.at cannot drop negative segment
      ids.
    class: unsupported
    covers:
      - {pattern: "argsort/signed-zeros-descending/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "argsort/{descending,ordinary-unstable-descending.true,presorted-unstable-descending.true}/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: gather_nd/batched/float32/forward, targets: numpy/eager/cpu, status: unmapped}
      - {pattern: gather_nd/ordinary-batched/float64/forward, targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "gather_nd/{ordinary-batch_dims.1,ordinary-batch_dims.2}/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "sort/gradient/{float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{argsort,sort}/{keys-descending,many-nans-descending}/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{segment_max,segment_sum}/ordinary-dropping/*/*", targets: numpy/eager/cpu, status: unmapped}

  - id: pad-does-not-crop
    reason: np.pad takes no negative widths.
    class: unsupported
    covers:
      - {pattern: pad/ordinary-cropped/float32/forward, targets: numpy/eager/cpu, status: unsupported}

  - id: split-takes-cuts
    reason: np.split takes the places of the cuts, so it cannot be given lengths that do not add up.
    class: unsupported
    covers:
      - {pattern: "split/too-long/*/*", targets: numpy/eager/cpu, status: unsupported}

  - id: einsum-sums-float16-in-float16
    reason: >-
      np.einsum can add its float16 products in float16, so a long sum drifts and then stalls. A row of 4,096 times 0.1,
      multiplied by a matrix of ones, gives 256, not 409.5.
    class: accuracy
    covers:
      - {pattern: einsum/mixed-forms/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 62.5, bad: 64, special: 0}

  - id: zoom-rounds-int64
    reason: >-
      scipy.ndimage.zoom passes integers through float64, even with order=0, which only copies. 2^63 - 1 comes back as
      -2^63.
    class: bug
    covers:
      - {pattern: resize_nearest/integer-limits/int64/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 406, special: 0}
      - {pattern: resize_nearest/large-integers/int64/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 24, bad: 1520, special: 0}

  - id: zoom-has-few-modes
    reason: scipy.ndimage.zoom has no float16, antialiasing or asymmetric coordinates, and one way of rounding.
    class: unsupported
    covers:
      - {pattern: "resize_linear/antialiased/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "resize_linear/ordinary-antialias/{float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: resize_linear/ordinary-coordinates.asymmetric/float32/forward, targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.floor/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.half_down/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "resize_nearest/ordinary-coordinates.asymmetric-rounding.half_up/*/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "resize_nearest/ordinary-coordinates.half_pixel-rounding.ceil/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "resize_nearest/ordinary-coordinates.half_pixel-rounding.floor/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: resize_nearest/ordinary-volume/float32/forward, targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "resize_nearest/{asymmetric,fourteen-to-two,ordinary-coordinates.asymmetric-rounding.ceil}/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "resize_nearest/{ordinary-coordinates.half_pixel-rounding.half_down,ordinary-corners-rounding.ceil}/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "resize_nearest/{ordinary-corners-rounding.floor,ordinary-corners-rounding.half_down}/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "resize_nearest/{size-pairs-asymmetric,size-ties-asymmetric}/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{resize_linear,resize_nearest}/*/float16/forward", targets: numpy/eager/cpu, status: unsupported}

  - id: matmul-has-no-zero-points
    reason: np.matmul takes no zero points.
    class: unsupported
    covers:
      - {pattern: "matmul_int8/{ordinary-per-column,ordinary-zero-points,zero-points}/*/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "integer_matmul_scaled/*/*/*", targets: numpy/eager/cpu, status: unsupported}

  - id: svd-of-infinity-hangs
    reason: >-
      np.linalg.svd of a matrix that holds an infinity never returns, as on a 3 x 3 matrix of ones with inf in its
      corner.
    class: bug
    covers:
      - {pattern: svd/infinite-matrix/float32/forward, targets: numpy/eager/cpu, status: timeout}

  - id: scipy-refuses-empty-batches
    reason: scipy.linalg.solve_triangular refuses a batch of size 0.
    class: unsupported
    covers:
      - {pattern: "triangular_solve/empty/{float32,float64}/forward", targets: numpy/eager/cpu, status: unsupported}

  - id: numpy-unmapped-numpy-has-no-binding-for-relu
    reason: >-
      The adapter cannot run these. For activations_of_higher_rank/gelu/float32/forward: numpy has no binding for relu
    class: unsupported
    covers:
      - {pattern: "{activations_of_higher_rank,relu_before_float8}/*/*/*", targets: numpy/eager/cpu, status: unmapped}

  - id: numpy-unmapped-numpy-has-no-binding-for-quantize
    reason: >-
      The adapter cannot run these. For affine_beside_quantize/higher-rank-shift/float32/forward: numpy has no binding
      for quantize
    class: unsupported
    covers:
      - {pattern: "{affine_beside_quantize,integer_matmul_beside_quantize,quantize_round_trip}/*/*/*", targets: numpy/eager/cpu, status: unmapped}

  - id: numpy-unmapped-numpy-has-no-binding-for
    reason: >-
      The adapter cannot run these. For group_norm_divided/image/float32/forward: numpy has no binding for group_norm
    class: unsupported
    covers:
      - {pattern: "{group_norm_divided,scale_before_padded_conv}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{cached_attention,conv2d_int8,dynamic_quantize,matmul_4bit,mx_dequantize,mx_quantize}/*/*/*", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{geglu,grouped_matmul,swiglu}/*/*/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{qlinear_conv2d,qlinear_matmul,scaled_matmul}/*/*/*", targets: numpy/eager/cpu, status: unmapped}

  - id: numpy-unmapped-numpy-has-no-binding-for-dequantize
    reason: >-
      The adapter cannot run these. For quantized_conv_tapped/pointwise/float32/forward: numpy has no binding for
      dequantize
    class: unsupported
    covers:
      - {pattern: "quantized_conv_tapped/*/*/*", targets: numpy/eager/cpu, status: unmapped}

  - id: numpy-unsupported-numpy-has-no
    reason: >-
      The framework refuses these. For cast/conversion-overflow-to.float4_e2m1fn/float32/forward: NotImplementedError:
      numpy has no float4_e2m1fn
    class: unsupported
    covers:
      - {pattern: "cast/every-value-to.float32/{float4_e2m1fn,float8_e4m3fnuz,float8_e5m2fnuz,float8_e8m0fnu,int2}/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/every-value-to.float32/{int4,uint2,uint4}/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: cast/every-value-to.int4/int8/forward, targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float4_e2m1fn,conversion-overflow-to.float8_e4m3fnuz}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.float8_e5m2fnuz,conversion-overflow-to.float8_e8m0fnu}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.int2,conversion-overflow-to.int4}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-overflow-to.uint2,conversion-overflow-to.uint4}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.float4_e2m1fn,conversion-ties-to.float8_e4m3fnuz}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.float8_e5m2fnuz,conversion-ties-to.float8_e8m0fnu}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.int2,conversion-ties-to.int4,conversion-ties-to.uint2}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{conversion-ties-to.uint4,float4}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "cast/{ordinary-n.0,ordinary-n.65615}/{float4_e2m1fn,int2,int4,uint2,uint4}/forward", targets: numpy/eager/cpu, status: unsupported}

  - id: specialised-ops-absent
    reason: >-
      The ops of audio, detection, recurrence and distances that NumPy, with SciPy, lacks, or has only in some dtypes
      and forms.
    class: unsupported
    covers:
      - {pattern: "affine_grid/{empty,hard-values,ordinary,ordinary-volume}/{bfloat16,float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "affine_grid/{layouts,ordinary-wide,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "batch_norm_with_state/large-mean-biased/{float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: batch_norm_with_state/table-inference/float32/forward, targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "batch_norm_with_state/{constants,large-mean,layouts,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "batch_norm_with_state/{empty,hard-values,ordinary,ordinary-biased}/{bfloat16,float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "causal_conv1d/{constants,layouts,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "causal_conv1d/{empty,hard-values,ordinary,ordinary-token}/{bfloat16,float16,float32}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "cdist/ordinary-broadcast/{float32,float64}/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: cdist/ordinary-p.1.5/float32/forward, targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "deform_conv2d/mixed-forms/{float16,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "deform_conv2d/{constants,far-outside,layouts,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "deform_conv2d/{empty,hard-values,ordinary,ordinary-grouped}/{float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: dft/long-view/float64/forward, targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "dft/{empty,hard-values,no-such-axis,ordinary,ordinary-inverse,ordinary-real}/{float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "dft/{layouts,ordinary-length.1,ordinary-length.4099,ordinary-length.60}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "dft/{ordinary-to-real-n.15,ordinary-to-real-n.none,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "embedding_bag/ordinary-crowded/{bfloat16,float16}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "embedding_bag/ordinary-max/{bfloat16,float16,float32}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "embedding_bag/ordinary-scaled/{bfloat16,float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "embedding_bag/{constants,largest,layouts,padding,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "embedding_bag/{empty,hard-values,nan-scaled,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "global_lp_pool/{empty,hard-values,mixed-forms,ordinary}/bfloat16/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "global_max_pool/{infinities,layouts,one-sign,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "group_norm_grad/{constants,layouts,ordinary-wide,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "hamming_window/{older-onnx,older-onnx-symmetric}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "linear_attention/{constants,layouts,ordinary-by-feature,ordinary-more-values}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "linear_attention/{empty,hard-values,ordinary}/{bfloat16,float16,float32}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "linear_attention/{ordinary-plain,ordinary-prompt,ordinary-token,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "lp_pool/ordinary-volume/{bfloat16,float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "lp_pool/{empty,hard-values,ordinary,ordinary-overhanging}/{bfloat16,float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "lp_pool/{layouts,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "max_unpool/{constants,layouts,odd-size,ordinary-volume,overlapping,symbolic-batch}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: mel_weight_matrix/music/float32/forward, targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "mel_weight_matrix/speech/{bfloat16,float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "non_max_suppression/{at-the-threshold,constants,empty,layouts,negative-scores,ordinary}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "non_max_suppression/{ordinary-any-corners,ordinary-centered,ordinary-few,ordinary-many}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "non_max_suppression/{symbolic-batch,table,ties}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "rnn_cell/hard-values/{float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "rnn_cell/mixed-forms/{bfloat16,float16,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "rnn_cell/{biases,constants,layouts,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "rnn_cell/{empty,hard-values-unbiased,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "roi_align/{constants,edges,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "roi_align/{empty,hard-values,ordinary,ordinary-max}/{float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "roi_align/{long-view,ordinary-mask-head}/{float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "roi_pool/long-view/{float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "roi_pool/{constants,halves,one-sign-box-head,ordinary-box-head,symbolic-batch,table}/float32/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "roi_pool/{empty,hard-values,ordinary}/{float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "stft/{ordinary-both-sides,ordinary-speech}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{affine_grid,batch_norm_with_state,embedding_bag}/mixed-forms/{bfloat16,float16,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{affine_grid,deform_conv2d,embedding_bag,global_max_pool,lp_pool,max_unpool}/ordinary/float32/jvp", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{blackman_window,cdist,hamming_window,hann_window,pdist,stft}/table/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{blackman_window,hamming_window,hann_window}/odd/{bfloat16,float16,float32}/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{blackman_window,hamming_window,hann_window}/{long,speech}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{causal_conv1d,linear_attention}/mixed-forms/{bfloat16,float16}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{cdist,global_lp_pool,pdist,stft}/ordinary/float32/jvp", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{cdist,pdist,stft}/{empty,hard-values,layouts,ordinary,symbolic-batch}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{cdist,pdist}/{large-mean,ordinary-p.inf}/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{cdist,stft}/constants/float32/forward", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{global_max_pool,group_norm_grad,lp_pool,max_unpool}/mixed-forms/{bfloat16,float16,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{global_max_pool,group_norm_grad,max_unpool}/{empty,hard-values,ordinary}/{bfloat16,float16,float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{max_unpool,mel_weight_matrix}/table/{float32,float64}/forward", targets: numpy/eager/cpu, status: unmapped}
      - {pattern: "{rnn_cell,roi_align}/ordinary/float32/jvp", targets: numpy/eager/cpu, status: unmapped}
