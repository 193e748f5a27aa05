"""What the author of a phrase can rely on, and is told."""

import pytest

import playmat
import playmat.testing
import playmat_blink
from playmat import RuleError, SetupError


def own_phrases(**keywords):
    return playmat.Phrases("mine", games=["blink"], **keywords)


def first_play(match):
    match.advance(3000)
    match.submit(0, match.legal_actions(0)[0])


def test_a_plugin_uses_the_games_kinds_and_the_table_is_told(notices):
    phrases, seen = own_phrases(), []

    @phrases.then("{players} [shouts|shout] {number} [time|times] for {cards}")
    def shouts(players, number, cards):
        seen.append((players, number, len(cards)))

    rules = ["When a player plays a card, everybody else shouts two times for red stars"]
    match = playmat.new_match("blink", 3, seed=1, plugins=[phrases], house_rules=rules)
    said = notices(match)
    first_play(match)
    assert (seen, said) == ([((1, 2), 2, 5)], ["<seat 1> and <seat 2> shout 2 times for red stars"])


def test_sentences_cannot_set_each_other_off_for_ever(notices):
    phrases = own_phrases()

    class Ping(playmat.Event):
        pass

    @phrases.when("a bell rings")
    def rings(event):
        return isinstance(event, Ping | playmat_blink.Flipped)

    @phrases.then("{number} [bell is|bells are] rung")
    def ring(step, number):
        for _ in range(number):
            step.emit(Ping())

    rules = ["When a bell rings, 2 bells are rung", "When a bell rings, 3 bells are rung"]
    match = playmat.new_match("blink", seed=1, plugins=[phrases], house_rules=rules)
    said = notices(match)
    match.advance(3000)
    assert said == ["2 bells are rung", "3 bells are rung"]


def test_check_finds_a_condition_that_reads_a_secret():
    phrases = own_phrases()

    @phrases.condition("the next card of {players} is {card}")
    def peeks(state, players, card):
        return any(hidden in card for hidden in state.table.draw[players[0]][:1])

    rules = ["When a player plays a card and the next card of the next player is a red card, they take 1 card"]
    with pytest.raises(playmat.testing.Fault, match=r"mine\.peeks depends on a secret"):
        playmat.testing.check("blink", plugins=[phrases], house_rules=rules, games=2)


def test_a_secret_action_sets_nothing_off(blink, notices):
    phrases = own_phrases()

    @phrases.when("a player gives up {card}")
    def gives_up(action, card):
        return isinstance(action, playmat_blink.Offer) and action.card in card

    position = {
        "piles": [["grey-drop-1"], ["grey-drop-2"]],
        "hands": [["red-star-3"], ["blue-star-4"]],
        "draw": [[], []],
    }
    rules = ["When a player gives up a red card, they are frozen for 1 second"]
    match = playmat.new_match("blink", position=position, plugins=[phrases], house_rules=rules)
    said = notices(match)
    playmat.testing.play(match, 1500, (0, "offer red-star-3"))
    assert said == []


def test_a_phrase_that_fails_is_named_with_its_sentence_and_line():
    phrases = own_phrases()

    @phrases.then("it all goes wrong")
    def goes_wrong():
        raise KeyError("oops")

    match = playmat.new_match(
        "blink", seed=1, plugins=[phrases], house_rules="When a player plays a card it all goes wrong"
    )
    with pytest.raises(
        RuleError, match=r'sentence "When a player plays a card, it all goes wrong." failed .*in goes_wrong'
    ):
        first_play(match)


def test_a_users_phrase_wins_over_ours_with_the_same_words_and_takes_no_other_away():
    phrases = playmat.Phrases("blink", games=["blink"])
    phrases.rule("Everybody holds {number} cards", hook="hand_size", id="one-more")(lambda number: number + 1)
    match = playmat.new_match("blink", plugins=[phrases], house_rules=["Everybody holds 4 cards", "Stars are wild"])
    assert len(match.state.table.hand(0)) == 5


def test_two_readings_are_refused():
    phrases = own_phrases()
    phrases.rule("Hands are big", hook="hand_size", id="five")(lambda: 5)
    phrases.rule("Hands are big", hook="hand_size", id="six")(lambda: 6)
    with pytest.raises(SetupError, match=r"two ways: .*mine\.five.*mine\.six"):
        playmat.new_match("blink", plugins=[phrases], house_rules=["Hands are big"])


def test_our_phrases_stay_out_of_the_way_of_a_users_game_of_the_same_name():
    game = playmat.Game("paintbrush", rules={"set_up": lambda: 0})
    assert playmat.new_match(game, house_rules=["Player 2 goes first"]).state.turn == 1
    with pytest.raises(SetupError, match="not understood"):
        playmat.new_match(game, house_rules=["The first to 4 brushes wins"])


def test_a_variant_that_a_phrase_brings_is_not_offered_by_itself(plugin):
    file = plugin(
        "bringer",
        """
        helper = playmat.Variant("helper", rules={"note": lambda: "helping"})
        phrases = playmat.Phrases("bringer")
        phrases.rule("Help is at hand", hook="on_start", id="help", brings=[helper])(lambda: None)
        """,
    )
    assert playmat.new_match("blink", plugins=[file], house_rules="help is at hand").scene().notes == ("helping",)
    with pytest.raises(SetupError, match="no variant 'helper'"):
        playmat.new_match("blink", plugins=[file], variants=["helper"])


@pytest.mark.parametrize(
    ("declare", "message"),
    [
        ('phrases.rule("A {number is odd", hook="hand_size")(f)', "cannot read the wording"),
        ('phrases.rule("A {number}", "A lot", hook="hand_size")(f)', "the same slots"),
        ('phrases.rule("A {numbr}", hook="hand_size")(f)', "unknown kind, 'numbr'; did you mean 'number'"),
        ('phrases.rule("A lot", hook="hand_size")(f)', "unknown argument 'number'"),
        ('phrases.rule("A lot", hook="hand_sise")(f)', "hand_sise.*did you mean 'hand_size'"),
        ('phrases.when("a lot")(f)', "must ask for"),
    ],
)
def test_a_slip_in_a_declaration_is_explained(plugin, declare, message):
    file = plugin("slip", f'phrases = playmat.Phrases("slip", games=["blink"])\ndef f(number): return 3\n{declare}')
    rule = "When a lot, everybody takes 1 card" if ".when" in declare else "A lot"
    with pytest.raises(SetupError, match=message):
        playmat.new_match("blink", plugins=[file], house_rules=[rule])


def test_a_player_cannot_be_given_to_a_hook_that_has_no_state():
    phrases = own_phrases()
    phrases.rule("{player} brings the cards", hook="deck", id="deck")(lambda player, result: result)
    with pytest.raises(SetupError, match="takes 'player', which is known only to a hook with a `state`"):
        playmat.new_match("blink", plugins=[phrases], house_rules=["Player 1 brings the cards"])
