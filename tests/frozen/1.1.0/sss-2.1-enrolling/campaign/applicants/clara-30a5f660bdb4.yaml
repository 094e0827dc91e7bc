format: 1
campaign: slash-sell-sail-2-1-e4f2a2
id: "clara"
name: "Клара"
age: age1ajzvckqwd059n8v8hrgva3ucfz5lee9ctvt8mdwkxeyly6ksgg8q843zfk
sign: KufIXZHNgTuBnSSAonU0HcOFxxQfrq2GAVrEaIkdM5A=
signature: O4SBtWaJksK7z3QlWkFsOKfNr/ToZiWosnOvm+EbHJGuyywIzyJ4DGJsyq+Cs/2EmFAgN9kowvwTbYUee8c1CA==
