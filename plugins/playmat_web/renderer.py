"""Play from phones and browsers."""

from __future__ import annotations

import attrs

import playmat


@attrs.frozen
class Options:
    port: int | None = playmat.option(
        None, "The port to listen on, or 0 for any; by default 8642 if it is free", least=0, most=65535
    )
    lan: bool = playmat.option(False, "Let other devices on this network connect")
    allow_hosts: tuple[str, ...] = playmat.option((), "Further host names by which pages may reach it")


def _open(host: playmat.Host, options: Options) -> playmat.Display:
    from playmat_web.display import WebDisplay
    from playmat_web.net.listening import listen

    return WebDisplay(host, listen(None, options.port, options.lan), options.allow_hosts)


renderer = playmat.Renderer("web", _open, options=Options, takes_input=True, guided=True)
