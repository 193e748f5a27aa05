"""What the commands say on standard error, and the one object that `--json` prints."""

import contextlib
import json
import sys
from collections.abc import Iterator

import click

_JSON_STREAM = "playmat.json-stream"


def remark(text: object, kind: str = "Note") -> None:
    from playmat.support.text import printable

    click.echo(f"{kind}: " + "\n".join(map(printable, str(text).split("\n"))), err=True)


def warn(text: object) -> None:
    remark(text, "Warning")


@contextlib.contextmanager
def showing_warnings() -> Iterator[None]:
    """Shows what the framework logs as the commands' own warnings."""
    import logging

    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            with contextlib.suppress(OSError):
                warn(record.getMessage())

    logger = logging.getLogger("playmat")
    handler = Handler(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def keep_output_for_json(context: click.Context, _: click.Parameter, wanted: bool) -> bool:
    """Sends everything that is printed to standard error until the command ends, except for `print_json`."""
    if wanted and not context.resilient_parsing:
        context.meta[_JSON_STREAM] = sys.stdout
        context.find_root().with_resource(contextlib.redirect_stdout(sys.stderr))
    return wanted


def print_json(value: object) -> None:
    click.echo(json.dumps(value), file=click.get_current_context().meta.get(_JSON_STREAM))
