"""The bots that a match names: a level, `level:weights`, `level@folder` or `place:Class`."""

import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2b
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from meeplehall.bots import BOT_NAMES, Bot, new_bot
from meeplehall.bots.own_weights import OwnWeights
from meeplehall.bots.planning_bot import PlanningBot
from meeplehall.core.errors import UnknownBot
from meeplehall.core.text import source_code
from meeplehall.lab.installed import InstalledBot


@dataclass(frozen=True)
class Entrant:
    name: str
    path: str | None = None
    # The file's text travels with the entrant, so that an edit or another machine changes nothing.
    source: bytes = field(default=b"", repr=False)
    # Where another release is installed, if the bot is one of its levels.
    install: str | None = None
    weights: OwnWeights | None = None

    @classmethod
    def named(cls, name: str, game: str) -> "Entrant":
        """Find the bot. Raise `UnknownBot` unless it loads, and `BadWeights` unless they fit."""
        if name.strip().lower() in BOT_NAMES:
            return cls(name.strip().lower())
        level, _, folder = name.partition("@")
        if folder and level in BOT_NAMES:
            with _reading(folder):
                entrant = cls(name, install=str(Path(folder).expanduser().resolve()))
            entrant.new_bot(0)
            return entrant
        if file := _weights_file(name):
            new_bot(_level(name), 0, weights=file)
            weights = OwnWeights.read(file)
            weights.planner(game)
            return cls(name, file, weights.data, weights=weights)
        place, _, class_name = name.rpartition(":")
        if not place or not class_name.isidentifier():
            raise UnknownBot(
                f"there is no bot {name!r:.80}; name one of {', '.join(BOT_NAMES)}, "
                "a level with your weights as hard:arnak.npz, or your own as my_bot.py:MyBot"
            )
        with _reading(place):
            path = Path(place).expanduser().resolve() if place.lower().endswith(".py") else None
            entrant = cls(name, str(path), path.read_bytes()) if path else cls(name)
        with redirect_stdout(sys.stderr):
            _maker(entrant)
        return entrant

    @property
    def digest(self) -> str:
        return blake2b(self.source, digest_size=6).hexdigest()

    @property
    def short_name(self) -> str:
        """Its level or its class, which tells nothing of this machine's folders."""
        if self.weights or self.install:
            return _level(self.name.partition("@")[0])
        return self.name.rpartition(":")[2]

    def new_bot(self, seed: int) -> Bot:
        if self.weights is not None:
            return PlanningBot(self.short_name, seed, weights=self.weights)
        if self.install is not None:
            return InstalledBot(self.name.partition("@")[0], self.install, seed)
        return new_bot(self.name, seed) if self.name in BOT_NAMES else _maker(self)(seed)


@contextmanager
def _reading(place: str) -> Iterator[None]:
    try:
        yield
    # The last two are for a NUL in the path, and for a `~name` that has no home.
    except (OSError, ValueError, RuntimeError) as error:
        raise UnknownBot(f"cannot read {place}: {getattr(error, 'strerror', error)}") from None


def _level(name: str) -> str:
    return name.partition(":")[0].strip().lower()


def _weights_file(name: str) -> str | None:
    """A module may be called as a level is, and then `hard:Mine` is its class."""
    level, file = _level(name), name.partition(":")[2].strip()
    is_class = level in BOT_NAMES and file.isidentifier() and find_spec(level) is not None
    return file if level in BOT_NAMES and not is_class else None


def describe_error(error: BaseException) -> str:
    """The error and the last line outside Meeplehall that it passed, on one line."""
    package = Path(__file__).parents[1]
    frames = traceback.extract_tb(error.__traceback__)
    places = [(Path(frame.filename), frame.lineno) for frame in frames]
    outside = [f" ({path.name}, line {line})" for path, line in places if _is_theirs(path, package)]
    said = " ".join(str(error).split())[:300]
    return f"{type(error).__name__}{': ' + said if said else ''}{''.join(outside[-1:])}"


def _is_theirs(path: Path, package: Path) -> bool:
    # Compiled modules report relative paths, and the standard library lies beside `inspect`.
    library = Path(inspect.__file__).parent
    return path.is_absolute() and package not in path.parents and library not in path.parents


@cache
def _maker(entrant: Entrant) -> Callable[[int], Bot]:
    place, _, class_name = entrant.name.rpartition(":")
    try:
        module = _run_file(entrant, entrant.path) if entrant.path else import_module(place)
    except (Exception, SystemExit) as error:
        raise UnknownBot(f"cannot load {place}: {describe_error(error)}") from None
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
        raise UnknownBot(f"{place} has no class {class_name} with a method choose(self, state)")
    signature = inspect.signature(kind)
    seeded = "seed" in signature.parameters
    try:
        signature.bind(**({"seed": 0} if seeded else {}))
    except TypeError:
        raise UnknownBot(f"{class_name}() may need no argument but `seed`") from None
    make: Callable[..., Bot] = kind
    return lambda seed: make(seed=seed) if seeded else make()


def _run_file(entrant: Entrant, path: str) -> ModuleType:
    module = ModuleType(f"meeplehall_bot_{entrant.digest}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    # As when the file is run as a script, it may import its neighbours.
    if (folder := str(Path(path).parent)) not in sys.path:
        sys.path.append(folder)
    exec(compile(source_code(entrant.source), path, "exec"), vars(module))
    return module
