# What the check-* scripts share. It moves to the repository's root, gives a directory $work,
# and on exit stops whatever was started with `background`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
work=$(mktemp -d)
started=()

finish() {
  local status=$? log
  if ((${#started[@]})); then
    kill -KILL "${started[@]}" || true
    wait "${started[@]}" || true
  fi 2>/dev/null
  for log in "$work"/*.log; do
    if ((status)) && [[ -s $log ]]; then tail -v -n 20 "$log" >&2; fi
  done
  rm -rf "$work"
}
trap finish EXIT

ok() { echo "ok: $*"; }

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

needs() {
  local tool
  for tool; do command -v "$tool" >/dev/null || fail "$(basename "$0") needs $tool"; done
}

# background NAME COMMAND...: its output goes to $work/NAME.log, and its process id to $pid.
background() {
  "${@:2}" &>"$work/$1.log" &
  pid=$!
  started+=("$pid")
}

# await WHAT COMMAND...: repeats the command until it succeeds.
await() {
  local deadline=$((SECONDS + ${PATIENCE:-120}))
  until "${@:2}" &>"$work/await.log"; do
    ((SECONDS < deadline)) || fail "timed out waiting for $1"
    sleep 0.5
  done
}

# refuses TEXT COMMAND...: the command must fail, and say that text.
refuses() {
  local output
  if output=$("${@:2}" 2>&1); then fail "was accepted: ${*:2}"; fi
  [[ $output == *"$1"* ]] || fail "does not say '$1': $output"
}

# Below the range that the kernel gives to outgoing connections, so that none takes it meanwhile.
free_port() {
  local port
  while port=$((10000 + RANDOM % 20000)) && [[ -n $(ss -Htan "sport = :$port") ]]; do :; done
  echo "$port"
}

http_get() { curl --silent --show-error --fail --noproxy '*' --max-time 10 "$@"; }

# Unpacks what `mvn package` wrote. Its launcher is then $ksql_node.
unpack_archive() {
  local archives=("$root"/target/ksql-node-*.tar.gz) home="$work/a path with spaces"
  [[ ${#archives[@]} == 1 && -e ${archives[0]} ]] || fail "run mvn clean package first"
  mkdir "$home"
  tar -xzf "${archives[0]}" -C "$home" --strip-components=1
  ksql_node=$home/bin/ksql-node
}

# Starts a Kafka in a process of its own, at $broker.
start_broker() {
  needs curl kcat ss
  broker=127.0.0.1:$(free_port)
  background broker env JAVA_OPTS=-XX:TieredStopAtLevel=1 "$ksql_node" --local --queries-file /dev/null \
    --bootstrap-servers "$broker" --state-dir "$work/broker" --http-port -1
  await "the broker" kcat -b "$broker" -L -m 1
}

topic_values() { kcat -b "$broker" -C -t "$1" -e -q -X isolation.level=read_committed; }

views=0
etl_is_right() {
  local failures totals
  failures=$(topic_values failed_views | grep -cxF '{"USER_ID":"b","PAGE":"/CART","STATUS":500}')
  totals=$(topic_values page_totals | tail -n 1)
  echo "$failures failed views, and the totals $totals"
  [[ $failures == "$views" && $totals == "{\"VIEWS\":$((views * 2)),\"BYTES\":$((views * 30))}" ]]
}

# feed_etl PORT [CODEC]: a node runs queries/etl.sql. Sends two more page views, and checks both sinks.
feed_etl() {
  await "the node to be ready" http_get "127.0.0.1:$1/readyz"
  views=$((views + 1))
  # Kafka's clients compress a batch only if it shrinks.
  local padding
  padding=$(printf '%0200d' 0)
  kcat -b "$broker" -P -t page_views -z "${2:-none}" <<END
{"user_id":"a","page":"/cart","status":200,"bytes":10,"padding":"$padding"}
{"user_id":"b","page":"/cart","status":500,"bytes":20,"padding":"$padding"}
END
  await "the right results" etl_is_right
}

forget() { mapfile -t started < <(printf '%s\n' "${started[@]}" | grep -vx "$1"); }

# reap PID: waits for what was started in the background, and returns its exit code.
reap() {
  forget "$1"
  wait "$1"
}

stop() {
  kill -TERM "$1"
  reap "$1" || fail "exit code $? after SIGTERM"
}
