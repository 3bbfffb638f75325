"""Fills a site's database with years' worth of play, in seconds: the database makes the rows.

It runs inside the site's own Django, through `Site.call`.
"""

import gzip
from datetime import timedelta

from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from games.players import friends
from games.players.models import Player
from games.rules.modes import MEASURE_LIMIT
from games.rules.registry import all_games
from leaderboard import boards, overall, periods, standings
from leaderboard.models import Entry, Ladder, Result, ScoreReport

RESULTS_EACH = 10
MOMENTS = 10_007
SPAN = timedelta(days=30)
SCORES = 4999
VISITORS = 50
FRIENDS_EACH = 10


def fill(players):
    """Everyone plays each game's main mode. Returns who to visit as, and what to look at."""
    mains = [boards.stored(boards.main(game)) for game in all_games().values()]
    overall_board = standings.overall_board()
    with connection.constraint_checks_disabled(), connection.cursor() as cursor:
        sqlite = connection.vendor == "sqlite"
        cursor.execute(
            "PRAGMA cache_size = -1000000"
            if sqlite
            else "SET session_replication_role = replica; SET work_mem = '256MB'"
        )
        with transaction.atomic():
            _add_players(cursor, players)
            _add_results(cursor, players, mains)
            for period in periods.current():
                parts = [_add_bests(cursor, board, period) for board in mains]
                _add_totals(cursor, overall_board, period, parts)
        if not sqlite:
            # PostgreSQL would do this for itself within minutes. SQLite never does.
            cursor.execute("VACUUM ANALYZE")
    return _visitors(players)


def _counting_to(last):
    return f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {last})"


def _add_players(cursor, players):
    cursor.execute(
        f"""INSERT INTO players_player (username, name_key, password, email,
              is_guest, is_active, is_staff, is_superuser, date_joined, last_seen)
            {_counting_to(players)}
            SELECT 'Player ' || i, 'player ' || i, '!', '', i %% 3 = 0, true, false, false, %s, %s
            FROM n""",
        [connection.ops.adapt_datetimefield_value(timezone.now())] * 2,
    )


def _add_results(cursor, players, mains):
    """Scores and times are scattered by primes, which gives every score many equals."""
    now, adapt = timezone.now(), connection.ops.adapt_datetimefield_value
    moment = Result._meta.get_field("ended_at").db_type(connection)
    cursor.execute(f"CREATE TEMPORARY TABLE moments (id integer PRIMARY KEY, at {moment})")
    moments = [(n, adapt(now - SPAN * n / MOMENTS)) for n in range(MOMENTS)]
    cursor.executemany("INSERT INTO moments VALUES (%s, %s)", moments)
    board = " ".join(f"WHEN {n} THEN {main.pk}" for n, main in enumerate(mains))
    cursor.execute(
        f"""INSERT INTO leaderboard_result (match_id, seat, player_id, board_id, score, tiebreak,
              won, merit, place, status, note, ended_at, new_best)
            {_counting_to(players * RESULTS_EACH)},
            runs AS (SELECT i, 1 + CAST(i AS bigint) * i * 31 % 1000003 % {SCORES} AS score FROM n)
            SELECT 'm' || (10000000 + i), 0, 1 + (i - 1) / {RESULTS_EACH},
              CASE i % {len(mains)} {board} END, score, 0, false, score * {MEASURE_LIMIT}, 1,
              CASE WHEN i % 9973 = 0 THEN 'held' ELSE 'ranked' END, '',
              (SELECT at FROM moments WHERE id = i * 613 % {MOMENTS}), false
            FROM runs"""
    )
    cursor.execute(
        """INSERT INTO leaderboard_match
             (id, board_id, room, seats, seed, duration, ended_at, shared)
           SELECT match_id, board_id, 'solo', 1, '', 60000, ended_at, false
           FROM leaderboard_result"""
    )
    cursor.execute(
        """INSERT INTO leaderboard_replay (match_id, format, data)
           SELECT id, 1, %s FROM leaderboard_match""",
        [gzip.compress(b"")],
    )


def _add_bests(cursor, board, period):
    return _add_ladder(
        cursor,
        board,
        period,
        """SELECT player_id, id, merit, ended_at FROM (
             SELECT player_id, id, merit, ended_at, ROW_NUMBER() OVER
               (PARTITION BY player_id ORDER BY merit DESC, ended_at, id) AS nth
             FROM leaderboard_result
             WHERE board_id = %s AND status = 'ranked' AND ended_at >= %s
           ) AS runs WHERE nth = 1""",
        [board.pk, connection.ops.adapt_datetimefield_value(period.start)],
    )


def _add_totals(cursor, board, period, parts):
    points = f"ROUND({overall.POINTS_FOR_DOUBLING} * LN(1 + merit / {MEASURE_LIMIT}) / LN(2))"
    _add_ladder(
        cursor,
        board,
        period,
        f"""SELECT player_id, CAST(NULL AS bigint), CAST(SUM({points}) AS bigint), MAX(achieved_at)
            FROM leaderboard_entry WHERE ladder_id IN ({", ".join(["%s"] * len(parts))})
            GROUP BY player_id""",
        parts,
    )


def _add_ladder(cursor, board, period, bests, parameters):
    ladder, _ = Ladder.objects.get_or_create(board=board, period=period.key)
    cursor.execute(
        f"""INSERT INTO leaderboard_entry
              (ladder_id, version, player_id, result_id, merit, achieved_at)
            SELECT {ladder.pk}, ROW_NUMBER() OVER (), bests.* FROM ({bests}) AS bests""",
        parameters,
    )
    ladder.size = ladder.version = Entry.objects.filter(ladder=ladder).count()
    ladder.save()
    return ladder.pk


@transaction.atomic
def _visitors(players):
    accounts = Player.objects.filter(is_guest=False)
    visitors = [accounts.filter(pk__gt=n * players // VISITORS).first() for n in range(VISITORS)]
    versions = list(Ladder.objects.order_by("pk").values_list("version"))
    for visitor in visitors[::5]:
        standings.settle_everywhere(visitor)
    unmoved = versions == list(Ladder.objects.order_by("pk").values_list("version"))
    assert unmoved, "These boards are not what recording each result would have made"
    for visitor in visitors:
        for friend in visitors[:FRIENDS_EACH]:
            if friend != visitor:
                friends.befriend(visitor, friend)
                friends.befriend(friend, visitor)
    results = [visitor.results.first() for visitor in visitors]
    ScoreReport.objects.bulk_create(ScoreReport(result=result) for result in results)
    return {
        "sessions": [_session_of(visitor) for visitor in visitors],
        "admin": _session_of(Player.objects.create_superuser("Admin")),
        "profiles": [visitor.get_absolute_url() for visitor in visitors],
        "replays": [result.get_absolute_url() for result in results],
        "games": list(all_games()),
    }


def _session_of(player):
    client = Client()
    client.force_login(player)
    return client.session.session_key
