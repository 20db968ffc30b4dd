"""Measure how often a likely cause is named for `selftest`'s faults in single ops, and how often it is the right one.

    python benchmarks/causes.py --half held-back --sample 60

Each fault is put to all the standard checks of an op in a dtype. It counts if some check fails. Its likely cause is
the one that is named for the most of those failures. The ops are split in two by their names' hashes, and the signs
were developed on the `tuning` half alone.
"""

from __future__ import annotations

import argparse
import fnmatch
import hashlib
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from opconform.gate.likely import likely_causes
from opconform.reference.op import Op, catalogue
from opconform.results.records import Grade, Record, Status, Verdict
from opconform.results.signs import Sign
from opconform.selftest.campaign import SelftestSelection, _OpHarness, checks_of
from opconform.selftest.faults.catalogue import all_faults
from opconform.selftest.outcome import same_replies
from opconform.verdict.signs.reading import read_signs

# The faults of which each sign is a true account, by their descriptions; model-labelled. Any other pair is wrong.
_PRECISION = "*lower-precision tf32-* *bfloat16-* float32-* narrow-* summed-in-float32 *-digit-constants 16-bit-exp"
_TAILS = "*-vector-tail nan-dropped-in-tail *-tile-dropped"
_NANS = "nan-dropped* nan-taken-for-zero nan-window-lost nan-by-position negated-comparison nan-splits-the-row"
TRUE_OF = {
    Sign.IGNORED: "*-ignored",
    Sign.SWAPPED: "arguments-swapped",
    Sign.COTANGENT: "cotangent-taken-as-uniform",
    Sign.OVERWRITTEN: "input-overwritten",
    Sign.EMPTY: "empty-refused",
    Sign.STRIDES: "strides-ignored",
    Sign.ZERO_SIGN: "negative-zero-lost copy-by-adding",
    Sign.NAN_DROPPED: _NANS,
    Sign.WITH_NAN: f"{_NANS} nan-spreads",
    Sign.NAN_AT_ZERO: "zero-gives-nan gradient-nan-at-zero gradient-by-division",
    Sign.NAN_AT_INFINITY: "infinity-gives-nan",
    Sign.NAN_SPREADS: "nan-spreads masked-by-multiplying gather-by-product",
    Sign.FLUSHED: "copy-flushes",
    Sign.ZEROED: "last-gradient-zeroed second-derivative-lost",
    Sign.FACTOR: "gradient-scaled second-derivative-scaled",
    Sign.NARROWER: _PRECISION,
    Sign.FEWER_BITS: f"{_PRECISION} last-bits-lost",
    Sign.ACCURACY: f"{_PRECISION} last-bits-lost",
    Sign.PAST_INDEX: "block-boundary index-of-16-bits",
    Sign.LONG: "block-boundary index-of-16-bits *-in-16-bits",
    Sign.ONE_INDEX: "one-element-misread",
    Sign.TAIL: _TAILS,
    Sign.RAGGED: _TAILS,
    Sign.LARGE: "large-inputs-clamped overflow-on-the-way unshifted-softmax clamped-sigmoid softplus-threshold "
    "rounded-period integers-through-float high-word-lost moved-as-floats",
    Sign.TINY: "small-inputs-zeroed cancellation copy-flushes",
    Sign.BANDS: "seam",
    Sign.BROADCAST: "broadcast-*",
}


@dataclass(frozen=True)
class Planted:
    fault: str
    records: list[Record]

    def named(self) -> Counter[Sign]:
        """With the number of failures that each is named for."""
        failures = [it for it in self.records if it.status.failed]
        return Counter(it.sign for it in likely_causes(failures, self.records).values())

    def is_right(self, sign: Sign) -> bool:
        return any(fnmatch.fnmatchcase(self.fault, glob) for glob in TRUE_OF.get(sign, "").split())


def sample(half: str, count: int, seed: int) -> list[tuple[Op, str]]:
    ops = [
        op
        for name, op in sorted(catalogue().items())
        if hashlib.sha256(name.encode()).digest()[0] % 2 == (half != "tuning")
    ]
    pairs = [(op, dtype) for op in ops for dtype in op.dtypes]
    random.Random(seed).shuffle(pairs)
    return pairs[:count]


def plant(op: Op, dtype: str) -> Iterator[Planted]:
    checks = [
        it
        for it in checks_of(SelftestSelection(), op.name)
        if it.dtype == dtype and it.definition is op and not it.kernels
    ]
    harnesses = [_OpHarness(op, check) for check in checks]
    for fault in (it for it in all_faults() if it.scope.holds(op, dtype)):
        records = []
        for harness in harnesses:
            verdict, replies = Verdict(status=Status.PASS), harness.faulty_replies(fault)
            if not same_replies(replies, harness.plain):
                verdict = harness.trial.judge(replies, profile=Grade.CONFORMANT, target="")
                verdict = replace(
                    verdict, signs=read_signs(harness.trial, replies, verdict, Grade.CONFORMANT), evidence=None
                )
            records.append(
                Record(**vars(verdict), id=harness.trial.check.id, backend="selftest", mode="eager", device="cpu")
            )
        if any(it.status.failed for it in records):
            yield Planted(fault.name, records)


def summed_up(planted: list[Planted]) -> str:
    causes = [(it, named) for it in planted if (named := it.named())]
    right = sum(it.is_right(named.most_common(1)[0][0]) for it, named in causes)
    each = [it.is_right(sign) for it, named in causes for sign in named]
    return (
        f"{len(planted):,} faults caught; a cause named for {len(causes) / max(len(planted), 1):.1%}, "
        f"right for {right / max(len(causes), 1):.1%} of those; "
        f"of all {len(each):,} causes named, {sum(each) / max(len(each), 1):.1%} right"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--half", choices=["tuning", "held-back"], default="held-back")
    parser.add_argument("--sample", type=int, default=60, help="pairs of an op and a dtype")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    planted = [it for pair in sample(arguments.half, arguments.sample, arguments.seed) for it in plant(*pair)]
    generic = {it.name for it in all_faults() if it.generic}
    print(summed_up(planted))
    print("wrong algorithms alone:", summed_up([it for it in planted if it.fault not in generic]))


if __name__ == "__main__":
    main()
