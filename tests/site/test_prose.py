"""What Markdown may and may not put on a page."""

import pytest

from sss_pages.pages.prose import organisers_prose, players_article, players_prose


@pytest.mark.parametrize("render", [players_prose, organisers_prose])
@pytest.mark.parametrize(
    "address",
    [
        "javascript:alert(1)",
        "JaVaScRiPt&colon;alert(1)",
        "data:image/png;base64,AAAA",
        "ftp://example.org",
        "intent:x",
    ],
)
def test_only_web_and_mail_addresses_become_links(render, address):
    page = render(f"[a]({address}) ![b]({address}) <{address}> <script>")
    assert "href=" not in page and "<img" not in page and "<script" not in page


def test_quotes_cannot_leave_an_attribute():
    page = organisers_prose('[a](<https://a.b/"x> "t") ![" onload="x](p.png)\n\n## "b" `<c>`')
    assert page == (
        '<p><a href="https://a.b/%22x" rel="noopener noreferrer">a</a> '
        '<img src="p.png" alt="&quot; onload=&quot;x"></p>\n'
        '<h2 id="b-c">&quot;b&quot; <code>&lt;c&gt;</code></h2>'
    )


def test_a_speech_has_its_words_for_the_search():
    assert players_article("# Hear\nme, **lo**rds\nall &amp; `one`").words == "Hear me, lords all & one"
