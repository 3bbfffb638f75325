from typing import Any

from allauth.account.forms import LoginForm, SignupForm
from django.conf import settings

from games.players.models import Player
from games.players.names import name_key


class SignInForm(LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name"
        self.fields["password"].help_text = ""
        _drop_placeholders(self)

    def clean_login(self) -> str:
        """The name as stored: SQLite ignores case only in ASCII, and limits count by name."""
        typed: str = self.cleaned_data["login"]
        account = Player.objects.filter(name_key=name_key(typed)).first()
        return account.name if account else typed


class SignUpForm(SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Name"
        self.fields["username"].help_text = "Others see it on boards, and you sign in with it."
        self.fields["password1"].help_text = "At least 8 characters, and not a common password."
        self.fields["email"].help_text = "Only for resetting a forgotten password."
        if not settings.SENDS_MAIL:
            del self.fields["email"]
        _drop_placeholders(self)


def _drop_placeholders(form: Any) -> None:
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)
