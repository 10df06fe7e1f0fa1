"""Starting uvicorn, after everything that could go wrong has had its say in one line."""

import errno
import json
import os
import socket
import sys
import tempfile
import urllib.request
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from http.client import HTTPException

import ifaddr
import uvicorn
from uvicorn.supervisors import Multiprocess

from meeplehall.server.process.data_folder import Run, note_run
from meeplehall.server.process.garbage import collect_by_the_clock
from meeplehall.server.process.logs import log_settings
from meeplehall.server.settings import (
    MAX_SOCKET_MESSAGE_BYTES,
    CannotServe,
    Settings,
    bracketed,
    is_loopback,
)
from meeplehall.store.db.url import describe, is_sqlite, parse_address

_EVERYWHERE = ("0.0.0.0", "::")


class Launch:
    """A server that holds its port and has checked its database, and is ready to run."""

    def __init__(self, settings: Settings, workers: int = 1) -> None:
        from meeplehall.store.db.migrate import open_database

        if workers > 1 and is_sqlite(parse_address(settings.database)):
            raise CannotServe(
                "SQLite serves one process; for more workers give --db postgresql://..."
            )
        self._socket = _listen(settings.host, settings.port)
        try:
            open_database(settings.database).close()
        except BaseException:
            self._socket.close()
            raise
        host, port = settings.host, self._socket.getsockname()[1]
        everywhere = host in _EVERYWHERE
        network = _network_address() if everywhere else None if is_loopback(host) else host
        self.local_url = f"http://{'127.0.0.1' if everywhere else bracketed(host)}:{port}"
        network_url = network and f"http://{bracketed(network)}:{port}"
        self.base_url = settings.public_url or network_url or self.local_url
        self.settings = replace(settings, port=port, network_url=network_url)
        self._workers = workers

    def run(self, log_level: str, trusted_proxies: str = "127.0.0.1,::1") -> None:
        from meeplehall.server.process.metrics import SHARED_FOLDER

        database = describe(parse_address(self.settings.database))
        note_run(Run(self.local_url, self.base_url, self.settings.instance, database))
        # There is a bot worker for each core already, so NumPy should not add threads.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        allow_many_sockets()
        config = uvicorn.Config(
            partial(_app_of_process, self.settings),
            factory=True,
            lifespan="on",
            workers=self._workers,
            log_config=log_settings(log_level),
            access_log=False,
            server_header=False,
            forwarded_allow_ips=trusted_proxies,
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
            # A compressor for each socket would cost more memory than all else together.
            ws_per_message_deflate=False,
            # This only clears away dead sockets. Browsers ping by themselves, and only when idle.
            ws_ping_interval=300,
            # Longer than proxies and browsers keep theirs, so none reuses a closing connection.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=20,
            timeout_worker_healthcheck=30,
        )
        with ExitStack() as stack, suppress(KeyboardInterrupt):
            stack.enter_context(self._socket)
            if self._workers == 1:
                uvicorn.Server(config).run([self._socket])
                return
            if self.settings.metrics:
                os.environ[SHARED_FOLDER] = stack.enter_context(tempfile.TemporaryDirectory())
            Multiprocess(config, [self._socket]).run()


def _app_of_process(settings: Settings) -> object:
    from meeplehall.server.app import create_app

    app = create_app(settings)
    collect_by_the_clock()
    return app


def is_running(run: Run) -> bool:
    """Whether that very server still answers. Nothing else may be handed the operator's key."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(f"{run.local_url}/healthz", timeout=10) as reply:
            return bool(json.loads(reply.read(1000))["instance"] == run.instance)
    except (OSError, HTTPException, ValueError, LookupError, TypeError):
        return False


def allow_many_sockets() -> None:
    """Many systems start a process with room for only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # The second is the most that older macOS allows.
        for wanted in (65_536, 10_240):
            with suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
                return


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE)):
            raise CannotServe(f"port {port} is in use; choose another with --port") from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CannotServe(f"cannot listen on {host} port {port}: {cause}") from None
    # Accepted sockets inherit this. Without it, asyncio's own loop waits 40 ms for some replies.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _network_address() -> str | None:
    """Ask the routing table which address faces the network. Nothing is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    # A network with no way out, such as a hotspot's, has no such route.
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4)
    return next((str(ip) for ip in found if not is_loopback(str(ip))), None)
