# Written by sss. The engine's docs/automation.md explains it.
name: Amend

# Only those who may write to the repository can start this. Its inputs are shown in the public log.
on:
  workflow_dispatch:
    inputs:
      act:
        description: The act (docs/amendments.md in the engine explains each)
        type: choice
        options: [tell, give, take, roll, event, reopen, join, join-bot, pause, resume, deadline, seat, bot, key, master-key, set-aside, correct, rules, replay, end]
        required: true
      arguments:
        description: Its arguments, quoted as on a command line. They are public, so no secrets
        type: string
      reason:
        description: The reason, for the chronicle
        type: string
        required: true

permissions: {}

# A group for each run: an amendment that waits its turn must never be cancelled.
concurrency:
  group: amend-${{ github.run_id }}

jobs:
  amend:
    name: Amend the campaign
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment: host
    permissions:
      contents: write # commit orders and results
      pull-requests: write # answer and close
      issues: write # announce
      actions: write # the token's own pushes start no workflow, so sss starts the next one
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Look for a campaign
        id: campaign
        run: if [ -f campaign/campaign.yaml ]; then echo "found=yes" >> "$GITHUB_OUTPUT"; fi
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        if: steps.campaign.outputs.found
        with:
          python-version: "3.13"
      - name: Install the campaign's own engine
        if: steps.campaign.outputs.found
        run: |
          # Only a campaign on a ruleset from another package has this file.
          if [ -f campaign/requirements.txt ]; then pip install --quiet -r campaign/requirements.txt; fi
          if [ -d engine ]; then cd engine; fi
          pip install --quiet --no-deps --requirement requirements.txt .
      - name: Amend
        if: steps.campaign.outputs.found
        # xargs splits at spaces and honours quotes, but expands and runs nothing.
        run: xargs sss amend "$AMEND_ACT" --reason="$AMEND_REASON" <<< "$AMEND_ARGUMENTS"
        env:
          AMEND_ACT: ${{ inputs.act }}
          AMEND_ARGUMENTS: ${{ inputs.arguments }}
          AMEND_REASON: ${{ inputs.reason }}
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          SSS_HOST_KEY: ${{ secrets.SSS_HOST_KEY }}
          SSS_DISCORD_WEBHOOK: ${{ secrets.SSS_DISCORD_WEBHOOK }}
          SSS_TELEGRAM_TOKEN: ${{ secrets.SSS_TELEGRAM_TOKEN }}
          SSS_TELEGRAM_CHAT: ${{ secrets.SSS_TELEGRAM_CHAT }}
          SSS_VK_TOKEN: ${{ secrets.SSS_VK_TOKEN }}
          SSS_VK_CHAT: ${{ secrets.SSS_VK_CHAT }}
