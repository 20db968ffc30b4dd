"""The JSON Schema of case files, for editors. `python -m opconform.suite.schema` prints it."""

from __future__ import annotations

import json
import re
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from opconform.suite.format import ANCHOR_HOLDERS, CaseDocument


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def case_schema() -> dict[str, Any]:
    schema = CaseDocument.model_json_schema(schema_generator=_Untitled)
    # What the models' validators accept before pydantic sees it.
    schema["patternProperties"] = {f"^({'|'.join(map(re.escape, ANCHOR_HOLDERS))})".replace("\\-", "-"): {}}
    schema["$defs"]["ProbeSpec"]["type"] = ["object", "string"]
    for key in ("cases", "probes"):
        forms = schema["properties"][key]["anyOf"]
        forms.append(forms[0]["items"])
    return {"$schema": _Untitled.schema_dialect, **schema, "title": "opconform case file"}


if __name__ == "__main__":
    print(json.dumps(case_schema(), indent=2))
