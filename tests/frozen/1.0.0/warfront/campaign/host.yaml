# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1j6ffjqhg9lwffnwwwf4rec5shxz6pvshlsx0qwaugnx8ffwdmphsrrj4ft
sign: ruZKjeV9ONr1dApKOYvkdfsKDjHgQrPcTWzTNzahCck=
