"""The examples and links in the docs work. tests/guides runs their commands."""

import re

import pytest

from tests.guides.pages import PAGES, ROOT, blocks
from tests.host.stage import Stage


@pytest.mark.parametrize("docs", [ROOT / "docs", ROOT / "docs/ru"], ids=["en", "ru"])
def test_the_example_order_file_is_sound(docs, tmp_path):
    stage = Stage.in_round_one(tmp_path)
    assert (
        stage.as_player("anna", "check", stage.write(blocks(docs / "orders.md", "yaml")[0])).stdout.count("✓")
        == 6
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", prose):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
