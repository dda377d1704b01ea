"""Functions that a user has asked to be called, none of which may stop a screen."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from cardlib.core.errors import SetupError, quote

C = TypeVar("C", bound=Callable[..., object])


class Callbacks(Generic[C]):
    """`form` is how one is given, for the error: ``on_click(f)``."""

    def __init__(self, form: str) -> None:
        self._form = form
        self.listed: list[C] = []  #: replaced at each change, so that one may remove itself as it is called

    def listen(self, callback: C, remove: bool) -> None:
        if not callable(callback):
            raise SetupError("guest.callback", form=self._form, given=quote(callback))
        if remove:
            self.listed = [each for each in self.listed if each != callback]
        elif callback not in self.listed:
            self.listed = [*self.listed, callback]


def failures(callbacks: Iterable[Callable[..., object]], *arguments: object) -> list[BaseException]:
    """Call them all, and return what they raised."""
    raised: list[BaseException] = []
    for callback in callbacks:
        try:
            callback(*arguments)
        except (Exception, SystemExit) as error:
            raised.append(error)
    return raised
