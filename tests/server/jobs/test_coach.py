"""The server's side of hints and reviews. Whether the advice is good is tested with the coach."""

import json
from functools import partial

from meeplehall.server.http.routes import coach
from meeplehall.server.jobs import reviews
from tests.server import faulty_bots
from tests.server.people import BOT, HERE, Chair, Person, refusal, taken, two_people
from tests.server.servers import eventually, server_in_thread

# Few moves are open, so the search is quick even uncompiled.
LAST_ROUND = {"round": 5, "players": [{"hand": ["funding-car"], "resources": {"coins": 0}}] * 2}


def short_game(server):
    ann, bo = two_people(server, setup=LAST_ROUND)
    ann.play("play funding-car")
    for chair in (ann, bo):
        chair.play("pass", "end-turn")
    assert ann.look()["table"]["status"] == "finished"
    return ann


def review_when(chair, status):
    def reached():
        review = chair.person.get(f"{chair.table}/review")
        return review["status"] == status and review

    return eventually(reached, 240)


def test_hints_are_off_between_people_unless_the_table_chose_them(server):
    ann, _ = two_people(server)
    reply = ann.person.send("POST", f"{ann.path}/hint", {"revision": 1})
    assert refusal(reply) == (403, "hints-off")
    assert Person(server).create(HERE, BOT).look()["table"]["hints"]
    assert not Person(server).create(HERE, BOT, hints=False).look()["table"]["hints"]


def test_a_hint_can_be_followed_and_everyone_is_told_only_that_it_was_asked(server):
    ann, bo = two_people(server, setup=LAST_ROUND, hints=True)
    out_of_turn = bo.person.send("POST", f"{bo.path}/hint", {"revision": 1})

    answer = ann.person.post(f"{ann.path}/hint", revision=1)

    assert refusal(out_of_turn) == (409, "not-your-turn")
    entry = bo.look()["log"][-1]
    assert (entry["revision"], entry["kind"], entry["seat"]) == (answer["revision"], "hint", 0)
    assert (entry["events"], entry["values"]) == ([], {})
    ann.play(*answer["hints"][0]["moves"], revision=1)


def test_a_hint_that_fails_is_not_logged(server, monkeypatch):
    monkeypatch.setattr(coach, "find_hints", partial(faulty_bots.raise_error, level=None))
    ann = Person(server).create(HERE)
    reply = ann.person.send("POST", f"{ann.path}/hint", {"revision": 0})
    assert (refusal(reply), ann.look()["revision"]) == ((503, "hint-failed"), 0)


def test_a_review_goes_on_after_a_restart_and_is_kept(start, tmp_path, monkeypatch):
    monkeypatch.setattr(reviews, "judge_turn", faulty_bots.judge_only_the_first_turn)
    with server_in_thread(tmp_path / "club.db") as server:
        ann = short_game(server)
        assert ann.person.get(f"{ann.table}/review")["status"] == "none"
        assert ann.person.post(f"{ann.table}/review")["total"] == 2
        eventually(lambda: ann.person.get(f"{ann.table}/review")["done"] == 1)
    monkeypatch.undo()

    ann.person.server = start()
    done = review_when(ann, "done")

    first, second = done["review"]["turns"]
    assert ("loss" in first, "loss" in second) == (False, True), "the first is not redone"
    assert (first["seat"], second["seat"], done["done"]) == (0, 1, 2)
    assert ann.person.post(f"{ann.table}/review") == done


def test_a_review_that_fails_three_times_says_so_and_can_be_asked_again(start, monkeypatch, caplog):
    monkeypatch.setattr(reviews, "judge_turn", faulty_bots.raise_error)
    ann = short_game(start())

    ann.person.post(f"{ann.table}/review")

    review_when(ann, "failed")
    assert caplog.text.count("the review of turn 0 failed") == 3
    assert ann.person.post(f"{ann.table}/review")["status"] == "running"


