format: 1
campaign: liniya-fronta-ed8cce
id: "anna"
name: "Анна"
age: age1umtpac5khwncphffk5k5hnxys548e0cw2z9kx9sgv2uuya90dstq5t8ehf
sign: 71Ql8xUfYIrd/sIAPB9CvhqjUJq8G9pXW8Ja9BwiUNg=
signature: VECIeKrrmhMPwQMbDW1XDCXjPl48j2eM0x7GAXJ9DcGHPE+pwrEvzh4VPMLWOfZSeMQqUb6AOPaeiRY+8OE7Bg==
