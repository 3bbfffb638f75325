"""What a worker counts, for /metrics."""

from prometheus_client import Counter, Gauge, Histogram

ROOMS = Gauge("blockyard_rooms", "Rooms that this worker owns")
PLAYERS = Gauge("blockyard_players", "Sockets open on this worker")
ERRORS = Counter("blockyard_errors", "Failures that this worker survived", ["source"])
TICK_LATENESS = Histogram(
    "blockyard_tick_lateness_seconds",
    "How long after it was due the last room of a scheduler slot had run",
    buckets=(0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.04, 0.05, 0.1, 0.25, 1),
)
