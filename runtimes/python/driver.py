"""Calls a Python solution in Pyodide, by the functions of the command line's harness."""

import ast
import builtins
import functools
import gc
import importlib
import linecache
import os
import sys
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

SOURCE = "/pounce-files/top/solution.py"
MISSING = object()
# These take every item of what they are given.
EXHAUSTING = {"max", "min", "sum", "sorted", "list", "set", "tuple"}


def unbounded_cache(function: Callable[..., Any], info: Callable[..., Any]) -> Any:
    """The standard library's cache in Python, with less work for each call."""
    table: dict[Any, Any] = {}
    find = table.get
    hits = 0

    def cached(*values: Any, **named: Any) -> Any:
        nonlocal hits
        key = (MISSING, values, *named.items()) if named else values
        result = find(key, MISSING)
        if result is MISSING:
            result = table[key] = function(*values, **named)
        else:
            hits += 1
        return result

    vars(cached).update(
        cache_clear=table.clear, cache_info=lambda: info(hits, len(table), None, len(table))
    )
    return cached


def use_caches_in_python() -> None:
    """A call that passes through C uses the browser's small stack, and one in Python does not."""
    sys.modules["_functools"] = ModuleType("_functools")
    names = vars(importlib.reload(functools))
    general = names["_lru_cache_wrapper"]

    def wrapper(function: Any, size: int | None, typed: bool, info: Any) -> Any:
        if size is None and not typed:
            return unbounded_cache(function, info)
        return general(function, size, typed, info)

    names["_lru_cache_wrapper"] = wrapper


def with_lists_for_generators(tree: ast.Module) -> ast.Module:
    """`max(f(x) for x in xs)` calls `f` through C, and `max([f(x) for x in xs])` does not."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name), [ast.GeneratorExp() as items]) if name in EXHAUSTING:
                node.args[0] = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
    return tree


use_caches_in_python()
sys.argv[1:] = ["", "0", "", SOURCE]
harness: Any = importlib.import_module("harness")
del sys.argv[1:]
compile_tree = harness.pounce_loader.compile_forgivingly
harness.pounce_loader.compile_forgivingly = lambda tree, *others: compile_tree(
    with_lists_for_generators(tree), *others
)
os.makedirs(os.path.dirname(SOURCE))
# The imports are made now, so that no run waits for them.
harness.preloaded_names("")
# The loader drops the first folder, which is the harness's own on the command line.
FRESH = SimpleNamespace(path=["", *sys.path], builtins=dict(vars(builtins)))
gc.freeze()
solution: ModuleType | None = None


def reset() -> None:
    """Leaves the interpreter as a new process would find it."""
    global solution
    solution = None
    for name in "solution", "pounce_entry", "top":
        sys.modules.pop(name, None)
    for name in vars(builtins).keys() - FRESH.builtins.keys():
        delattr(builtins, name)
    vars(builtins).update(FRESH.builtins)
    sys.path[:] = FRESH.path
    sys.setrecursionlimit(harness.MOST_FRAMES)
    harness.loading_errors.clear()
    linecache.clearcache()
    gc.collect()


def reopen_streams() -> None:
    harness.reopen_streams()
    sys.stdout = sys.stderr = open(1, "w", buffering=1, closefd=False, errors="replace")


def flushed(message: str) -> str:
    if not sys.stdout.closed:
        sys.stdout.flush()
    return message


def message_of_error(error: BaseException) -> str:
    flushed("")
    if isinstance(error, RuntimeError) and "start new thread" in str(error):
        return "lacks it starts a thread, and the page's Python has none"
    if isinstance(error, (NameError, AttributeError)):
        harness.print_loading_errors()
    harness.print_error(error)
    return "crashed"


def start(source: str, name: str) -> str:
    global solution
    reset()
    reopen_streams()
    harness.NAME = name
    with open(SOURCE, "w", encoding="utf-8") as file:
        file.write(source)
    try:
        parts = harness.pounce_loader.compile_parts(source, SOURCE, name)
    except (SyntaxError, ValueError) as error:
        harness.print_error(error.with_traceback(None))
        return "rejected"
    try:
        names = harness.preloaded_names(source)
        solution = harness.pounce_loader.load(parts, SOURCE, names, harness.forgive)
    except BaseException as error:
        return message_of_error(error)
    flushed("")
    reopen_streams()
    if harness.has_method(solution):
        return "ready method"
    if hasattr(solution, name):
        return "ready"
    harness.print_loading_errors()
    return "missing"


def answer(line: str) -> str:
    numbers, *strings = line.split("\t")
    try:
        given = harness.call(solution, [strings, *map(int, numbers.split())])
        return flushed(harness.message_of(given))
    except BaseException as error:
        return message_of_error(error)
