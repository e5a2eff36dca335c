"""Python's values, as a trace gives them."""
MAX_EXACT = 2**53
MAX_TEXT = 64
MAX_PARTS = 4


def is_whole(value):
    return isinstance(value, int) and -MAX_EXACT < value < MAX_EXACT


def cell_value(value):
    """None for what could not be a cell's label, such as a row."""
    if is_whole(value):
        return int(value)
    if isinstance(value, str):
        return ord(value) if len(value) == 1 else value[:MAX_TEXT]
    if isinstance(value, float):
        return value if abs(value) < MAX_EXACT else repr(value)
    return None


def parts_of(value):
    """The named parts of a small tuple, list or object."""
    if isinstance(value, (tuple, list)):
        if len(value) > MAX_PARTS:
            return []
        if hasattr(type(value), "_fields"):
            return [(f".{name}", part) for name, part in zip(value._fields, value)]
        return [(f"[{index}]", part) for index, part in enumerate(value)]
    if type(value).__module__ != "__main__":
        return []
    try:
        fields = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return []
    return [(f".{name}", part) for name, part in fields.items()] if len(fields) <= MAX_PARTS else []


def whole_arguments(frame):
    code, variables = frame.f_code, frame.f_locals
    found = []
    for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]:
        value = variables.get(name)
        if is_whole(value):
            found.append((name, int(value)))
        elif name != "self":
            parts = parts_of(value)
            # A longer list of numbers is a row or a flat board, and not a cell.
            is_cell = not isinstance(value, list) or len(value) == 2
            if is_cell and all(is_whole(part) for _, part in parts):
                found += [(name + suffix, int(part)) for suffix, part in parts]
    return found
