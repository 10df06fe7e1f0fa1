import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.people import BOT, HERE, INVITED, Chair, Person, refusal, taken, two_people
from tests.server.servers import OPERATOR_KEY
from tests.store.games import AWKWARD


def test_a_table_waits_for_its_guests_and_looking_claims_no_seat(server):
    ann = Person(server).create(HERE, INVITED, INVITED)
    guest = Person(server)
    with ann.socket() as room:
        seen = Chair(guest, ann.id).look()
        assert [seat["kind"] for seat in seen["table"]["seats"]] == ["person", "open", "open"]
        assert room.first["position"] is None
        assert refusal(ann.attempt("pass")) == (409, "not-started")
        assert refusal(ann.person.send("GET", f"{ann.table}/replay/0?seat=0"))[1] == "not-started"

        guest.sit(ann.id, AWKWARD)
        table = room.next()["table"]
        assert (table["seats"][1]["name"], table["status"]) == (AWKWARD, "waiting")
        assert guest.sit(ann.id, AWKWARD).seat == 1, "a retry must not take a second seat"
        taken_seat = Person(server).send("POST", f"{ann.table}/sit", {"name": "Cy", "seat": 1})
        assert refusal(taken_seat) == (409, "seat-taken")

        Person(server).sit(ann.id, "Cy")
        assert "pass" in room.next()["updates"][0]["position"]["legal"]
    late = Person(server).send("POST", f"{ann.table}/sit", {"name": "Di"})
    assert refusal(late) == (409, "table-full")


def test_a_private_link_brings_one_seat_to_another_device(server):
    ann, _ = two_people(server)
    ann.person.create(HERE)
    link, phone = ann.person.post(f"{ann.path}/link"), Person(server)

    assert link["url"] == f"{server.url}/table/{ann.id}#key={link['key']}"
    assert phone.post("/adopt", key=link["key"]) == {"tables": [ann.id]}
    you = Chair(phone, ann.id, 0).look()["table"]["you"]
    assert (you["seats"], you["host"]) == ([0], False)
    phone.post("/adopt", key=ann.person.post(f"{ann.path}/link?host=true")["key"])
    assert Chair(phone, ann.id, 0).look()["table"]["you"]["host"]


def test_a_reissue_shuts_out_every_old_key_and_its_open_socket(server):
    ann, bo = two_people(server)
    old_link = bo.person.post(f"{bo.path}/link")["key"]
    with bo.socket() as socket:
        new_link = ann.person.post(f"{bo.path}/reissue")["key"]

        assert socket.next()["problem"]["code"] == "not-your-seat"
        with pytest.raises(ConnectionClosed, match="4403"):
            socket.next()
    assert refusal(bo.person.send("GET", f"{bo.table}?seat=1")) == (403, "not-your-seat")
    assert refusal(bo.person.send("POST", "/adopt", {"key": old_link})) == (404, "bad-link")
    assert Chair(Person(server, new_link), bo.id, 1).look()["log"][-1]["kind"] == "reissue"


@pytest.mark.parametrize(
    ("method", "path", "body", "code"),
    [
        ("POST", "/seats/0/reissue", None, "not-host"),
        ("POST", "/seats/0/bot", {}, "not-host"),
        ("DELETE", "/seats/0/bot", None, "not-host"),
        ("POST", "/abandon", None, "not-host"),
        ("DELETE", "", None, "not-host"),
        ("POST", "/seats/0/link", None, "not-your-seat"),
        ("POST", "/seats/0/resign", None, "not-your-seat"),
        ("POST", "/seats/0/hint", {"revision": 1}, "not-your-seat"),
        ("GET", "/seats/0/why?move=pass", None, "not-your-seat"),
        ("POST", "/chat", {"id": "c", "seat": 0, "text": "hi"}, "not-your-seat"),
        ("GET", "?seat=0", None, "not-your-seat"),
        ("GET", "/replay/0?seat=0", None, "not-your-seat"),
        ("GET", "/replay/0?everything=true", None, "secret-until-over"),
        ("GET", "/export", None, "secret-until-over"),
        ("POST", "/review", None, "secret-until-over"),
        ("GET", "/review", None, "secret-until-over"),
        ("POST", "/play-on", {"step": 0, "seat": 0}, "secret-until-over"),
    ],
)
def test_a_guest_has_no_say_over_the_table_or_another_seat(server, method, path, body, code):
    ann, bo = two_people(server, hints=True)
    assert refusal(bo.person.send(method, ann.table + path, body)) == (403, code)
    assert ann.look()["revision"] == 1


