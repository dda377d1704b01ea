"""A visitor to a real class server with no browser: HTTP for the page, and its websocket for the rest."""

import html
import json
import re
import sqlite3
import sys
import threading
import urllib.error
import urllib.parse
import urllib.request
from contextlib import closing, suppress
from http.cookiejar import CookieJar

import websocket

from tests.support.harness import Server, wait_until
from tests.support.room import PageScreen


class ClassServer(Server):
    """`ulimit` holds that command's arguments."""

    def __init__(self, home, *options, ulimit=""):
        self.file = home / "class.sqlite"
        command = [sys.executable, "-m", "cardlib", "class", "--host", "127.0.0.1", "--port", "{port}", "--no-browser"]
        limited = ["sh", "-c", f'ulimit {ulimit}; exec "$@"', "sh"] if ulimit else []
        super().__init__([*limited, *command, "--data", self.file, "--lang", "en", *options], home)

    def read(self, sql, *values):
        with closing(sqlite3.connect(self.file, timeout=30)) as db:
            return db.execute(sql, values).fetchall()

    def setting(self, name):
        return json.loads(self.read("SELECT value FROM settings WHERE name = ?", name)[0][0])

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def teachers_link(self):
        wait_until(lambda: "/teacher/key/" in self.log(), what="the teacher's link")
        return re.search(r"http://\S+/teacher/key/\S+", self.log())[0]


class Wire(PageScreen):
    """It gives a sign of life only when told to `look`."""

    def __init__(self, server, cookies=None):
        self.url, self.cookies = server.url, CookieJar() if cookies is None else cookies
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        self._opener = urllib.request.build_opener(*handlers)
        self.heard = []  #: every message from the server, as text
        self.page, self.socket = None, None
        self.closed = None  #: the code that the socket was closed with, or 0 if it was cut
        self._news = threading.Condition()
        self._beats = self._pongs = 0

    def get(self, path, **form):
        """The status and the text, after any redirects."""
        data = urllib.parse.urlencode(form).encode() if form else None
        try:
            with self._opener.open(urllib.parse.urljoin(self.url, path), data, timeout=120) as answer:
                return answer.status, answer.read().decode(errors="replace")
        except urllib.error.HTTPError as error:
            with error:
                return error.code, error.read().decode(errors="replace")

    def open(self, path, **form):
        self.load(path, **form)
        return self.greet()

    def load(self, path, **form):
        status, self.html = self.get(path, **form)
        assert status == 200, self.html
        self.line = html.unescape(re.search(r'data-line="/(.+?)"', self.html)[1])

    def greet(self):
        self.connect()
        self.send({"key": "hello"})
        return self

    def connect(self, line=None, **options):
        self.close()
        cookie = "; ".join(f"{each.name}={each.value}" for each in self.cookies)
        options |= {"cookie": cookie, "timeout": 120, "http_no_proxy": ["*"], "skip_utf8_validation": True}
        socket = websocket.create_connection(f"ws{self.url[4:]}{line or self.line}", **options)
        socket.settimeout(None)
        with self._news:
            self.socket, self.closed, self._beats, self._pongs = socket, None, 0, 0
        threading.Thread(target=self._listen, args=(socket,), daemon=True).start()

    def _listen(self, socket):
        code = 0
        with suppress(websocket.WebSocketException, OSError):
            while (frame := socket.recv_data())[0] != websocket.ABNF.OPCODE_CLOSE:
                with self._news:
                    self.hear(frame[1].decode())
                    self._news.notify_all()
            code = int.from_bytes(frame[1][:2])
        with self._news:
            self.closed = code if socket is self.socket else self.closed
            self._news.notify_all()

    def hear(self, text):
        self.heard.append(text)
        message = json.loads(text)
        self._pongs += message["kind"] == "pong"
        if message["kind"] == "page":
            self.take(message)

    def tell(self, message):
        with self._news:
            self._beats += message["key"] == "beat"
            self.socket.send(json.dumps(message))

    def send(self, message):
        """Messages are answered in order, but for a search."""
        self.tell(message)
        self.look()

    def look(self):
        """Raises ConnectionError if the socket closes first."""
        self.tell({"key": "beat"})
        beats = self._beats
        self.until(lambda: self._pongs >= beats)

    def click(self, key, value=None):
        self.until(lambda: key == "onward" or f'"page:{key}"' in json.dumps(self.page))
        super().click(key, value)

    def until(self, holds, seconds=60):
        with self._news:
            assert self._news.wait_for(lambda: holds() or self.closed is not None, seconds), f"waited {seconds} s"
            if not holds():
                raise ConnectionError(self.closed)

    def close(self):
        if self.socket:
            with suppress(OSError):
                self.socket.abort()
            self.socket.shutdown()
