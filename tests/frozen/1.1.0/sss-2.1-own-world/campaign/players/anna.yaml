format: 1
campaign: slash-sell-sail-2-1-3d3502
id: "anna"
name: "Анна"
age: age10t59a9mh29v2e5cpakhq7ehupx9pz5sn6cqf5c78sawvjvy0a3xs2vpmtl
sign: cfc35edH77Q8Z0eivNvkgMzFLQIfaLzJW0YXHkyD9Uw=
signature: spO0D98DUmJ/S6FiYfT8tbolyGtls+AQU7LJ54ZAFbYfC0c8GSOf80FaLX2/Lfl7Tb+TVmdz9Pppgxgy+PaeBw==
