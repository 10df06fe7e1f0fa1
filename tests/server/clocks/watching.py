"""Tables with clocks, and reading them."""

import pytest

from tests.server.people import two_people
from tests.server.servers import eventually
from tests.store.games import QUIET_HAND

MINUTE, HOUR, DAY = 60, 3600, 86_400
LIVE = {"kind": "live", "bank": 100 * MINUTE, "increment": 10 * MINUTE}
SLOW = {"kind": "slow", "per_turn": DAY}


def clocked(server, rule, **more):
    return two_people(server, clock={**rule, **more}, setup=QUIET_HAND)


def clock_of(chair):
    return chair.look()["table"]["clock"]


def about(*minutes):
    """Real time goes on too, and slowly on a busy machine."""
    return pytest.approx([each * MINUTE for each in minutes], abs=25)


def notes(chair):
    """What the log holds, besides the moves and the seating."""
    log = chair.look()["log"]
    return [entry["kind"] for entry in log if entry["kind"] not in ("create", "sit", "move")]


def noted(chair, kind):
    """Wait for the server to do it unasked."""
    return eventually(lambda: [entry for entry in chair.look()["log"] if entry["kind"] == kind])
