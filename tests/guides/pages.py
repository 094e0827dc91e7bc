"""The manual's pages, and the commands that they show."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# That page tells how its figures were measured, by runs that are too long for the suite.
GUIDES = [page for page in PAGES if page.name != "testing.md"]
_PROGRAMS = "sss|pip|git|gh|age|export|python3?|pytest|npm|systemctl|journalctl"


def blocks(page, language):
    found = re.findall(rf"^( *)```{language}\n(.*?)^\1```", page.read_text(encoding="utf-8"), re.S | re.M)
    return [re.sub(rf"(?m)^{indent}", "", block) for indent, block in found]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def shown(page):
    """The commands in its blocks, without their comments."""
    lines = [line for block in blocks(page, "(?:sh|bash|shell)") for line in block.splitlines()]
    for language, lead in (("console", r"\$ "), ("crontab", r"(?:\S+ ){5}"), ("ini", "ExecStart=")):
        lines += re.findall(rf"(?m)^{lead}(.+)", "".join(blocks(page, language)))
    return [command for line in lines if (command := re.sub(r"(^|\s+)# .*", "", line))]


def mentioned(page):
    """The commands within its sentences and tables."""
    return [
        " ".join(span.split())
        for span in re.findall("`([^`]+)`", prose(page))
        if re.match(rf"({_PROGRAMS})\s", span)
    ]
