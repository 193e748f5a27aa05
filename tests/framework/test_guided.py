"""A guided host: the ready screen, hand-overs, consent, conceding, and what an evening remembers."""

import re

import attrs
import pytest

import playmat
from framework.secret_games import HANDS
from framework.test_contest import TWICE
from playouts import heard, players

DICE = "@playmat.rule\ndef after_action(step):\n    step.random.random()"
TOTAL = "@playmat.rule\ndef note(state):\n    return f'{state.table}'"
RACE = """
    @attrs.frozen
    class Grab(playmat.Action):
        def allowed(self, seat):
            return seat == 0

        def apply(self, step, seat):
            step.end([seat], "grabbed")

    game = playmat.Game("race", real_time=True, actions=[Grab], how_to_play="Grab it")

    @playmat.rule
    def set_up():
        return 0

    @playmat.rule
    def scene():
        from playmat.scene import Card, Hand, Scene, grid
        face = grid([0], columns=1, action="", seat=None).things[0].face
        return Scene(tuple(Hand(f"hand-{n}", n, ((0, 1 - 2 * n),), (Card(f"ace-{n}", face),)) for n in (0, 1)))
"""


def offered(viewer):
    return [control.name for control in viewer.controls]


def move(viewer, seat, action):
    viewer.attempt(seat, action)
    viewer.tick(0)


@pytest.fixture
def guided(tally_file, tally, plugin):
    def start(*specs, game="tally", ready=True, recorder=None, options=None, **variants):
        source = {"hands": HANDS.format(real_time=False), "race": RACE}.get(game)
        files = [plugin(game, source) if source else tally_file, *(tally.file(*one) for one in variants.items())]
        setup = playmat.Setup(game, players(*specs), variants=[*variants], plugins=files, seed=1, options=options or {})
        host = playmat.Host(setup, guided=True, recorder=recorder)
        if ready:
            host.control("ready")
            host.tick(3000 * host.real_time)
        return host

    return start


def test_play_waits_until_every_person_is_ready(guided):
    host = guided("Bot:normal", "Ann", "Bo", ready=False, options={"tally": {"goal": 7}})
    ann, bo = (host.viewer(name, controls="ready") for name in ("Ann", "Bo"))
    ann.control("ready")
    host.tick(5000)
    assert (host.showing, host.stage, host.time, ann.scene().banner) == ("ready", "set-up", 0, "Waiting for Bo")
    assert host.briefing()[0][1].endswith("\nThe total that wins: 7.")
    bo.control("ready")
    host.tick(100)
    assert (host.showing, host.scene().turn) == ("table", 1)


def test_bots_alone_do_not_wait(guided):
    assert guided("A:normal", "B:normal", ready=False).showing == "table"


def test_a_secret_hand_shows_only_once_the_screen_is_handed_over(guided):
    host = guided("Ann", "Bo", game="hands")
    events = heard(host.bus, playmat.Event)
    host.control("reveal")
    assert "ann-0" in repr(host.scene())
    move(host, 0, "play ann-0")
    move(host, 1, "play bo-0")
    assert (host.scene().banner, host.scene().turn) == ("Pass the screen to Bo", 1)
    assert host.scene().moves == ("Ann: play ann-0",)
    assert not re.search("ann-[^0]|bo-", repr(host.scene()))
    assert "ann-1" in repr(events)
    host.control("reveal")
    assert "bo-0" in repr(host.scene())


def test_an_event_for_the_next_player_waits_for_the_hand_over(guided):
    whisper = """
        @attrs.frozen
        class Whisper(playmat.Event):
            def seen_by(self, seat):
                return seat == 1

        @playmat.rule
        def after_action(step):
            step.emit(Whisper())
    """
    host = guided("Ann", "Bo", game="hands", whisper=whisper)
    events = heard(host.bus, playmat.Event)
    host.control("reveal")
    move(host, 0, "play ann-0")
    assert "Whisper" not in repr(events)
    host.control("reveal")
    assert "Whisper" in repr(events)


