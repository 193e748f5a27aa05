import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playmat
from playmat.config import match_file

CLEAN = """\
game = "paintbrush"
variants = ["move-limit"]
renderers = ["none"]
seed = 7
players = [{name = "Zoë", bot = "easy"}, {name = "さくら", bot = "random"}]

[options.move-limit]
moves = 9

[options.paintbrush]
colours = ["red", "green"]
"""


@pytest.fixture
def play(cli, tmp_path):
    def run(content, *flags):
        path = tmp_path / "friday night.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return cli("play", path, "--json", *flags)

    return run


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("game =", "Game =").replace('"paintbrush"', '"PaintBrush"').replace('"easy"', '"EASY"'),
        CLEAN.replace("move-limit", "Move_Limit").replace("moves =", "MOVES ="),
        CLEAN.replace("colours", "colors").replace("easy", "ｅａｓｙ"),
        CLEAN.replace('["move-limit"]', '"move-limit"').replace('["none"]', '"none"'),
        CLEAN.replace("= 9", '= "9"').replace("= 7", '= "7"'),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
        CLEAN.replace("Zoë", "Zoe\u0308"),
        CLEAN.replace(
            '[{name = "Zoë", bot = "easy"}, {name = "さくら", bot = "random"}]', '["Zoë:easy", "さくら:random"]'
        ),
    ],
    ids=range(12),
)
def test_a_file_as_people_save_it_gives_the_same_match(play, content):
    clean = json.loads(play(CLEAN).stdout)
    assert clean["players"] == ["Zoë", "さくら"]
    assert json.loads(play(content).stdout) == clean


def test_gray_is_grey_and_a_position_can_be_given(play):
    text = """game = "blink"
        renderers = "none"
        [position]
        piles = [["gray-star-1"], ["red-drop-2"]]
        hands = [["grey-flower-3"], ["blue-crescent-4"]]"""
    assert json.loads(play(text).stdout)["winners"] == [0]


def test_a_number_of_players_and_plain_names(play, cli, tmp_path):
    assert len(json.loads(play('game = "blink"\nplayers = 3', "--renderer", "none").stdout)["players"]) == 3
    assert "Ada has nowhere to play" in play('game = "blink"\nplayers = ["Ada", "Bo"]', "--renderer", "none").stderr


def test_flags_win_over_the_file(play):
    summary = json.loads(play(CLEAN, "--seed", 8, "--set", "Move_Limit.moves=1").stdout)
    assert (summary["seed"], summary["actions"]) == (8, 3)
    assert json.loads(play(CLEAN, "--without", "move-limit").stdout)["variants"] == ["four-moves"]


RULE = """
    import enum
    Mood = enum.IntEnum("Mood", "calm wild")

    @attrs.frozen
    class Options:
        mood: Mood = Mood.calm
        limit: int | None = 3
        words: tuple[str, ...] = ()

    variant = playmat.Variant("ours", options=Options)

    @playmat.rule
    def note(options):
        return repr(options)
"""


@pytest.mark.parametrize(
    "paths",
    [r"'our rules\new.py'", r'["our rules\new.py"]', r'"our rules\\new.py"', '[ # ]\n".\\our rules/\\u006eew.py",\n]'],
)
def test_plugins_are_relative_to_the_file(play, tmp_path, plugin, paths):
    (tmp_path / "our rules").mkdir()
    plugin("our rules/new", RULE)
    text = f"game = 'blink'\nrenderers = 'none'\nvariants = 'ours'\nplugins = {paths}\nplayers = [\"A\\tB:easy\"]"
    summary = json.loads(play(text).stdout)
    assert (summary["variants"], summary["players"][0]) == (["ours"], "A B")


@pytest.mark.slow
@given(
    st.lists(
        st.text("ab:,\"'\\ é#[", min_size=1, max_size=6).filter(str.strip), min_size=2, max_size=2, unique_by=str.strip
    ),
    st.sampled_from([None, "easy"]),
    st.sampled_from([None, 0, 2**63 - 1]),
    st.fixed_dictionaries({"limit": st.none() | st.integers(0, 9), "words": st.lists(st.text("a,\n\\", min_size=1))}),
)
def test_a_written_file_reads_back_to_the_same_set_up(tmp_path, plugin, names, bot, seed, options):
    position = {"piles": [["grey-star-1"], ["red-drop-2"]], "hands": [["grey-flower-3"], ["blue-crescent-4"]]}
    players = [playmat.Player(name, bot) for name in names]
    same = {"variants": ("ours",), "position": position, "plugins": (plugin("ours", RULE),), "seed": seed}
    setup = playmat.Setup("blink", players, options={"ours": options | {"mood": "wild"}}, **same)
    match_file.write(setup, tmp_path / "saved.toml")
    read = match_file.read_match_file(tmp_path / "saved.toml")
    assert read.players == setup.players and {key: getattr(read, key) for key in same} == same
    again = playmat.Setup(read.game, read.players, options=read.options, **same)
    assert playmat.Contest(again).match.scene().notes == playmat.Contest(setup).match.scene().notes


def test_a_set_up_that_cannot_be_written_leaves_the_old_file(tmp_path):
    (path := tmp_path / "saved.toml").write_text("old")
    with pytest.raises(playmat.SetupError, match="cannot be saved"):
        match_file.write(playmat.Setup("blink", [playmat.Player("A")], position={"piles": None}), path)
    with pytest.raises(playmat.SetupError, match="cannot write"):
        match_file.write(playmat.Setup("blink", [playmat.Player("A")]), path / "below.toml")
    assert path.read_text() == "old" and [*tmp_path.iterdir()] == [path]


