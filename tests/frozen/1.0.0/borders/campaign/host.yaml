# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1gcyn25v7glym69m25dj3d2asfvjuk774v280x5kzldl0l9jznvtqrdas49
sign: RFMs+yNPCkuuf/6ztI7bdQq/+myurQURnpd9MHjHpJY=