def test_the_shared_screen_knows_nothing_of_those_who_play_elsewhere(guided):
    host = guided("Ann", "Bo", game="hands")
    host.elsewhere = ["Ann"]
    refusals = heard(host.bus, playmat.ActionRefused)
    host.viewer("Ann").attempt(0, "play bo-0")
    host.tick(0)
    assert (host.people, refusals, host.refusal(0, "play ann-0").code) == ((1,), [], "not-your-seat")
    assert "ann-" not in repr(host.scene())


def test_a_pause_hides_the_cards(guided):
    host = guided("Ann", "Bo", game="race")
    assert "ace-0" in repr(host.scene())
    host.control("pause")
    assert [card.face for card, _ in host.scene().cards()] == [None, None]
    assert "ace-0" not in repr(host.scene())


@pytest.mark.parametrize("control", ["undo", "reset"])
@pytest.mark.parametrize(("answer", "total"), [("allow", "0"), ("refuse", "1")])
def test_going_back_past_a_roll_must_be_allowed(guided, control, answer, total):
    host = guided("Ann", "Bo", dice=DICE, total=TOTAL)
    move(host, 0, "add 1")
    host.control(control)
    assert "May Ann " in host.scene().banner and host.scene().notes == ("1",) and not host.scene().gestures
    host.control(answer)
    assert host.scene().notes == (total,) and host.scene().gestures


def test_an_undo_with_nothing_revealed_needs_only_the_consent_of_other_screens(guided):
    host = guided("Ann", "Bo", total=TOTAL)
    move(host, 0, "add 1")
    host.control("undo")
    assert host.scene().notes == ("0",)
    move(host, 0, "add 2")
    ann, bo = (host.viewer(name, controls=["undo", "allow", "refuse"]) for name in ("Ann", "Bo"))
    ann.control("undo")
    ann.control("allow")
    assert (offered(ann), offered(bo), host.scene().notes) == (["refuse"], ["allow", "refuse"], ("2",))
    bo.control("allow")
    assert host.scene().notes == ("0",)


def test_a_concession_ends_the_game_and_is_logged_with_the_score_so_far(guided, tmp_path):
    recorder = playmat.Recorder(tmp_path / "log.jsonl")
    host = guided("Ann", "Bot:normal", recorder=recorder)
    for _ in range(2):
        host.control("again")
        host.control("concede")
    assert (host.scene().banner, host.scene().winners) == ("A win for Bot by concession", (1,))
    assert host.scene().caption == "Games won: Ann 0, Bot 2"
    recorder.close()
    resumed = playmat.Recorder().resume(tmp_path / "log-2.jsonl", host.setup.plugins)
    assert resumed.games[0].result == playmat.Result([1], "conceded")
    assert resumed.match.state.earlier == (playmat.PastGame([0, 1], [1], "conceded"),)


def test_the_replay_is_watched_from_the_result_and_leads_back_to_it(guided, tmp_path):
    host = guided("Ann", "Bo", recorder=playmat.Recorder(tmp_path / "log.jsonl"), options={"tally": {"goal": 2}})
    move(host, 0, "add 2")
    host.control("replay")
    host.tick(0)
    assert host.scene().prompt.startswith("Replay") and not host.people
    host.control("leave-replay")
    assert (host.scene().banner, host.people) == ("A win for Ann", (0, 1))


def test_the_champion_cannot_be_skipped(guided):
    host = guided("Ann", "Bo", twice=TWICE, options={"tally": {"goal": 2}})
    move(host, 0, "add 2")
    host.control("next")
    move(host, 0, "add 2")
    host.tick(1000)
    for _ in range(2):
        host.control(next((one.name for one in host.controls if one.key == "enter"), ""))
    assert host.scene().banner == "Champion: Bo"
    host.tick(1100)
    assert "again" in offered(host)


def test_a_race_has_a_time_and_a_personal_best(guided):
    host, captions = guided("Ann", "Bo", game="race", recorder=playmat.Recorder()), []
    for ms in (5000, 7000, 4000):
        host.tick(ms)
        move(host, 0, "grab")
        captions.append(host.scene().caption.rpartition("· ")[2])
        host.control("again")
    assert captions[1:] == ["Time 7.0 s, Ann's best is 5.0 s", "Time 4.0 s, a personal best for Ann!"]


