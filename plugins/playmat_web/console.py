"""What the server tells whoever runs it."""

import logging
import sys

import click

from playmat_web.invitation import qr_code


def report_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")


def announce(url: str, is_public: bool, how_to_share: str) -> None:
    """Prints the URL, alone on the first line for scripts to read, and then a QR code if phones can connect."""
    click.echo(url)
    if not is_public:
        click.echo(f"Only this machine can connect. For phones on your network, add {how_to_share}.", err=True)
    elif (sys.stdout.encoding or "").lower().startswith("utf"):
        qr_code(url).terminal(sys.stdout, compact=True)
    else:
        qr_code(url).terminal(sys.stdout)
    sys.stdout.flush()
