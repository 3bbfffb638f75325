"""The difference between two views."""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

SHORTEST_PATCHED_LIST = 5


def patch_between(names: Sequence[str], old: Sequence[Any], new: Sequence[Any]) -> dict[str, Any]:
    """The fields whose values differ. `old` and `new` hold a view's values, in `names` order.

    Most values, and most of a list's items, are the very objects that they were. Passing over
    those costs no Python code, however long a list has grown.
    """
    patch = {}
    for index in compress(count(), map(is_not, old, new)):
        before, value = old[index], new[index]
        if value != before:
            kind = type(value)
            is_list = (kind is list or kind is tuple) and type(before) is kind
            if is_list and SHORTEST_PATCHED_LIST <= len(before) <= len(value):
                value = _list_patch(before, value)
            patch[names[index]] = value
    return patch


def _list_patch(old: Sequence[Any], new: Sequence[Any]) -> object:
    """The changed and added items by index, or the whole list where that is no longer."""
    changed = dict(enumerate(new[len(old) :], len(old))) if len(new) > len(old) else {}
    if not (changed and isinstance(old, list) and _only_grew(old, new)):
        for index in compress(count(), map(is_not, old, new)):
            if old[index] != new[index]:
                changed[index] = new[index]
    return changed if len(changed) * 3 <= len(new) * 2 else new


def _only_grew(old: list[Any], new: Sequence[Any]) -> bool:
    """Comparing reads only the items' addresses, where a slice of `new` would touch every item."""
    length = len(old)
    old += new[length:]
    alike = old == new
    del old[length:]
    return alike