def test_the_only_one_who_can_play_is_nudged_once(guided):
    host = guided("Ann", "Bo", game="race")
    notices = heard(host.bus, playmat.Notice)
    host.tick(host.next_due - 1)
    assert not notices
    for _ in range(30):
        host.tick(1000)
    assert [host.say(one) for one in notices] == ["Ann: look again! Only you can play"]


def test_two_people_keep_their_sides_of_the_screen_when_they_swap_seats(guided):
    host, sides = guided("Ann", "Bo", game="race", twice=TWICE), []
    for _ in range(2):
        sides.append({host.players[hand.seat].name: hand.places[0][1] for hand in host.scene().things})
        host.tick(3000)
        move(host, 0, "grab")
        host.control("next")
    assert host.players[0].name == "Bo" and sides[0] == sides[1]


def test_a_bot_can_take_a_seat_in_mid_game(guided):
    host = guided("Ann", "Bo")
    move(host, 0, "add 1")
    host.seat_bot("Bo", "normal")
    host.tick(1000)
    assert (host.people, host.scene().turn) == ((0,), 0)


def test_a_team_wins_together_and_a_lock_says_why_and_for_how_long(guided):
    teams = """
        @playmat.rule
        def sides():
            return [(0, 2), (1,)]

        @playmat.rule
        def on_start(step):
            step.start_timer("nap", 2500)

        @playmat.rule
        def must_wait(state, seat):
            return "asleep" if seat == 1 and state.time_left("nap") else None
    """
    host = guided("Ann", "Bo", "Cy", teams=teams, options={"tally": {"goal": 1}})
    assert [str(lock) for lock in host.scene().locks] == ["asleep (3 s)"]
    host.tick(1000)
    assert [lock.seconds for lock in host.scene().locks] == [2]
    move(host, 0, "add 1")
    assert (host.scene().banner, [badge.side for badge in host.scene().badges]) == ("A win for Ann and Cy", [0, 1, 0])


OPEN_HANDED = """
    from playmat.scene import Card, Gesture, Hand, Scene, grid

    @playmat.rule
    def scene(state, viewer):
        face, card = grid([0], columns=1, action="", seat=None).things[0].face, state.table[state.turn][0]
        hand = Hand("hand", state.turn, ((0, 0),), (Card(card, face),))
        return Scene((hand,), (Gesture(state.turn, f"play {card}", card),))
"""


def test_a_hand_over_hides_the_hand_of_a_game_that_shows_it_to_anybody(guided):
    host = guided("Ann", "Bo", game="hands", careless=OPEN_HANDED)
    assert "ann-0" not in repr(host.scene()) + repr(host.covered_scene())
    host.control("reveal")
    assert "ann-0" in repr(host.scene())


def test_nobodys_scene_is_built_during_a_hand_over(guided):
    named = """
        @playmat.rule
        def scene(viewer):
            return playmat.scene.Scene(badges=(playmat.scene.Badge(0, f"for {viewer}"),))
    """
    host = guided("Ann", "Bo", game="hands", named=named)
    assert host.scene().badges[0].text == "for None"


def test_a_timers_secret_for_the_player_who_is_to_take_the_screen_waits_too(guided):
    whisper = """
        @attrs.frozen
        class Whisper(playmat.Event):
            def seen_by(self, seat):
                return seat == 0

        @playmat.rule
        def on_start(step):
            step.start_timer("whisper", 10)

        @playmat.rule
        def on_timer(step):
            step.emit(Whisper())
    """
    host = guided("Ann", "Bo", game="hands", whisper=whisper)
    events = heard(host.bus, playmat.Event)
    host.tick(20)
    assert not events
    host.control("reveal")
    assert len(events) == 1


