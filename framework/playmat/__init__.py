"""Tabletop games whose rules you can change.

The names in `__all__`, and those of the modules `scene`, `inputs`, `ui`, `testing` and `cli`, are the public API.
"""

import importlib
from typing import TYPE_CHECKING

from playmat.support import lazy_names

if TYPE_CHECKING:
    from playmat import inputs, scene, ui
    from playmat.config.setup import Player, Setup
    from playmat.engine.rules import Rules
    from playmat.errors import PlaymatError, Refused, RuleError, SetupError
    from playmat.live.display import Control, Display
    from playmat.live.host import Host
    from playmat.live.paces import Pace
    from playmat.live.viewer import Viewer
    from playmat.loading.child_process import ChildProcess
    from playmat.loading.declarations import Advice, Adviser, Bot, Game, Offer, Renderer, Variant
    from playmat.loading.handicaps import Handicap
    from playmat.loading.hooks import hook, rule
    from playmat.loading.options import PlayerName, option
    from playmat.loading.phrases import Phrases, SlotChoice
    from playmat.loading.watchdog import Watchdog
    from playmat.log.recorder import Recorder
    from playmat.model.actions import Action
    from playmat.model.bus import Bus
    from playmat.model.dice import Dice
    from playmat.model.events import (
        Acted,
        ActionRefused,
        Event,
        GameEnded,
        GameStarted,
        ListenerFailed,
        Notice,
        PhaseEntered,
        Reset,
        Rolled,
        SeriesEnded,
        Undone,
    )
    from playmat.model.positions import position_fields
    from playmat.model.series import Fixture, GameRecord, Standing
    from playmat.model.state import PastGame, Result, State, Step
    from playmat.model.state_machine import Phase
    from playmat.play.bots import Plan, Sight
    from playmat.play.contest import Contest
    from playmat.play.match import Match
    from playmat.play.new_match import new_match
    from playmat.sentences.arguments import This
    from playmat.sentences.firing import HouseRuleUsed
    from playmat.support.files import write_text
    from playmat.support.text import counted, listed, printable, who

__all__ = [
    "Acted",
    "Action",
    "ActionRefused",
    "Advice",
    "Adviser",
    "Bot",
    "Bus",
    "ChildProcess",
    "Contest",
    "Control",
    "Dice",
    "Display",
    "Event",
    "Fixture",
    "Game",
    "GameEnded",
    "GameRecord",
    "GameStarted",
    "Handicap",
    "Host",
    "HouseRuleUsed",
    "ListenerFailed",
    "Match",
    "Notice",
    "Offer",
    "Pace",
    "PastGame",
    "Phase",
    "PhaseEntered",
    "Phrases",
    "Plan",
    "Player",
    "PlayerName",
    "PlaymatError",
    "Recorder",
    "Refused",
    "Renderer",
    "Reset",
    "Result",
    "Rolled",
    "RuleError",
    "Rules",
    "SeriesEnded",
    "Setup",
    "SetupError",
    "Sight",
    "SlotChoice",
    "Standing",
    "State",
    "Step",
    "This",
    "Undone",
    "Variant",
    "Viewer",
    "Watchdog",
    "counted",
    "hook",
    "inputs",
    "listed",
    "new_match",
    "option",
    "position_fields",
    "printable",
    "rule",
    "scene",
    "ui",
    "who",
    "write_text",
]

# Each name is imported when it is first used, which keeps `playmat --help` and shell completion quick.
_HOMES = {
    "config.setup": "Player Setup",
    "engine.rules": "Rules",
    "errors": "PlaymatError Refused RuleError SetupError",
    "live.display": "Control Display",
    "live.host": "Host",
    "live.paces": "Pace",
    "live.viewer": "Viewer",
    "loading.declarations": "Advice Adviser Bot Game Offer Renderer Variant",
    "loading.handicaps": "Handicap",
    "loading.hooks": "hook rule",
    "loading.options": "PlayerName option",
    "loading.phrases": "SlotChoice Phrases",
    "loading.watchdog": "Watchdog",
    "log.recorder": "Recorder",
    "model.actions": "Action",
    "model.bus": "Bus",
    "model.dice": "Dice",
    "model.events": "Acted ActionRefused Event GameEnded GameStarted ListenerFailed Notice Rolled "
    "PhaseEntered Reset SeriesEnded Undone",
    "model.positions": "position_fields",
    "model.series": "Fixture GameRecord Standing",
    "model.state": "PastGame Result State Step",
    "model.state_machine": "Phase",
    "play.bots": "Plan Sight",
    "play.contest": "Contest",
    "play.match": "Match",
    "play.new_match": "new_match",
    "loading.child_process": "ChildProcess",
    "sentences.arguments": "This",
    "sentences.firing": "HouseRuleUsed",
    "support.files": "write_text",
    "support.text": "counted listed printable who",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name in ("inputs", "scene", "ui"):
            return importlib.import_module(f"playmat.{name}")
        return lazy_names.import_name(__name__, name, _HOMES)

    def __dir__():
        return __all__
