op: scatter_reduce
x-inputs: &inputs {x: [2, -3, 4], indices: [1, 1, 0], updates: [-5, -7, 3]}

cases:
  - {name: table, attrs: {reduction: max}, inputs: *inputs, expected: [3, -3, 4]}
  - {name: table-mul, attrs: {reduction: mul}, inputs: *inputs, expected: [6, -105, 4]}
  - {name: table-min, attrs: {reduction: min, include_self: false}, inputs: *inputs, expected: [3, -7, 4]}
  - {name: table-mean, attrs: {reduction: mean}, inputs: *inputs, expected: [2.5, -5, 4]}
  - {name: floored, dtypes: int32, attrs: {reduction: mean, include_self: false}, inputs: {<<: *inputs, updates: [-5, -8, 3]}, expected: [3, -7, 4]}
