deal:
  title: Treaties
  close: Close
  cancel: Cancel
  done: Put it in my orders
  none: You have no offers and no treaties.
  offer_exchange: Offer an exchange
  offer_treaty: Offer a treaty
  by_letter: An offer made here reaches the other side with the next report. To agree within this round, attach it to a letter.
  public: Who is bound to whom
  help_exchange: Both halves happen, or neither.
  help_treaty: It holds from the round in which all parties sign. It can be broken, and that will be told.
  attached: This is now in your draft orders too. If you think better of it, take it out there as well.
  accept: Accept
  accepted: I accept.
  give_again: Put it in my orders
  unsent: It is in your draft. Send your orders, or it will not count.
  sent: It is in the orders that you sent.
  sent_waiting: It is in the orders that you sent. The deal is made only if the other side sends theirs too.
  to_send: Go to sending
  remove: Take it out of my orders
  later: You can answer when the next orders open.
  played: These orders have been played. Your report says what came of it.
  old: This was offered for an earlier step. If the offer still stands, it is under “Treaties and offers”.
  not_now_exchange: An offer of an exchange. It can be seen and accepted while your orders are open.
  not_now_treaty: An offer of a treaty. It can be seen and accepted while your orders are open.
error:
  deal_no_exchange: No exchange can be ordered now. Not every game, and not every step, has them.
  deal_no_treaty: No treaty can be ordered now. Not every game, and not every step, has them.
  deal_one_sided: Say both what you give and what you get.
  deal_no_terms: Choose at least one term or a tribute, or write some words.
  deal_tribute: Tribute needs a treaty of two parties, one of whom pays.
  deal_faulty: Mend what is marked above first.
  deal_unread: Your orders are open as text that could not be read. Mend that on the Orders tab first.
