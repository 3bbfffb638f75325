"""Apps, pages and the site's address."""

from urllib.parse import urlsplit

from config.settings.accounts import ACCOUNT_APPS, ACCOUNT_CONTEXT_PROCESSORS, ACCOUNT_MIDDLEWARE
from config.settings.services import env

DEBUG = False

PUBLIC_URL: str = env.str("BLOCKYARD_URL", "").rstrip("/")
LAN_URL: str = ""
"""This machine's address on the local network, which `serve --lan` fills in."""

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", ".local"]

INSTALLED_APPS = [
    "config",
    "frontend",
    "leaderboard",
    "games.levels",
    "games.players",
    *ACCOUNT_APPS,
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "config.policy.content_security_policy",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    *ACCOUNT_MIDDLEWARE,
]

ROOT_URLCONF = "config.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                *ACCOUNT_CONTEXT_PROCESSORS,
            ]
        },
    }
]

STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_IMMUTABLE_FILE_TEST = r"^/static/client/assets/"

TIME_ZONE = "UTC"
USE_I18N = False

if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# Without a public address there is no proxy, so no forwarded header is believed.
TRUSTED_PROXIES: list[str] = env.list(
    "BLOCKYARD_PROXIES", default=["127.0.0.1"] if PUBLIC_URL else []
)

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}},
}
