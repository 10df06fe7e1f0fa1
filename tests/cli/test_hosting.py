import json
import os
import re
import socket
import subprocess
import sys
import webbrowser
from types import SimpleNamespace

import pytest

from meeplehall.server import settings
from meeplehall.server.process import launch, network
from meeplehall.server.process.runs import Run, note_run
from tests.server.people import HERE, INVITED, Chair, Person, refusal, two_people
from tests.server.servers import ServerProcess, environment
from tests.store.postgres import free_port, shared_postgres


def key_in(link):
    return link.strip().partition("=")[2]


@pytest.fixture
def server(start, tmp_path):
    """A server on the database that the commands use by default."""
    return start(tmp_path / "meeplehall.db")


def test_tables_lists_everything_and_reissues_a_link_beside_a_running_server(run, server):
    ann = Person(server).create(HERE, INVITED)
    bo = Person(server).sit(ann.id, "小美\x1b[2J")

    assert re.search(rf"{ann.id}  arnak +playing .* 0: Ann\*, 1: 小美\?\[2J\n", run("tables"))
    assert [table["id"] for table in json.loads(run("tables", "--json"))] == [ann.id]
    link = run("tables", "--reissue", f"{server.url}/table/{ann.id}", "--seat", "1", "--host")

    you = Chair(Person(server, key_in(link)), ann.id, 1).look()["table"]["you"]
    assert (you["seats"], you["host"]) == ([1], True)
    assert refusal(bo.person.send("GET", f"{bo.table}?seat=1")) == (403, "not-your-seat")


def test_an_unfinished_game_moves_by_export_and_import_with_new_links(run, server, tmp_path):
    ann, bo = two_people(server)
    ann.play("pass", "end-turn")
    run("export", ann.id.upper(), tmp_path / "game.json")
    assert "File exists" in run.failing("export", ann.id, tmp_path / "game.json")

    printed = run("import", tmp_path / "game.json")

    table_id, key = re.search(r"seat 1, Bo: \S+/table/(\w+)#key=(\S+)", printed).groups()
    assert Chair(Person(server, key), table_id, 1).look()["position"] == bo.look()["position"]
    assert bo.person.send("GET", f"/tables/{table_id}?seat=1").status_code == 403


def test_links_lead_to_the_server_of_their_own_database(run, server, tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "DEFAULT_PORT", server.port)
    instance = server.runtime.settings.instance
    note_run(Run(server.url, server.url, instance, str(tmp_path / "meeplehall.db")))
    run("export", two_people(server)[0].id, tmp_path / "game.json")

    def links(*arguments):
        return set(re.findall(r"(http\S+)/table/", run(*arguments)))

    other = ("--db", tmp_path / "other.db")
    assert links("import", tmp_path / "game.json", *other) == {
        f"http://127.0.0.1:{server.port + 1}"
    }
    note_run(Run("http://127.0.0.1:1", "https://other.test", "", str(tmp_path / "other.db")))
    assert links("tables", "--json", *other) == {"https://other.test"}
    assert links("import", tmp_path / "game.json") == {server.url}


READING_COMMANDS = """
import sys
from meeplehall.cli.app import app
for words in (["tables"], ["export", sys.argv[1], "game.json"], ["backup", "saved.db"]):
    app(words, standalone_mode=False)
"""


@pytest.mark.skipif(os.name == "nt", reason="sets POSIX permissions")
@pytest.mark.parametrize("left", [[], ["-wal"], ["-wal", "-shm"]], ids=["stop", "copy", "crash"])
def test_games_are_saved_from_a_read_only_disk(run, server, tmp_path, left):
    ann, _ = two_people(server)
    ann.play("pass")
    if not left:
        with server.runtime.database.read() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    disk = tmp_path / "disk #1?"
    disk.mkdir()
    # Another process copies them, as closing these files here would drop the server's locks.
    subprocess.run(["cp", *(f"meeplehall.db{end}" for end in ["", *left]), disk], cwd=tmp_path)
    for path in (*disk.iterdir(), disk):
        path.chmod(0o500)
    # Root would ignore the permissions.
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    listed = subprocess.check_output(
        [*bound, sys.executable, "-c", READING_COMMANDS, ann.id],
        cwd=tmp_path,
        env=environment(disk),
        text=True,
    )

    assert len(list(disk.iterdir())) == 1 + len(left) and f"{ann.id}  arnak" in listed
    whole = run("export", ann.id, "-")
    assert (tmp_path / "game.json").read_text(encoding="utf-8") == whole
    assert run("export", ann.id, "-", "--db", tmp_path / "saved.db") == whole


