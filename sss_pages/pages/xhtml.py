"""The site's own markup as XHTML, for the feed and the book. People's text in it is escaped already."""

import re
from collections.abc import Callable

from markupsafe import Markup

from .prose import is_absolute

_CONTROLS = bytes(code for code in range(32) if chr(code) not in "\t\n\r")
_VOID = re.compile(r"<((?:br|hr|img|wbr)\b[^>]*?)/?>")
_LINK = re.compile(r'<a href="([^"]*)"[^>]*>')
_PICTURE = re.compile(r'<img src="([^"]*)"([^>]*)>')


def as_xhtml(markup: str, link: Callable[[str], str], picture: Callable[[str], str]) -> Markup:
    """`link` and `picture` give the new address for one within the site, or "" to do without."""

    def linked(found: re.Match[str]) -> str:
        address = found[1] if is_absolute(found[1]) else link(found[1])
        return f'<a href="{address}">' if address else "<a>"

    def shown(found: re.Match[str]) -> str:
        address = picture(found[1])
        return address and f'<img src="{address}"{found[2]}>'

    return Markup(_VOID.sub(r"<\1/>", _PICTURE.sub(shown, _LINK.sub(linked, markup))))


def xml_bytes(text: str) -> bytes:
    """Without the characters that XML forbids."""
    return (
        text.replace("\ufffe", "").replace("\uffff", "").encode(errors="replace").translate(None, _CONTROLS)
    )
