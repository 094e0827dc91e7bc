format: 1
campaign: slash-sell-sail-1-2-kamp-e66359
id: "alder"
name: "Ольха"
age: age1yxnamvuecgvzpqkwxdsfqe93ap5kdger5xukhzvzq562kfmmrc3qp80x9q
sign: +WSTl2vtNbVMZAb1crdX+LdVKTVoHf44BzOjexc0Q2w=
signature: aBls/KdOdqv6UDvXNLr7YhFIvzmOVNjRKngxE4VZkptZlwgWZj4rmGq645D/6GZ6tyWng9u4pmoLn7MBBX+ECA==
