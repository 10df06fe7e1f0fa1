"""What a host can set. Each setting can also come from `MEEPLEHALL_` and its name in capitals."""

import ipaddress
import math
import os
import secrets
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Final
from urllib.parse import urlsplit

from meeplehall.core.errors import MeeplehallError
from meeplehall.server.notices.settings import NoticeSettings

DEFAULT_PORT: Final = 8642
BUILT_CLIENT: Final = Path(__file__).with_name("client")
MAX_BODY_BYTES: Final = 512 * 1024
MAX_SOCKET_MESSAGE_BYTES: Final = 4096
MAX_WAIT_SECONDS: Final = 50


class CannotServe(MeeplehallError):
    """A setting is wrong, or the port or the data folder cannot be used."""


@dataclass(frozen=True)
class Limits:
    """A client is an address, so these leave room for a whole club behind one router."""

    requests_per_second: int = 500
    tables_per_day: int = 2000
    players_per_day: int = 10_000
    sockets_per_client: int = 500
    wrong_passwords_per_minute: int = 20
    invitations_per_hour: int = 200
    wrong_sign_ins_per_hour: int = 20
    queued_bot_turns: int = 1000
    queued_reviews: int = 100
    queued_hints: int = 32


@dataclass(frozen=True)
class Settings:
    database: str = field(repr=False)
    operator_key: str = field(repr=False)
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    # Scheme, host and port, as `read_public_url` returns them.
    public_url: str | None = None
    # The address on the local network, when listening there.
    network_url: str | None = None
    password: str | None = field(default=None, repr=False)
    metrics: bool = False
    # Where a SQLite file's daily backups go; if relative, from the file's own folder.
    backups: Path | None = None
    client_dir: Path = BUILT_CLIENT
    bot_workers: int = max(2, min(os.cpu_count() or 2, 8))
    bot_timeout: float = 40.0
    limits: Limits = field(default_factory=Limits)
    notices: NoticeSettings = field(default_factory=NoticeSettings)
    # Tells this server from another program that has taken its port since.
    instance: str = field(default_factory=lambda: secrets.token_hex(8))

    def with_environment(self) -> "Settings":
        """Apply the variables that have no command-line flag."""
        limits = _numbers(self.limits, [each.name for each in fields(Limits)], "MEEPLEHALL_MAX_")
        delays = _numbers(self.notices, ["mail_delay", "channel_delay"], "MEEPLEHALL_")
        folder = os.environ.get("MEEPLEHALL_CLIENT_DIR", "").strip()
        return replace(
            self,
            limits=replace(self.limits, **limits),
            notices=replace(self.notices, **delays),
            client_dir=Path(folder) if folder else self.client_dir,
            **_numbers(self, ["bot_workers", "bot_timeout"], "MEEPLEHALL_"),
        )


def read_public_url(text: str) -> str:
    """Return the URL as a browser writes it in an Origin header."""
    wrong = CannotServe("the public URL must look like https://games.example.org, with no path")
    try:
        url = urlsplit(text.strip())
        port, host = url.port, (url.hostname or "").encode("idna").decode()
    except ValueError:
        raise wrong from None
    extras = url.path.strip("/") or url.query or url.fragment or url.username or url.password
    if url.scheme not in ("http", "https") or not host or " " in host or extras:
        raise wrong
    usual = port in (None, 443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{bracketed(host)}{'' if usual else f':{port}'}"


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _numbers(defaults: object, names: list[str], prefix: str) -> dict[str, Any]:
    found = {}
    for name in names:
        variable = prefix + name.upper()
        if text := os.environ.get(variable, "").strip():
            kind = type(getattr(defaults, name))
            try:
                found[name] = kind(text)
            except ValueError:
                found[name] = 0
            if not 0 < found[name] < math.inf:
                wanted = "whole number" if kind is int else "number"
                raise CannotServe(f"{variable} must be a {wanted} above 0, not {text!r:.40}")
    return found
