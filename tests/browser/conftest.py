import os

import pytest

from tests.support import harness


@pytest.fixture(scope="session")
def browser():
    if not harness.chromium_path():
        assert not os.environ.get("CI"), "CI must have Chromium"
        pytest.skip("no Chromium on PATH or in CARDLIB_CHROMIUM")
    with harness.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    """The `cardlib` command, running. Its kernels all have the same luck, so that a failure can be repeated."""
    home = tmp_path_factory.mktemp("site")
    harness.fix_luck(home)
    with harness.dashboards(home, CARDLIB_EFFORT="10") as server:
        yield server
