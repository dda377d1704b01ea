"""Reading Python without running it: which name is its bot, and which of its statements that bot needs."""

import ast
import symtable
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
DEFINITIONS = *FUNCTIONS, ast.ClassDef
IMPORTS = ast.Import, ast.ImportFrom
CHANGING = {"setdefault", "pop", "popleft", "fit"}
"""Methods that change their object even though their result is used."""
LOOKING = {"print", "display", "check", "check_bot", "tournament", "play", "review"}
"""Functions that leave what they are given as it was."""


class Names(NamedTuple):
    """The global names of one statement."""

    binds: set[str]
    now: set[str]  #: those read when it runs
    later: set[str]  #: those read or bound by the functions that it defines
    rebinds: set[str]  #: those bound by them


def _names(statement: ast.stmt) -> Names:
    found = Names(set(), set(), set(), set())

    def read(scope: symtable.SymbolTable, deferred: bool) -> None:
        for symbol in scope.get_symbols():
            name, bound = symbol.get_name(), symbol.is_assigned() or symbol.is_imported()
            if scope.get_type() == "module" or symbol.is_declared_global() or not (bound or symbol.is_local()):
                if bound:
                    (found.rebinds if deferred else found.binds).add(name)
                if not symbol.is_free() and (symbol.is_referenced() or deferred):
                    (found.later if deferred else found.now).add(name)
        for inner in scope.get_children():
            at_once = inner.get_type() == "class" or inner.get_name() in ("listcomp", "setcomp", "dictcomp", "genexpr")
            read(inner, deferred or not at_once)

    try:
        read(symtable.symtable(ast.unparse(statement), "", "exec"), False)
    except (SyntaxError, RecursionError):  # running it will say why
        found.binds.update([statement.name] if isinstance(statement, DEFINITIONS) else [])
    if isinstance(statement, ast.For):  # "for bot in ..." tries bots out, and defines none
        found.binds.difference_update({"bot"} & _mentioned(statement.target))
    return found


