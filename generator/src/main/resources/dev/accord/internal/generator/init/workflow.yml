name: accord

on: [push, pull_request]

permissions:
  contents: read

jobs:
  accord:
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
          git clone --depth 1 "${REPOSITORY:?set the repository variable ACCORD_REPOSITORY}" "$RUNNER_TEMP/accord"
          echo "$RUNNER_TEMP/accord" >> "$GITHUB_PATH"
      - name: Check the spec
        run: |
          accord check spec --strict
          accord fmt spec --check
      - name: Refuse breaking changes
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          if git cat-file -e "$BASE:spec"; then accord diff "git:$BASE" spec --format github; fi
      - name: Check that the headers match the spec
        run: |
          make -C provider headers
          git add --intent-to-add provider/include
          git diff --exit-code provider/include
      - name: Judge the provider
        run: |
          make -C provider
          accord conform spec --provider c:provider/libprovider.so
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: accord-report
          path: accord-report
          if-no-files-found: ignore
