"""Who is told of what a clock does."""

import json

from sqlalchemy import delete

from meeplehall.store.db import schema
from meeplehall.store.notices import destinations
from meeplehall.store.notices.destinations import Destination
from tests.server.clocks.watching import HOUR, SLOW, clocked, noted


def test_each_notice_goes_to_the_one_who_can_act_on_it(skip, start, address, monkeypatch):
    monkeypatch.setattr("meeplehall.server.notices.courier.Courier.run", lambda _: _nothing())
    server = start(address)
    ann, bo = clocked(server, SLOW)
    database = server.runtime.database
    for name, chair in (("ann", ann), ("bo", bo)):
        player = chair.person.get("/me")["id"]
        with database.write() as connection:
            destinations.save(connection, Destination(player, "channel", "channel", "en", id=name))

    def told():
        with database.write() as connection:
            rows = connection.execute(delete(schema.notices).returning(schema.notices))
            return [(row.destination, row.kind, json.loads(row.details)) for row in rows]

    skip(18 * HOUR)
    noted(ann, "reminder")
    assert told() == [("ann", "hours-left", {"hours": 6})]
    for chair, path, expected in (
        (bo, "nudge", [("ann", "nudge", {})]),
        (ann, "pause", [("bo", "offer-pause", {})]),
        (bo, "pause", []),
        (ann, "resume", [("bo", "offer-resume", {})]),
        (bo, "resume", [("ann", "resume", {})]),
    ):
        chair.person.post(f"{chair.table}/{path}")
        assert told() == expected
    skip(6 * HOUR)
    noted(ann, "timeout")
    assert told() == [("ann", "timeout", {})]
    bo.person.post(f"{ann.path}/bot")
    assert ("ann", "handed-over", {}) in told()


async def _nothing():
    pass
