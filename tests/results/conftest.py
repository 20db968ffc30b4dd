import pytest

from opconform.results.records import (
    BackendInfo,
    Element,
    Evidence,
    Footer,
    Header,
    InputEvidence,
    Kind,
    Record,
    Results,
    Run,
    Status,
)


@pytest.fixture
def header():
    backend = BackendInfo(name="npu", version="1.0", targets=("npu/eager/cpu",))
    return Header(corpus="abc", backends=(backend,), planned=2)


@pytest.fixture
def records():
    place = {"backend": "npu", "mode": "eager", "device": "cpu", "route": "native"}
    return (
        Record(id="tanh/a/float32/forward", status=Status.PASS, **place),
        Record(
            id="tanh/é/float32/grad",
            status=Status.FAIL,
            kind=Kind.WRONG,
            error=12.5,
            message="two\nlines\u2028and more",
            worst=(Element("d/dx", (0, 1), "-0", "nan", inputs={"x": "1"}),),
            evidence=Evidence((InputEvidence("x", "float32", (1,), ("1",)),)),
            **place,
        ),
    )


@pytest.fixture
def results(header, records):
    return Results((Run(header, Footer(seconds=1.5)),), records)
