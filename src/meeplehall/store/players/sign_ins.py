"""The name and password with which a player gets in from anywhere."""

import json
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from meeplehall.store.db import schema
from meeplehall.store.errors import Refusal

_sign_ins = schema.sign_ins.c


@dataclass(frozen=True)
class SignIn:
    player: str
    name: str
    password_hash: str


def of(connection: Connection, player: str) -> SignIn | None:
    return _where(connection, _sign_ins.player == player)


def named(connection: Connection, folded_name: str) -> SignIn | None:
    return _where(connection, _sign_ins.folded_name == json.dumps(folded_name))


def put(connection: Connection, sign_in: SignIn, folded_name: str) -> None:
    remove(connection, sign_in.player)
    if named(connection, folded_name):
        raise Refusal("sign-in-taken", "another player signs in with that name")
    names = {"name": json.dumps(sign_in.name), "folded_name": json.dumps(folded_name)}
    connection.execute(insert(schema.sign_ins).values(vars(sign_in) | names))


def remove(connection: Connection, player: str) -> None:
    codes = schema.join_codes.c
    connection.execute(delete(schema.sign_ins).where(_sign_ins.player == player))
    connection.execute(
        delete(schema.join_codes).where(codes.player == player, codes.way == "sign-in")
    )


def pass_on(connection: Connection, gone: str, kept: str) -> None:
    if of(connection, kept) is None:
        connection.execute(
            update(schema.sign_ins).where(_sign_ins.player == gone).values(player=kept)
        )


def _where(connection: Connection, condition: ColumnElement[bool]) -> SignIn | None:
    row = connection.execute(select(schema.sign_ins).where(condition)).first()
    return None if row is None else SignIn(row.player, json.loads(row.name), row.password_hash)
