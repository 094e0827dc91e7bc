# Small numbers in words.
num:
  _: {name: "{id}"}
  1: one
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
nth:
  _: {name: "{id}th"}
  1: first
  2: second
  3: third
  4: fourth
  5: fifth
  6: sixth
  7: seventh
  8: eighth
  9: ninth
  10: tenth
  11: eleventh
  12: twelfth
  21: 21st
  22: 22nd
  23: 23rd
  31: 31st
  32: 32nd
  33: 33rd
  41: 41st
  42: 42nd
  43: 43rd
