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
    targets: [torch/eager/cpu]
    ops: [abs, acos, acosh, add, all, angle, any, argmax, argmin, asin, asinh, atan, atan2, atanh, batch_norm,
      batch_norm_training, binary_cross_entropy, binary_cross_entropy_with_logits, bitwise_and, bitwise_not, bitwise_or,
      bitwise_xor, ceil, celu, clip, conj, copysign, cos, cosh, cosine_similarity, cumprod, cumsum, digamma, divide,
      elu, elu_grad, equal, erf, erfc, erfinv, exp, exp2, expm1, floor, floor_divide, fmod, gelu, gelu_grad, gelu_tanh,
      glu, greater, greater_equal, group_norm, hard_shrink, hard_sigmoid, hard_swish, hard_tanh, huber_loss, hypot,
      imag, instance_norm, isfinite, isinf, isnan, kl_div, l1_loss, l1_norm, l2_norm, l2_normalize, layer_norm,
      leaky_relu, left_shift, lerp, less, less_equal, lgamma, local_response_norm, log, log10, log1p, log2, log_sigmoid,
      log_softmax, log_softmax_grad, logaddexp, logcumsumexp, logical_and, logical_not, logical_or, logical_xor, logit,
      logsumexp, matmul, max, maximum, mean, min, minimum, mish, mse_loss, multiply, nan_to_num, neg, nll_loss,
      not_equal, pow, prelu, prod, real, reciprocal, relu, relu6, relu_grad, remainder, right_shift, rms_norm, round,
      rsqrt, selu, selu_grad, sigmoid, sigmoid_grad, sign, silu, sin, sinc, sinh, soft_shrink, softmax,
      softmax_cross_entropy, softmax_grad, softplus, softplus_grad, softsign, sparse_softmax_cross_entropy, sqrt,
      square, std, subtract, sum, tan, tanh, tanh_grad, trunc, trunc_divide, var, where, xlogy]
