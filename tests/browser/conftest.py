import pytest

from tests.browser.visitor import PHONE, Visitor, chromium
from tests.support.server import LiveServer


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def pace():
    return 0.0


@pytest.fixture
def server(tmp_path, pace):
    with LiveServer(tmp_path, pace, share=True, impressum="/impressum", privacy="/privacy") as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Makes visitors. The test fails if one meets a console error or a request to another host."""
    visitors = []

    def visit(path="/", *, origin=None, size=PHONE, **options):
        visitors.append(Visitor(browser, origin or server.url, size=size, **options))
        return visitors[-1].open(path)

    yield visit
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def sit(server, visit):
    """Seats people at a deal, one of them in a browser. Returns the visitor and a client for each seat."""

    def sit(deal, seat=0, *, table=None, **options):
        clients = server.seat_everyone(deal.game, deal, **table or {})
        visitor = visit(f"/t/{clients[0].table['id']}", secret=clients[seat].secret, **options)
        return visitor.settle(), clients

    return sit
