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
    ops: [abs, acos, acosh, add, argmax, argmin, asin, asinh, atan, atanh, batch_norm, binary_cross_entropy_with_logits,
      ceil, clip, cos, cosh, cosine_similarity, cumsum, divide, elu, elu_grad, equal, erf, exp, exp2, floor,
      floor_divide, gelu, gelu_grad, gelu_tanh, glu, greater, greater_equal, hard_sigmoid, hard_swish, hard_tanh,
      huber_loss, instance_norm, l1_loss, l1_norm, l2_norm, l2_normalize, layer_norm, leaky_relu, lerp, less,
      less_equal, log, log10, log2, log_sigmoid, log_softmax, log_softmax_grad, logaddexp, logical_and, logical_not,
      logit, logsumexp, matmul, max, maximum, mean, min, minimum, mish, mse_loss, multiply, neg, not_equal, pow, prelu,
      prod, reciprocal, relu, relu6, relu_grad, rms_norm, rsqrt, selu_grad, sigmoid, sigmoid_grad, silu, sin, sinc,
      sinh, softmax, softmax_cross_entropy, softmax_grad, softplus, softplus_grad, sparse_softmax_cross_entropy, sqrt,
      square, squared_difference, std, subtract, sum, tan, tanh, tanh_grad, trunc, trunc_divide, var, where]
