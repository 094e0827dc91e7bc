format: 1
campaign: slash-sell-sail-2-1-3d3502
id: "clara"
name: "Клара"
age: age1k2cu4j5hknesgu5zy2mqc0ahmqt63gmt68pdpy9300rfkudwnq5qlpngzu
sign: yH1sQTbR4qvifgCMxHqbRC+y++K5AXpFjz9l8Qg1aQM=
signature: MFduBr/ELxAXvLuYGTFIPzX6Zzjx6ulC6s0wkMqH9t1BfILdhXA8269ypTZo3KfPjhK1qScLG+8U+oeR0vUxDA==
