"""How big things may be. A game's blueprint limits the rest. docs/levels.md states these."""

from typing import Final

LONGEST_SLUG: Final = 50
LONGEST_NAME: Final = 60
LONGEST_DESCRIPTION: Final = 300
MOST_FILE_BYTES: Final = 1024 * 1024
MOST_LEVELS_IN_FILE: Final = 200
BOT_ATTEMPTS: Final = 10
BOT_SECONDS: Final = 20
