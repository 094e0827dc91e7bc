# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age12nzjhwq6tq7kuca29j9auh03qpugxhnjyfaj7d5zv69u72xwv9fs5skjph
sign: 2k6OL+Co3Y+RvIwWhM7IDMGgJHcGyTeRhAUIhTBX0es=
