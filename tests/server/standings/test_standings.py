import csv
import io
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from meeplehall.store.standings import results
from tests.server.clocks.moving_time import MovingTime
from tests.server.club.members import operator
from tests.server.people import refusal
from tests.server.standings.rated_games import (
    beats,
    pass_to_the_end,
    players,
    resign,
    seated,
    standings,
    summary,
)
from tests.store.postgres import shared_postgres

DAY = 24 * 60 * 60


def rows_of(player, **period):
    reply = player.send("GET", "/standings/results.csv", params={"game": "arnak", **period})
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


def rivals_of(player):
    found = player.get("/standings/head-to-head", game="arnak", player=player.id)["rivals"]
    return {each["name"]: (each["wins"], each["ties"], each["losses"]) for each in found}


def test_only_finished_rated_games_count_and_each_game_has_its_own(club):
    ann, bo = players(club, "Ann", "Bo")
    beats(ann, bo)
    beats(bo, ann, rated=False)
    beats(bo, ann, game="arkadia")
    ann.post(f"{seated(ann, bo)[0].table}/abandon")
    seated(ann, bo)

    first, second = standings(bo)

    assert summary(ann) == [("Ann", 1, 1), ("Bo", 1, 0)]
    assert summary(ann, game="arkadia") == [("Bo", 1, 1), ("Ann", 1, 0)]
    assert (first["id"], first["mean_score"]) == (ann.id, None)
    assert (first["rating"], second["rating"]) == pytest.approx((3.438, -1.833), abs=1e-3)


def test_whoever_resigns_is_last_whatever_their_bot_scores(club):
    ann, bo, cy = players(club, "Ann", "Bo", "Cy")
    chairs = seated(ann, bo, cy)
    resign(chairs[2])

    result = pass_to_the_end(chairs)["result"]

    assert result["scores"][2] > max(result["scores"][:2])
    assert [(x["name"], x["wins"], x["mean_score"]) for x in standings(ann)][2] == ("Cy", 0, None)
    assert standings(ann)[0]["mean_score"] == result["scores"][0]
    assert rivals_of(ann) == {"Bo": (0, 1, 0), "Cy": (1, 0, 0)}
    assert rivals_of(cy) == {"Ann": (0, 0, 1), "Bo": (0, 0, 1)}


@pytest.mark.parametrize("at_once", [1, 1000])
def test_a_season_starts_afresh_and_has_both_its_days(club, monkeypatch, at_once):
    monkeypatch.setattr(results, "GAMES_AT_ONCE", at_once)
    skip = MovingTime(monkeypatch).skip
    skip(DAY - time.time() % DAY)
    midnight = datetime.fromtimestamp(time.time(), UTC).replace(second=0, microsecond=0)
    days = [(midnight + timedelta(number)).date().isoformat() for number in range(5)]
    ann, bo = players(club, "Ann", "Bo")
    for winner, loser in ((ann, bo), (bo, ann), (bo, ann), (ann, bo)):
        beats(winner, loser)
        skip(DAY)

    assert summary(ann, **{"from": days[1], "to": days[2]}) == [("Bo", 2, 2), ("Ann", 2, 0)]
    assert standings(ann, **{"from": days[3]}) == standings(ann, to=days[0])
    assert summary(ann, to=f"{days[1]}T08:00+08:00") == [("Ann", 1, 1), ("Bo", 1, 0)]
    assert [row["number"] for row in rows_of(ann, **{"from": days[3]})] == ["4", "4"]
    assert summary(ann, **{"from": days[4]}) == []
    beats(bo, ann)
    assert summary(ann, **{"from": days[4]}) == [("Bo", 1, 1), ("Ann", 1, 0)]
    assert [each[1] for each in summary(ann, to=days[0])] == [1, 1]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", (422, "bad-request")),
        ("game=chess", (404, "no-such-game")),
        ("game=arnak&from=March", (422, "bad-request")),
        ("game=arnak&to=2027-02-30", (422, "bad-request")),
        ("game=arnak&to=2027-02-01T10:00", (422, "bad-request")),
        ("game=arnak&from=2027-02-02&to=2027-02-01", (422, "bad-period")),
    ],
)
def test_bad_questions_are_refused(club, query, expected):
    assert refusal(club.http.get(f"/api/v1/standings?{query}")) == expected


