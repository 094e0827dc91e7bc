format: 1
campaign: slash-sell-sail-2-1-1595e0
id: "boris"
name: "Борис"
age: age1jte7rs846fycen6em2zyqg0ua2exw9lum9vqggx30r988lj2j5rsd9yhdg
sign: fJ9sDJG1fwBFzY3ekJygIEAaCZo8ulDO0hVUJ14kcfI=
signature: ut2LrU+AsefPPAG6+KNweaeiqsy9adW9eUG9tft3ZVCeAGUFEj0eu71w6jZYqXCSS6Ph59EEkms5E6BGYH0XCg==
