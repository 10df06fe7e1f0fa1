"""Working out who a browser is, each time that it loads the site."""

import time
from contextlib import suppress

from meeplehall.server.http.schemas.players import Session, Visit
from meeplehall.server.runtime import Runtime
from meeplehall.server.settings import is_loopback
from meeplehall.server.tables.access import Caller
from meeplehall.store.db.database import Database
from meeplehall.store.errors import StoreUnavailable
from meeplehall.store.players import adoption, devices, joining, roster, seats
from meeplehall.store.queries.keys import hash_key, new_key


def arrive(
    runtime: Runtime, address: str, sent: str | None, from_cookie: str | None, visit: Visit
) -> Session:
    callers, database = runtime.callers, runtime.database
    signed_out = bool(sent and visit.player and _holds_nothing(database, sent))
    key = sent or from_cookie
    # Someone else may have a key that was signed out, so it is never used again.
    if key is None or signed_out or (sent is None and _holds_nothing(database, key)):
        key = new_key()
    caller = callers.enrol(callers.recognise(callers.of_key(address, key)))
    shown = callers.of_key(address, visit.operator_key).operator
    # A player can still look at their games while the database cannot be written.
    with suppress(StoreUnavailable):
        if shown or caller.operator:
            _welcome_operator(runtime, caller)
        with database.write(patience=1) as connection:
            labels = {"browser": visit.browser, "system": visit.system}
            devices.change(connection, caller.need_key(), seen=time.time(), **labels)
    with database.read() as connection:
        device = devices.find(connection, caller.need_key())
        if device is None:
            raise devices.signed_out()
        player = roster.find(connection, device.player)
    return Session(id=player.id, name=player.name, key=key, signed_out=signed_out)


def _holds_nothing(database: Database, key: str) -> bool:
    with database.read() as connection:
        key_hash = hash_key(key)
        return not (devices.find(connection, key_hash) or seats.held_by(connection, key_hash))


def _welcome_operator(runtime: Runtime, caller: Caller) -> None:
    """The device gets the operator's powers and stays its own player, so organisers share no hands.

    A server that only its own machine can reach has one user, who finds their games in any browser.
    """
    settings, operator = runtime.settings, runtime.callers.operator_hash
    key_hash, player = caller.need_key(), caller.need_player()
    with runtime.database.write() as connection:
        device = devices.find(connection, key_hash)
        last = devices.last_of_operator(connection, operator)
        private = not (settings.public_url or settings.network_url) and is_loopback(settings.host)
        blank = not (caller.operator or seats.held_by(connection, player))
        if private and blank and device and device.joined_by is None and last:
            player = last.player
            joining.join(connection, device, joining.Offer(player, "link"), merge=False)
        devices.change(connection, key_hash, operator=operator)
        # What the command line imported, and what release 1.0 played with the operator's key.
        adoption.adopt_unclaimed(connection, operator, player)
