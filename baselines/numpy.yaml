format: 1
recorded:
  numpy:
    version: "2.4.6"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vpopcntdq, avx512bw, avx512cd,
      avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [numpy/eager/cpu]
    ops: [abs, acos, acosh, add, all, angle, any, arange, argmax, argmin, argsort, asin, asinh, atan, atan2, atanh,
      bitwise_and, bitwise_not, bitwise_or, bitwise_xor, broadcast_to, cast, cbrt, ceil, cholesky, clip, concat, conj,
      copysign, cos, cosh, cumprod, cumsum, det, diagonal, digamma, divide, eigh, einsum, embedding, equal, erf, erfc,
      erfinv, exp, exp2, expand_dims, expm1, fft, flip, floor, floor_divide, fmod, gather, gather_elements, gather_nd,
      greater, greater_equal, hypot, ifft, imag, inv, irfft, isfinite, isinf, isnan, l1_norm, l2_norm, left_shift, less,
      less_equal, lgamma, log, log10, log1p, log2, log_sigmoid, log_softmax, logaddexp, logcumsumexp, logical_and,
      logical_not, logical_or, logical_xor, logit, logsumexp, matmul, matmul_int8, max, maximum, mean, min, minimum,
      multiply, nan_to_num, neg, nonzero, not_equal, outer, pad, pow, prod, qr, real, reciprocal, remainder, reshape,
      resize_linear, resize_nearest, rfft, right_shift, roll, round, scatter_add, scatter_elements, scatter_nd,
      searchsorted, segment_max, segment_sum, selu, sigmoid, sigmoid_grad, sign, sin, sinc, sinh, slice, softmax,
      softmax_cross_entropy, softplus, solve, sort, split, sqrt, square, squeeze, stack, std, subtract, sum, svd, tan,
      tanh, tile, trace, transpose, triangular_solve, tril, triu, trunc, unique, var, where, xlogy]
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

  - id: float16-accumulates-in-float16
    reason: >-
      Along an axis that is not the fastest in memory, a sum adds one element at a time in the input's dtype, as the
      notes of np.sum say. In float16, ones((4096, 2)).sum(0) is 2048, not 4096. The norms, var and std inherit this.
    class: documented
    covers:
      - {pattern: sum/mixed-forms/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 2.53, bad: 12, special: 0}
      - {pattern: "{l1_norm,sum}/long-columns/float16/forward", targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 228, bad: 3, special: 0}
      - {pattern: "{l2_norm,std,var}/long-columns/float16/forward", targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 32.5, bad: 3, special: 0}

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

  - id: scipy-float16-exponentials-summed-in-float16
    reason: >-
      SciPy sums the exponentials in float16, which stalls along an axis that is not the fastest in memory.
      logsumexp(zeros((4096, 2)), axis=0) is 7.625, not 8.32.
    class: accuracy
    covers:
      - {pattern: log_softmax/long-columns/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 16.5, bad: 12300, special: 0}
      - {pattern: logsumexp/long-columns/float16/forward, targets: numpy/eager/cpu, status: fail, kind: wrong, ceiling: 7.82, bad: 3, special: 0}

  - id: float16-variance-overflows
    reason: >-
      The squared deviations are summed in the input's precision, as the notes of np.var say, and overflow before the
      division. In float16, var and std of [200, -200, 200, -200] are inf, not 40000 and 200.
    class: documented
    covers:
      - {pattern: "{std,var}/large/float16/forward", targets: numpy/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 9, special: 8}
      - {pattern: "{std,var}/long/float16/forward", targets: numpy/eager/cpu, status: fail, kind: special, ceiling: 1, bad: 8, special: 4}

  - id: no-autodiff
    reason: NumPy has no automatic differentiation.
    class: unsupported
    covers:
      - {pattern: "selu/*/*/{gradcheck,gradgradcheck}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{abs,acos,acosh,add,angle,asin,asinh,atan,atan2,atanh,cbrt,clip,conj,copysign,cos}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{cosh,cumprod,cumsum,digamma,divide,erf,erfc,erfinv,exp,exp2,expm1,fmod,hypot,imag}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{l1_norm,l2_norm,lgamma,log,log10,log1p,log2,log_sigmoid,log_softmax,logaddexp}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{logcumsumexp,logit,logsumexp,matmul,max,maximum,mean,min,minimum,multiply}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{nan_to_num,neg,pow,prod,real,reciprocal,remainder,selu,sigmoid,sigmoid_grad,sin}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{sinc,sinh,softmax,softmax_cross_entropy,softplus,sqrt,square,std,subtract,sum,tan}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{tanh,var,where,xlogy}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{embedding,gather,gather_elements,gather_nd,scatter_add,scatter_elements}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{scatter_nd,segment_max,segment_sum,sort}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "broadcast_to/*/*/gradgrad", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "broadcast_to/*/{float16,float32}/grad", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "broadcast_to/ties/*/*", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{concat,diagonal,expand_dims,flip,pad,reshape,roll,slice,split}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{squeeze,stack,tile,transpose,tril,triu}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{cast,cholesky,det,eigh,einsum,fft,ifft,inv,irfft,outer,qr,resize_linear}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}
      - {pattern: "{resize_nearest,rfft,solve,svd,trace,triangular_solve}/*/*/{grad,gradgrad}", targets: numpy/eager/cpu, status: unsupported}

  - id: no-bfloat16
    reason: NumPy has no bfloat16 dtype.
    class: unsupported
    covers:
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

  - id: no-such-function
    reason: Neither NumPy nor SciPy has a function with the meaning of these ops.
    class: unsupported
    covers:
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
