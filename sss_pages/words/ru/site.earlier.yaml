earlier_rounds:
  round: "Раунд {round}"
  prologue: "Как всё начиналось"
  kicker: "До переезда, со слов ведущего"
  elsewhere: "до переезда"
  before: "Перед этим"
  after: "Дальше"
  moved: "Игра переезжает сюда"
