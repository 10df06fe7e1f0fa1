"""What this server offers: its games, their options and its limits."""

from dataclasses import asdict
from typing import Any

import meeplehall
from meeplehall.games import GAME_NAMES, get_game
from meeplehall.server.http.routes.common import BaseUrl, TheRuntime, Who, api_router
from meeplehall.server.http.schemas import replies
from meeplehall.server.http.schemas.requests import CheckOptions
from meeplehall.server.settings import MAX_BODY_BYTES
from meeplehall.server.tables.new_game import deal
from meeplehall.store import limits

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
        backup_failure=runtime.backups.failure if caller.operator else None,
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
            "title": limits.MAX_TITLE,
            "chat": limits.MAX_CHAT,
            "body_bytes": MAX_BODY_BYTES,
            "import_bytes": limits.MAX_EXPORT_BYTES,
            **asdict(settings.limits),
        },
    )


@router.get("/games/{game}/catalogue")
def catalogue(game: str) -> dict[str, Any]:
    """The game's cards, tiles and boards, under its default options."""
    return get_game(game).catalogue()


@router.post("/games/{game}/catalogue")
def catalogue_for_options(game: str, body: CheckOptions) -> dict[str, Any]:
    """The cards, tiles and boards of a table with these options."""
    return deal(game, body.players, body.options)[0].catalogue()


@router.post("/games/{game}/check")
def check_options(game: str, body: CheckOptions) -> replies.CheckedOptions:
    """Refuse the options as creating a table would, but create nothing."""
    return replies.CheckedOptions(options=deal(game, body.players, body.options)[0].options)
