"""Apps, pages and the site's address."""

import re
from urllib.parse import urlsplit

from config import logs
from config.settings.accounts import ACCOUNT_APPS, ACCOUNT_CONTEXT_PROCESSORS, ACCOUNT_MIDDLEWARE
from config.settings.services import env

DEBUG = False

PUBLIC_URL: str = env.str("BLOCKYARD_URL", "").strip().rstrip("/").lower()
# Browsers leave a scheme's usual port out of Origin and Host.
PUBLIC_URL = PUBLIC_URL.removesuffix(":443" if PUBLIC_URL.startswith("https:") else ":80")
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
    "whitenoise.middleware.WhiteNoiseMiddleware",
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
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/client/assets/"

TIME_ZONE = "UTC"
USE_I18N = False

if PUBLIC_URL:
    if not re.fullmatch(r"https?://[^/?#@\s]+", PUBLIC_URL):
        raise SystemExit(
            "BLOCKYARD_URL must be the address that players type, with its scheme and no path, "
            "such as https://arcade.example.org"
        )
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    SILENCED_SYSTEM_CHECKS = [
        "security.W005",  # The host's other subdomains are not ours to force onto HTTPS,
        "security.W021",  # nor is their domain ours to put on the browsers' preload list.
        "security.W008",  # The proxy redirects to HTTPS. Doing so here too can make a loop.
    ]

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
    "loggers": {
        "django": {"level": "ERROR"},
        "django.request": {"filters": [logs.by_route]},
        "daphne.server": {"filters": [logs.without_connection]},
    },
}
