format: 1
campaign: slovom-i-mechom-d0d99e
id: "anna"
name: "Анна"
age: age130tz2r52fr8sr3xtsyfkp2rkrzrj6fl24f3hm2c8yn4mh8kmtfnqvl9g9q
sign: qG9GQUwcY2BmuoH4k0RGHwtRKA0zbsBVShtYwUlXTlU=
signature: VcO3oQS6hUenAWxDlXAnE4D6Cl1kjVWk5uw8BoD48CsfAYVtpqQgOiZbbyI2ylzajuj6l9eKFeI+kAMJqcd4CA==
