format: 1
campaign: bitva-za-granitsy-99be6d
id: "boris"
name: "Вера"
age: age1vaegm2lrac7m7pshkd7guff6dupcdjngesxx20uq3l0pk44ndfys6vgc4u
sign: Aptj8SUNdSioUGsj3jCQbalX/TiA2SMh1uhHGKq5N7A=
signature: 5tsQ3MgL847uLn7oRgnkRG9wNJfbR0oKccftAQ4r/O68XA3Uc4Ckd3kUqpRBDZIj2YLlp3IXe23wtBfC0M4bAw==
