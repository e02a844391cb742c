# Copy this to .github/workflows, set HEADERS, and set the repository variable ACCORD_REPOSITORY to Accord's git address.
name: API gate

on: pull_request

permissions:
  contents: read

env:
  HEADERS: include
  WAIVERS: api-waivers.toml

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - name: Install Accord
        env:
          REPOSITORY: ${{ vars.ACCORD_REPOSITORY }}
        run: |
          sudo apt-get update && sudo apt-get install --yes libclang-dev
          git clone --depth 1 "${REPOSITORY:?set the repository variable ACCORD_REPOSITORY}" "$RUNNER_TEMP/accord"
          echo "$RUNNER_TEMP/accord" >> "$GITHUB_PATH"
      - name: Refuse breaking changes
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          gate=(accord diff "git:$BASE" "$HEADERS")
          if [ -f "$WAIVERS" ]; then gate+=(--waivers "$WAIVERS"); fi
          "${gate[@]}" --format markdown >> "$GITHUB_STEP_SUMMARY" || [ $? -eq 1 ]
          "${gate[@]}" --format github
