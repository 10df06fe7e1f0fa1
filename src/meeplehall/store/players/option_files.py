"""The files that a player keeps for a game's options. The server's default belongs to nobody."""

import json
import secrets
import time
from dataclasses import asdict, dataclass, field
from typing import Final

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from meeplehall.store.db import schema
from meeplehall.store.db.statements import put_row
from meeplehall.store.errors import Refusal

MAX_FILES: Final = 20

_table = schema.option_files
_columns = _table.c


@dataclass(frozen=True)
class OptionFile:
    game: str
    option: str
    name: str
    text: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    saved: float = field(default_factory=time.time)


def of_player(connection: Connection, player: str) -> list[OptionFile]:
    """The latest first."""
    return _read(connection, _columns.player == player)


def default(connection: Connection, game: str, option: str) -> OptionFile | None:
    return next(iter(_read(connection, _columns.id == _default_id(game, option))), None)


def add(connection: Connection, player: str, file: OptionFile) -> None:
    if (connection.scalar(select(func.count()).where(_columns.player == player)) or 0) >= MAX_FILES:
        message = f"a player keeps at most {MAX_FILES} files; delete one first"
        raise Refusal("too-many-files", message, {"limit": MAX_FILES})
    connection.execute(insert(_table).values(_row(file) | {"player": player}))


def replace(connection: Connection, player: str, file: OptionFile) -> None:
    same = _own(player, file.game, file.option, file.id)
    if not connection.execute(update(_table).where(same).values(_row(file))).rowcount:
        raise Refusal("no-such-file", "the player keeps no such file")


def remove(connection: Connection, player: str, game: str, option: str, file_id: str) -> None:
    connection.execute(delete(_table).where(_own(player, game, option, file_id)))


def set_default(connection: Connection, file: OptionFile) -> None:
    put_row(connection, _table, _row(file) | {"id": _default_id(file.game, file.option)})


def remove_default(connection: Connection, game: str, option: str) -> None:
    connection.execute(delete(_table).where(_columns.id == _default_id(game, option)))


def merge(connection: Connection, gone: str, kept: str) -> None:
    """Every file is kept, even past the limit."""
    connection.execute(update(_table).where(_columns.player == gone).values(player=kept))


def data(connection: Connection, player: str) -> list[dict[str, object]]:
    return [asdict(file) for file in of_player(connection, player)]


def _default_id(game: str, option: str) -> str:
    return f"default-{game}-{option}"


def _own(player: str, game: str, option: str, file_id: str) -> ColumnElement[bool]:
    for_option = (_columns.game == game) & (_columns.option == option)
    return (_columns.player == player) & (_columns.id == file_id) & for_option


def _row(file: OptionFile) -> dict[str, object]:
    return asdict(file) | {"name": json.dumps(file.name), "text": json.dumps(file.text)}


def _read(connection: Connection, which: ColumnElement[bool]) -> list[OptionFile]:
    rows = connection.execute(select(_table).where(which).order_by(_columns.saved.desc()))
    return [
        OptionFile(
            row.game, row.option, json.loads(row.name), json.loads(row.text), row.id, row.saved
        )
        for row in rows
    ]
