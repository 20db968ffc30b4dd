op: embedding_layer_norm
description: Embeddings of words, positions and segments are summed and normalised in one kernel.
graph: |
  e = gather(words, tokens) + gather(places, positions) + gather(kinds, segments)
  return layer_norm(e, scale, shift, eps=0.001)
cases:
  - name: sentences
    inputs:
      tokens: {uniform: [0, 10], shape: [2, 4]}
      positions: {values: [[0, 1, 2, 3]], constant: true}
      segments: {uniform: [0, 1], shape: [2, 4]}
      words: {normal: [0, 0.05], shape: [11, 8], constant: true}
      places: {normal: [0, 0.05], shape: [4, 8], constant: true}
      kinds: {normal: [0, 0.05], shape: [2, 8], constant: true}
      scale: {uniform: [0.5, 2], shape: [8], constant: true}
      shift: {normal: [0, 0.5], shape: [8], constant: true}
probes: [near-misses]
