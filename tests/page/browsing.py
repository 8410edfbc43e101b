"""Debian's Chromium, and a screen that is tapped as a player would tap it."""

import shutil
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tests.page.program import PATIENCE_SECONDS, until

SIZES = {"laptop": {"width": 1366, "height": 768}, "phone": {"width": 390, "height": 780}}
_FLAGS = "disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        flags = [f"--{each}" for each in _FLAGS.split()]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


class Screen:
    def __init__(self, browser, url, size="laptop", motion="reduce"):
        self.context = browser.new_context(viewport=SIZES[size], has_touch=True, reduced_motion=motion)
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.faults, self.fetched = [], []
        self.open(url)

    def open(self, url):
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.goto(url)
        self.until(lambda: self.table("scene"))

    def table(self, section):
        """What the page has been sent."""
        return self.page.evaluate("name => import('./link.js').then(link => link.table[name])", section)

    def until(self, happened):
        return until(happened, lambda seconds: self.page.wait_for_timeout(seconds * 1000))

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name).first

    def tap(self, name, within="body"):
        self.button(name, within).tap()

    def tap_in_drawer(self, name):
        self.tap("More", "#tools")
        self.tap(name, "#drawer")

    def sit(self, player):
        self.tap(player, "#stage")
        self.until(lambda: self.table("me") == player)
        return self

    def check(self):
        """No violation by axe-core, no error in a script, and nothing wider than the screen."""
        found = Axe().run(self.page, options={"resultTypes": ["violations"], "preload": False})
        assert not found.violations_count, found.generate_report()
        assert not self.faults
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
