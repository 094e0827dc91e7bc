format: 1
campaign: slash-sell-sail-2-1-a95af2
id: "anna"
name: "Анна"
age: age1s6ffjy6ycrukkm0jmjep5xh67la02dnwwtjfcypuxu7hggvkdv0qjwmulw
sign: kEWcegjZh8hCs2k310BRJ8hLLlMqSmcvS5hIyRN4OLg=
portrait: d52735097a6eed9682243ca1df5b9de868ef435a8719101faef94b588a907d4f
signature: +/4fiN7uor2SIJFkWzSzyKUXh2bSrig+Bclt1Sx4y6pnNGu9zd1NG2jv3tXlYz2DhlN6LTCeklk1WaThCN7YCw==
