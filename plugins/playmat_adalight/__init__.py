"""Home-made LED tiles behind WLED or an Arduino. Display only."""

from __future__ import annotations

import playmat
from playmat_adalight.options import Options

__all__: list[str] = []


def _open(host: playmat.Host, options: Options) -> playmat.Display:
    from playmat_adalight.display import Lights

    return Lights(host, options)


_renderer = playmat.Renderer("adalight", _open, options=Options)
