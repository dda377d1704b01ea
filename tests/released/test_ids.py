"""The ids that lesson files, stored progress and users' notebooks name."""

import json

import pytest

import cardlib
from cardlib.lessons.own import open_lesson
from tests.released import sample

IDS = sample("ids.json")

each_game = pytest.mark.parametrize("name", IDS)


def test_the_sixteen_games():
    assert len(IDS) == 16
    assert set(IDS) <= set(cardlib.GAMES)


@each_game
def test_players_options_and_their_defaults(name):
    info, released = cardlib.GAMES[name], IDS[name]
    assert set(released["players"]) <= set(info.players)
    assert set(released["options"]) <= set(info.options)
    assert released["options"].items() <= cardlib.new(name, seed=1).view(None).options.items()


@each_game
def test_rule_ids(name):
    assert set(IDS[name]["rules"]) - set(cardlib.GAMES[name].rules) == set()


@each_game
def test_step_ids(name):
    assert set(IDS[name]["steps"]) - {step.id for step in cardlib.lesson(name).steps} == set()


def lesson_naming(name, keys):
    """A lesson of one move, whose goal names each key: as something that must happen if it does, or else may not."""
    game = cardlib.new(name, seed=1)
    seat = game.to_act[0]
    move = game.legal_moves(seat)[0]
    happened = {event.key for event in game.play(seat, move)}

    def patterns(keys):
        return ", ".join(f'{{ event = "{key}" }}' for key in sorted(keys))

    return f"""
        game = "{name}"
        [[steps]]
        title = "A title"
        text = "A text."
        ask = "Move."
        done = "Done."
        seed = 1
        seat = {seat}
        task = "play"
        solution = [{json.dumps(move)}]
        goal.must = [{patterns(happened)}]
        goal.never = [{patterns(set(keys) - happened)}]
    """


@each_game
def test_a_lesson_file_can_name_every_event_key(name):
    lesson = open_lesson("keys.toml", source=lesson_naming(name, IDS[name]["events"]))
    assert [step.id for step in lesson.steps] == ["step-1"]


def test_a_key_that_is_gone_would_be_noticed():
    with pytest.raises(cardlib.LessonError, match="vanished"):
        open_lesson("keys.toml", source=lesson_naming("hearts", [*IDS["hearts"]["events"], "trick.vanished"]))
