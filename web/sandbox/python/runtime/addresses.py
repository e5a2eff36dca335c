"""Gives lists the addresses that C's arrays would have, and gathers them into grids."""
import array
import gc

from .values import cell_value

SEQUENCES = (list, bytearray, array.array)
SPACING = 1 << 24
MAX_SIDE = 1 << 10
DICT_ROW = 4 * MAX_SIDE
MAX_SEARCHES = 100
MAX_GRID_CELLS = 1 << 21


def is_cell_key(key):
    return (
        isinstance(key, tuple)
        and len(key) == 2
        and all(isinstance(part, int) and abs(part) <= MAX_SIDE for part in key)
    )


def rows_in(holder):
    rows = list(holder.values()) if isinstance(holder, dict) else holder
    return [row for row in rows if isinstance(row, SEQUENCES)]


class Addresses:
    """Everything is held on to, so that no id is used twice."""

    def __init__(self):
        self.bases = {}
        self.written = {}
        self.holders = {}
        self.searches = 0

    def base_of(self, container):
        entry = self.bases.get(id(container))
        if entry is None:
            entry = self.bases[id(container)] = ((len(self.bases) + 1) * SPACING, container)
        return entry[0]

    def note_row(self, row, holder):
        if isinstance(row, SEQUENCES) and isinstance(holder, (list, tuple, dict)):
            self.holders[id(row)] = holder

    def search_holder(self, row):
        """For a row that was reached with no subscript, as by `for row in board`."""
        self.searches += 1
        holders = [each for each in gc.get_referrers(row) if type(each) is list]
        holders = [each for each in holders if len(rows_in(each)) == len(each)]
        if holders:
            self.holders[id(row)] = max(holders, key=len)

    def of_write(self, container, index):
        if id(container) not in self.written:
            is_unheld = id(container) not in self.holders and not isinstance(container, dict)
            if is_unheld and self.searches < MAX_SEARCHES:
                self.search_holder(container)
            self.written[id(container)] = container
        offset = index[0] * DICT_ROW + index[1] if isinstance(container, dict) else index
        return self.base_of(container) + offset

    def grid_of_dict(self, cells):
        side = 1 + max((max(key) for key in cells if is_cell_key(key)), default=-1)
        base = self.base_of(cells)
        return [
            {"address": base + row * DICT_ROW, "values": [cell_value(cells.get((row, col))) for col in range(side)]}
            for row in range(side)
        ]

    def grid_of_rows(self, rows):
        return [{"address": self.base_of(row), "values": [cell_value(each) for each in row]} for row in rows]

    def grids(self):
        grids, shown, room = [], set(), MAX_GRID_CELLS
        for key, container in self.written.items():
            if key in shown or room <= 0:
                continue
            if isinstance(container, dict):
                grids.append(self.grid_of_dict(container))
                room -= len(grids[-1]) ** 2
                continue
            rows = rows_in(self.holders.get(key, ()))
            if not any(row is container for row in rows):
                rows = [container]
            shown.update(map(id, rows))
            cells = sum(map(len, rows))
            if cells <= room:
                grids.append(self.grid_of_rows(rows))
                room -= cells
        return grids
