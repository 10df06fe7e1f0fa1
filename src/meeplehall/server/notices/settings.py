"""What the operator sets about notices. Only they name a server that is sent to."""

import re
from dataclasses import dataclass, field
from typing import Final

# Chrome and its kin, Firefox, Safari, and Edge on Windows.
BROWSERS_PUSH_HOSTS: Final = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
# So narrow that no two readers of URLs can disagree about the host.
_ENDPOINT: Final = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[!-\[\]-~]*")


@dataclass(frozen=True)
class NoticeSettings:
    # Apprise URLs, which hold passwords.
    mail: str | None = field(default=None, repr=False)
    channel: str | None = field(default=None, repr=False)
    # Origins, in which `*.` stands for any name below the one that follows.
    push_hosts: tuple[str, ...] = ()
    # Seconds that a notice waits, in which its player may see the table for themselves. That of
    # push must leave every process time to say who is looking.
    push_delay: float = 3.0
    mail_delay: float = 60.0
    channel_delay: float = 600.0

    def push_service(self, endpoint: str) -> str | None:
        """The accepted host that a browser's push address belongs to, if there is one."""
        if found := _ENDPOINT.fullmatch(endpoint):
            for host in (*BROWSERS_PUSH_HOSTS, *self.push_hosts):
                if re.fullmatch(re.escape(host).replace(r"\*", "[a-z0-9.-]+"), found[1]):
                    return host
        return None
