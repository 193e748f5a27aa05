import pytest

import playmat
from playmat import ui
from playouts import players

ADVISER = """
    class Job:
        def __init__(self, setup):
            self.polls, self.game = 0, setup.game

        def poll(self):
            self.polls += 1
            return playmat.Advice(f"{self.game} is fine", self.polls / 2, done=self.polls == 2)

        def cancel(self):
            open(__file__ + ".cancelled", "w").close()

    adviser = playmat.Adviser("oracle", Job, label="Ask")
"""


def row(form, name):
    return next((one for one in form.rows if one.id == name), None)


def problems(form):
    return {one.id: one.problem for one in form.rows if one.problem and one.id != "start"}


class Keys:
    def __init__(self, game="blink"):
        self.host = playmat.Host(playmat.Setup(game, players("You", "Bot:normal")), guided=True)
        self.controller = ui.Controller(self.host)
        self.keyboard = ui.Keyboard(self.controller)

    def __call__(self, *keys):
        for key in keys:
            self.keyboard.press(key)
            if len(key) == 1 or key == "space":
                self.keyboard.type(key.replace("space", " "))
            self.host.tick(0)

    def go_to(self, name):
        """Opens the row's group on the way, if it has one."""
        menu = self.controller.menu
        if all(shown.id != name for shown in menu.rows):
            self.go_to(f"group.{row(menu.form, name).group}")
            self("enter")
        for _ in range(100):
            if self.controller.menu.focus == name:
                return
            self("down")
        raise AssertionError(f"there is no row {name}")


def test_the_keys_alone_change_a_name_a_level_a_rule_and_its_option():
    keys = Keys()
    keys("n")
    keys.go_to("player.0.name")
    keys(*"Zoë", "space", *"Bx", "backspace", "enter")
    keys.go_to("player.1.bot")
    keys("right")
    keys.go_to("variant.referee")
    keys("space", "down", *"2,5", "down", "f5")
    assert keys.host.players == (playmat.Player("Zoë B"), playmat.Player("Bot", "hard"))
    assert (keys.host.setup.options, keys.host.showing) == ({"referee": {"penalty_ms": 2500}}, "ready")
    assert "2.5 s" in dict(keys.controller.page)["Referee"]
    assert dict(keys.controller.page)["Zoë B"].startswith("A S D play")
    assert ui.SetupForm().setup == keys.host.setup


def test_escape_leads_back_and_changes_nothing():
    keys = Keys()
    keys("n", "right", "escape")
    assert (keys.host.showing, keys.host.setup.game, keys.controller.menu, keys.host.closed) == (
        "ready",
        "blink",
        None,
        False,
    )


def test_conceding_is_asked_for_twice():
    keys = Keys("paintbrush")
    keys("enter", "f4", "x", "f4")
    assert keys.host.stage == "running"
    keys("f4")
    assert keys.host.scene().winners == (1,)


def test_a_clash_is_explained_at_the_rule_that_was_ticked_last(plugin):
    source = 'variant = playmat.Variant("{}", games="blink")\n@playmat.rule\ndef hand_size():\n    return 4'
    form = ui.SetupForm([plugin(name, source.format(name)) for name in ("big-hand", "huge-hand")])
    form.set("variant.huge-hand", "on")
    form.set("variant.big-hand", "on")
    assert problems(form) == {"variant.big-hand": "Big hand cannot be played together with Huge hand. Untick one."}
    assert form.press("start") is None
    form.set("variant.huge-hand", "off")
    assert "big-hand" in form.press("start").variants


@pytest.mark.parametrize(
    ("name", "value", "problem"),
    [
        ("options.handicap.cards", "many", "must be a whole number"),
        ("options.handicap.cards", "50", "28 or less"),
        ("player.1.name", "you", "wo players are called"),
        ("player.0.name", " ", "1 to 40 characters"),
    ],
)
def test_a_wrong_value_is_explained_in_its_row(name, value, problem):
    form = ui.SetupForm()
    form.set("variant.handicap", "on")
    form.set(name, value)
    assert problem in " ".join(problems(form).values()) and "options." not in repr(problems(form).values())
    assert list(problems(form)) in ([name], ["player.0.name"])


