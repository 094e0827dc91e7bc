format: 1
campaign: slash-sell-sail-2-1-549611
id: "anna"
name: "Анна"
age: age1zrnh7vueqcjql3af3argxd2rzhyarj2vpf3sa0zyy0la357vl3fqvzjjx3
sign: Ll4CxVCSNyu7D2uLJsQUR+U25TLzpOUefQ2NsBphi5A=
signature: O+SGtrPwcqphdWnRKgQKccya11Pz9RCG8u8MUdZsfxJ0ri2zeaAvV2FTEnZDiP2WzBn6/rwnuU0GKs8zkCRcCw==
