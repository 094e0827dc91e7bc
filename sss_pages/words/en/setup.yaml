level: {ok: ok, note: note, fault: fault}
failed: "{missing} {cause}"
unchecked: "Could not check this: {what} {cause}"
created: "Made the public repository {url}"
site:
  ok: "The site is being published[ at {site}]"
  missing: "The site is not published yet. Start the Publish workflow."
gitea: "Gitea needs a runner for the workflows, and has no Pages. The organiser's guide shows how to run from cron and publish the site instead."
branch:
  ok: "{branch} is the default branch."
  missing: "{branch} is not the repository's default branch, and workflows run only from that one. Push it, and make it the default in the repository's settings."
not_fork:
  ok: "The repository is not a fork."
  missing: "The repository is a fork, where the workflows do nothing. Push the campaign to a new repository of its own."
key:
  ok: "The host key is stored as the secret {secret}."
  missing: "The secret {secret} is missing, so no step can resolve. “sss setup” stores it."
blind_key:
  ok: "The forge holds the host key as the secret {secret}."
  missing: "The secret {secret} is missing, so no step can resolve. Before the start “sss setup” makes a new key; after it, the players restore it with “sss share” and “sss recover”."
webhook:
  ok: "The secret {secret} is stored."
  missing: "The secret {secret} is not stored."
issues:
  ok: "Issues are on, for announcements."
  missing: "Issues are off, so steps cannot be announced. “sss setup” turns them on."
pages:
  ok: "Pages is published by the workflow."
  missing: "Pages is not set to be published by a workflow. “sss setup” does that; or choose GitHub Actions under Settings > Pages."
policy:
  ok: "The Actions policy lets pull requests start the intake."
  missing: "No Actions policy allows pull_request_target and issues for intake.yml, so orders wait for the next run of Resolve. “sss setup” adds one; or see Settings > Actions > Policies."
workflow:
  ok: "The workflow {workflow} is on."
  missing: "The workflow {workflow} is off or was never pushed. “sss setup” pushes it and turns it on."
unlimited: "Interactions with the repository are not limited."
closed:
  private: "The repository is private, so only those invited to it can send orders, and on GitHub's free plan it has no site. Make it public in its settings: the orders are encrypted."
  archived: "The repository is archived, so it takes no orders. Unarchive it in its settings."
  pulls_off: "Pull requests are off, so no orders can arrive. Turn them on in the repository's settings."
  collaborators: "Only collaborators may open pull requests, so players cannot send orders. Allow all users under Settings > General > Features."
  interactions: "An interaction limit keeps players from opening pull requests. Lift it under Settings > Moderation options."
  new_accounts: "An interaction limit is on: a player whose account is less than a day old cannot send anything yet."
