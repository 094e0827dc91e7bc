nav: {stories: Stories}
round:
  epilogue: Epilogue
  routine: "The small news in full ({n})"
  threads: "Stories that go on in this round:"
home:
  leaders_team: "{players:team} {others?share the lead|leads}"
  winners_team: "{players:team} {others?share the victory|has won}"
  so_far: The story so far
  all_stories: All the stories
  epilogue: Read the epilogue
story:
  since: "From round {began}"
  to_the_end: "From round {began} to the end"
  between: "Rounds {began}–{ended}"
  during: "Round {began}"
  none: Nothing has yet grown into a story.
  minor: "Lesser stories ({n})"
  turns: Turning points
  course: How it went
  revealed: What was really going on
  related: Stories that cross this one
house:
  last_leader: Last ruler
  story: Its story
  lands: Lands over time
  held: "Most held: {peak}. Now: {last}."
  gained: "Gained:"
  lost: "Lost:"
