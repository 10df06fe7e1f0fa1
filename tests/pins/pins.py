"""What a plain seed gives under the options of release 1.0, which every release must give too.

`release_1.json.gz` was written with that release installed, by `python -m tests.pins.pins`.
Never record it again: deal links and trained agents rest on these figures.
"""

import base64
import gzip
import hashlib
import json
import pickle
from pathlib import Path
from random import Random

import meeplehall

RECORD = Path(__file__).with_name("release_1.json.gz")
SEEDS = (0, 7, 2024, 2**95 + 12345)
# The pinned games keep clear of the two rulings that were corrected after the release.
_CORRECTED = ("scout", "war-mask", "guardians-ocarina")
_LAYOUT = Path(__file__).parents[1] / "release" / "format_1" / "layout.txt"


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def move_space(state):
    names = [state.move_name(move) for move in range(state.move_count)]
    return {"id": state.move_space_id, "count": state.move_count, "names": digest(names)}


def moment(state):
    """The saved state, and what each seat observes."""
    observed = [state.observation(seat) for seat in range(state.players)]
    return [digest(state.to_json()), digest(observed)]


def _tables():
    for side in ("bird", "snake"):
        for players in (1, 2, 3, 4):
            yield "arnak", {"players": players, "side": side}
        for difficulty in (1, 2, 3, 4, 5):
            yield "arnak", {"players": 1, "side": side, "difficulty": difficulty}
        yield "arnak", {"players": 3, "side": side, "arrowhead_camp": 2, "blocked_camps": 1}
    yield "arnak", {"players": 1, "red_tiles": ["research", "item"], "rival_guardian_row": "lowest"}
    for players in (2, 3, 4):
        yield "arkadia", {"players": players}
    yield "arkadia", {"players": 2, "lot": "g5", "open_screens": True}
    yield "arkadia", {"players": 3, "last_round": False, "castle_supply": "heap"}
    yield "arkadia", {"players": 2, "layout": _LAYOUT.read_text(encoding="utf-8")}


def _choose(state, rng):
    names = {move: state.move_name(move) for move in state.legal_moves()}
    allowed = [move for move, name in names.items() if not any(c in name for c in _CORRECTED)]
    busy = [move for move in allowed if names[move] != "pass" and "spend" not in names[move]]
    return rng.choice(busy if busy and rng.random() < 0.9 else allowed or list(names))


def _record_game(game, options, seed):
    state = meeplehall.new_game(game, seed=seed, **options)
    rng = Random(f"{game}/{options}/{seed}")
    pin = {"game": game, "options": options, "seed": seed, "deal": state.to_json()}
    pin |= {"move_space": move_space(state), "observation": state.observation(0)}
    moves, moments, states = [], [], []
    while state.to_move is not None:
        moves.append(_choose(state, rng))
        state.apply(moves[-1])
        moments.append(moment(state))
        states.append(state.clone())
    middle = len(moves) // 2
    pickled = {"index": middle, "bytes": _packed(states[middle])}
    return pin | {"moves": moves, "moments": moments, "pickle": pickled, "scores": state.scores()}


def _packed(thing):
    return base64.b64encode(pickle.dumps(thing, protocol=4)).decode()


def _used_bot(game, name):
    bot = meeplehall.new_bot(name, seed=1)
    bot.choose(meeplehall.new_game(game, seed=1))
    return {"game": game, "name": name, "bytes": _packed(bot)}


if __name__ == "__main__":
    assert meeplehall.__version__ == "1.0.0"
    games = [_record_game(game, options, seed) for game, options in _tables() for seed in SEEDS]
    bots = [_used_bot(game, name) for game in meeplehall.GAME_NAMES for name in ("random", "easy")]
    RECORD.write_bytes(gzip.compress(json.dumps({"games": games, "bots": bots}).encode(), mtime=0))
