boon:
  gold: {name: золото, gen: золота, gender: n, count: "{n} {n|золотой|золотых|золотых}", also: [монет, монеты]}
