"""Some people at one table, who do things at random and can also set their minds to going on."""

import random
import time

from browser.pages import PHONE, PHONE_ON_ITS_SIDE, address

NAMES = ("Ann", "Bartholomew Jones", "Bo")
PATIENCE_SECONDS = 120
"""It covers the wait before anybody may stand in for the host, on a busy machine."""

# Closing the table is the one thing after which nobody can go on. The others leave the page, or keep a core busy.
OFF_LIMITS = "Close the table|Home|Is it fair|Make it fair|Download|Upload|Copy"
FIND = """([selector, named, offLimits]) => {
    const root = document.querySelector("dialog[open]") ?? document;
    const nameOf = (element) => element.ariaLabel ?? element.innerText ?? "";
    return [...root.querySelectorAll(selector)].flatMap((element, index) => {
        const name = nameOf(element);
        const fits = new RegExp(named).test(name) && !new RegExp(offLimits).test(name);
        return fits && !element.disabled && element.checkVisibility() ? [[index, name]] : [];
    });
}"""
PLACE_OF = """([selector, index]) => {
    const element = (document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)[index];
    if (!element?.closest(".things")) element?.scrollIntoView({block: "nearest"});
    if (!element) return null;
    let {x, y, width, height} = element.getBoundingClientRect();
    if (!element.closest(".things") && !element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
        element.scrollIntoView({block: "center"});
        ({x, y, width, height} = element.getBoundingClientRect());
    }
    // Of a card in a fan, only the left part shows.
    return [x + width * (element.matches(".card") ? 0.25 : 0.5), y + height / 2];
}"""
IS_OFF_LIMITS = """([x, y, offLimits]) => {
    const control = document.elementFromPoint(x, y)?.closest("a, button, select, label");
    return control?.matches("a, select, :has([type=file])") || new RegExp(offLimits).test(control?.innerText ?? "");
}"""
READ_TABLE = "() => [...document.querySelectorAll('[data-id]')].map((thing) => thing.ariaLabel).sort()"

CONTROLS = "button, [type=checkbox]"
LIKELY_MOVES = ".things :is(.hinted, .open)"
MOVES = ".things .usable, button.game"


