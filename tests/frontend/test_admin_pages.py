import pytest
from django.contrib import admin

from games.players.models import Player, PlayerReport

pytestmark = pytest.mark.django_db


def test_the_front_page_leads_to_every_part_and_counts_what_waits(client):
    keeper = Player.objects.create(username="Keeper", is_staff=True, is_superuser=True)
    for handled in (False, False, True):
        PlayerReport.objects.create(reported=keeper, handled=handled)
    client.force_login(keeper)
    page = client.get("/admin/").text
    for meta in (model._meta for model in admin.site._registry):
        assert f'href="/admin/{meta.app_label}/{meta.model_name}/"' in page
    assert page.count(" waiting<") == page.count(">2 waiting<") == 1


def test_a_search_keeps_the_lists_filter(client):
    client.force_login(Player.objects.create(username="Keeper", is_staff=True, is_superuser=True))
    page = client.get("/admin/players/player/?is_guest__exact=1&q=Zed").text
    assert '<input type="hidden" name="is_guest__exact" value="1">' in page
    assert page.count('name="q"') == 1
    assert "Nothing matches." in page
