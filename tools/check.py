"""Run the checks, as many at a time as there are cores. `make test` and `make quick` run this."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from tools.prepare import prepare, programs_environment

ROOT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Check:
    name: str
    arguments: tuple[str, ...]
    variables: dict[str, str] = field(default_factory=dict)
    # Whether its output is shown as it comes, and not only if it fails.
    live: bool = False


_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"
_SOURCE = {"PYTHONPATH": str(ROOT / "src")}
_UNCOMPILED = {**_SOURCE, "MEEPLEHALL_EXPECT_ENGINE": "uncompiled", "MEEPLEHALL_FUZZ": "100"}
_PYTEST = ("-m", "pytest", "-q")
# One more than the cores, since tests of the browser and the server spend time waiting.
_WORKERS = min((os.cpu_count() or 1) + 1, 4)
# Reordered, the files with the fewest tests would come last, and those are the slowest.
_IN_PARALLEL = (f"--numprocesses={_WORKERS}", "--dist=loadfile", "--no-loadscope-reorder")

# In each list the longest come first.
STATIC = (
    Check("mypy", ("-m", "mypy")),
    Check(
        "client: the API's types are current", ("-m", "tools.client", "run", "types:check"), _SOURCE
    ),
    Check("import-linter", ("-c", _LINT_IMPORTS), _SOURCE),
    Check("ruff: lint", ("-m", "ruff", "check")),
    Check("ruff: format", ("-m", "ruff", "format", "--check")),
)
QUICK = (
    Check("the rules", (*_PYTEST, "tests/core", "tests/games", "tests/pins"), _UNCOMPILED),
    Check(
        "the promises, and play at a table",
        (
            *_PYTEST,
            "tests/release/test_surface.py",
            "tests/release/test_formats.py",
            "tests/conformance/test_transcripts.py",
            "tests/server/tables/test_play.py",
            "tests/server/tables/test_secrecy.py",
        ),
        _UNCOMPILED,
    ),
    *STATIC,
)
# These need only the source, so they run while the engine compiles, which takes one core.
BESIDE_THE_INSTALL = (
    Check(
        "the contract, uncompiled",
        (*_PYTEST, "tests/core", "tests/conformance", "-k", "not planted_faults"),
        _UNCOMPILED,
    ),
    Check("client: tests", ("-m", "tools.client", "test"), _SOURCE),
    Check("client: types and lint", ("-m", "tools.client", "run", "check")),
    *STATIC,
)
INSTALL = Check("install", ("-m", "tools.install"), live=True)
SUITE = Check(
    "all tests, on the installed package",
    (*_PYTEST, "-rfEs", "--durations=10", *_IN_PARALLEL),
    live=True,
)


def passes(check: Check) -> bool:
    started = time.monotonic()
    done = subprocess.run(
        [sys.executable, *check.arguments],
        cwd=ROOT,
        env=programs_environment() | check.variables,
        # A background job is stopped if it reads from the terminal.
        stdin=subprocess.DEVNULL,
        stdout=None if check.live else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    passed = done.returncode == 0
    verdict = f"{'ok' if passed else 'FAILED'}: {check.name} ({time.monotonic() - started:.0f} s)"
    print(f"{verdict if passed or check.live else done.stdout + verdict}\n", end="", flush=True)
    return passed


def failures(checks: Sequence[Check]) -> list[Check]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(passes, checks)
    return [check for check, passed in zip(checks, results, strict=True) if not passed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--quick", action="store_true", help="only the everyday check")
    kind.add_argument("--install", action="store_true", help="install this checkout meanwhile")
    asked = parser.parse_args()
    prepare(only_node=asked.quick)
    if asked.quick:
        failed = failures(QUICK)
    else:
        failed = failures([INSTALL, *BESIDE_THE_INSTALL] if asked.install else BESIDE_THE_INSTALL)
        if INSTALL not in failed and not passes(SUITE):
            failed.append(SUITE)
    if failed:
        sys.exit(f"Failed: {'; '.join(check.name for check in failed)}")


if __name__ == "__main__":
    main()
