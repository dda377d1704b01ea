"""Driving a presenter as a browser would, with no browser."""

import json

DEVICE = "0123456789abcdef"


def plain(spans):
    return "".join(span[0] for span in spans)


def keys_in(value):
    if isinstance(value, dict):
        if value.get("key") and not value.get("disabled"):
            yield value["key"]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from keys_in(item)


class Screen:
    def __init__(self, presenter, device=DEVICE, **hello):
        self.presenter = presenter
        self.send({"key": "hello", "device": device, **hello})

    def send(self, message):
        self.frame = json.loads(json.dumps(self.presenter.handle(message)))
        assert self.frame["kind"] != "fault"

    def press(self, key, value=None):
        assert key == "tick" or key in self.keys, f"{key} is not among {self.keys}"
        self.send({"key": key, "token": self.frame["token"], "value": value})

    def do(self, key, value=None):
        self.press(key, value)
        self.wait()

    def wait(self):
        """Let the bots move."""
        while self.frame.get("tick") is not None:
            self.press("tick")

    def choose(self, key, label):
        fields = self.frame.get("fields") or [
            each for group in self.frame["panel"]["groups"] for each in group["fields"]
        ]
        (field,) = (each for each in fields if each["key"] == key)
        self.press(key, field["choices"].index(label) if field["choices"] else int(label))

    def go_on(self):
        self.wait()
        while "next" in self.keys:
            self.do("next")

    def make(self, move):
        self.go_on()
        if move.cards:
            before = self.frame["token"]
            self.do(f"hand:{move.cards[0]}")
            if self.frame["token"] != before or f"move:{move}" not in self.keys:
                return
        self.do(f"move:{move}")

    def answer(self, step, answer):
        if step.task == "play":
            for move in answer:
                self.make(move)
        elif step.task == "winner":
            faces = (face for seat in self.frame["felt"]["seats"] for face in seat["played"])
            self.do(next(face["key"] for face in faces if face["card"] == answer[0]))
        elif step.task == "playable":
            for card in answer:
                self.do(f"hand:{card}")
            self.do("check")
        elif step.task == "count":
            self.do(f"count:{answer}")
        self.go_on()

    @property
    def keys(self):
        return list(keys_in(self.frame))

    @property
    def hand(self):
        return [card["card"] for card in self.frame["felt"]["hand"]]

    @property
    def prompt(self):
        return plain(self.frame["prompt"])

    @property
    def said(self):
        return " ".join(plain(line["text"]) for line in self.frame["lines"])

    @property
    def game(self):
        return self.presenter.board.game
