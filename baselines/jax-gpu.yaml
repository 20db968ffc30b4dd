# Failures on an NVIDIA H100 and an H200.
format: 1
recorded:
  jax:
    version: "0.11.2"
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: ["jax/eager/gpu:0", "jax/graph/gpu:0"]
entries:
  - id: lgamma-near-its-zeros
    reason: >-
      gammaln is less accurate near its zeros at 1 and 2. In float32, gammaln(2.1214871) is 0.0560079, not 0.0560057.
    class: accuracy
    same_as: jax/lgamma-near-its-zeros
    covers:
      - {pattern: "lgamma/beyond-float32/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.43, bad: 140, special: 0}
      - {pattern: "lgamma/dense/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.87, bad: 1170, special: 0}
      - {pattern: "lgamma/dense/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.37, bad: 270, special: 0}
      - {pattern: "lgamma/infinities-anywhere/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.06, bad: 526, special: 0}
      - {pattern: "lgamma/large-anywhere/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.51, bad: 48, special: 0}
      - {pattern: "lgamma/large-anywhere/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.11, bad: 14, special: 0}
      - {pattern: "lgamma/large/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.55, bad: 52, special: 0}
      - {pattern: "lgamma/large/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.71, bad: 14, special: 0}
      - {pattern: "lgamma/layouts/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 7.69, bad: 4664, special: 0}
      - {pattern: "lgamma/lengths/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 9.12, bad: 22966, special: 0}
      - {pattern: "lgamma/lengths/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.22, bad: 5540, special: 0}
      - {pattern: "lgamma/mixed-forms/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.38, bad: 710, special: 0}
      - {pattern: "lgamma/nan-anywhere/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.1, bad: 652, special: 0}
      - {pattern: "lgamma/nan-anywhere/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.53, bad: 90, special: 0}
      - {pattern: "lgamma/near-points/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.62, bad: 394, special: 0}
      - {pattern: "lgamma/near-points/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.03, bad: 268, special: 0}
      - {pattern: "lgamma/ordinary/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 7.14, bad: 380, special: 0}
      - {pattern: "lgamma/ordinary/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.99, bad: 84, special: 0}
      - {pattern: "lgamma/ranks/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.7, bad: 62, special: 0}
      - {pattern: "lgamma/scalar/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.43, bad: 2, special: 0}
      - {pattern: "lgamma/small/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.06, bad: 24, special: 0}
      - {pattern: "lgamma/special-points/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.06, bad: 422, special: 0}
      - {pattern: "lgamma/table/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.06, bad: 3, special: 0}
      - {pattern: "lgamma/tails/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.47, bad: 44, special: 0}
      - {pattern: "lgamma/tails/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.62, bad: 12, special: 0}

  - id: int8-product-is-doubled
    reason: >-
      A product of int8 matrices into int32 is twice too large for some shapes. [[1, 2, 3], [4, 5, 6]] times [[1, 0],
      [0, 1], [1, 1]] gives [[8, 10], [20, 22]].
    class: bug
    covers:
      - {pattern: "matmul_int8/ordinary-batched/int8/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 486000, bad: 120, special: 0}
      - {pattern: "matmul_int8/table/int8/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 106000, bad: 4, special: 0}

  - id: attention-softmax-in-float32
    reason: >-
      dot_product_attention carries out its softmax in float32, even for float64 inputs. A weight that should be
      0.6697615493 is 0.6697615385.
    class: accuracy
    same_as: jax/attention-softmax-in-float32
    covers:
      - {pattern: "scaled_dot_product_attention/large-masked/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 67800, bad: 96, special: 0}
      - {pattern: "scaled_dot_product_attention/large-masked/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.43e+11, bad: 2202, special: 0}
      - {pattern: "scaled_dot_product_attention/large/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 154000, bad: 128, special: 0}
      - {pattern: "scaled_dot_product_attention/large/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.16e+11, bad: 2590, special: 0}
      - {pattern: "scaled_dot_product_attention/long/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 445000, bad: 16, special: 0}
      - {pattern: "scaled_dot_product_attention/masked/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 233000, bad: 304, special: 0}
      - {pattern: "scaled_dot_product_attention/mixed-forms/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.36e+06, bad: 320, special: 0}
      - {pattern: "scaled_dot_product_attention/nan/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.47e+06, bad: 2240, special: 0}
      - {pattern: "scaled_dot_product_attention/one-sign/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.84e+06, bad: 640, special: 0}
      - {pattern: "scaled_dot_product_attention/one-sign/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.13e+06, bad: 5504, special: 0}
      - {pattern: "scaled_dot_product_attention/ordinary-masked/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.37e+06, bad: 320, special: 0}
      - {pattern: "scaled_dot_product_attention/ordinary-masked/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.08e+07, bad: 2752, special: 0}
      - {pattern: "scaled_dot_product_attention/ordinary-wide/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 290000, bad: 24594, special: 0}
      - {pattern: "scaled_dot_product_attention/ordinary/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.8e+06, bad: 320, special: 0}
      - {pattern: "scaled_dot_product_attention/ordinary/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 6.05e+06, bad: 2752, special: 0}
      - {pattern: "scaled_dot_product_attention/ordinary/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.85e+06, bad: 3072, special: 0}
      - {pattern: "scaled_dot_product_attention/small/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 8.3e+06, bad: 960, special: 0}
      - {pattern: "scaled_dot_product_attention/small/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.29e+07, bad: 5504, special: 0}
      - {pattern: "scaled_dot_product_attention/spikes/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.97e+06, bad: 1920, special: 0}
      - {pattern: "scaled_dot_product_attention/spikes/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.68e+06, bad: 16512, special: 0}
      - {pattern: "scaled_dot_product_attention/table/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.03e+06, bad: 6, special: 0}
      - {pattern: "scaled_dot_product_attention/ties/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.31e+06, bad: 320, special: 0}
      - {pattern: "scaled_dot_product_attention/ties/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 5.36e+06, bad: 2752, special: 0}

  - id: float8-products-sum-in-few-bits
    reason: >-
      The float8 product keeps fewer bits than float32 in its sums. 256 * 256 + 0.125 is 65536.
    class: accuracy
    same_as: torch-cuda/float8-products-sum-in-few-bits
    covers:
      - {pattern: "scaled_matmul/table/float8_e4m3fn/forward", targets: "jax/graph/gpu:*", status: fail, kind: wrong, ceiling: 52.4, bad: 3, special: 0}

  - id: xla-compiles-for-each-size
    reason: >-
      XLA compiles a program for each shape by design, so no size stays symbolic. The values are right at every size.
    class: documented
    same_as: jax/xla-compiles-for-each-size
    covers:
      - {pattern: "attention_spelt/any-cache/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "conv_batch_norm_relu/channels-last/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "if_both_branches/constant-weights/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "matmul_bias_relu/higher-rank-bias/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "matmul_int8/symbolic-batch/int8/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "mx_quantize/symbolic-batch-to.float8_e4m3fn-scale_rounding.floor/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "one_hot/symbolic-batch/int32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "reshape/gradient-at-any-batch/float32/grad", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "std/corrected-at-any-length/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "while_counted/constant-count/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{all,any}/symbolic-batch/bool/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{argmax,argmin,argsort,avg_pool1d,avg_pool2d,avg_pool3d,batch_norm}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{batch_norm_training,cholesky,concat,conv1d,conv2d,conv3d}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{conv_transpose1d,conv_transpose2d,cumprod,cumsum,depthwise_conv2d,det}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{diagonal,eigh,einsum,embedding,expand_dims,flip,gather,gather_elements}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{fft,ifft,irfft}/symbolic-batch/complex64/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{full_like,matmul_reshaped,resnet_block,update_slice}/any-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{gather_nd,global_lp_pool,glu,group_norm,grouped_matmul,identity,im2col}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{instance_norm,inv,l1_norm,l2_norm,layer_norm,linear,log_softmax}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{layer_norm_spelt,matmul_bias_relu,skip_layer_norm,transformer_block}/any-sequence/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{logcumsumexp,logsumexp,matmul,max,max_pool1d,max_pool2d,max_pool3d}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{mean,min,outer,pad,prelu,prod,qr,reshape,resize_cubic,resize_linear}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{resize_nearest,rfft,roll,scaled_dot_product_attention,scatter_add}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{scan_recurrent,update_tail}/any-length/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{scatter_elements,scatter_nd,searchsorted,segment_max,segment_sum}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{select_scatter,slice,slice_scatter,softmax,softmax_cross_entropy,solve}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{sort,sparse_softmax_cross_entropy,split,squeeze,stack,std,sum,svd,tile}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}
      - {pattern: "{top_k,transpose,triangular_solve,tril,triu,var,write_cache}/symbolic-batch/float32/forward", targets: "jax/graph/gpu:*", status: fallback}

  - id: broadcast-gradients-summed-in-16-bits
    reason: >-
      The gradient of a broadcast input is summed in float16 or bfloat16, although jnp.sum uses float32. The cotangents
      [1000, 0.3, -1000] give 0.5 in float16, and 0 in bfloat16. Biases and scalar bounds inherit this.
    class: accuracy
    same_as: jax/broadcast-gradients-summed-in-16-bits
    intermittent: true
    covers:
      - {pattern: "{add,subtract}/long-broadcast/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.76, bad: 10, special: 0}
      - {pattern: "{add,subtract}/long-broadcast/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.22, bad: 12, special: 0}
      - {pattern: "{add,subtract}/mixed-forms/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 15.7, bad: 12, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/cotangents/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.8, bad: 10, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/{degenerate-rows,large-mean,small,spikes}/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.56, bad: 12, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/{large,ties}/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.56, bad: 10, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/one-sign/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.21, bad: 12, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/one-sign/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.62, bad: 12, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/ordinary-wide/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 18.3, bad: 36, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/ordinary-wide/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 14.9, bad: 48, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/ordinary/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.21, bad: 10, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/ordinary/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.62, bad: 10, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/short-rows/bfloat16/grad", targets: "jax/graph/gpu:*", status: fail, kind: wrong, ceiling: 2.97, bad: 10, special: 0}
      - {pattern: "{batch_norm,batch_norm_training}/short-rows/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 5.45, bad: 10, special: 0}
      - {pattern: "broadcast_to/cotangents/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 28.6, bad: 10, special: 0}
      - {pattern: "broadcast_to/cotangents/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 49.8, bad: 28, special: 0}
      - {pattern: "broadcast_to/ordinary-bias/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.9, bad: 3, special: 0}
      - {pattern: "broadcast_to/ordinary-bias/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.56, bad: 3, special: 0}
      - {pattern: "broadcast_to/ties/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 47.5, bad: 44, special: 0}
      - {pattern: "broadcast_to/ties/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 20.2, bad: 60, special: 0}
      - {pattern: "clip/cotangents/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 9.56, bad: 10, special: 0}
      - {pattern: "clip/ordinary/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.08, bad: 10, special: 0}
      - {pattern: "clip/ordinary/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 9.69, bad: 10, special: 0}
      - {pattern: "conv1d/ordinary-many-inputs/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.13, bad: 10, special: 0}
      - {pattern: "conv1d/ordinary-many-inputs/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 7.03, bad: 14, special: 0}
      - {pattern: "conv1d/ordinary-vast/bfloat16/grad", targets: "jax/eager/gpu:*", status: fail, kind: wrong, ceiling: 2.01, bad: 10, special: 0}
      - {pattern: "conv1d/ordinary-vast/float16/grad", targets: "jax/graph/gpu:*", status: fail, kind: wrong, ceiling: 2.69, bad: 10, special: 0}
      - {pattern: "{conv2d,conv_transpose2d}/ordinary-large-image/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.88, bad: 10, special: 0}
      - {pattern: "conv2d/ordinary-many-inputs/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 15.6, bad: 14, special: 0}
      - {pattern: "conv2d/ordinary-many-inputs/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 26.7, bad: 12, special: 0}
      - {pattern: "{conv2d,depthwise_conv2d}/ordinary-vast/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.42, bad: 10, special: 0}
      - {pattern: "conv3d/ordinary-large-image/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.17, bad: 10, special: 0}
      - {pattern: "conv_transpose1d/cotangents/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.13, bad: 10, special: 0}
      - {pattern: "conv_transpose1d/ordinary-many-inputs/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 21.3, bad: 14, special: 0}
      - {pattern: "conv_transpose1d/ordinary-many-inputs/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 21.5, bad: 16, special: 0}
      - {pattern: "conv_transpose1d/ordinary-vast/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.9, bad: 10, special: 0}
      - {pattern: "conv_transpose1d/ordinary-vast/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.59, bad: 10, special: 0}
      - {pattern: "conv_transpose2d/ordinary-many-inputs/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.9, bad: 12, special: 0}
      - {pattern: "conv_transpose2d/ordinary-many-inputs/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 7.62, bad: 14, special: 0}
      - {pattern: "conv_transpose2d/ordinary/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.39, bad: 10, special: 0}
      - {pattern: "depthwise_conv2d/ordinary-large-image/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.85, bad: 10, special: 0}
      - {pattern: "depthwise_conv2d/ordinary-many-inputs/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 107, bad: 48, special: 0}
      - {pattern: "depthwise_conv2d/ordinary-many-inputs/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 134, bad: 50, special: 0}
      - {pattern: "fmod/mixed-forms/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.61, bad: 10, special: 0}
      - {pattern: "group_norm/ordinary-wide/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.37, bad: 14, special: 0}
      - {pattern: "group_norm/ordinary-wide/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 5.69, bad: 10, special: 0}
      - {pattern: "{group_norm,instance_norm}/short-rows/float16/grad", targets: "jax/graph/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.14, bad: 10, special: 0}
      - {pattern: "layer_norm/cotangents/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 7.55, bad: 28, special: 0}
      - {pattern: "layer_norm/cotangents/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.86, bad: 10, special: 0}
      - {pattern: "layer_norm/{degenerate-rows,large,large-mean,small,ties}/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.66, bad: 18, special: 0}
      - {pattern: "layer_norm/{degenerate-rows,spikes}/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 11, bad: 28, special: 0}
      - {pattern: "layer_norm/{large,large-mean,small,ties}/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 11, bad: 18, special: 0}
      - {pattern: "layer_norm/long/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 5320, bad: 406, special: 0}
      - {pattern: "layer_norm/long/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 282, bad: 454, special: 0}
      - {pattern: "layer_norm/one-sign/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.67, bad: 28, special: 0}
      - {pattern: "layer_norm/one-sign/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 11.2, bad: 28, special: 0}
      - {pattern: "layer_norm/ordinary/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.67, bad: 18, special: 0}
      - {pattern: "layer_norm/ordinary/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 11.2, bad: 18, special: 0}
      - {pattern: "layer_norm/spikes/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.66, bad: 28, special: 0}
      - {pattern: "linear/cotangents/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 5.74, bad: 12, special: 0}
      - {pattern: "linear/{long,ordinary,ties}/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.47, bad: 14, special: 0}
      - {pattern: "linear/{long,ordinary}/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 7.29, bad: 14, special: 0}
      - {pattern: "linear/ordinary-tiles/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 76.1, bad: 80, special: 0}
      - {pattern: "linear/ordinary-tiles/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 71.9, bad: 88, special: 0}
      - {pattern: "linear/short-rows/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 9.74, bad: 10, special: 0}
      - {pattern: "linear/short-rows/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.65, bad: 14, special: 0}
      - {pattern: "linear/ties/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 7.17, bad: 14, special: 0}
      - {pattern: "maximum/long-broadcast/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 12.4, bad: 10, special: 0}
      - {pattern: "minimum/long-broadcast/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 15.5, bad: 12, special: 0}
      - {pattern: "multiply/long-broadcast/bfloat16/grad", targets: "jax/graph/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.08, bad: 10, special: 0}
      - {pattern: "remainder/cotangents/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.59, bad: 12, special: 0}
      - {pattern: "remainder/mixed-forms/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.14, bad: 10, special: 0}
      - {pattern: "where/long-broadcast/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.9, bad: 12, special: 0}
      - {pattern: "where/long-broadcast/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 8.56, bad: 14, special: 0}
      - {pattern: "where/mixed-forms/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.77, bad: 10, special: 0}

  - id: division-is-approximate
    reason: >-
      Float32 division is not correctly rounded: x / x is not 1 for a sixth of the numbers between 1 and 2. So soft_sign
      exceeds 1, and the gradients of remainders take the wrong whole quotient.
    class: accuracy
    covers:
      - {pattern: "fmod/large/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.3, bad: 10, special: 0}
      - {pattern: "{fmod,remainder}/near-equal/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.41e+37, bad: 8, special: 0}
      - {pattern: "fmod/small/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 11, bad: 14, special: 0}
      - {pattern: "{fmod,remainder}/small/float32/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 116, bad: 12, special: 0}
      - {pattern: "softsign/large/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1, bad: 60, special: 0}

  - id: windows-multiply-by-zero
    reason: >-
      conv_general_dilated_patches, a grouped float64 convolution, and linear and cubic resizing multiply by zeros, so a
      NaN or an infinity reaches results that do not depend on it. The patch of [inf, 1] is [inf, NaN], and [NaN, 1, 2,
      3] resized to 8 is all NaN.
    class: bug
    same_as: jax/windows-multiply-by-zero
    covers:
      - {pattern: "im2col/infinities/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 1986, special: 1978}
      - {pattern: "im2col/nan-windows/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 512, special: 504}
      - {pattern: "im2col/nan/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 1608, special: 1600}
      - {pattern: "resize_cubic/{infinities,nan}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 4890, special: 4882}
      - {pattern: "resize_linear/{infinities,nan}/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 2944, special: 2936}

  - id: remainder-gradient-rounds-the-quotient
    reason: >-
      The gradient of remainder for y takes the floor of a rounded x / y, so it can be one off the quotient that the
      result implies. In float32, remainder(1, 0.1) is 0.09999999, but the gradient is -10, not -9.
    class: accuracy
    same_as: jax/remainder-gradient-rounds-the-quotient
    covers:
      - {pattern: "remainder/dense/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 14.8, bad: 16, special: 0}
      - {pattern: "remainder/dense/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 9.91, bad: 10, special: 0}
      - {pattern: "remainder/large/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 19.5, bad: 14, special: 0}
      - {pattern: "remainder/large/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 10.3, bad: 10, special: 0}
      - {pattern: "remainder/lopsided/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 10.9, bad: 18, special: 0}
      - {pattern: "remainder/lopsided/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 173, bad: 12, special: 0}
      - {pattern: "remainder/lopsided/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 13.8, bad: 16, special: 0}
      - {pattern: "remainder/small/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 8.29, bad: 18, special: 0}
      - {pattern: "remainder/small/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 47.8, bad: 24, special: 0}
      - {pattern: "remainder/tails/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 35, bad: 36, special: 0}
      - {pattern: "remainder/tails/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 30.6, bad: 12, special: 0}

  - id: scaled-dot-scales-in-bfloat16
    reason: >-
      lax.scaled_dot rounds the scales and the scaled operands to bfloat16, even for a result in float32. Scales that
      are powers of two lose nothing.
    class: accuracy
    same_as: jax/scaled-dot-scales-in-bfloat16
    covers:
      - {pattern: "scaled_matmul/every-value/float4_e2m1fn/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 96.6, bad: 512, special: 0}
      - {pattern: "scaled_matmul/every-value/float8_e4m3fn/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 91.3, bad: 256, special: 0}
      - {pattern: "scaled_matmul/every-value/float8_e4m3fnuz/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 135, bad: 512, special: 0}
      - {pattern: "scaled_matmul/every-value/float8_e5m2/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 98.9, bad: 240, special: 0}
      - {pattern: "scaled_matmul/every-value/float8_e5m2fnuz/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 128, bad: 512, special: 0}
      - {pattern: "scaled_matmul/ordinary-mixed/float8_e4m3fn/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1730, bad: 512, special: 0}
      - {pattern: "scaled_matmul/ordinary-per-row/float4_e2m1fn/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2160, bad: 512, special: 0}
      - {pattern: "scaled_matmul/ordinary-per-row/{float8_e4m3fn,float8_e4m3fnuz}/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1990, bad: 512, special: 0}
      - {pattern: "scaled_matmul/ordinary-per-row/{float8_e5m2,float8_e5m2fnuz}/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2110, bad: 512, special: 0}
      - {pattern: "scaled_matmul/ordinary-rows.1-n.15-columns.5/float8_e4m3fn/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1940, bad: 5, special: 0}
      - {pattern: "scaled_matmul/ordinary-rows.1-n.4112-columns.48/float8_e4m3fn/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 161, bad: 48, special: 0}
      - {pattern: "scaled_matmul/ordinary-rows.37-n.15-columns.48/float8_e4m3fn/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4170, bad: 1776, special: 0}
      - {pattern: "scaled_matmul/ordinary-rows.37-n.4112-columns.5/float8_e4m3fn/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 188, bad: 185, special: 0}
      - {pattern: "scaled_matmul/ordinary/float4_e2m1fn/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1960, bad: 512, special: 0}
      - {pattern: "scaled_matmul/ordinary/{float8_e4m3fn,float8_e4m3fnuz}/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1850, bad: 512, special: 0}
      - {pattern: "scaled_matmul/ordinary/{float8_e5m2,float8_e5m2fnuz}/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1870, bad: 512, special: 0}

  - id: complex-sine-near-zero
    reason: >-
      Complex sinh has only absolute accuracy near 0. In complex64, sinh(1e-8 + 1e-8j) is 1e-8j. The derivatives of cosh
      inherit this.
    class: accuracy
    same_as: jax/complex-sine-near-zero
    covers:
      - {pattern: "cosh/small/complex128/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.1e+14, bad: 2078, special: 0}
      - {pattern: "cosh/small/complex128/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 5.11e+14, bad: 3804, special: 0}
      - {pattern: "cosh/small/complex64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 747000, bad: 2078, special: 0}
      - {pattern: "cosh/small/complex64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 487000, bad: 3004, special: 0}
      - {pattern: "sinh/long-views/complex128/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.29, bad: 12, special: 0}
      - {pattern: "sinh/long-views/complex64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.66, bad: 16, special: 0}
      - {pattern: "sinh/small/complex128/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 6.92e+14, bad: 2078, special: 0}
      - {pattern: "sinh/small/complex128/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.0e+14, bad: 3776, special: 0}
      - {pattern: "sinh/small/complex64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.0e+06, bad: 2078, special: 0}
      - {pattern: "sinh/small/complex64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 388000, bad: 2964, special: 0}

  - id: 16-bit-cumsum-in-16-bits
    reason: >-
      cumsum rounds its partial sums to float16 or bfloat16. In float16, that of [1000, 0.3, -1000] ends at 0.5.
    class: accuracy
    same_as: jax/16-bit-cumsum-in-16-bits
    covers:
      - {pattern: "cumsum/cotangents/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 378, bad: 180, special: 0}
      - {pattern: "cumsum/cotangents/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 12.7, bad: 40, special: 0}
      - {pattern: "cumsum/degenerate-rows/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 173, bad: 352, special: 0}
      - {pattern: "cumsum/{degenerate-rows,spikes}/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 40.5, bad: 292, special: 0}
      - {pattern: "cumsum/degenerate-rows/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 34.8, bad: 216, special: 0}
      - {pattern: "cumsum/{degenerate-rows,spikes}/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 16.6, bad: 252, special: 0}
      - {pattern: "cumsum/extremes/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 74.4, bad: 132, special: 0}
      - {pattern: "cumsum/extremes/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 64.4, bad: 262, special: 0}
      - {pattern: "cumsum/infinities/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 180, bad: 506, special: 0}
      - {pattern: "cumsum/infinities/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 50.3, bad: 716, special: 0}
      - {pattern: "cumsum/{large,large-mean,small,ties}/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 40.5, bad: 150, special: 0}
      - {pattern: "cumsum/{large,large-mean,small,ties}/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 16.6, bad: 130, special: 0}
      - {pattern: "cumsum/large/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 125, bad: 348, special: 0}
      - {pattern: "cumsum/large/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 43.7, bad: 736, special: 110}
      - {pattern: "cumsum/long-backward/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 168, bad: 5938, special: 0}
      - {pattern: "cumsum/long-columns/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.22, bad: 10, special: 0}
      - {pattern: "cumsum/long-columns/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.23, bad: 348, special: 0}
      - {pattern: "cumsum/long-constant/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.48, bad: 398, special: 0}
      - {pattern: "cumsum/long-constant/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.71, bad: 20328, special: 0}
      - {pattern: "cumsum/long-views/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 9120, bad: 4306, special: 0}
      - {pattern: "cumsum/long-views/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 608, bad: 4318, special: 0}
      - {pattern: "cumsum/long/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3040, bad: 34770, special: 0}
      - {pattern: "cumsum/long/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1110, bad: 16314, special: 0}
      - {pattern: "cumsum/long/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 192, bad: 20128, special: 0}
      - {pattern: "cumsum/long/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 248, bad: 17278, special: 0}
      - {pattern: "cumsum/masked/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 270, bad: 74, special: 0}
      - {pattern: "cumsum/masked/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 40.5, bad: 256, special: 0}
      - {pattern: "cumsum/masked/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 22.9, bad: 84, special: 0}
      - {pattern: "cumsum/masked/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 16.6, bad: 200, special: 0}
      - {pattern: "cumsum/mixed-forms/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 38.4, bad: 114, special: 0}
      - {pattern: "cumsum/mixed-forms/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 38.3, bad: 90, special: 0}
      - {pattern: "cumsum/mixed-magnitudes/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 12.2, bad: 68, special: 0}
      - {pattern: "cumsum/mixed-magnitudes/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.95, bad: 118, special: 0}
      - {pattern: "cumsum/nan/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 187, bad: 294, special: 0}
      - {pattern: "cumsum/nan/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 34.1, bad: 182, special: 0}
      - {pattern: "cumsum/one-sign/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 50.4, bad: 296, special: 0}
      - {pattern: "cumsum/one-sign/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 39.3, bad: 296, special: 0}
      - {pattern: "cumsum/ordinary/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 181, bad: 172, special: 0}
      - {pattern: "cumsum/ordinary/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 50.4, bad: 152, special: 0}
      - {pattern: "cumsum/ordinary/bfloat16/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 97.4, bad: 168, special: 0}
      - {pattern: "cumsum/ordinary/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 24.4, bad: 102, special: 0}
      - {pattern: "cumsum/ordinary/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 39.3, bad: 152, special: 0}
      - {pattern: "cumsum/ordinary/float16/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 524, bad: 362, special: 0}
      - {pattern: "cumsum/short-rows/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 108, bad: 422, special: 0}
      - {pattern: "cumsum/short-rows/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 7550, bad: 336, special: 0}
      - {pattern: "cumsum/short-rows/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 106, bad: 412, special: 0}
      - {pattern: "cumsum/short-rows/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 305, bad: 324, special: 0}
      - {pattern: "cumsum/small/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 112, bad: 380, special: 0}
      - {pattern: "cumsum/small/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 5.73, bad: 86, special: 0}
      - {pattern: "cumsum/spikes/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 105, bad: 136, special: 0}
      - {pattern: "cumsum/spikes/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 58.3, bad: 386, special: 0}

  - id: float16-gradients-overflow
    reason: >-
      The float16 gradient of a quotient overflows for a small divisor. That of 0 / y at 0.002 is NaN, not 0. sinc at
      3e-4 and hypot at (4e-4, 4.2e-4) inherit this, and get -inf.
    class: accuracy
    same_as: jax/float16-gradients-overflow
    covers:
      - {pattern: "divide/near-equal/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 12, special: 4}
      - {pattern: "divide/tails/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 24, special: 16}
      - {pattern: "hypot/near-equal/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 16, special: 8}
      - {pattern: "hypot/tails/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 56, special: 48}

  - id: ragged-dot-spreads-nan
    reason: >-
      On the CPU, ragged_dot multiplies every row by every matrix, after zeroing the rows of other groups. So NaN in one
      matrix spoils all groups.
    class: bug
    same_as: jax/ragged-dot-spreads-nan
    covers:
      - {pattern: "grouped_matmul/nan-odd/{float32,float64}/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 44, special: 36}
      - {pattern: "grouped_matmul/nan/{bfloat16,float16,float32,float64}/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: special, ceiling: 1, bad: 440, special: 432}

  - id: hypot-second-derivative-at-equal-sizes
    reason: >-
      Where |x| = |y|, the second derivative of hypot is wrong. At (0.5, 0.5) it is 0, not 0.707.
    class: bug
    same_as: jax/hypot-second-derivative-at-equal-sizes
    covers:
      - {pattern: "hypot/ordinary/float16/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 10.5, bad: 12, special: 0}
      - {pattern: "hypot/special-points/float32/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 555000, bad: 1332, special: 0}
      - {pattern: "hypot/special-points/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.39e+14, bad: 1332, special: 0}

  - id: polygamma-of-negative-numbers
    reason: >-
      The derivatives of digamma, and the second of gammaln, are wrong for many negative x. In float64, that of digamma
      at -10.5 is 2.9e12, not 9.78.
    class: bug
    same_as: jax/polygamma-of-negative-numbers
    covers:
      - {pattern: "digamma/dense/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.06e+34, bad: 292, special: 0}
      - {pattern: "digamma/dense/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 14300, bad: 310, special: 166}
      - {pattern: "digamma/dense/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.14e+40, bad: 340, special: 8}
      - {pattern: "lgamma/dense/float32/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.14e+40, bad: 340, special: 8}
      - {pattern: "digamma/dense/float32/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.14e+40, bad: 678, special: 18}
      - {pattern: "digamma/dense/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 8.9e+70, bad: 574, special: 0}
      - {pattern: "lgamma/dense/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 8.9e+70, bad: 574, special: 0}
      - {pattern: "digamma/dense/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 7.42e+71, bad: 1136, special: 0}
      - {pattern: "digamma/large/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.06e+34, bad: 250, special: 0}
      - {pattern: "digamma/large/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 13500, bad: 532, special: 140}
      - {pattern: "digamma/large/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 9.42e+33, bad: 370, special: 0}
      - {pattern: "digamma/large/float32/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.83e+27, bad: 984, special: 0}
      - {pattern: "digamma/large/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 6.46e+37, bad: 164, special: 0}
      - {pattern: "digamma/large/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 5.41e+38, bad: 384, special: 0}
      - {pattern: "digamma/tails/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.05e+34, bad: 498, special: 0}
      - {pattern: "digamma/tails/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 14300, bad: 296, special: 60}
      - {pattern: "digamma/tails/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.9e+39, bad: 762, special: 0}
      - {pattern: "digamma/tails/float32/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.9e+39, bad: 1524, special: 2}
      - {pattern: "digamma/tails/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 6.27e+30, bad: 918, special: 0}
      - {pattern: "digamma/tails/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.95e+31, bad: 1836, special: 0}
      - {pattern: "lgamma/large/float32/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.16e+26, bad: 492, special: 0}
      - {pattern: "lgamma/large/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 6.41e+37, bad: 192, special: 0}
      - {pattern: "lgamma/tails/float32/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.89e+39, bad: 762, special: 0}
      - {pattern: "lgamma/tails/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 6.14e+30, bad: 918, special: 0}

  - id: jacobi-vectors-lose-orthogonality
    reason: >-
      The singular vectors of cuSOLVER's Jacobi method, the default, are off orthonormal by 719 roundings at the size
      67. Its gesvd is off by 33, and LAPACK by 19.
    class: accuracy
    same_as: torch-cuda/jacobi-vectors-lose-orthogonality
    covers:
      - {pattern: "svd/ordinary-many/complex64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.3, bad: 32, special: 0}
      - {pattern: "svd/ordinary-many/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.34, bad: 18, special: 0}
      - {pattern: "svd/ordinary-single/complex64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.08, bad: 10, special: 0}
      - {pattern: "svd/repeated-spectrum-single/complex64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 3.41, bad: 174, special: 0}
      - {pattern: "svd/repeated-spectrum-single/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.86, bad: 142, special: 0}
      - {pattern: "svd/repeated-spectrum-single/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.54, bad: 50, special: 0}
      - {pattern: "svd/repeated-spectrum/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.12, bad: 10, special: 0}
      - {pattern: "svd/rescaled/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 2.24, bad: 12, special: 0}

  - id: det-gradient-of-a-singular-matrix
    reason: >-
      The gradient of det at a 4 x 4 matrix of rank 3 can be 0, and not the matrix of cofactors.
    class: bug
    same_as: jax/det-gradient-of-a-singular-matrix
    covers:
      - {pattern: "det/singular-cofactors/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 16600, bad: 12, special: 0}
      - {pattern: "det/singular-cofactors/float64/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.73e+12, bad: 12, special: 0}

  - id: polygamma-underflows
    reason: >-
      The derivative of digamma is 0 where 1 / x**2 underflows, although it is about 1 / x. In float32 it is 0 at 1e20,
      not 1e-20.
    class: accuracy
    same_as: jax/polygamma-underflows
    covers:
      - {pattern: "digamma/square-overflows/float32/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 1.36e+06, bad: 3, special: 0}

  - id: 16-bit-exp2-rounds-its-argument
    reason: >-
      exp2 is exp(x log 2), with the product rounded to 16 bits. In bfloat16, exp2(-111) is 6.0e-34, not 3.9e-34, and in
      float16 exp2(15) is 32800. JAX's table of accuracy gives 101 ULP for bfloat16, and 14 for float16.
    class: documented
    same_as: jax/16-bit-exp2-rounds-its-argument
    covers:
      - {pattern: "exp2/dense/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.65, bad: 196, special: 0}
      - {pattern: "exp2/dense/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.18, bad: 154, special: 0}
      - {pattern: "exp2/large/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 27.7, bad: 308, special: 0}
      - {pattern: "exp2/large/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 12, bad: 208, special: 0}
      - {pattern: "exp2/large/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.32, bad: 56, special: 0}
      - {pattern: "exp2/positions/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: inaccurate, grade: relaxed, ceiling: 4.02, bad: 2086, special: 0}
      - {pattern: "exp2/rounding-ties/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 18.4, bad: 354, special: 0}
      - {pattern: "exp2/tails/bfloat16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 31.6, bad: 2078, special: 0}
      - {pattern: "exp2/tails/bfloat16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 13.5, bad: 612, special: 0}
      - {pattern: "exp2/tails/float16/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 3.42, bad: 204, special: 0}

  - id: vector-products-in-float16
    reason: >-
      A float16 product of one row with a matrix is off by thousands of ULP where its 19 terms cancel. With two rows it
      is off by one.
    class: accuracy
    covers:
      - {pattern: "einsum/long-backward/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 239, bad: 7376, special: 0}
      - {pattern: "linear/long-backward/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 278, bad: 7158, special: 0}
      - {pattern: "matmul/long-backward/float16/grad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 266, bad: 7356, special: 0}

  - id: max-pool-tangents-in-float32
    reason: >-
      The second derivative of a float64 max pool keeps fewer bits than float32, as JAX warns: 0.1 comes back as
      0.10000002.
    class: documented
    covers:
      - {pattern: "max_pool1d/ordinary/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.79e+08, bad: 120, special: 0}
      - {pattern: "max_pool2d/ordinary/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.63e+08, bad: 360, special: 0}
      - {pattern: "max_pool3d/ordinary/float64/gradgrad", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 1.96e+08, bad: 720, special: 0}

  - id: one-hot-wraps
    reason: >-
      one_hot counts its columns in the indices' dtype. With 300 classes, the uint8 index 42 also sets column 298.
    class: bug
    same_as: jax/one-hot-wraps
    covers:
      - {pattern: "one_hot/ordinary-every-byte/uint8/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.87e+45, bad: 30, special: 0}

  - id: resize-nearest-rounds-its-scale
    reason: >-
      Nearest resizing rounds its scale, so a position that is exactly on a tie can land on the wrong side. From 2
      pixels to 41, the new pixel 20 copies 0, not 1.
    class: bug
    same_as: jax/resize-nearest-rounds-its-scale
    covers:
      - {pattern: "resize_nearest/size-ties/float32/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 4.72e+08, bad: 148, special: 0}

  - id: eigenvalues-out-of-order
    reason: >-
      cuSOLVER returns nearly equal eigenvalues out of order, by a last place. Of 200 float64 matrices of the size 67
      with repeated eigenvalues, 62 were not ascending.
    class: bug
    same_as: torch-cuda/eigenvalues-out-of-order
    covers:
      - {pattern: "eigh/repeated-spectrum-single/float64/forward", targets: "jax/{eager,graph}/gpu:*", status: fail, kind: wrong, ceiling: 2.01e+300, bad: 2, special: 0}
