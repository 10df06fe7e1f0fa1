"""Whole games as text, so that a change of rules shows as a diff.

After an intended change, rewrite the golden files: `python -m tests.conformance.transcripts`.
"""

import json
from hashlib import blake2b
from pathlib import Path

import meeplehall
from meeplehall.core.chance import Rng

GOLDEN = Path(__file__).parent / "golden"


def _first_edition_market():
    """With the decks named, a card that is added later lies beneath them and changes no game."""
    cards = list(meeplehall.catalogue("arnak")["cards"].items())[:80]
    Rng("market").shuffle(cards)
    kinds = "item", "artifact"
    return {f"{kind}s": [name for name, card in cards if card["kind"] == kind] for kind in kinds}


_MARKET = _first_edition_market()
GAMES = {
    "arnak-bird-4": ("arnak", {"players": 4, "setup": _MARKET}),
    "arnak-snake-2": ("arnak", {"players": 2, "side": "snake", "setup": _MARKET}),
    "arnak-solo": ("arnak", {"players": 1, "difficulty": 3, "setup": _MARKET}),
    "arkadia-4": ("arkadia", {"players": 4}),
    "arkadia-house-2": ("arkadia", {"players": 2, "castle_supply": "heap", "last_round": False}),
}


def digest(data):
    return blake2b(json.dumps(data, sort_keys=True).encode(), digest_size=4).hexdigest()


def decisions(name):
    """Yield the state, the names on offer and the one to play. Names outlast any numbering."""
    game, keywords = GAMES[name]
    state, rng = meeplehall.new_game(game, seed=2020, **keywords), Rng(name)
    while state.to_move is not None:
        offered = sorted(map(state.move_name, state.legal_moves()))
        wanted = [move for move in offered if move != "pass"] or offered
        yield state, offered, wanted[rng.below(len(wanted))]


def transcript(name):
    """A line per turn: its moves (`!` marks a reveal), the scores, a digest of all on offer."""
    lines, moves, offers = [], [], []
    for state, offered, move in decisions(name):
        seat, turn = state.to_move, state.turn
        moves.append(move + "!" * state.apply(state.parse_move(move)))
        offers.append(offered)
        if state.to_move is None or state.turn != turn:
            lines.append(f"{seat}: {', '.join(moves)} {state.scores()} {digest(offers)}")
            moves, offers = [], []
    ending = [json.dumps(parts) for parts in state.score_breakdown()]
    return "\n".join([*lines, *ending, f"winners {state.winners()}", ""])


def fingerprint(name):
    """A digest per decision of all that the engine gives out, and of a bot's choice."""
    digests = []
    for number, (state, _, move) in enumerate(decisions(name)):
        seat, events = state.to_move, []
        twin = state.resample(seat, number)
        shown = [state.knowledge(seat), state.observation(seat), twin.to_json()]
        if number % 40 == 0:
            shown.append(meeplehall.new_bot("normal", seed=number).choose(twin))
        state.apply(state.parse_move(move), events)
        digests.append(digest([shown, events, state.to_json()]))
    return digests


if __name__ == "__main__":
    GOLDEN.mkdir(exist_ok=True)
    for name in GAMES:
        (GOLDEN / f"{name}.txt").write_text(transcript(name), encoding="utf-8", newline="\n")
