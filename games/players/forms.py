from typing import Any, Final

from allauth.account.adapter import get_adapter
from allauth.account.forms import ChangePasswordForm, LoginForm, ResetPasswordKeyForm, SignupForm
from allauth.core import context
from django import forms
from django.conf import settings
from django.contrib.auth.forms import BaseUserCreationForm

from games.players.guests import current_player
from games.players.models import Player

PASSWORD_HELP: Final = "At least 8 characters, and not a common password."


class SignInForm(LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name"
        self.fields["password"].help_text = ""
        _drop_placeholders(self)

    def clean_login(self) -> str:
        """The name as stored: SQLite ignores case only in ASCII, and limits count by name."""
        typed: str = self.cleaned_data["login"]
        account = Player.objects.named(typed)
        return account.name if account else typed


class SignUpForm(SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Name"
        self.fields["username"].help_text = "It shows on boards, and signs you in."
        self.fields["password1"].help_text = PASSWORD_HELP
        self.order_fields(["username", "password1"])
        self.fields["email"].help_text = "Only for resetting a forgotten password."
        if guest := current_player(context.request):
            self.initial.setdefault("username", guest.name)
        if not settings.SENDS_MAIL:
            del self.fields["email"]
        _drop_placeholders(self)


class NewPasswordForm(ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["oldpassword"].label = "Current password"
        self.fields["oldpassword"].help_text = ""
        _word_new_password(self)


class ResetForm(ResetPasswordKeyForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word_new_password(self)


def _word_new_password(form: Any) -> None:
    form.fields["password1"].label = "New password"
    form.fields["password1"].help_text = PASSWORD_HELP
    form.fields["password2"].label = "The same again"
    _drop_placeholders(form)


def _drop_placeholders(form: Any) -> None:
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)


class FirstAdminForm(BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = Player
        fields = ["username"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].help_text = ""
        self.instance.is_staff = self.instance.is_superuser = True


class DeletionForm(forms.Form):
    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, player: Player, data: Any) -> None:
        super().__init__(data)
        self.player = player
        if player.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not get_adapter().reauthenticate(self.player, self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")

    def clean(self) -> None:
        admins = Player.objects.filter(is_superuser=True, is_active=True)
        if self.player.is_superuser and admins.count() == 1:
            raise forms.ValidationError("You are the only admin. Make another before you go.")
