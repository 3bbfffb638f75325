"""The two plain forms: a pack's words, and a file to import."""

from collections.abc import Callable
from typing import Any

from django import forms

from games.levels.files.entries import BadFile, LevelFile
from games.levels.files.reading import read_file, read_pasted
from games.levels.fitting import Misfit, fit_description, fit_name
from games.levels.models import Pack
from games.rules.contract import AnyGame


class PackForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Pack
        fields = ["name", "description"]
        widgets = {"description": forms.Textarea({"rows": 3})}

    def clean_name(self) -> str:
        return self._fitted("name", fit_name)

    def clean_description(self) -> str:
        return self._fitted("description", fit_description)

    def _fitted(self, field: str, fit: Callable[[Any], str]) -> str:
        try:
            return fit(self.cleaned_data[field])
        except Misfit as misfit:
            raise forms.ValidationError(str(misfit)) from None


class ImportForm(forms.Form):
    file = forms.FileField(required=False, widget=forms.FileInput({"accept": ".json,.txt"}))
    # Unstripped, so that a message's line number counts the blank lines at the top.
    text = forms.CharField(
        label="Or paste it here",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 9, "spellcheck": "false", "class": "grid-text"}),
    )
    replace = forms.BooleanField(label="Overwrite drafts that are here already", required=False)

    def level_file(self, game: AnyGame) -> LevelFile:
        upload, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(upload) == bool(text.strip()):
            raise BadFile("Either choose a file or paste a level.")
        return read_file(upload, upload.name, game) if upload else read_pasted(text, game)
