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
    ops: [abs, acos, acosh, add, all, any, argmax, argmin, asin, asinh, atan, atanh, batch_norm, batch_norm_training,
      binary_cross_entropy, binary_cross_entropy_with_logits, bitwise_and, bitwise_not, bitwise_or, bitwise_xor, ceil,
      celu, clip, cos, cosh, cosine_similarity, cumprod, cumsum, divide, elu, elu_grad, equal, erf, exp, exp2, floor,
      floor_divide, fmod, gelu, gelu_grad, gelu_tanh, glu, greater, greater_equal, group_norm, hard_shrink,
      hard_sigmoid, hard_swish, hard_tanh, huber_loss, instance_norm, isfinite, isinf, isnan, kl_div, l1_loss, l1_norm,
      l2_norm, l2_normalize, layer_norm, leaky_relu, left_shift, lerp, less, less_equal, local_response_norm, log,
      log10, log2, log_sigmoid, log_softmax, log_softmax_grad, logaddexp, logical_and, logical_not, logical_or,
      logical_xor, logit, logsumexp, matmul, max, maximum, mean, min, minimum, mish, mse_loss, multiply, nan_to_num,
      neg, nll_loss, not_equal, pow, prelu, prod, reciprocal, relu, relu6, relu_grad, remainder, right_shift, rms_norm,
      round, rsqrt, selu, selu_grad, sigmoid, sigmoid_grad, sign, silu, sin, sinc, sinh, soft_shrink, softmax,
      softmax_cross_entropy, softmax_grad, softplus, softplus_grad, softsign, sparse_softmax_cross_entropy, sqrt,
      square, squared_difference, std, subtract, sum, tan, tanh, tanh_grad, trunc, trunc_divide, var, where, xlogy]
