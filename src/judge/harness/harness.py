"""Calls a Python solution for the judge.

run/harnessed.cpp describes the exchange.
"""

import builtins
import gc
import importlib
import json
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any, NoReturn

SOURCE = "solution.py"
# What practice sites import unasked. A later module wins a shared name.
PRELOADED = (
    "typing string re sys json random operator math copy bisect heapq "
    "itertools functools dataclasses enum collections"
).split()
MOST_FRAMES = 100_000
STACK_BYTES = 256 << 20

MODE, CALLS, NAME, HOME = sys.argv[1:]
CHANNEL = os.fdopen(os.dup(1), "w")


def send(message: str) -> None:
    if not sys.stdout.closed:
        sys.stdout.flush()
    print(f"\n@pounce {message}", file=CHANNEL, flush=True)


def give_up(error: BaseException) -> NoReturn:
    """Prints the solution's own part of the traceback, and exits."""
    frames = traceback.extract_tb(error.__traceback__, limit=-5)
    lines = traceback.format_list(
        [frame for frame in frames if frame.filename != __file__]
    )
    lines += traceback.format_exception_only(type(error), error)
    if not sys.stdout.closed:
        sys.stdout.flush()
    os.write(2, "".join(lines).encode(errors="replace"))
    os._exit(1)


def preloaded_names() -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in PRELOADED}
    names: dict[str, Any] = {}
    for module in modules.values():
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                names[name] = getattr(module, name)
    return names | modules


def load(code: CodeType, names: dict[str, Any]) -> ModuleType:
    module = sys.modules["solution"] = ModuleType("solution")
    vars(module).update(names)
    try:
        exec(code, vars(module))
    except BaseException as error:
        # A leftover main stumbles on the empty input or on its own checks.
        stumbles = (EOFError, SystemExit, AssertionError, json.JSONDecodeError)
        leftover = isinstance(error, stumbles) or "stdin" in code.co_names
        if not (leftover and (has_method(module) or hasattr(module, NAME))):
            raise
    return module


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
    return getattr(owner if owner is module else owner(), NAME)(*arguments)


def to_json(answer: Any) -> str:
    if isinstance(answer, int) and answer in (0, 1):
        answer = bool(answer)
    if isinstance(answer, Iterator):
        answer = list(answer)
    return json.dumps(answer, default=repr)


def serve() -> None:
    try:
        with open(SOURCE, encoding="utf-8", errors="replace") as source:
            code = compile(source.read(), SOURCE, "exec")
    except (SyntaxError, ValueError):
        send("rejected")
        raise
    names = preloaded_names()
    gc.freeze()
    module = load(code, names)
    if not has_method(module) and not hasattr(module, NAME):
        return send("missing")
    send("ready method" if has_method(module) else "ready")
    with open(CALLS, encoding="utf-8") as calls:
        for line in calls:
            numbers, *strings = line.rstrip("\n").split("\t")
            answer = call(module, [strings, *map(int, numbers.split())])
            send("answer " + to_json(answer))
            if MODE == "afresh":
                module = load(code, names)
                gc.collect()


def serve_or_give_up() -> None:
    try:
        serve()
    except BaseException as error:
        give_up(error)


if __name__ == "__main__":
    os.dup2(2, 1)
    del sys.argv[1:]
    sys.path.append(HOME)
    sys.setrecursionlimit(MOST_FRAMES)
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=serve_or_give_up)
    worker.start()
    worker.join()
