"""Answering practice questions on a screen."""


def wrong_answers(question):
    return [set(question.answer) ^ {choice} if question.several else choice for choice in question.reasons]


def cast(screen, question, answer):
    """Give an answer, as the ids of its choices, in the way that the table offers."""
    if question.several:
        for card in answer:
            screen.press(f"hand:{card}")
        screen.press("check")
    elif f"answer:{answer[0]}" in screen.keys:
        screen.press(f"answer:{answer[0]}")
    else:
        seats = screen.frame["table"]["felt"]["seats"]
        screen.press(next(face["key"] for seat in seats for face in seat["played"] if face["card"] == answer[0]))


def give(screen, answer):
    """The same in practice, where a single choice is given bare."""
    question = screen.presenter.made.session.question
    cast(screen, question, answer if question.several else [answer])
