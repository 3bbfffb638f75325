import re

import pytest
from django.contrib.auth.models import Permission

from games.players.models import Player, PlayerReport
from games.rooms.protocol import Said
from leaderboard import standings
from leaderboard.models import Entry, Ladder, Result, ScoreReport
from tests.leaderboard.runs import PASSWORD, account, finish, guest, play, seat, site, standing_on

pytestmark = pytest.mark.django_db


@pytest.fixture
def act(admin_client):
    def act(model, action, *rows):
        chosen = {"action": action, "_selected_action": [row.pk for row in rows], "post": "yes"}
        return admin_client.post(f"/admin/{model}/", chosen, follow=True)

    return act


def set_rules(admin_client, **switches):
    page = admin_client.get("/admin/players/houserules/")
    assert admin_client.post(page.url, dict.fromkeys(switches, "on")).status_code == 302


def test_an_inhuman_run_ranks_only_once_an_admin_lets_it(act, admin_client):
    play(account("Person"), 40)
    [verdict] = finish(seat(account("Script"), 900, inhuman=True))
    assert (verdict.rank, verdict.new_best) == (None, False)
    assert "admin" in verdict.note
    assert standing_on() == [("Person", 40)]
    queue = admin_client.get("/admin/leaderboard/heldrun/").text
    assert "Script" in queue
    assert ">Person<" not in queue
    act("leaderboard/heldrun", "approve", Result.objects.get(score=900))
    assert standing_on() == [("Script", 900), ("Person", 40)]


def test_a_struck_score_gives_way_to_the_next_best_on_every_board(act):
    play(ada := account("Ada"), 3)
    act("leaderboard/result", "strike", play(ada, 900))
    assert [standing_on(period=period) for period in ("today", "week", "all")] == [[("Ada", 3)]] * 3
    assert standing_on(standings.overall_board()) == [("Ada", 200)]


def test_selecting_all_reaches_only_the_results_that_are_listed(admin_client, monkeypatch):
    monkeypatch.setattr("leaderboard.admin.MOST_LISTED", 2)
    *_, newest = [play(account(name), 5) for name in ("Ada", "Bo", "Cy")]
    chosen = {"action": "strike", "_selected_action": newest.pk, "select_across": 1, "index": 0}
    admin_client.post("/admin/leaderboard/result/", chosen)
    assert standing_on() == [("Ada", 5)]


def test_no_decision_puts_an_unranked_run_on_a_board(act):
    practice = play(account("Ada"), 900, unranked="Practice.")
    for action in ("strike", "approve"):
        assert "never ranked" in act("leaderboard/result", action, practice).text
    assert standing_on() == []


def test_the_admin_can_neither_add_a_result_nor_change_its_score(admin_client):
    result = play(account("Ada"), 3)
    for path in ("add", f"{result.pk}/change", f"{result.pk}/delete"):
        assert admin_client.post(f"/admin/leaderboard/result/{path}/").status_code == 403


def test_a_ban_clears_a_player_from_the_boards_until_it_is_lifted(act):
    play(ada := account("Ada"), 9)
    finish(seat(ada, 9), seat(account("Bo"), 3, place=2), room="quick")
    before = set(ada.entries.values_list("ladder", "merit", "achieved_at"))
    act("players/player", "ban", ada)
    play(ada, 5)
    assert not ada.entries.exists()
    act("players/player", "unban", ada)
    assert set(ada.entries.values_list("ladder", "merit", "achieved_at")) == before


def test_a_reset_name_changes_on_the_board(act):
    act("leaderboard/result", "reset_name", play(rude := account("Rude"), 9))
    rude.refresh_from_db()
    assert standing_on() == [(rude.name, 9)] != [("Rude", 9)]


def test_deleting_a_player_in_the_admin_leaves_ladders_true(act):
    play(ada := account("Ada"), 9)
    play(account("Bo"), 3)
    act("players/player", "delete_selected", ada)
    assert standing_on() == [("Bo", 3)]
    assert {ladder.size for ladder in Ladder.objects.all()} == {1}


