format: 1
campaign: liniya-fronta-584edc
id: "anna"
name: "Анна"
age: age198zdukslevejgu2d9rqd5cxkgjhaw23m6lmk9kgww69nzelery5qtgdknx
sign: zSNoeGOStFXZckGWcqcFD3qqzd65xy9b2NWFPgNWwqM=
signature: OdrnxroDf1KB20EuWVHTVQRTUnU35A0tay2tx54sq+ITqqzHJk18RLZ4tuHacsrI+zv0oqU5POrUcp8mvhfyAw==
