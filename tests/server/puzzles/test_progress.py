"""Solving puzzles over HTTP, and the progress that stays with the player."""

import pytest

import meeplehall
from meeplehall.puzzles.book import shipped
from tests.server.people import Person, refusal
from tests.server.players.steps import code_of, id_of, other_device
from tests.server.players.test_deletion import whole_database

ARNAK = sorted(shipped("arnak").puzzles, key=lambda puzzle: puzzle.positions)
GIVING_UP = ["pass", "end-turn"]


def attempt(person, puzzle, moves=None, game="arnak"):
    return person.post(f"/puzzles/{game}/{puzzle.id}/attempts", moves=moves or puzzle.solution)


def hint(person, puzzle, moves=()):
    return person.post(f"/puzzles/arnak/{puzzle.id}/hint", moves=moves)


def progress(person, game="arnak"):
    listed = person.get(f"/puzzles/{game}")["puzzles"]
    return {each["id"]: each["status"] for each in listed if each["status"] != "new"}


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_a_puzzle_is_listed_without_its_answer_and_played_as_a_spot(server, game):
    listed = server.http.get(f"/api/v1/puzzles/{game}", params={"day": "2027-03-01"})
    assert "end-turn" not in listed.text
    puzzle = shipped(game).find(listed.json()["of_the_day"])
    person, source = Person(server), {"kind": "puzzle", "game": game, "id": puzzle.id}
    assert person.get(f"/puzzles/{game}", day="2027-03-02")["of_the_day"] != puzzle.id
    shown = person.post("/analysis/position", source=source)
    assert shown["seat"] == puzzle.seat and puzzle.solution[0] in shown["position"]["legal"]
    verdict = attempt(person, puzzle, game=game)
    assert verdict == {"score": puzzle.goal, "solved": True, "status": "solved"}
    assert progress(other_device(person), game) == {puzzle.id: "solved"}
    assert progress(Person(server), game) == {}


def test_any_line_to_the_goal_solves_it(server):
    puzzle = next(p for p in shipped("arkadia").puzzles if p.solution[1].startswith("worker"))
    first, second, *rest = puzzle.solution
    assert attempt(Person(server), puzzle, [second, first, *rest], "arkadia")["solved"]


def test_the_first_solution_settles_the_status(server):
    person, (clean, helped, open_) = Person(server), ARNAK[:3]
    assert attempt(person, clean, GIVING_UP)["status"] == "tried"
    attempt(person, clean)
    hint(person, clean)
    verdict = attempt(person, clean, GIVING_UP)
    assert (verdict["solved"], verdict["status"]) == (False, "solved")
    assert hint(person, helped)["steps"][0]["move"] == helped.solution[0]
    attempt(person, helped)
    assert hint(person, open_, GIVING_UP)["keep"] == 0
    assert progress(person) == {clean.id: "solved", helped.id: "hinted", open_.id: "tried"}
    (kept,) = [row for row in person.get("/me/data")["puzzles"] if row["puzzle"] == clean.id]
    assert (kept["misses"], kept["hinted"]) == (1, False)


def test_a_merge_keeps_the_better_of_each_and_a_deletion_nothing(server):
    laptop, phone, (first, second, third, fourth) = Person(server), Person(server), ARNAK[:4]
    for unaided, helped, puzzle in ((laptop, phone, first), (phone, laptop, second)):
        hint(helped, puzzle)
        attempt(helped, puzzle)
        attempt(unaided, puzzle)
    hint(phone, third)
    attempt(laptop, fourth, GIVING_UP)
    phone.post("/me/join", code=code_of(laptop), merge=True)
    attempt(laptop, third)
    statuses = [progress(phone)[puzzle.id] for puzzle in ARNAK[:4]]
    assert statuses == ["solved", "solved", "hinted", "tried"]
    player = id_of(laptop)
    laptop.send("DELETE", "/me")
    assert player not in whole_database(server)


def test_bad_requests_are_named_and_leave_no_mark(server):
    person, path = Person(server), f"/puzzles/arnak/{ARNAK[0].id}"
    for address, moves, expected in [
        ("/puzzles/chess/1/hint", [], (404, "no-such-game")),
        ("/puzzles/arnak/1/attempts", [], (404, "no-such-puzzle")),
        (f"{path}/attempts", ["pass"], (409, "table-not-over")),
        (f"{path}/attempts", ["fly"], (409, "illegal-move")),
        (f"{path}/hint", ["end-turn"], (409, "illegal-move")),
        (f"{path}/hint", ["pass"] * 201, (422, "bad-request")),
    ]:
        assert refusal(person.send("POST", address, {"moves": moves})) == expected
    assert refusal(person.send("GET", "/puzzles/arnak?day=today")) == (422, "bad-request")
    keyless = server.http.post(f"/api/v1{path}/attempts", json={"moves": GIVING_UP})
    assert refusal(keyless) == (401, "key-needed")
    assert progress(person) == {}
