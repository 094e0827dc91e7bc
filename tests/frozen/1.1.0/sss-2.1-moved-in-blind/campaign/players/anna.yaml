format: 1
campaign: slash-sell-sail-2-1-1595e0
id: "anna"
name: "Анна"
age: age14cg88dmldhsfuadxtjgjk5l4h8muq0fee94n9pezl6nphcze99tsaj8pap
sign: CNsRsS3lxcnt+J6XfNHw9Zg7qkE8VC+QFTs00y5motQ=
signature: qdhl0RJ8aMJEfUP2ns+cfWKGfzuQXYCAgJezxQuO7ECqlERkpWsMfALaww5QJBaQSVFNIaNsqrzqJrcRqrR4BQ==