def test_boards_can_be_limited_to_accounts_and_opened_again(admin_client):
    play(visitor := guest("Visitor"), 9)
    play(account("Ada"), 3)
    everyone = set(Entry.objects.values_list("ladder", "player", "merit", "result"))
    set_rules(admin_client, boards_need_account=True)
    [verdict] = finish(seat(visitor, 5))
    assert "Sign up" in verdict.note
    assert standing_on() == [("Ada", 3)]
    assert standing_on(standings.overall_board()) == [("Ada", 200)]
    set_rules(admin_client)
    assert set(Entry.objects.values_list("ladder", "player", "merit", "result")) == everyone


def test_public_chat_can_be_limited_to_accounts(admin_client, client):
    client.post("/players/name/", {"name": "Visitor"})
    visitor, admin = client.session.session_key, admin_client.session.session_key
    assert site.identify(visitor).may_chat_in_public
    set_rules(admin_client, public_chat_needs_account=True)
    assert [site.identify(key).may_chat_in_public for key in (visitor, admin)] == [False, True]


def test_anyone_can_report_a_score_and_the_admin_strikes_it_from_there(client, admin_client, act):
    result = play(account("Ada"), 900)
    for _ in range(2):
        client.post(f"{result.get_absolute_url()}report/", {"reason": "<i>A script</i>"})
    assert "&lt;i&gt;A script" in admin_client.get("/admin/leaderboard/scorereport/").text
    act("leaderboard/scorereport", "strike", ScoreReport.objects.get())
    assert ScoreReport.objects.get().handled
    assert standing_on() == []


def test_a_report_from_a_room_reaches_the_admin_with_what_was_said(admin_client, act):
    ada, rude = guest("Ada"), guest("Rude")
    for lines in (["<b>one</b>"], ["<b>one</b>", "two"]):
        site.report(ada.pk, rude.pk, "ABCDEF", [Said(rude.pk, "Rude", text) for text in lines])
    assert "&lt;b&gt;one&lt;/b&gt;<br>two" in admin_client.get("/admin/players/playerreport/").text
    act("players/playerreport", "ban", PlayerReport.objects.get())
    assert list(Player.objects.filter(is_active=False)) == [rude]


def test_an_admin_issues_a_reset_link_that_works_once(act, client):
    page = act("players/player", "issue_reset_link", ada := account("Ada"))
    link = re.search(r"/accounts/password/reset/key/[\w-]+/", page.text)[0]
    client.post(
        client.get(link).url, dict.fromkeys(["password1", "password2"], "quite another one")
    )
    ada.refresh_from_db()
    assert ada.check_password("quite another one")
    assert client.get(link).context["token_fail"]


def test_a_moderator_has_no_power_over_an_admin_or_over_rights(client, admin_user):
    moderator = account("Moderator", is_staff=True)
    moderator.user_permissions.add(Permission.objects.get(codename="change_player"))
    client.force_login(moderator)
    for action in ("ban", "issue_reset_link"):
        chosen = {"action": action, "_selected_action": admin_user.pk}
        assert "Only a superuser" in client.post("/admin/players/player/", chosen, follow=True).text
    assert client.get(f"/admin/players/player/{admin_user.pk}/password/").status_code == 403
    ada = account("Ada")
    client.post(
        f"/admin/players/player/{ada.pk}/change/", {"username": "Ida", "is_superuser": "on"}
    )
    ada.refresh_from_db()
    assert (ada.name, ada.is_superuser) == ("Ida", False)


def test_staff_without_the_permissions_see_no_moderation(client):
    client.force_login(account("Editor", is_staff=True))
    assert not site.identify(client.session.session_key).staff
    for model in ("player", "playerreport"):
        assert client.get(f"/admin/players/{model}/").status_code == 403
    for model in ("result", "heldrun", "scorereport"):
        assert client.get(f"/admin/leaderboard/{model}/").status_code == 403
    assert client.get("/admin/players/houserules/", follow=True).status_code == 403


def test_an_admin_adds_a_player_under_the_same_rules_for_names(admin_client):
    account("Zoë")
    for name in ("ZOË", "\u3164", "Ada Lovelace"):
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        admin_client.post("/admin/players/player/add/", fields, follow=True)
    assert {player.name for player in Player.objects.all()} == {"admin", "Zoë", "Ada Lovelace"}
