"""What the page costs a phone: bytes up to the first card, and how soon a tapped card responds.

    python -m benchmarks.page

Exits non-zero above 300 kB, or if a tap takes more than 100 ms.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from stammtisch.games import GAMES
from tests.browser.visitor import TALL_PHONE, Visitor, chromium
from tests.support.client import play_until
from tests.support.server import LiveServer

MOST_BYTES, MOST_MILLISECONDS = 300_000, 100
SLOWDOWN = 4
TAPS = 10
PLAYABLE = '.hand-card[data-state="playable"]'

# The browser's own measure of an interaction: from the input to the next frame on the screen.
# It counts in steps of 8 ms and reports nothing under 16 ms.
TIME_TAPS = """() => {
  window.tapTimes = [];
  const note = (list) => tapTimes.push(...list.getEntries().filter((entry) => entry.interactionId));
  new PerformanceObserver(note).observe({ type: "event", durationThreshold: 16 });
}"""
LAST_TAP = """async () => {
  await new Promise((resolve) => setTimeout(resolve, 500));
  return Math.max(16, ...tapTimes.splice(0).map((entry) => entry.duration));
}"""
# A person looks before they tap, so the table has come to rest.
AT_REST = """async () => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise((resolve) => requestIdleCallback(resolve));
}"""


def first_visit(browser, url, game):
    """Bytes received, headers and websocket included, from an empty cache until a card can be played."""
    visitor = Visitor(browser, url)
    sizes = []
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.on(
        "Network.webSocketFrameReceived", lambda frame: sizes.append(len(frame["response"]["payloadData"]))
    )
    devtools.send("Network.enable")
    visitor.open("/").tap(f'[data-game="{game}"] [value="bots"]')
    visitor.page.wait_for_url("**/t/*")
    visitor.play(until=PLAYABLE)
    visitor.page.wait_for_load_state("networkidle")
    visitor.context.close()
    return sum(sizes)


def may_tap(client):
    return client.phase == "play" and any(move.isupper() for move in client.view["legal"])


def tap_times(browser, server, game):
    """Milliseconds from each tap on a card to the next frame, at a table of four on a slowed-down phone."""
    clients = server.seat_everyone(GAMES[game](players=4))
    me = clients[0]
    phone = {"size": TALL_PHONE, "motion": True, "has_touch": True, "is_mobile": True}
    visitor = Visitor(browser, server.url, secret=me.secret, **phone).open(f"/t/{me.table['id']}")
    visitor.page.evaluate(TIME_TAPS)
    devtools = visitor.context.new_cdp_session(visitor.page)
    times = []
    for _ in range(TAPS):
        play_until(clients, may_tap)
        visitor.wait_for_any(PLAYABLE)
        visitor.page.evaluate(AT_REST)
        card = visitor.find(PLAYABLE).first.bounding_box()
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        at = me.at
        visitor.page.touchscreen.tap(card["x"] + card["width"] / 2, card["y"] + card["height"] / 2)
        times.append(visitor.page.evaluate(LAST_TAP))
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        me.until(lambda client, before=at: client.at != before)
    visitor.context.close()
    return times


def main():
    within_limits = True
    with tempfile.TemporaryDirectory() as data, LiveServer(Path(data)) as server, chromium() as browser:
        for game in GAMES:
            size, times = first_visit(browser, server.url, game), tap_times(browser, server, game)
            print(
                f"{game}: first visit {size / 1000:.0f} kB; {TAPS} taps with the CPU {SLOWDOWN}x slower: "
                f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
            )
            within_limits &= size <= MOST_BYTES and max(times) <= MOST_MILLISECONDS
    return 0 if within_limits else 1


if __name__ == "__main__":
    sys.exit(main())
