# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1t8d8083h7ye7ax9f8t5ktrz7yztv6q64l7j5sd0vaxzvxg0cpcdsgexuru
sign: deKUjAISfSRNXKnd4xLQb/0IpEXa1iT3s5lOld7rmHA=
