"""The text of a file that a person saved."""

import json


def decode_text(data: bytes, errors: str = "strict") -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, as `bytes.decode` does."""
    return data.decode(json.detect_encoding(data), errors)
