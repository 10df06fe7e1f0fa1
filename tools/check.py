"""Run every check, as many at a time as there are cores. `make test` runs this."""

import os
import subprocess
import sys
import time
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


_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"
_SOURCE = {"PYTHONPATH": str(ROOT / "src")}

# The longest come first.
SIDE_BY_SIDE = (
    Check("client: types and lint", ("-m", "tools.client", "run", "check")),
    Check(
        "the contract, uncompiled",
        ("-m", "pytest", "-q", "tests/core", "tests/conformance", "-k", "not planted_faults"),
        {**_SOURCE, "MEEPLEHALL_EXPECT_ENGINE": "uncompiled", "MEEPLEHALL_FUZZ": "100"},
    ),
    Check("mypy", ("-m", "mypy")),
    Check("client: tests", ("-m", "tools.client", "test")),
    Check("client: the API's types are current", ("-m", "tools.client", "run", "types:check")),
    Check("import-linter", ("-c", _LINT_IMPORTS), _SOURCE),
    Check("ruff: lint", ("-m", "ruff", "check")),
    Check("ruff: format", ("-m", "ruff", "format", "--check")),
)
SUITE = Check(
    "all tests, on the installed package",
    ("-m", "pytest", "-q", "-rfEs", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"),
)


def passes(check: Check, *, live: bool = False) -> bool:
    started = time.monotonic()
    done = subprocess.run(
        [sys.executable, *check.arguments],
        cwd=ROOT,
        env=programs_environment() | check.variables,
        stdout=None if live else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    passed = done.returncode == 0
    verdict = f"{'ok' if passed else 'FAILED'}: {check.name} ({time.monotonic() - started:.0f} s)"
    print(verdict if passed or live else f"{done.stdout}\n{verdict}", flush=True)
    return passed


def main() -> None:
    prepare()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, SIDE_BY_SIDE))
    results.append(passes(SUITE, live=True))
    checks = (*SIDE_BY_SIDE, SUITE)
    failed = [check.name for check, passed in zip(checks, results, strict=True) if not passed]
    if failed:
        sys.exit(f"Failed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
