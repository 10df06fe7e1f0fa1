"""Positions that are no stored table."""

import pytest

import meeplehall
from tests.server.jobs.test_coach import short_game
from tests.server.people import BOT, HERE, Chair, Person, refusal, two_people

POSITION = "/analysis/position"


def step_of(chair, step=0, **more):
    return {"kind": "replay", "table": chair.id, "step": step, **more}


def new_game(game="arnak", **more):
    return {"kind": "setup", "game": game, "players": 2, "seed": "7", **more}


@pytest.mark.parametrize("game", ["arnak", "arkadia"])
def test_any_seat_can_be_played_and_the_eyes_follow_the_mover(server, game):
    state, moves = meeplehall.new_game(game, players=2, seed=7), []
    while state.to_move == 0:
        moves.append(state.move_name(state.legal_moves()[-1]))
        state.apply(state.legal_moves()[-1])
    anyone = Person(server)

    shown = anyone.post(POSITION, source=new_game(game), moves=moves)
    fixed = anyone.post(POSITION, source=new_game(game), moves=moves, seat=0)

    assert (shown["seat"], shown["position"]["view"]) == (1, state.view(1))
    assert shown["position"]["legal"] == [state.move_name(move) for move in state.legal_moves()]
    assert [entry["seat"] for entry in shown["log"]] == [0] * len(moves)
    assert (fixed["position"]["view"], fixed["position"]["legal"]) == (state.view(0), [])
    assert anyone.get("/tables")["tables"] == []


def test_a_finished_game_opens_to_anyone_with_its_own_deal(server):
    ann, anyone = short_game(server), Person(server)
    shown = anyone.post(POSITION, source=step_of(ann, 1), history=True)
    ended = anyone.post(POSITION, source=step_of(ann, 1), moves=["pass", "end-turn"])

    assert shown["position"]["view"] == anyone.get(f"{ann.table}/replay/1", seat=1)["view"]
    assert "pass" in {event["type"] for event in shown["history"]}
    assert not any("only" in event for event in shown["history"])
    assert (shown["result"], ended["result"]) == (None, ann.look()["table"]["result"])


@pytest.mark.parametrize(
    ("route", "more"),
    [
        ("position", {}),
        ("why", {"move": "pass"}),
        ("play-on", {"seat": 0}),
        ("ranking", {}),
        ("verdict", {"plan": ["pass"]}),
    ],
)
def test_a_live_game_opens_only_to_its_one_person(server, route, more):
    ann, bo = two_people(server)
    alone = Person(server).create(HERE, BOT)
    for person, chair in ((ann.person, ann), (bo.person, ann), (bo.person, alone)):
        reply = person.send("POST", f"/analysis/{route}", {"source": step_of(chair), **more})
        assert refusal(reply) == (403, "secret-until-over")


def test_a_live_game_shows_nothing_of_its_deal_and_is_not_marked(server):
    def game_with(hand, deck):
        players = [{"hand": ["fear"], "deck": deck}, {"hand": hand, "deck": deck[::-1]}]
        chair = Person(server).create(HERE, BOT, seed="7", setup={"players": players})
        source = step_of(chair, known_to=1)
        return chair, chair.person.post(POSITION, source=source, seat=1)

    ann, first = game_with(["funding-car"], ["exploration-car", "fear"])
    _, second = game_with(["exploration-car"], ["funding-car", "fear"])
    plain = Person(server).create(HERE, seed="7")
    plain.person.post(POSITION, source=step_of(plain), moves=["pass", "end-turn"])

    assert first["source"]["known_to"] == 0
    hands = [each["position"]["view"]["private"][1] for each in (first, second)]
    assert hands[0] == hands[1]
    assert (ann.look()["revision"], plain.look()["revision"]) == (0, 0)


def test_a_turn_can_be_entered_after_its_draw_even_in_a_live_game(server):
    ann = Person(server).create(
        HERE, BOT, setup={"players": [{"idols": 1, "deck": ["hat", "dog", "horse", "tent"]}, {}]}
    )
    ann.play("idol draw")
    ann.play("pass", "end-turn")
    hand = ann.person.get(f"{ann.table}/replay/0", seat=0)["view"]["private"][0]["hand"]
    events = [event for entry in ann.look()["log"] for event in entry["events"]]
    drawn = next(event["cards"] for event in events if event["type"] == "drew")

    shown = ann.person.post(POSITION, source=step_of(ann, played=1), moves=["pass"])

    assert sorted(shown["position"]["view"]["private"][0]["hand"]) == sorted(hand + drawn)
    told = shown["log"][0]["values"]
    assert (told["move"], told["reveal"], told["pending"]["do"]) == ("pass", False, "main-action")
    too_far = ann.person.send("POST", POSITION, {"source": step_of(ann, played=4)})
    assert refusal(too_far) == (404, "no-such-step")


def test_a_bad_spot_is_refused_with_its_cause(server):
    ann = short_game(server)

    def refused(**body):
        return ann.person.send("POST", POSITION, body)

    illegal = refused(source=new_game(), moves=["pass", "pass"])
    assert (refusal(illegal), illegal.json()["values"]["index"]) == ((409, "illegal-move"), 1)
    assert refusal(refused(source=new_game(), moves=["pass"] * 2001)) == (422, "bad-request")
    assert refusal(refused(source=new_game(setup={"round": 9}))) == (422, "bad-option")
    assert refusal(refused(source=new_game(), seat=2)) == (404, "no-such-seat")
    assert refusal(refused(source=step_of(ann, known_to=2))) == (404, "no-such-seat")
    assert refusal(refused(source=step_of(ann, 9))) == (404, "no-such-step")


def test_the_engine_says_why_a_move_is_not_open(server):
    ask = Person(server).post
    assert ask("/analysis/why", source=new_game(), move="pass")["reason"] is None
    assert ask("/analysis/why", source=new_game(), move="end-turn")["reason"]["code"]


def test_playing_on_starts_at_the_spot(server):
    ann, bo = short_game(server), Person(server)
    spot = {"source": step_of(ann, 1), "moves": ["play funding-car"]}

    table = bo.post("/analysis/play-on", **spot, seat=1, bot="random", name="Bo")

    chair = Chair(bo, table["id"], 1)
    assert chair.look()["position"]["view"] == bo.post(POSITION, **spot)["position"]["view"]
    assert (table["known_deal"], chair.finish()["status"]) == ("play-on", "finished")
    over = {"source": step_of(ann, 2), "seat": 0}
    assert refusal(bo.send("POST", "/analysis/play-on", over)) == (409, "table-over")
