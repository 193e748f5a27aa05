"""People first: the lobby through the messages of its pages, on virtual time."""

import base64

import pytest

from playmat_web import limits


def gather(table, *names):
    """The host's page and one for each further name, as they arrive with no place in mind."""
    phones = [table.phone(table.opener_token), *(table.phone() for _ in names[1:])]
    for phone, name in zip(phones, names, strict=True):
        phone.send("sit", name=name)
    return phones


def names(phone):
    return [place["name"] for place in phone.table["places"]]


def change(host, **rows):
    for row, value in rows.items():
        host.send("form-set", row=row, value=value)


def problems(phone):
    return {name: row["problem"] for name, row in phone.form.items() if row["problem"] and name != "start"}


def as_link(text):
    return base64.urlsafe_b64encode(text if isinstance(text, bytes) else text.encode()).decode().rstrip("=")


@pytest.mark.slow
def test_people_appear_as_they_arrive_and_the_host_adds_and_removes_bots(virtual):
    table = virtual("blink")
    (ann,) = gather(table, "Ann")
    assert ann.table["status"] == "Waiting for 1 more player." and not ann.table["can_start"]
    ben, cy = table.phone(), table.phone()
    ben.send("sit", name="Ben")
    cy.send("sit", name="Cy")
    assert names(cy) == ["Ann", "Ben", "Cy"] and cy.form["variant.three-player"]["value"] == "on"
    assert (ann.table["status"], ben.table["status"]) == ("Everybody is here.", "Waiting for Ann to start.")
    assert "Only Ann" in ben.refused("bot")
    ann.send("bot")
    assert cy.table["places"][3]["bot"] == "normal"
    ann.send("free", place=3)
    ann.send("free", place=1)
    assert names(ben) == ["Ann", "Cy"] and cy.table["you"]["place"] == 1
    assert ben.table["notice"] == "Ann took you out of the game."
    cy.leave()
    assert ann.table["status"] == "Waiting for Cy, who is away."


def test_one_message_starts_a_game_against_a_bot(virtual):
    (ann,) = gather(virtual("paintbrush"), "Ann")
    ann.send("start", with_bots=True)
    assert ann.view["players"] == [{"name": "Ann", "bot": None}, {"name": "Bot", "bot": "normal"}]


def test_a_full_lobby_says_so(virtual):
    table = virtual("blink", *["easy"] * limits.PLACES_PER_TABLE)
    (ann,) = gather(table, "Ann")
    assert "This table is full" in ann.table["notice"] and "full" in ann.refused("bot")


def test_each_game_has_a_card_whose_picture_shows_no_hand(virtual):
    (ann,) = gather(virtual("blink"), "Ann")
    cards = {card["title"]: card for card in ann.games["games"]}
    assert list(cards) == ann.form["game"]["choices"]
    assert {thing["kind"] for thing in cards["Paintbrush"]["picture"]["things"]} == {"tile"}
    hands = [thing for thing in cards["Crazy eights"]["picture"]["things"] if thing["kind"] == "hand"]
    assert hands and not any(card["face"] for hand in hands for card in hand["cards"])


def test_everybody_sees_the_rules_the_help_and_a_clash_and_only_the_host_changes_them(virtual):
    ann, ben = gather(virtual("blink"), "Ann", "Ben")
    change(ann, **{"variant.no-colour": "on"})
    assert ben.form["variant.no-colour"]["value"] == "on" and ben.form["variant.no-colour"]["group"] == "What matches"
    assert "Colour does not count" in dict(ben.lobby["help"])["No colour"]
    assert "Only Ann" in ben.refused("form-set", row="variant.wild", value="on")
    change(ann, **{"variant.matching": "on"})
    clash = problems(ann)["variant.matching"]
    assert ann.table["status"] == ann.refused("start") == clash and clash in ben.table["status"]
    assert ben.lobby["help"][0][0] == "How to play"


@pytest.mark.slow
def test_the_choices_survive_a_sleeping_phone_and_a_restart_even_while_they_clash(virtual):
    table = virtual("blink", house_rules=["Stars go on anything."])
    ann, _ = gather(table, "Ann", "Ben")
    change(ann, **{"variant.no-colour": "on", "variant.matching": "on", "variant.freeze": "on"})
    change(ann, **{"options.freeze.freeze_ms": "5s", "options.blink.grace_ms": "0,4"})
    assert (ann.form["options.freeze.freeze_ms"]["value"], ann.form["options.blink.grace_ms"]["value"]) == ("5", "0.4")
    ann.leave()
    table.restart()
    back = table.phone(table.opener_token)
    assert back.form == ann.form and problems(back) and back.lobby["house_rules"] == ["Stars go on anything."]


