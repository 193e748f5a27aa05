"""Collects the hooks and rules of a game and its variants, and refuses those that cannot work together."""

from __future__ import annotations

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any

import attrs
import pluggy

from playmat import hookspecs
from playmat.errors import SetupError
from playmat.loading.declarations import Declaration, RuleSet
from playmat.loading.hooks import PROJECT, Combine
from playmat.loading.loader import is_shipped
from playmat.support.text import suggest

EXTRAS = ("options", "memory", "rules", "result")


@attrs.frozen
class Rule:
    """One function in a chain. `owner` is `None` for the framework's standard rules."""

    owner: RuleSet | None
    function: Callable[..., Any]

    @property
    def wants(self) -> tuple[str, ...]:
        return tuple(inspect.signature(self.function).parameters)

    @property
    def adjusts(self) -> bool:
        return "result" in self.wants

    @property
    def is_late(self) -> bool:
        return bool(self.function.__dict__.get("playmat_late"))

    @property
    def author(self) -> str:
        return self.owner.name if self.owner else "playmat"

    @property
    def place(self) -> str:
        code = inspect.unwrap(self.function).__code__
        return f"{code.co_filename}, line {code.co_firstlineno}"


@attrs.frozen
class Chain:
    """A hook, and the rules that run for it, in order."""

    name: str
    arguments: tuple[str, ...]
    combine: Combine
    standard: Rule
    rules: tuple[Rule, ...]

    @property
    def authors(self) -> str:
        """Whom to ask about a wrong answer, the last to speak first."""
        return ", ".join(rule.author for rule in reversed(self.rules))


@attrs.frozen
class Chains:
    """The chain for every hook of a set-up, by name."""

    game: RuleSet
    published: dict[str, Chain]
    displaced: dict[str, Chain]
    """The late hooks whose names a plugin has taken for hooks of its own."""

    def hidden_from(self, plugin: Declaration | None) -> list[str]:
        """The names by which a plugin means the late hook, and not the one that took its name."""
        return [name for name in self.displaced if _predates(plugin, self.published[name].standard, self.game)]


def chains(owners: list[RuleSet]) -> Chains:
    """Given the game and then its variants."""
    game, (published, displaced) = owners[0], _hooks(owners)
    manager = pluggy.PluginManager(PROJECT)
    for index, owner in enumerate(owners):
        functions = _functions(owner.namespaces, f"{PROJECT}_impl")
        # The game's code and ours may use any name that some variant publishes.
        known = {
            name: hook
            for name, hook in published.items()
            if hook.owner in (None, game) or not _predates(owner, hook, game)
        }
        _check_nothing_is_idle(owner, known, functions)
        for name, function in functions.items():
            _check_signature(Rule(owner, function), name)
        manager.register(SimpleNamespace(**functions), name=str(index))

    found: dict[Rule, list[Rule]] = defaultdict(list)
    for name, caller in vars(manager.hook).items():
        for impl in sorted(caller.get_hookimpls(), key=lambda impl: int(impl.plugin_name)):
            rule, hook = Rule(owners[int(impl.plugin_name)], impl.function), published.get(name)
            if impl.tryfirst or impl.trylast or impl.wrapper or impl.hookwrapper:
                raise _fault(
                    rule,
                    name,
                    "uses tryfirst, trylast or a wrapper, but the user sets the order; take `result` to adjust",
                )
            # No rule needs to be optional for a hook that every game has, so such a one is for some plugin's.
            if impl.optionalhook and (hook is None or (hook.is_late and hook.owner is None)):
                continue
            if hook is None:
                raise _fault(rule, name, f"is not a hook of {game.name}; {suggest(name, published)}")
            is_for_displaced = name in displaced and _predates(rule.owner, hook, game)
            found[displaced[name] if is_for_displaced else hook].append(rule)

    def chained(hooks: dict[str, Rule]) -> dict[str, Chain]:
        return {name: _chain(name, hook, found[hook], game) for name, hook in hooks.items()}

    return Chains(game, chained(published), chained(displaced))


def _predates(plugin: Declaration | None, hook: Rule, game: RuleSet) -> bool:
    """Whether a plugin, or with `None` the framework, cannot have been written with another's hook in mind."""
    return plugin is not hook.owner and (plugin is None or plugin is game or is_shipped(plugin))


