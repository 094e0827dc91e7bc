format: 1
campaign: slovom-i-mechom-kampaniy-535805
id: "alder"
name: "Ольха"
age: age1cwy4t3tdv72aptjlm5xpr87374c32nu7tsck4wtskxwkw3n74fysjm68qf
sign: dNaJNIUIzdVBY98KSOyKkpHORmw7LczYNK6esaLmR5w=
signature: mZTomiSomUDivS+cGOYgMys6jJ42PewxmKnTfPltQhvCBtNxvXwMraN8ZkHfM+Sj+1ImS9+vLl2NeL6LFR+oAQ==
