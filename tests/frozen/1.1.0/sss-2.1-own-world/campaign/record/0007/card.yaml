format: 1
campaign: slash-sell-sail-2-1-e23e35
id: "clara"
name: "Клара"
age: age1d9vr9vdjv7mgst90hvlrkz5rnxn6r3y0jx045g7jsxqywf7lh45qcm8np8
sign: IcWjge3T+2Fnv41yaNojP02AvunJwNri0WETlosGY44=
signature: 5AlXeLIWsNDlvuTq25GKYSvPX07uQQXQ5B81h6/o8IO3Y3lUsbOJ+esUSVEfRwU3ERcS7gnGNREYbkzPLeh2DA==
