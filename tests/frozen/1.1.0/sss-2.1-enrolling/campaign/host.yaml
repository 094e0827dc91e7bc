# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1ytmrelauqwg0lz537rpuzk8dncyshhtcl7crd20eeazqf3sfxgtqqtdp4u
sign: vV88lXieONdz6PkkB8gY7c7eypkrIdtObzbldHor1m8=
