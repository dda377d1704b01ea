"""The docs: their examples run, users' pages show only public names, and whatever they point at exists."""

import doctest
import inspect
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

import cardlib
from cardlib import authoring

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
}
FOR_USERS = [page for page in PAGES if not page.startswith("docs/develop/")]

RELEASED = {
    "authoring": " ".join(authoring.__all__),
    "authoring.drills": "Allowed Drill Playable Turn",
    "bots": "skill",
    "bots.coach": "Analysis hint",
    "bots.search": "finish",
    "core.cards": "PACK RANKS",
    "games.big_or_small.exact": "blind_score counting_score",
    "games.gops.exact": "chances exploitability first_bids payoffs round_payoffs small_game solution",
    "games.high_and_low.exact": "first_guess",
    "lab.exact": "chance walk_length",
    "lab.experiments": "can_tally experiments judge tallied trial",
    "lab.summary": "Summary",
    "lessons.own": "open_lesson",
    "lessons.practice": "ask askable",
    "plot": "bars histogram lines means ranking running_mean strategy transitions wins",
    "publish.paper": "new_number render write",
    "publish.servers": "CULLING HERE IN_LAB notebooks",
    "testing": "ContractError check",
    "widgets": "HandPicker TrickDisplay",
}
PUBLIC = {f"cardlib.{name}" for name in cardlib.__all__} | {
    f"cardlib.{module}.{name}" for module, names in RELEASED.items() for name in names.split()
}

FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
SOURCE = re.compile(r"(?<![\w/.-])(?:cardlib|tests|benchmarks)/[\w./-]*")


def examples(page):
    """The hub's are left out: they are lines of JupyterHub's configuration."""
    blocks = [] if page == "docs/host/hub.md" else FENCE.findall(PAGES[page])
    return [(kind, code) for kind, code in blocks if kind in ("python", "pycon")]


@pytest.mark.parametrize("page", [page for page in FOR_USERS if examples(page)])
def test_a_pages_examples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for kind, code in examples(page):
        if kind == "python":
            exec(compile(code, page, "exec"), names)
        else:
            session = doctest.DocTestParser().get_doctest(code, names, page, page, 0)
            assert not doctest.DocTestRunner(verbose=False).run(session, clear_globs=False).failed
            names = session.globs


def test_the_example_of_a_lesson_file_opens():
    ((_, source),) = FENCE.findall(PAGES["docs/teach/lesson-file.md"])
    assert [step.id for step in cardlib.lesson("example.toml", source=source).steps] == ["duck"]


def listed():
    """Each name in the first column of the list, with the arguments that it is shown with."""
    column = " ".join(re.findall(r"^\| (.*?) \|", PAGES["docs/python/names.md"], re.MULTILINE))
    return re.findall(r"`([\w.]+)(?:\((.*?)\))?`", column)


def test_the_list_has_every_public_name_once():
    assert sorted(name for name, _ in listed()) == sorted(PUBLIC)


def test_each_listed_name_exists_and_takes_the_arguments_shown():
    for name, shown in listed():
        found = resolve_name(name)
        if shown:
            parameters, in_order = list(inspect.signature(found).parameters), re.findall(r"\b(?<!\*)\w+\b(?!=)", shown)
            assert parameters[: len(in_order)] == in_order, name
            assert set(re.findall(r"\w+", shown)) <= set(parameters), name


def dotted_names(text):
    """Those written out or imported, and those reached through an import."""
    yield from re.findall(r"\bcardlib(?:\.\w+)+", text)
    for module, names in re.findall(r"from (cardlib[\w.]*) import (.+)", text):
        for name in names.split(", "):
            yield f"{module}.{name}"
            yield from (f"{module}.{name}.{inner}" for inner in re.findall(rf"(?<![\w./]){name}\.(\w+)\(", text))


def is_public(name):
    """A public name, a module on the way to one, or an attribute of one."""
    return any(f"{public}.".startswith(f"{name}.") or name.startswith(f"{public}.") for public in PUBLIC)


@pytest.mark.parametrize("page", FOR_USERS)
def test_a_users_page_shows_nothing_internal(page):
    assert [name for name in dotted_names(PAGES[page]) if not is_public(name)] == []
    assert SOURCE.findall(PAGES[page]) == []


def anchors(text):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", FENCE.sub("", text), re.MULTILINE)
    return {re.sub(r"\]\(.*?\)|[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link, as a path and an anchor."""
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", FENCE.sub("", PAGES[page])):
        yield ((ROOT / page).parent / target).resolve() if target else ROOT / page, anchor


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path.read_text(encoding="utf-8")), path


def test_a_folders_first_page_links_to_all_the_others():
    for first in ROOT.glob("docs/*/README.md"):
        linked = {path for path, _ in links(first.relative_to(ROOT).as_posix())}
        assert {path for path in first.parent.glob("*.md") if ".ja" not in path.suffixes} - linked == {first}


@pytest.fixture(scope="module")
def files():
    folders = ("benchmarks", "binder", "cardlib", "examples", "hub", "notebooks", "tests")
    paths = [*ROOT.iterdir(), *(path for folder in folders for path in (ROOT / folder).rglob("*"))]
    return [f"/{path.relative_to(ROOT).as_posix()}" for path in paths if "__pycache__" not in path.parts]


@pytest.mark.parametrize("page", [page for page in PAGES if page not in FOR_USERS])
def test_the_files_that_a_developers_page_names_exist(page, files):
    """A file may be named by the end of its path. GAME stands for a game's id."""
    text = re.sub(r"\bGAME\b|(?<=_)GAME", "hearts", PAGES[page])
    named = [*SOURCE.findall(text), *re.findall(r"`(\w[\w./-]*\.(?:py|js|css|toml|sql|j2))`", text)]
    named += [f"{module.replace('.', '/')}.py" for module in re.findall(r"-m ((?:benchmarks|tests)\.[\w.]+)", text)]
    assert [name for name in named if not any(file.endswith(f"/{name.rstrip('./')}") for file in files)] == []


def test_the_pages_that_the_source_names_exist(files):
    sources = [ROOT / file[1:] for file in files if file.endswith((".py", ".js", ".toml", ".sql", ".txt"))]
    texts = [path.read_text(encoding="utf-8") for path in sources if not path.is_relative_to(ROOT / "tests")]
    assert {page for text in texts for page in re.findall(r"docs/[\w./-]+\.md", text)} <= set(PAGES)
