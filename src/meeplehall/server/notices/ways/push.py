"""Web Push: encrypted for the browser (RFC 8291) and signed by this server (RFC 8292)."""

import base64
import json
import time
from functools import cached_property
from typing import Any, Final
from urllib.parse import urlsplit

from meeplehall.server.http.links import table_url
from meeplehall.server.notices.ways.sender import Gone, NeverSent, NotSent
from meeplehall.server.notices.wording import Words
from meeplehall.server.settings import Settings
from meeplehall.store.db.database import Database
from meeplehall.store.model import Table
from meeplehall.store.notices.destinations import Destination
from meeplehall.store.notices.outbox import Notice
from meeplehall.store.notices.server_keys import shared_key

# How long the push service keeps a notice for a device that is switched off.
KEEP_SECONDS: Final = 3 * 24 * 60 * 60
PATIENCE_SECONDS: Final = 10
_SIGNATURE_SECONDS: Final = 12 * 60 * 60


class Push:
    at_once = 4

    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings = settings.notices
        self._database = database
        # Whom the push service may turn to. Apple's takes no made-up address.
        site = settings.public_url or ""
        self._contact = site if site.startswith("https:") else "mailto:meeplehall@localhost"

    @property
    def public_key(self) -> str:
        """As `PushManager.subscribe` takes it."""
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return base64.urlsafe_b64encode(point).decode().rstrip("=")

    def send(self, notice: Notice, table: Table) -> None:
        words = Words(notice.destination.language)
        about = words.table(table, notice.seat)
        path = table_url("", table.id)
        self._post(notice.destination, words.headline(notice), about, table.id, path)

    def send_test(self, destination: Destination) -> None:
        words = Words(destination.language)
        self._post(destination, words.say("test"), words.say("test-body"), "test", "/notices")

    def _post(self, to: Destination, title: str, body: str, tag: str, path: str) -> None:
        import requests
        from pywebpush import WebPusher

        if not self._settings.push_service(to.address):
            raise Gone("the operator no longer lists this push service")
        message = {"title": title, "body": body, "lang": to.language, "tag": tag, "path": path}
        subscription = {"endpoint": to.address, "keys": json.loads(to.push_keys or "{}")}
        sealed = WebPusher(subscription).encode(json.dumps(message, ensure_ascii=False).encode())
        url = urlsplit(to.address)
        claims = {
            "aud": f"{url.scheme}://{url.netloc}",
            "sub": self._contact,
            "exp": int(time.time()) + _SIGNATURE_SECONDS,
        }
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(KEEP_SECONDS), "Urgency": "high"}
        try:
            # The library's own `send` would follow a redirect, and read a reply of any length.
            with requests.post(
                to.address,
                sealed["body"],
                headers=headers | self._vapid.sign(claims),
                timeout=PATIENCE_SECONDS,
                allow_redirects=False,
                stream=True,
            ) as reply:
                status = reply.status_code
        except requests.RequestException as error:
            raise NotSent(f"{to.service} cannot be reached ({type(error).__name__})") from None
        if status >= 300:
            passing = status in (408, 429) or status >= 500
            failure = Gone if status in (404, 410) else NotSent if passing else NeverSent
            raise failure(f"{to.service} answered {status}")

    @cached_property
    def _vapid(self) -> Any:
        from py_vapid import Vapid

        def make() -> str:
            new = Vapid()
            new.generate_keys()
            return str(new.private_pem().decode())

        vapid = Vapid.from_pem(shared_key(self._database, "vapid", make).encode())
        # Its check of the contact refuses a public URL that has a port.
        vapid.conf["no-strict"] = True
        return vapid


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    """Whether these are a browser's keys: a point on the curve, and a secret of 16 bytes."""
    from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey

    try:
        point, secret = (base64.urlsafe_b64decode(f"{each}==") for each in (p256dh, auth))
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)
