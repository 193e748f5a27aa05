"""What a plugin can offer: games, variants, bots, renderers and advisers."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Generator, Iterable, Mapping
from types import FunctionType, MappingProxyType, ModuleType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, Self

import attrs

from playmat.loading.handicaps import Handicap, completed
from playmat.loading.hooks import HOOK_MARK, RULE_MARK
from playmat.model.actions import Action
from playmat.model.state_machine import Phase, names
from playmat.support.text import canonical, shown

if TYPE_CHECKING:
    from playmat.config.setup import Setup
    from playmat.live.display import Display
    from playmat.live.host import Host
    from playmat.play.bots import Plan, Sight


Function = Callable[..., Any]


def _declaring_module() -> dict[str, Any]:
    """Returns the globals of the module that is being imported or run."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return frame.f_globals if frame else {}


def plugin_names(value: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(map(canonical, names(value)))


def _numbers(value: int | Iterable[int]) -> tuple[int, ...]:
    return (value,) if isinstance(value, int) else tuple(sorted(value))


def functions_by_name(given: Mapping[str, Function] | Iterable[Function] | None) -> dict[str, Function] | None:
    if given is None:
        return None
    functions = list(given.values() if isinstance(given, Mapping) else given)
    for function in functions:
        if not inspect.isfunction(function):
            raise TypeError(f"a rule must be a plain function, got {shown(function)}")
    if isinstance(given, Mapping):
        return dict(given)
    by_name = {function.__name__: function for function in functions}
    if len(by_name) < len(functions):
        raise TypeError("two of the rules have one name; give them by their hooks, as in rules={'veto': function}")
    return by_name


@attrs.frozen(eq=False)
class Declaration:
    """Something that a plugin offers, under a name."""

    name: str = attrs.field(converter=canonical, validator=attrs.validators.matches_re(r"[^\W_][\w-]{0,39}"))
    help: str = attrs.field(default="", kw_only=True)
    """One line. The module's docstring stands in for it."""
    _home: dict[str, Any] = attrs.field(factory=_declaring_module, init=False, repr=False)

    @property
    def home(self) -> dict[str, Any]:
        """The globals of the module that declares it."""
        return self._home

    @property
    def sources(self) -> tuple[Declaration, ...]:
        """What the plugins declared that it is made of. Usually that is itself."""
        return (self,)

    def __attrs_post_init__(self) -> None:
        if not self.help and getattr(self, "rules", None) is None:
            docstring = self.home.get("__doc__") or ""
            object.__setattr__(self, "help", docstring.strip().partition("\n")[0])
        options = getattr(self, "options", None)
        if options is not None and not (isinstance(options, type) and attrs.has(options)):
            raise TypeError(f"the options of {self.name!r} must be a class with @attrs.frozen")

    def __copy__(self) -> Self:
        """It never changes, and is compared by identity, so it is its own copy."""
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


@attrs.frozen(eq=False, kw_only=True)
class RuleSet(Declaration):
    """What games and variants have in common."""

    rules: dict[str, Function] | None = attrs.field(default=None, converter=functions_by_name, repr=False)
    """Its functions: a list, or a dict by hook. Without this, they are the marked functions of its module."""
    options: type | None = None
    """An attrs class whose typed fields are the options."""
    memory: object = None
    """The first value of `memory`. It must be immutable."""
    phases: Iterable[Phase] = ()
    actions: Iterable[type[Action]] = ()
    """Actions that no phase mentions. They are allowed in every phase that is not timed."""
    secrets: bool = False
    """Some of the state is hidden from some seat, so bots may not look ahead."""
    modules: Iterable[ModuleType] = ()
    """Further modules that hold its hooks and rules."""
    title: str = attrs.field(
        default=attrs.Factory(lambda self: self.name.replace("-", " ").capitalize(), takes_self=True)
    )
    """What players see in place of its name."""
    handicaps: Iterable[Handicap] = ()
    """What "Make it fair" may try, the likeliest first."""

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        object.__setattr__(self, "handicaps", completed(self.handicaps, self.options, isinstance(self, Game)))

    @property
    def namespaces(self) -> list[dict[str, Any]]:
        """Where its functions are, by name."""
        own = self.home if self.rules is None else self.rules
        return [own, *map(vars, self.modules)]

    def has_rule(self, hook: str) -> bool:
        """Whether it has a rule for the hook of that name."""
        return any(rule.hook == hook for rule in self.marked_rules())

    def marked_rules(self) -> list[MarkedRule]:
        """Returns its rules. A function that was handed to it needs no `@playmat.rule`."""
        found = marked_functions(self.namespaces, RULE_MARK)
        for name, function in (self.rules or {}).items():
            if not hasattr(function, HOOK_MARK):
                found[name] = function
        return [MarkedRule(name, found[name], getattr(found[name], RULE_MARK, {})) for name in sorted(found)]


class FromState(NamedTuple):
    """A value for a rule that is read from the state each time."""

    read: Callable[[Any], object]


class MarkedRule(NamedTuple):
    """A function of a rule set, and the hook that it is for."""

    name: str
    function: Function
    marks: Mapping[str, Any]
    """The arguments that `@playmat.rule` was given."""
    given: Mapping[str, object] = MappingProxyType({})
    """Further values that it may ask for by name, such as those in the slots of a sentence."""

    @property
    def hook(self) -> str:
        return self.marks.get("specname") or self.name


def marked_functions(namespaces: Iterable[dict[str, Any]], mark: str) -> dict[str, Function]:
    return {
        name: value
        for namespace in namespaces
        for name, value in namespace.items()
        if isinstance(value, FunctionType) and hasattr(value, mark)
    }


@attrs.frozen(eq=False, kw_only=True)
class Game(RuleSet):
    """A game. Its rules are given as `rules`, or are the `@playmat.rule` functions of its module."""

    players: tuple[int, ...] = attrs.field(default=(2,), converter=_numbers)
    real_time: bool = False
    """Everybody acts at once, and there is no taking back."""
    how_to_play: str = ""
    grace_option: str = "grace_ms"
    """Names the option, if there is one, for how many milliseconds late a play may be. A server raises it."""
    featured: bool = False
    """It comes before the other games in every list."""


@attrs.frozen(eq=False, kw_only=True)
class Variant(RuleSet):
    """A change to the rules. Its rules are given as `rules`, or are the `@playmat.rule` functions of its module."""

    games: tuple[str, ...] = attrs.field(default=(), converter=plugin_names)
    """The games that it is for; any, if empty."""
    players: tuple[int, ...] = attrs.field(default=(), converter=_numbers)
    """The numbers of players that it is for; any, if empty."""
    requires: tuple[str, ...] = attrs.field(default=(), converter=plugin_names)
    conflicts: tuple[str, ...] = attrs.field(default=(), converter=plugin_names)
    default: bool = False
    """On, unless the user turns it off."""
    needed_by: tuple[str, ...] = attrs.field(default=(), converter=plugin_names)
    """Games that turn it on to seat a number of `players` that they cannot seat alone."""
    seats: int | Literal["all"] | None = None
    """Makes it a series, with this many seats in each game, or "all" the entrants; `players` counts those."""
    recommended: bool = False
    """The start screen and `playmat play GAME` turn it on for people, unless another variant has a `punish` rule."""
    group: str = ""
    """The heading under which start screens fold it away, such as "What matches"."""
    sentence: str = ""
    """A wording with which a house rule can turn it on. Its slots are options."""
    needs_rule: str = ""
    """If given, start screens offer it only for the games that have a rule for this hook, such as `scores`."""


@attrs.frozen(eq=False)
class Bot(Declaration):
    """A computer player. One that names the game is preferred to one of the same name for any game."""

    think: Callable[[Sight], Plan | Generator[None, None, Plan | None] | None]
    """A pure function. If it takes long, make it a generator that yields every millisecond or so."""
    games: tuple[str, ...] = attrs.field(default=(), converter=plugin_names, kw_only=True)


@attrs.frozen(eq=False)
class Renderer(Declaration):
    """A way to show a match, and perhaps to play it."""

    open: Callable[[Host, Any], Display]
    """Called with the host and the options. Import heavy libraries in here."""
    options: type | None = attrs.field(default=None, kw_only=True)
    takes_input: bool = attrs.field(default=False, kw_only=True)
    live: bool = attrs.field(default=True, kw_only=True)
    """It needs real time. Bots run flat out when no renderer does."""
    preference: Callable[[], int] = attrs.field(default=lambda: 0, kw_only=True)
    """When the user names no renderer, the one that answers highest above 0 is used."""
    guided: bool = attrs.field(default=False, kw_only=True)
    """It shows the ready screen and the start screen. They come up if every renderer that takes input does."""


@attrs.frozen
class Offer:
    """A button under an adviser's last word."""

    label: str
    then: Setup | Callable[[], Job]
    """A set-up, which takes the place of the one on the screen, or a function that starts a further job."""


def _offers(given: Iterable[Offer]) -> tuple[Offer, ...]:
    return tuple(given)


@attrs.frozen
class Advice:
    text: str
    progress: float = 0
    """From 0 to 1."""
    done: bool = False
    offers: tuple[Offer, ...] = attrs.field(default=(), converter=_offers, kw_only=True)
    """Shown once it is `done`. If the text is a question, these are its answers."""


class Job(Protocol):
    """Work in the background. Neither method may block."""

    def poll(self) -> Advice: ...
    def cancel(self) -> None: ...


@attrs.frozen(eq=False)
class Adviser(Declaration):
    """A button on the start screen, which says something about the set-up that is chosen there."""

    start: Callable[..., Job]
    """Called with the set-up. If it has an argument `paces`, it also gets those of the people at this table."""
    label: str = attrs.field(kw_only=True)
