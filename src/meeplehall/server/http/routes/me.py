"""The caller as a player: their name, their data, and the end of both."""

from typing import Any

from meeplehall.server.http.routes.common import BaseUrl, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.players import Me
from meeplehall.server.http.schemas.requests import Rename
from meeplehall.server.players.personal_data import personal_data
from meeplehall.server.players.removal import remove_player
from meeplehall.store.players import roster

router = api_router()


@router.get("/me")
def who_am_i(runtime: TheRuntime, caller: Who) -> Me:
    """The key's player. A key that has none becomes one, with all that it holds."""
    player = runtime.callers.player_of(caller)
    with runtime.database.read() as connection:
        return Me(id=player, name=roster.find(connection, player).name)


@router.patch("/me")
def rename_me(body: Rename, runtime: TheRuntime, caller: Who) -> Me:
    """Seats that the player has taken keep their names."""
    player = runtime.callers.player_of(caller)
    with runtime.database.write() as connection:
        roster.rename(connection, player, body.name)
    return Me(id=player, name=body.name)


@router.get("/me/data")
def my_data(runtime: TheRuntime, caller: Who, base_url: BaseUrl) -> dict[str, Any]:
    """All that the server keeps about the player, but for secrets."""
    return personal_data(runtime.database, runtime.callers.enrol(caller), base_url)


@router.delete("/me", status_code=204)
def delete_me(runtime: TheRuntime, caller: Who) -> None:
    """The player resigns or leaves each unfinished game. Their seats stay, with no name."""
    remove_player(runtime, runtime.callers.player_of(caller))
