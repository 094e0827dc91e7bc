# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1adh0cveua8hq87vzhxenufv088ra4dk0x5fjekvnfzymc5s5x37szpklgd
sign: k1FB32PNrhedK+XBSRmhqv2Pi8tAPya9YUAWaxA2/S8=
