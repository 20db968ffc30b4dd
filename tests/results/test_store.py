import json
import math
import random
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from opconform.errors import InputError
from opconform.results.records import Footer, Grade, Selection, Standing
from opconform.results.store import ResultsWriter, read_results, write_results


@pytest.fixture
def path(tmp_path, results):
    write_results(tmp_path / "results.jsonl", results)
    return tmp_path / "results.jsonl"


def test_each_record_can_be_read_as_soon_as_it_is_appended(tmp_path, header, records, results):
    writer = ResultsWriter(tmp_path / "new" / "results.jsonl", header)
    for count, record in enumerate(records, 1):
        writer.append(record)
        so_far = read_results(tmp_path / "new")
        assert (so_far.records, so_far.runs[0].footer) == (records[:count], None)
    writer.close(Footer(seconds=1.5))
    assert read_results(tmp_path / "new") == results


def test_lines_keep_the_contract_and_leave_defaults_out(path):
    run, passed, failed, end = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    assert (run["type"], run["format"], run["profile"], end["type"]) == ("run", 1, "conformant", "end")
    assert list(passed) == ["type", "id", "backend", "mode", "device", "status", "route"]
    assert (failed["status"], failed["kind"]) == ("fail", "wrong")


def test_awkward_values_still_give_strict_json(path, results, records):
    awkward = replace(records[1], error=math.inf, ulp=np.float32(2), bad=np.int64(3), message="\ud800")
    write_results(path, replace(results, records=(records[0], awkward)))
    found = read_results(path).records[1]
    assert (found.error, found.ulp, found.bad, found.message) == (sys.float_info.max, 2, 3, "?")


def test_other_writers_and_later_releases_are_tolerated(path, results):
    lines = [json.loads(line) | {"novelty": [1]} for line in path.read_bytes().splitlines()]
    lines.insert(1, {"type": "heartbeat"})
    path.write_text("\r\n\r\n".join(json.dumps(line, sort_keys=True) for line in lines), encoding="utf-8-sig")
    assert read_results(path) == results


def test_a_file_cut_anywhere_is_incomplete_and_can_be_resumed(path, header, records, results):
    whole = path.read_bytes()
    for size in [*range(0, len(whole) - 1, 23), whole.index("é".encode()) + 1, whole.rindex(b'{"type"') - 1]:
        path.write_bytes(whole[:size])
        if size > whole.index(b"\n"):
            assert read_results(path).runs[0].footer is None
        writer, earlier = ResultsWriter.resume(path, header)
        assert len(earlier) == max(whole[: size + 1].count(b"\n") - 1, 0)
        for record in records[len(earlier) :]:
            writer.append(record)
        writer.close(Footer(seconds=1.5))
        assert read_results(path) == results


def test_a_file_that_lost_a_line_is_incomplete(path):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:2] + lines[3:]))
    assert "1 of 2 records" in read_results(path).runs[0].footer.interruption


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (b'"format":1', b'"format":2', 1, "upgrade opconform"),
        (b'"type":"run"', b'"type":"ran"', 2, "must begin with a 'run' line"),
        (b'"pass"', b'"good"', 2, "status"),
        (b'"pass",', b'"pass"', 2, "not valid JSON"),
        (b'"pass",', b'"pass","run":4,', 2, "no run 4"),
        (b'"id":"tanh/a/float32/forward",', b"", 2, "id"),
        (b"tanh/a/float32/forward", b"tanh", 2, "op/case/dtype/check"),
        (b"12.5", b"NaN", 3, "finite"),
        (b"12.5", b'"12.5"', 3, "error"),
        (b'{"type":"end"', b'[]\n{"type":"end"', 4, "not an object"),
        (b'{"type":"end"', b"[" * 100_000 + b'\n{"type":"end"', 4, "not valid JSON"),
        (b'{"type":"end"', b'{"type":"end"}\n{"type":"end"', 5, "after its 'end' line"),
        (b'{"type":"end"', b'{"type":"run","format":1}\n{"type":"end"', 4, "a second run"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_damage_is_refused_with_its_line(path, old, new, line, words):
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(InputError, match=words) as refusal:
        read_results(path)
    assert (refusal.value.where.path, refusal.value.where.line) == (path, line)


def test_any_damage_is_either_refused_or_read_as_results_that_can_be_written_again(path):
    rng, whole = random.Random(0), path.read_bytes()
    scraps = [b"", b"\n", b"\0", b"\xff", b'"', b"{", b"]", b",", b"null", b"-1", b"1e999", b"9" * 5000, b"\\ud800"]
    refused = 0
    for _ in range(1500):
        at = rng.randrange(len(whole))
        path.write_bytes(whole[:at] + rng.choice(scraps) + whole[at + rng.choice([0, 1, 1, 4, 60]) :])
        try:
            found = read_results(path)
        except InputError as error:
            refused += error.where.line > 0
            continue
        if rng.random() < 0.1:
            write_results(path, found)
            assert read_results(path).records == found.records
    assert refused > 750


def test_resuming_refuses_another_run_and_keeps_its_file(path, header):
    before = path.read_bytes()
    others = {
        "corpus": {"corpus": "xyz"},
        "profile": {"profile": Grade.STRICT},
        "tier": {"selection": Selection(tier="smoke")},
        "selection": {"selection": Selection(globs=("tanh/*",))},
        "shard": {"selection": Selection(shard=(1, 2))},
        "backend version": {"backends": (replace(header.backends[0], version="1.1"),)},
        "set of targets": {"backends": (replace(header.backends[0], targets=()),)},
    }
    for name, change in others.items():
        with pytest.raises(InputError, match=f"another {name}"):
            ResultsWriter.resume(path, replace(header, **change))
    assert path.read_bytes() == before


def test_resuming_judges_earlier_records_again(path, header):
    writer, _ = ResultsWriter.resume(path, header, lambda record, _: replace(record, standing=Standing.KNOWN))
    writer.close(Footer())
    assert {record.standing for record in read_results(path).records} == {Standing.KNOWN}


FULL_DISK = """
import pathlib, resource, sys
from opconform.results.records import Footer
from opconform.results.store import ResultsWriter, read_results
path = pathlib.Path(sys.argv[1])
old = read_results(path)
writer = ResultsWriter(path, old.runs[0].header)
resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 100, resource.RLIM_INFINITY))
try:
    writer.append(old.records[1])
except OSError:
    writer.close(Footer(complete=False, interruption="full"))
"""


def test_a_full_disk_leaves_no_half_line_before_the_end(path):
    subprocess.run([sys.executable, "-c", FULL_DISK, path], check=True)
    assert read_results(path).runs[0].footer.interruption == "full"
