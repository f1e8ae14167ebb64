# Publishes the book. In the repository's settings, under Pages, the source must be GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:13 # Its apt has a compiler for C23.
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates && git config --system safe.directory '*'
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The steps are commits.
          persist-credentials: false
      - run: ./build.sh book
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/book

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
