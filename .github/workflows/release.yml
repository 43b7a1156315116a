name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    env:
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Build, if the tag is the version
        run: >-
          npm run release -- "$RELEASES/download/$TAG/module.zip"
          --manifest "$RELEASES/latest/download/module.json" --tag "$TAG"
      - name: Publish
        run: gh release create "$TAG" dist/module.json dist/module.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
