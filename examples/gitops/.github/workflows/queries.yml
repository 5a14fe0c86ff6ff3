name: queries

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  IMAGE: ${{ vars.KSQL_NODE_IMAGE }}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          # A pull request is checked out as a merge, whose first parent is its base.
          fetch-depth: 2
          persist-credentials: false

      - name: Put ksql-node on the path
        run: |
          cat >"$RUNNER_TEMP/ksql-node" <<'END'
          #!/bin/sh
          exec docker run --rm --user "$(id -u)" --volume "$PWD:/repo" --workdir /repo "$IMAGE" "$@"
          END
          chmod +x "$RUNNER_TEMP/ksql-node"
          echo "$RUNNER_TEMP" >>"$GITHUB_PATH"

      - name: Validate
        run: ksql-node validate --queries-file queries --format github

      - name: Test
        run: ksql-node test tests

      # Compares files with files, so it needs no credentials. A breaking change fails it.
      - name: Plan
        if: github.event_name == 'pull_request'
        run: |
          git worktree add --quiet --detach .base HEAD^1
          status=0
          ksql-node plan --queries-file queries --against .base/queries --format markdown >plan.md || status=$?
          cat plan.md >>"$GITHUB_STEP_SUMMARY"
          exit "$status"

      # The token of a fork's pull request cannot comment. Its plan is in the run's summary.
      - name: Comment
        if: ${{ !cancelled() && hashFiles('plan.md') && !github.event.pull_request.head.repo.fork }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: gh pr comment "$NUMBER" --body-file plan.md --edit-last --create-if-none

  deploy:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-latest
    environment: production
    concurrency: production
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Deploy
        env:
          KUBECONFIG: ${{ runner.temp }}/kubeconfig
          CREDENTIALS: ${{ secrets.KUBECONFIG }}
        run: |
          (umask 077 && printenv CREDENTIALS >"$KUBECONFIG")
          files=()
          for file in queries/*.sql; do
            name=$(basename "$file")
            files+=(--set-file "queries.${name//./\\.}=$file")
          done
          helm upgrade --install orders deploy/chart --namespace orders --create-namespace \
            --values deploy/production.yaml "${files[@]}" --set-string "label=$GITHUB_SHA" --wait --timeout 15m
