"""Each reason says what the two plans' lines really do."""

import json
from types import SimpleNamespace

import pytest

import meeplehall
from meeplehall.core.chance import Rng
from meeplehall.review import line_frames
from meeplehall.review.coach import coach_for
from meeplehall.review.play_outs import PlayOuts
from meeplehall.review.reasons import why_better
from meeplehall.review.trails import Merit
from meeplehall.server.http.schemas.coach import Plan
from tests.bots.playing import after_turns, twin_with_other_secrets

HOUSE = {"shape": "house", "colour": "red", "squares": ["g4", "h4"]}


_FLOOR = ["red"] * 2 + ["olive"] * 3 + ["black"] * 3 + ["silver"] * 2
LAST_TURN = {"castle": [f"{c} {n}" for n, c in enumerate(_FLOOR, 1)] * 2, "turns_left": 0}
# Filling i4 pays seat 1 two red seals, and earns a castle piece.
ONE_GAP = {
    "buildings": [{"card": "house red", "squares": "g4 h4"}],
    "workers": {"f4": 1, "g3": 1, "h3": "neutral"},
}


def house_with_one_gap(me=None, **setup):
    setup |= ONE_GAP | {"seats": [me or {}]}
    return meeplehall.new_game("arkadia", seed=1, lot="g5", setup=setup)


def last_round(me, other=None):
    players = [{"deck": [], "resources": {}, **me}, other or {"passed": True}]
    return meeplehall.new_game("arnak", seed=1, setup={"round": 5, "players": players})


def pair_of(state, better, worse):
    plans = ([state.parse_move(name) for name in names.split(", ")] for names in (better, worse))
    return PlayOuts(state, Rng("deals")).pair(*plans, 4)


def merits(pair):
    return {merit.reason["kind"]: merit.reason for merit in coach_for(pair.start).merits(pair)}


def test_a_price_is_a_merit_only_for_whoever_holds_more_of_the_colour():
    plans = "worker i4, done, castle black 5, end-turn", "worker i4, done, castle olive 3, end-turn"
    pair = pair_of(house_with_one_gap({"seals": {"black": 6}}), *plans)
    prices = {"colour": "black", "price": 3, "instead": 1, "own": 6, "theirs": 0}
    assert merits(pair)["price"] == {"kind": "price", **prices}
    assert "price" not in merits(pair.swapped())
    assert coach_for(pair.start).kind_of_mistake(pair, []) == "castle"


def test_a_building_is_named_when_only_one_plan_completes_it():
    state = house_with_one_gap(**LAST_TURN)
    pair = pair_of(state, "worker i4, done, castle red 5, end-turn", "worker k6, done, end-turn")
    assert merits(pair)["completes"] == {
        "kind": "completes",
        "building": HOUSE,
        "seals": 2,
        "when": "now",
        "share": 1,
    }
    assert coach_for(pair.start).kind_of_mistake(pair, []) == "missed-completion"
    assert merits(pair.swapped())["pays-opponent"] == {
        "kind": "pays-opponent",
        "seat": 1,
        "seals": 2,
        "instead": 0,
    }


def test_a_banner_spent_on_one_seal_is_told_with_its_gold():
    state, action = house_with_one_gap({"seals": {"olive": 1}}), "worker k6, done"
    pair = pair_of(state, f"{action}, end-turn", f"{action}, banner, sell olive 1, end-turn")
    assert merits(pair)["keeps-banner"] == {"kind": "keeps-banner", "gold": 2, "left": 3}
    assert merits(pair.swapped())["workers"] == {"kind": "workers", "own": 2, "neutral": 0}
    assert coach_for(pair.start).kind_of_mistake(pair, []) == "sold-early"
    assert coach_for(pair.start).kind_of_mistake(pair.swapped(), []) == "missed-sale"
    for_workers = pair_of(state, f"{action}, end-turn", f"{action}, banner, end-turn")
    for each in (for_workers, for_workers.swapped()):
        assert coach_for(pair.start).kind_of_mistake(each, []) == "workers"


def test_passing_is_told_what_it_left_unused_and_how_far_it_could_have_climbed():
    state = last_round({"hand": ["horse", "fear"], "resources": {"jewels": 1}})
    climb = next(n for n in map(state.move_name, state.legal_moves()) if "glass" in n)
    pair = pair_of(state, climb, "pass, end-turn")
    found = merits(pair)
    reached = pair.trails[0].turns[-1].after.view(0)["players"][0]["glass"]
    assert found["unused"]["cards"] == ["horse"]
    assert (found["climbs"]["instead"], found["climbs"]["share"] >= 0.6) == (0, True)
    assert int(reached[0]) >= 1
    assert merits(pair.swapped()) == {}
    assert coach_for(pair.start).kind_of_mistake(pair, []) == "passed-early"


@pytest.mark.parametrize(
    ("game", "players", "turns"), [("arnak", 1, 2), ("arnak", 2, 5), ("arkadia", 3, 4)]
)
def test_a_line_can_be_stepped_through_and_shows_no_real_secret(game, players, turns):
    state = after_turns(game, {"players": players}, turns)
    seat, (hint,) = state.to_move, meeplehall.hints(state, count=1)
    frames = line_frames(state, hint.to_data())

    Plan.model_validate(json.loads(json.dumps(hint.to_data() | {"frames": frames})), extra="forbid")
    assert hint.line and hint.reasons and 0 <= hint.win_chance <= 1
    steps = [step for frame in frames for step in frame["steps"]]
    assert [step["move"] for step in steps] == hint.move_names + hint.line
    assert {event.get("only", seat) for step in steps for event in step["events"]} == {seat}
    assert bool(frames[0]["rival"]) == (players == 1)
    assert {frame["view"]["seat"] for frame in frames} == {seat}
    assert frames == line_frames(twin_with_other_secrets(state), hint.to_data())


def test_one_purchase_is_not_told_as_two_reasons():
    found = [
        Merit(2.5, {"kind": "affords", "card": "torch"}),
        Merit(1.5, {"kind": "more", "deed": "buy"}),
        Merit(1.0, {"kind": "fear"}),
    ]
    coach = SimpleNamespace(merits=lambda _: found, has_telling_categories=False)
    assert why_better(coach, None, points=3, lead=3) == [found[0], found[2]]
