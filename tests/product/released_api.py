"""Describes the public names of the playmat that is imported. Each `api.json` under `released/` came from here."""

import importlib
import inspect

import click

import playmat
from playmat import ui

GAMES = (
    "playmat_blink",
    "playmat_paintbrush",
    "playmat_crazy_eights",
    "playmat_five_dice",
    "playmat_hearts",
    "playmat_snakes_and_ladders",
)
MODULES = (
    "playmat",
    "playmat.scene",
    "playmat.inputs",
    "playmat.ui",
    "playmat.testing",
    "playmat.cli",
    "playmat_lab.pettingzoo",
    *GAMES,
)
HOOK_MODULES = [f"{package}.hookspecs" for package in ("playmat", *GAMES)]


def describe():
    """Returns each public name, member, hook and flag, with its parameters if it has any."""
    from playmat.cli.main import main

    api = {}
    for module in map(importlib.import_module, MODULES):
        api |= _exports(module)
    for module in map(importlib.import_module, HOOK_MODULES):
        api |= _hooks(module)
    return api | dict.fromkeys(_commands_and_flags("playmat", main))


def parameters(function):
    """Returns the name and kind of each parameter and whether it has a default, or `None` if it has no signature."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    return [
        [name, parameter.kind.name, parameter.default is not parameter.empty]
        for name, parameter in signature.parameters.items()
    ]


def public_members(value):
    return [name for name in dir(value) if not name.startswith("_")]


def sample_objects():
    """Returns objects that programs are handed, by the expression that leads to each.

    A class does not show the attributes that its instances are given, and some of these classes are not exported.
    """
    setup = playmat.Setup("paintbrush", ["Ann", "Bo"], seed=1)
    contest = playmat.Contest(setup)
    contest.apply(playmat.inputs.Concede(0))
    host = playmat.Host(setup, guided=True)
    controller = ui.Controller(host)
    host.control("menu")
    controller.update(0)
    blink = playmat.new_match("blink", seed=1)
    return {
        "match": blink,
        "match.bus": blink.bus,
        "match.rules": blink.rules,
        "match.rules.game": blink.rules.game,
        "match.state": blink.state,
        "blink.state.table": blink.state.table,
        "paintbrush.rules": contest.rules,
        "paintbrush.rules.variants[0]": contest.rules.variants[0],
        "paintbrush.state.table": contest.match.state.table,
        "setup": setup,
        "contest": contest,
        "contest.games[0]": contest.games[0],
        "contest.games[0].result": contest.games[0].result,
        "host": host,
        "host.viewer()": host.viewer(["Ann"]),
        "controller": controller,
        "controller.menu": controller.menu,
        "controller.selection": controller.selection,
        "controller.selection.gestures": controller.selection.gestures,
        "controller.sounds": controller.sounds,
        "SetupForm()": ui.SetupForm(local=False),
        "Recorder()": playmat.Recorder(),
        "Watchdog()": playmat.Watchdog(),
        "Refused()": playmat.Refused("illegal", "no"),
    }


def _exports(module):
    api = {}
    for name in module.__all__:
        value = getattr(module, name)
        full_name = f"{module.__name__}.{name}"
        api[full_name] = parameters(value) if callable(value) else None
        if isinstance(value, type):
            for member_name in public_members(value):
                member = getattr(value, member_name)
                api[f"{full_name}.{member_name}"] = parameters(member) if inspect.isfunction(member) else None
    return api


def _hooks(module):
    return {
        f"{module.__name__}.{name}": [parameter for parameter in parameters(value) if parameter[0] != "rules"]
        for name, value in vars(module).items()
        if hasattr(value, "playmat_spec")
    }


def _commands_and_flags(command_line, command):
    yield command_line
    for parameter in command.params:
        for flag in parameter.opts + parameter.secondary_opts:
            if flag.startswith("-"):
                yield f"{command_line} {flag}"
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from _commands_and_flags(f"{command_line} {name}", command.get_command(None, name))
