"""Drills that several games share. Each takes the game's own way of making a drill."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardlib.authoring.drills import Allowed, Drill, Facts, Playable, Slip, Turn, Value, Winner, say, whether, who
from cardlib.text.words import Words

Make = Callable[..., Drill]
Holding = Callable[..., Mapping[str, Any]]
"""Makes a position from each seat's hand."""

ROUND = "{0}*"
"""Everyone plays the first card written in their hand."""

FOLLOWING = ("*", "*, *", "*, *, *")


def nothing(facts: Facts) -> tuple[()]:
    return ()


def player_count(facts: Facts) -> list[Words]:
    return [say("players", n=facts.after.players)]


def score_note(facts: Facts, seat: int) -> Words:
    return say("note.score", n=facts.after.scores[seat])


def who_won(rule: str = "winner", slip: str = "lowest") -> Value:
    """The slip is to pick the lowest score."""
    return who("winner", "winner.won", "seats", [Slip(rule, slip, lambda f: f.after.scores.index(min(f.after.scores)))])


def winner(position: Mapping[str, Any] | None = None, **more: Any) -> Drill:
    """Who has won, given the scores?"""
    usual: dict[str, Any] = {"ask": who_won(), "note": score_note, "then": "..."}
    return Drill("winner", position=position, after=True, hide="hand", rows=nothing, **usual | more)


def holding(rest: Mapping[str, Any]) -> Holding:
    return lambda *hands: {"hands": [*hands], **rest}


def one_trick(drill: Make, position: Holding) -> Make:
    """Makes drills on which card wins, from their rules and each seat's hand. Seat 0 leads."""
    return lambda rules, *hands, **more: drill(rules, Winner(), position(*hands), then=ROUND, mix=1, **more)


def tricks(drill: Make, four: Mapping[str, Any], one: Mapping[str, Any], winner_leads: bool = True) -> list[Drill]:
    """`four` and `one` are the rest of a position in which the hands are that long. Trumps, if any, are suit d."""
    hands, follow = {"hands": ["..{4}"], **four}, "follow-suit.must cannot-follow"
    trick = {"hands": ["a[3-9T]", "a[3-9TJQK]", "[bc][QKA]", "[abc][3-9TJQKA]"], **one, "leader": 0}
    taken = "trick.taken trick.despite"
    leads = drill("lead", Turn("leads", taken), hands, then="**", after=True, under={taken: "lead"})
    return [
        drill("turn", Turn(), hands, ("", "*", "*, *"), "*"),
        drill("lead", Playable(), hands),
        *([leads] if winner_leads else []),
        drill(follow, Playable(), hands, FOLLOWING, near=follow, under={"trumps.played": "cannot-follow"}),
        drill("trick.off-suit", Winner(), trick, then=ROUND, mix=1),
    ]


def trump_facts(facts: Facts) -> Iterable[Words]:
    view = facts.before
    return say("trumps", suit=view.trump), say("first-trick" if view.first else "later-trick")


def jokers_and_trumps(drill: Make, later: Mapping[str, Any], first: Holding) -> list[Drill]:
    """Trumps are suit d. `later` is the rest of a position; `first` makes one for the first trick, of some hands."""

    trick, first_trick = one_trick(drill, holding(later)), one_trick(drill, first)
    low, high, plain = "[5-9T]", "[KA]", "[5-9TKA]"
    joker_led = {"hands": ["JK ..{3}", "d. [^d]. ..{2}", "..{4}"], **later}
    joker_held = {"hands": ["a[5-9] ..{3}", "JK ..{3}", "..{4}"], **later}
    return [
        trick("trumps.beats", f"a{plain}", f"a{high}", f"d{low}", f"[ad]{low}"),
        trick("trumps.lower", f"a{plain}", f"d{plain}", f"d{low}", f"[abd]{plain}"),
        first_trick("~trumps first-trick.asleep", f"a{plain}", f"d{plain}", f"a{low}", near="first-trick.asleep"),
        trick("spade-ace.beats", f"[^S]{plain}|JK", "SA", f"d{high}", f".{plain}"),
        trick("same-two.beats", f"a{plain}", "a2", f"a{high}", f"a{low}"),
        trick("same-two.fails", f"a{plain}", "a2", f"[bc]{low}", f"a{plain}"),
        first_trick("~same-two first-trick.asleep", f"a{plain}", "a2", f"a{plain}", near="first-trick.asleep"),
        trick("joker-lead.beats", "JK", f"d{high}", f"d{low}|.{plain}"),
        trick("joker-lead.fails", f"a{plain}", "JK", f"[ab]{plain}"),
        trick("joker-lead.outranked", "JK", "SA", f"d{plain}"),
        drill("joker-lead.must", Playable(), joker_led, "JK"),
        drill("joker-lead.not-first", Allowed("JK"), first("JK ..{2}", "..{3}")),
        drill("joker-lead.leads", Allowed("JK"), joker_led),
        drill("joker-follow.must joker-follow.plays", Playable(), joker_held, "{0}"),
        drill("free-joker", Playable(), {"hands": ["a[5-9] ..{3}", "JK a. [^a]. ..", "..{4}"], **later}, "{0}"),
    ]


def all_pass(drill: Make, bid: str) -> Drill:
    return drill(
        "all-pass",
        whether("deal-again", "all-pass"),
        play=("pass, pass, pass", f"pass, {bid}, pass", f"{bid}, pass, pass"),
        then="pass",
        players=4,
        near="not",
        keep="said",
        badges=None,
    )


def drawing(drill: Make) -> list[Drill]:
    """For games that match a pile."""
    table = {"hands": ["[^a][4-7TK]{2,3} .[4-7TK]", "..{3,5}"], "pile": ".. ax", "turn": 0}
    last = {"hands": ["a[4-7] .[4-7TK]{0,1}", "..{3,5}"], "pile": ".. a[TK]", "turn": 0}
    return [
        drill("match.neither", Playable(), table | {"hands": ["a[4-7TK]|.x [^a][4-7TK] .[4-7TKA]{2,3}", "..{3,5}"]}),
        drill("must-play", Allowed("draw"), table, near="draw.drew"),
        drill("draw.drew", Allowed("draw"), table | {"stock": ".."}, near="must-play"),
        drill("going-out", whether("ends", "going-out"), last, then="{0}", near="not"),
        drill("eight.played", Playable(), table | {"hands": ["[^a]8 .[4-7TKA]{3,4}", "..{3,5}"]}),
        drill(
            "eight.named",
            Playable(),
            table | {"hands": ["a[4-7] c[4-7TK] .[4-7TK]{2}", "..{3,5}"], "pile": ".. c8", "suit": "=a"},
        ),
    ]
