"""The organiser's templates, and what happens when they are wrong."""

import pytest

from sss_pages.kernel.problems import Refused
from sss_pages.store.bundled import templates_folder
from tests.site import saga
from tests.site.reading import Page


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def build(folder):
    """While enrolling, which is quickest."""
    return saga.build(
        folder / "site", [], lore=folder / "pages", templates=[folder / "templates", templates_folder()]
    )


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_campaign_overrides_templates_styles_and_arms(tmp_path):
    files = {
        "enrolling.html": '{% extends "default/enrolling.html" %}'
        "{% block main %}Ours! {{ super() }}{% endblock %}",
        "styles/custom.css": "h1 { color: teal }",
        "assets/arms/p01.svg": "<svg>ours</svg>",
    }
    write(tmp_path / "templates", files)
    site = build(tmp_path)
    home = Page(site / "en/index.html").text
    assert "Ours!" in home and "12 players have joined" in home
    assert (site / "assets/site.css").read_text().endswith("h1 { color: teal }")
    assert (site / "assets/arms/p01.svg").read_text() == "<svg>ours</svg>"


@pytest.mark.parametrize(
    ("file", "content", "code", "where"),
    [
        ("templates/article.html", '<a href="b.html">', "broken_link", ("en/join.html", 0)),
        ("templates/article.html", "one\n{% if %}", "template", ("templates/article.html", 2)),
        ("templates/article.html", "one\ntwo\n{{ titel }}", "template", ("templates/article.html", 3)),
        ("templates/article.html", '{% include "lost.html" %}', "template", ("templates/article.html", 1)),
    ],
)
def test_a_failed_build_says_where_and_leaves_the_last_good_site(tmp_path, file, content, code, where):
    before = contents(build(tmp_path))
    write(tmp_path, {file: content})
    with pytest.raises(Refused) as failure:
        build(tmp_path)
    problem = failure.value.problems[0]
    assert (problem.code, problem.file.removeprefix(f"{tmp_path}/"), problem.line) == (code, *where)
    assert contents(tmp_path / "site") == before
    assert not list(tmp_path.glob("site.*"))


def test_a_rebuild_drops_pages_that_are_gone(tmp_path):
    write(tmp_path, {"pages/a.md": "Soon gone."})
    assert (build(tmp_path) / "en/page-a.html").exists()
    (tmp_path / "pages/a.md").unlink()
    assert not (build(tmp_path) / "en/page-a.html").exists()


def test_a_folder_that_is_not_a_site_is_never_replaced(tmp_path):
    write(tmp_path, {"site/thesis.txt": "years of work"})
    with pytest.raises(Refused, match="site_folder"):
        build(tmp_path)
    assert (tmp_path / "site/thesis.txt").exists()
