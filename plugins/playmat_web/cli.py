"""The command `playmat serve`. `playmat --help` imports this, so the rest is imported when it is wanted."""

from __future__ import annotations

import os
from urllib.parse import urlsplit

import click

from playmat_web import limits


def _read_url(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    if given is None:
        return None
    try:
        url = urlsplit(given)
        if url.scheme in ("http", "https") and url.hostname and not (url.query or url.fragment) and len(given) <= 200:
            return given.rstrip("/") + "/"
    except ValueError:
        pass
    raise click.BadParameter("it must look like https://example.org/play/, in at most 200 characters")


def _read_code_letters(_: click.Context, __: click.Parameter, given: str | None) -> str:
    from playmat_web.protocol import CODE_LETTERS

    if given is None:
        return CODE_LETTERS
    letters = given.upper()
    if not letters or not set(letters) <= set(CODE_LETTERS):
        raise click.BadParameter(f"they must be among {CODE_LETTERS}")
    return letters


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="0 picks a free one. By default 8642, if that is free.")
@click.option("--lan", is_flag=True, help="Let other devices on this network connect.")
@click.option("--host", metavar="ADDRESS", help="Listen on this address, not on loopback.")
@click.option("--plugin", "plugins", multiple=True, metavar="FILE.py", help="Offer a game or house rule from a file.")
@click.option("--url", metavar="URL", callback=_read_url, help="The home page's public URL, behind a proxy.")
@click.option("--allow-host", "host_names", multiple=True, metavar="NAME", help="Answer to this host name too.")
@click.option(
    "--max-tables", type=click.IntRange(1), default=limits.TABLES, show_default=True, help="How many at once."
)
@click.option(
    "--idle",
    type=click.IntRange(1),
    default=limits.IDLE_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="Close a table at which nobody has done anything for this long.",
)
@click.option(
    "--codes",
    metavar="LETTERS",
    callback=_read_code_letters,
    help="Run only the tables whose codes begin with one of these, as one of several servers.",
)
def serve(
    port: int | None,
    lan: bool,
    host: str | None,
    plugins: tuple[str, ...],
    url: str | None,
    host_names: tuple[str, ...],
    max_tables: int,
    idle: int,
    codes: str,
) -> None:
    """Run tables for phones and browsers."""
    import playmat
    from playmat import ui
    from playmat_web import console, server
    from playmat_web.net.directory import Directory
    from playmat_web.net.listening import listen
    from playmat_web.server_config import ServerConfig

    ui.SetupForm(plugins, local=False)  # A plugin that cannot be loaded is an error now, not at the first table.
    console.report_to_stderr()
    listener = listen(host, port, lan)
    config = ServerConfig(
        url or listener.url, tuple(map(os.path.abspath, plugins)), playmat.Recorder.folder().absolute()
    )
    directory = Directory(config, codes, max_tables, idle)
    console.announce(config.url, listener.is_public or url is not None, "--lan", () if url else listener.other_urls)
    if url:
        click.echo(f"Listening on {listener.url}", err=True)
    console.offer_host_link(config.url, directory.host_key)
    server.run(listener, directory, config.url, host_names)
