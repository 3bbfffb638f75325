"""manage.py, with Movers as a sixth game."""

from config.cli import main
from games.rules.registry import all_games
from tests.bench.movers.game import MOVERS

if __name__ == "__main__":
    all_games()[MOVERS.id] = MOVERS
    main()
