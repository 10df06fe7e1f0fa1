"""Checks that compare a state with a twin which one seat cannot tell from it."""

import json

from meeplehall import visible_events


def difference(one, other, path=""):
    """The path to the first place where two JSON-like values differ, for a failure's message."""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        pairs = ((key, one[key], other[key]) for key in one)
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        pairs = zip(range(len(one)), one, other, strict=True)
    else:
        return f"{path}: {one!r:.300} != {other!r:.300}"
    key, left, right = next(pair for pair in pairs if pair[1] != pair[2])
    return difference(left, right, f"{path}.{key}")


def same(one, other, fault):
    if one != other:
        if isinstance(one, str) and one.startswith("{"):
            one, other = json.loads(one), json.loads(other)
        raise AssertionError(f"{fault} ({difference(one, other)})")


def check_twin(state, twin, seat, rng):
    """Nothing that `seat` is shown may depend on what was dealt afresh."""
    same(state.view(seat), twin.view(seat), "a view shows a secret, or resample changed it")
    same(state.view(None), twin.view(None), "a spectator sees a secret")
    same(state.knowledge(seat), twin.knowledge(seat), "resample changed the seat's knowledge")
    same(state.observation(seat), twin.observation(seat), "an observation shows a secret")
    if state.to_move == seat:
        same(state.legal_moves(), twin.legal_moves(), "resample changed the legal moves")
        same(state.proposal(), twin.proposal(), "a proposal uses a secret")
        same(state.previews(), twin.previews(), "a preview shows a secret")
        for move in rng.sample(range(state.move_count), min(state.move_count, 20)):
            same(state.why_illegal(move), twin.why_illegal(move), "a reason shows a secret")
    seed = rng.getrandbits(32)
    same(
        state.resample(seat, seed).to_json(),
        twin.resample(seat, seed).to_json(),
        "equal knowledge and seed resample differently",
    )


def _told(events, seat, fleeting):
    """Of two draws in one move, a seat keeps which cards it got, but not which came first."""
    told = [event for event in visible_events(events, seat) if event["type"] not in fleeting]
    own = [event for event in told if event["type"] == "drew" and "cards" in event]
    drawn = sorted(card for event in own for card in event["cards"])
    return [event | {"cards": drawn} if event in own else event for event in told]


def check_move_in_twin(step, twin, seat, fleeting):
    """If the twin ends in the same knowledge, `seat` must have been told the same on the way."""
    knowledge = step.after.knowledge(seat)
    legal = twin.legal_moves()
    # A private choice, such as which drawn card to keep, has other names in the twin.
    name = twin.move_name(step.move).split()[0]
    alike = [move for move in legal if twin.move_name(move).split()[0] == name]
    for move in [step.move] if step.move in legal else alike[:3]:
        trial, events = twin.clone(), []
        revealed = trial.apply(move, events)
        if seat == step.before.to_move and not step.revealed:
            same(knowledge, trial.knowledge(seat), "a move that teaches something is no reveal")
            assert not revealed, "whether a move is a reveal depends on a secret"
        if trial.knowledge(seat) == knowledge:
            told, twin_told = (_told(log, seat, fleeting) for log in (step.events, events))
            same(told, twin_told, f"an event shows seat {seat} a secret")


def check_reveal_flag(step, profile):
    if step.revealed:
        assert step.name.split()[0] not in profile.quiet_verbs, "a quiet move counts as a reveal"
        return
    after = profile.piles(step.after)
    for name, pile in profile.piles(step.before).items():
        remaining = iter(after.get(name, ()))
        assert all(card in remaining for card in pile), f"taking from {name} is no reveal"
