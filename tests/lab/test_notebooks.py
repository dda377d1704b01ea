"""The lab notebooks as committed: their form, their two languages, and their exercises. nbval runs them."""

import ast
import re
from functools import cache

import nbformat
import pytest

import cardlib
from cardlib.publish.labs import labs
from cardlib.publish.pages import pages
from cardlib.text.words import LANGUAGES
from tests.support import ROOT

NOTEBOOKS = ROOT / "notebooks"
LABS = {lab["id"] or info.id: (info, lab) for info, lab in labs()}
NAMES = {key: lab["name"] for key, (_, lab) in LABS.items()}
every_lab = pytest.mark.parametrize("game", NAMES)
both_languages = pytest.mark.parametrize("lang", LANGUAGES)
JAPANESE = re.compile("[ぁ-んァ-ヶ一-鿿]")

# For each exercise: a change to its solution that a student might make, and the feedback that it must get.
SLIPS = {
    "big_or_small": [
        [("(52 - 5)", "52", "old-total"), ("(24 - 3)", "24", "old-count"), ("(24 - 3)", "2100", "percent")],
        [("> 7", ">= 7", "seven-big"), (" / len(numbers)", "", "count"), ("return ", "", "no-return")],
        [("big > small", "big < small", "backwards"), ("8", "7", "counter"), ('"small"', '"low"', "illegal")],
    ],
    "high_and_low": [
        [("51", "52", "shown-gone"), ("9 * 4", "39", "tie-right"), ("9 * 4 / 51", "0.71", "rounded")],
        [("1920", "2652", "joint"), ("8 * 48 / 1920", "48 / 51", "turned-round")],
        [(" + 1 * 3 / 51", "", "split-forgotten"), ("max", "min", "worse-guess"), ("* 3", "* 4", "four-ties")],
    ],
    "war": [
        [("sorted(lengths)", "lengths", "unsorted"), ("(n - 1) // 2", "n // 2", "even"), ("//", "/", "raised")],
        [("* 4 * 4", "* 4", "in-proportion"), ("2000 * ", "", "factor")],
        [("1.96 * ", "", "no-z"), ("1.96", "0", "luck"), (" > 0.5", "", "yes-or-no")],
    ],
    "chofugo": [
        [("len(following)", "points.count(2)", "last-deal"), ("len(following)", "(len(points) - 1)", "all-pairs")],
        [(" + 0.4 * 0.1", "", "one-path"), ("0.4 * ", "", "no-fall")],
        [("max", "min", "at-least-one"), ("26", "13", "own-hand")],
    ],
    "gops": [
        [("1 if prize == 1 else ", "", "no-such-card"), ("1 if prize == 1 else 15", "14", "tie")],
        [("3 / 7", "4 / 7", "other-row"), ("3 / 7", "0.5", "half"), ("3 / 7", '"3/7"', "not-a-number")],
        [(".min()", ".max()", "best-case"), ("np.array(table)", "np.array(table).T", "by-rows")],
    ],
    "hearts": [
        [("card.high", "card.number", "ace-low"), (' and view.trick.cards[0].suit != "H"', "", "too-eager")],
        [("mean", "sum", "total"), ("mean", "max", "luckiest"), ("max", "min", "worst-mean")],
        [("all(", "any(", "any-other"), ("all(card.suit !=", "any(card.suit ==", "has-suit")],
    ],
    "q_learning": [
        [(" + 5", "", "no-future"), (" - 2)", ")", "no-gap"), (" / 4", "", "whole-way")],
        [(" + max(later, default=0)", "", "no-future"), ("reward + ", "", "no-reward"), (", default=0", "", "raised")],
        [(" + explore / cards", "", "by-luck"), ("1 - explore + ", "", "only-luck")],
    ],
    "regret": [
        [("6 + 2", "6 - 4 + 2", "negative-counted"), ("6 + 2", "6 + 4 + 2", "sizes")],
        [(" - np.dot(payoffs, mix)", "", "payoff"), ("payoffs[bid] -", "-payoffs[bid] +", "backwards")],
        [(" - 1 / 4", "", "wins-only"), ("1 / 2", "0", "their-side")],
    ],
}


@cache
def cells(game, lang, folder="lab"):
    book = nbformat.read(NOTEBOOKS / lang / folder / f"{NAMES[game]}.ipynb", as_version=4)
    return {cell.id: cell for cell in book.cells}


def code(game, lang):
    return [cell for cell in cells(game, lang).values() if cell.cell_type == "code"]


def verdict(game, lang, source):
    """Run a cell after the notebook's first two, and return its result."""
    names = {}
    body, last = source.rsplit("\n", 1)
    exec("\n".join([cells(game, lang)["imports"].source, cells(game, lang)["setup"].source, body]), names)
    return eval(last, names)


def solution(game, lang, number):
    return re.search("```python\n(.*)\n```", cells(game, lang, "lab/solutions")[f"solution-{number}"].source, re.S)[1]


