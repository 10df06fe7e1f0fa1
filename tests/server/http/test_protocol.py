import json
import socket
from contextlib import suppress
from http.client import HTTPResponse
from select import select

import pytest

from meeplehall.server.http import bodies, protocol
from meeplehall.server.http.protocol import MAX_HEAD_BYTES
from tests.server.people import HERE, Person

START = b"GET /api/v1/server HTTP/1.1\r\nHost: localhost\r\n"
POST = b"POST /api/v1/keys HTTP/1.1\r\nHost: localhost\r\n"


@pytest.fixture
def line(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=90) as connection:
        yield connection


def head_of(size):
    return (START + b"Cookie: ").ljust(size - 4, b"x") + b"\r\n\r\n"


def answer(line):
    reply = HTTPResponse(line)
    reply.begin()
    return reply.status, json.load(reply).get("code")


def drip_until_answered(line, drop):
    for _ in range(3000):
        if select([line], [], [], 0.02)[0]:
            return answer(line)
        with suppress(ConnectionError):
            line.sendall(drop)
    return None


@pytest.mark.parametrize(
    "too_long",
    [
        head_of(MAX_HEAD_BYTES + 1),
        b"GET /" + b"x" * MAX_HEAD_BYTES,
        START + b"A: b\r\n" * (MAX_HEAD_BYTES // 6),
    ],
    ids=["a header", "the address", "many headers"],
)
def test_each_requests_headers_have_a_limit(line, too_long):
    for _ in range(2):
        line.sendall(head_of(MAX_HEAD_BYTES))
        assert answer(line) == (200, None)
    line.sendall(too_long)
    assert answer(line) == (431, "too-large")


def test_trailers_have_the_same_limit(line):
    line.sendall(POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\nA: ")
    with pytest.raises(ConnectionError):
        line.sendall(b"x" * 3 * MAX_HEAD_BYTES + b"\r\n\r\n")
        answer(line)


@pytest.mark.parametrize("drop", [START[:3], b"\r\n"], ids=["a header", "empty lines"])
def test_headers_that_trickle_in_run_out_of_time(line, monkeypatch, drop):
    line.sendall(START + b"\r\n")
    assert answer(line) == (200, None)
    monkeypatch.setattr(protocol, "HEAD_SECONDS", 0.2)
    if drop.strip():
        line.sendall(START + b"Cookie: ")
    assert drip_until_answered(line, drop) == (408, "too-slow")


def test_a_body_that_trickles_in_runs_out_of_time(line, monkeypatch):
    monkeypatch.setattr(bodies, "_SILENCE_SECONDS", 0.3)
    line.sendall(POST + b"Content-Length: 99999\r\n\r\n")
    assert drip_until_answered(line, b" ") == (408, "too-slow")


def test_a_silent_connection_is_closed_but_not_a_socket_or_a_waiting_request(server, monkeypatch):
    ann = Person(server).create(HERE)
    monkeypatch.setattr(protocol, "HEAD_SECONDS", 1.5)
    with (
        ann.socket() as watching,
        socket.create_connection(("127.0.0.1", server.port), timeout=90) as silent,
    ):
        assert ann.look(since=0, wait=2)["revision"] == 0
        assert silent.recv(1) == b""
        watching.send(type="ping")
        assert watching.next()["type"] == "pong"
