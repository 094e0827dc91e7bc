format: 1
# Эти два значения не меняются.
id: slash-sell-sail-2-1-e4f2a2
ruleset: sss-2.1

title: "Slash, Sell, Sail 2.1"
language: "ru" # язык ответов на пул-реквесты и первой страницы сайта: ru или en
description: ""        # текст для главной страницы, в Markdown
enrolment: "approved" # или open, чтобы принимать новых игроков сразу
bot_after_misses: 0    # после скольких пропусков подряд за игрока ходит бот; 0 — никогда
review: "12h" # сколько раунд с обращениями к мастеру ждёт его решения, например 12 часов
max_revisions: 20      # сколько конвертов один игрок может прислать за шаг
letters_per_day: 30    # сколько писем в день игрок может послать между раундами; 0 — нисколько
speeches_per_day: 10   # то же для речей в зале

schedule:
  timezone: "Europe/Moscow" # часовой пояс, например Asia/Yekaterinburg или UTC+5
  every: "3 days"
  minimum: "0" # на приказы всегда даётся не меньше этого
  early: да                  # не ждать срока, если все пометили приказы как окончательные
  quiet: []                  # дни отдыха, например [08.03.2027, 30.12.2027 - 02.01.2028]
forge: {"kind": "", "site": ""}
routes: {"issues": true, "host": "http://localhost:8000", "telegram": "", "vk": ""}
