either: "{ru}"
