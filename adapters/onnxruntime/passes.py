"""The names that a session's `disabled_optimizers` takes, in the order in which release 1.32 applies them.

The runtime has no call that lists them, and it ignores a name that it does not know. The two transformers that only
apply the rewrite rules are left out, so that a fault is traced to the rule.
"""

_REWRITE_RULES = """
    EliminateIdentity EliminateSlice UnsqueezeElimination EliminateDropout ExpandElimination CastElimination
    CastChainElimination PreShapeNodeElimination NoopElimination DivMulFusion FuseReluClip GemmSumFusion
    GemmTransposeFusion NotWhereFusion ConvAddFusion ConvMulFusion ConvBNFusion Pad_Fusion
    MatMul_BatchNormalization_Fusion LabelEncoderFusion ClipQuantRewrite ReluQuantRewrite
"""
_TRANSFORMERS = """
    DoubleQDQPairsRemover ConstantSharing CommonSubexpressionElimination ConstantFolding MatMulAddFusion ReshapeFusion
    FreeDimensionOverrideTransformer SliceConcatToSpaceToDepthFusion GeluFusionL1 LayerNormFusionL1
    QDQPropagationTransformer WeightBiasQuantization WhereDummyDq TransposeOptimizer
    TransposeOptimizer_CPUExecutionProvider QDQS8ToU8Transformer QDQSelectorActionTransformer GemmActivationFusion
    MatMulIntegerToFloatFusion DynamicQuantizeMatMulFusion ConvActivationFusion GeluFusionL2 LayerNormFusionL2
    SimplifiedLayerNormFusion AttentionFusion EmbedLayerNormFusion GatherSliceToSplitFusion GatherToSliceFusion
    MatmulTransposeFusion BiasGeluFusion GroupQueryAttentionFusion SkipLayerNormFusion BiasSkipLayerNormFusion
    FastGeluFusion QuickGeluFusion SwiGluFusion BiasSoftmaxFusion BiasDropoutFusion MatMulScaleFusion
    MatMulActivationFusion MatMulNBitsFusion GroupQueryAttentionPreNormFusion QDQFinalCleanupTransformer
    NchwcTransformer NhwcTransformer ConvAddActivationFusion FuseFp16InitializerToFp32NodeTransformer
"""
PASSES = (*_REWRITE_RULES.split(), *_TRANSFORMERS.split())
