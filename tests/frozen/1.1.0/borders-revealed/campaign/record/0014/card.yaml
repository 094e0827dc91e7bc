format: 1
campaign: bitva-za-granitsy-99be6d
id: "anna"
name: "Анна"
age: age1cgj4srp9jxta6ql7lmwqn0ge487jnv3wzv286wzqutv9na5nw4tq87r9zq
sign: aCNA2VnbYJz+GsxkMWRy0kR//w2w3tndlb4xkWdotpE=
signature: oC1+V+PBwxI+aiUH6IF8zIMMYrx9C+oSv2zN+eK9KPXF1wwNvI2IMWeGOEmXzqq0AvQP/39XPxyWuj8g1XndDg==
