"""A plugin that used a name before it became a `late` hook's still means its own thing by it."""

import inspect
import json

import pytest

import playmat
import playmat_blink.hookspecs
import playmat_paintbrush.hookspecs
from playmat import hookspecs
from playmat.testing import check


def late(*modules):
    functions = [function for module in modules for function in vars(module).values() if inspect.isfunction(function)]
    return [function.__name__ for function in functions if getattr(function, "playmat_late", False)]


NAMES = {
    "blink": late(hookspecs, playmat_blink.hookspecs),
    "paintbrush": late(hookspecs, playmat_paintbrush.hookspecs),
    "count": late(hookspecs),
}
COUNT = """
@attrs.frozen
class Add(playmat.Action):
    def apply(self, step):
        step.table += 1
        step.next_turn()

game = playmat.Game("count", actions=[Add])

@playmat.rule
def set_up():
    return 0

@playmat.rule
def outcome(state):
    return playmat.Result([0], "five") if state.table == 5 else None
"""
OWN = {
    "function": "def {name}(a, b):\n    return a + b\n",
    "hook": "@playmat.hook\ndef {name}(a, b):\n    return a + b\n",
    "optional rule": "@playmat.rule(optionalhook=True)\ndef {name}(a, b):\n    return a + b\n",
}


def source(game, kind):
    names = NAMES["count" if kind == "optional rule" else game]
    calls = ", ".join(f"{'rules.' * (kind == 'hook')}{name}(1, 2)" for name in names)
    head = COUNT if game == "count" else 'variant = playmat.Variant("old")\n'
    note = f"@playmat.rule\ndef note(rules):\n    return f'own {{set([{calls}])}}'\n"
    return "".join([head, *(OWN[kind].format(name=name) for name in names), note])


@pytest.mark.slow
@pytest.mark.parametrize("kind", OWN)
@pytest.mark.parametrize("game", NAMES)
def test_it_plays_as_it_did(cli, plugin, game, kind):
    assert len(NAMES[game]) > 8
    files, variants = [plugin("old", source(game, kind))], [] if game == "count" else ["old"]
    setup = playmat.Setup(game, ["Ann", "Bot:easy"], seed=1, plugins=files, variants=variants)
    host, notices = playmat.Host(setup, guided=True), []
    host.bus.subscribe(playmat.Notice, notices.append)
    assert host.briefing() and host.scene()
    host.control("ready")
    host.tick(5000)
    assert "own {3}" in host.scene().notes
    if host.real_time:
        host.control("pause")
    host.control("concede")
    assert host.stage == "over" and not [notice for notice in notices if "failed" in str(notice)]

    flags = [game, "--plugin", *files, *(f"--variant={name}" for name in variants), "--seed", 1]
    if game == "paintbrush":
        flags += ["--variant=move-limit", "--set=move-limit.moves=1", "--set=paintbrush.tiles=8"]
    played = cli("play", *flags, "--player=A:hard", "--player=B:normal", "--renderer=none", "--json")
    assert played.exit_code == 0 and json.loads(played.stdout)["winners"], played.stderr
    if game == "count":
        check(game, plugins=files, games=1)


def test_another_plugins_rule_is_for_the_hook_that_took_the_name(plugin):
    rule = 'variant = playmat.Variant("more")\n@playmat.rule\ndef pace(a, result):\n    return result + a\n'
    files = [plugin("old", source("blink", "hook")), plugin("more", rule)]
    for variants in (["old", "more"], ["more", "old"]):
        assert playmat.new_match("blink", variants=variants, plugins=files).rules.pace(1, 2) == 4
