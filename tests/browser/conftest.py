import pytest
from helpers.browser import PHONE, Table, chromium, new_context, serving

from beleaguered import GAMES


@pytest.fixture(scope="session")
def browser():
    """The shell is the same engine without the browser's own window, so tests take less time."""
    with chromium("chromium-headless-shell") as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


@pytest.fixture
def new_table(browser, server):
    """Opens a tab on a new device, or `beside` another tab. No tab may end with an error."""
    tables = []

    def make(size=PHONE, beside=None, url=server.url, **options):
        options = {"service_workers": "block", "reduced_motion": "reduce"} | options
        context = beside.page.context if beside else new_context(browser, size, **options)
        tables.append(Table(context, url))
        return tables[-1]

    yield make
    for table in tables:
        table.page.context.close()
    assert [error for table in tables for error in table.errors] == []


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture(params=[game.name for game in GAMES])
def game(request):
    return request.param


@pytest.fixture(params=[game.name for game in GAMES if game.coach == "exact"])
def exact_game(request):
    return request.param
