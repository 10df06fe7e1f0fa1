import json
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from meeplehall.server import runtime
from meeplehall.server.settings import Limits
from meeplehall.store.players import devices, joining
from meeplehall.store.queries.keys import hash_key
from tests.server.people import HERE, INVITED, Chair, Person, refusal, taken, two_people
from tests.server.players.steps import code_of, id_of, other_device, players_in, sign_out, tables_of
from tests.server.servers import OPERATOR_KEY
from tests.store.games import AWKWARD
from tests.store.postgres import shared_postgres


def test_a_key_is_one_player_who_keeps_the_first_name_until_it_is_changed(server):
    ann = Person(server)
    with ThreadPoolExecutor(4) as pool:
        (player,) = set(pool.map(id_of, [ann] * 4))
    assert ann.get("/me") == {"id": player, "name": None}
    chair = ann.create(HERE)
    ann.create({"kind": "here", "name": "Annie"})

    assert ann.get("/me")["name"] == "Ann" and players_in(chair) == [player]
    assert taken(ann.send("PATCH", "/me", {"name": AWKWARD})) == ann.get("/me")
    assert ann.get("/me")["name"] == AWKWARD
    assert refusal(ann.send("PATCH", "/me", {"name": " "})) == (422, "bad-request")
    assert refusal(ann.send("PATCH", "/me", {"name": "x" * 600_000})) == (413, "too-large")
    assert player not in json.dumps(ann.get(f"{chair.table}/export"))


def test_two_devices_become_one_player_with_all_their_games_past_and_future(server):
    ann, bo = two_people(server)
    laptop = Person(server)
    solo = laptop.create({"kind": "here", "name": "Laptop"})
    laptop.post(f"{solo.path}/resign")
    tablet = other_device(laptop)
    link = ann.person.post("/me/links")
    preview = laptop.post("/me/join/preview", code=link["code"])

    joined = laptop.post("/me/join", code=link["code"])
    later = tablet.create(HERE)

    assert link["url"] == f"{server.url}/#join={link['code']}"
    assert preview == {"player": joined, "own_tables": 1, "own_ways_in": 1}
    assert joined == ann.person.get("/me") == tablet.get("/me") and joined["name"] == "Ann"
    for device in (ann.person, laptop, tablet):
        assert tables_of(device) == {ann.id, solo.id, later.id}
        assert device.get("/record")["lines"][0]["played"] == 1
    assert players_in(solo) == [joined["id"]]
    assert Chair(laptop, ann.id, 0).play("pass")["revision"] == 2
    assert laptop.post(f"{ann.table}/abandon")["status"] == "abandoned"
    assert tables_of(bo.person) == {ann.id}


def test_a_device_can_switch_and_leave_its_player_behind(server):
    ann, bo = two_people(server)
    shared = other_device(bo.person)
    shared.post("/me/join", code=code_of(ann.person), merge=False)

    assert id_of(shared) == id_of(ann.person) != id_of(bo.person)
    assert shared.get(ann.table)["table"]["you"]["seats"] == [0]
    assert len(bo.person.get("/me/devices")["devices"]) == 1 and bo.look()["position"]


def test_a_link_is_good_once_even_in_a_race(server):
    ann, rivals = Person(server), [Person(server) for _ in range(6)]
    body = {"code": code_of(ann)}
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda rival: rival.send("POST", "/me/join", body), rivals))

    assert sorted(reply.status_code for reply in replies) == [200] + [404] * 5
    assert [id_of(rival) for rival in rivals].count(id_of(ann)) == 1


def test_a_link_is_good_for_ten_minutes(server, monkeypatch):
    ann, now = Person(server), time.time()
    codes = {}
    for age in (590, 601):
        with monkeypatch.context() as then:
            then.setattr(joining, "time", SimpleNamespace(time=lambda age=age: now - age))
            codes[age] = {"code": code_of(ann)}

    assert refusal(Person(server).send("POST", "/me/join", codes[601])) == (404, "bad-code")
    assert Person(server).post("/me/join", **codes[590])["id"] == id_of(ann)


def test_opponents_are_merged_only_once_their_game_is_over(server):
    ann, bo = two_people(server)
    code = {"code": code_of(ann.person)}

    assert refusal(bo.person.send("POST", "/me/join", code)) == (409, "same-table")
    assert refusal(bo.person.send("GET", f"{bo.table}?seat=0")) == (403, "not-your-seat")
    bo.person.post(f"{bo.path}/resign")
    assert players_in(ann) == [id_of(ann.person), id_of(bo.person)]
    bo.person.post("/me/join", **code)
    assert players_in(ann) == [id_of(ann.person)] * 2


def test_a_seats_link_never_leads_to_its_player(server):
    ann, _ = two_people(server)
    ann.person.create(HERE)
    link = Person(server, ann.person.post(f"{ann.path}/link")["key"])

    for reached in (link, other_device(link)):
        assert id_of(reached) != id_of(ann.person) and tables_of(reached) == {ann.id}
        assert Chair(reached, ann.id, 0).look()["table"]["you"]["host"] is False
    joining_ann = link.send("POST", "/me/join", {"code": code_of(ann.person)})
    assert refusal(joining_ann) == (403, "shared-key")
    assert players_in(ann)[0] == id_of(ann.person)


