# Written by sss. The engine's docs/automation.md explains it.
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
