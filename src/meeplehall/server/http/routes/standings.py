"""The club's standings. Each game has its own, and in each period all start afresh."""

from typing import Annotated

from fastapi import Depends, Query, Response

from meeplehall.games import get_game
from meeplehall.server.club.gate import need_member
from meeplehall.server.http.routes.common import ThePeriod, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.requests import PublicId
from meeplehall.server.http.schemas.standings import HeadToHead, Rival, Standing, Standings
from meeplehall.store.standings.ranking import ranking, rivals
from meeplehall.store.standings.spreadsheet import results_csv

router = api_router()


def _game_for_member(
    runtime: TheRuntime,
    caller: Who,
    game: Annotated[str, Query(max_length=40, examples=["arnak", "arkadia"])],
) -> str:
    need_member(runtime.database, caller)
    return get_game(game).name


Game = Annotated[str, Depends(_game_for_member)]


@router.get("/standings")
def standings(runtime: TheRuntime, game: Game, period: ThePeriod) -> Standings:
    with runtime.tallies.current(game, period) as tally:
        players = [Standing(**vars(each)) for each in ranking(runtime.database, tally)]
        return Standings(game=game, games=tally.games, players=players)


@router.get("/standings/head-to-head")
def head_to_head(
    runtime: TheRuntime, game: Game, period: ThePeriod, player: PublicId
) -> HeadToHead:
    with runtime.tallies.current(game, period) as tally:
        found = rivals(runtime.database, tally, player)
    return HeadToHead(rivals=[Rival(**vars(each)) for each in found])


@router.get(
    "/standings/results.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
def results_file(runtime: TheRuntime, game: Game, period: ThePeriod) -> Response:
    """One row for each seat of each game that counts, in the order in which they were rated."""
    headers = {"Content-Disposition": f'attachment; filename="{game}-results.csv"'}
    return Response(results_csv(runtime.database, game, period), 200, headers, "text/csv")
