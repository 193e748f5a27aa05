"""The command `playmat tiles`. `playmat --help` imports this, so the rest is imported when it is wanted."""

import click


@click.group()
def tiles() -> None:
    """Find, test or emulate lit hex tiles."""


@tiles.command()
@click.option("--tiles", "count", type=click.IntRange(1, 31), default=8, show_default=True, help="How many tiles.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="The loopback port; by default any free one.")
def emulate(count: int, port: int) -> None:
    """Start virtual tiles in a window, and print their port."""
    from playmat_tiles.emulator import start

    def announce(url: str) -> None:
        click.echo(url)
        click.echo(f"Play on them with: playmat play paintbrush --renderer tiles --set tiles.port={url}", err=True)

    start.emulate(count, port, announce)


@tiles.command()
def ports() -> None:
    """List the serial ports."""
    from playmat_tiles import cable

    found = cable.ports()
    for device, description in found:
        click.echo(device if description == "n/a" else f"{device}  {description}")
    if not found:
        click.echo("There are no serial ports. Plug the cable in, or try `playmat tiles emulate`.", err=True)


@tiles.command()
@click.argument("port")
@click.option("--seconds", type=click.FloatRange(0, min_open=True), help="Stop after this long, not at Ctrl-C.")
def test(port: str, seconds: float | None) -> None:
    """Light each face of the tiles on PORT, and echo their presses."""
    from playmat_tiles.self_test import run_self_test

    run_self_test(port, seconds, click.echo)
