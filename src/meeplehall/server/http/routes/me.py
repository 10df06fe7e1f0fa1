"""The caller as a player."""

from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas.players import Me
from meeplehall.server.http.schemas.requests import Rename
from meeplehall.store.players import roster

router = api_router()


@router.get("/me")
def who_am_i(runtime: TheRuntime, caller: Who) -> Me:
    """The key's player. A key that has none becomes one, with all that it holds."""
    player = runtime.service.enrol(caller).need_player()
    with runtime.database.read() as connection:
        return Me(id=player, name=roster.find(connection, player).name)


@router.patch("/me")
def rename_me(body: Rename, runtime: TheRuntime, caller: Who) -> Me:
    """Seats that the player has taken keep their names."""
    player = runtime.service.enrol(caller).need_player()
    with runtime.database.write() as connection:
        roster.rename(connection, player, body.name)
    return Me(id=player, name=body.name)
