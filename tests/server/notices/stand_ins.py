"""A push service, a mail server and a chat service's webhook, all on loopback."""

import base64
import json
import re
import secrets
import threading
import time
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.store.postgres import free_port

SECRET = "hunter2-s3cret"


def _encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class Web:
    """Hands each POST to `self.take`, which gives the status. While `open` is clear it stalls."""

    def __enter__(self):
        outer = self
        self.open = threading.Event()
        self.open.set()
        self.paths = []

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                outer.paths.append(self.path)
                outer.open.wait(60)
                self.send_response(outer.take(self.path, self.headers, body))
                self.send_header("Location", "/elsewhere")
                self.send_header("Content-Length", "0")
                self.end_headers()

            do_GET = do_POST

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()


class Webhook(Web):
    def __init__(self):
        self.lines = []
        self.status = 200

    @property
    def url(self):
        return f"json://club:{SECRET}@{self.host}/{SECRET}"

    def take(self, _path, _headers, body):
        if self.status == 200:
            self.lines.append(json.loads(body)["message"])
        return self.status


class PushService(Web):
    """Written from RFC 8291 and RFC 8292, with none of the libraries that the server sends by."""

    def __init__(self):
        self._subscriptions = {}

    @property
    def origin(self):
        return f"http://{self.host}"

    def subscribe(self, server_key):
        path = f"/{secrets.token_hex(8)}"
        self._subscriptions[path] = Subscription(self.origin, path, server_key)
        return self._subscriptions[path]

    def take(self, path, headers, body):
        return self._subscriptions[path].take(headers, body) if path in self._subscriptions else 404


class Subscription:
    def __init__(self, origin, path, server_key):
        self._origin, self._server_key = origin, server_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _encoded(self._public), "auth": _encoded(self._auth)}
        self.json = {"endpoint": origin + path, "expirationTime": None, "keys": keys}
        self.messages = []
        self.attempts = []
        # The statuses with which to refuse the next ones.
        self.refusals = []

    @property
    def titles(self):
        return [message["title"] for message in self.messages]

    def take(self, headers, body):
        self.attempts.append(time.monotonic())
        if self.refusals:
            return self.refusals.pop(0)
        self._check_signature(headers["Authorization"])
        assert headers["Content-Encoding"] == "aes128gcm" and int(headers["TTL"]) > 0
        assert len(body) <= 4096
        self.messages.append(json.loads(self._decrypt(body)))
        return 201

    def _check_signature(self, header):
        token, key = re.fullmatch(r"vapid t=([^,]+), ?k=(.+)", header).groups()
        signed, _, signature = token.rpartition(".")
        r, s = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
        assert key == self._server_key
        _point(_decoded(key)).verify(
            encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256())
        )
        claims = json.loads(_decoded(signed.partition(".")[2]))
        assert claims["aud"] == self._origin and claims["sub"].startswith(("mailto:", "https:"))
        assert 0 < claims["exp"] - time.time() <= 24 * 60 * 60

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        about = b"WebPush: info\0" + self._public + sender
        material = HKDF(SHA256(), 32, self._auth, about).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.url = f"mailto://club:{SECRET}@127.0.0.1:{self.port}?from=club@example.org"
        self.mails = []
        self.refusing = False

    async def handle_DATA(self, _server, _session, envelope):
        if self.refusing:
            return "451 Try later"
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.recipients, mail.text = envelope.rcpt_tos, mail.get_content().replace("\r\n", "\n")
        self.mails.append(mail)
        return "250 OK"

    def token(self, action):
        """From the last mail's link."""
        return re.search(rf"/mail#{action}=(\S+)", self.mails[-1].text)[1]


@contextmanager
def mail_server():
    server = MailServer()
    controller = Controller(
        server,
        "127.0.0.1",
        server.port,
        ready_timeout=90,
        auth_require_tls=False,
        authenticator=lambda *given: AuthResult(success=given[-1].password == SECRET.encode()),
    )
    controller.start()
    try:
        yield server
    finally:
        controller.stop()
