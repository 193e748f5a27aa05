"""A table's link as a QR code."""

import segno


def qr_code(link: str) -> segno.QRCode:
    # Choosing the best mask is nine tenths of the work, and readers take any of them.
    return segno.make_qr(link, error="m", mask=2)


def qr_rows(link: str) -> tuple[str, ...]:
    return tuple("".join(map(str, row)) for row in qr_code(link).matrix)