entries:

  - id: trunc-divide-sigfpe
    reason: >-
      Truncating division of the lowest int32 or int64 by -1 kills the process. torch.div(-2**31, -1,
      rounding_mode="trunc") in int32 dies of SIGFPE, where any value or an exception would do.
    class: bug
    covers:
      - {pattern: "trunc_divide/integer-limits/{int32,int64}/forward", targets: torch/eager/cpu, status: crash}

  - id: fmod-of-a-huge-quotient-is-nan
    reason: >-
      The vectorised fmod, which remainder also uses, gives NaN when x / y overflows, while the scalar tail is right. In
      float32, fmod(2e37, 0.003) on 19 copies is NaN in the first and 0.00267097 in the last.
    class: bug
    covers:
      - {pattern: fmod/huge-quotient/float32/forward, targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{fmod,remainder}/subnormals/{bfloat16,float32,float64}/forward", targets: torch/eager/cpu, status: fail, kind: inconsistent, ceiling: 1}
      - {pattern: "{fmod,remainder}/{extremes,lopsided}/{bfloat16,float32,float64}/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}

  - id: layer-norm-bias-gradient-summed-in-half
    reason: >-
      The CPU backward kernel of layer_norm sums the gradient of the bias over the rows in float16 or bfloat16, so it
      drifts and then stalls. With 4,096 rows and a cotangent of ones it is 256 in bfloat16 and 2048 in float16, not
      4096.
    class: bug
    covers:
      - {pattern: layer_norm/long/bfloat16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 5290}
      - {pattern: layer_norm/long/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 189}
      - {pattern: "layer_norm/ties/{bfloat16,float16}/grad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 4.12}
      - {pattern: "layer_norm/{degenerate-rows,large,large-mean,one-sign,ordinary,small,spikes}/{bfloat16,float16}/grad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 4.15}

  - id: cosine-similarity-gradient-ignores-eps
    reason: >-
      A norm below eps is replaced by eps, but the gradient still flows through that norm. For x = [0.3, 0.4], y = [1,
      0] and eps = 1, d/dx is [0.82, -0.24]; finite differences of the same function give [1, 0].
    class: bug
    covers:
      - {pattern: cosine_similarity/small-floored/bfloat16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 172}
      - {pattern: cosine_similarity/small-floored/float16/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1290}
      - {pattern: cosine_similarity/small-floored/float32/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.41e+06}
      - {pattern: cosine_similarity/small-floored/float32/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 81900}
      - {pattern: cosine_similarity/small-floored/float64/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 4.22e+15}
      - {pattern: cosine_similarity/small/float64/grad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 3.52e+12}
      - {pattern: "cosine_similarity/{small,small-floored}/float64/gradgrad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 1.55e+13}

  - id: pow-mixed-derivative-at-exponent-zero
    reason: >-
      Where the exponent is 0, the gradient for the base is a constant 0, whose own derivative is lost. At (2, 0), d/dy
      of d/dx pow(x, y) is 0, not 0.5; in the other order it is right.
    class: bug
    covers:
      - {pattern: "pow/{special-points,tails}/float32/gradgrad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 919000}
      - {pattern: "pow/{special-points,tails}/float64/gradgrad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 3.96e+14}

  - id: sinc-second-derivative-at-zero
    reason: The second derivative of sinc at 0 is NaN, not -pi**2/3.
    class: bug
    covers:
      - {pattern: "sinc/special-points/{float32,float64}/gradgrad", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}

  - id: logaddexp-second-derivative-overflows
    reason: >-
      The gradient is 1 / (1 + exp(y - x)), and differentiating that overflows or underflows when x and y are far apart.
      In float32 the second derivative in x is NaN at (-120, 0), not 0, and 0 at (-60, 0), not 8.76e-27.
    class: bug
    covers:
      - {pattern: logaddexp/far-apart/float32/gradgrad, targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "logaddexp/{large,tails}/float32/gradgrad", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 60100}
      - {pattern: "logaddexp/{large,tails}/float64/gradgrad", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 3.17e+12}

  - id: mish-second-derivative-overflows
    reason: The second derivative of mish is NaN where exp(x) overflows. In float32 it is NaN at 100, not 0.
    class: bug
    covers:
      - {pattern: "mish/{large,tails}/{float32,float64}/gradgrad", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}

  - id: onednn-gelu-overflows
    reason: >-
      In float32 and bfloat16, gelu(2e38) is inf, not 2e38, and gelu(inf) is NaN, not inf. Both are right with
      torch.backends.mkldnn turned off.
    class: bug
    covers:
      - {pattern: "gelu/{extremes,infinities}/{bfloat16,float32}/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}

  - id: hardswish-overflows
    reason: >-
      hardswish overflows for x above a sixth of the largest number, although its result is x. In float32,
      hardswish(1e38) is inf.
    class: bug
    covers:
      - {pattern: hard_swish/extremes/float64/forward, targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "hard_swish/{extremes,large}/{bfloat16,float32}/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}

  - id: softplus-backward-overflows
    reason: >-
      softplus_backward overflows where dy * exp(x) does, although its result is below dy. In float32, x = 12 and dy =
      1e35 give inf, not 9.99994e34.
    class: bug
    covers:
      - {pattern: "softplus_grad/{extremes,positions}/{bfloat16,float32,float64}/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "softplus_grad/{large,lopsided}/{bfloat16,float32}/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}

  - id: complex-log1p-of-a-subnormal-part
    reason: >-
      Complex log1p computes log(u) * z / (u - 1) for u = 1 + z, and that division fails when u - 1 is a tiny subnormal.
      In complex64, log1p(1e-20 + 1e-39j) is NaN, not 1e-20 + 1e-39j.
    class: bug
    covers:
      - {pattern: log1p/small/complex64/forward, targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}

  - id: hardsigmoid-gradient-has-a-float32-constant
    reason: "The float64 gradient of hardsigmoid is 1/6 rounded to float32: 0.1666666716, not 0.1666666667."
    class: accuracy
    covers:
      - {pattern: "hard_sigmoid/{beyond-float32,dense,infinities,large,nan,near-points,ordinary,small}/float64/grad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 9.76e+07}
      - {pattern: "hard_sigmoid/{special-points,tails}/float64/grad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 9.76e+07}

  - id: trigamma-series-is-short
    reason: >-
      trigamma, the derivative of digamma and the second of lgamma, ends its asymptotic series after about nine digits,
      even in float64. At 1 it is 1.6449340676, not 1.6449340668.
    class: accuracy
    covers:
      - {pattern: "digamma/{beyond-float32,dense,large,near-points,ordinary,small,special-points,tails}/float64/grad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 269000}
      - {pattern: "{digamma,lgamma}/{dense,large,ordinary,small,special-points,tails}/float64/gradgrad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 269000}

  - id: bce-second-derivative-adds-epsilon
    reason: >-
      The second derivative of binary_cross_entropy is off by what adding 1e-12 to x does, which shows in float64. At x
      = 1e-4 with a label of 1 it is 99999998, not 1e8.
    class: accuracy
    covers:
      - {pattern: binary_cross_entropy/small/float64/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 6.28e+06}
      - {pattern: binary_cross_entropy/ties/float64/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 59800}
      - {pattern: "binary_cross_entropy/{large,ordinary,ordinary-reduction.mean,ordinary-reduction.sum}/float64/gradgrad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 79100}

  - id: copysign-second-derivative-is-noise
    reason: >-
      The second derivative of copysign is 0, but comes out as the rounding error of two terms of size 1/x that should
      cancel. In float32 at (1e-10, 1), with a second cotangent of 3, it is -2048.
    class: accuracy
    covers:
      - {pattern: copysign/large/float32/gradgrad, targets: torch/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.41e+38}
      - {pattern: copysign/ordinary/float32/gradgrad, targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 2.18e+40}
      - {pattern: "copysign/{dense,small,tails}/{float32,float64}/gradgrad", targets: torch/eager/cpu, status: fail, kind: wrong, ceiling: 2.0e+300}
      - {pattern: "copysign/{large,ordinary}/float64/gradgrad", targets: torch/eager/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.0e+300}

  - id: sinh-and-cosh-overflow-early
    reason: >-
      The vectorised sinh and cosh round very large results to infinity, as their notes on Sleef say. In float32,
      cosh(89) is inf in the vector body, and the right 2.24e38 in the scalar tail.
    class: documented
    covers:
      - {pattern: "{cosh,sinh}/tails/{bfloat16,float32,float64}/forward", targets: torch/eager/cpu, status: fail, kind: special, ceiling: 1}

  - id: gradient-at-nan-depends-on-position
    reason: >-
      The vector body and the scalar tail of these backward kernels treat NaN differently. On 67 NaNs, the gradient of
      elu is NaN in the first and 1 in the last, and that of relu6 is 0 and 1. The autograd notes call the gradient at
      NaN arbitrary.
    class: documented
    link: https://docs.pytorch.org/docs/stable/notes/autograd.html
    covers:
      - {pattern: "soft_shrink/nan/{bfloat16,float16,float32,float64}/grad", targets: torch/eager/cpu, status: fail, kind: inconsistent, ceiling: 1}
      - {pattern: "{celu,elu,hard_shrink,hard_swish,hard_tanh,relu6,selu}/nan/{bfloat16,float16,float32,float64}/grad", targets: torch/eager/cpu, status: fail, kind: inconsistent, ceiling: 2}

  - id: few-kernels-for-wide-unsigned
    reason: Most CPU kernels are not implemented for uint16, uint32 and uint64.
    class: unsupported
    covers:
      - {pattern: "{add,argmax,argmin,bitwise_not,clip,floor_divide,fmod,greater,greater_equal}/*/{uint16,uint32,uint64}/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{cumprod,cumsum,prod,sum}/*/uint64/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{left_shift,less,less_equal,max,maximum,min,minimum,remainder,right_shift}/*/{uint16,uint32,uint64}/*", targets: torch/eager/cpu, status: unsupported}
      - {pattern: "{square,subtract,trunc_divide}/*/{uint16,uint32,uint64}/*", targets: torch/eager/cpu, status: unsupported}

  - id: local-response-norm-has-no-half
    reason: local_response_norm calls avg_pool3d, which has no CPU kernel for float16 or bfloat16.
    class: unsupported
    covers:
      - {pattern: "local_response_norm/*/{bfloat16,float16}/*", targets: torch/eager/cpu, status: unsupported}

  - id: hardsigmoid-has-no-second-derivative
    reason: The derivative of hardsigmoid_backward is not implemented.
    class: unsupported
    covers:
      - {pattern: "hard_sigmoid/*/*/gradgrad", targets: torch/eager/cpu, status: unsupported}

  - id: prod-takes-one-axis
    reason: torch.prod reduces one axis or all of them, but not several.
    class: unsupported
    covers:
      - {pattern: "prod/several-axes/*/*", targets: torch/eager/cpu, status: unsupported}

  - id: no-exclusive-or-reversed-cumsum
    reason: torch.cumsum has no exclusive or reversed form.
    class: unsupported
    covers:
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.true/*/*", targets: torch/eager/cpu, status: unmapped}
      - {pattern: "cumsum/{ordinary-exclusive.false-reverse.true,ordinary-exclusive.true-reverse.false}/*/*", targets: torch/eager/cpu, status: unmapped}

  - id: no-such-function
    reason: PyTorch has no function with the meaning of these ops.
    class: unsupported
    covers:
      - {pattern: "{cbrt,squared_difference}/*/*/*", targets: torch/eager/cpu, status: unmapped}
