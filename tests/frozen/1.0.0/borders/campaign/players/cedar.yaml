format: 1
campaign: bitva-za-granitsy-kampan-380f35
id: "cedar"
name: "Кедр"
age: age1vm7qjxpmtywsxfcpf4r4qpvupgkjzv2kwffjakxxktcxy3ypmu2q4glh4e
sign: 7GVYMGeuwdisyNyoTug7aIkkgtPegHvtcSpUOqJYOsE=
signature: smZIjvX3CAc8K0jlfUIl+ApT4W1xMI11yvhuaXv/z/77DBoU6WkXxxphGF89t+GyxvXf03QbND9yEsKg/TrICQ==
