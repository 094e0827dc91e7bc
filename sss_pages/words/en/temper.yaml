random: random
