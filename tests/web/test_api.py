import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import stammtisch
from stammtisch import art, locale
from stammtisch.games import GAMES
from stammtisch.web.messages import MESSAGE
from tests.support.client import Refused
from tests.support.server import LiveServer, new_secret
from tests.support.wire import lobby

PACKAGE = Path(stammtisch.__file__).parent


@pytest.mark.parametrize("language", locale.LANGUAGES)
def test_every_page_renders(server, language):
    table_id = server.create(new_secret(), game="gaigel")
    for path in ["/", f"/t/{table_id}", *(f"/{kind}/{game}" for kind in ("new", "rules") for game in GAMES)]:
        answer = server.request("GET", path, headers={"Accept-Language": language})
        assert answer.status_code == 200 and f'lang="{language}"' in answer.text, path


@pytest.mark.parametrize(
    ("headers", "language"),
    [
        ({"Accept-Language": "de-AT,de;q=0.9,en;q=0.8"}, "de"),
        ({"Accept-Language": "fr, en;q=0.3, DE;q=0.5"}, "de"),
        ({"Accept-Language": "it;q=x,,"}, "en"),
        ({"Accept-Language": "de", "Cookie": "language=en"}, "en"),
        ({"Accept-Language": "de", "Cookie": "language=../x"}, "de"),
    ],
)
def test_the_language_follows_the_switch_and_then_the_browser(server, headers, language):
    answer = server.request("GET", "/api/nowhere", headers=headers)
    assert answer.json()["message"] == locale.text("error.no_such_page", language)


@pytest.mark.parametrize(
    "path",
    [
        "/t/none",
        "/t/none/qr.svg",
        "/new/skat",
        "/rules/skat",
        "/art/x.svg",
        "/locale/fr.json",
        "/static/%2e%2e/app.py",
    ],
)
def test_what_does_not_exist_gets_a_page_that_says_so(server, path):
    answer = server.request("GET", path)
    assert answer.status_code == 404 and "There is no such" in answer.text


def test_a_rules_page_takes_a_tables_options_and_names_a_bad_one(server):
    plain, marked, bad = (
        server.request("GET", f"/rules/gaigel?{query}") for query in ("ref=x", "must_beat=false", "deals=0")
    )
    assert (plain.status_code, marked.status_code, bad.status_code) == (200, 200, 400)
    assert plain.text != marked.text and "deals" in bad.text


def test_a_socket_to_no_table_is_told_so(server):
    with pytest.raises(Refused, match="no_such_table"):
        server.client("none")


@pytest.mark.parametrize("path", ["/locale/de.json", *(f"/art/{pattern}.svg" for pattern in art.PATTERNS)])
def test_assets_are_compressed_and_sent_only_once(server, path):
    answer = server.request("GET", path)
    assert answer.headers["content-encoding"] == "gzip"
    assert server.request("GET", path, headers={"If-None-Match": answer.headers["etag"]}).status_code == 304


def test_sprites_stay_in_the_browser_and_scripts_are_checked_for_a_new_version(server):
    paths = ["/art/tell.svg", "/static/art/signs.svg", "/static/js/i18n.js"]
    kept = ["max-age" in server.request("GET", path).headers["cache-control"] for path in paths]
    assert kept == [True, True, False]


def test_the_link_is_also_a_qr_code(server):
    (host,) = lobby(server)
    assert host.welcome["link"] == f"{server.url}/t/{host.table['id']}" and host.welcome["local_only"]
    image = ElementTree.fromstring(server.request("GET", f"/t/{host.table['id']}/qr.svg").text)
    assert image.tag == "{http://www.w3.org/2000/svg}svg"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('{"game": "skat"}', "no_such_game"),
        ('{"game": "gaigel", "preset": "fiss"}', "bad_option"),
        ('{"game": "gaigel", "options": {"players": 7}}', "bad_option"),
        ('{"game": "gaigel", "options": {"deck": "HA"}}', "bad_option"),
        ('{"game": "gaigel", "level": "ismcts:99999"}', "no_such_level"),
        ('{"game": "gaigel", "settings": {"catch_chance": 2}}', "bad_message"),
        ('{"game": "gaigel", "seed": 1}', "bad_message"),
        ("game=gaigel", "bad_message"),
        pytest.param(" " * 100_000, "too_large", id="huge"),
    ],
)
def test_a_bad_wish_for_a_table_is_refused_by_name(server, body, code):
    answer = server.request("POST", "/api/tables", content=body)
    assert answer.is_client_error and answer.json()["code"] == f"error.{code}"


def test_my_tables_lists_only_mine_with_the_latest_first(server):
    secret = new_secret()
    ids = [server.create(secret, game=game, start=False) for game in GAMES]
    lobby(server)
    server.client(ids[0], secret).send(type="chat", text="Hallo")
    assert [table["id"] for table in server.request("GET", "/api/tables", secret).json()["tables"]] == ids
    assert server.request("GET", "/api/tables").json() == {"tables": []}


def test_a_client_can_learn_the_games_and_limits(server):
    answer = server.request("GET", "/api/games").json()
    assert answer["games"]["gaigel"]["options"]["deals"] == {"default": 8, "min": 1, "max": 99}
    assert answer["default_level"] in answer["levels"] and answer["limits"]["name_length"] == 24


def test_a_host_can_link_an_impressum_and_a_privacy_notice(tmp_path):
    links = {"impressum": "https://example.org/impressum", "privacy": "https://example.org/privacy"}
    with LiveServer(tmp_path, **links) as server:
        page = server.request("GET", "/").text
    assert all(f'href="{link}"' in page for link in links.values())


@pytest.mark.parametrize("language", locale.LANGUAGES)
def test_every_refusal_has_a_text(language):
    sources = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    codes = set(re.findall(r'(?:Refusal|StorageFailure)\("(\w+)"', sources))
    assert len(codes) > 30 and {f"error.{code}" for code in codes} <= locale.catalog(language).keys()


def test_the_protocol_page_describes_every_message():
    page = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
    kinds = MESSAGE.json_schema()["discriminator"]["mapping"]
    assert [kind for kind in kinds if f"| `{kind}` |" not in page] == []
