ruleset: {name: Сага, summary: "Игра, придуманная для проверки сайта.", credit: Её никто не писал.}
theme: {war: Война, court: При дворе}
terrain: {forest: лес, mountains: горы, swamp: болото}
event:
  raid:
    - "{player:player} разоряет землю {target:land}."
    - "{player:player} шлёт всадников в землю {target:land}."
  birth: "На свет появляется {child:person}."
  harvest: "{player:player} жнёт {n} {n|сноп|снопа|снопов}."
  plot: "{player:player} тайно плетёт заговор."
headline: {raid: "{target:land} в огне", birth: "{player:player} празднует рождение"}
saga: {score: земли, goal: Удержите пять земель., title: "Раунд {n}", fever: от лихорадки, pact: договор, army: "Войско: {player:player}", sheet: Союзы}
order: {rest: {name: отдых, help: Ничего не делать.}}
