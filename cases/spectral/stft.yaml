op: stft
cases:
  - name: table
    attrs: {frame_length: 4, hop: 2}
    inputs:
      x: [[1, 2, -3, 5, 4, 0, 7]]
      window: [1, 1, 2, 0.5]
    expected: [[[[-0.5, 0], [7, 0.5], [-9.5, 0]], [[10, 0], [-11, -5], [0, 0]]]]

probes:
  - use: [ordinary, hard-values, empty]
    attrs: &frames {frame_length: 16, hop: 5}
    sizes: {rows: 2}
    inputs: {x: {shape: [rows, n]}, window: {shape: [16], range: [0.1, 1], ordinary: true}}
  - use: [layouts, mixed-forms]
    checks: [forward]
    attrs: {frame_length: 256, hop: 250}
    inputs: {x: {shape: [2, 33007]}}
  - {use: ordinary, name: both-sides, checks: [forward], attrs: {frame_length: 15, hop: 17, onesided: false}}
  - use: ordinary
    name: speech
    checks: [forward]
    attrs: {frame_length: 400, hop: 160}
    inputs: {x: {shape: [1, 4200]}, window: {shape: [400], range: [0, 1]}}
