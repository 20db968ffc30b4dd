op: scan_reversed
description: Discounted returns. Two tensors are read from their last rows, and each new row stands where those stood.
graph: |
  returns = []
  for r, d in zip(reversed(rewards), reversed(discounts)):
      value = r + d * value
      returns.insert(0, value)
  return stack(returns), value
cases:
  - name: by-hand
    inputs:
      rewards: [1, 2, 4]
      discounts: [0.5, 0.25, 0.125]
      value: 16
    expected: {outputs: [[2.75, 3.5, 6], 2.75]}
  - name: batched
    checks: [forward, grad, gradgrad, jvp]
    inputs:
      rewards: {normal: [0, 1], shape: [3, 3], layout: transposed}
      discounts: {uniform: [0.5, 1], shape: [3, 3]}
      value: {normal: [0, 1], shape: [3]}
