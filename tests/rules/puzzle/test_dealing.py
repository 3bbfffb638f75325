from collections import Counter
from fractions import Fraction

from games.rules.luck import Stream
from games.rules.puzzle.dealer import Dealer, weights
from games.rules.puzzle.shapes import SHAPES
from games.rules.units import MINUTE
from tests.rules.puzzle.playing import bot_game, put, seed, start


def test_there_are_47_distinct_shapes_of_one_to_five_cells():
    assert len({shape.cells for shape in SHAPES.values()}) == 47
    sizes = Counter(len(shape.cells) for shape in SHAPES.values())
    assert sizes == {1: 1, 2: 4, 3: 8, 4: 19, 5: 15}


def test_the_expected_piece_is_larger_with_every_hand():
    sizes = [len(shape.cells) for shape in SHAPES.values()]
    odds = [weights(list(SHAPES), hand) for hand in range(300)]
    means = [Fraction(sum(map(int.__mul__, sizes, each)), sum(each)) for each in odds]
    assert means == sorted(set(means))


def test_late_hands_hold_more_pieces_of_five_cells():
    def fives(hands):
        dealers = [Dealer(Stream(seed(number), "pieces"), [], [], hands) for number in range(100)]
        return sum(len(SHAPES[shape].cells) == 5 for dealer in dealers for shape in dealer.deal())

    assert fives(hands=60) > 2 * fives(hands=0)


def test_racers_get_the_same_pieces_whatever_their_scores():
    def dealt(skill):
        events = []
        match = start("race", 3, seats=2)
        bot = match.game.bot(skill, 0, Stream(seed(0), "bot"))
        while match.view(0).moves < 12:
            if move := bot.think(match.view(0), 0).action:
                events += put(match, move.piece, move.column, move.row)
        return {event.piece for event in events if event.kind == "placed"}, match.view(0).score

    (pieces, score), (other_pieces, other_score) = dealt("hard"), dealt("baseline")
    assert pieces == other_pieces
    assert score != other_score


def test_another_seed_deals_other_pieces():
    assert start(number=1).view(0).hand != start(number=2).view(0).hand


def test_a_solo_game_has_no_clock():
    match = start()
    before = match.view(0)
    match.advance(300 * MINUTE)
    assert match.view(0) == before


def test_a_race_goes_to_the_best_score_after_three_minutes():
    match = bot_game(["baseline", "hard"], 1, "race")
    assert match.state.now == 3 * MINUTE
    assert (match.view(0).ending, match.view(1).ending) == ("stuck", "stopped")
    assert match.view(1).score > match.view(0).score
    assert match.places() == [2, 1]
