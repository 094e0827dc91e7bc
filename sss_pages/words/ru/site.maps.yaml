enrolling:
  map: Карта и её редактор
line:
  border: общая граница
