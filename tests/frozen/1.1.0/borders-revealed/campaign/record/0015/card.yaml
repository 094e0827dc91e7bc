format: 1
campaign: bitva-za-granitsy-0d59aa
id: "boris"
name: "Вера"
age: age1jr34w9n2f2rchuxrgz2564qhghe8lhf6f0z6qa60h0e0x60dpvmsajrvme
sign: +WLhtucXUUlk59OIouTXQH21Sn/GNs49qi2g/zAEdkc=
signature: EafxZKqcE6nX4eDHeWTi97VvJM0y1coc4HAajoNIMDrCs6NAH2LxUMiwRs2/nuNJFYXyKmPGc9xHrBho7/yQAg==
