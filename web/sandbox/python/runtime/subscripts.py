"""What stands in for a container while one subscript is applied to it."""
from .addresses import SEQUENCES, is_cell_key


class Loading:
    """In `x[i]`, whose value is read."""

    __slots__ = ("recorder", "line", "container", "is_from_end", "wraps")

    def __init__(self, recorder, line, container, is_from_end):
        self.recorder, self.line, self.is_from_end = recorder, line, is_from_end
        self.container, self.wraps = container if type(container) is Row else (container, ())

    def __getitem__(self, index):
        try:
            value = self.container[index]
        except IndexError as error:
            self.missed(error, index)
            raise
        self.recorder.addresses.note_row(value, self.container)
        return value

    def is_position(self, index):
        return isinstance(index, int) and isinstance(self.container, (*SEQUENCES, tuple, str))

    def missed(self, error, index):
        if self.is_position(index):
            self.recorder.note_miss(error, self.line, index, len(self.container))

    def wraps_with(self, index):
        """The negative indexes so far in this target, each with its list's length."""
        if self.is_position(index) and index < 0 and not self.is_from_end:
            return (*self.wraps, (index, len(self.container)))
        return self.wraps


class Row(tuple):
    """The value of `x[i]` in `x[i][j] = v`, and the indexes that wrapped on the way to it."""


class Passing(Loading):
    """In `x[i]`, on the way to a store."""

    __slots__ = ()

    def __getitem__(self, index):
        return Row((super().__getitem__(index), self.wraps_with(index)))


class Storing(Loading):
    """In `x[i] = v`, and in `x[i] += v`, which reads first."""

    __slots__ = ()

    def __setitem__(self, index, value):
        container = self.container
        length = len(container) if isinstance(container, SEQUENCES) else None
        try:
            container[index] = value
        except IndexError as error:
            self.missed(error, index)
            raise
        write = self.recorder.write
        if length is None:
            if isinstance(container, dict) and is_cell_key(index):
                write(self.line, container, index, value, self.wraps)
        elif isinstance(index, int):
            write(self.line, container, index % length, value, self.wraps_with(index))
        elif isinstance(index, slice) and len(container) == length:
            for each in range(length)[index]:
                write(self.line, container, each, container[each], self.wraps)
