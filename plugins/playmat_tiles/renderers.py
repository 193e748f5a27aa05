"""Lit hex tiles on a serial port, such as Move38 Blinks."""

from __future__ import annotations

import attrs

import playmat


@attrs.frozen
class Options:
    port: str = playmat.option("", "A device such as /dev/ttyUSB0 or COM3, or any pyserial URL")
    settle_ms: int = playmat.option(1500, "How long a moved tile lies still before it counts", least=0, most=60_000)


def _open(host: playmat.Host, options: Options) -> playmat.Display:
    from playmat_tiles.bridge import Bridge
    from playmat_tiles.cable import SerialCable
    from playmat_tiles.presses import Presses
    from playmat_tiles.refusals import problem_with, refusal

    if problem := problem_with(Presses(host).scene()):
        raise refusal(host, problem)
    if not options.port:
        raise playmat.SetupError(
            "the tiles need a port: add --set tiles.port=PORT. `playmat tiles ports` lists the ports, "
            "and `playmat tiles emulate` starts virtual tiles"
        )
    return Bridge(host, SerialCable(options.port), options.settle_ms)


_tiles = playmat.Renderer("tiles", _open, options=Options, takes_input=True)
