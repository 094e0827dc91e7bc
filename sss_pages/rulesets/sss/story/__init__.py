"""The chronicle's memory: wars and sieges as other games have them, and the lives of lords."""
