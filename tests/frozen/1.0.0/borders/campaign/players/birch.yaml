format: 1
campaign: bitva-za-granitsy-kampan-380f35
id: "birch"
name: "Берёза"
age: age1vj8x6cf6nejaajr0trr5rvdmvhq97jfr9hp266ewupnm72scgarsp8mqak
sign: 9jpp1iJv7PB83XGxhmP5NWrq/ushaXGURa2nreL5kt8=
signature: nrtZ1rYUC8m0iNuUTNF7yLfyrU93De0YyC55btkC/5jIQhaMT2bwu9dR4Y/mpC+GU106qIzNfOd7qU3r0OmaAA==
