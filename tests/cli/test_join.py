from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx
import pytest

from meeplehall.bots.planners import WEIGHTS
from meeplehall.lab.errors import CannotJoin
from meeplehall.lab.remote import connection
from meeplehall.lab.remote.guest import join
from meeplehall.lab.remote.link import Link
from tests.server.conftest import server  # noqa: F401
from tests.server.people import HERE, INVITED, Chair, Person
from tests.server.servers import eventually, server_in_thread
from tests.store.postgres import free_port

KEY = "seat-" + "k" * 32


@pytest.fixture(autouse=True)
def no_proxy_and_no_pause(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(connection, "FIRST_PAUSE", 0.001)


@pytest.fixture
def host(server):  # noqa: F811
    return Person(server)


def invitation(chair):
    return f"{chair.person.server.url}/table/{chair.id}"


def seat_link(chair):
    return chair.person.post(f"{chair.path}/link")["url"]


def test_a_bot_joins_by_an_invitation_and_plays_to_the_end(run, host, odd):
    table = host.create(INVITED)
    said = run("join", invitation(table), odd("Meddler"), "--name", "小明")
    shown = table.look()["table"]
    assert shown["status"] == "finished"
    assert (shown["seats"][0]["name"], shown["seats"][0]["program"]) == ("小明", True)
    assert f"小明 (program): {shown['result']['scores'][0]}  <- your bot" in said
    assert "The game is over" in run("join", invitation(table), odd("Meddler"), "--name", "小明")


def test_a_bot_takes_over_by_a_seats_link_even_from_a_stand_in(run, host, odd):
    ann, bo = host.create(HERE, INVITED), Person(host.server)
    host.post(f"{ann.path}/bot", bot="random")
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(run, "join", seat_link(ann), odd("First"))
        eventually(lambda: playing.done() or not ann.look()["table"]["seats"][0]["bot"])
        seats = bo.sit(ann.id).finish()["seats"]
    assert "Took the seat back" in playing.result()
    assert [(seat["name"], seat["program"]) for seat in seats] == [("Ann", True), ("Bo", False)]


def test_two_bots_of_one_name_take_two_seats(host, tmp_path, odd):
    table = host.create(INVITED, INVITED)
    arguments = (Link.read(invitation(table)), odd("First"), None, tmp_path, print)
    with ThreadPoolExecutor() as pool:
        games = [pool.submit(join, *arguments) for _ in range(2)]
    assert {game.result()[1] for game in games} == {0, 1}
    assert [seat["name"] for seat in table.look()["table"]["seats"]] == ["First", "First 2"]


def test_no_move_is_lost_or_doubled_when_requests_and_replies_go_missing(
    run, host, odd, monkeypatch
):
    tables = [host.create(INVITED, seed="4") for _ in range(2)]
    run("join", invitation(tables[0]), odd("First"))
    once, calls = connection.Connection._once, count(1)

    def unreliable(*arguments):
        call = next(calls)
        if call % 5 == 0:
            raise httpx.ConnectError("refused")
        answer = once(*arguments)
        if call % 3 == 0:
            raise httpx.ReadError("reset")
        return answer

    monkeypatch.setattr(connection.Connection, "_once", unreliable)
    assert "Connected again" in run("join", invitation(tables[1]), odd("First"))
    calm, rough = ([entry["events"] for entry in table.look()["log"]] for table in tables)
    assert rough == calm


def test_it_plays_on_through_a_restart(tmp_path, odd):
    database, said = tmp_path / "club.db", []
    with ThreadPoolExecutor() as pool:
        with server_in_thread(database) as before:
            ann = Person(before).create(HERE, INVITED)
            link = Link.read(invitation(ann))
            playing = pool.submit(join, link, odd("First"), None, tmp_path, said.append)
            eventually(lambda: "Round 1." in said)
        eventually(lambda: said[-1].startswith("Lost the server"))
        with server_in_thread(database, on_port=before.port) as ann.person.server:
            assert ann.finish()["result"] == playing.result()[0]["result"]


@pytest.mark.parametrize(
    ("bot", "said"),
    [("Raises", "raised ZeroDivisionError"), ("Illegal", "not legal now"), ("Exits", "SystemExit")],
)
def test_a_faulty_bot_keeps_its_seat_for_the_next_try(run, host, odd, bot, said):
    table = host.create(INVITED)
    assert said in run.failing("join", invitation(table), odd(bot))
    assert "The game is over" in run("join", invitation(table), odd("First"), "--name", bot)


@pytest.mark.parametrize(("deed", "said"), [("abandon", None), ("seats/1/leave", "was emptied")])
def test_it_stops_when_the_host_ends_its_part(run, host, deed, said):
    ann = host.create(HERE, INVITED)
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(run.failing if said else run, "join", invitation(ann), "random")
        ann.wait_for_turn()
        host.post(f"{ann.table}/{deed}")
    assert (said or "abandoned") in playing.result()


def test_what_cannot_be_joined_gets_its_cause_and_takes_no_seat(run, host, odd):
    table, rated = host.create(HERE, INVITED), host.create(HERE, INVITED, rated=True)
    link = invitation(table)
    for arguments, cause in [
        ((invitation(rated), "random"), "a rated game"),
        ((invitation(host.create(HERE)), "random"), "every seat is taken"),
        ((invitation(Chair(host, "nosuchtable")), "random"), "no such table"),
        ((f"{link}#key={KEY}", "random"), "this link holds no seat"),
        ((f"http://127.0.0.1:{free_port()}/table/abc", "random"), "no Meeplehall answers"),
        ((link, "best"), "there is no bot"),
        ((link, odd("Unborn")), "OSError: no weights"),
        ((link, f"hard:{WEIGHTS / 'arkadia.npz'}"), "weights for arkadia, not for arnak"),
        ((link, "random", "--name", " "), "a name has 1 to"),
    ]:
        assert cause in run.failing("join", *arguments)
    assert table.look()["revision"] == 0


@pytest.mark.parametrize(
    ("text", "site", "key"),
    [
        (" <https://club.example/table/abc2>\n", "https://club.example", None),
        ("“http://[::1]:80/table/ABC2/replay?step=3”。", "http://[::1]:80", None),
        (f"https://club.example/table/abc2#key={KEY}", "https://club.example", KEY),
    ],
)
def test_a_link_is_read_as_people_paste_it(text, site, key):
    assert Link.read(text) == Link(site, "abc2", key)


@pytest.mark.parametrize(
    "text", ["abc2", f"http://club.example/#operator={KEY}", "http://c/table/abc2#key=seat-kkk"]
)
def test_a_wrong_link_is_refused_and_never_quoted(text):
    with pytest.raises(CannotJoin) as refused:
        Link.read(text)
    assert "kkk" not in str(refused.value)
