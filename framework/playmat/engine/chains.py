"""Collects the hooks and rules of a game and its variants, and refuses those that cannot work together."""

from __future__ import annotations

from collections import defaultdict

import attrs

from playmat import hookspecs
from playmat.engine.rule import Rule as Rule
from playmat.engine.rule import bad_rule, check_arguments, check_marks, check_nothing_is_unmarked, check_signature
from playmat.errors import SetupError
from playmat.loading.declarations import Declaration, RuleSet, Variant, marked_functions
from playmat.loading.hooks import HOOK_MARK, Combine
from playmat.loading.loader import is_shipped
from playmat.problems import Clash
from playmat.support.text import suggest

EXTRAS = ("options", "memory", "rules", "result")
"""What a rule may ask for beside the arguments of its hook."""


@attrs.frozen
class Chain:
    """A hook, and the rules that run for it, in order."""

    name: str
    arguments: tuple[str, ...]
    combine: Combine
    standard: Rule
    rules: tuple[Rule, ...]

    @property
    def has_own_rule(self) -> bool:
        """Whether a game or a variant has a rule here, and not only the framework."""
        return any(rule.owner for rule in self.rules)

    @property
    def authors(self) -> str:
        """The names of those who may have given a wrong answer, the last to be called first."""
        return ", ".join(rule.author for rule in reversed(self.rules))


@attrs.frozen
class Chains:
    """The chain for every hook of a set-up, by name."""

    game: RuleSet
    published: dict[str, Chain]
    displaced: dict[str, Chain]
    """The late hooks whose names a plugin has taken for hooks of its own."""

    def late_names_for(self, plugin: Declaration | None) -> list[str]:
        """Returns the names by which a plugin means the late hook, and not the hook that took its name."""
        return [name for name in self.displaced if _cannot_mean_hook(plugin, self.published[name].standard, self.game)]


def chains(owners: list[RuleSet]) -> Chains:
    """Collects the chains of a game, which is the first of `owners`, and its variants. Raises `SetupError`."""
    game = owners[0]
    published, displaced = _standard_rules(owners)
    rules_by_hook: dict[Rule, list[Rule]] = defaultdict(list)
    for owner in owners:
        # The game's code and ours are free to use a name that only some variant publishes.
        known_hooks = {
            name: hook
            for name, hook in published.items()
            if hook.owner in (None, game) or not _cannot_mean_hook(owner, hook, game)
        }
        check_nothing_is_unmarked(owner, known_hooks)
        for marked in owner.marked_rules():
            rule, name = Rule(owner, marked.function, marked.given), marked.hook
            check_signature(rule, marked.name)
            check_marks(rule, name, marked.marks)
            hook = published.get(name)
            # No rule needs to be optional for a hook that every game has, so an optional one is for some plugin's.
            if marked.marks.get("optionalhook") and (hook is None or (hook.is_late and hook.owner is None)):
                continue
            if hook is None:
                raise bad_rule(rule, name, f"is not a hook of {game.name}; {suggest(name, published)}")
            if name in displaced and _cannot_mean_hook(owner, hook, game):
                hook = displaced[name]
            rules_by_hook[hook].append(rule)

    def chained(hooks: dict[str, Rule]) -> dict[str, Chain]:
        return {name: _chain(name, hook, rules_by_hook[hook], game) for name, hook in hooks.items()}

    return Chains(game, chained(published), chained(displaced))


def method_chain(name: str, arguments: tuple[str, ...], rule: Rule) -> Chain:
    """Returns a chain whose only rule is a method of an action."""
    check_signature(rule, name)
    check_arguments(rule, name, arguments, may_adjust=False)
    return Chain(name, arguments, "replace", rule, (rule,))


def _cannot_mean_hook(plugin: Declaration | None, hook: Rule, game: RuleSet) -> bool:
    """Whether a plugin, or with `None` the framework, cannot have been written with another's hook in mind."""
    return plugin is not hook.owner and (plugin is None or plugin is game or is_shipped(plugin))


def _standard_rules(owners: list[RuleSet]) -> tuple[dict[str, Rule], dict[str, Rule]]:
    """Returns the standard rule of each hook that is published, and of each late hook that is displaced."""
    published = {name: Rule(None, spec) for name, spec in marked_functions([vars(hookspecs)], HOOK_MARK).items()}
    displaced = {}
    for owner in owners:
        for name, spec in marked_functions(owner.namespaces, HOOK_MARK).items():
            hook = Rule(owner, spec)
            earlier = published.setdefault(name, hook)
            if earlier.function is spec:
                continue
            if earlier.is_late:
                displaced[name], published[name] = earlier, hook
            elif hook.is_late:
                displaced[name] = hook
            else:
                reason = f"both publish a hook {name!r}; use @playmat.rule to change it"
                raise clash(earlier.owner, owner, reason)
    return published, displaced


def clash(first: RuleSet | None, second: RuleSet, reason: str) -> SetupError:
    """Returns the error for two owners that cannot go together. `None` stands for the framework."""
    if isinstance(first, Variant):
        return SetupError(Clash(first.name, second.name, reason))
    return SetupError(f"{first.name if first else 'playmat'} and {second.name} {reason}")


def _chain(name: str, standard: Rule, rules: list[Rule], game: RuleSet) -> Chain:
    arguments = tuple(argument for argument in standard.wants if argument not in EXTRAS)
    combine: Combine = standard.function.__dict__["playmat_combine"]
    for rule in rules:
        check_arguments(rule, name, arguments, may_adjust=combine == "replace")
    if combine != "replace":
        # The framework's own hooks of these kinds have empty bodies.
        in_order = [standard, *rules] if standard.owner else rules
        return Chain(name, arguments, combine, standard, tuple(in_order))
    replacements = [rule for rule in rules if not rule.adjusts]
    rivals = [rule.author for rule in replacements if rule.owner is not game]
    if len(rivals) > 1:
        reason = f"both replace the rule {name!r}; drop one, or have one take `result` and adjust it"
        raise SetupError(Clash(rivals[0], rivals[1], reason))
    base = replacements[-1] if replacements else standard
    return Chain(name, arguments, combine, standard, (base, *(rule for rule in rules if rule.adjusts)))
