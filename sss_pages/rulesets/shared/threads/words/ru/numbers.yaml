# Small numbers in words. `facc` is the feminine accusative, and `alive` the accusative for people.
num:
  _: {name: "{id}"}
  1: {name: один, f: одна, facc: одну, gen: одного, alive: одного}
  2: {name: два, f: две, facc: две, gen: двух, alive: двух}
  3: {name: три, f: три, facc: три, gen: трёх, alive: трёх}
  4: {name: четыре, f: четыре, facc: четыре, gen: четырёх, alive: четырёх}
  5: {name: пять, f: пять, facc: пять, gen: пяти, alive: пятерых}
  6: {name: шесть, f: шесть, facc: шесть, gen: шести, alive: шестерых}
  7: {name: семь, f: семь, facc: семь, gen: семи, alive: семерых}
  8: {name: восемь, f: восемь, facc: восемь, gen: восьми, alive: восемь}
  9: {name: девять, f: девять, facc: девять, gen: девяти, alive: девять}
  10: {name: десять, f: десять, facc: десять, gen: десяти, alive: десять}
  11: {name: одиннадцать, f: одиннадцать, facc: одиннадцать, gen: одиннадцати, alive: одиннадцать}
  12: {name: двенадцать, f: двенадцать, facc: двенадцать, gen: двенадцати, alive: двенадцать}
# `in`, `since` and `time` carry their prepositions: «во втором», «со второго», «во второй».
nth:
  _: {name: "{id}-й", f: "{id}-я", facc: "{id}-ю", pre: "{id}-м", in: "в {id}-м", since: "с {id}-го", time: "в {id}-й"}
  1: {name: первый, f: первая, facc: первую, pre: первом, in: в первом, since: с первого, time: в первый}
  2: {name: второй, f: вторая, facc: вторую, pre: втором, in: во втором, since: со второго, time: во второй}
  3: {name: третий, f: третья, facc: третью, pre: третьем, in: в третьем, since: с третьего, time: в третий}
  4: {name: четвёртый, f: четвёртая, facc: четвёртую, pre: четвёртом, in: в четвёртом, since: с четвёртого, time: в четвёртый}
  5: {name: пятый, f: пятая, facc: пятую, pre: пятом, in: в пятом, since: с пятого, time: в пятый}
  6: {name: шестой, f: шестая, facc: шестую, pre: шестом, in: в шестом, since: с шестого, time: в шестой}
  7: {name: седьмой, f: седьмая, facc: седьмую, pre: седьмом, in: в седьмом, since: с седьмого, time: в седьмой}
  8: {name: восьмой, f: восьмая, facc: восьмую, pre: восьмом, in: в восьмом, since: с восьмого, time: в восьмой}
  9: {name: девятый, f: девятая, facc: девятую, pre: девятом, in: в девятом, since: с девятого, time: в девятый}
  10: {name: десятый, f: десятая, facc: десятую, pre: десятом, in: в десятом, since: с десятого, time: в десятый}
  11: {name: одиннадцатый, f: одиннадцатая, facc: одиннадцатую, pre: одиннадцатом, in: в одиннадцатом, since: с одиннадцатого, time: в одиннадцатый}
  12: {name: двенадцатый, f: двенадцатая, facc: двенадцатую, pre: двенадцатом, in: в двенадцатом, since: с двенадцатого, time: в двенадцатый}
  21: {name: 21-й, f: 21-я, facc: 21-ю, pre: 21-м, in: в 21-м, since: с 21-го, time: в 21-й}
  22: {name: 22-й, f: 22-я, facc: 22-ю, pre: 22-м, in: в 22-м, since: с 22-го, time: в 22-й}
  23: {name: 23-й, f: 23-я, facc: 23-ю, pre: 23-м, in: в 23-м, since: с 23-го, time: в 23-й}
  31: {name: 31-й, f: 31-я, facc: 31-ю, pre: 31-м, in: в 31-м, since: с 31-го, time: в 31-й}
  32: {name: 32-й, f: 32-я, facc: 32-ю, pre: 32-м, in: в 32-м, since: с 32-го, time: в 32-й}
  33: {name: 33-й, f: 33-я, facc: 33-ю, pre: 33-м, in: в 33-м, since: с 33-го, time: в 33-й}
  41: {name: 41-й, f: 41-я, facc: 41-ю, pre: 41-м, in: в 41-м, since: с 41-го, time: в 41-й}
  42: {name: 42-й, f: 42-я, facc: 42-ю, pre: 42-м, in: в 42-м, since: с 42-го, time: в 42-й}
  43: {name: 43-й, f: 43-я, facc: 43-ю, pre: 43-м, in: в 43-м, since: с 43-го, time: в 43-й}
