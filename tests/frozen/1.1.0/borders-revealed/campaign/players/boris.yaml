format: 1
campaign: bitva-za-granitsy-0d59aa
id: "boris"
name: "Борис"
age: age1wfrtjsk95kptsn5s8ru25ysxux2mcg2ffmp7d8xvjnxzf8trrc3q4xdep9
sign: ZzvSxu2GG6WnR/p1em7jYWXWd6DMoqbN/YOmb3JInz0=
signature: xL5SKy47YNKZ1P6PMvPooJ18/KxKJFZ3LYjmyvuF65dOuc0AoidQTCCtQV4SMiYH5X0XQdGUpL7fhU7lp8zWBA==
