"""Apprise, as mail and the club's channel use it. This module is slow to import."""

import logging

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat
from apprise.plugins.email import NotifyEmail

from meeplehall.server.notices.ways.sender import NotSent

# Their warnings quote URLs and services' replies, and so passwords.
for _name in ("apprise", "urllib3"):
    logging.getLogger(_name).propagate = False

_ASSET = AppriseAsset(
    app_id="Meeplehall", app_desc="Meeplehall", async_mode=False, image_url_mask=""
)


def service(url: str) -> NotifyBase | None:
    return Apprise.instantiate(url, asset=_ASSET)


def is_mail(url: str) -> bool:
    return isinstance(service(url), NotifyEmail)


def post(url: str, text: str) -> None:
    _send(service(url), "", text, "the club's channel did not take the message")


def mail(url: str, to: str, subject: str, text: str, headers: dict[str, str]) -> None:
    letter = service(url)
    assert isinstance(letter, NotifyEmail)
    # Whoever else the URL names must not get a player's links.
    letter.targets, letter.cc, letter.bcc = [(False, to)], set(), set()
    letter.headers.update(headers)
    _send(letter, subject, text, "the mail server did not take the mail")


def _send(to: NotifyBase | None, title: str, text: str, failure: str) -> None:
    if to is None or not Apprise(to, asset=_ASSET).notify(
        text, title, body_format=NotifyFormat.TEXT
    ):
        raise NotSent(failure)
