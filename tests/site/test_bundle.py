"""What of the package goes to a browser."""

import re

from cardlib.hosts.browser import bundle


def test_the_code_of_a_class_is_left_out():
    names = bundle.package()
    assert "cardlib/screens/learn/projector.py" in names
    assert [name for name in names if "classroom" in name or "server" in name] == []


def test_what_only_learning_agents_and_labs_need_is_left_out():
    assert [name for name in bundle.package() if re.search("lab/environment|observation.toml|lab.toml", name)] == []
