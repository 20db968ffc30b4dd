# Copy to .github/workflows/conformance.yml. Four shards run, and one job merges them and decides.
# requirements.txt pins opconform and your framework; opconform.toml defines the backend `my-npu`.
name: conformance
on: [push, pull_request]
permissions:
  contents: read

jobs:
  shard:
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
      # Exit code 3 says that this shard verified nothing, which only the merged run can judge.
      - run: >-
          opconform run -b my-npu --tier quick --baseline baseline.yaml --shard ${{ matrix.shard }}/4 --out shard-${{ matrix.shard }}
          || [ $? -eq 3 ]
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}/results.jsonl

  # Make this the required check: it also fails when a shard is missing or was cut off.
  gate:
    needs: shard
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      - run: pip install -r requirements.txt
      - uses: actions/download-artifact@v4
        with: {pattern: shard-*, path: shards}
      # This also puts a summary on the workflow's page.
      - run: opconform report $(find shards -name results.jsonl) --out conformance
      - uses: actions/upload-artifact@v4
        if: always()
        with: {name: conformance, path: conformance}
