format: 1
unequal_teams: yes
