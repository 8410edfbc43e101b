"""Each test talks only to the server that it started, on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tablevoice.app import phrasebook
from tablevoice.app.equipment import Equipment
from tablevoice.app.settings import Engine, Settings
from tablevoice.app.table_page import with_page
from tablevoice.devices.typed import Script
from tablevoice.narration.paced_playback import PacedPlayback
from tablevoice.page.addresses import likeliest_first, own_addresses
from tablevoice.page.messages import LONGEST_MESSAGE, Press
from tablevoice.page.server import MOST_CONNECTIONS_A_DEVICE, MOST_SOCKETS, PageServer
from tablevoice.page.state import PageState
from tablevoice.page.taps import Tap
from tablevoice.terminal.views import JsonView
from tests.page.program import PATIENCE_SECONDS, until
from tests.page.visitor import Visitor, socket_to
from tests.sitting import dispatcher

UBONGO = "play", "ubongo", "--players", "Maya,Leo", "--lan"


@pytest.fixture(scope="module")
def server():
    with closing(PageServer(PageState(), lambda tap: None, ("127.0.0.1",))) as served:
        yield served


@pytest.fixture
def visit():
    with ExitStack() as stack:
        yield lambda url, device=None: Visitor(stack.enter_context(socket_to(url)), device)


def fetch(server, path, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def home_of(server):
    return f"/{server.url.split('/')[3]}/"


def test_only_loopback_is_served_without_lan(server):
    with closing(PageServer(PageState(), lambda tap: None)) as private:
        assert (private.address, private.phone_url) == ("127.0.0.1", None)
        assert home_of(private) != home_of(server)
    assert server.address == "0.0.0.0"


def test_every_request_needs_the_token(server):
    home = home_of(server)
    assert [fetch(server, home + name).status for name in ("", "main.js", "page.css")] == [200] * 3
    for path in ("/", "/main.js", f"{home[:-2]}/", f"{home[:-1]}x/main.js", f"/x{home}", "/%ff%00/", f"/?{home}"):
        assert fetch(server, path).status == 403, path
    with pytest.raises(InvalidStatus):
        socket_to(f"http://127.0.0.1:{server.port}/guess/")


def test_only_the_pages_own_files_are_served(server):
    for name in ("../server.py", "%2e%2e/server.py", "font/", "missing.js"):
        assert fetch(server, home_of(server) + name).status == 404


def test_host_and_origin_must_be_ours(server):
    assert fetch(server, home_of(server), Host=f"localhost:{server.port}").status == 200
    assert fetch(server, home_of(server), Host=f"elsewhere.invalid:{server.port}").status == 403
    assert fetch(server, home_of(server), Origin="http://elsewhere.invalid").status == 403
    for origin in (None, "null", "http://elsewhere.invalid", f"http://127.0.0.1:{server.port + 1}"):
        with pytest.raises(InvalidStatus):
            socket_to(server.url, origin=origin)


def test_the_policy_allows_nothing_inline_and_nothing_from_elsewhere(server):
    policy = fetch(server, home_of(server)).getheader("Content-Security-Policy")
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "'self'", "'script'", f"ws://127.0.0.1:{server.port}"}


@pytest.mark.parametrize(
    "messages",
    [
        ["not json"],
        [b"\x00"],
        ["[" * 3000],
        ['{"type": "ping", "sent": NaN}'],
        ['{"type": "press", "question": 1, "intent": "Undo", "more": 1}'],
        ['{"type": "ping", "sent": 1}' + " " * LONGEST_MESSAGE],
        ['{"type": "sit", "player": null}'] * 3000,
    ],
    ids=["text", "binary", "deep", "nan", "unknown key", "too long", "too many"],
)
def test_a_bad_message_ends_its_connection(server, messages):
    with socket_to(server.phone_url) as client, pytest.raises(ConnectionClosed):
        for message in messages:
            client.send(message)
        while True:
            client.recv(PATIENCE_SECONDS)


def test_phones_cannot_crowd_out_the_table():
    with closing(PageServer(PageState(), lambda tap: None, ("127.0.0.1",))) as served, ExitStack() as stack:
        for _ in range(MOST_SOCKETS):
            stack.enter_context(socket_to(served.phone_url))
        with pytest.raises(InvalidStatus):
            socket_to(served.phone_url)
        assert json.loads(stack.enter_context(socket_to(served.url)).recv(PATIENCE_SECONDS))["phone"] is False


def test_one_device_cannot_hold_connections_without_end():
    with closing(PageServer(PageState(), lambda tap: None)) as served, ExitStack() as stack:
        for _ in range(MOST_CONNECTIONS_A_DEVICE + 1):
            last = stack.enter_context(socket.create_connection(("127.0.0.1", served.port), PATIENCE_SECONDS))
        with suppress(ConnectionResetError):
            assert last.recv(1) == b""


def test_a_phone_acts_only_for_its_own_player(start, visit):
    program = start(*UBONGO)
    leo, stranger = visit(program.phone_url).sit("Leo"), visit(program.phone_url)
    assert leo.table["invitation"] is None
    stranger.send("sit", player="Leo")
    stranger.send("unseat", player="Leo")
    stranger.press("NextRound")
    stranger.caught_up()
    leo.press("NextRound")
    leo.await_race()
    for phone in (leo, stranger):
        phone.press("Called", word="ubongo", player="Maya")
        phone.press("GiveUp", player="Maya")
        phone.press("Undo")
        phone.press("Stop")
        phone.send("write", question=leo.table["scene"]["question"], text="stop")
        phone.send("solve", player="Maya", pieces={})
        phone.caught_up()
    leo.press("Called", word="ubongo", player="Leo")
    assert [call["player"] for call in program.await_event("ruling")["calls"]] == ["Leo"]
    assert [each["text"] for each in program.all("heard")] == ["Start the round", "Ubongo! Leo"]
    assert stranger.table["me"] is None


def test_a_phone_cannot_roll_in_anothers_turn_nor_a_late_tap_answer_the_next_question(start, visit):
    program = start("play", "jumanji", "--players", "Maya,Leo", "--board", "virtual", "--lan")
    table, leo, maya = visit(program.url), visit(program.phone_url).sit("Leo"), visit(program.phone_url).sit("Maya")
    maya.until(lambda _: maya.offered("Rolled"))
    question = maya.table["scene"]["question"]
    leo.press("Rolled", question=question, number=1)
    table.press("Rolled", question=question - 1, number=2)
    leo.caught_up()
    table.caught_up()
    maya.press("Rolled", number=3)
    assert program.await_event("heard")["text"] == "3"


def test_a_tap_cannot_be_dated_far_back_or_ahead():
    before = time.perf_counter()
    early, late = (Tap.arriving(Press(type="press", question=0, intent="Called", at=at), "Leo") for at in (-1e9, 1e18))
    assert before - 1 <= early.at < late.at <= time.perf_counter()


def test_clients_that_never_read_or_never_finish_do_not_stall_the_game(start, visit):
    program = start(*UBONGO)
    with socket.create_connection(("127.0.0.1", program.port)) as halfway, socket_to(program.url, max_queue=1):
        halfway.sendall(b"GET / HT")
        table = visit(program.url)
        table.press("NextRound")
        table.await_race()
        table.press("Called", word="ubongo", player="Maya")
        assert program.await_event("placed")["player"] == "Maya"


def test_the_game_does_not_wait_for_a_reader_whose_buffers_are_full():
    state, taps = PageState(), []
    with closing(PageServer(state, taps.append)) as served, socket_to(served.url, max_queue=1, max_size=None):
        for number in range(40):
            state.post("captions", str(number) * 500_000)
            time.sleep(0.005)
        state.post("captions", "the latest")
        with socket_to(served.url) as other:
            assert "the latest" in other.recv(PATIENCE_SECONDS)
            other.send('{"type": "press", "question": 0, "intent": "Help"}')
            assert until(lambda: taps)


def test_the_home_network_comes_before_virtual_ones():
    adapters = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("en1", "169.254.3.4"), ("wlan0", "10.0.0.7")]
    assert likeliest_first(adapters) == ("10.0.0.7", "172.17.0.1")


def test_finding_our_address_opens_no_socket(monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_, **__: pytest.fail("a socket was opened"))
    assert "127.0.0.1" not in own_addresses()


@pytest.mark.skipif(sys.platform == "win32", reason="the browser is a shell script")
@pytest.mark.parametrize("as_json", [False, True])
def test_the_chosen_browser_is_opened_but_not_with_json(tmp_path, monkeypatch, capsys, as_json):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    started, popen = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *command, **how: started.append(popen(*command, **how)))
    with ExitStack() as stack:
        choices = Settings(Engine(), as_json=as_json, page=True)
        with_page(choices, Equipment(Script(), PacedPlayback()), JsonView(), dispatcher(), phrasebook.narrator(), stack)
    assert [each.wait() for each in started] == ([] if as_json else [0])
    assert as_json or opened.read_text() in capsys.readouterr().out
