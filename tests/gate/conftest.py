import datetime
import re
import textwrap

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.gate.assess import Gate
from opconform.gate.baseline import load_baselines
from opconform.results.records import (
    BackendInfo,
    Footer,
    Grade,
    Hardware,
    Header,
    Kind,
    Narrowing,
    Record,
    Results,
    Run,
    Selection,
    Status,
)
from opconform.results.store import write_results


class Bench:
    """A folder with one baseline. A record is written like `tanh/a/float32/forward wrong 3.5 relaxed @graph`.

    `#7:2/50` says that 7 of 50 elements fail, 2 of them special. `~wraps` is a convention for integer overflow.
    """

    def __init__(self, folder):
        self.folder, self.path = folder, folder / "known.yaml"

    @staticmethod
    def record(text):
        check, *words = text.split()
        fields = {"id": check, "backend": "npu", "mode": "eager", "device": "cpu", "status": Status.PASS}
        for word in words:
            if word.startswith("@"):
                fields |= dict(zip(("mode", "device"), word[1:].split("/"), strict=False))
            elif word.startswith("#"):
                bad, special, judged = re.fullmatch(r"#(\d+)(?::(\d+))?/(\d+)", word).groups()
                fields |= {"bad": int(bad), "special": special and int(special), "judged": int(judged)}
            elif word.startswith("~"):
                fields["conventions"] = {"integer overflow": word[1:]}
            elif word[0].isdigit():
                fields["error"] = float(word)
            elif word in list(Kind):
                fields |= {"status": Status.FAIL, "kind": Kind(word)}
            else:
                fields |= {"grade": Grade(word)} if word in list(Grade) else {"status": Status(word)}
        return Record(**fields)

    def results(self, *records, version="1.0", features=("avx2",), footer=None, profile=Grade.CONFORMANT, **selection):
        narrowing, backend = selection.pop("narrowing", Narrowing()), selection.pop("backend", {})
        records = tuple(self.record(it) if isinstance(it, str) else it for it in records)
        targets = tuple(sorted({record.target for record in records}))
        header = Header(
            profile=profile,
            selection=Selection(**selection),
            narrowing=narrowing,
            hardware=Hardware(machine="x86_64", features=features),
            backends=(BackendInfo(name="npu", version=version, targets=targets, required=True, **backend),),
        )
        return Results((Run(header, footer or Footer()),), records)

    def write(self, text):
        self.path.write_text(textwrap.dedent(text), encoding="utf-8")

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    def gate(self, *layers, **options):
        return Gate(tuple(load_baselines(layers or [self.path])), datetime.date(2030, 6, 1), **options)

    def standings(self, *records, gate=None, **run):
        results, gate = self.results(*records, **run), gate or self.gate()
        return [gate.assess(record, results.runs[0].header).standing.value for record in results.records]

    def notices(self, *records, strict=False, **run):
        results, gate = self.results(*records, **run), self.gate(strict=strict)
        header = results.runs[0].header
        assessed = [gate.assess(record, header) for record in results.records]
        return gate.review(assessed, header, [record.id for record in assessed])

    def verdict(self, *records, baselines=None, **run):
        """The outcome of `report`, by the baseline."""
        layers = [word for layer in baselines or [self.path] for word in ("--baseline", layer)]
        return self.cli("report", self.save("judged", *records, **run), "--out", "out", *layers)

    def compare(self, old, new, **run):
        return self.cli("diff", self.save("old", *old), self.save("new", *new, **run), "--out", "out")

    def explain(self, reason):
        self.write(self.text.replace("untriaged", reason))

    @property
    def entries(self):
        return {entry.id: entry for entry in load_baselines([self.path])[0].content.entries}

    def save(self, name, *records, **run):
        write_results(self.folder / name / "results.jsonl", self.results(*records, **run))
        return self.folder / name

    @staticmethod
    def cli(*arguments):
        return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)

    def update(self, *records, flags=(), code=0, **run):
        outcome = self.cli("baseline", "update", self.save("run", *records, **run), *flags, "--baseline", self.path)
        assert outcome.exit_code == code, outcome.output
        return outcome.output


@pytest.fixture
def bench(tmp_path, monkeypatch):
    for name in ("OPCONFORM_PORTABLE", "GITHUB_STEP_SUMMARY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return Bench(tmp_path)
