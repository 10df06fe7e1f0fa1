"""What the worst files cost to refuse: `python -m benchmarks.server_imports`.

Each is just under the size limit, and goes to a server of its own, whose peak memory is then read.
"""

import json
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.server_games import cpu_seconds, peak_megabytes, whole_game
from meeplehall.store.archive.writer import export_played_game
from meeplehall.store.limits import MAX_CHAT, MAX_CHAT_LINES, MAX_EXPORT_BYTES, MAX_REVISIONS
from tests.server.people import Person
from tests.server.servers import ServerProcess

START = '{"format":"meeplehall-game","version":1,'
MOST_SECONDS, MOST_MEGABYTES = 2, 150


def filled(head: str, unit: str, tail: str, count: int = 0, encoding: str = "utf-8") -> bytes:
    """`unit` is repeated `count` times, or as often as fits. Blanks fill what is left."""
    room = MAX_EXPORT_BYTES - 64 - len((START + head + tail).encode(encoding))
    times = count or room // len(unit.encode(encoding))
    blanks = (room - times * len(unit.encode(encoding))) // len(" ".encode(encoding))
    return f"{START}{' ' * blanks}{head}{unit * times}{tail}".encode(encoding)


def bad_files(real: dict) -> Iterator[tuple[str, bytes]]:
    yield "empty steps", filled('"steps":[', "{},", "{}]}")
    yield "as many as are parsed", filled('"steps":[', "{},", "{}]}", 320_000)
    yield "nested objects", filled('"steps":[', '{"a":{"b":{"c":{}}}},', "{}]}", 75_000)
    yield "nested lists", filled('"steps":[{"events":[', "[[[[[[[]]]]]]],", "0]}]}", 80_000)
    yield "one string with an emoji", filled('"game":"🦖', "x", '"}')
    yield "many such strings", filled('"chat":[', f'"🦖{"x" * 2000}",', "0]}", 7_000)
    yield "escapes", filled('"game":"', "\\\\", '"}')
    yield "one number", filled('"seed":', "1", "}")
    yield "UTF-16", filled('"game":"', "林", '"}', encoding="utf-16-le")
    notes = [{"kind": "hint", "at": 0, "seat": 0}] * (MAX_REVISIONS - len(real["steps"]) - 1)
    steps = [*real["steps"], *notes, {"kind": "undo", "at": 0}]
    yield "wrong at the last of 50,000 steps", json.dumps(real | {"steps": steps}).encode()


def cost(name: str, data: bytes, status: int) -> bool:
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        person, process = Person(server), server.process.pid
        idle, cpu, start = peak_megabytes(process), cpu_seconds(process), time.perf_counter()
        reply = person.send("POST", "/import", content=data)
        seconds, cpu = time.perf_counter() - start, cpu_seconds(process) - cpu
        megabytes = peak_megabytes(process) - idle
    print(f"{name:36} {reply.status_code:6} {seconds:8.2f} {cpu:6.2f} {megabytes:14.0f}")
    in_bounds = seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES
    return reply.status_code == status and (reply.is_success or in_bounds)


def main() -> None:
    moves = [move for step in whole_game("arnak", 1, 4).revisions for move in step.moves]
    data = export_played_game("arnak", seed=1, moves=moves, names=list("ABCD"))
    real = json.loads(data) | {"digest": None}
    chat = [{"seat": 0, "at": 0, "text": "林" * MAX_CHAT}] * MAX_CHAT_LINES
    talkative = json.dumps(real | {"chat": chat}, ensure_ascii=False).encode()
    print(f"{'file':36} status  seconds    CPU  MB above idle")
    met = [cost(name, bad, 422) for name, bad in bad_files(real)]
    met += [cost("a real game", data, 201), cost("the same with a full chat", talkative, 201)]
    sys.exit(0 if all(met) else "a target was missed")


if __name__ == "__main__":
    main()
