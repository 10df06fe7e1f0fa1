import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import meeplehall
from tests.server.people import BOT, HERE, INVITED, Chair, Person, refusal, taken, two_people
from tests.server.servers import eventually
from tests.store.games import QUIET_HAND


def test_a_move_reaches_the_opponent_a_spectator_and_a_second_tab(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    spectator = Chair(Person(server), ann.id)
    with ann.socket() as tab, bo.socket() as opponent, spectator.socket() as watching:
        reply = ann.play("play funding-car")

        assert tab.next()["updates"] == [reply]
        assert reply["position"]["can_undo"] and "pass" in reply["position"]["legal"]
        for socket in (opponent, watching):
            (update,) = socket.next()["updates"]
            assert update["entry"]["events"] == reply["entry"]["events"] != []
            assert (update["position"]["legal"], update["position"]["can_undo"]) == ([], False)


def test_a_refused_move_gives_its_reason_and_changes_nothing(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    ann.play("play funding-car")
    before = ann.look()

    assert refusal(bo.attempt("pass")) == (409, "not-your-turn")
    assert refusal(ann.attempt("pass", revision=1)) == (409, "stale")
    assert refusal(ann.attempt("pass", revision=3)) == (409, "stale")
    assert refusal(ann.attempt("pass", "end-turn", "pass")) == (409, "turn-over")
    assert refusal(Chair(bo.person, ann.id, 0).attempt("pass", revision=2))[1] == "not-your-seat"
    assert ann.attempt("fly").json()["values"]["reason"] == {"code": "unknown-move"}
    half_legal = ann.attempt("play funding-ship", "end-turn")
    assert refusal(half_legal) == (409, "illegal-move")
    why = ann.person.get(f"{ann.path}/why", move="end-turn")["reason"]
    assert half_legal.json()["values"] == {"move": "end-turn", "reason": why}
    assert ann.person.get(f"{ann.path}/why", move="pass") == {"reason": None}
    assert bo.person.get(f"{bo.path}/why", move="pass")["reason"] == {"code": "not-your-turn"}

    after = ann.look()
    assert (after["revision"], after["position"]) == (before["revision"], before["position"])


def test_a_retried_move_or_undo_is_applied_once_and_gets_the_first_reply(server):
    ann, _ = two_people(server, setup=QUIET_HAND)

    def move(_=None):
        return ann.play("play funding-car", revision=1, request_id="move")

    with ThreadPoolExecutor(4) as threads:
        first, *others = threads.map(move, range(4))
    ann.play("play funding-ship")
    undone = taken(ann.send("undo", revision=3, request_id="undo"))

    assert others == [first] * 3
    assert taken(ann.send("undo", revision=3, request_id="undo")) == undone
    assert move() == first
    assert (ann.look()["revision"], undone["position"]) == (4, first["position"])


def test_a_move_sent_from_before_an_undo_is_stale_though_the_position_is_the_same(server):
    ann, _ = two_people(server, setup=QUIET_HAND)
    ann.play("play funding-car")
    taken(ann.send("undo"))

    assert refusal(ann.attempt("pass", revision=1)) == (409, "stale")
    assert [entry["kind"] for entry in ann.look()["log"]] == ["create", "sit", "undo"]


def test_a_proposed_payment_is_one_request_and_one_step_of_undo(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    start = ann.look()["position"]
    proposal = ann.play("dig camp-coins 1")["position"]["proposal"]
    taken(ann.send("undo"))

    ann.play("dig camp-coins 1", *proposal)

    assert proposal
    assert refusal(bo.send("undo")) == (409, "not-your-turn")
    assert taken(ann.send("undo"))["position"] == start
    assert refusal(ann.send("undo")) == (409, "nothing-to-undo")


def test_news_that_leaves_the_position_alone_spoils_no_move(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    ann.person.post(f"{bo.path}/reissue")
    assert ann.play("pass", revision=1)["revision"] == 3


def test_a_socket_that_returns_is_told_what_happened_meanwhile(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    ann.play("play funding-car")
    ann.play("pass", "end-turn")
    ann.person.post(f"{ann.table}/chat", id="c", seat=0, text="  your go ")

    with bo.socket(since=2) as socket:
        assert [entry["revision"] for entry in socket.first["log"]] == [3]
        assert [line["text"] for line in socket.first["chat"]] == ["your go"]
        assert socket.first["table"]["you"]["your_turn"]
        socket.send(type="ping")
        assert socket.next() == {"type": "pong"}


def test_a_waiting_request_answers_at_the_next_revision_and_not_for_chat(server):
    ann, bo = two_people(server)
    assert bo.look(since=1, wait=0.01)["log"] == []
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(bo.look, since=1, wait=50)
        eventually(lambda: ann.id in server.runtime.hub.subscribers)
        ann.person.post(f"{ann.table}/chat", id="c", seat=0, text="one moment")
        ann.play("pass")
        assert [entry["revision"] for entry in waiting.result()["log"]] == [2]


def test_one_browser_can_hold_several_seats_and_switch_between_them(server):
    ann = Person(server).create(HERE, HERE, seed="7")
    state = meeplehall.new_game("arnak", seed=7)
    with ann.socket() as socket:
        assert socket.first["table"]["you"]["seats"] == [0, 1]
        for seat in (None, 1):
            socket.send(type="watch", key=ann.person.key, seat=seat)
            assert socket.next()["position"]["view"] == state.view(seat)


def test_a_bots_turn_comes_as_one_update_for_each_decision(server):
    ann = Person(server).create(HERE, BOT, seed="7")
    with ann.socket() as socket:
        ann.play("pass", "end-turn")
        socket.next()
        updates = socket.next()["updates"]

    assert [each["revision"] for each in updates] == list(range(2, 2 + len(updates)))
    assert {each["entry"]["seat"] for each in updates} == {1}
    assert len(updates) >= 2
    assert updates[0]["position"]["view"] != updates[-1]["position"]["view"]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"options": {"side": "fish"}}, "allowed values: bird, snake"),
        ({"options": {"leaders": ["captain", "pirate"]}}, "cannot be 'pirate'"),
        ({"options": {"leaders": ["mystic", "mystic"]}}, "names mystic twice"),
        ({"options": {"seed": 1}}, "no option 'seed'"),
        ({"seed": "lucky"}, "whole number"),
        ({"seed": 7}, "seed: Input should be a valid string"),
        ({"seats": [HERE] * 5}, "takes 1 to 4 players"),
        ({"first": 2}, "from 0 to 1"),
        ({"setup": {"round": 9}}, "setup.round"),
        ({"game": "chess"}, "the games are arnak, arkadia"),
    ],
)
def test_a_wrong_table_is_refused_with_the_cause(server, wrong, cause):
    person = Person(server)
    reply = person.send("POST", "/tables", {"game": "arnak", "seats": [HERE, HERE], **wrong})
    assert cause in reply.json()["message"]
    assert person.get("/tables")["tables"] == []


def test_a_fault_in_an_option_carries_the_engines_reason(server):
    body = {"players": 2, "options": {"layout": "stray text"}}
    reply = Person(server).send("POST", "/games/arkadia/check", body)
    assert (refusal(reply), reply.json()["values"]["line"]) == ((422, "bad-option"), 1)


def test_the_starting_player_is_random_unless_chosen(server):
    person = Person(server)
    seats = [{"kind": "here", "name": name} for name in "ABC"]

    def order(first):
        table = person.post("/tables", game="arkadia", seats=seats, first=first)
        assert table["to_move"] == 0
        return "".join(seat["name"] for seat in table["seats"])

    assert order(1) == "BCA"
    assert len({order(None) for _ in range(20)} & {"ABC", "BCA", "CAB"}) > 1


def test_a_chosen_seed_is_exact_and_flagged_to_every_seat(server):
    seed = 2**80 + 1
    typed = f" {seed} ".replace("1", "１")
    ann, bo = two_people(server, seed=typed)

    assert (bo.look()["table"]["chosen_seed"], bo.look()["table"]["seed"]) == (True, None)
    assert ann.look()["position"]["view"] == meeplehall.new_game("arnak", seed=seed).view(0)
    assert ann.person.post(f"{ann.path}/resign")["seed"] == str(seed)


def test_the_rivals_opening_turn_is_in_the_log_and_survives_an_export(server):
    person = Person(server)
    chair = person.create(HERE)
    exported = person.send("GET", f"{chair.table}/export").content
    imported = Chair(person, taken(person.send("POST", "/import", content=exported))["id"], 0)

    for look in chair.look(), imported.look():
        told = [event for event in look["log"][0]["events"] if event["type"] == "rival"]
        assert told == [{"type": "rival", **look["position"]["view"]["rival"]["last"]}]


def test_the_record_counts_only_own_dealt_solo_games_for_each_set_of_options(server):
    person = Person(server)
    played = person.create(HERE, options={"difficulty": 2})
    score = played.finish()["result"]["scores"][0]
    for more in ({"options": {"difficulty": 2}}, {"seed": "1"}, {"setup": {"round": 5}}):
        person.post(f"{person.create(HERE, **more).path}/resign")
    person.create(HERE)
    person.post(f"{person.create(HERE, HERE).path}/resign")
    taken(
        person.send("POST", "/import", content=person.send("GET", f"{played.table}/export").content)
    )

    lines = person.get("/record")["lines"]

    fields = ("chosen_seed", "played", "wins", "losses", "best", "best_table")
    assert {x["options"]["difficulty"]: [x[name] for name in fields] for x in lines} == {
        0: [True, 1, 0, 1, None, None],
        2: [False, 2, 0, 2, score, played.id],
    }
    assert len(lines) == 2
    assert Person(server).get("/record")["lines"] == []


def test_the_example_program_plays_a_whole_game(server):
    host = Person(server).create(INVITED, BOT)
    example = Path(__file__).parents[3] / "examples" / "http_player.py"

    run = subprocess.run(
        [sys.executable, example, f"{server.url}/table/{host.id}"],
        capture_output=True,
        text=True,
        timeout=300,
    )

    assert run.stdout == f"Game over: {host.look()['table']['result']}\n", run.stderr
    assert host.look()["table"]["status"] == "finished"
