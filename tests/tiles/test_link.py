"""Noise, loss, a pulled cable, and tiles that restart."""

import random
from functools import partial

import pytest

import playmat
from playmat_tiles.frames import Decoder, frame
from playmat_tiles.link import Link
from playmat_tiles.poses import Pose
from tiles.rig import CARD_ROWS, EIGHT, EmulatedCluster, Rig, Wire, paintbrush_script, race, setup_of

GAMES = 200
BATCHES = 4


def rig_on(cells, setup, spoiled):
    table = EmulatedCluster(cells)
    return Rig(setup, table, Wire(table, spoiled, setup.seed))


@pytest.mark.parametrize("serial_numbers", [[7] * 8, [0, 1, 2, 3, 4, 5, 9, 9], [0, 1, 1, 3, 4, 5, 6, 7]], ids=str)
def test_tiles_with_one_serial_number_are_named_as_the_cause(any_cluster, serial_numbers):
    rig = Rig(setup_of("paintbrush"), any_cluster(EIGHT, serial_numbers=serial_numbers))
    rig.until(lambda: any("same serial number" in notice for notice in rig.notices), most_ms=20_000)


def test_play_begins_once_the_tile_with_another_s_serial_number_is_taken_away(any_cluster):
    rig = Rig(setup_of("blink"), any_cluster([*CARD_ROWS, (2, 0)], serial_numbers=[0, 1, 2, 3, 4, 5, 6, 7, 7]))
    rig.until(lambda: any("same serial number" in notice for notice in rig.notices))
    rig.table.put(8, None)
    rig.until(lambda: rig.scene.gestures and rig.shows_the_cards())


def pull_the_cable(rig):
    rig.cable.plugged = False
    rig.until(lambda: "No answer" in rig.scene.banner)
    stopped = rig.host.time
    rig.wait(500)
    assert rig.host.time == stopped
    rig.cable.plugged = True


def paintbrush_on_tiles(seed, spoiled):
    setup, script, _ = paintbrush_script(seed, moves=8)
    rig = rig_on(EIGHT, setup, spoiled)
    rig.pick_up_brushes()
    pulled_at = seed % len(script) if spoiled else None
    for number, action in enumerate(script):
        rig.begin(action)
        if number == pulled_at:
            rig.wait(seed * 37 % 1400)
            pull_the_cable(rig)
        rig.until(lambda: len(rig.actions) > number)  # noqa: B023
    rig.until(rig.shows_the_board)
    return rig


def blink_on_tiles(seed, spoiled):
    rig, plays = rig_on(CARD_ROWS, setup_of("blink", seed=seed), spoiled), iter(range(100))
    rig.pressed = race(rig, seed, lambda: next(plays) == seed % 30 and spoiled and pull_the_cable(rig))
    return rig


def events_with_no_tiles(setup, attempts):
    """`attempts` are functions of the host that give a seat and an action, or `None` while it is too early."""
    host, events = playmat.Host(setup), []
    host.bus.subscribe(playmat.Event, lambda event: events.append(str(event)))
    for attempt in attempts:
        while not (made := attempt(host)):
            assert host.stage == "running" and host.time < 600_000
            host.tick(250)
        host.attempt(*made)
        host.tick(400)
    host.tick(10_000)
    return events


def paintbrush_events(seed):
    setup, script, _ = paintbrush_script(seed, moves=8)
    attempts = [lambda host, action=action: (host.scene(settled=True).turn, action) for action in script]
    return events_with_no_tiles(setup, attempts)


def blink_events(seed, pressed):
    def press(host, card):
        aimed = [(gesture.seat, host.aim(gesture)) for gesture in host.scene().gestures if gesture.pick == card]
        return aimed and not host.refusal(*aimed[0]) and aimed[0]

    return events_with_no_tiles(setup_of("blink", seed=seed), [partial(press, card=card) for _, card in pressed])


def check_games_on_a_bad_link(seed):
    """Plays a game of Paintbrush and one of Blink. Returns how many frames were spoiled."""
    painted, raced = paintbrush_on_tiles(seed, 0.05), blink_on_tiles(seed, 0.05)
    assert painted.events == paintbrush_events(seed), seed
    assert raced.events == blink_events(seed, raced.pressed), seed
    raced.until(raced.shows_the_winners)
    return painted.cable.mishaps + raced.cable.mishaps


