# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1hsn46xgtuzqraaz483xa58qz0uahsajan823h2pdt5zaajpk7s9qnr00sc
sign: Jhn3o0exBKO7f12Cq0zFMAMSc4ty5GTEpobDtpKbGAo=