def method_chain(name: str, arguments: tuple[str, ...], rule: Rule) -> Chain:
    """The chain of one for a method of an action."""
    _check_signature(rule, name)
    _check_arguments(rule, name, arguments, may_adjust=False)
    return Chain(name, arguments, "replace", rule, (rule,))


def _functions(namespaces: Iterable[dict[str, Any]], mark: str) -> dict[str, Callable[..., Any]]:
    return {
        name: value
        for namespace in namespaces
        for name, value in namespace.items()
        if inspect.isfunction(value) and hasattr(value, mark)
    }


def _hooks(owners: list[RuleSet]) -> tuple[dict[str, Rule], dict[str, Rule]]:
    """The standard rule of each hook that is published, and of each that is displaced."""
    mark = f"{PROJECT}_spec"
    published = {name: Rule(None, spec) for name, spec in _functions([vars(hookspecs)], mark).items()}
    displaced = {}
    for owner in owners:
        for name, spec in _functions(owner.namespaces, mark).items():
            first, hook = published.setdefault(name, Rule(owner, spec)), Rule(owner, spec)
            if first.function is spec:
                continue
            if not (first.is_late or hook.is_late):
                raise SetupError(
                    f"{first.author} and {owner.name} both publish a hook {name!r}; use @playmat.rule to change it"
                )
            displaced[name], published[name] = (first, hook) if first.is_late else (hook, first)
    return published, displaced


def _chain(name: str, standard: Rule, rules: list[Rule], game: RuleSet) -> Chain:
    arguments = tuple(argument for argument in standard.wants if argument not in EXTRAS)
    combine: Combine = standard.function.__dict__["playmat_combine"]
    for rule in rules:
        _check_arguments(rule, name, arguments, may_adjust=combine == "replace")
    if combine != "replace":
        return Chain(name, arguments, combine, standard, (*([standard] if standard.owner else []), *rules))
    base = [standard, *(rule for rule in rules if not rule.adjusts)]
    rivals = [rule for rule in base[1:] if rule.owner is not game]
    if len(rivals) > 1:
        raise SetupError(
            f"variants {rivals[0].author} and {rivals[1].author} both replace the rule {name!r}; "
            "drop one, or have one take `result` and adjust it"
        )
    return Chain(name, arguments, combine, standard, (base[-1], *(rule for rule in rules if rule.adjusts)))


def _check_nothing_is_idle(owner: RuleSet, published: dict[str, Rule], marked: dict[str, Any]) -> None:
    for namespace in owner.namespaces:
        for name, value in namespace.items():
            is_own = inspect.isfunction(value) and value.__globals__ is namespace
            is_hook = name in published and not published[name].is_late and not hasattr(value, f"{PROJECT}_spec")
            if is_own and is_hook and name not in marked:
                raise _fault(Rule(owner, value), name, "is named like a hook but lacks @playmat.rule")
    if not (marked or owner.phases or owner.actions):
        raise SetupError(f"{owner.name} has no rules: mark its functions with @playmat.rule")


def _check_signature(rule: Rule, name: str) -> None:
    if inspect.iscoroutinefunction(rule.function):
        raise _fault(rule, name, "is async, so it would never run")
    for parameter in inspect.signature(rule.function).parameters.values():
        if parameter.kind is not parameter.POSITIONAL_OR_KEYWORD:
            raise _fault(
                rule,
                name,
                f"must name plain arguments, but {parameter.name!r} is {parameter.kind.description}",
            )


def _check_arguments(rule: Rule, name: str, arguments: tuple[str, ...], may_adjust: bool) -> None:
    if inspect.isgeneratorfunction(rule.function) and name != "series":
        raise _fault(rule, name, "uses yield; return a list instead")
    offered = {*arguments, "options", "rules"}
    if offered & {"state", "step"}:
        offered |= {"state", "memory"}
    if may_adjust:
        offered.add("result")
    for wanted in rule.wants:
        if wanted == "result" and not may_adjust:
            raise _fault(rule, name, "takes 'result', but every rule for this hook stands alone")
        if wanted not in offered:
            raise _fault(rule, name, f"takes an unknown argument {wanted!r}; {suggest(wanted, offered)}")
        if wanted == "options" and rule.owner and rule.owner.options is None:
            raise _fault(rule, name, f"takes 'options', but {rule.author} declares none")


def _fault(rule: Rule, name: str, complaint: str) -> SetupError:
    return SetupError(f"{rule.author}: {name!r} ({rule.place}) {complaint}")
