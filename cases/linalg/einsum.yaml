op: einsum
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {equation: "ij,kj->ki"}
    inputs:
      xs:
        - [[1, -2, 7], [4, 5, -6]]
        - [[1, 2, 0], [0, -1, 3]]
    expected: [[-3, 14], [23, -23]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    attrs: {equation: "ij,jk->ik"}
    inputs:
      xs:
        - {tile: [1, 2, 1, -1, 2], shape: [3, 41]}
        - {tile: [1, -1, 2, 1, 1, -2, 1], shape: [41, 4]}

  - name: mismatched
    attrs: {equation: "ij,jk->ik"}
    inputs: {xs: [[[1, 2, 3]], [[1, 2], [3, 4]]]}
    raises: true

  - name: unknown-label
    attrs: {equation: "ij->ik"}
    inputs: {xs: [[[1, 2], [3, 4]]]}
    raises: true

x-usual: &usual
  attrs: &product {equation: "ij,kj->ik"}
  inputs: &matrices {"xs[0]": {shape: [rows, n]}, "xs[1]": {shape: [19, n]}}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: [ordinary, layouts, empty, empty-rows]}
  - {<<: *usual, use: [small, large, nan, infinities, long, long-constant], dtypes: [float16, float32, float64],
     checks: [forward]}
  - {use: mixed-forms, attrs: *product, dtypes: [float16, float64], inputs: *matrices}
  - {use: [nan, large], attrs: *product, dtypes: [bfloat16], checks: [forward], inputs: *matrices}
  - {use: ties, attrs: *product, dtypes: [float32, float64], checks: [grad], inputs: *matrices}
  - {use: large-integers, attrs: *product, inputs: *matrices}
  - &form {<<: *both, name: scores, attrs: {equation: "bqhd,bkhd->bhqk"},
     inputs: {"xs[0]": {shape: [2, 5, 3, 17]}, "xs[1]": {shape: [2, 7, 3, 17]}}}
  - {<<: *form, name: two-contracted, attrs: {equation: "abc,cbd->da"},
     inputs: {"xs[0]": {shape: [3, 5, 5]}, "xs[1]": {shape: [5, 5, 3]}}}
  - {<<: *form, name: implicit, attrs: {equation: "kj,ji"},
     inputs: {"xs[0]": {shape: [4, 17]}, "xs[1]": {shape: [17, 4]}}}
  - {<<: *form, name: ellipsis, attrs: {equation: "...ij,...jk->...ik"},
     inputs: {"xs[0]": {shape: [2, 1, 3, 17]}, "xs[1]": {shape: [4, 17, 5]}}}
  - {<<: *form, name: inner-ellipsis, attrs: {equation: "i...j,j->...i"},
     inputs: {"xs[0]": {shape: [3, 2, 4, 17]}, "xs[1]": {shape: [17]}}}
  - {<<: *form, name: dot, attrs: {equation: "i,i->"}, inputs: {"xs[0]": {shape: [129]}, "xs[1]": {shape: [129]}}}
  - {<<: *form, name: no-sum, attrs: {equation: "bi,bj->bij"},
     inputs: {"xs[0]": {shape: [3, 5]}, "xs[1]": {shape: [3, 17]}}}
  - {<<: *form, name: lone-sum, attrs: {equation: "ij,jk->k"},
     inputs: {"xs[0]": {shape: [5, 17]}, "xs[1]": {shape: [17, 3]}}}
  - {<<: *form, name: diagonal-product, attrs: {equation: "iij,jk->ik"},
     inputs: {"xs[0]": {shape: [4, 4, 5]}, "xs[1]": {shape: [5, 3]}}}
  - {<<: *form, name: scalar, attrs: {equation: ",ij->ji"}, inputs: {"xs[0]": {shape: []}, "xs[1]": {shape: [3, 5]}}}
  - {<<: *form, name: bilinear, checks: [forward, grad, gradgrad], attrs: {equation: "bi,oij,bj->bo"},
     inputs: {"xs[0]": {shape: [3, 5]}, "xs[1]": {shape: [4, 5, 7]}, "xs[2]": {shape: [3, 7]}}}
  - {<<: *form, name: permutation, attrs: {equation: "abc->cab"}, inputs: {"xs[0]": {shape: [3, 3, 3]}}}
  - {<<: *form, name: diagonal, attrs: {equation: "...ii->...i"}, inputs: {"xs[0]": {shape: [2, 5, 5]}}}
  - {<<: *form, name: trace, attrs: {equation: "ii"}, inputs: {"xs[0]": {shape: [17, 17]}}}
  - {<<: *form, name: capitals, attrs: {equation: "aB"}, checks: [forward], inputs: {"xs[0]": {shape: [4, 4]}}}
  - {<<: *form, name: attention, tier: full, dtypes: [float16, bfloat16, float32],
     inputs: {"xs[0]": {shape: [1, 128, 12, 64]}, "xs[1]": {shape: [1, 128, 12, 64]}}}
  # Several tiles, and a part of one, along each axis
  - {<<: *both, name: tiles, dtypes: [float16, bfloat16], attrs: {equation: "bqd,bkd->bqk"},
     inputs: {"xs[0]": {shape: [2, 35, 67]}, "xs[1]": {shape: [2, 259, 67]}}}
  - {use: [long, long-constant], attrs: *product, dtypes: [bfloat16], checks: [forward], inputs: *matrices}
  - {use: [long, long-backward, short-rows], attrs: *product, dtypes: [float16, bfloat16], checks: [grad], inputs: *matrices}
