"""A table's invitation, or a seat's link."""

import re
from dataclasses import dataclass, field
from typing import Final

from meeplehall.lab.errors import CannotJoin

_LINK: Final = re.compile(
    r"(?P<site>https?://[^\s#?]+?)/table/(?P<table>[a-z0-9]+)(?:[/?][^\s#]*)?(?:#(?P<rest>\S*))?",
    re.IGNORECASE | re.ASCII,
)
# What a chat program or a sentence puts around a link.
_WRAPPING: Final = " \t\r\n\u00a0\u3000<>\"'“”「」.,。，"


@dataclass(frozen=True)
class Link:
    site: str
    table: str
    key: str | None = field(repr=False)

    @classmethod
    def read(cls, text: str) -> "Link":
        # The text is never quoted, as it may hold a key.
        found = _LINK.fullmatch(text.strip(_WRAPPING))
        if found is None:
            raise CannotJoin(
                "that is no link to a table; copy the whole invitation, "
                "such as http://127.0.0.1:8642/table/TABLE_ID"
            )
        key = re.fullmatch(r"key=([\w-]{32,128})", found["rest"] or "", re.ASCII)
        if found["rest"] and key is None:
            raise CannotJoin("the part of the link after # is not a whole key; copy the link again")
        return cls(found["site"], found["table"].lower(), key[1] if key else None)

    @property
    def public(self) -> str:
        return f"{self.site}/table/{self.table}"
