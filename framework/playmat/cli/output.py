"""What the commands say on standard error."""

import click


def remark(text: object, kind: str = "Note") -> None:
    from playmat.support.text import printable

    click.echo(f"{kind}: " + "\n".join(map(printable, str(text).split("\n"))), err=True)


def warn(text: object) -> None:
    remark(text, "Warning")
