// It runs as a module of its own, which the student's code knows as `tromino__`.
import { ARRAYS } from "./arrays.js";

export const DRIVER = String.raw`
import builtins, math, operator, sys
${ARRAYS}

class Stop(BaseException):
    pass


class Anything:
    """Stands in for a module that is missing or opens windows."""
    __all__ = ()
    __getattr__ = __call__ = __getitem__ = lambda self, *args, **options: Anything()
    __mro_entries__ = lambda self, bases: ()


class Record(dict):
    __getattr__, __setattr__ = dict.__getitem__, dict.__setitem__


STANDARD = """__future__ abc array bisect collections contextlib copy dataclasses decimal enum fractions functools
    heapq itertools math operator queue random re statistics string sys types typing""".split()
real_import = builtins.__import__
driver = sys.modules[__name__]
out = []


def load(name, scope=None, *rest):
    top = name.split(".")[0]
    if top in STANDARD or not scope or "tromino__" not in scope:
        return real_import(name, scope, *rest)
    return numpy if top == "numpy" else sys.modules["__main__"] if top in OWN_MODULES else Anything()


def flush():
    sys.stdout.write("".join(out))
    out.clear()


def at(number):
    global line, steps
    line = number
    steps -= 1
    if steps < 0:
        raise Stop("endless")
    return True


def count():
    global events
    events -= 1
    if events < 0:
        raise Stop("endless")


def prints(number):
    at(number)
    out.append(f"\036l {line}\n")
    count()
    flush()


def enter(values, args, options):
    """Gives what "leave" must put back."""
    global call, calls, depth
    outer = call, line
    call = calls = calls + 1
    depth += 1
    if depth > deepest:
        raise Stop("too-deep")
    if detail:
        out.append(" ".join(["\036c", str(line), *map(str, values(*args, **options))]) + "\n")
    return outer


def leave(outer, result):
    global call, line, depth
    if detail:
        out.append(f"\036r {line}\n")
    call, line = outer
    depth -= 1
    return result


def watch(values):
    def decorate(function):
        values.__qualname__ = function.__qualname__  # It is the first to meet a call with too few arguments.

        def plain(*args, **options):
            return leave(enter(values, args, options), function(*args, **options))

        def generate(*args, **options):
            return leave(enter(values, args, options), (yield from function(*args, **options)))

        return generate if function.__code__.co_flags & 32 else plain
    return decorate


def names_of(grid, count, width, known={}):
    if (grid, count, width) not in known:
        known[grid, count, width] = [f"{grid} {place // width} {place % width}" for place in range(count)]
    return known[grid, count, width]


def board(grid, dimensions):
    if grid in boards:
        return boards[grid]
    width = extent if dimensions > 1 else stride
    cells = [empty] * (extent * width)
    cells[hole[0] * width + hole[1]] = mark
    names = names_of(grid, len(cells), extent if dimensions > 1 else 1)

    def put(place, label):
        global events
        text = label if type(label) is int else str(label).replace(" ", "_").replace("\n", "_")
        out.append(f"\036w {line} {call} {names[place]} {text}\n")
        cells[place] = label
        events -= 1
        if events < 0:
            raise Stop("endless")

    boards[grid] = Array(cells, list(range(len(cells))), (extent, extent) if dimensions > 1 else (len(cells),), put)
    return boards[grid]


def numbers(value):
    if isinstance(value, (int, float)):
        return [int(value)]
    if isinstance(value, dict):
        return numbers(list(value.values()))
    if isinstance(value, str) or value is None:
        return [str(value).replace("\n", " ")]
    return [n for part in value for n in numbers(part)] if hasattr(value, "__iter__") else numbers(getattr(value, "__dict__", None))


def add(to, value):
    found = numbers(value)
    out.append(" ".join(["\036a", str(line), str(to), *map(str, found)]) + "\n")
    count()
    return value


def run(start, marks):
    global extent, stride, empty, mark, hole, detail, steps, events, slots, boards, call, calls, depth, line, deepest
    sys.setrecursionlimit(2000)
    for job in sys.stdin.read().splitlines():
        deepest, extent, stride, empty, mark, row, col, detail, steps, events, changes, *rest = map(int, job.split())
        on[:] = [0] * len(on)
        for i in range(changes):
            on[rest[2 * i]] = rest[2 * i + 1]
        hole, slots, boards = (row, col), rest[2 * changes + 1:], {}
        call = calls = depth = line = 0
        try:
            empty, mark = [marks()[each] for each in (empty, mark)]
            result = start()
            if not boards or hasattr(result, "__next__"):
                add(0, result)
            ending = "returned"
        except Stop as stop:
            ending = f"{stop}"
        except Unsupported as missing:
            ending = f"unsupported {missing}"
        except BaseException as error:
            ending = f"crash {type(error).__name__}: {error}".replace("\n", " ")
        out.append(f"\036e {line} {ending}\n")
        flush()
        sys.stdout.flush()


builtins.__import__, builtins.exit, builtins.quit = load, sys.exit, sys.exit
`;

/** A whole program that reads its switches first. A change that loops for ever ends it. @param {string} text @param {number} last */
export const withSwitches = (text, last) => `def tromino__switches(on=[0] * ${last + 1}):
    numbers = b"".join(iter(lambda: __import__("os").read(0, 1).strip(b"\\n"), b"")).split()
    for site, change in zip(numbers[::2], numbers[1::2]):
        on[int(site)] = int(change)
    steps = iter(range(200000 >> on[${last}]))
    return lambda site: on[site + 0 * next(steps)]
tromino__switch = tromino__switches()
${text.replace(/^from __future__.*/gm, "")}`;
