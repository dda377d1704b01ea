"""The rules of Cat's Eye."""

from collections.abc import Sequence
from typing import Any, Self

from cardlib.core.cards import DRAW, JOKER, PASS, Card, Move, move, pack, with_call, without
from cardlib.core.deal import Line
from cardlib.core.events import Event, Kind
from cardlib.core.position import Position
from cardlib.games.families.matching import NAMINGS, Matching
from cardlib.games.neko_no_me.cards import ROLES, cost, dobons, is_dobon, reckoning
from cardlib.games.neko_no_me.events import affecting, drew, drew_one, naming, owing
from cardlib.text.words import Later, Words

Cards = tuple[Card, ...]

DOBON = move("dobon")
SAFE = Line(0, Words("working.safe"))

DEBTS = {"2": (2, 4, 6, 8), "JK": (4, 6, 8, 10, 12)}
"""By the rank of the top card, how many cards can be owed."""


class CatsEye(Matching):
    wild = frozenset(NAMINGS)
    interjection = DOBON
    direction = 1  #: 1 is to the left
    owed = 0  #: cards that the player to move must draw, or pass on
    called: tuple[int, ...] = ()  #: the seats that have called "Last One", and drawn nothing since
    chance = False  #: whether Dobon can be called, which leaves the latest play unresolved
    callers: tuple[int, ...] = ()  #: those who can call it and have not yet answered
    dobon: int | None = None  #: the seat that has called it

    def pack(self) -> Sequence[Card]:
        return pack(jokers=2)

    def start(self, previous: Self | None) -> None:
        self.direction, self.owed, self.called = 1, 0, ()
        starter = self.turn_up(5)
        self.tell("starter.turned" if starter.rank in ROLES else "deal.starter", card=starter)
        self.offer_dobon()

    def arrange(self, position: Position) -> None:
        super().arrange(position)
        self.direction = -1 if position.flag("reversed") else 1
        self.owed = position.number("owed", 0, 0, 12)
        debts = DEBTS.get(self.pile[-1].rank, ())
        if self.owed:
            position.require(debts, "owed", "nothing-owed", top=self.pile[-1])
            position.require(not self.on_starter, "owed", "starter-owes-none", top=self.pile[-1])
            position.require(self.owed in debts, "owed", "debts", top=self.pile[-1], debts=debts, n=self.owed)
        if position.flag("chance"):
            position.require(self.on_starter, "chance", "chance-later", n=len(self.pile))
            position.require(self.direction == 1, "reversed", "chance-first")
            position.require(not position.has("turn"), "turn", "chance-first")
            self.offer_dobon()

    # What may be played.

    def narrow(self, seat: int, matches: Cards, wilds: Cards) -> tuple[Cards, Cards]:
        """Of a seat's `choices`, the matches that forbid drawing, and the wild cards that may be played."""
        top = self.pile[-1]
        if self.owed:
            if top is JOKER:
                return (), ()
            matches = tuple([card for card in matches if card.rank == "2"])
        if len(self.hands[seat]) == 1:
            return matches, ()
        if top.rank == "2":
            return matches, (JOKER,) if JOKER in wilds else ()
        return matches, wilds

    def legal(self, seat: int) -> Sequence[Move]:
        if self.asking:
            return DOBON, PASS
        hand = self.hands[seat]
        matches, wilds = self.choices(seat)
        if wilds or self.owed:
            matches, wilds = self.narrow(seat, matches, wilds)
        moves: tuple[Move, ...] = matches
        for card in wilds:
            moves += NAMINGS[card]
        if len(hand) == 2:
            for play in moves:
                if hand[hand[0] is play.cards[0]] not in self.wild:  # the card that it leaves
                    moves += (with_call(play),)
        return moves if matches else (*moves, DRAW)

    def forbids(self, seat: int, move: Move) -> Event | None:
        """The rule against drawing, or against playing this card in any way."""
        top, (matches, wilds) = self.pile[-1], self.narrow(seat, *self.choices(seat))
        if move == DRAW:
            key = "two.must-play" if self.owed else "must-play.match"
            return self.cite(key, seat=seat, cards=self.sorted(matches), move=move) if matches else None
        card = move.cards[0]
        if card in matches or card in wilds:
            return None
        if self.owed and top is JOKER:
            return self.cite("joker-stands.only-draw", seat=seat, card=card, top=top, n=self.owed)
        if card in self.wild:
            if len(self.hands[seat]) == 1:
                return self.cite("last-wild.refused", card=card)
            return self.cite("eight-on-two.refused", card=card, top=top)
        if self.owed:
            return self.cite("two.only", seat=seat, card=card, top=top, n=self.owed)
        if top not in self.wild:
            return self.cite("match.neither", card=card, top=top)
        key = "starter.own" if self.on_starter else f"{ROLES[top.rank]}.named"
        return self.cite(key, card=card, top=top, suit=self.suit)

    def why_not(self, seat: int, move: Move) -> Event | None:
        if self.asking:
            return self.cite("dobon.answer")
        if move == DOBON:
            return self.out_of_turn(seat, move)
        if move == PASS:
            return self.cite("draw.no-pass")
        if move != DRAW and (move.verb or len(move.cards) != 1):
            return None
        if reason := self.forbids(seat, move):
            return reason
        card = move.cards[0]
        if (card in self.wild) != bool(move.named):
            return self.cite("eight.only" if move.named else f"{ROLES[card.rank]}.name-suit", card=card)
        left = without(self.hands[seat], [card])
        if len(left) == 1:
            return self.cite("last-one.wild", card=left[0])
        return self.cite("last-one.not-due", card=card, n=len(left))

    def accepts(self, seat: int, move: Move) -> bool:
        """With `penalties`, a forbidden card or draw is taken, and punished."""
        if not self.options["penalties"] or self.asking:
            return False
        held = not move.verb and len(move.cards) == 1 and move.cards[0] in self.hands[seat]
        tried = move == DRAW or (held and (not move.named or move.cards[0] in self.wild))
        return tried and self.forbids(seat, move) is not None

    # What a move does.

    def apply(self, seat: int, move: Move) -> None:
        if self.asking:
            self.answer(seat, move)
        elif self.options["penalties"] and self.accepts(seat, move) and (reason := self.forbids(seat, move)):
            self.whisper((seat,), reason)
            self.take(seat, 3, "penalties")
        elif move.verb:  # a draw
            self.take(seat, self.owed or 1, ROLES[self.pile[-1].rank] if self.owed else "draw")
            self.owed, self.to_act = 0, ((seat + self.direction) % self.players,)
        else:
            self.lay(seat, move)

    def take(self, seat: int, count: int, rule: str) -> None:
        if cards := self.draw(seat, count):
            self.log.append((drew_one if count == 1 else drew)(self.info, rule, seat, cards))
            if seat in self.called:
                self.called = tuple(other for other in self.called if other != seat)
        if len(cards) < count:
            self.tell("rebuild.short", seat=seat, n=len(cards), of=count)

    def rebuild(self) -> list[Card]:
        spare, self.pile = self.pile[:-1], self.pile[-1:]
        if spare:
            self.tell("rebuild.shuffled", Kind.RESTOCKED, n=len(spare), top=self.pile[0], cards=tuple(spare))
        return spare

    def lay(self, seat: int, play: Move) -> None:
        card = play.cards[0]
        if play.call:
            self.called += (seat,)
            self.tell("last-one.called", Kind.CALLED, seat=seat)
        if play.named:
            self.log.append(naming(self.info, seat, card, play.named))
            self.put(seat, card, play.named)
        elif self.suit:
            self.match(seat, card)
        else:
            self.tell("starter.any", Kind.PLAYED, seat=seat, card=card)
            self.put(seat, card, "")
        self.offer_dobon()

    def resolve(self, seat: int) -> None:
        """Let a play take effect, now that nobody has called Dobon on it."""
        card, hand = self.pile[-1], self.hands[seat]
        if not hand:
            self.tell("going-out.out", seat=seat)
            self.score(seat)
            return
        if len(hand) == 1 and hand[0] not in self.wild and seat not in self.called:
            self.tell("last-one.forgot", Kind.FORGOT_CALL, seat=seat)
            self.take(seat, 5, "last-one")
        if card.rank not in ROLES:
            self.to_act = ((seat + self.direction) % self.players,)
            return
        role = ROLES[card.rank]
        if role == "reverse":
            self.direction = -self.direction
        following = (seat + self.direction) % self.players
        if role == "reverse":
            self.log.append(affecting(self.info, "reverse.turned", card, following))
        elif role == "skip":
            self.log.append(affecting(self.info, "skip.skipped", card, following))
            following = self.left(following, self.direction)
        elif role in ("two", "joker"):
            before = self.owed
            self.owed += 2 if role == "two" else 4
            self.log.append(owing(self.info, role, following, before, self.owed))
        self.to_act = (following,)

    # Dobon.

    def can_call(self, seat: int) -> bool:
        return is_dobon(self.hands[seat], self.pile[-1])

    def reckoning(self, seat: int) -> Words:
        return Later(reckoning, self.sorted(self.hands[seat]), self.pile[-1])

    def objection(self, seat: int) -> Event | None:
        top = self.pile[-1]
        if seat == self.last_player:
            return self.cite("dobon.own", seat=seat, top=top)
        if self.can_call(seat):
            return None
        return self.cite("dobon.wrong", top=top, n=top.number, how=self.reckoning(seat))

    def offer_dobon(self) -> None:
        player = self.last_player
        if self.watcher:
            self.chance = True
            self.open_chance(tuple(seat for seat in self.seats_from(self.dealer) if seat != player))
        callers = dobons(self.hands, self.circles[self.dealer], player, self.pile[-1])
        if callers or player is None or self.chance:
            self.ask(callers)
        else:  # as after nearly every play
            self.resolve(player)

    def ask(self, callers: tuple[int, ...]) -> None:
        self.callers = callers
        self.chance = self.asking = bool(callers)
        if callers:
            self.to_act = callers[:1]
        elif self.last_player is None:
            self.to_act = (self.left(self.dealer),)
        else:
            self.resolve(self.last_player)

    def answer(self, seat: int, said: Move) -> None:
        top, how, victim = self.pile[-1], self.reckoning(seat), self.last_player
        if said == PASS:
            self.whisper((seat,), self.cite("dobon.missed", Kind.PASSED, seat=seat, top=top, how=how))
            self.ask(self.callers[1:])
            return
        self.chance = self.asking = False
        self.dobon = seat
        if victim is None:
            self.tell("dobon.starter", seat=seat, top=top, how=how)
        else:
            self.tell("dobon.called", seat=seat, victim=victim, top=top, how=how)
            if not self.hands[victim]:
                self.tell("dobon-first.not-out", seat=victim)
        self.score(seat, victim)

    def announced(self, seat: int | None) -> tuple[int, ...]:
        return () if self.asking and seat not in self.to_act else self.to_act

    def out_of_turn(self, seat: int, move: Move) -> Event:
        if move == DOBON:
            return self.objection(seat) or self.cite("dobon.not-now")
        return self.cite("dobon-first.wait") if self.chance else super().out_of_turn(seat, move)

    # The score.

    def everyone_pays(self, victim: int | None) -> bool:
        return victim is None or bool(self.options["bystanders_pay"])

    def score(self, winner: int, victim: int | None = None) -> None:
        others = tuple([seat for seat in range(self.players) if seat not in (winner, victim)])
        lines = [SAFE] * self.players
        if victim is not None:
            cards = self.sorted(self.hands[victim] + self.hands[winner])
            total, _, working = cost(cards)
            self.tell("dobon-score.paid", seat=victim, cards=cards, cost=total, n=2 * total)
            lines[victim] = Line(-2 * total, Words("working.victim", hand=working, cost=total, n=2 * total))
            self.tell("bystanders-pay.too" if self.options["bystanders_pay"] else "only-victim.safe", seats=others)
        for seat in others if self.everyone_pays(victim) else ():
            cards = self.sorted(self.hands[seat])
            total, times, working = cost(cards)
            self.tell("multiplier.left" if times > 1 else "score.left", seat=seat, cards=cards, times=times, n=total)
            lines[seat] = Line(-total, working)
        terms = tuple([-points for points, _ in lines if points])
        self.tell("score.collected", seat=winner, n=sum(terms))
        lines[winner] = Line(sum(terms), Words("working.dobon" if self.hands[winner] else "working.out", terms=terms))
        self.finish(lines)

    def see(self, seat: int | None) -> dict[str, Any]:
        return super().see(seat) | {
            "on_starter": self.on_starter,
            "direction": self.direction,
            "owed": self.owed,
            "called": self.called,
            "chance": self.chance,
            "dobon": self.dobon,
        }
