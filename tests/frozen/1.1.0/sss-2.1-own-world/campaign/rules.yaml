format: 1
names: slavic
own_names: {men: [Рюрик, Игорь / Igor], houses: [Половецкие]}
treaties: {allies_together: yes}
units:
  pikeman:
    like: infantry
    strength: 3
    en: {name: pikemen, count: [pikeman, pikemen]}
    ru: {name: копейщики, count: [копейщик, копейщика, копейщиков]}
skills:
  quartermaster: {effects: {sure_food: 1}, en: Quartermaster, ru: Интендант}
  seer: remove
events:
  rolls: {7: flood}
  kinds:
    flood: {effects: {food_lost: 10}, ru: {name: паводок, chronicle: Реки вышли из берегов.}}
