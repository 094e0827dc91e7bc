format: 1
campaign: slash-sell-sail-2-1-a95af2
id: "clara"
name: "Клара"
age: age1yj796x34r07hycs6t90rm27nluwulwrvvmmrda49gnpld0nd6ahqj47u68
sign: ZO+wG+CSSLr4GuhthenlWebmoYuLyWGSPKuehOC0V00=
signature: POII/tRXg8R9Fii2WWU/F+R+jgC9t4ND28iOnUVGnG9W5q9Ba4Is8Y0NS8Wxu2EJWk86Fr+WUB9N10mmTFJ5BA==
