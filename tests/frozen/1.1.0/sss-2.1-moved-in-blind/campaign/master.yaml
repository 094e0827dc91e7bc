format: 1
age: age1vxxveec83k58f7gqgfe22vkdzrhvuumkhdyxnfndftc8nzk35a0qqjzsj0
sign: iQ9vCUGTot/JE4Wvq3RD4CvCWxmY2pt85ZNqUzgq+dM=
blind: true
