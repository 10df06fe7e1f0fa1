"""The routes that search a spot. Whether the advice is good is tested with the coach."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial

from meeplehall.server.http.routes import analysis
from meeplehall.server.settings import Limits
from tests.server import faulty_bots
from tests.server.jobs.test_coach import LAST_ROUND
from tests.server.people import BOT, HERE, Person, refusal

RANKING = "/analysis/ranking"


def last_round(setup=LAST_ROUND):
    return {"kind": "setup", "game": "arnak", "players": 2, "seed": "7", "setup": setup}


def test_the_ranking_is_for_the_seat_to_move_and_its_plans_can_be_played(server):
    ann, spot = Person(server), {"source": last_round(), "moves": ["pass", "end-turn"]}

    ranking = ann.post(RANKING, **spot)

    legal = ann.post("/analysis/position", **spot)["position"]["legal"]
    main_actions = {move for move in legal if move.startswith(("dig", "pass"))}
    assert ranking["seat"] == 1
    assert {each["action"] for each in ranking["actions"]} >= main_actions > {"pass"}
    worst = ranking["actions"][-1]["moves"]
    assert ann.post("/analysis/verdict", **spot, plan=worst)["plan"]["moves"] == worst
    illegal = ann.send("POST", "/analysis/verdict", {**spot, "plan": ["end-turn"]})
    assert refusal(illegal) == (409, "illegal-move")


def test_the_ranking_does_not_depend_on_what_the_mover_cannot_see(server):
    def ranked(hand, deck):
        players = [LAST_ROUND["players"][0], {"hand": [hand], "deck": [deck]}]
        return Person(server).post(RANKING, source=last_round({"round": 5, "players": players}))

    assert ranked("funding-car", "fear") == ranked("fear", "funding-car")


def test_advice_on_a_game_that_is_being_played_is_noted_as_one_hint(server):
    ann = Person(server).create(HERE, BOT, setup=LAST_ROUND)
    source = {"kind": "replay", "table": ann.id, "step": 0}

    def hints():
        return [entry["seat"] for entry in ann.look()["log"] if entry["kind"] == "hint"]

    ann.person.post("/analysis/verdict", source=source, plan=["pass"])
    assert hints() == [0]
    ann.person.post(RANKING, source=source)
    assert hints() == [0]
    ann.play("pass", "end-turn")


def test_searches_are_limited_and_hold_up_no_game(start, monkeypatch, tmp_path):
    gate = tmp_path / "gate"
    monkeypatch.setattr(analysis, "analyse_position", partial(faulty_bots.fail_after, gate))
    server = start(limits=Limits(queued_hints=2), bot_workers=2, bot_timeout=600)
    body = {"source": last_round()}
    assert server.http.post(f"/api/v1{RANKING}", json=body).json()["code"] == "key-needed"

    with ThreadPoolExecutor() as people:
        asked = [people.submit(Person(server).send, "POST", RANKING, body) for _ in range(3)]
        try:
            first = next(as_completed(asked, 60)).result()
            table = Person(server).create(BOT, HERE).wait_for_turn()["table"]
        finally:
            gate.touch()

    assert (refusal(first), table["you"]["your_turn"]) == ((503, "bots-busy"), True)
    assert sum(refusal(each.result()) == (503, "hint-failed") for each in asked) == 2
