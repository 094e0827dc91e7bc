title: A lone picker takes the whole crop
rulesets: [orchards]
given: {apples: {anna: 1, boris: 0}}
orders: {anna: [pick: hill], boris: [pick: brook]}
expect:
  state: {apples: {anna: 6, boris: 3}}
---
title: When two meet, the lot gives the crop to one
rulesets: [orchards]
given: {apples: {anna: 0, boris: 0}}
orders: {anna: [pick: hill], boris: [собрать: Холм]}
dice: {quarrel/hill: [2]}
expect:
  state: {apples: {anna: 0, boris: 5}}
  fates: {anna: [lapsed outdone], boris: [done]}
