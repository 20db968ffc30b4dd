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
    ops: [abs, acos, acosh, add, all, angle, any, argmax, argmin, asin, asinh, atan, atan2, atanh, batch_norm,
      batch_norm_training, binary_cross_entropy_with_logits, bitwise_and, bitwise_not, bitwise_or, bitwise_xor, cbrt,
      ceil, celu, clip, conj, copysign, cos, cosh, cosine_similarity, cumprod, cumsum, digamma, divide, elu, elu_grad,
      equal, erf, erfc, erfinv, exp, exp2, expm1, floor, floor_divide, fmod, gelu, gelu_tanh, glu, greater,
      greater_equal, group_norm, hard_shrink, hard_sigmoid, hard_swish, hard_tanh, huber_loss, hypot, imag,
      instance_norm, isfinite, isinf, isnan, l1_loss, l1_norm, l2_norm, l2_normalize, layer_norm, leaky_relu,
      left_shift, less, less_equal, lgamma, local_response_norm, log, log10, log1p, log2, log_sigmoid, log_softmax,
      logaddexp, logcumsumexp, logical_and, logical_not, logical_or, logical_xor, logsumexp, matmul, max, maximum, mean,
      min, minimum, mish, mse_loss, multiply, nan_to_num, neg, not_equal, pow, prelu, prod, real, reciprocal, relu,
      relu6, relu_grad, remainder, right_shift, rms_norm, round, rsqrt, selu, selu_grad, sigmoid, sigmoid_grad, sign,
      silu, sin, sinc, sinh, soft_shrink, softmax, softmax_cross_entropy, softplus, softplus_grad, softsign,
      sparse_softmax_cross_entropy, sqrt, square, squared_difference, std, subtract, sum, tan, tanh, tanh_grad, trunc,
      trunc_divide, var, where, xlogy]