def test_adopting_a_key_gives_its_present_seats_and_not_its_player(server):
    ann, taker = Person(server).create(HERE), Person(server)
    taker.post("/adopt", key=ann.person.key)
    ann.person.create(HERE)

    assert tables_of(taker) == {ann.id} and id_of(taker) != id_of(ann.person)


def test_a_seat_becomes_the_result_of_whoever_takes_it_over(server):
    screen = Person(server).create(HERE, HERE)
    friend, stand_in = Person(server), Person(server)
    friend.post("/adopt", key=screen.person.post(f"{screen.table}/seats/1/link")["key"])
    assert players_in(screen) == [id_of(screen.person), id_of(friend)]

    stand_in.post("/adopt", key=screen.person.post(f"{screen.table}/seats/1/reissue")["key"])
    screen.play("pass", "end-turn")
    assert players_in(screen) == [id_of(screen.person), id_of(stand_in)]


def assert_signed_out(socket):
    assert socket.next()["problem"]["code"] == "signed-out"
    with pytest.raises(ConnectionClosed, match="4401"):
        socket.next()


def test_a_signed_out_device_holds_nothing_and_its_links_are_void(server):
    ann, bo = two_people(server)
    phone = other_device(ann.person)
    spare = {"code": code_of(phone)}
    own = phone.get("/me/devices")["devices"][0]["id"]
    assert refusal(bo.person.send("DELETE", f"/me/devices/{own}")) == (404, "no-such-device")

    with Chair(phone, ann.id, 0).socket() as socket, ann.socket() as kept:
        sign_out(ann.person, phone)
        assert_signed_out(socket)
        ann.play("pass")
        assert kept.next()["updates"][0]["revision"] == 2

    assert refusal(Chair(phone, ann.id, 0).attempt("end-turn", revision=2)) == (
        403,
        "not-your-seat",
    )
    assert refusal(Person(server).send("POST", "/me/join", spare)) == (404, "bad-code")
    assert refusal(Person(server).send("POST", "/adopt", {"key": phone.key})) == (404, "bad-link")
    assert tables_of(phone) == set() and id_of(phone) != id_of(ann.person)


def test_signing_out_closes_sockets_on_another_server(start, monkeypatch):
    monkeypatch.setattr(runtime, "SWEEP_SECONDS", 3600)
    address = shared_postgres().new_database()
    ann, elsewhere = Person(start(address)).create(HERE, INVITED), start(address)
    phone = other_device(ann.person, elsewhere)
    lobby_url = f"ws://127.0.0.1:{elsewhere.port}/api/v1/lobby/socket"
    with Chair(phone, ann.id).socket() as socket, connect(lobby_url, proxy=None) as home_page:
        home_page.send(json.dumps({"type": "watch", "key": phone.key}))
        home_page.recv(90)
        sign_out(ann.person, phone)

        assert_signed_out(socket)
        assert json.loads(home_page.recv(90))["problem"]["code"] == "signed-out"


def test_a_sign_out_that_no_notice_told_of_is_found_by_the_sweep(start, monkeypatch):
    monkeypatch.setattr(runtime, "SWEEP_SECONDS", 0.1)
    ann = Person(start()).create(HERE)
    with ann.socket() as socket:
        with ann.person.server.runtime.database.write() as connection:
            devices.sign_out(connection, devices.find(connection, hash_key(ann.person.key)))
        assert_signed_out(socket)


def test_an_open_table_learns_of_the_seats_that_a_merge_brings(server):
    ann, _ = two_people(server)
    laptop = Chair(Person(server), ann.id)
    id_of(laptop.person)
    with laptop.socket() as socket:
        laptop.person.post("/me/join", code=code_of(ann.person))
        assert socket.next()["table"]["you"]["seats"] == [0]


def test_only_the_operator_makes_a_recovery_link_and_it_leaves_a_mark(server):
    ann, bo = two_people(server)
    operator, found = Person(server, OPERATOR_KEY), Person(server)
    path = f"/players/{id_of(bo.person)}/recovery"
    code = {"code": operator.post(path)["code"]}

    assert refusal(ann.person.send("POST", path)) == (403, "not-operator")
    assert refusal(operator.send("POST", "/players/nobody/recovery")) == (404, "no-such-player")
    assert refusal(operator.send("POST", "/me/join", code)) == (403, "shared-key")
    found.post("/me/join", **code)
    assert tables_of(found) == {bo.id}
    ways = {device["joined_by"] for device in bo.person.get("/me/devices")["devices"]}
    assert ways == {None, "recovery"}


def test_one_address_brings_only_so_many_new_players(start):
    server = start(limits=Limits(players_per_day=1))
    ann = Person(server)
    assert id_of(ann) == id_of(ann)
    assert refusal(Person(server).send("GET", "/me")) == (429, "too-many-players")
