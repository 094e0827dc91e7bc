"""The organiser's pages, as people write, paste and arrange them."""

import re
import unicodedata

import pytest

from sss_pages.pages.lore.library import Library
from sss_pages.pages.output import Output, replacing
from sss_pages.pages.render import open_workshop, write_pages
from tests.site import saga
from tests.site.reading import Page
from tests.site.test_overrides import write


def read(tmp_path, files, lang="ru"):
    """Pages by address, and the warnings."""
    write(tmp_path, files)
    output = Output(tmp_path / "out")
    pages = {page.files.address: page for page in Library(tmp_path, lang, output).pages}
    return pages, told(output, tmp_path)


def told(output, folder):
    assert all(problem.severity == "warning" for problem in output.warnings)
    return sorted((each.file.removeprefix(f"{folder}/"), each.line, each.code) for each in output.warnings)


def html_of(tmp_path, typed):
    pages, warnings = read(tmp_path, {"a.md": typed, "Старые боги.md": "## Перун", "art/Дуб.png": "x"})
    assert warnings == []
    return re.sub(r' rel="[^"]*"|\n', "", pages["page-a.html"].body)


def test_mistakes_are_warnings_with_their_lines_and_the_site_is_built(tmp_path):
    pages = {
        "Мир.md": "# Мир\n\nСтрока\nи [Боги](боги.md)\n\n[раунд](round-7.html) [правила](rules.html)\n\n"
        "![нет](нет.png)\n![далеко](https://example.org/x.png)\n[там](#нигде)\n\n[youtube]x[/youtube]",
        "big.md": "x" * 600_000,
        "word.md": b"PK\x03\x04",
        "odd.md": "---\ntitle: a: b\n---\nStill here.",
        "Odd.markdown": "The same name.",
        "notes.txt": "private",
    }
    write(tmp_path / "pages", pages)
    (tmp_path / "pages/secret.md").symlink_to(__file__)
    with replacing(tmp_path / "site") as output:
        source = saga.source([], lore=tmp_path / "pages", introduction="[Боги](боги.md)")
        write_pages(open_workshop(source, output))
        for file in ("desk/index.html", "mapmaker/index.html", "record/index.json"):
            output.write(file, "")
    assert told(output, tmp_path) == [
        ("campaign.yaml", 0, "lore_link"),
        ("pages/Odd.markdown", 0, "lore_twice"),
        ("pages/big.md", 0, "lore_unreadable"),
        ("pages/notes.txt", 0, "lore_unknown_file"),
        ("pages/odd.md", 2, "lore_front_matter"),
        ("pages/secret.md", 0, "lore_shortcut"),
        ("pages/word.md", 0, "lore_unreadable"),
        ("pages/Мир.md", 4, "lore_link"),
        ("pages/Мир.md", 6, "lore_link"),
        ("pages/Мир.md", 8, "lore_picture"),
        ("pages/Мир.md", 9, "lore_far_picture"),
        ("pages/Мир.md", 10, "lore_anchor"),
        ("pages/Мир.md", 12, "lore_tag"),
    ]
    site = tmp_path / "site"
    world = Page(site / "ru/page-mir.html")
    assert "https://example.org/x.png" in world.links and "example.org/x" not in str(world.all("img"))
    assert "Still here." in Page(site / "en/page-odd.html").text
    assert not list(site.rglob("notes.txt"))
    # The address that sss-pages 1.0.0 gave it.
    assert "Строка" in Page(site / "ru/page-_ee4939d6.html").text


def test_files_as_other_systems_name_and_arrange_them(tmp_path):
    files = {
        "world.en.md": "# The world",
        "world.ru.md": "# Мир\r\nОн плоский, и стоит на трёх китах.".encode("cp1251"),
        "en/sea.md": "# The sea",
        "RU/Sea.MD": "# Море".encode("utf-16"),
        "Боги/README.md": "О богах",
        "Боги/Перун.md.txt": "[Море](../ru/sea.md), [все](./), [край](/campaign/pages/Дальний%20край.md)",
        unicodedata.normalize("NFD", "Дальний край.markdown"): "[[Перун]]",
        "plans.md": "---\ndraft: true\n---\nNot yet.",
        ".obsidian/notes.md": "",
        "__MACOSX/world.md": "",
        "Thumbs.db": "",
    }
    pages, warnings = read(tmp_path, files)
    assert warnings == []
    assert {address: (page.shelf, page.title) for address, page in pages.items()} == {
        "page-sea.html": ("", "Море"),
        "page-world.html": ("", "Мир"),
        "page-bogi.html": ("", "Боги"),
        "page-dalny-kray.html": ("", "Дальний край"),
        "page-bogi-perun.html": ("Боги", "Перун"),
    }
    links = re.findall('href="(.*?)"', pages["page-bogi-perun.html"].body)
    assert links == ["page-sea.html", "page-bogi.html", "page-dalny-kray.html"]
    assert 'href="page-bogi-perun.html"' in pages["page-dalny-kray.html"].body


