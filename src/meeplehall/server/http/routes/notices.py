"""How a player is told with their tab closed, and the links in their mail."""

from typing import Annotated

from fastapi import Depends, Query
from starlette.responses import RedirectResponse

from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas.notices import InLanguage, MailAddress, PushSubscription, Ways
from meeplehall.server.notices.ways.mail import mail_page
from meeplehall.server.tables.access import Caller
from meeplehall.store.errors import Refusal
from meeplehall.store.notices import destinations
from meeplehall.store.notices.destinations import Way

router = api_router()

NOTICES = "/me/notices"

Token = Annotated[str, Query(pattern=r"^[A-Za-z0-9_-]{1,64}$", description="From a mail's link.")]


def _player(runtime: TheRuntime, caller: Who) -> Caller:
    return runtime.callers.enrol(caller)


Player = Annotated[Caller, Depends(_player)]


@router.get(NOTICES)
def notice_ways(runtime: TheRuntime, caller: Player) -> Ways:
    """The ways that this server offers, and those that the caller has set up."""
    return runtime.notice_desk.ways(caller)


@router.patch(NOTICES, status_code=204)
def set_notice_language(body: InLanguage, runtime: TheRuntime, caller: Player) -> None:
    """For this device's pushes, and for the player's mail and lines in the channel."""
    with runtime.database.write() as connection:
        player, device = caller.need_player(), caller.need_key()
        destinations.set_language(connection, player, device, body.language)


@router.put(NOTICES + "/push")
def subscribe_to_push(body: PushSubscription, runtime: TheRuntime, caller: Player) -> Ways:
    runtime.notice_desk.subscribe(caller, body)
    return runtime.notice_desk.ways(caller)


@router.put(NOTICES + "/mail")
def ask_for_mail(body: MailAddress, runtime: TheRuntime, caller: Player) -> Ways:
    """Mails a link. Nothing else goes to the address until that link has confirmed it."""
    runtime.notice_desk.ask_for_mail(caller, body)
    return runtime.notice_desk.ways(caller)


@router.put(NOTICES + "/channel")
def join_channel(body: InLanguage, runtime: TheRuntime, caller: Player) -> Ways:
    runtime.notice_desk.join_channel(caller, body.language)
    return runtime.notice_desk.ways(caller)


@router.delete(NOTICES + "/{way}")
def stop_notices(way: Way, runtime: TheRuntime, caller: Player) -> Ways:
    with runtime.database.write() as connection:
        destinations.remove(connection, caller.need_player(), way, caller.need_key())
    return runtime.notice_desk.ways(caller)


@router.post(NOTICES + "/{way}/test", status_code=204)
def send_test_notice(way: Way, body: InLanguage, runtime: TheRuntime, caller: Player) -> None:
    """Answers once the service has taken the message. Only the operator tests the channel."""
    runtime.notice_desk.test(caller, way, body.language)


@router.post("/mail/confirm", status_code=204)
def confirm_mail(token: Token, runtime: TheRuntime) -> None:
    with runtime.database.write() as connection:
        confirmed = destinations.confirm(connection, token)
    if not confirmed:
        raise Refusal("bad-mail-link", "this link is too old, or its address has been removed")


@router.post("/mail/stop", status_code=204)
def stop_mail(token: Token, runtime: TheRuntime) -> None:
    """Forgets the address. It is also what `List-Unsubscribe` names, so any body is ignored."""
    with runtime.database.write() as connection:
        destinations.drop(connection, token, "mail")


@router.get("/mail/stop", include_in_schema=False)
async def offer_to_stop_mail(token: Token) -> RedirectResponse:
    """For a mail program that opens `List-Unsubscribe` in the browser."""
    return RedirectResponse(mail_page("", "stop", token), 303)
