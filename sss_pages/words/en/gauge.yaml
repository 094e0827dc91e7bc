affordable: {name: I can afford it, also: [afford, enough]}
not_affordable: I cannot afford it
attacked: I was attacked
not_attacked: I was not attacked
raided: I was raided
not_raided: I was not raided
besieged: {name: I am besieged, also: [under siege]}
not_besieged: I am not besieged
lands: lands
troops: {name: troops, also: [units, soldiers]}
