"""Calls a function for the judge, in a forked copy of this process.

The copy sees all that a notebook has defined. It can be ended when it loops for ever, and each new
one starts from the same globals, which shows the judge whether state outlives a call.
"""

import contextlib
import json
import os
import signal
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection, Pipe, wait
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import numpy as np

# Practice sites allow deep recursion.
_MOST_FRAMES, _STACK_BYTES = 100_000, 256 << 20
_CHECK_SECONDS = 0.02
# The copy ends itself so long after its time is up, in case nobody is left to end it.
_ORPHAN_SECONDS = 5
_KEPT_PRINTING = 1 << 16
_PACKAGE = Path(__file__).parent


class Reply(NamedTuple):
    """An answer as JSON; or else the judge's name for some `trouble`, and a sentence on it."""

    text: str
    trouble: str = ""
    seconds: float = 0
    printed: str = ""


def _json_of(answer: object) -> str:
    if isinstance(answer, (Iterator, np.ndarray, np.generic)):
        answer = list(answer) if isinstance(answer, Iterator) else answer.tolist()
    if isinstance(answer, int) and answer in (0, 1):
        answer = bool(answer)
    try:
        return json.dumps(answer)
    except (TypeError, ValueError):
        return repr(answer)


def _call(function: Callable[..., object], arguments: list[Any]) -> Reply:
    start = time.process_time()
    try:
        return Reply(_json_of(function(*arguments)), seconds=time.process_time() - start)
    except MemoryError:
        return Reply("It ran out of memory.", "memoryLimit")
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__, limit=-5)
        lines = traceback.format_list([f for f in frames if Path(f.filename).parent != _PACKAGE])
        lines += traceback.format_exception_only(error)
        os.write(2, "".join(lines).encode(errors="replace"))
        return Reply(f"It raised {type(error).__name__}.", "crash")


def _serve(function: Callable[..., object], calls: Connection, printing: int) -> NoReturn:
    """The life of the copy. It must never return into the code that it was forked from."""

    def answer_calls() -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                arguments, seconds = calls.recv()
                signal.setitimer(signal.ITIMER_REAL, seconds + _ORPHAN_SECONDS)
                reply = _call(function, arguments)
                signal.setitimer(signal.ITIMER_REAL, 0)
                stream.flush()
                calls.send(reply)

    try:
        os.setpgid(0, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(printing, 1)
        os.dup2(printing, 2)
        # The old streams are kept alive, since closing one would write its buffer a second time.
        _inherited = sys.stdin, sys.stdout, sys.stderr
        stream = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
        sys.stdin, sys.stdout, sys.stderr = open(0, closefd=False), stream, stream
        sys.setrecursionlimit(_MOST_FRAMES)
        threading.stack_size(_STACK_BYTES)
        thread = threading.Thread(target=answer_calls)
        thread.start()
        thread.join()
    finally:
        os._exit(0)


def _resident_bytes(process: int) -> int:
    """0 on a system that does not tell."""
    try:
        return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf(
            "SC_PAGESIZE"
        )
    except OSError:
        return 0


class _Copy:
    """One forked process."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._calls, theirs = Pipe()
        self._printing, their_printing = Pipe(duplex=False)
        self._inherited_bytes = _resident_bytes(os.getpid())
        self._status: int | None = None
        with theirs, their_printing, warnings.catch_warnings():
            # Python warns of a fork beside other threads, and a notebook always has some.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._id = os.fork()
            if self._id == 0:
                self._calls.close()
                _serve(function, theirs, their_printing.fileno())

    def end(self) -> int:
        """Ends it and whatever it started. Returns its exit code, or minus its signal."""
        if self._status is None:
            for kill in (os.kill, os.killpg):
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    kill(self._id, signal.SIGKILL)
            self._status = os.waitstatus_to_exitcode(os.waitpid(self._id, 0)[1])
            self._calls.close()
            self._printing.close()
        return self._status

    def ask(self, arguments: list[Any], seconds: float, memory: int, output: int) -> Reply:
        with contextlib.suppress(OSError):  # If it has ended, that shows below.
            self._calls.send((arguments, seconds))
        deadline = time.monotonic() + seconds
        awaited = [self._calls, self._printing]
        printed, count = b"", 0
        reply = None
        while reply is None:
            ready = wait(awaited, _CHECK_SECONDS)
            if self._printing in ready:
                # All that it printed before it answered fits one read.
                more = os.read(self._printing.fileno(), 1 << 20)
                printed, count = (printed + more)[-_KEPT_PRINTING:], count + len(more)
                if not more:
                    awaited.remove(self._printing)
            if count > output:
                reply = Reply(
                    f"It printed more than {output >> 20} MiB for one case.", "outputLimit"
                )
            elif _resident_bytes(self._id) - self._inherited_bytes > memory:
                reply = Reply(f"It used more than {memory >> 20} MiB of memory.", "memoryLimit")
            elif self._calls in ready:
                reply = self._receive()
            elif time.monotonic() > deadline:
                cause = "it loops for ever, or is too slow"
                reply = Reply(f"It gave no answer in {seconds:g} s: {cause}.", "timeLimit")
        return reply._replace(printed=printed.decode(errors="replace"))

    def _receive(self) -> Reply:
        try:
            reply: Reply = self._calls.recv()
        except (EOFError, OSError):
            code = self.end()
            how = f"exited with code {code}" if code >= 0 else f"died ({signal.strsignal(-code)})"
            return Reply(f"It {how} without answering.", "crash")
        return reply


class Worker:
    """Puts calls to one copy, until that fails to answer or is stopped."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self._copy: _Copy | None = None

    def ask(
        self, strings: list[str], numbers: list[int], seconds: float, memory: int, output: int
    ) -> Reply:
        is_first = self._copy is None
        self._copy = self._copy or _Copy(self._function)
        reply = self._copy.ask([strings, *numbers], seconds, memory, output)
        if reply.trouble:
            self.stop()
        # A site runs far fewer cases in one process, so what earlier ones leaked is not counted.
        if reply.trouble == "memoryLimit" and not is_first:
            return self.ask(strings, numbers, seconds, memory, output)
        return reply

    def stop(self) -> None:
        if self._copy:
            self._copy.end()
        self._copy = None
