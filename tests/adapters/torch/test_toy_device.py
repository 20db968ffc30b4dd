"""A real out-of-tree device, built here. It lives in the worker, since a process can register only one."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="the device needs g++")

HERE, TORCH = Path(__file__).parent, Path(torch.__file__).parent
OPS = ("exp", "neg", "tanh", "sin", "cos")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    flags = f"-std=c++20 -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI={int(torch.compiled_with_cxx11_abi())}".split()
    libraries = [f"-I{TORCH}/include", f"-L{TORCH}/lib", "-lc10", "-ltorch_cpu"]
    subprocess.run(["g++", *flags, HERE / "toy_device.cpp", *libraries, "-o", folder / "toy.so"], check=True)
    paths = f"PYTHONPATH = {json.dumps(str(HERE))}, TOY_LIBRARY = {json.dumps(str(folder / 'toy.so'))}"
    (folder / "opconform.toml").write_text(
        f'[backends.toy]\nadapter = "torch"\nimports = ["toy_device"]\nenv = {{ {paths} }}\n'
    )
    case = "cases: [{name: a, dtypes: [float32], checks: [forward], inputs: {x: [0.5, 1, -2]}}]"
    for op in OPS:
        (folder / f"{op}.yaml").write_text(f"op: {op}\n{case}\n")
    return folder


def run(folder, *words):
    options = ["--config", str(folder / "opconform.toml"), "-b", "toy", "--mode", "eager", "--device", "toy:0"]
    outcome = CliRunner().invoke(main, ["run", *words, *options, "-j", "1", "--out", str(folder / "out")])
    assert outcome.exit_code == 1, outcome.output
    return {record.id.partition("/")[0]: record for record in read_results(folder / "out").records}


@pytest.mark.parametrize("tracing", [(), ("--trace",)])
def test_only_the_devices_own_kernels_pass(folder, tracing):
    records = run(folder, *(str(folder / f"{op}.yaml") for op in OPS), *tracing)
    assert {op: (it.status.value, it.message) for op, it in records.items()} == {
        "exp": ("pass", ""),
        "neg": ("pass", ""),
        "tanh": ("fallback", "aten::tanh copied a tensor to the CPU, and then one back"),
        "sin": ("fallback", "aten::sin copied a tensor to the CPU, and then one back"),
        "cos": ("fallback", "the inputs were copied to the CPU, by aten::_to_cpu"),
    }


def test_a_case_that_names_a_kernel_does_not_pass_where_the_cpu_runs_it(folder):
    [record] = run(folder, "-k", "sigmoid_grad/table-3/float32/forward").values()
    assert record.status.value == "fallback"
