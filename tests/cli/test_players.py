import json
import os
import subprocess
import sys

import pytest

from tests.server.people import HERE, Person
from tests.server.players.steps import id_of, tables_of
from tests.server.servers import environment, server_in_thread
from tests.store.test_format_1 import unpacked


def test_the_operator_lists_players_and_lets_one_back_in(run, tmp_path):
    with server_in_thread(tmp_path / "meeplehall.db") as server:
        ann, found = Person(server).create(HERE), Person(server)
        id_of(found)
        recover = ("players", "--public-url", server.url, "--recover")

        assert [each["id"] for each in json.loads(run("players", "--json"))] == [id_of(ann.person)]
        start, _, code = run(*recover, " ANN").strip().partition("/#join=")
        found.post("/me/join", code=code)
        assert start == server.url and tables_of(found) == {ann.id}

        Person(server).create(HERE)
        Person(server).create({"kind": "here", "name": "\x1b[2JBo"})
        assert id_of(ann.person) in run.failing(*recover, "Ann")
        assert "#join=" in run(*recover, id_of(ann.person))
        assert "no player is called 'Cy'" in run.failing(*recover, "Cy")
        assert "?[2JBo" in run("players")


COMMANDS = """
from meeplehall import MeeplehallError
from meeplehall.cli.app import app
for words in (
    "tables",
    "export arnakpaused game.json",
    "backup saved.db",
    "tables --reissue arnakpaused --seat 0",
):
    try:
        app(words.split(), standalone_mode=False)
    except MeeplehallError as error:
        print(words, "failed:", error)
"""


@pytest.mark.skipif(os.name == "nt", reason="sets POSIX permissions")
def test_a_file_of_format_1_is_read_from_a_disk_where_it_cannot_be_migrated(run, tmp_path):
    disk, temporary = tmp_path / "disk", tmp_path / "temporary"
    disk.mkdir()
    temporary.mkdir()
    (disk / "meeplehall.db").write_bytes(unpacked("club.db"))
    for path in (*disk.iterdir(), disk):
        path.chmod(0o500)
    # Root would ignore the permissions.
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    printed = subprocess.check_output(
        [*bound, sys.executable, "-c", COMMANDS],
        cwd=tmp_path,
        env=environment(disk, TMPDIR=str(temporary)),
        encoding="utf-8",
    )

    assert "arkadiafinished" in printed and "#key=" not in printed
    (failure,) = [line for line in printed.splitlines() if "failed:" in line]
    assert "--reissue" in failure and "cannot be written" in failure
    assert [path.read_bytes() for path in disk.iterdir()] == [unpacked("club.db")]
    assert list(temporary.iterdir()) == []
    saved = run("export", "arnakpaused", "-", "--db", tmp_path / "saved.db")
    assert (tmp_path / "game.json").read_text(encoding="utf-8") == saved
