"""What a load balancer and Prometheus ask of a worker."""

import secrets
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from games.rooms import instants
from games.rooms.worker.worker import Worker
from games.rules.units import SECOND


@never_cache
def healthz(request: Any) -> JsonResponse:
    worker: Worker = request.scope["worker"]
    keeper = worker.keeper
    checks = {
        "database": _database_answers(),
        "store": keeper.token is not None and keeper.valid_until > instants.now(),
        "scheduler": not worker.stopping and worker.scheduler.overdue() < SECOND,
    }
    return JsonResponse(checks, status=200 if all(checks.values()) else 503)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    """For staff, and for a scraper that has the token."""
    token, given = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    has_token = token and secrets.compare_digest(given.encode(), f"Bearer {token}".encode())
    if not (has_token or request.user.is_superuser):
        raise Http404
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return False
    return True
