format: 1
campaign: bitva-za-granitsy-99be6d
id: "anna"
name: "Анна"
age: age12sumkmdcdct4qm6zvv372at7w7arzh5tzx7ukupw47preh09jghqntc8ng
sign: WpkCx6m81DCRHGv2y4dKyNEPdqL5Aibv1MVvmm+8Dmo=
signature: UVHpQQ0vp3KebzylFellKZCeA/M7IwP9RZkt5clMqY9OQO6OIjsCIQyWR+9U/BE29VS3ykSkv5mkfosJQAflCQ==
