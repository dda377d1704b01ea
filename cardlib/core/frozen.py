"""Values that refuse to be changed, because a game and its views share them."""

from typing import Any, NoReturn, TypeVar

from cardlib.core.errors import CardlibError

V = TypeVar("V")


class ReadOnlyError(CardlibError, AttributeError, TypeError):
    """An attempt to change a view or a part of one. It is also what Python would raise for any immutable value."""


class Frozen:
    """Its attributes are set with ``object.__setattr__`` when it is made, and never again."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> None:
        raise ReadOnlyError("read-only.attribute", owner=type(self).__name__.lower(), name=name)

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)


class FrozenDict(dict[str, V]):
    """Unlike a mapping proxy, it can be pickled, copied and written as JSON."""

    __slots__ = ()

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise ReadOnlyError("read-only.table")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)
