"""What merging, signing out and deleting a player do to their notices, invitations and clocks."""

import json

import pytest
from sqlalchemy import select

from meeplehall.store.db import schema
from tests.server.clocks.watching import SLOW, clock_of, noted
from tests.server.club.members import Player, operator
from tests.server.notices.club import SETUP, take_turn
from tests.server.people import HERE, INVITED, Person, refusal
from tests.server.players.steps import code_of, id_of, other_device, sign_out


@pytest.fixture
def server(club, address):
    return club.start(address)


def invited_at(table):
    return [seat["invitation"] and seat["invitation"]["player"] for seat in table["seats"]]


def test_after_a_merge_each_device_is_told_once_until_it_is_signed_out(club, server):
    ann, bo = club.table()
    phone = Person(server)
    on_laptop, on_phone = club.by_push(bo.person), club.by_push(phone, "zh-Hant")
    club.by_mail(bo.person, "kept@example.org")
    club.by_mail(phone, "dropped@example.org")
    club.by_channel(phone)

    phone.post("/me/join", code=code_of(bo.person))
    take_turn(ann)
    club.all_sent()
    assert (on_laptop.titles, on_phone.titles) == (["It’s your turn"], ["輪到你了"])
    assert [mail.recipients for mail in club.mail.mails] == [["kept@example.org"]]
    assert len(club.channel.lines) == 1

    sign_out(bo.person, phone)
    take_turn(bo)
    take_turn(ann, 1)
    club.all_sent()
    assert (len(on_laptop.titles), len(on_phone.titles), len(club.mail.mails)) == (2, 1, 2)


def test_a_device_that_switches_leaves_the_mail_behind_and_takes_no_push_along(club, server):
    ann, bo = club.table()
    tablet = other_device(bo.person)
    pushes = club.by_push(tablet)
    club.by_mail(tablet)

    tablet.post("/me/join", code=code_of(Person(server)), merge=False)
    take_turn(ann)
    club.all_sent()

    assert (pushes.attempts, len(club.mail.mails)) == ([], 1)
    assert tablet.get("/me/data")["notices"] == []


def test_a_merge_frees_the_seat_that_was_kept_for_someone_who_now_has_one(server):
    for host_stays in (True, False):
        host, guest = Player(server, "Bo"), Player(server, "Bo")
        chair = host.create(HERE, guest.guest)
        goes, stays = (guest, host) if host_stays else (host, guest)
        goes.post("/me/join", code=code_of(stays))

        assert invited_at(chair.look()["table"]) == [None, None]
        assert guest.ids("/invitations") == []
        assert Person(server).sit(chair.id, "Cy").seat == 1


def test_a_waiting_room_sees_an_invitation_pass_on_and_lapse(server):
    ann, bo, phone = (Player(server, name) for name in ("Ann", "Bo", "Bo"))
    with ann.create(HERE, phone.guest).socket() as room:
        phone.post("/me/join", code=code_of(bo))
        assert invited_at(room.next()["table"]) == [None, bo.id]
        bo.do("DELETE", "/me")
        assert invited_at(room.next()["table"]) == [None, None]


def test_the_download_holds_every_way_invitation_and_clock_and_deleting_leaves_none(club, server):
    ann, bo = club.table(clock=SLOW)
    pushes = club.by_push(bo.person)
    club.by_mail(bo.person)
    club.by_channel(bo.person)
    guest = {"kind": "invited", "player": id_of(bo.person)}
    invitation = ann.person.create(HERE, guest)
    club.all_sent()
    stop = club.mail.token("stop")

    data = bo.person.get("/me/data")
    assert [(each["way"], each["to"]) for each in data["notices"]][1:] == [
        ("mail", "bo@example.org"),
        ("channel", "channel"),
    ]
    assert data["notices"][0]["way"] == "push"
    assert data["invitations"] == [{"table": invitation.id, "seat": 1, "pending": True}]
    assert data["tables"][0]["clock"]["per_turn"] == SLOW["per_turn"]
    secrets = (stop, pushes.json["endpoint"], *pushes.json["keys"].values())
    assert [each for each in secrets if each in json.dumps(data)] == []

    to_ann = club.by_push(ann.person)
    removal = f"/players/{guest['player']}"
    assert refusal(ann.person.send("DELETE", removal)) == (403, "not-operator")
    operator(server).do("DELETE", removal)
    club.all_sent()

    assert to_ann.titles == ["Your game has ended"]
    assert pushes.titles == ["You are invited to a table"]
    with club.database.read() as connection:
        assert connection.scalars(select(schema.destinations.c.player)).all() == [id_of(ann.person)]
        for table in (schema.invitations, schema.alarms):
            assert connection.execute(select(table)).all() == []
    assert refusal(operator(server).send("DELETE", removal)) == (404, "no-such-player")


def test_a_pause_does_not_wait_for_a_deleted_player(server):
    setup = SETUP | {"players": SETUP["players"][:1] * 3}
    ann = Person(server).create(HERE, INVITED, INVITED, setup=setup, clock=SLOW)
    bo, cy = (Person(server).sit(ann.id, name) for name in ("Bo", "Cy"))
    for chair in (ann, bo):
        chair.person.post(f"{ann.table}/pause")
    assert not clock_of(ann)["paused"]

    assert cy.person.send("DELETE", "/me").status_code == 204

    noted(ann, "pause")
    assert clock_of(ann)["paused"]
