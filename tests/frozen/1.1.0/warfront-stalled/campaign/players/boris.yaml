format: 1
campaign: liniya-fronta-584edc
id: "boris"
name: "Борис"
age: age1p3w9whhlz4ft463qxzmtfw5dle2pz527dmkcdxr6dtpu7jk6ffasluvfd2
sign: HeYu+sNxikKL6+oy9gi3+LeSP5PpB6n3PZSzQfim8SY=
signature: 5YHVGyagLipouIhkynrb5azl1qj6cc7Yx6qBhml2lYEx/iYQ9pYbgft44eiJKZ4LS2rw0PCPrjendR6muWUPBw==
