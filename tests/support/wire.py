"""A visitor to a real class server with no browser: HTTP for the page, and the kernel's websocket for the rest."""

import json
import re
import sys
import threading
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
from contextlib import closing, suppress
from http.cookiejar import CookieJar

import websocket

from cardlib.classroom.store import Store
from tests.support.harness import Server, wait_until
from tests.support.room import PageScreen


class ClassServer(Server):
    def __init__(self, home, *options):
        self.file = home / "class.sqlite"
        command = [sys.executable, "-m", "cardlib", "class", "--host", "127.0.0.1", "--port", "{port}", "--no-browser"]
        super().__init__([*command, "--data", self.file, "--lang", "en", *options], home)

    def read(self, sql, *values):
        with closing(Store(self.file)) as store:
            return store.rows(sql, *values)

    def setting(self, name):
        return json.loads(self.read("SELECT value FROM settings WHERE name = ?", name)[0][0])

    @property
    def teachers_link(self):
        wait_until(lambda: "/teacher/key/" in self.log(), what="the teacher's link")
        return re.search(r"http://\S+/teacher/key/\S+", self.log())[0]


class Wire(PageScreen):
    def __init__(self, server):
        self.url, self.cookies = server.url, CookieJar()
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        self._opener = urllib.request.build_opener(*handlers)
        self.heard = []  #: every message from the kernel, as text
        self.arrivals = []  #: each frame, with when it came
        self.page, self.socket = None, None
        self._news = threading.Condition()
        self._answered = set()
        self._comm = uuid.uuid4().hex

    def get(self, path, **form):
        """The status and the text, after any redirects."""
        data = urllib.parse.urlencode(form).encode() if form else None
        try:
            with self._opener.open(urllib.parse.urljoin(self.url, path), data, timeout=120) as answer:
                return answer.status, answer.read().decode(errors="replace")
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode(errors="replace")

    def open(self, path, **form):
        self.close()
        status, self.html = self.get(path, **form)
        assert status == 200, self.html
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', self.html)[1]
        self._screen = re.search(r"ck-screen-(\w+)", self.html)[1]
        self.connect()
        self.send({"key": "hello"})
        return self

    def connect(self, kernel=None):
        address = f"ws{self.url[4:]}api/kernels/{kernel or self.kernel}/channels?session_id={uuid.uuid4()}"
        cookie = "; ".join(f"{each.name}={each.value}" for each in self.cookies)
        self.socket = websocket.create_connection(
            address, cookie=cookie, timeout=120, http_no_proxy=["*"], skip_utf8_validation=True
        )
        self.socket.settimeout(None)
        threading.Thread(target=self._listen, args=(self.socket,), daemon=True).start()
        self.request("comm_open", {"comm_id": self._comm, "target_name": "cardlib", "data": {}})

    def _listen(self, socket):
        with suppress(websocket.WebSocketException, OSError):
            while text := socket.recv():
                now, message = time.perf_counter(), json.loads(text)
                content = message["content"].get("data", {})
                with self._news:
                    self.heard.append(text if isinstance(text, str) else text.decode())
                    if content.get("kind") == "page":
                        self.take(content)
                        self.arrivals.append((now, content))
                    if message["content"].get("execution_state") == "idle":
                        self._answered.add(message["parent_header"].get("msg_id"))
                    self._news.notify_all()

    def request(self, kind, content, channel="shell"):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "test", "username": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content, "channel": channel}
        self.socket.send(json.dumps(message))
        return header["msg_id"]

    def tell(self, message):
        return self.request("comm_msg", {"comm_id": self._comm, "data": message | {"screen": self._screen}})

    def send(self, message):
        sent = self.tell(message)
        self.until(lambda: sent in self._answered)

    def look(self):
        self.send({"key": "sync", "value": self.page["serial"]})

    def until(self, holds, seconds=60):
        with self._news:
            assert self._news.wait_for(holds, seconds), f"waited {seconds} s"

    def close(self):
        if self.socket:
            self.socket.abort()
            self.socket.shutdown()
