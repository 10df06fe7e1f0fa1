"""A real server in its own process, on a folder of its own."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

START_SECONDS = 90
# Hints and reviews are slow on an uncompiled engine.
THINKING_SECONDS = 300
# Chromium maps this name to loopback, and treats it as any plain-HTTP site: not a secure context.
NETWORK_NAME = "games.test"
_SEEDED_SERVER = Path(__file__).with_name("seeded_server.py")


class LiveServer:
    def __init__(self, folder: Path, *flags: str, host: str = "127.0.0.1"):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.folder = folder
        self.url = f"http://{host}:{self.port}"
        self._flags = [*flags, *(["--public-url", self.url] if host == NETWORK_NAME else [])]
        self._http = httpx.Client(
            base_url=f"http://127.0.0.1:{self.port}",
            trust_env=False,
            timeout=60,
            # A connection that is kept could be closed by the server just as it is used again.
            limits=httpx.Limits(max_keepalive_connections=0),
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self._stop(subprocess.Popen.terminate)
        self._http.close()

    def start(self):
        log = self.folder / "server.log"
        settings = {
            "MEEPLEHALL_DATA_DIR": str(self.folder),
            "MEEPLEHALL_BOT_WORKERS": "1",
            "MEEPLEHALL_BOT_TIMEOUT": str(THINKING_SECONDS),
        }
        serve = [sys.executable, str(_SEEDED_SERVER), "serve", "--port", str(self.port)]
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                serve + self._flags, env=os.environ | settings, stdout=output, stderr=output
            )
        deadline = time.monotonic() + START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                if self._http.get("/healthz").is_success:
                    return
            except httpx.TransportError:
                pass
            time.sleep(0.2)
        self.kill()
        raise RuntimeError(f"the server did not start:\n{log.read_text(encoding='utf-8')}")

    def kill(self):
        """Stop the server with no warning, as a power cut would."""
        self._stop(subprocess.Popen.kill)

    def call(self, method, path, key=None, **request):
        """Use the HTTP API, and return the reply's body."""
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        reply = self._http.request(method, f"/api/v1{path}", headers=headers, **request)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def _stop(self, signal):
        signal(self._process)
        self._process.wait(START_SECONDS)
