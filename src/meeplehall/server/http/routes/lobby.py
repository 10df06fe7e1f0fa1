"""What concerns no single table: the games on offer, keys, and a person's own lists."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from fastapi import Query

import meeplehall
from meeplehall.games import GAME_NAMES, get_game
from meeplehall.server.http.routes.common import BaseUrl, TheRuntime, Who, api_router
from meeplehall.server.http.schemas import replies
from meeplehall.server.http.schemas.requests import LARGEST_NUMBER, Adopt, CheckOptions
from meeplehall.server.settings import MAX_BODY_BYTES
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access
from meeplehall.server.tables.new_game import deal
from meeplehall.server.tables.solo_record import record_lines
from meeplehall.store import limits
from meeplehall.store.errors import Refusal
from meeplehall.store.queries import keys, listing

router = api_router()


@router.get("/server")
def server_info(runtime: TheRuntime, caller: Who, base_url: BaseUrl) -> replies.ServerInfo:
    settings = runtime.settings
    return replies.ServerInfo(
        version=meeplehall.__version__,
        base_url=base_url,
        shared=bool(settings.public_url or settings.network_url),
        needs_password=settings.password is not None and not caller.operator,
        operator=caller.operator,
        games=[
            replies.GameInfo(
                name=game.name,
                min_players=game.min_players,
                max_players=game.max_players,
                options=[replies.OptionInfo(**option.describe()) for option in game.options],
            )
            for game in map(get_game, GAME_NAMES)
        ],
        bots=list(meeplehall.BOT_NAMES),
        limits={
            "name": limits.MAX_NAME,
            "chat": limits.MAX_CHAT,
            "body_bytes": MAX_BODY_BYTES,
            "import_bytes": limits.MAX_EXPORT_BYTES,
            **asdict(settings.limits),
        },
    )


@router.get("/games/{game}/catalogue")
def catalogue(game: str) -> dict[str, Any]:
    """The game's cards, tiles and boards."""
    return get_game(game).catalogue()


@router.post("/games/{game}/check")
def check_options(game: str, body: CheckOptions) -> replies.CheckedOptions:
    """Refuse the options as creating a table would, but create nothing."""
    return replies.CheckedOptions(options=deal(game, body.players, body.options)[0].options)


@router.post("/keys", status_code=201)
async def new_key() -> replies.NewKey:
    """A fresh secret. It holds nothing until it creates a table or sits down at one."""
    return replies.NewKey(key=keys.new_key())


@router.post("/adopt")
def adopt(body: Adopt, runtime: TheRuntime, caller: Who) -> replies.Adopted:
    """Give the caller's key all that another key holds."""
    tables = keys.share(runtime.database, keys.hash_key(body.key), caller.need_key())
    if not tables:
        raise Refusal("bad-link", "this link holds no seat; it may have been replaced")
    return replies.Adopted(tables=tables)


@router.get("/tables")
def my_tables(
    runtime: TheRuntime,
    caller: Who,
    status: Literal["active", "over"] | None = None,
    offset: Annotated[int, Query(ge=0, le=LARGEST_NUMBER)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    everyone: bool = False,
) -> replies.TableList:
    """The caller's tables, those waiting for them first."""
    key_hash = caller.need_key()
    if everyone and not caller.operator:
        raise Refusal("not-operator", "only the operator may list everyone's tables")
    found = listing.list_tables(
        runtime.database, key_hash, everyone=everyone, status=status, offset=offset, limit=limit + 1
    )
    page = found[:limit]
    return replies.TableList(
        tables=[
            presenters.table_info(x.table, Access.of(caller, x.roles)) for x in page if x.table
        ],
        unreadable=[each.id for each in page if each.table is None],
        more=len(found) > limit,
    )


@router.get("/record")
def solo_record(runtime: TheRuntime, caller: Who) -> replies.Record:
    """The caller's finished solo games, counted for each set of options."""
    games = listing.recorded_games(runtime.database, caller.need_key())
    return replies.Record(lines=record_lines(games))
