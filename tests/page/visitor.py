"""A client that speaks the page's protocol with no browser, and so can also break it."""

import json
import secrets

from websockets.sync.client import connect

from tests.page.program import PATIENCE_SECONDS


def socket_to(url, **how):
    how = {"origin": "/".join(url.split("/")[:3])} | how
    return connect(f"ws{url[4:]}play", proxy=None, open_timeout=PATIENCE_SECONDS, close_timeout=0.1, **how)


class Visitor:
    def __init__(self, socket, device=None):
        self.socket, self.table = socket, {}
        self.send("hello", device=device or secrets.token_hex(16))
        self.until(lambda table: table.get("scene", {}).get("prompt"))

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, happened):
        while not happened(self.table):
            self.table |= json.loads(self.socket.recv(PATIENCE_SECONDS))

    def caught_up(self):
        """Returns once the server has dealt with all that was sent before."""
        self.table.pop("pong", None)
        self.send("ping", sent=0)
        self.until(lambda table: "pong" in table)

    def sit(self, player):
        self.send("sit", player=player)
        self.until(lambda table: table["me"] == player)
        return self

    def offered(self, intent):
        return [each for each in self.table["scene"]["buttons"] if each["intent"] == intent]

    def await_race(self):
        self.until(lambda _: any(not each["early"] for each in self.offered("Called")))
        self.until(lambda table: table["scene"]["prompt"] != "CountIn" and table["status"]["seconds"])

    def press(self, intent, *, question=None, at=None, **slots):
        question = self.table["scene"]["question"] if question is None else question
        self.send("press", question=question, intent=intent, slots=list(slots.items()), at=at)
