"""Reading the operator's flags. No error repeats a URL, which may hold a password."""

import re

from meeplehall.server.notices.settings import NoticeSettings
from meeplehall.server.settings import CannotServe


def read_notice_flags(mail: str | None, channel: str | None, push_hosts: str) -> NoticeSettings:
    mail, channel = (mail or "").strip() or None, (channel or "").strip() or None
    if mail or channel:
        from meeplehall.server.notices.ways import through_apprise

        if mail and not through_apprise.is_mail(mail):
            raise CannotServe(
                "--mail must look like mailtos://USER:PASSWORD@smtp.example.org"
                "?from=club@example.org; write @ / ? # % in a password as %40 %2F %3F %23 %25"
            )
        if channel and not through_apprise.service(channel):
            raise CannotServe("--channel must be one Apprise URL, such as tgram://TOKEN/CHAT_ID")
    hosts = re.findall(r"[^\s,]+", push_hosts)
    return NoticeSettings(mail, channel, tuple(map(_origin, hosts)))


def _origin(host: str) -> str:
    origin = (host if "://" in host else f"https://{host}").lower().rstrip("/")
    if not re.fullmatch(r"https?://(\*\.)?[a-z0-9][a-z0-9.-]*(:[0-9]{1,5})?", origin):
        raise CannotServe("--push-hosts must look like push.example.org,*.example.net")
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")
