"""Digests of what PettingZoo agents are told. Run on commit b2400d1, it printed `released_vectors.json`."""

import hashlib
import json
import random

from playmat_lab.pettingzoo import env

SETUPS = {
    "blink": ("blink", {}),
    "blink for three with the referee": ("blink", {"players": 3, "variants": ["referee"]}),
    "paintbrush": ("paintbrush", {}),
    "paintbrush for four with a limit": ("paintbrush", {"players": 4, "variants": ["move-limit"]}),
}


def digest(name):
    kind, setup = SETUPS[name]
    game, dice, vectors, actions = env(kind, max_steps=60, **setup), random.Random(1), [], []
    for seed in (1, 2):
        game.reset(seed=seed)
        for _ in game.agent_iter():
            observation, _, terminated, truncated, info = game.last()
            vectors.append(observation["observation"].tolist())
            actions.append(sorted(info["actions"].items()))
            game.step(None if terminated or truncated else dice.choice(sorted(info["actions"])))
    return {
        "columns": len(vectors[0]),
        "indices": int(game.action_space("player_0").n),
        "vectors": hashlib.sha256(json.dumps(vectors).encode()).hexdigest(),
        "actions": hashlib.sha256(json.dumps(actions).encode()).hexdigest(),
    }


if __name__ == "__main__":
    print(json.dumps({name: digest(name) for name in SETUPS}, indent=2))