class Evening:
    def __init__(self, server, visit, game, seed):
        self.story = []
        """What has been done, to print if something fails."""
        self._dice, self._game, self._absent = random.Random(seed), game, set()
        devices = [PHONE, PHONE_ON_ITS_SIDE] * 2
        self.people = {name: visit(address(server), devices[number + seed % 2]) for number, name in enumerate(NAMES)}
        host, *guests = self.people.values()
        host.host(NAMES[0])
        host.use(host.page.get_by_role("group", name="Games").get_by_role("button", name=game.title, exact=True))
        self._url = host.page.url.partition("#")[0]
        for guest, name in zip(guests, NAMES[1:], strict=True):
            guest.page.goto(self._url)
            guest.sit(name)

    @property
    def present(self):
        return [name for name in NAMES if name not in self._absent]

    def step(self):
        """Somebody does one thing. Whoever is away comes back."""
        name = self._dice.choice(NAMES)
        weights = {
            self._move: 8,
            self._go_on: 3,
            self._tap_a_control: 5,
            self._tap_anywhere: 2,
            self._double_tap: 3,
            self._rotate: 2,
            self._reload: 1,
            self._leave: 1,
        }
        (deed,) = self._dice.choices(list(weights), list(weights.values()))
        if name in self._absent:
            deed = self._return
        self._tell(name, deed.__name__.replace("_", " ").strip())
        deed(name)
        for other in self.present:
            self.people[other].check()

    def move_on(self):
        """Those who are present press what their screens offer, until one of them has made a move that counts."""
        self._tell("everybody present", "tries to go on")
        made, deadline = self._moves_made(), time.monotonic() + PATIENCE_SECONDS
        while self._moves_made() == made:
            assert time.monotonic() < deadline, f"nobody can move the evening on: {self._screens()}"
            acted = [self._go_on(name) or (self._is_awaited(name) and self._move(name)) for name in self.present]
            if not any(acted):
                self.people[self.present[0]].page.wait_for_timeout(500)

    def _screens(self):
        return {name: self.people[name].page.inner_text("#page") for name in self.present}

    def _seated(self):
        return {name for name in self.present if self.people[name].heard("table")[-1]["you"]["place"] is not None}

    def _moves_made(self):
        return sum(answer["ok"] for person in self.people.values() for answer in person.heard("answer"))

    # What people do. Those that need something on the screen return whether it was there.

    def _go_on(self, name):
        """Takes one step towards playing, as somebody would who reads the screen."""
        person = self.people[name]
        table = person.heard("table")[-1]
        missing = [place["name"] for place in table["places"] if not (place["bot"] or place["present"])]
        if missing and self._tap(name, "button", f"^(Give ({'|'.join(missing)})'s seat to a bot)"):
            return True
        if self._tap(name, "button.main", "^(?!Put down|Change my name|Start|Take a seat)"):
            return True
        if not self._seated() and self._tap(name, "button", "^(Take a seat|Take over from)"):
            return True
        if self._tap(name, "button", "^Close$"):
            return True
        if table["showing"] == "lobby":
            return self._tap(name, "button.main", "^Start") or self._untick_a_clash(name)
        if not self._seated() and self._tap(name, "button", "^(Players and invitation|Menu)$"):
            return True
        return self._tap(name, ".actions button", "^(Seats|Back to the result|Skip)")

    def _untick_a_clash(self, name):
        """The group of rules that has a problem is marked. Failing that, one player may be too many."""
        if self._tap(name, ".groups .danger"):
            self._tap(name, ".row:has(.problem) :checked") or self._tap(name, ":checked")
            return True
        has_problem = self.people[name].page.locator("footer .problem").count()
        return has_problem and self._tap(name, "button", "^Remove ")

    def _move(self, name):
        """Taps something that can be played, or with a piece in hand somewhere for it to go."""
        if self._tap(name, ".actions button.main", "^Put down"):
            return True
        if self._dice.random() < 0.7 and self._tap(name, LIKELY_MOVES):
            return True
        return self._tap(name, MOVES, "^(?!Turn (left|right))")

    def _is_awaited(self, name):
        views = reversed(self.people[name].heard("view"))
        return next((view["awaited"]["you"] for view in views if "awaited" in view), False)

    def _tap_a_control(self, name):
        self._tap(name, CONTROLS)

    def _tap_anywhere(self, name):
        size = self.people[name].page.viewport_size
        self._tap_at(name, (self._dice.uniform(0, size["width"]), self._dice.uniform(0, size["height"])))

    def _double_tap(self, name):
        """The second tap must send nothing, unless its button is one to be hammered."""
        person = self.people[name]
        place = self._find(name, f":is({CONTROLS}, {MOVES}):not([data-repeats])")
        if not place or person.page.evaluate(IS_OFF_LIMITS, [*place, OFF_LIMITS]):
            return
        counts = []

        def count_messages():
            person.check()
            counts.append(sum(message["type"] not in ("pong", "preview", "hello") for message in person.sent))

        person.double_tap(place, between=count_messages)
        count_messages()
        assert counts[0] == counts[1], f"the second tap sent {person.sent[-1]}"

    def _rotate(self, name):
        page = self.people[name].page
        is_upright = page.viewport_size == PHONE["viewport"]
        page.set_viewport_size((PHONE_ON_ITS_SIDE if is_upright else PHONE)["viewport"])

    def _reload(self, name):
        """A reloaded page draws the table from one whole view, and the old one drew it from a run of changes."""
        person = self.people[name]
        table = person.heard("table")[-1]
        stands_still = not self._game.real_time and not any(place["bot"] for place in table["places"])
        is_replay = person.page.locator(".actions.replay").count()
        before = person.page.evaluate(READ_TABLE)
        self._open(person)
        if before and table["you"]["place"] is not None and stands_still and not is_replay:
            person.until(lambda: person.page.evaluate(READ_TABLE) == before)

    def _leave(self, name):
        # Somebody who only watches is not meant to be able to take a table over.
        if self._seated() - {name}:
            self.people[name].page.goto("about:blank")
            self._absent.add(name)

    def _return(self, name):
        self._open(self.people[name])
        self._absent.remove(name)

    def _open(self, person):
        tables = len(person.heard("table"))
        person.page.goto(self._url)
        person.until(lambda: len(person.heard("table")) > tables)

    # Fingers

    def _tap(self, name, selector, named=""):
        place = self._find(name, selector, named)
        if place:
            self._tap_at(name, place)
        return bool(place)

    def _find(self, name, selector, named=""):
        """Picks one of the things or controls that fit, brings it into view, and returns where it is."""
        page = self.people[name].page
        found = page.evaluate(FIND, [selector, named, OFF_LIMITS])
        if not found:
            return None
        index, label = self._dice.choice(found)
        self._tell(name, f"  reaches for {label!r}")
        return page.evaluate(PLACE_OF, [selector, index])

    def _tap_at(self, name, place):
        person = self.people[name]
        person.wait_out_last_tap(place)
        if not person.page.evaluate(IS_OFF_LIMITS, [*place, OFF_LIMITS]):
            person.tap_at(place)

    def _tell(self, name, deed):
        self.story.append(f"{name}: {deed}")
