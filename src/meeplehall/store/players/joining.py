"""The codes by which a key joins a player: each is good once, and for ten minutes."""

import time
from typing import Final, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from meeplehall.store.db import schema
from meeplehall.store.errors import Refusal
from meeplehall.store.players import devices, merging, roster
from meeplehall.store.players.devices import Device, JoinedBy
from meeplehall.store.queries.keys import hash_key, new_key

CODE_SECONDS: Final = 600

_codes = schema.join_codes.c


class Offer(NamedTuple):
    player: str
    way: JoinedBy


def new_code(connection: Connection, offer: Offer, maker: str | None = None) -> str:
    code, now = new_key(), time.time()
    roster.find(connection, offer.player)
    connection.execute(delete(schema.join_codes).where(_codes.expires <= now))
    row = {"code_hash": hash_key(code), "maker": maker, "expires": now + CODE_SECONDS}
    connection.execute(insert(schema.join_codes).values(**row, **offer._asdict()))
    return code


def offer_of(connection: Connection, code: str) -> Offer:
    query = select(_codes.player, _codes.way).where(
        _codes.code_hash == hash_key(code), _codes.expires > time.time()
    )
    if (row := connection.execute(query).first()) is None:
        raise _bad_code()
    return Offer(*row)


def use_up(connection: Connection, code: str) -> Offer:
    offer = offer_of(connection, code)
    # Of two who race, only one deletes the row.
    used = connection.execute(delete(schema.join_codes).where(_codes.code_hash == hash_key(code)))
    if used.rowcount != 1:
        raise _bad_code()
    return offer


def join(connection: Connection, device: Device, offer: Offer, *, merge: bool) -> None:
    """Without `merge` only this device goes over, and its player stays behind with their games."""
    if device.player == offer.player:
        return
    if merge:
        merging.merge(connection, device.player, offer.player, offer.way)
        return
    devices.sign_out(connection, device)
    devices.add(connection, device.key_hash, offer.player, offer.way)
    kept = {"browser": device.browser, "system": device.system, "operator": device.operator}
    devices.change(connection, device.key_hash, **kept)


def _bad_code() -> Refusal:
    return Refusal("bad-code", "this link has been used, or is over ten minutes old")
