import pytest

from meeplehall.core.text import decode_text

TEXT = "name 阿卡迪亚\r\n"
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
def test_every_unicode_encoding_gives_the_same_text(encoding, mark):
    assert decode_text((mark + TEXT).encode(encoding)) == TEXT


@pytest.mark.parametrize("first", "【一\u3000")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_with_no_mark_may_begin_in_any_script(encoding, first):
    assert decode_text((first + TEXT).encode(encoding)) == first + TEXT


def test_other_bytes_are_an_error_or_replaced():
    with pytest.raises(UnicodeDecodeError):
        decode_text("café".encode("latin-1"))
    assert decode_text("café".encode("latin-1"), "replace") == "caf\ufffd"
