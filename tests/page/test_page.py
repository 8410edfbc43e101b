"""What the page shows, and how it behaves when things come and go."""

import signal
import statistics
from contextlib import closing

import pytest

from tests.conftest import in_real_time
from tests.page.program import REAL
from tests.page.slow_link import GAP_SECONDS, LINKS, RACING, SlowLink, race
from tests.page.visitor import Visitor, socket_to

UBONGO = "play", "ubongo", "--boards", "box", "--timer", "600", "--lan", "--players"


def test_the_real_command_serves_a_page_that_can_be_reopened_and_says_when_it_has_ended(start, screen, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", "unix:/nonexistent")
    arguments = "play", "contest", "--players", "Ash:Bulbasaur,Misty:Poliwag", "--page", "--type"
    program = start(*arguments, command=REAL)
    assert program.phone_url is None
    table = screen(program.url)
    table.tap("Tackle", "#asked")
    table.page.close()
    table.open(program.url)
    table.button("Water Gun", "#asked").wait_for()
    assert "Tackle" in table.page.locator("#captions .heard").inner_text()
    program.process.send_signal(signal.SIGINT)
    table.page.get_by_text("Tablevoice has ended. You can close").wait_for()
    assert not table.page.get_by_role("button").count()
    assert all(each.startswith(program.url) for each in table.fetched)
    table.check()


@in_real_time
def test_taps_50_ms_apart_are_ordered_right_over_slow_links(start, browser):
    gaps = race(browser, start(*RACING), LINKS["mixed"], races=7)
    assert sum(gap > 0 for gap in gaps) >= 0.95 * 21, gaps
    assert abs(statistics.median(gaps) - GAP_SECONDS) < GAP_SECONDS / 2


def test_a_phone_that_sleeps_finds_its_place_and_follows_a_new_name(start, screen):
    program = start(*UBONGO, "Maya,Leo")
    with closing(SlowLink(program.port, (0, 0), (0, 0), seed=1)) as link:
        phone = screen(link.through(program.phone_url), "phone")
        phone.check()
        phone.sit("Leo")
        link.sleep()
        phone.page.get_by_text("No connection").wait_for()
        for words in ("rename Leo", "Robin", "yes"):
            program.say(words)
        program.await_event("player_renamed")
        program.say("next round")
        link.asleep = False
        phone.page.locator(".buzzer:not(.early)").wait_for()
        phone.page.reload()
        phone.tap("Ubongo! Robin")
        assert program.await_event("placed")["player"] == "Robin"


def test_a_photo_finish_marks_each_onset_on_the_waveform_even_after_a_pause(start, screen):
    program = start(*UBONGO, "Maya,Leo")
    table = screen(program.url)
    table.page.get_by_role("img", name="QR code").wait_for()
    table.tap("Start the round")
    table.page.locator("#sandglass.running").wait_for()
    table.tap("Pause")
    table.page.locator("#state", has_text="Paused").wait_for()
    program.order("skip", 7)
    table.tap("Go on")
    table.page.locator("#sandglass.running").wait_for()
    program.order("skip", 5)
    program.order("shout", "Leo", "Maya")
    table.tap("Hear it")
    assert program.await_event("playing_back")["held"]
    finish = table.table("finish")
    assert [each["player"] for each in finish["marks"]] == ["Leo", "Maya"]
    assert [each["across"] for each in finish["marks"]] == pytest.approx([0.25, 0.55], abs=0.005)
    assert max(finish["bars"][:38]) < 0.1 < max(finish["bars"][40:44])
    table.check()


def test_a_wrong_solution_is_no_call(start):
    program = start("play", "ubongo", "--players", "Maya,Leo", "--boards", "page", "--page")
    with socket_to(program.url) as socket:
        table = Visitor(socket)
        table.press("NextRound")
        table.await_race()
        puzzle = table.table["scene"]["picture"]["puzzlers"][0]["puzzle"]
        heaped = {piece: [] for piece in puzzle["pieces"]} | {puzzle["pieces"][0]: puzzle["cells"]}
        for pieces in ({}, heaped, {"no such piece": puzzle["cells"]}):
            table.send("solve", player="Maya", pieces=pieces)
        table.press("Called", word="ubongo", player="Leo")
        assert program.await_event("heard", 2)["text"] == "Ubongo! Leo"


def test_names_and_story_text_stay_text_and_notes_are_set_apart(start, screen, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    # In spoken text, a word in angle brackets is a sound, so entities stand for markup there.
    episode = tmp_path / "markup.yaml"
    episode.write_text(f"title: <i>Tale</i>\nscenes:\n  start:\n    - note: Mind {markup}\n    - end: Once &lt;i&gt;\n")
    program = start(
        "play", "pokemon", "--players", "<b>Ash</b>:Pikachu", "--episode", episode, "--parent-reads", "--page"
    )
    table = screen(program.url)
    table.page.locator("#story p:not(.note)", has_text="Once &lt;i&gt;").wait_for()
    assert table.page.locator("#story .note", has_text=f"Mind {markup}").count() == 1
    assert table.page.locator("#players bdi").inner_text() == "<b>Ash</b>"
    assert not table.page.locator("img, #players b, h2 i").count()
    table.check()


def test_keys_alone_will_do_and_a_screen_reader_repeats_nothing(start, screen):
    program = start("play", "contest", "--players", "Ash:Bulbasaur,Misty:Poliwag", "--page")
    table = screen(program.url)
    table.button("Tackle", "#asked").press("Enter")
    table.button("Bubble", "#asked").wait_for()
    assert table.page.evaluate("document.activeElement.textContent") == "Buttons"
    table.page.keyboard.press("Tab")
    table.page.keyboard.press("Space")
    assert program.await_event("heard", 2)["text"] == "Bubble"

    table.tap("More")
    table.check()
    table.tap("Narrator", "#drawer")
    table.tap("Microphone off", "#drawer")
    table.page.get_by_text("The microphone is off", exact=True).wait_for()
    live = table.page.locator("[aria-live], [role=status], [role=alert], [role=log], output")
    assert not "".join(live.all_inner_texts()) and table.page.title() == "Tablevoice"
    table.tap("Listen again")
    table.until(lambda: table.table("status")["listening"])
    assert not table.page.evaluate("document.getAnimations().length")
