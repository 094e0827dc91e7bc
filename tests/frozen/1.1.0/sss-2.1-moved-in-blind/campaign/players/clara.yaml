format: 1
campaign: slash-sell-sail-2-1-1595e0
id: "clara"
name: "Клара"
age: age1h5myp4yyzxt0y2rmz3dvt9k4ve96n0hd59rnlvqrga8kmrf72azqz0nj7k
sign: uraAPxyFfoadtxTZA2qYMWim3v0khKdsG32/hecv78o=
signature: gXD70kD+EttC9CeLUxIXQP45CZaszMMK2pQsemq4rkOzSK0bIXk0fOtiLRWXP9MqtiEJEqpDPp7sLZbv+mljAA==
