format: 1
campaign: slash-sell-sail-2-1-e23e35
id: "boris"
name: "Борис"
age: age1pn5qasgevkndr6nlevxhz9w9dyhfpmhsfawdp622pdl3sds8ep0ssrhyd3
sign: B3HnsLb2NBOkfd79um5N2yp24WE8pSyTsax805TY99c=
signature: lq7x+aF8ciyLMAhvEIk7lfiskRI9Y1uJNjE0Ilt611y02cmGjCvT0rRdlvkImgOF1SDD0w/6a3GKoEcp2ukIDw==
