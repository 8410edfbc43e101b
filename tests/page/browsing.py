"""Debian's Chromium, and a screen that is tapped as a player would tap it."""

import os
import re
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tablevoice.files.document import read_document
from tablevoice.page import labels
from tests.page.program import PATIENCE_SECONDS, until

SIZES = {"laptop": (1366, 650), "short": (1280, 600), "tablet": (768, 1024), "phone": (360, 560)}
_FLAGS = "disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"
_FLAWS = Path(__file__).with_name("flaws.js").read_text(encoding="utf-8")
# The page tells a second tap from a new one by Date.now. Here it moves only when a test says that a moment has passed.
_STILL_CLOCK = "window.now = Date.now(); Date.now = () => window.now;"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        flags = [f"--{each}" for each in _FLAGS.split()]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@cache
def labelled():
    files = labels.OURS, *labels.OURS.parents[1].glob("games/*/labels.yaml")
    return {name for path in files for name in read_document(path).as_record(labels._LabelsFile).labels}


def _viewport(size):
    return dict(zip(("width", "height"), SIZES[size], strict=True))


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Screen:
    def __init__(self, browser, url, size="laptop", motion="reduce"):
        self.context = browser.new_context(viewport=_viewport(size), has_touch=True, reduced_motion=motion)
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.context.add_init_script(_STILL_CLOCK)
        self.size, self.faults, self.fetched = size, [], []
        self.open(url)

    def open(self, url):
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.goto(url)
        self._fingers = self.context.new_cdp_session(page)
        self.until(lambda: self.table("scene"))

    def table(self, section):
        """What the page has been sent."""
        return self.page.evaluate("name => import('./link.js').then(link => link.table[name])", section)

    def until(self, happened):
        def happened_without_a_fault():
            assert not self.faults
            return happened()

        try:
            return until(happened_without_a_fault, lambda seconds: self.page.wait_for_timeout(seconds * 1000))
        except AssertionError as error:
            error.add_note(f"Buttons: {self.labels()}. Said: {[each['text'] for each in self.table('captions')[-6:]]}")
            raise

    def wait_a_moment(self, milliseconds=2000):
        self.page.evaluate("later => { window.now += later }", milliseconds)

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name).first

    def labels(self, within="#asked"):
        return self.page.locator(f"{within} .button .label").all_text_contents()

    def touch(self, kind, *spots):
        points = [spot | {"id": finger} for finger, spot in enumerate(spots)]
        self._fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def tap_at(self, *spots):
        self.touch("Start", *spots)
        self.touch("End")

    def spot(self, name, within="body"):
        """Where a player who has had time to look would aim."""
        self.button(name, within).wait_for()
        self.wait_a_moment()
        return middle(self.button(name, within))

    def tap(self, name, within="body"):
        self.button(name, within).wait_for()
        self.wait_a_moment()
        self.button(name, within).tap()

    def tap_in_sheet(self, sheet, *names):
        self.tap(sheet, "#tools")
        for name in names:
            self.tap(name, "#drawer")

    def sit(self, player):
        self.tap(player, "#stage")
        self.until(lambda: self.table("me") == player)
        return self

    def check(self, name="screen", sizes=None, *, audit=True):
        """Nothing is cut off or looks like something else, at each size, and axe-core finds no violation."""
        found = audit and Axe().run(self.page, options={"resultTypes": ["violations"], "preload": False})
        flaws = [found.generate_report()] if found and found.violations_count else []
        unwritten = {each["intent"] for each in self.table("scene")["buttons"]} - labelled()
        flaws += [f"{each} has no written label" for each in unwritten]
        for size in sizes or [self.size]:
            self.page.set_viewport_size(_viewport(size))
            flaws += [f"{size}: {each}" for each in self.page.evaluate(_FLAWS)]
            if folder := os.environ.get("SCREENSHOTS"):
                test = re.search(r"::test_(\S{1,40})", os.environ["PYTEST_CURRENT_TEST"])[1]
                self.page.screenshot(path=Path(folder, re.sub(r"\W+", "-", f"{test} {name} {size}") + ".png"))
        self.page.set_viewport_size(_viewport(self.size))
        self.page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert not flaws, name
        assert not self.faults
