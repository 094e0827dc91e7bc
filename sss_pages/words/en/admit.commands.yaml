command:
  taken: The master's command is received. Whether it was carried out will be shown at the master's desk, and by “sss master”.
  known: This command was received before. It is not carried out twice.
  serial_taken: "Not accepted: another command already has this number. Seal it again."
  no_master: "Not accepted: this campaign has no master's key, so it takes no commands."
  forged: "Not accepted: this command was not signed with the master's key."
card_refused: "Not accepted: the master has turned this card away."
