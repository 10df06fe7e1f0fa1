import pytest

from meeplehall.store.queries.keys import new_key
from tests.server.people import BOT, HERE, Chair, Person, refusal
from tests.server.players.test_format_1 import ANN_KEY, as_postgres, old_club
from tests.server.standings.rated_games import beats, merge, pass_to_the_end, players, resign
from tests.store.games import QUIET_HAND


def statistics(player, game="arnak", **filters):
    return next(x for x in player.get("/me/statistics", **filters)["games"] if x["game"] == game)


def against(player, **filters):
    found = statistics(player, **filters)["opponents"]
    return {x["bot"] or x["name"]: (x["wins"], x["ties"], x["losses"]) for x in found}


def test_games_add_up_by_opponent_score_and_category(club):
    ann, bo = players(club, "Ann", "Bo")
    whole = [ann.create(HERE, BOT, BOT).finish(), ann.create(HERE).finish()]
    resign(ann.create(HERE, {"kind": "bot", "bot": "hard"}))
    beats(ann, bo)
    ann.post(f"{ann.create(HERE, BOT).table}/abandon")
    ann.create(HERE, BOT)

    shown = statistics(ann)

    assert [shown[count] for count in ("played", "wins", "ties", "losses")] == [4, 1, 0, 3]
    assert against(ann) == {"random": (0, 0, 1), "hard": (0, 0, 1), "Bo": (1, 0, 0)}
    assert [(x["table"], x["score"]) for x in shown["scores"]] == [
        (table["id"], table["result"]["scores"][0]) for table in whole
    ]
    sheets = [table["result"]["breakdown"][0] for table in whole]
    assert shown["categories"] == {x: (sheets[0][x] + sheets[1][x]) / 2 for x in sheets[0]}
    assert statistics(ann, "arkadia")["played"] == 0
    assert against(bo) == {"Ann": (0, 0, 1)}


def test_filters_choose_games_and_pages_go_back_in_time(club):
    ann, bo, cy = players(club, "Ann", "Bo", "Cy")
    solo = ann.create(HERE)
    resign(solo)
    won, lost = beats(ann, bo)[0].id, beats(cy, ann, rated=False, game="arkadia")[0].id
    # It changes the table, but not when the game ended.
    ann.post(f"{solo.table}/rematch")

    for filters, expected in (
        ({}, [lost, won, solo.id]),
        ({"game": "arnak"}, [won, solo.id]),
        ({"players": 1}, [solo.id]),
        ({"result": "loss"}, [lost, solo.id]),
        ({"rated": True}, [won]),
        ({"opponent": f"player:{cy.id}"}, [lost]),
        ({"to": "2020-01-01"}, []),
        ({"offset": 1, "limit": 1}, [won]),
    ):
        assert ann.ids("/me/games", **filters) == expected
    assert ann.get("/me/games", limit=2)["more"] and not ann.get("/me/games", limit=3)["more"]
    assert statistics(ann, result="win")["played"] == 1
    assert refusal(club.http.get("/api/v1/me/games")) == (401, "key-needed")
    assert Person(club, new_key()).get("/me/games")["tables"] == []


def test_a_shared_screen_counts_for_the_seat_with_the_players_name(club):
    (ann,) = players(club, "Ann")
    for names in (("Di", "ann"), ("Ed", "Flo")):
        first = ann.create(*({"kind": "here", "name": name} for name in names))
        pass_to_the_end([first, Chair(ann, first.id, 1)])

    assert len(ann.ids("/me/games")) == 2
    assert statistics(ann)["ties"] == statistics(ann)["played"] == 1
    assert against(ann) == {"Di": (0, 1, 0)}


def test_a_set_up_game_is_only_listed_and_an_import_is_not_ones_own(club):
    (ann,) = players(club, "Ann")
    staged = ann.create(HERE, BOT, setup=QUIET_HAND)
    resign(staged)
    ann.send("POST", "/import", content=ann.send("GET", f"{staged.table}/export").content)

    assert len(ann.ids("/tables")) == 2 and ann.ids("/me/games") == [staged.id]
    assert statistics(ann)["played"] == 0


def test_opponents_follow_merges_and_deletions(club):
    ann, bo, phone, cy = players(club, "Ann", "Bo", "Bo", "Cy")
    for loser in (bo, phone, cy):
        beats(ann, loser, rated=False)
    assert len(statistics(ann)["opponents"]) == 3

    merge(phone, bo)
    cy.do("DELETE", "/me")

    assert against(ann) == {"Bo": (2, 0, 0), None: (1, 0, 0)}
    assert against(bo) == {"Ann": (0, 0, 2)}


@pytest.mark.parametrize("stored", [str, as_postgres], ids=["sqlite", "postgresql"])
def test_games_of_release_1_appear(start, tmp_path, stored):
    ann = Person(start(stored(old_club(tmp_path / "old.db"))), ANN_KEY)

    games = {table["id"]: table["result"] for table in ann.get("/me/games")["tables"]}

    assert set(games) == {"arnakfinished", "arkadiafinished"}
    assert [each["score"] for each in statistics(ann)["scores"]] == [24]
    arkadia = statistics(ann, "arkadia")
    assert arkadia["categories"] == games["arkadiafinished"]["breakdown"][0]
    assert [each["name"] for each in arkadia["opponents"]] == ["Bo"]
