import re

import pytest

from stammtisch.games import GAMES
from stammtisch.locale import LANGUAGES

HOUSE_DECISIONS = {"gaigel": 18, "gilten": 2}

each_game = pytest.mark.parametrize("name", GAMES)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def rule_page(server, name, language, **options):
    response = server.http.get(f"/rules/{name}", params=options, headers={"accept-language": language})
    assert response.status_code == 200
    return response.text


@each_game
@each_language
def test_every_house_rule_is_explained_and_every_house_decision_marked(server, name, language):
    page = rule_page(server, name, language)
    rules = {
        f"{option}={value}".lower()
        for option, choice in GAMES[name].OPTIONS.items()
        if option != "players" and not isinstance(choice.values, range)
        for value in choice.values
        if value != choice.default
    }
    assert set(re.findall(r'data-rule="(.*?)"', page)) == rules
    assert page.count('class="decided" role="img"') == HOUSE_DECISIONS[name]
    assert "in-force" not in page


@each_game
@each_language
def test_a_page_marks_just_the_house_rules_of_its_table(server, name, language):
    for changes in GAMES[name].PRESETS.values():
        page = rule_page(server, name, language, **GAMES[name](**changes).options)
        marked = set(re.findall(r'class="variant in-force" data-rule="(.*?)"', page))
        assert marked == {f"{option}={value}".lower() for option, value in changes.items()}
        assert page.count('<li class="in-force">') == len(GAMES[name].OPTIONS)


def test_the_summary_gives_what_differs_from_the_basic_rules(server):
    page = rule_page(server, "gaigel", "en", players=3, deals=21, must_beat=True)
    summary = re.search(r'id="this-table".*?</section>', page, re.DOTALL)[0]
    assert re.findall("<strong>(.*?)</strong>", summary) == ["3", "21"]


@each_game
def test_the_languages_have_the_same_sections_and_pictures(server, name):
    german, english = (rule_page(server, name, language) for language in ("de", "en"))
    outline = re.compile(r'<section id="[\w-]+"|<h3|<li|<tr|#card-\w+|data-sheet=".*?"')
    assert outline.findall(german) == outline.findall(english)
    assert set(re.findall(r"#card-(\w+)", german)) <= {*GAMES[name].cards, "back"}
    assert set(re.findall(r'<a href="#(.*?)"', german)) == set(re.findall(r'<section id="(.*?)"', german))
