master: Мастер
speech: "В зале говорит {name}[ (в ответ: {answered})]:"
