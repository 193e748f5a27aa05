"""What players are told follows the rules in force, a stranger's too, and holds no notation."""

import re

import pytest

import playmat
from playmat.testing import play
from playmat_paintbrush import Cell
from playouts import heard, random_steps

BLANK, RED, BLUE = "......", "000000", "111111"


@pytest.fixture
def under(tmp_path):
    """A match under a stranger's rule."""

    def start(game, *rules, variants=(), **setup):
        lines = ['"""Mind the new rule."""', "import playmat", "from playmat_blink import Way"]
        lines.append('variant = playmat.Variant("mine")')
        lines += [f"@playmat.rule\ndef {rule}" for rule in rules]
        file = tmp_path / "mine.py"
        file.write_text("\n".join(lines))
        return playmat.new_match(game, variants=[*variants, "mine"], plugins=[file], seed=1, **setup)

    return start


def row(*faces):
    return {"tiles": {f"{q},0": tile for q, tile in enumerate(faces)}}


def paintbrush(*faces, **setup):
    return playmat.new_match("paintbrush", position=row(*faces), **setup)


MATCHES = "matches(result): return result"


@pytest.mark.parametrize(
    ("ways", "prompt"),
    [
        ("result", "Match colour, shape or count"),
        ("[Way.same('shape')]", "Match shape"),
        ("[Way.same('shape', 'count')]", "Match shape and count"),
        ("[*result, Way('wild', min, 'a star is wild')]", "Match colour, shape or count; a star is wild"),
        ("[Way('up', min, 'a higher count fits')]", "A higher count fits"),
        ("[Way.same('colour' if seat else 'shape')]", "<seat 0>: Match shape. <seat 1>: Match colour"),
    ],
)
def test_blinks_prompt_and_help_say_what_a_variant_states(under, ways, prompt):
    match = under("blink", MATCHES, f"ways_to_match(seat, result): return {ways}")
    assert match.scene().prompt == prompt
    assert prompt in match.rules.instructions(match.state)


def test_the_prompt_follows_a_rule_that_changes_in_play(under):
    ways = "ways_to_match(state, result): return result if state.time < 4000 else [Way.same('shape')]"
    match = under("blink", MATCHES, ways)
    assert [play(match, 3000).scene().prompt for _ in range(2)] == ["Match colour, shape or count", "Match shape"]


def test_a_matches_rule_that_is_not_explained_gets_its_variants_help_and_is_never_probed(under):
    match = under("blink", "matches(result): raise SystemExit('asked during the countdown')")
    assert match.scene().prompt == "Mind the new rule"
    assert "unless a house rule says otherwise. Mind the new rule." in match.rules.instructions(match.state)
    assert match.rules.illustration(match.state) is None


def test_a_variant_may_give_the_words_alone(under):
    match = under("blink", MATCHES, "match_text(result): return result + '; or shout'", variants=["no-colour"])
    assert match.scene().prompt == "Match shape or count; or shout"
    assert match.rules.illustration(match.state) is None


@pytest.mark.parametrize("variants", [[], ["no-colour"], ["wild", "neighbours"]])
def test_the_ringed_cards_of_blinks_picture_are_those_that_fit(variants):
    match = playmat.new_match("blink", variants=variants)
    picture = match.rules.illustration(match.state)
    cards = {str(card): card for card in match.rules.deck()}
    top, *others = (cards[pile.id.removeprefix("example-")] for pile in picture.things)
    fitting = [f"example-{card}" for card in others if match.rules.matches(match.state, 0, card, top)]
    assert [mark.thing for mark in picture.marks] == fitting and len(fitting) == len(others) - 1 > 1


FACES = "score(state, seat): return state.table.faces_of(seat)"


@pytest.mark.parametrize(
    ("rules", "badge", "goal"),
    [
        (["note(): return None"], "1 brush", "Most brushes"),
        ([FACES], "7 points", "Most points"),
        ([FACES, "score_counts(): return 'faces'"], "7 faces", "Most faces"),
        ([FACES, "score_unit(): return 'drop', 'drops'"], "7 drops", "Most drops"),
    ],
)
def test_paintbrushs_labels_say_what_a_variant_states(under, rules, badge, goal):
    match = under("paintbrush", *rules, position=row(RED, BLANK, BLUE))
    assert match.scene().badges[0].text == badge
    assert goal in match.rules.instructions(match.state)


def test_a_rule_for_the_leaders_is_not_explained_as_the_best_score(under):
    match = under("paintbrush", "leaders(): return [1]", position=row(RED, RED, BLUE))
    assert match.scene().banner == "A win for <seat 1>" and "Most" not in match.rules.instructions(match.state)


def test_paintbrushs_help_and_picture_follow_the_rules():
    match = playmat.new_match("paintbrush", variants=["bleed", "no-turning"], options={"four-moves": {"count": 3}})
    help = match.rules.instructions(match.state)
    assert all(
        part in help for part in ("without turning", "got there first", "every tile is a brush", "3 times running")
    )
    assert [mark.text for mark in match.rules.illustration(match.state).marks] == ["2/6", "5/6", "6/6"]


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        ("turns(): return range(6)", None),
        ("turns(): return [4, 2]", (2, 4)),
        ("veto(action): return 'odd' if action.turn % 2 else None", (0, 2, 4)),
    ],
)
def test_a_gesture_offers_only_the_legal_turns(under, rule, allowed):
    assert under("paintbrush", rule, position=row("01....", BLANK)).scene().gestures[0].allowed_turns == allowed


