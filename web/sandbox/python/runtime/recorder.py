"""The trace of one run, in the form that contract.js describes."""
import builtins
import sys
from inspect import CO_OPTIMIZED
from time import monotonic
from types import CodeType

from .addresses import Addresses
from .instrument import RECORDER
from .subscripts import Loading, Passing, Row, Storing
from .values import cell_value, is_whole, whole_arguments

MAX_EVENTS = 200_000
MAX_REPEATS = 16
TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
FAULTS = [
    (RecursionError, "stack-overflow"),
    (IndexError, "out-of-bounds"),
    (MemoryError, "out-of-memory"),
    (ZeroDivisionError, "division"),
    (BaseException, "exception"),
]


def functions_in(code):
    """Class bodies, generator expressions and annotations are code too, but no one calls them."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            if inner.co_flags & CO_OPTIMIZED and inner.co_name not in ("<genexpr>", "__annotate__"):
                yield inner
            yield from functions_in(inner)


class Loop:
    """Keeps the time at which a loop began, for as long as it runs."""

    __slots__ = ("running", "line", "is_while", "start")

    def __init__(self, running, line, is_while):
        self.running, self.line, self.is_while = running, line, is_while

    def __enter__(self):
        self.start = monotonic()
        self.running[self] = None

    def __exit__(self, *_):
        del self.running[self]


class Recorder:
    def __init__(self, module):
        self.file = module.co_filename
        self.functions = {id(code) for code in (module, *functions_in(module))}
        self.events = []
        self.addresses = Addresses()
        self.is_on = self.truncated = False
        self.fault = self.miss = self.last_write = None
        self.repeats = 0
        # Returns by an exception. They count only if something catches it, and the run goes on.
        self.unwound = []
        self.loops = {}
        self.started = monotonic()
        setattr(builtins, RECORDER, self)

    def start(self):
        callbacks = {
            EVENTS.PY_START: self.on_call,
            EVENTS.PY_RESUME: self.on_call,
            EVENTS.PY_THROW: self.on_call,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_return,
            EVENTS.PY_UNWIND: self.on_unwind,
        }
        sys.monitoring.use_tool_id(TOOL, "tromino")
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, sum(callbacks))
        self.is_on = True

    def stop(self):
        if self.is_on:
            self.is_on = False
            sys.monitoring.set_events(TOOL, 0)

    def add(self, event):
        if not self.is_on:
            return
        if self.unwound:
            self.events += self.unwound
            self.unwound.clear()
        self.events.append(event)
        if len(self.events) >= MAX_EVENTS:
            self.truncated = True
            self.stop()

    def lines_from(self, frame):
        """The program's own lines on the stack, innermost first."""
        while frame:
            if frame.f_code.co_filename == self.file:
                yield frame.f_lineno or frame.f_code.co_firstlineno
            frame = frame.f_back

    def on_call(self, code, _offset, *thrown):
        if id(code) not in self.functions:
            return None if thrown else sys.monitoring.DISABLE
        frame = sys._getframe(1)
        line = next(self.lines_from(frame.f_back), 0)
        name, defined, args = code.co_name, code.co_firstlineno, whole_arguments(frame)
        self.add({"kind": "call", "line": line, "name": name, "defined": defined, "args": args})

    def on_return(self, code, _offset, _value):
        if id(code) not in self.functions:
            return sys.monitoring.DISABLE
        self.add({"kind": "return", "line": next(self.lines_from(sys._getframe(1)))})

    def on_unwind(self, code, _offset, _error):
        if id(code) in self.functions:
            self.unwound.append({"kind": "return", "line": sys._getframe(1).f_lineno or code.co_firstlineno})

    # What the instrumented program calls.

    def branch(self, line, test):
        taken = bool(test)
        if self.is_on:
            self.add({"kind": "branch", "line": line, "taken": taken})
        return taken

    def loop(self, line, is_while):
        return Loop(self.loops, line, is_while)

    def loading(self, line, container, is_from_end):
        return Loading(self, line, container, is_from_end) if self.is_on else container

    def passing(self, line, container, is_from_end):
        if self.is_on or type(container) is Row:
            return Passing(self, line, container, is_from_end)
        return container

    def storing(self, line, container, is_from_end):
        if self.is_on or type(container) is Row:
            return Storing(self, line, container, is_from_end)
        return container

    # What subscripts report.

    def write(self, line, container, index, value, wraps):
        label = "None" if value is None else cell_value(value)
        if label is None or not self.is_on:
            return
        address = self.addresses.of_write(container, index)
        self.repeats = self.repeats + 1 if self.last_write == (line, label) else 1
        self.last_write = (line, label)
        if self.repeats > MAX_REPEATS:
            return
        for wrapped, length in wraps:
            self.add({"kind": "bounds", "line": line, "index": wrapped, "length": length})
        self.add({"kind": "write", "line": line, "address": address, "width": 1, "value": label})

    def note_miss(self, error, line, index, length):
        """It is an event only if it ends the run: a program may catch IndexError on purpose."""
        if is_whole(index):
            self.miss = (error, {"kind": "bounds", "line": line, "index": int(index), "length": length})

    # How the run ended.

    def fail(self, error, lines, message):
        if self.miss and self.miss[0] is error and not self.truncated:
            self.events.append(self.miss[1])
        kind = next(kind for base, kind in FAULTS if isinstance(error, base))
        if lines:
            line = recursing_line(lines[::-1]) if kind == "stack-overflow" else lines[-1]
            self.fault = {"kind": kind, "line": line, "message": message}

    def abandon(self, ending, frame):
        lines = list(self.lines_from(frame))
        # A loop that began in the second half of the run is not what took the time.
        halfway = (self.started + monotonic()) / 2
        old = [loop for loop in self.loops if loop.start < halfway]
        if ending == "stack-overflow" and lines:
            self.fault = {"kind": ending, "line": recursing_line(lines)}
        elif ending == "timeout" and lines:
            self.fault = {"kind": "endless-loop", "line": old[-1].line if old else lines[0]}
        elif ending == "too-much-output":
            # A `for` ends by itself, however much it prints.
            for loop in old:
                if loop.is_while:
                    self.fault = {"kind": "endless-loop", "line": loop.line}

    def trace(self):
        trace = {"events": self.events, "truncated": self.truncated, "grids": self.addresses.grids()}
        return {**trace, "fault": self.fault} if self.fault else trace


def recursing_line(lines):
    """The innermost line that is on the stack twice. The last straw may be any other."""
    return next((line for line in lines[1:20] if lines.count(line) > 1), lines[0])
