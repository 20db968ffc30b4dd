"""One state decides every count and link of report.html, and no link shows another thing than it names."""

from dataclasses import replace

import pytest

from opconform.render.markdown import summary
from opconform.render.overview import survey
from opconform.results import records as r
from opconform.results.hunt import HuntResult

EAGER, XLA, GPU = TARGETS = "acme/eager/cpu", "tensorflow/xla/cpu", "webgpu/graph-unoptimized/webgpu"
GELU = "gelu/c/float32/forward"


@pytest.fixture(scope="module")
def wide(record, results):
    """Findings that span dtypes and targets, and ops that a target has wholly, partly and not at all."""

    def wrong(check, target, got):
        return record(check, target, "fail", "wrong", error=9e3, worst=(r.Element("out", (0,), "1", got),))

    no_autodiff = {"status": "unsupported", "message": "webgpu has no automatic differentiation"}
    records = [
        *(wrong(GELU, target, "32") for target in (EAGER, "acme/graph/cpu", XLA)),
        record(GELU, GPU),
        wrong("gelu/c/float16/forward", "acme/graph/cpu", "16"),
        *(record("gelu/c/float16/forward", target) for target in TARGETS),
        *(record(f"relu/{case}/float32/forward", target) for case in "ab" for target in TARGETS),
        *(record("relu/a/int8/forward", target, "unsupported" if target == GPU else "pass") for target in TARGETS),
        record("relu/a/float16/forward", GPU),
        record("relu/b/float16/forward", GPU, "unsupported"),
        *(record("relu/a/float32/grad", target) for target in (EAGER, XLA)),
        *(record(f"relu/{case}/float32/grad", GPU, **no_autodiff) for case in "ab"),
        *(record("erfinv/a/float32/forward", target, "unmapped" if target == GPU else "pass") for target in TARGETS),
        record("log/a/float32/forward", EAGER, "fail", "special", error=0.2, special=1, bad=1, judged=4),
        record("log/b/float32/forward", EAGER, "fail", "mutated", error=0.2),
    ]
    return results(*records, baselines=("known.yaml",))


def total(texts):
    return sum(int(text.lstrip("✕≈").split()[0]) for text in texts)


def test_a_check_opens_on_the_target_of_the_filter(report, wide):
    page = report(f"#view=matrix&target={XLA}&only=failing", wide).follow("#drawn th a").follow("#drawn th a")
    assert page.texts(".panel h2") == page.rows()[:1] == ["tensorflow/xla/cpu"]
    assert "-b tensorflow --mode xla" in page.texts(".command pre")[0]
    assert page.go(f"#view=check&id={GELU}&target={XLA}").texts(".panel h2") == ["tensorflow/xla/cpu"]
    page.follow("text=Show 3 other targets")
    assert (len(page.texts(".answers tbody tr")), page.texts(".panel h2")) == (4, ["tensorflow/xla/cpu"])


def test_a_name_leads_to_a_result_that_the_filters_select(report, wide):
    page = report("#view=checks&op=gelu&dtype=float32&status=pass", wide).follow("#drawn th a")
    assert page.texts(".panel h2") == [GPU]


def test_every_cell_is_within_reach_of_the_keyboard(report, wide):
    page = report("#view=checks&op=gelu", wide)
    page.locator("#drawn th a", has_text="float32").focus()
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    assert (page.texts("h1.subject")[-1], page.texts(".panel h2")) == (GELU, ["tensorflow/xla/cpu"])


def test_what_a_link_names_and_the_report_lacks_is_said(report, wide):
    page = report(results=wide)
    for fragment, said in {
        f"view=check&id={GELU}&on=jax/jit/cpu": "no target jax/jit/cpu",
        f"view=check&id={GELU}&target=jax/jit/cpu": "no target jax/jit/cpu",
        f"view=findings&target={XLA},jax/jit/cpu": "no target jax/jit/cpu",
        "view=support&on=jax/jit/cpu": "no target jax/jit/cpu",
        f"view=check&id=log/a/float32/forward&on={XLA}": f"no result on {XLA}",
        f"view=check&id=log/a/float32/forward&target={XLA}": f"no result on {XLA}",
        "view=checks&op=gone": "no op gone",
        "view=matrix&only=red": "no filter red",
    }.items():
        assert said in page.go(f"#{fragment}").shown()
        assert page.locator(".panel, .finding:visible, #drawn .grid").count() == 0


