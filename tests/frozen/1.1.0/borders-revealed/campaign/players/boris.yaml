format: 1
campaign: bitva-za-granitsy-99be6d
id: "boris"
name: "Борис"
age: age1q4q6afpwzxsfkgz5x492sutsjcap9swda8fg8v963jcp8tpscemqjth5pu
sign: ysiz4pC0IQblzsvRmF4mxT0IF3rkskadoeEMMAtbEFc=
signature: OgcGmf5cuepDXgqcL/jHEeH90QVDnbXj57laRQ1CIHNGaP7FuNshKbSIGHses1RIK+NYG8UdBJiWoFKjm41iDA==
