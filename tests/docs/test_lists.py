"""Lists whose meanings are written by hand must still have every member that the code knows."""

import dataclasses
import re
from pathlib import Path

import click
import pytest

from opconform import define
from opconform.cli import main
from opconform.gate.schema import Condition, Entry
from opconform.reference.op import catalogue
from opconform.results.records import Footer, Grade, Kind, Record, Standing, Status
from opconform.suite.check import CheckKind, Tier
from opconform.suite.format import CaseDocument, CaseSpec
from opconform.suite.probes.spec import InputHint, ProbeSpec
from opconform.worker import Adapter
from opconform.worker.messages import Call, Reply

DOCS = Path(__file__).parents[2] / "docs"


def values(*enums):
    return [member.value for enum in enums for member in enum]


def fields(*classes):
    return [field.name for it in classes for field in dataclasses.fields(it)]


def keys(*models):
    return [field.alias or name for model in models for name, field in model.model_fields.items()]


LISTS = {
    "results.md": [*values(Status, Kind, Grade), *fields(Record, Footer)],
    "verdicts.md": values(Kind, Grade),
    "baselines.md": [*values(Standing), *keys(Entry, Condition)],
    "cases.md": [*values(CheckKind, Tier), *keys(CaseDocument, CaseSpec)],
    "probes.md": keys(ProbeSpec, InputHint),
    "protocol.md": fields(Call, Reply),
    "kernels.md": define.__all__,
    "adapters.md": [
        *(name for name in vars(Adapter) if not name.startswith("_")),
        *(form for op in catalogue().values() for form in op.later_forms),
    ],
}


@pytest.mark.parametrize("page", LISTS)
def test_a_page_names_all_that_the_code_has(page):
    code = " ".join(re.findall(r"`([^`\n]+)`", (DOCS / page).read_text(encoding="utf-8")))
    assert sorted(set(LISTS[page]) - set(re.findall(r"\w+", code))) == []


def flags(command):
    context = click.Context(command)
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from flags(command.get_command(context, name))
    else:
        yield from (param.opts for param in command.params if isinstance(param, click.Option))


def test_every_flag_is_in_the_manual():
    manual = " ".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    named, every = set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", manual)), list(flags(main))
    assert ["--tier"] in every
    assert [spellings for spellings in every if named.isdisjoint(spellings)] == []
