"""Every lesson is played on the engine, along every way that its right moves allow."""

import pytest

from stammtisch.coach.lessons import NEXT, Attempt, course_of
from stammtisch.coach.lessons.attempt import LEARNER
from stammtisch.coach.lessons.course import CARD_IN_TEXT
from stammtisch.games import GAMES

LESSONS = [(game, name) for game in GAMES for name in course_of(game).lessons]
every_lesson = pytest.mark.parametrize(("game", "name"), LESSONS)


def attempt_after(game, name, moves=()):
    attempt = Attempt(course_of(game), course_of(game).lessons[name])
    for move in moves:
        attempt.advance(move)
    return attempt


def every_step(game, name, moves=()):
    attempt = attempt_after(game, name, moves)
    yield attempt
    for move in attempt.right_moves:
        yield from every_step(game, name, (*moves, move))


def part_like(whole, facts):
    """As much of `whole` as the facts speak of."""
    if isinstance(facts, dict):
        return {key: part_like(whole[key], fact) for key, fact in facts.items()}
    if isinstance(facts, list) and len(facts) == len(whole):
        return [part_like(item, fact) for item, fact in zip(whole, facts, strict=True)]
    return whole


def assert_true_of(deal, facts):
    assert part_like(deal.view(LEARNER).to_dict(), facts) == facts


def cards_in_sight(shown):
    view = shown["view"]
    trick = [played["card"] for played in view["trick"]]
    spread = [card for cards in (*view.get("rows", ()), *(shown["hands"] or ())) for card in cards]
    return {*view["hand"], view["turn_up"], *trick, *spread}


@every_lesson
def test_each_step_is_true_of_its_position(game, name):
    for attempt in every_step(game, name):
        step = attempt.step
        assert_true_of(attempt.deal, step.facts)
        assert set(step.right) <= set(attempt.deal.legal_moves(LEARNER))
        assert not step.right or attempt.deal.turn == LEARNER
        for words in (step.title, step.text, *(mistake.text for mistake in step.wrong)):
            named = [set(CARD_IN_TEXT.findall(text)) for text in words.values()]
            assert named[0] == named[1] and named[0] <= cards_in_sight(attempt.to_dict("en")), words


@every_lesson
def test_each_explanation_is_true_of_its_mistake(game, name):
    for attempt in every_step(game, name):
        for mistake in attempt.step.wrong:
            for move in mistake.moves:
                assert move not in attempt.step.right
                assert move in attempt.deal.legal_moves(LEARNER) or move not in attempt.deal.game.cards
                if mistake.facts:
                    deal = attempt.deal.copy()
                    deal.play(move, LEARNER)
                    assert_true_of(deal, mistake.facts)


@every_lesson
def test_every_other_move_is_explained_and_changes_nothing(game, name):
    for attempt in every_step(game, name):
        before = attempt.to_dict("de")
        for move in {*GAMES[game].moves, NEXT, "nonsense"} - set(attempt.right_moves):
            german, english = (attempt.objection(move, language) for language in ("de", "en"))
            assert german and english and german != english and "{" not in german + english
        assert attempt.to_dict("de") == before


@every_lesson
def test_a_deal_ends_with_a_step_to_read(game, name):
    """Otherwise the next deal would sweep the learner's last move off the table unseen."""
    for set_deal in course_of(game).lessons[name].deals:
        assert not set_deal.steps[-1].right and not set_deal.steps[-1].then
        assert any(step.right for step in set_deal.steps)


def test_a_broken_rule_is_named_by_the_engine():
    expected = "Du musst Bollen bedienen."
    assert attempt_after("gaigel", "closed-stock").objection("HU", "de") == expected


def test_the_slate_lesson_chalks_what_it_says():
    sheets = [attempt.sheet() for attempt in every_step("gaigel", "slate") if "sheet" in attempt.step.show]
    assert [(sheet.line(0), sheet.line(1), sheet.phase) for sheet in sheets] == [
        ("", "|", "deals"),
        ("", "|V", "deals"),
        ("|", "|V", "putzen"),
        ("", "|V", "over"),
    ]


def test_the_learner_counts_without_help_in_the_lesson_on_aus():
    assert attempt_after("gaigel", "aus").to_dict("en")["view"]["augen"] is None


def test_a_wrong_move_cannot_be_forced():
    with pytest.raises(ValueError, match="right moves"):
        attempt_after("gaigel", "tricks", [NEXT, "LU"])
