import pytest

import meeplehall
from tests.server.people import (
    BOT,
    HERE,
    INVITED,
    Chair,
    Person,
    not_abandoned,
    refusal,
    taken,
    two_people,
)


def names(chair):
    return [seat["name"] for seat in chair.person.get(chair.table)["table"]["seats"]]


def waiting_for_a_third(server):
    ann = Person(server).create(HERE, INVITED, INVITED)
    return ann, Person(server).sit(ann.id)


@pytest.mark.parametrize("by_host", [False, True])
def test_a_seat_that_is_left_or_emptied_is_open_and_no_old_key_holds_it(server, by_host):
    ann, bo = waiting_for_a_third(server)
    link = Person(server, bo.person.post(f"{bo.path}/link")["key"])
    said = bo.person.post(f"{bo.table}/chat", id="c", seat=1, text="wrong table")
    with bo.socket() as socket:
        for _retry in range(2):
            table = (ann if by_host else bo).person.post(f"{bo.path}/leave")
        assert socket.next()["problem"]["code"] == "not-your-seat"

    seat = table["seats"][1]
    assert (seat["kind"], seat["name"], table["revision"]) == ("open", None, 2)
    assert seat["vacated"] > said["at"] and table["known_deal"] is None
    assert ann.look()["log"][-1]["values"] == {"was": "Bo", **({"by": "host"} if by_host else {})}
    assert Person(server).sit(ann.id, "Cy").seat == 1
    for person in (bo.person, link):
        assert refusal(person.send("GET", f"{bo.table}?seat=1")) == (403, "not-your-seat")
        assert person.get("/tables")["tables"] == []


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_trying_a_seat_in_the_waiting_room_shows_nothing_of_its_cards(server, game):
    ann = Person(server).create(HERE, INVITED, INVITED, game=game)
    seated, standing = Person(server).sit(ann.id).look(), Chair(Person(server), ann.id).look()
    assert (seated["position"], seated["log"]) == (None, standing["log"])


def test_a_guest_empties_no_other_seat_and_does_not_stop_a_game_by_leaving(server):
    ann, bo = waiting_for_a_third(server)
    assert refusal(bo.person.send("POST", f"{ann.path}/leave")) == (403, "not-host")
    ann.person.post(f"{ann.table}/seats/2/bot")
    assert refusal(bo.person.send("POST", f"{bo.path}/leave")) == (409, "already-started")
    assert refusal(ann.person.send("POST", f"{ann.table}/seats/2/leave")) == (409, "not-a-person")
    bo.person.post(f"{bo.path}/resign")
    assert refusal(ann.person.send("POST", f"{bo.path}/leave")) == (409, "resigned")


def test_the_host_takes_a_bot_out_of_the_waiting_room(server):
    ann = Person(server).create(HERE, INVITED, BOT)
    assert ann.person.post(f"{ann.table}/seats/2/leave")["seats"][2]["bot"] is None


@pytest.mark.parametrize("rematched", [False, True])
def test_an_importer_gives_a_seat_to_a_friend_and_the_game_goes_on(server, rematched):
    first, _ = two_people(server)
    first.play("pass", "end-turn")
    first.person.post(f"{first.table}/abandon")
    importer = Person(server)
    file = first.person.get(f"{first.table}/export")
    table = taken(importer.send("POST", "/import", file if rematched else not_abandoned(file)))
    if rematched:
        table = importer.post(f"/tables/{table['id']}/rematch")
    given = Chair(importer, table["id"], table["to_move"])
    position = given.look()["position"]

    table = importer.post(f"{given.path}/leave")

    assert (table["status"], table["you"]["seats"]) == ("waiting", [1 - given.seat])
    assert table["known_deal"] == ("seen" if rematched else "import")
    friend = Person(server).sit(given.id, "Cy")
    assert friend.look()["position"] == position
    assert importer.send("GET", f"{given.table}?seat={given.seat}").status_code == 403
    friend.play("pass")
    taken(friend.person.send("PUT", f"{friend.path}/name", {"name": "Cyril"}))
    friend.person.post(f"{friend.path}/resign")
    copy = taken(importer.send("POST", "/import", importer.get(f"{given.table}/export")))
    assert copy["seats"][given.seat]["name"] == "Cyril"
    assert len(importer.post(f"{given.table}/rematch")["you"]["seats"]) == 1


@pytest.mark.parametrize(
    ("first", "second", "given"),
    [
        ("Bo", "Bo", "Bo 2"),
        ("Bo Li", "ｂｏ  LI\u200b", "ｂｏ  LI\u200b 2"),
        ("x" * 40, "x" * 40, "x" * 38 + " 2"),
        ("Bo", "Bob", "Bob"),
    ],
)
def test_a_name_that_is_in_use_gets_a_number_and_a_retry_takes_no_second_seat(
    server, first, second, given
):
    host = Person(server).create({"kind": "here", "name": first}, INVITED, INVITED)
    guest = Person(server)
    for _retry in range(2):
        guest.sit(host.id, second)
    assert names(host) == [first, given, None]


def test_names_are_kept_apart_at_a_new_table_but_a_seat_kept_for_a_name_takes_it(server):
    ann = Person(server).create(HERE, HERE, HERE, {"kind": "invited", "name": "Bo"})
    Person(server).sit(ann.id, "Bo")
    assert names(ann) == ["Ann", "Ann 2", "Ann 3", "Bo"]


def test_a_holder_renames_their_seat_to_a_name_that_is_free(server):
    ann, bo = two_people(server)

    def rename(chair, name):
        return bo.person.send("PUT", f"{chair.path}/name", {"name": name})

    assert refusal(rename(bo, "ANN")) == (409, "name-taken")
    assert refusal(rename(bo, "  ")) == (422, "bad-request")
    assert refusal(rename(ann, "Cy")) == (403, "not-your-seat")
    assert [taken(rename(bo, " BO "))["revision"] for _retry in range(2)] == [2, 2]
    assert ann.look()["log"][-1]["values"] == {"name": "BO", "was": "Bo"}
    ann.play("pass", revision=1)


def test_playing_on_in_anothers_seat_keeps_ones_own_name(server):
    ann, bo = two_people(server)
    ann.person.post(f"{ann.table}/abandon")

    def name_in_seat_0(person, **more):
        return person.post(f"{ann.table}/play-on", step=0, seat=0, **more)["seats"][0]["name"]

    assert [name_in_seat_0(x) for x in (ann.person, bo.person, Person(server))] == [
        "Ann",
        "Bo",
        None,
    ]
    assert name_in_seat_0(Person(server), name="Cy") == "Cy"
