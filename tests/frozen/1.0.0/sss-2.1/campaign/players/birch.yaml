format: 1
campaign: slash-sell-sail-2-1-kamp-4e42d0
id: "birch"
name: "Берёза"
age: age1km952fkst8q7p6ued3ugmqdgsnzvd22tkesup2mlj8d6vjv4zf9qtenfg3
sign: /rSMKr2D1VPY87B8tndkawB4NXgx1Y+a/un5IoaUEpQ=
signature: yKRX6EyFyhtjbwj9RZx8dvnfT3i2snF0lZSJnIL32u1l/iO+3y7tH5GKmpITxp8904JQ2HxZUrGsTm3/EuIsCw==
