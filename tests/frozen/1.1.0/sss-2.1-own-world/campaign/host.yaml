# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age15l8jchlcay3nczu9c38e950rcpxyl037fd939ddn675rvxfac45sue46qm
sign: o2DUzQNlGm17kZZL5KI4w/dLJd1LAdy2k3oQPaIYQ34=
