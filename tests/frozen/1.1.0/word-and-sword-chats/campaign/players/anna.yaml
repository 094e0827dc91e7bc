format: 1
campaign: slovom-i-mechom-af0ed3
id: "anna"
name: "Анна"
age: age16hzx96cd0rredr8xx6l4r38th03dasucqnpdhsndz9zwsduw299s5tk2te
sign: mNu5v3HZi2/5E+t+d38PtL242qbnMBNFzB2zA/0BO1k=
signature: A0yXGhKYPQ2seBGwWIvQNPNF+Q2daV5APpO280XkF07/VtzpNb/kjI12h6MxoEvqJ+J7pvHTpeDxY6Jrd+l6CA==
