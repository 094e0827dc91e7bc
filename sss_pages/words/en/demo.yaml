title: "{game}: a campaign played by bots"
bot: {alder: Alder, birch: Birch, cedar: Cedar, elm: Elm, fir: Fir, hazel: Hazel, juniper: Juniper, larch: Larch, maple: Maple, oak: Oak, rowan: Rowan, willow: Willow}
