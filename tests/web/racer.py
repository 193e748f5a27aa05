"""A modelled Blink player at a page, for the tests and the benchmarks.

It needs about 1.4 s a card, sees its own play at once, and cannot stop its hand in the last 300 ms.
"""

from collections import Counter

_COMMITTED_MS = 300


class Racer:
    def __init__(self, page, dice, now, at):
        """`now()` is in milliseconds, and `at(time, act)` calls `act` then. Call `look` after each message."""
        self._page, self._dice, self._now, self._at = page, dice, now, at
        self._plan = None
        self._sent = {}
        self.answers = Counter()

    def look(self, message=None):
        if message and message["type"] == "answer" and self._sent.pop(message["id"], None):
            self.answers[message["code"]] += 1
        moves = self._moves()
        if self._plan and (self._plan[1] in moves or self._plan[0] - self._now() < _COMMITTED_MS):
            return
        self._plan = None
        if moves:
            move, dice = self._dice.choice(moves), self._dice
            attempt = self._page.attempt_with(move[0]) if move[1] is None else self._page.press_on(*move)
            self._plan = plan = (self._now() + 450 + dice.gammavariate(2, 400), move, attempt)
            self._at(plan[0], lambda: self._act(plan))

    def _moves(self):
        page = self._page
        if page.view.get("presses"):
            return [] if self._sent else [(card, None) for card in page.view["presses"]]
        faces = page.faces()
        for card, pile in self._sent.values():
            if pile and faces.get(card):
                faces |= {pile: faces[card], card: None}
        return page.fitting_cards(faces)

    def _act(self, plan):
        if plan is self._plan:
            self._plan = None
            self._sent[self._page.post(plan[2])] = plan[1]
            self.look()
