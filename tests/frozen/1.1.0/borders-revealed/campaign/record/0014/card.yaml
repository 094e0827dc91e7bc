format: 1
campaign: bitva-za-granitsy-0d59aa
id: "anna"
name: "Анна"
age: age1us83v8avuu8szhw7p9z69tqvn37wes3rwpc5q3zhnwmadc478c9sf96ctv
sign: QKAzEEhPMlAHBasRrYgGxe+XmML+11HIbWrJb2j641I=
signature: DkWxApXvujsqoHw0MASgi+98x8VNJ246uZBYswRAcSaUrE3AQqqLZNI7WQQjWVf66DQtvyY68vSQRhtLRLM0BA==