def test_bots_alone_and_a_review_hold_up_no_persons_turn_or_hint(start, monkeypatch):
    monkeypatch.setattr(reviews, "judge_turn", faulty_bots.hang)
    server = start(think=faulty_bots.hang_as_expert, bot_workers=2, bot_timeout=600)
    expert = {"kind": "bot", "bot": "expert", "name": '"bot":null'}
    for _ in range(4):
        Person(server).create(expert, expert)
    handed_over = Person(server).create(HERE)
    handed_over.person.post(f"{handed_over.path}/bot", bot="expert")
    finished = short_game(server)
    finished.person.post(f"{finished.table}/review")
    eventually(lambda: server.runtime.bots_alone.running and server.runtime.reviews.running)

    ann = Person(server).create(BOT, HERE, setup=LAST_ROUND)

    revision = ann.wait_for_turn()["revision"]
    assert ann.person.post(f"{ann.path}/hint", revision=revision)["hints"]
    assert handed_over.id not in server.runtime.bots.running


def test_a_review_advances_while_bots_alone_have_turns_to_play(start, monkeypatch):
    monkeypatch.setattr(reviews, "judge_turn", faulty_bots.judge_nothing)
    server = start(think=faulty_bots.slowly_at_random, bot_workers=2)
    ann = short_game(server)
    crowd = [Person(server).create(BOT, BOT) for _ in range(10)]

    ann.person.post(f"{ann.table}/review")

    assert review_when(ann, "done")["done"] == 2
    assert {table.look()["table"]["status"] for table in crowd} == {"playing"}


def test_the_only_persons_review_omits_undone_moves_and_grows_with_the_game(server, monkeypatch):
    monkeypatch.setattr(reviews, "judge_turn", faulty_bots.judge_nothing)
    ann = Person(server).create(HERE, seed="7")
    assert refusal(ann.person.send("POST", f"{ann.table}/review")) == (409, "nothing-to-review")
    ann.play("dig camp-coins 1")
    taken(ann.send("undo"))
    totals = []
    for play_further in (lambda: ann.play("pass", "end-turn"), ann.finish):
        play_further()
        totals.append(ann.person.post(f"{ann.table}/review")["total"])
        turns = review_when(ann, "done")["review"]["turns"]
        assert (len(turns), turns[0]["played"]) == (totals[-1], ["pass", "end-turn"])
    assert totals[0] == 1 < totals[1]


def test_the_command_reviews_a_table_or_a_file_but_not_others_unfinished_game(run, start, tmp_path):
    server = start(tmp_path / "meeplehall.db")
    ann = short_game(server)
    unfinished, _ = two_people(server)
    run("export", ann.id, tmp_path / "game.json")

    from_file = json.loads(run("review", tmp_path / "game.json", "--json"))
    printed = run("review", ann.id)

    assert ann.person.get(f"{ann.table}/review")["review"] == from_file
    assert "Costliest turns of 0: Ann" in printed
    assert "cannot be reviewed" in run.failing("review", unfinished.id)


def test_playing_on_starts_a_new_game_against_bots_and_leaves_the_old_one(server):
    ann = short_game(server)
    before = ann.person.send("GET", f"{ann.table}/export").content
    visitor = Person(server)

    table = visitor.post(f"{ann.table}/play-on", step=1, seat=1, bot="random")

    again = Chair(visitor, table["id"], 1)
    assert ([seat["bot"] for seat in table["seats"]], table["origin"]) == (
        ["random", None],
        "play-on",
    )
    assert again.look()["position"]["view"] == visitor.get(f"{ann.table}/replay/1", seat=1)["view"]
    again.play("play funding-car")
    assert again.finish()["status"] == "finished"
    assert ann.person.send("GET", f"{ann.table}/export").content == before
    for step, code in ((2, "table-over"), (3, "no-such-step")):
        assert (
            refusal(visitor.send("POST", f"{ann.table}/play-on", {"step": step, "seat": 0}))[1]
            == code
        )
