"""Parses TOML as people write it, and says in their terms what is wrong with it."""

import re
import tomllib
from typing import Any

from playmat import limits
from playmat.errors import SetupError
from playmat.support.jsonable import too_deep
from playmat.support.text import shown

_CURLY = "“”‘’„«»"
# A string that is never closed matches too. If it did not, each quote inside it would start another search.
_STRING_OR_COMMENT = re.compile(
    r"""  "{3} (?:[^\\]|\\[\s\S]?)*? (?:"{3,5}|\Z)  |  " (?:[^"\\\n]|\\.?)* "?
       |  '{3} [\s\S]*? (?:'{3,5}|\Z)              |  ' [^'\n]* '?             |  \#.*  """,
    re.VERBOSE,
)
_PLUGINS_OR_TABLE = re.compile(r"^[ \t]*(?:plugins[ \t]*=[ \t]*(\[[^\]]*|.*)|\[)", re.IGNORECASE | re.MULTILINE)
_BACKSLASH = re.compile(r'(\\[\\"]|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|\\\n)|\\')


def parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LINE_CHARACTERS:
            raise SetupError(f"line {number} is too long: the limit is {limits.LINE_CHARACTERS:,} characters")
    too_nested = SetupError(f"it is nested too deeply: the limit is {limits.NESTING} levels")
    # tomllib takes quadratic time over a long dotted key, so those are refused before it sees them.
    for line in _STRING_OR_COMMENT.sub("", text).split("\n"):
        if any(part.count(".") > limits.NESTING for part in re.split("[=,]", line)):
            raise too_nested
    try:
        data = tomllib.loads(_with_plain_paths(_without_odd_spaces(text)))
    except tomllib.TOMLDecodeError as error:
        raise SetupError(_explain(str(error), lines)) from None
    except RecursionError:
        raise too_nested from None
    except ValueError:
        raise SetupError("it holds a number with far too many digits") from None
    if too_deep(data):
        raise too_nested
    return data


def _without_odd_spaces(text: str) -> str:
    """Text pasted from a web page has no-break spaces. Outside quotes they can only mean a space."""
    pattern = f"({_STRING_OR_COMMENT.pattern})|[\u00a0\u202f\u200b\u3000]"
    return re.sub(pattern, lambda found: found[1] or " ", text, flags=re.VERBOSE)


def _with_plain_paths(text: str) -> str:
    """In `plugins`, turns backslashes into slashes: nobody means a line break by `rules\\new.py`."""
    found = _PLUGINS_OR_TABLE.search(_STRING_OR_COMMENT.sub(lambda quoted: "_" * len(quoted[0]), text))
    if not found or found[1] is None:
        return text
    start, end = found.span(1)
    return text[:start] + _BACKSLASH.sub(lambda backslash: backslash[1] or "/", text[start:end]) + text[end:]


def _explain(problem: str, lines: list[str]) -> str:
    place = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", problem)
    number = int(place[1]) if place and place[1] else len(lines)
    line = lines[number - 1].strip()
    if any(quote in line for quote in _CURLY):
        problem = 'curly quotes; use straight ones, as in "blink"'
    elif line.startswith("```"):
        problem = "this fence was copied from a page; delete it, and the one at the end"
    elif "\\" in line:
        problem = "a backslash in double quotes starts an escape; write paths with / or in 'single quotes'"
    elif found := re.fullmatch(r"([\w-]+)\s*[=:]\s*([^\W\d][\w -]*)", line):
        word = found[2].lower() if found[2].lower() in ("true", "false") else f'"{found[2]}"'
        problem = f"write it as {found[1]} = {word}"
    elif place:
        problem = problem.replace(place[0], "").replace("Cannot overwrite a value", "this key is given twice")
    return f"line {number}: {problem} (in {shown(line)})"