entries:

  - id: xla-gradient-kernels-miss-a-conjugate
    reason: >-
      Under XLA, ReciprocalGrad, SqrtGrad and RsqrtGrad do not conjugate a complex y, as the CPU kernels do. The
      gradient of reciprocal at 1 + 1j is 0.5j under XLA and -0.5j eagerly, which is right. Every second derivative that
      goes through these kernels is wrong too.
    class: bug
    covers:
      - {pattern: "{acos,angle,asin,atan,atanh,log,log10,log1p,log2,tan}/{ordinary,small}/complex128/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 3.97e+14}
      - {pattern: "{acos,angle,asin,atan,atanh,log,log10,log1p,log2,tan}/{ordinary,small}/complex64/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 922000}
      - {pattern: "{reciprocal,rsqrt,sqrt}/{ordinary,small}/complex128/{grad,gradgrad}", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 5.08e+14}
      - {pattern: "{reciprocal,rsqrt,sqrt}/{ordinary,small}/complex64/{grad,gradgrad}", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 1.18e+06}

  - id: cumprod-gradient-misses-a-conjugate
    reason: >-
      The gradient of a complex cumprod is not conjugated. For the sum of cumprod([1j, 1j]) it is [1 + 1j, 1j], not [1 -
      1j, -1j]. The second derivative of reduce_prod is wrong too: at [1j, 2j, 3j] it is [-1j, 4j, 1j], not [5j, 4j,
      3j].
    class: bug
    covers:
      - {pattern: cumprod/ordinary/complex128/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.79e+14}
      - {pattern: cumprod/ordinary/complex64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 416000}
      - {pattern: "{cumprod,prod}/ordinary/complex128/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 4.41e+14}
      - {pattern: "{cumprod,prod}/ordinary/complex64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.03e+06}

  - id: cumprod-second-derivative-at-zeros
    reason: >-
      The second derivative of cumprod loses terms where two elements are 0. With cotangents of 1, at [0, 0, 3] it is
      [0, 0, 0], not [4, 4, 0].
    class: bug
    covers:
      - {pattern: cumprod/ties/float32/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 489000}
      - {pattern: cumprod/ties/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.11e+14}

  - id: cross-entropy-second-derivative-ignores-labels
    reason: >-
      The gradient of softmax_cross_entropy_with_logits for the logits is softmax - labels, but its own gradient for the
      labels is silently 0. At the logits [0, 0] and the labels [0.5, 0.5], the other order of differentiation gives
      [-0.5, 0.5].
    class: bug
    covers:
      - {pattern: "softmax_cross_entropy/{large,ordinary,ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 4.56e+14}
      - {pattern: "softmax_cross_entropy/{large,small,ties}/float32/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 188000}
      - {pattern: "softmax_cross_entropy/{ordinary,ordinary-reduction.mean,ordinary-reduction.sum}/float32/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.06e+06}
      - {pattern: "softmax_cross_entropy/{small,ties}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 6.81e+13}

  - id: xlogy-mixed-derivative-at-zero
    reason: >-
      At x = 0, the gradient for x of xlogy's gradient for y is 0. At (0, 4) it should be 0.25, as it is in the other
      order.
    class: bug
    covers:
      - {pattern: "xlogy/{special-points,tails,zero-times-log}/float64/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.17e+15}
      - {pattern: "xlogy/{special-points,tails}/float32/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.69e+06}

  - id: xlogy-of-zero-and-nan
    reason: xlogy(0, NaN) is 0, as "returns 0 if x == 0" says. In SciPy and PyTorch it is NaN.
    class: documented
    covers:
      - {pattern: "xlogy/nan/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1}

  - id: celu-gradient-doubles-at-zero
    reason: The gradient of keras.ops.celu at exactly 0 is 2. It is 1 on both sides.
    class: bug
    covers:
      - {pattern: "celu/{infinities,nan,special-points,special-points-default}/float32/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 1.17e+06}
      - {pattern: "celu/{infinities,nan,special-points}/bfloat16/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 17.8}
      - {pattern: "celu/{infinities,nan,special-points}/float16/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 143}
      - {pattern: "celu/{infinities,nan,special-points}/float64/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.04e+14}

  - id: sinc-gradient-at-zero
    reason: >-
      The derivatives of keras.ops.sinc at 0 are NaN, although the function is smooth there. The first should be 0.
    class: bug
    covers:
      - {pattern: "sinc/special-points/{float32,float64}/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "sinc/{infinities,nan,special-points}/{bfloat16,float16,float32,float64}/grad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1}

  - id: logcumsumexp-second-derivative-of-a-zero-cotangent
    reason: >-
      The second derivative of cumulative_logsumexp is NaN where a cotangent is 0. At [0, 1, 2], with the cotangents [1,
      0, -1] and [1, 2, 3], it is [1, NaN, 2.575], not [1, 1.731, 2.575].
    class: bug
    covers:
      - {pattern: "logcumsumexp/zero-cotangent/{float32,float64}/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1}

  - id: polygamma-of-negative-numbers
    reason: >-
      The float32 CPU kernel of Polygamma is wrong for many negative x, and with it the derivatives of digamma and
      lgamma. The gradient of digamma at -8.74 is -3.6e19; in float64 and under XLA it is 18.46, which is right.
    class: bug
    covers:
      - {pattern: "digamma/{dense,large,tails}/float32/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.95e+23}
      - {pattern: "{digamma,lgamma}/{dense,large,tails}/float32/gradgrad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.95e+23}

  - id: softplus-third-derivative
    reason: >-
      Far below 0, the second derivative of SoftplusGrad underflows on the way. In float32 at -50 it is 0, not 1.93e-22.
    class: accuracy
    covers:
      - {pattern: softplus_grad/large/float32/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 134000}
      - {pattern: softplus_grad/large/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 9.66e+12}
      - {pattern: softplus_grad/tails/float32/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 893000}
      - {pattern: softplus_grad/tails/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 3.08e+14}

  - id: erf-float64-of-huge-numbers
    reason: >-
      The float64 CPU kernel of Erf gives NaN for huge inputs: erf(1e200) and erf(inf) should be 1, as they are under
      XLA.
    class: bug
    covers:
      - {pattern: "erf/{extremes,infinities,large,positions}/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}

  - id: erfinv-float64-loses-the-last-places
    reason: >-
      The float64 CPU kernel of Erfinv has only absolute accuracy in x. erfinv(1e-20) is 0 and erfinv(1 - 2**-53) is
      inf; XLA gives 8.86e-21 and 5.86.
    class: accuracy
    covers:
      - {pattern: erfinv/beyond-float32/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.76e+08}
      - {pattern: erfinv/dense/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 320}
      - {pattern: erfinv/dense/float64/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 86.6}
      - {pattern: "erfinv/near-points/float64/{forward,grad}", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: erfinv/ordinary/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 25.9}
      - {pattern: erfinv/ordinary/float64/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.02}
      - {pattern: erfinv/positions/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.24e+06}
      - {pattern: erfinv/rounding-ties/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 7.05e+14}
      - {pattern: "erfinv/small/float64/{forward,gradgrad}", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.07e+14}
      - {pattern: erfinv/tails/float64/gradgrad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1120}
      - {pattern: "erfinv/{lengths,tails}/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4130}
      - {pattern: "erfinv/{mixed-forms,nan}/float64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 73.7}

  - id: gelu-constants-in-float32
    reason: >-
      tf.nn.gelu passes its constants through tf.cast, and in float64 has only float32's accuracy. gelu(-1) is
      -0.158655258, not -0.158655254, and the tanh form is off by 3e-10.
    class: accuracy
    covers:
      - {pattern: gelu/positions/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 35700}
      - {pattern: "gelu/{beyond-float32,infinities,nan,table}/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.95e+06}
      - {pattern: "gelu/{dense,large,ordinary,small,special-points,tails}/float64/{forward,grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04e+07}
      - {pattern: "gelu/{extremes,lengths,mixed-forms,rounding-ties,subnormals}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 5.95e+06}
      - {pattern: gelu_tanh/positions/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 14.6}
      - {pattern: "gelu_tanh/{beyond-float32,infinities,nan}/float64/{forward,grad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000}
      - {pattern: "gelu_tanh/{dense,large,ordinary,small,special-points,tails}/float64/{forward,grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000}
      - {pattern: "gelu_tanh/{extremes,lengths,mixed-forms,rounding-ties,subnormals,table}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 974000}

  - id: softmax-of-nan-gives-zeros
    reason: >-
      Eagerly and in a graph, the float32 softmax of [1, NaN, 2] is [0, NaN, 0]. The sum is NaN, so every element should
      be, as it is under XLA.
    class: bug
    covers:
      - {pattern: softmax/nan/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "softmax/{nan,nan-at-lengths}/float32/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}

  - id: logcumsumexp-loses-nan
    reason: >-
      cumulative_logsumexp drops a NaN. [NaN, 1, 2] gives [-inf, 1, 2.31], and [1, NaN, 2] gives [1, 1.69, 2.55], as if
      the 1 came twice.
    class: bug
    covers:
      - {pattern: "logcumsumexp/nan/{bfloat16,float16,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1.06}
      - {pattern: "logcumsumexp/{nan,nan-at-lengths}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: special, ceiling: 1}

  - id: lrn-spreads-nan
    reason: >-
      A NaN, an infinity or a square that overflows reaches channels outside its window. With a radius of 1, the LRN of
      [NaN, 1, 1, 1, 1, 1] is NaN in all six channels, not only in the first two.
    class: bug
    covers:
      - {pattern: local_response_norm/large/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "local_response_norm/masked/{float16,float32}/{forward,grad}", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "local_response_norm/{extremes,infinities,nan}/{float16,float32}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}

  - id: xla-max-and-min-lose-nan
    reason: >-
      Under XLA, max and min mishandle NaN, which the CPU kernels propagate. The maximum of three NaNs is -inf, and
      maximum(0, NaN) is 0 although maximum(NaN, 0) is NaN. A NaN can also hide another element: the minimum of 4,096
      ones with a 0 first and a NaN at index 16 is 1.
    class: bug
    covers:
      - {pattern: "max/{all-nan,nan-at-lengths}/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: min/nan-at-lengths/float32/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 212000}
      - {pattern: "{max,min}/nan/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{maximum,minimum}/nan/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: inconsistent, ceiling: 1}

  - id: xla-argmax-restarts-at-nan
    reason: >-
      Under XLA, argmax and argmin forget what came before a NaN. argmax([3, NaN, 1, 2]) is 3, which is neither the NaN
      nor the largest number.
    class: bug
    covers:
      - {pattern: "{argmax,argmin}/nan-at-lengths/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 15200}
      - {pattern: "{argmax,argmin}/nan/{bfloat16,float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 256}

  - id: xla-hypot-special-values
    reason: >-
      Under XLA, keras.ops.hypot(0, NaN) is 0, where eagerly it is NaN. For long bfloat16 tensors of subnormal numbers
      it is NaN, not 0.
    class: bug
    covers:
      - {pattern: "hypot/nan/{float16,float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "hypot/{nan,subnormals}/bfloat16/forward", targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1}

  - id: xla-complex-sine-near-zero
    reason: >-
      Under XLA, complex sin and sinh have only absolute accuracy near 0. In complex64, sin(1e-8 + 1e-8j) is 1e-8 + 0j
      and sinh of it is 1e-8j. The derivatives of cos, cosh and asinh inherit this.
    class: accuracy
    covers:
      - {pattern: cos/small/complex64/grad, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 584000}
      - {pattern: cosh/small/complex64/grad, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 743000}
      - {pattern: "{asinh,cos,cosh,sin,sinh}/small/complex128/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.09e+14}
      - {pattern: "{asinh,cos,cosh,sin,sinh}/small/complex64/gradgrad", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 485000}
      - {pattern: "{cos,cosh}/small/complex128/grad", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.08e+14}
      - {pattern: "{sin,sinh}/small/complex128/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.89e+14}
      - {pattern: "{sin,sinh}/small/complex64/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.2e+06}

  - id: xla-erf-leaves-its-range
    reason: "Under XLA, float32 erf leaves its range by a last place: erf(-3.7617488) is -1.0000001."
    class: accuracy
    covers:
      - {pattern: "erf/{dense,layouts,lengths,ordinary}/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1}

  - id: xla-lgamma-near-its-zeros
    reason: >-
      Under XLA, lgamma is less accurate near its zeros at 1 and 2. In float32, lgamma(2.1214871) is 0.0560079, not
      0.0560057.
    class: accuracy
    covers:
      - {pattern: "lgamma/{beyond-float32,lengths,mixed-forms,nan-anywhere,near-points,ordinary}/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.01}
      - {pattern: "lgamma/{dense,large,layouts,lengths,nan-anywhere,near-points,ordinary,ranks,tails}/float32/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.05}
      - {pattern: "lgamma/{dense,large,tails}/float64/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.05}
      - {pattern: "lgamma/{large-anywhere,small}/{float32,float64}/forward", targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.22}

  - id: xla-float16-gradients-underflow
    reason: >-
      Under XLA, the float16 gradients of division and rsqrt lose their digits where the square of the divisor, or the
      cube of the result, is subnormal. The gradient of x / y for y at (4e-4, 4e-4) is -2238, and at (0, 1e-4) it is
      NaN; eagerly they are -2500 and 0. sinc and cosine_similarity inherit this.
    class: accuracy
    covers:
      - {pattern: cosine_similarity/large-mean/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.52}
      - {pattern: divide/near-equal/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 9.35}
      - {pattern: divide/tails/float16/grad, targets: tensorflow/xla/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "sinc/{near-points,tails}/float16/grad", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.51}

  - id: xla-floordiv-by-a-broadcast-divisor
    reason: >-
      Under XLA, a 16-bit floordiv can be off by one when the divisor is broadcast. In float16, -3.545 // 3.543 is then
      -1; with a divisor of the same shape, and eagerly, it is -2.
    class: accuracy
    covers:
      - {pattern: "floor_divide/mixed-forms/{bfloat16,float16}/forward", targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2050}

  - id: graph-mish-tail
    reason: >-
      In a graph, mish has only absolute accuracy below 0. In float32, mish(-17) is -0; eagerly it is -7.04e-7, which is
      right.
    class: accuracy
    covers:
      - {pattern: mish/dense/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3720}
      - {pattern: "mish/{large,positions,tails}/bfloat16/forward", targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.8}
      - {pattern: "mish/{large,positions,tails}/float32/forward", targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 339000}
      - {pattern: "mish/{layouts,lengths,nan,ordinary}/float32/forward", targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.16}

  - id: graph-reorders-products
    reason: >-
      In a graph, a product of broadcast factors is regrouped, and can then underflow. In float32, (1e-25 * 1e12) *
      (1e-25 * 1e12) is 0 where the large factors are broadcast; eagerly it is 1e-26. The composed cosine_similarity has
      that form.
    class: accuracy
    covers:
      - {pattern: cosine_similarity/small/float32/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 605}
      - {pattern: cosine_similarity/small/float64/forward, targets: tensorflow/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.54e+11}

  - id: float16-reductions-in-float16
    reason: >-
      The CPU kernels of the reductions keep their total and their count in float16; XLA does not.
      reduce_sum(ones((4096, 3)), 0) is 2048, the mean of 79 times 1000 is inf, and that of 70,000 ones is NaN. Ops that
      are built on them inherit this, and so do the gradients of broadcast inputs.
    class: accuracy
    covers:
      - {pattern: batch_norm/long/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 34.1}
      - {pattern: "batch_norm/{one-sign,ordinary}/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.61}
      - {pattern: clip/ordinary/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6.68}
      - {pattern: cosine_similarity/long-columns/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 5.28}
      - {pattern: mean/long/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 445}
      - {pattern: mean/ordinary/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7.98}
      - {pattern: "mean/{long-columns,long-constant}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 145}
      - {pattern: sum/mixed-forms/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 2.53}
      - {pattern: sum/ordinary/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.8}
      - {pattern: sum/tenths/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, ceiling: 4}
      - {pattern: "{add,subtract}/mixed-forms/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 15.7}
      - {pattern: "{l1_loss,mse_loss}/long-constant/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "{l1_norm,sum}/long-columns/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 228}
      - {pattern: "{l2_norm,var}/long-columns/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 32.5}
      - {pattern: "{l2_normalize,logsumexp,std}/long-columns/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 28.2}
      - {pattern: "{mean,sum}/infinities/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.22}
      - {pattern: "{mean,sum}/large/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1.54}
      - {pattern: "{remainder,where}/mixed-forms/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 4.12}
      - {pattern: "{std,var}/long-constant/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 57.3}
      - {pattern: "{std,var}/{large,long}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}

  - id: "16-bit-scans-in-16-bits"
    reason: >-
      The CPU kernels of the scans round their running total to float16 or bfloat16 at every step. The cumsum of 4,096
      ones ends at 2048 in float16 and at 256 in bfloat16, and cumulative_logsumexp of 4,096 float16 zeros at 6.24, not
      8.32.
    class: accuracy
    covers:
      - {pattern: cumsum/long-columns/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 229}
      - {pattern: "cumsum/long/bfloat16/{forward,grad}", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 7400}
      - {pattern: cumsum/long/float16/grad, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 613}
      - {pattern: cumsum/mixed-magnitudes/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 21.8}
      - {pattern: cumsum/ordinary/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 144}
      - {pattern: "cumsum/{degenerate-rows,infinities,masked}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 269}
      - {pattern: "cumsum/{degenerate-rows,large,large-mean,masked,one-sign,ordinary,small,spikes,ties}/bfloat16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 98.6}
      - {pattern: "cumsum/{degenerate-rows,large,large-mean,masked,small,spikes,ties}/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.9}
      - {pattern: "cumsum/{degenerate-rows,nan,small}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 35.6}
      - {pattern: "cumsum/{extremes,infinities,large,mixed-forms,spikes}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 64.1}
      - {pattern: "cumsum/{extremes,mixed-forms,ordinary}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 74.1}
      - {pattern: "cumsum/{large,long-columns,long-constant,nan,small,spikes}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 131}
      - {pattern: "cumsum/{large-mean,one-sign}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.36}
      - {pattern: "cumsum/{long,long-constant}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 792}
      - {pattern: "cumsum/{masked,mixed-magnitudes}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 10.3}
      - {pattern: "cumsum/{one-sign,ordinary}/float16/grad", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 32.6}
      - {pattern: logcumsumexp/long/bfloat16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 26.5}
      - {pattern: logcumsumexp/long/float16/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 57.8}
      - {pattern: "logcumsumexp/{long-columns,long-constant}/bfloat16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 44.8}
      - {pattern: "logcumsumexp/{long-columns,long-constant}/float16/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 123}

  - id: complex-functions-of-tiny-numbers
    reason: >-
      Complex log, rsqrt and division go wrong for tiny normal numbers. In complex64, the real part of log(1e-30 +
      1e-30j) is NaN, not -68.7, and the CPU kernel gives 2.5e37 - 1.25e37j for 1 / (4e-38 + 2e-38j), not 2e37 - 1e37j.
      In complex128, rsqrt(3.05e-206 + 9.36e-207j) has an infinite imaginary part.
    class: bug
    covers:
      - {pattern: divide/small/complex64/forward, targets: tensorflow/xla/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 69100}
      - {pattern: rsqrt/small/complex64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "{divide,reciprocal}/small/complex128/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 3.57e+13}
      - {pattern: "{divide,reciprocal}/small/complex64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 183000}
      - {pattern: "{log,log10,log2,rsqrt}/small/complex128/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "{log,log10,log2}/small/complex64/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 6290}

  - id: complex-log1p-near-zero
    reason: >-
      Near 0, the real part of the CPU kernel's complex log1p is inaccurate. In complex64, that of log1p(1e-4 + 2e-4j)
      is 9.9995e-5, not 1.00015e-4.
    class: accuracy
    covers:
      - {pattern: log1p/mixed-forms/complex64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.41}
      - {pattern: log1p/small/complex128/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.95e+06}
      - {pattern: log1p/small/complex64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 144}

  - id: subnormals-half-flushed
    reason: >-
      Some kernels treat a subnormal input neither as itself nor as 0, or do so only in a vector's tail. Of 17 float32
      copies, log(1e-40) is -inf but last -103.97, and pow(-6e37, 1e-45) is 1 but last NaN. lgamma(1e-40) is 103.97, not
      92.1 or inf, and in float64 atan2(5e-324, -3e307) is -pi, not pi.
    class: bug
    covers:
      - {pattern: atan2/subnormals/float64/forward, targets: tensorflow/xla/cpu, status: fail, kind: wrong, ceiling: 2.31e+15}
      - {pattern: "lgamma/subnormals/{float32,float64}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: wrong, ceiling: 14.6}
      - {pattern: "{atan2,pow}/subnormals/{float32,float64}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1}
      - {pattern: "{log,log10,log2,xlogy}/subnormals/{bfloat16,float32}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1}

  - id: sigmoid-grad-overflow-depends-on-position
    reason: >-
      SigmoidGrad overflows on the way in a vector's body, but not in its tail. Of 17 float32 copies of y = -2.3e19 and
      dy = -1.2e-38, the last gives 6.25, which is right, and the others inf.
    class: accuracy
    covers:
      - {pattern: sigmoid_grad/subnormals/float64/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1}
      - {pattern: "sigmoid_grad/{extremes,subnormals}/{bfloat16,float16,float32}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inconsistent, ceiling: 1}

  - id: cbrt-as-a-power
    reason: >-
      keras.ops.cbrt raises |x| to a rounded 1/3, so its error grows with the exponent of x. In float64, cbrt(1e306) is
      9.99999999999987e101, and in bfloat16, cbrt(2**120) is 5% too large. It also loses the sign of -0.
    class: accuracy
    covers:
      - {pattern: cbrt/large/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.34}
      - {pattern: cbrt/large/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.79}
      - {pattern: "cbrt/signed-zeros/{bfloat16,float16,float32,float64}/forward", targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: cbrt/small/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.32}
      - {pattern: cbrt/small/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2}
      - {pattern: cbrt/small/float64/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 6.27}
      - {pattern: cbrt/small/float64/gradgrad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 3.76}
      - {pattern: "cbrt/{extremes,large,positions,small}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.52}
      - {pattern: "cbrt/{extremes,large,positions}/bfloat16/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.47}
      - {pattern: "cbrt/{extremes,large,positions}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 15.2}

  - id: logaddexp-adds-one
    reason: >-
      keras.ops.logaddexp has only absolute accuracy where the result is near 0. In float32, logaddexp(-20, 0) is 0, not
      2.06e-9.
    class: accuracy
    covers:
      - {pattern: logaddexp/dense/float16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 19.5}
      - {pattern: logaddexp/dense/float32/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 11}
      - {pattern: logaddexp/dense/float64/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.11}
      - {pattern: logaddexp/lengths/float32/forward, targets: "tensorflow/{eager,graph}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.07}
      - {pattern: logaddexp/nan/float16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.07}
      - {pattern: logaddexp/positions/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.52}
      - {pattern: "logaddexp/positions/{float32,float64}/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000}
      - {pattern: logaddexp/special-points/bfloat16/forward, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 2.04}
      - {pattern: "logaddexp/{dense,lopsided,tails}/bfloat16/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 12}
      - {pattern: "logaddexp/{lopsided,tails}/float16/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: wrong, ceiling: 76.8}
      - {pattern: "logaddexp/{lopsided,tails}/float32/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000}
      - {pattern: "logaddexp/{lopsided,tails}/float64/forward", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51e+13}

  - id: inverse-hyperbolic-gradient-from-the-result
    reason: >-
      For large x, the derivatives of asinh and acosh lose as many ULP as the result is large. In float64 both are
      1.0000000000000122e-58 at 1e58, and in bfloat16 that of asinh at 1e30 is 20% too small.
    class: accuracy
    covers:
      - {pattern: asinh/large/bfloat16/grad, targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.06}
      - {pattern: "asinh/large/float32/{grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.09}
      - {pattern: "{acosh,asinh}/large/float64/{grad,gradgrad}", targets: "tensorflow/{eager,graph,xla}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.2}

  - id: no-gradient
    reason: TensorFlow registers no gradient for TruncateMod and LRNGrad.
    class: unsupported
    covers:
      - {pattern: "fmod/*/*/grad", targets: "tensorflow/{graph,xla}/cpu", status: unsupported}
      - {pattern: "fmod/*/*/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}
      - {pattern: "fmod/*/{float32,float64}/grad", targets: tensorflow/eager/cpu, status: unsupported}
      - {pattern: "local_response_norm/*/float32/gradgrad", targets: "tensorflow/{eager,graph,xla}/cpu", status: unsupported}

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

  - id: no-such-function
    reason: >-
      TensorFlow and Keras have no such function, and no correction in var and std. Keras's binary cross entropy and KL
      divergence clip their inputs, which makes them other functions.
    class: unsupported
    covers:
      - {pattern: "{binary_cross_entropy,gelu_grad,kl_div,lerp,log_softmax_grad,logit,nll_loss,softmax_grad}/*/*/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
      - {pattern: "{std,var}/ordinary-corrected/*/*", targets: "tensorflow/{eager,graph,xla}/cpu", status: unmapped}
