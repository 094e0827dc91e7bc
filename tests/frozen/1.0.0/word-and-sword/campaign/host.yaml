# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1trlnzygrr9ft09vgkgyxvgcjfwpkjwajgch2d3jkg2au9p0q6veqr488f4
sign: IOy227XEn80RzJMKrR9SnPq9qJu8b2J3jZJAXKlelxE=
