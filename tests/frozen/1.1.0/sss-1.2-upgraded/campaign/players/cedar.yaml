format: 1
campaign: slash-sell-sail-1-2-a-ca-20c5d4
id: "cedar"
name: "Cedar"
age: age15h7qvecew5enpvrv59hlalaggmqt6quahlqfc4t8su30j2lxs90qcyuppn
sign: 56h5y7g0QW+KIZAGjAEDCMhYssUez9zdLYmlAnJS9q8=
signature: jl6xgqhrhw+Q1kJT3FI++pvV5SjC3TX+M43oqNcl35vKU9p6IfvpWVm/KI9oddPQi71dvt4/b4vCPslh8i4iDw==
