format: 1
campaign: slash-sell-sail-2-1-065565
id: "anna"
name: "Анна"
age: age1u9z8wk3t2kwxfyq032j4nhzy27u3nx9mwvakv3fkea3a0ke5uemsr3ftvd
sign: SrViipI5ln9K1bh0iVtciUI8peizjduQkHI+CdiHRS8=
signature: AFHDruNTLklG2VMnhwV1/jh//LEy1dtvNNvIC33MuEDWqM6logfFKWpkLPJHhtqQ/PDWLncEwLY4pszz2og/Dw==
