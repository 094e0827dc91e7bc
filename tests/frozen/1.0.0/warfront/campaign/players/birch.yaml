format: 1
campaign: liniya-fronta-kampaniya-7d8db1
id: "birch"
name: "Берёза"
age: age12svr5az6mlwx2p2vhjtvk8pvq8mw7nkd83h0e9vrlqk7shj9t3sqs56ejh
sign: 8IdNVeb5NHLllfawM8AKxQuCIJ9SIHJ4MF7qhybXjVE=
signature: DvbqYz9q7u5HWXCtpuPFMWYUytd1hcfl1MZIjpS4KQQF42NgaiBcQUaXoCGTQhHFnPQ1GpP5cZeWjHGvyJkdAg==
