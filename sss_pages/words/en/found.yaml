yes_word: "yes"
no_word: "no"
usual:
  folder: my-campaign
  timezone: UTC
  pace: Monday, Thursday
ask:
  language: Language / Язык (en, ru)
  folder: A new folder for the campaign
  game: Which game
  map_for: Generate a map for how many players (Enter keeps the game's own)
  title: The campaign's name
  slavic_names: Give Slavic names, not Western ones, to those whom no player names?
  timezone: Time zone
  pace: Days, or a length
  time: Orders are due at
  open_enrolment: May anyone join without your approval?
  forge: The repository's address (Enter for none)
  forge_kind: Is that server gitea (or Forgejo), or github?
  token: Paste the token; it will not be shown
  blind: Make the campaign blind?
  live_host: The live host's address (no, for none)
  site: The site's address (Enter if you have none yet)
  issues: Take orders in issues too?
  telegram: Telegram bot's name (Enter for none)
  vk: VK community's short name (Enter for none)
  chat_token: Paste the token of {name}; it will not be shown (Enter to leave it as it is)
about:
  folder: Enter takes the answer in brackets. Nothing is made until the last question, and Ctrl+C stops.
  game: "{games}"
  map_for: Keep the game's map, or get a new, even one for {least}–{most} players. Until the start, either can be redrawn on the site.
  timezone: A city or an offset will do, such as London or UTC+5.
  pace: When are orders due? Name days of the week, or give each step a length, such as 48 hours.
  forge: |-
    GitHub or Gitea keeps the campaign and plays its rounds for you. Give an address such as
    https://github.com/YOU/winter-war, and a public repository is made there.
    Without one, the campaign runs on a machine of your own.
  token: "Make a token at {link}{github?, with the scopes repo and workflow|, with write access to repository, user and issue, and to organization if one is to own it}."
  blind: |-
    The host key opens everyone's orders. If you will play yourself, make the campaign blind: that key goes
    straight to the forge, and you never see it. If it is lost, a majority of the players can restore it.
    A Gitea needs a runner for this.
  live_host: A live host is a machine that stays on and runs `sss host`. It answers players at once.
  site: Gitea does not publish sites, so you serve the folder that `sss build` writes.
  issues: Pull requests always work. An issue is easier on a phone, and needs only an account.
  telegram: Players can also send orders to a bot, with no account on the forge. @BotFather makes one; docs/chats.md shows how.
game_row: "  {number}. {name}: {players} players ({id})"
first_deadline: "  A step that opened now would close at {deadline}."
signed_in: "  {url} knows you as {login}, and the address is good."
again: Going on with {folder}, with the answers that you gave before.
working: Pushing the campaign and making the forge's settings…
run_again: "The set-up is not finished. Mend what is named here, and run this again; your answers are kept: sss found {folder}"
done:
  blind: The campaign is ready, and blind. Its host key is with the forge, and was neither shown nor saved.
  host_key: The campaign is ready. The host key is in {file}. It opens everyone's orders and the game cannot go on without it, so keep it secret and keep a copy.
  live: "The links work while the live host runs: sss host -C {folder} --host-key {file}"
  local: They work on this machine only. To let players in, see docs/live-host.md.
  no_site: "The site has no public address yet, so these links work only here, under `sss serve -C {folder}`. Once it has one, run `sss found {folder} --site ADDRESS`."
  players: "For the players: {link}"
  master: "For the master:  {link} (sign in with the key in {file}, and keep a copy of it)"
