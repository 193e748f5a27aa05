"""What a page knows, kept up to date from the server's messages as the real page does. The benchmarks use it too."""

NAMES = ("Ann", "Bob", "Cy", "Di")
BUZZ = {"type": "attempt", "action": "buzz"}
"""The move of the race in plugins/buzzer.py."""


def set_up(game, bots=(), variants=(), without=(), options=None, house_rules=()):
    """As a page remembers it. Each of `bots` is a bot's name, or `None` for a person; by default two people."""
    players = [[f"Player {number}", bot] for number, bot in enumerate(bots or (None, None), 1)]
    rules = {"variants": variants, "without": without, "options": options or {}, "house_rules": house_rules}
    return {"game": game, "players": players, **rules}


def with_old_entries(entries, before):
    return [before[entry] if isinstance(entry, int) else entry for entry in entries]


def whole_thing(sent, known):
    """Returns a thing of a view or a preview, given the things of the last view by their ids."""
    if isinstance(sent, str):
        return known[sent]
    if "kind" in sent:
        return sent
    before = known[sent["id"]]
    thing = before | sent
    for name in sent.keys() & {"cards", "fields", "lines", "parts"}:
        thing[name] = with_old_entries(sent[name], before[name])
    for index, part in enumerate(thing["parts"]):
        if len(part) == 2:
            thing["parts"][index] = [*part, before["parts"][index][2]]
    return thing


class Mirror:
    def __init__(self):
        self.token = self.welcome = self.table = self.form = self.opened = self.stopped = self.opening = None
        self.notices = {}
        self.view, self.things = {}, {}
        self.art = {"glyphs": {}, "colours": {}, "pictures": {}}
        self.errors, self.replies, self.sounds, self.news = [], {}, [], []
        self.games = self.lobby = self.tables = self.editor = self.proposals = None
        self.rules_made = []

    def take(self, message):
        kind = message["type"]
        if kind == "welcome":
            self.stopped = self.opening = None
            self.view, self.things, self.art = {}, {}, {"glyphs": {}, "colours": {}, "pictures": {}}
        for shelf, art in message.get("art", {}).items():
            self.art[shelf] |= art
        if kind == "view":
            for key in message.keys() & {"presses", "carries"}:
                before = self.view.get(key, {})
                message = message | {
                    key: {start: before.get(start, {}) | (sent or {}) for start, sent in message[key].items()}
                }
            if "badges" in message:
                message = message | {"badges": with_old_entries(message["badges"], self.view.get("badges"))}
            self.view |= message
            self.sounds += message.get("sounds", ())
            if "things" in message:
                things = [whole_thing(sent, self.things) for sent in message["things"]]
                self.things = {thing["id"]: thing for thing in things}
        elif kind in ("answer", "preview"):
            self.replies[message["id"]] = message
        elif kind == "error":
            self.errors.append(message)
        elif kind == "notice":
            self.notices[message["about"]] = message["text"]
        elif kind == "token":
            self.token = message["token"]
        elif kind == "news":
            self.news.append(message["text"])
        elif kind == "form":
            self.lobby = message
            self.form = {row["id"]: row for row in message["rows"]}
        elif kind == "editor":
            self.editor = message["editor"]
        elif kind == "rule-made":
            self.rules_made.append(message["sentence"])
        elif kind != "ping":
            setattr(self, kind, message)

    @property
    def showing(self):
        return self.table and self.table["showing"]

    @property
    def controls(self):
        return [control["name"] for control in self.table["controls"]] if self.table else []

    @property
    def is_over(self):
        return self.view.get("stage") == "over"

    def faces(self):
        """The face of each card in a hand, and of the top card of each pile, by the card's or the pile's id."""
        found = {}
        for thing in self.things.values():
            if thing["kind"] == "hand":
                found |= {card["id"]: card["face"] for card in thing["cards"] if card}
            elif thing["kind"] == "pile" and thing["cards"]:
                found[thing["id"]] = thing["cards"][-1]["face"]
        return found

    def hand(self):
        """The name of each card in its own hand, by the card's id."""
        hands = [thing for thing in self.things.values() if thing["kind"] == "hand"]
        cards = [card for hand in hands if hand["seat"] in self.view["seats"] for card in hand["cards"]]
        return {card["id"]: card["face"]["name"] for card in cards if card and card["face"]}

    def fitting_cards(self, faces=None):
        """In Blink: each card that can be played, with a pile on which it fits."""
        faces = faces or self.faces()
        return [
            (card, pile)
            for card, carry in self.view.get("carries", {}).items()
            for pile in carry["targets"]
            if faces[card]
            and faces[pile]
            and any(faces[card][key] == faces[pile][key] for key in ("glyph", "colour", "count"))
        ]

    def plays(self):
        """In Blink: the messages that play a card which fits, or else those that give one up."""
        presses = [self.press_on(*play) for play in self.fitting_cards()]
        return presses or [self.attempt_with(card) for card in self.view.get("presses", ())]

    def press_on(self, card, pile=None):
        carry = self.view["carries"][card]
        return {"type": "press", "prefer": pile or carry["aim"]} | {
            key: carry[key] for key in ("seat", "template", "targets")
        }

    def attempt_with(self, piece, target=None, turn=0):
        if target is None:
            gesture, word = self.view["presses"][piece], ""
        else:
            gesture = self.view["carries"][piece]
            word = gesture["targets"][target]
        action = gesture["template"].replace("{target}", word).replace("{turn}", str(turn))
        return {"type": "attempt", "seat": gesture["seat"], "action": action}
