format: 1
age: age1hsdcsk8cq6unp2wsfn2wuftuavukr3nfdurjzw2xc5eh2kjxr3zq7ucr5k
sign: 7KOybM7HIidS/wl7/EmCHJFgPB07GhFWSMTHjYsQTJM=
blind: false
