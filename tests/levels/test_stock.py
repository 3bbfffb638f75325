import pytest

from games.levels import catalogue, publishing, stock
from games.levels.files.checking import check_file
from games.levels.models import Level, Pack, Revision
from games.rules.registry import games_with_levels
from tests.levels.making import PAR_1, PAR_2, change, document, make, publish, read

pytestmark = pytest.mark.django_db


def ship(grid, pack_name="Stock"):
    pack = {"slug": "stock", "name": pack_name}
    stock.load_file(read(document(("Shipped", {"grid": grid}), pack=pack)))
    return Level.objects.get(slug="shipped")


def test_every_game_ships_six_published_levels_that_pass_their_checks():
    stock.load()
    for game in games_with_levels():
        assert sum(len(pack.levels) for pack in catalogue.packs(game)) >= 6
    assert not [f for file in stock.stock_files() for f in check_file(file) if f.problems]
    assert Level.objects.count() == sum(len(file.levels) for file in stock.stock_files())


def test_loading_again_only_reads(django_assert_max_num_queries):
    stock.load()
    with django_assert_max_num_queries(2 * Pack.objects.count() + 2) as seen:
        stock.load()
    assert not [query for query in seen if query["sql"].startswith(("INSERT", "UPDATE"))]


def test_an_upgrade_gives_an_untouched_level_a_new_revision():
    ship(PAR_1)
    ship(PAR_2, "Renamed")
    found = catalogue.find("slide", "shipped")
    assert (found.content["grid"], found.pack_name) == (PAR_2, "Renamed")
    assert Revision.objects.count() == 2


@pytest.mark.parametrize(
    "edit",
    [
        lambda level: change(level, grid=["SG"]),
        lambda level: publish(change(level, name="Ours")),
        lambda level: (publish(change(level, name="Ours")), change(level, name="Shipped")),
        publishing.withdraw,
    ],
    ids=["draft", "published", "published and then redrafted", "withdrawn"],
)
def test_an_upgrade_leaves_an_edited_level_alone(edit):
    edit(ship(PAR_1))
    before = list(Level.objects.values()), list(Revision.objects.values())
    ship(PAR_2)
    assert (list(Level.objects.values()), list(Revision.objects.values())) == before


def test_an_upgrade_leaves_an_editors_own_level_and_pack_name_alone():
    make("Shipped", grid=PAR_1)
    assert ship(PAR_2).content["grid"] == PAR_1
    Level.objects.all().delete()
    ship(PAR_1)
    Pack.objects.update(name="Ours")
    assert ship(PAR_1, "Renamed").pack.name == "Ours"
