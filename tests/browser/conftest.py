import os

import pytest

from tests.support import harness, teacher


@pytest.fixture(scope="session")
def browser():
    if not harness.chromium_path():
        assert not os.environ.get("CI"), "CI must have Chromium"
        pytest.skip("no Chromium on PATH or in CARDLIB_CHROMIUM")
    with harness.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def voila(browser, tmp_path_factory):
    """The `cardlib` command, running. Its kernels all have the same luck, so that a failure can be repeated."""
    home = tmp_path_factory.mktemp("voila")
    harness.fix_luck(home)
    with harness.dashboards(home, CARDLIB_EFFORT="10") as server:
        yield server


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The folder of the whole kit as a static site, with the luck and effort of `voila`. Copy it to change it."""

    def make(home):
        harness.build_site(home / "cards", "--folder", harness.lucky_notebooks(home / "notebooks"), CARDLIB_EFFORT="10")

    return harness.once(tmp_path_factory, "kit", make) / "cards"


@pytest.fixture(scope="session")
def static(browser, built_site):
    """That folder, on a plain file server."""
    with harness.serving(built_site) as server:
        yield server


@pytest.fixture(scope="session")
def teachers_site(browser, tmp_path_factory):
    with harness.serving(teacher.home(tmp_path_factory) / "cards") as server:
        yield server


@pytest.fixture(params=["voila", "static"])
def host(request):
    """Each in turn. A test of nothing but what the front end does with a frame takes one of them by name."""
    return request.getfixturevalue(request.param)