def test_my_games_are_my_own_and_only_the_operator_lists_everyones(server):
    ann, bo = two_people(server)
    newer = bo.person.create(HERE, INVITED)
    ann.play("pass", "end-turn")
    newest = bo.person.create(HERE, INVITED)

    assert [t["id"] for t in bo.person.get("/tables")["tables"]] == [ann.id, newest.id, newer.id]
    assert [t["id"] for t in ann.person.get("/tables")["tables"]] == [ann.id]
    assert bo.person.get("/tables", limit=2)["more"]
    assert refusal(ann.person.send("GET", "/tables?everyone=true")) == (403, "not-operator")
    assert refusal(server.http.get("/api/v1/tables")) == (401, "key-needed")
    operator = Person(server, OPERATOR_KEY)
    assert newer.id in [t["id"] for t in operator.get("/tables", everyone=True)["tables"]]
    assert operator.post(f"{bo.path}/reissue")["key"]
    for secret in ("?seat=0", "/export"):
        assert operator.send("GET", ann.table + secret).status_code == 403


def test_each_seat_shows_how_long_it_has_thought(server):
    ann, bo = two_people(server)
    began = ann.look()["table"]["waiting_since"]
    ended = ann.play("pass", "end-turn")["entry"]["at"]

    table = bo.look()["table"]
    assert table["waiting_since"] == ended
    assert [s["thought"] for s in table["seats"]] == [pytest.approx(ended - began, abs=0.001), 0]


def test_resigning_ends_a_game_of_two(server):
    ann, bo = two_people(server)
    result = bo.person.post(f"{bo.path}/resign")["result"]

    assert (result["winners"], result["places"], result["by_resignation"]) == ([0], [1, 2], True)
    assert ann.look()["position"]["legal"] == []
    assert refusal(ann.attempt("pass")) == (409, "table-over")


def test_with_three_a_bot_plays_on_for_the_resigner_who_comes_last(server):
    ann = Person(server).create(HERE, INVITED, BOT, setup={"round": 5})
    bo = Person(server).sit(ann.id)

    assert bo.person.post(f"{bo.path}/resign")["status"] == "playing"

    assert refusal(bo.person.send("DELETE", f"{bo.path}/bot")) == (409, "resigned")
    result = ann.finish()["result"]
    assert (result["places"][1], result["by_resignation"]) == (3, False)


def test_the_host_hands_a_seat_to_a_bot_and_its_person_takes_it_back(server):
    ann, bo = two_people(server)

    ann.person.post(f"{bo.path}/bot", bot="random")

    assert refusal(bo.attempt("pass")) == (409, "bot-plays-seat")
    export = ann.person.send("GET", f"{ann.table}/export")
    assert refusal(export) == (403, "secret-until-over"), "the absent player may return"
    ann.play("pass", "end-turn")
    ann.wait_for_turn()
    assert taken(bo.person.send("DELETE", f"{bo.path}/bot"))["seats"][1]["bot"] is None
    kinds = [(entry["kind"], entry["seat"]) for entry in ann.look()["log"]]
    assert ("move", 1) in kinds[kinds.index(("bot", 1)) : kinds.index(("return", 1))]


def test_an_abandoned_table_is_kept_and_a_deleted_one_is_gone(server):
    ann, bo = two_people(server)
    assert ann.person.post(f"{ann.table}/abandon")["result"] is None
    assert [t["status"] for t in bo.person.get("/tables")["tables"]] == ["abandoned"]

    with bo.socket() as socket:
        assert ann.person.send("DELETE", ann.table).status_code == 204
        assert socket.next()["problem"]["code"] == "no-such-table"
    assert bo.person.get("/tables")["tables"] == []


def test_a_rematch_seats_the_same_people_once_on_a_new_seed(server):
    ann, bo = two_people(server, seed="7", options={"side": "snake"})
    assert refusal(bo.person.send("POST", f"{bo.table}/rematch")) == (409, "table-not-over")
    bo.person.post(f"{bo.path}/resign")
    assert refusal(Person(server).send("POST", f"{bo.table}/rematch"))[0] == 403

    tables = [chair.person.post(f"{chair.table}/rematch") for chair in (bo, ann)]

    assert tables[0]["id"] == tables[1]["id"] == ann.look()["table"]["rematch"]
    assert [t["seats"][t["you"]["seats"][0]]["name"] for t in tables] == ["Bo", "Ann"]
    assert [t["you"]["host"] for t in tables] == [False, True]
    again = ann.person.post(f"/tables/{tables[0]['id']}/abandon")
    assert (again["options"]["side"], again["chosen_seed"]) == ("snake", False)
    assert again["seed"] != "7"


def test_chat_arrives_as_it_was_typed_and_a_retry_is_said_once(server):
    ann, bo = two_people(server)
    with Chair(Person(server), ann.id).socket() as socket:
        line = bo.person.post(f"{bo.table}/chat", id="c", seat=1, text=AWKWARD)
        assert socket.next()["lines"] == [line]
    assert bo.person.post(f"{bo.table}/chat", id="c", seat=1, text=AWKWARD) == line
    assert [each["text"] for each in ann.look()["chat"]] == [AWKWARD]
