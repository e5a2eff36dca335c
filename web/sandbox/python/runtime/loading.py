"""Checks a program's syntax and imports, without running any of it."""
import ast
import importlib
import traceback
import warnings

# Importing these is their whole effect, so each run must do it.
NOT_BEFOREHAND = {"this", "antigravity", "__main__"}


def imports_of(statement):
    if isinstance(statement, ast.Import):
        return [alias.name for alias in statement.names]
    if isinstance(statement, ast.ImportFrom) and statement.level == 0:
        return [statement.module]
    return []


def is_missing(module):
    """Imports it too, so that no run has to."""
    package = module.split(".")[0]
    if package in NOT_BEFOREHAND:
        return False
    try:
        importlib.import_module(package)
    except ImportError:
        return True
    try:
        importlib.import_module(module)
    except ImportError:
        pass  # The mistake is the program's, and a run will show it.
    return False


def syntax_error(error):
    log = "".join(traceback.format_exception_only(error))
    if not isinstance(error, SyntaxError) or not error.lineno:
        return {"log": log}
    diagnostic = {"line": error.lineno, "message": f"{type(error).__name__}: {error.msg}"}
    if error.offset and error.offset > 0:
        diagnostic["column"] = error.offset
    return {"log": log, "diagnostics": [diagnostic]}


def check(source, file):
    """The code, if it compiles, and what was found."""
    with warnings.catch_warnings(action="ignore"):
        try:
            code = compile(source, file, "exec", dont_inherit=True)
            tree = ast.parse(source, file)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return None, syntax_error(error)
        missing = [
            (statement, module)
            for statement in ast.walk(tree)
            for module in imports_of(statement)
            if is_missing(module)
        ]
    for statement, module in missing:
        if statement in tree.body:
            return code, {"missing": {"module": module.split(".")[0], "line": statement.lineno}}
    return code, {"mayMiss": bool(missing)}
