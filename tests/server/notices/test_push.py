import pytest

from meeplehall.server.notices import courier
from meeplehall.server.notices.flags import read_notice_flags
from tests.server.notices.club import take_turn
from tests.server.notices.stand_ins import PushService
from tests.server.people import Person, refusal, taken
from tests.server.servers import eventually

LISTED = read_notice_flags(None, None, "Push.Example.org:443/, *.example.net")


@pytest.mark.parametrize(
    ("endpoint", "accepted"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA", True),
        ("https://web.push.apple.com/QAbc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", True),
        ("https://push.example.org/a", True),
        ("https://a.b.example.net/a", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.com/a", False),
        ("https://fcm.googleapis.com@example.com/a", False),
        ("https://example.com\\@fcm.googleapis.com/a", False),
        ("https://example.com/.push.apple.com/a", False),
        ("https://example.com#.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("https://sub.push.example.org/a", False),
    ],
)
def test_which_push_addresses_are_accepted(endpoint, accepted):
    assert (LISTED.push_service(endpoint) is not None) == accepted


def test_an_unlisted_service_and_unusable_keys_are_refused(club):
    person = Person(club.start())
    key = person.get("/me/notices")["push"]["key"]
    with PushService() as unlisted:
        reply = person.send("PUT", "/me/notices/push", unlisted.subscribe(key).json)
    assert (refusal(reply), unlisted.paths) == ((422, "unknown-push-service"), [])
    good = club.push.subscribe(key).json
    for keys in ({"p256dh": "B" + "A" * 86}, {"auth": "AAAA"}, {"auth": "A"}):
        reply = person.send("PUT", "/me/notices/push", good | {"keys": good["keys"] | keys})
        assert refusal(reply) == (422, "bad-request")
    assert not person.get("/me/notices")["push"]["on"]


def test_what_each_answer_of_the_service_leads_to(club, monkeypatch):
    pauses = (0.1, 0.2, 0.4)
    monkeypatch.setattr(courier, "RETRY_SECONDS", pauses)
    club.start()
    # The answers, then how many attempts and messages there are, and whether push is still on.
    cases = [
        ([404], 1, 0, False),
        ([410], 1, 0, False),
        ([307], 1, 0, True),
        ([400], 1, 0, True),
        ([429, 503], 3, 1, True),
        ([500] * 9, 4, 0, True),
    ]
    for answers, *expected in cases:
        ann, bo = club.table()
        pushes = club.by_push(bo.person)
        pushes.refusals = answers
        take_turn(ann)
        club.all_sent()
        on = bo.person.get("/me/notices")["push"]["on"]
        assert [len(pushes.attempts), len(pushes.messages), on] == expected
    gaps = zip(pushes.attempts, pushes.attempts[1:], pauses, strict=False)
    assert all(later - earlier >= pause for earlier, later, pause in gaps)
    assert "/elsewhere" not in club.push.paths


def test_a_service_that_stalls_holds_up_neither_moves_nor_other_services(club):
    with PushService() as slow:
        club.start(push_hosts=(slow.origin, club.push.origin))
        slow.open.clear()
        stalled = []
        for _ in range(6):
            ann, bo = club.table()
            stalled.append(club.by_push(bo.person, service=slow))
            take_turn(ann)
        ann, bo = club.table()
        quick = club.by_push(bo.person)
        take_turn(ann)
        eventually(lambda: quick.messages and len(slow.paths) >= 4)
        assert not any(each.messages for each in stalled)
        slow.open.set()
        club.all_sent()
        assert all(each.messages for each in stalled)


def test_a_test_says_how_it_went_in_the_language_last_chosen(club):
    club.start()
    ann, bo = club.table()

    def test():
        return bo.person.send("POST", "/me/notices/push/test", {"language": "en"})

    assert refusal(test()) == (409, "way-not-set-up")
    pushes = club.by_push(bo.person)
    assert test().status_code == 204
    bo.person.send("PATCH", "/me/notices", {"language": "zh-Hant"})
    take_turn(ann)
    club.all_sent()
    assert pushes.titles == ["This is a test from Meeplehall", "輪到你了"]
    pushes.refusals = [410]
    assert refusal(test()) == (503, "not-sent")
    assert not bo.person.get("/me/notices")["push"]["on"]


def test_a_browser_that_becomes_another_player_gets_nothing_more_for_the_first(club):
    club.start()
    ann, bo = club.table()
    pushes = club.by_push(bo.person)
    taken(Person(club.server).send("PUT", "/me/notices/push", pushes.json))
    take_turn(ann)
    club.all_sent()
    assert pushes.attempts == []
