format: 1
campaign: slash-sell-sail-1-2-kamp-e66359
id: "cedar"
name: "Кедр"
age: age1thqcxcrkjsq9l7j038ha840qwgaesk76u4z4c6sq7jzx90faysyqf8pzkl
sign: FEAMxuE4ujfqq50Pyte3T2Tzfb17UIp7a1nLViUZ11E=
signature: jjkF6+ntN65pS717L9jU+y+rDS7hv25+ir1PA8UedsvdV3xeaOHZUyPncZXs2/trLSCRsWmY9/E0sNOhc7aSDQ==
