name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: release

jobs:
  # While changesets wait, this keeps a pull request with the new versions. Once that is merged, it lists what to publish.
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    outputs:
      folders: ${{ steps.unpublished.outputs.folders }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run build
      - id: changesets
        uses: changesets/action@v1
        with:
          version: npm run repo -- version
          title: Version the packages
          commit: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
      - id: unpublished
        if: steps.changesets.outputs.hasChangesets == 'false'
        run: |
          folders="$(node tooling/bin/repo.js unpublished)"
          echo "folders=$folders" >> "$GITHUB_OUTPUT"

  test:
    needs: plan
    if: needs.plan.outputs.folders != '' && needs.plan.outputs.folders != '[]'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test

  publish:
    needs: [plan, test]
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      contents: read
      id-token: write
    strategy:
      fail-fast: false
      matrix:
        folder: ${{ fromJSON(needs.plan.outputs.folders) }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Publish with provenance
        run: |
          if [ -n "$NPM_TOKEN" ]; then
            registry="$(npm config get registry --loglevel=error)"
            npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          fi
          npm run repo -- publish "$FOLDER" --provenance
        env:
          FOLDER: ${{ matrix.folder }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
