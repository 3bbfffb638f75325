import pytest
from django.core.exceptions import ValidationError

from games.players.guests import give_friendly_name
from games.players.models import Player
from games.players.names import clean_name, name_key
from tests.leaderboard.runs import account

pytestmark = pytest.mark.django_db


def rename(client, name):
    return client.post("/players/name/", {"name": name}, headers={"Accept": "application/json"})


@pytest.mark.parametrize(
    "name", ["Zoë", "李明", "محمد", "प्रिया", "علی\u200cرضا", "Bo 🎉", "O'Neil"]
)
def test_names_work_in_any_script(client, name):
    assert rename(client, name).json() == {"name": name}


@pytest.mark.parametrize(
    "name",
    [
        *("", "  ", "\u200b", "\u3164", "\uffa0", "\u2800", "\u200d", "...", "\u0301"),
        *("A\u200bda", "\u202eadA", "A\0", "A\u3164", "x" * 25, "A" + "\u0334" * 9, "\ufdfa" * 2),
    ],
)
def test_a_blank_invisible_or_overlong_name_is_refused(name):
    with pytest.raises(ValidationError):
        clean_name(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(("Ada", "ADA"), ("Zoë", "ZOE\u0308"), ("Straße", "STRASSE"), ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ")),
        *(("Ada", "Ａｄａ"), ("Ada", "A\u200dda"), ("Ada", "Ada\ufe0f"), ("A b", " A  b ")),
    ],
)
def test_a_name_that_differs_only_by_case_or_unseen_is_taken(client, one, other):
    account(one)
    answer = rename(client, other)
    assert (answer.status_code, answer.json()) == (400, {"error": "Someone already has that name."})


def test_a_player_can_change_the_case_of_their_own_name(client):
    rename(client, "ada")
    assert rename(client, "Ada").json() == {"name": "Ada"}
    assert Player.objects.get().name_key == name_key("ADA")


def test_a_form_goes_back_to_its_page_and_never_to_another_site(client):
    def sent_to(back):
        fields = {"name": "Ada", "next": back}
        return client.post("/players/name/", fields, headers={"Accept": "text/html,*/*;q=0.8"}).url

    assert (sent_to("/leaderboard/"), sent_to("//elsewhere.example/")) == ("/leaderboard/", "/")


def test_guests_get_valid_names_of_their_own_when_the_plain_ones_run_out(monkeypatch):
    monkeypatch.setattr("random.choice", lambda words: max(words, key=len))
    for _ in range(5):
        give_friendly_name(Player(is_guest=True))
    assert len({clean_name(player.name) for player in Player.objects.all()}) == 5
