coin:
  points: points
oath:
  points: "{points} {points|point|points}"
  not_allies: only allies can pass points to each other
  how:
    enmity: declaring enmity
    betrayal: turning enemy in secret
    red_border_crossed: crossing the border in arms
    alliance_broken: making an alliance that the other could not abide
