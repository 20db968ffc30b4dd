"""What a run is asked to do. Both front ends fill this in."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from opconform.filtering import Filter
from opconform.results.records import Grade
from opconform.suite.check import Tier


@dataclass(frozen=True, kw_only=True)
class Limits:
    timeout: float = 60.0  # seconds for one call
    start_timeout: float | None = None  # seconds for a worker to import its framework
    memory: int | None = None  # resident bytes of one worker; by default half of the machine's
    crashes: int = 200  # checks that may crash or time out on one backend before it is given up

    @property
    def seconds_to_start(self) -> float:
        return self.start_timeout or max(3 * self.timeout, 30.0)


@dataclass(frozen=True, kw_only=True)
class RunOptions(Filter):
    paths: tuple[Path, ...] = ()
    backends: tuple[str, ...] = ()  # as `-b` takes them
    modes: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    tier: Tier = Tier.STANDARD
    profile: Grade = Grade.CONFORMANT
    baselines: tuple[str, ...] = ()
    strict: bool = False
    trace: bool = False
    against: str | None = None
    batch: bool = True
    shard: tuple[int, int] | None = None
    resume: bool = False
    reuse: Path | None = None  # earlier results
    jobs: int = 1
    limits: Limits = Limits()
    config: Path | None = None
    out: Path = Path("reports/out")
