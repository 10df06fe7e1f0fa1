"""Compile the engine with mypyc, in a folder of its own, so that no binary lies beside the source.

`python -m tools.engine FOLDER` leaves an importable, compiled copy of the package in FOLDER.
"""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1] / "src" / "meeplehall"

# Every module below these folders is compiled, but for `__init__.py` and those listed next.
COMPILED_FOLDERS = ("core", "games", "bots")
LEFT_UNCOMPILED = (
    # Exceptions, protocols and bots must pickle, or be subclassed by ordinary Python.
    "core/errors.py",
    "games/arkadia/content/layout_faults.py",
    "bots/protocol.py",
    "bots/random_bot.py",
    "bots/forecast.py",
    "bots/evaluation.py",
    "bots/levels.py",
    "bots/own_weights.py",
    "bots/planning_bot.py",
    # Compiled, an argument of the wrong type would get a TypeError in place of our error.
    "games/registry.py",
    # Nearly all NumPy, or run once.
    "bots/focus.py",
    "bots/network.py",
    "bots/planners.py",
)

# Installed libraries are left unread, so that the result is the same in every environment.
_MYPY_FLAGS = (
    "--config-file=",
    "--no-site-packages",
    "--ignore-missing-imports",
    "--follow-imports=silent",
)
_SETUP_SCRIPT = Path(__file__).with_name("mypyc_setup.py")


class CompileFailed(Exception):
    """mypyc or the C compiler gave up; the message is the end of its output."""


def engine_modules(package: Path = PACKAGE) -> list[str]:
    """The files to compile, relative to the package."""
    found = (path for folder in COMPILED_FOLDERS for path in (package / folder).rglob("*.py"))
    names = (path.relative_to(package).as_posix() for path in found if path.stem != "__init__")
    return sorted(name for name in names if name not in LEFT_UNCOMPILED)


def compile_engine(work: Path, modules: Sequence[str], *, quick: bool = False) -> Path:
    """Return a folder that holds the binaries, laid out as they are installed.

    `quick` gives slower code sooner, and next time compiles only the parts that changed.
    """
    source, binaries, stamp = work / "source", work / "binaries", work / "stamp"
    _mirror(PACKAGE, source / "meeplehall")
    settings = json.dumps(_mypyc_settings([f"meeplehall/{module}" for module in modules], quick))
    script = _SETUP_SCRIPT.read_text(encoding="utf-8")
    recipe = _digest(f"{script}{settings}{version('mypy')}{sysconfig.get_config_var('EXT_SUFFIX')}")
    wanted = f"{recipe} {_digest(_text_of(source / 'meeplehall', modules))}"
    built = stamp.read_text(encoding="ascii") if stamp.exists() else ""
    if built == wanted:
        return binaries
    if not (quick and built.startswith(recipe)):
        for stale in (binaries, source / "build", source / ".mypy_cache"):
            shutil.rmtree(stale, ignore_errors=True)
    stamp.write_text(recipe, encoding="ascii")
    (source / "setup.py").write_text(script, encoding="utf-8")
    (source / "recipe.json").write_text(settings, encoding="utf-8")
    _run(source, "setup.py", "--quiet", "build_ext", "--build-lib", str(binaries.resolve()))
    stamp.write_text(wanted, encoding="ascii")
    return binaries


def assemble(binaries: Path, target: Path) -> None:
    """Put the binaries and the source that they were made from together in `target`."""
    shutil.rmtree(target / "meeplehall", ignore_errors=True)
    for library in target.glob("*__mypyc.*"):
        library.unlink()  # A process that has it loaded would crash if it were overwritten.
    shutil.copytree(binaries.parent / "source" / "meeplehall", target / "meeplehall")
    shutil.copytree(binaries, target, dirs_exist_ok=True)


def check_loads(binaries: Path) -> None:
    """Raise `CompileFailed` unless every game can be dealt by these binaries."""
    trial = binaries.parent / "trial"
    assemble(binaries, trial)
    _run(trial, "-c", "import meeplehall as m\nfor name in m.GAME_NAMES: m.new_game(name)")


def _mypyc_settings(paths: list[str], quick: bool) -> dict[str, object]:
    # One library is fastest, as calls within it are direct.
    settings: dict[str, object] = {"opt_level": "2", "group_name": "meeplehall"}
    if quick:
        parts: dict[str, list[str]] = {}
        for path in paths:
            _, folder, *below = path.split("/")
            part = "bots" if folder == "bots" else below[0] if len(below) > 1 else "core"
            parts.setdefault(part, []).append(path)
        groups = [(members, f"meeplehall_{part}") for part, members in parts.items()]
        settings = {"opt_level": "1", "separate": groups}
    return {"paths": [*_MYPY_FLAGS, *paths], "debug_level": "0", **settings}


def _mirror(origin: Path, copy: Path) -> None:
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(origin, copy, ignore=shutil.ignore_patterns("__pycache__", "client"))


def _text_of(package: Path, modules: Sequence[str]) -> str:
    # Constants and signatures of the uncompiled neighbours are baked into the binaries too.
    names = [*modules, *(name for name in LEFT_UNCOMPILED if (package / name).exists())]
    return "\0".join((package / name).read_text(encoding="utf-8") for name in names)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _run(folder: Path, *arguments: str) -> None:
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode != 0:
        raise CompileFailed("\n".join(done.stdout.splitlines()[-40:]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", help="compile this game alone; the others will not run")
    parser.add_argument("--no-bots", action="store_true", help="leave the bots uncompiled")
    parser.add_argument("--quick", action="store_true", help="build sooner, run slower")
    asked = parser.parse_args()
    if asked.folder.resolve().is_relative_to(PACKAGE.parent):
        parser.error("the folder must lie outside src/")
    games = {path.parent.name for path in PACKAGE.glob("games/*/__init__.py")}
    if asked.game and asked.game not in games:
        parser.error(f"the games are {', '.join(sorted(games))}")
    skipped = (games - {asked.game} if asked.game else set()) | {"bots" if asked.no_bots else ""}
    modules = [name for name in engine_modules() if skipped.isdisjoint(name[:-3].split("/"))]
    try:
        assemble(compile_engine(asked.folder / ".work", modules, quick=asked.quick), asked.folder)
    except CompileFailed as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
