format: 1
campaign: slash-sell-sail-2-1-1595e0
id: "dmitri"
name: "Дмитрий"
age: age17wt9uxhygu2q5uj0g6c2x3k2v9t22yz7n4qfuqaagtstjkn7zqsqta8ydv
sign: +Iltf3db2cG7RXlSUbykBbdM8cUAwLL+PPUE5T4Am5s=
signature: ZsvydUeTmsErH0RQsFf1BhlLwMhduv0vtjPVrR8klTAmmk1UJyEYQAYzL3MFJG75WT7CIuiE/ZntBcO+yQTmCw==
