# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1a77m2gj36dan56yuukuxjuk6tyw6mhg57xlt9urgvysnx0mc445stur92x
sign: aL4U9BNUox+x4ez058kCKdeyvHgWaJxLQ6PvVqmh3T0=
