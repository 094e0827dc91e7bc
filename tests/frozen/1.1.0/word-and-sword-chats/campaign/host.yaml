# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1e0wa4vcmfs42wljev9dtp6sefncd7y2nk68jn59w32yuz299kqdsanhptx
sign: DoAQsFEY0zCPdeZTCdPtM7NjUDLvBGVucOzuJVrV07E=
