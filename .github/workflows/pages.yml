name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: ~/.cache/locks-and-rockets
          key: tools-${{ hashFiles('Cargo.lock', 'package-lock.json', 'scripts/**') }}
      # Pinned, so that a new compiler's lints cannot stop a deployment.
      - run: rustup default 1.95.0 && rustup component add clippy rustfmt
      - run: scripts/test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
