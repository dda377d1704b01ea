"""Fetching, checking and keeping Pyodide. A few bytes stand in for each of its files, and a script for npm."""

import hashlib
import io
import sys
import tarfile

import pytest

import cardlib
from cardlib.hosts.browser import runtime

FILES = {name: name.encode() * 99 for name in runtime.SHA256}
ADVICE = f"--pyodide {runtime.ARCHIVE}"


@pytest.fixture(autouse=True)
def _small_and_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "SHA256", {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()})
    monkeypatch.setenv("CARDLIB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))


def archive(path, files=FILES, top="pyodide"):
    with tarfile.open(path, "w:gz" if path.suffix == ".tgz" else "w:bz2") as members:
        for name, data in files.items():
            member = tarfile.TarInfo(f"{top}/{name}")
            member.size = len(data)
            members.addfile(member, io.BytesIO(data))
    return path


@pytest.fixture
def npm(tmp_path):
    if sys.platform == "win32":
        pytest.skip("the stand-in for npm is a script with a #! line")

    def install(code):
        (tmp_path / "npm").write_text(f"#!{sys.executable} -S\nimport shutil, sys\n{code}")
        (tmp_path / "npm").chmod(0o755)

    return install


def refusal(*arguments):
    with pytest.raises(cardlib.SetupError) as raised:
        runtime.pyodide(*arguments)
    assert runtime.ARCHIVE in raised.value.explain("ja")
    assert not runtime.cache().exists()
    return str(raised.value)


def test_without_npm_the_error_names_the_archive_which_then_serves_for_good(tmp_path):
    assert "it was not found" in refusal() and ADVICE in refusal()
    assert runtime.pyodide(archive(tmp_path / runtime.ARCHIVE, FILES | {"other.js": b""})) == FILES
    assert runtime.pyodide() == FILES


def test_npm_is_asked_once_and_again_only_if_the_cache_is_damaged(tmp_path, npm):
    packed, calls = archive(tmp_path / f"pyodide-{runtime.VERSION}.tgz", top="package"), tmp_path / "calls"
    npm(f"shutil.copy({str(packed)!r}, '.'); print(sys.argv[-1], file=open({str(calls)!r}, 'a'))")
    assert runtime.pyodide() == runtime.pyodide() == FILES
    assert calls.read_text().split() == [f"pyodide@{runtime.VERSION}"]
    (runtime.cache() / "pyodide.asm.wasm").write_bytes(b"cut sh")
    assert runtime.pyodide() == runtime.pyodide() == FILES
    assert len(calls.read_text().split()) == 2


@pytest.mark.parametrize(
    ("code", "cause"),
    [("sys.exit('npm error code E404\\nmore')", ": npm error code E404. Try"), ("pass", "npm could not fetch")],
)
def test_a_failing_npm_is_quoted(npm, code, cause):
    npm(code)
    assert cause in (said := refusal()) and ADVICE in said


def test_a_wrong_archive_is_refused(tmp_path):
    other = archive(tmp_path / "other.tar.bz2", FILES | {"pyodide.mjs": b"another version"})
    assert "other.tar.bz2 is not Pyodide" in refusal(other) and "different: pyodide.mjs." in refusal(other)
    for whole in (archive(tmp_path / "a.tar.bz2"), archive(tmp_path / "a.tgz")):
        data = whole.read_bytes()
        for damaged in (data[:-60], data[:40] + bytes(40) + data[80:], b""):
            whole.write_bytes(damaged)
            assert whole.name in refusal(whole)
    for unreadable in (tmp_path, tmp_path / "missing"):
        assert f"Cannot read {unreadable} as an archive" in refusal(unreadable)


def test_a_cache_that_cannot_be_written_does_no_harm(tmp_path):
    (tmp_path / "cache").touch()
    assert runtime.pyodide(archive(tmp_path / runtime.ARCHIVE)) == FILES
