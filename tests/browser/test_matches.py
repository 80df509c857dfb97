"""Whole matches against bots, from the start page."""

import pytest
from playwright.sync_api import expect

from stammtisch import Gaigel, Gilten
from tests.browser.visitor import DEAL_OVER, DESKTOP, PLAIN_CHOICES


def test_one_tap_starts_a_learners_game_that_survives_a_reload(visit, server):
    visitor = visit()
    visitor.tap('[data-game="gaigel"] [value="bots"]')
    table_id = visitor.table_id
    visitor.play(until='.hand-card[data-state="playable"]')
    hand = visitor.hand
    assert server.client(table_id).table["options"] == Gaigel(preset="learner").options
    assert len(hand) == 5

    visitor.page.reload()
    assert visitor.settle().hand == hand
    visitor.open("/").tap(".my-tables a")
    assert visitor.table_id == table_id
    assert visitor.settle().hand == hand


@pytest.mark.parametrize(
    ("game", "language", "players", "preset", "rules"),
    [
        ("gaigel", "de", 6, "learner", {"deals": 2}),
        ("gaigel", "de", 4, "learner", {"deals": 2, "meld": "any", "putzen": False}),
        ("gilten", "en", 2, "fiss", {}),
        ("gilten", "de", 2, "simple", {}),
    ],
)
def test_a_match_is_played_to_its_end_by_clicking(visit, server, game, language, players, preset, rules):
    visitor = visit(f"/new/{game}", language=language, motion=True)
    visitor.find(f'[name="players"][value="{players}"]').check()
    visitor.find(f'[name="preset"][value="{preset}"]').check()
    visitor.find('[name="level"]').first.check()
    visitor.tap("summary")
    for name, value in rules.items():
        field = visitor.find(f'[name="{name}"]')
        field.fill(str(value)) if name == "deals" else field.select_option(str(value).lower())
    visitor.tap('[value="bots"]')
    table_id = visitor.table_id

    assert visitor.play() > 0
    table = server.client(table_id).table
    chosen = {"gaigel": Gaigel, "gilten": Gilten}[game](preset=preset, players=players, **rules)
    assert table["options"] == chosen.options
    assert table["outcome"]["winner"] is not None
    won = visitor.text("account.match.you") in visitor.find(".interval h2").inner_text()
    assert won == (table["outcome"]["winner"] == 0)
    expect(visitor.find(".verdict")).to_have_attribute("data-verdict", "fair")

    visitor.act("ready")
    watcher = server.client(table_id).until(lambda client: client.table["match"] == 2)
    assert watcher.table["options"] == chosen.options
    visitor.open(f"/new/{game}")
    expect(visitor.find(f'[name="players"][value="{players}"]')).to_be_checked()


@pytest.mark.parametrize("game", [Gaigel(players=2, out="auto"), Gilten()], ids=["gaigel", "gilten"])
def test_a_deal_is_finished_by_keyboard_alone(visit, server, game):
    visitor = visit(size=DESKTOP)
    table_id = server.open_table(game, game.deal(seed=2), {0: visitor.secret})
    visitor.open(f"/t/{table_id}")
    keyboard = visitor.page.keyboard
    presses = 0
    while (choice := visitor.wait_for_any(DEAL_OVER, *PLAIN_CHOICES)) != DEAL_OVER:
        for _ in range(30):
            if visitor.find(f"{choice}:focus").count() or not visitor.find(choice).count():
                break
            keyboard.press("ArrowRight" if visitor.find("[data-move]:focus").count() else "Tab")
        else:
            pytest.fail(f"the keyboard does not reach {choice}")
        if not visitor.find(f"{choice}:focus").count():
            continue  # a bot got in first
        keyboard.press("Enter")
        if visitor.find("dialog.confirm[open]").count():  # the bots can raise each other to Spiel aus
            visitor.find('dialog.confirm [data-action="confirm"]').press("Enter")
            visitor.find("dialog.confirm").wait_for(state="detached")
        presses += 1
    assert presses > 0
    expect(visitor.find('.interval [data-action="ready"]')).to_be_focused()
    keyboard.press("Enter")
    visitor.find(DEAL_OVER).wait_for(state="detached")


@pytest.mark.parametrize("way", ["resign", "leave"])
def test_a_match_can_be_given_up_or_left_after_a_question(visit, server, way):
    visitor = visit()
    game = Gilten(players=2)
    table_id = server.open_table(game, game.deal(seed=1, dealer=1), {0: visitor.secret})
    watcher = server.client(table_id)
    visitor.open(f"/t/{table_id}").settle().menu(way)
    visitor.page.keyboard.press("Enter")  # the focus starts on "No"
    visitor.find("dialog").wait_for(state="detached")
    assert watcher.sync().phase == "play"

    visitor.menu(way)
    visitor.act("confirm")
    watcher.until(lambda client: client.phase == "over")
    if way == "resign":
        expect(visitor.find(".interval .why")).to_have_text(
            "The match was given up, and counts as lost for you."
        )
    else:
        visitor.page.wait_for_url(f"{server.url}/")
