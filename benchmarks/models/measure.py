"""Check real models, and print Markdown tables of what came out. docs/model.md gives the method."""

from __future__ import annotations

import os
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import numpy as np
import onnx
import onnxruntime
from fetching import fetched

from opconform.results.model import ModelResult
from opconform.results.store import read_results

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "benchmarks"))
from metering import ENGINE, Measured, measure  # noqa: E402

PLANTED = f"{ROOT / 'tests/adapters/onnxruntime/planted.py'}:Planted"
FUSING = f"{ROOT / 'tests/adapters/onnxruntime/fusing.py'}:Fusing"
TEXT, MINILM = ("--size=batch=2", "--size=sequence=12"), ("--size=batch_size=2", "--size=sequence_length=12")
SIZES = {
    "minilm.onnx": MINILM,
    "minilm-int8.onnx": MINILM,
    "resnet18.onnx": ("--size=batch=1",),
    "distilgpt2.onnx": TEXT,
    "minilm-f16.onnx": TEXT,
}
RUNS = [(name, backend) for name in SIZES for backend in ("onnxruntime", "openvino")]
RUNS += [("minilm.pt2", "torch"), ("piper.onnx", "onnxruntime")]
SIZES["piper.onnx"] = "--size=batch_size=2", "--size=phonemes=12"
# Reproduced without opconform: at a symbolic size it computes x * scale - zero * scale, which cancels.
TRUE_FINDINGS = {("minilm-int8.onnx", "openvino"): {("DequantizeLinear",)}}


def layer(number: int, *names: str) -> tuple[str, ...]:
    return tuple(f"/encoder/layer.{number}/{name}" for name in names)


# Each is planted in the last of the nodes that are to be blamed.
FAULTS = [
    ("epsilon", ("/embeddings/LayerNorm/Add",)),
    ("epsilon", layer(0, "attention/output/LayerNorm/Add")),
    ("epsilon", layer(2, "output/LayerNorm/Add")),
    ("epsilon", layer(5, "attention/output/LayerNorm/Add")),
    *(("tanh_gelu", layer(at, "intermediate/intermediate_act_fn/Erf")) for at in (0, 2, 3, 5)),
    ("dropped_bias", layer(0, "attention/self/query/Add")),
    ("dropped_bias", layer(1, "attention/self/value/Add")),
    ("dropped_bias", layer(3, "intermediate/dense/Add")),
    ("dropped_bias", layer(5, "output/LayerNorm/Add_1")),
    ("scale", layer(0, "attention/self/key/MatMul")),
    ("scale", layer(2, "attention/self/Softmax")),
    ("scale", layer(4, "attention/output/dense/MatMul")),
    ("scale", layer(5, "output/dense/MatMul")),
    ("fusion_in_halves", layer(1, "intermediate/dense/MatMul", "intermediate/dense/Add")),
    ("fusion_in_halves", layer(4, "output/dense/MatMul", "output/dense/Add")),
    ("fusion_that_skips", layer(2, "attention/self/Add", "attention/self/Softmax")),
    ("fusion_that_skips", layer(3, "attention/self/Div", "attention/self/Add")),
]

Rows = Iterator[tuple[object, ...]]  # the heads, and then the rows, each of which ends in whether it is as it must be


def check(path: Path, backend: str, *more: str) -> tuple[Measured, ModelResult]:
    with tempfile.TemporaryDirectory() as out:
        arguments = "model", path, *SIZES.get(path.name, ()), "-b", backend, *more, "--out", out
        measured = measure(sys.executable, "-c", ENGINE, *arguments)
        [run] = read_results(Path(out)).runs
    if not run.complete:
        sys.exit(f"the run on {path.name} is incomplete:\n{measured.output[-2000:]}")
    return measured, run.footer.model


