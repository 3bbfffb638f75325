"""What a player may be called."""

import random
import unicodedata
from collections.abc import Iterator
from itertools import count
from typing import Final

from django.core.exceptions import ValidationError

LONGEST: Final = 24
MOST_STACKED_MARKS: Final = 4

# Persian and emoji need the joiners, so they are allowed, but they do not tell names apart.
_JOINERS: Final = "\u200c\u200d"
# Unicode files these under letters, symbols and marks, yet they draw nothing.
_BLANKS: Final = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\U0001d159"

_MOODS: Final = """Agile Amber Bold Bouncy Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Daring
Dizzy Eager Fancy Fuzzy Gentle Golden Happy Jazzy Jolly Keen Lively Lucky Mellow Merry Mighty Minty
Nimble Peppy Plucky Quick Rosy Silver Snappy Speedy Sunny Swift Witty Zesty Zippy"""
_ANIMALS: Final = """Alpaca Badger Bison Crane Dingo Dolphin Falcon Ferret Finch Fox Gecko Heron
Koala Lemur Llama Lynx Magpie Marmot Moose Narwhal Newt Ocelot Otter Owl Panda Pelican Penguin
Puffin Quokka Rabbit Raven Robin Seal Tapir Tiger Toucan Turtle Walrus Wombat Yak Zebra"""


def clean_name(typed: str) -> str:
    """The name as it is stored and shown, or a `ValidationError` that says what is wrong."""
    name = " ".join(unicodedata.normalize("NFKC", typed).split())
    if len(name) > LONGEST:
        raise ValidationError(f"A name can have at most {LONGEST} characters.")
    stacked = 0
    for character in name:
        kind = unicodedata.category(character)[0]
        if character in _BLANKS or (kind == "C" and character not in _JOINERS):
            raise ValidationError("A name cannot contain invisible characters.")
        stacked = stacked + 1 if kind == "M" or character in _JOINERS else 0
        if stacked > MOST_STACKED_MARKS:
            raise ValidationError("That name has too many marks on one letter.")
    if not any(character.isalnum() for character in name):
        raise ValidationError("A name needs at least one letter or digit.")
    return name


def validate_name(typed: str) -> None:
    clean_name(typed)


def name_key(name: str) -> str:
    """What two names share when they differ only by case, or by nothing that can be seen."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    seen = "".join(character for character in folded if not _only_shapes_others(character))
    return " ".join(unicodedata.normalize("NFKC", seen).split())


def friendly_names() -> Iterator[str]:
    """Names to try for a guest. They gain ever longer numbers, so one of them is free."""
    for attempt in count():
        name = f"{random.choice(_MOODS.split())} {random.choice(_ANIMALS.split())}"
        yield name if attempt < 2 else f"{name} {random.randrange(2, 10 ** min(attempt, 7))}"


def _only_shapes_others(character: str) -> bool:
    return character in _JOINERS or "VARIATION SELECTOR" in unicodedata.name(character, "")
