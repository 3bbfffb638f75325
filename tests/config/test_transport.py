"""The direct path to a socket, held against an independent websocket client."""

import random
import socket
import subprocess
import sys
from operator import attrgetter

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.services import ROOT, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        command = [sys.executable, "-m", "tests.config.echo", str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()], cwd=ROOT) as server:
            yield listener.getsockname()[1]
            server.terminate()


class Client:
    """Lets a test decide how the bytes of its frames are cut into writes."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/"), max_size=None)
        self.protocol.send_request(self.protocol.connect())
        self.socket.sendall(self.outgoing())
        self.events = []
        self.take(1)

    def outgoing(self):
        return b"".join(self.protocol.data_to_send())

    def take(self, count):
        while len(self.events) < count:
            self.protocol.receive_data(self.socket.recv(2**16) or pytest.fail("The socket closed"))
            self.events += self.protocol.events_received()
        taken, self.events = self.events[:count], self.events[count:]
        return taken


@pytest.mark.parametrize("seed", range(6))
def test_messages_arrive_whole_however_they_are_cut_and_fragmented(port, seed):
    luck, client, expected = random.Random(seed), Client(port), []
    for _ in range(300):
        data = luck.randbytes(luck.choice([1, 2, 7, 60, 124, 125, 126, 127, 900]))
        if luck.random() < 0.2:
            client.protocol.send_binary(data[:1], fin=False)
            client.protocol.send_ping(b"between")
            client.protocol.send_continuation(data[1:], fin=True)
            expected.append(Frame(Opcode.PONG, b"between"))
        else:
            client.protocol.send_binary(data)
        expected.append(Frame(Opcode.BINARY, data))
    stream = client.outgoing()
    while stream:
        cut = luck.choice([1, 3, 6, 40, 3000])
        client.socket.sendall(stream[:cut])
        stream = stream[cut:]
    # A pong may overtake a message, and nothing else may.
    by_kind = attrgetter("opcode")
    assert sorted(client.take(len(expected)), key=by_kind) == sorted(expected, key=by_kind)


def test_order_holds_when_a_slow_reader_fills_the_socket(port):
    client = Client(port)
    sent = [bytes([index]) * (70_000, 5, 60_000, 200)[index % 4] for index in range(240)]
    client.protocol.send_binary(b"burst")
    client.socket.sendall(client.outgoing())
    assert [frame.data for frame in client.take(len(sent))] == sent
    client.protocol.send_binary(b"still here")
    client.socket.sendall(client.outgoing())
    assert client.take(1)[0].data == b"still here"


def test_a_close_carries_its_code_and_as_much_of_its_reason_as_fits(port):
    client = Client(port)
    client.protocol.send_binary(b"close")
    client.socket.sendall(client.outgoing())
    client.take(1)
    assert (client.protocol.close_rcvd.code, client.protocol.close_rcvd.reason) == (4109, "é" * 61)


def test_a_socket_that_has_gone_is_freed_without_the_garbage_collector(port):
    def open_wires():
        staying.protocol.send_binary(b"count")
        staying.socket.sendall(staying.outgoing())
        return int(staying.take(1)[0].data)

    staying, dropped, closed = Client(port), Client(port), Client(port)
    wait_for(lambda: open_wires() == 3, what="the other tests' sockets to go")
    dropped.socket.close()
    closed.protocol.send_close()
    closed.socket.sendall(closed.outgoing())
    wait_for(lambda: open_wires() == 1, what="two sockets to be freed")