def test_there_are_eight_and_the_home_pages_link_to_them():
    assert len(NAMES) == 8
    for lang in LANGUAGES:
        home = "".join(
            cell.source for cell in next(page for page in pages() if page.path == f"{lang}/index.ipynb").cells
        )
        assert all(f"(lab/{name}.ipynb)" in home for name in NAMES.values())


@every_lab
@both_languages
@pytest.mark.parametrize("number", [1, 2, 3])
def test_an_exercise_accepts_its_solution_and_names_each_slip(game, lang, number):
    right = solution(game, lang, number)
    assert verdict(game, lang, right).state == "right"
    assert verdict(game, lang, cells(game, lang)[f"answer-{number}"].source).state == "unanswered"
    for old, new, slip in SLIPS[game][number - 1]:
        assert old in right
        wrong = verdict(game, lang, right.replace(old, new))
        assert (wrong.state, wrong.slip) == ("wrong", slip)
        assert bool(JAPANESE.search(repr(wrong))) == (lang == "ja")


def test_the_notebooks_own_counter_is_told_that_the_rule_has_changed():
    source = solution("big_or_small", "en", 3).replace("card.high", "card.number").replace("8", "7")
    assert verdict("big_or_small", "en", source).slip == "old-rule"


@every_lab
def test_no_answer_raises_or_passes_by_accident(game):
    info, lab = LABS[game]
    check = cardlib.exercises(info.id, lab=lab["id"])
    odd = [None, "", "x", [], {}, float("nan"), 10**400, 1j, -7, print]
    for answer in [*odd, *(lambda *_, value=value: value for value in odd), lambda: 1, lambda *_: exit()]:
        assert [check(number, answer).state for number in (1, 2, 3)] == ["wrong"] * 3


@every_lab
def test_every_slip_has_words(game):
    info, lab = LABS[game]
    source, feedback = (info.folder / f"{lab['id'] or 'exercises'}.py").read_text(), lab["feedback"]
    keys = re.findall(r'(?:WrongAnswer\(|slips, |feedback\.)"?([a-z-]+)"|"([a-z][a-z-]+)": ', source)
    assert {*filter(None, sum(keys, ()))} - {"case", "ace_high", "deals"} <= {*feedback}
    assert all(f'{key}"' in source for key in feedback)


def test_a_function_that_raises_gets_one_line():
    said = repr(cardlib.exercises("war")(1, lambda lengths: lengths[99]))
    assert re.fullmatch(
        r"✗ Your function stopped with an error: IndexError: list index out of range \(line \d+\)", said
    )


def test_asking_for_an_exercise_that_is_not_there():
    for game, lab, number in (("nap", None, 1), ("war", None, 4), ("gops", "regrets", 1)):
        with pytest.raises(cardlib.SetupError):
            cardlib.exercises(game, lab=lab)(number, 1)


def printed(game, cell):
    return [float(number) for number in re.findall(r"-?\d+\.\d+", cells(game, "en")[cell].outputs[0].text)]


def test_the_learners_end_as_the_prose_says():
    """nbval holds these saved results to the code."""
    for cell in ("code-5-3", "code-7-1"):
        _, low, _ = printed("q_learning", cell)
        assert low > 1
    gaps = printed("regret", "code-6-2")
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[0] > 3 > 0.2 > gaps[-1]


@every_lab
def test_both_languages_have_the_same_code_and_results(game):
    assert [*cells(game, "ja")] == [*cells(game, "en")]
    for ja, en in zip(code(game, "ja"), code(game, "en"), strict=True):
        trees = [ast.parse(cell.source) for cell in (ja, en)]
        for ours, theirs in zip(*map(ast.walk, trees), strict=True):
            if isinstance(ours, ast.Constant) and (ours.value == "ja" or JAPANESE.search(str(ours.value))):
                ours.value = theirs.value
        assert ast.dump(trees[0]) == ast.dump(trees[1])
        assert not JAPANESE.search(en.source)
        assert [out.get("text") for out in ja.outputs] == [out.get("text") for out in en.outputs]


@every_lab
@both_languages
def test_cells_are_short_and_a_chart_shows_once(game, lang):
    for cell in code(game, lang):
        assert cell.id == "imports" or len([*filter(None, cell.source.splitlines())]) <= 5
        pictures = [out.data["image/png"] for out in cell.outputs if "image/png" in out.get("data", ())]
        assert len(pictures) == cell.source.count("plot.")
        assert all(len(picture) < 40_000 for picture in pictures)
        assert "stderr" not in [out.get("name") for out in cell.outputs]


@every_lab
@both_languages
@pytest.mark.parametrize("folder", ["lab", "lab/solutions"])
def test_links_lead_somewhere(game, lang, folder):
    links = re.findall(r"\]\(([^()]+\.ipynb)\)", "".join(cell.source for cell in cells(game, lang, folder).values()))
    assert len(links) >= 3
    assert all((NOTEBOOKS / lang / folder / link).is_file() for link in links)
