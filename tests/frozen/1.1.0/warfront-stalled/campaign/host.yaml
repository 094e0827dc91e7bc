# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age19xha6ht4t9ak68ydydd2ekgee57unxzn4armn9ypsdtu9kfm6a4smjtuvp
sign: Cst2NAxnLVauEHD4CFZ7b8i7cKMn/auZm7Bano+rZJ8=
