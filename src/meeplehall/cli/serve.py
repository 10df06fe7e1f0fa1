"""`meeplehall serve`."""

import sys
from contextlib import suppress
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from meeplehall.cli.hosting import DatabaseOption, PortOption, PublicUrlOption

if TYPE_CHECKING:
    from meeplehall.server.process.launch import Launch

ShareOption = Annotated[
    bool,
    typer.Option("--share", envvar="MEEPLEHALL_SHARE", help="Listen on the local network too."),
]


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def command(
    host: Annotated[
        str | None,
        typer.Option(envvar="MEEPLEHALL_HOST", help="The address to listen on; else loopback."),
    ] = None,
    port: PortOption = None,
    db: DatabaseOption = None,
    share: ShareOption = False,
    workers: Annotated[
        int,
        typer.Option(
            envvar="MEEPLEHALL_WORKERS", min=1, max=256, help="Processes; above 1 needs PostgreSQL."
        ),
    ] = 1,
    public_url: PublicUrlOption = None,
    password: Annotated[
        str | None,
        typer.Option(envvar="MEEPLEHALL_PASSWORD", help="Asked of whoever creates a table."),
    ] = None,
    mail: Annotated[
        str | None,
        typer.Option(envvar="MEEPLEHALL_MAIL", help="A mail server for notices: an Apprise URL."),
    ] = None,
    channel: Annotated[
        str | None,
        typer.Option(envvar="MEEPLEHALL_CHANNEL", help="The club's chat channel: an Apprise URL."),
    ] = None,
    push_hosts: Annotated[
        str,
        typer.Option(
            envvar="MEEPLEHALL_PUSH_HOSTS", help="Push services beyond the browsers' own."
        ),
    ] = "",
    metrics: Annotated[
        bool,
        typer.Option("--metrics", envvar="MEEPLEHALL_METRICS", help="Serve /metrics."),
    ] = False,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="MEEPLEHALL_TRUSTED_PROXIES", help="Whose X-Forwarded-For header is believed."
        ),
    ] = "127.0.0.1,::1",
    log_level: Annotated[
        LogLevel, typer.Option(envvar="MEEPLEHALL_LOG_LEVEL", case_sensitive=False)
    ] = LogLevel.INFO,
) -> None:
    """Run the server, with no browser."""
    launch = prepare(
        host=host,
        port=port,
        db=db,
        share=share,
        workers=workers,
        public_url=public_url,
        password=password,
        metrics=metrics,
        mail=mail,
        channel=channel,
        push_hosts=push_hosts,
    )
    launch.run(log_level.value, trusted_proxies)


def prepare(
    *,
    port: int | None,
    db: str | None,
    share: bool,
    public_url: str | None,
    password: str | None,
    host: str | None = None,
    workers: int = 1,
    metrics: bool = False,
    mail: str | None = None,
    channel: str | None = None,
    push_hosts: str = "",
) -> "Launch":
    """Take the port, check the database, and say where the server is."""
    from meeplehall.server.http.links import qr_code
    from meeplehall.server.notices.flags import read_notice_flags
    from meeplehall.server.process.data_folder import backup_folder, default_database, operator_key
    from meeplehall.server.process.launch import Launch
    from meeplehall.server.settings import DEFAULT_PORT, Settings, read_public_url

    settings = Settings(
        database=db or default_database(),
        operator_key=operator_key(),
        host=(host or "").strip() or ("0.0.0.0" if share else "127.0.0.1"),
        port=DEFAULT_PORT if port is None else port,
        public_url=read_public_url(public_url) if public_url else None,
        password=(password or "").strip() or None,
        metrics=metrics,
        backups=backup_folder(),
        notices=read_notice_flags(mail, channel, push_hosts),
    )
    launch = Launch(settings.with_environment(), workers)
    print(f"Meeplehall is at {launch.local_url} (Ctrl-C stops it)")
    if launch.base_url != launch.local_url or launch.settings.network_url:
        print(f"Friends can join at {launch.base_url}")
        if share:
            code = qr_code(launch.base_url)
            # The small form needs block characters, which not every console has.
            blocks = False
            with suppress(UnicodeError):
                blocks = bool("▀▄█".encode(sys.stdout.encoding or "ascii"))
            code.terminal(sys.stdout, compact=blocks)
    elif share:
        print("No local network was found, so only this machine can reach it.")
    sys.stdout.flush()
    return launch
