"""A damaged spot is refused with a code, or else shown. Schemathesis seldom makes a whole one."""

import json

from meeplehall.puzzles.book import shipped
from tests.damage import damaged, fuzz, tries
from tests.server.jobs.test_coach import short_game
from tests.server.people import Person


class Refused(Exception):
    pass


def test_damaged_spots(server):
    puzzle, person = shipped("arkadia").puzzles[0], Person(server)
    setup = {"round": 2, "players": [{"hand": ["funding-car"], "idols": 1}]}
    edited = {"game": "arnak", "players": 2, "seed": "7", "options": {"side": "snake"}}
    replayed = {"table": short_game(server).id, "step": 0, "played": 1, "known_to": 0}
    spots = [
        {"source": {"kind": "setup", "setup": setup, **edited}, "moves": ["pass"], "seat": 1},
        {"source": {"kind": "replay", **replayed}, "moves": ["pass"], "history": True},
        {"source": {"kind": "puzzle", "game": "arkadia", "id": puzzle.id}, "moves": []},
    ]

    def show(spot):
        kind = {"Content-Type": "application/json"}
        reply = person.send("POST", "/analysis/position", None, kind, content=json.dumps(spot))
        person.heard.clear()
        if reply.is_client_error and reply.json()["code"]:
            raise Refused(reply.text)
        return reply

    def is_shown(reply, _=None):
        assert reply.json()["position"]["view"], reply.text

    for spot in spots:
        is_shown(show(spot))
    refused = fuzz(
        tries(100),
        lambda rng: damaged(rng.choice(spots), rng.choice(spots), rng),
        show,
        is_shown,
        Refused,
    )
    assert 0.1 < refused < 1