def _mentioned(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _root(node: ast.AST) -> str:
    """The `a` of ``a.b[c].d()``."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _called(call: ast.Call) -> str:
    return call.func.attr if isinstance(call.func, ast.Attribute) else _root(call.func)


def imported(statements: Iterable[ast.AST]) -> set[str]:
    """Every part of the name of each module that is imported, at any depth."""
    found: set[str] = set()
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, IMPORTS):
            modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
            found.update(part for module in modules for part in module.split("."))
    return found


def bot_name(statements: Sequence[ast.stmt]) -> str | None:
    """``bot``, or failing that the one class with a method that takes a view, and that no other extends.

    >>> bot_name(ast.parse("class Base:\\n def play(self, view, rng): ...\\nclass Mine(Base): ...").body)
    'Mine'
    """
    if any("bot" in _names(statement).binds for statement in statements):
        return "bot"
    players: set[str] = set()
    for each in statements:
        if isinstance(each, ast.ClassDef):
            bases = set(map(_root, each.bases))
            methods = [(method.name, method.args.args) for method in each.body if isinstance(method, FUNCTIONS)]
            plays = any(len(takes) == 3 and (name == "__call__" or takes[1].arg == "view") for name, takes in methods)
            if plays or bases & players or each.name == "Bot":
                players = (players - bases) | {each.name}
    return "Bot" if "Bot" in players else players.pop() if len(players) == 1 else None


class _Changes:
    """Which values a statement may alter in place, as the training of a table does."""

    def __init__(self, statements: Sequence[ast.stmt], names: Sequence[Names], helpers: Collection[str]) -> None:
        pairs = list(zip(statements, names, strict=True))
        self._defined = {each.name: (each, own) for each, own in pairs if isinstance(each, DEFINITIONS)}
        imports = [(imported([each]), own.binds) for each, own in pairs if isinstance(each, IMPORTS)]
        self._helpers = {name for modules, binds in imports if not modules.isdisjoint(helpers) for name in binds}
        self._libraries = {name for _, binds in imports for name in binds} - self._helpers
        self._holds: dict[str, set[str]] = {}  # an object's class, and what it was made from
        for each, own in pairs:
            if isinstance(each, ast.Assign) and _root(each.value) in self._defined:
                self._holds |= dict.fromkeys(own.binds, own.now)
        functions = [node for each in statements for node in ast.walk(each) if isinstance(node, FUNCTIONS)]
        self._methods: set[str] = set()
        self._altering: set[str] = set()  # the functions that alter an argument
        for function in functions * 2:  # twice, for one that calls another further down
            if altered := set(self._altered(function)) & {each.arg for each in function.args.args}:
                self._methods.update([function.name] if "self" in altered else [])
                self._altering.update([function.name] if altered - {"self"} else [])
        self._own = {
            name: set(self._altered(each)) & own.later | own.rebinds for name, (each, own) in self._defined.items()
        }

    def _altered(self, tree: ast.AST) -> Iterator[str]:
        nodes = list(ast.walk(tree))
        parts = [(target, node.value) for node in nodes if isinstance(node, ast.Assign) for target in node.targets]
        parts += [(node.target, node.iter) for node in nodes if isinstance(node, ast.For)]
        wholes = {
            name: _root(whole)
            for part, whole in parts
            if isinstance(part, ast.Name | ast.Tuple)
            for name in _mentioned(part)
        }
        unused = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            roots = []
            if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
                yield _root(node)
                roots = [_root(node)]
            elif isinstance(node, ast.Call):
                owner, called = _root(node), _called(node)
                if called.endswith("seed"):
                    yield owner
                if isinstance(node.func, ast.Attribute) and (node in unused or called in CHANGING | self._methods):
                    roots.append(owner)
                if called in self._altering or called == "shuffle" or (owner in self._helpers and node in unused):
                    roots += map(_root, [*node.args, *(each.value for each in node.keywords)])
            yield from {*roots, *(wholes.get(root, "") for root in roots)} - self._libraries - {""}

    def of(self, statement: ast.stmt, playing: Collection[str]) -> set[str]:
        """The functions that are `playing` alter only the bot's notes, so a trial of them is no change."""
        if isinstance(statement, DEFINITIONS):
            return set()
        changed, seen = set(self._altered(statement)), set()
        queue = list(_set_going(statement, playing))
        while queue:
            if (name := queue.pop()) not in seen:
                seen.add(name)
                queue += self._holds.get(name, set()).difference(playing)
                if name in self._defined:
                    changed |= self._own[name]
                    queue += _set_going(self._defined[name][0], playing)
        return changed.union(*(self._holds.get(name, set()).difference(self._defined) for name in changed))


def _set_going(node: ast.AST, playing: Collection[str]) -> Iterator[str]:
    """The names that it calls, or hands to something that may."""
    if isinstance(node, ast.Name) and node.id not in playing:
        yield node.id
    if isinstance(node, ast.Call):
        yield from {_root(node)} - {"bot"}
        if _called(node) in LOOKING and (isinstance(node.func, ast.Name) or _root(node) == "cardlib"):
            node = ast.Tuple([each for each in node.args if isinstance(each, ast.Call)])
    for child in ast.iter_child_nodes(node):
        yield from _set_going(child, playing)


def _prepares_imports(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__" or statement.names[0].name == "*"
    return isinstance(statement, ast.Expr) and ast.unparse(statement).startswith("sys.path.")


def needed(statements: Sequence[ast.stmt], bot: str, helpers: Collection[str] = ()) -> set[int]:
    """The places of the statements that make, or may alter, whatever the last definition of `bot` uses.

    `helpers` names the modules that are the student's own.

    >>> needed(ast.parse("n = 1\\nbot = 0\\nprint(n)\\ndef bot(view, rng): return n\\ntry_out(bot)").body, "bot")
    {0, 3}
    """
    names = [_names(statement) for statement in statements]
    changes = _Changes(statements, names, helpers)

    def trace(altered: Sequence[set[str]]) -> tuple[set[int], set[str]]:
        """Backwards from the end, and again while the statements that are kept turn out to use more."""
        late: set[str] = set()
        held: set[str] = set()  # what a kept value was made from, and may still share
        while True:
            kept, live, known = set(), {bot} | late, len(late) + len(held)
            for at, statement in reversed(list(enumerate(statements))):
                if live & names[at].binds or (live | held) & altered[at] or _prepares_imports(statement):
                    kept.add(at)
                    if isinstance(statement, (*DEFINITIONS, ast.Assign)):
                        live -= names[at].binds
                    held |= names[at].now if isinstance(statement, ast.Assign) else set()
                    late |= names[at].later
                    live |= names[at].now | (set() if isinstance(statement, FUNCTIONS) else late)
            if len(late) + len(held) == known:
                return kept, late.union([bot], *(names[at].now for at in kept))

    _, playing = trace([set()] * len(statements))
    return trace([changes.of(statement, playing) for statement in statements])[0]
