"""Settings. Those that a host may change come from the environment: see docs/hosting.md."""

from config.settings.accounts import *  # noqa: F403
from config.settings.services import *  # noqa: F403
from config.settings.web import *  # noqa: F403
