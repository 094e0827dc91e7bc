in_review: "Not accepted: the orders for this step are closed, and the master is reading petitions. Whatever {player} sent earlier counts."
