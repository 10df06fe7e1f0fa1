"""Twelve players and thirty games, live and slow, with one missed deadline and one restart."""

import csv
import io
import json
from contextlib import ExitStack
from statistics import mean

import pytest

from tests.server.servers import ServerProcess
from tests.server.standings.season import GAMES, Season, meetings, ratings
from tests.store.postgres import shared_postgres


@pytest.mark.parametrize("processes", [1, 2], ids=["sqlite", "two-on-postgresql"])
def test_a_season_ends_with_the_right_standings(tmp_path, run, processes):
    address = tmp_path / "club.db" if processes == 1 else shared_postgres().new_database()
    with ExitStack() as stack:
        servers = [
            stack.enter_context(
                ServerProcess(tmp_path, "--db", address, MEEPLEHALL_BOT_WORKERS="1")
            )
            for _ in range(processes)
        ]
        season = Season(servers, lambda: (servers[0].kill(), servers[0].start()))

        season.play()

        assert season.log_kinds["timeout"] == 1 and season.log_kinds["create"] == GAMES
        assert sum(map(len, season.notebook.values())) == GAMES - 2
        for game, games in season.notebook.items():
            afresh = json.loads(run("standings", game, "--json", "--db", address))
            for reader in season.players[:2]:
                shown = reader.get("/standings", game=game)
                assert shown["games"] == len(games) and shown["players"] == afresh
                check_players(shown["players"], games)
                check_head_to_head(reader, game, games)
                check_file(reader, game, games)
        assert len(season.players[0].get("/standings", game="arnak")["players"]) == 12


def check_players(shown, games):
    expected = ratings(games)
    assert {each["id"]: each["rating"] for each in shown} == pytest.approx(expected, abs=1e-9)
    assert [each["rating"] for each in shown] == sorted((x["rating"] for x in shown), reverse=True)
    for each in shown:
        own = [seat for game in games for seat in game if seat[0] == each["id"]]
        scores = [score for _, _, score in own if score is not None]
        assert each["played"] == len(own)
        assert each["wins"] == sum(place == 1 for _, place, _ in own)
        assert each["mean_score"] == (pytest.approx(mean(scores)) if scores else None)


def check_head_to_head(reader, game, games):
    shown = {
        (player, rival["id"]): [rival["wins"], rival["ties"], rival["losses"]]
        for player in ratings(games)
        for rival in reader.get("/standings/head-to-head", game=game, player=player)["rivals"]
    }
    assert shown == meetings(games)


def check_file(reader, game, games):
    text = reader.send("GET", f"/standings/results.csv?game={game}").content.decode("utf-8-sig")
    rows = [
        (row["player"], int(row["place"]), int(row["score"]) if row["score"] else None)
        for row in csv.DictReader(io.StringIO(text))
    ]
    assert rows == [seat for each in games for seat in each]
