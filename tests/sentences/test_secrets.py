"""No condition that we ship reads a secret."""

import json

import pytest

import playmat
import playmat.testing
from playmat.ui import SetupForm

WITH_SECRETS = [game.name for game in SetupForm(local=False).games.values() if game.secrets]


@pytest.mark.slow
@pytest.mark.parametrize("game", WITH_SECRETS)
def test_every_condition_gives_the_same_answer_whatever_is_hidden(cli, monkeypatch, game):
    """A user's conditions are tried against changed secrets as they run. Here ours are treated as a user's."""
    monkeypatch.setattr("playmat.sentences.firing.is_shipped", lambda declaration: False)
    phrases = json.loads(cli("phrases", game, "--json").stdout)["phrases"]
    sentences = [phrase["example"] for phrase in phrases if phrase["kind"] == "condition"]
    assert sentences
    for sentence in sentences:
        match = playmat.new_match(game, seed=1, house_rules=[sentence])
        for _ in range(300):
            moves = [(seat, action) for seat in range(match.rules.seats) for action in match.legal_actions(seat)[:1]]
            playmat.testing.play(match, *moves[:1], 500)
            if match.result:
                break
