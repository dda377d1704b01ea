"""Set-up shared by the tests, the doctests and the notebooks."""

import logging
import os
import random
import secrets
import sys

import pytest
from hypothesis import HealthCheck, settings

sys.modules.setdefault("rfc3987_syntax", None)  # as the cardlib command does, to start sooner

collect_ignore = [
    "tests/support/hub_overrides.py",  # only JupyterHub can run it
    "tests/data",  # samples, which their own tests open
]

SLOWEST_FIRST = (
    "test_installed",
    "test_opening",
    "test_class.py",
    "test_server",
    "test_hub",
    "test_walk",
    "browser/",
    "/lab/",
)

settings.register_profile(
    "quick", max_examples=12, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=300)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    wanted = os.environ.get("CI") or "install" in config.option.markexpr
    # So that no worker is left with a long test at the end. The sort keeps the order within a file.
    items.sort(key=lambda item: next((at for at, name in enumerate(SLOWEST_FIRST) if name in item.nodeid), 99))
    for item in items:
        if item.path.suffix == ".ipynb":  # a notebook's cells must run in order, in one process
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))
        if item.path.suffix == ".ipynb" or item.get_closest_marker("browser") or item.get_closest_marker("install"):
            item.add_marker(pytest.mark.slow)
        if item.get_closest_marker("install") and not wanted:
            item.add_marker(pytest.mark.skip(reason="installs from the network; run with -m install"))


@pytest.fixture(autouse=True)
def _own_home_and_luck(tmp_path, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)  # games with no seed repeat too
    monkeypatch.setenv("CARDLIB_EFFORT", "3")
    monkeypatch.setenv("CARDLIB_HOME", str(tmp_path / "home"))


class Crashes(logging.Handler):
    """Fails a test during which the package caught an exception and logged it.

    A screen answers any exception with the same frame, so a test that compares frames would pass on two crashes.
    """

    def __init__(self):
        super().__init__()
        self.logged = []

    def emit(self, record):
        if record.exc_info:
            self.logged.append(self.format(record))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item, call):
        report = yield
        logged, self.logged = self.logged, []
        expected = item.get_closest_marker("crashes")
        if report.passed and logged and not expected:
            report.outcome = "failed"
            report.longrepr = f"{logged[0]}\nIf that exception was meant, mark the test with @pytest.mark.crashes."
        elif report.passed and expected and call.when == "call" and not logged:
            report.outcome, report.longrepr = "failed", "It is marked `crashes`, but no exception was logged."
        return report


def pytest_configure(config):
    config.pluginmanager.register(crashes := Crashes())
    logging.getLogger("cardlib").addHandler(crashes)
