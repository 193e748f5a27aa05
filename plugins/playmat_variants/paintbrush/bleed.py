"""Fresh paint bleeds to the next face clockwise, if that is blank."""

import playmat
from playmat_paintbrush import BLANK

variant = playmat.Variant("bleed", title="Bleeding paint", games=["paintbrush"])


@playmat.rule
def absorbs(before: str, result: str) -> str:
    fresh = [face if face != old else BLANK for face, old in zip(result, before, strict=True)]
    return "".join(fresh[d - 1] if face == BLANK else face for d, face in enumerate(result))
