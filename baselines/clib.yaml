format: 1
recorded:
  clib:
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: standard
    cases: [shipped]
    targets: [clib/eager/cpu]
    ops: [add, matmul, relu, relu_grad, softmax, softmax_cross_entropy, sum_of_matmuls]
    checks:
      add: [standard, "{hard-constants,scalars}/float32/forward"]
      matmul: [standard, "{constants,symbolic-batch}/float32/forward"]
      relu_grad: [standard, hard-constants/float32/forward]
      softmax: [standard, symbolic-batch/float32/forward]
      softmax_cross_entropy: [standard, "{constants,symbolic-batch}/float32/forward"]
      sum_of_matmuls: [vector-operand-w1/float32/forward,
        "{also-returned-matmul2,matrices,swapped-operands-matmul}/float32/forward"]
entries:

  - id: not-in-the-interface
    reason: The DLArray interface has no function for these ops.
    class: unsupported
    covers:
      - {pattern: "{abs,acos,acosh,all,angle,any,argmax,argmin,asin,asinh,atan,atan2,atanh,batch_norm}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{batch_norm_training,binary_cross_entropy,binary_cross_entropy_with_logits,bitwise_and}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{bitwise_not,bitwise_or,bitwise_xor,cbrt,ceil,celu,clip,conj,copysign,cos,cosh,cosine_similarity}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{cumprod,cumsum,digamma,divide,elu,elu_grad,equal,erf,erfc,erfinv,exp,exp2,expm1,floor}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{floor_divide,fmod,gelu,gelu_grad,gelu_tanh,glu,greater,greater_equal,group_norm,hard_shrink}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{hard_sigmoid,hard_swish,hard_tanh,huber_loss,hypot,imag,instance_norm,isfinite,isinf,isnan}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{kl_div,l1_loss,l1_norm,l2_norm,l2_normalize,layer_norm,leaky_relu,left_shift,lerp,less}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{less_equal,lgamma,local_response_norm,log,log10,log1p,log2,log_sigmoid,log_softmax}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{log_softmax_grad,logaddexp,logcumsumexp,logical_and,logical_not,logical_or,logical_xor,logit}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{logsumexp,max,maximum,mean,min,minimum,mish,mse_loss,multiply,nan_to_num,neg,nll_loss,not_equal}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{pow,prelu,prod,real,reciprocal,relu6,remainder,right_shift,rms_norm,round,rsqrt,selu,selu_grad}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{sigmoid,sigmoid_grad,sign,silu,sin,sinc,sinh,soft_shrink,softmax_grad,softplus,softplus_grad}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{softsign,sparse_softmax_cross_entropy,sqrt,square,squared_difference,std,subtract,sum,tan,tanh}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{tanh_grad,trunc,trunc_divide,var,where,xlogy}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{adaptive_avg_pool2d,addmm,arange,argsort,avg_pool1d,avg_pool2d,avg_pool3d,broadcast_to,cast}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{cholesky,col2im,concat,conv1d,conv2d,conv3d,conv_transpose1d,conv_transpose2d,depth_to_space}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{depthwise_conv2d,dequantize,det,diagonal,eigh,einsum,embedding,expand_dims,fft,flip,gather}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{gather_elements,gather_nd,grid_sample,gru_cell,ifft,im2col,inv,irfft,linear,lstm_cell}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{matmul_int8,max_pool1d,max_pool2d,max_pool3d,nonzero,one_hot,outer,pad,qr,quantize,reshape}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{resize_cubic,resize_linear,resize_nearest,rfft,roll,rotary_embedding}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{scaled_dot_product_attention,scatter_add,scatter_elements,scatter_nd,searchsorted,segment_max}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{segment_mean,segment_sum,slice,solve,sort,space_to_depth,split,squeeze,stack,svd,tile,top_k}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{trace,transpose,triangular_solve,tril,triu,unique}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{absorbing_operands,addmm_transposed,attention_layer,attention_masked,attention_shared_heads}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{attention_spelt,attention_with_bias,cast_round_trip,channel_shuffle,clip_chain,constant_chain}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{conv_batch_norm_relu,conv_between_transposes,conv_clip,conv_leaky_relu,conv_prelu_pool}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{conv_residual_relu,conv_scale_shift,conv_transpose_batch_norm,embedding_layer_norm}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{folded_constants,gated_mlp,gelu_between_matmuls,gelu_by_erf,gelu_by_sigmoid,gelu_by_tanh}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{gelu_by_tanh_factored,group_norm_spelt,hard_sigmoid_spelt,hard_swish_spelt,integer_identities}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{integer_matmul_scaled,inverse_pairs,l2_normalize_spelt,layer_norm_by_rsqrt,layer_norm_spelt}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{leaky_relu_spelt,linear_residual_tanh,matmul_batch_norm,matmul_bias_gelu,matmul_cast_transposed}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{matmul_channel_scale,matmul_half_weights,matmul_reduced,matmul_reshaped,matmul_scaled}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{matmul_sequence_first,matmul_transposed,mish_spelt,monotone_reduced,negated_choice}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{neutral_operands,normalise_before_conv,pad_avg_pool,pad_conv,pad_max_pool,parallel_convs}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{pixel_shuffle,quantize_moved,quantize_relu,quantize_twice,quantized_choice,quantized_conv}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{quantized_matmul,quantized_weights,reciprocal_forms,reductions_merged,repeated_subexpressions}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{requantize,residual_layer_norm,resize_between_transposes,resnet_block,rms_norm_spelt}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{rms_norm_widened,rotary_spelt,scale_before_conv,separable_conv,shared_conv,shared_weights}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{skip_layer_norm,slices_of_one_tensor,softmax_scaled_log,softmax_spelt,split_rejoined}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{squeeze_excite,standardise,stride_moved_up,strided_slices_joined,swish_by_exp,transformer_block}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{transpose_reduced,transposes_cancel,update_after_read,update_by_transpose,update_cache}/*/*/*", targets: clib/eager/cpu, status: unmapped}
      - {pattern: "{update_from_itself,update_moments,update_shifted,update_slice,upsample_add}/*/*/*", targets: clib/eager/cpu, status: unmapped}

  - id: no-derivatives
    reason: A library of kernels has no automatic differentiation.
    class: unsupported
    covers:
      - {pattern: "*/*/*/{grad,gradgrad,gradcheck,gradgradcheck}", targets: clib/eager/cpu, status: unsupported}

  - id: only-float32
    reason: "A DLArray has no dtype: it always holds float32."
    class: unsupported
    covers:
      - {pattern: "add/*/{uint16,uint32,uint64,uint8}/*", targets: clib/eager/cpu, status: unsupported}
      - {pattern: "{add,matmul,relu,relu_grad,softmax,softmax_cross_entropy}/*/{bfloat16,float16,float64}/forward", targets: clib/eager/cpu, status: unsupported}
      - {pattern: "{add,matmul,relu}/*/{int32,int64}/*", targets: clib/eager/cpu, status: unsupported}
      - {pattern: "{add,matmul}/*/{complex128,complex64}/forward", targets: clib/eager/cpu, status: unsupported}
      - {pattern: "{add,relu}/*/{int16,int8}/*", targets: clib/eager/cpu, status: unsupported}
      - {pattern: "{matmul,relu,relu_grad,softmax,softmax_cross_entropy}/mixed-forms/*/*", targets: clib/eager/cpu, status: unsupported}
      - {pattern: "matmul_bias_relu/*/bfloat16/*", targets: clib/eager/cpu, status: unsupported}

  - id: narrower-functions
    reason: >-
      The interface's add does not broadcast, its matmul takes only matrices, its softmax only the last axis, and its
      cross entropy gives only the mean.
    class: unsupported
    covers:
      - {pattern: "add/{broadcasting,table}/float32/forward", targets: clib/eager/cpu, status: unsupported}
      - {pattern: matmul/ordinary-vectors/float32/forward, targets: clib/eager/cpu, status: unsupported}
      - {pattern: "matmul/{ordinary-batched,ordinary-matrix-vector,ordinary-vector-matrix}/float32/forward", targets: clib/eager/cpu, status: unsupported}
      - {pattern: "softmax/{axes,long-columns}/float32/forward", targets: clib/eager/cpu, status: unsupported}
      - {pattern: softmax_cross_entropy/ordinary-reduction.sum/float32/forward, targets: clib/eager/cpu, status: unsupported}
      - {pattern: add/scalars/float32/forward, targets: clib/eager/cpu, status: unsupported}
      - {pattern: "matmul_bias_relu/*/float32/*", targets: clib/eager/cpu, status: unsupported}
      - {pattern: "sum_of_matmuls/vector-operand-w1/*/*", targets: clib/eager/cpu, status: unsupported}
