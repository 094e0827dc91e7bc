offer:
  accept: "An offer is attached. To accept it, add this to your orders and send them:"
  own: "Your offer counts only if this is in the orders that you send:"
  not_now: An offer is attached. It can be read while your orders are open.
  unsound: An offer is attached, but it is not one that you could accept now.
