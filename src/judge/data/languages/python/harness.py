"""Calls a Python solution for the judge.

run/harnessed.cpp describes the exchange.
"""

import array
import builtins
import functools
import gc
import importlib
import io
import itertools
import json
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from types import FunctionType, ModuleType
from typing import Any, NoReturn

import pounce_loader

# What practice sites import unasked. A later module wins a shared name.
PRELOADED = (
    "time datetime io decimal fractions statistics typing string re sys json random operator "
    "math copy bisect heapq itertools functools dataclasses enum collections"
).split()
SORTED_CONTAINERS = "SortedList SortedKeyList SortedDict SortedSet sortedcontainers".split()
MOST_EMPTY_READS = 100
MOST_FRAMES = 100_000
STACK_BYTES = 256 << 20

CALLS, SKIPPED, NAME, SOURCE = sys.argv[1:]
CHANNEL = os.fdopen(os.dup(1), "w", errors="replace")
PRINTING = os.dup(2)
CONTROLS = dict.fromkeys(range(ord(" ")), "?")

# What the loading raised. It is shown only if the solution then fails.
loading_errors: list[BaseException] = []


class Array(array.array):  # type: ignore[type-arg]
    """Solutions take the name `array` for the class, or for its module."""

    array = array.array


class EndlessReading(BaseException):
    """Not an `Exception`, which a loop that skips bad lines would catch."""


class EmptyInput(io.FileIO):
    """Standard input. It ends a leftover main that reads on in the hope of more."""

    def __init__(self) -> None:
        super().__init__(0, closefd=False)
        self.reads = 0

    def readall(self) -> bytes:
        self.reads += 1
        if self.reads > MOST_EMPTY_READS:
            raise EndlessReading("standard input is empty, and is read again and again")
        return b""

    def readinto(self, buffer: Any, /) -> int:
        return len(self.readall())


def open_with_empty_input(file: Any, mode: str = "r", *others: Any, **options: Any) -> Any:
    if file not in (0, "/dev/stdin"):
        return open(file, mode, *others, **options)
    stream = io.BufferedReader(EmptyInput())
    return stream if "b" in mode else io.TextIOWrapper(stream)


def send(message: str) -> None:
    if not sys.stdout.closed:
        sys.stdout.flush()
    print(f"\n@pounce {message}", file=CHANNEL, flush=True)


def is_shown(file: str) -> bool:
    return file not in (__file__, pounce_loader.__file__) and not file.startswith("<frozen ")


def print_error(error: BaseException, heading: str = "") -> None:
    """Prints the solution's own part of the traceback."""
    frames = traceback.extract_tb(error.__traceback__, limit=-5)
    lines = traceback.format_list([frame for frame in frames if is_shown(frame.filename)])
    lines += traceback.format_exception_only(type(error), error)
    os.write(PRINTING, "".join([heading, *lines]).encode(errors="replace"))


def print_loading_errors() -> None:
    for error in loading_errors[:2]:
        print_error(error, "While the file was loaded:\n")


def give_up(error: BaseException) -> NoReturn:
    if not sys.stdout.closed:
        sys.stdout.flush()
    # Such a name may be one that the failed statement was to define.
    if isinstance(error, (NameError, AttributeError)):
        print_loading_errors()
    print_error(error)
    os._exit(1)


def preloaded_names(source: str) -> dict[str, Any]:
    modules: dict[str, Any] = {name: importlib.import_module(name) for name in PRELOADED}
    if any(name in source for name in SORTED_CONTAINERS):
        try:
            modules["sortedcontainers"] = importlib.import_module("sortedcontainers")
        except ImportError:
            pass  # If it is really used, language.json explains the NameError.
    names: dict[str, Any] = {"array": Array, "open": open_with_empty_input}
    for module in modules.values():
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                names[name] = getattr(module, name)
    return names | modules


def forgive() -> None:
    error = sys.exc_info()[1]
    if error is not None:
        loading_errors.append(error)


def reopen_streams() -> None:
    """A leftover main may close them: `exit()` does, and so does `open(1)`."""
    empty = os.open(os.devnull, os.O_RDONLY)
    if empty != 0:
        os.dup2(empty, 0)
        os.close(empty)
    sys.stdin = open_with_empty_input(0)
    os.dup2(PRINTING, 1)
    if sys.stdout.closed:
        sys.stdout = open(1, "w", closefd=False)


def allow_deep_recursion() -> None:
    """Python 3.12 and 3.13 stop calls that pass through C, such as those of `@cache` and of `any`,
    at a depth that no setting changes. Each call of Py_LeaveRecursiveCall allows this thread one
    more."""
    if not (3, 12) <= sys.version_info < (3, 14):
        return
    try:
        leave = importlib.import_module("ctypes").pythonapi.Py_LeaveRecursiveCall
    except ImportError:
        # A Python that was built without ctypes gets the cache that is written in Python.
        sys.modules["_functools"] = ModuleType("_functools")
        importlib.reload(functools)
        return
    leave.restype = None
    for _ in itertools.starmap(leave, itertools.repeat((), MOST_FRAMES)):
        pass


def has_method(module: ModuleType) -> bool:
    return hasattr(getattr(module, "Solution", None), NAME)


def call(module: ModuleType, arguments: list[Any]) -> Any:
    owner = module.Solution if has_method(module) else module
    function: Callable[..., Any] = getattr(owner, NAME)
    if isinstance(function, FunctionType):
        code = function.__code__
        if owner is module and code.co_varnames[:1] == ("self",):
            return function(None, *arguments)
        if code.co_argcount == len(arguments):
            return function(*arguments)
    return getattr(owner if isinstance(owner, ModuleType) else owner(), NAME)(*arguments)


def message_of(answer: Any) -> str:
    if isinstance(answer, int) and answer in (0, 1):
        return "true" if answer else "false"
    if isinstance(answer, Iterator):
        answer = list(answer)
    if isinstance(answer, (list, tuple)) and all(isinstance(item, str) for item in answer):
        return "\t".join(["list", *(item.translate(CONTROLS) for item in answer)])
    return "other " + json.dumps(answer, default=repr)


def serve() -> None:
    with open(SOURCE, encoding="utf-8", errors="replace") as file:
        source = file.read()
    with open(CALLS, encoding="utf-8") as file:
        calls = file.read().splitlines()[int(SKIPPED) :]
    try:
        parts = pounce_loader.compile_parts(source, SOURCE, NAME)
    except (SyntaxError, ValueError) as error:
        send("rejected")
        raise error.with_traceback(None)
    allow_deep_recursion()
    names = preloaded_names(source)
    gc.freeze()
    reopen_streams()
    module = pounce_loader.load(parts, SOURCE, names, forgive)
    reopen_streams()
    if not has_method(module) and not hasattr(module, NAME):
        print_loading_errors()
        return send("missing")
    send("ready method" if has_method(module) else "ready")
    for line in calls:
        numbers, *strings = line.split("\t")
        send(message_of(call(module, [strings, *map(int, numbers.split())])))


def serve_or_give_up() -> None:
    try:
        serve()
    except BaseException as error:
        give_up(error)


if __name__ == "__main__":
    del sys.argv[1:]
    sys.setrecursionlimit(MOST_FRAMES)
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=serve_or_give_up)
    worker.start()
    worker.join()
