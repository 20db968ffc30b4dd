import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.fixture(scope="module")
def generate():
    return runpy.run_path(str(ROOT / "docs" / "generate.py"))


@pytest.mark.parametrize("name", ["ops.md", "findings.md", "../README.md", "cases.md", "verdicts.md"])
def test_generated_pages_are_current(generate, name):
    page = generate["PAGES"][name]
    assert (ROOT / "docs" / name).read_text(encoding="utf-8") == page(), "run: python docs/generate.py"


@pytest.mark.parametrize("heading", ["Single ops", "Reported faults"])
def test_the_readme_gets_a_rate_for_every_dtype_group(generate, heading):
    rates = " ".join(label for label, figure in generate["selftest_figures"](heading).items() if figure.endswith("%"))
    assert all(group in rates for group in ("float32", "float64", "bfloat16", "complex", "integers"))


def test_a_shared_defect_counts_once(generate):
    findings = generate["findings"]()
    for entry in findings.values():
        first = findings[entry.same_as] if entry.same_as else entry
        assert (first.category, first.same_as) == (entry.category, None), entry.id
    assert sum(not it.same_as for it in findings.values() if it.id == "onednn-conv-reads-past-its-window") == 1


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert not broken


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []
