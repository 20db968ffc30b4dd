format: 1
recorded:
  onnxruntime:
    version: "1.32.0"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vpopcntdq, avx512bw, avx512cd,
      avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [onnxruntime/graph-unoptimized/cpu, onnxruntime/graph/cpu]
    ops: [abs, acos, acosh, adaptive_avg_pool2d, add, addmm, all, any, arange, argmax, argmin, argsort, asin, asinh,
      atan, atanh, avg_pool1d, avg_pool2d, avg_pool3d, batch_norm, batch_norm_training, binary_cross_entropy,
      binary_cross_entropy_with_logits, bitwise_and, bitwise_not, bitwise_or, bitwise_xor, broadcast_to, cast, ceil,
      celu, clip, col2im, concat, conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, cos, cosh,
      cosine_similarity, cumprod, cumsum, depth_to_space, depthwise_conv2d, dequantize, det, divide, einsum, elu,
      elu_grad, embedding, equal, erf, exp, exp2, expand_dims, flip, floor, floor_divide, fmod, gather, gather_elements,
      gather_nd, gelu, gelu_grad, gelu_tanh, glu, greater, greater_equal, grid_sample, group_norm, gru_cell,
      hard_shrink, hard_sigmoid, hard_swish, hard_tanh, huber_loss, instance_norm, isfinite, isinf, isnan, kl_div,
      l1_loss, l1_norm, l2_norm, l2_normalize, layer_norm, leaky_relu, left_shift, lerp, less, less_equal, linear,
      local_response_norm, log, log10, log2, log_sigmoid, log_softmax, log_softmax_grad, logaddexp, logical_and,
      logical_not, logical_or, logical_xor, logit, logsumexp, lstm_cell, matmul, matmul_int8, max, max_pool1d,
      max_pool2d, max_pool3d, maximum, mean, min, minimum, mish, mse_loss, multiply, nan_to_num, neg, nll_loss, nonzero,
      not_equal, one_hot, outer, pad, pow, prelu, prod, quantize, reciprocal, relu, relu6, relu_grad, remainder,
      reshape, resize_cubic, resize_linear, resize_nearest, right_shift, rms_norm, rotary_embedding, round, rsqrt,
      scaled_dot_product_attention, scatter_add, scatter_elements, scatter_nd, segment_max, segment_sum, selu,
      selu_grad, sigmoid, sigmoid_grad, sign, silu, sin, sinc, sinh, slice, soft_shrink, softmax, softmax_cross_entropy,
      softmax_grad, softplus, softplus_grad, softsign, sort, space_to_depth, sparse_softmax_cross_entropy, split, sqrt,
      square, squared_difference, squeeze, stack, std, subtract, sum, tan, tanh, tanh_grad, tile, top_k, trace,
      transpose, tril, triu, trunc, trunc_divide, unique, var, where, xlogy]
