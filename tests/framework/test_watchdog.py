"""A rule that loops for ever, or exits, is named with its line, and playmat leaves cleanly."""

import os
import signal
import subprocess
import sys
import threading
import time

import pytest

import playmat

LOOP = """
    @playmat.rule
    def {hook}(rules):
        print("looping", flush=True)
        while True:
            try:
                rules.worth(None, 1)
            except Exception:
                pass
"""
NAMED = r"variant spin does not return \(spin\.py, line \d, in "
SLOW_BOT = """
    import time

    def think(sight):
        until = time.monotonic() + 0.3
        while time.monotonic() < until:
            sight.rules.legal_actions(sight.state, 0)
        return playmat.Plan("add 1")

    bot = playmat.Bot("slow", think)
"""


def test_the_looping_rule_is_named_and_not_those_that_it_calls(tally):
    match = tally(spin=LOOP.format(hook="after_action"), more="@playmat.rule\ndef worth(result):\n    return result")
    with playmat.Watchdog(0.1) as watchdog, pytest.raises(playmat.RuleError, match=NAMED + "after_action"):
        match.submit(0, "add 1")
    assert len(watchdog.hangs) == 1 and match.state.table == 0


def test_only_the_table_whose_rule_hangs_fails_on_any_thread(tally, tally_file):
    files, banners = [tally_file, tally.file("spin", LOOP.format(hook="note"))], []

    def serve():
        with playmat.Watchdog(0.1):
            for variants in (["spin"], []):
                host = playmat.Host(playmat.Setup("tally", ["A", "B"], variants=variants, plugins=files))
                banners.append(host.scene().banner)

    (thread := threading.Thread(target=serve, daemon=True)).start()
    thread.join(30)
    assert "spin does not return" in banners[0] and banners[1] == ""


def test_a_bot_may_think_for_long_unless_it_is_given_a_limit(tally_file, plugin):
    setup = playmat.Setup("tally", ["A:slow", "B"], plugins=[tally_file, plugin("slow", SLOW_BOT)])
    with playmat.Watchdog(0.15):
        (contest := playmat.Contest(setup)).advance(10)
    assert contest.match.state.table == 1
    with playmat.Watchdog(bot_patience=0.04), pytest.raises(playmat.RuleError, match="bot slow does not return"):
        playmat.Contest(setup).advance(10)


@pytest.mark.parametrize("command", ["play", "check"])
@pytest.mark.parametrize(
    ("source", "said"),
    [
        (LOOP.format(hook="after_action"), "spin does not return (spin.py, line "),
        ("import sys\n@playmat.rule\ndef after_action():\n    sys.exit()", "spin failed (spin.py, line 5"),
        ("import sys\n@playmat.rule\ndef series():\n    yield sys.exit(0)", "it called sys.exit(0)"),
    ],
)
def test_a_command_fails_by_itself(cli, tally, tally_file, monkeypatch, command, source, said):
    monkeypatch.setenv("PLAYMAT_PATIENCE", "0.4")
    result = cli(command, "tally", "--plugin", tally_file, "--plugin", tally.file("spin", source), "--variant", "spin")
    assert result.exit_code == 1 and said in result.output


@pytest.mark.slow
def test_a_display_that_is_closed_from_another_thread_does_not_wait(cli, tally, tally_file, plugin, monkeypatch):
    monkeypatch.setenv("PLAYMAT_PATIENCE", "inf")
    source = """
        import threading

        def open(host, options):
            threading.Timer(0.2, setattr, (host, "closed", True)).start()
            return playmat.Display()

        renderer = playmat.Renderer("impatient", open, live=False)
    """
    files = [tally_file, tally.file("spin", LOOP.format(hook="after_action")), plugin("impatient", source)]
    result = cli("play", "tally", *(f"--plugin={file}" for file in files), "--variant=spin", "--renderer=impatient")
    assert result.exit_code == 1 and "spin does not return" in result.stderr


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_sigterm_names_the_rule_and_says_how_to_go_on(tally, tally_file, tmp_path):
    files = [f"--plugin={file}" for file in (tally_file, tally.file("spin", LOOP.format(hook="after_action")))]
    command = [sys.executable, "-m", "playmat", "play", "tally", *files, "--variant=spin", "--log", tmp_path / "log"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        time.sleep(2.5)
        process.terminate()
        said = process.communicate()[1]
    assert process.returncode == 143 and "spin does not return" in said and "playmat resume" in said


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_a_programs_own_signal_handler_may_still_exit(tally):
    match = tally(slow="import signal\n@playmat.rule\ndef after_action():\n    signal.raise_signal(signal.SIGUSR1)")
    before = signal.signal(signal.SIGUSR1, lambda *_: sys.exit(3))
    try:
        with pytest.raises(SystemExit):
            match.submit(0, "add 1")
    finally:
        signal.signal(signal.SIGUSR1, before)
