format: 1
recorded:
  ngraph:
    version: "0.18.0"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vpopcntdq, avx512bw, avx512cd,
      avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [ngraph/graph/cpu]
    ops: [add, argmax, cumsum, exp, expm1, fmod, log1p, log_softmax, matmul, max, maximum, mean, relu, selu, sigmoid,
      sigmoid_grad, softmax, softmax_cross_entropy, softplus, sum, tanh, trunc_divide]
entries:

  - id: softplus-as-log-of-one-plus-exp
    reason: >-
      With the bridge, Softplus behaves as log(1 + exp(x)), which overflows and cancels. In float32, softplus(100) is
      inf, or 88.72 in a longer tensor, and softplus(-20) is 0. TensorFlow alone gives 100 and 2.06e-9.
    class: bug
    covers:
      - {pattern: "softplus/dense/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 4660, bad: 4572, special: 0}
      - {pattern: softplus/far-out/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 347000, bad: 2, special: 1}
      - {pattern: softplus/infinities/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 524, special: 516}
      - {pattern: softplus/lengths/float64/forward, targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.68, bad: 742, special: 0}
      - {pattern: softplus/mixed-forms/float64/forward, targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.68, bad: 94, special: 0}
      - {pattern: "softplus/{beyond-float32,nan,ordinary}/float64/forward", targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.68, bad: 32, special: 0}
      - {pattern: softplus/large/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: wrong, ceiling: 1.64e+06, bad: 1946, special: 12}
      - {pattern: softplus/positions/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: wrong, ceiling: 1.64e+06, bad: 6234, special: 28}
      - {pattern: softplus/tails/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: wrong, ceiling: 1.64e+06, bad: 1946, special: 4}
      - {pattern: "softplus/{extremes,rounding-ties}/float32/forward", targets: ngraph/graph/cpu, status: fail, kind: wrong, ceiling: 1.64e+06, bad: 1244, special: 6}
      - {pattern: "softplus/{extremes,rounding-ties}/float64/forward", targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 838, special: 830}
      - {pattern: softplus/large/float64/forward, targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 8.68e+13, bad: 2077, special: 1944}
      - {pattern: softplus/positions/float64/forward, targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 8.68e+13, bad: 8311, special: 4156}
      - {pattern: softplus/tails/float64/forward, targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 8.68e+13, bad: 2077, special: 716}
      - {pattern: softplus/layouts/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.31, bad: 362, special: 0}
      - {pattern: softplus/lengths/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.31, bad: 2114, special: 0}
      - {pattern: softplus/ranks/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.31, bad: 14, special: 0}
      - {pattern: "softplus/{nan,ordinary}/float32/forward", targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.31, bad: 48, special: 0}

  - id: integer-matmul-in-float32
    reason: >-
      With the bridge, an int32 or int64 MatMul keeps only float32's 24 bits. [[16777217]] times [[1]] is 16777216;
      TensorFlow alone gives 16777217.
    class: bug
    covers:
      - {pattern: matmul/integer-limits/int32/forward, targets: ngraph/graph/cpu, status: fail, kind: wrong, ceiling: 1.72e+10, bad: 18, special: 0}
      - {pattern: matmul/integer-limits/int64/forward, targets: ngraph/graph/cpu, status: fail, kind: wrong, ceiling: 7.38e+19, bad: 18, special: 0}
      - {pattern: "matmul/large-integers/{int32,int64}/forward", targets: ngraph/graph/cpu, status: fail, kind: wrong, ceiling: 456, bad: 395, special: 0}

  - id: softmax-of-nan-gives-zeros
    reason: >-
      With the bridge, the softmax of [1, NaN, 2, 3] is [0, NaN, 0, 0]. The sum is NaN, so every element should be, as
      it is in TensorFlow alone.
    class: bug
    same_as: openvino/exp-of-nan-is-infinite
    covers:
      - {pattern: softmax/nan/float64/forward, targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: softmax/nan-at-lengths/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 86050, special: 86050}
      - {pattern: softmax/nan/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 1528, special: 1520}

  - id: sigmoid-of-a-scalar-throws
    reason: >-
      The bridge takes a float32 Sigmoid of rank 0, and nGraph then throws a bare std::exception. TensorFlow alone gives
      sigmoid(1) = 0.731. The gradient of softplus is a Sigmoid, and fails too.
    class: bug
    covers:
      - {pattern: "sigmoid/scalar/float32/{forward,grad}", targets: ngraph/graph/cpu, status: error}
      - {pattern: softplus/scalar/float32/grad, targets: ngraph/graph/cpu, status: error}

  - id: cross-entropy-of-no-classes-crashes
    reason: >-
      With the bridge, softmax_cross_entropy_with_logits_v2 on the shape (3, 0) kills the process with SIGFPE.
      TensorFlow alone gives three zeros.
    class: bug
    covers:
      - {pattern: softmax_cross_entropy/empty-rows/float32/forward, targets: ngraph/graph/cpu, status: crash}

  - id: exp-overflows-early
    reason: >-
      In a vector's body, exp overflows although the result fits: float32 exp(88.5) is inf, not 2.72e38, and float64
      exp(709.6) is inf, not 1.50e308. TensorFlow 1.14 does the same without the bridge.
    class: bug
    covers:
      - {pattern: "exp/tails/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 28, special: 20}

  - id: tanh-approximation
    reason: >-
      Float32 tanh leaves its range by a last place, as tanh(-8.383948) = -1.0000001, and is 0 for tiny normal numbers
      such as 2e-36.
    class: accuracy
    covers:
      - {pattern: tanh/small/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 91.7, bad: 94, special: 0}
      - {pattern: tanh/dense/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 66, special: 0}
      - {pattern: tanh/tails/float32/forward, targets: ngraph/graph/cpu, status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 10, special: 0}

  - id: nan-lost-in-max
    reason: >-
      The largest of three NaNs is -inf, and maximum keeps a NaN only as its first operand: maximum(0, NaN) is 0, but
      maximum(NaN, 0) is NaN. TensorFlow 1.14 does the same without the bridge.
    class: bug
    covers:
      - {pattern: max/nan/float64/forward, targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "max/{all-nan,nan}/float32/forward", targets: ngraph/graph/cpu, status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "maximum/nan/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fail, kind: inconsistent, ceiling: 1, bad: 1028, special: 1020}

  - id: lowest-integer-over-minus-one-crashes
    reason: >-
      TruncateDiv and TruncateMod of the lowest int32 or int64 by -1 kill the process with SIGFPE. The bridge leaves
      both to TensorFlow 1.14, which does the same without it.
    class: bug
    covers:
      - {pattern: "{fmod,trunc_divide}/integer-limits/{int32,int64}/forward", targets: ngraph/graph/cpu, status: crash}

  - id: grappler-makes-a-bfloat16-reciprocal
    reason: >-
      TensorFlow 1.14 rewrites the division in the gradient of a bfloat16 mean into a Reciprocal, for which it has no
      bfloat16 kernel, and raises NotFoundError. It does the same without the bridge.
    class: bug
    covers:
      - {pattern: "mean/{degenerate-rows,large,large-mean,long,masked,one-sign,ordinary,small,spikes,ties}/bfloat16/grad", targets: ngraph/graph/cpu, status: error}
      - {pattern: softmax_cross_entropy/ordinary-reduction.mean/bfloat16/grad, targets: ngraph/graph/cpu, status: error}

  - id: dtypes-left-to-tensorflow
    reason: The bridge takes no float16, bfloat16 or complex tensors, and silently leaves such graphs to TensorFlow.
    class: unsupported
    covers:
      - {pattern: add/signed-zeros/bfloat16/forward, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "relu/near-points/bfloat16/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: selu/table-2x5/float16/forward, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "sigmoid/derivatives/complex64/{grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: sigmoid_grad/derivative/complex64/grad, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: softmax_cross_entropy/ordinary-reduction.mean/float16/grad, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "softmax_cross_entropy/ordinary-reduction.mean/{bfloat16,float16}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "softmax_cross_entropy/ordinary-reduction.sum/{bfloat16,float16}/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: softplus/gradient-5x3x6/float16/grad, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: sum/mixed-forms/bfloat16/forward, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: sum/tenths/float16/forward, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "tanh/{infinities,nan}/float16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,argmax,cumsum,exp,expm1,log1p,log_softmax}/{extremes,infinities,large,nan,ordinary,small}/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,argmax,cumsum,matmul,max,maximum,mean,relu}/{extremes,infinities,large,nan,ordinary,small}/bfloat16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,cumsum,exp,expm1,log1p,log_softmax,matmul,max,maximum,mean,relu,selu}/mixed-forms/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,cumsum,exp,expm1,log1p,log_softmax,matmul,max,maximum,mean}/{large,ordinary,small}/float16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,cumsum,exp,expm1,log1p,matmul,mean,sigmoid,sigmoid_grad,sum,tanh}/mixed-forms/complex64/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,cumsum,exp,expm1,log1p,matmul,mean,sigmoid}/ordinary/{complex128,complex64}/{forward,grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,cumsum,matmul,max,maximum,mean,relu,softmax_cross_entropy,softplus}/mixed-forms/bfloat16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,cumsum,matmul,max,maximum,relu,softmax_cross_entropy,sum}/{large,ordinary,small}/bfloat16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,exp,expm1,log1p,maximum,relu,selu,sigmoid,sigmoid_grad,softplus}/{infinities,nan}/float16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,exp,expm1,log1p,maximum,relu,selu,sigmoid}/{dense,special-points,tails}/float16/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,exp,expm1,log1p,maximum,relu,selu,sigmoid}/{positions,rounding-ties,subnormals}/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,exp,expm1,log1p,sigmoid,sigmoid_grad,tanh}/small/{complex128,complex64}/{forward,grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,exp,expm1,log1p,tanh}/signed-zeros/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,maximum,relu,softplus}/tails/bfloat16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,maximum,relu,softplus}/{dense,positions,rounding-ties,special-points,subnormals}/bfloat16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,maximum,relu}/{dense,infinities,nan,special-points,tails}/bfloat16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,maximum,sigmoid_grad}/{lopsided,near-equal}/float16/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,maximum}/mixed-forms/float16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{add,maximum}/{lopsided,near-equal}/bfloat16/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{argmax,cumsum,log_softmax,matmul,max,mean,softmax,softmax_cross_entropy,sum}/{degenerate-rows,large-mean,long,long-constant}/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{argmax,cumsum,log_softmax,matmul,max,mean,softmax,softmax_cross_entropy,sum}/{masked,mixed-magnitudes,one-sign,spikes,ties}/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{argmax,cumsum,log_softmax,max,mean,softmax,sum}/long-columns/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{argmax,cumsum,matmul,max,mean,softmax_cross_entropy,sum}/{degenerate-rows,large-mean,long,long-constant}/bfloat16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{argmax,cumsum,matmul,max,mean,softmax_cross_entropy,sum}/{masked,mixed-magnitudes,one-sign,spikes,ties}/bfloat16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{argmax,cumsum,matmul,max,sum}/every-position/{bfloat16,float16}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{argmax,cumsum,max,mean,sum}/long-columns/bfloat16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,log_softmax,matmul,max,mean,softmax}/{degenerate-rows,large-mean,long,masked,one-sign,spikes,ties}/float16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,matmul,max,softmax_cross_entropy,sum}/{degenerate-rows,large-mean,long,masked,one-sign}/bfloat16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,matmul,max,softmax_cross_entropy,sum}/{spikes,ties}/bfloat16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{log1p,relu,selu}/near-points/float16/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{matmul,max,maximum,mean,relu,selu,sigmoid}/{extremes,infinities,large,nan,ordinary,small}/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{relu,selu,sigmoid,sigmoid_grad,softmax,softmax_cross_entropy}/{large,ordinary,small}/float16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{sigmoid,sigmoid_grad,softmax,softmax_cross_entropy,softplus,sum,tanh}/mixed-forms/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{sigmoid_grad,softmax,softmax_cross_entropy}/{extremes,infinities,large,nan,ordinary,small}/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{sigmoid_grad,softplus,tanh}/{dense,special-points,tails}/float16/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{sigmoid_grad,softplus,tanh}/{positions,rounding-ties,subnormals}/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{sigmoid_grad,sum,tanh}/ordinary/{complex128,complex64}/{forward,grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{softmax_cross_entropy,softplus,sum}/{extremes,infinities,large,nan,ordinary,small}/bfloat16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{softmax_cross_entropy,sum}/{degenerate-rows,large-mean,long,masked,one-sign,spikes,ties}/float16/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{softplus,sum,tanh}/{extremes,infinities,large,nan,ordinary,small}/float16/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{softplus,sum,tanh}/{large,ordinary,small}/float16/grad", targets: ngraph/graph/cpu, status: fallback}

  - id: ops-left-to-tensorflow
    reason: >-
      The bridge silently leaves these ops to TensorFlow: Cumsum, Expm1, Log1p, Selu, SeluGrad, TruncateDiv,
      TruncateMod, SoftmaxCrossEntropyWithLogits, BatchMatMulV2 and ReciprocalGrad.
    class: unsupported
    covers:
      - {pattern: "cumsum/axes/float32/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: cumsum/empty-rows/float32/forward, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/every-position/{float32,float64,int16,int32,int64,int8,uint16,uint8}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/integer-limits/{int32,int64,int8}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/long-columns/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: cumsum/long-exact/int32/forward, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/ordinary-exclusive.false-reverse.false/float32/{grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/ordinary-exclusive.false-reverse.false/{float32,int32}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/ordinary-exclusive.false-reverse.true/float32/{grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/ordinary-exclusive.false-reverse.true/{float32,int32}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.false/float32/{grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.false/{float32,int32}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.true/float32/{grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/ordinary-exclusive.true-reverse.true/{float32,int32}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: cumsum/ordinary/int8/forward, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "cumsum/ties/{int16,int32,int64,int8,uint16,uint8}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: expm1/tiny/float32/forward, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "fmod/{broadcasting,huge-quotient}/float32/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "fmod/{lopsided,near-equal}/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "matmul/ordinary-batched/float32/{forward,grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "selu/gradient-2x5/float64/{grad,gradcheck}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: selu/scalar/float32/grad, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "selu/second-order-2x5/float32/{gradgrad,gradgradcheck}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "selu/table-2x5/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "selu/{dense,infinities,nan,near-points,special-points,table,tails}/{float32,float64}/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "softmax_cross_entropy/{ordinary-reduction.mean,ordinary-reduction.sum}/{float32,float64}/{forward,grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "softmax_cross_entropy/{uniform-400x1000,uniform-400x1000-derived}/float32/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "trunc_divide/full-range/{int16,uint16,uint8}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: trunc_divide/past-float32/int32/forward, targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,expm1,fmod,log1p,selu,softmax_cross_entropy}/{beyond-float32,mixed-forms}/float64/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,expm1,fmod,log1p,selu,softmax_cross_entropy}/{empty,extremes,infinities,large,lengths,nan}/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,expm1,fmod,log1p,selu,softmax_cross_entropy}/{layouts,table}/float32/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,expm1,fmod,log1p,selu,softmax_cross_entropy}/{ordinary,small}/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,expm1,fmod,log1p,selu}/ranks/float32/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,fmod,trunc_divide}/table/int32/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,fmod,trunc_divide}/{large-integers,mixed-forms,ordinary}/{int32,int64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,fmod}/invalid/float32/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,log1p,selu,softmax_cross_entropy}/{large,ordinary,small}/{float32,float64}/gradgrad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,selu,softmax_cross_entropy}/beyond-float32/float64/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,selu,softmax_cross_entropy}/layouts/float32/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,selu,softmax_cross_entropy}/{large,ordinary,small}/{float32,float64}/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,selu}/ranks/float32/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,softmax_cross_entropy}/nan-at-lengths/float32/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,softmax_cross_entropy}/one-element/float32/grad", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,softmax_cross_entropy}/spikes/{float32,float64}/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,softmax_cross_entropy}/ties/{float32,float64}/{forward,grad,gradgrad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,softmax_cross_entropy}/{degenerate-rows,large-mean,long,masked,one-sign}/{float32,float64}/{forward,grad}", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,softmax_cross_entropy}/{long-constant,mixed-magnitudes}/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{cumsum,trunc_divide}/{integer-limits,ordinary}/{int16,uint16,uint8}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{expm1,fmod,log1p,selu}/scalar/float32/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{expm1,fmod,log1p,selu}/{dense,positions,rounding-ties,special-points}/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{expm1,fmod,log1p,selu}/{subnormals,tails}/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{expm1,fmod,log1p}/signed-zeros/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{expm1,log1p,selu,softmax_cross_entropy}/table/float64/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{fmod,trunc_divide}/full-range/{int32,int64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{log1p,selu}/near-points/{float32,float64}/forward", targets: ngraph/graph/cpu, status: fallback}
      - {pattern: "{log1p,selu}/{dense,special-points,tails}/{float32,float64}/gradgrad", targets: ngraph/graph/cpu, status: fallback}

  - id: integer-types-that-ngraph-lacks
    reason: >-
      The bridge takes the op and then refuses its dtype: int8 and int16 in any op, and int64, uint8 and uint16 in
      ArgMax.
    class: unsupported
    covers:
      - {pattern: "argmax/*/{uint16,uint8}/*", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "argmax/{every-position,integer-limits,large-integers,ordinary,ties}/int64/forward", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "{add,argmax,max,relu,sum}/*/{int16,int8}/*", targets: ngraph/graph/cpu, status: unsupported}

  - id: not-in-tensorflow-1.14
    reason: >-
      TensorFlow 1.14 has no CPU kernel for the op in this dtype. It also has no gradient for TruncateMod, and its
      matmul takes no vectors.
    class: unsupported
    covers:
      - {pattern: "add/*/{uint16,uint32,uint64}/*", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "fmod/*/*/{grad,gradgrad}", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "fmod/*/{bfloat16,float16,int16,int8,uint16,uint32,uint64,uint8}/*", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "matmul/{ordinary-matrix-vector,ordinary-vector-matrix,ordinary-vectors}/*/*", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "maximum/*/{int16,int8,uint16,uint32,uint64,uint8}/*", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "softplus/*/bfloat16/grad", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "trunc_divide/*/{bfloat16,float16,float32,float64,int8,uint32,uint64}/*", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "{argmax,cumsum,max,sum}/*/{uint32,uint64}/*", targets: ngraph/graph/cpu, status: unsupported}
      - {pattern: "{exp,expm1,log1p,log_softmax,selu,sigmoid,sigmoid_grad,softmax,tanh}/*/bfloat16/*", targets: ngraph/graph/cpu, status: unsupported}

  - id: not-bound
    reason: The worker binds only a sample of the ops, and its argmax takes no keepdims.
    class: unsupported
    covers:
      - {pattern: "argmax/{all-axes,axes,mixed-forms}/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{abs,acos,acosh,all,angle,any,argmin,asin,asinh,atan,atan2,atanh,batch_norm,batch_norm_training}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits,bitwise_and,bitwise_not,bitwise_or}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{bitwise_xor,cbrt,ceil,celu,clip,conj,copysign,cos,cosh,cosine_similarity,cumprod,digamma,divide}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{elu,elu_grad,equal,erf,erfc,erfinv,exp2,floor,floor_divide,gelu,gelu_grad,gelu_tanh,glu,greater}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{greater_equal,group_norm,hard_shrink,hard_sigmoid,hard_swish,hard_tanh,huber_loss,hypot,imag}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{instance_norm,isfinite,isinf,isnan,kl_div,l1_loss,l1_norm,l2_norm,l2_normalize,layer_norm}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{leaky_relu,left_shift,lerp,less,less_equal,lgamma,local_response_norm,log,log10,log2}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{log_sigmoid,log_softmax_grad,logaddexp,logcumsumexp,logical_and,logical_not,logical_or}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{logical_xor,logit,logsumexp,min,minimum,mish,mse_loss,multiply,nan_to_num,neg,nll_loss}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{not_equal,pow,prelu,prod,real,reciprocal,relu6,relu_grad,remainder,right_shift,rms_norm,round}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{rsqrt,selu_grad,sign,silu,sin,sinc,sinh,soft_shrink,softmax_grad,softplus_grad,softsign}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{sparse_softmax_cross_entropy,sqrt,square,squared_difference,std,subtract,tan,tanh_grad,trunc}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{var,where,xlogy}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{adaptive_avg_pool2d,addmm,arange,argsort,avg_pool1d,avg_pool2d,avg_pool3d,broadcast_to,cast}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{cholesky,col2im,concat,conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d,depth_to_space}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{depthwise_conv2d,dequantize,det,diagonal,eigh,einsum,embedding,expand_dims,fft,flip,gather}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{gather_elements,gather_nd,grid_sample,gru_cell,ifft,im2col,inv,irfft,linear,lstm_cell}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{matmul_int8,max_pool1d,max_pool2d,max_pool3d,nonzero,one_hot,outer,pad,qr,quantize,reshape}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{resize_cubic,resize_linear,resize_nearest,rfft,roll,rotary_embedding}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{scaled_dot_product_attention,scatter_add,scatter_elements,scatter_nd,searchsorted,segment_max}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{segment_mean,segment_sum,slice,solve,sort,space_to_depth,split,squeeze,stack,svd,tile,top_k}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
      - {pattern: "{trace,transpose,triangular_solve,tril,triu,unique}/*/*/*", targets: ngraph/graph/cpu, status: unmapped}
