"""Photograph every page and both tables: `python -m tests.browser.screenshots FOLDER`."""

import argparse
import itertools
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import scenes
from tests.browser.live_server import LiveServer
from tests.browser.visitor import DESKTOP, PHONE, TABLET, WIDE_TABLET, Visitor, launch_chromium

SIZES = {"desktop": DESKTOP, "phone": PHONE, "tablet": TABLET, "wide-tablet": WIDE_TABLET}
LOCALES = ["en-GB", "zh-TW", "zh-CN"]
THEMES = ["light", "dark"]
MID_GAME_TURNS = 12


def photograph(visitor, tables, folder, wanted):
    """Save each scene whose name matches, and return what is wrong with any of them."""
    faults = []
    for name in itertools.chain(
        scenes.pages(visitor, tables), scenes.table_scenes(visitor, tables)
    ):
        if not re.search(wanted, name):
            continue
        visitor.page.evaluate("document.fonts.ready")
        whole = visitor.main.count() == 0
        for tab in visitor.open_tabs() if name.startswith("table-") else [None]:
            path = folder / (f"{name}-{tab}.png" if tab else f"{name}.png")
            visitor.page.screenshot(path=path, full_page=whole, scale="css")
        if visitor.scrolls_sideways():
            faults.append(f"{name} scrolls sideways")
    return [f"{folder.name}: {fault}" for fault in faults + visitor.errors]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=["desktop", "phone"])
    parser.add_argument("--locales", nargs="+", choices=LOCALES, default=LOCALES)
    parser.add_argument("--themes", nargs="+", choices=THEMES, default=["light"])
    parser.add_argument("--scenes", default="", help="a regular expression for the scenes' names")
    asked = parser.parse_args()

    faults = []
    with (
        tempfile.TemporaryDirectory() as data,
        LiveServer(Path(data)) as server,
        sync_playwright() as tool,
    ):
        browser = launch_chromium(tool, pixels=True)
        owner = Visitor(browser, server)
        tables = scenes.arrange(owner, MID_GAME_TURNS)
        for size, locale, theme in itertools.product(asked.sizes, asked.locales, asked.themes):
            traits = {"size": SIZES[size], "locale": locale, "color_scheme": theme}
            visitor = Visitor(browser, server, key=owner.key, **traits)
            folder = asked.folder / f"{size}-{locale}-{theme}"
            faults += photograph(visitor, tables, folder, asked.scenes)
            visitor.context.close()
            print(folder, flush=True)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
