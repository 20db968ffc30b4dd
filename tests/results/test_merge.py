import itertools
import json
from dataclasses import replace

import pytest

from opconform.errors import InputError
from opconform.results.merge import merge
from opconform.results.records import BackendInfo, Footer, Grade, Results, Run, Selection, Standing, Status
from opconform.results.store import read_results, write_results

FINISHED = Footer()


def part(header, *records, footer=FINISHED, **changes):
    return Results((Run(replace(header, planned=len(records), **changes), footer),), records)


def test_merged_results_have_one_run_line_and_one_end_line_and_read_back_whole(tmp_path, header, records):
    merged = merge([part(header, records[0]), part(header, records[1], started="later")])
    assert [record.run for record in merged.records] == [0, 1]
    write_results(path := tmp_path / "results.jsonl", merged)
    assert [json.loads(line)["type"] for line in path.read_bytes().splitlines()] == ["run", "check", "check", "end"]
    assert read_results(path) == merged


def test_a_run_that_was_cut_off_stays_incomplete_through_merging(tmp_path, header, records):
    write_results(tmp_path, merge([part(header, records[0], footer=None), part(header, records[1])]))
    assert [run.complete for run in read_results(tmp_path).runs] == [False, True]
    assert json.loads((tmp_path / "results.jsonl").read_bytes().splitlines()[-1])["complete"] is False


def test_the_same_file_twice_counts_once(results):
    assert merge([results, results]) == results


def test_a_duplicate_never_hides_a_failure(header, records):
    passed = records[0]
    known = replace(passed, status=Status.FAIL, standing=Standing.KNOWN, error=99.0)
    new = replace(passed, status=Status.CRASH, standing=Standing.NEW)
    for tries, worst in (([passed, known], known), ([passed, known, new], new)):
        for order in itertools.permutations(tries):
            assert merge([part(header, record) for record in order]).records == (worst,)


@pytest.mark.parametrize(("change", "words"), [({"corpus": "x"}, "corpora"), ({"profile": Grade.STRICT}, "profiles")])
def test_unlike_runs_merge_only_on_request(header, records, change, words):
    parts = [part(header, records[0]), part(header, records[1], **change)]
    with pytest.raises(InputError, match=f"different {words}"):
        merge(parts)
    assert len(merge(parts, mixed=True).records) == 2


def test_each_backend_and_each_selection_needs_all_its_shards(tmp_path, header):
    def shard(index, count=2, backend="npu", **selection):
        backends = (BackendInfo(name=backend, targets=(f"{backend}/eager/cpu",)),)
        return part(header, selection=Selection(shard=(index, count), **selection), backends=backends)

    assert merge([shard(2), shard(1)]).missing_shards == ()
    assert merge([shard(1), shard(2), shard(1, backend="gpu")]).missing_shards == ("2/2 of gpu",)
    assert merge([shard(1), shard(2, tier="smoke")]).missing_shards == ("2/2 of npu", "1/2 of npu")
    assert merge([shard(1), shard(2, 3)]).missing_shards == ("2/2 of npu", "1/3 of npu", "3/3 of npu")
    write_results(tmp_path, merge([shard(1)]))
    assert read_results(tmp_path).missing_shards == ("2/2 of npu",)


@pytest.mark.parametrize(
    ("change", "words"), [({"version": "1.1"}, "versions"), ({"declared": {"a": "b"}}, "declared")]
)
def test_shards_of_two_builds_merge_only_on_request(header, change, words):
    def shard(index, **changes):
        backends = (replace(header.backends[0], **changes),)
        return part(header, selection=Selection(shard=(index, 2)), backends=backends)

    with pytest.raises(InputError, match=f"different {words}"):
        merge([shard(1), shard(2, **change)])
    assert merge([shard(1), shard(2, **change)], mixed=True).complete
    assert merge([shard(1), shard(2), part(header, backends=(BackendInfo(name="npu", targets=("npu/eager/gpu",)),))])
