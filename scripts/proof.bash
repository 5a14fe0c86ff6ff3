# What chaos and many-queries share.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# prove CLASS ARGUMENT...: compiles the tests, and runs a class of io.ksqlnode.proof in an empty
# directory, which is kept if it fails.
prove() {
  local out=$root/target/proof work
  mvn -B -q -f "$root/pom.xml" -Dquick "-Dtarget.directory=$out" \
    test-compile dependency:build-classpath "-Dmdep.outputFile=$out/jars" >&2
  work=$(mktemp -d)
  if ! java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$out/test-classes:$out/classes:$(<"$out/jars")" \
    "io.ksqlnode.proof.$1" "$work" "${@:2}"; then
    echo "FAILED: the nodes' logs are in $work" >&2
    exit 1
  fi
  rm -rf "$work"
}
