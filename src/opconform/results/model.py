"""What `opconform model` adds to a results file. Ids are those of its `check` lines."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class WindowResult:
    id: str
    nodes: int
    first: str  # the names of two of them
    last: str
    status: str
    error: float | None = None  # over allowance; none where that measures nothing, as for a NaN or a crash
    resolution: float | None = None  # of one that passes: its median allowance over the RMS of its results


@dataclass(frozen=True, kw_only=True)
class Culprit:
    """A node that fails alone, or the shortest run of nodes that fails."""

    id: str
    window: str
    offset: int = 0  # of its last node in that window
    nodes: tuple[str, ...]
    ops: tuple[str, ...]
    case_fails: bool = False  # our translation of it does, and not only the model's own nodes
    excerpt: str = ""  # the stem of the .onnx and .npz files among the cases that hold these nodes and their inputs


@dataclass(frozen=True)
class Unjudged:
    op: str
    reason: str
    count: int
    nodes: tuple[str, ...]  # the first few


@dataclass(frozen=True, kw_only=True)
class ModelResult:
    file: str
    target: str
    inputs: dict[str, str] = field(default_factory=dict)  # each one's dtype and shape
    generated: bool = False
    random_weights: bool = False
    own_nodes: bool = False  # the backend got those, and not our translation
    weights_fed: bool = False
    computing: int = 0  # nodes
    folded: int = 0  # the others, which work out sizes and constants
    judged: int = 0
    invented: int = 0  # nodes with no reference whose results are random stand-ins
    programs: int = 0  # that the windows were compiled as
    windows: tuple[WindowResult, ...] = ()  # that were judged, in the model's order
    culprits: tuple[Culprit, ...] = ()
    unjudged: tuple[Unjudged, ...] = ()
