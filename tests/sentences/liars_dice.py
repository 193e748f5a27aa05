"""Bid on everybody's hidden dice, or call the last bidder a liar. The last player with dice wins."""

import attrs

import playmat
from playmat import Acted, who
from playmat.scene import SEAT_COLOURS, Badge, Choice, Mark, Pick, Scene, Stepper, dice_tray

DICE_EACH = 3
SHOWING_MS = 4000
FACES = range(1, 7)
FACE_NAMES = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def in_words(count, face):
    plural = "" if count == 1 else "es" if face == 6 else "s"
    return f"{count} {FACE_NAMES[face]}{plural}"


@attrs.frozen
class Table:
    cups: tuple[tuple[int, ...], ...]
    bid: tuple[int, int] | None = None
    bidder: int | None = None


@attrs.frozen
class Showdown(playmat.Event):
    cups: tuple[tuple[int, ...], ...]
    bid: tuple[int, int]
    found: int
    seat: int
    """The seat that lost a die."""


def roll(step, sizes):
    return tuple(tuple(sorted(step.random.randint(1, 6) for _ in range(size))) for size in sizes)


@playmat.hook
def counts_as(die: int, face: int) -> bool:
    """Whether a die counts towards a bid on that face."""
    return die == face


@attrs.frozen
class Bid(playmat.Action):
    count: int
    face: int

    def apply(self, step, seat):
        step.table = attrs.evolve(step.table, bid=(self.count, self.face), bidder=seat)
        step.next_turn()


@attrs.frozen
class Challenge(playmat.Action):
    def allowed(self, state):
        return state.table.bid is not None

    def apply(self, step, seat, rules):
        table = step.table
        count, face = table.bid
        found = sum(rules.counts_as(die, face) for cup in table.cups for die in cup)
        loser = seat if found >= count else table.bidder
        showdown = Showdown(table.cups, table.bid, found, loser)
        step.reveal(showdown)
        step.emit(showdown)
        step.table = Table(roll(step, [len(cup) - (owner == loser) for owner, cup in enumerate(table.cups)]))
        step.turn = loser
        if not step.table.cups[loser]:
            step.next_turn()
        step.enter("showing")


game = playmat.Game(
    "liars-dice",
    title="Liar's Dice",
    players=range(2, 6),
    secrets=True,
    phases=[
        playmat.Phase("bidding", allows=[Bid, Challenge], to=["showing"]),
        playmat.Phase("showing", lasts_ms=SHOWING_MS, then="bidding"),
    ],
)


@playmat.rule
def set_up(step):
    return Table(roll(step, [DICE_EACH] * step.seats))


@playmat.rule
def is_out(state, seat):
    return not state.table.cups[seat]


@playmat.rule
def actions(state):
    table = state.table
    total = sum(map(len, table.cups))
    bids = [(count, face) for count in range(1, total + 1) for face in FACES]
    return [Bid(*bid) for bid in bids if table.bid is None or bid > table.bid]


@playmat.rule
def outcome(state):
    left = [seat for seat, cup in enumerate(state.table.cups) if cup]
    return playmat.Result(left, "last-with-dice") if len(left) == 1 else None


@playmat.rule
def view(state, seat):
    table = state.table
    return {"dice": table.cups[seat], "cups": [len(cup) for cup in table.cups], "bid": table.bid}


@playmat.rule
def disguise(step, seat):
    cups = list(roll(step, map(len, step.table.cups)))
    cups[seat] = step.table.cups[seat]
    step.table = attrs.evolve(step.table, cups=tuple(cups))


@playmat.rule
def scene(state, viewer, rules):
    table = state.table
    things, marks, choices = [], [], []
    for seat, cup in enumerate(table.cups):
        is_own = seat == viewer
        numbers = cup if is_own else [None] * len(cup)
        things.append(dice_tray(f"cup-{seat}", numbers, at=(0, 2 * seat), seat=seat, secret=is_own))
    if shown := state.revealed:
        for seat, cup in enumerate(shown.cups):
            things.append(dice_tray(f"shown-{seat}", cup, at=(9, 2 * seat), seat=seat))
            counted = [place for place, die in enumerate(cup) if rules.counts_as(die, shown.bid[1])]
            marks += [Mark(f"shown-{seat}-{place}") for place in counted]
    if not state.result:
        total = sum(map(len, table.cups))
        least = table.bid[0] if table.bid else 1
        fields = {"count": Stepper("Count", range(least, total + 1)), "face": Pick(FACES)}
        choices.append(Choice(state.turn, "bid {count} {face}", fields, label="Bid"))
    prompt = f"{who(table.bidder)} bid {in_words(*table.bid)}" if table.bid else "Make the first bid"
    badges = [Badge(seat, f"Dice: {len(cup)}", SEAT_COLOURS[seat]) for seat, cup in enumerate(table.cups)]
    return Scene(things, badges=badges, choices=choices, marks=marks, prompt=prompt)


@playmat.rule
def wording(subject):
    match subject:
        case Acted(seat, Bid(count, face)):
            return f"{who(seat)} bid {in_words(count, face)}"
        case Acted(seat, Challenge()):
            return f"{who(seat)} called liar"
        case Challenge():
            return "Liar!"
        case Showdown(_, (_, face), found, loser):
            return f"The cups held {in_words(found, face)}: {who(loser)} lost a die"
    return None


phrases = playmat.Phrases("liars-dice", games=["liars-dice"])


@phrases.rule("A {number:1..6=1} is wild", hook="counts_as")
def wild(die, number, result):
    return result or die == number


@phrases.when("a player loses a die")
def loses_a_die(event):
    return isinstance(event, Showdown)
