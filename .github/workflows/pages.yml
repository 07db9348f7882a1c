# Publishes the site. First set Settings > Pages > Source to "GitHub Actions". See docs/hosting.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run -s biopsy -- bundle --out site --models "$MODELS" --address "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          # An optional repository variable: the models to host too, with commas between them.
          MODELS: ${{ vars.MODELS }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
