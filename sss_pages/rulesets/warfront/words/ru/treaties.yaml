coin:
  points: очки
oath:
  points: "{points} {points|очко|очка|очков}"
  not_allies: передавать очки могут только союзники
  how:
    enmity: объявление вражды
    betrayal: тайная вражда
    red_border_crossed: переход границы с оружием
    alliance_broken: новый союз, несовместимый с прежним
site:
  treaties:
    rounds: Ходы {first}–{last}
