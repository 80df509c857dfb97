"""Takes the pictures in docs/images from the real page. Run it as `python -m scripts.screenshots`."""

import base64
import tempfile
from pathlib import Path

from stammtisch import Gaigel, Gilten, bot
from tests.browser.visitor import DESKTOP, TALL_PHONE, Visitor, chromium
from tests.support.server import LiveServer, new_secret

IMAGES = Path(__file__).parents[1] / "docs" / "images"
WEBP_QUALITY = 82


def match_until(game, condition):
    """A match between bots, stopped in its third deal or later, where seat 0's view meets the condition."""
    player = bot("ismcts:300", seed=1)
    for seed in range(1000):
        match = game.match(seed=seed)
        while match.winner is None:
            deal = match.next_deal()
            while True:
                if len(match.deals) > 2 and condition(deal.view(0).to_dict()):
                    return match
                if deal.result is not None:
                    break
                deal.play(player.choose(deal.view(deal.turn)))
    raise LookupError("no match reached such a position")


def about_to_meld(view):
    may_meld = any(move.startswith("meld:") for move in view["legal"])
    return may_meld and len(view["trick"]) == 3 and view["stock_open"] and view["melds"]


def facing_a_bet(view):
    return (
        view["turn"] == 0 and "hold" in view["legal"] and len(view["trick"]) > 1 and sum(view["tricks"]) > 1
    )


def counted_up(view):
    return view["result"] and view["result"]["winner"] is None and len(view["result"]["points"]) == 3


def photograph(browser, server, match, size, name):
    secret = new_secret()
    table_id = server.open_table(match.game, people={0: secret}, match=match)
    visitor = Visitor(browser, server.url, size=size, secret=secret)
    visitor.open(f"/t/{table_id}").settle().page.wait_for_load_state("networkidle")
    picture = visitor.context.new_cdp_session(visitor.page).send(
        "Page.captureScreenshot", {"format": "webp", "quality": WEBP_QUALITY}
    )
    (IMAGES / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))
    visitor.context.close()


def main():
    gaigel = match_until(Gaigel(preset="learner"), about_to_meld)
    pictures = {
        "gaigel": (gaigel, DESKTOP),
        "gaigel-phone": (gaigel, TALL_PHONE),
        "gilten-phone": (match_until(Gilten(), facing_a_bet), TALL_PHONE),
        "gilten-count-up": (match_until(Gilten(), counted_up), TALL_PHONE),
    }
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, LiveServer(Path(data)) as server, chromium() as browser:
        for name, (match, size) in pictures.items():
            photograph(browser, server, match, size, name)


if __name__ == "__main__":
    main()
