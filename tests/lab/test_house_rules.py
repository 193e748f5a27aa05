"""House rules that are sentences, in the lab."""

import pickle
import random
from pathlib import Path

import pytest

import playmat
from playmat_lab.bundle import Bundle
from playmat_lab.trial import Trial

WILD = "Stars go on anything."
FREEZE = "When a player plays a red card, their opponents are frozen for 2 seconds."
LAST_CARD = "When a player is down to one card without calling last card, they take 2 cards from the middle."
NEVER = "When a player plays 10 red stars in a row, they win."
FEW = "--games 6 --seed 1 --workers 1"


def rules(*sentences):
    return [word for sentence in sentences for word in ("--rule", sentence)]


@pytest.mark.slow
def test_simulate_shows_the_sentences_and_counts_them(cli, report, no_processes):
    flags = rules("stars are wild", FREEZE, LAST_CARD, NEVER)
    found = report(f"simulate blink {FEW}", *flags)
    assert (found["variants"], found["house_rules"]) == ([], [WILD, FREEZE, LAST_CARD, NEVER])
    used = found["house_rules_used"]
    assert list(used) == [FREEZE, LAST_CARD, NEVER]
    assert used[FREEZE] > 6
    assert used[NEVER] == 0
    assert sum(used.values()) == found["events"]["HouseRuleUsed"]
    text = cli(f"simulate blink {FEW}", *flags).stdout
    assert text.startswith(f"blink: 6 games, seed 1\nHouse rule: {WILD}\n")
    assert 'Uses of "When a player plays a red' in text
    assert "calling-last-card" not in text


@pytest.mark.slow
def test_compare_takes_the_last_rule_and_keeps_the_rest(cli, report, no_processes):
    flags = ["--variant", "hints", *rules(FREEZE.lower(), LAST_CARD, FREEZE)]
    found = report(f"compare blink {FEW}", *flags)
    without, with_it = found["arms"]
    assert found["compared"] == FREEZE
    assert (without["variants"], without["house_rules"]) == (["hints"], [LAST_CARD])
    change = next(row for row in with_it["changes"] if (row["kind"], row["name"]) == ("rule", FREEZE))
    assert change["change"] == pytest.approx(with_it["house_rules_used"][FREEZE] / 6)
    text = cli(f"compare blink {FEW}", *flags).stdout
    assert f'without and with "{FREEZE}"' in text
    assert f"On throughout: hints\nHouse rule throughout: {LAST_CARD}" in text


@pytest.mark.slow
def test_a_match_files_last_rule_is_compared_unless_a_variant_is_named(report, no_processes):
    Path("m.toml").write_text(f'game = "blink"\nhouse_rules = ["{FREEZE}", "{WILD}"]')
    assert report(f"compare m.toml {FEW}")["compared"] == WILD
    found = report(f"compare m.toml {FEW} --variant hints")
    assert found["compared"] == "hints"
    assert found["arms"][0]["house_rules"] == [FREEZE, WILD]


@pytest.mark.slow
def test_a_sentence_follows_its_player_round_the_seats_in_worker_processes(report):
    line = "simulate blink --player Lily:normal --player Dad:normal --rotate --games 6 --seed 1 --workers 2"
    found = report(line, *rules("When Lily plays a card, they win."))
    assert [player["wins"] for player in found["players"]] == [6, 0]
    assert found["wins"] == [3, 3]


def test_a_bundle_for_a_cluster_carries_the_sentences():
    trial = Trial.of([playmat.Setup("blink", ["A:normal", "B:normal"], seed=1, house_rules=[FREEZE])], rotate=True)
    games = pickle.loads(pickle.dumps(Bundle.of(trial))).play(range(2)).games
    assert games == trial.play(range(2)).games
    assert dict(games[0][0].rules_used)[FREEZE] > 0


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*one vector")
@pytest.mark.parametrize(
    ("game", "sentences"),
    [
        ("blink", ["Player 1 holds 5 cards.", FREEZE, LAST_CARD]),
        pytest.param("paintbrush", ["When a player makes a brush, a blank tile is added."], marks=pytest.mark.slow),
    ],
)
def test_an_environment_has_an_index_for_every_action_under_sentences(game, sentences):
    pytest.importorskip("pettingzoo")
    from playmat_lab.pettingzoo import env

    environment, chance = env(game, house_rules=sentences, max_steps=120), random.Random(1)
    environment.reset(seed=50)
    for agent in environment.agent_iter():
        observation, _, terminated, truncated, info = environment.last()
        assert environment.observation_space(agent).contains(observation)
        if terminated or truncated:
            break
        legal = environment.unwrapped.match.legal_actions(environment.possible_agents.index(agent))
        assert set(map(str, legal)) <= set(info["actions"].values())
        environment.step(chance.choice(list(info["actions"])))
