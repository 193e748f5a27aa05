"""Play from phones and browsers."""

import attrs

import playmat

__all__: list[str] = []


@attrs.frozen
class Options:
    port: int | None = playmat.option(None, "The port to listen on, or 0 for any; by default 8642 if it is free")
    lan: bool = playmat.option(False, "Let other devices on this network connect")
    allow_hosts: tuple[str, ...] = playmat.option((), "Further host names by which pages may reach it")


def _open(host: playmat.Host, options: Options) -> playmat.Display:
    raise playmat.SetupError("the renderer web cannot show a table yet")


_renderer = playmat.Renderer("web", _open, options=Options, takes_input=True, guided=True)
