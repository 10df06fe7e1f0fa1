import logging

import pytest

from meeplehall.server.notices import courier
from meeplehall.server.notices.ways.mail import read_address
from meeplehall.store.errors import Refusal
from meeplehall.store.notices import destinations
from tests.server.notices.club import SITE, take_turn
from tests.server.notices.stand_ins import SECRET
from tests.server.people import Person, refusal, taken
from tests.server.servers import eventually


def ask(person, address="bo@example.org"):
    return person.send("PUT", "/me/notices/mail", {"address": address})


def test_nothing_is_mailed_until_the_link_confirms_the_address_or_after_a_stop(club, address):
    server = club.start(address)
    (ann, bo), mails = club.table(), club.mail.mails
    assert taken(ask(bo.person))["mail"]["confirmed"] is False
    token = club.mail.token("confirm")
    assert refusal(bo.person.send("POST", "/me/notices/mail/test", {}))[1] == "way-not-set-up"
    take_turn(ann)
    club.all_sent()
    assert [mail["Subject"] for mail in mails] == ["Confirm your address for Meeplehall"]
    assert token not in "".join(bo.person.heard)

    assert club.follow("confirm", token).status_code == 204
    take_turn(bo)
    take_turn(ann, 1)
    club.all_sent()
    _, mail = mails
    assert mail["Subject"] == "It’s your turn · Lost Ruins of Arnak with Ann"
    assert f"{SITE}/table/{ann.id}\n" in mail.text and mail.recipients == ["bo@example.org"]

    one_click = mail["List-Unsubscribe"].strip("<>").removeprefix(SITE)
    scanned = server.http.get(one_click)
    assert scanned.headers["Location"] == f"/mail#stop={club.mail.token('stop')}"
    assert bo.person.get("/me/notices")["mail"]["confirmed"]
    field, value = mail["List-Unsubscribe-Post"].split("=")
    assert server.http.post(one_click, data={field: value}).status_code == 204
    ann.person.post(f"{ann.table}/abandon")
    club.all_sent()
    assert len(mails) == 2 and bo.person.get("/me/notices")["mail"]["address"] is None
    assert refusal(club.follow("confirm", token)) == (404, "bad-mail-link")


@pytest.mark.parametrize(
    "name", ["A\r\nBcc: x@example.org", "=?utf-8?b?SGk=?= <b>{0}\\n", "林小美🦖"]
)
def test_a_name_stays_text_and_only_the_player_gets_the_mail(club, name):
    club.start(mail=f"{club.mail.url}&to=a@example.org&cc=b@example.org&bcc=c@example.org")
    ann, bo = club.table({"kind": "here", "name": name})
    club.by_mail(bo.person)
    take_turn(ann)
    club.all_sent()
    (mail,), shown = club.mail.mails, " ".join(name.split())
    assert (mail.recipients, mail["Bcc"]) == (["bo@example.org"], None)
    assert mail.get_content_type() == "text/plain"
    assert mail["Subject"].endswith(f"with {shown}") and f"with {shown}\n" in mail.text


def test_confirmations_are_limited_for_a_mailbox_whoever_asks_and_lapse(club, monkeypatch):
    server = club.start()
    forms = ["bo@example.org", "Bo@example.org", "b.o@example.org", "bo+1@example.org"]
    for form in forms:
        taken(ask(Person(server), form))
    assert refusal(ask(Person(server), "bo+2@example.org")) == (429, "too-many-messages")
    assert [mail.recipients for mail in club.mail.mails] == [[form] for form in forms]
    monkeypatch.setattr(destinations, "CONFIRM_SECONDS", 0)
    assert refusal(club.follow("confirm", club.mail.token("confirm"))) == (404, "bad-mail-link")


def test_a_refusing_server_is_tried_again_and_its_password_is_told_nobody(
    club, monkeypatch, caplog
):
    caplog.set_level(logging.INFO, "meeplehall")
    monkeypatch.setattr(courier, "RETRY_SECONDS", (0.2,) * 1000)
    club.start()
    ann, bo = club.table()
    club.by_mail(bo.person)
    club.by_channel(bo.person)
    club.mail.refusing, club.channel.status = True, 500
    assert refusal(ask(bo.person, "new@example.org")) == (503, "not-sent")
    assert bo.person.get("/me/notices")["mail"]["address"] == "bo@example.org"
    take_turn(ann)
    eventually(lambda: all(f"by {way} will be" in caplog.text for way in ("mail", "channel")))
    club.mail.refusing, club.channel.status = False, 200
    club.all_sent()
    assert (len(club.mail.mails), len(club.channel.lines)) == (1, 1)
    told = caplog.text + "".join(bo.person.heard) + repr(club.server.runtime.settings)
    assert SECRET not in told


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" bo@Example.ORG\n", "bo@example.org"),
        ("Bo Li <bo@example.org>", "bo@example.org"),
        ("mailto:bo+games@example.org", "bo+games@example.org"),
        ("ｂｏ＠ｅｘａｍｐｌｅ。ｏｒｇ", "bo@example.org"),
        ("o'neil@example.org", "o'neil@example.org"),
        ("12345@example.org", "12345@example.org"),
        ("bo@bücher.example.org", "bo@xn--bcher-kva.example.org"),
        ("bo", None),
        ("bo@example", None),
        ("a@example.org, b@example.org", None),
        ("a@example.org\r\nBcc: b@example.org", None),
        ("林@example.org", None),
    ],
)
def test_an_address_as_people_type_it(typed, read):
    if read:
        assert read_address(typed) == read
    else:
        with pytest.raises(Refusal):
            read_address(typed)
