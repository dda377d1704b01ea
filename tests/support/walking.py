"""Taking a browser through a game's page, stopping wherever there is something to look at."""

from cardlib.lessons.reader import built_in
from tests.support.answers import judged, told


def wordiest_miss(info, step, lang):
    """Of a step's wrong answers, the one of which most is said."""
    misses = [failure for _, _, failure in judged(info, step) if failure]
    listed = [mistake.answer for mistake in step.mistakes]
    few = [miss for miss in misses if miss in listed or isinstance(miss, int) or miss[:1] in listed] + misses[:4]
    return max(few, key=lambda miss: len(told(info, step, miss, lang).said), default=None)


def lesson(visitor, info, lang, only=()):
    """Each step as it opens, after a wrong answer and after the right one; and each chapter's end."""
    for step in (step for step in built_in(info).steps if step.id in only or not only):
        visitor.step(step.id)
        yield step, "opens"
        if (miss := wordiest_miss(info, step, lang)) is not None:
            visitor.answer(step, miss)
            yield step, "wrong"
            visitor.do("retry")
        if step.task == "deal":
            visitor.follow_the_hint()
            yield step, "playing"
        visitor.answer(step, step.solution)
        yield step, "right"
        if "finish" in visitor.keys:
            visitor.do("finish")
            yield step, "ends its chapter"


def start(visitor, info, players):
    visitor.do("panel:settings")
    visitor.control("set:players").select_option(index=info.players.index(players))
    visitor.settle()
    if "deals" in info.options:
        visitor.choose("set:option:deals", "1")
    visitor.do("start")


def free_play(visitor, info, moves=3):
    """With the most and the usual number of players: the start, a hint, and a few moves on."""
    visitor.tab("play")
    for players in dict.fromkeys((info.players[-1], info.default_players)):
        start(visitor, info, players)
        yield f"{players} players begin"
        for _ in range(moves):
            visitor.play_one()
        yield f"{players} players play"
        visitor.go_on()
        if "hint" in visitor.keys:
            visitor.do("hint")
            yield f"{players} players hint"


def practice(visitor, questions=2):
    visitor.tab("practice")
    for count in range(questions):
        yield f"question {count}"
        visitor.do(next(key for key in visitor.keys if key.startswith(("answer:", "played:", "check"))))
        yield f"question {count} answered"
        visitor.do("next")
