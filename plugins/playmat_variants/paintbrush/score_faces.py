"""Every face of your colour scores a point, on canvases too."""

import playmat
from playmat_paintbrush import Board

variant = playmat.Variant(
    "score-faces",
    title="Score every face",
    group="How it ends",
    games=["paintbrush"],
    sentence="Every face scores a point",
)


@playmat.rule
def score(state: playmat.State[Board], seat: int) -> int:
    return state.table.faces_of(seat)


@playmat.rule
def score_counts() -> str:
    return "faces"
