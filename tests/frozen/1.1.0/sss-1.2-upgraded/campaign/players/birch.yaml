format: 1
campaign: slash-sell-sail-1-2-a-ca-20c5d4
id: "birch"
name: "Birch"
age: age1pkamxnk6dre9ayxlnr4wupc0h3pxcach3j8233q7eq5tqv52aczqqg8vjm
sign: uWn39lOBDEWMK5v57oVFVsTzXqQWy7ZFUX1eY18h/Dk=
signature: l+2c6tupt1uTQ7jwRGopKtNgZgQ7j7j662N0prhhE/7tXl5mdQfJ4EcdIZVb3j4ELo9bdrycNg+QM9BF4MVMBA==
