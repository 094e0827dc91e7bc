site:
  story: {since: "День {began} и далее", to_the_end: "День {began} и до конца игры", between: "Дни {began}–{ended}", during: "День {began}"}
