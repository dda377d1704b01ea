"""Each kind of question, put to the engine: the right answer, and its reason against every wrong one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cardlib.authoring.drills import Allowed, Call, Choose, Facts, Playable, Turn, Value, Which, Winner, cites, say
from cardlib.core.cards import JOKER, PASS, SUITS, Card, Move
from cardlib.core.events import Event, Kind, rule_name, seen_by
from cardlib.core.game import Game
from cardlib.core.scene import Face
from cardlib.lessons.practice.patterns import Misfit
from cardlib.lessons.practice.question import UNCITED, Among, Choice, Reason
from cardlib.lessons.practice.trial import Trial
from cardlib.lessons.practice.wording import phrases
from cardlib.session.match import close_chance
from cardlib.text.words import Words

YES_NO = [Choice("yes", say("choice.yes")), Choice("no", say("choice.no"))]
MOST_NUMBERS = 5


@dataclass
class Draft:
    """A question without its table."""

    prompt: Words
    choices: list[Choice]
    answer: list[str]
    reasons: dict[str, Reason]
    working: list[Words]
    raised: tuple[Card, ...] = ()
    contested: list[tuple[int, Face]] = field(default_factory=list)
    among: Among = "other"
    frozen: Game | None = None  #: the game to show, if it is neither before nor after


def _label(value: Any) -> Words:
    return say("value", value=value)


class Asker:
    """`wanted` is what the search hopes to see cited. Where a move tells several things, that one is taken."""

    def __init__(self, trial: Trial, wanted: str) -> None:
        self.trial, self.drill, self.wanted = trial, trial.drill, wanted
        self.game, self.seat = trial.game, trial.seat
        self.facts: Facts = trial.facts()

    def draft(self) -> Draft:
        match ask := self.drill.ask:
            case Playable():
                return self.playable()
            case Allowed():
                return self.allowed(ask)
            case Choose():
                return self.choose(ask)
            case Winner():
                return self.winner(ask)
            case Call():
                return self.call()
            case Turn():
                return self.turn(ask)
            case Value():
                return self.value(ask)
            case Which():
                return self.which(ask)

    def reason(self, cited: Words, *sayings: Words) -> Reason:
        """The sayings default to the words cited."""
        standing = (rule for names, rule in self.drill.under.items() if cites(cited.key, names))
        return Reason(next(standing, rule_name(cited.key)), cited.key, sayings or (cited,))

    def prompt(self, words: str) -> Words:
        facts = self.facts
        data = facts.event.data if facts.event else {}
        cards = facts.move.cards if facts.move else ()
        return say(f"ask.{words}", **{**data, "you": self.seat, "mover": facts.mover, "played": cards})

    def working(self, *deciding: Event | None) -> list[Words]:
        told = self.facts.told
        return [event for event in told if any(event is each for each in deciding) or cites(event.key, self.drill.tell)]

    def effect(self, move: Move, wanted: str = "") -> list[Event]:
        """What a legal move tells, as far as the event that accounts for it, which comes last."""
        events = seen_by(self.seat, self.game.copy().play(self.seat, move))
        if not events:
            raise Misfit
        at = next((at for at, event in enumerate(events[:2]) if cites(event.key, wanted)), 0)
        return events[: at + 1]

    def playable(self) -> Draft:
        view, reasons, answer = self.facts.before, {}, []
        cards = list(dict.fromkeys(view.hand))
        for card in cards:
            ways = [move for move in view.legal_moves if card in move.cards and not move.verb]
            if ways:
                event = self.effect(min(ways, key=lambda move: (len(move.cards), move.call)))[-1]
                reasons[str(card)] = self.reason(event, say("could-play", card=card, then=event))
                answer.append(str(card))
            elif refusal := self.game.why_not(self.seat, card):
                reasons[str(card)] = self.reason(refusal)
            else:
                raise Misfit
        if len(cards) < 2:
            raise Misfit
        right = tuple(card for card in cards if card in answer)
        working = [
            say("playable.all" if right == tuple(cards) else "playable.some" if right else "playable.none", cards=right)
        ]
        refused = [reason for card, reason in reasons.items() if card not in answer]
        if refused:
            working += next((each for each in refused if cites(each.key, self.wanted)), refused[0]).sayings
        return Draft(say("ask.playable"), [Choice(str(card), _label(card)) for card in cards], answer, reasons, working)

    def allowed(self, ask: Allowed) -> Draft:
        view = self.facts.before
        scene = view.info.scene(view)
        if ask.move:
            move = self.trial.move(ask.move, self.seat)
        elif offered := [*view.hand, *scene.buttons]:
            move = self.trial.rng.choice(offered)
        else:
            raise Misfit
        what = "joker" if move.cards == (JOKER,) and not move.call else "cards"
        form = move.verb or f"{'call' if move.call else 'name' if move.named else 'play'}-{what}"
        key = f"may.{form}" if f"practice.may.{form}" in phrases(view.info) else "may.move"
        prompt = say(key, move=move, cards=move.cards, suit=move.named, call=scene.call)
        if refusal := self.game.why_not(self.seat, move):
            return Draft(prompt, YES_NO, ["no"], {"yes": self.reason(refusal)}, [refusal], move.cards)
        events = self.effect(move, self.wanted)
        sayings = [say("may-do", then=events[0]), *events[1:]]
        return Draft(prompt, YES_NO, ["yes"], {"no": self.reason(events[-1], *sayings)}, sayings, move.cards)

    def choose(self, ask: Choose) -> Draft:
        refusals = {move: self.game.why_not(self.seat, move) for move in ask.moves}
        legal = [move for move, refusal in refusals.items() if not refusal]
        if len(legal) != 1:
            raise Misfit
        reasons = {str(move): self.reason(refusal) for move, refusal in refusals.items() if refusal}
        choices = [Choice(str(move), _label(move)) for move in ask.moves]
        return Draft(self.prompt(ask.words), choices, [str(legal[0])], reasons, [*self.effect(legal[0])])

    def winner(self, ask: Winner) -> Draft:
        view = self.facts.after
        places = view.info.scene(view, held=True).places
        plays = [(seat, face) for seat, place in enumerate(places) for face in place.played]
        whys = {str(face.card): face.why for _, face in plays if face.card and face.why}
        best = [str(face.card) for _, face in plays if face.mark == "best"]
        if not len(whys) == len(plays) == view.players or len(best) > 1 or not (best or ask.nobody):
            raise Misfit
        choices = [Choice(str(face.card), _label(face.card)) for _, face in plays]
        working = [*(whys[card] for card in best), *self.working()]
        reasons = {card: self.reason(why, why, *working) for card, why in whys.items() if card not in best}
        if ask.nobody:
            choices.append(Choice("nobody", say(f"choice.{ask.nobody}")))
            if best:
                reasons["nobody"] = self.reason(whys[best[0]], *working)
        working = working or [*whys.values()][:2]
        return Draft(say("ask.winning-card"), choices, best or ["nobody"], reasons, working, contested=plays)

    def call(self) -> Draft:
        moments, call = self.game.take_moments(), self.trial.info.engine.interjection
        if not moments or not call:
            raise Misfit
        moment, prompt = moments[-1], say("ask.call", move=call)
        if objection := moment.objection(self.seat):
            return Draft(prompt, YES_NO, ["no"], {"yes": self.reason(objection)}, [objection], frozen=moment.game)
        game = self.game.copy()
        close_chance(game, lambda _, seat: None if seat == self.seat else PASS, [])
        if not game.asking:
            raise Misfit
        event = seen_by(self.seat, game.play(self.seat, call))[0]
        return Draft(prompt, YES_NO, ["yes"], {"no": self.reason(event)}, [event], frozen=moment.game)

    def turn(self, ask: Turn) -> Draft:
        game, view = self.game, self.facts.after
        if len(view.to_act) != 1 or view.players < 3:
            raise Misfit
        (right,), event, reasons = view.to_act, self.facts.first(ask.events), {}
        working = [*self.working(event), say("is-next", seat=right)]
        for seat in range(view.players):
            if seat != right and (refusal := game.why_not(seat, game.legal_moves(right)[0])):
                cited = event if event and refusal.kind is Kind.WAITING else refusal
                reasons[str(seat)] = self.reason(cited, *(working if cited is event else [*self.working(), refusal]))
        return Draft(self.prompt(ask.words), self.seats(), [str(right)], reasons, working, among="seats")

    def seats(self) -> list[Choice]:
        return [Choice(str(seat), say("choice.seat", seat=seat)) for seat in range(self.game.players)]

    def value(self, ask: Value) -> Draft:
        facts = self.facts
        own = (event for event in facts.told if cites(event.key, ask.events) and event.data.get("seat") == self.seat)
        facts.event = event = next(own, None) or self.facts.first(ask.events)
        if event is None:
            raise Misfit
        right = facts[ask.value] if isinstance(ask.value, str) else ask.value(facts)
        if isinstance(right, tuple):
            if len(right) != 1:
                raise Misfit
            (right,) = right
        working = self.working(event)
        if ask.sheet:
            working.append(say("working", line=facts.after.sheet[-1][self.seat].working))
        reasons: dict[str, Reason] = {}
        for slip in ask.slips:
            if (wrong := slip.gives(facts)) != right and len(reasons) < MOST_NUMBERS - 1:
                words = say(f"slip.{slip.name}", **{**event.data, "given": wrong})
                reasons.setdefault(str(wrong), Reason(slip.rule, f"{slip.rule}.{slip.name}", (words, *working)))
        if ask.among == "numbers":
            if not reasons:
                raise Misfit
            for wrong in self._neighbours(int(right)):
                if len(reasons) < 2:
                    reasons.setdefault(str(wrong), self.reason(event, say("slip.by-one"), *working))
            choices = [Choice(str(number), _label(number)) for number in sorted([right, *map(int, reasons)])]
        else:
            suits = [Choice(suit, say("choice.suit", suit=suit)) for suit in SUITS]
            choices = self.seats() if ask.among == "seats" else suits
            reasons = {
                each: reasons.get(each) or self.reason(event, *working) for each, _ in choices if each != str(right)
            }
        return Draft(self.prompt(ask.words), choices, [str(right)], reasons, working, among=ask.among)

    def _neighbours(self, number: int) -> Iterable[int]:
        return self.trial.rng.sample([number - 1, number + 1], 2) if number else [1, 2]

    def which(self, ask: Which) -> Draft:
        happened = ((name, event) for name, events in ask.choices.items() if (event := self.facts.first(events)))
        right, event = next(happened, (ask.otherwise, None))
        if not right:
            raise Misfit
        self.facts.event = event
        working, reasons = self.working(event) + ([] if event else [say(f"not.{ask.words}")]), {}
        for name, events in ask.choices.items():
            if name != right and event:
                reasons[name] = self.reason(event, *working)
            elif name != right:  # the answer counts on a rule that the engine did not come to
                rules = [rule_name(each) for each in events.split()]
                rule = next((rule for rule in rules if rule in self.drill.rules.split()), rules[0])
                reasons[name] = Reason(rule, UNCITED, tuple(working))
        choices = [Choice(name, say(f"choice.{name}")) for name in ask.choices]
        return Draft(self.prompt(ask.words), choices, [right], reasons, working)