def test_the_last_move_is_marked_with_the_count_of_four_moves():
    moves = (0, "move 0,0 3,0 0"), (1, "move 3,0 0,0 0")
    for setup, text in ({}, "2/4"), ({"without": ["four-moves"]}, ""):
        scene = play(paintbrush(RED, BLANK, BLUE, **setup), *moves).scene()
        assert [(mark.thing, mark.text) for mark in scene.marks] == [("tile-0", text)]


def test_who_holds_the_tie_is_shown_and_a_win_by_it_explained():
    match = paintbrush("000.00", BLANK, BLUE, BLUE, RED, options={"four-moves": {"count": 2}})
    match.submit(0, "move 4,0 -1,0 0")
    assert [badge.text for badge in match.scene().badges] == ["2 brushes", "2 brushes, holds the tie"]
    assert play(match, (1, "move -1,0 4,0 0")).scene().banner == (
        "A win for <seat 1>: level on 2 brushes, but there first. One tile was moved 2 times running"
    )


@pytest.mark.parametrize(("reds", "canvases", "winners"), [(3, 2, [0]), (3, 3, None), (1, 1, None), (2, 1, [0])])
def test_a_lead_that_the_canvases_cannot_overturn_decides_the_game(reds, canvases, winners):
    match = paintbrush(*[RED] * reds, *[BLANK] * canvases, BLUE, variants=["move-limit"])
    assert match.rules.decided(match.state) == winners


def test_nothing_is_decided_under_a_strangers_ending(under):
    match = under("paintbrush", "outcome(result): return result", position=row(RED, RED, RED, BLANK, BLUE))
    assert match.rules.decided(match.state) is None


def test_no_win_is_announced_when_a_rule_may_end_the_game_for_somebody_else(under):
    last_brush_wins = (
        "after_action(step, seat):\n"
        "    if sum(step.table.brushes) == len(step.table.tiles):\n"
        "        step.end([seat], 'last-brush')"
    )
    position = row("111.11", BLUE, RED, RED, RED, RED, BLUE) | {"to_move": 1}
    standard = playmat.new_match("paintbrush", position=position)
    assert standard.rules.decided(standard.state) == [0]

    match = under("paintbrush", last_brush_wins, position=position)
    assert match.rules.decided(match.state) is None
    assert play(match, (1, "move 6,0 -1,0 0")).result.winners == (1,)


def test_a_variant_may_state_that_a_lead_still_decides(under):
    rules = "after_action(): pass", "decided(result): return result"
    match = under("paintbrush", *rules, position=row(RED, RED, RED, BLANK, BLUE))
    assert match.rules.decided(match.state) == [0]


def test_a_concession_goes_to_the_best_of_the_others():
    match = paintbrush(RED, RED, RED, BLANK, BLUE, "222222", "222222", players=3)
    assert [match.rules.concession(match.state, seat).winners for seat in range(3)] == [(2,), (0,), (0,)]
    match = playmat.new_match("blink", 3, variants=["handicap"])
    assert [match.rules.concession(match.state, seat).winners for seat in range(2)] == [(1, 2), (0,)]


def test_a_repainted_brush_keeps_the_counts_right():
    board = paintbrush(RED, RED, BLANK, BLUE).state.table
    assert board.with_faces({Cell(0, 0): BLUE}).brushes == (1, 2)
    assert board.with_faces({Cell(0, 0): "00000."}).brushes == (1, 1)


def test_a_reset_at_a_table_keeps_the_colours():
    host = playmat.Host(playmat.Setup("paintbrush", [playmat.Player("A"), playmat.Player("B")]))
    for attempt in (0, "colour green"), (0, "place 2,-1"), (1, "colour cyan"):
        host.attempt(*attempt)
        host.tick(1)
    host.control("reset")
    assert [badge.colour.name for badge in host.scene().badges] == ["green", "cyan"] and host.scene().arrange


WRONG = {
    "blink": ["play red-star-2 0", "play {card} 0", "play {card} 1", "play {card} 2"],
    "paintbrush": [
        "place 0,0",
        "place 9,9",
        "move 9,9 0,0 0",
        "move 0,0 9,9 0",
        "move 0,0 1,0 0",
        "arrange 0,0;0,0;0,1;0,2",
    ],
}


@pytest.mark.parametrize(
    ("game", "variants"),
    [
        ("blink", ["referee", "freeze", "reshuffle"]),
        ("blink", ["no-guessing", "three-player", "sixty-seconds"]),
        ("paintbrush", ["stones", "capture", "move-limit"]),
        ("paintbrush", ["teams", "first-to"]),
    ],
)
def test_players_see_no_notation(game, variants):
    match = playmat.new_match(game, variants=variants, seed=1)
    subjects, said = heard(match.bus), set()
    for number, _ in enumerate(random_steps(match, 1)):
        if number % 9 != 0:
            continue
        card = "red-star-2"
        if game == "blink" and match.state.table.hand(0):
            card = match.state.table.hand(0)[0]
        for attempt in WRONG[game]:
            if refused := match.rules.refusal(match.state, 0, attempt.format(card=card)):
                subjects.append(refused)
        scene = match.scene(0)
        said |= {scene.banner, scene.prompt, *scene.notes}
    for subject in (*subjects, match.result):
        if not isinstance(subject, playmat.GameEnded | playmat.PhaseEntered):
            words = match.rules.wording(match.state, subject)
            said.add(str(subject) if words is None else words)
    notation = re.compile(
        r"[a-z]-[a-z]+-\d|\d,-?\d|pile \d|\((?!race|stall|offer|call|restart|countdown|placing|moving)"
    )
    assert len(said) > 10 and [text for text in said if notation.search(text)] == []
