"""Dotted paths into plain data, such as `lands.3.food`, for scenarios and corrections."""

from typing import Any


def get_path(data: Any, path: str) -> Any:
    """The value, or None if there is none. A last part `#` gives a length."""
    for part in path.split("."):
        if part == "#" and isinstance(data, dict | list):
            data = len(data)
        elif isinstance(data, dict):
            data = data.get(part)
        elif (
            isinstance(data, list)
            and part.removeprefix("-").isdecimal()
            and -len(data) <= int(part) < len(data)
        ):
            data = data[int(part)]
        else:
            return None
    return data


def set_path(data: Any, path: str, value: Any) -> None:
    """Raises `KeyError` if what should hold the value does not exist."""
    parent, _, last = path.rpartition(".")
    holder = get_path(data, parent) if parent else data
    if isinstance(holder, dict):
        holder[last] = value
    elif isinstance(holder, list) and last.isdecimal() and int(last) <= len(holder):
        holder[int(last) : int(last) + 1] = [value]
    else:
        raise KeyError(path)
