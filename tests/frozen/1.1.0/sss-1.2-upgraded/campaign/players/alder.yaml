format: 1
campaign: slash-sell-sail-1-2-a-ca-20c5d4
id: "alder"
name: "Alder"
age: age1rcwlr0rlhhvmzccgh7mverkxeqwk9lt56v9yz3x8dnykuglezv7suryhed
sign: I/u1IMPwa78T6Qe03VNThNDmEoA/H+w28LX4vT+2U8s=
signature: XACq2obirjCS8wwW4jxt75kR75c7W2/cQEwP5XPsAq5orbUEXfGS8Abky4JZbcorl/rP19R/Hrz1B31LJWkSCA==
