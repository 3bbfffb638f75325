"""Players, signing in and mail."""

from config.settings.services import env

ACCOUNT_APPS = ["allauth", "allauth.account"]
ACCOUNT_MIDDLEWARE = ["allauth.account.middleware.AccountMiddleware"]
ACCOUNT_CONTEXT_PROCESSORS = ["games.players.guests.player_context"]

AUTH_USER_MODEL = "players.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_REDIRECT_URL = "/"

SESSION_ENGINE = "games.players.sessions"
# A guest's cookie is all that ties them to their scores. Each day's first game renews it.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

ACCOUNT_ADAPTER = "games.players.signing_in.Adapter"
ACCOUNT_FORMS = {
    "login": "games.players.forms.SignInForm",
    "signup": "games.players.forms.SignUpForm",
    "change_password": "games.players.forms.NewPasswordForm",
    "reset_password_from_key": "games.players.forms.ResetForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Blockyard] "
# A whole class shares one address, so the tight limit is the one on each name.
ACCOUNT_RATE_LIMITS = {
    "signup": "120/m/ip,600/h/ip",
    "login": "120/m/ip",
    "login_failed": "60/m/ip,5/5m/key",
    "rename": "10/m/key",
    "befriend": "30/m/key",
    "invite": "30/m/key",
    "report_score": "5/m/key,30/m/ip",
}

SENDS_MAIL = bool(env.str("EMAIL_URL", ""))
ACCOUNT_EMAIL_VERIFICATION = "optional" if SENDS_MAIL else "none"
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "") or "blockyard@localhost"
EMAIL_TIMEOUT = 10
globals().update(env.email_url_config(env.str("EMAIL_URL", "") or "dummymail://"))
