"""A table on a layout of one's own: its file's bytes, and one that is no longer accepted."""

import base64
from pathlib import Path

import pytest

from tests.games.arkadia.layouts import HAMLET
from tests.server.people import Person, refusal

# Exported by release 1.0, whose file skipped row 2 and gave the shape `folly` no cards.
LAX_EXPORT = Path(__file__).with_name("lax_layout_1.0.json")


def text_of(person, data):
    return person.post("/text", content=base64.b64encode(data).decode())["text"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_the_server_reads_a_files_bytes(server, encoding):
    assert text_of(Person(server), HAMLET.encode(encoding)) == HAMLET


@pytest.mark.parametrize(("data", "line"), [(HAMLET.encode("big5"), 11), (b"\x89PNG\0\0", 1)])
def test_a_file_that_is_not_unicode_is_refused_at_its_line(server, data, line):
    person = Person(server)
    body = {"players": 2, "options": {"layout": text_of(person, data)}}
    reply = person.send("POST", "/games/arkadia/check", body)
    assert refusal(reply) == (422, "bad-option")
    assert reply.json()["values"] == {"code": "encoding", "line": line}


def test_a_game_on_a_layout_that_is_now_refused_opens_and_has_its_rematch(start):
    person = Person(start())
    path = f"/tables/{person.send('POST', '/import', content=LAX_EXPORT.read_bytes()).json()['id']}"
    # Another server has to read the table from the database.
    person = Person(start(), person.key)
    layout = person.get(path)["position"]["view"]["layout"]
    assert layout["camps"] == ["a1", "f3"]
    assert sum(layout["buildings"]["folly"]["cards"].values()) == 0

    person.post(f"{path}/abandon")
    rematch = person.post(f"{path}/rematch")
    assert person.get(f"/tables/{rematch['id']}")["position"]["view"]["layout"] == layout
