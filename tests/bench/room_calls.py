"""What rooms' calls to the database cost a worker. It runs inside the site's own Django."""

from time import thread_time

from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext

from games.players.guests import ensure_player
from games.players.models import Player
from games.rooms.protocol import Choice
from tests.leaderboard.runs import REPLAY, ending, main_board, seat, site


def measure(sessions):
    guest_sessions = [_guest_session() for _ in sessions]
    guests = list(Player.objects.filter(is_guest=True).order_by("-pk")[: len(sessions)])
    fours = [guests[first : first + 4] for first in range(len(guests) - 3)]
    solo = Choice("tower", main_board().mode)
    return {
        "identify_guest": _cost(site.identify, [[key] for key in guest_sessions]),
        "identify_account": _cost(site.identify, [[key] for key in sessions]),
        "prepare": _cost(site.prepare, [(solo, [one.pk]) for one in guests]),
        "record_first_score": _cost(site.record, [_run([one], 2000) for one in guests]),
        "record_new_best": _cost(site.record, [_run([one], 3000) for one in guests]),
        "record_ordinary": _cost(site.record, [_run([one], 1000) for one in guests]),
        "record_race_of_four": _cost(site.record, [_run(four, 1000) for four in fours]),
    }


def _guest_session():
    request = RequestFactory().get("/")
    request.user, request.session = AnonymousUser(), SessionStore()
    ensure_player(request)
    request.session.save()
    return request.session.session_key


def _run(players, score):
    return ending(*(seat(player, score) for player in players)), REPLAY


def _cost(call, calls):
    """Under SQLite, the CPU includes the database's own work, which does not hold the GIL."""
    *timed, counted = calls
    began = thread_time()
    for arguments in timed:
        call(*arguments)
    spent = thread_time() - began
    with CaptureQueriesContext(connection) as queries:
        call(*counted)
    return {"cpu_ms": round(spent * 1000 / len(timed), 2), "queries": len(queries)}
