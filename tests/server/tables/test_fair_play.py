"""What everyone is told when someone could know more than their seat shows."""

import pytest

from meeplehall.store.db import schema
from tests.server.people import (
    HERE,
    INVITED,
    Chair,
    Person,
    not_abandoned,
    refusal,
    taken,
    two_people,
)


def known_deal(server, table_id):
    return Chair(Person(server), table_id).look()["table"]["known_deal"]


@pytest.mark.parametrize(
    ("more", "known"), [({}, None), ({"seed": "7"}, "seed"), ({"setup": {}}, "setup")]
)
def test_a_guest_is_told_of_a_known_deal_before_sitting_whatever_the_label(server, more, known):
    ann = Person(server).create(HERE, INVITED, label="tutorial", **more)
    assert known_deal(server, ann.id) == known


def test_an_import_is_a_known_deal_whatever_its_file_says(server):
    ann = Person(server).create(HERE, INVITED)
    ann.person.post(f"{ann.table}/abandon")
    file = not_abandoned(ann.person.get(f"{ann.table}/export"))
    copy = taken(ann.person.send("POST", "/import", file))
    assert (copy["status"], known_deal(server, copy["id"])) == ("waiting", "import")


def rematch_of(chair):
    table = chair.person.post(f"{chair.table}/rematch")
    return Chair(chair.person, table["id"], table["you"]["seats"][0])


def reissued_game(server):
    ann, bo = two_people(server)
    link = Person(server, ann.person.post(f"{bo.path}/reissue")["key"])
    ann.person.post(f"{ann.path}/resign")
    return ann, bo, link


def told_of(chair):
    return [entry["seat"] for entry in chair.look()["log"] if entry["kind"] == "reissue"]


def test_a_reissued_link_that_was_adopted_opens_nothing_in_the_rematch(server):
    ann, bo, link = reissued_game(server)
    bo.person.post("/adopt", key=link.key)
    rematch_of(ann)

    again = rematch_of(bo)

    assert refusal(link.send("GET", f"{again.table}?seat={again.seat}")) == (403, "not-your-seat")
    assert again.look()["position"] and told_of(again) == []
    second_browser = Person(server)
    assert second_browser.post("/adopt", key=link.key)["tables"] == [ann.id]


@pytest.mark.parametrize("adopters", [0, 2])
def test_every_rematch_tells_of_a_link_that_the_host_may_still_use(server, adopters):
    ann, bo, link = reissued_game(server)
    people = [Person(server) for _ in range(adopters)]
    for person in people:
        person.post("/adopt", key=link.key)
    friend = Chair([link, *people][-1], bo.id, 1)
    for _ in range(2):
        ann, friend = rematch_of(ann), rematch_of(friend)
        assert told_of(friend) == [friend.seat]
        ann.person.post(f"{ann.path}/resign")


def marks(person):
    return [(x["hinted"], x["exposed"], x["played"]) for x in person.get("/record")["lines"]]


def test_the_record_marks_games_whose_secrets_were_shown_before_the_end(server):
    person = Person(server)
    clean, exported, played_on = (person.create(HERE) for _ in range(3))
    files = [person.get(f"{exported.table}/export") for _ in range(2)]
    copy = person.post(f"{played_on.table}/play-on", step=0, seat=0)
    assert person.send("POST", f"{clean.table}/play-on", {"step": 9, "seat": 0}).status_code == 404
    assert [entry["kind"] for entry in exported.look()["log"]] == ["create", "peek"]
    assert files[0] == files[1]
    exported.play("pass", revision=0)
    for chair in (clean, exported, played_on):
        person.post(f"{chair.path}/resign")
    person.get(f"{clean.table}/export")

    assert marks(person) == [(False, False, 1), (False, True, 2)]
    assert [known_deal(server, x) for x in (clean.id, exported.id, copy["id"])] == [
        None,
        "seen",
        "play-on",
    ]


def test_the_record_marks_games_with_hints_also_those_that_release_1_stored(server):
    person, service = Person(server), server.runtime.service
    hinted, clean = person.create(HERE), person.create(HERE)
    person.post(f"{hinted.path}/hint", revision=0)
    for chair in (hinted, clean):
        person.post(f"{chair.path}/resign")
    assert marks(person) == [(False, False, 1), (True, False, 1)]

    with service.database.write() as connection:
        for chair in (hinted, clean):
            details = service.tables.open(chair.id)[0].table.model_dump_json(exclude={"hinted"})
            row = schema.tables.update().where(schema.tables.c.id == chair.id)
            connection.execute(row.values(details=details))
    assert marks(person) == [(False, False, 1), (True, False, 1)]


def test_the_command_line_marks_a_solo_game_that_it_exports_too(start, run, tmp_path):
    server = start()
    ann = Person(server).create(HERE)
    run("export", ann.id, tmp_path / "game.json", "--db", tmp_path / "club.db")
    assert known_deal(server, ann.id) == "seen"
