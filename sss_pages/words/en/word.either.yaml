either: "{en}"
