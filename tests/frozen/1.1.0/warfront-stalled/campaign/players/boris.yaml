format: 1
campaign: liniya-fronta-ed8cce
id: "boris"
name: "Борис"
age: age14yk3xwh932n5w3q8y9vx7atrwthjmppx9ht6au8qtz6n46vtjdpqy80qu5
sign: dWJS25qgVm1imB08UGlmQXPQFQtwl4ocM8Hw6a0tbEQ=
signature: QRuxMJzFAz4kVi2pckNbwu1HK5HSSIFdSsx5fQrG1m6rfHEpidzwRg4fo9WC6uaOAp8qtArKSuBi3WCN9lWYBA==
