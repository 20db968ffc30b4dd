op: mel_weight_matrix
cases:
  - name: table
    description: The edges are at 0, 426.8, 1113.8 and 2219.8 Hz, which are the terms 0, 0, 2 and 4.
    dtypes: [float32, float64]
    attrs: {bands: 2, dft_length: 16, sample_rate: 8000, lowest: 0, highest: 4000}
    expected: [[1, 0], [0.5, 0.5], [0, 1], [0, 0.5], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]
  - name: speech
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {bands: 80, dft_length: 400, sample_rate: 16000, lowest: 0, highest: 8000}
  - {name: music, attrs: {bands: 33, dft_length: 2047, sample_rate: 44100, lowest: 27.5, highest: 16000}}
