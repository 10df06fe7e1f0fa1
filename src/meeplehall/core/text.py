"""The text of a file that a person saved."""

import json


def decode_text(data: bytes, errors: str = "strict") -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, as `bytes.decode` does."""
    return data.decode(json.detect_encoding(data), errors)


def source_code(data: bytes) -> str | bytes:
    """What `compile` needs: it honours a `# coding:` line in bytes, but cannot read UTF-16."""
    return data if json.detect_encoding(data) == "utf-8" else decode_text(data)
