"""Starting uvicorn, after everything that could go wrong has had its say in one line."""

import os
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from meeplehall.server.process import network
from meeplehall.server.process.garbage import collect_by_the_clock
from meeplehall.server.process.logs import log_settings, spare_unused_fields
from meeplehall.server.process.runs import Run, note_run, recent_runs
from meeplehall.server.settings import (
    MAX_SOCKET_MESSAGE_BYTES,
    CannotServe,
    Settings,
    bracketed,
    is_loopback,
)
from meeplehall.store.db.url import describe, is_sqlite, parse_address


class Launch:
    """A server that holds its port and has checked its database, and is ready to run."""

    def __init__(self, settings: Settings, workers: int = 1) -> None:
        from meeplehall.store.db.migrate import open_database

        url = parse_address(settings.database)
        if workers > 1 and is_sqlite(url):
            raise CannotServe(
                "SQLite serves one process; for more workers give --db postgresql://..."
            )
        with ExitStack() as held:
            if is_sqlite(url):
                held.callback(_only_server_of(Path(describe(url))).release)
            self._socket = held.enter_context(network.listen(settings.host, settings.port))
            open_database(settings.database).close()
            self._held = held.pop_all()
        host, port = settings.host, self._socket.getsockname()[1]
        everywhere = host in network.EVERYWHERE
        outer = network.network_address() if everywhere else None if is_loopback(host) else host
        self.local_url = f"http://{'127.0.0.1' if everywhere else bracketed(host)}:{port}"
        network_url = outer and f"http://{bracketed(outer)}:{port}"
        self.base_url = settings.public_url or network_url or self.local_url
        self.settings = replace(settings, port=port, network_url=network_url)
        self._workers = workers

    def run(self, log_level: str, trusted_proxies: str = "127.0.0.1,::1") -> None:
        from meeplehall.server.process.metrics import SHARED_FOLDER

        database = describe(parse_address(self.settings.database))
        note_run(Run(self.local_url, self.base_url, self.settings.instance, database))
        # The bots think in other processes, so NumPy needs no threads in this one.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        network.allow_many_sockets()
        config = uvicorn.Config(
            partial(_app_of_process, self.settings),
            factory=True,
            lifespan="on",
            http="meeplehall.server.http.protocol:LimitedProtocol",
            workers=self._workers,
            log_config=log_settings(log_level),
            access_log=False,
            server_header=False,
            forwarded_allow_ips=network.with_mapped_forms(trusted_proxies),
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
        with self._held as stack, suppress(KeyboardInterrupt):
            if self._workers == 1:
                uvicorn.Server(config).run([self._socket])
                return
            if self.settings.metrics:
                os.environ[SHARED_FOLDER] = stack.enter_context(tempfile.TemporaryDirectory())
            supervisor = Multiprocess(config, [self._socket])
            supervisor.run()
            if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
                raise CannotServe("a worker could not start; the log above says why")


def _app_of_process(settings: Settings) -> object:
    from meeplehall.server.app import create_app

    app = create_app(settings)
    collect_by_the_clock()
    spare_unused_fields()
    return app


def _only_server_of(file: Path) -> FileLock:
    """Take a lock beside the file. The system gives it up when this process ends, however."""
    lock = FileLock(f"{file.resolve()}.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        runs = [run for run in recent_runs() if run.serves(str(file))]
        where = f" at {runs[0].local_url}" if runs else ""
        raise CannotServe(
            f"the database {file} is in use by the server{where}; stop that one first"
        ) from None
    except OSError as error:
        verb = "write to" if file.exists() else "create"
        raise CannotServe(f"cannot {verb} the database {file}: {error.strerror}") from None
    return lock
