stale_letter: "{player:player} has a new key. It does not open a letter that you sealed before the change, so write that letter again."
post:
  received: "A letter from {name}[, also to {others}] · {time}"
  sent: "Your letter to {others} · {time}"
  id: "{id}[, in reply to {reply_to}]"
  attachment: "Attached: {data}"
  locked_out: "A new key does not open this letter, so send it again if it still matters: {names}."
  none: You have no letters between rounds.
