import json

import pytest

import meeplehall
from tests.server.people import HERE, INVITED, Chair, Person, refusal, taken, two_people


def declare(chair):
    return chair.person.send("PUT", f"{chair.path}/program")


def marks(chair):
    return [seat["program"] for seat in chair.look()["table"]["seats"]]


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_a_program_gets_what_resample_gives(server, game):
    _, bo = two_people(server, game=game, seed="11")
    assert refusal(bo.person.send("GET", f"{bo.path}/state")) == (409, "not-a-program")
    taken(declare(bo))
    real, known = meeplehall.new_game(game, seed=11), bo.person.get(f"{bo.path}/state", seed=5)
    assert known["revision"] == bo.look()["revision"]
    assert known["state"] == real.resample(1, 5).to_json() != real.to_json()
    # So it is what any other deal that fits the seat's knowledge would have given.
    assert known["state"] == real.resample(1, 77).resample(1, 5).to_json()
    first, second = (bo.person.get(f"{bo.path}/state")["state"] for _ in range(2))
    assert first != second and meeplehall.from_json(first).knowledge(1) == real.knowledge(1)


def test_only_the_holder_declares_a_program_or_gets_its_state(server):
    ann, bo = two_people(server)
    taken(declare(bo))
    for other in (ann.person, Person(server)):
        assert refusal(other.send("GET", f"{bo.path}/state")) == (403, "not-your-seat")
        assert refusal(other.send("PUT", f"{bo.path}/program")) == (403, "not-your-seat")


def test_everyone_sees_the_mark_and_the_log_tells_of_it_once(server):
    ann, bo = two_people(server)
    taken(declare(bo)), taken(declare(bo))
    watcher = Chair(Person(server), ann.id)
    assert marks(watcher) == marks(ann) == [False, True]
    assert [entry["kind"] for entry in watcher.look()["log"]] == ["create", "sit", "program"]


def test_a_program_that_sits_down_is_marked_until_it_leaves(server):
    ann, guest = Person(server).create(HERE, INVITED, INVITED), Person(server)
    guest.post(f"{ann.table}/sit", name="Dice", program=True)
    assert marks(ann) == [False, True, False]
    assert ann.look()["log"][-1]["values"] == {"name": "Dice", "by": "program"}
    assert guest.get("/me")["name"] is None
    assert refusal(guest.send("GET", f"{ann.table}/seats/1/state")) == (409, "not-started")
    ann.person.post(f"{ann.table}/seats/1/leave")
    assert marks(ann) == [False] * 3


def test_no_program_plays_in_a_rated_game(server):
    ann = Person(server).create(HERE, INVITED, rated=True)
    sitting = Person(server).send("POST", f"{ann.table}/sit", {"name": "Dice", "program": True})
    assert refusal(sitting) == (409, "rated-table")
    bo = Person(server).sit(ann.id)
    assert refusal(declare(bo)) == (409, "rated-table")
    assert refusal(bo.person.send("GET", f"{bo.path}/state")) == (409, "not-a-program")


def test_a_programs_solo_game_is_not_in_its_authors_record(server):
    ann = Person(server)
    lent, own = ann.create(HERE), ann.create(HERE)
    taken(declare(lent))
    for chair in (lent, own):
        ann.post(f"{chair.path}/resign")
    assert [line["played"] for line in ann.get("/record")["lines"]] == [1]


def test_the_mark_survives_an_export_and_other_files_stay_of_version_1(server):
    files = []
    for is_program in (False, True):
        ann = Person(server).create(HERE, INVITED)
        Person(server).post(f"{ann.table}/sit", name="Dice", program=is_program)
        ann.person.post(f"{ann.table}/abandon")
        files.append(ann.person.get(f"{ann.table}/export"))
    assert [file["version"] for file in files] == [1, 2]
    assert "program" not in json.dumps(files[0])
    imported = taken(Person(server).send("POST", "/import", files[1]))
    assert [seat["program"] for seat in imported["seats"]] == [False, True]


def test_a_deleted_players_name_leaves_the_programs_entry(server):
    ann, bo = two_people(server)
    taken(declare(bo))
    assert bo.person.send("DELETE", "/me").is_success
    assert "Bo" not in json.dumps([entry["values"] for entry in ann.look()["log"]])
