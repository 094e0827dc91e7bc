"""Makes the README's pictures, docs/images/map.png and tree.png, from a campaign played by bots.

python scripts/pictures.py [SITE]

With no built site to take them from, it plays one, which takes a minute. It needs Chromium on PATH.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
DEMO = ["--ruleset", "sss-2.1", "--players", "10", "--rounds", "30", "--seed", "1", "--no-serve"]
# Of a tree's height to its width, for it to sit well in a README.
TALLEST = 1.15


def liveliest_map(site: Path) -> Path:
    def life(path: Path) -> int:
        page = path.read_text(encoding="utf-8")
        return 3 * page.count('"arrow attack"') + 2 * page.count('"arrow raid"') + page.count('"mark"')

    return max(sorted(site.glob("en/map-*.html")), key=life)


def fullest_tree(site: Path) -> Path:
    def interest(path: Path) -> tuple[bool, int]:
        page = path.read_text(encoding="utf-8")
        width, height = map(int, re.findall(r'class="tree" viewBox="0 0 (\d+) (\d+)"', page)[0])
        return height < width * TALLEST, page.count('<a class="person') + 3 * page.count('"person ruler')

    return max(sorted(site.glob("en/house-*.html")), key=interest)


def photograph(page: Page, source: Path, selector: str, name: str) -> None:
    page.goto(source.resolve().as_uri())
    page.evaluate("document.querySelector('.zoom').hidden = true; document.fonts.ready")
    picture = Image.open(BytesIO(page.locator(selector).screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(
        IMAGES / name, optimize=True
    )
    print(IMAGES / name)


def take_pictures(site: Path) -> None:
    IMAGES.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 900}, device_scale_factor=1.5)
        photograph(page, liveliest_map(site), "svg.map", "map.png")
        photograph(page, fullest_tree(site), ".pedigree .viewport", "tree.png")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        take_pictures(Path(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "-m", "sss_pages", "demo", folder, *DEMO], check=True)
            take_pictures(Path(folder, "campaign-repo", "site"))
