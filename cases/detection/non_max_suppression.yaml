op: non_max_suppression
cases:
  - name: table
    description: Box 0 is lost to box 1. Box 2 overlaps only the lost one, and box 4 scores too little.
    attrs: {max_boxes: 5, iou_threshold: 0.25, score_threshold: 0.125}
    inputs:
      boxes: [[[0, 1, 2, 5], [0, 0, 2, 4], [0, 3, 2, 7], [5, 5, 6, 6], [8, 8, 9, 9]]]
      scores: [[[0.75, 0.875, 0.5, 0.9375, 0.0625]]]
    expected: {values: [[0, 0, 3], [0, 0, 1], [0, 0, 2]], dtype: int64}
  - name: at-the-threshold
    description: An overlap that equals the threshold is no reason to drop a box.
    attrs: {max_boxes: 5, iou_threshold: 0.5}
    inputs:
      boxes: [[[0, 0, 2, 4], [0, 0, 2, 2]]]
      scores: [[[0.75, 0.5]]]
    expected: {values: [[0, 0, 0], [0, 0, 1]], dtype: int64}
  - name: negative-scores
    description: Without a threshold, no score is too low.
    attrs: {max_boxes: 5, iou_threshold: 0.5}
    inputs:
      boxes: [[[0, 0, 1, 1], [2, 2, 3, 3], [4, 4, 5, 5]]]
      scores: [[[-2, 1, -0.5]]]
    expected: {values: [[0, 0, 1], [0, 0, 2], [0, 0, 0]], dtype: int64}
  - name: pixels
    description: Boxes in the pixels of a large image, and scores that are all tiny.
    attrs: {max_boxes: 5, iou_threshold: 0.5}
    inputs:
      boxes: [[[100, 100, 200, 200], [100, 100, 200, 210], [300, 300, 400, 400]]]
      scores: [[[1e-9, 3e-9, 2e-9]]]
    expected: {values: [[0, 0, 1], [0, 0, 2]], dtype: int64}

probes:
  - use: [ordinary, ties, layouts, empty]
    attrs: &limits {max_boxes: 19, iou_threshold: 0.25, score_threshold: 0.375}
    sizes: {rows: 2}
    inputs: &ordered
      boxes: {shape: [rows, n, 4], range: [0, 10], holds: sorted}
      scores: &scores {shape: [rows, 3, n], range: [0, 4]}
  - {use: ordinary, name: any-corners, attrs: *limits, sizes: &one {rows: 1}, inputs: &any {boxes: {shape: [rows, n, 4], range: [1, 8]}, scores: *scores}}
  - {use: ordinary, name: centered, attrs: {<<: *limits, centered: true}, sizes: *one, inputs: *any}
  - {use: ordinary, name: few, attrs: {<<: *limits, max_boxes: 3, iou_threshold: 0.75}, sizes: *one, inputs: *ordered}
  - {use: ordinary, name: many, attrs: {<<: *limits, max_boxes: 300}, sizes: {rows: 1, n: 22003}, inputs: *ordered}
