"""An accelerator with a narrow arithmetic, which its options choose."""

from pathlib import Path

import numpy as np

from opconform.worker import Adapter


def to_bits(x, bits, cuts):
    fraction, exponent = np.frexp(x.astype(float))
    return np.ldexp((np.trunc if cuts else np.rint)(fraction * 2.0**bits), exponent - bits).astype(x.dtype)


class Narrow(Adapter):
    name = "npu"

    def start(self, options):
        self.options = options
        self.ops = {"matmul": self.matmul, "multiply": self.multiply, "relu": lambda x: np.maximum(x, 0)}

    def matmul(self, x, y):
        if self.options.get("notes"):
            with Path(self.options["notes"]).open("a") as notes:
                notes.write(f"{x.dtype}\n")
        if x.dtype == np.float16 and self.options.get("half_sums"):
            return np.cumsum(x[:, None, :] * y.T, -1, np.float16)[..., -1]
        if x.dtype == np.float32:
            x, y = (to_bits(it, self.options.get("bits", 24), self.options.get("cuts")) for it in (x, y))
        return (x @ y) * x.dtype.type(self.options.get("scale", 1))

    def multiply(self, x, y):
        if x.dtype == np.float32 and self.options.get("halves"):
            return (x.astype(np.float16) * y.astype(np.float16)).astype(np.float32)
        product = x * y
        flushed = self.options.get("flushes") and x.dtype == np.float16
        return np.where(np.abs(product) < 2.0**-14, 0 * product, product) if flushed else product

    def devices(self):
        return self.options.get("devices", ["cpu"])

    def arithmetic_table(self, target):
        return self.options.get("declares", {}).get(target.device, {})
