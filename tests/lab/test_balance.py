"""`playmat balance` and "Make it fair". A run has time to spare, or a clock that only its games move."""

import contextlib
import re
import time
import types
from pathlib import Path

import attrs
import pytest
import tomli_w

import playmat
from playmat import ui
from playmat_lab import batches
from playmat_lab.balance import bench

pytestmark = pytest.mark.usefixtures("no_processes")

NO_HURRY = ("--seconds", 100_000, "--seed", 1)

DUEL = """
import math

@attrs.frozen
class Options:
    skills: tuple[float, ...] = (0, 0, 0, 0)
    teams: bool = False
    ties: bool = False
    {options}

@attrs.frozen
class Fight(playmat.Action):
    def apply(self, step, options):
        weights = []
        for seat, name in enumerate(step.state.names):
            weights.append(math.exp(min(50, options.skills[seat] + ({bonus}))))
        draw = step.random.random() * sum(weights)
        winner = sum(draw > sum(weights[: seat + 1]) for seat in range(step.seats - 1))
        step.end(range(step.seats) if options.ties else [winner], "fight")

game = playmat.Game("duel", players=[2, 3, 4], options=Options, actions=[Fight], handicaps=[{handicap}])

@playmat.rule
def set_up():
    return ()

@playmat.rule
def sides(options, result):
    return [(0, 2), (1, 3)] if options.teams else result
"""

FOR_EACH = {
    "options": "swords: dict[playmat.PlayerName, int] = playmat.option({}, least=0, most=400)",
    "bonus": "options.swords.get(name, 0) / 2",
    "handicap": "playmat.Handicap('{player} [has|have] {value} [sword|swords]', option='swords')",
}


@pytest.fixture
def duel(plugin):
    """A game of one action, in which a side's odds grow with its skill and with the handicap's bonus."""
    return lambda options="", bonus="0", handicap="": plugin("duel", DUEL.format(**locals()))


@pytest.fixture
def balance(report):
    def run(path, skills, *more):
        players = [word for name in ("Ann", "Bo", "Cy", "Di")[: len(skills)] for word in ("--player", f"{name}:random")]
        skills = f"duel.skills={','.join(map(str, skills))}"
        return report("balance duel --plugin", path, "--set", skills, *players, *NO_HURRY, *more)

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("skills", "more", "swords", "offer"),
    [
        ((0, 3), ("--set", "duel.swords=Ann=12"), {"Ann": 6}, "Ann has 6 swords"),
        ((2, 0, 1.5), (), {"Bo": 4, "Cy": 1}, "Bo has 4 swords and Cy has 1 sword"),
        ((1, 0, 1, 0), ("--set", "duel.teams=true"), {"Bo": 2, "Di": 2}, "Bo has 2 swords and Di has 2 swords"),
    ],
    ids=["adjusted", "three", "teams"],
)
def test_each_side_gets_the_number_that_evens_it_out(duel, balance, skills, more, swords, offer):
    found = balance(duel(**FOR_EACH), skills, *more)
    assert (found["verdict"], found["options"]["duel"]["swords"], found["offer"]) == ("made-fair", swords, offer)
    assert found["after"]["games"] == 1000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "bonus", "handicap", "wanted", "offer"),
    [
        (
            "seat: int = 0\n    load: int = playmat.option(0, least=0, most=30)",
            "-options.load / 2 * (seat == options.seat)",
            "playmat.Handicap('{player} carries {value}', option='load', player='seat', hinders=True)",
            {"seat": 1, "load": 4},
            "Bo carries 4",
        ),
        (
            "shield: bool = False",
            "2 * (options.shield and seat == 0)",
            "playmat.Handicap('The first player has a shield', option='shield')",
            {"shield": True},
            "The first player has a shield",
        ),
        (
            "komi: float = 0",
            "options.komi * (seat == 1)",
            "playmat.Handicap('The komi is {value}', option='komi', values=[half / 2 for half in range(-12, 13)])",
            {"komi": -2},
            "The komi is -2",
        ),
    ],
    ids=["hinders a seat", "yes or no", "for the whole table"],
)
def test_other_kinds_of_option(duel, balance, options, bonus, handicap, wanted, offer):
    found = balance(duel(options, bonus, handicap), (0, 2))
    assert found["options"]["duel"].items() >= wanted.items() and found["offer"] == offer


