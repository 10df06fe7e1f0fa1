from meeplehall.server.notices.ways import channel
from tests.server.notices.club import SITE, take_turn
from tests.server.people import Person, refusal
from tests.server.players.steps import id_of
from tests.server.servers import OPERATOR_KEY, eventually


def test_only_who_asked_is_called_as_plain_text_and_an_unlisted_table_is_not_named(club):
    club.start()
    ann, bo = club.table(second="@everyone [a](//b.cn) <@1>")
    club.by_channel(bo.person)
    take_turn(ann)
    club.all_sent()
    take_turn(bo)
    club.all_sent()
    name = "＠everyone ［a］(／／b․cn) ＜＠1＞"
    assert club.channel.lines == [f"{name}: It’s your turn · Lost Ruins of Arnak\n{SITE}"]


def test_only_a_listed_table_is_named_and_linked(club):
    club.start()
    tables = [club.table(title="Cup *final*", listed=listed) for listed in (False, True)]
    for ann, bo in tables:
        club.by_channel(bo.person)
        take_turn(ann)
        club.all_sent()
    assert club.channel.lines == [
        f"Bo: It’s your turn · Lost Ruins of Arnak\n{SITE}",
        f"Bo: It’s your turn · Cup ＊final＊ (Lost Ruins of Arnak)\n{SITE}/table/{ann.id}",
    ]


def test_a_closed_club_calls_only_its_members_and_its_operator(club):
    operator = Person(club.start(), OPERATOR_KEY)
    tables = {name: club.table(second=name) for name in ("Member", "Dismissed", "Guest", "Host")}
    people = {name: second.person for name, (_, second) in tables.items()}
    for person in people.values():
        club.by_channel(person)
    people["Host"].post("/me/session", operator_key=OPERATOR_KEY)
    for method, name in (("PUT", "Member"), ("PUT", "Dismissed"), ("DELETE", "Dismissed")):
        assert operator.send(method, f"/players/{id_of(people[name])}/member").is_success
    assert operator.send("PATCH", "/club", {"closed": True}).is_success

    for first, _ in tables.values():
        take_turn(first)
    club.all_sent()

    called = {line.partition(":")[0] for line in club.channel.lines}
    shown = {name for name, person in people.items() if person.get("/me/notices")["channel"]["on"]}
    assert called == shown == {"Member", "Host"}


def test_a_game_that_moves_on_posts_nothing(club):
    club.start(channel_delay=600)
    ann, bo = club.table()
    for chair in (ann, bo):
        club.by_channel(chair.person)
    pushes = club.by_push(ann.person)
    take_turn(ann)
    take_turn(bo)
    eventually(lambda: pushes.messages)
    assert {row.tries for row in club.queued() if row.seat == bo.seat} == {0}
    with ann.socket(), bo.socket():
        club.all_sent()
    assert club.channel.lines == []


def test_only_the_operator_tests_it_and_an_hour_has_only_so_many_lines(club, monkeypatch):
    monkeypatch.setattr(channel, "LINES_AN_HOUR", 1)
    server = club.start()
    replies = [
        Person(server, key).send("POST", "/me/notices/channel/test", {"language": "zh-Hans"})
        for key in (None, OPERATOR_KEY, OPERATOR_KEY)
    ]
    assert [reply.status_code for reply in replies] == [403, 204, 503]
    assert club.channel.lines == [f"这是来自 Meeplehall 的测试通知\n{SITE}"]


def test_a_server_with_no_mail_or_channel_says_so(server):
    person = Person(server)
    ways = person.get("/me/notices")
    assert (ways["mail"]["offered"], ways["channel"]["offered"]) == (False, False)
    for way, body in (("mail", {"address": "bo@example.org"}), ("channel", {})):
        assert refusal(person.send("PUT", f"/me/notices/{way}", body)) == (409, "way-not-offered")
