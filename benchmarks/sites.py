"""Gives the peers as many pages as our site has, with the same text."""

import html
import re
from pathlib import Path

# Left to itself, MkDocs lists every page in every page's menu.
SHORT_MENU = "nav: [page-0.md]\nvalidation: {nav: {omitted_files: ignore}}\n"
_LAYOUT = "<!doctype html><title>{{ .Title }}</title><main>{{ .Content }}</main>"


def page_texts(site: Path) -> list[str]:
    """Each page's headings and paragraphs as Markdown, without its drawings."""
    texts = []
    for path in sorted(site.rglob("*.html")):
        body = (
            path.read_text(encoding="utf-8").partition("<main")[2].partition(">")[2].partition("</main>")[0]
        )
        body = re.sub(r"<(svg|textarea)\b.*?</\1>", "", body, flags=re.DOTALL)
        body = re.sub(
            r"</(p|h\d|tr|li|summary)>",
            "\n\n",
            re.sub(r"<h(\d)[^>]*>", lambda found: "#" * int(found[1]) + " ", body),
        )
        lines = html.unescape(re.sub(r"<[^>]+>", " ", body)).split("\n\n")
        texts.append("\n\n".join(filter(None, (" ".join(line.split()) for line in lines))))
    return texts


def write_mkdocs(folder: Path, texts: list[str], settings: str = "") -> Path:
    _write_pages(folder / "docs", texts)
    (folder / "mkdocs.yml").write_text(f"site_name: Peer\n{settings}")
    return folder / "mkdocs.yml"


def write_hugo(folder: Path, texts: list[str]) -> Path:
    _write_pages(folder / "content", texts)
    (folder / "layouts/_default").mkdir(parents=True)
    for name in ("single.html", "list.html"):
        (folder / "layouts/_default" / name).write_text(_LAYOUT)
    (folder / "config.toml").write_text('title = "Peer"\n')
    return folder


def _write_pages(folder: Path, texts: list[str]) -> None:
    folder.mkdir(parents=True)
    for number, body in enumerate(texts):
        (folder / f"page-{number}.md").write_text(
            f"---\ntitle: Page {number}\n---\n{body}\n", encoding="utf-8"
        )
