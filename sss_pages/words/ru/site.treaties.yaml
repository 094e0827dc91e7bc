treaties:
  title: Договоры
  intro: Здесь только открытые договоры и те тайные, что были обнародованы.
  none: Открытых договоров нет.
  rounds: Раунды {first}–{last}
  line: {alliance: союз, peace: мир, other: другие условия, broken: нарушен}
  bond: "{parties:player}: {what}[, до конца раунда {until}]."
  expired: "{parties:player}: {what}. Договор {fallen?утратил силу: одна из сторон выбыла|соблюдён до конца}."
  breach: "{parties:player}: {what}. Договор нарушен[ в раунде {broken}, пока был тайным]; {breakers|клятвопреступник|клятвопреступники|клятвопреступники} — {breakers:player}."
  oaths: Чьё слово крепко
  kept: Сдержано
  broken: Нарушено
  in_force: В силе
  texts: Тексты и подписи
  checking: Эти подписи может проверить каждый командой «sss verify»; ключ для неё не нужен.
  text: "{parties:player}, с раунда {sworn}[ по раунд {until}]: {what}"
  witnessed: Договор возник из обычных приказов игры, и подписей под ним нет.
  signed_by_player: "{player:player}, собственным ключом игрока:"
  signed_by_host: "{player:player}: бот, за которого подписался ведущий."
