def test_a_graph_with_a_constant_and_a_shared_step_runs_at_each_size(load, judged, example):
    graph = "y = x @ w\nreturn softmax(relu(y + y) + y, axis=-1), y"
    weight = "w: {uniform: [-1, 1], shape: [3, 4], constant: true, layout: transposed}"
    inputs, sizes = "x: {uniform: [-2, 2], shape: [n, 3]}, " + weight, "sizes: {n: [1, 5]}"
    [verdict] = judged(load("clib", library=example), graph, inputs, mode="eager", more=sizes, trace=True)
    assert verdict.status == "pass"
    assert verdict.kernels == ("DLGpuMatrixMultiply", "DLGpuMatrixElementwiseAdd", "DLGpuRelu", "DLGpuSoftmax")
