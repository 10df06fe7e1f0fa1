"""Notices among servers that are processes of their own."""

import subprocess
import sys

import pytest

from meeplehall.store.db.database import Database
from tests.server.notices.club import SETUP, take_turn
from tests.server.notices.stand_ins import SECRET
from tests.server.people import HERE, INVITED, Chair, Person
from tests.server.servers import ServerProcess
from tests.store.postgres import shared_postgres


def serve(club, folder, database):
    return ServerProcess(
        folder,
        *("--db", database, "--push-hosts", club.push.origin, "--mail", club.mail.url),
        MEEPLEHALL_CHANNEL=club.channel.url,
        MEEPLEHALL_MAIL_DELAY="3",
        MEEPLEHALL_CHANNEL_DELAY="3",
    )


def test_two_processes_send_each_notice_once_and_none_to_who_looks_at_either(club, tmp_path):
    address = shared_postgres().new_database()
    with serve(club, tmp_path, address) as one, serve(club, tmp_path, address) as two:
        club.server, club.database = one, Database(address)
        bo = Person(two)
        hosts = [Person(one).create(HERE, INVITED, setup=SETUP) for _ in range(9)]
        watched, *_ = [bo.sit(host.id) for host in hosts]
        # The push service checks that both processes sign with the key that this one gave.
        pushes = club.by_push(bo)
        club.by_mail(bo)
        club.by_channel(bo)
        with Chair(bo, watched.id, 1).socket():
            for host in hosts:
                take_turn(host)
            club.all_sent()
        club.database.close()
    assert sorted(each["tag"] for each in pushes.messages) == sorted(x.id for x in hosts[1:])
    assert (len(pushes.attempts), len(club.mail.mails), len(club.channel.lines)) == (8, 8, 8)


def test_a_notice_survives_a_kill_straight_after_the_move_and_the_log_names_no_address(
    club, tmp_path
):
    with serve(club, tmp_path, tmp_path / "club.db") as club.server:
        club.database = Database(tmp_path / "club.db")
        ann, bo = club.table()
        pushes = club.by_push(bo.person)
        take_turn(ann)
        club.server.kill()
        club.server.start()
        club.all_sent()
        club.database.close()
        club.mail.refusing = True
        bo.person.send("PUT", "/me/notices/mail", {"address": "bo@example.org"})
    assert pushes.titles == ["It’s your turn"]
    log = club.server.log.read_text(encoding="utf-8")
    assert "did not take the mail" in log and "bo@example.org" not in log


@pytest.mark.parametrize("flag", ["--mail", "--channel", "--push-hosts"])
def test_a_wrong_flag_is_named_without_its_password(run, caplog, flag):
    message = run.failing("serve", "--port", "0", flag, f"nonsense://me:{SECRET}@127.0.0.1")
    assert flag in message and SECRET not in message + caplog.text


def test_the_server_starts_without_the_libraries_that_send():
    program = "import sys, meeplehall.server.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "meeplehall.server.notices.ways.push" in loaded
    assert not {"apprise", "pywebpush", "aiohttp", "requests", "cryptography"} & set(loaded)
