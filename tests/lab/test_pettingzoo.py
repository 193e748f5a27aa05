import copy
import json
import pickle
import random
import runpy
import sys
import warnings
from collections import Counter
from pathlib import Path

import attrs
import pytest

import playmat
from playmat_lab.pettingzoo import env

checks = pytest.importorskip("pettingzoo.test")

EXAMPLES = Path(__file__).parents[2] / "examples"


def house(game, name):
    return game, {"variants": [name]}


SETUPS = {
    "blink": ("blink", {}),
    "three": ("blink", {"players": 3, "variants": ["referee"]}),
    "paintbrush": ("paintbrush", {}),
    "four": ("paintbrush", {"players": 4, "variants": ["move-limit"], "options": {"move-limit": {"moves": 12}}}),
    "tic-tac-toe": ("tic-tac-toe", {"plugins": [EXAMPLES / "tic_tac_toe.py"]}),
    "draw": house("blink", "draw_your_own"),
    "five": house("blink", "hand_of_five"),
    "veto": house("blink", "switch_piles"),
    "no-turning": house("paintbrush", "no_turning"),
}
STUCK = {
    "piles": [["red-star-3"], ["red-star-2"]],
    "hands": [["blue-drop-1", "green-drop-4"], ["grey-flower-5", "blue-flower-4"]],
    "draw": [[], []],
}
SHORT = {"piles": [["red-star-3"], ["blue-drop-1"]], "hands": [["red-drop-2"], ["red-drop-4"]], "draw": [[], []]}


@pytest.fixture(scope="module")
def blink():
    """Making an environment plays several games, so tests share this one. Each begins by resetting it."""
    return env("blink")


def slow_except(quick, names):
    return [name if name == quick else pytest.param(name, marks=pytest.mark.slow) for name in names]


def play(game, seed, choose):
    """Each agent's last reward, and whether the game was terminated and truncated."""
    game.reset(seed=seed)
    rewards = {}
    for agent in game.agent_iter():
        observation, rewards[agent], terminated, truncated, info = game.last()
        game.step(None if terminated or truncated else choose(agent, observation, info))
    return rewards, terminated, truncated


def first(agent, observation, info):
    return min(info["actions"])


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*(all zeros|NumPy array|probably should be)")
@pytest.mark.parametrize("name", slow_except("tic-tac-toe", SETUPS))
def test_it_passes_pettingzoos_checks_and_masks_exactly_the_legal_actions(name):
    kind, setup = SETUPS[name]
    game = env(kind, **setup)
    for agent in game.possible_agents:
        game.action_space(agent).seed(1)
    checks.api_test(game, num_cycles=100)
    dice = random.Random(1)

    def choose(agent, observation, info):
        legal = game.unwrapped.match.legal_actions(game.possible_agents.index(agent))
        waits = ["wait a beat"] if kind == "blink" else []
        assert sorted(info["actions"].values()) == sorted([*map(str, legal), *waits])
        assert list(observation["action_mask"].nonzero()[0]) == sorted(info["actions"])
        return dice.choice(sorted(info["actions"]))

    rewards, terminated, _ = play(game, 77, choose)
    winners = game.unwrapped.match.result.winners
    assert terminated
    assert len(winners) > 1 or rewards == {a: 1 if int(a[-1]) in winners else -1 for a in game.possible_agents}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["blink", "paintbrush", "draw"])
def test_it_passes_the_seed_test(name):
    kind, setup = SETUPS[name]
    checks.seed_test(lambda: env(kind, **setup), num_cycles=100)


@pytest.mark.slow
def test_a_seed_gives_the_deal_of_that_match_and_settles_later_ones(blink):
    game, deals = blink, []
    for seed in (7, None, 7, None):
        game.reset(seed=seed)
        deals.append(game.unwrapped.match.position())
    assert deals[:2] == deals[2:]
    assert deals[0]["hands"] == playmat.new_match("blink", seed=7).position()["hands"] != deals[1]["hands"]


def test_an_index_means_a_slot_and_a_pile(blink):
    def choose(agent, observation, info):
        slots = blink.unwrapped.match.state.table.slots[int(agent[-1])]
        for index, notation in info["actions"].items():
            assert not notation.startswith("play") or notation == f"play {slots[index // 2]} {index % 2}"
        return min(info["actions"])

    play(blink, 1, choose)


def seen(game, agent):
    observation = game.observe(agent)
    return observation["observation"].tolist(), observation["action_mask"].tolist(), game.infos[agent]