def test_a_deleted_player_leaves_the_list_and_changes_nobodys_rating(club):
    ann, bo, cy = players(club, "Ann", "Bo", "Cy")
    for winner, loser in ((bo, ann), (bo, cy), (ann, bo)):
        beats(winner, loser)
    before = standings(ann)
    assert len(bo.get("/me/data")["rated_results"]) == 3

    bo.do("DELETE", "/me")

    assert standings(ann) == [each for each in before if each["id"] != bo.id]
    assert rivals_of(ann) == {}
    nameless = {row["player"] for row in rows_of(ann) if not row["name"]}
    assert len(nameless) == 1 and bo.id not in nameless


def test_deleting_oneself_in_mid_game_is_a_loss(club):
    ann, bo, cy = players(club, "Ann", "Bo", "Cy")
    chairs = seated(ann, bo, cy)
    cy.do("DELETE", "/me")
    resign(chairs[1])

    assert summary(ann) == [("Ann", 1, 1), ("Bo", 1, 0)]
    assert [row["resigned"] for row in rows_of(ann)] == ["0", "1", "1"]


def test_only_the_operator_can_take_a_result_back(club):
    ann, bo = players(club, "Ann", "Bo")
    beats(bo, ann)
    after_one = standings(ann)
    table = beats(ann, bo)[0].table
    after_two = standings(ann)

    assert refusal(ann.send("DELETE", table)) == (403, "rated-result")
    assert standings(ann) == after_two != after_one
    operator(club).do("DELETE", table)
    assert standings(ann) == after_one


def test_names_stay_text_in_the_results_file(club):
    risky = ["=1+1", "+86", "-2", "@SUM(A1)", "＝1+1", "007", "1/2", "TRUE", "May 5", "'quoted"]
    harmless = ["林小美", 'Ann, "the Red"', "a;=1+1", "two\nlines", "🦖", "May", "Player 1"]
    host, *guests = players(club, "Host", *risky, *harmless)
    for guest in guests:
        beats(host, guest)

    names = [row["name"] for row in rows_of(host)[1::2]]

    assert names == [f"'{name}" for name in risky] + harmless


def test_games_that_end_at_once_on_two_servers_get_one_order(start):
    address = shared_postgres().new_database()
    (ann,), (bo,) = players(start(address), "Ann"), players(start(address), "Bo")
    losers = [seated(ann, bo)[number % 2] for number in range(8)]

    def lose(chair):
        resign(chair)
        standings(chair.person)

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lose, losers))

    assert standings(ann) == standings(bo) == standings(ann, to="2999-01-01")
    assert sorted(summary(ann)) == [("Ann", 8, 4), ("Bo", 8, 4)]
    assert [int(row["number"]) for row in rows_of(bo)[::2]] == list(range(1, 9))


def test_the_command_prints_the_standings(start, run, tmp_path):
    beats(*players(start(), "Ann", "林小美"))
    database = ("--db", tmp_path / "club.db")

    _, *lines = run("standings", "arnak", *database).splitlines()

    assert [line.split() for line in lines] == [
        ["1", "3.4", "1", "1", "Ann"],
        ["2", "-1.8", "1", "0", "林小美"],
    ]
    assert '"林小美"' in run("standings", "arnak", "--csv", *database)
    assert "No rated game" in run("standings", "arnak", "--to", "2020-01-01", *database)
    assert "2027-03-31" in run.failing("standings", "arnak", "--from", "March", *database)
    assert "chess" in run.failing("standings", "chess", *database)