@pytest.mark.slow
def test_a_variant_is_turned_on_and_is_taken_off_when_it_is_not_needed(duel, balance, plugin):
    game = duel(bonus="2 * (seat == 0 and 'shield' in step.state.memory)")
    source = """
        handicap = playmat.Handicap('Use the shield')
        variant = playmat.Variant('shield', rules={'note': lambda: None}, handicaps=[handicap])
    """
    shield = ("--plugin", plugin("shield", source))
    assert balance(game, (0, 2), *shield)["variants"] == ["shield"]
    found = balance(game, (0, 0), *shield, "--variant", "shield")
    assert (found["variants"], found["offer"]) == ([], "Play with no head start")
    unplayable = plugin("shield", source.replace("'shield', ", "'shield', players=3, "))
    assert balance(game, (0, 2), "--plugin", unplayable)["text"][1].startswith('"Shield" could not be tried: variant')


@pytest.mark.slow
@pytest.mark.parametrize(
    ("declared", "skills", "more", "verdict", "words"),
    [
        (FOR_EACH, (0, 0), (), "fair-already", "It is fair already"),
        (FOR_EACH, (0, 2), ("--set", "duel.swords=Ann=4"), "fair-already", "It is fair already"),
        (FOR_EACH | {"bonus": "0"}, (0, 1), (), "nothing-helps", "Nothing helps"),
        ({}, (0, 1), (), "no-handicaps", "Nothing helps"),
        (FOR_EACH, (0, 1), ("--set", "duel.ties=true"), "cannot-tell", "There is no telling: only 0 of"),
    ],
)
def test_it_says_why_it_offers_nothing(duel, balance, declared, skills, more, verdict, words):
    found = balance(duel(**declared), skills, *more)
    assert (found["verdict"], found["offer"], found["after"]) == (verdict, None, None)
    assert found["text"][0].startswith(words)


@pytest.mark.slow
def test_a_handicap_that_is_too_weak_is_not_called_fair(duel, balance):
    found = balance(duel(**FOR_EACH | {"options": FOR_EACH["options"].replace("400", "3")}), (0, 2.5))
    assert (found["verdict"], found["offer"]) == ("fairer", "Ann has 3 swords")


@pytest.fixture
def clock(monkeypatch):
    """A game moves it with `bench.time.spend(seconds)`."""

    def spend(seconds):
        clock.now += seconds

    clock = types.SimpleNamespace(now=0, spend=spend, monotonic=lambda: clock.now, process_time=lambda: 0)
    monkeypatch.setattr(bench, "time", clock)
    monkeypatch.setattr(batches, "time", clock)
    monkeypatch.setattr(batches, "_MAX_BATCH_GAMES", 1)
    return clock


@pytest.fixture
def slow_duel(plugin, clock):
    """Each action takes that long, also when a bot only tries it."""

    def write(seconds, more=""):
        source = DUEL.format(**FOR_EACH).replace("weights = []", f"weights = []; bench.time.spend({seconds})")
        return plugin("duel", f"from playmat_lab.balance import bench\n{source}\n{more}")

    return write


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 2])
def test_a_set_up_that_leans_is_not_called_fair_while_there_is_time(slow_duel, balance, clock, seed):
    found = balance(slow_duel(0.2), (0.4, 0), "--seconds", 45, "--seed", seed)
    assert clock.now > 40 and not found["text"][0].startswith(("It is fair", "It looks fair"))


@pytest.mark.slow
def test_when_the_time_runs_out_it_still_gives_the_shares(slow_duel, balance):
    found = balance(slow_duel(0.5), (0, 3), "--seconds", 45)
    assert found["verdict"] == "cannot-tell" and "Of 100 games, Ann wins about" in found["text"][0]
    assert found["text"][-1] == "Raise --seconds for more games."


@pytest.mark.slow
def test_bots_are_scaled_down_until_there_is_an_answer(report, plugin, clock):
    source = """
        from playmat_lab.balance import bench

        @attrs.frozen
        class Roll(playmat.Action):
            faces: int

            def apply(self, step, seat):
                bench.time.spend(0.001)
                gain = step.random.randint(1, self.faces)
                step.table = tuple(score + gain * (other == seat) for other, score in enumerate(step.table))
                step.next_turn()

        game = playmat.Game("dash", actions=[Roll])

        @playmat.rule
        def set_up():
            return (0, 0)

        @playmat.rule
        def actions():
            return [Roll(2), Roll(6)]

        @playmat.rule
        def scores(state):
            return state.table

        @playmat.rule
        def outcome(state, rules):
            winners = [seat for seat, score in enumerate(rules.scores(state)) if score >= 15]
            return playmat.Result(winners, "home") if winners else None
    """
    found = report("balance dash --player Dad:hard --player Kid:random --seed 1 --plugin", plugin("dash", source))
    assert found["verdict"] == "made-fair" and found["offer"].startswith("Kid starts")


