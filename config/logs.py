"""Keeps addresses out of the log, since a room's or a one-time link's lets its reader in."""

from logging import LogRecord


def by_route(record: LogRecord) -> bool:
    """Django names a failed request by its path. Its route says as much about the fault."""
    if request := getattr(record, "request", None):
        route = request.resolver_match.route if request.resolver_match else "(before routing)"
        record.args = tuple(route if each == request.path else each for each in record.args or ())
    return True


def without_connection(record: LogRecord) -> bool:
    """Daphne describes a connection that it gives up on, path and all."""
    if "took too long" in str(record.msg):
        record.msg, record.args = "A closed connection's work took too long, and was ended.", ()
    return True
