op: permutation
cases:
  - {name: ordinary, dtypes: [int32, int64], attrs: {n: 1021}}
  - {name: short, dtypes: int64, attrs: {n: 19}}

  - {name: long, tier: full, dtypes: int64, attrs: {n: 66001}}
