from meeplehall.server.settings import Limits
from meeplehall.store.club import invitees
from tests.server.club.members import Player, operator
from tests.server.people import BOT, HERE, INVITED, refusal


def invitations_at(chair):
    return [seat["invitation"] for seat in chair.look()["table"]["seats"]]


def test_a_kept_seat_is_for_its_player_alone(club):
    ann, bo, namesake = Player(club, "Ann"), Player(club, "Bo"), Player(club, "Bo")
    table = ann.create(bo.guest, HERE, first=1, listed=True)
    seat = f"{table.table}/seats/1"
    assert invitations_at(table) == [None, {"player": bo.id, "name": "Bo", "declined": False}]
    assert (bo.ids("/invitations"), namesake.ids("/invitations")) == ([table.id], [])
    assert namesake.ids("/lobby") == []

    ann.post(f"{seat}/leave")
    for other in (namesake, ann, operator(club)):
        for body in ({"name": "Bo"}, {"name": "Bo", "seat": 1}):
            assert refusal(other.send("POST", f"{table.table}/sit", body)) == (409, "seat-kept")
    assert refusal(ann.send("POST", f"{seat}/bot", {})) == (409, "seat-kept")
    assert refusal(ann.send("POST", f"{seat}/reissue")) == (409, "not-a-person")
    assert refusal(ann.send("POST", f"{seat}/link")) == (403, "not-your-seat")
    assert refusal(namesake.send("DELETE", f"{seat}/invitation")) == (403, "not-host")
    assert refusal(namesake.send("PUT", f"{seat}/invitation", {"player": namesake.id}))[0] == 403

    assert bo.sit(table.id).seat == 1
    assert (invitations_at(table), bo.ids("/invitations")) == ([None, None], [])
    assert namesake.ids("/lobby") == [table.id]


def test_a_guest_takes_a_free_seat_and_the_invited_player_their_own(club):
    ann, bo, cy, di = (Player(club, name) for name in ("Ann", "Bo", "Cy", "Di"))
    table = ann.create(HERE, bo.guest, INVITED, di.guest)
    wrong_seat = di.send("POST", f"{table.table}/sit", {"name": "Di", "seat": 2})
    assert refusal(wrong_seat) == (409, "already-at-table")
    assert [each.sit(table.id, each.name).seat for each in (di, cy, bo)] == [3, 2, 1]


def test_declining_or_withdrawing_frees_the_seat(club):
    ann, bo, cy = Player(club, "Ann"), Player(club, "Bo"), Player(club, "Cy")
    table = ann.create(HERE, INVITED)
    invitation = f"{table.table}/seats/1/invitation"
    ann.do("PUT", invitation, player=cy.id)
    asked = ann.do("PUT", invitation, player=bo.id)
    assert ann.do("PUT", invitation, player=bo.id)["revision"] == asked["revision"]
    assert (bo.ids("/invitations"), cy.ids("/invitations")) == ([table.id], [])

    declined = bo.do("DELETE", invitation)
    assert bo.do("DELETE", invitation)["revision"] == declined["revision"]
    assert (invitations_at(table)[1]["declined"], bo.ids("/invitations")) == (True, [])
    ann.do("PUT", invitation, player=bo.id)
    assert bo.ids("/invitations") == [table.id]
    ann.do("DELETE", invitation)
    cy.sit(table.id, "Cy")
    kinds = [entry["kind"] for entry in table.look()["log"]]
    assert kinds[2:] == ["invite", "invite-declined", "invite", "invite-withdrawn", "sit"]


def test_an_abandoned_table_asks_nobody_but_its_rematch_does(club):
    ann, bo = Player(club, "Ann"), Player(club, "Bo")
    table = ann.create(HERE, bo.guest)
    ann.post(f"{table.table}/abandon")
    assert bo.ids("/invitations") == []
    assert bo.id not in ann.send("GET", f"{table.table}/export").text
    again = ann.post(f"{table.table}/rematch")
    assert bo.ids("/invitations") == [again["id"]]
    ann.do("DELETE", f"/tables/{again['id']}")
    assert bo.ids("/invitations") == []


def test_who_cannot_be_invited(club):
    ann, bo = Player(club, "Ann"), Player(club, "Bo")

    def asking(*seats):
        return refusal(ann.send("POST", "/tables", {"game": "arnak", "seats": [HERE, *seats]}))

    assert asking(bo.guest, bo.guest) == asking(ann.guest) == (409, "already-at-table")
    assert asking(INVITED | {"player": "nobody"}) == (404, "no-such-player")
    assert asking(BOT | {"player": bo.id}) == (422, "bad-request")
    assert ann.ids("/tables") == []
    table = ann.create(HERE, INVITED, BOT)
    for seat, player, code in [(1, ann, "already-at-table"), (2, bo, "seat-taken")]:
        reply = ann.send("PUT", f"{table.table}/seats/{seat}/invitation", {"player": player.id})
        assert refusal(reply) == (409, code)


def test_invitations_are_limited(start):
    server = start(limits=Limits(invitations_per_hour=1))
    ann, bo, cy = (Player(server, name) for name in ("Ann", "Bo", "Cy"))
    table = ann.create(HERE, bo.guest)
    reply = ann.send("PUT", f"{table.table}/seats/1/invitation", {"player": cy.id})
    assert refusal(reply) == (429, "too-many-invitations")


def test_an_invitation_follows_a_merge_unless_that_makes_two_seats(club):
    ann, bo, phone = Player(club, "Ann"), Player(club, "Bo"), Player(club, "Bo")
    once, twice = ann.create(HERE, phone.guest), ann.create(HERE, phone.guest, bo.guest)
    with club.runtime.database.write() as connection:
        invitees.merge(connection, phone.id, bo.id)
    assert set(bo.ids("/invitations")) == {once.id, twice.id}
    assert [each and each["player"] for each in invitations_at(twice)] == [None, None, bo.id]
    assert bo.sit(once.id).seat == 1
