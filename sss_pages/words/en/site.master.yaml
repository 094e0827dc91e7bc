round:
  master: From the master
  void: "Void: an attempt that was taken back"
  void_note: The master took this back, and none of it counts. It stays here because the players have read it.
home:
  review: The orders are closed, and the master is reading petitions. The step will be played by
