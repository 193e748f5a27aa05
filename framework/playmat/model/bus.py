"""The event bus: typed events, delivered to every listener in one order."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from playmat import limits
from playmat.model.events import Event, ListenerFailed

E = TypeVar("E", bound=Event)
Listener = Callable[[Any], object]
Task = Callable[[], object]


class Bus:
    """Listeners subscribe by class, base classes included.

    Whatever a listener publishes or submits waits until the events before it have reached everybody.
    """

    __slots__ = ("_backlog", "_current", "_in_task", "_listening", "_routes")

    def __init__(self) -> None:
        self._listening: tuple[tuple[type[Event], Listener], ...] = ()
        self._routes: dict[type[Event], tuple[Listener, ...]] = {}
        self._backlog: deque[tuple[Listener, Event | Task]] = deque()
        """What waits its turn, each with the listener that caused it."""
        self._current: Listener | None = None
        """The listener that is being called, or whose task is being run."""
        self._in_task = False

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy has no listeners: they asked to hear this bus, and seldom can be copied."""
        return type(self), ()

    def subscribe(self, kind: type[E], listener: Callable[[E], object]) -> Callable[[], None]:
        """Call `listener` with every event of class `kind`. Returns a function that unsubscribes."""
        if not (isinstance(kind, type) and issubclass(kind, Event) and callable(listener)):
            raise TypeError(f"subscribe takes an Event class and a function, got {kind!r} and {listener!r}")
        entry = (kind, listener)
        self._set_listeners([*self._listening, entry])
        return lambda: self._set_listeners(other for other in self._listening if other is not entry)

    def publish(self, event: Event) -> None:
        """Tell the listeners. One that raises is reported as `ListenerFailed`, and the rest still hear."""
        if self._current is not None:
            self._backlog.append((self._current, event))
            return
        try:
            self._deliver(event)
            if self._backlog:
                self._work_off_backlog()
        finally:
            self._current = None

    def _deliver(self, event: Event) -> None:
        try:
            listeners = self._routes[type(event)]
        except KeyError:
            listeners = tuple(listener for kind, listener in self._listening if isinstance(event, kind))
            self._routes[type(event)] = listeners
        for listener in listeners:
            self._current = listener
            try:
                listener(event)
            except Exception as error:
                self._report(listener, f"{type(error).__name__}: {error}", announce=type(event) is not ListenerFailed)

    def _work_off_backlog(self) -> None:
        caused: Counter[int] = Counter()
        while self._backlog:
            cause, item = self._backlog.popleft()
            caused[id(cause)] += 1
            if caused[id(cause)] > limits.LISTENER_BACKLOG:
                self._drop_runaway(cause)
                del caused[id(cause)]
            elif isinstance(item, Event):
                self._deliver(item)
            else:
                self._current, self._in_task = cause, True
                try:
                    item()
                except Exception as error:
                    self._report(cause, f"{type(error).__name__}: {error}")
                finally:
                    self._in_task = False

    def _drop_runaway(self, listener: Listener) -> None:
        self._set_listeners(entry for entry in self._listening if entry[1] is not listener)
        self._backlog = deque(entry for entry in self._backlog if entry[0] is not listener)
        self._report(listener, "it feeds itself for ever, so it was unsubscribed")

    def _report(self, listener: Listener, error: str, announce: bool = True) -> None:
        failure = ListenerFailed(getattr(listener, "__qualname__", repr(listener)), error)
        logging.getLogger("playmat").error("%s", failure)
        if announce:
            self._backlog.append((listener, failure))

    def _set_listeners(self, listening: Iterable[tuple[type[Event], Listener]]) -> None:
        self._listening = tuple(listening)
        self._routes = {}


class Dispatcher(Bus):
    """A bus as its owner uses it."""

    __slots__ = ("is_heard",)

    def __init__(self) -> None:
        super().__init__()
        self.is_heard = False
        """Somebody listens, or once did."""

    def subscribe(self, kind: type[E], listener: Callable[[E], object]) -> Callable[[], None]:
        self.is_heard = True
        return super().subscribe(kind, listener)

    def publish_together(self, events: Iterable[Event]) -> None:
        """Publish several events with nothing in between them."""
        if self._current is not None:
            self._backlog.extend((self._current, event) for event in events)
            return
        try:
            for event in events:
                self._deliver(event)
            if self._backlog:
                self._work_off_backlog()
        finally:
            self._current = None

    def is_delivering(self) -> bool:
        """Whether the caller is inside a listener, and so must wait its turn."""
        return self._current is not None and not self._in_task

    def defer(self, task: Task) -> None:
        """From inside a listener: run `task` when its turn comes."""
        assert self._current is not None
        self._backlog.append((self._current, task))
