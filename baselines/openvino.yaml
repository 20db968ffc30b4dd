format: 1
recorded:
  openvino:
    version: "2026.5.1"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vpopcntdq, avx512bw, avx512cd,
      avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [openvino/graph/cpu]
    ops: [abs, acos, acosh, adaptive_avg_pool2d, add, addmm, all, any, arange, argmax, argmin, argsort, asin, asinh,
      atan, atanh, avg_pool1d, avg_pool2d, avg_pool3d, batch_norm, batch_norm_training, binary_cross_entropy,
      binary_cross_entropy_with_logits, bitwise_and, bitwise_not, bitwise_or, bitwise_xor, broadcast_to, cast, ceil,
      celu, clip, col2im, concat, conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, cos, cosh,
      cosine_similarity, cumsum, depth_to_space, depthwise_conv2d, dequantize, divide, einsum, elu, elu_grad, embedding,
      equal, erf, exp, exp2, expand_dims, flip, floor, floor_divide, fmod, gather, gather_elements, gather_nd, gelu,
      gelu_grad, gelu_tanh, glu, greater, greater_equal, grid_sample, group_norm, gru_cell, hard_shrink, hard_sigmoid,
      hard_swish, hard_tanh, huber_loss, instance_norm, isfinite, isinf, isnan, kl_div, l1_loss, l1_norm, l2_norm,
      l2_normalize, layer_norm, leaky_relu, left_shift, lerp, less, less_equal, linear, local_response_norm, log, log10,
      log2, log_sigmoid, log_softmax, log_softmax_grad, logaddexp, logical_and, logical_not, logical_or, logical_xor,
      logit, logsumexp, lstm_cell, matmul, matmul_int8, max, max_pool1d, max_pool2d, max_pool3d, maximum, mean, min,
      minimum, mish, mse_loss, multiply, nan_to_num, neg, nll_loss, nonzero, not_equal, one_hot, outer, pad, pow, prelu,
      prod, quantize, reciprocal, relu, relu6, relu_grad, remainder, reshape, resize_cubic, resize_linear,
      resize_nearest, right_shift, rms_norm, rotary_embedding, round, rsqrt, scaled_dot_product_attention, scatter_add,
      scatter_elements, scatter_nd, segment_max, segment_sum, selu, selu_grad, sigmoid, sigmoid_grad, sign, silu, sin,
      sinc, sinh, slice, soft_shrink, softmax, softmax_cross_entropy, softmax_grad, softplus, softplus_grad, softsign,
      sort, space_to_depth, sparse_softmax_cross_entropy, split, sqrt, square, squared_difference, squeeze, stack, std,
      subtract, sum, tan, tanh, tanh_grad, tile, top_k, trace, transpose, tril, triu, trunc, trunc_divide, unique, var,
      where, xlogy]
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
      - {pattern: "{greater,greater_equal}/{broadcasting,layouts,lengths,nan,ordinary,ranks}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{greater,greater_equal}/{mixed-forms,nan,ordinary}/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}

  - id: reduce-max-drops-elements-before-nan
    reason: >-
      A NaN makes ReduceMax and ReduceMin forget the elements before it. The maximum of [4, NaN, 1] is 1, of [NaN, 4, 1]
      is 4, and of [1, 4, NaN] is NaN.
    class: bug
    covers:
      - {pattern: "{max,min}/nan-at-lengths/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.71e+45}
      - {pattern: "{max,min}/nan/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 853}
      - {pattern: "{max,min}/nan/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6810}
      - {pattern: "{max,min}/nan/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.58e+07}

  - id: reduce-max-of-infinities-is-finite
    reason: ReduceMax of [-inf, -inf] is -3.4028235e38, not -inf, and ReduceMin of +inf is likewise finite.
    class: bug
    covers:
      - {pattern: "max/masked/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "min/infinities/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: argmax-nan-depends-on-position
    reason: >-
      ArgMax chooses a NaN only if it comes first: [NaN, 1, 4] gives 0, and [1, NaN, 4] gives 2. ArgMin forgets what
      came before a NaN, so [1, NaN, 4] gives 2, the largest.
    class: bug
    covers:
      - {pattern: argmax/nan-at-lengths/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 13200}
      - {pattern: "argmax/nan/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 112}
      - {pattern: argmin/nan-at-lengths/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 15200}
      - {pattern: "argmin/nan/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 256}

  - id: max-keeps-only-a-second-nan
    reason: >-
      Max and Min return their second input if either is NaN: Max(NaN, 0) is 0, but Max(0, NaN) is NaN. So l2_normalize,
      which is composed with Max(length, eps), makes 1e12 of the first element of [1, NaN].
    class: bug
    covers:
      - {pattern: "l2_normalize/nan/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "l2_normalize/{nan,nan-at-lengths}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{maximum,minimum}/nan/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 1}

  - id: exp-of-nan-is-infinite
    reason: >-
      Exp of NaN is inf. The ops that sum exponentials lose it too: for [1, NaN, 2], Softmax is [0, NaN, 0], LogSoftmax
      is [-inf, NaN, -inf] and ReduceLogSumExp is inf, where all should be NaN.
    class: bug
    covers:
      - {pattern: "log_softmax/with-nan/{float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{exp,log_softmax,logsumexp,softmax,sparse_softmax_cross_entropy}/nan/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{log_softmax,logsumexp,softmax,sparse_softmax_cross_entropy}/nan-at-lengths/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: exp-overflows-early
    reason: Exp is inf from about 88.4, although float32 holds its result up to 88.72. exp(88.5) is 2.72e38.
    class: bug
    covers:
      - {pattern: exp/tails/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "exp/{large,tails}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: celu-of-nan-is-zero
    reason: Celu of NaN is 0.
    class: bug
    covers:
      - {pattern: celu/nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: gelu-of-huge-inputs
    reason: Gelu of inf is NaN, and of 3e38 is inf. Both should be unchanged.
    class: bug
    covers:
      - {pattern: gelu/infinities/float16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "gelu/{extremes,infinities}/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: shrink-of-infinity-is-nan
    reason: Shrink of inf or -inf is NaN. Both should be unchanged.
    class: bug
    covers:
      - {pattern: "{hard_shrink,soft_shrink}/infinities/{float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: mod-through-a-rounded-quotient
    reason: >-
      Mod of floats behaves as x - trunc(x / y) * y, whose error grows with the quotient. In float32, fmod(1e9, 7) is
      64, not 6; fmod(1, inf) is NaN, not 1; and fmod(-3, 1) is +0, not -0. remainder is composed from it.
    class: bug
    covers:
      - {pattern: fmod/huge-quotient/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: fmod/lopsided/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7490}
      - {pattern: fmod/positions/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 48}
      - {pattern: fmod/tails/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 656000}
      - {pattern: "fmod/{dense,mixed-forms,ordinary}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "fmod/{extremes,large}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "fmod/{infinities,signed-zeros,special-points,subnormals}/{bfloat16,float16,float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "fmod/{invalid,nan,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3440}
      - {pattern: "fmod/{nan,rounding-ties,tails}/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: remainder/huge-quotient/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07}
      - {pattern: remainder/lopsided/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5160}
      - {pattern: remainder/nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2740}
      - {pattern: remainder/tails/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 15300}
      - {pattern: "remainder/{invalid,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1030}
      - {pattern: "{fmod,remainder}/dense/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 62500}
      - {pattern: "{fmod,remainder}/scalar/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8}
      - {pattern: "{fmod,remainder}/{broadcasting,ranks}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 448}
      - {pattern: "{fmod,remainder}/{extremes,positions,rounding-ties}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.73e+07}
      - {pattern: "{fmod,remainder}/{extremes,positions}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 704}
      - {pattern: "{fmod,remainder}/{large,lopsided,small}/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.37e+39}
      - {pattern: "{fmod,remainder}/{layouts,lengths}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 521000}

  - id: div-is-not-correctly-rounded
    reason: >-
      Div can miss an exact quotient by a last place, as multiplying by the reciprocal does. 41 / 41 is 0.99999994 in
      float32, so floor_divide and trunc_divide, which are composed from it, give 0.
    class: accuracy
    covers:
      - {pattern: "floor_divide/{extremes,lengths}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07}
      - {pattern: "floor_divide/{large,lopsided,small}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 64}
      - {pattern: trunc_divide/dense/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1030}
      - {pattern: trunc_divide/extremes/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.36e+07}
      - {pattern: trunc_divide/large/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 128}
      - {pattern: trunc_divide/tails/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512}
      - {pattern: "trunc_divide/{large,small}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 64}
      - {pattern: "{floor_divide,trunc_divide}/near-equal/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.86e+45}
      - {pattern: "{floor_divide,trunc_divide}/ordinary/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 256}
      - {pattern: "{floor_divide,trunc_divide}/{dense,extremes,mixed-forms}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512}
      - {pattern: "{floor_divide,trunc_divide}/{large,lopsided}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 64}

  - id: int8-sub-negates-first
    reason: >-
      Sub of int8 behaves as if it added the saturated negative of its second input. -128 - -128 is -1, not 0, and -5 -
      -128 is 122, not 123.
    class: bug
    covers:
      - {pattern: subtract/integer-limits/int8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}

  - id: uint8-shift-saturates
    reason: BitShift of uint8 saturates instead of dropping the bits that are shifted out. 4 << 7 is 255, not 0.
    class: bug
    covers:
      - {pattern: left_shift/integer-limits-any-count/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 28}
      - {pattern: "left_shift/{full-range,integer-limits,ordinary,zeros}/uint8/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020}

  - id: right-shift-by-31
    reason: BitShift of uint32 to the right by 31 fills the result with ones. 20 >> 31 is 4294967295, not 0.
    class: bug
    covers:
      - {pattern: "right_shift/{full-range-far,ordinary-far}/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10}

  - id: int32-through-float32
    reason: >-
      Div, Mod, Pow, Relu, Resize, the matrix products and the Reduce ops round int32 to 24 bits. 123456789 / 1 is
      123456792, Relu of 2147483647 is -2147483648, and MatMulInteger gives 33048320 for 33048321.
    class: bug
    covers:
      - {pattern: matmul/large-integers/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1320}
      - {pattern: relu/full-range/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 256}
      - {pattern: sum/large-integers/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 116}
      - {pattern: trunc_divide/past-float32/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 12}
      - {pattern: "{floor_divide,fmod,max,pow,relu,remainder,sum,trunc_divide}/integer-limits/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10}
      - {pattern: "{floor_divide,max,min,pow,relu,trunc_divide}/large-integers/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 16}
      - {pattern: "{floor_divide,trunc_divide}/full-range/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 136}
      - {pattern: "{fmod,remainder}/full-range/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 77800}
      - {pattern: "{fmod,remainder}/large-integers/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.71e+07}
      - {pattern: "{matmul,min}/integer-limits/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 508}
      - {pattern: addmm/large-integers-integers/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1150}
      - {pattern: "matmul_int8/past-24-bits/{int8,uint8}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: resize_nearest/large-integers/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 16}
      - {pattern: trace/large-integers-batched/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 436}
      - {pattern: "{einsum,linear}/large-integers/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1080}
      - {pattern: "{linear,resize_nearest}/integer-limits/int32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 512}

  - id: integers-are-computed-in-int32
    reason: >-
      The CPU plugin's only wide integer type is int32, and it converts int64, uint64 and uint32 to that. In int64, 2^40
      + 1 is 1; in uint32, 1 < 2^31 + 3 is false.
    class: documented
    link: https://docs.openvino.ai/2024/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.html
    covers:
      - {pattern: clip/full-range/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 16}
      - {pattern: "clip/full-range/{uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8}
      - {pattern: "clip/integer-limits/{int64,uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "clip/large-integers/{int64,uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 20}
      - {pattern: "left_shift/{full-range,full-range-far,large-integers,ordinary-far}/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: right_shift/integer-limits-any-count/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.29e+10}
      - {pattern: "right_shift/{full-range,full-range-far,integer-limits,integer-limits-any-count}/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "right_shift/{large-integers,ordinary-far}/uint64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "sign/{full-range,integer-limits,large-integers}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8}
      - {pattern: "squared_difference/{full-range,large-integers}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}
      - {pattern: sum/large-integers/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 188}
      - {pattern: "trunc_divide/{full-range,integer-limits,large-integers}/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "{abs,neg,relu}/{full-range,integer-limits,large-integers}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}
      - {pattern: "{add,bitwise_and,bitwise_not,bitwise_or,bitwise_xor,cumsum,multiply}/integer-limits/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}
      - {pattern: "{add,bitwise_and,bitwise_not,bitwise_or,bitwise_xor}/{full-range,large-integers}/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "{argmax,argmin}/{integer-limits,large-integers}/{int64,uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312}
      - {pattern: "{cumsum,prod,sum}/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "{equal,not_equal}/integer-limits/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{equal,not_equal}/large-integers/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{floor_divide,fmod,max,maximum,min,minimum,remainder}/{integer-limits,large-integers}/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10}
      - {pattern: "{floor_divide,fmod,maximum,minimum,remainder,right_shift,trunc_divide}/full-range/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10}
      - {pattern: "{floor_divide,fmod,maximum,minimum,remainder}/{full-range,integer-limits,large-integers}/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "{greater,greater_equal,less,less_equal}/{full-range,integer-limits,large-integers}/{int64,uint32,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{matmul,pow}/{integer-limits,large-integers}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}
      - {pattern: "{max,min}/{integer-limits,large-integers}/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "{multiply,square,subtract,where}/{full-range,large-integers}/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "{right_shift,trunc_divide}/{integer-limits,large-integers}/uint32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10}
      - {pattern: "{subtract,sum,where}/integer-limits/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}
      - {pattern: addmm/large-integers-integers/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.31e+19}
      - {pattern: arange/past-float64/int64/forward, targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: cast/conversion-overflow-to.uint64/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.39e+12}
      - {pattern: cast/conversion-ties-to.bool/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "cast/conversion-ties-to.float64/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: cast/conversion-ties-to.int64/uint32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10}
      - {pattern: "cast/{conversion-overflow-to.int64,conversion-ties-to.int64,conversion-ties-to.uint64}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "cast/{conversion-overflow-to.uint32,conversion-ties-to.uint32}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.59e+09}
      - {pattern: "cast/{conversion-overflow-to.uint64,conversion-ties-to.uint64}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "nonzero/sparse/{int64,uint64}/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: one_hot/beyond-32-bits/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.86e+45}
      - {pattern: pad/ordinary-large-integer/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: trace/large-integers-batched/int64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.86e+19}
      - {pattern: "unique/{keys,keys-counts}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: "{argsort,sort,top_k}/keys/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: "{broadcast_to,concat,depth_to_space,expand_dims,flip,gather,gather_elements}/every-bit/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}
      - {pattern: "{einsum,scatter_add,scatter_nd,segment_sum}/large-integers/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.23e+19}
      - {pattern: "{gather_nd,pad,reshape,scatter_elements,slice,space_to_depth,split,squeeze}/every-bit/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}
      - {pattern: "{linear,resize_nearest,segment_max}/{integer-limits,large-integers}/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}
      - {pattern: "{stack,tile,transpose,tril,triu}/every-bit/int64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}

  - id: float64-infinity-becomes-finite
    reason: >-
      Converting float64 to the float32 that the plugin computes in clamps the infinities, which float32 can hold. inf +
      0 is 3.4028234663852886e38, and IsInf of inf is false.
    class: bug
    covers:
      - {pattern: "logit/{extremes,special-points,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{abs,add,ceil,elu_grad,floor,hard_shrink,leaky_relu,maximum,minimum}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{divide,log2,reciprocal,rsqrt}/signed-zeros/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{floor_divide,trunc_divide}/{infinities,nan,special-points,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{isfinite,isinf}/{infinities,lengths,mixed-forms,ordinary,table}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{multiply,neg,relu,relu_grad,round,sigmoid_grad,soft_shrink,subtract}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 2}
      - {pattern: "{square,squared_difference}/{extremes,infinities}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{tanh_grad,trunc,where}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "cast/infinities-other-width/{float32,float64}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "cast/{conversion-overflow-to.bfloat16,conversion-overflow-to.float32,large-other-width}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: float64-is-computed-in-float32
    reason: >-
      The CPU plugin's widest float is float32. It accepts float64 and converts it, so 1 + 1e-10 is 1, and 1e300 + 0 is
      3.4e38.
    class: documented
    link: https://docs.openvino.ai/2024/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.html
    covers:
      - {pattern: "acos/{beyond-float32,near-points}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15}
      - {pattern: "acosh/{beyond-float32,extremes,large,near-points,positions,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15}
      - {pattern: asin/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+10}
      - {pattern: asin/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.7e+11}
      - {pattern: batch_norm/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 185000}
      - {pattern: binary_cross_entropy/long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.86e+09}
      - {pattern: "ceil/{extremes,large,positions,rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: clip/mixed-forms-tensor-bounds/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: cos/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.31e+17}
      - {pattern: "cos/{extremes,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.22e+15}
      - {pattern: "cos/{nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.59e+10}
      - {pattern: cosine_similarity/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.29e+12}
      - {pattern: cosine_similarity/small-floored/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.56e+12}
      - {pattern: "cosine_similarity/{long,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 638000}
      - {pattern: divide/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.29e+268}
      - {pattern: elu_grad/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15}
      - {pattern: "floor/{extremes,large,near-points,positions,rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "floor_divide/{extremes,large,lengths,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.57e+16}
      - {pattern: fmod/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.17e+15}
      - {pattern: "fmod/{lengths,positions,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: group_norm/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.43e+06}
      - {pattern: "huber_loss/{degenerate-rows,infinities,masked,mixed-forms,one-sign,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.58e+10}
      - {pattern: "huber_loss/{ordinary-wide,spikes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.86e+10}
      - {pattern: instance_norm/table/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3640}
      - {pattern: "kl_div/{beyond-float32,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+14}
      - {pattern: "kl_div/{long,mixed-magnitudes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.82e+10}
      - {pattern: l1_loss/long-constant/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4530}
      - {pattern: l1_loss/ordinary-reduction.sum/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.22e+06}
      - {pattern: l1_loss/spikes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.25e+11}
      - {pattern: "l1_loss/{degenerate-rows,infinities,masked,mixed-forms,one-sign,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.44e+10}
      - {pattern: "l2_normalize/{small,small-floored}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: "log_sigmoid/{lengths,mixed-forms,nan,ordinary,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.77e+10}
      - {pattern: "logaddexp/{dense,lengths}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.71e+10}
      - {pattern: "logaddexp/{extremes,large,positions,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: matmul/every-position/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.03e+06}
      - {pattern: "minimum/{extremes,large,lopsided,small,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "mish/{extremes,large,positions,small,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.11e+15}
      - {pattern: mse_loss/long-constant/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 28900}
      - {pattern: mse_loss/spikes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.86e+10}
      - {pattern: "mse_loss/{beyond-float32,large,large-mean,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15}
      - {pattern: "mse_loss/{degenerate-rows,extremes,infinities,masked,mixed-forms,one-sign,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.67e+10}
      - {pattern: multiply/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8}
      - {pattern: "multiply/{dense,lengths,mixed-forms,nan,near-equal,ordinary,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.86e+09}
      - {pattern: nan_to_num/nan-replaced/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "nan_to_num/{extremes,infinities,large,positions,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "nan_to_num/{infinities-replaced,table}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.67e+53}
      - {pattern: "nll_loss/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.44e+16}
      - {pattern: pow/fractional/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.77e+07}
      - {pattern: pow/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.24e+15}
      - {pattern: pow/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.07e+12}
      - {pattern: prod/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.8e+07}
      - {pattern: prod/long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.31e+06}
      - {pattern: prod/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+08}
      - {pattern: prod/mixed-magnitudes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.4e+14}
      - {pattern: "prod/{extremes,large-mean,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.45e+14}
      - {pattern: remainder/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.6e+18}
      - {pattern: "remainder/{lengths,subnormals,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.18e+15}
      - {pattern: sigmoid_grad/near-equal/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.32e+11}
      - {pattern: "sigmoid_grad/{beyond-float32,extremes,large,lopsided,positions,rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15}
      - {pattern: sin/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.78e+17}
      - {pattern: sin/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.09e+16}
      - {pattern: sinc/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.98e+09}
      - {pattern: sinc/near-points/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.28e+07}
      - {pattern: soft_shrink/rounding-ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.01e+15}
      - {pattern: "soft_shrink/{dense,mixed-forms,nan,ordinary,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.33e+10}
      - {pattern: "soft_shrink/{extremes,large,near-points,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: softmax/large-mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.67e+16}
      - {pattern: softmax/mixed-magnitudes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.38e+13}
      - {pattern: softmax_cross_entropy/large-mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.35e+13}
      - {pattern: softmax_grad/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.86e+15}
      - {pattern: softmax_grad/long-columns/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.25e+06}
      - {pattern: "softplus/{extremes,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.07e+14}
      - {pattern: "softplus/{lengths,mixed-forms,nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.84e+09}
      - {pattern: sparse_softmax_cross_entropy/ordinary-reduction.mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.27e+07}
      - {pattern: sparse_softmax_cross_entropy/ordinary-reduction.sum/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.32e+06}
      - {pattern: sparse_softmax_cross_entropy/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.55e+06}
      - {pattern: "squared_difference/{beyond-float32,large,lopsided,rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15}
      - {pattern: "squared_difference/{dense,ordinary,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.83e+10}
      - {pattern: sum/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4390}
      - {pattern: "tan/{extremes,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.4e+17}
      - {pattern: tanh/tails/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.92e+07}
      - {pattern: "tanh_grad/{extremes,large,rounding-ties,small,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15}
      - {pattern: "trunc/{extremes,large,positions}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "trunc_divide/{extremes,large,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.57e+16}
      - {pattern: var/degenerate-rows/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.33e+14}
      - {pattern: var/mixed-magnitudes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+06}
      - {pattern: xlogy/lopsided/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.65e+92}
      - {pattern: "{abs,acos,acosh,asin,asinh,atan,atanh,batch_norm,binary_cross_entropy_with_logits}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{abs,acos,acosh,asin,asinh,atan,atanh,batch_norm,binary_cross_entropy}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{abs,acos,acosh,asin,asinh,atan,atanh,batch_norm,binary_cross_entropy}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{abs,acos,acosh,asin,asinh,atan,atanh,batch_norm,binary_cross_entropy}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{abs,acos,acosh,asin,asinh,atan,atanh,clip,divide,elu,erf,gelu,gelu_grad}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{abs,asin,asinh,atan,clip,cosh,divide,elu,erf,exp,exp2,gelu,gelu_grad,gelu_tanh}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{abs,binary_cross_entropy,clip,cos,divide,elu,erf,exp,gelu,hard_shrink}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.91e+09}
      - {pattern: "{abs,elu,elu_grad,hard_swish,hard_tanh,leaky_relu,lerp,pow,relu,relu6}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{abs,elu,leaky_relu,neg,relu}/{extremes,large,positions,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{abs,elu_grad,hard_tanh,leaky_relu,maximum,minimum,nan_to_num,neg,relu}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{acos,acosh,asin,asinh,atan,atanh,batch_norm_training,binary_cross_entropy}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.21e+07}
      - {pattern: "{acos,acosh,asin,asinh,atan,atanh,cos,cosh,exp2,gelu_tanh,instance_norm}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07}
      - {pattern: "{acos,acosh,asin,asinh,atan,atanh,cosh,exp2,gelu_grad,gelu_tanh}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.86e+07}
      - {pattern: "{acos,acosh,atanh,logit}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.53e+10}
      - {pattern: "{acos,asin,asinh,atan,atanh,cos,cosh,exp2,gelu,gelu_tanh,hard_swish,mish}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07}
      - {pattern: "{acos,asin,asinh,atan,atanh,cos,cosh,exp2,log,log10,pow,sin,sinh,tan,tanh}/signed-zeros/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.93e+07}
      - {pattern: "{acos,asin,atan,atanh,cosh,exp2,gelu,gelu_grad,gelu_tanh,logit,rsqrt}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.22e+07}
      - {pattern: "{acos,asin,atan,atanh,cosh,exp2,instance_norm,l2_norm,layer_norm,sigmoid,sinc}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.02e+07}
      - {pattern: "{acos,asin,atan,atanh,exp2,logit,softsign,squared_difference,tanh,tanh_grad}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.21e+07}
      - {pattern: "{acos,batch_norm,batch_norm_training,binary_cross_entropy}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.34e+08}
      - {pattern: "{add,cos,elu_grad,sigmoid_grad,sin,squared_difference,subtract,tan}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.27e+12}
      - {pattern: "{add,fmod,remainder,squared_difference,subtract}/near-equal/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.02e+17}
      - {pattern: "{add,fmod}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.87e+12}
      - {pattern: "{add,mish,sigmoid_grad,sin,subtract,tan}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.38e+12}
      - {pattern: "{add,remainder,squared_difference,subtract}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.08e+12}
      - {pattern: "{add,sigmoid_grad,squared_difference,subtract}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.02e+13}
      - {pattern: "{add,sigmoid_grad,subtract}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.4e+11}
      - {pattern: "{add,subtract}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.71e+16}
      - {pattern: "{add,subtract}/{beyond-float32,extremes,large,lopsided,positions,rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{argmax,argmin}/{beyond-float32,large,large-mean,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 304}
      - {pattern: "{asin,atan,atanh,reciprocal,sinh,softsign,tanh}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: "{asinh,atan,batch_norm,binary_cross_entropy_with_logits,cosh,cumsum}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.12e+07}
      - {pattern: "{asinh,clip,divide,elu,erf,exp,hard_swish,lerp,log_sigmoid,logaddexp}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.83e+08}
      - {pattern: "{asinh,gelu,gelu_tanh,hard_swish,selu,silu,sqrt}/{extremes,large,positions,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: "{atan,batch_norm_training,instance_norm,layer_norm,log_softmax_grad,prod,std}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.75e+07}
      - {pattern: "{atanh,ceil,cos,logit,sin,tan,trunc}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300}
      - {pattern: "{atanh,ceil,floor,floor_divide,fmod,logit,trunc,trunc_divide}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300}
      - {pattern: "{batch_norm,batch_norm_training,instance_norm,l1_norm,l2_norm,l2_normalize}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.19e+07}
      - {pattern: "{batch_norm,batch_norm_training,instance_norm,l1_norm,l2_norm}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.89e+07}
      - {pattern: "{batch_norm,binary_cross_entropy,binary_cross_entropy_with_logits,cumsum,glu}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.86e+08}
      - {pattern: "{batch_norm,binary_cross_entropy,binary_cross_entropy_with_logits}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.25e+08}
      - {pattern: "{batch_norm,binary_cross_entropy_with_logits,clip,cumsum,elu,erf,exp,gelu}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09}
      - {pattern: "{batch_norm,binary_cross_entropy_with_logits,cumsum,glu,max,min,nll_loss,prelu}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09}
      - {pattern: "{batch_norm,binary_cross_entropy_with_logits,cumsum,log_softmax_grad,max,min}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.04e+09}
      - {pattern: "{batch_norm,binary_cross_entropy_with_logits,glu,instance_norm,l2_normalize}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.04e+07}
      - {pattern: "{batch_norm,binary_cross_entropy_with_logits,logsumexp}/{extremes,large}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: "{batch_norm,cumsum,kl_div,logsumexp,max,min,nll_loss,prelu}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,instance_norm,l1_norm}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.64e+07}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,instance_norm,l1_norm}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.04e+07}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,instance_norm,l1_norm}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.85e+07}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,matmul,mean,sum,var}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.98e+06}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,mean,sum}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.01e+06}
      - {pattern: "{batch_norm_training,cosine_similarity,group_norm,std,var}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.84e+06}
      - {pattern: "{batch_norm_training,cosine_similarity,l2_norm,layer_norm}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.2e+07}
      - {pattern: "{batch_norm_training,group_norm,instance_norm,l1_norm,l2_norm,l2_normalize}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.85e+07}
      - {pattern: "{batch_norm_training,group_norm,instance_norm,l1_norm,l2_norm}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.89e+06}
      - {pattern: "{batch_norm_training,group_norm,instance_norm}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.9e+06}
      - {pattern: "{batch_norm_training,group_norm,l2_norm,std,var}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.0e+06}
      - {pattern: "{batch_norm_training,group_norm,l2_norm}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.02e+06}
      - {pattern: "{batch_norm_training,group_norm}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.35e+06}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits,cumsum,glu}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.9e+08}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits}/ordinary-reduction.mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.66e+06}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits}/ordinary-reduction.sum/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+07}
      - {pattern: "{binary_cross_entropy,clip,erf,kl_div,relu6,softsign}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.03e+09}
      - {pattern: "{binary_cross_entropy,prelu}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.92e+08}
      - {pattern: "{binary_cross_entropy_with_logits,clip,cosh,cumsum,divide,elu,erf,exp,exp2}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{binary_cross_entropy_with_logits,clip,cosh,cumsum,divide,elu,erf,exp,exp2}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{binary_cross_entropy_with_logits,clip,cosh,cumsum,divide,elu,erf,exp,exp2}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{binary_cross_entropy_with_logits,cos,cosh,cosine_similarity,elu,exp2,gelu_grad}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.86e+07}
      - {pattern: "{binary_cross_entropy_with_logits,cos,erf,exp,exp2,group_norm,hard_shrink}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+09}
      - {pattern: "{binary_cross_entropy_with_logits,cosine_similarity,glu,l1_norm,l2_norm}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.42e+07}
      - {pattern: "{binary_cross_entropy_with_logits,cumsum,glu,kl_div,max,min,nll_loss,prelu}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09}
      - {pattern: "{clip,cosh,cumsum,divide,elu,erf,exp,exp2,gelu,gelu_grad,gelu_tanh,glu,hard_shrink}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{clip,divide,elu,erf,exp,gelu,lerp,log_sigmoid,logaddexp,mish}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09}
      - {pattern: "{clip,erf,hard_tanh,minimum,relu6,sinc,square}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.09e+08}
      - {pattern: "{clip,hard_tanh,relu6,sign}/{extremes,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{cos,elu_grad,huber_loss,l1_loss,log,log10,log2,mse_loss,soft_shrink,xlogy}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.78e+12}
      - {pattern: "{cos,fmod,log_sigmoid,remainder,softplus}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.63e+13}
      - {pattern: "{cos,remainder}/{positions,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.18e+17}
      - {pattern: "{cos,sin,tan}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.18e+24}
      - {pattern: "{cosh,exp,exp2,l1_norm,l2_norm,l2_normalize,local_response_norm,matmul,pow}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.55e+13}
      - {pattern: "{cosh,exp,exp2,pow,sigmoid,silu,sin,sinh,softplus_grad,tan}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.15e+14}
      - {pattern: "{cosh,exp,pow,sigmoid,sinh}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.95e+13}
      - {pattern: "{cosh,log_softmax,logsumexp,softmax,softmax_cross_entropy}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.71e+07}
      - {pattern: "{cosine_similarity,cumsum,l1_norm,l2_norm,l2_normalize,log_softmax}/long-columns/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.79e+07}
      - {pattern: "{cosine_similarity,group_norm,mean,sum}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.43e+06}
      - {pattern: "{cosine_similarity,group_norm}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.88e+06}
      - {pattern: "{cosine_similarity,l1_norm,l2_norm,matmul,mean,softmax_grad,std,sum,var}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.52e+13}
      - {pattern: "{cosine_similarity,l1_norm,layer_norm,log_softmax,logsumexp,mean}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.04e+06}
      - {pattern: "{cosine_similarity,mean}/{beyond-float32,ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 557000}
      - {pattern: "{cosine_similarity,sum}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.52e+06}
      - {pattern: "{cumsum,glu,huber_loss,l1_loss,local_response_norm,log_softmax}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.31e+09}
      - {pattern: "{cumsum,glu}/{extremes,large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: "{cumsum,log_softmax_grad,matmul,sparse_softmax_cross_entropy}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.78e+07}
      - {pattern: "{divide,erf,exp,gelu,log_sigmoid,logaddexp,mish,reciprocal,softplus}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.16e+08}
      - {pattern: "{divide,floor_divide,fmod,log,log10,log2,logit,pow,remainder,rsqrt,sinc}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.38e+99}
      - {pattern: "{divide,floor_divide,fmod,logaddexp,pow,remainder,tanh_grad,trunc_divide}/lopsided/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.7e+269}
      - {pattern: "{divide,fmod,log,log10,log2,pow,reciprocal,remainder,rsqrt,xlogy}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300}
      - {pattern: "{divide,fmod,log_sigmoid,reciprocal,remainder,rsqrt,sin,softmax,softplus,tan}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300}
      - {pattern: "{divide,gelu_grad,lerp,logaddexp,maximum,minimum,pow,relu_grad,selu_grad}/near-equal/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{divide,pow,reciprocal,rsqrt}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.75e+287}
      - {pattern: "{divide,reciprocal,rsqrt}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.64e+269}
      - {pattern: "{elu,erf,exp,log_sigmoid}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.82e+08}
      - {pattern: "{elu_grad,maximum,multiply,relu_grad,where}/{extremes,large,lopsided,positions,small,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{elu_grad,xlogy}/{dense,nan,near-equal,ordinary,tails}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.13e+10}
      - {pattern: "{equal,less,less_equal,not_equal}/{beyond-float32,extremes,large,lopsided,near-equal}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{equal,less,less_equal,not_equal}/{rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{erf,exp,nll_loss}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.05e+09}
      - {pattern: "{erf,exp}/signed-zeros/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.16e+08}
      - {pattern: "{exp2,gelu_grad,gelu_tanh,glu,hard_swish,instance_norm,l2_normalize}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.64e+07}
      - {pattern: "{floor_divide,trunc_divide}/positions/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.7e+15}
      - {pattern: "{floor_divide,trunc_divide}/{near-equal,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+300}
      - {pattern: "{fmod,huber_loss,l1_loss,mse_loss}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.43e+13}
      - {pattern: "{fmod,remainder}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.35e+13}
      - {pattern: "{gelu,gelu_grad,gelu_tanh,glu,hard_shrink,hard_swish,hard_tanh,kl_div}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{gelu,gelu_grad,gelu_tanh,glu,hard_shrink,hard_swish,hard_tanh,kl_div}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{gelu,gelu_grad,gelu_tanh,group_norm,hard_shrink,hard_swish,hard_tanh}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{gelu_grad,glu,hard_swish,lerp,local_response_norm,log_sigmoid,logaddexp}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.16e+08}
      - {pattern: "{gelu_grad,lerp,selu_grad,softplus_grad}/{extremes,large,lopsided,positions,small,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: "{gelu_tanh,glu,l2_normalize,layer_norm,local_response_norm,log,log10,log2}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.86e+07}
      - {pattern: "{gelu_tanh,hard_shrink,hard_swish,hard_tanh,leaky_relu,lerp,log,log10,log2,logit}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{greater,greater_equal}/{beyond-float32,extremes,large,lengths,lopsided,mixed-forms}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{greater,greater_equal}/{nan,near-equal,ordinary,rounding-ties,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "{group_norm,kl_div,rms_norm}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+06}
      - {pattern: "{hard_shrink,hard_swish,hard_tanh,leaky_relu,lerp,maximum,minimum,nan_to_num,neg}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{hard_shrink,round}/{extremes,large,near-points,positions,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{hard_swish,hard_tanh,leaky_relu,lerp,logaddexp,logit,max,maximum,min,minimum,mish}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.48e+09}
      - {pattern: "{hard_swish,log,log10,log2,pow,rsqrt,selu,selu_grad,sigmoid,silu,sinc}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.11e+07}
      - {pattern: "{hard_tanh,leaky_relu,lerp,log_sigmoid,logaddexp,maximum,minimum,mish}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09}
      - {pattern: "{huber_loss,kl_div,mse_loss,nll_loss,softmax_cross_entropy}/ordinary-reduction.sum/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.21e+07}
      - {pattern: "{huber_loss,kl_div,nll_loss,softmax_cross_entropy}/ordinary-reduction.mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.02e+07}
      - {pattern: "{huber_loss,l1_loss,mse_loss}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.11e+14}
      - {pattern: "{huber_loss,l1_loss}/{beyond-float32,extremes,large,large-mean,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: "{instance_norm,kl_div,l1_norm,l2_normalize,leaky_relu,lerp,log_softmax}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.29e+09}
      - {pattern: "{instance_norm,l1_norm,l2_norm,l2_normalize,layer_norm,local_response_norm}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.23e+07}
      - {pattern: "{instance_norm,l1_norm,l2_norm,l2_normalize,layer_norm,local_response_norm}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.95e+07}
      - {pattern: "{instance_norm,layer_norm,log_sigmoid,logaddexp,sigmoid,softplus}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.93e+08}
      - {pattern: "{kl_div,layer_norm,max,min,nll_loss,prelu}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.89e+09}
      - {pattern: "{kl_div,log_softmax_grad,matmul,max,min,nll_loss,prelu,prod}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{l1_loss,mse_loss}/ordinary-reduction.mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.58e+06}
      - {pattern: "{l1_norm,l2_norm,l2_normalize,layer_norm,log,log10,log2,log_softmax}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.97e+07}
      - {pattern: "{l1_norm,l2_normalize,matmul,mean,rms_norm,softmax_cross_entropy,sum}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.36e+13}
      - {pattern: "{l1_norm,matmul}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 65900}
      - {pattern: "{l2_norm,l2_normalize,layer_norm,local_response_norm,log_softmax,logsumexp}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.98e+07}
      - {pattern: "{l2_norm,l2_normalize,layer_norm,local_response_norm,log_softmax,logsumexp}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.86e+07}
      - {pattern: "{l2_norm,l2_normalize,layer_norm,logsumexp,matmul,mean,prod,rms_norm}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.71e+07}
      - {pattern: "{l2_norm,l2_normalize,softmax,softmax_cross_entropy,softmax_grad,std,var}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 686000}
      - {pattern: "{l2_normalize,layer_norm,local_response_norm,log_softmax_grad,matmul,mean}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.15e+07}
      - {pattern: "{l2_normalize,layer_norm,logsumexp,matmul,mean,rms_norm}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.46e+07}
      - {pattern: "{l2_normalize,local_response_norm,log_softmax,log_softmax_grad}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.36e+07}
      - {pattern: "{layer_norm,local_response_norm,log_softmax,log_softmax_grad,logsumexp,matmul}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.84e+07}
      - {pattern: "{layer_norm,local_response_norm,log_softmax,log_softmax_grad,logsumexp,rms_norm}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.08e+07}
      - {pattern: "{layer_norm,local_response_norm,log_softmax,log_softmax_grad,logsumexp}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.56e+07}
      - {pattern: "{layer_norm,log_softmax,logsumexp,matmul,mean,rms_norm,softmax}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.25e+07}
      - {pattern: "{layer_norm,rms_norm}/{mixed-forms-plain,ordinary-plain}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.21e+07}
      - {pattern: "{leaky_relu,lerp,local_response_norm,log_softmax,log_softmax_grad}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{leaky_relu,lerp,log_softmax_grad,logaddexp,logit,max,maximum,min,minimum}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.3e+09}
      - {pattern: "{local_response_norm,log_softmax_grad}/{extremes,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.97e+15}
      - {pattern: "{log,log10,log2,remainder,sigmoid_grad,sin,subtract,tan}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.04e+12}
      - {pattern: "{log,log10,log2,xlogy}/{beyond-float32,large,near-points,positions,rounding-ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15}
      - {pattern: "{log,log10,log2}/{dense,mixed-forms,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.5e+10}
      - {pattern: "{log_sigmoid,logaddexp,softplus}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+44}
      - {pattern: "{log_sigmoid,softmax_grad}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.64e+15}
      - {pattern: "{log_softmax,log_softmax_grad,logit,logsumexp,rsqrt,selu,selu_grad,sigmoid,silu}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.45e+07}
      - {pattern: "{log_softmax,log_softmax_grad,logsumexp,matmul,mean,prod,rms_norm,softmax}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.98e+07}
      - {pattern: "{log_softmax,log_softmax_grad,logsumexp,matmul,rms_norm,softmax}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.0e+07}
      - {pattern: "{log_softmax,sparse_softmax_cross_entropy}/{extremes,large,large-mean}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+15}
      - {pattern: "{log_softmax_grad,logit,logsumexp,matmul,max,maximum,mean,min,minimum,mish}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.38e+09}
      - {pattern: "{log_softmax_grad,logit,logsumexp,prod,rms_norm,selu,sigmoid,silu,sin,sinc}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07}
      - {pattern: "{log_softmax_grad,logsumexp,mean,softmax,std,sum,var}/long-columns/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.33e+07}
      - {pattern: "{log_softmax_grad,max,min,mse_loss,nll_loss,prelu}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{logaddexp,logit,max,maximum,min,minimum,mish,nan_to_num,neg,nll_loss,pow}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.28e+09}
      - {pattern: "{logsumexp,matmul,mean,prod,rms_norm,softmax,softmax_cross_entropy}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.74e+07}
      - {pattern: "{matmul,mean,prod,rms_norm,softmax,softmax_cross_entropy}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.07e+07}
      - {pattern: "{max,min,mish,nll_loss,prelu,selu_grad,softplus}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{max,min,nll_loss,pow,rms_norm,sigmoid,silu,sinc,sinh,soft_shrink}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.45e+07}
      - {pattern: "{max,min,nll_loss}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.3e+08}
      - {pattern: "{max,min,prelu}/{extremes,large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{max,min}/long-columns/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.3e+08}
      - {pattern: "{maximum,minimum,nan_to_num,neg,reciprocal,relu,relu6,relu_grad,rsqrt,selu}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{mean,rms_norm,softmax,softmax_cross_entropy,softmax_grad}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.91e+07}
      - {pattern: "{mean,sum}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 487000}
      - {pattern: "{mish,nan_to_num,neg,nll_loss,pow,prelu,reciprocal,relu,relu6,relu_grad,rsqrt}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.24e+09}
      - {pattern: "{mish,reciprocal,selu,selu_grad,softplus}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.83e+08}
      - {pattern: "{multiply,nan_to_num,neg,prelu,reciprocal,relu,relu6,relu_grad,rsqrt}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.35e+09}
      - {pattern: "{nan_to_num,neg,nll_loss,pow,prelu,prod,reciprocal,relu,relu6,relu_grad}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{nan_to_num,neg,nll_loss,pow,prelu,reciprocal,relu,relu6,relu_grad,rsqrt,selu}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{nll_loss,prelu,softmax_grad}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{pow,reciprocal,relu,relu6,relu_grad,rsqrt,selu,selu_grad,sigmoid,silu,sinc,sinh}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{prelu,reciprocal,relu,relu6,relu_grad,rsqrt,selu,selu_grad,sigmoid,silu}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{prod,rms_norm,softmax,softmax_cross_entropy,softmax_grad}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.03e+07}
      - {pattern: "{reciprocal,softplus}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09}
      - {pattern: "{relu6,relu_grad,trunc,where}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8}
      - {pattern: "{relu_grad,rsqrt,selu,selu_grad,sqrt}/near-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{rms_norm,rsqrt,selu,selu_grad,sigmoid,silu,sinc,sinh,softmax,softmax_grad}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.4e+08}
      - {pattern: "{rms_norm,softmax_grad,sum}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.34e+07}
      - {pattern: "{rms_norm,square}/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: "{rms_norm,sum}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.08e+06}
      - {pattern: "{selu,selu_grad,sigmoid,silu,sinc,sinh,softmax_grad,softplus_grad,softsign}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.25e+08}
      - {pattern: "{selu,selu_grad,sin,softplus,square,tan,where}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+09}
      - {pattern: "{selu,sigmoid,silu,sin,sinc,sinh,softplus,softsign,tan,tanh}/subnormals/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.72e+07}
      - {pattern: "{selu_grad,sigmoid,silu,sinc,sinh,softplus_grad,softsign,sqrt,square,tanh}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.01e+08}
      - {pattern: "{selu_grad,sinc,soft_shrink,softsign,sqrt,square,tanh_grad,where}/tails/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.27e+09}
      - {pattern: "{sigmoid,silu,sinc,sinh,softplus_grad,softsign,sqrt,tanh}/rounding-ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.61e+07}
      - {pattern: "{sigmoid,sinh,softmax_cross_entropy}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.39e+13}
      - {pattern: "{sigmoid_grad,sin,tan}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.71e+10}
      - {pattern: "{sin,sinc,sinh,softmax,softmax_cross_entropy,softplus_grad,softsign}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.49e+07}
      - {pattern: "{sin,tan}/{lengths,positions,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.64e+15}
      - {pattern: "{sinc,sinh,softplus_grad,softsign,sqrt,square,tanh,tanh_grad,where,xlogy}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{sinh,softmax,softmax_cross_entropy,softmax_grad,softplus_grad,softsign}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.18e+07}
      - {pattern: "{sinh,softmax,softsign,tanh}/extremes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.0e+07}
      - {pattern: "{sinh,softplus_grad,softsign,sqrt,tanh,xlogy}/special-points/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.03e+07}
      - {pattern: "{softmax,softmax_cross_entropy,softmax_grad,softplus_grad,softsign}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.19e+07}
      - {pattern: "{softmax,softmax_cross_entropy,softmax_grad,sparse_softmax_cross_entropy,std,var}/ties/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.2e+07}
      - {pattern: "{softmax,softmax_cross_entropy,softmax_grad,sparse_softmax_cross_entropy}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.66e+07}
      - {pattern: "{softmax_cross_entropy,softmax_grad,sparse_softmax_cross_entropy,std,sum,var}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.02e+07}
      - {pattern: "{softmax_cross_entropy,softmax_grad,sparse_softmax_cross_entropy,std,var}/masked/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.03e+07}
      - {pattern: "{softmax_cross_entropy,softmax_grad,sparse_softmax_cross_entropy,std}/mixed-magnitudes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.31e+07}
      - {pattern: "{softmax_cross_entropy,sparse_softmax_cross_entropy,std,sum,var}/long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.51e+07}
      - {pattern: "{softmax_cross_entropy,std,var}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.56e+07}
      - {pattern: "{softmax_grad,sparse_softmax_cross_entropy,std,sum}/degenerate-rows/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.97e+06}
      - {pattern: "{softplus_grad,softsign,sparse_softmax_cross_entropy,sqrt,square,sum,tanh}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.22e+08}
      - {pattern: "{softplus_grad,softsign,sqrt,square,tanh,tanh_grad,where}/dense/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{softplus_grad,tanh_grad,where}/near-equal/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{sparse_softmax_cross_entropy,sqrt,std,tan,tanh,var,xlogy}/table/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.42e+07}
      - {pattern: "{sparse_softmax_cross_entropy,sqrt,std,tan,tanh,xlogy}/infinities/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.06e+07}
      - {pattern: "{sparse_softmax_cross_entropy,sqrt,tanh,tanh_grad}/beyond-float32/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.21e+07}
      - {pattern: "{sparse_softmax_cross_entropy,std,sum,var}/one-sign/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.04e+07}
      - {pattern: "{sparse_softmax_cross_entropy,std,sum,var}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.11e+07}
      - {pattern: "{sparse_softmax_cross_entropy,std,var}/spikes/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.92e+07}
      - {pattern: "{sqrt,square,tanh,tanh_grad,where}/ordinary/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{std,sum,var}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.99e+07}
      - {pattern: "{std,var}/large-mean/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 719000}
      - {pattern: "{std,var}/ordinary-corrected/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.99e+07}
      - {pattern: "{tanh,var}/large/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.34e+07}
      - {pattern: "{tanh_grad,where}/lengths/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{tanh_grad,where}/nan/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{trunc_divide,xlogy}/small/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.59e+95}
      - {pattern: adaptive_avg_pool2d/ordinary-global/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.65e+06}
      - {pattern: addmm/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 622000}
      - {pattern: addmm/long-constant/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 871000}
      - {pattern: "addmm/{every-position,infinities,long,mixed-magnitudes,nan,nan-in-bias,ordinary,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.04e+07}
      - {pattern: "addmm/{lengths,ordinary-transposed}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.43e+07}
      - {pattern: arange/past-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.79e+08}
      - {pattern: arange/tenths/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.61e+07}
      - {pattern: "argsort/{keys,keys-descending,keys-long,many-nans,many-nans-descending,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.42e+284}
      - {pattern: "argsort/{presorted,signed-zeros,signed-zeros-descending,ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312}
      - {pattern: "avg_pool1d/{large,ordinary-combined,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.91e+14}
      - {pattern: avg_pool2d/ordinary-combined/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.32e+14}
      - {pattern: "avg_pool3d/{large,ordinary-combined,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.2e+14}
      - {pattern: "avg_pool3d/{mixed-forms,ordinary-long,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+08}
      - {pattern: "avg_pool3d/{nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.53e+07}
      - {pattern: cast/ordinary-same/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "cast/{conversion-overflow-to.int64,conversion-ties-to.int64}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+19}
      - {pattern: "col2im/{mixed-forms,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.09e+07}
      - {pattern: "col2im/{ordinary,ordinary-combined-tiles,ordinary-long,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "conv3d/{ordinary-combined,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.75e+08}
      - {pattern: "conv_transpose1d/{mixed-forms,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.84e+08}
      - {pattern: "conv_transpose1d/{nan,ordinary,ordinary-combined,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.2e+07}
      - {pattern: "conv_transpose2d/{mixed-forms,nan,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.78e+08}
      - {pattern: "conv_transpose2d/{ordinary,ordinary-combined,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.46e+07}
      - {pattern: "depth_to_space/{every-bit,every-bit-crd,every-bit-long,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "depthwise_conv2d/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.56e+14}
      - {pattern: "depthwise_conv2d/{mixed-forms,nan,ordinary,ordinary-combined,ordinary-dilated}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.49e+07}
      - {pattern: "depthwise_conv2d/{ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.0e+07}
      - {pattern: "einsum/{infinities,long,long-constant,mixed-forms,nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.59e+07}
      - {pattern: "embedding/{index-patterns,index-patterns-far,mixed-forms,nan,ordinary,ordinary-wide}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "flip/{mixed-forms,ordinary-middle}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "gather_nd/{index-patterns,index-patterns-far,index-patterns-negative,mixed-forms}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "gather_nd/{ordinary,ordinary-batched,ordinary-negative}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "grid_sample/{infinities,large-mean,mixed-forms,ordinary,spikes,ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.74e+08}
      - {pattern: "grid_sample/{long,nan,ordinary-cubic}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.37e+07}
      - {pattern: gru_cell/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.08e+14}
      - {pattern: "gru_cell/{degenerate-rows,long,mixed-forms,nan,nan-in-bias,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.29e+07}
      - {pattern: "gru_cell/{ordinary-reset-first,ordinary-unbiased,spikes,table}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.47e+07}
      - {pattern: linear/beyond-float32/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 704000}
      - {pattern: linear/lengths/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.42e+08}
      - {pattern: "linear/{every-position,infinities,long,long-constant,mixed-forms,mixed-magnitudes,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.64e+07}
      - {pattern: "linear/{nan-in-bias,ordinary,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.24e+07}
      - {pattern: lstm_cell/large/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.97e+76}
      - {pattern: lstm_cell/nan/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.36e+06}
      - {pattern: "lstm_cell/{degenerate-rows,long,mixed-forms,nan-in-bias,ordinary,ordinary-unbiased}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.08e+07}
      - {pattern: "lstm_cell/{spikes,table}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.88e+07}
      - {pattern: "nonzero/{extremes,sparse,sparse-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: outer/extremes/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: outer/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.45e+08}
      - {pattern: "outer/{infinities,large,mixed-magnitudes,nan,ordinary,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.02e+08}
      - {pattern: pad/subnormals/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.75e+16}
      - {pattern: "pad/{every-bit,every-bit-image-mode.edge,every-bit-image-mode.reflect,every-bit-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "pad/{mixed-forms,ordinary-tenth}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "resize_cubic/{infinities,mixed-forms,nan,ordinary,spikes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.48e+06}
      - {pattern: "resize_cubic/{large,ordinary-antialias,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.69e+13}
      - {pattern: "resize_cubic/{large-mean,long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.85e+06}
      - {pattern: "resize_linear/{extremes,large,ordinary-antialias,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.44e+14}
      - {pattern: "resize_linear/{infinities,long,mixed-forms,nan,ordinary,spikes,ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+08}
      - {pattern: "resize_linear/{large-mean,ordinary-corners}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.67e+07}
      - {pattern: "resize_nearest/{beyond-float32,infinities,long,mixed-forms,nan,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "resize_nearest/{extremes,large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: scaled_dot_product_attention/masked/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 852000}
      - {pattern: scaled_dot_product_attention/small/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.22e+13}
      - {pattern: "scaled_dot_product_attention/{large,large-masked}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 207000}
      - {pattern: "scaled_dot_product_attention/{long,mixed-forms,nan,one-sign,ordinary,ordinary-masked}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.48e+06}
      - {pattern: "scaled_dot_product_attention/{ordinary-wide,spikes,table,ties}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.64e+06}
      - {pattern: "scatter_add/{index-patterns,index-patterns-far,index-patterns-negative,infinities}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "scatter_add/{mixed-forms,nan,ordinary,ordinary-inner,ordinary-negative}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: scatter_nd/ordinary-written/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "scatter_nd/{empty,index-patterns,index-patterns-far,infinities,mixed-forms,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "scatter_nd/{ordinary,ordinary-negative-reduction.add,ordinary-negative-reduction.none}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: segment_max/ties/float64/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "segment_max/{beyond-float32,index-patterns,index-patterns-far,infinities,masked}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "segment_max/{mixed-forms,nan,nan-across,one-sign,ordinary,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: segment_sum/ordinary-long/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.31e+06}
      - {pattern: segment_sum/ordinary/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.06e+09}
      - {pattern: "segment_sum/{index-patterns,index-patterns-far,infinities,mixed-forms,nan,nan-across}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.07e+09}
      - {pattern: "segment_sum/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.6e+16}
      - {pattern: "slice/{mixed-forms,ordinary-backwards}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "sort/{keys,keys-descending,keys-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "sort/{many-nans,many-nans-descending,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.09e+19}
      - {pattern: top_k/ties-stable/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 296}
      - {pattern: "top_k/{keys,keys-long,keys-smallest}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.61e+67}
      - {pattern: "top_k/{many-nans,many-nans-smallest,nan,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.72e+16}
      - {pattern: "trace/{infinities-batched,ordinary,ordinary-batched}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.83e+07}
      - {pattern: "trace/{large-batched,small-batched}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.89e+14}
      - {pattern: "transpose/{every-bit,every-bit-long,every-bit-matrix,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: unique/many-nans/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.65e+18}
      - {pattern: "unique/{keys,keys-counts,keys-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: "unique/{many-nans-counts,nan}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.33e+17}
      - {pattern: "unique/{mixed-forms,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{addmm,linear}/{extremes,large}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.45e+13}
      - {pattern: "{avg_pool1d,avg_pool2d,conv1d,conv2d,depthwise_conv2d}/ordinary-long/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.0e+08}
      - {pattern: "{avg_pool1d,avg_pool2d,conv3d}/{mixed-forms,nan,ordinary,ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.07e+07}
      - {pattern: "{avg_pool2d,col2im,conv1d,conv_transpose1d,conv_transpose2d}/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.17e+15}
      - {pattern: "{broadcast_to,concat,depth_to_space,expand_dims,reshape,space_to_depth}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{broadcast_to,concat,expand_dims,flip,reshape,slice}/{every-bit,every-bit-long,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{conv1d,conv2d}/ordinary-uneven/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 5.69e+07}
      - {pattern: "{conv1d,conv2d}/{mixed-forms,nan,ordinary,ordinary-combined,ordinary-same}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.79e+07}
      - {pattern: "{conv2d,conv3d,einsum,grid_sample}/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.28e+14}
      - {pattern: "{embedding,gather,gather_elements,gather_nd,scatter_elements}/{every-bit,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{gather,gather_elements,scatter_elements}/{index-patterns,index-patterns-far}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{gather,gather_elements,scatter_elements}/{index-patterns-negative,mixed-forms,ordinary}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{gather,gather_elements,scatter_elements}/{ordinary-inner,ordinary-negative}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{gru_cell,lstm_cell}/small-unbiased/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.99e+13}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d,scatter_add,scatter_nd,segment_max}/{large,small}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{lowest-windows,mixed-forms,nan,nan-windows}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{ordinary,ordinary-combined,ordinary-long}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/{ordinary-same,ordinary-uneven}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{sort,top_k}/{mixed-forms-wide,ordinary,spikes}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "{space_to_depth,split,squeeze,stack,tile,tril,triu}/{every-bit,every-bit-long,subnormals}/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.61e+16}
      - {pattern: "{split,squeeze,stack,tile,transpose,tril,triu}/mixed-forms/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: adaptive_avg_pool2d/ordinary-global/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.95e+07}
      - {pattern: l1_loss/long-constant/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 49400}
      - {pattern: l1_loss/ordinary-reduction.mean/float64/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.35e+07}
      - {pattern: "{l2_norm,l2_normalize,std,sum,var}/long-constant/float64/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.21e+06}

  - id: mean-of-nothing-is-zero
    reason: >-
      ReduceMean of no elements is 0, not NaN. The ONNX standard leaves it undefined. var and std are composed from it.
    class: documented
    covers:
      - {pattern: mean/of-nothing/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{mean,std,var}/empty-rows/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{mean,std,var}/all-of-nothing/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: softplus-cancels
    reason: >-
      For negative inputs, Softplus has an absolute error of up to 7.6e-6, and can be negative. At -20 in float32 it
      gives -1.9e-6, not 2.06e-9. log_sigmoid and logaddexp are composed from it.
    class: accuracy
    covers:
      - {pattern: log_sigmoid/positions/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 204}
      - {pattern: logaddexp/dense/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 152}
      - {pattern: logaddexp/large/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 12.7}
      - {pattern: logaddexp/lopsided/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.07e+08}
      - {pattern: logaddexp/lopsided/float16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 10.7}
      - {pattern: logaddexp/lopsided/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.49e+13}
      - {pattern: logaddexp/positions/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.52}
      - {pattern: logaddexp/positions/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 207000}
      - {pattern: logaddexp/tails/float16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.38}
      - {pattern: "logaddexp/tails/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.63e+32}
      - {pattern: "logaddexp/{broadcasting,invalid,nan,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.1}
      - {pattern: "logaddexp/{layouts,lengths}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.29}
      - {pattern: softplus/far-out/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.21e+08}
      - {pattern: softplus/positions/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 30.9}
      - {pattern: softplus/positions/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 388000}
      - {pattern: "{log_sigmoid,logaddexp,softplus}/special-points/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.25}
      - {pattern: "{log_sigmoid,softplus}/dense/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.87}
      - {pattern: "{log_sigmoid,softplus}/dense/float16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.65}
      - {pattern: "{log_sigmoid,softplus}/dense/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 70400}
      - {pattern: "{log_sigmoid,softplus}/large/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 56.9}
      - {pattern: "{log_sigmoid,softplus}/ranks/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.2}
      - {pattern: "{log_sigmoid,softplus}/tails/float16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.4}
      - {pattern: "{log_sigmoid,softplus}/{large,tails}/{bfloat16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.25e+32}
      - {pattern: "{log_sigmoid,softplus}/{layouts,lengths,nan,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 18.8}

  - id: mish-absolute-accuracy
    reason: Mish has only absolute accuracy for negative inputs. At -17 in float32 it gives -0, not -7.0e-7.
    class: accuracy
    covers:
      - {pattern: mish/dense/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3720}
      - {pattern: "mish/{large,positions,tails}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.8}
      - {pattern: "mish/{large,positions,tails}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000}
      - {pattern: "mish/{layouts,lengths,nan,ordinary}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.16}

  - id: bfloat16-cumsum-accumulates-in-bfloat16
    reason: CumSum keeps its running total in bfloat16. That of 1,000 ones ends at 256.
    class: accuracy
    covers:
      - {pattern: cumsum/long/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 39300}
      - {pattern: cumsum/mixed-magnitudes/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 23.2}
      - {pattern: cumsum/spikes/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 458}
      - {pattern: "cumsum/{degenerate-rows,infinities,large,masked,ordinary,small}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 334}
      - {pattern: "cumsum/{extremes,long-columns,long-constant,mixed-forms,nan}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 122}
      - {pattern: "cumsum/{large-mean,one-sign}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7.14}

  - id: lrn-of-large-inputs-is-zero
    reason: >-
      LRN gives 0 for large inputs whose squares still fit. With size 1, alpha 1 and beta 0.75, 1e13 in float32 gives 0,
      not 3.2e-7.
    class: accuracy
    covers:
      - {pattern: local_response_norm/large/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 20.1}
      - {pattern: local_response_norm/large/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 156000}

  - id: no-derivatives
    reason: OpenVINO has no automatic differentiation.
    class: unsupported
    covers:
      - {pattern: "selu/*/*/{gradcheck,gradgradcheck}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{abs,acos,acosh,add,asin,asinh,atan,atanh,batch_norm,batch_norm_training}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits,celu,clip,cos,cosh}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{cosine_similarity,cumsum,divide,elu,elu_grad,erf,exp,exp2,fmod,gelu,gelu_grad}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{gelu_tanh,glu,group_norm,hard_shrink,hard_sigmoid,hard_swish,hard_tanh,huber_loss}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{instance_norm,kl_div,l1_loss,l1_norm,l2_norm,l2_normalize,layer_norm,leaky_relu}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{lerp,local_response_norm,log,log10,log2,log_sigmoid,log_softmax,log_softmax_grad}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{logaddexp,logit,logsumexp,matmul,max,maximum,mean,min,minimum,mish,mse_loss}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{multiply,nan_to_num,neg,nll_loss,pow,prelu,prod,reciprocal,relu,relu6,relu_grad}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{remainder,rms_norm,rsqrt,selu,selu_grad,sigmoid,sigmoid_grad,silu,sin,sinc,sinh}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{soft_shrink,softmax,softmax_cross_entropy,softmax_grad,softplus,softplus_grad}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{softsign,sparse_softmax_cross_entropy,sqrt,square,squared_difference,std,subtract}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{sum,tan,tanh,tanh_grad,var,where,xlogy}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{adaptive_avg_pool2d,addmm,avg_pool1d,avg_pool2d,avg_pool3d,broadcast_to,cast}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{col2im,concat,conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{depth_to_space,depthwise_conv2d,det,einsum,embedding,expand_dims,flip,gather}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{gather_elements,gather_nd,grid_sample,gru_cell,linear,lstm_cell,max_pool1d}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{max_pool2d,max_pool3d,outer,pad,reshape,resize_cubic,resize_linear,resize_nearest}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{rotary_embedding,scaled_dot_product_attention,scatter_add,scatter_elements}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{scatter_nd,segment_max,segment_sum,slice,sort,space_to_depth,split,squeeze,stack}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}
      - {pattern: "{tile,top_k,trace,transpose,tril,triu}/*/*/{grad,gradgrad}", targets: openvino/graph/cpu, status: unsupported}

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
      - {pattern: "unique/*", targets: openvino/graph/cpu, status: flaky}
      - {pattern: "opconform/batch/SIGSEGV/incident", targets: openvino/graph/cpu, status: crash}

  - id: empty-tensors-crash
    reason: >-
      Expand, Gather, Einsum and Trilu kill the process when a tensor is empty. Gather with no indices dies of SIGFPE
      every time; Trilu only sometimes.
    class: bug
    intermittent: true
    covers:
      - {pattern: gather/no-indices/float32/forward, targets: openvino/graph/cpu, status: crash}
      - {pattern: "trace/empty-batched/{float32,float64}/forward", targets: openvino/graph/cpu, status: crash}
      - {pattern: "{broadcast_to,gather,tril,triu}/empty/{float32,float64}/forward", targets: openvino/graph/cpu, status: crash}

  - id: empty-tensors-raise
    reason: >-
      The pools and the recurrent ops refuse an empty batch, and the pools an empty result. Each has an empty result in
      ONNX.
    class: bug
    covers:
      - {pattern: "{avg_pool1d,avg_pool3d,gru_cell,lstm_cell,max_pool1d,max_pool3d}/empty/{float32,float64}/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: "{avg_pool2d,max_pool2d}/empty/float64/forward", targets: openvino/graph/cpu, status: error}
      - {pattern: "{avg_pool2d,max_pool2d}/{empty,ordinary-wider-than-padded-input}/float32/forward", targets: openvino/graph/cpu, status: error}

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

  - id: resize-accepts-too-many-sizes
    reason: Resize accepts more sizes than its input has axes.
    class: bug
    covers:
      - {pattern: "{resize_linear,resize_nearest}/too-many-sizes/float32/forward", targets: openvino/graph/cpu, status: fail, kind: accepted}

  - id: sorting-stops-at-nan
    reason: >-
      A NaN leaves the other elements of TopK and Unique out of order. TopK of [3, 2, NaN, 4, 1] returns it unchanged.
    class: bug
    covers:
      - {pattern: "top_k/{many-nans,many-nans-smallest,nan}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1.24e+08}
      - {pattern: "top_k/{many-nans,nan}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 15200}
      - {pattern: unique/many-nans/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4.93e+09}
      - {pattern: "unique/{many-nans,nan}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: "unique/{many-nans-counts,nan}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 6.2e+08}
      - {pattern: "{argsort,sort}/{many-nans,many-nans-descending,nan}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 9.52e+09}
      - {pattern: "{argsort,sort}/{many-nans,nan}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 865000}

  - id: top-k-is-not-stable
    reason: >-
      ONNX asks TopK to list equal elements by index. For two rows of [0, 1, 0, 1, 0, 1, 0, 1], the smallest are at [6,
      2, 0, 4].
    class: bug
    covers:
      - {pattern: "argsort/keys-descending/{float32,int8,uint8}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312}
      - {pattern: argsort/keys-long-vector/int32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 280000}
      - {pattern: argsort/keys-long/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 280000}
      - {pattern: argsort/keys-n.17/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 60}
      - {pattern: "argsort/keys/{float16,float32,int32,int8,uint8}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312}
      - {pattern: "argsort/{presorted,ties}/{float32,int32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312}
      - {pattern: "argsort/{signed-zeros,signed-zeros-descending}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 312}
      - {pattern: top_k/ties-stable/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 296}

  - id: pools-in-ceil-mode
    reason: >-
      In ceil mode, MaxPool keeps a last window that starts in the padding, and AveragePool counts what overhangs the
      padding. Four ones with a window of 3, a stride of 2 and a padding of 1 end in 0.33, not 0.5.
    class: bug
    covers:
      - {pattern: avg_pool3d/ordinary-padding.0x1x2-stride.1x3x2-ceil_mode.true-count_include_pad.true/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 191000}
      - {pattern: max_pool2d/ordinary-padding.0x2x1x0-stride.3x2-ceil_mode.true-dilation.1/float32/forward, targets: openvino/graph/cpu, status: fail, kind: shape}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d}/ordinary-combined/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 110}
      - {pattern: "{avg_pool1d,avg_pool2d,avg_pool3d}/ordinary-combined/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 457000}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/ordinary-last-window-dropped/float32/forward", targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: maxima-lose-nan-and-infinity
    reason: MaxPool gives -3.4e38 for a window that is all NaN or -inf, and ScatterElements keeps -inf over a NaN.
    class: bug
    covers:
      - {pattern: "max_pool1d/nan/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: max_pool2d/all-nan/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "segment_max/nan-half/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/lowest-windows/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/nan-windows/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{max_pool1d,segment_max}/nan/float32/forward", targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: casts-round-twice
    reason: >-
      Casts to float8 and bfloat16 round twice. 0.0029296873 becomes the e4m3fn 0.0039, not 0.00195, and the int32
      774242949 the bfloat16 7.718e8, not 7.760e8. Near the largest float8 the result saturates in some places only. NaN
      becomes false.
    class: bug
    covers:
      - {pattern: cast/conversion-overflow-to.float8_e4m3fn/float32/forward, targets: openvino/graph/cpu, status: fail, kind: inconsistent, ceiling: 1}
      - {pattern: cast/conversion-overflow-to.float8_e5m2/float32/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "cast/conversion-ties-to.bfloat16/{int32,uint32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "cast/{conversion-ties-to.float8_e4m3fn,conversion-ties-to.float8_e5m2,nan-to.bool}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8}

  - id: quantize-rounds-otherwise
    reason: >-
      QuantizeLinear adds the zero point before it rounds: with one of 3, [0.5, 1.5, 2.5] gives [4, 4, 6], not [3, 5,
      5]. To float8 it rounds twice, and turns NaN into the lowest number.
    class: bug
    covers:
      - {pattern: quantize/nan-e4m3fn/float16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "quantize/quantization-ties-int8/{bfloat16,float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "quantize/quantization-ties-uint8/{float16,float32}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "quantize/{nan-e4m3fn,nan-e5m2,ordinary-e4m3fn,ordinary-e5m2,quantization-ties-e4m3fn}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "quantize/{quantization-ties-e5m2,quantization-ties-int16,quantization-ties-per-axis}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8}
      - {pattern: "quantize/{quantization-ties-uint16,ties-to-even}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}

  - id: onednn-conv-reads-past-its-window
    reason: >-
      In bfloat16, a convolution lets a NaN reach one output whose window does not hold it, as it does in PyTorch and
      TensorFlow with oneDNN.
    class: bug
    covers:
      - {pattern: "{conv1d,conv2d,conv3d,depthwise_conv2d}/nan/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1}

  - id: conv-transpose-same-is-short
    reason: >-
      With auto_pad SAME and a stride beyond the kernel, ConvTranspose is shorter than the input times the stride: 7
      elements with a kernel of 2 and a stride of 3 give 20, not 21.
    class: bug
    covers:
      - {pattern: "{conv_transpose1d,conv_transpose2d}/ordinary-gaps/float32/forward", targets: openvino/graph/cpu, status: fail, kind: shape}

  - id: resize-ignores-its-options
    reason: Resize ignores antialias and exclude_outside. [0, 0, 8, 0, 0, 0] shrunk to 2 pixels loses its spike.
    class: bug
    covers:
      - {pattern: resize_cubic/ordinary-excluding-antialias.false/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1960}
      - {pattern: resize_cubic/outside-excluded/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 7950}
      - {pattern: "resize_cubic/{ordinary-excluding-antialias.true,ordinary-repeating-antialias.true}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 136000}
      - {pattern: resize_linear/antialiased/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 51800}
      - {pattern: resize_linear/ordinary-antialias/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 233000}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest Resize rounds its scale, so a position that is exactly on a pixel or a tie can land on its neighbour. 0 to
      13 resized to 2 (asymmetric, floor) is [0, 6], not [0, 7].
    class: bug
    covers:
      - {pattern: resize_nearest/fourteen-to-two/float32/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8.39e+06}
      - {pattern: "resize_nearest/{size-ties,size-ties-asymmetric,size-ties-corners}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 2.52e+09}

  - id: bfloat16-is-not-rounded-to-nearest
    reason: >-
      With AVX2, converting to bfloat16 drops the low bits wherever the last bit kept is even. 1.0077 becomes 1, not
      1.0078, in a Cast and in the result of an Add.
    class: bug
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: "cast/{conversion-overflow-to.bfloat16,conversion-ties-to.bfloat16}/float32/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: dequantize/every-value-bfloat16/int8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 3.88}
      - {pattern: "{add,multiply,subtract}/{dense,large,lopsided,mixed-forms,nan,near-equal,ordinary}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4}
      - {pattern: "{add,multiply,subtract}/{small,tails}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4}
      - {pattern: "{add,multiply}/positions/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.99}
      - {pattern: "{add,subtract}/rounding-ties/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.99}

  - id: isnan-of-16-bit-floats-spoils-its-graph
    reason: >-
      With AVX2, IsNaN and IsInf of float16 and bfloat16 are right alone, but not in a graph with other ops. For
      x = [1, NaN, inf], Where(IsNaN(x), 7, x) is [0, 7, 0], and Not(Or(IsInf(x), IsNaN(x))) is true for NaN.
    class: bug
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: "isfinite/{mixed-forms,nan,ordinary}/{bfloat16,float16}/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 4}
      - {pattern: "nan_to_num/{dense,extremes,infinities,infinities-replaced,large,mixed-forms,nan}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020}
      - {pattern: "nan_to_num/{dense,extremes,infinities,infinities-replaced,large,mixed-forms,nan}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8190}
      - {pattern: "nan_to_num/{nan-replaced,ordinary,positions,rounding-ties,small,special-points}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020}
      - {pattern: "nan_to_num/{nan-replaced,ordinary,positions,rounding-ties,small,special-points}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8190}
      - {pattern: "nan_to_num/{subnormals,tails}/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020}
      - {pattern: "nan_to_num/{subnormals,tails}/float16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 8190}

  - id: large-uint8-products-become-zero
    reason: With AVX2, Mul of uint8 saturates 100 * 100 to 255, but gives 0 for 232 * 240.
    class: bug
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: multiply/integer-limits/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020}
      - {pattern: square/integer-limits/uint8/forward, targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 16}
      - {pattern: "{multiply,square}/full-range/uint8/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 1020}

  - id: bfloat16-infinity-differs-from-its-constant
    reason: With AVX2, Equal of a bfloat16 infinity and a constant infinity is false. xlogy is composed from it.
    class: bug
    only: {features: [avx2], without: [avx512f]}
    covers:
      - {pattern: xlogy/infinities/bfloat16/forward, targets: openvino/graph/cpu, status: fail, kind: special, ceiling: 1}

  - id: trilu-flushes-bfloat16
    reason: Trilu flushes subnormal bfloat16 numbers, although it only copies.
    class: bug
    covers:
      - {pattern: "{tril,triu}/subnormals/bfloat16/forward", targets: openvino/graph/cpu, status: fail, kind: wrong, ceiling: 508}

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

  - id: not-imported
    reason: The importer lacks Det, and the wrap mode of Pad.
    class: unsupported
    covers:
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
