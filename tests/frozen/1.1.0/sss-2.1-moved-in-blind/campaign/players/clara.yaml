format: 1
campaign: slash-sell-sail-2-1-549611
id: "clara"
name: "Клара"
age: age1dv7fp0grz6axams2a48w280hldzhrraf9lemvh0du03z9c05zaqsvg8uhv
sign: qh8k9bxR+PzNFK9IixIhlLdvLcT+pYEuzDRc5KX8xuM=
signature: 0nsPcYHbuQioJ9Ia3ecfKFxi/cOYUfGSldc1TZGL49fLaKVQmz8rIxRTZuHhC0BeSQCOmQezx8uNi8IzuCTXDA==