entries:

  - id: integer-div-traps
    reason: >-
      Div of the lowest int32 or int64 by -1 kills the process with SIGFPE. Division by zero is checked for and raises
      an error, but this overflow is not.
    class: bug
    covers:
      - {pattern: "{floor_divide,trunc_divide}/integer-limits/{int32,int64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: crash}

  - id: reduce-max-drops-elements-after-nan
    reason: >-
      Whether ReduceMax and ReduceMin return a NaN depends on its position, and it can hide other elements. The maximum
      of [NaN, 1, 4] is NaN and of [1, NaN, 4] is 4, and that of [1, NaN, 1, 4] is 1, which is right under no
      convention.
    class: bug
    covers:
      - {pattern: "{max,min}/nan-at-lengths/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 49700, bad: 16, special: 14}
      - {pattern: "{max,min}/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 16, special: 8}

  - id: argmax-nan-depends-on-position
    reason: >-
      ArgMax and ArgMin choose a NaN only if it comes first. ArgMax of [NaN, 1, 4] is 0, the NaN, but of [1, NaN, 4] it
      is 2.
    class: bug
    covers:
      - {pattern: "argmax/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 112, bad: 12, special: 0}
      - {pattern: "argmin/nan/{float16,float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 288, bad: 4, special: 0}
      - {pattern: "{argmax,argmin}/nan-at-lengths/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 13200, bad: 10, special: 0}

  - id: float64-log-softmax-loses-nan
    reason: >-
      In float64 a NaN does not reach the rest of its row, and the finite results are positive. LogSoftmax of [1, NaN,
      2, 3] is [45.05, NaN, 46.05, 47.05], not all NaN. SoftmaxCrossEntropyLoss inherits this.
    class: bug
    covers:
      - {pattern: log_softmax/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 944, special: 936}
      - {pattern: log_softmax/with-nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 3, special: 3}
      - {pattern: sparse_softmax_cross_entropy/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 20, special: 12}

  - id: float64-shrink-rounds-to-float32
    reason: >-
      Shrink rounds float64 inputs to float32. With lambd 0.5, 1.0000000001 gives 1 and 1e300 gives inf; both should be
      unchanged.
    class: bug
    covers:
      - {pattern: hard_shrink/small/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 46, special: 0}
      - {pattern: "hard_shrink/{dense,lengths,mixed-forms}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 65616, special: 0}
      - {pattern: "hard_shrink/{nan,ordinary,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 2078, special: 0}
      - {pattern: hard_shrink/near-points/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.81e+16, bad: 1038, special: 0}
      - {pattern: hard_shrink/rounding-ties/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.81e+16, bad: 2768, special: 0}
      - {pattern: soft_shrink/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.89e+11, bad: 65616, special: 0}
      - {pattern: soft_shrink/near-points/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.28e+15, bad: 1038, special: 0}
      - {pattern: soft_shrink/rounding-ties/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.01e+15, bad: 700, special: 0}
      - {pattern: soft_shrink/small/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6.33e+10, bad: 46, special: 0}
      - {pattern: "soft_shrink/{dense,mixed-forms}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6.33e+10, bad: 8312, special: 0}
      - {pattern: "soft_shrink/{nan,ordinary,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6.33e+10, bad: 2078, special: 0}
      - {pattern: "{hard_shrink,soft_shrink}/extremes/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 2077, special: 2077}
      - {pattern: "{hard_shrink,soft_shrink}/beyond-float32/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6234, special: 0}
      - {pattern: "{hard_shrink,soft_shrink}/large/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6234, special: 1806}
      - {pattern: "{hard_shrink,soft_shrink}/positions/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.08e+09, bad: 6234, special: 2078}

  - id: int64-through-float64
    reason: >-
      Pow, ReduceSum and ReduceProd round int64 results to 53 bits, and so does Einsum where it only sums. The sum of
      2^53 and 1 is 2^53, and 3^39 is 4052555153018976256, not 4052555153018976267.
    class: bug
    covers:
      - {pattern: pow/integer-limits/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.38e+19, bad: 1546, special: 0}
      - {pattern: sum/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 332, bad: 10, special: 0}
      - {pattern: pow/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 36, bad: 934, special: 0}
      - {pattern: prod/large-integers/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 36, bad: 12, special: 0}
      - {pattern: trace/large-integers-batched/int64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 564, bad: 20, special: 0}

  - id: lrn-running-sum
    reason: >-
      LRN lets a channel affect later ones outside its window, as a running sum of squares does. With size 3, alpha 3
      and beta 0.5, the channels [1e4, 1, 1, 1, 1] give [1, 1e-4, inf, inf, NaN], where the last three are 0.5, 0.5 and
      0.577. A NaN in the first channel reaches all five.
    class: bug
    covers:
      - {pattern: local_response_norm/extremes/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3320, bad: 168, special: 96}
      - {pattern: local_response_norm/extremes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: local_response_norm/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 5.96, bad: 12, special: 0}
      - {pattern: local_response_norm/mixed-magnitudes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 18.3, bad: 102, special: 0}
      - {pattern: local_response_norm/spikes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.51, bad: 16, special: 0}
      - {pattern: "local_response_norm/masked/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 30, special: 22}
      - {pattern: "local_response_norm/{infinities,nan}/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}

  - id: bool-reduction-of-nothing
    reason: >-
      ReduceMin and ReduceMax raise an error for an empty axis of bool. The standard asks for the type's largest and
      smallest value, true and false.
    class: bug
    covers:
      - {pattern: "{all,any}/empty-rows/bool/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}
      - {pattern: "{all,any}/all-of-nothing/bool/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: normalization-of-empty-rows
    reason: >-
      LayerNormalization and RMSNormalization raise an error for the shape (2, 0): "Size of X.shape[axis:] must be at
      least 1". The standard has no such limit, and the result is an empty tensor.
    class: bug
    covers:
      - {pattern: "{layer_norm,rms_norm}/empty-rows/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: cross-entropy-of-empty-batch
    reason: >-
      SoftmaxCrossEntropyLoss of scores with the shape (0, 3) fails to load, since the standard's expansion of the op
      reshapes to a size of -1. Without a reduction, the result is an empty tensor.
    class: bug
    covers:
      - {pattern: "sparse_softmax_cross_entropy/empty/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: mean-of-nothing-is-zero
    reason: >-
      ReduceMean of no elements is 0, not NaN. The ONNX standard leaves it undefined. var and std are composed from it.
    class: documented
    covers:
      - {pattern: mean/of-nothing/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "{mean,std,var}/empty-rows/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 7, special: 7}
      - {pattern: "{mean,std,var}/all-of-nothing/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}

  - id: group-norm-variance-cancels
    reason: >-
      GroupNormalization runs as the standard's expansion, which takes the variance as mean(x^2) - mean(x)^2. In
      float32, [10000, 10001, 10002, 10003] gives -474 for the first element, not -1.34. Other rows give NaN.
    class: accuracy
    covers:
      - {pattern: group_norm/large-mean/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.45, bad: 520, special: 312}
      - {pattern: group_norm/large-mean/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.85e+08, bad: 1247, special: 312}

  - id: float64-gelu-has-float32-constants
    reason: >-
      In float64 the tanh form of Gelu runs as the standard's expansion, which holds 2/pi and 0.044715 as float32. At -1
      it gives -0.1588080142, not -0.1588080094.
    class: accuracy
    covers:
      - {pattern: gelu_tanh/positions/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 81300, bad: 4156, special: 0}
      - {pattern: gelu_tanh/infinities/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 1817, special: 0}
      - {pattern: gelu_tanh/large/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 96, special: 0}
      - {pattern: gelu_tanh/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 65616, special: 0}
      - {pattern: gelu_tanh/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 3116, special: 0}
      - {pattern: "gelu_tanh/{beyond-float32,extremes}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 1039, special: 0}
      - {pattern: "gelu_tanh/{dense,mixed-forms}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 8311, special: 0}
      - {pattern: "gelu_tanh/{ordinary,rounding-ties,special-points}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 3116, special: 0}
      - {pattern: "gelu_tanh/{small,subnormals}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 874, special: 0}
      - {pattern: "gelu_tanh/{table,tails}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.43e+06, bad: 156, special: 0}

  - id: sigmoid-absolute-accuracy
    reason: >-
      Sigmoid has only absolute accuracy for negative inputs. In float32 it gives 8.9e-8 at -17, not 4.1e-8, and 0 at
      -18; in float64 it gives 0 at -40, not 4.2e-18. silu, glu and softplus_grad are composed from it.
    class: accuracy
    covers:
      - {pattern: glu/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 358000, bad: 364, special: 0}
      - {pattern: glu/large/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 7.33e+13, bad: 454, special: 0}
      - {pattern: glu/mixed-magnitudes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.33e+06, bad: 76, special: 0}
      - {pattern: glu/mixed-magnitudes/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.83e+13, bad: 46, special: 0}
      - {pattern: "glu/nan/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.09, bad: 122, special: 0}
      - {pattern: glu/spikes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 288000, bad: 14, special: 0}
      - {pattern: glu/spikes/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.99e+07, bad: 14, special: 0}
      - {pattern: "glu/{degenerate-rows,ordinary}/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 16, special: 0}
      - {pattern: "glu/{extremes,infinities,masked,one-sign}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 16, special: 0}
      - {pattern: "glu/{extremes,infinities}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 64, special: 0}
      - {pattern: "glu/{masked,one-sign}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 34, special: 0}
      - {pattern: sigmoid/lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.26, bad: 796, special: 0}
      - {pattern: sigmoid/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.68e+13, bad: 1098, special: 0}
      - {pattern: sigmoid/beyond-float32/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.02, bad: 36, special: 0}
      - {pattern: sigmoid/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.02, bad: 1588, special: 0}
      - {pattern: sigmoid/mixed-forms/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.02, bad: 218, special: 0}
      - {pattern: sigmoid/layouts/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.11, bad: 188, special: 0}
      - {pattern: sigmoid/ranks/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.11, bad: 10, special: 0}
      - {pattern: sigmoid/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.67, bad: 26, special: 0}
      - {pattern: sigmoid/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.67, bad: 54, special: 0}
      - {pattern: "sigmoid/ordinary/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.67, bad: 26, special: 0}
      - {pattern: silu/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.46e+13, bad: 1090, special: 0}
      - {pattern: silu/lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 444, special: 0}
      - {pattern: silu/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 1056, special: 0}
      - {pattern: silu/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 18, special: 0}
      - {pattern: silu/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 32, special: 0}
      - {pattern: "silu/ordinary/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.83, bad: 18, special: 0}
      - {pattern: softplus_grad/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.01e+06, bad: 170, special: 0}
      - {pattern: softplus_grad/lopsided/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.01e+06, bad: 74, special: 0}
      - {pattern: softplus_grad/tails/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.01e+06, bad: 1070, special: 0}
      - {pattern: softplus_grad/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.44e+13, bad: 1232, special: 0}
      - {pattern: "softplus_grad/{large,lopsided}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.44e+13, bad: 142, special: 0}
      - {pattern: softplus_grad/lengths/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 450, special: 0}
      - {pattern: softplus_grad/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 1054, special: 0}
      - {pattern: softplus_grad/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 20, special: 0}
      - {pattern: softplus_grad/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 64, special: 0}
      - {pattern: "softplus_grad/{near-equal,ordinary}/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.81, bad: 20, special: 0}
      - {pattern: glu/layouts/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.77, bad: 20, special: 0}
      - {pattern: "{silu,softplus_grad}/layouts/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.77, bad: 104, special: 0}
      - {pattern: glu/mixed-forms/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.23, bad: 26, special: 0}
      - {pattern: "{glu,silu,softplus_grad}/beyond-float32/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.23, bad: 26, special: 0}
      - {pattern: "{silu,softplus_grad}/mixed-forms/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.23, bad: 156, special: 0}
      - {pattern: "softplus_grad/dense/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9930, bad: 632, special: 0}
      - {pattern: "{sigmoid,silu}/dense/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9930, bad: 4410, special: 0}
      - {pattern: "{sigmoid,silu,softplus_grad}/positions/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 72500, bad: 2086, special: 0}
      - {pattern: "{sigmoid,silu,softplus_grad}/positions/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.91e+13, bad: 4164, special: 0}
      - {pattern: "{sigmoid,silu}/large/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.65e+13, bad: 152, special: 0}
      - {pattern: "{sigmoid,silu}/large/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.06e+06, bad: 180, special: 0}
      - {pattern: "{sigmoid,silu}/tails/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.06e+06, bad: 958, special: 0}

  - id: float64-sin-cos-near-zeros
    reason: >-
      The vectorised float64 Sin and Cos have only absolute accuracy near their zeros. Sin of eight copies of pi is -0,
      while of one copy it is the correct 1.22e-16.
    class: accuracy
    covers:
      - {pattern: cos/dense/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 30800, bad: 2020, special: 0}
      - {pattern: cos/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8900, bad: 3464, special: 0}
      - {pattern: cos/mixed-forms/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 216, bad: 438, special: 0}
      - {pattern: cos/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 19.6, bad: 42, special: 0}
      - {pattern: cos/ordinary/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 65.7, bad: 66, special: 0}
      - {pattern: cos/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.98, bad: 12, special: 0}
      - {pattern: sin/lengths/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 523000, bad: 6730, special: 0}
      - {pattern: sin/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 94.7, bad: 98, special: 0}
      - {pattern: sin/ordinary/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 812, bad: 132, special: 0}
      - {pattern: sin/tails/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 38.6, bad: 10, special: 0}
      - {pattern: "sin/{dense,mixed-forms}/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5860, bad: 1606, special: 0}
      - {pattern: "{cos,sin}/large/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.3, bad: 12, special: 0}
      - {pattern: "{cos,sin}/near-points/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.7e+15, bad: 1038, special: 0}
      - {pattern: "{cos,sin}/special-points/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.7e+15, bad: 646, special: 0}

  - id: tanh-above-one
    reason: Tanh can leave [-1, 1] by a last place. In float32, tanh(8.383948) is 1.0000001, not 0.9999999.
    class: accuracy
    covers:
      - {pattern: tanh/dense/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 66, special: 0}
      - {pattern: tanh/tails/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 10, special: 0}

  - id: softsign-above-one
    reason: >-
      Softsign leaves [-1, 1] by a last place near the top of float32's range. At 2.1267646e38 it gives 1.0000001, not
      1.
    class: accuracy
    covers:
      - {pattern: softsign/extremes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 840, special: 0}

  - id: no-derivatives
    reason: ONNX Runtime has no automatic differentiation.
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
      - {pattern: "{embedding,gather,gather_elements,gather_nd,scatter_add,scatter_elements}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{scatter_nd,segment_max,segment_sum,sort,top_k}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{broadcast_to,concat,depth_to_space,expand_dims,flip,pad,reshape,slice}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{space_to_depth,split,squeeze,stack,tile,transpose,tril,triu}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{addmm,cast,det,einsum,grid_sample,gru_cell,linear,lstm_cell,outer,resize_cubic}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{resize_linear,resize_nearest,rotary_embedding,scaled_dot_product_attention,trace}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: no-kernel-for-dtype
    reason: >-
      The CPU provider has no kernel for these dtypes, although ONNX allows them. That is so for most ops in bfloat16,
      and for many in float64.
    class: unsupported
    covers:
      - {pattern: "relu/*/{int16,int64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "where/*/{bfloat16,complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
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
      - {pattern: "{l2_normalize,lerp,log,log10,log2,log_softmax,log_softmax_grad,logit,logsumexp}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{local_response_norm,log_sigmoid,logaddexp,mish,prelu,selu,sinh,softplus}/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{matmul,max,maximum,mean,min,minimum,mse_loss,multiply,nan_to_num,neg,nll_loss,pow}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{prod,reciprocal,relu,relu6,relu_grad,remainder,rms_norm,rsqrt,selu_grad,sigmoid}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{sigmoid_grad,silu,sin,sinc,softmax,softmax_cross_entropy,softmax_grad}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{softplus_grad,sparse_softmax_cross_entropy,sqrt,square,squared_difference,std}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{softsign,tan}/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{subtract,sum,tanh,tanh_grad,var,xlogy}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{trunc,trunc_divide}/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "gather/*/complex64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "nonzero/*/{bfloat16,complex128,complex64,float64,int16,int8,uint16,uint32,uint64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/*/{int16,int8,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/{beyond,index-patterns,index-patterns-far,invalid-axis,ordinary,ordinary-axis.-2}/int32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/{empty,layouts,ordinary-dtype.bool,ordinary-dtype.float64}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/{ordinary-axis.0,ordinary-long,ordinary-negative}/int32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "scatter_nd/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "scatter_nd/*/complex64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: scatter_nd/ordinary/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "scatter_nd/{large-half,nan-half}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "segment_max/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "segment_max/*/float16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "unique/*/{bool,int32,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{argsort,sort,top_k}/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{gather_elements,gather_nd,scatter_elements}/*/complex64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{scatter_add,segment_sum}/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{scatter_add,segment_sum}/*/{complex64,float16}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "broadcast_to/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "tile/*/{bfloat16,complex64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{broadcast_to,concat,expand_dims,flip,pad,reshape,slice,split,squeeze,stack,transpose}/*/complex64/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{depth_to_space,space_to_depth}/*/{bfloat16,bool,complex64,int32,int64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{tril,triu}/*/{bfloat16,complex64,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{empty,extremes,infinities,large,layouts,mixed-forms,nan,nan-windows,one-sign}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{ordinary,ordinary-long,ordinary-output_size.13x29,ordinary-output_size.5x7}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "adaptive_avg_pool2d/{ordinary-whole-edges,small,table}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "col2im/*/{bfloat16,float64,int32}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "conv1d/ordinary-padding.same-stride.1-dilation.2/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "conv3d/ordinary-padding.same-stride.1-dilation.2x1x3/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "max_pool3d/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{adaptive_avg_pool2d,avg_pool1d,avg_pool2d,avg_pool3d,col2im,conv1d,conv2d,conv3d}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{adaptive_avg_pool2d,avg_pool1d,avg_pool2d,avg_pool3d,depthwise_conv2d}/*/{bfloat16,float64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d}/*/{bfloat16,complex128,complex64,float64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{conv2d,depthwise_conv2d}/ordinary-padding.same-stride.2x3-dilation.2x3/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{conv_transpose1d,conv_transpose2d,depthwise_conv2d,max_pool1d,max_pool2d}/*/*/{grad,gradgrad}", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{max_pool1d,max_pool2d,max_pool3d}/*/{bfloat16,int32}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "dequantize/every-value-bfloat16/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "det/*/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "quantize/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "resize_cubic/{mixed-forms,ordinary-antialias}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "resize_linear/{mixed-forms,ordinary-corners}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "resize_nearest/*/int64/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "resize_nearest/{beyond-float32,mixed-forms}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{addmm,grid_sample,linear,rotary_embedding,scaled_dot_product_attention}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{addmm,linear}/*/{int32,int64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{gru_cell,lstm_cell,resize_cubic,resize_linear,resize_nearest}/*/{bfloat16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{gru_cell,lstm_cell}/mixed-forms/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: not-in-onnx
    reason: ONNX opset 26 has neither these ops nor an accurate short formula for them.
    class: unsupported
    covers:
      - {pattern: "real/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{angle,atan2,cbrt,conj,copysign,digamma,erfc,erfinv,expm1,hypot,imag,lgamma,log1p,logcumsumexp}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{diagonal,roll}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "im2col/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{cholesky,eigh,fft,ifft,inv,irfft,qr,rfft,solve,svd,triangular_solve}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}

  - id: dtype-not-in-onnx
    reason: The ONNX standard does not allow these dtypes for these ops in opset 26.
    class: unsupported
    covers:
      - {pattern: "abs/modulus/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "celu/*/{bfloat16,float16,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "celu/mixed-forms/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "pow/*/{int16,int8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{abs,acos,acosh,add,asin,asinh,atan,atanh,cos,cosh,cumprod,cumsum}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{cumprod,cumsum,prod,sum}/*/{int16,int8,uint16,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{divide,exp,exp2,log,log10,log2,matmul,mean,multiply,neg,pow,prod}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{equal,not_equal}/*/{complex128,complex64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{hard_shrink,soft_shrink}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{left_shift,right_shift}/*/{int16,int32,int64,int8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{max,min}/*/{int16,uint16}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{reciprocal,rsqrt,sigmoid,sigmoid_grad,sin,sinh,sqrt,square,subtract}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{sum,tan,tanh,tanh_grad}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "gather/*/float8_e4m3fn/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "one_hot/ordinary-dtype.bfloat16/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "unique/*/bfloat16/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "arange/*/{bfloat16,float16,int8,uint64,uint8}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cast/*/{complex128,complex64}/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "cast/ordinary-to.complex64/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "rotary_embedding/*/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{addmm,det,einsum,linear,outer,trace}/*/{complex128,complex64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "{einsum,outer,trace}/*/bfloat16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: onnx-attributes-are-float32
    reason: ONNX holds float attributes as float32, so a float64 model cannot state hard_sigmoid's slope of 1/6.
    class: unsupported
    covers:
      - {pattern: "hard_sigmoid/*/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: unique-loses-values-beside-nan
    reason: >-
      Unique takes NaN to equal every other value. Of [NaN, 1, 2] it gives [NaN], and of [1, NaN, 2] it gives [1, 2];
      both should hold 1, 2 and NaN.
    class: bug
    covers:
      - {pattern: "unique/{many-nans,many-nans-counts,nan}/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}
      - {pattern: "unique/{many-nans,nan}/float16/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}

  - id: scatter-max-nan-depends-on-order
    reason: >-
      ScatterND with reduction max keeps a NaN only if it is the last update. The updates [NaN, 1] to one element give
      1, and [1, NaN] give NaN; both should give the same.
    class: bug
    covers:
      - {pattern: "segment_max/nan/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 16, special: 8}

  - id: one-hot-needs-rank-one
    reason: ONNX's shape inference requires OneHot's indices to have at least one axis.
    class: unsupported
    covers:
      - {pattern: "one_hot/scalar/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: indexing-not-in-onnx
    reason: >-
      ONNX has no operator for searchsorted or segment_mean, none that drops negative segment ids, and no padding row in
      Gather.
    class: unsupported
    covers:
      - {pattern: "embedding/ordinary-padded/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: embedding/padding/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{searchsorted,segment_mean}/*/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}
      - {pattern: "{segment_max,segment_sum}/ordinary-dropping/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unmapped}

  - id: range-accumulates-its-step
    reason: >-
      Range adds delta again and again, where the standard defines element i as start + i * delta, so the error grows
      with the length. In float32, from 0.3 by 0.1, element 4,097 is 410.0158 and should be 410.
    class: accuracy
    covers:
      - {pattern: "arange/tenths/{float32,float64}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 77.9, bad: 4098, special: 0}

  - id: space-to-depth-has-one-order
    reason: Before ONNX opset 28, SpaceToDepth has only the order DCR.
    class: unsupported
    covers:
      - {pattern: space_to_depth/ordinary-order.crd/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "space_to_depth/{every-bit-crd,table-crd}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: pooling-same-ignores-dilation
    reason: >-
      With auto_pad SAME_UPPER, MaxPool works out its padding as if there were no dilation. [1, 2, 3, 4, 5] with a
      kernel of 2 and a dilation of 2 gives [3, 4, 5, 4], not the five elements [2, 3, 4, 5, 4].
    class: bug
    covers:
      - {pattern: max_pool1d/ordinary-padding.same-stride.3-ceil_mode.false-dilation.2/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}
      - {pattern: max_pool2d/ordinary-padding.same-stride.3x2-ceil_mode.true-dilation.2x3/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}
      - {pattern: max_pool3d/ordinary-padding.same-stride.1x3x2-ceil_mode.false-dilation.2x1x3/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}

  - id: conv-transpose-same-is-short
    reason: >-
      With auto_pad SAME_UPPER and a stride above the kernel size, ConvTranspose returns fewer than the input * stride
      elements that the standard asks for. [1, 2] with the kernel [1, 1] and a stride of 3 gives 5 elements, not 6.
    class: bug
    covers:
      - {pattern: "{conv_transpose1d,conv_transpose2d}/ordinary-gaps/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: shape}

  - id: max-pool-starts-from-lowest
    reason: >-
      In float32, MaxPool of a window that holds only NaN or only -inf is -3.4028235e38, not NaN or -inf. In float16 a
      window of NaN gives -inf.
    class: bug
    covers:
      - {pattern: max_pool3d/lowest-windows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 176, special: 168}
      - {pattern: "{max_pool1d,max_pool2d}/lowest-windows/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "max_pool2d/nan-windows/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 14, special: 6}
      - {pattern: "{max_pool1d,max_pool3d}/nan-windows/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 36, special: 28}
      - {pattern: "max_pool1d/nan/{float16,float32}/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 28, special: 20}

  - id: max-pool-nan-depends-on-position
    reason: >-
      Whether MaxPool returns a NaN depends on its place in the window, and it can hide other elements. In float32 the
      window [[4, 3], [1, NaN]] gives NaN, [[4, NaN], [1, 2]] gives 4, and [[4, 1], [NaN, 2]] gives 2, which is right
      under no convention.
    class: bug
    covers:
      - {pattern: max_pool2d/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 5.71e+45, bad: 30, special: 22}
      - {pattern: max_pool3d/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 3.3e+07, bad: 6, special: 0}
      - {pattern: max_pool1d/nan/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 36, special: 12}
      - {pattern: "{max_pool2d,max_pool3d}/nan/float64/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inconsistent, ceiling: 1, bad: 36, special: 28}
      - {pattern: max_pool2d/nan/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6320, bad: 30, special: 24}
      - {pattern: max_pool3d/nan/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 6320, bad: 6, special: 0}

  - id: einsum-of-nothing-traps
    reason: >-
      Einsum dies of SIGFPE when a summed axis is empty, as in 'ij,kj->ik' on the shapes (7, 0) and (19, 0), where the
      result is all zeros.
    class: bug
    covers:
      - {pattern: einsum/empty-rows/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: crash}

  - id: einsum-implicit-capitals
    reason: >-
      Einsum rejects a capital letter in an equation without an output: 'aB' raises that only letters are allowed, while
      'aB->Ba' works.
    class: bug
    covers:
      - {pattern: einsum/ordinary-capitals/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: error}

  - id: grid-sample-far-points-overflow
    reason: >-
      With border padding, GridSample misses the border for a point whose pixel coordinate does not fit an integer. On
      [[1, 2], [3, 5]], the point (1000, 1000) gives 5 but (1e30, 1e30) gives 1, and (1e10, -1e10) gives 0, not 2.
    class: bug
    covers:
      - {pattern: grid_sample/far-outside/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 519000, bad: 3, special: 0}

  - id: recurrent-empty-batch-aborts
    reason: LSTM and GRU abort the process on a batch of size 0.
    class: bug
    covers:
      - {pattern: "{gru_cell,lstm_cell}/empty/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: crash}

  - id: recurrent-bias-loses-nan
    reason: >-
      LSTM and GRU turn a NaN gate into a saturated one if they are given a bias, even one of zeros. With x = [NaN, 1]
      and weights of ones, the new state is 0.76 for LSTM and 0 for GRU; without the bias it is NaN.
    class: bug
    covers:
      - {pattern: gru_cell/nan/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 286, special: 278}
      - {pattern: lstm_cell/nan/float16/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 620, special: 612}
      - {pattern: gru_cell/nan-in-bias/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 162, special: 154}
      - {pattern: gru_cell/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 286, special: 278}
      - {pattern: lstm_cell/nan-in-bias/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 316, special: 308}
      - {pattern: lstm_cell/nan/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: special, ceiling: 1, bad: 620, special: 612}

  - id: lstm-gates-absolute-accuracy
    reason: LSTM's gates have only absolute accuracy. An output gate at -19 gives a state of 0, not 4.3e-9.
    class: accuracy
    covers:
      - {pattern: lstm_cell/large/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1040, bad: 42, special: 0}
      - {pattern: lstm_cell/spikes/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10700, bad: 88, special: 0}

  - id: matmul-integer-of-nothing-is-uninitialised
    reason: >-
      MatMulInteger leaves its output unwritten when the inner size is 0. The shapes (17, 0) and (0, 19) give stale
      memory, not zeros.
    class: bug
    intermittent: true
    covers:
      - {pattern: matmul_int8/ordinary-n.0/int8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 4.3e+09, bad: 68, special: 0}

  - id: matmul-integer-saturates-without-vnni
    reason: >-
      Without VNNI, MatMulInteger of uint8 by int8 adds its products two by two in 16 bits, with saturation.
      [255, 255] by [127, 127] gives 32767, not 64770.
    class: documented
    link: https://onnxruntime.ai/docs/performance/model-optimizations/quantization.html
    only: {machine: x86_64, without: [avx512_vnni, avx_vnni]}
    covers:
      - {pattern: "matmul_int8/{integer-limits,ordinary}-by-signed/uint8/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 327000, bad: 132, special: 0}
      - {pattern: matmul_int8/ordinary-pairs-past-16-bits/uint8/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 4.67e+06, bad: 133, special: 0}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest Resize divides by a rounded scale, so a position that is exactly on a pixel or a tie can land on its
      neighbour. 0 to 13 resized to 2 (asymmetric, floor) is [0, 6], not [0, 7].
    class: bug
    covers:
      - {pattern: resize_nearest/fourteen-to-two/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 8.39e+06, bad: 1, special: 0}
      - {pattern: resize_nearest/size-ties-asymmetric/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.52e+09, bad: 88, special: 0}
      - {pattern: resize_nearest/size-ties/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2.52e+09, bad: 28, special: 0}

  - id: float64-attention-has-a-float32-scale
    reason: >-
      Attention's default scale is rounded to float32, even in float64. With two features, a weight that should be
      0.6697615493 is 0.6697615539.
    class: accuracy
    covers:
      - {pattern: scaled_dot_product_attention/long/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 2630, bad: 16, special: 0}
      - {pattern: scaled_dot_product_attention/ordinary-wide/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 116000, bad: 24593, special: 0}
      - {pattern: scaled_dot_product_attention/table/float64/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: fail, kind: wrong, ceiling: 1.51e+06, bad: 6, special: 0}

  - id: einsum-is-narrower
    reason: >-
      ONNX's Einsum reaches only the main diagonal of a square matrix, and its ellipses must all stand for as many axes.
    class: unsupported
    covers:
      - {pattern: einsum/ordinary-ellipsis/float32/forward, targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "trace/{layouts,mixed-forms,ordinary-many,ordinary-outside}/*/*", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "trace/{ordinary-offset.-1-n.3,ordinary-offset.-1-n.9,ordinary-offset.0-n.3}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
      - {pattern: "trace/{ordinary-offset.0-n.9,ordinary-offset.2-n.3,ordinary-offset.2-n.9}/float32/forward", targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}

  - id: top-k-of-zero
    reason: ONNX's TopK takes only a positive k.
    class: unsupported
    covers:
      - {pattern: ["top_k/{keys-k.0,presorted-k.0}/float32/forward", "{argsort,sort}/empty-rows/float32/forward"], targets: "onnxruntime/{graph,graph-unoptimized}/cpu", status: unsupported}
