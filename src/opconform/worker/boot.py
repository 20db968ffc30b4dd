"""Start a worker in any interpreter: `python boot.py ADAPTERS_FOLDER`.

That interpreter may have no opconform, or another version, so the packages are made importable by file location.
Nothing is added to `sys.path`: `adapters/torch` would shadow the real torch.
"""

import faulthandler
import os
import resource
import signal
import sys
import types


def _boot(adapters: str) -> None:
    here = os.path.dirname(os.path.realpath(__file__))  # noqa: PTH120
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]

    # Frameworks print, also from C, so the protocol gets private copies of the pipes before any is imported.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    # A crash, or the signal that the host sends after a time-out, leaves the Python stack in the log.
    faulthandler.enable(all_threads=False)
    faulthandler.register(signal.SIGUSR1, all_threads=False, chain=True)
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
    sys.stdout = sys.stderr  # not buffered, so that the last words before a crash are kept

    for name, folder in (("opconform", os.path.dirname(here)), ("opconform.adapters", adapters)):  # noqa: PTH120
        package = types.ModuleType(name)
        package.__path__ = [folder]
        sys.modules[name] = package

    from opconform.worker.serve import serve

    serve(incoming, outgoing)


if __name__ == "__main__":
    _boot(sys.argv[1])
