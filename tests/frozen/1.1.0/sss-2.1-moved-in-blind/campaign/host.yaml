# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age18ydvx0uz2xpfezdkv40kkw97mapwrm6y5ku73wm573k5hpg2npqq93dcxh
sign: lgvA0zrCZb67hEzSOwcb+TYeOZ7QvnblJ8aiisilAAs=