@pytest.mark.slow
def test_a_head_start_and_hints_follow_the_person(virtual):
    table = virtual("blink")
    ann, dad, ben = gather(table, "Ann", "Dad", "Ben")
    change(ann, **{"variant.handicap": "on", "options.handicap.seat": "Ben", "variant.hints": "on"})
    change(ann, **{"options.hints.seats.0": "off", "options.hints.seats.2": "on"})
    dad.send("stand")
    dad.send("sit")
    ben.send("name", name="Benny")
    assert names(ann) == ["Ann", "Benny", "Dad"]
    ann.send("start")
    options = table.served.table.setup.options
    assert (options["handicap"]["player"], list(options["hints"]["players"])) == ("Benny", ["Benny"])


def test_a_head_start_does_not_go_to_whoever_takes_the_seat_that_was_kept_for_another(virtual):
    table = virtual("blink")
    (ann,) = gather(table, "Ann")
    file = 'game = "blink"\nplayers = ["Ann", "Ben"]\nvariants = ["handicap"]\n[options.handicap]\nplayer = "Ben"'
    ann.send("load", file=as_link(file))
    table.phone().send("sit", name="Dad")
    assert problems(ann) == {"options.handicap.seat": "Who is helped: choose one."}
    table.phone().send("sit", name="Ben")
    assert ann.form["options.handicap.seat"]["value"] == "Ben" and not problems(ann)


@pytest.mark.slow
def test_a_set_up_is_passed_to_another_table_and_only_fills_in_its_form(virtual):
    first = virtual("blink", None, "hard", house_rules=["Stars go on anything."])
    (ann,) = gather(first, "Ann")
    change(ann, **{"variant.freeze": "on", "options.freeze.cards": "3"})
    file = ann.lobby["file"]
    text = base64.urlsafe_b64decode(file + "==").decode()
    assert not any(word in text for word in ("plugins", ".py", "seed"))

    cy, di = gather(virtual("paintbrush"), "Cy", "Di")
    cy.send("load", file=file)
    assert (di.showing, di.table["title"]) == ("lobby", "Blink")
    assert [(place["guest"], place["bot"]) for place in di.table["places"]] == [
        ("Cy", None),
        (None, "hard"),
        ("Di", None),
    ]
    assert di.form["options.freeze.cards"]["value"] == "3" and di.lobby["house_rules"] == ["Stars go on anything."]
    cy.send("load", file=as_link('game = "paintbrush"\nvariants = ["mine"]'.encode("utf-16")))
    assert cy.form["said"]["label"] == "Left out, since there is no such rule here: mine."


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ('plugins = ["trap.py"]', "cannot have plugins: they are programs"),
        ('Renderers = ["pyglet"]', "cannot have renderers"),
        ("seed = 1", "whoever knows the seed knows every hand"),
        ("[position]\nturn = 0", "cannot have position"),
        ("#" * 8200, "the limit is 8,192 bytes"),
        ("players = 17", "room for 16"),
        ("variants = [", "line 2"),
    ],
)
def test_a_set_up_that_holds_more_is_refused_with_the_reason(virtual, lines, reason):
    (ann,) = gather(virtual("paintbrush"), "Ann")
    assert reason in ann.refused("load", file=as_link(f'game = "blink"\n{lines}'))
    assert ann.table["title"] == "Paintbrush" and names(ann) == ["Ann", "Player 2"]


@pytest.mark.slow
@pytest.mark.parametrize("value", ["1979-05-27", "nan", "[[07:32:00]]", '{ a = "b" }', str(2**70)])
def test_an_odd_value_in_a_set_up_does_not_stop_the_table(virtual, value):
    table = virtual("paintbrush")
    (ann,) = gather(table, "Ann")
    ann.send("load", file=as_link(f'game = "blink"\nvariants = ["freeze"]\n[options.freeze]\ncards = {value}'))
    assert ann.errors or problems(ann)
    table.restart()
    assert table.phone(table.opener_token).showing == "lobby"


def test_a_link_that_is_cut_short_or_for_another_game_says_so(virtual):
    (ann,) = gather(virtual("paintbrush"), "Ann")
    assert "cut short" in ann.refused("load", file="Z2FtZ")
    assert "'chess', which is not one of the games here" in ann.refused("load", file=as_link('game = "chess"'))


def test_whoever_came_during_a_game_is_told_and_gets_a_seat_in_the_next_lobby(virtual):
    table = virtual("paintbrush")
    ann, _ = table.seated()
    cy = table.phone()
    cy.send("sit", name="Cy")
    assert "Every seat in this game is taken" in cy.table["notice"]
    assert ann.table["unfinished"] == "this game"
    ann.control("concede")
    assert ann.table["unfinished"] == ""
    ann.control("menu")
    assert names(cy) == ["Ann", "Bob", "Cy"] and cy.table["notice"] == ""
