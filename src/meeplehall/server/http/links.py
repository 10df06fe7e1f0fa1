"""The addresses that people are sent, as text and as QR codes."""

import segno


def table_url(base_url: str, table_id: str, key: str | None = None) -> str:
    # A browser keeps the fragment to itself, so the key reaches no log and no link preview.
    return f"{base_url}/table/{table_id}" + (f"#key={key}" if key else "")


def operator_url(base_url: str, key: str) -> str:
    return f"{base_url}/#operator={key}"


def club_url(base_url: str, code: str) -> str:
    return f"{base_url}/club#invitation={code}"


def join_url(base_url: str, code: str) -> str:
    return f"{base_url}/#join={code}"


def qr_picture(url: str) -> str:
    """An SVG picture, as a `data:` URL."""
    return qr_code(url).svg_data_uri(light="white", omitsize=True)


def qr_code(url: str) -> segno.QRCode:
    return segno.make_qr(url, error="m")
