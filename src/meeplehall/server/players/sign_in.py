"""Choosing and checking a sign-in. Guesses are counted for each address, and for each name."""

from anyio import CapacityLimiter, to_thread

from meeplehall.server.http.rate_limit import HOUR, Allowance
from meeplehall.server.players.callers import Callers
from meeplehall.server.players.passwords import hash_password, matches
from meeplehall.server.settings import Limits
from meeplehall.server.tables.access import Caller
from meeplehall.server.tables.names import as_read
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal
from meeplehall.store.players import joining, sign_ins


class SignIns:
    def __init__(self, limits: Limits, database: Database, callers: Callers) -> None:
        self._database = database
        self._callers = callers
        self._by_address = Allowance(limits.wrong_passwords_per_minute, 60)
        self._by_name = Allowance(limits.wrong_sign_ins_per_hour, HOUR)
        # Those who wait for a hash must not use up the threads that games need.
        self._threads = CapacityLimiter(2)

    async def choose(self, caller: Caller, name: str, password: str) -> None:
        caller.need_key()
        _count(self._by_address, caller.address)
        await to_thread.run_sync(self._choose, caller, name, password, limiter=self._threads)

    async def code_for(self, caller: Caller, name: str, password: str) -> str:
        # A guess is counted before it is checked, so that many at once gain nothing.
        folded = as_read(name)
        _count(self._by_address, caller.address)
        _count(self._by_name, folded)
        code = await to_thread.run_sync(self._code_for, folded, password, limiter=self._threads)
        self._by_address.give_back(caller.address)
        self._by_name.give_back(folded)
        return code

    def _choose(self, caller: Caller, name: str, password: str) -> None:
        if not as_read(name):
            raise Refusal("bad-request", "name: it has no visible character", {"field": "name"})
        player = self._callers.player_of(caller)
        chosen = sign_ins.SignIn(player, name, hash_password(password))
        with self._database.write() as connection:
            sign_ins.put(connection, chosen, as_read(name))

    def _code_for(self, folded_name: str, password: str) -> str:
        with self._database.read() as connection:
            found = sign_ins.named(connection, folded_name)
        if found is None:
            # An unknown name takes as long as a wrong password.
            hash_password(password)
        elif matches(password, found.password_hash):
            with self._database.write() as connection:
                if sign_ins.of(connection, found.player) == found:
                    return joining.new_code(connection, joining.Offer(found.player, "sign-in"))
        raise Refusal("wrong-sign-in", "the name or the password is wrong")


def _count(allowance: Allowance, client: str) -> None:
    if not allowance.take(client):
        raise Refusal("too-many-guesses", "too many tries; wait a few minutes")
