"""The site's styles for what has no CSS variables: the renderer of pictures, and readers of books."""

import re
from collections.abc import Iterable

from .heraldry import Arms

_PROPERTY = re.compile(r"(--[\w-]+)\s*:\s*([^;}]+)")


def without_variables(styled: str) -> str:
    """With each variable's first value, which is the light theme's."""
    values = dict(reversed(_PROPERTY.findall(styled)))
    return re.sub(r"var\((--[\w-]+)\)", lambda match: values.get(match[1], "none"), styled)


def drawing_styles(site_css: str, houses: Iterable[Arms]) -> str:
    """Each house's colour gets a rule of its own, and a mixed colour becomes a plain one."""
    plain = re.sub(r"color-mix\([^;]*#1c7890\)", "#235a64", without_variables(site_css))
    own = (
        f".map .owned.c{arms.colour} {{ fill: {arms.tincture}; stroke: {arms.tincture}; }}" for arms in houses
    )
    return "\n".join([re.sub(r"color-mix\([^;]*", "#e9dec5", plain), *own])
