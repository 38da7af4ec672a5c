"""Runs a solution's file as a module among its helpers."""

import __future__

import ast
import builtins
import importlib
import importlib.util
import linecache
import os
import re
import sys
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any

# The judge copies the solution's files into a folder of this name.
TOP = "pounce-files"
# It puts such a line before each cell of a notebook.
CELL = re.compile(r"^# %% cell (\d+)\n", re.MULTILINE)
# The rest of a cell that starts with one of these is Python still.
PYTHON_MAGICS = ("%%time", "%%capture", "%%prun", "%%writefile", "%%file")


def compile_forgivingly(tree: ast.Module, file: str, flags: int = 0) -> CodeType:
    """A leftover main finds no input, so each statement of the file may fail by itself."""
    for index, statement in enumerate(tree.body):
        is_future = isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if is_future or is_text or isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            continue
        guard = ast.parse("try: pass\nexcept: __pounce_forgive__()").body[0]
        assert isinstance(guard, ast.Try)
        guard.body = [statement]
        tree.body[index] = guard
    code: CodeType = compile(tree, file, "exec", flags)
    return code


def parse_cell(cell: str, file: str) -> ast.Module:
    """Lines for Jupyter itself, such as `%time` and `!pip`, are passed over."""
    lines = cell.split("\n")
    if cell.lstrip().startswith("%%") and not cell.lstrip().startswith(PYTHON_MAGICS):
        lines = []
    while True:
        try:
            return ast.parse("\n".join(lines), file)
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            magic = re.match(r"(\s*)(?:(?:\w+\s*=\s*)?[%!?]|[\w.]+\?+$)", lines[index])
            if not magic:
                raise
            lines[index] = magic[1] + "pass"


def compile_parts(source: str, file: str, function: str) -> list[CodeType]:
    """One part for a file, and one for each cell of a notebook. As in Jupyter, a cell with a syntax
    error does not stop the others, so it counts only if it defines the function."""
    before, *cells = CELL.split(source)
    if before or not cells:
        return [compile_forgivingly(ast.parse(source, file), file)]
    parts = []
    flags = 0
    for number, cell in zip(cells[::2], cells[1::2]):
        name = f"{file}, cell {number}"
        linecache.cache[name] = (len(cell), None, cell.splitlines(keepends=True), name)
        try:
            parts.append(compile_forgivingly(parse_cell(cell, name), name, flags))
            flags |= parts[-1].co_flags & __future__.annotations.compiler_flag
        except SyntaxError:
            if f"def {function}" in cell:
                raise
    return parts


def folders_round(file: str) -> list[str]:
    """The file's own folder, and those above it as far as the top."""
    folders = [os.path.dirname(file)]
    while os.path.basename(folders[-1]) != TOP:
        folders.append(os.path.dirname(folders[-1]))
    return folders


def is_found_at(name: str, place: str) -> bool:
    """Whether importing the name gives this file or folder, and not a namesake."""
    spec = None if name in sys.modules or "." in name else importlib.util.find_spec(name)
    return spec is not None and place in (spec.origin, *(spec.submodule_search_locations or ()))


def package_of(folders: list[str]) -> str:
    """The name from which relative imports start. It is the real one where Python can import that,
    so that a helper is one module however it is named."""
    roots = [folder for folder in folders if os.path.exists(f"{folder}/__init__.py")]
    root = roots[-1] if roots else folders[-2]
    name = os.path.basename(root)
    if not is_found_at(name, root):
        name = "pounce_package"
        start = f"{root}/__init__.py"
        spec = importlib.util.spec_from_file_location(
            name, start, submodule_search_locations=[root]
        )
        assert spec is not None
        sys.modules[name] = importlib.util.module_from_spec(spec)
    below = os.path.relpath(folders[0], root).split(os.sep)
    return name if below == ["."] else ".".join([name, *below])


def load(
    parts: list[CodeType], file: str, names: dict[str, Any], forgive: Callable[[], None]
) -> ModuleType:
    """The solution gets the `names` unasked, and so do its helpers."""
    folders = folders_round(file)
    stem = os.path.splitext(os.path.basename(file))[0]
    del sys.path[0]
    # A helper may hide a library, as Python has it. The entry may not: on a site it has no name.
    hides_library = stem.isidentifier() and (stem in sys.modules or importlib.util.find_spec(stem))
    sys.path.insert(len(sys.path) if hides_library else 0, folders[0])
    sys.path += folders[1:]
    for name, value in names.items():
        vars(builtins).setdefault(name, value)

    module = ModuleType(stem if is_found_at(stem, file) else "pounce_entry")
    sys.modules[module.__name__] = module
    package = package_of(folders)
    vars(module).update(names, __file__=file, __package__=package, __pounce_forgive__=forgive)
    for code in parts:
        exec(code, vars(module))
    return module
