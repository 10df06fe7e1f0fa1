"""The codes with which the API refuses, and the HTTP status of each."""

from typing import Final

# A refusal that is not listed here is at odds with the state of the table: 409.
_CODES: Final = {
    400: "bad-json bad-host",
    401: "key-needed signed-out",
    403: """bad-origin not-your-seat not-seated not-host not-operator members-only
        wrong-password wrong-sign-in shared-key secret-until-over hints-off rated-result
        memory-aid-off""",
    404: """no-such-table no-such-seat no-such-step no-such-game no-such-player no-such-device
        no-such-file no-such-puzzle bad-link bad-code bad-club-link bad-mail-link not-found""",
    405: "wrong-method",
    408: "too-slow",
    413: "too-large",
    422: """bad-request bad-option bad-export bad-mail-address newer-format unknown-push-service
        bad-period cannot-be-rated""",
    429: """too-many-requests too-many-tables too-many-players too-many-guesses
        too-many-invitations too-many-sockets too-many-messages nudged-already""",
    500: "server-error",
    503: "bots-busy hint-failed store-unavailable client-not-built not-sent",
}
STATUS: Final = {code: status for status, codes in _CODES.items() for code in codes.split()}