def test_draw_piles_and_a_rivals_choice_stay_secret(blink):
    game, sights = blink, []
    for way in (1, -1):
        game.reset(seed=1)
        match = game.unwrapped.match
        match._state = match.state._replace(table=match.state.table.with_draw(0, match.state.table.draw[0][::way]))
        sights.append(seen(game, next(agent for agent in game.agents if agent != game.agent_selection)))
    assert sights[0] == sights[1]

    game, sights = env("blink", position=STUCK), []
    for choice in (0, 1):
        game.reset(seed=1)
        offers = game.infos[game.agent_selection]["actions"]
        assert offers[sorted(offers)[choice]].startswith("offer")
        game.step(sorted(offers)[choice])
        sights.append(seen(game, game.agent_selection))
    assert sights[0] == sights[1]


@pytest.mark.slow
def test_neither_seat_is_asked_first_more_often():
    game = env("blink", position=SHORT)
    wins = Counter(play(game, seed, first)[0]["player_0"] for seed in range(200))
    assert 80 < wins[1] < 120


def test_waiting_for_ever_is_truncated_and_a_masked_action_changes_nothing():
    game = env("blink", position=SHORT, max_steps=20)
    assert play(game, 1, lambda agent, observation, info: max(info["actions"])) == (
        {"player_0": 0, "player_1": 0},
        False,
        True,
    )
    game.reset(seed=1)
    before = game.agent_selection, seen(game, game.agent_selection)
    with pytest.raises(playmat.Refused, match="masked out"):
        game.step(before[1][1].index(0))
    assert (game.agent_selection, seen(game, game.agent_selection)) == before


def test_an_action_that_never_came_up_in_sizing_gets_a_spare_index(tmp_path):
    path = tmp_path / "late.py"
    path.write_text(
        "import attrs, playmat\n"
        "@attrs.frozen\n"
        "class Claim(playmat.Action):\n"
        "    number: int\n"
        "    def apply(self, step, seat):\n"
        "        step.end([seat], f'claimed-{self.number}')\n"
        "variant = playmat.Variant('late', actions=[Claim])\n"
        "@playmat.rule\n"
        "def actions(state, result):\n"
        "    return [*result, Claim(1), Claim(2)] if state.time > 5000 and state.phase == 'race' else result\n"
    )
    game = env("blink", position=SHORT, variants=["late"], plugins=[path])

    def choose(agent, observation, info):
        by_notation = {notation: index for index, notation in info["actions"].items()}
        return by_notation.get("claim 2", by_notation["wait a beat"])

    play(game, 1, choose)
    assert game.unwrapped.match.result.reason == "claimed-2"


@pytest.mark.parametrize(
    "setup", [{"max_steps": 0}, {"render_mode": "rgb_array"}, {"players": 4}, {"variants": ["no"]}]
)
def test_a_bad_set_up_is_refused(setup):
    with pytest.raises(playmat.SetupError):
        env("blink", **setup)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo.utils.wrappers", None)
    with pytest.raises(playmat.SetupError, match=r"\.\[rl\]"):
        env("blink")


RELEASED = json.loads(Path(__file__).with_name("released_vectors.json").read_text())


@pytest.mark.parametrize("name", slow_except("blink", RELEASED))
def test_the_released_observations_and_action_numbers_stand(name):
    digest = runpy.run_path(Path(__file__).with_name("released_vectors.py"))["digest"]
    with warnings.catch_warnings(action="error"):
        assert digest(name) == RELEASED[name]


@pytest.mark.slow
def test_it_passes_the_render_test(capsys):
    checks.render_test(lambda render_mode: env("tic-tac-toe", render_mode=render_mode, **SETUPS["tic-tac-toe"][1]))
    assert "phase: play" in capsys.readouterr().out


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_by_itself_as_the_original_does(blink, clone):
    def go_on(game):
        trail = []
        for agent in game.agent_iter(30):
            trail.append((agent, seen(game, agent)))
            game.step(max(game.infos[agent]["actions"]) if len(trail) % 3 else min(game.infos[agent]["actions"]))
        return trail

    blink.reset(seed=1)
    blink.step(min(blink.infos[blink.agent_selection]["actions"]))
    assert go_on(clone(blink)) == go_on(blink)


def test_numpy_integers_are_integers():
    import numpy as np

    game = env("blink", players=np.int64(2), position=SHORT, max_steps=np.int32(3))
    assert play(game, np.uint8(1), lambda agent, observation, info: np.int64(max(info["actions"])))[2]


