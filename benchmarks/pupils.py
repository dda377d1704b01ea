"""The pupils of `benchmarks.classroom`: simulated ones on a websocket, and real browsers that play by themselves.

Each keeps `taps`, the time and key of every move, and `frames`, the time and text of every frame.
"""

import json
import threading
import time
from contextlib import suppress
from random import Random

import websocket

from tests.support.visitor import PHONE, Visitor
from tests.support.wire import Wire

GLANCE, THINKING = 0.2, (0.4, 1.9)
"""Seconds between two looks at the table, and then over a move. Children take longer, so a class gives less load."""
BEAT, RETRY = 3, 0.3
"""As in the page's own line."""
CUT = (OSError, websocket.WebSocketException)

WATCH = """{
  const now = () => (performance.timeOrigin + performance.now()) / 1000;
  Object.assign(window, { taps: [], painted: [], playing: false });
  window.WebSocket = class extends WebSocket {
    constructor(...how) {
      super(...how);
      this.addEventListener("message", ({ data }) => data.includes('"page"') && afterPaint(data));
    }
  };
  function afterPaint(text) {
    requestAnimationFrame(() => {
      if (!document.querySelector(".ck[data-token]")) return afterPaint(text);
      const channel = new MessageChannel();
      channel.port1.onmessage = () => painted.push([now(), text]);
      channel.port2.postMessage(0);
    });
  }
  const moves = '.ck:has([data-key=hint]:not([aria-disabled])) :is(.ck-held:not([data-dim]), [data-key="move:big"])';
  const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  (async () => {
    for (;;) {
      await pause(0.2);
      if (!playing || !document.querySelector(moves)) continue;
      await pause(0.4 + 1.5 * Math.random());
      const move = playing && document.querySelector(moves);
      if (!move) continue;
      taps.push([now(), move.dataset.key]);
      move.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  })();
}"""


class Real(Visitor):
    """A frame's time is just after it has been painted."""

    def __init__(self, browser, server, name):
        super().__init__(browser, viewport=PHONE, hurry=False)
        self.name = name
        self.context.add_init_script(WATCH)
        self.page.goto(f"{server.url}?c={server.setting('code')}")
        self.page.locator("[name=nickname]").fill(name)

    def come_in(self):
        self.page.evaluate("void setTimeout(() => document.forms[0].submit())")

    def play(self, on):
        self.page.evaluate("on => { playing = on }", on)

    @property
    def taps(self):
        return self.page.evaluate("taps")

    @property
    def frames(self):
        return self.page.evaluate("painted")


class Simulated(Wire):
    """It draws nothing. A frame's time is when it arrives, and it is parsed only when it is looked at.

    Otherwise a whole table would parse theirs on the server's cores, while it is still sending the rest.
    """

    def __init__(self, server, name, cookies=None):
        super().__init__(server, cookies)
        self._parsed = 0
        self.name, self.rng = name, Random(name)
        self.taps, self.frames = [], []
        self.answers = []  #: how long its own moves took to be answered
        self._playing = False

    def hear(self, text):
        if '"page"' in text[:20]:
            self.frames.append((time.time(), text))
        else:
            super().hear(text)

    def _glance(self):
        if self._parsed < (count := len(self.frames)):
            self._parsed = count
            self.take(json.loads(self.frames[count - 1][1]))

    def look(self):
        super().look()
        self._glance()

    def click(self, key, value=None):
        self.until(lambda: f'"page:{key}"' in self.frames[-1][1])
        self._glance()
        super().click(key, value)

    def come_in(self, path, files=(), **form):
        self.load(path, **form)
        for url in files:
            assert self.get(url)[0] == 200
        self.greet()
        threading.Thread(target=self._stay, daemon=True).start()

    def _stay(self):
        """Give signs of life, and come back after a cut, until closed from this end."""
        while self.line:
            try:
                with suppress(AssertionError):
                    self.until(lambda: False, BEAT)
                self.tell({"key": "beat"})
            except CUT:
                time.sleep(RETRY * self.rng.uniform(0.5, 1.5))
                with suppress(*CUT):
                    self.line and self.get("/line") and self.greet()

    def leave(self):
        self.line = ""
        self.close()

    def play(self, on):
        self._playing = on
        if on:
            threading.Thread(target=self._play, daemon=True).start()

    def _ask(self, key):
        """Returns the seconds until the next frame."""
        count, began = len(self.frames), time.time()
        self.tell({"key": key, "token": self.frame["token"]})
        self.until(lambda: len(self.frames) > count)
        return self.frames[count][0] - began

    def _choice(self):
        self._glance()
        table = self.frame
        if table.get("tick") is not None:
            return "tick"
        if not any(tool["key"] == "hint" and not tool.get("disabled") for tool in table.get("tools", ())):
            return next((key for key in self.keys if key in ("next", "again")), None) if self.alone else None
        return next((card["key"] for card in table["felt"]["hand"] if not card["dim"]), "move:big")

    @property
    def alone(self):
        return any(tool["key"] == "undo" for tool in self.frame.get("tools", ()))

    def _play(self):
        with suppress(*CUT):
            while self._playing:
                if not (key := self._choice()):
                    time.sleep(GLANCE)
                    continue
                time.sleep(self.frame["tick"] / 1000 if key == "tick" else self.rng.uniform(*THINKING))
                if not self._playing or key != self._choice():
                    continue
                if key in ("tick", "next", "again"):
                    self._ask(key)
                else:
                    self.taps.append((time.time(), key))
                    self.answers.append(self._ask(key))


def next_change(frames, since, mark):
    """The seconds from `since` to the first of the frames whose `mark` differs from the one before, if any does."""
    at = next((at for at, (when, _) in enumerate(frames) if when >= since), len(frames))
    before = mark(json.loads(frames[at - 1][1]))
    return next((when - since for when, text in frames[at:] if mark(json.loads(text)) != before), None)
