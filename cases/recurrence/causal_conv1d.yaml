op: causal_conv1d
cases:
  - name: table
    inputs:
      x: [[[1, 2, 3]]]
      weight: [[[100, 10, 1]]]
      bias: [0.5]
      state: [[[7, 8]]]
    expected: {outputs: [[[[781.5, 812.5, 123.5]]], [[[2, 3]]]]}

probes:
  - use: [ordinary, hard-values, empty]
    attrs: &silu {activation: silu}
    sizes: {rows: 2, n: 19}
    inputs: &carried
      x: {shape: [rows, 35, n]}
      weight: {shape: [35, 1, 4], range: [-1, 1], ordinary: true}
      bias: {shape: [35], range: [-1, 1]}
      state: {shape: [rows, 35, 3]}
  # Fewer new elements than the state has, so that a part of it stays.
  - {use: ordinary, name: token, attrs: *silu, sizes: {n: 1}, inputs: *carried}
  - {use: [layouts, mixed-forms], attrs: {dilation: 3}, inputs: {x: {shape: [1, 17, 4099]}, weight: {shape: [17, 1, 3]}}}
