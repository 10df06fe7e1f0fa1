import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from meeplehall.server.http import middleware
from meeplehall.server.settings import MAX_BODY_BYTES, CannotServe, Limits, read_public_url
from tests.server.faulty_bots import hang
from tests.server.people import BOT, HERE, INVITED, Chair, Person, refusal, taken, two_people
from tests.server.servers import OPERATOR_KEY, eventually, server_in_thread
from tests.store.games import QUIET_HAND

NEW_TABLE = {"game": "arnak", "seats": [HERE]}


@pytest.fixture(scope="module")
def behind_proxy(tmp_path_factory):
    public_url = read_public_url(" HTTPS://Games.test:443/ ")
    with server_in_thread(tmp_path_factory.mktemp("proxy") / "db", public_url=public_url) as server:
        yield server


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8642"}, 200),
        ({"Host": "[::1]:8642", "Origin": "http://[::1]:8642"}, 200),
        ({"Host": "GAMES.test", "Origin": "https://games.test"}, 200),
        ({"Origin": "https://games.test"}, 200),
        ({"Host": "other.test"}, 400),
        ({"Host": "localhost.other.test"}, 400),
        ({"Host": "other.test@localhost"}, 400),
        ({"Origin": "https://other.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(behind_proxy, headers, status):
    assert behind_proxy.http.get("/api/v1/server", headers=headers).status_code == status


def test_another_sites_page_cannot_open_a_socket(server):
    ann = Person(server).create(HERE)
    with pytest.raises(InvalidStatus, match="403"), ann.socket(origin="https://other.test"):
        pass


def test_the_public_url_is_in_links_as_a_browser_writes_it(behind_proxy):
    ann = Person(behind_proxy).create(HERE)
    assert ann.person.post(f"{ann.path}/link")["url"].startswith("https://games.test/table/")
    for wrong in ("games.test", "ftp://games.test", "https://games.test/club", "http://a:b"):
        with pytest.raises(CannotServe, match="public URL"):
            read_public_url(wrong)


def test_pages_get_the_client_and_a_strict_policy(start, tmp_path):
    (tmp_path / "client" / "assets").mkdir(parents=True)
    http = start(client_dir=tmp_path / "client").http
    assert refusal(http.get("/")) == (503, "client-not-built")
    (tmp_path / "client" / "index.html").write_text("<h1>Meeplehall</h1>")
    (tmp_path / "client" / "assets" / "app.js").write_text("// script\n" * 500)

    page, script = http.get("/table/abc"), http.get("/assets/app.js")

    assert page.text == "<h1>Meeplehall</h1>"
    assert "script-src 'self';" in page.headers["content-security-policy"]
    assert script.headers["content-encoding"] == "gzip"
    assert (page.headers["cache-control"], "immutable" in script.headers["cache-control"]) == (
        "no-cache",
        True,
    )
    for path in ("/assets/gone.js", "/api/v1/gone", "/%2e%2e/club.db", "/a%00.js", "/metrics"):
        assert refusal(http.get(path)) == (404, "not-found")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "bad-json")),
        (b'{"name": "\\ud800"}', (400, "bad-json")),
        (b'{"name": NaN}', (400, "bad-json")),
        (b"[" * 40 + b"]" * 40, (400, "bad-json")),
        (b"[" * 100_000, (400, "bad-json")),
        (b" " * (MAX_BODY_BYTES + 1), (413, "too-large")),
        (b'{"name": "%s"}' % (b"x" * 41), (422, "bad-request")),
        (b'{"name": " \\u3000 "}', (422, "bad-request")),
    ],
    ids=range(8),
)
def test_a_bad_body_is_refused(server, body, expected):
    ann = Person(server).create(HERE, INVITED)
    assert refusal(ann.person.send("POST", f"{ann.table}/sit", content=body)) == expected


