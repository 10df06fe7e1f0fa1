"""What a player does about their notices. It blocks, so threads call it."""

import json
import logging
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from meeplehall.server.club.gate import is_admitted, need_member
from meeplehall.server.http.rate_limit import DAY, HOUR, Allowance
from meeplehall.server.http.schemas import notices as schemas
from meeplehall.server.notices.courier import Courier
from meeplehall.server.notices.settings import NoticeSettings
from meeplehall.server.notices.ways.mail import read_address
from meeplehall.server.notices.ways.push import can_encrypt_for
from meeplehall.server.notices.ways.sender import Gone, NotSent
from meeplehall.server.tables.access import Caller
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal
from meeplehall.store.notices import destinations
from meeplehall.store.notices.destinations import Destination, Way

# A request that sends holds one of the threads that all requests share, for as long as it takes.
_SENDING_AT_ONCE: Final = 4

_log = logging.getLogger(__name__)


class Desk:
    def __init__(self, settings: NoticeSettings, database: Database, courier: Courier) -> None:
        self._settings = settings
        self._database = database
        self._courier = courier
        # Anyone can make a player, so the limits are on the mailbox and on the client's address.
        self._confirmations_to = Allowance(4, DAY)
        self._confirmations_by = Allowance(30, HOUR)
        self._tests = Allowance(10, HOUR)
        self._sending = threading.BoundedSemaphore(_SENDING_AT_ONCE)

    def ways(self, caller: Caller) -> schemas.Ways:
        courier, chosen = self._courier, self._chosen(caller)
        mail = chosen.get("mail")
        return schemas.Ways(
            push=schemas.PushWay(key=courier.push.public_key, on="push" in chosen),
            mail=schemas.MailWay(
                offered=courier.mail is not None,
                address=mail.address if mail else None,
                confirmed=mail is not None and mail.confirmed,
            ),
            channel=schemas.ChannelWay(
                offered=courier.channel is not None,
                service=courier.channel.service_name if courier.channel else None,
                on="channel" in chosen and is_admitted(self._database, caller),
                delay=self._settings.channel_delay,
            ),
        )

    def subscribe(self, caller: Caller, asked: schemas.PushSubscription) -> None:
        service = self._settings.push_service(asked.endpoint)
        if service is None:
            message = "that is not a browser's own push service, nor one that the operator lists"
            raise Refusal("unknown-push-service", message)
        if not can_encrypt_for(asked.keys.p256dh, asked.keys.auth):
            message = "keys: these are not a browser's push keys"
            raise Refusal("bad-request", message, {"field": "keys"})
        new = Destination(
            caller.need_player(),
            "push",
            service,
            asked.language,
            asked.endpoint,
            caller.need_key(),
            json.dumps(asked.keys.model_dump()),
        )
        self._save(self._as_before(caller, new))

    def ask_for_mail(self, caller: Caller, asked: schemas.MailAddress) -> None:
        """Mail the link that confirms the address. If that fails, the last address stays."""
        mail = self._courier.mail
        if mail is None:
            raise _not_offered("mail")
        address = read_address(asked.address)
        new = Destination(
            caller.need_player(), "mail", "mail", asked.language, address, confirmed=False
        )
        new = self._as_before(caller, new)
        if not new.confirmed:
            mailbox = _mailbox(address)
            by, to = self._confirmations_by, self._confirmations_to
            if not (by.take(caller.address) and to.take(mailbox, 0)):
                raise _too_many()
            self._send_now("mail", lambda: mail.ask_to_confirm(new))
            # A mail server that is down uses up nothing of the mailbox's day.
            to.take(mailbox)
        self._save(new)

    def join_channel(self, caller: Caller, language: str) -> None:
        if self._courier.channel is None:
            raise _not_offered("channel")
        need_member(self._database, caller)
        new = Destination(caller.need_player(), "channel", "channel", language)
        self._save(self._as_before(caller, new))

    def test(self, caller: Caller, way: Way, language: str) -> None:
        """Sent at once and not queued, so that the reply can say how it went."""
        sender, player = self._courier.senders[way], caller.need_player()
        if sender is None:
            raise _not_offered(way)
        to = self._chosen(caller).get(way)
        if way == "channel":
            if not caller.operator:
                raise Refusal("not-operator", "the whole club reads it, so the operator tests it")
            to = Destination(player, way, way, language)
        if to is None or not to.confirmed:
            raise Refusal("way-not-set-up", f"you have not set up {way}, or not confirmed it")
        if not self._tests.take(f"{way} {player}"):
            raise _too_many()
        self._send_now(way, lambda: sender.send_test(replace(to, language=language)), to)

    def _send_now(self, way: Way, send: Callable[[], None], to: Destination | None = None) -> None:
        if not self._sending.acquire(blocking=False):
            raise Refusal("too-many-requests", "other messages are being sent; try again soon")
        try:
            send()
        except NotSent as error:
            _log.warning("a player's request to send by %s failed: %s", way, error)
            if to and isinstance(error, Gone):
                with self._database.write() as connection:
                    destinations.drop(connection, to.id, way)
            raise Refusal("not-sent", str(error), {"way": way}) from None
        finally:
            self._sending.release()

    def _chosen(self, caller: Caller) -> dict[Way, Destination]:
        with self._database.read() as connection:
            return destinations.of_player(connection, caller.need_player(), caller.need_key())

    def _as_before(self, caller: Caller, new: Destination) -> Destination:
        """Asking again for the same address keeps its waiting notices, and its mails' links."""
        old = self._chosen(caller).get(new.way)
        if old is None or old.address != new.address:
            return new
        created = old.created if old.confirmed else time.time()
        return replace(new, id=old.id, confirmed=old.confirmed, created=created)

    def _save(self, destination: Destination) -> None:
        with self._database.write() as connection:
            destinations.save(connection, destination)


def _mailbox(address: str) -> str:
    """Case, dots and a `+tag` often make no difference to who gets the mail."""
    name, _, domain = address.lower().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


def _not_offered(way: Way) -> Refusal:
    return Refusal("way-not-offered", f"the operator has not started this server with --{way}")


def _too_many() -> Refusal:
    return Refusal("too-many-messages", "too many messages were asked for; try again later")
