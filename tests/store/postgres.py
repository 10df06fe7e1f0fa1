"""A throwaway PostgreSQL on loopback, for the tests and the benchmarks."""

import atexit
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import psycopg

from tools.prepare import find_postgres

PASSWORD = "not-for-logs-7431"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, durable=False):
        self._programs = find_postgres()
        assert self._programs, "PostgreSQL is not installed; `make test` installs it"
        self._folder = Path(tempfile.mkdtemp(prefix="meeplehall-postgres-"))
        self._data = self._folder / "data"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        password_file = self._folder / "password"
        password_file.write_text(PASSWORD)
        password_file.chmod(0o644)
        self._run("initdb", "-U", "club", "-A", "password", f"--pwfile={password_file}",
                  "-E", "UTF8", "--no-locale", "--no-sync")  # fmt: skip
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {'on' if durable else 'off'}\n")
        self.start()

    def url(self, name="postgres"):
        return f"postgresql://club:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, settings=""):
        name = f"club_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {settings}")
        return self.url(name)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", str(self._folder / "log"))

    def stop(self):
        """As in a crash: no checkpoint, and no goodbye to the clients."""
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def process_id(self):
        return int((self._data / "postmaster.pid").read_text().split()[0])

    def close(self):
        if (self._data / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self._data, *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )


@cache
def shared_postgres():
    """One for the whole test process."""
    postgres = Postgres()
    atexit.register(postgres.close)
    return postgres