def test_a_body_of_undeclared_length_meets_the_same_limit(server):
    chunks = (b" " * 1024 for _ in range(MAX_BODY_BYTES // 1024 + 1))
    assert refusal(Person(server).send("POST", "/tables", content=chunks)) == (413, "too-large")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_taken_whatever_it_is_called_or_saved_as(server, encoding):
    ann = Person(server).create(HERE, INVITED)
    body = '{"name": "林小美"}\r\n'.encode(encoding)
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    table = taken(ann.person.send("POST", f"{ann.table}/sit", content=body, headers=form))
    assert table["seats"][1]["name"] == "林小美"


def test_a_password_guards_creating_tables_but_not_joining(start):
    server = start(password="芝麻 open", limits=Limits(wrong_passwords_per_minute=2))
    person = Person(server)
    assert person.get("/server")["needs_password"]
    ann = person.create(HERE, INVITED, password="芝麻 open")
    assert Person(server).sit(ann.id).seat == 1
    header = {"X-Table-Password": "%E8%8A%9D%E9%BA%BB%20open"}
    assert refusal(person.send("POST", "/import", {}, headers=header))[1] == "bad-export"

    assert refusal(person.send("POST", "/tables", NEW_TABLE)) == (403, "wrong-password")
    assert refusal(person.send("POST", "/import", {})) == (403, "wrong-password")
    assert refusal(person.send("POST", "/tables", NEW_TABLE)) == (429, "too-many-requests")
    assert Person(server, OPERATOR_KEY).create(HERE).seat == 0


def test_limits_fall_on_one_address_and_not_on_others(start):
    server = start(limits=Limits(tables_per_day=1, sockets_per_client=2))
    ann = Person(server).create(HERE)
    elsewhere = {"X-Forwarded-For": "127.0.0.9"}

    assert refusal(Person(server).send("POST", "/tables", NEW_TABLE)) == (429, "too-many-tables")
    assert Person(server).send("POST", "/tables", NEW_TABLE, headers=elsewhere).is_success
    with ExitStack() as stack:
        firsts = [stack.enter_context(ann.socket()).first for _ in range(3)]
        assert [first["type"] for first in firsts] == ["sync", "sync", "refused"]
        assert firsts[2]["problem"]["values"] == {"limit": 2}
        with ann.socket(additional_headers=elsewhere) as other:
            assert other.first["type"] == "sync"


def test_imports_that_arrive_together_share_one_bound(start, monkeypatch):
    monkeypatch.setattr(middleware, "_IMPORTS_BYTES", 1000)
    person = Person(start())

    def slow_file():
        yield b" " * 900
        eventually(lambda: person.server.runtime.connections._open)
        # Another request's round trip lets the server read what was sent before it.
        person.get("/server")
        crowded = person.send("POST", "/import", content=b" " * 500)
        assert refusal(crowded) == (429, "too-many-requests")

    assert refusal(person.send("POST", "/import", content=slow_file()))[1] == "bad-export"
    assert refusal(person.send("POST", "/import", content=b" " * 500))[1] == "bad-export"


def test_too_many_requests_are_refused_until_the_allowance_fills_again(start):
    http = start(limits=Limits(requests_per_second=1)).http
    refused = eventually(lambda: next((r for r in [http.post("/api/v1/keys")] if r.is_error), None))
    assert (refusal(refused), refused.headers["retry-after"]) == ((429, "too-many-requests"), "1")
    assert eventually(lambda: http.post("/api/v1/keys").is_success)


def test_a_full_bot_queue_refuses_only_new_tables_with_bots(start):
    server = start(limits=Limits(queued_bot_turns=1), think=hang)
    person = Person(server)
    person.create(BOT, HERE)

    busy = person.send("POST", "/tables", {"game": "arnak", "seats": [HERE, BOT]})

    assert refusal(busy) == (503, "bots-busy")
    ann, _ = two_people(server)
    assert ann.play("pass")["revision"] == 2, "a thinking bot delays nobody else"


def test_a_socket_that_is_never_read_delays_nobody(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    with (
        Chair(Person(server), ann.id).socket(sock=narrow, max_queue=1, compression=None) as slow,
        bo.socket() as quick,
    ):
        (stuck,) = [f for f in server.runtime.hub.subscribers[ann.id] if f._seat is None]
        revision = 1
        while revision - stuck.revision < 20:
            assert revision < 3000, "the slow reader's buffers never filled"
            ann.play("play funding-car", revision=revision)
            revision = taken(ann.send("undo", revision=revision + 1))["revision"]
            quick.updates_until(revision)

        heard = [update["revision"] for update in slow.updates_until(revision)]
        assert heard == list(range(2, revision + 1))
