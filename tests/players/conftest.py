from tests.leaderboard.conftest import clock, fresh_rate_limits  # noqa: F401
