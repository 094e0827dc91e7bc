odds:
  takes:
    counts: "Числа с названиями через запятую: {options}."
    choice: "Одно из: {options}.[ По умолчанию — {default}.]"
    list: "Любые через запятую: {options}."
    flag: Достаточно назвать, чтобы включить.
    number: Число.
    group: ""
