format: 1
campaign: bitva-za-granitsy-64f890
id: "boris"
name: "Борис"
age: age1j0k24scz4h7eg9u5uu6058fwcxjrg3g5dxl97mwj535at3kngs4s6cxdr5
sign: xP71+VzRotKPDsnFz2fGwKm8QAiXrRySPrrGpwrV58I=
signature: YVeTHuK5ah8Ak1FB4VYfwSKLCzR6CXoayyvpGYYc+Ke4nx7nybWrlPzd7CxTgiX1uzaEQlamenOAGxEzAKE2Bg==
