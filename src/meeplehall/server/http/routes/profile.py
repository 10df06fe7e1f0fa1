"""The caller's finished games, and their statistics. Both take the same filters."""

from typing import Annotated

from fastapi import Depends, Query

from meeplehall.games import get_game
from meeplehall.server.http.routes.common import (
    Limit,
    Offset,
    ThePeriod,
    TheRuntime,
    Who,
    api_router,
)
from meeplehall.server.http.schemas.profile import Statistics
from meeplehall.server.http.schemas.replies import TableList
from meeplehall.server.profile.games import Ending, Filters, FinishedGame, finished_games
from meeplehall.server.profile.statistics import statistics
from meeplehall.server.tables import presenters
from meeplehall.store.limits import MAX_SEATS
from meeplehall.store.queries import marks
from meeplehall.store.queries.listing import Listed

router = api_router()


def _chosen(
    runtime: TheRuntime,
    caller: Who,
    period: ThePeriod,
    game: Annotated[str | None, Query(max_length=40)] = None,
    players: Annotated[int | None, Query(ge=1, le=MAX_SEATS)] = None,
    opponent: Annotated[str | None, Query(max_length=1000, examples=["bot:hard"])] = None,
    result: Ending | None = None,
    rated: bool | None = None,
) -> list[FinishedGame]:
    name = None if game is None else get_game(game).name
    filters = Filters(name, players, opponent, result, rated, period)
    return finished_games(runtime.database, runtime.callers.player_of(caller), filters)


Chosen = Annotated[list[FinishedGame], Depends(_chosen)]


@router.get("/me/games")
def my_games(games: Chosen, caller: Who, offset: Offset = 0, limit: Limit = 50) -> TableList:
    """The latest first."""
    page = games[::-1][offset : offset + limit + 1]
    listed = [Listed(each.table.id, each.table, each.roles) for each in page]
    return presenters.table_list(listed, caller, limit)


@router.get("/me/statistics")
def my_statistics(games: Chosen, runtime: TheRuntime, caller: Who) -> Statistics:
    player = runtime.callers.player_of(caller)
    with runtime.database.read() as connection:
        reviewed = marks.of_player(connection, player)
    return Statistics(games=statistics(games, reviewed))
