"""Playing over the socket with messages of which some are wrong, and some nearly right."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed

import meeplehall
from meeplehall.server.http.schemas import replies
from tests.server.fuzzing.aiming import OPTIONS, spoiled
from tests.server.people import HERE, Chair, Person
from tests.server.realtime.mirror import Mirror

REPLY = TypeAdapter(
    replies.Patches
    | replies.Sync
    | replies.Updates
    | replies.Taken
    | replies.Declined
    | replies.MovePreview
    | replies.Refused
)


def next_message(chair, random):
    seat = chair.look(recent=0)["table"]["to_move"]
    if seat is None:
        return None
    seen = Chair(chair.person, chair.id, seat).look(recent=0)
    move = random.choice(seen["position"]["legal"])
    request = {"id": str(random.randrange(2000)), "seat": seat, "revision": seen["revision"]}
    messages = [
        *[{"type": "play", "moves": [move], **request}] * 6,
        {"type": "play", "moves": [move, random.choice(seen["position"]["legal"])], **request},
        {"type": "undo", **request},
        {"type": "preview", "id": "1", "move": move},
        {"type": "watch", "key": chair.person.key, "seat": chair.seat, "patches": True},
    ]
    message = random.choice(messages)
    return spoiled(message, random) if "id" in message and random.random() < 0.3 else message


def fuzz_socket(server, messages):
    """Send that many for each game, and count the replies by their type or their problem."""
    person, random, counts = Person(server), Random(1), Counter()
    for game in meeplehall.GAME_NAMES:
        left, chair = messages, None
        while left:
            if chair is None or next_message(chair, random) is None:
                chair = person.create(HERE, HERE, game=game, options=random.choice(OPTIONS[game]))
            person.heard.clear()
            # A message that cannot be read ends the socket, and the next one goes on from there.
            with suppress(ConnectionClosed), chair.socket(recent=0, patches=True) as socket:
                mirror = Mirror(socket)
                while left and (message := next_message(chair, random)) is not None:
                    left -= 1
                    socket.connection.send(json.dumps(message))
                    _hear_answers(mirror, counts)
                    whole = chair.look(recent=0)
                    mirror.reach(whole["revision"])
                    assert mirror.position["view"] == whole["position"]["view"], message
    return counts


def _hear_answers(mirror, counts):
    """Requests are answered in order, so a last one marks the end."""
    with suppress(ConnectionClosed):
        mirror.socket.send(type="preview", id="last", move="pass")
    while (reply := mirror.hear()).get("id") != "last":
        REPLY.validate_python(reply)
        kind = reply.get("problem", {}).get("code", reply["type"])
        assert kind not in ("server-error", "store-unavailable"), reply
        counts[kind] += 1
