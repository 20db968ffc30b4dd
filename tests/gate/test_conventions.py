import ast

import pytest

from opconform import shipped
from opconform.conventions import TOPICS
from opconform.errors import InputError
from opconform.runner.configuration.config import read_config

A, B, C = (f"add/{case}/int8/forward" for case in "abc")
WIDE = "add/a/int32/forward"


@pytest.mark.parametrize("tier", ["smoke", "standard"])
def test_a_changed_convention_is_worse_even_among_checks_that_differ(bench, tier):
    run = f"{A} ~wraps", f"{B} ~wraps", f"{C} ~saturates", f"{WIDE} ~saturates", f"{A} ~saturates @graph"
    bench.update(*run, tier=tier)
    assert bench.standings(*run, A) == ["ok"] * 6
    flipped = [text.replace("~wraps", "~x").replace("~saturates", "~wraps").replace("~x", "~saturates") for text in run]
    assert bench.standings(*flipped) == ["worse"] * 5
    assert "up to date" in bench.update(*run, tier=tier)


def test_the_reports_say_which_convention_changed(bench):
    bench.update(f"{A} ~wraps")
    outcome = bench.verdict(f"{A} ~saturates")
    assert (outcome.exit_code, f"CONVENTION  {A}" in outcome.output) == (1, True)
    texts = [(bench.folder / "out" / name).read_text() for name in ("junit.xml", "summary.md", "report.html")]
    assert all("integer overflow" in text and "saturates" in text for text in (outcome.output, *texts))


def test_a_check_that_is_new_or_fixed_had_no_convention_to_change(bench):
    bench.update(f"{A} ~wraps", f"{B} wrong 9")
    run = f"{A} ~wraps", f"{B} ~saturates", f"{C} ~saturates"
    assert bench.standings(*run) == ["ok", "fixed", "ok"]
    bench.update(*run)
    assert not bench.entries
    assert bench.standings(*run, f"{B} ~wraps", f"{C} ~wraps") == ["ok"] * 3 + ["worse"] * 2


def test_an_update_makes_a_change_untriaged_and_undoing_it_is_a_fix(bench):
    bench.update(f"{A} ~wraps")
    before = bench.text
    assert "1 untriaged: add convention" in bench.update(f"{A} ~saturates")
    assert bench.standings(f"{A} ~saturates", f"{A} ~wraps", f"{A} ~other") == ["known", "fixed", "worse"]
    assert "up to date" in bench.update(f"{A} ~saturates")
    bench.update(f"{A} ~saturates", flags=["--entry", "v2", "--match", "add/*", "--reason", "Announced."])
    assert list(bench.entries) == ["v2"]
    bench.update(f"{A} ~wraps")
    assert bench.text == before


def test_a_layer_does_not_record_over_the_conventions_beneath_it(bench):
    bench.update(f"{A} ~wraps", f"{B} ~wraps")
    base = bench.path.rename(bench.folder / "base.yaml")
    assert "1 untriaged" in bench.update(f"{A} ~saturates", f"{B} ~wraps", flags=["--baseline", base])
    assert bench.standings(f"{A} ~saturates", f"{B} ~saturates", gate=bench.gate(base, bench.path)) == [
        "known",
        "worse",
    ]


def test_a_required_convention_outranks_the_recorded_one(bench):
    bench.update(f"{A} ~wraps", f"{WIDE} ~wraps")
    required = {"conventions": {"integer overflow": {"*": "wraps", "*/int8/*": "saturates"}}}
    records = f"{A} ~wraps", f"{A} ~saturates", f"{WIDE} ~wraps", f"{WIDE} ~saturates"
    assert bench.standings(*records, backend=required) == ["new", "ok", "ok", "new"]
    assert "in */int8/*, and no check" in bench.verdict(f"{WIDE} ~wraps", backend=required).output


def test_modes_that_disagree_are_reported_and_pass(bench):
    runs = bench.save("eager", f"{A} ~wraps", f"{B} ~wraps"), bench.save("graph", f"{A} ~saturates @graph")
    outcome = bench.cli("report", *runs, "--out", "out")
    assert outcome.exit_code == 0
    assert f"{A}: 'wraps' on npu/eager/cpu; 'saturates' on npu/graph/cpu" in outcome.output
    assert "disagree" not in bench.cli("report", runs[0], "--out", "out").output


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('"integer overflwo" = "wraps"', "did you mean 'integer overflow'"),
        ('"integer overflow" = "wrap"', "choose from 'wraps', 'saturates'"),
        ('"integer overflow" = ["wraps"]', "no choice"),
        ('"integer overflow" = { add = "wraps" }', "can never match"),
    ],
)
def test_a_slip_in_a_required_convention_is_refused_with_its_line(tmp_path, line, words):
    (path := tmp_path / "opconform.toml").write_text(f"[backends.numpy.conventions]\n\n{line}\n")
    with pytest.raises(InputError, match=f"opconform.toml:3: .*{words}".replace(".*", "(?s:.*)")):
        read_config(path)


def test_the_list_of_topics_has_what_the_references_ask():
    sources = [ast.parse(path.read_text()) for path in (shipped.PACKAGE / "reference").rglob("*.py")]
    nodes = [node for source in sources for node in ast.walk(source)]
    for call in nodes:
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "convention":
            topic, *choices = (getattr(it, "value", None) if isinstance(it, ast.Constant) else None for it in call.args)
            assert topic is None or {*choices} <= {None, *TOPICS[topic]}
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert {*TOPICS, *(choice for choices in TOPICS.values() for choice in choices)} <= texts


def test_a_rule_may_free_a_topic_without_speaking_for_anything_else(bench):
    bench.write("entries: [{pattern: '*', status: pass, conventions: {integer overflow: any}, reason: It varies.}]")
    bench.update(f"{A} ~wraps", B)
    assert bench.standings(f"{A} ~wraps", f"{A} ~saturates", f"{A} crash", f"{C} unmapped") == [
        "ok",
        "known",
        "new",
        "ok",
    ]
    assert "up to date" in bench.update(f"{A} ~saturates", B)
