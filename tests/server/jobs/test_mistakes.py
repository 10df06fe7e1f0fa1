"""A review's mistakes: their lines, second tries, and what the profile keeps of them."""

import pytest

from meeplehall.server.http.schemas.coach import GameReview
from meeplehall.server.jobs import reviews
from meeplehall.server.jobs.workers import Urgency
from meeplehall.store.queries import marks
from tests.review.test_reasons import LAST_TURN, ONE_GAP
from tests.server import faulty_bots
from tests.server.club.members import Player
from tests.server.jobs.test_coach import review_when
from tests.server.people import HERE, INVITED, Chair, Person, refusal
from tests.server.players.test_format_1 import ANN_KEY, old_club
from tests.server.standings.rated_games import pass_to_the_end

# With nine red seals, Ann covers a red square of the castle.
SETUP = LAST_TURN | ONE_GAP | {"seats": [{"hand": [], "seals": {"red": 9}}]}
BLUNDER = ["worker i4", "done", "castle olive 1", "end-turn"]


def reviewed_blunder(server):
    table = {"game": "arkadia", "options": {"lot": "g5"}, "setup": SETUP}
    chair = Player(server, "Ann").create({"kind": "here", "name": "Ann"}, INVITED, **table)
    Person(server).sit(chair.id)
    chair.play(*BLUNDER)
    chair.person.post(f"{chair.table}/review")
    review_when(chair, "done")
    return chair


@pytest.fixture(scope="module")
def ann(server):
    return reviewed_blunder(server)


def test_a_review_has_the_fields_that_its_schema_gives(ann):
    review = ann.person.get(f"{ann.table}/review")["review"]

    GameReview.model_validate(review, extra="forbid")
    (mistake,) = review["mistakes"]
    assert review["turns"][0]["played"] == mistake["played"]["moves"] == BLUNDER
    assert (mistake["kind"], mistake["size"], mistake["cost"]["points"]) == (
        "castle",
        "blunder",
        22,
    )
    assert review["final"]["expected"] == ann.look()["table"]["result"]["scores"]


def test_both_plans_of_a_mistake_can_be_stepped_through(ann):
    path = f"{ann.table}/review/mistakes"
    for plan, price in (("played", 1), ("better", 3)):
        (frame,) = ann.person.get(f"{path}/0/line", plan=plan)["frames"]
        assert frame["view"]["prices"]["red"] == price
    for number in (1, -1):
        assert refusal(ann.person.send("GET", f"{path}/{number}/line?plan=better"))[0] == 404


def test_a_second_try_passes_with_any_plan_as_good_as_the_best(ann):
    def retry(piece):
        moves = ["worker i4", "done", f"castle {piece}", "end-turn"]
        return ann.person.send("POST", f"{ann.table}/review/mistakes/0/retry", {"moves": moves})

    tries = ["red 5", "red 10", "olive 1", "olive 5"]
    assert [retry(piece).json()["accepted"] for piece in tries] == [True, True, False, False]
    assert refusal(retry("red 11"))[1] == "illegal-move"


def test_analysis_has_a_limited_queue_of_its_own(ann, server, monkeypatch):
    most = server.runtime.settings.limits.queued_hints
    monkeypatch.setitem(server.runtime.advice_in_hand, Urgency.ANALYSIS, most)
    retry = ann.person.send("POST", f"{ann.table}/review/mistakes/0/retry", {"moves": BLUNDER})
    playing = Person(server).create(
        HERE, HERE, game="arkadia", setup=SETUP, options={"lot": "g5"}, hints=True
    )

    assert refusal(retry) == (503, "bots-busy")
    assert playing.person.post(f"{playing.path}/hint", revision=0)["hints"]


def test_a_finished_games_marks_are_kept_with_the_players_data(ann):
    accuracy = ann.person.get(f"{ann.table}/review")["review"]["seats"][0]["accuracy"]
    assert ann.person.get("/me/data")["reviewed_games"] == [
        {"table": ann.id, "seat": 0, "accuracy": accuracy, "mistakes": [["castle", 18]]}
    ]


def test_the_profile_adds_up_the_marks_of_reviewed_games(server):
    bo = Player(server, "Bo")
    first, second, _unreviewed = (pass_to_the_end([bo.create(HERE)])["id"] for _ in range(3))
    with server.runtime.database.write() as connection:
        marks.keep(connection, first, {0: marks.Marks(61.5, [("details", 9), ("wrong-site", 2)])})
        marks.keep(connection, second, {0: marks.Marks(70, [("wrong-site", 3)] * 2)})

    shown = bo.get("/me/statistics")["games"][0]

    assert [(x["table"], x["accuracy"]) for x in shown["accuracy"]] == [(first, 61.5), (second, 70)]
    assert shown["mistakes"] == [
        {"kind": "wrong-site", "count": 3, "games": 2, "lead": 8},
        {"kind": "details", "count": 1, "games": 1, "lead": 9},
    ]


def test_only_a_review_of_release_1_0_is_made_afresh(ann, start, tmp_path, monkeypatch):
    monkeypatch.setattr(reviews, "judge_turn", faulty_bots.hang)
    old = Chair(Person(start(old_club(tmp_path / "old.db")), ANN_KEY), "arnakfinished", 0)

    kept = old.person.post(f"{old.table}/review")
    remade = old.person.post(f"{old.table}/review?afresh=true")

    assert GameReview.model_validate(kept["review"], extra="forbid").mistakes is None
    assert (kept["done"], remade["status"], remade["done"]) == (46, "running", 0)
    assert ann.person.post(f"{ann.table}/review?afresh=true")["status"] == "done"


def test_the_command_says_what_was_played_what_was_better_and_why(ann, run, tmp_path):
    (tmp_path / "game.json").write_bytes(ann.person.send("GET", f"{ann.table}/export").content)
    printed = " ".join(run("review", tmp_path / "game.json").split())
    assert (
        "18.0 points of lead (own score -22.0) played: worker i4, done, castle olive 1" in printed
    )
    assert "because: red is left at 3, not 1, with your 11 against 2" in printed
