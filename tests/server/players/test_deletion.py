import json

from sqlalchemy import select

from meeplehall.store.db import schema
from meeplehall.store.queries.keys import hash_key
from tests.server.people import HERE, INVITED, Chair, Person, refusal, taken, two_people
from tests.server.players.steps import id_of, other_device, tables_of
from tests.server.servers import OPERATOR_KEY


def delete(person):
    assert person.send("DELETE", "/me").status_code == 204


def say(chair, text):
    chair.person.post(f"{chair.table}/chat", id=text.replace(" ", "-"), seat=chair.seat, text=text)


def whole_database(server):
    with server.runtime.database.read() as connection:
        tables = schema.metadata.sorted_tables
        return repr([connection.execute(select(table)).all() for table in tables])


def test_a_deleted_player_leaves_an_anonymous_seat_and_nothing_else(server):
    ann, gone = Person(server).create(HERE, INVITED), Person(server)
    played = gone.sit(ann.id, "Zebedee")
    gone.send("PUT", f"{played.path}/name", {"name": "Zebedee II"})
    say(played, "Zebedee here")
    say(ann, "hello")
    ann.person.post(f"{ann.path}/resign")
    # At another table they sat between two others, and hold nothing any more.
    other = Person(server).create(HERE, INVITED, INVITED)
    for person, name in ((Person(server), "Before"), (gone, "Zebedee"), (Person(server), "After")):
        chair = person.sit(other.id, name)
        say(chair, f"{name} speaks")
        person.post(f"{chair.path}/leave")
    player, phone, result = id_of(gone), other_device(gone), ann.look()["table"]["result"]
    assert "Zebedee" in whole_database(server)

    with ann.socket() as socket:
        delete(gone)
        pushed = socket.next()

    stored = whole_database(server)
    assert not [x for x in ("Zebedee", player, hash_key(phone.key)) if x in stored]
    for seen in (pushed, ann.look()):
        assert [seat["name"] for seat in seen["table"]["seats"]] == ["Ann", None]
        assert seen["table"]["result"] == result
        assert [line["text"] for line in seen["chat"]] == ["hello"]
    left = other.look()
    assert [line["text"] for line in left["chat"]] == ["Before speaks", "After speaks"]
    names = [entry["values"].get("name") for entry in left["log"] if entry["kind"] == "sit"]
    assert names == ["Before", None, "After"]
    assert tables_of(phone) == set()
    assert taken(ann.person.send("POST", "/import", ann.person.get(f"{ann.table}/export")))
    rematch = ann.person.post(f"{ann.table}/rematch")
    assert sorted(seat["kind"] for seat in rematch["seats"]) == ["open", "person"]


def test_nobody_is_left_waiting_for_a_deleted_player(server):
    duel, bo = two_people(server)
    gone = duel.person
    waiting, three = gone.create(HERE, INVITED, INVITED), gone.create(HERE, INVITED, INVITED)
    alone = gone.create(HERE)
    link = Person(server, gone.post(f"{waiting.path}/link")["key"])
    at_waiting, at_three = bo.person.sit(waiting.id), bo.person.sit(three.id)
    Person(server).sit(three.id, "Cy")

    delete(gone)

    assert bo.look()["table"]["result"]["winners"] == [1]
    table = at_waiting.look()["table"]
    assert table["seats"][0]["kind"] == "open" and table["you"]["host"]
    assert tables_of(link) == set()
    assert at_three.wait_for_turn()["table"]["seats"][0]["resigned"]
    assert refusal(bo.person.send("GET", alone.table)) == (404, "no-such-table")


def test_a_seat_that_another_player_holds_too_is_played_on(server):
    ann, bo = two_people(server)
    heir = Chair(Person(server), ann.id, 0)
    heir.person.post("/adopt", key=ann.person.post(f"{ann.path}/link")["key"])
    delete(ann.person)

    heir.play("pass", "end-turn")
    assert bo.look()["table"]["you"]["your_turn"]


def test_the_download_holds_ones_own_data_and_no_secret(server):
    ann, bo = two_people(server)
    say(ann, "from Ann")
    say(bo, "from Bo")
    other_device(bo.person)
    seed = server.runtime.service.tables.open(ann.id)[0].table.seed

    data = bo.person.get("/me/data")

    assert data["player"]["name"] == "Bo" and len(data["devices"]) == 2
    assert [table["url"] for table in data["tables"]] == [f"{server.url}/table/{bo.id}"]
    assert [line["text"] for line in data["chat"]] == ["from Bo"]
    secrets = (seed, bo.person.key, hash_key(bo.person.key), hash_key(OPERATOR_KEY))
    assert not [secret for secret in secrets if secret in json.dumps(data)]