entries:

  - id: matmul-of-empty-rows-crashes
    reason: MatMul of the shapes (2, 0) and (0, 3) kills the process with SIGSEGV. The result is a matrix of zeros.
    class: bug
    covers:
      - {pattern: matmul/empty-rows/float32/forward, targets: onnxruntime/graph/webgpu, status: crash}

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
    class: bug
    covers:
      - {pattern: "sparse_softmax_cross_entropy/empty/{float32,float64}/forward", targets: onnxruntime/graph/webgpu, status: error}

  - id: bfloat16-cross-entropy-expands-to-invalid-model
    reason: >-
      Opset 21 allows bfloat16 in SoftmaxCrossEntropyLoss, but the standard expands it to NegativeLogLikelihoodLoss,
      which takes bfloat16 only from opset 22. The valid model is rejected as invalid.
    class: bug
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
      - {pattern: instance_norm/small/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 6510}

  - id: variance-cancels
    reason: >-
      LayerNormalization and InstanceNormalization take the variance as mean(x^2) - mean(x)^2. For [10000, 10001, 10002,
      10003] in float32 they give -474 and NaN for the first element, not -1.34.
    class: accuracy
    covers:
      - {pattern: layer_norm/far-from-zero/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 46100}
      - {pattern: "{instance_norm,layer_norm}/large-mean/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 7.14}

  - id: logsumexp-overflows
    reason: >-
      ReduceLogSumExp does not subtract the maximum first. [100, 100] in float32 gives inf, not 100.69, and so does [12,
      12] in float16.
    class: bug
    covers:
      - {pattern: "logsumexp/{extremes,large,large-mean}/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "logsumexp/{long,long-constant,mixed-magnitudes,spikes}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}

  - id: softmax-loses-nan
    reason: Softmax of [1, NaN, 2] is [0, 0, 0], not all NaN.
    class: bug
    covers:
      - {pattern: softmax/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "softmax/{nan,nan-at-lengths}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}

  - id: nan-counts-only-if-first
    reason: >-
      ReduceMax, ReduceMin, ArgMax and ArgMin keep a NaN or skip it according to its position. The maximum of [NaN, 1,
      4] is NaN, at index 0, but that of [1, NaN, 4] is 4, at index 2.
    class: bug
    covers:
      - {pattern: "argmax/nan/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 112}
      - {pattern: "argmin/nan/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 288}
      - {pattern: "{argmax,argmin}/nan-at-lengths/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 13200}
      - {pattern: "{max,min}/nan/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 1}
      - {pattern: "{max,min}/{nan,nan-at-lengths}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inconsistent, ceiling: 1}

  - id: pow-of-zero-and-infinity
    reason: >-
      With Mesa's driver, Pow does not follow IEEE 754 for a base of zero or infinity. 0^-0.5 is 0, not inf; 0^NaN is 0,
      not NaN; and (-inf)^inf is -inf, not inf.
    class: bug
    covers:
      - {pattern: pow/tails/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: pow/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 5.22}
      - {pattern: "pow/{infinities,nan,signed-zeros,special-points}/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}

  - id: integer-pow-through-float32
    reason: Pow of int32 is computed in float32. 7^7 is 823544, not 823543, and 123456789^1 is 123456784.
    class: bug
    covers:
      - {pattern: pow/integer-limits/int32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 508}
      - {pattern: pow/large-integers/int32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 20}
      - {pattern: pow/zeros/int32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 4}

  - id: mean-of-nothing-is-zero
    reason: >-
      ReduceMean of no elements is 0, not NaN. The ONNX standard leaves it undefined. var and std are composed from it.
    class: documented
    covers:
      - {pattern: mean/of-nothing/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{mean,std,var}/empty-rows/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}

  - id: float16-mean-overflows
    reason: >-
      ReduceMean holds both the sum and the count in float16, where either can overflow. The mean of 128 copies of 1000
      is inf, that of 66,001 copies of 0.1 is 0, and that of 66,001 twos is NaN. var, std and the losses are composed
      from it.
    class: bug
    covers:
      - {pattern: mean/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 101}
      - {pattern: mean/long/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 445}
      - {pattern: "{l1_loss,mse_loss}/long-constant/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{std,var}/long-constant/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 57.3}
      - {pattern: "{std,var}/{large,long}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}

  - id: float16-reductions-accumulate-in-float16
    reason: >-
      Sums in the Reduce ops and in Softmax are kept in float16. ReduceSum of 66,001 copies of 0.1 is 6480, not 6598,
      and Softmax of 66,001 zeros is 0, not 1.5e-5.
    class: accuracy
    covers:
      - {pattern: log_softmax_grad/large/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "mean/{large,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 7.98}
      - {pattern: softmax/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.25}
      - {pattern: sum/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 14.8}
      - {pattern: sum/spikes/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.21}
      - {pattern: "sum/{large,long,long-constant}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 8.01}
      - {pattern: "{l1_norm,log_softmax_grad}/long-constant/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 8.01}
      - {pattern: "{l1_norm,mean,sum}/long-columns/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.22}
      - {pattern: "{l2_norm,l2_normalize}/long-constant/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.12}
      - {pattern: "{log_softmax_grad,softmax_cross_entropy}/long/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.1}
      - {pattern: "{log_softmax_grad,sum}/mixed-forms/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.33}
      - {pattern: "{mean,sum}/{infinities,nan}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.64}

  - id: float16-matmul-accumulates-in-float16
    reason: MatMul keeps its sums in float16. The dot product of 4,096 ones with themselves is 2048.
    class: accuracy
    covers:
      - {pattern: matmul/long-constant/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 173}
      - {pattern: matmul/long/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 365}
      - {pattern: matmul/mixed-forms/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 71.3}
      - {pattern: "matmul/{degenerate-rows,large,masked}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 12.4}
      - {pattern: "matmul/{every-position,extremes,infinities,mixed-magnitudes,nan,ordinary,spikes}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 29.8}
      - {pattern: "matmul/{large-mean,one-sign,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.14}

  - id: float16-cumsum-accumulates-in-float16
    reason: CumSum keeps its sums in float16. That of 4,096 ones ends at 2048.
    class: accuracy
    covers:
      # Where these finish in time. They have no ceiling, as they did not when this was recorded.
      - {pattern: "cumsum/{long,long-constant}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail}
      - {pattern: "cumsum/{degenerate-rows,nan,small}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 35.6}
      - {pattern: "cumsum/{extremes,infinities,large,mixed-forms,spikes}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 64.1}
      - {pattern: "cumsum/{long-columns,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 229}
      - {pattern: "cumsum/{masked,mixed-magnitudes}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 10.3}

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
      - {pattern: log_sigmoid/positions/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 17.2}
      - {pattern: log_sigmoid/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 41.4}
      - {pattern: "log_sigmoid/{large,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 392000}
      - {pattern: logaddexp/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 19.5}
      - {pattern: logaddexp/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 11}
      - {pattern: logaddexp/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.07}
      - {pattern: "logaddexp/{lopsided,positions,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000}
      - {pattern: "logaddexp/{lopsided,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 76.8}
      - {pattern: mish/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.71}
      - {pattern: "mish/{dense,large,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 119}
      - {pattern: "mish/{large,positions,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 402000}
      - {pattern: "mish/{layouts,lengths,nan,ordinary}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.58}
      - {pattern: "mish/{mixed-forms,nan,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.83}
      - {pattern: "softplus/{far-out,large,positions,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 403000}
      - {pattern: "{log_sigmoid,mish,softplus}/dense/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5140}
      - {pattern: "{log_sigmoid,softplus}/special-points/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.17}
      - {pattern: "{log_sigmoid,softplus}/{dense,large,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 234}
      - {pattern: "{log_sigmoid,softplus}/{layouts,lengths,nan,ordinary,ranks}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.52}
      - {pattern: "{log_sigmoid,softplus}/{mixed-forms,nan,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 6.69}

  - id: quick-gelu-cancels
    reason: >-
      x * Sigmoid(x) is fused to QuickGelu, whose shader takes the sigmoid of a negative x as 1 - 1/(1 + exp(x)). At -17
      in float32 it gives 0, where the two ops alone give the correct -7.0e-7.
    class: accuracy
    covers:
      - {pattern: silu/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4380}
      - {pattern: "silu/{dense,large,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 190}
      - {pattern: "silu/{large,positions,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000}
      - {pattern: "silu/{layouts,lengths,nan,ordinary,ranks}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.2}
      - {pattern: "silu/{mixed-forms,nan,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 5.75}

  - id: tanh-cancels
    reason: >-
      Tanh is sign(x) (1 - e)/(1 + e) with e = exp(-2|x|), which has only absolute accuracy near 0. tanh(1e-30) is
      3.0e-8 in float32, tanh(1e-4) is 0 in float16, and tanh(-0) is +0.
    class: accuracy
    covers:
      - {pattern: tanh/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 44.8}
      - {pattern: tanh/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 218}
      - {pattern: tanh/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1210}
      - {pattern: "tanh/signed-zeros/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: tanh/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 233000}
      - {pattern: "tanh/{dense,mixed-forms,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 89.1}
      - {pattern: "tanh/{extremes,positions,small,subnormals}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 249}
      - {pattern: "tanh/{extremes,small}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.27e+30}
      - {pattern: "tanh/{nan,ordinary,ranks}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 15.7}
      - {pattern: "tanh/{nan,ordinary}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.37}
      - {pattern: "tanh/{positions,rounding-ties}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.22e+06}

  - id: erf-cancels
    reason: >-
      Erf is 1 minus a product, computed in the input's dtype, which has only absolute accuracy near 0. In float16,
      erf(1e-4) is 9.8e-4, not 1.1e-4, and erf(-0) is +0.
    class: accuracy
    covers:
      - {pattern: erf/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.09}
      - {pattern: erf/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 96.7}
      - {pattern: erf/ordinary/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 47.5}
      - {pattern: "erf/signed-zeros/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.7}
      - {pattern: "erf/{dense,mixed-forms,rounding-ties}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 974}
      - {pattern: "erf/{extremes,positions,small,subnormals,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2620}

  - id: wgsl-inverse-trigonometry
    reason: >-
      WGSL allows asin and acos an absolute error of about 6.8e-5, and atan 4,096 ULP. With Mesa's driver, asin(0.5) is
      0.523645, not 0.523599, and atan(0.001) is 0.00099998.
    class: documented
    covers:
      - {pattern: "acos/{dense,extremes,infinities,layouts,lengths,nan,ordinary,positions,ranks}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 125}
      - {pattern: "acos/{rounding-ties,scalar,small,special-points,table,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 123}
      - {pattern: "acos/{signed-zeros,subnormals}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 57.3}
      - {pattern: asin/table/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 229}
      - {pattern: "asin/{dense,layouts,lengths,nan,ordinary,ranks,small,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 437}
      - {pattern: "asin/{extremes,infinities,rounding-ties,scalar,signed-zeros,special-points,subnormals}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 267}
      - {pattern: atan/table/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.57}
      - {pattern: "atan/{dense,layouts,lengths,nan,ordinary,rounding-ties}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 55.6}
      - {pattern: "atan/{extremes,infinities,signed-zeros,special-points,subnormals}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 11.1}
      - {pattern: "atan/{large,scalar}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.3}
      - {pattern: "atan/{positions,ranks,small,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 55.6}
      - {pattern: "{acos,asin}/near-points/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 290}

  - id: wgsl-log-near-one
    reason: >-
      Between 0.5 and 2, WGSL asks of log only an absolute error of 2^-21. With Mesa's driver, log(0.99999994) is
      -1.03e-7, not -5.96e-8.
    class: documented
    covers:
      - {pattern: log/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 230}
      - {pattern: log/layouts/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 385}
      - {pattern: log/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2010}
      - {pattern: log/ordinary/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.7}
      - {pattern: log/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 34.8}
      - {pattern: log/small/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.94}
      - {pattern: log/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 47.8}
      - {pattern: "{log,log10,log2}/nan/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 71.9}
      - {pattern: "{log,log10,log2}/near-points/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.74e+06}
      - {pattern: "{log10,log2}/lengths/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1400}
      - {pattern: "{log10,log2}/{dense,layouts}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 270}
      - {pattern: "{log10,log2}/{ordinary,small}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.87}
      - {pattern: "{log10,log2}/{ranks,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 32.3}

  - id: wgsl-trigonometry-of-large-angles
    reason: >-
      WGSL bounds the error of sin and cos only between -pi and pi, and that of tan follows from theirs. With Mesa's
      driver, sin(1e10) is -1, not -0.4875.
    class: documented
    covers:
      - {pattern: cos/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 9.27e+07}
      - {pattern: sin/large/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3.17e+09}
      - {pattern: sin/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 3710}
      - {pattern: tan/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.76e+06}
      - {pattern: "{cos,sin,tan}/extremes/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 9.45e+06}
      - {pattern: "{cos,tan}/large/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.19e+09}

  - id: hyperbolic-functions-cancel-and-overflow
    reason: >-
      With Mesa's driver, the hyperbolic functions and their inverses cancel and overflow as their textbook formulas do.
      In float32, sinh(1e-30) is 3.0e-8, asinh(1e-8) and atanh(1e-8) are 0, and cosh(89) and acosh(1e20) are inf, not
      2.2e38 and 46.7.
    class: accuracy
    covers:
      - {pattern: acosh/extremes/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: acosh/near-points/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 181}
      - {pattern: "acosh/{positions,rounding-ties}/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.57}
      - {pattern: asinh/nan/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 97.6}
      - {pattern: asinh/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 2.64e+06}
      - {pattern: asinh/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 96700}
      - {pattern: "asinh/{dense,extremes,positions,subnormals}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 286}
      - {pattern: "asinh/{dense,layouts,lengths}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 986}
      - {pattern: "asinh/{mixed-forms,rounding-ties,small,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 304}
      - {pattern: "asinh/{ordinary,ranks}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.5}
      - {pattern: atanh/lengths/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2900}
      - {pattern: atanh/ordinary/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 29.7}
      - {pattern: atanh/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.64e+06}
      - {pattern: atanh/ranks/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 14.3}
      - {pattern: atanh/rounding-ties/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 345000}
      - {pattern: "atanh/{dense,extremes,mixed-forms,nan,positions,rounding-ties,small,subnormals,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283}
      - {pattern: "atanh/{dense,layouts,nan,tails}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1560}
      - {pattern: cosh/dense/float16/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.64}
      - {pattern: cosh/small/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1}
      - {pattern: "cosh/tails/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.61}
      - {pattern: sinh/dense/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 64.5}
      - {pattern: sinh/positions/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.97e+06}
      - {pattern: sinh/tails/float32/forward, targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 73800}
      - {pattern: "sinh/{dense,nan}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 97.6}
      - {pattern: "sinh/{extremes,mixed-forms,positions,rounding-ties,small,subnormals,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 283}
      - {pattern: "sinh/{extremes,small}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.27e+30}
      - {pattern: "sinh/{layouts,lengths}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 349}
      - {pattern: "sinh/{ordinary,ranks}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.3}
      - {pattern: "{acosh,asinh,cosh,sinh}/large/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1.51}
      - {pattern: "{acosh,asinh}/{extremes,large}/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{asinh,atanh,sinh}/ordinary/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 10.1}
      - {pattern: "{asinh,atanh,sinh}/signed-zeros/{float16,float32}/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: special, ceiling: 1}
      - {pattern: "{asinh,atanh}/small/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69e+06}
      - {pattern: "{asinh,sinh}/nan/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 57.7}
      - {pattern: "{asinh,sinh}/rounding-ties/float32/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.69e+06}

  - id: float16-exp-of-large-inputs
    reason: With Mesa's driver, float16 Exp is off by 10 ULP near the top of its range. exp(10.375) is 31888, not 32048.
    class: accuracy
    covers:
      - {pattern: "exp/{dense,large,tails}/float16/forward", targets: onnxruntime/graph/webgpu, status: fail, kind: wrong, ceiling: 2.41}

  - id: no-derivatives
    reason: ONNX Runtime has no automatic differentiation.
    class: unsupported
    covers:
      - {pattern: "selu/*/*/{gradcheck,gradgradcheck}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{abs,acos,acosh,add,asin,asinh,atan,atanh,batch_norm,batch_norm_training}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits,celu,clip,cos,cosh}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{cosine_similarity,cumsum,divide,elu,elu_grad,erf,exp,exp2,fmod,gelu,gelu_grad}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{gelu_tanh,glu,group_norm,hard_shrink,hard_sigmoid,hard_swish,hard_tanh,huber_loss}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{instance_norm,kl_div,l1_loss,l1_norm,l2_norm,l2_normalize,layer_norm,leaky_relu}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{lerp,local_response_norm,log,log10,log2,log_sigmoid,log_softmax,log_softmax_grad}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{logaddexp,logit,logsumexp,matmul,max,maximum,mean,min,minimum,mish,mse_loss}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{multiply,nan_to_num,neg,nll_loss,pow,prelu,prod,reciprocal,relu,relu6,relu_grad}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{remainder,rms_norm,rsqrt,selu,selu_grad,sigmoid,sigmoid_grad,silu,sin,sinc,sinh}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{soft_shrink,softmax,softmax_cross_entropy,softmax_grad,softplus,softplus_grad}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{softsign,sparse_softmax_cross_entropy,sqrt,square,squared_difference,std,subtract}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{sum,tan,tanh,tanh_grad,var,where,xlogy}/*/*/{grad,gradgrad}", targets: onnxruntime/graph/webgpu, status: unsupported}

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
      - {pattern: "xlogy/*/*/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{abs,add,batch_norm,batch_norm_training,clip,cosine_similarity,cumsum}/*/{bfloat16,float64}/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{abs,neg,relu}/*/{int16,int32,int64,int8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{acos,acosh,asin,asinh,atan,atanh,binary_cross_entropy_with_logits,cos,cosh,elu}/*/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{add,clip,maximum,minimum,multiply,square,subtract,where}/*/{int16,int64,int8,uint16,uint64,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{all,any,bitwise_and,bitwise_not,bitwise_or,bitwise_xor,isfinite,isinf,isnan,logical_or}/*/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argmax,argmin,greater,greater_equal,less}/*/{bfloat16,float64,int16,int64,int8,uint16,uint64,uint8}/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{argmax,argmin}/all-axes/*/*", targets: onnxruntime/graph/webgpu, status: unsupported}
      - {pattern: "{binary_cross_entropy,fmod,group_norm,kl_div,local_response_norm,nan_to_num,remainder}/*/*/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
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

  - id: onnx-attributes-are-float32
    reason: ONNX holds float attributes as float32, so a float64 model cannot state hard_sigmoid's slope of 1/6.
    class: unsupported
    covers:
      - {pattern: "hard_sigmoid/*/float64/forward", targets: onnxruntime/graph/webgpu, status: unsupported}
