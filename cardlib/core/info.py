"""A game's description, read from its folder the first time that each part is needed."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from cardlib.core.cards import Card
from cardlib.core.deal import Deal
from cardlib.core.errors import SetupError, fold, quote, suggest
from cardlib.core.events import Phrasebook, Rule, rule_name
from cardlib.core.frozen import ReadOnlyError
from cardlib.core.options import BOOK, Option, Preset, Spoiler, Value, whole_number
from cardlib.core.phrases import core_text, glossary_text
from cardlib.core.reading import read_cards
from cardlib.core.scene import Scene
from cardlib.core.voice import Voice
from cardlib.text.glossary import Glossary, Term, read_term
from cardlib.text.markup import Span, split_readings, to_plain, to_reading
from cardlib.text.renaming import Renames
from cardlib.text.words import LANGUAGES, Phrases, Text, Words, flatten, read_toml


def _merge(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in over.items():
        merged[key] = _merge(base[key], value) if isinstance(value, dict) and key in base else value
    return merged


def spellings(name: Sequence[Span]) -> tuple[str, str]:
    """A name as it is written, and as it is read."""
    return to_plain(name), to_reading(name)


class Renamed(NamedTuple):
    """A game's words under options that call things by other names."""

    info: Phrasebook
    renames: Renames

    @property
    def id(self) -> str:
        return self.info.id

    @property
    def phrases(self) -> Phrases:
        return self.info.phrases


