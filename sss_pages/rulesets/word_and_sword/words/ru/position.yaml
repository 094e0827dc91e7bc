given:
  round: "раунд"
  players: {name: "игроки", also: "очередь"}
  player: {name: "игрок", also: "владелец"}
  capitals: "столицы"
  gold: {name: "золото", also: "казна"}
  initiative: "инициатива"
  allies: {name: "союзы", also: "союзники"}
  buildings: {name: "постройки", also: "здания"}
  platoons: {name: "взводы", also: "войска"}
  neutrals: "нейтралы"
  neutral: {name: "нейтральные", also: "нейтралы, ничьи"}
  policies: "установки"
  kind: "вид"
  ready: "достроено"
  gate_damage: "урон воротам"
  at: {name: "клетка", also: "гекс, где"}
  count: {name: "число", also: "количество, кол-во, численность"}
  unit: {name: "воины", also: "юнит, войска, тип"}
  officer: "офицер"
  wizard: "волшебник"
  wounds: "раны"
  hungry: "голодает"
  hostile: "враждебен"
  number: {name: "номер", also: "взвод"}
rolled:
  capital: "столицы"
  initiative: "инициатива"
position_fault:
  wrong_ground: "На клетке {hex} не та местность, чтобы там стояла {building:building}. Проверьте номер клетки."
  platoon_too_big: "В таком взводе ({unit:unit}) воинов не больше {most}. Разделите его на несколько."
  hex_full: "Взводов на клетке {hex} может быть не больше {most}, и все одного владельца. Переставьте этот."
  no_officer: "{^unit} офицеров не признают."
