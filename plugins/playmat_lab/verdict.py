"""Whether a seat has an edge, tested directly: by its share of the games that have a winner."""

from __future__ import annotations

from typing import Any, Literal

import attrs

from playmat_lab import stats
from playmat_lab.measures import NO_WINNER, TIES, UNFINISHED
from playmat_lab.tally import Tally

_MARGIN = 0.05
"""A game is even once no seat's share can be further than this from an even one."""
_ROUGH_MARGIN = 0.1
"""A quick run is content to know each share to within this."""
_FEW_WINNERS = 0.1
_MIN_GAMES = 40
"""A run plays this many games even after it can tell, so that ties and lengths mean something too."""
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_WEAK_BOTS = ("easy", "random")

Finding = Literal["edge", "even", "near-even", "unclear", "no-winners", "no-rivals"]


@attrs.frozen
class Verdict:
    finding: Finding
    tally: Tally
    side: tuple[int, ...]
    """The seats that it is about: those with the edge or the handicap, or else the first."""
    interval: stats.Interval
    """The interval for their share of the games that have a winner, or of all games if they have no rivals."""
    planned: bool = False
    """Whether the number of games was fixed beforehand, and all were played."""

    @property
    def share(self) -> float:
        """What the interval is for, as it came out."""
        tally = self.tally
        games = tally.games if self.finding == "no-rivals" else tally.won
        return tally.wins(self.side) / max(1, games)

    @property
    def favours_side(self) -> bool:
        return self.share > 1 / len(self.tally.sides)

    @property
    def has_too_few_games(self) -> bool:
        """Whether a share of wins would be read as a finding, though it shows nothing."""
        return self.finding in ("unclear", "no-rivals") and self.tally.games < _MIN_GAMES

    @property
    def text(self) -> str:
        if self.has_too_few_games:
            return self._about_edge()
        return f"{self._about_edge()} {_about_endings(self.tally)}"

    @property
    def caveats(self) -> list[str]:
        return self.doubts + level_caveats(self.tally)

    @property
    def doubts(self) -> list[str]:
        """The caveats that are not about the bots' level."""
        tally = self.tally
        lines = []
        if self.finding == "edge" and tally.games < _MIN_GAMES:
            lines.append(f"That rests on only {tally.games} games, which is too few to say how large the edge is.")
        if self.finding == "edge" and tally.has_decisions and not (tally.same_bots or tally.rotate):
            lines.append("The bots differ, so the edge may be the bot's and not the seat's: --rotate tells them apart.")
        if self.finding == "unclear" or self.has_too_few_games:
            is_quick_better = not self.planned and could_be_quicker(tally)
            quick = "--quick plays many more in the time, with bots that think less. Or " if is_quick_better else ""
            lines.append(f"More games may settle it: {quick}give more --seconds or --games.")
        return lines

    def as_json(self, caveats: list[str]) -> dict[str, Any]:
        about = {"finding": self.finding, "seats": list(self.side), "interval": self.interval}
        return about | {"error_rate": stats.ERROR_RATE, "text": self.text, "caveats": caveats}

    def _about_edge(self) -> str:
        tally = self.tally
        low, high = self.interval
        between = f"between {low:.1%} and {high:.1%}"
        if self.has_too_few_games:
            question = "how often the one side wins" if self.finding == "no-rivals" else "whether a seat has an edge"
            played = f"only {tally.games:,}" if tally.games else "none"
            return f"Too few games to tell {question}: the bots played {played}."
        if self.finding == "no-rivals":
            return f"There is only one side, and it wins {self.share:.0%} of games ({between})."
        if self.finding == "no-winners" or not tally.won:
            return "Too few games have a winner to tell whether a seat has an edge."
        who, even = named(self.side, tally), 1 / len(tally.sides)
        share = f"{self.share:.0%} of the games that have a winner ({between})"
        if self.finding == "edge":
            standing = "has an edge" if self.favours_side else "is at a disadvantage"
            return f"{who[0].upper()}{who[1:]} {standing}: it wins {share}, where {even:.0%} would be even."
        if self.finding == "even":
            return f"No seat has an edge of as much as {100 * _MARGIN:.0f} points: {who} wins {share}."
        if self.finding == "near-even":
            known = f"each seat's share is known to within {100 * _ROUGH_MARGIN:.0f} points"
            return f"No edge shows, and {known}: {who} wins {share}."
        return f"It is too close to tell whether a seat has an edge: {who} wins {share}."


