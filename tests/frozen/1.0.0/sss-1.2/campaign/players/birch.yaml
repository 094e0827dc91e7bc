format: 1
campaign: slash-sell-sail-1-2-kamp-e66359
id: "birch"
name: "Берёза"
age: age13mm4cv3l47kzun75usdgvv9gdj3mzelusyylusal3ju8kldr43mstfheg5
sign: +LEiFSvkrv7S80HdZP/ynfIeHKMjEKk2KStJ4n9s4qg=
signature: d6Fov7LaqHb2Neocg24RSa2nMp8Su3qzTDGqEFOmX9n0Y/fH9CrEV99dSxUeEFHP5wzy1eMMElYzc4kdlR7SBg==