@pytest.mark.slow
def test_easy_against_hard_at_blink_is_even_from_a_match_file(report, tmp_path):
    players = ["Dad:hard", "Lily:easy"]
    old_rule = ("--rule", "Lily starts with 5 fewer cards")
    found = report("balance blink --player", players[0], "--player", players[1], *old_rule, *NO_HURRY)
    assert (found["offer"], found["house_rules"]) == ("Lily starts with 19 fewer cards", [])
    assert "One player starts with fewer cards, and the others share them." in found["text"][2]
    file = {"game": "blink", "players": players, "variants": found["variants"], "options": found["options"]}
    (tmp_path / "fair.toml").write_text(tomli_w.dumps(file))
    fresh = report("simulate fair.toml --games 150 --seed 2")
    assert 0.33 <= fresh["players"][1]["wins"] / fresh["games"] <= 0.67


@pytest.mark.slow
def test_people_are_evened_out_by_their_paces_in_a_log(report, tmp_path):
    path = Path(__file__).with_name("sprint.py")
    with contextlib.closing(playmat.Recorder(tmp_path / "log.jsonl")) as recorder:
        host = playmat.Host(playmat.Setup("sprint", ["Dad", "Lily"], plugins=[path]), recorder=recorder)
        for second in range(7):
            if second % 2 == 0:
                host.attempt(1, "run")
            if second:
                host.attempt(0, "run")
            host.tick(1000 if second < 6 else 0)
    assert [pace.name for pace in host.paces] == ["Dad", "Lily"]
    assert playmat.Pace.in_log(tmp_path / "log.jsonl", [path]) == host.paces
    found = report("balance sprint --log log.jsonl --pace lily=2 --plugin", path, *NO_HURRY)
    assert (found["paces_ms"], found["offer"]) == ({"Dad": 1000, "Lily": 2000}, "Lily starts 3 ahead")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("blink --pace Lily", "--pace takes a name and"),
        ("blink --pace Lily=nan", "--pace takes a name and"),
        ("blink --player Ann --player Bo --pace Lily=3", "--pace names 'Lily', who is not a person"),
        ("blink --player Lily --player Bo --pace Lilly=3", "did you mean 'Lily'?"),
        ("blink --player Ann --player Bo --pace Ann=3", "the pace of Bo is not known"),
        ("blink --log nowhere.jsonl", "nowhere.jsonl"),
        ("hearts --pace Lily=3", "are for races"),
        ("five-dice --players 1", "nobody to be fair to"),
        ("blink --seconds 0", "--seconds must be above 0"),
    ],
)
def test_bad_flags_are_named(cli, line, complaint):
    assert complaint in cli(f"balance {line}", code=2).stderr


@pytest.mark.parametrize(
    ("declaration", "complaint"),
    [
        ("playmat.Handicap('{who} wins', option='swords')", "may hold {player} and {value}"),
        ("playmat.Handicap('More', option='sword')", "names the option 'sword'"),
        ("playmat.Handicap('More', option='swords')", "needs values"),
        ("playmat.Handicap('More', option='swords', values=range(10**9))", "1,000 values at most"),
        ("playmat.Handicap('More')", "its handicap needs an option"),
        ("'swords'", "must be a list of playmat.Handicap"),
    ],
)
def test_a_bad_declaration_is_named(cli, duel, declaration, complaint):
    assert complaint in cli("balance duel --plugin", duel("swords: int = 0", handicap=declaration), code=2).stderr


def test_the_manuals_example_plays(plugin):
    page = (Path(__file__).parents[2] / "docs/authors/balance.md").read_text(encoding="utf-8")
    path = plugin("slow_start", re.findall(r"```python.*?\n(.*?)```", page, flags=re.DOTALL)[0])
    options = {"slow-start": {"player": "Dad", "seconds": 120}}
    setup = playmat.Setup(
        "blink", ["Dad:hard", "Lily:hard"], variants="slow-start", options=options, plugins=[path], seed=1
    )
    contest, actors = playmat.Contest(setup), []
    contest.bus.subscribe(playmat.Acted, lambda event: actors.append((event.seat, contest.match.time)))
    contest.play_out()
    assert min(at for seat, at in actors if seat == 0) >= 120_000
    assert [handicap.words("Dad", 1) for owner, handicap in setup.handicaps() if handicap.hinders] == [
        "Dad waits for 1 second"
    ]


# On a start screen


def advice(form):
    return [row for row in form.rows if row.id.startswith("advice.make-fair")]


def wait_for_advice(form):
    form.poll()
    while advice(form)[0].progress is not None:
        time.sleep(0.02)
        form.poll()
    return [row.label for row in advice(form)]


def tap(form, label):
    form.press(next(row.id for row in advice(form) if row.label == label))


