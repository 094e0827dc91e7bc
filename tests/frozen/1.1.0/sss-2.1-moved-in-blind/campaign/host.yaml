# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1hm9984qlv4xade37agkryh6anvd5at9k4986nzkg0fa904dvavaq2mfdae
sign: IKqsyCwWfVSHzu2QwddgQCrywODOVKWTNJoRf3LxfA8=