entries:

  - id: onnxruntime-unsupported-onnxruntime-has-no-automatic-differentiation
    reason: >-
      The framework refuses these. For abs/beyond-float32/float64/grad: onnxruntime has no automatic differentiation
    class: unsupported
    covers:
      - {pattern: "selu/*/*/{gradcheck,gradgradcheck}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{abs,acos,acosh,add,asin,asinh,atan,atanh,batch_norm,batch_norm_training}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{binary_cross_entropy,binary_cross_entropy_with_logits,celu,clip,cos,cosh}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{cosine_similarity,cumprod,cumsum,divide,elu,elu_grad,erf,exp,exp2,fmod,gelu}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{gelu_grad,gelu_tanh,glu,group_norm,hard_shrink,hard_sigmoid,hard_swish,hard_tanh}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{huber_loss,instance_norm,kl_div,l1_loss,l1_norm,l2_norm,l2_normalize,layer_norm}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{leaky_relu,lerp,local_response_norm,log,log10,log2,log_sigmoid,log_softmax}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{log_softmax_grad,logaddexp,logit,logsumexp,matmul,max,maximum,mean,min,minimum}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{mish,mse_loss,multiply,nan_to_num,neg,nll_loss,pow,prelu,prod,reciprocal,relu}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{relu6,relu_grad,remainder,rms_norm,rsqrt,selu,selu_grad,sigmoid,sigmoid_grad,silu}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{sin,sinc,sinh,soft_shrink,softmax,softmax_cross_entropy,softmax_grad,softplus}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{softplus_grad,softsign,sparse_softmax_cross_entropy,sqrt,square}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{squared_difference,std,subtract,sum,tan,tanh,tanh_grad,var,where,xlogy}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-unsupported-could-not-find-an-implementation-for
    reason: >-
      The framework refuses these. For abs/dense/bfloat16/forward: NotImplemented: [ONNXRuntimeError] : 9 :
      NOT_IMPLEMENTED : Could not find an implementation for Abs(13) node with name 'Abs_0'
    class: unsupported
    covers:
      - {pattern: "logaddexp/{beyond-float32,empty,extremes,infinities,large,lengths,mixed-forms,nan}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "logaddexp/{near-equal,ordinary,rounding-ties,small,special-points,subnormals,table}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "relu/*/{int16,int64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "tan/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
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
      - {pattern: "{l2_normalize,lerp,log,log10,log2,log_softmax,log_softmax_grad,logaddexp,logit}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{local_response_norm,log_sigmoid,mish,prelu,selu,sinh,softplus,softsign}/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{logsumexp,matmul,max,maximum,mean,min,minimum,mse_loss,multiply,nan_to_num,neg}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{nll_loss,pow,prod,reciprocal,relu,relu6,relu_grad,remainder,rms_norm,rsqrt}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{selu_grad,sigmoid,sigmoid_grad,silu,sin,sinc,softmax,softmax_cross_entropy}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{softmax_grad,softplus_grad,sparse_softmax_cross_entropy,sqrt,square}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{squared_difference,std,subtract,sum,tanh,tanh_grad,var,where,xlogy}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{trunc,trunc_divide}/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-unsupported-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For abs/mixed-forms/complex64/forward: NotImplementedError: Abs takes no complex64 in
      ONNX opset 26
    class: unsupported
    covers:
      - {pattern: "abs/modulus/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "celu/*/{bfloat16,float16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "celu/mixed-forms/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "equal/*/{complex128,complex64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "pow/*/{int16,int8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{abs,acos,acosh,add,asin,asinh,atan,atanh,cos,cosh,cumprod,cumsum,exp}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{cumprod,cumsum,prod,sum}/*/{int16,int8,uint16,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{left_shift,right_shift}/*/{int16,int32,int64,int8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{log,matmul,mean,neg,pow,prod,reciprocal,sigmoid,sin,sinh,sqrt,sum}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{max,min}/*/{int16,uint16}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{tan,tanh}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-all-error
    reason: untriaged
    covers:
      - {pattern: all/empty-rows/bool/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: onnxruntime-unmapped-onnxruntime-has-no-binding-for
    reason: "The adapter cannot run these. For angle/empty/complex64/forward: onnxruntime has no binding for angle"
    class: unsupported
    covers:
      - {pattern: "real/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{angle,atan2,cbrt,conj,copysign,digamma,erfc,erfinv,expm1,hypot,imag,lgamma,log1p,logcumsumexp}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}

  - id: onnxruntime-any-error
    reason: untriaged
    covers:
      - {pattern: any/empty-rows/bool/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: onnxruntime-argmax-inconsistent
    reason: untriaged
    covers:
      - {pattern: argmax/nan-at-lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 13200}
      - {pattern: "argmax/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 112}

  - id: onnxruntime-argmin-inconsistent
    reason: untriaged
    covers:
      - {pattern: argmin/nan-at-lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 12300}
      - {pattern: "argmin/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 288}

  - id: onnxruntime-cos-inaccurate
    reason: untriaged
    covers:
      - {pattern: cos/large/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.35}
      - {pattern: cos/mixed-forms/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 216}
      - {pattern: cos/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 19.6}
      - {pattern: cos/ordinary/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 65.7}
      - {pattern: cos/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.98}
      - {pattern: "cos/{dense,lengths}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 30800}
      - {pattern: "cos/{near-points,special-points}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.7e+15}

  - id: onnxruntime-unsupported-div-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For divide/mixed-forms/complex64/forward: NotImplementedError: Div takes no complex64
      in ONNX opset 26
    class: unsupported
    covers:
      - {pattern: "divide/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-unsupported-pow-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For exp2/mixed-forms/complex64/forward: NotImplementedError: Pow takes no complex64
      in ONNX opset 26
    class: unsupported
    covers:
      - {pattern: "exp2/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-floor_divide-crash
    reason: untriaged
    covers:
      - {pattern: floor_divide/integer-limits/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: crash}

  - id: onnxruntime-gelu_tanh-wrong
    reason: untriaged
    covers:
      - {pattern: gelu_tanh/positions/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 81300}
      - {pattern: "gelu_tanh/{beyond-float32,dense,extremes,infinities,large,lengths,mixed-forms,nan}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06}
      - {pattern: "gelu_tanh/{ordinary,rounding-ties,small,special-points,subnormals,table,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06}

  - id: onnxruntime-glu-inaccurate
    reason: untriaged
    covers:
      - {pattern: glu/mixed-magnitudes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.33e+06}
      - {pattern: glu/mixed-magnitudes/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.83e+13}
      - {pattern: "glu/nan/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.09}
      - {pattern: glu/spikes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 288000}
      - {pattern: glu/spikes/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.99e+07}
      - {pattern: "glu/{beyond-float32,degenerate-rows,extremes,infinities,masked,one-sign,ordinary}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.22}
      - {pattern: "glu/{degenerate-rows,extremes,infinities,layouts,masked,one-sign,ordinary}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.8}

  - id: onnxruntime-glu-wrong
    reason: untriaged
    covers:
      - {pattern: glu/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 358000}
      - {pattern: glu/large/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.33e+13}

  - id: onnxruntime-group_norm-wrong
    reason: untriaged
    covers:
      - {pattern: group_norm/large-mean/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.45}
      - {pattern: group_norm/large-mean/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.85e+08}

  - id: onnxruntime-hard_shrink-wrong
    reason: untriaged
    covers:
      - {pattern: "hard_shrink/{beyond-float32,dense,large,lengths,mixed-forms,nan,ordinary,positions}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09}
      - {pattern: "hard_shrink/{near-points,rounding-ties}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.81e+16}
      - {pattern: "hard_shrink/{small,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09}

  - id: onnxruntime-unsupported-shrink-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For hard_shrink/dense/bfloat16/forward: NotImplementedError: Shrink takes no bfloat16
      in ONNX opset 26
    class: unsupported
    covers:
      - {pattern: "{hard_shrink,soft_shrink}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-hard_shrink-special
    reason: untriaged
    covers:
      - {pattern: hard_shrink/extremes/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}

  - id: onnxruntime-unsupported-onnx-holds-s-alpha-as-which
    reason: >-
      The framework refuses these. For hard_sigmoid/beyond-float32/float64/forward: NotImplementedError: ONNX holds
      HardSigmoid's alpha as float32, which cannot hold 0.16666666666666666
    class: unsupported
    covers:
      - {pattern: "hard_sigmoid/*/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-layer_norm-error
    reason: untriaged
    covers:
      - {pattern: layer_norm/empty-rows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: onnxruntime-local_response_norm-wrong
    reason: untriaged
    covers:
      - {pattern: local_response_norm/extremes/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3320}
      - {pattern: local_response_norm/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 5.96}
      - {pattern: local_response_norm/mixed-magnitudes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 18.3}

  - id: onnxruntime-local_response_norm-special
    reason: untriaged
    covers:
      - {pattern: local_response_norm/extremes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "local_response_norm/{infinities,masked,nan}/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}

  - id: onnxruntime-local_response_norm-inaccurate
    reason: untriaged
    covers:
      - {pattern: local_response_norm/spikes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.51}

  - id: onnxruntime-unsupported-log-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For log10/mixed-forms/complex64/forward: NotImplementedError: Log takes no complex64
      in ONNX opset 26
    class: unsupported
    covers:
      - {pattern: "{log10,log2}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-log_softmax-special
    reason: untriaged
    covers:
      - {pattern: "log_softmax/{nan,with-nan}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}

  - id: onnxruntime-logaddexp-inaccurate
    reason: untriaged
    covers:
      - {pattern: logaddexp/dense/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 11}
      - {pattern: logaddexp/dense/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.11}
      - {pattern: "logaddexp/positions/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 385000}
      - {pattern: "logaddexp/{lopsided,tails}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 219000}
      - {pattern: "logaddexp/{lopsided,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.51e+13}

  - id: onnxruntime-max-wrong
    reason: untriaged
    covers:
      - {pattern: max/nan-at-lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 32100}

  - id: onnxruntime-max-inconsistent
    reason: untriaged
    covers:
      - {pattern: "max/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1}

  - id: onnxruntime-mean-special
    reason: untriaged
    covers:
      - {pattern: "mean/{empty-rows,of-nothing}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}

  - id: onnxruntime-min-wrong
    reason: untriaged
    covers:
      - {pattern: min/nan-at-lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 49700}

  - id: onnxruntime-min-inconsistent
    reason: untriaged
    covers:
      - {pattern: "min/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1}

  - id: onnxruntime-unsupported-mul-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For multiply/mixed-forms/complex64/forward: NotImplementedError: Mul takes no
      complex64 in ONNX opset 26
    class: unsupported
    covers:
      - {pattern: "{multiply,sigmoid_grad,square,tanh_grad}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-unsupported-equal-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For not_equal/mixed-forms/complex64/forward: NotImplementedError: Equal takes no
      complex64 in ONNX opset 26
    class: unsupported
    covers:
      - {pattern: "not_equal/*/{complex128,complex64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-pow-wrong
    reason: untriaged
    covers:
      - {pattern: pow/integer-limits/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.38e+19}
      - {pattern: pow/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 36}

  - id: onnxruntime-prod-wrong
    reason: untriaged
    covers:
      - {pattern: prod/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 20}

  - id: onnxruntime-rms_norm-error
    reason: untriaged
    covers:
      - {pattern: rms_norm/empty-rows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: onnxruntime-unsupported-sqrt-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For rsqrt/mixed-forms/complex64/forward: NotImplementedError: Sqrt takes no complex64
      in ONNX opset 26
    class: unsupported
    covers:
      - {pattern: "rsqrt/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-sigmoid-inaccurate
    reason: untriaged
    covers:
      - {pattern: "sigmoid/dense/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9930}
      - {pattern: sigmoid/positions/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 72500}
      - {pattern: "sigmoid/{beyond-float32,lengths,mixed-forms,nan,ordinary}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.02}
      - {pattern: "sigmoid/{large,positions,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.68e+13}
      - {pattern: "sigmoid/{large,tails}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.06e+06}
      - {pattern: "sigmoid/{layouts,lengths,nan,ordinary,ranks}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.26}

  - id: onnxruntime-silu-inaccurate
    reason: untriaged
    covers:
      - {pattern: "silu/dense/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9320}
      - {pattern: silu/positions/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 69300}
      - {pattern: "silu/{beyond-float32,lengths,mixed-forms,nan,ordinary}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.58}
      - {pattern: "silu/{large,positions}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.43e+13}
      - {pattern: "silu/{large,tails}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.01e+06}
      - {pattern: "silu/{layouts,lengths,nan,ordinary}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83}

  - id: onnxruntime-silu-wrong
    reason: untriaged
    covers:
      - {pattern: silu/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.46e+13}

  - id: onnxruntime-sin-inaccurate
    reason: untriaged
    covers:
      - {pattern: sin/large/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.3}
      - {pattern: sin/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 523000}
      - {pattern: sin/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 94.7}
      - {pattern: sin/ordinary/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 812}
      - {pattern: sin/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 38.6}
      - {pattern: "sin/{dense,mixed-forms}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5860}
      - {pattern: "sin/{near-points,special-points}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.66e+15}

  - id: onnxruntime-soft_shrink-wrong
    reason: untriaged
    covers:
      - {pattern: soft_shrink/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.89e+11}
      - {pattern: soft_shrink/near-points/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.28e+15}
      - {pattern: "soft_shrink/{beyond-float32,large,positions}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.63e+08}
      - {pattern: "soft_shrink/{dense,mixed-forms,nan,ordinary,small,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6.33e+10}

  - id: onnxruntime-soft_shrink-special
    reason: untriaged
    covers:
      - {pattern: soft_shrink/extremes/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}

  - id: onnxruntime-soft_shrink-inaccurate
    reason: untriaged
    covers:
      - {pattern: soft_shrink/rounding-ties/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.01e+15}

  - id: onnxruntime-softplus_grad-inaccurate
    reason: untriaged
    covers:
      - {pattern: "softplus_grad/dense/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5210}
      - {pattern: softplus_grad/positions/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 69000}
      - {pattern: softplus_grad/positions/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.88e+13}
      - {pattern: "softplus_grad/{beyond-float32,lengths,mixed-forms,nan,near-equal,ordinary}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.62}
      - {pattern: "softplus_grad/{layouts,lengths,nan,near-equal,ordinary}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81}

  - id: onnxruntime-softplus_grad-wrong
    reason: untriaged
    covers:
      - {pattern: "softplus_grad/{large,lopsided,tails}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.01e+06}
      - {pattern: "softplus_grad/{large,lopsided,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.44e+13}

  - id: onnxruntime-softsign-inaccurate
    reason: untriaged
    covers:
      - {pattern: softsign/extremes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1}

  - id: onnxruntime-sparse_softmax_cross_entropy-error
    reason: untriaged
    covers:
      - {pattern: "sparse_softmax_cross_entropy/empty/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: onnxruntime-sparse_softmax_cross_entropy-special
    reason: untriaged
    covers:
      - {pattern: sparse_softmax_cross_entropy/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}

  - id: onnxruntime-std-special
    reason: untriaged
    covers:
      - {pattern: std/empty-rows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}

  - id: onnxruntime-unsupported-sub-takes-no-in-onnx-opset
    reason: >-
      The framework refuses these. For subtract/mixed-forms/complex64/forward: NotImplementedError: Sub takes no
      complex64 in ONNX opset 26
    class: unsupported
    covers:
      - {pattern: "subtract/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnxruntime-sum-wrong
    reason: untriaged
    covers:
      - {pattern: sum/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 332}

  - id: onnxruntime-tanh-inaccurate
    reason: untriaged
    covers:
      - {pattern: "tanh/{dense,tails}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1}

  - id: onnxruntime-trunc-special
    reason: untriaged
    covers:
      - {pattern: trunc/beyond-float32/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "trunc/lengths/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "trunc/mixed-forms/{float16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "trunc/tails/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "trunc/{dense,extremes,nan,near-points,ordinary,positions}/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "trunc/{layouts,ranks}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}
      - {pattern: "trunc/{rounding-ties,signed-zeros,small,special-points,subnormals}/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}

  - id: onnxruntime-trunc_divide-crash
    reason: untriaged
    covers:
      - {pattern: trunc_divide/integer-limits/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: crash}

  - id: onnxruntime-var-special
    reason: untriaged
    covers:
      - {pattern: var/empty-rows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1}

  - id: onnxruntime-unsupported-fail-fail-exception-during-loading-for
    reason: >-
      The framework refuses these. For where/mixed-forms/complex64/forward: Fail: [ONNXRuntimeError] : 1 : FAIL :
      Exception during loading: MLDataType for: tensor(complex64) is not currently registered or supported
    class: unsupported
    covers:
      - {pattern: "where/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
