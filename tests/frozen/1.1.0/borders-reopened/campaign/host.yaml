# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1382vxl8nzaupmcmfkgz2wyphlpqzf8x5a9z7av4hy9zmsg6rhq6qnxsky9
sign: FHgZAbLVrlO8QHKOa+oYaZoQoQDi+KxqTO0QVKPfWDU=