def sound(folder: Path) -> Rows:
    yield "Model", "Target", "Nodes judged", "Windows", "That fail", "Allowance over RMS", "CPU seconds", "GB", "Met"
    for name, backend in RUNS:
        measured, found = check(fetched(name, folder), backend)
        failing = sum(it.status != "pass" for it in found.windows)
        resolutions = [it.resolution for it in found.windows if it.resolution]
        usual = f"{np.median(resolutions):.0e}, at most {max(resolutions):.0e}"
        gigabytes = (measured.engine_megabytes + measured.worker_megabytes) / 1024
        is_quick = measured.cpu < 30 or name != "minilm.onnx"
        true = {it.window for it in found.culprits if it.ops in TRUE_FINDINGS.get((name, backend), ())}
        met = found.judged >= 0.98 * found.computing and failing == len(true) and gigabytes < 4 and is_quick
        judged = f"{found.judged} of {found.computing}"
        yield (
            name,
            found.target,
            judged,
            len(found.windows),
            failing,
            usual,
            round(measured.cpu),
            f"{gigabytes:.1f}",
            met,
        )


def faults(folder: Path) -> Rows:
    yield "Fault", "Planted in", "Its window's error over allowance", "Blamed", "Met"
    for fault, nodes in FAULTS:
        os.environ["PLANTED"] = f"{fault} {nodes[-1]}"
        _, found = check(fetched("minilm.onnx", folder), PLANTED)
        blamed = [it.nodes for it in found.culprits]
        worst = max(it.error or 0 for it in found.windows)
        yield fault, nodes[-1], f"{worst:.3g}", "; ".join(", ".join(it) for it in blamed) or "none", blamed == [nodes]


def fusions(folder: Path) -> Rows:
    yield "Model", "Nodes that ONNX Runtime makes of it whole", "Of its windows", "Met"
    for name in ("minilm.onnx", "resnet18.onnx", "distilgpt2.onnx"):
        path, options = fetched(name, folder), onnxruntime.SessionOptions()
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["FUSED"] = str(log := Path(scratch, "ops"))
            options.optimized_model_filepath, options.log_severity_level = f"{scratch}/whole.onnx", 3
            onnxruntime.InferenceSession(path, options)
            given, whole = (
                Counter(it.op_type for it in onnx.load(file).graph.node) for file in (path, f"{scratch}/whole.onnx")
            )
            check(path, FUSING)
            cut = Counter(log.read_text().split())
        made = [{op: count for op, count in sorted(it.items()) if op not in given} for it in (whole, cut)]
        # A fusion may go further, as to SkipLayerNormalization.
        kept = all(sum(n for other, n in cut.items() if other.endswith(op)) >= count for op, count in made[0].items())
        yield name, *(", ".join(f"{count} {op}" for op, count in it.items()) for it in made), kept


def memory(folder: Path) -> Rows:
    yield "Dense layers of 2048 by 2048", "File, MB", "Engine and worker, MB", "Met"
    weight, peaks = np.random.default_rng(0).normal(0, 2048**-0.5, (2048, 2048)).astype("float32"), []
    for layers in (4, 32):
        body = " ".join(f"y{at} = MatMul(x{at}, w{at}) x{at + 1} = Tanh(y{at})" for at in range(layers))
        signature = f"dense (float[8, 2048] x0) => (float[8, 2048] x{layers})"
        model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> {signature} {{ {body} }}')
        model.graph.initializer.extend(onnx.numpy_helper.from_array(weight, f"w{at}") for at in range(layers))
        onnx.save(model, path := folder / "dense.onnx")
        del model
        measured, _ = check(path, "onnxruntime")
        peaks.append(measured.engine_megabytes + measured.worker_megabytes)
        yield layers, path.stat().st_size >> 20, round(peaks[-1]), peaks[-1] < 1.25 * peaks[0]
        path.unlink()


MEASURES: dict[str, Callable[[Path], Rows]] = {it.__name__: it for it in (sound, faults, fusions, memory)}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--folder", type=click.Path(path_type=Path), required=True, help="Where the models are kept.")
def main(names: tuple[str, ...], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    missed = 0
    for name in names or MEASURES:
        rows = MEASURES[name](folder.resolve())
        heads = next(rows)
        click.echo(f"\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
        for *cells, met in rows:
            click.echo(f"| {' | '.join(map(str, cells))} | {'yes' if met else 'NO'} |")
            missed += not met
    sys.exit(f"{missed} rows are not as they must be" if missed else 0)


if __name__ == "__main__":
    main()
