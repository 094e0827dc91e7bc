"""A master's fingers on the map maker's sheet."""

from tests.acts.desks import PATIENCE


def open_maker(page, site):
    page.set_default_timeout(PATIENCE)
    page.goto(f"{site}ru/index.html")
    page.get_by_role("link", name="Карта и её редактор").click()


def tap(page, x, y):
    """At percents of the sheet."""
    sheet = page.locator(".maker-sheet")
    box = sheet.bounding_box()
    sheet.click(position={"x": box["width"] * x / 100, "y": box["height"] * y / 100})


def tap_place(page, *ids):
    for place in ids:
        page.locator(f'[data-place="{place}"] .face').click()


def upload(page, content):
    page.set_input_files("#picture", {"name": "мир.png", "mimeType": "image/png", "buffer": content})
