site:
  story: {since: "From day {began}", to_the_end: "From day {began} to the end", between: "Days {began}–{ended}", during: "Day {began}"}
