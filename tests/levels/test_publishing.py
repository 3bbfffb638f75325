from datetime import timedelta

import pytest
from django.core import serializers
from django.utils import timezone

from games.levels import catalogue, drafts, playtest, publishing
from games.levels.catalogue import NoSuchLevel
from games.levels.drafts import Declined, Overtaken
from games.levels.messages import Draft
from games.levels.models import Level, Pack, Playtest, Revision
from games.levels.ordering import move_level, move_pack
from games.levels.trial import bot_wins
from games.rules.registry import games_with_levels
from tests.levels.making import PAR_1, PAR_2, SEALED, change, make, publish

pytestmark = pytest.mark.django_db


def win_playtest(level):
    level.refresh_from_db()
    playtest.note_ending(playtest.begin(level, level.content), won=True)


def test_players_get_the_published_revision_and_never_the_draft():
    level = make(grid=PAR_1)
    with pytest.raises(NoSuchLevel):
        catalogue.find("slide", "mine")
    first = publish(level)
    change(level, name="Later", grid=PAR_2)
    found = catalogue.find("slide", "mine")
    assert (found.revision, found.name, found.content["grid"]) == (first.pk, "Mine", PAR_1)


def test_an_old_revision_stays_as_it_was():
    level = make(grid=PAR_1)
    first = publish(level)
    second = publish(change(level, grid=PAR_2), change_board=True)
    assert catalogue.find("slide", "mine").revision == second.pk
    assert catalogue.at_revision(first.pk).content["grid"] == PAR_1


def test_a_level_that_fails_its_checks_is_neither_published_nor_tested():
    level = make(grid=SEALED)
    for attempt in (publish, win_playtest, publishing.prove):
        with pytest.raises(Declined, match="cannot be won"):
            attempt(level)


def test_a_win_proves_only_the_draft_that_was_played():
    level = make(game="tower", target=3)
    challenge = playtest.begin(level, level.content)
    playtest.note_ending(challenge, won=False)
    with pytest.raises(Declined, match="Nobody has won"):
        publish(level)
    change(level, target=90)
    playtest.note_ending(challenge, won=True)
    with pytest.raises(Declined, match="Nobody has won"):
        publish(level)
    assert publish(change(level, target=3, name="Renamed")).live


@pytest.mark.slow
@pytest.mark.parametrize("game", games_with_levels())
def test_a_new_level_can_be_published_as_it_stands(game):
    level = make(game=game)
    publishing.prove(level)
    assert publish(level).live


@pytest.mark.slow
def test_a_level_that_the_bot_cannot_win_stays_unproven():
    level = make(game="merge", goal="points", target=100_000, move_limit=2)
    with pytest.raises(Declined, match="bot could not win"):
        publishing.prove(level)
    assert publishing.desk_of(level).proven_by is None


def test_a_bot_that_runs_out_of_time_has_not_won():
    level = make(game="tower")
    assert not bot_wins(level.rules, level.content, seconds=0)


def test_a_change_of_name_or_colours_keeps_the_board_and_the_proof():
    level = make(game="bomber", theme="lantern")
    win_playtest(level)
    first = publish(level)
    second = publish(change(level, name="Renamed", theme="ember"))
    assert (second.number, second.board_revision) == (2, first.pk)
    assert catalogue.find("bomber", "mine").name == "Renamed"


def test_a_change_of_play_needs_consent_and_starts_a_new_board():
    level = make(grid=PAR_1)
    publish(level)
    with pytest.raises(Declined, match="leaderboard"):
        publish(change(level, grid=PAR_2))
    second = publish(level, change_board=True)
    assert second.board_revision == second.pk


def test_going_back_to_earlier_play_goes_back_to_its_board():
    level = make(grid=PAR_1)
    first = publish(level)
    publish(change(level, grid=PAR_2), change_board=True)
    desk = publishing.desk_of(change(level, grid=PAR_1))
    assert (desk.changes_board, desk.rejoins) == (True, 1)
    assert publish(level, change_board=True).board_revision == first.pk


def test_a_withdrawn_level_is_gone_until_it_returns_with_the_same_revision():
    level = make(grid=PAR_1)
    first = publish(level)
    publishing.withdraw(level)
    assert (publishing.status_of(level), catalogue.packs("slide")) == ("withdrawn", [])
    assert catalogue.at_revision(first.pk).slug == "mine"
    assert publish(level) == first


def test_only_a_level_that_was_never_published_can_be_deleted():
    kept, dropped = make("Kept"), make("Dropped")
    publish(kept)
    drafts.delete(dropped)
    with pytest.raises(Declined):
        drafts.delete(kept)
    assert list(Level.objects.all()) == [kept]


def test_the_second_of_two_editors_can_neither_save_nor_publish_unawares():
    level = make(grid=PAR_1)
    seen = level.edition
    theirs = Draft("Mine", "", {"grid": PAR_2})
    drafts.save(level, seen, theirs, None)
    with pytest.raises(Overtaken):
        drafts.save(level, seen, Draft("Other", "", {"grid": PAR_1}), None)
    with pytest.raises(Overtaken):
        publishing.publish(level, seen, None, change_board=True)
    assert drafts.draft_of(drafts.save(level, seen, theirs, None)) == theirs


def test_a_slug_follows_the_name_until_the_level_is_published():
    make("Taken")
    level = change(make(), name="Taken")
    assert level.slug == "taken-2"
    publish(level)
    assert change(level, name="Free").slug == "taken-2"


def test_the_catalogue_follows_the_editors_order_and_counts_only_published_levels():
    first = make("A")
    b, _hidden, c = (make(name, pack=first.pack) for name in ("B", "Hidden", "C"))
    lone = make("D")
    for level in (first, b, c, lone):
        publish(level)
    move_level(c, first.pack, before=first.pk)
    move_level(b, lone.pack, before=None)
    move_pack(lone.pack, before=first.pack.pk)
    packs = catalogue.packs("slide")
    assert [[level.slug for level in pack.levels] for pack in packs] == [["d", "b"], ["c", "a"]]
    assert catalogue.find("slide", None).slug == "d"
    last = catalogue.find("slide", "a")
    assert last == packs[1].levels[1]
    assert (last.number, last.count, last.next) == (2, 2, "c")


@pytest.mark.parametrize("key", ["", "nul\x00", "test:\x00", "test:" + "0" * 32])
def test_nonsense_finds_no_level_and_no_test(key):
    with pytest.raises(NoSuchLevel):
        catalogue.find("slide", key)
    with pytest.raises(NoSuchLevel):
        playtest.draft_for(key)


def test_a_playtest_plays_the_draft_as_it_was_and_expires():
    level = make(grid=PAR_1)
    challenge = playtest.begin(level, level.content)
    change(level, grid=PAR_2)
    assert playtest.draft_for(challenge).content["grid"] == PAR_1
    Playtest.objects.update(begun_at=timezone.now() - playtest.KEPT_FOR - timedelta(minutes=1))
    with pytest.raises(NoSuchLevel, match="expired"):
        playtest.draft_for(challenge)
    playtest.begin(level, level.content)
    assert Playtest.objects.count() == 1


def test_levels_survive_a_dump_and_a_load():
    level = make(grid=PAR_1)
    publish(level)
    publish(change(level, name="Renamed"))
    before = catalogue.packs("slide")
    dump = serializers.serialize("json", [level.pack, level, *level.revisions.all()])
    Revision.objects.update(plays_like=None)
    for model in (Revision, Level, Pack):
        model.objects.all().delete()
    for row in serializers.deserialize("json", dump):
        row.save()
    assert catalogue.packs("slide") == before
