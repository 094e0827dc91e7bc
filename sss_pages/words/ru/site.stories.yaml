nav: {stories: Сюжеты}
round:
  epilogue: Эпилог
  routine: "Все мелкие вести ({n})"
  threads: "Сюжеты этого раунда:"
home:
  leaders_team: "{others?Первенство делят|Впереди} {players:team}"
  winners_team: "{others?Победу делят|Побеждает} {players:team}"
  so_far: Если вы только пришли
  all_stories: Все сюжеты
  epilogue: Читать эпилог
story:
  since: "С раунда {began}"
  to_the_end: "С раунда {began} и до конца"
  between: "Раунды {began}–{ended}"
  during: "Раунд {began}"
  none: Пока ни одно событие не выросло в сюжет.
  minor: "Сюжеты поменьше ({n})"
  turns: Поворотные события
  course: Как было дело
  revealed: Что происходило на самом деле
  related: Связанные сюжеты
house:
  last_leader: Последний глава
  story: История
  lands: Владения по раундам
  held: "В лучшую пору — {peak}, сейчас — {last}."
  gained: "Приобретено:"
  lost: "Потеряно:"
