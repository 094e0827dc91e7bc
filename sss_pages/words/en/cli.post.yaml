post:
  opened: The pull request is open. It will be answered and closed within minutes.
  verified: "Between rounds: {letters} {letters|letter|letters} and {speeches} {speeches|speech|speeches}, each signed by its sender. What a letter says, and to whom, only its readers can check."