def test_without_info_every_step_stacks_into_arrays():
    """Tianshou's collector turns each `info` into arrays under string keys, of the same shape at every step."""
    game, shapes = env("blink", position=STUCK, info=False), set()

    def choose(agent, observation, info):
        assert info == {}
        shapes.add(tuple((key, array.shape, array.dtype) for key, array in observation.items()))
        return observation["action_mask"].argmax()

    assert play(game, 1, choose)[1] and len(shapes) == 1


def test_partners_are_rewarded_together(toss):
    game = env("toss", players=4, options={"toss": {"teams": True, "first": 1}}, plugins=[toss])
    assert list(play(game, 1, first)[0].values()) in ([1, -1, 1, -1], [-1, 1, -1, 1])
    assert game.unwrapped.match.result.winners == (0, 2)


def test_the_fields_of_a_panel_are_observed_and_pressed_and_a_secret_one_stays_secret():
    with warnings.catch_warnings(action="error"):
        game = env("tally-sheet", plugins=[EXAMPLES.parent / "tests" / "panels" / "tally_sheet.py"])
    game.reset(seed=1)
    match = game.unwrapped.match

    def vector_with(secrets):
        match._state = match.state._replace(table=attrs.evolve(match.state.table, secrets=secrets))
        return game.observe("player_1")["observation"].tolist()

    assert vector_with((52, 41)) == vector_with((63, 41)) != vector_with((63, 42))
    assert 42 in vector_with((63, 42))

    offered = game.infos["player_0"]["actions"]
    assert sorted(offered.values()) == ["write 0", "write 1", "write 2", "write 3"]
    game.step(min(offered))
    del offered[min(offered)]
    assert game.infos["player_1"]["actions"] == offered


PIG = Path(__file__).parents[2] / "benchmarks" / "games" / "pig.py"


@pytest.mark.slow
def test_what_the_scene_leaves_out_is_warned_of_and_a_rule_can_state_it(rule):
    with pytest.warns(UserWarning, match="two views that differ in 'table' give one observation"):
        plain = env("pig", plugins=[PIG])
    body = """
        @playmat.rule
        def observation(state, seat):
            banked, total = state.table
            return {"mine": banked[seat], "theirs": banked[1 - seat], "turn total": total}
    """
    _, path, _, name = rule("told", body)

    def choose(agent, observation, info):
        banked, total = game.unwrapped.match.state.table
        seat = int(agent[-1])
        assert observation["observation"][size:].tolist() == [banked[seat], banked[1 - seat], total]
        return next(index for index, verb in info["actions"].items() if verb == ("hold" if total > 15 else "roll"))

    size = plain.observation_space("player_0")["observation"].shape[0]
    with warnings.catch_warnings(action="error"):
        game = env("pig", variants=[name], plugins=[PIG, path])
        assert play(game, 1, choose)[1]


def test_a_stated_number_that_has_no_column_is_warned_of_and_a_bad_one_refused(rule):
    body = "@playmat.rule\ndef observation(state):\n    return {'late': 1} if state.time > 5000 else {'early': 1}"
    _, path, _, name = rule("late", body)
    game = env("blink", variants=[name], plugins=[path], position=SHORT, max_steps=40)
    with pytest.warns(UserWarning, match="no room for 'late'"):
        play(game, 1, lambda agent, observation, info: max(info["actions"]))
    _, path, _, name = rule("wordy", "@playmat.rule\ndef observation():\n    return {'suit': 'hearts'}")
    with pytest.raises(playmat.RuleError, match="'suit': 'hearts'"):
        env("blink", variants=[name], plugins=[path])


@pytest.mark.slow
def test_a_hand_has_room_for_the_whole_deck_and_cards_differ_by_their_rank(rule):
    _, path, _, name = rule("unstated", "@playmat.rule\ndef observation():\n    return None")
    with warnings.catch_warnings(action="ignore"):
        game = env("crazy-eights", variants=[name], plugins=[EXAMPLES / "crazy_eights.py", path])
    game.reset(seed=1)
    match, vectors = game.unwrapped.match, set()
    table = match.state.table
    for last in playmat.scene.DECK[40:45]:
        hands = (table.hands[0], (*playmat.scene.DECK[:39], last))
        match._state = match.state._replace(table=attrs.evolve(table, hands=hands))
        vectors.add(game.observe("player_1")["observation"].tobytes())
    assert len(vectors) == 5
