format: 1
campaign: slash-sell-sail-2-1-e4f2a2
id: "boris"
name: "Борис"
age: age1jza07xzenekpp6329rv0lyrkxlsyathfsyqfpch2324pza6dpggqg5l74q
sign: Vkg+113gQblHEPK6gQygjQw6hMl8bDup5zbp5mHG4YY=
signature: UJ+qPK05ShLHLxY7TbzC5H0nmAeWwLH0qXk/XWEkBLc5KlfypScdnlzo+IDugsSXMBkFQHPlxq0d6IxC5pq8BQ==
