site:
  story: {since: "С хода {began}", to_the_end: "С хода {began} и до конца", between: "Ходы {began}–{ended}", during: "Ход {began}"}
