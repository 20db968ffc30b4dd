op: logsumexp
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {axis: 1}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [7.002598782219121, 5.313273897365323]

probes:
  - use: all
    without: [large, long]
    attrs: {axis: -1}
  - {use: [large, long], attrs: {axis: -1}, dtypes: [float16, float32, float64]}
  - {use: [long-backward, lone-large], attrs: {axis: -1}}
  - {use: [large, long], attrs: {axis: -1}, dtypes: [bfloat16], checks: [forward, gradgrad]}
  # Rounding a large result moves its whole row's gradient by several per cent, so a wrong scale shows only in many.
  - {use: large, attrs: {axis: -1}, dtypes: [bfloat16], checks: [grad], sizes: {rows: 259}}
  - {use: long, attrs: {axis: -1}, dtypes: [bfloat16], checks: [grad], sizes: {rows: 31}}
