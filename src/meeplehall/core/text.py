"""The text of a file that a person saved."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Final

_PIECE_BYTES: Final = 2**20
_UNMARKED: Final = ("utf-8", "utf-16-le", "utf-16-be")
_UTF_16_LINE_END: Final = re.compile(rb"(?s)(?:..){0,16384}?(\x00[\r\n]|[\r\n]\x00)")


def decode_text(data: bytes, errors: str = "strict") -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, as `bytes.decode` does."""
    # Without a mark the library goes by an ASCII first character, which a file typed in Chinese
    # lacks, so it is shown a line end instead.
    line_end = json.detect_encoding(data) in _UNMARKED and _UTF_16_LINE_END.match(data)
    return data.decode(json.detect_encoding(line_end[1] if line_end else data), errors)


def decode_in_pieces(data: bytes) -> Iterator[str]:
    """For JSON that is too large to hold as one string."""
    pieces = [memoryview(data)[at : at + _PIECE_BYTES] for at in range(0, len(data), _PIECE_BYTES)]
    return codecs.iterdecode(map(bytes, pieces), json.detect_encoding(data))


def source_code(data: bytes) -> str | bytes:
    """What `compile` needs: it honours a `# coding:` line in bytes, but cannot read UTF-16."""
    return data if json.detect_encoding(data) == "utf-8" else decode_text(data)