def test_the_table_says_what_it_waits_for_and_from_whom(guided):
    host = guided("Ann", "Bo", twice=TWICE, ready=False, options={"tally": {"goal": 2}})

    def waiting_after(control):
        host.control(control)
        return host.waiting.what, *host.waiting.who

    assert waiting_after("menu") == ("choose",)
    assert waiting_after("close-menu") == ("ready", "Ann", "Bo")
    assert waiting_after("ready") == ("play", "Ann")
    assert waiting_after("pause") == ("resume",)
    host.hold("cable", "The cable is out")
    assert waiting_after("resume") == ("hold",)
    host.hold("cable", None)
    assert waiting_after("concede") == ("next",)
    assert waiting_after("next") == ("play", "Bo")
    assert waiting_after("concede") == ("again",)


def test_a_race_waits_for_its_count_in_and_a_shared_screen_for_its_hand_over(guided):
    race = guided("Ann", "Bo", game="race", ready=False)
    race.control("ready")
    assert race.waiting.what == "count-in"
    race.tick(3000)
    assert (race.waiting.what, race.waiting.who) == ("play", ("Ann", "Bo"))
    cards = guided("Ann", "Bo", game="hands")
    assert (cards.waiting.what, cards.waiting.who, cards.viewer("Ann").waiting.what) == ("reveal", ("Ann",), "play")


def test_the_score_follows_a_person_to_another_seat(guided):
    host = guided("Ann", "Bo")
    host.control("concede")
    host.start(attrs.evolve(host.setup, players=players("Bo", "Cy", "Ann")))
    assert host.scene().caption == "Games won: Bo 1, Cy 0, Ann 0"


SECRET_BOARD = """
    from playmat.scene import Badge, Scene, Spot, Square, pawn

    @playmat.rule
    def scene(state, viewer):
        ship = attrs.evolve(pawn(0), name=f"ship of seat {{state.turn}}")
        badges = () if viewer is None else (Badge(viewer, "ship ahead"),)
        return Scene(({kind}("cell", (0, 0), face=ship),), badges=badges)
"""


@pytest.mark.parametrize("kind", ["Square", "Spot"])
@pytest.mark.parametrize("command", ["pause", "help", "quit"])
def test_secret_pieces_on_a_board_are_hidden_in_a_hand_over_a_pause_and_the_help(guided, kind, command):
    host = guided("Ann", "Bo", game="hands", board=SECRET_BOARD.format(kind=kind))
    assert "ship" not in repr(host.scene())
    host.control("reveal")
    assert "ship of seat 0" in repr(host.scene())
    playmat.ui.Controller(host).command(command)
    assert "ship" not in repr(host.scene())


SERIES_WITH_SEATS = """
    from playmat import who
    from playmat.scene import Bracket, Pairing, Standings

    variant = playmat.Variant("named", players=2, seats=2)

    @playmat.rule
    def series(entrants):
        rows = tuple((name, f"v {who(0)}") for name in entrants)
        standings = Standings(f"{who(0)} leads {entrants[0]}", (who(0),), rows, entrants)
        bracket = Bracket(((Pairing(entrants, note=f"{who(0)} starts"),),), (f"Round of {who(0)}",))
        yield playmat.Fixture(entrants[::-1], f"{who(0)} at home", bracket, standings=standings)
        return playmat.Standing(entrants[0], bracket, standings=standings)
"""


@pytest.mark.parametrize("first", ["Ann", "<seat 1>", "A <seat 0> fan"])
def test_standings_and_brackets_show_names_for_seats_and_leave_peoples_own_names_alone(guided, first):
    host = guided(first, "Bo", named=SERIES_WITH_SEATS, ready=False)
    events = heard(host.bus, playmat.Event)
    host.tick(0)
    before = host.scene()
    for control in ("next", "ready", "concede", "next"):
        host.control(control)
    assert (before.banner, host.scene().banner) == (f"Bo at home: Bo against {first}", f"Champion: {first}")
    for shown in (before, events[0], events[-1], host.scene()):
        assert attrs.astuple(shown.standings, recurse=False) == (
            f"Bo leads {first}",
            ("Bo",),
            ((first, "v Bo"), ("Bo", "v Bo")),
            (first, "Bo"),
        )
        assert shown.bracket.lines() == ["Round of Bo", f"  {first} v Bo (Bo starts)"]
