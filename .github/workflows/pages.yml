name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # Only the default branch is published, whatever its name.
  PUBLISH: ${{ github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}

# One run at a time for each branch, so that an older build is never published over a newer one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    # Later runners have no conda, from which scripts/toolchain.sh takes its tools.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    outputs:
      publish: ${{ env.PUBLISH }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Keep the tools between runs
        uses: actions/cache@v5
        with:
          path: ~/.cache/blox-battle-line
          key: tools-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('scripts/toolchain.sh', 'Cargo.toml') }}
      - name: Keep the compiled dependencies between runs
        uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: build-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('scripts/toolchain.sh', 'Cargo.toml', 'Cargo.lock') }}
      - name: Run every check, and build dist/
        run: scripts/test
      - name: Check that Pages is switched on
        id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      - name: Give the preview card the site's address
        if: env.PUBLISH == 'true'
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: node scripts/stamp.js dist "$ADDRESS"
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: test
    if: needs.test.outputs.publish == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
