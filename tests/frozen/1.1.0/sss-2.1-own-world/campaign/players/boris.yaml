format: 1
campaign: slash-sell-sail-2-1-3d3502
id: "boris"
name: "Борис"
age: age1xetjfhda6fyq6qm5llwla9559mr7j0zvm089zfc3z5xl24fy09zqn5m3un
sign: oR95k5tbK1gRhSp/IGa9fI1F7HUJO17Vmrz46z4kRhY=
signature: L54xur+AI2En9QCzOpsJGGFKHlpF2YU6Y0C6Z+GdR7IGuRNdKWrCNeqOzyJCRWZTiY/xK9lhMkA4UzZdZSnYAA==
