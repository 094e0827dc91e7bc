speech: "{^player:player} speaks."
ended: "{how}"
missed: No orders came from {players:player}, so standing orders applied.
bot_played: A bot gave the orders for {players:player}.
amended: "{act}[ The reason given: “{reason}”.]"
