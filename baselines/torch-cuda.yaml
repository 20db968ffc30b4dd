# Failures on an NVIDIA H100 and an H200. Mode graph ran only a part of the standard tier: see docs/backends.md.
format: 1
recorded:
  torch:
    version: "2.11.0+cu130"
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: ["torch/eager/cuda:0", "torch/graph/cuda:0"]
entries:
  - id: hardsigmoid-has-a-float32-constant
    reason: >-
      In float64, hardsigmoid and hardswish multiply by 1/6 rounded to float32. hardsigmoid(5) is 1.00000003.
    class: accuracy
    covers:
      - {pattern: "hard_sigmoid/{beyond-float32,near-points,ordinary}/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.39e+08, bad: 1039, special: 0}
      - {pattern: "hard_sigmoid/{dense,positions}/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.39e+08, bad: 8312, special: 0}
      - {pattern: "hard_sigmoid/{extremes,infinities,large,special-points,tails}/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.39e+08, bad: 2078, special: 0}
      - {pattern: "hard_sigmoid/lengths/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.39e+08, bad: 65616, special: 0}
      - {pattern: "hard_sigmoid/mixed-forms/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.39e+08, bad: 8198, special: 0}
      - {pattern: "hard_sigmoid/{nan,rounding-ties}/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.39e+08, bad: 3117, special: 0}
      - {pattern: "hard_sigmoid/small/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 2078, special: 0}
      - {pattern: "hard_swish/{large,tails}/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 2078, special: 0}
      - {pattern: "hard_sigmoid/subnormals/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 8.99e+07, bad: 1039, special: 0}
      - {pattern: "hard_sigmoid/table/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.39e+08, bad: 4, special: 0}
      - {pattern: "hard_swish/{beyond-float32,ordinary}/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 1039, special: 0}
      - {pattern: "hard_swish/dense/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 8312, special: 0}
      - {pattern: "hard_swish/infinities/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 4.84e+07, bad: 1818, special: 0}
      - {pattern: "hard_swish/lengths/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 65616, special: 0}
      - {pattern: "hard_swish/mixed-forms/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 8198, special: 0}
      - {pattern: "hard_swish/{nan,rounding-ties}/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 3117, special: 0}
      - {pattern: "hard_swish/near-points/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.66e+07, bad: 1039, special: 0}
      - {pattern: "hard_swish/positions/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.68e+07, bad: 8312, special: 0}
      - {pattern: "hard_swish/small/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.14e+07, bad: 2078, special: 0}
      - {pattern: "hard_swish/special-points/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 8.99e+07, bad: 2078, special: 0}
      - {pattern: "hard_swish/subnormals/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 4.65e+07, bad: 692, special: 0}
      - {pattern: "hard_swish/table/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.3e+07, bad: 4, special: 0}

  - id: default-device-is-lost-when-compiling
    reason: >-
      torch.compile ignores a default device that a context sets, so an op without inputs runs on the CPU.
    class: bug
    covers:
      - {pattern: "arange/table/{float32,int32}/forward", targets: "torch/graph/cuda:*", status: fallback}
      - {pattern: "arange/{descending,past-float32,step-of-zero,whole,wide-span}/int32/forward", targets: "torch/graph/cuda:*", status: fallback}
      - {pattern: "normal/shifted/{float16,float32}/forward", targets: "torch/graph/cuda:*", status: fallback}
      - {pattern: "permutation/ordinary/{int32,int64}/forward", targets: "torch/graph/cuda:*", status: fallback}
      - {pattern: "permutation/short/int64/forward", targets: "torch/graph/cuda:*", status: fallback}
      - {pattern: "{normal,uniform}/ordinary/{bfloat16,float16,float32,float64}/forward", targets: "torch/graph/cuda:*", status: fallback}
      - {pattern: "{normal,uniform}/short/float32/forward", targets: "torch/graph/cuda:*", status: fallback}

  - id: inductor-fails-to-compile
    reason: >-
      These run eagerly but raise when compiled for CUDA. A complex conv2d, an accumulating index_put of uint8 and
      choose_qparams were reproduced alone; the others are listed by their messages.
    class: bug
    covers:
      - {pattern: "add/empty/complex128/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "conv2d/ordinary-padding.same-stride.1-dilation.1/complex64/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "conv2d/{ordinary,ordinary-many-inputs-views}/complex64/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "dynamic_quantize/table/float32/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "lstm_cell/{long,ordinary-unbiased,small-unbiased}/{float32,float64}/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "quantize/{empty,large,long,small}/float16/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "rotary_embedding/{large,mixed-forms,nan,ordinary,ordinary-positions-interleaved.true}/bfloat16/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "rotary_embedding/{ordinary-tiles,small,ties}/bfloat16/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "scatter_nd/{index-patterns-far,mixed-forms,ordinary}/uint8/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "update_slice/ordinary/complex128/{grad,gradgrad}", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "{unique_beside_gradient,unique_selected}/repeated-keys/float32/grad", targets: "torch/graph/cuda:*", status: error}

  - id: complex-atan-near-zero
    reason: >-
      Complex atan and atanh have only absolute accuracy near 0. In complex64, atan(1e-9 + 1e-9j) is 1e-9.
    class: accuracy
    covers:
      - {pattern: "atan/long-views/complex128/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.77, bad: 10, special: 0}
      - {pattern: "atan/long-views/complex64/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.98, bad: 16, special: 0}
      - {pattern: "atan/small/complex128/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.92e+14, bad: 2078, special: 0}
      - {pattern: "atan/small/complex64/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 907000, bad: 2078, special: 0}
      - {pattern: "atanh/long-views/complex128/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 8.77, bad: 24, special: 0}
      - {pattern: "atanh/long-views/complex64/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.78, bad: 28, special: 0}
      - {pattern: "atanh/mixed-forms/complex64/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.83, bad: 10, special: 0}
      - {pattern: "atanh/small/complex128/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.34e+14, bad: 2078, special: 0}
      - {pattern: "atanh/small/complex64/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.0e+06, bad: 2078, special: 0}

  - id: avg-pool-gradient-counts-in-float16
    reason: >-
      The gradient of avg_pool1d and avg_pool2d is 0 for a float16 window of more than 65,504 elements, although the
      mean itself is right. For 66,001 elements and a cotangent of 1,024 it should be 0.0155. The notes on extremal
      values allow an intermediate result to overflow.
    class: documented
    same_as: torch/avg-pool-gradient-counts-in-float16
    covers:
      - {pattern: "avg_pool1d/ordinary-vast/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 103, bad: 66001, special: 0}
      - {pattern: "avg_pool2d/ordinary-vast/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 102, bad: 66563, special: 0}

  - id: batch-norm-overflows
    reason: >-
      batch_norm multiplies by the weight before it divides by the deviation. For 2.5e38, a variance of 4 and a weight
      of 1.5 it gives inf, not 1.875e38. The notes on extremal values allow an intermediate overflow.
    class: documented
    covers:
      - {pattern: "batch_norm/extremes/{bfloat16,float32,float64}/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 12, special: 4}

  - id: batch-norm-bias-gradient-summed-in-16-bits
    reason: >-
      The gradient of the bias rounds its partial sums to 16 bits. In bfloat16, the cotangents -1, 1 and 2^-8 at the
      places 0, 32 and 33 give 0; the CPU keeps the 2^-8.
    class: accuracy
    covers:
      - {pattern: "{batch_norm,batch_norm_training}/{degenerate-rows,large-mean,small,spikes}/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 3.56, bad: 12, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/{large,ties}/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 3.56, bad: 10, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/one-sign/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 4.21, bad: 12, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/ordinary-wide/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.5, bad: 28, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/ordinary-wide/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 8.12, bad: 26, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/ordinary/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 4.21, bad: 10, special: 0}

  - id: cosine-similarity-gradient-ignores-eps
    reason: >-
      A norm below eps is replaced by eps, but the gradient still flows through that norm. For x = [0.3, 0.4], y = [1,
      0] and eps = 1, d/dx is [0.82, -0.24]; finite differences of the same function give [1, 0].
    class: bug
    same_as: torch/cosine-similarity-gradient-ignores-eps
    covers:
      - {pattern: "cosine_similarity/small-floored/bfloat16/grad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 173, bad: 104, special: 0}
      - {pattern: "cosine_similarity/small-floored/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1300, bad: 470, special: 0}
      - {pattern: "cosine_similarity/small-floored/float32/grad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 1.41e+06, bad: 1106, special: 0}
      - {pattern: "cosine_similarity/small-floored/float32/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 82200, bad: 1113, special: 0}
      - {pattern: "cosine_similarity/small-floored/float64/grad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 4.24e+15, bad: 1106, special: 0}
      - {pattern: "cosine_similarity/small-floored/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 1.55e+13, bad: 1113, special: 0}
      - {pattern: "cosine_similarity/small/float64/grad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 3.54e+12, bad: 948, special: 0}
      - {pattern: "cosine_similarity/small/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 2.53e+12, bad: 954, special: 0}

  - id: 16-bit-scans-in-16-bits
    reason: >-
      The scans round their running total to 16 bits. In bfloat16, cumsum down 4,096 ones ends at 256, and logcumsumexp
      of as many zeros at 4.16, not 8.31.
    class: accuracy
    covers:
      - {pattern: "cumsum/cotangents/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 437, bad: 286, special: 0}
      - {pattern: "cumsum/cotangents/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 12.7, bad: 66, special: 0}
      - {pattern: "cumsum/degenerate-rows/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 95.3, bad: 180, special: 0}
      - {pattern: "cumsum/{degenerate-rows,spikes}/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 60.7, bad: 100, special: 0}
      - {pattern: "cumsum/degenerate-rows/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 34.8, bad: 200, special: 0}
      - {pattern: "cumsum/{degenerate-rows,spikes}/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 29.9, bad: 200, special: 0}
      - {pattern: "cumsum/extremes/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 74.4, bad: 240, special: 0}
      - {pattern: "cumsum/extremes/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 64.4, bad: 92, special: 0}
      - {pattern: "cumsum/infinities/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 180, bad: 632, special: 0}
      - {pattern: "cumsum/infinities/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 91.5, bad: 496, special: 0}
      - {pattern: "cumsum/{large,large-mean,small,ties}/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 60.7, bad: 54, special: 0}
      - {pattern: "cumsum/{large,large-mean,small,ties}/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 29.9, bad: 104, special: 0}
      - {pattern: "cumsum/large/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 98.6, bad: 520, special: 0}
      - {pattern: "cumsum/large/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 131, bad: 342, special: 6}
      - {pattern: "cumsum/long-backward/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 258, bad: 15334, special: 0}
      - {pattern: "cumsum/long-columns/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 81.6, bad: 12300, special: 0}
      - {pattern: "cumsum/long-columns/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 230, bad: 12300, special: 0}
      - {pattern: "cumsum/long-constant/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.61, bad: 160695, special: 0}
      - {pattern: "cumsum/long-views/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9120, bad: 4306, special: 0}
      - {pattern: "cumsum/long-views/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 608, bad: 4318, special: 0}
      - {pattern: "cumsum/long/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1290, bad: 109940, special: 0}
      - {pattern: "cumsum/long/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1030, bad: 16832, special: 0}
      - {pattern: "cumsum/long/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 165, bad: 54888, special: 0}
      - {pattern: "cumsum/long/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 171, bad: 13896, special: 0}
      - {pattern: "cumsum/masked/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 270, bad: 96, special: 0}
      - {pattern: "cumsum/masked/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 60.7, bad: 94, special: 0}
      - {pattern: "cumsum/masked/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 87.7, bad: 66, special: 0}
      - {pattern: "cumsum/masked/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 29.9, bad: 178, special: 0}
      - {pattern: "cumsum/mixed-forms/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 38.4, bad: 114, special: 0}
      - {pattern: "cumsum/mixed-forms/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 38.3, bad: 90, special: 0}
      - {pattern: "cumsum/mixed-magnitudes/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 19, bad: 64, special: 0}
      - {pattern: "cumsum/mixed-magnitudes/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 7.2, bad: 88, special: 0}
      - {pattern: "cumsum/nan/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 73.3, bad: 248, special: 0}
      - {pattern: "cumsum/nan/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 17.9, bad: 100, special: 0}
      - {pattern: "cumsum/one-sign/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 98.3, bad: 104, special: 0}
      - {pattern: "cumsum/one-sign/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 118, bad: 244, special: 0}
      - {pattern: "cumsum/ordinary/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 42.8, bad: 74, special: 0}
      - {pattern: "cumsum/ordinary/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 98.3, bad: 56, special: 0}
      - {pattern: "cumsum/ordinary/bfloat16/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 195, bad: 222, special: 0}
      - {pattern: "cumsum/ordinary/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 24.4, bad: 72, special: 0}
      - {pattern: "cumsum/ordinary/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 118, bad: 126, special: 0}
      - {pattern: "cumsum/ordinary/float16/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 143, bad: 112, special: 0}
      - {pattern: "cumsum/short-rows/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 180, bad: 416, special: 0}
      - {pattern: "cumsum/short-rows/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 102, bad: 304, special: 0}
      - {pattern: "cumsum/short-rows/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 113, bad: 402, special: 0}
      - {pattern: "cumsum/short-rows/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 305, bad: 338, special: 0}
      - {pattern: "cumsum/small/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 36.1, bad: 240, special: 0}
      - {pattern: "cumsum/small/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 11, bad: 136, special: 0}
      - {pattern: "cumsum/spikes/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 215, bad: 296, special: 0}
      - {pattern: "cumsum/spikes/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 15.9, bad: 160, special: 0}
      - {pattern: "logcumsumexp/long-columns/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 43.2, bad: 12300, special: 0}
      - {pattern: "logcumsumexp/long-columns/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 121, bad: 12300, special: 0}
      - {pattern: "logcumsumexp/long-constant/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 6.92, bad: 160695, special: 0}
      - {pattern: "logcumsumexp/long/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 5.26, bad: 160695, special: 0}

  - id: eigenvalues-out-of-order
    reason: >-
      cuSOLVER returns nearly equal eigenvalues out of order, by a last place. Of 200 float64 matrices of the size 67
      with repeated eigenvalues, 62 were not ascending.
    class: bug
    covers:
      - {pattern: "eigh/repeated-spectrum-single/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 2.01e+300, bad: 2, special: 0}

  - id: fft-of-an-empty-batch
    reason: >-
      An FFT of an empty batch, such as torch.fft.fft(torch.zeros(0, 4)), raises MKL's error about inconsistent
      parameters.
    class: bug
    same_as: torch/fft-of-an-empty-batch
    covers:
      - {pattern: "fft/empty/{complex128,complex64}/forward", targets: "torch/{eager,graph}/cuda:*", status: error}
      - {pattern: "rfft/empty/float32/forward", targets: "torch/{eager,graph}/cuda:*", status: error}
      - {pattern: "stft/empty/float32/forward", targets: "torch/eager/cuda:*", status: error}
      - {pattern: "{ifft,irfft}/empty/{complex128,complex64}/forward", targets: "torch/eager/cuda:*", status: error}
      - {pattern: "{rfft,stft}/empty/float64/forward", targets: "torch/eager/cuda:*", status: error}

  - id: hardswish-overflows
    reason: >-
      hardswish overflows for x above a sixth of the largest number, although its result is x. In float32,
      hardswish(1e38) is inf. The notes on extremal values allow an intermediate result to overflow.
    class: documented
    same_as: torch/hardswish-overflows
    covers:
      - {pattern: "hard_swish/extremes/{bfloat16,float32}/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 424, special: 416}
      - {pattern: "hard_swish/extremes/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.3e+07, bad: 1660, special: 416}
      - {pattern: "hard_swish/large/{bfloat16,float32}/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 20, special: 12}

  - id: trigamma-series-is-short
    reason: >-
      trigamma, the derivative of digamma and the second of lgamma, ends its asymptotic series after about nine digits,
      even in float64. At 1 it is 1.6449340676, not 1.6449340668.
    class: accuracy
    same_as: torch/trigamma-series-is-short
    covers:
      - {pattern: "digamma/beyond-float32/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 265000, bad: 884, special: 0}
      - {pattern: "digamma/dense/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 270000, bad: 2078, special: 0}
      - {pattern: "digamma/dense/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 270000, bad: 3738, special: 0}
      - {pattern: "digamma/large/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 270000, bad: 190, special: 0}
      - {pattern: "digamma/large/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 269000, bad: 192, special: 0}
      - {pattern: "digamma/near-points/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 270000, bad: 868, special: 0}
      - {pattern: "digamma/ordinary/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 270000, bad: 1039, special: 0}
      - {pattern: "digamma/ordinary/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 270000, bad: 1998, special: 0}
      - {pattern: "digamma/small/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 260000, bad: 344, special: 0}
      - {pattern: "digamma/small/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 260000, bad: 388, special: 0}
      - {pattern: "digamma/special-points/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 261000, bad: 1322, special: 0}
      - {pattern: "digamma/special-points/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 263000, bad: 2643, special: 0}
      - {pattern: "digamma/tails/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 269000, bad: 300, special: 0}
      - {pattern: "digamma/tails/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 270000, bad: 300, special: 0}
      - {pattern: "lgamma/dense/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 234000, bad: 3736, special: 0}
      - {pattern: "lgamma/large/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 234000, bad: 192, special: 0}
      - {pattern: "lgamma/ordinary/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 234000, bad: 1998, special: 0}
      - {pattern: "lgamma/small/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 228000, bad: 384, special: 0}
      - {pattern: "lgamma/special-points/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 229000, bad: 2493, special: 0}
      - {pattern: "lgamma/tails/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 234000, bad: 300, special: 0}

  - id: logaddexp-second-derivative-overflows
    reason: >-
      The gradient is 1 / (1 + exp(y - x)), and differentiating that overflows or underflows when x and y are far apart.
      In float32 the second derivative in x is NaN at (-120, 0), not 0, and 0 at (-60, 0), not 8.76e-27. The notes on
      extremal values allow the overflow, but not the underflow.
    class: bug
    same_as: torch/logaddexp-second-derivative-overflows
    covers:
      - {pattern: "logaddexp/far-apart/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 3, special: 3}
      - {pattern: "logaddexp/large/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 60300, bad: 6234, special: 6234}
      - {pattern: "logaddexp/large/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: special, ceiling: 2.07e+12, bad: 6234, special: 6234}
      - {pattern: "logaddexp/ordinary/float16/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 3.92, bad: 14, special: 0}
      - {pattern: "logaddexp/tails/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 48500, bad: 4696, special: 3436}
      - {pattern: "logaddexp/tails/float64/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: special, ceiling: 3.18e+12, bad: 4902, special: 3416}

  - id: logcumsumexp-gradient-rounds-logarithms
    reason: >-
      The gradient of logcumsumexp goes through the logarithm of the cotangent, rounded to the dtype, so it loses digits
      if that or x is far from 1. For one bfloat16 element, the cotangent 1.003e7 comes back as 1.009e7, and at x = 9984
      the cotangent 2^-8 as 1.
    class: accuracy
    same_as: torch/logcumsumexp-gradient-rounds-logarithms
    covers:
      - {pattern: "logcumsumexp/cotangents/bfloat16/grad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.65, bad: 10, special: 0}
      - {pattern: "logcumsumexp/small-cotangent-of-a-large-value/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 3.28, bad: 1, special: 0}

  - id: antialias-misplaces-aligned-corners
    reason: >-
      With antialias and align_corners, interpolate takes the scale of aligned corners but the positions of half pixels.
      Bilinear upsampling of [0, 1, 2, 3] to 7 gives [0, 0.25, 0.75, ..., 2.75], not [0, 0.5, 1, ..., 3].
    class: bug
    same_as: torch/antialias-misplaces-aligned-corners
    covers:
      - {pattern: "resize_cubic/antialiased-corners/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 55100, bad: 7, special: 0}
      - {pattern: "resize_linear/antialiased-corners/float32/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 91100, bad: 7, special: 0}

  - id: rms-norm-spreads-infinity
    reason: >-
      Where the length is no multiple of 4, an infinity makes the whole row NaN. The first result for [1, inf, 1] is
      NaN; on the CPU, or with one more element, it is 0.
    class: bug
    covers:
      - {pattern: "rms_norm/infinities/{bfloat16,float16,float32,float64}/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 1568, special: 1560}
      - {pattern: "rms_norm/masked/{bfloat16,float16,float32,float64}/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 108, special: 100}
      - {pattern: "rms_norm/masked/{bfloat16,float16,float32,float64}/grad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 18, special: 10}

  - id: attention-of-an-empty-batch
    reason: >-
      In 16 bits, scaled_dot_product_attention of an empty batch returns None.
    class: bug
    covers:
      - {pattern: "scaled_dot_product_attention/empty/bfloat16/forward", targets: "torch/eager/cuda:*", status: error}
      - {pattern: "scaled_dot_product_attention/empty/float16/forward", targets: "torch/{eager,graph}/cuda:*", status: error}

  - id: scaled-product-asserts-on-fnuz
    reason: >-
      _scaled_mm fails an internal assertion on the fnuz types, where a refusal would do.
    class: bug
    covers:
      - {pattern: "scaled_matmul/{every-value,ordinary,ordinary-per-row}/{float8_e4m3fnuz,float8_e5m2fnuz}/forward", targets: "torch/eager/cuda:*", status: error}

  - id: scatter-max-gradient-counts-self
    reason: >-
      With include_self=False, the gradient of scatter_reduce still counts the excluded element as a tie. The amax of
      [0, -1] scattered into a zero has the gradient [0.5, 0], not [1, 0].
    class: bug
    same_as: torch/scatter-max-gradient-counts-self
    covers:
      - {pattern: "segment_max/gradient/float32/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1.69e+07, bad: 2, special: 0}
      - {pattern: "segment_max/ties/bfloat16/grad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 30.3, bad: 628, special: 0}
      - {pattern: "segment_max/ties/float16/grad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 242, bad: 620, special: 0}
      - {pattern: "segment_max/ties/float32/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1.98e+06, bad: 620, special: 0}
      - {pattern: "segment_max/ties/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 8.62e+14, bad: 620, special: 0}

  - id: float16-means-overflow
    reason: >-
      The means of cross_entropy and scatter_reduce hold their sum and their count in float16. For 66,001 rows of two
      equal logits the loss and its gradient are 0, not 0.693 and 7.6e-6. The notes on extremal values allow an
      intermediate result to overflow.
    class: documented
    same_as: torch/float16-means-overflow
    covers:
      - {pattern: "segment_mean/ordinary-crowded/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 3220, bad: 66001, special: 0}
      - {pattern: "softmax_cross_entropy/ordinary-tall/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 1, special: 1}
      - {pattern: "sparse_softmax_cross_entropy/ordinary-tall/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 39.3, bad: 132002, special: 0}

  - id: cudnn-filter-gradient-loses-digits
    reason: >-
      For 259 channels, cuDNN picks an algorithm whose gradient for the filter is off by 8e-5, against 2.7e-6 with cuDNN
      turned off.
    class: accuracy
    covers:
      - {pattern: "conv_transpose2d/ordinary-many-inputs/float32/grad", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 9.87, bad: 2222, special: 0}

  - id: copysign-second-derivative-is-noise
    reason: >-
      The second derivative of copysign is 0, but comes out as the rounding error of two terms of size 1/x that should
      cancel. In float32 at (1e-10, 1), with a second cotangent of 3, it is -2048.
    class: accuracy
    same_as: torch/copysign-second-derivative-is-noise
    covers:
      - {pattern: "copysign/dense/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 2.19e+40, bad: 1150, special: 0}
      - {pattern: "copysign/dense/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 2.01e+300, bad: 1112, special: 0}
      - {pattern: "copysign/large/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.42e+38, bad: 1184, special: 0}
      - {pattern: "copysign/large/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.01e+300, bad: 1102, special: 0}
      - {pattern: "copysign/ordinary/bfloat16/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1.09e+40, bad: 554, special: 0}
      - {pattern: "copysign/ordinary/float16/gradgrad", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 4.21e+06, bad: 546, special: 0}
      - {pattern: "copysign/ordinary/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 2.19e+40, bad: 586, special: 0}
      - {pattern: "copysign/ordinary/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.01e+300, bad: 650, special: 0}
      - {pattern: "copysign/small/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1.15e+46, bad: 1152, special: 0}
      - {pattern: "copysign/small/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 2.01e+300, bad: 1154, special: 0}
      - {pattern: "copysign/tails/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 4.38e+40, bad: 1352, special: 0}
      - {pattern: "copysign/tails/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 2.01e+300, bad: 1340, special: 0}

  - id: gelu-second-derivative-overflows
    reason: >-
      Eagerly, the derivative of gelu_backward is NaN where x * x overflows. In float16 it is NaN at -300 and at 300,
      not 0. The notes on extremal values allow an intermediate result to overflow.
    class: documented
    same_as: torch/gelu-second-derivative-overflows
    covers:
      - {pattern: "gelu_grad/square-overflows/float16/grad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 7, special: 4}

  - id: logcumsumexp-second-derivative-at-zero-cotangent
    reason: >-
      Differentiating the gradient of logcumsumexp in its cotangent gives NaN where that cotangent is 0. For x = [0, 1,
      2], a cotangent of [1, 0, -1] and a second one of [1, 2, 3], it is [1, NaN, 2.575], not [1, 1.731, 2.575].
    class: bug
    same_as: torch/logcumsumexp-second-derivative-at-zero-cotangent
    covers:
      - {pattern: "logcumsumexp/zero-cotangent/{float32,float64}/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 5, special: 2}

  - id: mish-second-derivative-overflows
    reason: >-
      The second derivative of mish is NaN where exp(x) overflows. In float32 it is NaN at 100, not 0. The notes on
      extremal values allow an intermediate result to overflow.
    class: documented
    same_as: torch/mish-second-derivative-overflows
    covers:
      - {pattern: "mish/large/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 1648, special: 1640}
      - {pattern: "mish/large/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 1872, special: 1864}
      - {pattern: "mish/tails/{float32,float64}/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 170, special: 162}

  - id: pow-mixed-derivative-at-exponent-zero
    reason: >-
      Where the exponent is 0, the gradient for the base is a constant 0, whose own derivative is lost. At (2, 0), d/dy
      of d/dx pow(x, y) is 0, not 0.5; in the other order it is right.
    class: bug
    same_as: torch/pow-mixed-derivative-at-exponent-zero
    covers:
      - {pattern: "pow/special-points/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 923000, bad: 416, special: 0}
      - {pattern: "pow/special-points/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 3.98e+14, bad: 416, special: 0}
      - {pattern: "pow/tails/float32/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 890000, bad: 380, special: 0}
      - {pattern: "pow/tails/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 3.83e+14, bad: 380, special: 0}

  - id: complex-cube-through-a-logarithm
    reason: >-
      The derivative of rsqrt takes a cube, which for a large complex128 number is 400 ULP from the product of three
      factors.
    class: accuracy
    covers:
      - {pattern: "rsqrt/small/complex128/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 7.4, bad: 640, special: 0}
      - {pattern: "rsqrt/small/complex128/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 4.85, bad: 280, special: 0}

  - id: float8-products-sum-in-few-bits
    reason: >-
      The float8 product keeps fewer bits than float32 in its sums. 256 * 256 + 0.125 is 65536.
    class: accuracy
    covers:
      - {pattern: "scaled_matmul/every-value/float8_e4m3fn/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 3, bad: 24, special: 0}
      - {pattern: "scaled_matmul/ordinary-mixed/float8_e4m3fn/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 63.9, bad: 512, special: 0}
      - {pattern: "scaled_matmul/ordinary-per-row/float8_e4m3fn/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 82.9, bad: 512, special: 0}
      - {pattern: "scaled_matmul/ordinary-rows.1-n.4112-columns.48/float8_e4m3fn/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 8.06, bad: 47, special: 0}
      - {pattern: "scaled_matmul/ordinary/float8_e4m3fn/forward", targets: "torch/{eager,graph}/cuda:*", status: fail, kind: wrong, ceiling: 93, bad: 512, special: 0}

  - id: scatter-mean-counts-in-16-bits
    reason: >-
      scatter_reduce counts in the dtype of its values. In bfloat16 the gradient of a mean of 1,000 is 1/256.
    class: accuracy
    covers:
      - {pattern: "segment_mean/cotangents/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 15500, bad: 264004, special: 0}
      - {pattern: "segment_mean/ordinary-crowded/bfloat16/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 14900, bad: 66001, special: 0}

  - id: sinc-second-derivative-at-zero
    reason: >-
      The second derivative of sinc at 0 is NaN, not -pi**2/3.
    class: bug
    same_as: torch/sinc-second-derivative-at-zero
    covers:
      - {pattern: "sinc/special-points/{float32,float64}/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 840, special: 832}

  - id: softplus-backward-overflows
    reason: >-
      softplus_backward overflows where dy * exp(x) does, although its result is below dy. In float32, x = 12 and dy =
      1e35 give inf, not 9.99994e34. The notes on extremal values allow an intermediate result to overflow.
    class: documented
    same_as: torch/softplus-backward-overflows
    covers:
      - {pattern: "softplus_grad/extremes/{bfloat16,float32,float64}/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 344, special: 336}
      - {pattern: "softplus_grad/hard-constants/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 60, special: 52}
      - {pattern: "softplus_grad/{large,lopsided}/{bfloat16,float32}/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 10, special: 2}
      - {pattern: "softplus_grad/positions/{bfloat16,float32,float64}/forward", targets: "torch/eager/cuda:*", status: fail, kind: special, ceiling: 1, bad: 2086, special: 2078}

  - id: jacobi-vectors-lose-orthogonality
    reason: >-
      The singular vectors of cuSOLVER's Jacobi method, the default, are off orthonormal by 719 roundings at the size
      67. Its gesvd is off by 33, and LAPACK by 19.
    class: accuracy
    covers:
      - {pattern: "svd/ordinary-m.33-n.33-full_matrices.false/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.31, bad: 10, special: 0}
      - {pattern: "svd/ordinary-many/complex64/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.31, bad: 34, special: 0}
      - {pattern: "svd/ordinary-many/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.34, bad: 18, special: 0}
      - {pattern: "svd/ordinary-single/complex64/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.19, bad: 12, special: 0}
      - {pattern: "svd/repeated-spectrum-single/complex64/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.32, bad: 178, special: 0}
      - {pattern: "svd/repeated-spectrum-single/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.22, bad: 142, special: 0}
      - {pattern: "svd/repeated-spectrum-single/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.42, bad: 42, special: 0}
      - {pattern: "svd/repeated-spectrum/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.02, bad: 10, special: 0}
      - {pattern: "svd/rescaled/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.24, bad: 12, special: 0}

  - id: bce-second-derivative-adds-epsilon
    reason: >-
      The second derivative of binary_cross_entropy is off by what adding 1e-12 to x does, which shows in float64. At x
      = 1e-4 with a label of 1 it is 99999998, not 1e8.
    class: accuracy
    same_as: torch/bce-second-derivative-adds-epsilon
    covers:
      - {pattern: "binary_cross_entropy/large/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 69500, bad: 1659, special: 0}
      - {pattern: "binary_cross_entropy/ordinary-reduction.mean/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 52100, bad: 1107, special: 0}
      - {pattern: "binary_cross_entropy/ordinary-reduction.sum/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 71000, bad: 1107, special: 0}
      - {pattern: "binary_cross_entropy/ordinary/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 79400, bad: 1659, special: 0}
      - {pattern: "binary_cross_entropy/small/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 6.31e+06, bad: 1659, special: 0}
      - {pattern: "binary_cross_entropy/ties/float64/gradgrad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 60100, bad: 1659, special: 0}

  - id: hardsigmoid-gradient-has-a-float32-constant
    reason: >-
      The float64 gradient of hardsigmoid is 1/6 rounded to float32: 0.1666666716, not 0.1666666667.
    class: accuracy
    same_as: torch/hardsigmoid-gradient-has-a-float32-constant
    covers:
      - {pattern: "hard_sigmoid/{beyond-float32,ordinary}/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 1039, special: 0}
      - {pattern: "hard_sigmoid/{dense,small}/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 2078, special: 0}
      - {pattern: "hard_sigmoid/infinities/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.63e+07, bad: 1558, special: 0}
      - {pattern: "hard_sigmoid/large/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 78, special: 0}
      - {pattern: "hard_sigmoid/nan/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 3.46e+07, bad: 890, special: 0}
      - {pattern: "hard_sigmoid/near-points/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 960, special: 0}
      - {pattern: "hard_sigmoid/special-points/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.63e+07, bad: 2078, special: 0}
      - {pattern: "hard_sigmoid/tails/float64/grad", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.81e+07, bad: 134, special: 0}

  - id: pad-value-through-float64
    reason: >-
      F.pad declares its value as a float. An int64 tensor padded with 2^53 + 1 gets 2^53.
    class: documented
    same_as: torch/pad-value-through-float64
    covers:
      - {pattern: "pad/ordinary-large-integer/int64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 4.02, bad: 4, special: 0}

  - id: nearest-rounds-its-scale
    reason: >-
      Nearest interpolation multiplies by a float32 scale, so a position that is exactly on a pixel can land on the one
      before. From 26 pixels to 44, the new pixel 22 copies 12, not 13.
    class: bug
    same_as: torch/nearest-rounds-its-scale
    covers:
      - {pattern: "resize_nearest/size-ties-asymmetric/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1.61e+10, bad: 744, special: 0}
      - {pattern: "resize_nearest/size-ties/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1.9e+09, bad: 440, special: 0}

  - id: inductor-arg-reductions-keep-the-index-in-8-bits
    reason: >-
      Compiled argmin and argmax of a long int8 row wrap the index. With the least element at 66,000 the result is -48;
      eager mode is right.
    class: bug
    covers:
      - {pattern: "argmax/long-views/int8/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 2060, bad: 2, special: 0}
      - {pattern: "argmin/long-views/int8/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 266000, bad: 2, special: 0}

  - id: det-second-derivative-at-the-identity
    reason: >-
      Through torch.func, the second derivative of det at the identity is NaN. With torch.autograd.grad it is right.
    class: bug
    same_as: torch/det-second-derivative-at-the-identity
    covers:
      - {pattern: "det/identity/float32/gradgrad", targets: "torch/graph/cuda:*", status: fail, kind: special, ceiling: 1, bad: 17, special: 17}

  - id: inductor-negates-by-subtraction
    reason: >-
      Compiled negation of 0 gives 0, not -0.
    class: bug
    covers:
      - {pattern: "neg/infinities/{float16,float32,float64}/forward", targets: "torch/graph/cuda:*", status: fail, kind: special, ceiling: 1, bad: 528, special: 520}
      - {pattern: "neg/nan/{float16,float32,float64}/forward", targets: "torch/graph/cuda:*", status: fail, kind: special, ceiling: 1, bad: 306, special: 298}
      - {pattern: "neg/signed-zeros/{float16,float32,float64}/forward", targets: "torch/graph/cuda:*", status: fail, kind: special, ceiling: 1, bad: 356, special: 348}
      - {pattern: "neg/special-points/{float16,float32,float64}/forward", targets: "torch/graph/cuda:*", status: fail, kind: special, ceiling: 1, bad: 424, special: 416}

  - id: inductor-grid-sample-multiplies-by-zero
    reason: >-
      Compiled grid_sample reads the first pixel in place of one outside the image, and multiplies it by 0. With a NaN
      there, the far corner of [[NaN, 1], [2, 3]] gives NaN; eagerly, 0.75.
    class: bug
    same_as: torch/inductor-grid-sample-multiplies-by-zero
    covers:
      - {pattern: "grid_sample/nan/float16/forward", targets: "torch/graph/cuda:*", status: fail, kind: special, ceiling: 1, bad: 248, special: 240}

  - id: inductor-pads-with-a-float32
    reason: >-
      A compiled float64 pad rounds its value to float32: 0.1 becomes 0.10000000149.
    class: accuracy
    covers:
      - {pattern: "pad/ordinary-tenth/float64/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 4.32e+08, bad: 4, special: 0}

  - id: dynamo-cannot-capture
    reason: >-
      By its own messages, dynamo cannot capture the fused CUDA kernel of gru_cell, nor the call of allclose in the
      second derivative of a complex det.
    class: bug
    covers:
      - {pattern: "det/ordinary-small/complex64/gradgrad", targets: "torch/graph/cuda:*", status: fallback}
      - {pattern: "gru_cell/symbolic-batch/float32/forward", targets: "torch/graph/cuda:*", status: fallback}

  - id: inductor-norm-keeps-an-axis-of-one
    reason: >-
      Compiled vector_norm over an axis of length 1 keeps that axis. Ones of the shape (7, 1) give the shape (7, 1), not
      (7,).
    class: bug
    covers:
      - {pattern: "l2_norm/lengths/float64/forward", targets: "torch/graph/cuda:*", status: fail, kind: shape}

  - id: inductor-fails-to-lower
    reason: >-
      These run eagerly but raise when compiled: quantize of float16 (which its docstring leaves out),
      dequantize_per_channel without zero points, where of uint16, uint32 and uint64, a subscript by tensors of rank 0,
      the second derivative of a complex qr, and solve_triangular of a conjugated matrix, whose strides are
      mispredicted.
    class: bug
    same_as: torch/inductor-fails-to-lower
    covers:
      - {pattern: "quantize/{ordinary-int8,ordinary-per-axis-uint8,ordinary-uint8,quantization-ties-int8}/float16/forward", targets: "torch/graph/cuda:*", status: error}
      - {pattern: "quantize/{quantization-ties-uint8,saturation-int8,saturation-uint8}/float16/forward", targets: "torch/graph/cuda:*", status: error}

  - id: inductor-divides-approximately
    reason: >-
      Compiled division is not correctly rounded, and whole quotients inherit that. Of 10,000 float32 numbers between 1
      and 2, 1,345 truncate to 0 when divided by themselves.
    class: accuracy
    covers:
      - {pattern: "remainder/hard-constants/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 1.71e+38, bad: 228, special: 0}
      - {pattern: "remainder/huge-quotient/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 1.1e+12, bad: 16, special: 0}
      - {pattern: "remainder/large/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 2.01e+37, bad: 710, special: 0}
      - {pattern: "remainder/large/float32/grad", targets: "torch/graph/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.3, bad: 10, special: 0}
      - {pattern: "remainder/large/float32/gradgrad", targets: "torch/graph/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.62, bad: 12, special: 0}
      - {pattern: "remainder/large/float64/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 1.5e+297, bad: 900, special: 0}
      - {pattern: "remainder/near-equal/float32/grad", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 4.41e+37, bad: 10, special: 0}
      - {pattern: "remainder/positions/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 1.6e+37, bad: 4156, special: 0}
      - {pattern: "remainder/positions/float64/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 2.01e+300, bad: 2078, special: 0}
      - {pattern: "remainder/small/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 1.38e+35, bad: 736, special: 0}
      - {pattern: "remainder/small/float32/grad", targets: "torch/graph/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.33, bad: 10, special: 0}
      - {pattern: "remainder/small/float32/gradgrad", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 116, bad: 12, special: 0}
      - {pattern: "remainder/small/float64/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 1.46e+299, bad: 900, special: 0}
      - {pattern: "trunc_divide/dense/bfloat16/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 129, bad: 10, special: 0}
      - {pattern: "trunc_divide/extremes/bfloat16/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 515, bad: 668, special: 0}
      - {pattern: "trunc_divide/large/bfloat16/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 32.2, bad: 10, special: 0}
      - {pattern: "trunc_divide/{large,small}/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 64.3, bad: 12, special: 0}
      - {pattern: "trunc_divide/{lopsided,tails}/bfloat16/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 64.3, bad: 10, special: 0}
      - {pattern: "trunc_divide/mixed-forms/bfloat16/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 515, bad: 78, special: 0}
      - {pattern: "trunc_divide/near-equal/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 2.87e+45, bad: 8, special: 0}
      - {pattern: "trunc_divide/rounding-ties/bfloat16/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 515, bad: 208, special: 0}

  - id: fmod-of-a-huge-quotient-is-nan
    reason: >-
      The vectorised fmod, which remainder also uses, gives NaN when x / y overflows, while the scalar tail is right. In
      float32, fmod(2e37, 0.003) on 19 copies is NaN in the first and 0.00267097 in the last. The notes on extremal
      values allow an overflow for large inputs, but a tiny y does it too.
    class: bug
    same_as: torch/fmod-of-a-huge-quotient-is-nan
    covers:
      - {pattern: "remainder/extremes/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 3.71e+19, bad: 1666, special: 1332}
      - {pattern: "remainder/extremes/float64/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 1.35e+154, bad: 1998, special: 1332}
      - {pattern: "remainder/lopsided/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 3.24e+39, bad: 1120, special: 292}
      - {pattern: "remainder/lopsided/float64/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 2.01e+300, bad: 1160, special: 250}

  - id: inductor-folds-a-product-with-zero
    reason: >-
      A product with the Python integer 0 is folded to zeros, even for floats. For x = [inf, NaN], x * 0 + 1 is [1, 1];
      eagerly, or with 0.0, it is NaN.
    class: bug
    same_as: torch/inductor-folds-a-product-with-zero
    covers:
      - {pattern: "absorbing_operands/not-finite/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: special, ceiling: 1, bad: 26, special: 18}

  - id: inductor-folds-into-the-wrong-axis-of-conv-transpose
    reason: >-
      Freezing folds a scale for each channel into the first axis of a convolution's weights, which in a transposed one
      holds the input channels. With 2 channels in and out, weights and inputs of 1, and a batch norm that scales by [1,
      10], it gives [11, 11], not [2, 20]. With 2 in and 3 out it is right.
    class: bug
    same_as: torch/inductor-folds-into-the-wrong-axis-of-conv-transpose
    covers:
      - {pattern: "conv_transpose_batch_norm/{nudged-constant-batch_norm-eps,square-weights}/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 6.43e+06, bad: 252, special: 0}
      - {pattern: "conv_transpose_batch_norm/other-window-conv_transpose2d-stride/float32/forward", targets: "torch/graph/cuda:*", status: fail, kind: wrong, ceiling: 5.27e+06, bad: 120, special: 0}

  - id: data-dependent-sizes-are-not-broadcast
    reason: >-
      The compiler reasons about a size that depends on the data as if it were not 1. So [1, 4, 5] * unique([2, 2, 2])
      fails an assertion under Inductor, where eagerly it is [2, 8, 10].
    class: documented
    same_as: torch/data-dependent-sizes-are-not-broadcast
    covers:
      - {pattern: "unique_broadcast/one-label/float32/forward", targets: "torch/graph/cuda:*", status: error}

  - id: inductor-rand-reaches-one
    reason: >-
      Inductor rounds a float32 draw to nearest, so a 16-bit rand may be 1, which the documented range leaves out. In
      bfloat16 about one draw in 500 is.
    class: bug
    same_as: torch/inductor-rand-reaches-one
    covers:
      - {pattern: "uniform_like/ordinary/bfloat16/forward", targets: "torch/graph/cuda:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 10, special: 0}

  - id: batch-norm-of-an-empty-batch
    reason: >-
      _native_batch_norm_legit of an empty batch raises "cannot reshape tensor of 0 elements", although it runs on the
      CPU.
    class: bug
    covers:
      - {pattern: "batch_norm_with_state/empty/{bfloat16,float16,float32,float64}/forward", targets: "torch/eager/cuda:*", status: error}

  - id: cdist-expands-the-square
    reason: >-
      Beyond 25 rows cdist uses a matrix product, as its compute_mode says, and that cancels. In float32 the distance
      from (10000, 10001) to (10001, 10001) is 0.
    class: documented
    same_as: torch/cdist-expands-the-square
    covers:
      - {pattern: "cdist/large-mean/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 642000, bad: 175, special: 0}
      - {pattern: "cdist/large-mean/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 2.76e+14, bad: 175, special: 0}

  - id: logcumsumexp-tangent-vanishes-below-the-maximum
    reason: >-
      The forward rule of logcumsumexp loses the tangents of elements that come before a much larger one. At [0, 40]
      along [1, 1] the first tangent is 4.2e-5, not 1.
    class: bug
    same_as: torch/logcumsumexp-tangent-vanishes-below-the-maximum
    covers:
      - {pattern: "logcumsumexp/spikes/float32/jvp", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9250, bad: 72, special: 0}

  - id: lp-pool-scales-overhanging-windows
    reason: >-
      lp_pool is a mean times the kernel's size, so in ceil mode a window that hangs over is too large. [3, 4, 5] with a
      window and a stride of 2 ends in 7.07, not 5.
    class: bug
    same_as: torch/lp-pool-scales-overhanging-windows
    covers:
      - {pattern: "lp_pool/ordinary-overhanging/bfloat16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 9.97, bad: 23, special: 0}
      - {pattern: "lp_pool/ordinary-overhanging/float16/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 78.8, bad: 23, special: 0}
      - {pattern: "lp_pool/ordinary-overhanging/float32/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 341000, bad: 23, special: 0}
      - {pattern: "lp_pool/ordinary-overhanging/float64/forward", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1.47e+14, bad: 23, special: 0}

  - id: rotary-embedding-tangent-is-zero
    reason: >-
      In forward mode torch.onnx.ops.rotary_embedding has no rule, but raises nothing and gives a tangent of 0. With cos
      = 1 and sin = 0 it should pass the tangent on.
    class: bug
    same_as: torch/rotary-embedding-tangent-is-zero
    covers:
      - {pattern: "rotary_embedding/ordinary/float32/jvp", targets: "torch/eager/cuda:*", status: fail, kind: wrong, ceiling: 1.18e+06, bad: 2340, special: 0}
