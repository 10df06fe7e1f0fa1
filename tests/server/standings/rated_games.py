"""Rated tables among named players."""

from tests.server.club.members import Player
from tests.server.people import INVITED


def players(server, *names):
    return [Player(server, name) for name in names]


def seated(host, *guests, **table):
    """Everyone's chair at a rated table that has started. The host moves first."""
    here = {"kind": "here", "name": host.name}
    first = host.create(here, *[INVITED] * len(guests), **{"rated": True, **table})
    return [first, *(guest.sit(first.id, guest.name) for guest in guests)]


def resign(chair):
    return chair.person.post(f"{chair.path}/resign")


def beats(winner, loser, **table):
    chairs = seated(winner, loser, **table)
    resign(chairs[1])
    return chairs


def pass_to_the_end(chairs):
    """Arnak, in which whoever only passes ends on -2."""
    by_seat = {chair.seat: chair for chair in chairs}
    seen = chairs[0].look()
    while seen["table"]["status"] == "playing":
        if seen["table"]["seats"][seen["table"]["to_move"]]["bot"]:
            seen = chairs[0].look(since=seen["revision"], wait=50)
            continue
        chair = by_seat[seen["table"]["to_move"]]
        legal = chair.look()["position"]["legal"]
        chair.play(next((move for move in ("pass", "end-turn") if move in legal), legal[-1]))
        seen = chairs[0].look()
    return seen["table"]


def standings(player, game="arnak", **period):
    return player.get("/standings", game=game, **period)["players"]


def summary(player, **query):
    return [(each["name"], each["played"], each["wins"]) for each in standings(player, **query)]


def merge(gone, kept):
    gone.post("/me/join", code=kept.post("/me/links")["code"], merge=True)
