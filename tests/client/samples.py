"""What the engine really sends, as JSON for the client's tests.

`python -m tests.client.samples catalogue|data|plans GAME`. The same command always prints the same.
GAME may be `arnak-leaders`. Its `catalogue` then has every card, and `catalogues` every track.
"""

import json
import sys
from collections import Counter
from random import Random

import meeplehall
from meeplehall.bots.planning import Plan
from meeplehall.core.chance import Rng
from meeplehall.games.arkadia.model.position import STEP_NAMES
from meeplehall.games.arnak.rules.effect import Effect
from meeplehall.review.hinting import as_hint
from tests.client.scenes import EXAMPLES, RARE_SCENES
from tests.conformance.deals import Deal, profile_of

_GAMES = {"arnak": 60, "arnak-leaders": 60, "arkadia": 12}
_POSITIONS_PER_DECISION = 3
_PLANS_PER_POSITION = 8
_MOVES_REFUSED = 40
_EVERYTHING = {"players": 1, "leaders": "random", "expansion": True, "red_staff": True}
_EXPANSIONS = {
    "arnak-leaders": [_EVERYTHING | {"difficulty": 10, "track": t} for t in ("monkey", "lizard")]
}


def _openings(name):
    profile = profile_of(name)
    return [meeplehall.new_game(profile.game, seed=0, **each) for each in profile.variants]


def _offers_moves(step):
    return any("offer" in vars(each) for each in step.__mro__ if each is not Effect)


def _all_decisions(game):
    if game == "arkadia":
        return sorted(STEP_NAMES)
    steps = [state.position.rules.step_types for state in _openings(game)]
    return sorted({kind for each in steps for kind, step in each.items() if _offers_moves(step)})


def _decision(view):
    return view["pending"]["do"] if "pending" in view else view["step"]


def _moments(game):
    """Each state of some games, with the events that led to it. The state changes afterwards."""
    profile = profile_of(game)
    for keywords, moves in [*profile.rare_scenes, *RARE_SCENES.get(game, [])]:
        state = meeplehall.new_game(profile.game, seed=0, **keywords)
        for move in moves:
            events = []
            state.apply(state.parse_move(move), events)
            yield state, events
    for number in range(_GAMES[game]):
        deal = Deal(profile, "rich", number)
        state = deal.start()
        while state.to_move is not None:
            events = []
            state.apply(deal.player(state, deal.rng), events)
            yield state, events


def data(game):
    """Views, previews and refusals at each kind of decision and now and then, and all events."""
    found = {"views": [], "previews": [], "events": [], "reasons": []}
    rng, seen = Random(0), set()
    for state, events in _moments(game):
        found["events"] += events
        if state.to_move is None:
            found["views"].append(state.full_view())
            continue
        view = state.view(state.to_move)
        situation = repr([view.get("pending"), view.get("step")])
        if situation not in seen or rng.random() < 0.02:
            seen.add(situation)
            found["views"].append(view)
            found["previews"].append(state.previews())
            refused = map(state.why_illegal, rng.sample(range(state.move_count), _MOVES_REFUSED))
            found["reasons"] += filter(None, refused)
    distinct = {name: {json.dumps(each): each for each in all_} for name, all_ in found.items()}
    return {name: list(each.values()) for name, each in distinct.items()}


def _random_plan(state, first, rng):
    after, moves = state.clone(), [first]
    while not after.apply(moves[-1]) and after.turn == state.turn and after.to_move is not None:
        moves.append(rng.choice(after.legal_moves()))
    return moves


def _first_moves(state, rng):
    """Moves of as many sorts as there are."""
    legal = rng.sample(state.legal_moves(), len(state.legal_moves()))
    rank, verbs = {}, Counter()
    for move in legal:
        verb = state.move_name(move).split()[0]
        # Free actions are open at nearly every decision, so a decision's own moves go first.
        rank[move] = verbs[verb] + 2 * (verb in ("idol", "play", "assistant", "boon"))
        verbs[verb] += 1
    return sorted(legal, key=rank.get)[:_PLANS_PER_POSITION]


def _told(state, moves):
    return as_hint(state, state.to_move, Plan(moves, 0, 0, 0), Rng("samples")).to_data()


def _example(game, keywords, before, plan):
    state = meeplehall.new_game(profile_of(game).game, seed=0, **keywords)
    for move in before:
        state.apply(state.parse_move(move))
    return _told(state, [state.parse_move(move) for move in plan])


def plans(game):
    """At each kind of decision, plans as a hint tells them: poor ones too, for their variety."""
    rng, taken, positions = Random(0), Counter(), []
    for state, _ in _moments(game):
        if state.to_move is None:
            continue
        view = state.view(None)
        if taken[decision := _decision(view)] < _POSITIONS_PER_DECISION:
            taken[decision] += 1
            told = [_told(state, _random_plan(state, m, rng)) for m in _first_moves(state, rng)]
            positions.append({"decision": decision, "options": view["options"], "plans": told})
            if game in _EXPANSIONS:
                positions[-1]["catalogue"] = state.catalogue()
    examples = {name: _example(game, *scene) for name, scene in EXAMPLES.get(game, {}).items()}
    return {"decisions": _all_decisions(game), "positions": positions, "examples": examples}


if __name__ == "__main__":
    kind, game = sys.argv[1:]
    samples = {"data": data, "plans": plans, "catalogue": lambda game: {}}[kind](game)
    name = profile_of(game).game
    boxes = [meeplehall.new_game(name, **each).catalogue() for each in _EXPANSIONS.get(game, [])]
    boxes = boxes or [meeplehall.catalogue(name)]
    print(json.dumps({"catalogue": boxes[0], "catalogues": boxes, **samples}))