def test_a_set_up_names_its_bots():
    assert playmat.Setup("blink", [playmat.Player("A")]).bots()[:3] == ("easy", "normal", "hard")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("variants", "varients"), "unknown key 'varients'; did you mean 'variants'?"),
        (CLEAN.replace("moves =", "movs ="), "unknown key 'options.move-limit.movs'; did you mean 'moves'?"),
        (CLEAN.replace('bot = "easy"', 'bott = "easy"'), "unknown key 'players[0].bott'; did you mean 'bot'?"),
        (CLEAN.replace('"paintbrush"', "“paintbrush”"), "line 1: curly quotes"),
        (CLEAN.replace('"paintbrush"', "paintbrush"), 'line 1: write it as game = "paintbrush"'),
        (CLEAN.replace("= 9", "= -5"), "options.move-limit.moves must be 1 or more, got -5"),
        (CLEAN.replace("= 9", "= [9]"), "options.move-limit.moves must be a whole number, got [9]"),
        (CLEAN.replace("= 7", "= 1999-01-01"), "seed must be a whole number"),
        (CLEAN.replace("さくら", "ZOË"), "two players are called"),
        (CLEAN.replace("さくら", "x" * 41), "1 to 40 characters"),
        (CLEAN.replace("seed = 7", "seed = 7\nSeed = 8"), "seed is given twice"),
        (CLEAN.replace("seed = 7", "seed = 7\nseed = 8"), "line 5: this key is given twice"),
        (CLEAN.replace("さくら", "Bo").encode("cp1252"), "line 5 is not UTF-8"),
        ('game = "blink"\n[[players]]\nname = "A"\nseed = 3', "move it above the first [[players]]"),
        ('game = "blink"\nplayers = 0', "players must be 1 or more"),
        (f"```toml\n{CLEAN}```", "line 1: this fence was copied"),
        ("", "the key game is missing"),
        (CLEAN + "#\n" * 200_000, "too large"),
        (CLEAN + "#" * 30_000, "line 12 is too long"),
        (CLEAN + "x = " + "[" * 5000, "nested too deeply"),
        (CLEAN + "x." * 5000 + "x = 1", "nested too deeply"),
        (CLEAN + "x = " + "9" * 9000, "too many digits"),
        (('x = "' + '\\"' * 9000 + "\n") * 14, "line 1: a backslash"),
    ],
    ids=range(23),
)
def test_a_mistake_gets_the_file_and_the_place(play, content, message):
    result = play(content)
    assert result.exit_code == 2
    assert "friday night.toml" in result.stderr and message in result.stderr


def test_names_stay_text(cli):
    names = ["\x1b[31mRed\x1b]0;title\x07\n[bold]{0}", "<seat 0>\u202e\x9b2J"]
    result = cli("play", "blink", "--renderer", "text", *(f"--player={name}:easy" for name in names))
    assert "Red [bold]{0}: play" in result.stdout and "<seat 0>: play" in result.stdout
    assert all(line.isprintable() for line in result.stdout.splitlines())


def test_every_example_file_is_sound(cli, examples):
    files = list(examples.glob("*.toml"))
    assert len(files) >= 6
    assert {file.name: cli("rules", file).exit_code for file in files} == {file.name: 0 for file in files}


words = st.sampled_from(
    ["0,0", "1,0", "000000", "......", "red-star-1", "blue-drop-2", "blink", "referee", "0", "next"]
)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | words
keys = (
    st.sampled_from(["piles", "hands", "draw", "tiles", "to_move", "layout", "colours", "paintbrush"])
    | words
    | st.text()
)
values = st.recursive(scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3))
games = st.sampled_from(["blink", "paintbrush"])


def only_our_errors(function, *arguments, **keywords):
    """Fails the test on any error but a refusal or a bad set-up, and on one that blames a rule."""
    try:
        function(*arguments, **keywords)
    except (playmat.Refused, playmat.SetupError) as error:
        assert str(error) and " failed (" not in str(error)


@given(
    games,
    st.lists(st.sampled_from(["play", "offer", "move", "place", "colour", "arrange"]) | words | st.text(), max_size=4),
)
def test_arbitrary_text_as_an_action(game, parts):
    match = playmat.new_match(game, seed=1)
    match.advance(3000)
    only_our_errors(match.submit, 0, " ".join(parts))


@pytest.mark.slow
@given(
    games,
    st.sampled_from(["position", "options", "players", "seed", "variants", "plugins"]),
    st.lists(values, min_size=8, max_size=8),
)
def test_arbitrary_values_as_a_set_up(game, argument, tries):
    for value in tries:
        only_our_errors(playmat.new_match, game, **{argument: value})
        only_our_errors(
            playmat.new_match, game, position=dict.fromkeys(["piles", "hands"] if game == "blink" else ["tiles"], value)
        )


@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 12),
    st.text(max_size=8) | st.sampled_from(['"', "[", "]", "{", "1", "\n", "=", "true"]),
)
def test_arbitrary_text_in_a_match_file(cli, tmp_path, start, length, text):
    (tmp_path / "any.toml").write_text(CLEAN[:start] + text + CLEAN[start + length :], encoding="utf-8")
    assert cli("rules", tmp_path / "any.toml").exit_code in (0, 2)
