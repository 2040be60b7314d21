#!/bin/sh
# The script of action.yml: fetches the history that the check needs, and runs it with annotations.
set -eu

fail() {
  echo "::error title=cc-os::$1"
  exit 2
}

launcher=$(cd "$(dirname "$0")/.." && pwd)/bin/cc-os
# setup-deno keeps the usual name when the runner already has this version.
CC_OS_DENO=$(command -v cc-os-deno || echo deno)
export CC_OS_DENO

set -- check --format github
case $INPUT_STRICT in
  true) set -- "$@" --strict ;;
  false) ;;
  *) fail "The input strict must be true or false." ;;
esac

cd -- "$INPUT_WORKING_DIRECTORY" || fail "The input working-directory names no folder."
head=$(git rev-parse --verify HEAD) ||
  fail "There is no git checkout here. Add actions/checkout before this step."

full_history="Add 'with: { fetch-depth: 0 }' to the actions/checkout step."
if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
  git fetch --quiet --no-tags --unshallow origin "$head" ||
    fail "The checkout is shallow, and its history could not be fetched. $full_history"
fi

if [ "$INPUT_SINCE" ]; then
  if git show-ref --quiet --verify "refs/remotes/origin/$INPUT_SINCE"; then
    base=origin/$INPUT_SINCE
  elif git rev-parse --quiet --verify --end-of-options "$INPUT_SINCE^{commit}" >/dev/null; then
    base=$INPUT_SINCE
  elif git fetch --quiet --no-tags -- origin "$INPUT_SINCE"; then
    base=$(git rev-parse --short FETCH_HEAD)
  else
    fail "The base to compare with could not be fetched. Check the input since. $full_history"
  fi
  set -- "$@" --since "$base"
fi

set -- "$@" --
while read -r path; do
  if [ "$path" ]; then set -- "$@" "$path"; fi
done <<END
$INPUT_PATHS
END
exec sh "$launcher" "$@"
