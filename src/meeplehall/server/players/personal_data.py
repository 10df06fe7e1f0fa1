"""What the server keeps about a player, as they may see it."""

from typing import Any

from sqlalchemy import Connection

from meeplehall.server.http.links import table_url
from meeplehall.server.http.schemas.players import DeviceInfo, Devices
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access, Caller
from meeplehall.store.db.database import Database
from meeplehall.store.players import devices, parts, roster, sign_ins, traces
from meeplehall.store.queries import listing


def devices_of(connection: Connection, caller: Caller) -> Devices:
    player = caller.need_player()
    sign_in = sign_ins.of(connection, player)
    return Devices(
        devices=[
            DeviceInfo(**vars(device), current=device.key_hash == caller.key_hash)
            for device in devices.of(connection, player)
        ],
        sign_in=sign_in.name if sign_in else None,
    )


def personal_data(database: Database, caller: Caller, base_url: str) -> dict[str, Any]:
    player = caller.need_player()
    tables = [
        {
            "url": table_url(base_url, each.id),
            **presenters.table_info(each.table, Access.of(caller, each.roles)).model_dump(),
        }
        for each in listing.list_tables(database, player)
        if each.table
    ]
    with database.read() as connection:
        return {
            "player": vars(roster.find(connection, player)),
            **devices_of(connection, caller).model_dump(),
            "tables": tables,
            "chat": traces.lines_of(connection, player),
            **{name: section(connection, player) for name, section in parts.DATA.items()},
        }
