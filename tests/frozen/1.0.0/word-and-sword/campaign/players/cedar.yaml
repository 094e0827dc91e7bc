format: 1
campaign: slovom-i-mechom-kampaniy-535805
id: "cedar"
name: "Кедр"
age: age18rv9fzvgwutwvu8qs3tlqmy9ju2gw4dj3qtrue6vau67m8ugtqxs5954xa
sign: 5FI3hnfhDnxKlb5a/EUZO1drrefBz7xwKQyP4Y3SZ7o=
signature: g+v84cbEyMKjwyghfO7QiLp02034aKN537UH3fS5/yg1xpN6ZLqWaRuDekJKFDYsNB2QdFrLDw3r7CUly5oiBA==
