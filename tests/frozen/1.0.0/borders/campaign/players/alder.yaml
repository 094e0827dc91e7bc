format: 1
campaign: bitva-za-granitsy-kampan-380f35
id: "alder"
name: "Ольха"
age: age1rkw9z36emfe5rlf89c7acczsdw5m8u5ef57cz57w5t8gm9cqcgsqnnzw07
sign: sHmBqyIeRrC5mkEzVjtIDcYt8kCLVLjT4/dwViBqcrQ=
signature: f96hnfDBboF3OLOmvanGs1esVHpXdAd5OMquqdjxRbGNeKwRj3IPiXqcaTqENUxq4hp89vXXK47Umo+Ai8EoAQ==