def test_before_any_race_it_asks_who_is_quicker_and_by_how_much():
    form = ui.SetupForm(setup=playmat.Setup("blink", ["Lily", "Dad", "Tom"]), local=False)
    form.press("adviser.make-fair")
    assert wait_for_advice(form) == ["Who is quicker, Lily or Dad?", "Lily", "Dad", "About the same"]
    stale = advice(form)[1].id
    tap(form, "Dad")
    assert wait_for_advice(form)[:2] == ["How much quicker is Dad?", "A little"]
    form.press(stale)
    tap(form, "Twice as quick")
    assert wait_for_advice(form)[0] == "Who is quicker, Lily or Tom?"


def test_only_a_newcomer_is_asked_about():
    paces = [playmat.Pace("blink", "dad", 29, 40_000), playmat.Pace("snap", "Tom", 29, 40_000)]
    form = ui.SetupForm(setup=playmat.Setup("blink", ["Tom", "Dad"]), local=False, paces=paces)
    form.press("adviser.make-fair")
    assert wait_for_advice(form)[0] == "Who is quicker, Tom or Dad?"


def test_a_game_with_no_handicaps_says_so_at_once(examples):
    path = examples / "tic_tac_toe.py"
    form = ui.SetupForm([path], playmat.Setup("tic-tac-toe", ["Lily", "Dad"], plugins=[path]), local=False)
    form.press("adviser.make-fair")
    assert wait_for_advice(form) == ["Nothing helps: this game has no head start to try."]


@pytest.mark.parametrize(
    "change",
    [
        lambda form: form.set("variant.hand-of-five", "on"),
        lambda form: form.set("game", "Paintbrush"),
        lambda form: form.add_rule("Stars go on anything"),
        lambda form: form.set_players([playmat.Player("Lily"), playmat.Player("Mum")], {}),
    ],
    ids=["a rule ticked", "another game", "a sentence", "another player"],
)
def test_an_offer_goes_when_the_set_up_changes(change):
    def start(setup):
        offer = playmat.Offer("A head start", attrs.evolve(setup, variants=["handicap"]))
        return types.SimpleNamespace(poll=lambda: playmat.Advice("Try this", done=True, offers=[offer]))

    adviser = playmat.Adviser("make-fairer", start, label="Make it fairer")
    form = ui.SetupForm([adviser], playmat.Setup("blink", ["Lily", "Dad"]), local=False)
    form.press("adviser.make-fairer")
    assert wait_for_advice(form) == ["Try this", "A head start"]
    offer_id = advice(form)[1].id
    change(form)
    form.press(offer_id)
    assert not advice(form) and "handicap" not in form.setup.variants


def test_only_the_latest_advisers_answer_is_shown():
    def start(setup):
        return types.SimpleNamespace(poll=lambda: playmat.Advice("Fair.\nVery.", done=True))

    adviser = playmat.Adviser("oracle", start, label="Ask")
    form = ui.SetupForm([adviser], playmat.Setup("blink", ["Lily", "Dad"]), local=False)

    def ask(name):
        form.press(f"adviser.{name}")
        form.poll()
        return [row.label for row in form.rows if row.id.startswith("advice.")]

    assert ask("oracle") == ["Fair.", "Very."]
    assert ask("make-fair") == ["Who is quicker, Lily or Dad?", "Lily", "Dad", "About the same"]
    assert ask("oracle") == ["Fair.", "Very."]


@pytest.mark.slow
def test_one_tap_takes_the_offer_and_it_can_be_taken_off_again(duel):
    path = duel(**FOR_EACH)
    setup = playmat.Setup("duel", ["Ann", "Bo"], options={"duel": {"skills": [0, 3]}}, plugins=[path])
    form = ui.SetupForm([path], setup, local=False)
    form.press("adviser.make-fair")
    offer = wait_for_advice(form)[-1]  # The game has no choices, so nobody is asked how good they are.
    tap(form, offer)
    swords = form.setup.options["duel"]["swords"]["Ann"]
    assert offer == f"Ann has {swords} swords" and [row.label for row in advice(form)] == [f"Done: {offer}."]
    assert form.setup.players == setup.players
    form.set("options.duel.swords.Ann", "")
    assert not form.setup.options["duel"].get("swords") and not advice(form)


@pytest.mark.slow
def test_a_game_with_choices_asks_how_good_each_person_is():
    form = ui.SetupForm(setup=playmat.Setup("crazy-eights", ["You", "Bot:easy", "Bo"]), local=False)
    form.press("adviser.make-fair")
    assert wait_for_advice(form)[0] == "How good are you at this game?"
    tap(form, "A beginner")
    assert wait_for_advice(form)[0] == "How good is Bo at this game?"
