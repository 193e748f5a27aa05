"""Call "Last card!" before you play your last card but one, or draw two."""

import attrs

import playmat
from playmat import Event, Rules, Step, who
from playmat_crazy_eights import CALLING_PHASES, HOW_TO_CALL, Played, Table, draw_cards, has_forgotten_to_call


@attrs.frozen
class Options:
    cards: int = playmat.option(2, "Cards for forgetting", least=1, most=10)


variant = playmat.Variant(
    "call-last-card",
    title='Call "Last card!"',
    group="Playing and drawing",
    games=["crazy-eights"],
    options=Options,
    phases=CALLING_PHASES,
    sentence="Forgetting to call last card costs {cards=2} [card|cards]",
)


@playmat.rule
def on_event(step: Step[Table], event: Event, options: Options, rules: Rules) -> None:
    if isinstance(event, Played) and has_forgotten_to_call(step.table, event):
        drawn = draw_cards(step, event.seat, options.cards, rules)
        step.emit(playmat.Notice(f'{who(event.seat)} forgot to call "Last card!" and drew {drawn}'))


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} {HOW_TO_CALL}"
