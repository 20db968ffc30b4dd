# Copy into .gitlab-ci.yml. Four shards run, and one job merges them and decides.
# requirements.txt pins opconform and your framework; opconform.toml defines the backend `my-npu`.
default:
  image: python:3.11
  before_script:
    - pip install -r requirements.txt

stages: [run, gate]

shard:
  stage: run
  parallel: 4
  script:
    - >-
      opconform run -b my-npu --tier quick --baseline baseline.yaml
      --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --out "shards/$CI_NODE_INDEX"
  # Exit code 3 says that this shard verified nothing, which only the merged run can judge.
  allow_failure:
    exit_codes: 3
  artifacts:
    when: always
    paths: [shards/*/results.jsonl]

# This also fails when a shard is missing or was cut off.
gate:
  stage: gate
  when: always
  script:
    - opconform report shards/*/results.jsonl --out conformance
  artifacts:
    when: always
    paths: [conformance]
    reports:
      junit: conformance/junit.xml
