format: 1
campaign: slovom-i-mechom-d0d99e
id: "boris"
name: "Борис"
age: age1zlfxczeuf6p2geseatz7rjl500pjjnerwye8uzrf0k5umn6qtvcs0n6hfd
sign: jPpo3dp3kkd8PDmcug27mMHDZvXttOc6n/OElvGfbCQ=
signature: dKRw3xEIVe48FqYtM99s08UgBBHXGRcUVYsYI+ZYJDlqZtGIy1vu2DFxI4Xa2uh1MXl95qzxQmDcB5ewG5PfBQ==
