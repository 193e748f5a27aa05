"""What the server tells whoever runs it."""

import logging
from collections.abc import Sequence

import click

_URL_AND_CURSOR_LINES = 2


def report_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")


def announce(url: str, is_public: bool, how_to_share: str, other_urls: Sequence[str] = ()) -> None:
    """Prints the URL, alone on the first line for scripts to read, and then a QR code if phones can connect."""
    click.echo(url)
    if not is_public:
        click.echo(f"Only this machine can connect. For phones on your network, add {how_to_share}.", err=True)
        return
    from playmat_web.terminal_qr import print_qr_code  # Workers import this module too.

    advice = ["If a phone cannot connect, try:", *(f"  {other}" for other in other_urls)] if other_urls else []
    print_qr_code(url, other_lines=len(advice) + _URL_AND_CURSOR_LINES)
    for line in advice:
        click.echo(line, err=True)


def offer_host_link(url: str, key: str) -> None:
    """The secret goes after the "#", which a browser does not put in its requests."""
    click.echo(f"To become the host of an open table, use this link, and keep it to yourself:\n{url}#host={key}")
