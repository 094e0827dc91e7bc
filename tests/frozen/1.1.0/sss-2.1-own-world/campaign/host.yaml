# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1n2t93s9tyvt36ndrg95tffhssaxarftksv79933u6p5rdx4h89ssmewqy9
sign: MH7GMEluV06gkiTVWeatZArl/dG8bLqi6ICRz9/vFH4=
