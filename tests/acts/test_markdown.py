"""The master's Markdown is read as such wherever it is shown."""

import html

import pytest
from playwright.sync_api import expect

from sss_pages.pages.build import build_site
from sss_pages.words.markdown import as_text
from tests.acts.desks import LOOK, look_at, open_act, sign_in
from tests.browser import PHONE, served, visit
from tests.desk.stage import press

POST = """\
# Комета

Над *морем* висит **комета**. <b>Бойтесь</b> [b]её[/b].

- [Карта](https://example.org/map)
- ![глаз](https://example.org/eye.png) и [двор](../master/)
"""


@pytest.mark.parametrize(
    ("source", "plain"),
    [
        ("**a** _b_ `c*` ~~d~~ 2 * 3 \\*e\\*", "a b c* d 2 * 3 *e*"),
        ("a\nb\n\n---\n\n    code", "a\nb\n\n* * *\n\ncode"),
        ("3. a\n   - b\n4. c", "3. a\n   • b\n4. c"),
        ("> a\n> b\n\nc", "│ a\n│ b\n\nc"),
        (
            "<https://a.example> [x] [x]\n\n[x]: https://b.example",
            "https://a.example x (https://b.example) x",
        ),
        ("a&#x202e;b{} <https://a.example/%1B%C2%9B>", "ab{} https://a.example/"),
        ("-\n\n#\n\n![](x)", "• \n\n\n\n"),
    ],
)
def test_markdown_as_plain_text(source, plain):
    assert as_text(source) == plain


def test_a_post_and_a_secret_at_the_terminal_the_desk_and_the_forum(browser, stage, monkeypatch):
    monkeypatch.setattr("sss_pages.pages.settled.write_engine", lambda *_: None)
    stage.as_host("amend", "tell", POST)
    told = stage.as_host("amend", "tell", "Колодец **отравлен**", "--to", "anna").stdout
    assert "alone: Колодец отравлен" in told
    stage.run("speak", "-", "--key", stage.key_file("master"), stdin="Внемлите, *лорды*")

    said = stage.as_player("anna", "report").stdout
    assert "to everyone:\n    Комета\n" in said and "Над морем висит комета." in said
    assert "• Карта (https://example.org/map)" in said and "to you alone:\n    Колодец отравлен\n" in said

    folder = build_site(stage.campaign)
    bbcode = html.unescape((folder / "ru/round-1.html").read_text(encoding="utf-8"))
    assert "[b]Комета[/b]\n\nНад [i]морем[/i] висит [b]комета[/b]. <b>Бойтесь</b> ［b］её［/b］." in bbcode
    assert "• Карта (https://example.org/map)" in bbcode

    with served(folder) as site, visit(browser, PHONE) as tab:
        page = tab.page
        sign_in(page, f"{site}desk/", stage.key_file("anna"))
        expect(page.locator(".desk-markdown strong")).to_have_text(["комета", "отравлен"])
        expect(page.locator(".desk-headlines")).to_contain_text("Слово мастера")
        post = page.locator(".desk-markdown").first
        expect(post).to_contain_text("<b>Бойтесь</b>")
        expect(post.locator("li")).to_have_text(["Карта", "глаз и двор"])
        expect(post.locator("a, img, b")).to_have_text(["Карта"])
        look_at(page, "post")
        page.click("#tab-letters")
        page.get_by_role("button", name="Зал").click()
        expect(page.locator(".desk-message em")).to_have_text("лорды")

        sign_in(page, f"{site}master/", stage.key_file("master"))
        open_act(page, "tell")
        page.get_by_label("Текст").fill("Комета **ушла**")
        press(page, LOOK)
        expect(page.locator("dialog .desk-markdown strong")).to_have_text("ушла")
        assert tab.faults == []
