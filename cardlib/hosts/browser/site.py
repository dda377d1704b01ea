"""What ``cardlib site`` does. docs/develop/site.md says what the folder holds."""

from __future__ import annotations

import hashlib
import io
import shutil
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

from cardlib import web
from cardlib.core.errors import SetupError
from cardlib.games import GAMES
from cardlib.hosts.browser import bundle, folder, offline, pages, runtime
from cardlib.hosts.browser.pack import packed
from cardlib.hosts.browser.pages import KIT, Page
from cardlib.hosts.browser.runtime import Files
from cardlib.hosts.browser.trimming import apart
from cardlib.lessons.own import OwnLesson, open_lesson
from cardlib.publish import added, copies, servers
from cardlib.publish.own_files import add_to_site
from cardlib.text.words import LANGUAGES, Words

STATIC = Path(__file__).with_name("static")
MOST_READ = 20_000_000
"""The bytes of a teacher's own files that the pages may need."""


def build(into: Path, own: Path | None, lessons: Sequence[Path], archive: Path | None) -> list[Words]:
    """Returns what to tell whoever asked. `own` is a folder of notebooks, in place of ours."""
    folder.written_in(into)
    own, proved = own and copies.checked(own), [open_lesson(file) for file in lessons]
    pyodide, package, front_end = bundle.trim(runtime.pyodide(archive)), bundle.package(), web.read()
    games = {
        f"games/{info.id}/{info.folder.name}/{name}": data
        for info in GAMES.added.values()
        for name, data in bundle.files_in(info.folder)
        if name.endswith((".py", ".toml", ".svg"))
    }
    with ThreadPoolExecutor() as beside, nullcontext(own) if own else added.site() as notebooks:
        compiling = beside.submit(bundle.compiled, pyodide, package)
        made = list(_pages(notebooks, proved, package | games, pyodide, web.needed_by("link.js", front_end)))
        read = _taken(notebooks, {name for page in made for name in page.read})
        pictures = _taken(notebooks, {name for page in made for name in page.pictures})
        bytecode = compiling.result()
    python = dict(bytecode or bundle.as_source(pyodide, package))
    python |= {bundle.OURS + name: data for name, data in games.items()}
    python |= {f"{bundle.OURS}notebooks/{name}": data for name, data in read.items()}

    large = {bundle.SNAPSHOT: python.pop(bundle.SNAPSHOT, b""), "python.bin": packed(python)}
    engine = _runtime(pyodide)
    beneath = _named("pyodide", engine)
    kit = _kit(front_end, beneath) | {name: bundle.squeezed(data) for name, data in large.items()}
    name = _named("kit", kit)
    files = {f"{beneath}/{path}": data for path, data in engine.items()}
    files |= {f"{name}/{path}": data for path, data in kit.items()} | pictures
    files |= {path: svg for page in made for path, svg in page.stills.items()}
    files |= {page.address: page.html.replace(f"{KIT}/", f"{name}/").encode(errors="replace") for page in made}
    folder.write(into, {".nojekyll": b""} | offline.added_to(files | _door(made), name, made))

    notices = [
        _say("cell", notebook=page.path, n=number, line=line[:60], cause=_say(f"cause.{cause}", what=what))
        for page in made
        for number, line, (cause, what) in page.faults
    ]
    lost = ((page, sorted({*page.pictures} - {*pictures})) for page in made)
    notices += [_say("lost", notebook=page.path, files=names) for page, names in lost if names]
    paths = {page.path for page in made}
    absent = (game for game in GAMES.added if not any(f"{lang}/{game}.ipynb" in paths for lang in LANGUAGES))
    notices += [_say("no-page", game=game, folder=str(own)) for game in absent if own]
    notices += [_say("taken", files=sorted({*read, *pictures}))] if read or pictures else []
    notices += [] if bytecode else [_say("no-bytecode")]
    return [*notices, _say("written", n=len(made), folder=str(into), saved=sum(page.read_only for page in made))]


def _say(key: str, /, **data: object) -> Words:
    return Words(f"error.site.{key}", **data)


def _pages(
    notebooks: Path, lessons: Sequence[OwnLesson], python: Files, pyodide: Files, modules: list[str]
) -> Iterator[Page]:
    with zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as stdlib:
        library = sorted({name.partition("/")[0].removesuffix(".py") for name in stdlib.namelist()})
    with tempfile.TemporaryDirectory(prefix="cardlib-", ignore_cleanup_errors=True) as temporary:
        copy = Path(temporary, "notebooks")
        bundle.write_all(Path(temporary, "python"), python)
        for path in copies.notebooks_in(notebooks):
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            try:
                shutil.copyfile(notebooks / path, copy / path)
            except OSError as error:
                raise pages.damaged(path, error) from None
        try:
            add_to_site(lessons, copy)
        except pages.DAMAGE as error:
            raise pages.damaged("index.ipynb", error) from None
        with pages.publisher(Path(temporary, "python"), notebooks, library, {"modules": modules}) as publisher:
            for path in copies.notebooks_in(copy):
                yield publisher.page(copy / path, path)


def _taken(notebooks: Path, names: set[str]) -> Files:
    """Of a teacher's folder, only what the pages ask for is published."""
    paths = {name: path for name in sorted(names) if (path := notebooks / name).is_file()}
    inside = (name for name in paths if not name.startswith(("/", "../")))
    paths = {name: paths[name] for name in inside if paths[name].resolve().is_relative_to(notebooks.resolve())}
    if sum(path.stat().st_size for path in paths.values()) > MOST_READ:
        raise SetupError("site.too-large", files=list(paths), limit=MOST_READ // 10**6)
    return {name: path.read_bytes() for name, path in paths.items()}


def _named(kind: str, files: Files) -> str:
    """A folder is named after its contents, so that no cache can mix two builds."""
    return f"{kind}-{hashlib.sha256(b''.join(files.values())).hexdigest()[:12]}"


def _kit(front_end: web.Files, pyodide: str) -> Files:
    """The modules lie as they do in the package, so that their imports hold."""
    files = {f"web/{name}": text.encode() for name, text in front_end.items() if not name.startswith("notebook/")}
    files |= {name: (servers.TEMPLATE / "static" / name).read_bytes() for name in ("icon.svg", "page.css", "page.js")}
    static = {f"hosts/browser/static/{name}": data for name, data in bundle.files_in(STATIC)}
    return files | {name: data.replace(b"../RUNTIME/", f"../{pyodide}/".encode()) for name, data in static.items()}


def _runtime(pyodide: Files) -> Files:
    """Under names that every server gives a harmless type, and does not unpack on the way."""
    code, data = apart(pyodide["pyodide.asm.wasm"])
    return {
        "pyodide.js": pyodide["pyodide.mjs"],
        "module.bin": bundle.squeezed(pyodide["pyodide.asm.mjs"]),
        "wasm.bin": bundle.squeezed(code),
        "data.bin": bundle.squeezed(data, mixed=True),
        "stdlib.bin": pyodide["python_stdlib.zip"],
    }


def _door(made: Sequence[Page]) -> Files:
    addresses = [page.address for page in made]
    homes = {lang: f"{lang}/index.html" for lang in LANGUAGES if f"{lang}/index.html" in addresses}
    if "index.html" in addresses and not homes:
        return {}
    return {
        "index.html": pages.templates.get_template("door.html.j2").render(homes=homes, addresses=addresses).encode()
    }
