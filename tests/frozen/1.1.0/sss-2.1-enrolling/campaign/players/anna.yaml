format: 1
campaign: slash-sell-sail-2-1-e4f2a2
id: "anna"
name: "Анна"
age: age1mcxptsxzhr9shx852w67axgx48x6s8l4yxcdgnppea79zgn355csxt4mun
sign: oCduSs3KiAZCKsmdQ9EUekcrp5rfEWvm6eH1GQk40Ac=
portrait: d52735097a6eed9682243ca1df5b9de868ef435a8719101faef94b588a907d4f
signature: C0ZevGswY/MaPvbMHwBWT0E9tSbQADeHEiXmcJ+IplPSPmBT3Z3cTnV+1IP5xfRNsxBGdEcJqWi1+c32RGMXAQ==
