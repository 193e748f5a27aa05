import pytest

import playmat
from playmat_terminal.interface import Interface
from playmat_terminal.options import Options

RACE = {
    "piles": [["red-star-3"], ["blue-drop-1"]],
    "hands": [["red-drop-2", "grey-star-5", "green-flower-4"], ["yellow-crescent-1", "brown-star-4", "grey-flower-2"]],
    "draw": [["red-drop-4", "red-drop-5", "red-drop-1"], ["green-triangle-2"]],
}


class Sitting:
    """People at the table, on virtual time."""

    def __init__(self, game, *players, size=(80, 24), colour=True, keys=None, seed=3, guided=False, **setup):
        seated = [playmat.Player(*player.split(":")) for player in players]
        self.contest = playmat.Contest(playmat.Setup(game, seated, seed=seed, **setup))
        self.host = playmat.Host(self.contest, guided=guided)
        self.interface = Interface(self.host, keys or Options())
        self.size, self.colour, self.now, self.events = size, colour, 0, []
        self.host.bus.subscribe(playmat.Event, self.events.append)
        self.wait(50)

    @property
    def canvas(self):
        return self.interface.draw(*self.size, self.now, colour=self.colour)

    @property
    def text(self):
        return "\n".join("".join(character for character, _ in row) for row in self.canvas.rows)

    @property
    def actions(self):
        return [(event.seat, str(event.action)) for event in self.events if isinstance(event, playmat.Acted)]

    @property
    def position(self):
        return self.contest.match.position()

    def wait(self, ms, step=50):
        for _ in range(ms // step):
            self.now += step
            self.interface.flush_input(self.now)
            self.host.tick(step)
        return self.canvas

    def keys(self, *keys):
        for key in keys:
            self.interface.key(key, self.now)
            self.wait(150)

    def point(self, thing):
        self.interface.point(*self.canvas.places[thing])

    def drag(self, thing, onto):
        self.interface.press(*self.canvas.places[thing])
        self.point(onto)
        self.interface.release(*self.canvas.places[onto], self.now)
        self.wait(50)

    def click(self, thing, times=1):
        for _ in range(times):
            self.drag(thing, thing)

    def click_text(self, text):
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if text in line)
        self.interface.press(line.index(text), y)
        self.interface.release(line.index(text), y, self.now)
        self.wait(50)

    def text_of(self, thing):
        """What is drawn where a click would land on it."""
        canvas = self.canvas
        cells = sorted((y, x) for (x, y), hit in canvas.hits.items() if hit == thing)
        return "".join(canvas.rows[y][x][0] for y, x in cells)

    def inks_of(self, thing):
        canvas = self.canvas
        return {rgb for (x, y), hit in canvas.hits.items() if hit == thing for rgb in canvas.rows[y][x][1][:2]}

    def around(self, thing, across, down):
        x, y = self.canvas.places[thing]
        return [cell for row in self.canvas.rows[y - down : y + down + 1] for cell in row[x - across : x + across + 1]]

    def text_around(self, thing, across, down):
        return "".join(character for character, _ in self.around(thing, across, down))


@pytest.fixture
def sit():
    return Sitting


@pytest.fixture
def race():
    """Blink under way. The first card of seat 0 fits both piles, the second one, and the third neither."""
    return lambda *players, **setup: Sitting("blink", *(players or ("Ann", "Bo")), position=RACE, **setup)


@pytest.fixture
def plugin(tmp_path):
    def write(name, source):
        path = tmp_path / f"{name}.py"
        path.write_text(f"import attrs, playmat\n{source}", encoding="utf-8")
        return {"plugins": [path], "variants": [name]}

    return write


@pytest.fixture
def staged(examples, plugin):
    """Two people at tic-tac-toe, with any scene in place of its own. `show` is `playmat.scene`."""

    def stage(scene, **sitting):
        source = "from playmat import scene as show\nvariant = playmat.Variant('staged')\n"
        source += f"@playmat.rule\ndef scene(state):\n    return {scene}\n"
        rule = plugin("staged", source)
        rule["plugins"].append(examples / "tic_tac_toe.py")
        return Sitting("tic-tac-toe", "Ann", "Bo:easy", **rule, **sitting)

    return stage
