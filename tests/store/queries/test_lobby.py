import pytest
from sqlalchemy import select

import meeplehall
from meeplehall.store.db import schema
from meeplehall.store.model import Invitation, Seat
from meeplehall.store.notices import destinations
from meeplehall.store.notices.destinations import Destination
from meeplehall.store.players import roster
from tests.store.games import drafted, play_on


def test_an_invitation_is_a_notice_until_it_is_answered_or_withdrawn(tables):
    with tables.database.write() as connection:
        bo = roster.add(connection)
        destinations.save(connection, Destination(bo, "channel", "channel", "en"))

    def queued():
        with tables.database.read() as connection:
            return connection.scalars(select(schema.notices.c.kind)).all()

    guest = Seat(kind="open", invitation=Invitation(player=bo, name="Bo"))
    live = tables.create(drafted("arnak", [Seat(kind="person"), guest]), [])
    assert queued() == ["invited"]
    draft = live.draft()
    draft.change_seat(1, invitation=None)
    draft.note("invite-withdrawn", 1)
    tables.append(live, draft)
    assert queued() == []


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_the_last_turn_names_no_private_event(game):
    draft, told, rounds = drafted(game), set(), []
    for seed in range(150):
        play_on(draft, 1, seed)
        told.update(draft.table.last_turn.events if draft.table.last_turn else ())
        rounds.append(draft.table.round)
    events = [event for revision in draft.revisions for event in revision.events]
    private = {event["type"] for event in events if "only" in event}
    assert "drew" in private and "draw" in told and not private & told
    assert rounds == sorted(rounds) and {1, 2} <= set(rounds)
