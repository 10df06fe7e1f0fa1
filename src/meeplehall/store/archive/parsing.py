"""From an exported game's bytes to its fields, each of the right type and of a bounded size."""

from typing import Any, Final

from pydantic import ValidationError
from pydantic_core import to_json

from meeplehall.core.state import STATE_FORMAT
from meeplehall.store import limits
from meeplehall.store.archive.format import FORMAT, VERSION, GameFile, digest_of
from meeplehall.store.bounded_json import TooManyValues, read_json
from meeplehall.store.errors import Refusal

_MOST_FIELDS: Final = 32


def parse_game_file(data: bytes) -> GameFile:
    if len(data) > limits.MAX_EXPORT_BYTES:
        message = f"a game file has at most {limits.MAX_EXPORT_BYTES // 2**20} MB"
        raise Refusal("too-large", message, {"limit": limits.MAX_EXPORT_BYTES})
    try:
        raw = read_json(data)
    except TooManyValues:
        raise _not_a_game("it holds far more than any game does") from None
    except ValueError as error:
        raise _not_a_game(str(error)) from None
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise _not_a_game(f'no "format": "{FORMAT}"')
    _refuse_newer(raw.get("version"), VERSION, "the file")
    _check_sizes(raw)
    try:
        file = GameFile.model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
        path = "".join(f"[{p}]" if isinstance(p, int) else f".{p:.40}" for p in fault["loc"])
        raise damaged(path.lstrip("."), fault["msg"]) from None
    for number, step in enumerate(file.steps):
        _refuse_newer((step.state or {}).get("format"), STATE_FORMAT, f"steps[{number}].state")
    if file.digest is not None and file.digest != digest_of(raw["steps"]):
        raise damaged(
            "steps", "they do not match the digest, so they were changed after the export"
        )
    return file


def damaged(where: str, cause: str) -> Refusal:
    return Refusal("bad-export", f"the game file is damaged at {where}: {cause}", {"where": where})


def _check_sizes(raw: dict[str, Any]) -> None:
    """This comes before the types, as a report of a million wrong ones would fill the memory."""
    if len(raw) > _MOST_FIELDS:
        raise _not_a_game("it has too many fields")
    for name in raw.keys() - {"steps", "chat"}:
        _size(raw[name], f"{name:.40}")
    for number, line in enumerate(_entries(raw, "chat", limits.MAX_CHAT_LINES)):
        _size(line, f"chat[{number}]")
    events = 0
    for number, step in enumerate(_entries(raw, "steps", limits.MAX_REVISIONS)):
        if not isinstance(step, dict):
            break
        where = f"steps[{number}]"
        _size({name: step[name] for name in step if name not in ("state", "events")}, where)
        _size(step.get("state"), f"{where}.state", limits.MAX_STATE_BYTES)
        for index, event in enumerate(_entries(step, "events", limits.MAX_STEP_EVENTS, where)):
            events += _size(event, f"{where}.events[{index}]")
        if events > limits.MAX_GAME_EVENTS_BYTES:
            most = limits.MAX_GAME_EVENTS_BYTES // 2**20
            raise damaged(where, f"a game's events have at most {most} MB in all")


def _entries(holder: dict[str, Any], name: str, most: int, where: str = "") -> list[Any]:
    entries = holder.get(name)
    if not isinstance(entries, list):
        return []
    if len(entries) > most:
        raise damaged(f"{where}.{name}".lstrip("."), f"it may have at most {most:,} entries")
    return entries


def _size(part: object, where: str, most: int = limits.MAX_PART_BYTES) -> int:
    if (size := len(to_json(part))) > most:
        raise damaged(where, f"this part may have at most {most // 1024} kB")
    return size


def _refuse_newer(version: object, known: int, what: str) -> None:
    if isinstance(version, int) and version > known:
        raise Refusal(
            "newer-format", f"{what} has a newer format than this release reads; upgrade Meeplehall"
        )


def _not_a_game(cause: str) -> Refusal:
    return Refusal("bad-export", f"the file is not an exported game: {cause}")