def test_a_rule_for_three_brings_a_third_player_and_seats_are_chosen_by_name():
    form = ui.SetupForm()
    for name, value in [("variant.three-player", "on"), ("variant.handicap", "on"), ("options.handicap.seat", "Bot 2")]:
        form.set(name, value)
    assert (len(form.setup.players), form.setup.options) == (3, {"handicap": {"player": "Bot 2"}})


@pytest.mark.slow
def test_every_rule_of_every_game_can_be_ticked_and_unticked():
    for game in row(ui.SetupForm(), "game").choices:
        form = ui.SetupForm()
        form.set("game", game)
        usual_count = row(form, "count").value
        for one in [one for one in form.rows if one.id.startswith("variant.")]:
            form.set(one.id, "on")
            assert form.setup and row(form, one.id).value == "on", (one.id, problems(form))
            form.set(one.id, "off")
            form.set("count", usual_count)


def test_a_match_file_is_saved_and_opened_and_not_replaced_unasked(tmp_path):
    form, file = ui.SetupForm(), tmp_path / "friday.toml"
    file.write_text("mine")
    form.set("game", "Paintbrush")
    form.set("variant.move-limit", "on")
    form.set("options.move-limit.moves", "60")
    form.set("file", str(tmp_path / "friday"))
    form.press("save")
    assert file.read_text() == "mine" and "exists already" in row(form, "said").label
    form.press("save")
    other = ui.SetupForm()
    other.set("file", str(file))
    other.press("open")
    assert other.setup == form.setup


def test_an_unfinished_match_is_offered_but_never_by_a_server():
    recorder = playmat.Recorder()
    playmat.Host(playmat.Setup("paintbrush", players("Ann", "Bo")), recorder=recorder).tick(0)
    recorder.close()
    keys = Keys()
    keys("n", "up")
    assert keys.controller.menu.focused.label == "Resume Paintbrush with Ann and Bo"
    keys("enter")
    assert keys.host.title == "Paintbrush"
    remote = ui.SetupForm(local=False)
    assert [row(remote, name) or remote.press(name) for name in ("resume", "file", "save", "open")] == [None] * 4


def test_each_line_of_advice_is_a_row(plugin):
    form = ui.SetupForm([plugin("oracle", ADVISER.replace(" is fine", r" is fine\nand fun"))])
    form.press("adviser.oracle")
    form.poll()
    form.poll()
    assert [row.label for row in form.rows if row.id.startswith("advice.")] == ["blink is fine", "and fun"]


def test_an_adviser_shows_its_progress_and_is_cancelled_by_a_change(plugin, tmp_path):
    form = ui.SetupForm([plugin("oracle", ADVISER)])
    form.press("adviser.oracle")
    form.poll()
    assert (row(form, "advice.oracle").progress, row(form, "adviser.oracle").label) == (0.5, "Stop working it out")
    form.poll()
    assert (row(form, "advice.oracle").label, row(form, "advice.oracle").progress) == ("blink is fine", None)
    form.press("adviser.oracle")
    form.set("count", "3")
    assert row(form, "advice.oracle") is None and (tmp_path / "oracle.py.cancelled").exists()


def test_with_nowhere_to_play_no_game_is_an_error_that_lists_the_games(cli):
    result = cli("play")
    assert result.exit_code == 2 and "name a game: blink, paintbrush, " in result.stderr


def test_a_variants_own_complaint_is_shown_at_its_row_in_its_own_words(plugin):
    source = """
        variant = playmat.Variant("strict", games="blink")
        @playmat.rule
        def on_start():
            raise playmat.SetupError("strict needs both piles dealt face up")
    """
    form = ui.SetupForm([plugin("strict", source)])
    form.set("variant.strict", "on")
    form.set("variant.piles", "on")
    assert problems(form) == {"variant.strict": "Strict needs both piles dealt face up"}


@pytest.mark.parametrize(("typed", "ms"), [("5s", 5000), ("0,5", 500), ("2 seconds", 2000)])
def test_seconds_are_read_as_people_type_them(typed, ms):
    form = ui.SetupForm()
    form.set("variant.referee", "on")
    form.set("options.referee.penalty_ms", typed)
    assert form.setup.options == {"referee": {"penalty_ms": ms}}


def test_a_wrong_number_of_seconds_is_quoted_as_it_was_typed():
    form = ui.SetupForm()
    form.set("variant.referee", "on")
    form.set("options.referee.penalty_ms", "soon")
    assert problems(form)["options.referee.penalty_ms"].endswith('must be a number, not "soon".')
