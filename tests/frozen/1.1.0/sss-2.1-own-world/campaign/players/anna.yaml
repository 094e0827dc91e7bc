format: 1
campaign: slash-sell-sail-2-1-e23e35
id: "anna"
name: "Анна"
age: age1zh977ygfaznx0lpn8ncgh9ezacvf2ghzyqz6q9d9qmwhmy2c74hsgrht2a
sign: TegtGr7KQ0IxuVq6XgN91ZJuN+kJNhsEDzvZAuObkQ4=
signature: egJeYFoN+It6wO1muaBEeyM/GFojHR/KlBA7Uk/1W+nFP785NEU5rlHDfi2EtyYZGA9Mo1+hMEpKIuavhGjiBg==
