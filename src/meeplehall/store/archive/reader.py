"""Reading an exported game. All of it is checked before any of it is stored."""

import json
from typing import Any

from pydantic import ValidationError

from meeplehall.bots import BOT_NAMES
from meeplehall.core.errors import MeeplehallError
from meeplehall.core.state import STATE_FORMAT, State
from meeplehall.games import from_json
from meeplehall.store.archive.format import FORMAT, VERSION, FileStep, GameFile, digest_of
from meeplehall.store.draft import Draft, new_table
from meeplehall.store.errors import Refusal
from meeplehall.store.limits import MAX_EXPORT_BYTES
from meeplehall.store.model import ChatMessage, Revision, Seat
from meeplehall.store.reading_json import read_json


def read_game_file(data: bytes) -> tuple[Draft, list[ChatMessage]]:
    """Return a new table that holds the file's game, and its chat."""
    file = _parse(data)
    first = file.steps[0]
    if first.kind != "create" or first.state is None:
        raise _bad("steps[0]", "the first step must be a `create` with a state")
    opening = _state(first.state, "steps[0]")
    if opening.game != file.game:
        raise _bad("game", f"the steps are of {opening.game}")
    _check_events(first, opening, "steps[0]")
    draft = new_table(
        opening,
        _seats(file, opening.players),
        origin="import",
        seed=file.seed,
        chosen_seed=file.chosen_seed,
        hints=file.hints,
        events=first.events,
    )
    draft.revisions[0].at = first.at
    _add_steps(draft, file.steps)
    # The opening may have counted as resigned already; only the last position decides.
    draft.change(
        status="abandoned" if file.abandoned else "waiting",
        outcome=None,
        created=first.at,
        revision=len(file.steps) - 1,
    )
    draft.settle()
    if any(line.seat >= opening.players for line in file.chat):
        raise _bad("chat", "a line is from a seat that the game does not have")
    return draft, [
        ChatMessage(n, line.seat, line.text, line.at) for n, line in enumerate(file.chat, 1)
    ]


def too_large() -> Refusal:
    message = f"a game file has at most {MAX_EXPORT_BYTES // 2**20} MB"
    return Refusal("too-large", message, {"limit": MAX_EXPORT_BYTES})


def _parse(data: bytes) -> GameFile:
    if len(data) > MAX_EXPORT_BYTES:
        raise too_large()
    try:
        raw = read_json(data)
    except ValueError as error:
        raise Refusal("bad-export", f"the file is not an exported game: {error}") from None
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise Refusal("bad-export", f'the file is not an exported game: no "format": "{FORMAT}"')
    _refuse_newer(raw.get("version"), VERSION, "the file")
    try:
        file = GameFile.model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
        path = "".join(f"[{p}]" if isinstance(p, int) else f".{p:.40}" for p in fault["loc"])
        raise _bad(path.lstrip("."), fault["msg"]) from None
    for number, step in enumerate(file.steps):
        _refuse_newer((step.state or {}).get("format"), STATE_FORMAT, f"steps[{number}].state")
    if file.digest is not None and file.digest != digest_of(raw["steps"]):
        raise _bad("steps", "they do not match the digest, so they were changed after the export")
    return file


def _refuse_newer(version: object, known: int, what: str) -> None:
    if isinstance(version, int) and version > known:
        raise Refusal(
            "newer-format", f"{what} has a newer format than this release reads; upgrade Meeplehall"
        )


def _seats(file: GameFile, players: int) -> list[Seat]:
    if len(file.seats) != players:
        raise _bad("seats", f"the game has {players} seats, not {len(file.seats)}")
    for number, seat in enumerate(file.seats):
        where = f"seats[{number}]"
        if seat.bot not in (None, *BOT_NAMES) or (seat.kind == "bot" and seat.bot is None):
            raise _bad(where, f"the bots are {', '.join(BOT_NAMES)}")
        if seat.kind == "open" and seat.bot is not None:
            raise _bad(where, "an open seat has no bot")
        if seat.resigned and (seat.kind != "person" or (players > 2 and seat.bot is None)):
            raise _bad(where, "only a person resigns, and with three or more a bot plays on")
    return [Seat(**seat.model_dump()) for seat in file.seats]


def _add_steps(draft: Draft, steps: list[FileStep]) -> None:
    opening = draft.state
    last_move = 0
    for number, step in enumerate(steps[1:], 1):
        where = f"steps[{number}]"
        _check_step(step, draft.state, where, after_state=last_move == draft.table.position)
        revision = Revision(
            number, step.kind, step.seat, step.at, step.moves, step.events, dict(step.values)
        )
        draft.revisions.append(revision)
        if step.kind == "move":
            last_move = number
        if step.state is None:
            continue
        state = _state(step.state, where)
        same = (state.game, state.players, state.options)
        if same != (opening.game, opening.players, opening.options):
            raise _bad(where, "its state is of another game, player count or options")
        if state.turn < draft.state.turn:
            raise _bad(where, "its state is of an earlier turn than the one before")
        revision.starts_turn = state.turn != draft.state.turn or state.to_move is None
        draft.state = revision.state = state
        draft.change(position=number)
    if last_move != draft.table.position:
        raise _bad(f"steps[{last_move}]", "the last move must have a state")


def _check_step(step: FileStep, state: State, where: str, after_state: bool) -> None:
    if step.kind in ("create", "undo", "rematch"):
        raise _bad(where, f"a `{step.kind}` does not belong here")
    if (step.seat is None) != (step.kind == "abandon") or (step.seat or 0) >= state.players:
        raise _bad(where, "its seat is missing, or is not one of the game's")
    if step.kind != "move":
        if step.moves or step.events or step.state is not None:
            raise _bad(where, "only a `move` has moves, events or a state")
        return
    if not step.moves:
        raise _bad(where, "a `move` needs moves")
    if after_state and step.seat != state.to_move:
        raise _bad(where, f"seat {step.seat} is not to move")
    try:
        for name in step.moves:
            state.parse_move(name)
    except MeeplehallError as error:
        raise _bad(where, str(error)) from None
    _check_events(step, state, where)


def _check_events(step: FileStep, state: State, where: str) -> None:
    for event in step.events:
        if not isinstance(event.get("type"), str):
            raise _bad(where, "an event has no type")
        if event.get("only", 0) not in range(state.players):
            raise _bad(where, "an event is for a seat that the game does not have")


def _state(saved: dict[str, Any], where: str) -> State:
    try:
        state = from_json(json.dumps(saved))
        # All that a replay will ask of it.
        for seat in (None, *range(state.players)):
            state.view(seat)
        state.full_view()
        state.score_breakdown()
        playable = state.to_move is None or bool(state.legal_moves())
    except MeeplehallError as error:
        raise _bad(where, str(error)) from None
    except Exception:
        # The engine checks each field, but cannot foresee every impossible mix of them.
        playable = False
    if not playable:
        raise _bad(where, "its state is not a position that the game can reach")
    return state


def _bad(where: str, cause: str) -> Refusal:
    return Refusal("bad-export", f"the game file is damaged at {where}: {cause}", {"where": where})
