format: 1
campaign: slovom-i-mechom-af0ed3
id: "boris"
name: "Борис"
age: age1l0dcqq9z23qlzrqvax6q4tldc0f4m359se40qwxs8ffwnyupzp4ss4hkly
sign: 86eaSlQKg1gce7+gTIAIoRmUkEsRdIx1h5mQyhom/8g=
signature: JlwONa57se4XxgQEwxMkMSY+roWxYsEtwI7CSD9jcZWsR/6+I7qhHB3dT86f1bUqXB8pWL6JxQ/kkcCBDOQhCw==
