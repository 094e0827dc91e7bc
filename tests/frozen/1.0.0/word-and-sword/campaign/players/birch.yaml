format: 1
campaign: slovom-i-mechom-kampaniy-535805
id: "birch"
name: "Берёза"
age: age1kys6a7kryflcu3lznq7d79ssxnmn73aaccwwxfdgeat0snje533sf7gqez
sign: riBfAUuSqU36BBxrLdVFpksxBD9DhEV8bsb6uI8HdFo=
signature: JNDhu0OwOZPI2WZdqhIHPsbGrWS5Hp6RwqNjcZ614W5lxi2xGG1/BUbvvrLK4JY8cuiwwOMm8F5WzcjYsupACQ==
