"""Real models: downloaded by name from Hugging Face, or exported from the weights that it has."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


def _downloaded(repository: str, file: str, path: Path) -> None:
    from huggingface_hub import hf_hub_download

    path.write_bytes(Path(hf_hub_download(repository, file)).read_bytes())


def _flat(model, output, names):
    """A module that takes its inputs by position, and gives one tensor."""
    import torch

    class Flat(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.model = model

        def forward(self, *inputs):
            return getattr(self.model(**dict(zip(names, inputs, strict=True))), output)

    return Flat().eval()


def _text(loader: str, name: str, output: str, inputs: tuple[str, ...], **settings):
    import torch
    import transformers

    model = getattr(transformers, loader).from_pretrained(name, **settings)
    ids = torch.randint(100, 2000, (2, 12), generator=torch.Generator().manual_seed(0))
    return _flat(model, output, inputs), {it: torch.ones_like(ids) if "mask" in it else ids.clone() for it in inputs}


def _images(name: str):
    import torch
    import transformers

    model = transformers.AutoModelForImageClassification.from_pretrained(name)
    return _flat(model, "logits", ["pixel_values"]), {"pixel_values": torch.randn(1, 3, 224, 224)}


def _as_onnx(make: Callable, path: Path) -> None:
    import torch

    module, inputs = make()
    axes = {name: dict(enumerate(("batch", "sequence")[: 2 if it.ndim == 2 else 1])) for name, it in inputs.items()}
    arguments = tuple(inputs.values())
    torch.onnx.export(
        module, arguments, path, input_names=list(inputs), dynamic_axes=axes, opset_version=17, dynamo=False
    )


def _as_program(make: Callable, path: Path) -> None:
    import torch

    module, inputs = make()
    torch.export.save(torch.export.export(module, tuple(inputs.values())), path)


_TOKENS = ("input_ids", "attention_mask")
_gpt2 = partial(_text, "AutoModelForCausalLM", "distilbert/distilgpt2", "logits", _TOKENS, use_cache=False)
_minilm = partial(_text, "AutoModel", MINILM, "last_hidden_state", _TOKENS)
# With the default attention, torch exports a float16 model whose types do not fit together.
_minilm_in_halves = partial(_minilm, dtype="float16", attn_implementation="eager")
_resnet = partial(_images, "microsoft/resnet-18")
MODELS: dict[str, Callable[[Path], None]] = {
    "minilm.onnx": partial(_downloaded, "Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"),
    "resnet18.onnx": partial(_as_onnx, _resnet),
    "distilgpt2.onnx": partial(_as_onnx, _gpt2),
    "minilm.pt2": partial(_as_program, _minilm),
    "minilm-int8.onnx": partial(_downloaded, "Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx"),
    "minilm-f16.onnx": partial(_as_onnx, _minilm_in_halves),
    "piper.onnx": partial(_downloaded, "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"),
}


def fetched(name: str, folder: Path) -> Path:
    path = folder / name
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        MODELS[name](unfinished := path.with_stem("unfinished"))
        unfinished.rename(path)
    return path
