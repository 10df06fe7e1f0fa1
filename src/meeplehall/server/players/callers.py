"""Working out who is calling: from a key to its player. It blocks, but for `of_key`."""

import hmac
from dataclasses import replace

from meeplehall.server.http.rate_limit import DAY, Allowance
from meeplehall.server.settings import Settings
from meeplehall.server.tables.access import Caller
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal
from meeplehall.store.players import devices, roster
from meeplehall.store.queries.keys import SEAT_KEY_PREFIX, hash_key


class Callers:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.operator_hash = hash_key(settings.operator_key)
        self._database = database
        self._most_new = settings.limits.players_per_day
        self._new_players = Allowance(self._most_new, DAY)

    def of_key(self, address: str, key: str | None) -> Caller:
        if key is None:
            return Caller(address)
        hashed = hash_key(key)
        operator = hmac.compare_digest(hashed, self.operator_hash)
        return Caller(address, hashed, operator, key.startswith(SEAT_KEY_PREFIX))

    def recognise(self, caller: Caller) -> Caller:
        """The caller with their player, if the key has one."""
        if caller.key_hash is None:
            return caller
        with self._database.read() as connection:
            device = devices.find(connection, caller.key_hash)
        return caller if device is None else self._at_device(caller, device)

    def confirm(self, caller: Caller) -> Caller:
        """The caller of a lasting connection as they are now, unless they were signed out."""
        now = self.recognise(replace(caller, player=None, device=None))
        if caller.device not in (None, now.device):
            raise devices.signed_out()
        return now

    def enrol(self, caller: Caller) -> Caller:
        """The caller as a player. A key that has none becomes one, with all that it holds."""
        if caller.player is not None:
            return caller
        key_hash = caller.need_key()
        if not caller.operator and not self._new_players.take(caller.address):
            most = self._most_new
            message = f"one address may bring {most:,} new players a day"
            raise Refusal("too-many-players", message, {"limit": most})
        return self._at_device(caller, devices.enrol(self._database, key_hash))

    def player_of(self, caller: Caller) -> str:
        return self.enrol(caller).need_player()

    def learn_name(self, caller: Caller, name: str | None) -> None:
        """A player with no name takes the first one under which they sit."""
        with self._database.read() as connection:
            known = roster.names(connection, [caller.need_player()])
        if name and None in known.values():
            with self._database.write() as connection:
                roster.rename(connection, caller.need_player(), name, if_unnamed=True)

    def _at_device(self, caller: Caller, device: devices.Device) -> Caller:
        operator = device.acts_as(self.operator_hash)
        return replace(caller, player=device.player, device=device.id, operator=operator)