def test_workers_that_cannot_start_end_the_server_with_an_error(run, monkeypatch):
    gave_up = SimpleNamespace(run=lambda: None, processes=[SimpleNamespace(exitcode=3)])
    monkeypatch.setattr(launch, "Multiprocess", lambda *_: gave_up)
    monkeypatch.setattr(launch.uvicorn, "Config", lambda *_, **__: None)
    database = shared_postgres().new_database()
    said = run.failing("serve", "--port", "0", "--workers", "2", "--db", database)
    assert "a worker could not start" in said


def test_a_backup_and_a_copy_can_each_be_served_with_the_old_keys(run, server, start, tmp_path):
    ann, _ = two_people(server)
    position = ann.play("pass")["position"]
    postgres = shared_postgres().new_database()

    assert "tables: 1" in run("backup", tmp_path / "saved.db")
    assert "checked every row" in run("copy", postgres)

    for database in (tmp_path / "saved.db", postgres):
        ann.person.server = start(database)
        assert ann.look()["position"] == position
        ann.play("end-turn")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--port", "{busy}"], "port {busy} is in use"),
        (["serve", "--port", "0", "--workers", "2"], "SQLite serves one process"),
        (["serve", "--port", "0", "--db", "{folder}/a-file/club.db"], "cannot create the database"),
        (["serve", "--port", "0", "--db", "{folder}"], "it is a folder"),
        (["serve", "--port", "0", "--db", "postgresql://a:hunter2@127.0.0.1:{free}/b"], "refused"),
        (["serve", "--public-url", "games.test"], "the public URL must look like"),
        (["tables"], "there is no database at"),
        (["tables", "--seat", "1"], "--reissue TABLE goes with"),
        (["import", "{folder}/missing.json"], "cannot read"),
        (["import", "{folder}/a-file"], "not an exported game"),
        (["backup", "--db", "postgresql://a:hunter2@127.0.0.1:{free}/b"], "pg_dump"),
    ],
)
def test_a_fault_gets_one_clear_line(run, tmp_path, arguments, cause):
    (tmp_path / "a-file").write_text("text")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        values = {"busy": busy.getsockname()[1], "free": free_port(), "folder": tmp_path}
        line = run.failing(*(argument.format(**values) for argument in arguments))

    assert cause.format(**values) in line
    assert "\n" not in line
    assert "hunter2" not in line
    assert not (tmp_path / "meeplehall.db").exists()


def test_a_limit_from_the_environment_must_be_a_number(run, monkeypatch):
    monkeypatch.setenv("MEEPLEHALL_MAX_TABLES_PER_DAY", "lots")
    assert "MEEPLEHALL_MAX_TABLES_PER_DAY must be a whole number" in run.failing("serve")


def test_sharing_prints_the_networks_address_and_its_qr_code(run, monkeypatch):
    asked = []

    def on_loopback_instead(host, port, listen=network.listen):
        asked.append(host)
        return listen("127.0.0.1", port)

    monkeypatch.setattr(network, "listen", on_loopback_instead)
    monkeypatch.setattr(network, "network_address", lambda: "192.168.1.20")
    monkeypatch.setattr(launch.Launch, "run", lambda launched, *_: launched._held.close())

    assert "Friends" not in run("serve", "--port", "0")
    assert re.search(r"join at http://192.168.1.20:\d+\n█", run("serve", "--port", "0", "--share"))
    assert asked == ["127.0.0.1", "0.0.0.0"]


def test_a_second_meeplehall_opens_the_first_with_the_operators_key(run, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with ServerProcess(tmp_path) as first:
        assert "already running" in run()

        (url,) = opened
        assert url.startswith(f"{first.url}/#operator=")
        assert Person(first, key_in(url)).get("/server")["operator"]
        assert not Person(first).get("/server")["operator"], "loopback alone proves nothing"
        assert key_in(url) not in first.log.read_text()

        (tmp_path / "alias.db").symlink_to(tmp_path / "meeplehall.db")
        for database in ("meeplehall.db", "alias.db"):
            second = run.failing("serve", "--port", "0", "--db", tmp_path / database)
            assert f"is in use by the server at {first.url};" in second

        # As if another program had taken the port since.
        note = tmp_path / "runs.json"
        note.write_text(json.dumps([{**json.loads(note.read_text())[0], "instance": "other"}]))
        assert "is in use" in run.failing("--port", first.port)
        assert opened == [url]


@pytest.mark.parametrize("command", ["backup {}", "review {}", "arena arnak easy@{} random"])
def test_a_path_that_is_too_long_is_named(run, command):
    name = "9" * 300
    assert name in run.failing(*command.format(name).split())
