"""Telling moves step by step, as the seat that asked would see them."""

from collections.abc import Mapping
from typing import Any

from meeplehall.core.events import Event, visible_events
from meeplehall.core.state import State

PlanStep = dict[str, Any]


def line_frames(state: State, plan: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Each turn of a plan and its line: its steps, a solo rival's answer, and the view after both.

    `plan` is a hint's data, for the seat to move in `state`.
    """
    seat = state.to_move
    assert seat is not None
    world = state.resample(seat, plan["deal"])
    frames: list[dict[str, Any]] = []
    steps: list[PlanStep] = []
    for name in plan["moves"] + plan["line"]:
        mover, turn = world.to_move, world.turn
        step, (events,) = _play_step([world], seat, world.parse_move(name))
        steps.append(step)
        if world.turn != turn or world.to_move is None:
            rival = [event for event in events if event["type"] == "rival"]
            frames.append({"seat": mover, "steps": steps, "rival": rival, "view": world.view(seat)})
            steps = []
    return frames


def play_steps(worlds: list[State], seat: int, moves: list[int]) -> list[PlanStep]:
    """Play the moves in each of the worlds, and tell what happened in them all."""
    return [_play_step(worlds, seat, move)[0] for move in moves]


def _play_step(worlds: list[State], seat: int, move: int) -> tuple[PlanStep, list[list[Event]]]:
    """The step, and all that the seat saw of it in each world."""
    name, pending = worlds[0].move_name(move), worlds[0].view(seat).get("pending")
    tellings = [_seen_events(world, seat, move) for world in worlds]
    events = [] if name == "end-turn" else _sure_events(tellings)
    return {"move": name, "pending": pending, "events": events}, tellings


def _seen_events(world: State, seat: int, move: int) -> list[Event]:
    events: list[Event] = []
    world.apply(move, events)
    return visible_events(events, seat)


def _sure_events(tellings: list[list[Event]]) -> list[Event]:
    """The events that are the same in every deal, until the deals go different ways."""
    sure: list[Event] = []
    for versions in zip(*tellings, strict=False):
        first = versions[0]
        if first["type"] == "turn" or any(each["type"] != first["type"] for each in versions):
            break
        if all(each == first for each in versions):
            sure.append(first)
    return sure
