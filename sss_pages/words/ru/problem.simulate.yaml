simulate_nothing: Здесь нет кампании. Запустите команду в папке кампании или назовите игру через --ruleset ID.
simulate_counts: "«{typed}» — не число игроков. Пишите --players 4, --players 2-6 или --players 3,5."
simulate_players: На этой карте может быть от {least} до {most} игроков, а не {players}. Измените --players или карту.
simulate_temper: "Бота «{temper}» нет. Есть такие: {known}."
simulate_folder: Папки для этого файла не существует. Создайте её или укажите в --html другой путь.
