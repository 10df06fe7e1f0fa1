"""The list of players, and what the operator can do about one."""

from collections import Counter
from typing import Annotated

from fastapi import Query

from meeplehall.server.club.gate import need_member
from meeplehall.server.http.routes.common import Limit, Offset, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.club import ListedPlayer, PlayerList
from meeplehall.server.players.removal import remove_player
from meeplehall.server.tables.names import as_read
from meeplehall.store.club import directory, membership
from meeplehall.store.limits import MAX_NAME
from meeplehall.store.players import roster

router = api_router()

PLAYER = "/players/{player}"


@router.get("/players")
def list_players(
    runtime: TheRuntime,
    caller: Who,
    search: Annotated[str, Query(max_length=MAX_NAME, description="A part of the name.")] = "",
    offset: Offset = 0,
    limit: Limit = 50,
) -> PlayerList:
    """Those who have a name, by name. A closed club shows only its members, but to the operator."""
    need_member(runtime.database, caller)
    with runtime.database.read() as connection:
        members_only = membership.door(connection).closed and not caller.operator
        entries = directory.entries(connection, members_only=members_only)
    wanted = as_read(search)
    found = [(name, entry) for entry in entries if wanted in (name := as_read(entry.name))]
    found.sort(key=lambda each: (not each[0].startswith(wanted), each[0], each[1].created))
    called = Counter(name for name, _ in found)
    return PlayerList(
        players=[
            ListedPlayer(**vars(entry), namesake=called[name] > 1)
            for name, entry in found[offset : offset + limit]
        ],
        more=len(found) > offset + limit,
    )


@router.delete(PLAYER, status_code=204)
def delete_player(player: str, runtime: TheRuntime, caller: Who) -> None:
    """As if they had deleted themselves."""
    caller.need_operator()
    remove_player(runtime, player)


@router.put(PLAYER + "/member", status_code=204)
def admit_player(player: str, runtime: TheRuntime, caller: Who) -> None:
    caller.need_operator()
    with runtime.database.write() as connection:
        membership.admit(connection, roster.find(connection, player).id)


@router.delete(PLAYER + "/member", status_code=204)
def dismiss_player(player: str, runtime: TheRuntime, caller: Who) -> None:
    """They keep their games, and can join again with the password or an invitation."""
    caller.need_operator()
    with runtime.database.write() as connection:
        membership.dismiss(connection, roster.find(connection, player).id)
