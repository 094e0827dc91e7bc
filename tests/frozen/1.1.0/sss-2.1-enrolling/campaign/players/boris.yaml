format: 1
campaign: slash-sell-sail-2-1-a95af2
id: "boris"
name: "Борис"
age: age1l3mj2yutrmkkpxh65lvgt2d0svda23pkq77wpclt5cengagrh5wsreupt3
sign: 5q7NCwgNKQhlbnYulSdTRLtNfeZFBKRMEUCUyWyGOpU=
signature: tRHBa83e7wRGjYFzkwmYEkpv24pT1Gspa/nJI7y5kUdtJb7pmMk35sO4acXS+K3f5CED/6NgPGDvVwujHPBUBg==
