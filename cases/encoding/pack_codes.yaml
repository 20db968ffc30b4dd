op: pack_codes
cases:
  - name: table
    dtypes: uint8
    inputs: {x: [1, 0, 0, 0, 1, 1, 0, 1, 0, 1]}
    expected: [0xB1, 2]
  - name: across-words
    description: 5 + 1*8 + 6*64 is 0x18D.
    dtypes: uint8
    attrs: {radix: 8}
    inputs: {x: [5, 1, 6]}
    expected: [0x8D, 1]
  - name: ternary
    dtypes: uint8
    attrs: {radix: 3, group: 5}
    inputs: {x: [2, 0, 1, 0, 2, 1, 1]}
    expected: [173, 4]

  - {name: columns, dtypes: uint8, attrs: {axis: -2}, inputs: {x: {uniform: [0, 1], shape: [2, 19, 5]}}}
  - {name: long, dtypes: uint8, inputs: {x: {uniform: [0, 1], shape: [2, 66001], layout: transposed}}}
  - {name: empty, tier: full, dtypes: uint8, inputs: {x: {values: [], shape: [3, 0]}}}
  - {name: wide-words, dtypes: uint8, attrs: {radix: 32, to: uint32}, inputs: {x: {uniform: [0, 31], shape: [7, 79]}}}
  - name: wide-groups
    tier: full
    dtypes: uint8
    attrs: {radix: 3, group: 39}
    inputs: {x: {uniform: [0, 2], shape: [7, 79]}}
