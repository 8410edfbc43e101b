"""Phones that race through a proxy on loopback, which holds back every byte in each direction."""

import queue
import random
import socket
import threading
import time
from contextlib import ExitStack, closing, suppress
from itertools import pairwise

from tests.page.browsing import Screen, middle

PLAYERS = ("Maya", "Leo", "Ana", "Sam")
RACING = "play", "ubongo", "--boards", "box", "--timer", "0", "--lan", "--players", ",".join(PLAYERS)
GAP_SECONDS = 0.05
LINKS = {
    # Each is the least and the most delay in seconds: to the game, and back from it.
    "mixed": [((each, each), (each, each)) for each in (0, 0.2)] + [((0, 0.2), (0, 0.2)), ((0, 0.2), (0, 0))],
    "steady": [((each, each), (each, each)) for each in (0, 0.067, 0.133, 0.2)],
    "jittery": [((0, 0.2), (0, 0.2))] * 4,
    "one way": [((each, each), (0, 0)) for each in (0, 0.067, 0.133, 0.2)],
}


class SlowLink:
    def __init__(self, port, out, back, seed):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port, self._server_port = self._listener.getsockname()[1], port
        self._delays, self._chance, self._open = (out, back), random.Random(seed), []
        self.asleep = False
        _in_thread(self._accept)

    def through(self, url):
        return url.replace(f":{self._server_port}/", f":{self.port}/")

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            if self.asleep:
                near.close()
                continue
            far = socket.create_connection(("127.0.0.1", self._server_port))
            self._open += [near, far]
            _in_thread(self._carry, near, far, self._delays[0], self.port, self._server_port)
            _in_thread(self._carry, far, near, self._delays[1], self._server_port, self.port)

    def _carry(self, source, sink, delay, port, as_port):
        """The port in Host, Origin and the policy is put right, since the server checks it."""
        held = queue.SimpleQueue()
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

        def deliver():
            for due, data in iter(held.get, None):
                time.sleep(max(0, due - time.perf_counter()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

        _in_thread(deliver)
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith((b"GET ", b"HTTP/")):
                    data = data.replace(b"127.0.0.1:%d" % port, b"127.0.0.1:%d" % as_port)
                held.put((time.perf_counter() + self._chance.uniform(*delay), data))
        held.put(None)

    def sleep(self):
        self.asleep = True
        for each in self._open:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.sleep()
        for each in (self._listener, *self._open):
            each.close()


def _in_thread(work, *arguments):
    def run():
        with suppress(OSError):
            work(*arguments)

    threading.Thread(target=run, daemon=True).start()


def race(browser, program, links, races, seed=1):
    """For each pair of taps 50 ms apart, the gap that the referee was given. Below zero is the wrong order."""
    chance, gaps = random.Random(seed), []
    with ExitStack() as stack:
        phones = {}
        for number, (player, link) in enumerate(zip(PLAYERS, links, strict=True)):
            slow = stack.enter_context(closing(SlowLink(program.port, *link, seed + number)))
            phones[player] = Screen(browser, slow.through(program.phone_url), "phone").sit(player)
            stack.callback(phones[player].context.close)
        touches = {player: phone.context.new_cdp_session(phone.page) for player, phone in phones.items()}
        for phone in phones.values():
            phone.until(lambda: phone.page.evaluate("import('./link.js').then(link => link.clock.settled)"))  # noqa: B023
        for number in range(1, races + 1):
            heard = len(program.all("heard")) + 1
            program.say("next round")
            spots = {player: _buzzer(phone, number) for player, phone in phones.items()}
            order, first = chance.sample(PLAYERS, len(PLAYERS)), time.time()
            for place, player in enumerate(order):
                # A touch carries the time at which the finger landed, as a real screen's does.
                time.sleep(max(0, (landed := first + place * GAP_SECONDS) - time.time()))
                touch = {"type": "touchStart", "touchPoints": [spots[player]], "timestamp": landed}
                touches[player].send("Input.dispatchTouchEvent", touch)
            for each in touches.values():
                each.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
            program.await_event("heard", heard + len(PLAYERS))
            onsets = {each["text"].split()[-1]: each["at"] for each in program.all("heard")[heard:]}
            gaps += [onsets[later] - onsets[earlier] for earlier, later in pairwise(order)]
    return gaps


def _buzzer(phone, round_number):
    phone.page.get_by_text(f"Round {round_number} of 9", exact=True).wait_for()  # a slow phone still has the last one's
    phone.wait_a_moment()
    return middle(phone.page.locator(".buzzer:not(.early)"))
