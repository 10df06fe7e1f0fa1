"""Reading an exported game. All of it is checked before any of it is stored."""

import json
from typing import Any

from meeplehall.bots import BOT_NAMES
from meeplehall.core.errors import MeeplehallError
from meeplehall.core.state import State
from meeplehall.games import from_json
from meeplehall.store.archive.format import FileStep, GameFile
from meeplehall.store.archive.parsing import damaged, parse_game_file
from meeplehall.store.draft import Draft, new_table
from meeplehall.store.model import ChatMessage, Revision, Seat


def read_game_file(data: bytes) -> tuple[Draft, list[ChatMessage]]:
    """Return a new table that holds the file's game, and its chat."""
    file = parse_game_file(data)
    first = file.steps[0]
    if first.kind != "create" or first.state is None:
        raise damaged("steps[0]", "the first step must be a `create` with a state")
    opening = _state(first.state, "steps[0]")
    if opening.game != file.game:
        raise damaged("game", f"the steps are of {opening.game}")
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
    _check_ending(file)
    # The opening may have counted as resigned already; only the last position decides.
    draft.change(
        status="abandoned" if file.abandoned else "waiting",
        outcome=None,
        created=first.at,
        revision=len(file.steps) - 1,
    )
    draft.settle()
    if any(line.seat >= opening.players for line in file.chat):
        raise damaged("chat", "a line is from a seat that the game does not have")
    return draft, [
        ChatMessage(n, line.seat, line.text, line.at) for n, line in enumerate(file.chat, 1)
    ]


def _check_ending(file: GameFile) -> None:
    """The digest covers the steps alone, so whatever else decides the result must follow them."""
    resigned = {step.seat for step in file.steps if step.kind == "resign"}
    for number, seat in enumerate(file.seats):
        if seat.resigned != (number in resigned):
            did = "did" if number in resigned else "did not"
            raise damaged(f"seats[{number}].resigned", f"by the steps, this seat {did} resign")
    if file.abandoned != any(step.kind == "abandon" for step in file.steps):
        was = "was not" if file.abandoned else "was"
        raise damaged("abandoned", f"by the steps, the game {was} abandoned")


def _seats(file: GameFile, players: int) -> list[Seat]:
    if len(file.seats) != players:
        raise damaged("seats", f"the game has {players} seats, not {len(file.seats)}")
    for number, seat in enumerate(file.seats):
        where = f"seats[{number}]"
        if seat.bot not in (None, *BOT_NAMES) or (seat.kind == "bot" and seat.bot is None):
            raise damaged(where, f"the bots are {', '.join(BOT_NAMES)}")
        if seat.kind == "open" and seat.bot is not None:
            raise damaged(where, "an open seat has no bot")
        if seat.program and seat.kind != "person":
            raise damaged(where, "a program plays only in a person's seat")
        if seat.resigned and (seat.kind != "person" or (players > 2 and seat.bot is None)):
            raise damaged(where, "only a person resigns, and with three or more a bot plays on")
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
            raise damaged(where, "its state is of another game, player count or options")
        if state.turn < draft.state.turn:
            raise damaged(where, "its state is of an earlier turn than the one before")
        revision.starts_turn = state.turn != draft.state.turn or state.to_move is None
        draft.state = revision.state = state
        draft.change(position=number)
    if last_move != draft.table.position:
        raise damaged(f"steps[{last_move}]", "the last move must have a state")


def _check_step(step: FileStep, state: State, where: str, after_state: bool) -> None:
    if step.kind == "create":
        raise damaged(where, f"a `{step.kind}` does not belong here")
    of_no_seat = step.kind in ("abandon", "pause", "resume")
    if (step.seat is None) != of_no_seat or (step.seat or 0) >= state.players:
        raise damaged(where, "its seat is missing, or is not one of the game's")
    if step.kind != "move":
        if step.moves or step.events or step.state is not None:
            raise damaged(where, "only a `move` has moves, events or a state")
        return
    if not step.moves:
        raise damaged(where, "a `move` needs moves")
    if after_state and step.seat != state.to_move:
        raise damaged(where, f"seat {step.seat} is not to move")
    try:
        for name in step.moves:
            state.parse_move(name)
    except MeeplehallError as error:
        raise damaged(where, str(error)) from None
    _check_events(step, state, where)


def _check_events(step: FileStep, state: State, where: str) -> None:
    for event in step.events:
        if not isinstance(event.get("type"), str):
            raise damaged(where, "an event has no type")
        if event.get("only", 0) not in range(state.players):
            raise damaged(where, "an event is for a seat that the game does not have")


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
        raise damaged(where, str(error)) from None
    except Exception:
        # The engine checks each field, but cannot foresee every impossible mix of them.
        playable = False
    if not playable:
        raise damaged(where, "its state is not a position that the game can reach")
    return state
