import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardlib
from cardlib.core import records
from tests.support import DATA

TEXT = (DATA / "hearts-v1.json").read_text()
FIELDS = json.loads(TEXT)


def changed(**fields):
    return json.dumps(FIELDS | fields)


@pytest.mark.parametrize(("name", "scores"), [("hearts", (-9, 23, -14)), ("eight", (-107, -9, 0)), ("gops", (51, 40))])
def test_records_of_version_1_open(name, scores):
    assert cardlib.load((DATA / f"{name}-v1.json").read_text()).scores == scores


def test_a_record_of_version_2_keeps_its_people_and_one_of_version_1_claims_none():
    text = (DATA / "gops-v2.json").read_text().strip()
    assert (cardlib.load(text).people, cardlib.load(text).record()) == ((0, 1), text)
    assert cardlib.load(TEXT).people is None
    assert cardlib.load(cardlib.new("gops").record()).people == ()


def test_the_recorded_shuffles_decide_and_not_the_seed():
    assert cardlib.load(changed(seed="99")).scores == cardlib.load(TEXT).scores


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_record_opens_as_an_editor_saves_it(encoding):
    saved = json.dumps(FIELDS, indent=2).replace("\n", "\r\n").encode(encoding)
    assert cardlib.load(saved).record() == TEXT.strip()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1, column 1"),
        (TEXT[:300], "stops being JSON"),
        ("[]", "not a cardlib record"),
        ("[" * 100_000, "not a cardlib record"),
        (b"\x81\xff\x81", "not a cardlib record"),
        (None, "A record is text"),
        (DATA, "pass what it holds"),
        (" " * (records.MAX_SIZE + 1), "limit is 4 MB"),
        (changed(version=3), "newer cardlib"),
        (changed(version=2), "its people"),
        *((changed(version=2, people=seats), "its people") for seats in ([3], [-1], [True], [0, 0], [1, 2], [[0]], 2)),
        (changed(version="1"), "its version"),
        (changed(game="poker"), "no game 'poker'"),
        (changed(players=9), "3 to 6 players"),
        (changed(options={"shuffle": 1}), "no option"),
        (changed(seed="1e9"), "its seed"),
        (changed(moves=[[1]]), "its moves"),
        (changed(moves=[[1, "Z9"]]), "at move 1. Cannot read"),
        (changed(moves=FIELDS["moves"][:1] + FIELDS["moves"][2:]), "move 2 breaks the rule hearts.turn"),
        (changed(moves=FIELDS["moves"] * 2), "breaks the rule hearts.winner"),
        (changed(shuffles=FIELDS["shuffles"][:1]), "shuffles do not fit"),
        (changed(shuffles=FIELDS["shuffles"] * 2), "shuffles do not fit"),
        (changed(shuffles=["SA SA"]), "shuffles do not fit"),
        (changed(position={"hands": [[["SA"]]]}), "its position"),
        (TEXT.replace('"players":3', '"players":4,"players":3'), "its players"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and value[:1].isalpha() else "",
)
def test_a_bad_record_is_refused_with_its_cause(text, message):
    with pytest.raises(cardlib.RecordError, match=message):
        cardlib.load(text)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5) | st.sampled_from(["SA", "hands", "deals"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["hands", "deals", "x"]), inner),
    max_leaves=6,
)


@settings(max_examples=200)
@given(st.sampled_from(list(FIELDS)), anything)
def test_any_value_in_any_field_gives_the_same_game_or_a_record_error(field, value):
    try:
        game = cardlib.load(changed(**{field: value}))
    except cardlib.RecordError as error:
        assert error.explain("ja")
    else:
        assert len(game.moves) == len(FIELDS["moves"])
