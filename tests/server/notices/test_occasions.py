"""Who is told what, and who is not."""

from meeplehall.server.notices import lookers
from meeplehall.store.db.statements import run_plain
from meeplehall.store.notices import queue
from tests.server.notices.club import SETUP, take_turn
from tests.server.people import BOT, HERE, INVITED, Chair, Person, taken
from tests.server.servers import eventually

TURN = "It’s your turn"


def test_a_game_from_its_start_to_its_rematch(club, address):
    server = club.start(address)
    ann, bo, cy = people = [Person(server) for _ in range(3)]
    anns, bos, cys = map(club.by_push, people, ["en", "zh-Hans", "zh-Hant"])
    first = ann.create(HERE, INVITED, INVITED)
    second, third = bo.sit(first.id, "Bo"), cy.sit(first.id, "Cy")
    club.all_sent()
    assert anns.messages == [
        {
            "title": "Your game has started, and it’s your turn",
            "body": "Lost Ruins of Arnak with Bo, Cy",
            "lang": "en",
            "tag": first.id,
            "path": f"/table/{first.id}",
        }
    ]
    assert (bos.messages[0]["body"], cys.titles) == ("阿纳克遗迹，对手：Ann、Cy", [])

    first.play("pass", "end-turn")
    club.all_sent()
    ann.post(f"{first.table}/abandon")
    club.all_sent()
    rematch = cy.post(f"{third.table}/rematch")["id"]
    club.all_sent()
    assert bos.titles == ["你的对局已开始", "轮到你了", "你的对局已中止", "有人邀你再来一局"]
    assert cys.titles == ["你的對局已中止"]
    assert bos.messages[-1]["path"] == f"/table/{rematch}" != second.table


def test_one_turn_gives_one_notice_whatever_is_played_and_taken_back(club):
    club.start()
    ann, bo = club.table()
    anns, bos = club.by_push(ann.person), club.by_push(bo.person)
    take_turn(ann)
    club.all_sent()
    for step in (lambda: bo.play("play funding-car"), lambda: taken(bo.send("undo"))) * 2:
        step()
        club.all_sent()
    take_turn(bo)
    club.all_sent()
    ann.person.post(f"{ann.path}/resign")
    club.all_sent()
    assert (anns.titles, bos.titles) == ([TURN], [TURN, "Your game has ended"])


def test_a_turn_that_was_begun_meanwhile_is_not_told_of_and_a_restart_loses_no_other(club):
    club.start(push_delay=3600)
    (ann, bo), (cy, di) = club.table(), club.table()
    bos, dis = club.by_push(bo.person), club.by_push(di.person)
    take_turn(ann)
    take_turn(cy)
    bo.play("play funding-car")
    assert len(club.queued()) == 2
    club.start()
    club.all_sent()
    assert (bos.titles, dis.titles) == ([], [TURN])


def test_a_bots_move_calls_its_person_but_a_shared_screen_calls_nobody(club):
    person = Person(club.start())
    pushes = club.by_push(person)
    shared = person.create(HERE, BOT, {"kind": "here", "name": "Bo"})
    shared.play("pass", "end-turn")
    Chair(person, shared.id, 2).wait_for_turn()
    club.all_sent()
    assert pushes.titles == []

    alone = person.create(HERE, BOT, setup=SETUP)
    take_turn(alone)
    alone.wait_for_turn()
    club.all_sent()
    assert [(each["title"], each["body"]) for each in pushes.messages] == [
        (TURN, "Lost Ruins of Arnak")
    ]


def test_nothing_goes_to_someone_who_looks_but_a_hidden_or_silent_tab_does_not(club, monkeypatch):
    club.start()
    ann, bo = club.table()
    anns, bos = club.by_push(ann.person), club.by_push(bo.person)
    with bo.socket() as bos_tab, ann.socket() as anns_tab:
        monkeypatch.setattr(lookers, "SILENCE_SECONDS", 0)
        anns_tab.send(type="ping")
        assert anns_tab.next() == {"type": "pong"}
        monkeypatch.setattr(lookers, "SILENCE_SECONDS", 45)
        take_turn(ann)
        club.all_sent()
        take_turn(bo)
        club.all_sent()
        assert (anns.titles, bos.titles) == ([TURN], [])

        bos_tab.send(type="ping", looking=False)
        eventually(lambda: bos_tab.next() == {"type": "pong"})
        take_turn(ann, 1)
        club.all_sent()
        assert bos.titles == [TURN]


def test_a_move_within_a_turn_asks_nothing_about_notices_and_its_last_asks_once(club, monkeypatch):
    club.start()
    ann, _ = club.table()
    asked = []
    monkeypatch.setattr(queue, "run_plain", lambda *query: asked.append(query) or run_plain(*query))

    ann.play("play funding-car")
    assert asked == []
    take_turn(ann)
    assert len(asked) == 1


def test_nobody_is_called_to_a_turn_that_their_program_plays(club):
    club.start()
    ann, bo = club.table()
    anns, bos = club.by_push(ann.person), club.by_push(bo.person)
    taken(bo.person.send("PUT", f"{bo.path}/program"))
    for chair in (ann, bo):
        take_turn(chair)
        club.all_sent()
    assert (anns.titles, bos.titles) == ([TURN], [])
