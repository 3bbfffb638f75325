"""The difference between two views."""

from collections.abc import Sequence
from typing import Any

SHORTEST_PATCHED_LIST = 4


def patch_between(names: Sequence[str], old: Sequence[Any], new: Sequence[Any]) -> dict[str, Any]:
    """The fields whose values differ. `old` and `new` hold a view's values, in `names` order."""
    patch = {}
    for index, value in enumerate(new):
        before = old[index]
        if value != before:
            is_list = isinstance(value, (list, tuple)) and type(before) is type(value)
            patch[names[index]] = _list_patch(before, value) if is_list else value
    return patch


def _list_patch(old: Sequence[Any], new: Sequence[Any]) -> object:
    """The changed and added items by index, or the whole list where that is no longer."""
    if not SHORTEST_PATCHED_LIST <= len(old) <= len(new):
        return new
    changed = {index: new[index] for index, item in enumerate(old) if item != new[index]}
    changed.update(enumerate(new[len(old) :], len(old)))
    return changed if len(changed) * 3 <= len(new) * 2 else new
