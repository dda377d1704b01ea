"""Answering practice questions on a screen."""


def wrong_answers(question):
    return [set(question.answer) ^ {choice} if question.several else choice for choice in question.reasons]


def give(screen, answer):
    """Give an answer as the table offers it."""
    question = screen.presenter.made.session.question
    if question.several:
        for card in answer:
            screen.press(f"hand:{card}")
        screen.press("check")
    elif f"answer:{answer}" in screen.keys:
        screen.press(f"answer:{answer}")
    else:
        seats = screen.frame["table"]["felt"]["seats"]
        screen.press(next(face["key"] for seat in seats for face in seat["played"] if face["card"] == answer))
