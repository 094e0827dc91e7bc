given:
  round: "раунд"
  phase: "фаза"
  orders: "приказы"
  raids: "разорение"
  purchases: "закупки"
  armies: "армии"
  player: "игрок"
  relations: "отношения"
  provinces: "провинции"
  name: {name: "название", also: "имя, юнит"}
  faction: "фракция"
  base: "база"
  at: {name: "стоит", also: "позиция, где"}
  holds: {name: "владеет", also: "провинции"}
  treasury: "казна"
  wins: "победы"
  losses: "поражения"
  out: "выбыл"
  mission: {name: "миссия", also: "задание"}
  hold: "удерживать"
  battles: "битвы"
  hero: "герой"
  units: {name: "войска", also: "ростер, юниты"}
  slot: "слот"
  kind: {name: "тип", also: "вид"}
  price: {name: "цена", also: "стоимость"}
  count: {name: "число", also: "количество, кол-во"}
  minimum: "минимум"
  xp: "опыт"
  trait: "черта"
  stats: "характеристики"
  skills: "навыки"
  captor: "в плену у"
  squad_of: "отряд из"
  members: "бойцы"
  seen: "известен"
  resource: "ресурс"
  building: "здание"
  neutral_army: "нейтральная армия"
rolled:
  base: "базы"
  faction: "фракции"
  mission: "тайные миссии"
position_fault:
  taken: "Провинция «{province:province}» уже отдана: ею владеет {player:player}. Оставьте её одному игроку."
  no_base: "Игроку {player:player} не осталось свободной базы. Укажите её ключом «база»."
  empty_mission: "Миссия должна чего-то требовать. Уберите этот ключ, и она будет выдана по жребию."
  roster_full: "Строк в ростере может быть не больше {most}."
  line_needs: "Строке ростера нужна цена, а если это не один персонаж, то и слот."
  one_character: "У каждого персонажа своя строка. Если это не персонажи, укажите тип."
  no_line: "В этом ростере нет строки «{name}»."
  no_experience: "Опыт бывает только у персонажа или именного отряда. Отряду добавьте ключ «отряд из»."
  no_hero: "Героем армии должен быть один из персонажей её ростера."
  not_a_pair: "Назовите двух игроков, например «{example}»."
