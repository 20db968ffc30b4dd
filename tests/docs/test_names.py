import re
from collections import Counter
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "src" / "opconform"


def test_no_two_classes_share_a_name():
    """So that a name in the glossary, a traceback or a search leads to one place."""
    texts = (path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    counts = Counter(name for text in texts for name in re.findall(r"(?m)^class (\w+)", text))
    assert "Check" in counts
    assert [name for name, count in counts.items() if count > 1] == []
