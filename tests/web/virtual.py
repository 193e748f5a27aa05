"""A served table on virtual time. Messages take the real path from the parser on, over links with a delay."""

import heapq
import itertools
import json

import attrs

import playmat
from playmat_web.latency import RoundTrip
from playmat_web.protocol import parse
from playmat_web.records import Guest, Record
from playmat_web.server_config import ServerConfig
from playmat_web.tables.page import Page
from playmat_web.tables.served import ServedTable
from web.mirror import NAMES, Mirror, set_up

CODE = "BCDFGH"


class _SeededTable(ServedTable):
    """No page can choose a seed, so it is slipped into the first set-up."""

    def _new_host(self, start):
        return super()._new_host(attrs.evolve(start, seed=self.seed) if isinstance(start, playmat.Setup) else start)


class VirtualTable:
    def __init__(self, folder, game, *bots, plugins=(), seed=271828182845, **rules):
        self._seed = seed
        self.now, self.phones = 0.0, []
        self._events, self._order, self._due = [], itertools.count(), None
        self.config = ServerConfig("http://127.0.0.1/", tuple(map(str, plugins)), folder)
        self.opener_token = (opener := Guest(opener=True)).new_token()
        self._load(Record(CODE, "", [opener], set_up(game, bots, **rules)))

    def phone(self, token=None, delay=lambda: 0):
        """`delay` gives the milliseconds that a message takes, one way."""
        self.phones.append(phone := VirtualPhone(self, len(self.phones), delay))
        self.work(self.served.join, phone.page, token, False)
        self.run(0)
        return phone

    def seated(self, *delays):
        """The people's pages, with the opener's first, once all have said that they are ready."""
        opener = self.phone(self.opener_token, *delays[:1])
        self.run_until(lambda: opener.table)
        places = [number for number, place in enumerate(opener.table["places"]) if place["free"]]
        phones = [opener, *(self.phone(None, *delays[number : number + 1]) for number in range(1, len(places)))]
        for phone, place, name in zip(phones, places, NAMES, strict=False):
            phone.send("sit", place=place, name=name)
        self.run_until(lambda: opener.table["can_start"])
        opener.send("start")
        self.run_until(lambda: all(phone.view for phone in phones))
        for phone in phones:
            phone.control("ready")
        self.run_until(lambda: all(phone.showing == "table" for phone in phones))
        return phones

    def restart(self):
        """As another process would take it up, with nothing but the files."""
        self.served.close()
        self._load(self.config.store.load(CODE))

    def at(self, time, act):
        heapq.heappush(self._events, (time, next(self._order), act))

    def work(self, method, *arguments):
        method(*arguments, self.now)
        self._due = self.served.advance(self.now)

    def run(self, ms):
        end = self.now + ms
        while self._step(end):
            pass
        self.now = end

    def run_until(self, condition, most_ms=3_600_000):
        end = self.now + most_ms
        while not condition():
            assert self._step(end), "it did not happen"

    def _step(self, end):
        event_at = self._events[0][0] if self._events else float("inf")
        if self._due is not None and self._due < event_at and self._due <= end:
            self.now = max(self.now, self._due)
            self._due = self.served.advance(self.now)
        elif event_at <= end:
            self.now, _, act = heapq.heappop(self._events)
            act()
        else:
            return False
        return True

    def _load(self, record):
        self.served = _SeededTable(record, self.config)
        self.served.seed = self._seed
        list(self.served.open())
        self._due = None


class VirtualPhone(Mirror):
    def __init__(self, table, number, delay):
        super().__init__()
        self._table, self._delay = table, delay
        self.page = Page(number, self._hear)
        self.frames, self.closed = [], False
        self.on_message = lambda message: None
        self._ids, self._round_trip = itertools.count(), RoundTrip()
        self._last = {"up": 0, "down": 0}

    def send(self, type, **fields):
        """Over a link with no delay, all that follows at once has happened when it returns."""
        self._send({"type": type, **fields})
        self._table.run(0)

    def post(self, message):
        """Send an attempt, a press or a preview, and return its id."""
        number = next(self._ids)
        self._send(message | {"id": number})
        return number

    def ask(self, message):
        number = self.post(message)
        self._table.run_until(lambda: number in self.replies)
        self._table.run(0)
        return self.replies[number]

    def control(self, name):
        self.send("control", name=name)

    def refused(self, type, **fields):
        seen = len(self.errors)
        self.send(type, **fields)
        return self.errors[seen]["text"]

    def ping(self):
        self.page.round_trip = self._round_trip.add(self._delay() + self._delay())

    def leave(self):
        self._table.work(self._table.served.leave, self.page)
        self._table.run(0)

    def _send(self, fields):
        table, message = self._table, parse(json.dumps(fields))
        self._carry("up", lambda: table.work(table.served.receive, self.page, message))

    def _carry(self, way, arrive):
        """Like TCP, a link keeps its messages in order."""
        self._last[way] = max(self._last[way], self._table.now + self._delay())
        self._table.at(self._last[way], arrive)

    def _hear(self, news):
        kind, _, detail = news
        if kind == "send":
            frames = detail
        elif kind == "token":
            frames = [json.dumps({"type": "token", "token": detail})]
        else:
            frames = [json.dumps(detail)]
        self.closed |= kind == "close"
        for frame in frames:
            self._carry("down", lambda frame=frame: self._take(frame))

    def _take(self, frame):
        self.frames.append(frame)
        self.take(message := json.loads(frame))
        self.on_message(message)
