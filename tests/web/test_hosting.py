"""Runs what docs/hosting.md tells a host to run."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager
from dataclasses import fields
from pathlib import Path

import httpx
import pytest

from stammtisch.web.limits import Limits
from tests.support.client import Client, play_until
from tests.support.server import LiveServer, wait_until

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
NAME = "cards.example.org"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, port, upstream):
    """The page's configuration, on loopback, with a certificate made for the occasion."""
    certificate = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={NAME}"]
    certificate += [
        "-addext",
        "subjectAltName=IP:127.0.0.1",
        "-keyout",
        "privkey.pem",
        "-out",
        "fullchain.pem",
    ]
    subprocess.run(certificate, cwd=folder, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", PAGE, re.DOTALL)[1]
    for documented, local in {
        f"/etc/letsencrypt/live/{NAME}": str(folder),
        "127.0.0.1:8101": f"127.0.0.1:{upstream}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
    }.items():
        assert documented in site
        site = site.replace(documented, local)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    process_settings = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{process_settings} http {{ access_log off; {paths} {site} }}")
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_a_deal_is_played_through_the_documented_tls_proxy(tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    with (
        LiveServer(tmp_path / "data", public_url=f"https://{NAME}") as server,
        nginx(tmp_path, port, server.port) as trust,
        httpx.Client(base_url=url, verify=trust, trust_env=False) as browser,
    ):
        page = browser.get("/", headers={"Host": NAME})
        assert "Secure" in page.headers["set-cookie"] and "strict-transport-security" in page.headers
        opened = browser.post(
            "/api/tables", json={"game": "gilten", "level": "random"}, headers={"Origin": url}
        )
        table_id = opened.json()["id"]
        with closing(Client(url, table_id, opened.cookies["player"], ssl=trust, origin=url)) as me:
            assert me.welcome["link"] == f"https://{NAME}/t/{table_id}"
            play_until([me], lambda me: me.state["deck"]["cards"])


def test_the_page_states_every_limit_with_its_default():
    stated = {}
    for names, defaults in re.findall(r"^\| (`[a-z_`, ]+`) \| ([\d, ]+) \|", PAGE, re.MULTILINE):
        stated |= dict(zip(re.findall(r"\w+", names), map(int, defaults.split(",")), strict=True))
    assert stated == {limit.name: limit.default for limit in fields(Limits)}
