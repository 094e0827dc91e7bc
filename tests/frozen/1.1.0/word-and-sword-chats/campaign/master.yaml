format: 1
age: age1r9x4r9f92xuzjpz4nrwmjfj2ldx5f3qh5tteeflcxppv3unk8qksgugera
sign: +gw6AE7D33MY8U1jNW0srtH2/5jribMKLyRnLuYsp7E=
blind: false
