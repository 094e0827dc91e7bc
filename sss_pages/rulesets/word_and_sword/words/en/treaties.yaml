coin:
  gold: gold
oath:
  besieged: what stands on {at:hex} is under siege, and can go only to a besieger
  how:
    attack: an attack on {at:hex}
    parley: trying to lure away the troops on {at:hex}
    capture: seizing the building on {at:hex}
    destroy: burning the building on {at:hex}
    end_alliance: ending the alliance before its time
