"""Mail, in plain text, through the operator's mail server."""

import unicodedata

from meeplehall.server.http.links import table_url
from meeplehall.server.notices.wording import Words
from meeplehall.store.errors import Refusal
from meeplehall.store.model import Table
from meeplehall.store.notices.destinations import Destination
from meeplehall.store.notices.outbox import Notice


class Mail:
    at_once = 2

    def __init__(self, url: str, site: str) -> None:
        self._url = url
        self._site = site

    def send(self, notice: Notice, table: Table) -> None:
        words = Words(notice.destination.language)
        headline, about = words.headline(notice), words.table(table, notice.seat)
        text = f"{headline}\n{about}\n\n{words.say('mail-open')}\n{table_url(self._site, table.id)}"
        # As the dot is not ASCII the whole subject is encoded, and no name can pass for encoded.
        self._mail(notice.destination, f"{headline} · {about}", text)

    def send_test(self, destination: Destination) -> None:
        words = Words(destination.language)
        self._mail(destination, words.say("test"), words.say("test-body"))

    def ask_to_confirm(self, destination: Destination) -> None:
        """A stranger may get this one, so it holds nothing that the asker wrote."""
        words = Words(destination.language)
        link = mail_page(self._site, "confirm", destination.id)
        text = f"{words.say('confirm-body', site=self._site)}\n{link}"
        self._mail(destination, words.say("confirm"), text, "confirm-stop")

    def _mail(self, to: Destination, subject: str, text: str, footer: str = "mail-stop") -> None:
        from meeplehall.server.notices.ways import through_apprise

        why = Words(to.language).say(footer, site=self._site)
        headers = {
            "List-Unsubscribe": f"<{self._site}/api/v1/mail/stop?token={to.id}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        }
        text += f"\n\n{why}\n{mail_page(self._site, 'stop', to.id)}"
        through_apprise.mail(self._url, to.address, subject, text, headers)


def mail_page(site: str, action: str, token: str) -> str:
    """The page only offers a button, so a mail scanner that opens it changes nothing."""
    return f"{site}/mail#{action}={token}"


def read_address(text: str) -> str:
    """Return one mail address, in ASCII, from what a person typed or pasted."""
    from email_validator import EmailNotValidError, validate_email

    # A Chinese keyboard gives full-width letters, and its own full stop.
    typed = unicodedata.normalize("NFKC", text).replace("。", ".").strip().removeprefix("mailto:")
    try:
        address = validate_email(
            typed, check_deliverability=False, allow_smtputf8=False, allow_display_name=True
        ).ascii_email
    except EmailNotValidError as error:
        raise Refusal("bad-mail-address", str(error)) from None
    return str(address)