def test_a_count_opens_just_as_many_results(report, wide):
    page = report(results=wide)
    links = page.locator(".scores td.number a").evaluate_all("(links) => links.map((a) => [a.hash, +a.textContent])")
    assert len(links) == 4
    for fragment, count in links:
        assert total(page.go(fragment).texts("#matches")) == count
        if "findings" in fragment:
            sizes = page.texts("#findings .size")
            assert (total(sizes), page.texts("nav .count")) == (count, [str(len(sizes))])
            assert total(page.follow("#findings .size").texts("#matches")) == total(sizes[:1])
            assert total(page.follow("nav >> text=Matrix").texts("#drawn td a")) == count


def test_a_finding_shows_and_opens_what_the_filters_select(report, wide):
    page = report("#view=findings&dtype=float16", wide)
    assert [page.texts(f"#findings {part}") for part in (".size", ".where", ".mono")] == [
        ["1 failure"],
        ["graph/cpu"],
        ["float16: expected 1, got 16"],
    ]
    page.follow("#findings .title")
    assert (page.texts("h1.subject")[-1], page.texts(".panel h2")) == ("gelu/c/float16/forward", ["acme/graph/cpu"])
    assert "(1 failure)" in page.texts(".panel .pairs")[0]
    assert "(3 failures)" in page.follow(".chips a").texts(".panel .pairs")[0]


def test_portability_follows_the_filters(report):
    page = report("#view=portability")
    assert (page.texts(".mode-pairs td")[:2], page.texts(".choice")) == (["1", "1"], ["skips", "propagates"])
    assert page.follow(".mode-pairs td a").rows() == ["selu"]
    assert page.go("#view=portability&dtype=float32").texts(".mode-pairs td")[:2] == ["0", "0"]
    page.go("#view=matrix&target=other/graph/cpu").follow("nav >> text=Portability")
    assert page.texts(".choice") == ["propagates"]


def test_an_op_that_works_is_not_called_unsupported(report, wide):
    page = report(f"#view=matrix&status=unsupported&target={GPU}", wide)
    assert (page.rows(), page.texts("#drawn td")) == (["relu"], ["2 of 5"])
    page.follow("text=Ops that never run on a target: 1")
    assert (page.rows(), page.texts("#drawn td")) == (["erfinv"], ["unmapped"])


def test_the_support_table_has_op_by_dtype(report, wide):
    page = report(results=wide).follow(".scores tr:has-text('webgpu') [data-label=Supported] a")
    assert "of 3 ops, 1 run in every dtype checked, 1 in some, and 1 in none. It has no automatic" in page.shown()
    page.get_by_role("button", name="Copy as Markdown").click()
    assert page.texts(".published pre")[0].splitlines() == [
        "| Op | float16 | float32 | int8 |",
        "| --- | --- | --- | --- |",
        "| erfinv |  | no |  |",
        "| gelu | yes | yes |  |",
        "| relu | partly | yes | no |",
    ]
    assert page.follow(".support td >> text=partly").rows() == ["a/float16/forward", "b/float16/forward"]
    page.go("#view=support").follow(".chips >> text=tensorflow")
    assert [text for text in page.texts(".support td") if text] == ["yes", "yes", "fails", "yes\n∇ yes", "yes"]


def test_no_autodiff_is_one_figure(report, wide):
    page = report(results=wide)
    assert f"No autodiff on {GPU}: 2 checks of derivatives" in page.shown()
    assert page.texts(".scores tr:has-text('webgpu') [data-label='Not run']") == ["3"]
    assert page.go("#view=checks&check=grad").texts("#drawn td")[-1:] == ["no autodiff"]
    assert page.rows() == ["relu/a/float32/grad"]


