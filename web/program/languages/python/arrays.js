// A board that can be indexed as lists, a dict or numpy, and as much of numpy as a tiling uses. The page's
// Python has no numpy, and the command uses this too, so that the two agree.
export const ARRAYS = String.raw`
class Unsupported(BaseException):
    pass


def unsupported(name):
    def call(*args, **options):
        raise Unsupported(name)
    return call


class Array:
    """A view of some cells. A board's views have the driver's "put", which sees each write."""

    def __init__(self, cells, places, shape, put=None):
        self.cells, self.places, self.shape, self.put, self.rows = cells, places, shape, put or cells.__setitem__, None

    def __getattr__(self, name):
        raise AttributeError(name) if name.startswith("__") else Unsupported(name)

    def __len__(self):
        return self.shape[0]

    def __iter__(self):
        return (self[i] for i in range(self.shape[0]))

    def __contains__(self, item):
        return self[item] != driver.empty if isinstance(item, tuple) else item in self.values()

    def __bool__(self):
        return len(self.places) != 1 and len(self.places) > 0 or self.any()

    def values(self):
        return [self.cells[place] for place in self.places]

    def select(self, key):
        if ONLY_LISTS:
            self.places[key]  # It raises what a list would.
        if isinstance(key, Array):
            chosen = [place for place, is_on in zip(self.places, key.values()) if is_on]
            return chosen, (len(chosen),)
        if len(self.shape) == 1 and isinstance(key, tuple) and len(key) == 2:
            key = key[0] * driver.stride + key[1]
        keys = key if isinstance(key, tuple) else (key,)
        keys += (slice(None),) * (len(self.shape) - len(keys))
        if any(isinstance(each, (list, Array)) for each in keys):
            chosen = [self.select(pair)[0][0] for pair in zip(*keys)]
            return chosen, (len(chosen),)
        picks = [list(range(length))[each] for length, each in zip(self.shape, keys)]
        offsets = [0]
        for length, pick in zip(self.shape, picks):
            offsets = [at * length + i for at in offsets for i in (pick if isinstance(pick, list) else [pick])]
        return [self.places[at] for at in offsets], tuple(len(pick) for pick in picks if isinstance(pick, list))

    def __getitem__(self, key):
        if type(key) is int:
            rows = self.rows
            if rows is None:
                if len(self.shape) == 1:
                    return self.cells[self.places[key]]
                cells, places, (count, *shape), put = self.cells, self.places, self.shape, self.put
                width = len(places) // (count or 1)
                rows = self.rows = [Array(cells, places[i * width:(i + 1) * width], tuple(shape), put) for i in range(count)]
            return rows[key]
        if type(key) is tuple and len(key) == 2 and type(key[0]) is int and len(self.shape) > 1 and not ONLY_LISTS:
            return self[key[0]][key[1]]
        places, shape = self.select(key)
        return Array(self.cells, places, shape, self.put) if shape else self.cells[places[0]]

    def __setitem__(self, key, value):
        if type(key) is int and len(self.shape) == 1:
            return self.put(self.places[key], value)
        places = self.select(key)[0]
        is_many = len(places) > 1 and isinstance(value, (list, Array))
        for place, each in zip(places, array(value).values() if is_many else [value] * len(places)):
            if not (is_many and each == self.cells[place]):
                self.put(place, each)

    def combine(self, other, operation):
        others = array(other).values() if isinstance(other, (list, tuple, Array)) else [other]
        return filled([operation(value, others[i % len(others)]) for i, value in enumerate(self.values())], self.shape)

    def nonzero(self):
        return tuple(array(list(column)) for column in zip(*argwhere(self).tolist())) or (array([]),) * len(self.shape)

    def tolist(self):
        return self.values() if len(self.shape) == 1 else [row.tolist() for row in self]

    def get(self, key, default=None):
        return self[key] if key in self else default

    size = property(lambda self: len(self.places))
    ndim = property(lambda self: len(self.shape))
    any = lambda self: any(self.values())
    all = lambda self: all(self.values())
    sum = lambda self: sum(self.values())
    max = lambda self: max(self.values())
    min = lambda self: min(self.values())
    count = lambda self, value: self.values().count(value)
    index = lambda self, value: self.values().index(value)
    copy = lambda self: filled(self.values(), self.shape)
    flatten = ravel = lambda self: filled(self.values(), (len(self.places),))
    __invert__ = lambda self: self == 0
    __neg__ = lambda self: self * -1


for name in "eq ne lt le gt ge add sub mul floordiv mod and or".split():
    setattr(Array, f"__{name}__", lambda self, other, how=getattr(operator, f"__{name}__"): self.combine(other, how))
Array.__radd__, Array.__rmul__ = Array.__add__, Array.__mul__


def filled(values, shape):
    return Array(values, range(len(values)), shape)


def array(parts, dtype=None):
    if isinstance(parts, Array):
        return parts
    if not parts or not isinstance(parts[0], (list, tuple, Array)):
        return filled(list(parts), (len(parts),))
    rows = [array(part) for part in parts]
    return filled([value for row in rows for value in row.values()], (len(rows), *rows[0].shape))


def full(shape, value, dtype=None):
    shape = tuple(shape) if isinstance(shape, (list, tuple)) else (shape,)
    return filled([value] * math.prod(shape), shape)


def argwhere(given):
    given = array(given)
    found = [at for at, value in enumerate(given.values()) if value]
    return array([divmod(at, given.shape[1]) if len(given.shape) == 2 else (at,) for at in found])


numpy = type(sys)("numpy")
vars(numpy).update(
    {name: lambda given, name=name: getattr(array(given), name)() for name in "any all sum max min nonzero".split()},
    __getattr__=unsupported, __all__=["array", "zeros", "ones", "full"],
    array=array, asarray=array, full=full, argwhere=argwhere, log2=math.log2, sqrt=math.sqrt, power=pow,
    zeros=lambda shape, dtype=None: full(shape, 0), ones=lambda shape, dtype=None: full(shape, 1),
    where=lambda given, *more: unsupported("where")() if more else array(given).nonzero(),
    count_nonzero=lambda given: len(argwhere(given)),
    array_equal=lambda one, other: array(one).values() == array(other).values(),
)
`;
