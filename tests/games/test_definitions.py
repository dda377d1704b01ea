"""What each game's folder hands over, and when it is imported."""

import subprocess
import sys

import cardlib
from cardlib.authoring.definition import definition


def test_every_text_file_is_declared():
    for info in cardlib.GAMES.values():
        more_labs = {f"{name}.lab" for name in definition(info).activities().more_labs}
        found = {path.stem for path in info.folder.glob("*.toml")}
        assert found == {"text", "lesson", *definition(info).activities().texts, *more_labs}, info.id


def test_a_list_of_games_imports_none_and_a_table_only_what_it_plays_with():
    code = (
        "import sys, cardlib\n"
        "def loaded(): print(*sorted(name for name in sys.modules if name.startswith('cardlib.games.')))\n"
        "[(info.title(), info.rules, info.options) for info in cardlib.GAMES.values()]; loaded()\n"
        "cardlib.new('hearts').draw(); loaded(); print('cardlib.authoring.drills' in sys.modules)"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60).stdout
    listing, table, drills = printed.splitlines()
    parts = {name.removeprefix("cardlib.games.") for name in table.split() if "families" not in name}
    assert (listing, drills) == ("", "False")
    played_with = "definition", "ending", "engine", "scene", "search", "tips"
    assert parts == {"hearts", *(f"hearts.{part}" for part in played_with)}
