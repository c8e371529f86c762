"""A pupil's pages on a slow tablet with poor Wi-Fi: `python -m tests.bench.old_tablet`.

The processor is slowed four times, and the link is 1.5 Mbit/s with 40 ms of delay. Nothing is cached.
"""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.system.browser import QUIET, bytes_to_show, find_chromium
from tests.system.lesson import begin_lesson
from tests.system.server import Server

LINK = {"offline": False, "latency": 40, "downloadThroughput": 1.5e6 / 8, "uploadThroughput": 0.75e6 / 8}
# The page's scripts have all run by then, so its buttons answer.
USABLE_AT = "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"


def visit(browser, server, address, pupil):
    page = browser.new_page(viewport={"width": 1024, "height": 768})
    if pupil:
        pupil.sign_in(page, server)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", LINK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    size = bytes_to_show(page, server.url + address)
    seconds = page.evaluate(USABLE_AT) / 1000
    page.context.close()
    return size, seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        pages = {"Sign-in": ("/", None)}
        for game in ("nines", "keep-on-eating"):
            pupil = server.run(begin_lesson, tables=1, game=game).pupils[0]
            pages[game] = (f"/tables/{pupil.table}/", pupil)
        for name, (address, pupil) in pages.items():
            sizes, seconds = zip(*(visit(browser, server, address, pupil) for _ in range(3)), strict=True)
            print(f"{name}: {max(sizes) / 1000:.0f} KB, usable in {statistics.median(seconds):.2f} s")
