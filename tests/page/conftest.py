from contextlib import ExitStack, closing

import pytest

from tests.conftest import need
from tests.page.browsing import Screen, chromium
from tests.page.program import Program


@pytest.fixture(scope="package")
def browser():
    need("chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture
def start():
    with ExitStack() as stack:
        yield lambda *arguments, **how: stack.enter_context(closing(Program(*arguments, **how)))


@pytest.fixture
def screen(browser):
    opened = []

    def open_screen(*arguments, **how):
        opened.append(Screen(browser, *arguments, **how))
        return opened[-1]

    yield open_screen
    for each in opened:
        each.context.close()
        assert not each.faults
