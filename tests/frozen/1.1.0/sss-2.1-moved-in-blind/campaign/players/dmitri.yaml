format: 1
campaign: slash-sell-sail-2-1-549611
id: "dmitri"
name: "Дмитрий"
age: age1zsamsrnedpykq4dhhs35z7zc6dwjnne2wm9y8xwz0l8f9eu6lgksgpvqg4
sign: Zych7p05GgT2pAw+QpvU7veAjsmWqJ3i0FZYMwOhA/o=
signature: hyN66Z8pfNwq5ccHxZHpLRspid7n2vpR6SaSTc1StflvHfiaHzj7wwH1JfyqTpI7ztvqh6d4o0iyF6xLy5OwAw==
