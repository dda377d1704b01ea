import os

import pytest

from tests.browser import harness


@pytest.fixture(scope="session")
def browser():
    if not harness.chromium_path():
        assert not os.environ.get("CI"), "CI must have Chromium"
        pytest.skip("no Chromium on PATH or in CARDLIB_CHROMIUM")
    with harness.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    """The `cardlib` command, running."""
    with harness.dashboards(tmp_path_factory.mktemp("site")) as server:
        yield server
