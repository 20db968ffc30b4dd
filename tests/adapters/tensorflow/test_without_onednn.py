"""The kernels that TensorFlow takes on a CPU without VNNI. The switch is read once, so they need a worker."""

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results

pytest.importorskip("tensorflow")

OUTCOMES = {
    "conv3d/ordinary/float32/forward": "pass",
    "conv3d/ordinary-padding.same-stride.1-dilation.2x1x3/float32/forward": "unsupported",
    "depthwise_conv2d/ordinary-padding.1x2-stride.2x3-dilation.1/float32/forward": "unsupported",
}


def statuses(checks, out, *flags):
    selection = [f"-k{check}" for check in checks]
    arguments = ["run", "-b", "tensorflow", "--tier=full", "--device=cpu", f"--out={out}", *selection, *flags]
    CliRunner().invoke(main, arguments, catch_exceptions=False)
    return {(record.id, record.status.value) for record in read_results(out).records}


def test_their_stated_limits_are_unsupported(monkeypatch, tmp_path):
    monkeypatch.setenv("TF_ENABLE_ONEDNN_OPTS", "0")
    assert statuses(OUTCOMES, tmp_path, "--mode=eager") == set(OUTCOMES.items())


@pytest.mark.parametrize("onednn", ["0", "1"])
def test_conv3d_lacks_groups_and_still_refuses_channels_that_do_not_divide(monkeypatch, tmp_path, onednn):
    monkeypatch.setenv("TF_ENABLE_ONEDNN_OPTS", onednn)
    outcomes = {
        ("conv3d/ordinary-more-grouped-padding.0-stride.1-dilation.1/float32/forward", "unsupported"),
        ("conv3d/mismatched-channels/float32/forward", "pass"),
    }
    assert statuses([check for check, _ in outcomes], tmp_path, "--mode=eager", "--mode=graph") == outcomes
