ending: Конец
speeches: Речи
referee: От ведущего
