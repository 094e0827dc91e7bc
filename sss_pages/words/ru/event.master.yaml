master_post: "{text}"
master_secret: "От мастера, наедине ({player:player}): {text}"
master_gave: "{^player:player} получает от мастера: {what}."
master_took: "{^player:player} теряет по решению мастера: {what}."
