"""The server takes the client from MEEPLEHALL_CLIENT_DIR, or else from the installed package."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.live_server import LiveServer
from tests.browser.visitor import Visitor, launch_chromium


# Playwright keeps an event loop running, which must end before other folders' tests start theirs.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Open one more person's browser. Any error in its console fails the test."""
    visitors = []

    def open_browser(**traits):
        visitors.append(Visitor(browser, traits.pop("server", server), **traits))
        return visitors[-1]

    yield open_browser
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
    assert errors == []


@pytest.fixture(scope="module")
def _window(browser, server):
    return Visitor(browser, server)


@pytest.fixture
def visitor(_window):
    """A new person at a desktop, in the window that the file's earlier tests used."""
    yield _window
    errors = list(_window.errors)
    _window.start_afresh()
    assert errors == []
