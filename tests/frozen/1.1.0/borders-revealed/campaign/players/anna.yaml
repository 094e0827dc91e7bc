format: 1
campaign: bitva-za-granitsy-0d59aa
id: "anna"
name: "Анна"
age: age12ngzhpx5lt3g4mte8dfapzthljjsqf5w26t2yayjwzk6474tdenq2q3m2e
sign: RjyWVidrOpaiVoPE/Za/m7aS2KYU/gmmnfNUeOKNbdU=
signature: +nxv1sQwVVPSR7wJ2QcbTM4OFLi6ra2e0mKq4FdbskmeojVqgYgm2bVP7rzcoN8xbwOkUFy9FIImMFZT8x0tBg==
