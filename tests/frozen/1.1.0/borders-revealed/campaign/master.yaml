format: 1
age: age1scw3u7y2uxa585cq2s4k5w7a493aywl2cwlyuvj8ewwhdg7eku0q7wxkxa
sign: 6+dOspA6a+y2Ryv8tuTockDGSWdS/KElwiiIq2CaSTo=
blind: false
