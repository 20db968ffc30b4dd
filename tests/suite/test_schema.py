import json
import re
from pathlib import Path

import jsonschema
import pytest

from opconform.documents import read_yaml
from opconform.suite.format import TensorSpec
from opconform.suite.load import case_files, load_file
from opconform.suite.schema import case_schema
from opconform.worker.tensor import ALL_LAYOUTS

DOCS = Path(__file__).parents[2] / "docs"
PUBLISHED = json.loads((DOCS / "case.schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(PUBLISHED)


def test_the_published_schema_is_current():
    jsonschema.Draft202012Validator.check_schema(PUBLISHED)
    assert case_schema() == PUBLISHED, "run: python -m opconform.suite.schema > docs/case.schema.json"


def test_it_accepts_the_shipped_cases():
    for path in case_files():
        for document in read_yaml(path):
            VALIDATOR.validate(document.data)


def test_the_manual_s_examples_load_and_are_accepted(write):
    examples = re.findall(r"```yaml\n(.*?)```", (DOCS / "cases.md").read_text(encoding="utf-8"), re.DOTALL)
    path = write("---\n".join(examples))
    assert len(load_file(path)) > len(examples)
    for document in read_yaml(path):
        VALIDATOR.validate(document.data)


@pytest.mark.parametrize(
    "mistake",
    [{"expectd": 1}, {"checks": ["backward"]}, {"inputs": {"x": {"unifrom": [0, 1]}}}, {"tolerance": {"atoll": 1}}],
)
def test_it_flags_mistakes(mistake):
    assert VALIDATOR.is_valid({"op": "tanh", "cases": [{"name": "a"}]})
    assert not VALIDATOR.is_valid({"op": "tanh", "cases": [{"name": "a", **mistake}]})


def test_every_layout_of_the_worker_can_be_written():
    assert tuple(TensorSpec(layout=layout).layout for layout in ALL_LAYOUTS) == ALL_LAYOUTS
