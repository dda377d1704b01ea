"""How a person makes a move or answers a step, whichever end of the table the test is driving."""

import cardlib
from cardlib.core.reading import read_move

VERBS = {word: verb for info in cardlib.GAMES.values() for word, verb in info.verbs.items()}


class Person:
    """Needs `do(key)`, `keys`, `picked` (the keys of the picked cards) , `played_key(card)` and `hinted`."""

    def go_on(self):
        while "next" in self.keys:
            self.do("next")

    def pick(self, cards):
        wanted = {f"hand:{card}" + "+" * cards[:at].count(card) for at, card in enumerate(cards)}
        while wrong := wanted.symmetric_difference(self.picked):  # picking a playable card drops the dimmed ones
            self.do(min(wrong))

    def make(self, move):
        """Make a move as the table offers it."""
        self.go_on()
        if move.call:
            self.do("call")
        button, keys = f"move:{move}".removesuffix("!"), self.keys
        if button in keys:
            self.do(button)
        elif "confirm" in keys and move.cards:
            self.pick(move.cards)
            self.do("confirm")
        elif move.verb:
            self._find_in_menus(button)
        else:
            self.do(f"hand:{move.cards[0]}")
            if move.named and button in self.keys:
                self.do(button)

    def _find_in_menus(self, button):
        if "cancel" in self.keys:
            self.do("cancel")
        for menu in [key for key in self.keys if key.startswith("menu:")]:
            self.do(menu)
            if button in self.keys:
                self.do(button)
                return
            self.do("cancel")
        raise AssertionError(f"the table does not offer {button}; it offers {self.keys}")

    def answer(self, step, answer):
        """Give an answer to a lesson step: its solution, or one of its mistakes."""
        if step.task == "play":
            for move in answer:
                self.make(move)
        elif step.task == "winner":
            self.do(self.played_key(answer[0]))
        elif step.task == "playable":
            self.pick(answer)
            self.do("check")
        elif step.task == "count":
            self.do(f"count:{answer}")
        elif step.task == "call":
            self.do(f"move:{answer[0]}")
        elif step.task == "deal":
            while self.follow_the_hint():
                pass
        self.go_on()

    def follow_the_hint(self):
        """Make the move that the table suggests. Returns False once there is none to ask for."""
        self.go_on()
        if "hint" not in self.keys:
            return False
        self.do("hint")
        self.make(read_move(self.hinted, VERBS))
        return True


def keys_in(value):
    found = []

    def look(value):
        if type(value) is dict:
            if value.get("key") and (not value.get("disabled") or value["key"] == "confirm"):
                found.append(value["key"])
            value = value.values()
        elif value and type(value[0]) is str:  # a span, or a row of text
            return
        for item in value:
            if type(item) in (dict, list):
                look(item)

    look(value)
    return found
