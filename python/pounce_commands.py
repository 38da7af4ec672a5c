"""The commands `pounce` and `pounce-uci`, which hand over to the program in the package.

This stands outside the package, since importing that would load NumPy before every command.
"""

import os
import signal
import sys


def _run(*arguments: str) -> None:
    program = os.path.join(os.path.dirname(os.path.abspath(__file__)), "pounce", "bin", "pounce")
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    # The judge looks for a Python, and on some machines this is the only one.
    folders = os.environ.get("PATH", os.defpath), os.path.dirname(sys.executable)
    os.environ["PATH"] = os.pathsep.join(filter(None, folders))
    os.execv(program, ["pounce", *arguments, *sys.argv[1:]])


def pounce() -> None:
    _run()


def pounce_uci() -> None:
    _run("uci")
