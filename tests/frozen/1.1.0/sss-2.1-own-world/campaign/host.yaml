# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1lc0pnuy6a49re2t7d3ae5ymev9vxxn0djkm3lypgmleshdmq7ghqh5yvut
sign: 7Ybg5NVVRFlTH01Siur6rmjYLRPVriKlBB7lnW3lxNU=
