format: 1
campaign: slash-sell-sail-2-1-065565
id: "boris"
name: "Борис"
age: age1e8f7m2du5f2j32409jcvnd3rqf4fjj04043qz3un68xtxnw0sslqen8vqq
sign: X4VHypv+H8aOFFppgEDBC257QejPDh4L9eNoSlysrl4=
signature: 3WPIyweyNBgDi5opiWz+QkvuLF7aLRdgT/MYKAspjnVYC8VQ3K1I3VJ/lwqi3E8mK7ZnLqjgvhJmEZHg9Mz0DQ==
