"""The codes with which the API refuses, and the HTTP status of each."""

from typing import Final

# A refusal that is not listed here is at odds with the state of the table: 409.
_CODES: Final = {
    400: "bad-json bad-host",
    401: "key-needed signed-out",
    403: "wrong-sign-in shared-key "
    "bad-origin not-your-seat not-host not-operator wrong-password "
    "members-only not-seated secret-until-over hints-off",
    404: "no-such-device bad-code "
    "no-such-table no-such-seat no-such-step no-such-game no-such-player "
    "bad-link bad-club-link not-found",
    405: "wrong-method",
    408: "too-slow",
    413: "too-large",
    422: "bad-request bad-option bad-export newer-format",
    429: "too-many-guesses too-many-players "
    "too-many-requests too-many-tables too-many-invitations too-many-sockets nudged-already",
    500: "server-error",
    503: "bots-busy hint-failed store-unavailable client-not-built",
}
STATUS: Final = {code: status for status, codes in _CODES.items() for code in codes.split()}
