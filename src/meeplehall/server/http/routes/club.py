"""Closing the club to all but its members, and becoming one."""

import hmac
import time
from typing import Final

from meeplehall.server.club.gate import is_admitted
from meeplehall.server.http.links import club_url, qr_picture
from meeplehall.server.http.rate_limit import too_many_requests
from meeplehall.server.http.routes.common import BaseUrl, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.club import ChangeClub, ClubInfo, ClubLink, JoinClub
from meeplehall.server.players import passwords
from meeplehall.server.runtime import Runtime
from meeplehall.server.tables.access import Caller
from meeplehall.store.club import directory, membership
from meeplehall.store.club.membership import Door
from meeplehall.store.db import notify
from meeplehall.store.errors import Refusal
from meeplehall.store.queries.keys import hash_key, new_key
from meeplehall.store.queries.lobby import LOBBY

router = api_router()

LINK_SECONDS: Final = 7 * 24 * 60 * 60


@router.get("/club")
def club_info(runtime: TheRuntime, caller: Who) -> ClubInfo:
    with runtime.database.read() as connection:
        door, several = membership.door(connection), directory.has_several(connection)
    return ClubInfo(
        closed=door.closed,
        admitted=is_admitted(runtime.database, caller),
        several_players=several,
        has_password=door.password_hash is not None,
        link_expires=door.link_expires if _link_works(door) else None,
    )


@router.patch("/club")
def change_club(body: ChangeClub, runtime: TheRuntime, caller: Who) -> ClubInfo:
    """Members stay members when the password changes, and while the club is open."""
    caller.need_operator()
    fields: dict[str, object] = {} if body.closed is None else {"closed": body.closed}
    if "password" in body.model_fields_set:
        fields["password_hash"] = body.password and passwords.hash_password(body.password)
    if fields:
        _change_door(runtime, **fields)
    return club_info(runtime, caller)


@router.post("/club/link", status_code=201)
def make_club_link(runtime: TheRuntime, caller: Who, base_url: BaseUrl) -> ClubLink:
    """An invitation for any number of people, for a week. It replaces the one before."""
    caller.need_operator()
    code, expires = new_key(), time.time() + LINK_SECONDS
    _change_door(runtime, link_hash=hash_key(code), link_expires=expires)
    url = club_url(base_url, code)
    qr = qr_picture(url)
    return ClubLink(code=code, url=url, qr=qr, expires=expires)


@router.delete("/club/link")
def end_club_link(runtime: TheRuntime, caller: Who) -> ClubInfo:
    caller.need_operator()
    _change_door(runtime, link_hash=None, link_expires=None)
    return club_info(runtime, caller)


@router.post("/club/join")
def join_club(body: JoinClub, runtime: TheRuntime, caller: Who) -> ClubInfo:
    """Make the caller's player a member, on every device."""
    caller.need_key()
    if body.code is not None:
        _need_link(_door(runtime), body.code)
    else:
        _need_password(runtime, caller, body.password)
    caller = runtime.callers.enrol(caller)
    with runtime.database.write() as connection:
        membership.admit(connection, caller.need_player())
    return club_info(runtime, caller)


def _need_link(door: Door, code: str) -> None:
    if not (_link_works(door) and hmac.compare_digest(hash_key(code), door.link_hash or "")):
        raise Refusal("bad-club-link", "this invitation has expired, or has been replaced")


def _need_password(runtime: Runtime, caller: Caller, given: str | None) -> None:
    wanted = _door(runtime).password_hash
    if not runtime.club_guesses.take(caller.address):
        raise too_many_requests()
    if not (given and wanted and passwords.matches(given, wanted)):
        raise Refusal("wrong-password", "that is not the club's password")
    # A whole club may join from one address, so a right guess is given back.
    runtime.club_guesses.give_back(caller.address)


def _link_works(door: Door) -> bool:
    return time.time() < (door.link_expires or 0)


def _door(runtime: Runtime) -> Door:
    with runtime.database.read() as connection:
        return membership.door(connection)


def _change_door(runtime: Runtime, **fields: object) -> None:
    with runtime.database.write() as connection:
        membership.change_door(connection, **fields)
        notify.send(connection, notify.LISTS, LOBBY, 0)
    runtime.soon(runtime.lists.publish, [LOBBY])
