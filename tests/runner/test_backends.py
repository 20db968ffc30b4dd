"""Naming a backend: the configuration, entry points, interpreters and programs."""

import sys

import pytest

from opconform.errors import InputError
from opconform.runner.configuration import backends
from opconform.runner.configuration.config import read_config
from opconform.runner.configuration.environment import Secrets

CONFIGURED = """
import os
import neighbour
from opconform.worker import Adapter

class Mine(Adapter):
    name = "mine"
    ops = {"double": lambda x, **attrs: 2 * x}

    def start(self, options):
        self.weights = open(options["weights"]).read()

    def devices(self):
        return ["cpu", os.environ["REGISTERED_DEVICE"]]

    def declared(self):
        return {"seen": self.weights + os.environ["LEVEL"] + os.environ["ORT_DISABLE_TELEMETRY"]}
"""
PROGRAM = """
import json, struct, sys

def receive():
    header = json.loads(sys.stdin.buffer.read(struct.unpack("<4sI", sys.stdin.buffer.read(8) or sys.exit())[1]))
    return header, [struct.unpack("<2f", sys.stdin.buffer.read(8)) for _ in header["tensors"]]

def send(header, data=b""):
    text = json.dumps(header).encode()
    sys.stdout.buffer.write(struct.pack("<4sI", b"OPCF", len(text)) + text + data)
    sys.stdout.flush()

receive()
send({"type": "hello", "protocol": 1, "name": "board", "targets": [{"mode": "aot", "device": "dsp"}],
      "ops": {"double": "native"}})
while True:
    for position, (a, b) in enumerate(receive()[1]):
        if a == 2:
            sys.exit(9)
        tensors = [{"dtype": "float32", "shape": [2]}]
        send({"type": "result", "call": position, "outcome": "ok", "tensors": tensors}, struct.pack("<2f", 2*a, 2*b))
"""


@pytest.mark.parametrize(("file", "prefix"), [("opconform.toml", ""), ("pyproject.toml", "tool.opconform.")])
def test_a_configured_backend_runs_from_any_subfolder(project, monkeypatch, file, prefix):
    project.write("sdk/mine.py", CONFIGURED)
    project.write("sdk/weights.txt", "w")
    project.write("cases/lib/neighbour.py", "")
    project.write("cases/lib/driver.py", "import os; os.environ['REGISTERED_DEVICE'] = 'npu:0'")
    project.write(
        file,
        f"\ufeff[{prefix}backends.my-npu]\r\nadapter = 'sdk/mine.py'\nname = 'npu'\nimports = ['driver']\n"
        "devices = ['npu:0']\nenv = { LEVEL = '3' }\noptions = { weights = 'sdk/weights.txt' }\n",
    )
    project.cases(1)
    monkeypatch.chdir("cases")
    monkeypatch.setenv("PYTHONPATH", "lib")
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    assert project.invoke("run", ".", "-b", "my-npu", "--device", "npu").exit_code == 0
    [info] = project.results("cases/reports/out").runs[0].header.backends
    assert (info.targets, info.declared, info.argument) == (("npu/eager/npu:0",), {"seen": "w31"}, "my-npu")


def test_any_program_can_be_a_worker_even_if_it_announces_no_call(project):
    project.write("board.py", PROGRAM)
    project.write("opconform.toml", f"[backends.board]\ncommand = ['{sys.executable}', '-S', 'board.py']")
    project.cases(6)
    assert project.invoke("run", "cases", "-b", "board").exit_code == 1
    assert project.deviations() == {2: "crash"}
    assert project.record(2).target == "board/aot/dsp"


def test_with_no_name_every_installed_and_configured_backend_runs(project, monkeypatch):
    project.write("site/vendor-1.dist-info/METADATA", "Name: vendor\nVersion: 1\n")
    project.write("site/vendor-1.dist-info/entry_points.txt", "[opconform.adapters]\nvendor = vendor.npu:Npu\n")
    project.write("opconform.toml", "[backends.my-npu]\nadapter = 'torch'\n")
    monkeypatch.syspath_prepend(project.root / "site")
    monkeypatch.setattr(backends, "is_installed", lambda module: module in ("numpy", "torch"))
    found = {it.argument: (it.adapter, it.required) for it in backends.select_backends([], read_config(None))}
    assert found == {
        "my-npu": ("opconform.adapters.torch", True),
        "numpy": ("opconform.adapters.numpy", False),
        "vendor": ("vendor.npu:Npu", False),
    }


def test_an_interpreters_link_is_not_followed(project):
    link = project.write("env/bin/keep", "").with_name("python")
    link.symlink_to(sys.executable)
    assert backends.resolve("torch=env/bin/python", {}).command[0] == str(link)
    assert backends.resolve("ngraph=python3.6", {}).command[1].endswith("ngraph/worker.py")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("[backends.a]\n\nadapter = torch", 3, "not valid TOML"),
        ("\n[backend.a]", 2, "did you mean 'backends'?"),
        ("[backends.torch]\ndevices = []\n[backends.b]\n# devices = []\n\ndevices = 'npu'", 6, "must be a list"),
        ("[backends.a]\nadapter = 'torch'\npyton = 'x'", 3, "did you mean 'python'?"),
        ("[backends.a]\npython = 'x'\ncommand = ['y']", 3, "not both"),
        ("[backends.a]\nenv = { LEVEL = 3 }", 2, "table of strings"),
        ("[backends.a]\noptions = { when = 2020-01-01 }", 2, "'options' must be"),
        ("backends = 3", 1, "must be a table"),
        ("\n\n[backends.a]\nadapter = 'toch'", 3, "did you mean 'torch'?"),
    ],
)
def test_a_damaged_configuration_names_file_line_and_cause(project, text, line, words):
    project.write("opconform.toml", text)
    with pytest.raises(InputError) as refusal:
        backends.select_backends([], read_config(None))
    assert f"opconform.toml:{line}: " in str(refusal.value)
    assert words in str(refusal.value)


def test_only_secret_looking_values_are_hidden():
    secrets = Secrets(
        {"MY_API_KEY": "made-up-key", "INDEX": "https://me:made-up-word@example.invalid", "USE_TOKEN": "true"}
        | {"PATH": "/usr/bin", "PWD": "/home/me", "TOKENIZERS_PARALLELISM": "enabled"}
    )
    harmless = "true /usr/bin /home/me enabled"
    assert secrets.redact(f"made-up-key made-up-word {harmless}") == f"[redacted] [redacted] {harmless}"
    assert secrets.redact("cut short: made-up-k") == "cut short: [redacted]"
