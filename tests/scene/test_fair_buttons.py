"""Buttons give nothing away and do not move, and what is done to a cell is done by a tap."""

import pytest

import playmat
from playmat import ui
from playouts import heard, players

BOARD = """
    from playmat.scene import *

    CELLS = [Cell(column, row) for row in range(3) for column in range(4)]

    def square(cell):
        return "abcd"[cell.column] + str(cell.row + 1)

    @attrs.frozen
    class Place(playmat.Action):
        square: str

        def apply(self, step):
            step.table += (self.square,)
            step.next_turn()

    @attrs.frozen
    class Remove(playmat.Action):
        cell: Cell

        def apply(self, step):
            step.table = tuple(name for name in step.table if name != square(self.cell))
            step.next_turn()

    @attrs.frozen
    class Resign(playmat.Action):
        def apply(self, step, seat):
            step.end([1 - seat], "resigned")

    game = playmat.Game("stones", actions=[Place, Remove, Resign])

    @playmat.rule
    def set_up():
        return ()

    @playmat.rule
    def actions(state):
        placed = [cell for cell in CELLS if square(cell) in state.table]
        found = [Place(square(cell)) for cell in CELLS if cell not in placed] + [Remove(cell) for cell in placed]
        return [*found, Resign()] if len(placed) > 3 else found

    @playmat.rule
    def scene(state):
        pieces = {{cell: disc(0) for cell in CELLS if square(cell) in state.table}}
        return board(pieces, columns=4, rows=3, seat=state.turn, {arguments})
"""
SPOTTING = """
    from playmat.scene import *

    @attrs.frozen
    class Spot(playmat.Action):
        number: int

        def apply(self, step, seat):
            step.end([seat], "spotted")

    game = playmat.Game("spotting", real_time=True, actions=[Spot])

    @playmat.rule
    def set_up():
        return 9

    @playmat.rule
    def actions(state):
        return [Spot(state.table)]

    @playmat.rule
    def scene():
        return {scene}
"""


class Screen:
    def __init__(self, game, file, name=None, **setup):
        self.host = playmat.Host(playmat.Setup(game, players("Ann", "Bo"), plugins=[file], seed=1, **setup))
        self.controller = ui.Controller(self.host.viewer(name) if name else self.host)
        self.acted = heard(self.host.bus, playmat.Acted)
        self.controller.update()

    def click(self, *things):
        mouse = ui.Mouse(self.controller)
        for thing in things:
            mouse.press(thing)
            mouse.release(thing)
            self.host.tick(0)
        self.controller.update()

    def play(self, *moves):
        for move in moves:
            self.host.attempt(self.host.scene().turn, move)
            self.host.tick(0)
        self.controller.update()

    @property
    def labels(self):
        return [button.label for button in self.controller.buttons]

    @property
    def moves(self):
        return [str(event.action) for event in self.acted]


@pytest.fixture
def stones(plugin):
    return lambda arguments='action="place {cell}", notation=square': plugin(
        "stones", BOARD.format(arguments=arguments)
    )


def test_a_board_writes_its_cells_in_the_notation_of_the_game(stones):
    screen = Screen("stones", stones())
    screen.click("cell-3,2")
    assert screen.moves == ["place d3"]


@pytest.mark.slow
def test_check_fails_a_board_on_which_every_tap_is_refused(stones, cli):
    result = cli("check", "stones", "--games=2", "--plugin", stones('action="place {column}{row}"'))
    assert result.exit_code == 1
    assert "every tap for 'place' is refused: 'place 00' is refused" in " ".join(result.output.split())


@pytest.mark.slow
def test_check_passes_a_board_that_can_be_tapped(stones, cli):
    result = cli("check", "stones", "--games=2", "--plugin", stones())
    assert result.exit_code == 0, result.output


def test_a_button_that_is_not_legal_is_disabled_in_its_place(stones):
    screen = Screen("stones", stones(), "Ann")
    [resign] = screen.controller.buttons
    assert resign.disabled
    screen.click(resign.id)
    assert screen.controller.message.kind == "refusal"
    screen.play("place a1", "place a2", "place a3", "place b1")
    assert screen.controller.buttons[0] == resign._replace(disabled=False)


def test_an_action_on_a_cell_is_a_tap(stones):
    screen = Screen("stones", stones('prompt="Only looked at"'), "Ann")
    screen.play("place a1", "place b2")
    assert not [label for label in screen.labels if "emove" in label]
    screen.click("cell-1,1")
    assert screen.moves[-1] == "remove 1,1"


def test_where_a_tap_already_means_something_one_button_changes_its_meaning(stones):
    screen = Screen("stones", stones(), "Ann")
    screen.play("place a1", "place b2")
    assert screen.labels == ["resign", "○ Remove"]
    switch = screen.controller.buttons[1].id
    screen.click("cell-1,1", switch, switch, "cell-1,1", switch, "cell-2,2")
    assert len(screen.moves) == 2
    assert screen.labels == ["resign", "● Remove"]
    screen.click("cell-1,1")
    assert screen.moves[2:] == ["remove 1,1"]


@pytest.mark.parametrize(
    "scene",
    [
        'dice([0] * 12, action="spot {index}", seat=1)',
        "board({}, columns=4, rows=3, labels={Cell(n % 4, n // 4): 11 - n for n in range(12)})",
    ],
    ids=["another seat's taps", "written on the table"],
)
def test_the_right_answer_of_a_race_comes_among_the_wrong_ones(plugin, scene):
    screen = Screen("spotting", plugin("spotting", SPOTTING.format(scene=scene)))
    assert [label for label in screen.labels if "Ann" in label] == [f"Ann: spot {number}" for number in range(12)]


def test_crazy_eights_offers_and_asks_nothing_of_a_player_who_is_not_on_turn(examples):
    ann, bo = (Screen("crazy-eights", examples / "crazy_eights.py", name) for name in ("Ann", "Bo"))
    assert (ann.labels, ann.controller.scene.prompt[:6]) == (["Draw"], "Follow")
    assert (bo.labels, bo.controller.scene.prompt[:9]) == ([], "Ann is to")


def test_the_tip_says_what_enter_would_do_where_the_focus_is(examples):
    screen = Screen("tally-sheet", examples.parent / "tests" / "panels" / "tally_sheet.py", "Ann")

    def tip_at(part):
        ui.Mouse(screen.controller).move(part)
        return next(tip.label for tip in screen.controller.tips() if tip.key == "enter")

    assert [tip_at(part) for part in ("box-1", "secret", None)] == ["Play", "Lift", "Play"]


def test_the_help_does_not_speak_of_cells_where_cards_are_laid_out(plugin):
    cards = 'board({Cell(n, 0): DECK[n].face for n in range(4)}, columns=4, rows=1, action="spot {index}", seat=0)'
    controller = Screen("spotting", plugin("spotting", SPOTTING.format(scene=cards))).controller
    said = " ".join(text for touch in (True, False) for _, text in controller.how_to_play(touch=touch))
    assert "Tap what you want to use" in said
    assert "cell" not in said and "piece" not in said
