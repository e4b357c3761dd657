"""Fixtures for every test: a league in the test database, and real servers, each with data of its own."""

import gc
import shutil
from contextlib import ExitStack, closing

import pytest
from filelock import FileLock

from league.features.backups.upgrading import upgrade
from tests.builders import build_league
from tests.servers.reused import ReusedEmbedded, ReusedServed
from tests.servers.services import running_postgres
from tests.servers.site import Site, running_served


@pytest.fixture(scope="session")
def django_db_setup(django_db_blocker):
    """The settings' database is thrown away. It is a file, so that threads meet the same locks as in real use."""
    with django_db_blocker.unblock():
        upgrade()


@pytest.fixture
def built(db):
    """A Cornish league of Ship, Crown, Anchor and Lugger, home and away, with every match due."""
    return build_league()


@pytest.fixture(scope="session")
def data_made_by(tmp_path_factory, worker_id):
    """Gives the data folder that some Python leaves. Of a run's processes, only the first to ask makes it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def data(name, code, starting_from=None):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / name).exists():
                site = Site(tmp_path_factory.mktemp(name))
                if starting_from:
                    shutil.copytree(starting_from, site.data_dir)
                site.shell(code)
                site.data_dir.rename(shared / name)
        return shared / name

    return data


@pytest.fixture(scope="session")
def empty_data(data_made_by):
    """A data folder with a migrated database, to be copied."""
    code = """
        from league.core.static_files import compressed_copy
        from league.features.backups.upgrading import upgrade
        upgrade()
        compressed_copy()
    """
    return data_made_by("empty", code)


@pytest.fixture(scope="session")
def demo_data(data_made_by, empty_data):
    """A data folder with the demo in it and its tables stored, to be copied."""
    code = """
        from league.core.worker import run_waiting
        from league.features.demo import add_demo
        add_demo()
        run_waiting()
    """
    return data_made_by("demo", code, starting_from=empty_data)


@pytest.fixture(scope="session")
def postgres():
    with running_postgres("-F") as server:  # no fsync, which matters only if the machine itself stops
        yield server


@pytest.fixture
def start_site(request, tmp_path_factory):
    """Starts a site that ends with the test: `start_site(demo=True, mode="served", SOME_SETTING="1")`.

    It is for a test that needs its own settings, or processes that have done nothing yet. Others reuse a site.
    """

    def start(*, demo=False, mode="embedded", **settings):
        folder, arguments = tmp_path_factory.mktemp("site"), ["--demo"] * demo
        if mode == "served":
            site = running_served(folder, request.getfixturevalue("postgres"), *arguments, **settings)
        else:
            site = Site(folder, *arguments, **settings)
            shutil.copytree(request.getfixturevalue("demo_data" if demo else "empty_data"), site.data_dir)
        site = running.enter_context(site)
        running.callback(lambda: print(site.log))  # pytest shows it if the test fails
        return site

    with ExitStack() as running:
        yield start


@pytest.fixture(scope="session")
def reused_empty(tmp_path_factory, empty_data):
    with closing(ReusedEmbedded(tmp_path_factory.mktemp("site"), empty_data)) as site:
        yield site


@pytest.fixture(scope="session")
def reused_demo(tmp_path_factory, demo_data):
    with closing(ReusedEmbedded(tmp_path_factory.mktemp("site"), demo_data, "--demo")) as site:
        yield site


@pytest.fixture(scope="session")
def reused_served(tmp_path_factory, postgres):
    with closing(ReusedServed(tmp_path_factory.mktemp("site"), postgres)) as site:
        yield site


def _lend(site, request):
    """Its data is the test's own, but its processes may have served an earlier test, if that passed."""
    failures = request.session.testsfailed
    site.reset()
    yield site
    print(site.log)  # pytest shows it if the test fails
    if request.session.testsfailed > failures:
        site.close()


@pytest.fixture
def empty_site(reused_empty, request):
    yield from _lend(reused_empty, request)


@pytest.fixture
def demo_site(reused_demo, request):
    yield from _lend(reused_demo, request)


@pytest.fixture
def served_site(reused_served, request):
    yield from _lend(reused_served, request)


@pytest.fixture
def either_site(request, mode):
    """Runs the test on `empty_site`, and again on `served_site`."""
    return request.getfixturevalue("served_site" if mode == "served" else "empty_site")


@pytest.fixture(params=["embedded", "served"])
def mode(request):
    """Runs the test once in each mode. Pass it to `start_site`."""
    return request.param


def pytest_configure():
    """Python keeps its frames in 16 kB chunks, and maps and unmaps one for every call that crosses into the next.

    A test's queries are at just that depth. One huge frame under every test gets a chunk with room for all the rest.
    See https://github.com/python/cpython/issues/142183.
    """
    under_every_test = pytest.CallInfo.from_call.__func__
    under_every_test.__code__ = under_every_test.__code__.replace(co_stacksize=2**16)


def pytest_runtest_logstart():
    """What outlives a test stays loaded, and the collector would walk it again and again: after every PDF, too."""
    gc.collect()
    gc.freeze()


def pytest_collection_modifyitems(items):
    """Slow files first, so that no core is left with a long one at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("journeys", "faults", "backups", "tests"))
