corrupt: it is damaged, or is not an envelope.
foreign: it belongs to another campaign.
unknown_player: it names nobody who plays here.
forged: it is not signed with that player's key.
slot_closed: its slot is not open to that player.
wrong_slot: it was sealed for another slot.
copied: it holds orders that were sealed by another player, or for another slot or campaign.
void: an amendment made it void.
undecryptable: the host key does not open it.
unreadable: what it holds is not an order file.
