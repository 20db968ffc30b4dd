op: unpack_codes
cases:
  - name: table
    description: The spare bits of the last word are set.
    dtypes: uint8
    attrs: {count: 10}
    inputs: {x: [0xB1, 0xFE]}
    expected: [1, 0, 0, 0, 1, 1, 0, 1, 0, 1]
  - {name: across-words, dtypes: uint8, attrs: {count: 3, radix: 8}, inputs: {x: [0x8D, 1]}, expected: [5, 1, 6]}
  - name: ternary
    dtypes: uint8
    attrs: {count: 7, radix: 3, group: 5}
    inputs: {x: [173, 4]}
    expected: [2, 0, 1, 0, 2, 1, 1]

  - {name: columns, dtypes: uint8, attrs: {count: 19, axis: -2}, inputs: {x: {uniform: [0, 255], shape: [2, 3, 5]}}}
  - name: long
    dtypes: uint8
    attrs: {count: 66001}
    inputs: {x: {uniform: [0, 255], shape: [2, 8251], layout: transposed}}
  - {name: empty, tier: full, dtypes: uint8, attrs: {count: 0}, inputs: {x: {values: [], shape: [3, 0]}}}
  - name: wide-words
    dtypes: uint32
    attrs: {count: 79, radix: 32}
    inputs: {x: {uniform: [0, 4294967295], shape: [7, 13]}}
