"""A player fetches their share of a blind campaign's host key."""

from sss_pages.kernel.menu import Menu
from sss_pages.sealing.shares import gather, split_key
from tests.desk.stage import HOST, downloaded, press


def test_the_share_is_shown_on_request_and_helps_to_recover_the_key(stage):
    own, other, _ = split_key(HOST, 2, 3)
    (stage.folder / "shares").mkdir()
    stage.seal("shares/anna.age", {"needed": 2, "holders": 3, "words": own})
    stage.report(Menu(()), {})
    stage.publish(shares=["anna", "boris"])
    page = stage.open(lang="ru")
    press(page, "Доля ключа")
    page.get_by_text("хватит 2 долей из 3").wait_for()
    assert own not in page.content()
    press(page, "Показать мою долю")
    assert page.inner_text("#share-words") == own
    [found], _ = gather(downloaded(page, "Сохранить в файл").decode() + other)
    assert found.key.age == HOST.age
