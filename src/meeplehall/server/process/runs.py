"""Where servers last ran, so that a command can find the one that serves its database."""

import json
import urllib.request
from contextlib import suppress
from dataclasses import asdict, dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError

from meeplehall.server.process.data_folder import data_folder, write_privately


@dataclass(frozen=True)
class Run:
    # How this machine reaches the server, and how other people do.
    local_url: str
    base_url: str
    instance: str
    # Its name, which holds no password.
    database: str

    def serves(self, database: str) -> bool:
        if "://" in database:
            return database == self.database
        return Path(database).resolve() == Path(self.database).resolve()

    def has_port(self, port: int) -> bool:
        return self.local_url.endswith(f":{port}")

    def answers_to(self, port: int | None, database: str | None, share: bool) -> bool:
        """Whether it is the server that someone who asks for these settings means."""
        return (
            (port is None or self.has_port(port))
            and (database is None or self.serves(database))
            and not (share and self.base_url == self.local_url)
        )

    def is_running(self) -> bool:
        """Whether that very server still answers. Nothing else may be handed the operator's key."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            try:
                reply = direct.open(f"{self.local_url}/healthz", timeout=10)
            except HTTPError as unwell:
                reply = unwell
            with reply:
                said = json.loads(reply.read(1000))
            return bool(said.get("values", said)["instance"] == self.instance)
        except (OSError, HTTPException, ValueError, LookupError, TypeError, AttributeError):
            return False


def note_run(run: Run) -> None:
    runs = [run, *(each for each in recent_runs() if each.local_url != run.local_url)]
    # Without the note, only finding this server again is lost.
    with suppress(OSError):
        write_privately(data_folder() / "runs.json", json.dumps([asdict(x) for x in runs[:5]]))


def recent_runs() -> list[Run]:
    """The last few servers that were started, newest first. Any of them may have stopped."""
    try:
        return [Run(**each) for each in json.loads((data_folder() / "runs.json").read_bytes())]
    except (OSError, ValueError, TypeError):
        return []
