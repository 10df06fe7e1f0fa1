"""What a rated table needs, and what it refuses."""

import pytest

from tests.server.club.members import operator
from tests.server.people import BOT, HERE, INVITED, Chair, Person, refusal
from tests.server.standings.rated_games import beats, merge, players, resign, seated, summary
from tests.store.games import QUIET_HAND


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"seats": [HERE]}, "solo"),
        ({"seats": [HERE, INVITED, BOT]}, "bot"),
        ({"seats": [HERE, HERE, INVITED]}, "same_player"),
        ({"seed": "7"}, "known_deal"),
        ({"setup": QUIET_HAND}, "known_deal"),
        ({"hints": True}, "hints"),
    ],
)
def test_a_table_that_could_not_count_is_refused_with_the_reason(club, table, reason):
    ann = Person(club)
    body = {"game": "arnak", "seats": [HERE, INVITED], "rated": True, **table}

    reply = ann.send("POST", "/tables", body)

    assert refusal(reply) == (422, "cannot-be-rated")
    assert reply.json()["values"] == {"reason": reason}
    assert ann.get("/tables")["tables"] == []


def test_nobody_gets_a_second_seat(club):
    ann, bo = players(club, "Ann", "Bo")
    first = ann.create(HERE, INVITED, INVITED, rated=True)
    second = bo.sit(first.id)
    link = bo.post(f"{second.path}/link")["key"]

    for person, path, body in (
        (ann, f"{first.table}/sit", {"name": "Twin"}),
        (Person(club, link), f"{first.table}/sit", {"name": "Twin"}),
        (ann, "/adopt", {"key": link}),
    ):
        assert refusal(person.send("POST", path, body)) == (409, "one-seat-each")
    assert bo.post("/adopt", key=link)["tables"] == [first.id]


def test_the_host_cannot_look_at_a_hand_or_bring_in_a_bot(club):
    ann, bo = players(club, "Ann", "Bo")
    waiting = ann.create(HERE, INVITED, rated=True)
    host, guest = seated(ann, bo)

    for path in (
        f"{waiting.table}/seats/1/bot",
        f"{host.path}/bot",
        f"{guest.path}/bot",
        f"{guest.path}/leave",
        f"{guest.path}/reissue",
    ):
        assert refusal(ann.send("POST", path, {})) == (409, "rated-table")
    hint = ann.send("POST", f"{host.path}/hint", {"revision": host.look()["revision"]})
    assert refusal(hint) == (403, "hints-off")


def test_the_seats_are_checked_again_at_the_end(club):
    ann, bo = players(club, "Ann", "Bo")
    host, guest = seated(ann, bo)
    # A browser of release 1.0 brings its keys along in this way.
    old_key = Person(club, operator(club).post(f"{guest.path}/reissue")["key"])
    old_key.get("/me")
    resign(Chair(old_key, host.id, 1))
    assert summary(ann) == [("Ann", 1, 1), ("Bo", 1, 0)]

    host, guest = seated(ann, bo)
    with club.runtime.database.write() as connection:
        connection.exec_driver_sql(
            "UPDATE tables SET edition = edition + 1, "
            f"details = replace(details, '{bo.id}', '{ann.id}') WHERE id = '{host.id}'"
        )
    assert resign(guest)["unrated"] == "same_player"
    assert summary(ann) == [("Ann", 1, 1), ("Bo", 1, 0)]


def test_two_who_turn_out_to_be_one_lose_their_games_against_each_other(club):
    ann, twin, bo = players(club, "Ann", "Twin", "Bo")
    farmed = beats(ann, twin)[0]
    beats(twin, bo)
    assert len(summary(bo)) == 3

    merge(twin, ann)

    assert summary(bo) == [("Ann", 1, 1), ("Bo", 1, 0)]
    assert farmed.look()["table"]["unrated"] == "same_player"


def test_a_rematch_is_rated_and_waits_until_the_other_agrees(club):
    ann, bo = players(club, "Ann", "Bo")
    old = beats(ann, bo, clock={"kind": "live", "bank": 60})[0]

    offered = bo.post(f"{old.table}/rematch")

    assert offered["rated"] and offered["status"] == "waiting"
    assert offered["clock"]["running"] is None
    assert ann.ids("/invitations") == [offered["id"]]
    assert bo.post(f"{old.table}/rematch")["status"] == "waiting"
    accepted = ann.post(f"{old.table}/rematch")
    assert (accepted["id"], accepted["status"]) == (offered["id"], "playing")
    resign(Chair(ann, accepted["id"], accepted["you"]["seats"][0]))
    assert sorted(summary(ann)) == [("Ann", 2, 1), ("Bo", 2, 1)]


def test_a_closed_club_keeps_its_standings_and_rated_tables_to_members(club):
    ann, eve = players(club, "Ann", "Eve")
    operator(club).do("PATCH", "/club", closed=True, password="sesame")
    ann.post("/club/join", password="sesame")
    table = ann.create(HERE, INVITED, rated=True)

    for method, path, body in (
        ("GET", "/standings?game=arnak", None),
        ("GET", "/standings/results.csv?game=arnak", None),
        ("GET", f"/standings/head-to-head?game=arnak&player={ann.id}", None),
        ("POST", f"{table.table}/sit", {"name": "Eve"}),
        ("POST", "/tables", {"game": "arnak", "seats": [HERE, INVITED], "rated": True}),
    ):
        assert refusal(eve.send(method, path, body)) == (403, "members-only")
    assert summary(ann) == []
