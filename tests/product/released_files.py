"""Pins a release: writes its names, examples and stored files to a new folder, for `test_released.py` to read.

Run it with the release's own Python: `RELEASE/.venv/bin/python tests/product/released_files.py RELEASE FOLDER`.
"""

import contextlib
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import attrs
from released_api import describe, public_members, sample_objects
from released_race import win_a_race

import playmat
from playmat import ui
from playmat.inputs import Attempt, Concede, NextGame, Reset, Undo

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
NAMESAKES = {
    "match.state": {"count", "index", "memory"},
    "blink.state.table": {"count", "face_up", "index"},
    "paintbrush.state.table": {"cluster", "count", "index", "of", "wet"},
    "controller": {"how_to_play", "leaving"},
    "controller.menu": {"click", "form", "press", "step", "type"},
    "controller.selection": {"drop", "favour", "take"},
    "controller.selection.gestures": {"buttons", "cards", "scene", "waiting"},
}
"""Members that are not public, though the manual uses the same word for something else."""


def write_json(path, mapping):
    """Writes one key on each line, so that the file can be searched."""
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in mapping.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def pin_names(release, folder):
    manual = "\n".join(path.read_text() for path in (release / "docs").rglob("*.md"))
    words_in_code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))

    api = describe()
    for module in (playmat, ui):
        for name in module.__all__:
            value = getattr(module, name)
            # Programs are handed a `Viewer` or a `Selection`. The manual does not say how to make one.
            if isinstance(value, type) and not attrs.has(value) and not re.search(rf"\b{name}\(", manual):
                api[f"{module.__name__}.{name}"] = None
    write_json(folder / "api.json", api)

    members = {
        expression: sorted(words_in_code.intersection(public_members(value)) - NAMESAKES.get(expression, set()))
        for expression, value in sample_objects().items()
    }
    write_json(folder / "members.json", members)


