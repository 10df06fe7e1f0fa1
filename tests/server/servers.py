"""Real servers on loopback, in a thread or in a process, for the tests and the benchmarks."""

import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import httpx
import uvicorn

from meeplehall.server.app import create_app
from meeplehall.server.http.protocol import LimitedProtocol
from meeplehall.server.jobs.tasks import play_turn
from meeplehall.server.settings import Settings
from meeplehall.store.db.migrate import open_database
from tests.store.postgres import free_port

OPERATOR_KEY = "operator-key-for-tests-0123456789"


def eventually(check, seconds=90):
    """Return the first true value of `check()`."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


class Server:
    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=90, trust_env=False, verify=False)


@contextmanager
def server_in_thread(database, think=play_turn, prepared=False, on_port=0, **settings):
    listener = socket.create_server(("127.0.0.1", on_port))
    # Small enough for a test to fill; the system's own buffers hold megabytes.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)
    server = Server(listener.getsockname()[1])
    settings = Settings(str(database), OPERATOR_KEY, **{"bot_workers": 1, **settings})
    if not prepared:
        open_database(database).close()
    app = create_app(settings, think)
    runner = uvicorn.Server(
        uvicorn.Config(app, http=LimitedProtocol, log_config=None, access_log=False)
    )
    thread = threading.Thread(target=runner.run, args=([listener],), daemon=True)
    thread.start()
    try:
        assert eventually(lambda: runner.started or not thread.is_alive()) and runner.started
        server.runtime = runner.lifespan.state["runtime"]
        yield server
    finally:
        server.http.close()
        runner.should_exit = True
        thread.join()


def environment(folder, **variables):
    """Keeps a command away from the user's own data folder and settings."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("MEEPLEHALL_")}
    return {**inherited, "MEEPLEHALL_DATA_DIR": str(folder), **variables}


class ServerProcess(Server):
    """`meeplehall serve`, which can be killed and started again on the same port."""

    def __init__(self, folder, *arguments, subcommand=("serve",), **variables):
        super().__init__(free_port())
        self._command = [sys.executable, "-m", "meeplehall", *subcommand, "--port", str(self.port)]
        self._command += map(str, arguments)
        self._environment = environment(folder, **variables)
        self.log = folder / f"server-{self.port}.log"
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.http.close()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log
            )
        try:
            eventually(self._ready)
        except BaseException:
            self.stop()
            raise
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(60)
        finally:
            self.kill()

    def _ready(self):
        assert self.process.poll() is None, self.log.read_text(encoding="utf-8")
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").is_success
        return False
