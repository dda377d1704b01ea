"""A simulation that has been through a CSV file gives the same figures, or a message that names the cause."""

import io

import pandas as pd
import pytest

import cardlib
from cardlib import plot
from tests.support.texts import texts

GAMES = cardlib.simulate("nap", 8, ["book", "random", "book"], 1)


def saved(extra):
    lines = GAMES.to_csv(index=False).splitlines()
    return pd.read_csv(io.StringIO("\n".join([*lines[:3], extra, *lines[3:]])))


def figures(frame):
    charts = (plot.means(frame, by="seat"), plot.wins(frame), plot.histogram(frame, "moves"), plot.means(frame.won))
    estimates = cardlib.estimate(frame.score), cardlib.estimate(frame.won)
    row = frame.iloc[1]
    seats = [cardlib.review(row, seat=seat).presenter.review.seat for seat in (None, row.seat)]
    return [*map(texts, charts)], estimates, cardlib.replay(row).scores, seats


@pytest.mark.parametrize("blank", [",,,,,,", " , , , , , , "])
def test_a_blank_row_changes_nothing(blank):
    frame = saved(blank)
    assert figures(frame) == figures(GAMES)
    for opening in (cardlib.replay, cardlib.review):
        with pytest.raises(cardlib.RecordError, match="replay is blank"):
            opening(frame.iloc[2])


@pytest.mark.parametrize(
    ("row", "by", "cause"),
    [
        (",,,12,,,", "bot", "has '' as its bot"),
        (",,,12,,,", None, "has '' as its game"),
        ("Total,,,12,,,", None, "has 'Total' as its game"),
        ("0.5,1,book,12,,,", None, "has 0.5 as its game"),
        ("0,one,book,12,,,", "seat", "has 'one' as its seat"),
        ("0,1,book,#REF!,,,", "bot", "there is '#REF!'"),
    ],
)
def test_a_stray_row_is_named(row, by, cause):
    with pytest.raises(cardlib.SetupError, match=cause):
        plot.means(saved(row), by=by)


def test_labels_of_ones_own_stay_as_they_are_written():
    assert {"1.1", "1.10", "07"} <= {*texts(plot.means(GAMES.assign(version=["1.1", "1.10", "07"] * 8), by="version"))}


def test_a_row_that_was_not_split_into_its_columns_shows_them():
    frame = pd.read_csv(io.StringIO("game;seat;replay\n0;1;v1"))
    with pytest.raises(cardlib.RecordError, match="columns are 'game;seat;replay'"):
        cardlib.replay(frame.iloc[0])
