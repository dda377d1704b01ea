"""Driving a presenter as a browser would, with no browser."""

import itertools
import json
from random import Random

from cardlib.bots import book_bot
from cardlib.widgets.save_files import Slot
from tests.support.person import Person, keys_in

DEVICE = "0123456789abcdef"


def plain(spans):
    return "".join(span[0] for span in spans)


class Screen(Person):
    def __init__(self, presenter, device=DEVICE, **hello):
        self.presenter, presenter.storage = presenter, Slot
        self.send({"key": "hello", "device": device, **hello})

    def send(self, message):
        self.frame = json.loads(json.dumps(self.presenter.handle(message)))
        assert self.frame["kind"] != "fault"
        self.frame.pop("glossary", None)  # it comes with the first frame only

    def press(self, key, value=None):
        assert key in ("tick", "race") or key in self.keys, f"{key} is not among {self.keys}"
        self.send({"key": key, "token": self.frame["token"], "value": value})

    def do(self, key, value=None):
        self.press(key, value)
        self.wait()

    def wait(self):
        """Let the bots move, and slap nothing."""
        while self.frame.get("tick") is not None or self.frame.get("race"):
            self.press("race", {}) if self.frame.get("race") else self.press("tick")

    def choose(self, key, label):
        fields = [each for group in self.frame["panel"]["groups"] for each in group["fields"]]
        (field,) = (each for each in fields if each["key"] == key)
        self.press(key, field["choices"].index(label) if field["choices"] else int(label))

    def go_on(self):
        self.wait()
        super().go_on()

    def played_key(self, card):
        return next(
            face["key"] for seat in self.frame["felt"]["seats"] for face in seat["played"] if face["card"] == card
        )

    @property
    def picked(self):
        return [card["key"] for card in self.frame["felt"]["hand"] if card["picked"]]

    @property
    def keys(self):
        return list(keys_in(self.frame))

    @property
    def hand(self):
        return [card["card"] for card in self.frame["felt"]["hand"]]

    @property
    def hinted(self):
        return self.frame["hinted"]

    @property
    def prompt(self):
        return plain(self.frame["prompt"])

    @property
    def said(self):
        return " ".join(plain(line["text"]) for line in self.frame["lines"])

    @property
    def notice(self):
        return " ".join(map(plain, self.frame["notice"]["lines"])) if self.frame["notice"] else ""

    @property
    def game(self):
        return self.presenter.board.game


def with_people(screen, count):
    screen.press("panel:settings")
    screen.choose("set:people", str(count))
    screen.do("start")


def one_move(screen):
    screen.go_on()
    screen.make(book_bot(screen.game.view(0), Random(1)))


def finish(screen):
    screen.go_on()
    for count in itertools.count():
        if "again" in screen.keys:
            return
        screen.do("skip") if count > 20 and "skip" in screen.keys else one_move(screen)
        screen.go_on()
