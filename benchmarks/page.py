"""What the page costs a phone: bytes up to the first card, and how soon a tapped card responds.

    python -m benchmarks.page

Exits non-zero above 300 kB or 100 ms.
"""

import statistics
import sys
import tempfile

from benchmarks.serving import ServerProcess
from stammtisch.games import GAMES
from tests.browser.visitor import PLAIN_CHOICES, TALL_PHONE, Visitor, chromium

MOST_BYTES, MOST_MILLISECONDS = 300_000, 100
SLOWDOWN = 4
TAPS = 12
PLAYABLE = '.hand-card[data-state="playable"]'

# The browser's own measure of an interaction: from the input to the next frame on the screen.
# It counts in steps of 8 ms and reports nothing under 16 ms.
TIME_TAPS = """() => {
  window.tapTimes = [];
  const note = (list) => tapTimes.push(...list.getEntries().filter((entry) => entry.interactionId));
  new PerformanceObserver(note).observe({ type: "event", durationThreshold: 16 });
}"""
LAST_TAP = """async (since) => {
  await new Promise((resolve) => setTimeout(resolve, 600));
  return Math.max(16, ...tapTimes.filter((entry) => entry.startTime >= since).map((entry) => entry.duration));
}"""


def start_playing(visitor, game):
    visitor.open("/").tap(f'[data-game="{game}"] [value="bots"]')
    visitor.page.wait_for_url("**/t/*")


def first_visit(browser, url, game):
    """Bytes received, headers and websocket included, from an empty cache until a card can be played."""
    visitor = Visitor(browser, url)
    sizes = []
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"]))
    )
    devtools.send("Network.enable")
    start_playing(visitor, game)
    visitor.play(until=PLAYABLE)
    visitor.page.wait_for_load_state("networkidle")
    visitor.context.close()
    return sum(sizes)


def tap_times(browser, url, game):
    """Milliseconds from each tap on a card to the frame that shows it lifted, on a slowed-down phone."""
    visitor = Visitor(browser, url, size=TALL_PHONE, motion=True, has_touch=True, is_mobile=True)
    start_playing(visitor, game)
    visitor.page.evaluate(TIME_TAPS)
    visitor.context.new_cdp_session(visitor.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = []
    while len(times) < TAPS:
        if visitor.wait_for_any(*PLAIN_CHOICES, hurry=False) != PLAYABLE:
            visitor.play_step(until=PLAYABLE)
            continue
        since = visitor.page.evaluate("performance.now()")
        visitor.find(PLAYABLE).first.tap()
        times.append(visitor.page.evaluate(LAST_TAP, since))
    visitor.context.close()
    return times


def main():
    within_limits = True
    with tempfile.TemporaryDirectory() as data, ServerProcess(data) as server, chromium() as browser:
        server.wait_until_compiled()
        for game in GAMES:
            size, times = first_visit(browser, server.url, game), tap_times(browser, server.url, game)
            print(
                f"{game}: first visit {size / 1000:.0f} kB; {TAPS} taps with the CPU {SLOWDOWN}x slower: "
                f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
            )
            within_limits &= size <= MOST_BYTES and max(times) <= MOST_MILLISECONDS
    return 0 if within_limits else 1


if __name__ == "__main__":
    sys.exit(main())
