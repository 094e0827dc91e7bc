# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age14hjnq8ezuralkvgj5nsr6hynnu7kzlj6mra469jt2r0dxwdu7duszjmv2c
sign: HbnbeL6Pon0TWGTWsj53GmOEkYzzcPZ6dcUeFMZzPfo=
