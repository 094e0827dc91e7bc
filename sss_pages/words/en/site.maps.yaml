enrolling:
  map: The map and its maker
line:
  border: shared border
