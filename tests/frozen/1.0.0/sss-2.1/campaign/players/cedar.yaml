format: 1
campaign: slash-sell-sail-2-1-kamp-4e42d0
id: "cedar"
name: "Кедр"
age: age14kd5k5gatjn46f6qcnuleeh2cmvqgcfzq3re20u74u90pfus3dpsq87jz4
sign: rm5DjsuWTHukkmK9ImfANaSRKGR2NQGnSzuX7RDPDFU=
signature: Nr4RPQd0dBvyx9GndQn9bbYXKqjzNFVF7F1si/eymsyLB03Q4918W3Pib/8O0UKvVFgdrfztQJy7jI7/PObEBA==
