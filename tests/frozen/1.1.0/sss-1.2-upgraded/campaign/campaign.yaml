format: 1
# These two never change.
id: slash-sell-sail-1-2-a-ca-20c5d4
ruleset: sss-1.2

title: "Slash, Sell, Sail 1.2: a campaign played by bots"
language: en           # of answers to pull requests, and the site's first page: en or ru
description: ""        # Markdown for the home page
enrolment: approved    # or open, to accept joining players at once
bot_after_misses: 0    # a bot keeps the seat warm after so many misses in a row; 0 is never
max_revisions: 20      # envelopes that one player may send for one step

schedule:
  timezone: UTC          # such as Europe/London or America/New_York
  days: Monday, Thursday # or replace `days` and `time` by a step's length: `every: 48 hours`
  time: "20:00"
  minimum: 24 hours      # players always get at least this long to answer
  early: yes             # do not wait for the deadline once everyone's orders are final
  quiet: []              # days off, such as [2027-03-08, 2027-12-30..2028-01-02]
