"""The public surface, a line for each fact that an outside program may rely on.

`python -m tests.release.surface` adds what is new to `surface.txt`. No line is ever taken out.
The shapes of views and events are in `schemas.py`.
"""

import ast
import re
from pathlib import Path

from typer.main import get_command

import meeplehall
from meeplehall.cli.app import app
from meeplehall.games import get_game
from meeplehall.server.openapi import describe_api
from meeplehall.server.problems import STATUS
from tests.conformance.transcripts import digest
from tools.engine import PACKAGE

PROMISED = Path(__file__).with_name("surface.txt")
_ADAPTERS = {
    "meeplehall.lab.gymnasium": "env",
    "meeplehall.lab.pettingzoo": "env",
    "meeplehall.lab.openspiel": "to_openspiel",
}
_ENVIRONMENTS = ("meeplehall.lab.gymnasium", "meeplehall.lab.pettingzoo")
# Between them they pick each manifest of Arnak's expansion. `tests/pins` holds the base game.
_EXPANDED = [
    {"players": 3, "leaders": "random"},
    {"players": 2, "expansion": True, "red_staff": True},
    {"players": 4, "track": "monkey", "side": "snake"},
    {"players": 2, "track": "lizard"},
    {"players": 1, "difficulty": 8},
    {"players": 4, "leaders": "random", "track": "monkey", "expansion": True},
    {"players": 1, "leaders": "random", "track": "lizard", "expansion": True, "difficulty": 10},
]


def _calls(arguments):
    """A signature, and those that it still answers to without its last optional keywords."""
    yield f"({ast.unparse(arguments)})"
    while arguments.kwonlyargs and arguments.kw_defaults[-1] is not None:
        del arguments.kwonlyargs[-1], arguments.kw_defaults[-1]
        yield f"({ast.unparse(arguments)})"


def _describe(module, name, prefix):
    """Read from the source, since compiled functions do not keep their whole signature."""
    source = PACKAGE.parent.joinpath(*module.split(".")).with_suffix(".py").read_bytes()
    node = next(node for node in ast.parse(source).body if getattr(node, "name", "") == name)
    is_class = isinstance(node, ast.ClassDef)
    for member in node.body if is_class else [node]:
        if isinstance(member, ast.AnnAssign):
            yield f"python {prefix}.{name}.{member.target.id}"
        elif isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
            for argument in ast.walk(member.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            for call in [""] if member.decorator_list else _calls(member.args):
                yield f"python {prefix}.{name}{f'.{member.name}' if is_class else ''}{call}"


def python_names():
    for name in meeplehall.__all__:
        yield f"python meeplehall.{name}"
        exported = getattr(meeplehall, name)
        if isinstance(exported, type) and issubclass(exported, Exception):
            yield f"python meeplehall.{name} is a {exported.__base__.__name__}"
        if callable(exported):
            yield from _describe(exported.__module__, name, "meeplehall")
    for module, name in _ADAPTERS.items():
        yield from _describe(module, name, module)
    for module in _ENVIRONMENTS:
        # Its methods are promised, but not the name of its class.
        methods = _describe(module, "MeeplehallEnv", module)
        yield from (line.replace("MeeplehallEnv.", "env().") for line in methods if "(" in line)
    yield from (f"bot {name}" for name in meeplehall.BOT_NAMES)


def command_line():
    root = get_command(app)
    for name, command in {"meeplehall": root, **root.commands}.items():
        yield f"command {name}"
        for param in command.params:
            yield from (f"command {name} {flag}" for flag in param.opts)
            if param.envvar:
                yield f"command {name} ${param.envvar}"


def _type_of(field):
    if "anyOf" in field:
        return " | ".join(map(_type_of, field["anyOf"]))
    if "items" in field:
        return f"[{_type_of(field['items'])}]"
    return field.get("$ref", "").rpartition("/")[2] or field.get("type", "any")


def refusal_codes():
    files = (file for package in ("server", "store") for file in (PACKAGE / package).rglob("*.py"))
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    return set(re.findall(r'Refusal\(\s*"([a-z-]+)"', source))


def http():
    described = describe_api()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            yield f"http {method.upper()} {path}"
            for parameter in route.get("parameters", ()):
                yield f"http {method.upper()} {path} {parameter['in']} {parameter['name']}"
    for name, model in described["components"]["schemas"].items():
        for key, field in model.get("properties", {}).items():
            yield f"http {name}.{key}: {_type_of(field)}"
            yield from (f"http {name}.{key}={value}" for value in field.get("enum", ()))
    for code in refusal_codes():
        yield f"http error {code}: {STATUS.get(code, 409)}"


def _move_names(state):
    return [state.move_name(move) for move in range(state.move_count)]


def game_data(name):
    for option in get_game(name).options:
        yield f"{name} option {option.name}, by default {option.default}"
        yield from (f"{name} option {option.name}={value}" for value in option.values)
    state = meeplehall.new_game(name, seed=0)
    by_verb = {}
    for move in sorted(_move_names(state)):
        by_verb.setdefault(move.split()[0], []).append(move)
    for verb, moves in by_verb.items():
        # A series of squares or numbers is fixed by the board. Other names may gain company.
        if all(re.search("[0-9]", move) for move in moves):
            yield f"{name} moves {verb}: {len(moves)} names, {digest(moves)}"
        else:
            yield from (f"{name} move {move}" for move in moves)
    # A saved state does not repeat the layout that it was played on if that is ours.
    if layout := state.view(None).get("layout"):
        yield f"{name} layout {digest([layout['camps'], layout['buildings']])}"


def expansion_data():
    base = set(_move_names(meeplehall.new_game("arnak", seed=0)))
    for options in _EXPANDED:
        state = meeplehall.new_game("arnak", seed=7, **options)
        label = f"arnak with {' '.join(f'{name}={value}' for name, value in options.items())}"
        yield f"{label}: move numbers {state.move_space_id}"
        yield f"{label}: observation {digest(state.observation_names())}"
        yield f"{label}: deal of seed 7 {digest(state.to_json())}"
        yield from (f"arnak move {move}" for move in _move_names(state) if move not in base)


def surface():
    games = (line for name in meeplehall.GAME_NAMES for line in game_data(name))
    return {*python_names(), *command_line(), *http(), *games, *expansion_data()}


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    lines = sorted(promised() | surface())
    PROMISED.write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")