def test_two_names_that_sound_alike_keep_two_pages(tmp_path):
    pages, _ = read(tmp_path, {"Мир.md": "Один", "mir.md": "Two"})
    assert {address: page.title for address, page in pages.items()} == {
        "page-mir.html": "mir",
        "page-_ee4939d6.html": "Мир",
    }


def test_front_matter_gives_the_title_and_the_order(tmp_path):
    files = {
        "a.md": "---\ntitle: The World\ntags: [lore]\n---\n\n# The World\n\nThe road climbs.",
        "b.md": "---\nзаголовок: Начало\nпорядок: 1\n---\n# Глава",
        "c.md": '+++\ntitle = "Second"\nweight = 2\n+++\nText',
        "d.md": "---\nOnce upon a time\n\n---\nThe end",
    }
    pages, warnings = read(tmp_path, files)
    assert [page.title for page in pages.values()] == ["Начало", "Second", "The World", "d"]
    assert pages["page-a.html"].body == '<span id="the-world"></span><p>The road climbs.</p>'
    assert "Глава" in pages["page-b.html"].body and "Once upon a time" in pages["page-d.html"].body
    assert warnings == []


def test_anchors_are_those_of_a_forge(tmp_path):
    typed = (
        "# The World\n\n[a](#the-world) [b](#Frost) [c](#history-1)\n\n## History\n\n#### Frost\n\n## History"
    )
    page = html_of(tmp_path, typed)
    assert re.findall('href="#(.*?)"', page) == ["the-world", "frost", "history-1"]
    assert re.findall('id="(.*?)"', page) == ["the-world", "history", "frost", "history-1"]


OAK = "../media/art/%D0%94%D1%83%D0%B1.png"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (
            "[B]Раз [/b]два\n[i]три\n\nчетыре[/i]",
            "<p><strong>Раз </strong>два<br><em>три</em></p><p><em>четыре</em></p>",
        ),
        ("[center][size=5][color=#f00]Закон[/color][/size][/center]", "<p>Закон</p>"),
        (
            '[quote="Анна" post_id=7]Да[quote]Нет[/quote]\nИ всё[/quote]После',
            "<blockquote><p><strong>Анна</strong><br>Да</p><blockquote><p>Нет</p></blockquote><p>И всё</p>"
            "</blockquote><p>После</p>",
        ),
        ("[list]\n[*]Раз\n[*]Два\n[/list]", "<ul><li>Раз</li><li>Два</li></ul>"),
        ("[list=1][*]Раз[*]Два[/list]", "<ol><li>Раз</li><li>Два</li></ol>"),
        ("[code][b]x[/b][/code]", "<pre><code>[b]x[/b]</code></pre>"),
        (
            "[table][tr][td]a[/td][/tr]\n[tr]\n[td]1[/td]\n[/tr][/table]",
            "<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>1</td></tr></tbody></table>",
        ),
        ("[url=https://example.org]Там[/url]", '<p><a href="https://example.org">Там</a></p>'),
        ("[url=javascript:alert(1)]Там[/url]", "<p>[Там](&lt;javascript:alert(1)&gt;)</p>"),
        ("[img]art\\дуб.PNG[/img]", f'<p><img src="{OAK}" alt=""></p>'),
        ('<img width="90" src="art/Дуб.png" onerror="x">', f'<p><img src="{OAK}" alt=""></p>'),
        ("[бог](Старые боги.md#Перун)", '<p><a href="page-starye-bogi.html#перун">бог</a></p>'),
        ("[[старые боги|богов]]", '<p><a href="page-starye-bogi.html">богов</a></p>'),
        ("<!-- тайна\n\nмастера -->\nРаз<br>два <b>три</b>", "<p>Раз<br>два <strong>три</strong></p>"),
        (
            "`[b]x[/b]` [b] и\n[i](https://a.b)",
            '<p><code>[b]x[/b]</code> [b] и<a href="https://a.b">i</a></p>',
        ),
    ],
)
def test_what_is_pasted_from_a_forum_or_a_wiki(tmp_path, typed, shown):
    assert html_of(tmp_path, typed) == shown
