"""Groups of rules, names, and set-ups that are passed on."""

import pytest

import playmat
from playmat import ui
from playmat.support import paths
from playouts import players


def guided(game, *names, **rules):
    return playmat.Host(playmat.Setup(game, players(*names), **rules), guided=True)


def test_rules_are_folded_under_those_in_force_and_a_problem_is_never_folded_away():
    host = guided("blink", "Ann", "Bot:easy", variants=["league"])
    host.control("menu")
    controller = ui.Controller(host)
    controller.update()
    menu = controller.menu

    def shown():
        return {row.id: row.label for row in menu.rows}

    ids = list(shown())
    folds = [name for name in ids if name.startswith("group.")]
    assert ids.index("in-force") < ids.index("adviser.fairness") < min(map(ids.index, folds))
    assert "League" in shown()["in-force"] and "1 on" in shown()["group.Several games"]
    assert not any(name.startswith("variant.") for name in ids)
    menu.click("group.Several games")
    menu.click("variant.tournament")
    menu.click("group.Several games")
    assert [name for name in shown() if name.startswith("variant.")] == ["variant.tournament"]


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \ufe0f", "\u0301"])
def test_an_invisible_name_is_refused(name):
    form = ui.SetupForm()
    form.set("player.0.name", name)
    assert form.setup is None
    assert "cannot be seen" in next(row.problem for row in form.rows if row.id == "player.0.name")


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("\u0410nn", "Ann"),
        ("An\u200bn", "Ann"),
        ("\uff21nn", "Ann"),
        ("lan", "Ian"),
        ("Jo  B", "Jo B"),
        ("B\u03bfb", "Bob"),
    ],
)
def test_a_name_that_looks_like_another_is_refused(name, other):
    assert "looks the same as" in ui.name_problem(name, ["Cy", other])


def test_names_that_can_be_told_apart_are_accepted():
    names = ["Zoe", "Zoë", "Ali", "All", "Аня", "Оля", "美咲", "美優", "🐱", "🐶", "Bot 2", "Bot 3"]
    assert [ui.name_problem(name, names[:number]) for number, name in enumerate(names)] == [""] * len(names)


def test_save_names_the_files_of_the_plugin_folder_that_the_set_up_needs(tmp_path):
    paths.plugin_folder().mkdir(parents=True)
    for name in ("needed", "unused"):
        source = f'import playmat\nvariant = playmat.Variant("{name}", games="blink")\n'
        source += "@playmat.rule\ndef hand_size():\n    return 4"
        (paths.plugin_folder() / f"{name}.py").write_text(source)
    form = ui.SetupForm()
    form.set("variant.needed", "on")
    form.set("file", str(tmp_path / "friday"))
    form.press("save")
    saved = (tmp_path / "friday.toml").read_text()
    assert "needed.py" in saved and "unused" not in saved
    assert "It needs needed.py" in next(row.label for row in form.rows if row.id == "said")
    form.press("open")
    assert "needed" in form.setup.variants


def test_a_player_who_takes_over_is_shown_everywhere_and_the_log_still_replays(cli):
    recorder = playmat.Recorder()
    setup = playmat.Setup("paintbrush", players("Ann", "Bob"), variants=["league"])
    host = playmat.Host(setup, recorder=recorder, guided=True)
    host.rename({"Bob": "Cy"})
    assert {row[0] for row in host.scene().standings.rows} == {"Ann", "Cy"}
    for control in ("next", "ready"):
        host.control(control)
        host.tick(0)
    host.viewer("Ann", controls="concede").control("concede")
    host.tick(5000)
    assert host.scene().banner == "Champion: Cy"
    recorder.close()
    assert cli("replay", recorder.path, "--renderer", "none").exit_code == 0
    with pytest.raises(playmat.SetupError, match="two players"):
        host.rename({"Bob": "Ann"})


def test_in_a_lobby_a_head_start_and_hints_go_to_nobody_until_somebody_is_chosen():
    form = playmat.ui.SetupForm(local=False)
    form.set_players([playmat.Player("Mum"), playmat.Player("Lily")])
    form.set("variant.handicap", "on")
    form.set("variant.hints", "on")
    assert form.setup is None
    assert next(row.problem for row in form.rows if row.id == "start") == "Who is helped: choose one."
    form.set("options.handicap.seat", "Lily")
    assert form.setup.options == {"handicap": {"player": "Lily"}, "hints": {"players": []}}
