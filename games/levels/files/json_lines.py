"""Finds the line of a value in a JSON text, which the parser does not keep."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache, partial

from games.levels.fitting import Step

_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_decode_at = json.JSONDecoder().raw_decode


class JsonLines:
    """The text must be valid JSON."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._members = cache(partial(_members, text))

    def line_of(self, path: Sequence[Step]) -> int:
        """The line where the value at `path` begins, or else the nearest value around it."""
        start = _next_value(self._text, 0)
        for step in path:
            if step not in self._members(start):
                break
            start = self._members(start)[step]
        return self._text.count("\n", 0, start) + 1


def _members(text: str, start: int) -> dict[Step, int]:
    """Where each member of the object or list at `start` begins."""
    if text[start] == "[":
        return {index: at for index, (_, at) in enumerate(_values(text, start))}
    if text[start] == "{":
        values = _values(text, start)
        return {str(key): next(values)[1] for key, _ in values}
    return {}


def _values(text: str, opening: int) -> Iterator[tuple[object, int]]:
    at = _next_value(text, opening + 1)
    while text[at] not in "]}":
        value, end = _decode_at(text, at)
        yield value, at
        at = _next_value(text, end)


def _next_value(text: str, at: int) -> int:
    gap = _BETWEEN_VALUES.match(text, at)
    assert gap
    return gap.end()
