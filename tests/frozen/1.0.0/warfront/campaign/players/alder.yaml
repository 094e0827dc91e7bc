format: 1
campaign: liniya-fronta-kampaniya-7d8db1
id: "alder"
name: "Ольха"
age: age148rj4xqewf94z0ynedrhk2vmh0k982zeckwharj5hmlmmtw0wgusvh7lqh
sign: 6gZRYK352mgo0lye0aoZzTSp4HkKFbUSjmQbhe8FtUo=
signature: XLA1hXwrBe7jDjeLsiZbh2J05tpudx3EaTtySjCZZ+kMkzxZqHYxI5y4DH2h2WUUSf05WOalz8Cr9neQolgXAA==
