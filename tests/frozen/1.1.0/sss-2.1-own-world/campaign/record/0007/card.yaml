format: 1
campaign: slash-sell-sail-2-1-065565
id: "clara"
name: "Клара"
age: age1nhvwsvffwaszf26u96hvlste2anynl4dwwnp6aut22kcys68q5kswfpq7h
sign: B99xxZlRDeX69BZ3AReKccexjHYtnieQA9OYPcgrlKM=
signature: fLE3PHg3O997rcIH46VjTzO/Axj595RbEoxZ2OjN3YTnouo/iyOQhvvFWRiDcgS6YwvnQiebqIX9GR+9CEckBA==
