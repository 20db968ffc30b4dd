# Copy to .github/workflows/hunt.yml. Four machines search for two hours each night, with a new seed each time.
# requirements.txt pins opconform and your framework; opconform.toml defines the backend `my-npu`.
name: hunt
on:
  schedule: [{cron: "17 2 * * *"}]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  hunt:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      - run: pip install -r requirements.txt
      - run: >-
          opconform hunt -b my-npu --baseline baseline.yaml --minutes 120 --seed ${{ github.run_number }}
          --shard ${{ matrix.shard }}/4 --out hunt
      # Each finding is a case file and a script. Add the case to your own, and its cause to the baseline.
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: hunt-${{ matrix.shard }}
          path: hunt
