"""What of the package goes to a browser."""

from cardlib.hosts.browser import bundle


def test_the_code_of_a_class_is_left_out():
    names = bundle.package()
    assert "cardlib/screens/learn/projector.py" in names
    assert [name for name in names if "classroom" in name or "server" in name] == []
