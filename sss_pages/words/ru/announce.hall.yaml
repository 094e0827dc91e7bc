master: мастер
player: игрок {name}
speech: "В зале говорит {speaker}[ (ответ на речь, автор — {answered})]:"
