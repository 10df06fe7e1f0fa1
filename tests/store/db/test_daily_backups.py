import shutil
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from meeplehall.store.db.daily_backups import DailyBackups
from meeplehall.store.db.migrate import open_database
from meeplehall.store.errors import StoreUnavailable
from meeplehall.store.queries.tables import Tables
from tests.store.games import GRANTS, drafted

DAYS = [date(2027, 2, 25) + timedelta(number) for number in range(12)]


@pytest.fixture
def address(tmp_path):
    return tmp_path / "club (old).db"


@pytest.fixture
def backups(database, tmp_path):
    return DailyBackups(database.file, tmp_path / "backups")


def test_each_day_has_one_private_copy_that_opens(backups, tables):
    live = tables.create(drafted(), GRANTS)
    made = backups.make(DAYS[0])
    assert backups.make(DAYS[0]) is None
    assert list(backups.folder.iterdir()) == [made] and made.stat().st_mode & 0o077 == 0
    copy = open_database(made, create=False)
    assert Tables(copy).open(live.table.id)[0].table == live.table
    copy.close()


def test_the_last_seven_are_kept_and_no_other_file_is_touched(backups):
    first, changed = backups.make(DAYS[0]), backups.make(DAYS[1])
    changed.write_bytes(changed.read_bytes() + b"served since")
    others = {changed, shutil.copy(first, backups.folder / "before the upgrade.db")}
    for name in ("club (old)-2020-01-01-0123abcd.db", "club (old)-2020-01-01.db", "notes.txt"):
        (backups.folder / name).write_text("mine")
        others.add(backups.folder / name)
    made = [backups.make(day) for day in DAYS[2:]]
    assert set(backups.folder.iterdir()) == {*made[-7:], *others}


def test_a_new_copy_outlives_those_that_a_wrong_clock_dated_later(backups):
    for day in DAYS[1:8]:
        backups.make(day)
    assert backups.make(DAYS[0]).exists()


def test_a_failure_is_named_and_costs_no_good_copy(backups, database, monkeypatch):
    good = {backups.make(day) for day in DAYS[:7]}
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20))
        with pytest.raises(StoreUnavailable, match=r"too full \(1 MB free"):
            backups.make(DAYS[7])
    database.close()
    with backups.source.open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 8192)
    with pytest.raises(StoreUnavailable, match=r"damaged|malformed"):
        backups.make(DAYS[7])
    assert set(backups.folder.iterdir()) == good


def test_what_a_kill_left_is_cleared_away(backups):
    left = backups.folder / f".{backups.source.name}.unfinished"
    left.mkdir(parents=True)
    (left / "copy.db").write_text("half")
    assert [backups.make(DAYS[0])] == list(backups.folder.iterdir())