def judge(tally: Tally, planned: bool, rough: bool = False) -> Verdict:
    """`planned` says that the number of games was fixed beforehand, which allows narrower intervals.

    Only a `rough` verdict can be `near-even`.
    """

    def interval(count: int, games: int, error: float, even: float) -> stats.Interval:
        if planned and games:
            return stats.fixed_interval(count, games, error)
        return stats.anytime_interval(count, games, error, even)

    sides, even = tally.sides, 1 / len(tally.sides)
    won = interval(tally.won, tally.games, stats.ERROR_RATE, 0.5)
    if len(sides) == 1:
        return Verdict("no-rivals", tally, sides[0], won, planned)
    # With two sides, one share tells the other. With more, they split the error rate.
    error = stats.ERROR_RATE / (len(sides) if len(sides) > 2 else 1)
    shares = {side: interval(tally.wins(side), tally.won, error, even) for side in sides}
    best, worst = max(sides, key=tally.wins), min(sides, key=tally.wins)
    for side in (best, worst):
        if not shares[side][0] <= even <= shares[side][1]:
            return Verdict("edge", tally, side, shares[side], planned)
    is_even = all(even - _MARGIN < low and high < even + _MARGIN for low, high in shares.values())
    finding: Finding
    if won[1] < _FEW_WINNERS:
        finding = "no-winners"
    elif is_even:
        finding = "even"
    elif rough and all(high - low <= 2 * _ROUGH_MARGIN for low, high in shares.values()):
        finding = "near-even"
    else:
        finding = "unclear"
    return Verdict(finding, tally, sides[0], shares[sides[0]], planned)


def can_tell(tally: Tally, rough: bool = False) -> bool:
    """Returns whether a run may stop. It looks only at times when every player has had every seat equally often."""
    if tally.games < _MIN_GAMES or tally.games % (5 * len(tally.players)):
        return False
    verdict = judge(tally, planned=False, rough=rough)
    if verdict.finding == "no-rivals":
        low, high = verdict.interval
        return high - low < 2 * (_ROUGH_MARGIN if rough else _MARGIN)
    return verdict.finding != "unclear"


def could_be_quicker(tally: Tally) -> bool:
    """Whether bots spend time on searches that `--quick` would cut short."""
    bots = [str(player.bot) for player in tally.players]
    return tally.has_turns and tally.has_decisions and any(bot != "random" and "@" not in bot for bot in bots)


def level_caveats(tally: Tally) -> list[str]:
    """Returns a warning if the finding may depend on the bots. In a race their levels differ only in speed."""
    if not tally.games:
        return []
    if not tally.has_decisions:
        return ["This game has no decisions: nobody had a choice in any game, so luck alone decides it, whoever plays."]
    bots = list(dict.fromkeys(str(player.bot) for player in tally.players))
    levels = [bot.partition("@")[0] for bot in bots]
    if all(level in _WEAK_BOTS for level in levels):
        return [
            f"This may depend on the bots' level: {' and '.join(bots)} bots miss what better players would do with "
            "these rules. Check it with normal ones."
        ]
    if len(bots) > 1:
        return [f"This depends on the bots' levels ({', '.join(bots)}), and people may differ from them."]
    if tally.has_turns and bots != levels:
        return [
            f"This may depend on the bots' level: {bots[0]} thinks less than {levels[0]} may. "
            f"Check it with {_in_every_seat(levels[0], tally)}, and more time."
        ]
    if tally.has_turns or levels != ["normal"]:
        other = "normal" if levels == ["hard"] else "hard"
        return [f"This may depend on the bots' level ({bots[0]}). Check it with {_in_every_seat(other, tally)}."]
    return []


def _in_every_seat(bot: str, tally: Tally) -> str:
    flags = f"--player A:{bot} --player B:{bot}" if len(tally.players) > 1 else f"--player A:{bot}"
    return f"{bot} in every seat (as in {flags})"


def named(side: tuple[int, ...], tally: Tally) -> str:
    if len(side) > 1:
        return f"the team of seats {' and '.join(map(str, side))}"
    (seat,) = side
    noun = "entrant" if tally.series else "seat"
    name = f"the {_ORDINALS[seat]} {noun}" if seat < len(_ORDINALS) else f"{noun} {seat}"
    return name if tally.rotate else f"{name} ({tally.players[seat].name})"


def _about_endings(tally: Tally) -> str:
    sentences = [f"{tally.mean(TIES):.1%} of all games were tied." if tally.total(TIES) else "No game was tied."]
    if tally.total(NO_WINNER):
        sentences.append(f"{tally.mean(NO_WINNER):.1%} ended with no winner.")
    if tally.total(UNFINISHED):
        sentences.append(f"{tally.mean(UNFINISHED):.1%} did not finish.")
    else:
        sentences.append("Every game finished.")
    return " ".join(sentences)
