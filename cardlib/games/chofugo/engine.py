"""The rules of Chofugo. `state` holds a deal as it stands, and `house` the house rules."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

from cardlib.core.cards import JOKER, PASS, Card, Move
from cardlib.core.deal import Line
from cardlib.core.events import PLAYED, Event, Phrasebook
from cardlib.core.position import Position
from cardlib.games.chofugo import house, plays, positions, ranks, refusals
from cardlib.games.chofugo.plays import EIGHT, JACK, REVOLUTION_SIZE, SPADE_THREE, TOP, Play
from cardlib.games.chofugo.ranks import nth, title
from cardlib.games.chofugo.state import Laid, State, Told
from cardlib.text.words import Words


@lru_cache(maxsize=16)
def passing(info: Phrasebook, seat: int) -> Event:
    return Event(info, "pass.passed", {"seat": seat})


class Chofugo(State):
    def next_dealer(self) -> int:
        return self.places[-1]

    def start(self, previous: Self | None) -> None:
        if previous:
            self.previous, self.black = previous.places, not previous.black
        self.sit_down()
        self.revolution, self.back, self.due = False, False, None
        if self.players <= ranks.HALF_PACK:
            self.tell("red-first.black" if self.black else "red-first.red")
        cards, players = self.shuffle(self.pack()), self.players
        self.hands = [cards[(self.seating.index(seat) - 1) % players :: players] for seat in range(players)]
        if previous:
            self.begin_exchange()
        else:
            self.to_act = (house.first_leader(self),)

    def arrange(self, position: Position) -> None:
        positions.arrange(self, position)

    def legal(self, seat: int) -> Sequence[Move]:
        hand = self.hands[seat]
        if not self.trick:
            if self.gifts:
                return ranks.ways_to_give(hand, self.gifts[0])
            moves = plays.sets_in(hand, None, self.wild)
            return [*dict.fromkeys(moves + plays.runs_in(hand, self.wild))] if self.options["sequences"] else moves
        if self.due:
            return house.ways_to_do(self.due, hand)
        top = self.trick[-1].play
        level, size, reverse = top.level, len(top.cards), self.reverse
        if level == TOP:
            return (SPADE_THREE, PASS) if SPADE_THREE in hand else (PASS,)
        if top.run:
            moves = self.runs_that_beat(top, hand)
        else:
            cards = [*filter(plays.stronger(level, reverse).__contains__, hand)]
            if len(cards) < size:
                return (PASS,)
            moves = [*dict.fromkeys(cards)] if size == 1 else plays.sets_in(cards, size, self.wild)
        if self.lock:
            moves = [move for move in moves if plays.fits(move, self.lock)]
        moves.append(PASS)
        return moves

    def runs_that_beat(self, top: Play, hand: list[Card]) -> list[Move]:
        runs = (run for run in plays.runs_in(hand, self.wild) if len(run.cards) == len(top.cards))
        return [run for run in runs if (play := self.read(run)) and play.beats(top, self.reverse)]

    def why_not(self, seat: int, move: Move) -> Event | None:
        return refusals.why_not(self, seat, move)

    def out_of_turn(self, seat: int, move: Move) -> Event:
        return house.not_asked(self, seat) or super().out_of_turn(seat, move)

    def apply(self, seat: int, move: Move) -> None:
        if not move.verb:
            self.lay(seat, move)
        elif self.gifts:
            self.give(seat, move)
        elif self.due:
            house.do(self, seat, self.due, move)
            self.go_on(seat)
        else:
            self.passed += (seat,)
            self.log.append(passing(self.info, seat))
            self.ask_after(seat)

    def give(self, seat: int, move: Move) -> None:
        gift, cards = self.gifts.pop(0), self.sorted(move.cards)
        self.take(seat, cards)
        self.hands[gift.taker] += cards
        self.received[gift.taker] = cards
        rule, kind = ("exchange", Told.GAVE_BEST) if gift.strongest else ("give-back", Told.GAVE_BACK)
        who = {"seat": seat, "other": gift.taker, "title": title(self.previous, seat)}
        secret = self.cite(f"{rule}.gave", kind, cards=cards, **who)
        self.whisper((seat, gift.taker), secret, self.cite(f"{rule}.unseen", n=gift.size, **who))
        self.to_act = (self.gifts[0].giver if self.gifts else self.dealer,)
        if not self.gifts:
            self.tell("seating.leads", seat=self.dealer)

    def lay(self, seat: int, move: Move) -> None:
        play, reverse = self.read(move), self.reverse
        assert play
        top = self.trick[-1].play if self.trick else None
        self.take(seat, play.cards)
        self.played += play.cards
        self.skipped = self.thrown = ()
        if self.passed:
            self.passed = house.standing_passes(self)
        self.trick += (Laid(seat, play),)
        self.announce(seat, play, top)
        clears = self.clears(play, top)
        if not play.run:
            self.turn_over(play)
        if self.options["suit_lock"] and top and not (clears or self.lock or JOKER in play.cards + top.cards):
            self.start_lock(play, top)
        if not self.hands[seat]:
            if self.options["forbidden_finish"] and plays.forbidden(play, reverse):
                self.offend(seat, play)
            else:
                self.go_out(seat)
        if self.holding() <= 1:
            self.score()
        elif clears:
            self.tell(clears, seat=seat, cards=play.cards)
            self.clear(seat)
        elif power := house.power_of(play, self.options):
            power.set_off(self, seat, play)
            self.go_on(seat)
        else:
            self.ask_after(seat)

    def go_on(self, seat: int) -> None:
        """The player keeps the turn until all that their play set off is done."""
        if self.holding() <= 1:
            self.score()
        elif not self.due:
            self.ask_after(seat)

    def ask_after(self, seat: int) -> None:
        """The turn goes on to whoever is asked next. If it comes back to the last to play, the trick clears."""
        last, asked = self.trick[-1].seat, self.neighbour[seat]
        while asked != last and (not self.hands[asked] or asked in self.passed or asked in self.skipped):
            asked = self.neighbour[asked]
        if self.options["pass_out"]:
            house.step_over(self, seat, asked)
        if asked != last:
            self.to_act = (asked,)
        else:
            key = "five-skip.clears" if self.skipped else "clear.passed"
            self.tell(key, seat=last, cards=self.trick[-1].play.cards)
            self.clear(last)

    def announce(self, seat: int, play: Play, top: Play | None) -> None:
        if top:
            rule = "sequences" if play.run else "spade-three" if top.level == TOP else "strength"
            self.tell(f"{rule}.beat", PLAYED, seat=seat, cards=play.cards, top=top.cards)
        else:
            key = "sequences.led" if play.run else "lead.led"
            self.tell(key, PLAYED, seat=seat, cards=play.cards, n=len(play.cards))
        if self.wild and play.suits and JOKER in play.cards:
            if play.run:
                self.tell("joker-in-run.read", cards=play.stands_for(self.reverse))
            else:
                self.tell("wild-jokers.set", rank=play.rank)

    def clears(self, play: Play, top: Play | None) -> str:
        """The key of the event, if this play clears the trick at once."""
        if play.level == TOP:
            return "" if self.options["spade_three"] and len(play.cards) == 1 else "joker.clears"
        if top and top.level == TOP:
            return "spade-three.clears"
        return "eight-cut.clears" if play.level == EIGHT and not play.run and self.options["eight_cut"] else ""

    def turn_over(self, play: Play) -> None:
        if len(play.cards) >= REVOLUTION_SIZE and self.options["revolution"]:
            self.revolution = not self.revolution
            self.tell("revolution.turned", n=len(play.cards), order=self.order())
        if play.level == JACK and self.options["eleven_back"]:
            self.back = not self.back
            self.tell("eleven-back.turned", order=self.order())

    def start_lock(self, play: Play, top: Play) -> None:
        if play.suits == top.suits:
            self.lock = play.suits
            self.tell("suit-lock.locked", suits=plays.marks(self.lock))

    def clear(self, seat: int) -> None:
        self.last_trick, self.trick, self.lock = self.trick, (), ()
        if self.back:
            self.back = False
            self.tell("eleven-back.over", order=self.order())
        if self.hands[seat]:
            self.to_act = (seat,)
            self.tell("clear.leads", seat=seat)
        else:
            self.to_act = (self.after(seat),)
            self.tell("next-leads.leads", seat=self.to_act[0], other=seat)

    def score(self) -> None:
        left = tuple(seat for seat in self.seating if self.hands[seat])
        self.places = self.out + left + self.fallen + self.offenders
        if left:
            self.tell("going-out.ended", seat=left[0])
        lines = {}
        for seat, place, earned, points in ranks.standings(self.places):
            facts = {"place": place, "nth": nth(place), "title": earned, "n": points}
            self.tell("titles.earned", seat=seat, **facts)
            how = "offender" if seat in self.offenders else "fallen" if seat in self.fallen else "place"
            lines[seat] = Line(points, Words(f"working.{how}", **facts))
        self.finish(lines[seat] for seat in range(self.players))
