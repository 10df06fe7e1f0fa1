import re
from functools import partial
from pathlib import Path

import meeplehall
from meeplehall.server.openapi import describe_api
from meeplehall.server.problems import STATUS
from tests.release.surface import refusal_codes
from tests.server.faulty_bots import at_random
from tests.server.fuzzing.routes import NO_LIMITS, fuzz_routes, never_taken
from tests.server.fuzzing.sockets import fuzz_socket
from tests.server.notices.club import club_with_stand_ins

ROOT = Path(__file__).parents[3]


def test_schemathesis_finds_no_server_error(start):
    with club_with_stand_ins(partial(start, limits=NO_LIMITS, think=at_random)) as club:
        club.start()
        statuses = fuzz_routes(club, examples=8)
    assert {200, 201, 404, 409, 422} <= set().union(*statuses.values())
    assert never_taken(statuses) == []


def test_no_message_brings_a_socket_to_a_server_error_or_a_wrong_view(start):
    replies = fuzz_socket(start(limits=NO_LIMITS), messages=40)
    assert {"patches", "preview", "sync", "illegal-move", "bad-request"} <= set(replies)


def test_the_schema_offers_exactly_the_bots_that_there_are():
    offered = describe_api()["components"]["schemas"]["HandToBot"]["properties"]["bot"]["enum"]
    assert offered == list(meeplehall.BOT_NAMES)


def test_every_route_and_error_code_is_documented():
    page = (ROOT / "docs" / "http-api.md").read_text(encoding="utf-8")
    routes = {
        f"{method.upper()} {path.removeprefix('/api/v1')}".replace(
            "/tables/{table_id}/seats/{seat}", "SEAT"
        ).replace("/tables/{table_id}", "TABLE")
        for path, methods in describe_api()["paths"].items()
        for method in methods
    }
    codes = refusal_codes()

    assert (
        set(re.findall(r"^\| `((?:GET|POST|PUT|PATCH|DELETE) [^`?]+)", page, re.MULTILINE))
        == routes
    )
    assert set(STATUS) < codes
    assert not [code for code in codes if f"`{code}`" not in page]
