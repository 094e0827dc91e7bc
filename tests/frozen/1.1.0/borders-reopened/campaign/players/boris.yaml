format: 1
campaign: bitva-za-granitsy-ca02d0
id: "boris"
name: "Борис"
age: age16a9dsn74u2j8dzutezzzsef5a9udlv668t7dmfjeeudrj7jfy40qxyjf9e
sign: LuFlh284t95RruNIRIZ9B1aOGgIFw7wGCq2lXfxfATI=
signature: 7mZemfw4/BFNFLrG1M6omnIpydT4wXox0DMgdQMezTDB9SJoewl11g3OrxewJTXSWPG7+Rq7feYZdBrTtMcxAw==
