"""Matches against the failures of the processes under them."""

import signal
import time
from contextlib import suppress
from urllib.error import HTTPError

import psutil
import pytest

from tests.faults.player import Player
from tests.services import Site, wait_for


def epoch_is_past(epoch):
    return lambda socket: socket.sync and socket.welcome["epoch"] > epoch


def same_boards(players):
    first, second = players
    wait_for(lambda: first.socket.views == second.socket.views, what="the boards to agree")
    return first.socket.views


def finish_and_check_results(cluster, players):
    """The first player sees the match out, and each score is in the database once."""
    match = players[0].socket.sync["match"]
    scores = [view["score"] for view in same_boards(players)]
    assert min(scores) > 0
    assert not any(socket.refusals for player in players for socket in player.sockets)
    for player in players:
        player.socket.send("leave")
    assert wait_for(lambda: cluster.scores(match), what="the results") == scores
    wait_for(lambda: not cluster.redis.client.hexists("blockyard:endings", match))


def test_players_on_different_workers_share_a_match(cluster):
    players = [player.play(3) for player in cluster.match("puzzle")]
    assert [len(player.sockets) for player in players] == [1, 1]
    finish_and_check_results(cluster, players)


def test_no_move_is_lost_when_the_owner_is_killed(cluster):
    players = [player.play(2) for player in cluster.match("puzzle")]
    epoch = players[0].socket.welcome["epoch"]
    answered = players[0].play(1).socket.view
    players[1].move()
    cluster.workers[0].kill()
    killed_at = time.monotonic()
    for player in players:
        player.until(epoch_is_past(epoch))
    assert time.monotonic() - killed_at < 5
    assert players[0].in_step().socket.view == answered
    finish_and_check_results(cluster, [player.play(1) for player in players])


def test_a_real_time_match_goes_on_from_where_its_killed_owner_had_stored_it(cluster):
    watcher, _ = cluster.match("bomber")
    first = watcher.until(lambda socket: socket.time > 3000).socket
    cluster.workers[0].kill()
    resumed = watcher.until(epoch_is_past(first.welcome["epoch"])).socket.sync["clock"]
    # The soak measures how little is lost. This bound only has to hold on a busy machine.
    assert first.time - 1000 <= resumed["time"] <= first.time + 100
    watcher.until(lambda socket: socket.time > first.time + 500)


def test_a_rolling_restart_loses_nothing(cluster):
    players = cluster.match("puzzle")
    for worker in cluster.workers:
        boards = same_boards([player.play(2) for player in players])
        worker.stop()
        assert worker.process.returncode == 0
        worker.start()
        for player in players:
            assert player.in_step().socket.views == boards
    # Nothing had to be sent again: each new owner already had every move.
    for player in players:
        syncs = [socket.sync["applied"] for socket in player.sockets[1:] if socket.sync]
        assert set(syncs) <= {2, 4}
    finish_and_check_results(cluster, players)


def test_an_owner_that_stalls_and_returns_neither_writes_nor_sends(cluster):
    stalled, relayed = players = cluster.match("bomber")
    old_socket, owner = stalled.socket, cluster.workers[0]
    stalled.until(lambda socket: socket.time > 500)
    owner.process.send_signal(signal.SIGSTOP)
    for player in players:
        player.site = cluster.workers[1]
    relayed.until(epoch_is_past(old_socket.welcome["epoch"])).until(lambda socket: socket.running)
    room = f"blockyard:room:{relayed.socket.room['code']}"
    new_owner, heard = cluster.redis.client.hget(room, "owner"), len(old_socket.log)
    owner.process.send_signal(signal.SIGCONT)
    assert old_socket.close_code() < 4100
    # It may finish the one slot that it was stopped in.
    assert sum(isinstance(message, list) for message in old_socket.log[heard:]) <= 1
    cluster.heal()
    assert cluster.redis.client.hget(room, "owner") == new_owner
    assert relayed.socket.gaps == 0


@pytest.mark.parametrize("wiped", [False, True])
def test_a_match_waits_for_redis_and_resumes_from_memory(cluster, wiped):
    on_owner, _ = players = [player.play(2) for player in cluster.match("puzzle")]
    boards = same_boards(players)
    if wiped:
        cluster.redis.client.flushall()
    else:
        cluster.redis.stop()
        on_owner.until(lambda socket: socket.clock["state"] == "waiting")
        with pytest.raises(HTTPError, match="503"):
            cluster.workers[0].answers()
        cluster.redis.start()
    told = on_owner.sockets[0].log
    wait_for(
        lambda: any(isinstance(each, dict) and each.get("state") == "waiting" for each in told)
    )
    wait_for(lambda: len(players[1].sockets) > 1)
    for player in players:
        assert player.in_step().socket.views == boards
    assert len(on_owner.sockets) == 1
    finish_and_check_results(cluster, [player.play(1) for player in players])


def test_a_match_goes_on_without_the_database_and_is_recorded_once_it_is_back(cluster):
    winner, loser = players = cluster.match("puzzle")
    cluster.postgres.stop()
    with pytest.raises(HTTPError, match="503"):
        cluster.workers[0].answers()
    assert "blockyard_rooms" in cluster.workers[0].metrics()
    assert winner.guest.get("/static/logo.svg")
    stopped_at = winner.socket.ping["time"]
    winner.until(lambda socket: socket.ping["time"] > stopped_at + 30_000)
    scores = [view["score"] for view in same_boards([player.play(3) for player in players])]
    assert [len(player.sockets) for player in players] == [1, 1]
    match = winner.socket.sync["match"]
    for player in (loser, winner):
        player.socket.send("leave")
    wait_for(lambda: cluster.redis.client.hexists("blockyard:endings", match))
    wait_for(lambda: f"Match {match} will be recorded" in cluster.workers[0].log())
    # Whoever knew of the result dies too. The other worker finds it in the store.
    cluster.workers[0].kill()
    cluster.postgres.start()
    assert wait_for(lambda: cluster.scores(match), 90, "the results") == scores


def test_the_embedded_default_carries_a_match_across_a_kill():
    with Site(limits={"countdown_millis": 500}) as site:
        player = Player(site, "puzzle")
        player.enter(f"/ws/solo/{player.guest.id}/puzzle/endless/").play(4)
        board, epoch = player.socket.view, player.socket.welcome["epoch"]
        site.kill()
        site.start()
        assert player.until(epoch_is_past(epoch)).in_step().socket.view == board
        player.play(1).quit()


def test_a_supervisor_replaces_a_dead_worker_and_stops_them_all(cluster):
    options = ["--workers", "2"]
    with Site(cluster.redis.url + "/1", options=options) as site:
        supervisor = psutil.Process(site.process.pid)
        first, _ = supervisor.children()
        first.kill()

        def two_others():
            with suppress(psutil.Error):
                return len({child.pid for child in supervisor.children()} - {first.pid}) == 2

        wait_for(two_others)
        assert site.answers()
        workers = supervisor.children()
    assert not any(worker.is_running() for worker in workers)
