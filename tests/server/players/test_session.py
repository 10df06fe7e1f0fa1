from contextlib import closing

import httpx
import pytest

from tests.server.people import HERE, INVITED, Chair, Person, refusal, taken, two_people
from tests.server.players.steps import id_of, other_device, sign_out, tables_of
from tests.server.servers import OPERATOR_KEY


@pytest.fixture
def cookie_jar():
    with closing(httpx.Client(trust_env=False, verify=False, timeout=90)) as client:
        yield client


def visit(client, server, key=None, origin=None, **body):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    headers["Origin"] = origin or server.url
    return client.post(f"{server.url}/api/v1/me/session", json=body, headers=headers)


def test_the_cookie_gives_the_key_back_to_this_site_alone(server, cookie_jar):
    ann, _ = two_people(server)
    cookie = visit(cookie_jar, server, ann.person.key).headers["set-cookie"].lower()

    assert "httponly" in cookie and "samesite=strict" in cookie
    assert taken(visit(cookie_jar, server))["key"] == ann.person.key
    for origin in ("https://other.test", "http://127.0.0.1:1", "null"):
        assert refusal(visit(cookie_jar, server, origin=origin)) == (403, "bad-origin")
    alone = {"Cookie": f"meeplehall-{server.port}={ann.person.key}"}
    for path, code in (("/me", "key-needed"), (f"{ann.table}?seat=0", "not-your-seat")):
        assert refusal(cookie_jar.get(f"{server.url}/api/v1{path}", headers=alone))[1] == code


def test_two_servers_on_one_host_keep_a_cookie_each(start, tmp_path, cookie_jar):
    servers = [start(tmp_path / f"{name}.db") for name in "ab"]
    first, again = ([taken(visit(cookie_jar, each))["key"] for each in servers] for _ in range(2))
    assert first == again and first[0] != first[1]


def test_over_https_no_other_subdomain_can_plant_the_cookie(start, cookie_jar):
    server = start(public_url="https://games.test")
    cookie = visit(cookie_jar, server, origin="https://games.test").headers["set-cookie"]
    assert cookie.startswith("__Host-") and {"Secure", "Path=/"} <= set(cookie.split("; "))


@pytest.mark.parametrize("storage_kept", [True, False])
def test_a_signed_out_key_is_never_used_again(server, cookie_jar, storage_kept):
    ann = Person(server).create(HERE)
    phone = other_device(ann.person)
    player = taken(visit(cookie_jar, server, phone.key))["id"]
    sign_out(ann.person, phone)

    stored = {"key": phone.key, "player": player} if storage_kept else {}
    after = taken(visit(cookie_jar, server, **stored))

    assert after["key"] != phone.key and after["id"] != player
    assert after["signed_out"] == storage_kept


def operators_browser(server, cookie_jar, person=None, shown=OPERATOR_KEY):
    person = person or Person(server)
    taken(visit(cookie_jar, server, person.key, operator_key=shown))
    return person


def test_two_organisers_with_the_operators_link_share_no_hand(start, cookie_jar):
    server = start(public_url="https://games.test")
    first = operators_browser(server, cookie_jar)
    chair = first.create(HERE, INVITED)
    second = operators_browser(server, cookie_jar)
    impostor = operators_browser(server, cookie_jar, shown="x" * 32)

    assert [each.get("/server")["operator"] for each in (first, second)] == [True, True]
    assert not any(each.get("/server")["operator"] for each in (impostor, other_device(first)))
    for other in (second, Person(server, OPERATOR_KEY)):
        assert Chair(other, chair.id).look()["table"]["you"]["host"]
        assert refusal(other.send("GET", f"{chair.table}?seat=0")) == (403, "not-your-seat")


def test_on_ones_own_machine_the_operators_link_finds_ones_games_in_any_browser(start, cookie_jar):
    server = start()
    first = operators_browser(server, cookie_jar)
    chair = first.create(HERE)
    with_games = Person(server).create(HERE)

    assert tables_of(operators_browser(server, cookie_jar)) == {chair.id}
    assert id_of(operators_browser(server, cookie_jar, with_games.person)) != id_of(first)
