from pathlib import Path

from meeplehall.server.jobs import backups
from meeplehall.server.process.data_folder import backup_folder
from tests.server.people import Person
from tests.server.servers import OPERATOR_KEY, eventually


def test_a_failed_backup_is_told_to_the_operator_and_tried_again(
    start, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(backups, "LOOK_SECONDS", 0.05)
    (in_the_way := tmp_path / "backups").touch()
    server = start(backups=Path("backups"), metrics=True)
    operator = Person(server, OPERATOR_KEY)
    assert "cannot back up" in eventually(lambda: operator.get("/server")["backup_failure"])
    assert Person(server).get("/server")["backup_failure"] is None
    assert "meeplehall_backup_failed 1.0" in server.http.get("/metrics").text
    assert "the daily backup failed" in caplog.text

    in_the_way.unlink()
    eventually(lambda: operator.get("/server")["backup_failure"] is None)
    assert len(list(in_the_way.glob("club-*.db"))) == 1


def test_backups_are_on_unless_turned_off(monkeypatch):
    for given, folder in (("", Path("backups")), (" OFF ", None), ("/mnt/usb", Path("/mnt/usb"))):
        monkeypatch.setenv("MEEPLEHALL_BACKUPS", given)
        assert backup_folder() == folder
