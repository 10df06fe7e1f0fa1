"""Install this checkout with pip, and show its steps in place of its output. `make` runs this."""

import argparse
import re
import subprocess
import sys
import threading
import time
import tomllib
from collections import deque
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parents[1]

_MARK: Final = "Meeplehall's build: "
# The lines of pip's own that begin a step. Those of the pip that it starts are indented.
_PIPS_STEPS: Final = {
    "Processing ": "Fetching the build tools",
    "Collecting ": "Fetching Python packages",
    "Installing collected packages": "Installing",
}
_MOST_QUIET_SECONDS: Final = 30
_LINES_OF_A_FAILURE: Final = 100


def announce(step: str) -> None:
    """Begin a step from within the build, whose output passes through pip."""
    print(f"{_MARK}{step}", flush=True)


def step_begun_by(line: str) -> str | None:
    if line.lstrip().startswith(_MARK):
        return line.strip().removeprefix(_MARK)
    if line.startswith("Processing ") and ".whl" in line:
        return None
    return next((step for start, step in _PIPS_STEPS.items() if line.startswith(start)), None)


def run_pip(*arguments: str, python: str = sys.executable) -> None:
    """Print each step as it begins. If pip fails, exit with what it said in that step."""
    started, ended = time.monotonic(), threading.Event()
    step, output = "", deque[str](maxlen=_LINES_OF_A_FAILURE)

    def say(words: str) -> None:
        minutes, seconds = divmod(int(time.monotonic() - started), 60)
        print(f"{minutes:3}:{seconds:02}  {words}\n", end="", flush=True)

    def show_life() -> None:
        while not ended.wait(_MOST_QUIET_SECONDS):
            say("  ...")

    command = [python, "-m", "pip", "--disable-pip-version-check", "--verbose", *arguments]
    threading.Thread(target=show_life, daemon=True).start()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as pip:
        for line in pip.stdout or ():
            if (begun := step_begun_by(line)) and begun != step:
                say(step := begun)
                output.clear()
            if not line.lstrip().startswith("Link requires a different Python"):
                output.append(line)
    ended.set()
    if pip.returncode != 0:
        sys.exit(f"{''.join(output)}\npip failed{f' at this step: {step}' if step else ''}.")


def requirements(extra: str) -> list[str]:
    """What the package needs with that extra, which may name other extras."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed, extras = list(project["dependencies"]), [extra]
    while extras:
        for requirement in project["optional-dependencies"][extras.pop()]:
            if own := re.fullmatch(r"meeplehall\[(.+)\]", requirement):
                extras += own[1].split(",")
            else:
                needed.append(requirement)
    return needed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tools", action="store_true", help="only what the checks need")
    pinned = ("install", "--constraint", str(ROOT / "constraints.txt"))
    if parser.parse_args().tools:
        run_pip(*pinned, *requirements("dev"))
    else:
        run_pip(*pinned, str(ROOT))
        # Isolated, or a PYTHONPATH would answer for the installed package.
        sys.exit(subprocess.run([sys.executable, "-I", "-m", "meeplehall", "--version"]).returncode)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to go on.")