class GameInfo(ABC):
    """What ``cardlib.GAMES`` holds for each game. `package` is the import name of the game's folder."""

    renames: Renames = ()
    _made = False

    def __init__(self, package: str, folder: Path) -> None:
        self.package = package
        self.folder = folder
        self._own = read_toml(self.folder / "text.toml")
        about = self._own["game"]
        self.id: str = about.get("id", folder.name)
        self.name: Text = about["name"]
        self.summary: Text = about["summary"]
        self.other_names = tuple(map(split_readings, about.get("aliases", ())))
        self.aliases = tuple(dict.fromkeys(each for name in self.other_names for each in spellings(name)))
        self.players = range(about["players"][0], about["players"][1] + 1)
        self.default_players: int = about["default_players"]
        self.minutes: int = about["minutes"]
        self.difficulty: int = about["difficulty"]  #: 1 to 3
        self.age: int = about["age"]  #: our estimate of the youngest who can play
        self.family: str = about["family"]
        self.stage: int = about["stage"]  #: its place in the family, from the simplest
        self.for_children = "children" in about.get("uses", ())
        self.secret_hands: bool = about.get("secret_hands", True)  #: whether people at one device need a cover
        self.automatic: bool = about.get("automatic", False)  #: whether the table offers to play by itself
        self.slaps: bool = about.get("slaps", False)
        self.picture: tuple[Card, ...] = tuple(read_cards(about["picture"]))
        self.tint: str = about.get("tint", "#e8e1d3")  #: the colour behind its drawing
        self.tips: tuple[Text, ...] = tuple(about.get("tips", ()))
        self.variants: tuple[Mapping[str, Any], ...] = tuple(about.get("variants", ()))  #: name, summary, step
        self.namesake: Mapping[str, Any] | None = about.get("namesake")  #: game, text
        self._made = True

    def __setattr__(self, name: str, value: object) -> None:
        """Every view of the game holds this very object."""
        if self._made:
            raise ReadOnlyError("read-only.attribute", owner="info", name=name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def title(self, lang: str = "en") -> str:
        return Voice(lang).plain(self.name)

    @cached_property
    def drawing(self) -> str | None:
        """The SVG on its tile, if it has one."""
        file = self.folder / "drawing.svg"
        return file.read_text(encoding="utf-8") if file.exists() else None

    @cached_property
    def _text(self) -> dict[str, Any]:
        """The game's text laid over that of its families and of the core. Only the rules that it lists count."""
        text: dict[str, Any] = {"rules": core_text()["rules"], "options": core_text()["options"], "words": {}}
        for family in self._own["game"].get("uses", ()):
            text = _merge(text, read_toml(Path(__file__).parents[1] / f"games/families/words/{family}.toml"))
        text = _merge(text, self._own)
        for part in ("rules", "options"):
            text[part] = {name: text[part][name] for name in self._own.get(part, ())}
        return text

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        rules = (
            Rule(
                f"{self.id}.{name}",
                rule["title"],
                rule["text"],
                rule.get("ruling"),
                rule.get("option"),
                tuple(rule.get("when", ())),
                rule.get("minor", False),
                rule.get("house", False),
            )
            for name, rule in self._text["rules"].items()
        )
        return MappingProxyType({rule.id: rule for rule in rules})

    @cached_property
    def options(self) -> Mapping[str, Option]:
        return MappingProxyType(
            {
                name: Option(
                    name,
                    option["label"],
                    None if option["default"] == "auto" else option["default"],
                    f"{self.id}.{option['rule']}",
                    tuple(option["limits"]) if "limits" in option else None,
                    tuple(option.get("choices", ())),
                    option.get("pattern", ""),
                )
                for name, option in self._text["options"].items()
            }
        )

    @cached_property
    def sizes(self) -> Mapping[str, Option]:
        """Keywords that cut a game down for study. No screen offers one, and it is among the options only if given."""
        return MappingProxyType(
            {
                name: Option(name, {}, None, f"{self.id}.deal", tuple(limits))
                for name, limits in self._own.get("sizes", {}).items()
            }
        )

    @cached_property
    def presets(self) -> Mapping[str, Preset]:
        listed = self._own.get("presets", {})
        return MappingProxyType({name: Preset(each["name"], each["options"]) for name, each in listed.items()})

    @cached_property
    def spoilers(self) -> tuple[Spoiler, ...]:
        return tuple(Spoiler(each["options"], each["text"]) for each in self._own.get("spoilers", ()))

    def is_house(self, option: str) -> bool:
        return self.rules[self.options[option].rule].house

    def to_store(self, options: Mapping[str, Value]) -> dict[str, Value]:
        """Settled options as every format writes them. House rules that are off leave no trace."""
        unused = {name: each.default for name, each in self.options.items() if self.is_house(name)}
        return {name: value for name, value in options.items() if (name, value) not in unused.items()}

    @cached_property
    def phrases(self) -> Phrases:
        """All that the game can say. A phrase under ``[rules.X.says]`` has the key ``X.<name>``."""
        phrases = dict(flatten(self._text["words"]))
        for name, rule in self._text["rules"].items():
            phrases.update(flatten(rule.get("says", {}), f"{name}."))
        return phrases

    def under(self, options: Mapping[str, Value]) -> Phrasebook:
        """Its words, with the `renames` of those switches that are on."""
        if "renames" not in self._own:
            return self
        tables = [table for name, table in self._own["renames"].items() if options.get(name)]
        return Renamed(self, tuple(pair for table in tables for pair in table.items())) if tables else self

    @cached_property
    def glossary(self) -> Glossary:
        """The words that the game lists, in its order, each laid over the common entry of that name."""
        terms = {}
        for name, own in self._own.get("terms", {}).items():
            term = read_term(glossary_text().get(name, {}) | own, self.for_children)
            terms[f"{self.id}-{name}" if "means" in own else name] = term
        return Glossary(terms)

    @property
    def terms(self) -> Mapping[str, Term]:
        """Those that it gives a meaning of its own."""
        return {name: term for name, term in self.glossary.terms.items() if name not in glossary_text()}

    def rule_behind(self, words: Words) -> Rule | None:
        return self.rules.get(f"{self.id}.{rule_name(words.key)}")

    @cached_property
    def verbs(self) -> Mapping[str, str]:
        """Each way to type a verb: its own name, and its label in either language."""
        verbs: dict[str, str] = {}
        for words in (core_text()["words"], self._text["words"]):
            for verb, label in flatten(words.get("move", {})):
                verbs |= {fold(Voice(lang).plain(label)): verb for lang in LANGUAGES if lang in label} | {verb: verb}
        return verbs

    @property
    @abstractmethod
    def engine(self) -> type[Deal]: ...

    @abstractmethod
    def scene(self, view: Any, held: bool = False) -> Scene:
        """What a View looks like on a table. While `held`, the trick or round just finished is still there."""

    def check_options(self, given: Mapping[str, Any]) -> dict[str, Value]:
        """Each by itself. Among them "preset" stands for a preset's options, which the others override."""
        if "preset" in given:
            given = self._preset(given["preset"]) | {name: given[name] for name in given if name != "preset"}
        return {name: self._option(name).check(value) for name, value in given.items()}

    def _option(self, name: str) -> Option:
        if name not in self.options:
            raise SetupError("option", game=self.id, given=quote(name), advice=suggest(name, self.options))
        return self.options[name]

    def _preset(self, given: object) -> dict[str, Any]:
        """By its id, or its name in either language."""
        for name, preset in self.presets.items():
            if fold(str(given)) in (fold(each) for each in (name, *(Voice(it).plain(preset.name) for it in LANGUAGES))):
                return dict(preset.options)
        if given not in (None, BOOK):
            raise SetupError("preset", game=self.id, given=quote(given), advice=suggest(given, [BOOK, *self.presets]))
        return {}

    def settle(self, players: Any, given: Mapping[str, Any]) -> tuple[int, dict[str, Value]]:
        """Check a set-up, and fill in its defaults."""
        try:
            count, options = _settled(self, players, **given)
            return count, options.copy()
        except TypeError:  # a value cannot be hashed, or a name is not text
            pass
        return self._settle(players, given)

    def _settle(self, players: object, given: Mapping[str, Any]) -> tuple[int, dict[str, Value]]:
        count = self.default_players if players is None else whole_number(players)
        if count is None or count not in self.players:
            raise SetupError("players", game=self.id, given=quote(players), low=self.players[0], high=self.players[-1])
        options = {name: option.default for name, option in self.options.items() if option.default is not None}
        options |= self.check_options({name: value for name, value in given.items() if name not in self.sizes})
        options |= {name: size.check(given[name]) for name, size in self.sizes.items() if name in given}
        try:
            self.engine.settle(count, options)
        except SetupError as error:
            error.word_with(self.phrases)
            raise
        return count, options

    def read_options(self, typed: Iterable[str]) -> dict[str, Value]:
        """Options as typed on a command line: ``deals=1``, ``auction=true``. `settle` checks the values."""
        options: dict[str, Value] = {}
        for entry in typed:
            name, equals, text = (part.strip() for part in unicodedata.normalize("NFKC", entry).partition("="))
            if not equals:
                raise SetupError("lab.option", given=quote(entry))
            option = self.sizes.get(name) or self._option(name)
            known = {str(choice).lower(): choice for choice in option.choices or (False, True)}
            number = option.limits and text.isdecimal() and len(text) < 10
            options[name] = int(text) if number else known.get(text.lower(), text)
        return options

    def __repr__(self) -> str:
        return f"<{self.title()} ({self.id}), {self.players[0]} to {self.players[-1]} players>"


@lru_cache(maxsize=16, typed=True)
def _settled(info: GameInfo, players: Any, /, **given: Any) -> tuple[int, dict[str, Value]]:
    """A simulation asks for the same set-up again and again."""
    return info._settle(players, given)
