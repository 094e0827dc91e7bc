format: 1
campaign: slash-sell-sail-2-1-kamp-4e42d0
id: "alder"
name: "Ольха"
age: age1fzykp4sxrggvtlvptk9t3jlqee0uy3fkznqcqhwwd0js3dv57shsem6gpk
sign: Us0U6NkvzNo7FNYJdXCiCOzMXeNJFyuNW8/OIdw9Gy8=
signature: wdGpNiTWmrBzWgArZiWmmWTbAjSEY1kTz8qUnc3hSZWJ6yrpv/7ELfW12WeRi4EbTosySymZoANrBI2e0I3mDw==
