"""An adapter whose ops double their input, after misbehaving as their `fault` attribute asks."""

import atexit
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

from opconform.worker import Adapter

NOTES = Path(os.environ.get("FAULTY_NOTES", "."))
FAULTS = {}
calls = []
after = []  # what earlier calls have left in store for later ones


def fault(function):
    FAULTS[function.__name__] = function


def note(name, text=""):
    with (NOTES / name).open("a") as file:
        print(text, file=file)


def protocol_pipe():
    frame = sys._getframe()
    while "outgoing" not in frame.f_locals:
        frame = frame.f_back
    return frame.f_locals["outgoing"].fileno()


@fault
def wrong():
    return 1


@fault
def error():
    raise RuntimeError(f"the kernel failed with {os.environ.get('VENDOR_TOKEN')}")


@fault
def segfault():
    print("about to touch address 0 with", os.environ.get("VENDOR_TOKEN"))
    os.kill(os.getpid(), signal.SIGSEGV)


@fault
def abort():
    os.abort()


@fault
def exit():
    os._exit(0)


@fault
def hang():
    time.sleep(600)


@fault
def hang_with_child():
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    if (NOTES / "released").exists():
        return child.kill()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    note("hanging", f"{os.getpid()} {child.pid} {Path.cwd()}")
    time.sleep(600)


@fault
def bloat():
    hoard = []
    for _ in range(100):
        hoard.append(b"x" * (10 << 20))
        time.sleep(0.002)
    time.sleep(600)


@fault
def flood():
    for descriptor in (1, 2) * 30:
        os.write(descriptor, b"noise" * 10000)


@fault
def endless_flood():
    while True:
        os.write(1, b"noise" * 1000)


@fault
def garble():
    os.write(protocol_pipe(), b"this is no frame")


@fault
def close_pipe():
    os.close(protocol_pipe())


@fault
def flaky():
    first = not (NOTES / "flaked").exists()
    note("flaked")
    return int(first)


@fault
def reads_used_memory():
    return int(len(calls) > 3)


def in_company(fault):
    """What a batch does if one of its programs has this fault, which is harmless by itself."""
    if fault == "crash_in_company":
        os.abort()
    if fault == "compiler_error_in_company":
        raise RuntimeError("internal compiler error <b>")
    if fault == "device_error_in_company":
        raise RuntimeError("CUDA error: an illegal memory access was encountered")
    if fault == "hang_in_company" or (fault == "hang_once_in_company" and FAULTS["flaky"]()):
        time.sleep(600)
    if fault == "slow_in_company":
        time.sleep(2)


@fault
def worse_at_first():
    return 1 + 1000 * FAULTS["flaky"]()


@fault
def abort_at_exit():
    atexit.register(lambda: print("double free or corruption") or os.abort())


@fault
def fail_at_exit():
    atexit.register(os._exit, 23)


@fault
def hang_at_exit():
    atexit.register(time.sleep, 600)


@fault
def share_memory():
    hoard = b"x" * (100 << 20)
    for _ in range(4):
        if os.fork() == 0:
            time.sleep(600)
    time.sleep(0.5)
    return len(hoard) * 0


@fault
def bloat_in_children():
    for _ in range(4):
        if os.fork() == 0:
            hoard = b"x" * (100 << 20)
            time.sleep(len(hoard))
    time.sleep(600)


@fault
def corrupt_later():
    after.append(lambda: 1)


@fault
def error_from_now_on():
    after.append(FAULTS["error"])
    FAULTS["error"]()


@fault
def break_device():
    note("out-of-order")


@fault
def crash_later():
    countdown = iter([0, 0])
    after.append(lambda: next(countdown, None) is None and os.abort())


@fault
def crash_from_thread():
    called = threading.Event()
    thread = threading.Thread(target=lambda: called.wait() and os.abort(), daemon=True)
    thread.start()
    after.append(lambda: called.set() or thread.join())


def double(x, fault="", **unused):
    calls.append(fault)
    harm = sum(effect() or 0 for effect in list(after)) + (NOTES / "out-of-order").exists()
    return 2 * x + harm + ((FAULTS[fault]() or 0) if fault and "company" not in fault else 0)


class Faulty(Adapter):
    name = "faulty"
    modes = ("eager", "graph")
    ops = dict.fromkeys(["double", "twice", "duplicate"], double)

    def start(self, options):
        note("starts")

    def batch_size(self, target):
        return 16 if target.mode == "graph" else 1

    def function(self, programs):
        note("batches", len(programs))
        for program in programs if len(programs) > 1 else ():
            in_company(program.attrs["fault"])
        return super().function(programs)
