from dataclasses import replace

import pytest

from opconform.errors import InputError
from opconform.reference.op import catalogue
from opconform.suite.check import CheckKind
from opconform.suite.load import load_checks, load_file
from opconform.verdict.trial import Trial

ABSURD = (0, -1, 2**31, 2**40, 2**62, 2**63, -(2**63), 10**30)


def swapped(value, number):
    return tuple(swapped(item, number) for item in value) if isinstance(value, tuple) else number


def whole_number_attributes(op):
    return [
        name for name, it in op.attrs.items() if any(word in it.annotation for word in ("int", "Ax", "Sizes", "Pad"))
    ]


def test_no_whole_number_in_an_attribute_breaks_the_reference():
    tables = {check.op: check for check in reversed(load_checks(probes=False)) if check.kind is CheckKind.FORWARD}
    tried, broken = 0, []
    for name, op in catalogue().items():
        check = tables[name]
        sample = check.build()[0]
        for attribute in whole_number_attributes(op):
            usual = op.with_defaults(sample.attrs)[attribute]
            usual = (0,) if usual is None and op.attrs[attribute].annotation.startswith("Sizes") else usual
            for number in () if isinstance(usual, str) else ABSURD:
                changed = replace(sample, attrs={**sample.attrs, attribute: swapped(usual, number)}, expected=None)
                tried += 1
                try:
                    _ = Trial(replace(check, build=lambda changed=changed: [changed])).candidates
                except InputError:
                    pass
                except Exception as error:
                    broken.append(f"{name}, {attribute} = {number}: {error!r}")
    assert tried > 1000
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize(
    ("op", "attrs", "shapes", "kind"),
    [
        ("outer", {}, {"x": [9000], "y": [9000]}, "forward"),
        ("matmul", {}, {"x": [9000, 1], "y": [1, 9000]}, "forward"),
        ("resize_linear", {"size": [9000, 9000]}, {"x": [1, 1, 2, 2]}, "forward"),
        ("conv2d", {"padding": 4500}, {"x": [1, 1, 2, 2], "weight": [1, 1, 1, 1]}, "forward"),
        ("adaptive_avg_pool2d", {"output_size": 9000}, {"x": [1, 1, 2, 2]}, "forward"),
        ("rfft", {"n": 70_000_000}, {"x": [2]}, "forward"),
        ("logcumsumexp", {}, {"x": [9000]}, "grad"),
    ],
)
def test_small_inputs_with_a_huge_result_are_refused(tmp_path, op, attrs, shapes, kind):
    inputs = {name: {"uniform": [0, 1], "shape": shape} for name, shape in shapes.items()}
    path = tmp_path / "huge.yaml"
    case = {"name": "huge", "attrs": attrs, "inputs": inputs, "checks": kind}
    path.write_text(f"op: {op}\ncases:\n  - {case}")
    [check] = load_file(path)
    with pytest.raises(InputError, match=r"huge.yaml:3: .* beyond the limit of 67,108,864 elements"):
        _ = Trial(check).candidates
