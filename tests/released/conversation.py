"""A worker that replays a recorded conversation, and notes the calls that it is sent. It uses nothing of opconform."""

import io
import json
import math
import re
import struct
import sys
from pathlib import Path


def frames(stream):
    """Each frame's header, and the bytes of its tensors."""
    while prefix := stream.read(8):
        magic, length = struct.unpack("<4sI", prefix)
        assert magic == b"OPCF"
        header = json.loads(stream.read(length))
        yield header, [stream.read(math.prod(it["shape"]) * width(it["dtype"])) for it in header.get("tensors", [])]


def width(dtype):
    return 1 if dtype == "bool" else int(re.search(r"\d+", dtype)[0]) // 8


def calls(request, data):
    """Each call as one line of text, whatever request it came in."""
    tensors = iter(zip(request["tensors"], map(bytes.hex, data), strict=True))
    for call in request["calls"]:
        fed = [next(tensors) for _ in range(call["count"])]
        yield json.dumps([request["mode"], request["device"], call, fed], sort_keys=True)


def recorded(folder):
    """The `start` and the `hello`, and the result of each call."""
    sent, answered = (frames(io.BytesIO((folder / name).read_bytes())) for name in ("host.bin", "worker.bin"))
    (start, _), (hello, _) = next(sent), next(answered)
    results = (frame for frame in answered if frame[0]["type"] == "result")
    answers = {}
    for request in sent:
        asked = list(calls(*request))
        for _, result in zip(asked, results, strict=False):
            answers[asked[result[0]["call"]]] = result
    return start, hello, answers


def send(header, data=()):
    text = json.dumps(header).encode()
    sys.stdout.buffer.write(struct.pack("<4sI", b"OPCF", len(text)) + text + b"".join(data))
    sys.stdout.buffer.flush()


def replay(folder, notes):
    _, hello, answers = recorded(folder)
    for header, data in frames(sys.stdin.buffer):
        if header["type"] == "start":
            print(json.dumps(header), file=notes, flush=True)
            send(hello)
            continue
        for position, call in enumerate(calls(header, data)):
            print(call, file=notes, flush=True)
            result, outputs = answers.get(call, ({"type": "result", "outcome": "error", "message": "not recorded"}, ()))
            send({**result, "call": position}, outputs)


if __name__ == "__main__":
    with Path(sys.argv[2]).open("a") as notes:
        replay(Path(sys.argv[1]), notes)
