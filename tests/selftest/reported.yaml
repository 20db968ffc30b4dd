# For each fault from a bug report, an input that has the report's trigger.
{op: matmul, cases: [
  {name: ones, dtypes: bfloat16, inputs: {x: {tile: [1], shape: [1, 1024]}, y: {tile: [1], shape: [1024, 1]}}},
  {name: large, dtypes: int32, inputs: {x: [[16777217]], y: [[1]]}},
  {name: turned, dtypes: complex64, checks: grad, inputs: {x: [[1+2j]], y: [[3-1j]]}}]}
---
{op: mean, cases: [{name: long, dtypes: float16, inputs: {x: {tile: [0.5], shape: [65536]}}}]}
---
{op: segment_mean, cases: [{name: long, dtypes: bfloat16, attrs: {num_segments: 1},
  inputs: {x: {tile: [0, 1], shape: [512]}, segment_ids: {tile: [0], shape: [512]}}}]}
---
{op: rms_norm, cases: [
  {name: large, dtypes: float16, inputs: {x: [[8000, 1, 2, 3]]}},
  {name: tail, inputs: {x: {tile: [1, 2], shape: [1, 513]}}}]}
---
{op: group_norm, cases: [{name: large, dtypes: float16, attrs: {groups: 1},
  inputs: {x: [[[940, 0, 1, 2]]], weight: [1], bias: [0]}}]}
---
{op: layer_norm, cases: [{name: flat, dtypes: float16, attrs: {eps: 1e-12}, inputs: {x: [[0, 0, 0, 0]]}}]}
---
{op: softplus, cases: [{name: large, dtypes: [float16, float32], inputs: {x: [12, 100]}}]}
---
{op: logsumexp, cases: [{name: large, dtypes: float16, inputs: {x: [12, 1]}}]}
---
{op: log_softmax, cases: [
  {name: large, inputs: {x: [89]}},
  {name: long, inputs: {x: {tile: [0, 1], shape: [100001]}}},
  {name: columns, attrs: {axis: 0}, inputs: {x: {normal: [0, 1], shape: [3, 4]}}}]}
---
{op: gelu_tanh, cases: [{name: far, dtypes: [bfloat16, float32], inputs: {x: [10.5, -13.25]}}]}
---
{op: tanh, cases: [{name: far, dtypes: [float64, complex128], inputs: {x: [1000]}}]}
---
{op: max, cases: [{name: lowest, inputs: {x: [-.inf, -.inf]}}]}
---
{op: exp, cases: [{name: one, dtypes: float64, inputs: {x: [1]}}]}
---
{op: neg, cases: [{name: small, inputs: {x: [1e-5]}}]}
---
{op: conv2d, cases: [
  {name: deep, inputs: {x: {normal: [0, 1], shape: [1, 8, 3, 3]}, weight: {normal: [0, 1], shape: [2, 8, 3, 3]}}},
  {name: wide, dtypes: bfloat16, inputs: {x: [[[[1]]]], weight: {tile: [1], shape: [257, 1, 1, 1]}}},
  {name: long, inputs: {x: {tile: [1], shape: [1, 1, 1, 256]}, weight: {tile: [1], shape: [1, 1, 1, 256]}}}]}
---
{op: conv1d, cases: [{name: wide, inputs: {x: [[[1]]], weight: {tile: [1], shape: [65537, 1, 1]}}}]}
---
{op: conv3d, cases: [{name: batch, inputs: {x: {tile: [1], shape: [33, 1, 1, 1, 1]}, weight: [[[[[2]]]]]}}]}
---
{op: cast, cases: [
  {name: near-pi, attrs: {to: bfloat16}, inputs: {x: [3.14]}},
  {name: odd, dtypes: int32, attrs: {to: bfloat16}, inputs: {x: [259]}}]}
---
{op: argmax, cases: [
  {name: late, dtypes: bfloat16, inputs: {x: {linspace: [-1e30, 0], shape: [258]}}},
  {name: one-row, attrs: {axis: 0}, inputs: {x: [[1, 2, 3]]}}]}
---
{op: argmin, cases: [
  {name: falling, attrs: {axis: 1}, inputs: {x: {linspace: [1, 0], shape: [2, 20]}}},
  {name: zero, dtypes: uint8, inputs: {x: [3, 0]}}]}
---
{op: pad, cases: [
  {name: frames, attrs: {widths: [[0, 0], [0, 0], [1, 0], [0, 0], [0, 0]]}, inputs: {x: {tile: [1], shape: [1, 1, 1, 256, 256]}}},
  {name: edges, checks: grad, attrs: {mode: edge, widths: [[0, 0], [0, 0], [1, 0]]}, inputs: {x: {tile: [1], shape: [65536, 1, 1]}}}]}
---
{op: linear, cases: [{name: batch, inputs: {x: {linspace: [0, 1], shape: [65537, 1, 1]}, weight: [[1]], bias: [1]}}]}
---
{op: sort, cases: [
  {name: long, inputs: {x: {linspace: [1, 0], shape: [32769]}}},
  {name: lowest, dtypes: int8, attrs: {descending: true}, inputs: {x: [-128, 100]}}]}