def test_no_failure_has_a_green_meter(report, wide):
    page = report("#view=check&id=log/a/float32/forward", wide)
    assert page.texts(".answers .meter.bad") == ["NaN, ∞ or −0"]
    assert page.go("#view=check&id=log/b/float32/forward").texts(".answers .meter.plain") == ["0.2×"]


@pytest.mark.parametrize(("targets", "rows"), [((XLA,), ["passed", "failed"]), ((), ["passed", "passed", "failed"])])
def test_a_failed_gate_has_a_row_that_failed(report, record, results, targets, rows):
    notices = r.Notice("fixed", "mended", True, targets), r.Notice("foreign", "it differs in cpu")
    page = report(results=results(record(GELU), record(GELU, XLA), footer=r.Footer(notices=notices)))
    assert [text.split()[-1] for text in page.texts(".scores .pill")] == rows
    assert page.texts(".notices summary") == [
        "2 notices a known failure now passes; a baseline was recorded on another setup"
    ]


@pytest.mark.parametrize("width", [1280, 360])
def test_filters_are_in_sight_and_whole(report, wide, width):
    page = report(f"#target={GPU}&dtype=float16", wide, viewport={"width": width, "height": 640})
    menu = page.get_by_label("Target", exact=True)
    box = menu.bounding_box()
    assert box["y"] + box["height"] < 640
    assert box["width"] >= menu.evaluate(
        "(menu) => { menu.style.flex = 'none'; menu.style.maxWidth = 'none'; return menu.scrollWidth }"
    )
    for view in ("support", "findings", "portability", f"check&id={GELU}&dtype=float32"):
        assert page.go(f"#view={view}").evaluate("document.documentElement.scrollWidth") == width
    assert page.texts(".chips a") == ["dtype: float32 ✕"]


def test_typing_on_the_overview_goes_on_in_the_matrix(report, wide):
    page = report(results=wide)
    page.get_by_label("Search").press_sequentially("relu")
    assert (page.rows(), page.locator(".verdict").is_visible()) == (["relu"], False)
    page.go_back()
    assert "Gate failed" in page.shown()


def test_a_baseline_reason_and_a_regression_stay_with_their_finding(report, mixed):
    worse = [replace(it, standing=r.Standing.WORSE, gate_note="the error grew") for it in mixed.records if it.cause]
    page = report("#view=findings", replace(mixed, records=tuple(worse)))
    assert page.texts("#findings p")[:2] == ["sums accumulate in float16", "the error grew"]


def test_a_hunt_shows_what_it_tried_and_no_score(report, wide):
    header = replace(wide.runs[0].header, extra={"hunt": {"seed": 7}}, selection=r.Selection(paths=("h/findings",)))
    hunt = replace(wide, runs=(r.Run(header, r.Footer(hunt=HuntResult(graphs=5000, ran=4000, findings=2))),))
    page = report(results=hunt)
    assert page.texts(".hunt dd") == ["5,000", "4,000", "2"]
    assert "h/findings" in page.shown()
    assert not any("%" in text for text in (page.shown(), summary(survey(hunt))))


def test_a_declared_arithmetic_goes_with_every_verdict(report, record, results):
    info = r.BackendInfo(name="acme", targets=(EAGER,), arithmetic={EAGER: {"products": {"float32": "tf32"}}})
    page = report(results=results(record(GELU), backends=(info,)))
    assert page.texts(".scores .declared") == ["Scored for its declared arithmetic: float32 products in tf32"]
    for view in ("support", f"check&id={GELU}"):
        assert "float32 products in tf32" in page.go(f"#view={view}").shown()


def test_a_likely_cause_is_shown_from_the_overview_to_the_check(report, record, results):
    failure = record(GELU, status="fail", kind="wrong", signs={"factor": "<b>2</b>"})
    page = report(results=results(failure))
    for step in (None, "nav >> text=Findings", "#findings .size", "#drawn th a"):
        shown = (page.follow(step) if step else page).texts(".likely:visible")
        assert shown == ["Likely cause: it is off by a constant factor of <b>2</b>"]
