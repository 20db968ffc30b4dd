"""`opconform model` on small programs from torch.export."""

import zipfile
from pathlib import Path

import pytest

from opconform.model.reading import read_model

torch = pytest.importorskip("torch")
nn, F = torch.nn, torch.nn.functional

ROUGH_GELU = """
import torch
from opconform.adapters.torch_program import TorchProgramAdapter

class Rough(TorchProgramAdapter):
    name = "rough"

    def load(self, program, target):
        module = program.module()
        for node in module.graph.find_nodes(op="call_function", target=torch.ops.aten.gelu.default):
            node.kwargs = {"approximate": "tanh"}
        module.recompile()
        return module
"""


class Encoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.norm = nn.Embedding(50, 16), nn.LayerNorm(16)
        self.qkv, self.up, self.act, self.down = nn.Linear(16, 48), nn.Linear(16, 32), nn.GELU(), nn.Linear(32, 16)

    def forward(self, ids):
        x = self.norm(self.embed(ids))
        q, k, v = self.qkv(x).view(ids.shape[0], -1, 3, 2, 8).permute(2, 0, 3, 1, 4)
        x = self.norm(x + F.scaled_dot_product_attention(q, k, v, is_causal=True).transpose(1, 2).flatten(2))
        return x + self.down(self.act(self.up(x)))


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    torch.manual_seed(0)
    path, ids = tmp_path_factory.mktemp("programs") / "encoder.pt2", torch.zeros((2, 6), dtype=torch.int64)
    torch.export.save(torch.export.export(Encoder().eval(), (ids,), dynamic_shapes=[{0: torch.export.Dim.AUTO}]), path)
    return path


def saved(module, path, *, functional=False):
    program = torch.export.export(module, (torch.zeros(4, 16),))
    torch.export.save(program.run_decompositions({}) if functional else program, path)
    return path


def test_a_program_is_judged_whole_at_another_size(encoder, check_model):
    [size] = read_model(encoder).sizes
    _, found = check_model(encoder, "-b", "torch", "--mode", "eager", "--size", f"{size}=3")
    assert (found.inputs, found.own_nodes) == ({"ids": "int64 [3, 6]"}, True)
    assert (found.judged, len(found.windows)) == (found.computing, 3)


def test_inductor_passes(tmp_path, check_model):
    _, found = check_model(saved(nn.Sequential(nn.Linear(16, 8), nn.GELU()), tmp_path / "net.pt2"), "-b", "torch")
    assert (found.target, found.judged) == ("torch/graph/cpu", 2)


def test_a_fault_is_blamed_on_its_node_and_module(encoder, check_model):
    Path("rough.py").write_text(ROUGH_GELU)
    said, found = check_model(encoder, "-b", "rough.py:Rough", exits=1)
    assert "First wrong node: gelu in act (aten.gelu.default)" in said
    assert [it.case_fails for it in found.culprits] == [True]


@pytest.mark.filterwarnings("ignore")
def test_an_update_through_a_view_is_judged_only_in_its_functional_form(tmp_path, check_model):
    class Cache(nn.Module):
        def forward(self, x):
            y = x.exp().tanh_()
            y[1] = x[0]
            return y + 1

    said, found = check_model(saved(Cache(), tmp_path / "net.pt2"), "-b", "numpy")
    assert [it.op for it in found.unjudged] == ["aten.copy_.default"]
    assert "run_decompositions" in said
    assert not check_model(saved(Cache(), tmp_path / "net.pt2", functional=True), "-b", "numpy")[1].unjudged


@pytest.mark.filterwarnings("ignore")
def test_the_branch_that_cond_takes_is_judged(tmp_path, check_model):
    class Branching(nn.Module):
        def forward(self, x):
            return torch.cond(x.exp().sum() < 0, torch.cos, lambda x: x.sin().tanh(), (x,)) + 1

    _, found = check_model(saved(Branching(), tmp_path / "net.pt2"), "-b", "numpy")
    assert (found.judged, {it.op for it in found.unjudged}) == (6, {"aten.cos.default", "higher_order.cond"})


def test_only_torchs_own_operators_are_sent(encoder, tmp_path):
    targets = {"gelu.default": "from_file.default", "layer_norm.default": "add.default.overloadpacket.default"}
    with zipfile.ZipFile(encoder) as source, zipfile.ZipFile(tmp_path / "net.pt2", "w") as changed:
        for name in source.namelist():
            content = source.read(name)
            for old, new in targets.items():
                content = content.replace(old.encode(), new.encode())
            changed.writestr(name, b"no pickle is read" if name.endswith(".pt") else content)
    unsafe = {node.op for node in read_model(tmp_path / "net.pt2").nodes if not node.is_safe}
    assert unsafe == {f"aten.{it}" for it in targets.values()}


@pytest.mark.parametrize(("old", "new"), [('{"as_int": 6}', '{"as_int": -6}'), ('{"name": "gelu"}', '{"name": {}}')])
def test_a_misshapen_program_is_refused(encoder, check_model, old, new):
    with zipfile.ZipFile(encoder) as source, zipfile.ZipFile("net.pt2", "w") as changed:
        for name in source.namelist():
            changed.writestr(name, source.read(name).replace(old.encode(), new.encode()))
    assert "damaged" in check_model("net.pt2", "-b", "numpy", exits=2)[0]


def test_a_checkpoint_or_a_cut_off_program_is_refused(encoder, check_model):
    torch.save(Encoder().state_dict(), "weights.pt")
    Path("cut.pt2").write_bytes(encoder.read_bytes()[:-100])
    assert "write it with torch.export.save" in check_model("weights.pt", "-b", "torch", exits=2)[0]
    assert "damaged" in check_model("cut.pt2", "-b", "torch", exits=2)[0]
