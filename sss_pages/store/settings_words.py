"""The Russian for campaign.yaml's keys and fixed words. The first spelling is the one that messages use."""

from collections.abc import Sequence

from ..kernel.glossary import Glossary

SETTINGS_GLOSSARY = Glossary(
    own={
        "id": "код | идентификатор",
        "title": "название | заголовок",
        "ruleset": "игра | правила",
        "language": "язык",
        "description": "описание",
        "enrolment": "запись | набор",
        "open": "открытая | свободная",
        "approved": "с одобрения | по одобрению",
        "bot_after_misses": "бот после пропусков",
        "max_revisions": "правок за ход | правки",
        "review": "время на обращения | время на прошения | разбор",
        "letters_per_day": "писем в день",
        "speeches_per_day": "речей в день",
        "schedule": "расписание",
        "timezone": "часовой пояс | пояс",
        "days": "дни",
        "time": "время",
        "every": "длина хода | каждые",
        "minimum": "не меньше | минимум",
        "early": "досрочно",
        "quiet": "дни отдыха | отдых",
        "forge": "площадка",
        "kind": "вид",
        "url": "адрес",
        "repository": "репозиторий",
        "branch": "ветка",
        "site": "сайт",
        "routes": "пути | способы отправки",
        "issues": "задачи",
        "telegram": "телеграм | телеграмм",
        "vk": "вк | вконтакте",
        "host": "сервер",
        "notifications": "уведомления",
        "announce": "объявлять",
        "remind": "напоминать | напоминание",
    }
)


def setting_for(typed: str, among: Sequence[str]) -> str | None:
    return typed.lower() if typed.lower() in among else SETTINGS_GLOSSARY.find(typed, among)
