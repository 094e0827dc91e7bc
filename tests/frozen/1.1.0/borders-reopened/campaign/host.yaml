# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age142dtrvnkqvg7k4f30d4kfka3epld265q6954l9a0pheskjj2np0qdesxeh
sign: MN8Utgx4IGBCl14jRyTdFgYaar0/akBy22CKAD0eYtk=
