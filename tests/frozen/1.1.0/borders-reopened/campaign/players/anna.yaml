format: 1
campaign: bitva-za-granitsy-ca02d0
id: "anna"
name: "Анна"
age: age1lsre9wvdzcuu7wfs3kwq2cpwrcw6m4kdy6pujzayk6ap4fj9e9uqj96acn
sign: ufgu8rLo3nZVqOf6paKyVsrxN4wsPFRGtalHuR4bw/o=
signature: WmpmXH2TcDbcVdK+EJyXjRCNususLQ0aH6jM/jeFOITzU8GkTGTY2t9TxKYLdGeVcGuKyBk0tbfxKiJXhjgICA==
