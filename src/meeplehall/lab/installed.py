"""Bots of another install, such as an older release. They think in a process of their own."""

import atexit
import json
import os
import subprocess
import sys
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, Final

from meeplehall.core.errors import UnknownBot
from meeplehall.core.state import State

# It uses only what every release promises, and ends when its input does.
_HOST: Final = """
import json, signal, sys, time
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.path.insert(0, sys.argv[1])
import meeplehall

bots = {}
for line in sys.stdin:
    asked = json.loads(line)
    try:
        if "state" in asked:
            state = meeplehall.from_json(asked["state"])
            started = time.process_time_ns()
            move = state.move_name(bots[asked["bot"]].choose(state))
            answer = {"move": move, "nanoseconds": time.process_time_ns() - started}
        else:
            bots[asked["bot"]] = meeplehall.new_bot(asked["level"], asked["seed"])
            bots.pop(asked["bot"] - 16, None)
            answer = {}
    except Exception as error:
        answer = {"error": str(error)}
    print(json.dumps(answer), flush=True)
"""


class _Host:
    def __init__(self, folder: str) -> None:
        # Unlike `Path.is_file`, this never raises, as for a name that is too long.
        if not os.path.isfile(Path(folder, "meeplehall", "__init__.py")):  # noqa: PTH113
            raise UnknownBot(f"{folder} has no meeplehall/ in it; see pip install --target")
        self._folder = folder
        self.bot_numbers = count()
        command = [sys.executable, "-c", _HOST, folder]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        atexit.register(self._process.communicate)

    def ask(self, **question: object) -> dict[str, Any]:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        try:
            self._process.stdin.write(json.dumps(question).encode() + b"\n")
            self._process.stdin.flush()
            answer: dict[str, Any] = json.loads(self._process.stdout.readline())
        except (OSError, ValueError):
            raise UnknownBot(f"the install in {self._folder} does not run") from None
        if "error" in answer:
            raise UnknownBot(f"the install in {self._folder} says: {answer['error']}")
        return answer


_host: Final = cache(_Host)


class InstalledBot:
    def __init__(self, level: str, folder: str, seed: int) -> None:
        self._host = _host(folder)
        self._number = next(self._host.bot_numbers)
        self._host.ask(bot=self._number, level=level, seed=seed)
        # The CPU time of its last choice.
        self.nanoseconds = 0

    def choose(self, state: State) -> int:
        answer = self._host.ask(bot=self._number, state=state.to_json())
        self.nanoseconds = answer["nanoseconds"]
        return state.parse_move(answer["move"])
