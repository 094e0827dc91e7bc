ruleset:
  name: Сады
  summary: Угадайте, куда не пойдут остальные, и соберите до зимы больше всех яблок.
  credit: Пример из поставки sss-pages.
temper: {greedy: жадный}
terrain: {forest: яблони}
order:
  pick: {name: собрать, help: Провести раунд в одном из садов.}
field: {orchard: сад}
fate:
  outdone: Урожай достался игроку {player:player}.
theme: {harvest: Урожай}
event:
  quarrel: В саду «{orchard:orchard}» подрались {players:player}.
  picked:
    - "{player:player} собирает в саду «{orchard:orchard}» {apples} {apples|яблоко|яблока|яблок}."
    - "{player:player} уносит из сада «{orchard:orchard}» {apples} {apples|яблоко|яблока|яблок}."
headline:
  quarrel: Драка в саду «{orchard:orchard}»
ending:
  winter: Пришла зима. Больше всех яблок {winners|запасает|запасают|запасают} {winners:player}.
orchards:
  round: Раунд {n}
  apples: Яблоки
  crop: Урожай
  goal: Собрать больше всех яблок к концу раунда {rounds}.
  rules: "Раундов в игре: {rounds}. В каждом выберите сад и заберите его урожай. Если сборщиков несколько, решает жребий."
