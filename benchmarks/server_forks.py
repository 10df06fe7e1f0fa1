"""A server that starts again quickly, as a fork of a process that has only imported the code."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from tests.server.servers import ServerProcess, eventually

# For each line that it reads, it starts a server, prints its id, and prints again when it ends.
_PARENT = """
import gc, os, sys
import meeplehall.server.app, meeplehall.server.process.launch, meeplehall.store.db.migrate
from meeplehall.cli.app import main

gc.freeze()
while sys.stdin.readline():
    if not (server := os.fork()):
        os.dup2(2, 1)
        sys.exit(main())
    print(server, flush=True)
    os.waitpid(server, 0)
    print("ended", flush=True)
"""


class ForkedServer(ServerProcess):
    def __enter__(self):
        command = [sys.executable, "-c", _PARENT, *self._command[self._command.index("serve") :]]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, env=self._environment, stderr=log, **pipes)
        return self.start()

    def start(self):
        self.process.stdin.write(b"\n")
        self._server = int(self.process.stdout.readline())
        eventually(self._ready)
        return self

    def kill(self):
        self._end(signal.SIGKILL)

    def stop(self):
        with suppress(ProcessLookupError):
            self._end(signal.SIGTERM)
        self.process.communicate()

    def _end(self, how: signal.Signals) -> None:
        os.kill(self._server, how)
        assert self.process.stdout.readline() == b"ended\n"