def pin_examples(release, folder):
    with zipfile.ZipFile(folder / "examples.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted((release / "examples").rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                archive.write(path, path.relative_to(release))


def play_at_random(contest, moves, pause_ms=400):
    """Makes that many legal moves for the people, or fewer if the game ends."""
    choices = random.Random(contest.setup.seed + contest.match.time)
    while moves and not contest.game_over:
        contest.advance(pause_ms)
        attempts = [
            Attempt(seat, action)
            for seat, player in enumerate(contest.players)
            if not player.bot
            for action in contest.match.legal_actions(seat)
        ]
        if attempts:
            contest.apply(choices.choice(attempts))
            moves -= 1


def whole_contest(contest):
    play_at_random(contest, 5000)
    while not contest.finished:
        contest.apply(NextGame())
        play_at_random(contest, 5000)


def mistakes(contest):
    for _ in range(4):
        play_at_random(contest, 3)
        contest.apply(Attempt(0, f"play {contest.match.state.table.hand(0)[0]} 0"))
        contest.apply(Attempt(1, "nonsense"))
    whole_contest(contest)


def with_inputs(*inputs, moves_after=0):
    """Returns a script of six moves, then the inputs, and then further moves."""

    def script(contest):
        play_at_random(contest, 6)
        for given in inputs:
            contest.apply(given)
        play_at_random(contest, moves_after)

    return script


def scripts(release):
    """Yields the name, the set-up and the script of each log."""

    def setup(game, players, seed, *variants, **more):
        people = NAMES[:players] if isinstance(players, int) else players
        return playmat.Setup(game, people, seed=seed, variants=variants, **more)

    def example(game, players, seed, **more):
        return setup(game, players, seed, plugins=[release / "examples" / f"{game.replace('-', '_')}.py"], **more)

    short = {"options": {"move-limit": {"moves": 16}}}
    yield "blink-referee", setup("blink", 2, 1, "referee", "hat-trick", "wild"), mistakes
    yield "blink-freeze", setup("blink", 2, 2, "freeze", "piles", "hand-of-five"), mistakes
    yield "blink-no-guessing", setup("blink", ["Ann", "Bot:easy"], 3, "no-guessing", "sixty-seconds"), mistakes
    yield "blink-reshuffle", setup("blink", 2, 4, "reshuffle", "no-colour"), whole_contest
    yield "blink-three", setup("blink", 3, 5, "three-player", "switch-piles", "draw-your-own"), whole_contest
    yield "blink-teams", setup("blink", 4, 6, "teams"), whole_contest
    yield "blink-league", setup("blink", 3, 7, "league", "catch-up"), whole_contest
    yield "paintbrush", setup("paintbrush", 2, 1), whole_contest
    yield "paintbrush-variants", setup("paintbrush", 3, 2, "stones", "bleed", "two-moves", "first-to"), whole_contest
    yield "paintbrush-teams", setup("paintbrush", 4, 3, "teams", "move-limit", "capture", **short), whole_contest
    yield "paintbrush-series", setup("paintbrush", 3, 4, "winner-stays-on", "move-limit", **short), whole_contest
    yield "undo", setup("paintbrush", 2, 5), with_inputs(Undo(), Undo(3), moves_after=3)
    yield "concession", setup("paintbrush", 3, 6), with_inputs(Concede(1))
    yield "concession-undone", setup("paintbrush", 2, 7), with_inputs(Concede(0), Undo(), moves_after=3)
    yield "concession-undone-last", setup("paintbrush", 4, 8), with_inputs(Concede(1), Undo())
    yield "reset-keeping-choices", setup("paintbrush", 2, 9), with_inputs(Reset(keep=True), moves_after=5)
    yield "reset-undone", setup("paintbrush", 2, 10), with_inputs(Reset(), Undo(), moves_after=2)
    for players in (2, 3, 4):
        for seed in (1, 2):
            yield f"crazy-eights-{players}-{seed}", example("crazy-eights", players, seed), whole_contest
    yield "crazy-eights-pass", example("crazy-eights", 4, seed_with_a_pass(example)), whole_contest
    yield "crazy-eights-undo", example("crazy-eights", 3, 3), with_inputs(Undo(2), moves_after=500)
    for seed in (1, 2):
        yield f"checkers-{seed}", example("checkers", 2, seed), whole_contest
    for players in (2, 3, 6):
        yield f"pig-{players}", example("pig", players, players, options={"pig": {"goal": 30}}), whole_contest


def seed_with_a_pass(example):
    """Returns a seed for Crazy Eights in which somebody draws after all 31 cards of the stock are gone."""
    for seed in range(1000):
        contest = playmat.Contest(example("crazy-eights", 4, seed))
        events = []
        contest.bus.subscribe(playmat.Acted, events.append)
        whole_contest(contest)
        if [str(event.action) for event in events].count("draw") > 31:
            return seed
    raise LookupError("no seed has a pass")


def pin_logs(release, folder):
    folder.mkdir()
    for name, setup, script in scripts(release):
        log = folder / f"{name}.jsonl"
        contest = playmat.Contest(setup)
        with contextlib.closing(playmat.Recorder(log)) as recorder:
            recorder.record(contest)
            script(contest)
        plugins = [f"--plugin={path}" for path in setup.plugins]
        command = [sys.executable, "-m", "playmat", "replay", log, "--verify", "--json", *plugins]
        summary = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
        write_json(log.with_suffix(".json"), {"summary": summary, "position": contest.match.position()})


def pin_home(home, folder):
    win_a_race(pause_ms=300)
    shutil.copy(home / "best-times.json", folder)

    options = {"piles": {"count": 4}}
    setup = playmat.Setup("blink", ["Zoë", "Hawk:hard"], variants=["piles", "freeze"], options=options)
    assert ui.SetupForm(setup=setup).press("start")
    shutil.copy(home / "last-setup.toml", folder)


def pin_served_tables(release, home, folder):
    """Keeps a table in mid-game and one in its lobby. `{home}` stands for the folder that they were stored in."""
    sys.path.append(str(release / "tests"))
    from web.phones import Server

    with contextlib.closing(Server(home, "serve", "--port", 0)) as server:
        ann, bob = server.seated("paintbrush")
        for phone in (ann, bob):
            brush = phone.until(lambda phone=phone: phone.view.get("waiting"))
            assert phone.ask(phone.attempt_with(brush, phone.view["carries"][brush]["hints"][0]))["ok"]
        cy = server.open("blink", None, "easy", variants=["piles"])
        cy.sit(0, "Cy")
        tiles = sorted(thing["cell"] for thing in bob.things.values() if thing["kind"] == "tile")
        phones = {"Ann": ann, "Bob": bob, "Cy": cy}
        guests = {name: {"code": phone.code, "token": phone.token} for name, phone in phones.items()}
        server.stop()
    for path in (home / "logs").rglob("*.json*"):
        copy = folder / path.relative_to(home)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(path.read_text().replace(str(home), "{home}"))
    write_json(folder / "expected.json", {"guests": guests, "tiles": tiles, "turn": bob.view["turn"]})


def main(release, folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PLAYMAT_HOME"] = str(Path(scratch, "home"))
        pin_names(release, folder)
        pin_examples(release, folder)
        pin_logs(release, folder / "logs")
        pin_home(Path(scratch, "home"), folder)
        pin_served_tables(release, Path(scratch, "server"), folder / "served")


if __name__ == "__main__":
    main(*(Path(argument).absolute() for argument in sys.argv[1:]))
