unit: "{items:unit}"
good: "{items:good}"
boon: "{items:boon}"
