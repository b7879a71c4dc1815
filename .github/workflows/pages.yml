# Publishes the offline app. In a fork, first set Settings > Pages > Source to "GitHub Actions".
name: Offline app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v7
      - id: pages
        uses: actions/configure-pages@v6
      - run: uv run --no-dev barnabasky build-web -o site --site "$ADDRESS/"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
      - name: Show the address
        env:
          ADDRESS: ${{ steps.deployment.outputs.page_url }}
        run: |
          echo "::notice title=Adresa aplikace · The app's address::$ADDRESS"
          cat >> "$GITHUB_STEP_SUMMARY" <<TEXT
          ## $ADDRESS

          Hotovo. Otevřete tuto adresu v telefonu a zvolte *Přidat na plochu*.

          Done. Open this address on the phone and choose *Add to Home Screen*.
          TEXT
