import pytest
from websockets.exceptions import InvalidStatus

from tests.support.server import LiveServer, new_secret
from tests.support.wire import lobby


def status(server, **headers):
    return server.request("GET", "/health", headers=headers).status_code


@pytest.mark.parametrize("host", ["localhost:1", "LOCALHOST", "127.0.0.1:8101", "[::1]:8101"])
def test_the_names_of_this_computer_are_answered(server, host):
    assert status(server, Host=host) == 200


@pytest.mark.parametrize(
    "host",
    [
        "cards.example",
        "localhost.example",
        "127.0.0.1.example",
        "a@localhost",
        "localhost/x",
        "[",
        "localhost:x",
    ],
)
def test_a_foreign_host_header_is_refused(server, host):
    assert status(server, Host=host) == 400


@pytest.mark.parametrize("origin", ["https://cards.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(server, origin):
    (host,) = lobby(server)
    assert server.request("POST", "/api/forget", host.secret, headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        server.client(host.table["id"], host.secret, origin=origin)
    assert server.client(host.table["id"], host.secret, origin=server.url).state["you"]["name"] == "Host"


def test_a_shared_server_answers_any_name_but_still_checks_the_origin(tmp_path):
    with LiveServer(tmp_path, share=True, public_url="http://pc.example:8101") as server:
        assert status(server, Host="pc.example", Origin="http://pc.example") == 200
        assert status(server, Host="pc.example", Origin="http://other.example") == 403
        (host,) = lobby(server)
        assert host.welcome["link"] == f"http://pc.example:8101/t/{host.table['id']}"
        assert not host.welcome["local_only"]


def test_behind_a_proxy_the_public_name_works_and_cookies_are_secure(tmp_path):
    with LiveServer(tmp_path, public_url="https://cards.example", limits={"tables_per_client": 1}) as server:
        assert status(server, Host="other.example") == 400
        for client in ("192.0.2.1", "192.0.2.2"):  # each has a limit of its own
            headers = {"Host": "cards.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": client}
            answer = server.request("POST", "/api/tables", json={"game": "gilten"}, headers=headers)
            assert answer.status_code == 201 and "Secure" in answer.headers["set-cookie"]


@pytest.mark.parametrize("path", ["/", "/health", "/static/js/i18n.js", "/nowhere"])
def test_every_answer_has_a_strict_policy(server, path):
    policy = server.request("GET", path).headers["content-security-policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


def test_the_secret_is_kept_from_scripts_and_a_weak_one_is_replaced(server):
    secret = new_secret()
    cookie = server.request("GET", "/", secret).headers["set-cookie"]
    assert cookie.startswith(f"player={secret};") and "HttpOnly" in cookie and "SameSite=lax" in cookie
    assert len(server.request("GET", "/", "1234").cookies["player"]) == len(secret)
