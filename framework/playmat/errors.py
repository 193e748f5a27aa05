"""The errors that playmat raises on purpose."""

from playmat.problems import BadValue, Problem


class PlaymatError(Exception):
    """The base of our errors. The message is written for the person at the table."""


class SetupError(PlaymatError):
    """A set-up, plugin, position, match file or log that cannot be played.

    A rule may name the `option` that is at fault, as in "handicap.cards". The start screen then marks that row.
    """

    problem: Problem | None = None
    """What is wrong, if that is known as data."""
    culprit: str | None = None
    """The name of the variant at fault, if that is known."""

    def __init__(self, *details: object, option: str | None = None) -> None:
        if option is not None:
            details = (BadValue(f"options.{option}", " ".join(map(str, details))),)
        if details and isinstance(details[0], Problem):
            self.problem = details[0]
            details = (str(self.problem),)
        super().__init__(*details)


class RuleError(PlaymatError):
    """A rule or a bot failed in play. The match is as it was before."""

    culprit: str | None = None
    """The name of the plugin at fault, if that is known."""


class Refused(PlaymatError):
    """An action that the rules do not allow. `code` is a stable word, and the message is for people.

    In a race, `late` marks an action that would have been allowed a moment ago.
    """

    def __init__(self, code: str, message: str, *, late: bool = False) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.late = late

    def __str__(self) -> str:
        return self.message


class Hang(BaseException):
    """What a `Watchdog` raises inside a rule. It is no `Exception`, which the rule's loop might swallow."""

    complaint = "it does not return"

    def __str__(self) -> str:
        return self.complaint


FAILURES = (Exception, SystemExit, Hang)
"""All the ways in which a call to a plugin can fail."""
