"""The CI workflows of a campaign: the one source for `sss init` and for this checkout's own.

After a change, run `python -m sss_pages.store.workflows` in the checkout's root.
"""

from pathlib import Path

INTAKE = "intake.yml"
RESOLVE = "resolve.yml"
PUBLISH = "publish.yml"
AMEND = "amend.yml"
FOLDER = ".github/workflows"
# GitHub's Actions policy is an allow-list, so it has to name every trigger of the intake workflow.
INTAKE_EVENTS = ("pull_request_target", "workflow_dispatch")
KEY_ENVIRONMENT = "host"
KEY_SECRET = "SSS_HOST_KEY"

_PARTS = {
    "PREPARE": """\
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
    pip install --quiet --no-deps --requirement requirements.txt .""",
    "PERMISSIONS": """\
permissions:
  contents: write # commit orders and results
  pull-requests: write # answer and close
  issues: write # announce
  actions: write # the token's own pushes start no workflow, so sss starts the next one""",
    "SECRETS": """\
GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
SSS_HOST_KEY: ${{ secrets.SSS_HOST_KEY }}
SSS_DISCORD_WEBHOOK: ${{ secrets.SSS_DISCORD_WEBHOOK }}
SSS_TELEGRAM_TOKEN: ${{ secrets.SSS_TELEGRAM_TOKEN }}
SSS_TELEGRAM_CHAT: ${{ secrets.SSS_TELEGRAM_CHAT }}""",
}

_INTAKE = """\
name: Intake

# Only pull_request_target may answer a fork. It is safe here: the job checks out the default branch alone,
# sss reads a pull request as data and never runs it, and the host key is out of this job's reach.
on: # zizmor: ignore[dangerous-triggers]
  pull_request_target:
    types: [opened, reopened, synchronize, edited]
  workflow_dispatch:
    inputs:
      approve:
        description: Number of a joining player's pull request to accept (optional)
        type: string

permissions: {}

# Every run handles all open pull requests, so a cancelled one loses nothing. An approval is never cancelled.
concurrency:
  group: intake-${{ inputs.approve }}

jobs:
  admit:
    name: Admit orders
    if: ${{ !github.event.repository.fork }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write # commit the envelopes
      pull-requests: write # answer and close
      actions: write # the token's own pushes start no workflow, so sss starts the next one
    steps:
      PREPARE
      - name: Admit
        if: steps.campaign.outputs.found
        run: sss admit ${APPROVE:+--approve "$APPROVE"}
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          APPROVE: ${{ inputs.approve }}
"""

_RESOLVE = """\
name: Resolve

# The deadline is in the campaign's record, not here. Each trigger only asks whether anything is due.
on:
  schedule:
    - cron: "7 * * * *"
  workflow_dispatch:
  issue_comment:
    types: [created]
  push:
    paths: [campaign/**, orders/**]

permissions: {}

concurrency:
  # A comment elsewhere, or a push to another branch, must not displace a run that is waiting.
  group: resolve-${{ github.ref }}-${{ github.event.issue.number }}

jobs:
  resolve:
    name: Resolve what is due
    if: >-
      !github.event.repository.fork
      && (github.event_name != 'push' || github.ref_name == github.event.repository.default_branch)
      && (github.event_name != 'issue_comment' || contains(github.event.issue.body, '<!-- sss step '))
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment: host
    PERMISSIONS
    steps:
      PREPARE
      - name: Resolve
        if: steps.campaign.outputs.found
        run: sss resolve
        env:
          SECRETS
"""

_PUBLISH = """\
name: Publish

# A workflow of its own, so that it runs at the new commit: Pages ignores a second deployment of one commit.
on:
  workflow_dispatch:
  push:

permissions: {}

concurrency:
  group: publish-${{ github.ref }}

jobs:
  build:
    name: Build the site
    if: >-
      !github.event.repository.fork && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    outputs:
      built: ${{ steps.campaign.outputs.found }}
    steps:
      PREPARE
      - name: Build
        if: steps.campaign.outputs.found
        run: sss build
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        if: steps.campaign.outputs.found
        with:
          path: site

  deploy:
    name: Deploy to Pages
    needs: build
    if: needs.build.outputs.built
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    permissions:
      pages: write # deploy
      id-token: write # prove where the deployment comes from
    steps:
      - uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
        id: deployment
"""

_AMEND = """\
name: Amend

# Only those who may write to the repository can start this. Its inputs are shown in the public log.
on:
  workflow_dispatch:
    inputs:
      act:
        description: The act (docs/amendments.md in the engine explains each)
        type: choice
        options: [pause, resume, deadline, seat, bot, key, set-aside, correct, rules, replay, end]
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
    PERMISSIONS
    steps:
      PREPARE
      - name: Amend
        if: steps.campaign.outputs.found
        # xargs splits at spaces and honours quotes, but expands and runs nothing.
        run: xargs sss amend "$AMEND_ACT" --reason="$AMEND_REASON" <<< "$AMEND_ARGUMENTS"
        env:
          AMEND_ACT: ${{ inputs.act }}
          AMEND_ARGUMENTS: ${{ inputs.arguments }}
          AMEND_REASON: ${{ inputs.reason }}
          SECRETS
"""


def workflow_files() -> dict[str, str]:
    """Each workflow's text, by its path from the repository's root."""
    outlines = {INTAKE: _INTAKE, RESOLVE: _RESOLVE, PUBLISH: _PUBLISH, AMEND: _AMEND}
    return {f"{FOLDER}/{name}": _filled(outline) for name, outline in outlines.items()}


def _filled(outline: str) -> str:
    lines = ["# Written by sss. The engine's docs/automation.md explains it."]
    for line in outline.splitlines():
        indent = line.removesuffix(line.lstrip())
        lines += [indent + part for part in _PARTS.get(line.strip(), line.lstrip()).split("\n")]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for path, content in workflow_files().items():
        Path(path).write_text(content, encoding="utf-8")