@pytest.mark.slow
def test_a_game_on_a_bad_link_with_the_cable_pulled_goes_as_it_does_with_no_tiles():
    rig = paintbrush_on_tiles(seed=1, spoiled=0.05)
    assert rig.events == paintbrush_events(seed=1)
    assert rig.cable.mishaps > 5


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(BATCHES))
def test_many_games_on_a_bad_link_go_as_they_do_with_no_tiles(batch):
    assert sum(map(check_games_on_a_bad_link, range(batch, GAMES // 2, BATCHES))) > 1000


@pytest.mark.slow
@pytest.mark.parametrize("play", [paintbrush_on_tiles, blink_on_tiles])
@pytest.mark.parametrize("seed", range(3))
def test_a_clean_link_gives_the_same_game_and_lights_as_a_bad_one(play, seed):
    clean, bad = play(seed, 0), play(seed, 0.05)
    clean.wait(5000)
    bad.wait(5000)
    assert (clean.events, clean.table.pictures()) == (bad.events, bad.table.pictures())


def run(link, table, ms, start):
    for now in range(start, start + ms, 20):
        table.run(20)
        link.exchange(now)
    return start + ms


def test_no_click_is_lost_or_counted_twice(any_cluster):
    table, dice = any_cluster(EIGHT), random.Random(5)
    wire = Wire(table, spoiled=0.2)
    link = Link(wire)
    now, pressed = run(link, table, 30_000, 0), []
    tags = {pose.cell: tag for tag, pose in link.cluster.layout.items()}
    for number in range(60):
        wire.plugged = not 20 <= number < 30
        table.put(4, None if 40 <= number < 50 else Pose(EIGHT[4]))
        pressed.append(dice.choice([4, dice.randrange(8)]))
        table.press(pressed[-1])
        now = run(link, table, 500, now)
    run(link, table, 15_000, now)
    for kind in ("press", "single"):
        heard = sorted(click.tag for click in link.cluster.clicks if click.kind == kind)
        assert heard == sorted(tags[EIGHT[tile]] for tile in pressed)


def midgame(table):
    setup, script, match = paintbrush_script(4, moves=3)
    rig = Rig(setup, table)
    rig.pick_up_brushes()
    rig.play(*script[:4])
    rig.wait(3000)
    return rig, script[4], match


@pytest.mark.parametrize("tile", [0, 3], ids=["the cabled tile", "a relay"])
def test_a_tile_that_restarts_gets_its_picture_back(any_cluster, tile):
    rig, last, match = midgame(any_cluster(EIGHT))
    pictures = rig.table.pictures()
    rig.table.restart(tile)
    rig.until(lambda: rig.table.pictures() != pictures, every_ms=1)
    rig.until(lambda: rig.table.pictures() == pictures)
    rig.play(last)
    assert rig.match.position() == match.position()


@pytest.mark.slow
def test_the_match_waits_while_the_tiles_sleep(firmware_cluster):
    rig, last, match = midgame(firmware_cluster(EIGHT))
    rig.table.tell("sleep")
    rig.until(lambda: "press a tile to wake" in rig.scene.banner)
    rig.table.tell("wake")
    rig.play(last)
    assert rig.match.position() == match.position()


@pytest.mark.slow
def test_the_press_that_wakes_the_tiles_marks_no_square(firmware_cluster, examples):
    table = firmware_cluster([(q, r) for q in range(3) for r in range(3)])
    rig = Rig(setup_of("tic-tac-toe", plugins=[examples / "tic_tac_toe.py"]), table)
    rig.until(lambda: rig.scene.gestures)
    table.tell("sleep")
    rig.wait(3000)
    table.tell("wake")
    for marks in (0, 1):
        rig.click(4)
        rig.wait(8000)
        assert len(rig.actions) == marks


def test_a_table_at_rest_is_sent_nothing_but_heartbeats():
    rig, _, _ = midgame(EmulatedCluster(EIGHT))
    rig.cable.sent.clear()
    rig.wait(10_000)
    assert set(Decoder().feed(bytes(rig.cable.sent))) == {b""}


def test_a_tile_named_by_an_earlier_match_is_told_from_its_namesake():
    table = EmulatedCluster([*EIGHT, (9, 9)])
    link = Link(Wire(table))
    now = run(link, table, 6000, 0)
    table.tiles[8].name = table.tiles[1].name
    table.put(8, Pose((0, 2), 3))
    run(link, table, 6000, now)
    assert link.cluster.sure
    assert link.cluster.layout == {tile.tag: pose for tile, pose in zip(table.tiles, table.poses, strict=True)}


def test_a_tile_with_another_sketch_is_left_out_with_a_word():
    table = EmulatedCluster([*CARD_ROWS, (2, 1)])
    table.tiles[8].take = lambda packet, way: None
    rig = Rig(setup_of("blink"), table)
    rig.until(lambda: rig.scene.gestures)
    assert any("does not answer" in notice for notice in rig.notices)


def test_another_version_of_the_protocol_is_refused():
    table = EmulatedCluster(EIGHT)
    table.read = lambda: frame(b"\x00\x02 and more")
    with pytest.raises(playmat.SetupError, match=r"speak protocol 2.*flash them"):
        Rig(setup_of("blink"), table).step()


def test_a_port_that_only_babbles_holds_the_match_and_says_why(capsys):
    table, dice = EmulatedCluster(EIGHT), random.Random(1)
    table.read = lambda: dice.randbytes(60)
    rig = Rig(setup_of("blink"), table)
    rig.wait(5000)
    assert rig.host.time == 0
    assert "No answer from the tiles on the test wire" in capsys.readouterr().err