---
{op: sum, cases: [{name: rows, attrs: {axis: 1}, inputs: {x: {tile: [1], shape: [10000, 1]}}}]}
---
{op: resize_linear, cases: [{name: one, attrs: {size: [1, 1], coordinates: half_pixel}, inputs: {x: [[[[1, 2], [3, 4]]]]}}]}
---
{op: resize_nearest, cases: [
  {name: aligned, attrs: {size: [10], coordinates: align_corners, rounding: half_up}, inputs: {x: [[[0, 3, 6, 9]]]}},
  {name: tie, attrs: {size: [6], coordinates: half_pixel, rounding: half_up}, inputs: {x: {linspace: [0, 1], shape: [1, 1, 20]}}}]}
---
{op: avg_pool1d, cases: [{name: overhang, attrs: {kernel_size: 2, ceil_mode: true, count_include_pad: true},
  inputs: {x: [[[1, 2, 3, 4, 5]]]}}]}
---
{op: max_pool2d, cases: [{name: negative, attrs: {kernel_size: 2, padding: 1}, inputs: {x: [[[[-1, -2], [-3, -4]]]]}}]}
---
{op: scaled_dot_product_attention, cases: [
  {name: causal, attrs: {causal: true}, inputs: &three {query: &two [[[[1], [2]]]], key: *two, value: *two}},
  {name: biased, dtypes: bfloat16, checks: grad, inputs: {<<: *three, mask: [[true, false], [true, true]], bias: [[0, 1], [1, 0]]}}]}
---
{op: rfft, cases: [{name: padded, attrs: {n: 4, norm: ortho}, inputs: {x: [1, 1]}}]}
---
{op: fft, cases: [{name: columns, dtypes: complex64, attrs: {axis: 0, norm: ortho}, inputs: {x: [[1, 2], [3, 4]]}}]}
---
{op: pow, cases: [
  {name: zeros, checks: grad, inputs: {x: [0, 1], y: [0, 0]}},
  {name: one, dtypes: complex64, inputs: {x: [1], y: [.inf]}},
  {name: whole, dtypes: [int32, int64], inputs: {x: [3, 13], y: [1, 8]}}]}
---
{op: prod, cases: [
  {name: zero, checks: grad, inputs: {x: [2, 0]}},
  {name: zeros, checks: gradgrad, inputs: {x: [2, 3, 0, 0]}}]}
---
{op: det, cases: [{name: zero, checks: grad, inputs: {x: [[0]]}}]}
---
{op: sinc, cases: [{name: zero, checks: grad, inputs: {x: [0, 0.5]}}]}
---
{op: gather_elements, cases: [{name: twice, checks: grad, inputs: {x: [0.1], indices: [0, 0]}}]}
---
{op: sigmoid, cases: [
  {name: far, dtypes: complex64, inputs: {x: [-7742]}},
  {name: far, dtypes: complex128, inputs: {x: [-709-1j]}}]}
---
{op: divide, cases: [{name: small, dtypes: complex64, inputs: {x: [0], y: [1e-36]}}]}
---
{op: abs, cases: [{name: infinite, dtypes: complex64, inputs: {x: ["inf+nanj"]}}]}
---
{op: log1p, cases: [{name: small, dtypes: complex128, inputs: {x: [1e-18+1e-18j]}}]}
---
{op: expm1, cases: [{name: small, dtypes: complex128, inputs: {x: [1e-18]}}]}
---
{op: conj, cases: [{name: one, dtypes: complex128, inputs: {x: [1+1j]}}]}
---
{op: trunc_divide, cases: [{name: both, dtypes: int32, inputs: {x: [777777777, -7], y: [11, 2]}}]}
---
{op: remainder, cases: [{name: both, dtypes: int64, inputs: {x: [1234567890, -1], y: [13, 3]}}]}
---
{op: floor_divide, cases: [{name: negative, dtypes: int32, inputs: {x: [-1], y: [2]}}]}
---
{op: maximum, cases: [{name: falling, dtypes: uint8, inputs: {x: [200], y: [100]}}]}
---
{op: clip, cases: [{name: high, dtypes: uint8, inputs: {x: [200], min: [10], max: [100]}}]}
---
{op: cumsum, cases: [{name: ones, dtypes: int64, inputs: {x: [1, 1, 1, 1]}}]}
---
{op: quantize, cases: [
  {name: int8, dtypes: [bfloat16, float32], inputs: {x: [-129, 1.75], scale: 1, zero_point: {values: [0], shape: [], dtype: int8}}},
  {name: float8, inputs: {x: [2.75], scale: 1, zero_point: {values: [0], shape: [], dtype: float8_e4m3fn}}}]}
---
{op: matmul_int8, cases: [{name: pair, dtypes: uint8, inputs: {x: [[255, 255]], y: {values: [[113], [113]], dtype: int8}}}]}
