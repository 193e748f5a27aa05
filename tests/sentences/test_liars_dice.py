"""A one-file game with hidden dice, players who drop out, and phrases of its own."""

import random
import shlex
from pathlib import Path

import pytest

import playmat
import playmat.testing

GAME = Path(__file__).with_name("liars_dice.py")


def start(*sentences, seed=1, plugins=(GAME,)):
    return playmat.new_match("liars-dice", 4, seed=seed, plugins=plugins, house_rules=sentences)


def lose_a_die(match):
    """The seat to move makes the highest bid, and is challenged."""
    total = sum(map(len, match.state.table.cups))
    match.submit(match.state.turn, f"bid {total} 6")
    match.submit(match.state.turn, "challenge")


@pytest.mark.slow
def test_check_finds_no_fault():
    playmat.testing.check("liars-dice", plugins=[GAME], house_rules=["A one is wild"], games=1)


@pytest.mark.parametrize(
    "sentence",
    [
        "A one is wild",
        "Play goes the other way round",
        "When a player chooses to challenge, play changes direction",
        "When a player loses a die, they move again",
    ],
)
def test_a_seat_that_is_out_never_has_the_turn(sentence):
    for seed in range(5):
        match, chance = start(sentence, seed=seed), random.Random(seed)
        while not match.result:
            seat = match.state.turn
            assert match.state.table.cups[seat]
            match.submit(seat, chance.choice(match.legal_actions(seat)))
            match.advance(match.next_timer or 0)


def test_the_player_before_is_one_who_is_still_in(plugin):
    source = """
        variant = playmat.Variant("first-is-out")
        @playmat.rule
        def is_out(seat, result):
            return result or seat == 0
        """
    rules = ["Player 4 goes first", "When a player chooses to challenge, the player before wins"]
    plugins = [GAME, plugin("first_is_out", source)]
    match = playmat.new_match("liars-dice", 4, plugins=plugins, variants=["first-is-out"], house_rules=rules)
    playmat.testing.play(match, (3, "bid 1 1"), (1, "challenge"))
    assert match.result.winners == (3,)


def test_the_dice_stay_on_show_through_a_timed_phase_and_until_the_next_move():
    match = start()
    lose_a_die(match)
    assert (match.next_timer, list(match.legal_actions(0))) == (4000, [])
    match.advance(4000)
    assert match.state.revealed.seat == 0
    match.submit(0, "bid 1 2")
    assert match.state.revealed is None


def test_an_event_that_does_not_say_which_player_is_an_error():
    phrases = playmat.Phrases("mine", games=["liars-dice"])

    @phrases.when("a player shows their dice")
    def shows(event):
        return isinstance(event, playmat.PhaseEntered) and event.phase == "showing"

    match = start("When a player shows their dice, they win", plugins=[GAME, phrases])
    with pytest.raises(playmat.RuleError, match=r"mine\.shows .* PhaseEntered needs a field `seat`"):
        lose_a_die(match)


def test_the_command_that_phrases_suggests_finds_the_game(cli):
    suggestion = cli("phrases", "liars-dice", "--plugin", GAME).stdout.split("Try one with: playmat play ")[1]
    assert cli("rules", *shlex.split(suggestion)).exit_code == 0
