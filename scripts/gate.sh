#!/usr/bin/env bash
# Refuses a change that breaks the shipped specs or the public Java API of a release: that in RELEASED, or the argument.
# It compares the jars that Maven last packaged.
set -euo pipefail

cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
# shellcheck source=scripts/jdk.sh
. scripts/jdk.sh
use_jdk

released=${1:-$(sed 's/#.*//' RELEASED | tr -d '[:space:]')}
if [ -z "$released" ]; then
  echo "gate: RELEASED names no revision, so nothing was compared."
  exit 0
fi

status=0
waivers=()
[ ! -f spec/waivers.toml ] || waivers=(--waivers spec/waivers.toml)
./accord diff "git:$released" spec "${waivers[@]}" || status=$?
[ "$status" -le 1 ] || exit "$status"

old=$(mktemp -d)
trap 'rm -rf "$old"' EXIT
git archive "$released" | tar -x -C "$old"
mvn --batch-mode --quiet --file "$old/pom.xml" --projects conformance --also-make -Dmaven.test.skip=true package ||
  missing "$released does not build"
mvn --batch-mode --quiet --non-recursive dependency:copy -DoutputDirectory="$old" -Dmdep.stripVersion -Dmdep.stripClassifier \
  -Dartifact=com.github.siom79.japicmp:japicmp:0.26.1:jar:jar-with-dependencies ||
  missing "Maven could not fetch japicmp"

# The jars that have public packages, in the form that japicmp takes.
jars() {
  find "$1"/{runtime,spec,reference-impl,conformance}/target -maxdepth 1 -name 'accord-*.jar' | paste -s -d ';'
}

"$JAVA_HOME/bin/java" -jar "$old/japicmp.jar" --old "$(jars "$old")" --new "$(jars "$PWD")" \
  --exclude 'dev.accord.internal' --ignore-missing-classes --only-incompatible \
  --error-on-binary-incompatibility --error-on-source-incompatibility || status=1
exit "$status"
