"""Taking a seat for a bot, and playing it until the game is over."""

import secrets
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Final

from meeplehall.bots import Bot
from meeplehall.core.errors import IllegalMove
from meeplehall.core.state import State
from meeplehall.games import from_json
from meeplehall.lab.entrants import Entrant, describe_error
from meeplehall.lab.errors import CannotJoin
from meeplehall.lab.remote.connection import WAIT_SECONDS, Connection, Json, Refused
from meeplehall.lab.remote.keys import own_key
from meeplehall.lab.remote.link import Link
from meeplehall.store.limits import MAX_NAME

# The table changed between two requests, so another look will tell what to do.
_OVERTAKEN: Final = (
    "stale", "not-your-turn", "bot-plays-seat", "not-started", "table-over", "resigned",
)  # fmt: skip
_SEAT_IS_KEPT: Final = "The seat is kept: run the same command to play on."


def join(
    link: Link, bot: str, name: str | None, keys: Path, say: Callable[[str], object]
) -> tuple[Json, int]:
    """Return the table, once it is over, and the bot's seat. `keys` is a folder to keep one in."""
    with ExitStack() as stack:
        server = stack.enter_context(closing(Connection(link.site, say)))
        guest = _Guest(server, link, say)
        table = guest.look()
        if "game" not in table:
            raise CannotJoin(f"what answers at {link.site} is no Meeplehall")
        if "program" not in table["seats"][0]:
            raise CannotJoin("that server's release is too old to seat a program")
        if table["rated"]:
            raise CannotJoin("that is a rated game, in which no program may play")
        entrant = Entrant.named(bot, table["game"])
        try:
            player = entrant.new_bot(secrets.randbits(31))
        except Exception as error:
            raise CannotJoin(f"{bot} raised {describe_error(error)}") from None
        called = name or entrant.short_name[:MAX_NAME]
        server.key = link.key or stack.enter_context(
            own_key(keys, link, called, lambda: server.ask("POST", "/keys")["key"])
        )
        guest.sit_down(called, rename=name is not None)
        return guest.play(player), guest.seat


class _Guest:
    def __init__(self, server: Connection, link: Link, say: Callable[[str], object]) -> None:
        self._server, self._link, self._say = server, link, say
        self._table = f"/tables/{link.table}"
        self.seat = 0

    @property
    def _seat(self) -> str:
        return f"{self._table}/seats/{self.seat}"

    def look(self, since: int | None = None) -> Json:
        """With `since`, this waits for a later revision."""
        wait = None if since is None else WAIT_SECONDS
        seen = self._server.ask("GET", self._table, since=since, wait=wait, recent=0)
        table: Json = seen.get("table", {})
        return table

    def sit_down(self, name: str, rename: bool) -> None:
        table = self.look()
        if not table["you"]["seats"]:
            if self._link.key:
                raise CannotJoin("this link holds no seat; it may have been replaced")
            table = self._server.ask("POST", f"{self._table}/sit", {"name": name, "program": True})
            rename = False
        self.seat = table["you"]["seats"][0]
        if _is_over(table):
            return
        if rename:
            table = self._server.ask("PUT", f"{self._seat}/name", {"name": name})
        if not table["seats"][self.seat]["program"]:
            table = self._server.ask("PUT", f"{self._seat}/program")
        name = table["seats"][self.seat]["name"] or name
        self._say(f"{name} has seat {self.seat}. Watch at {self._link.public}")

    def play(self, bot: Bot) -> Json:
        since, outages, told = None, -1, None
        while not _is_over(table := self.look(since)):
            if self.seat not in table["you"]["seats"]:
                raise CannotJoin("the seat was emptied, or given a new link")
            sitter, since = table["seats"][self.seat], table["revision"]
            was_away, outages = outages != self._server.outages, self._server.outages
            try:
                if was_away and sitter["bot"] and not sitter["resigned"]:
                    self._server.ask("DELETE", f"{self._seat}/bot")
                    self._say("Took the seat back from the bot that stood in.")
                    continue
                if (news := _situation(table, sitter)) != told:
                    self._say(told := news)
                if table["you"]["your_turn"]:
                    self._play_turn(bot)
            except Refused as refusal:
                if refusal.code not in (*_OVERTAKEN, "not-your-seat"):
                    raise
                since = None
        return table

    def _play_turn(self, bot: Bot) -> None:
        while True:
            known = self._server.ask("GET", f"{self._seat}/state")
            state = from_json(known["state"])
            if state.to_move != self.seat:
                return
            moves = [_choice(bot, state)]
            request = {"id": secrets.token_hex(12), "revision": known["revision"], "moves": moves}
            update = self._server.ask("POST", f"{self._seat}/moves", request)
            if not update["position"]["legal"]:
                return


def _choice(bot: Bot, state: State) -> str:
    try:
        move = bot.choose(state.clone())
    except (Exception, SystemExit) as error:
        raise CannotJoin(f"the bot raised {describe_error(error)}\n{_SEAT_IS_KEPT}") from None
    try:
        state.apply(move)
    except IllegalMove as error:
        raise CannotJoin(f"the bot chose {move!r:.40}, but {error}\n{_SEAT_IS_KEPT}") from None
    return state.move_name(move)


def _is_over(table: Json) -> bool:
    return table["status"] in ("finished", "abandoned")


def _situation(table: Json, sitter: Json) -> str:
    if table["status"] == "waiting":
        return "Waiting for the other seats to be taken."
    if sitter["resigned"]:
        return "The seat has resigned. Waiting for the end."
    if sitter["bot"]:
        return "The seat was handed to the server's bot. To take it back, run this command anew."
    return f"Round {table['round']}." if table["round"] else "Playing."
