#!/usr/bin/env bash
# ranks.sh POUNCE POUNCE_MPI: pounce-mpi under the real mpirun.
set -euo pipefail
pounce=$1 pounce_mpi=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
# Shared memory alone, so that the test needs no network.
launch=(mpirun --oversubscribe --mca pml ob1 --mca btl "self,vader" --mca mpi_yield_when_idle 1)
build=(snails tables build SCRvSCR --results-only)

fail() { echo "FAILED: $*" >&2 && exit 1; }

"$pounce" "${build[@]}" --dir alone >alone.log
for ranks in 1 2 4 7; do
  "${launch[@]}" -n "$ranks" "$pounce_mpi" "${build[@]}" --dir "ranks$ranks" >ranks.log
  diff -r alone "ranks$ranks" || fail "$ranks ranks wrote other files"
  (($(wc -l <ranks.log) == $(wc -l <alone.log))) || fail "$ranks ranks printed other lines"
done

prove=(snails proof build --from '7/3s3/3c3/7/7/7/CR1S3 w' --placements all)
"$pounce" "${prove[@]}" --dir proof >/dev/null
"${launch[@]}" -n 3 "$pounce_mpi" "${prove[@]}" --dir proof3 >ranks.log
diff -r proof proof3 || fail "three ranks wrote another proof"
[[ $(grep -c -x draw ranks.log) == 1 ]] || fail "three ranks said: $(cat ranks.log)"

# With so little memory the blocks live in the checkpoint. One rank may write no more than a part of
# that, so it fails in the middle of the work, whatever the timing.
cp -r alone broken
rm broken/SCRvSCR.pwt
on_disk=("$pounce_mpi" "${build[@]}" --dir broken --memory 44M --threads 1)
# shellcheck disable=SC2016  # The inner shell expands this.
if "${launch[@]}" -n 1 "${on_disk[@]}" : -n 1 bash -c 'ulimit -f 40000; exec "$@"' - "${on_disk[@]}" \
  >broken.log 2>&1; then
  fail "the job went on without a rank"
fi
grep -q 'cannot write broken/SCRvSCR.pwt.checkpoint' broken.log || fail "$(cat broken.log)"
[[ -s broken/SCRvSCR.pwt.checkpoint ]] || fail "no checkpoint is left"
"${launch[@]}" -n 3 "${on_disk[@]}" >/dev/null
diff -r alone broken || fail "the resumed job wrote other files"

# mpirun binds a lone rank to one core. It keeps to that only if the user asked for it.
threads_under() {
  rm -rf bound
  "${launch[@]}" -n 1 "${@:2}" "$pounce_mpi" snails tables build SvS --results-only --dir bound \
    ${1:+--threads "$1"} 2>&1 | grep 'Rank 0'
}
for threads in "" 2; do
  unbound=$(threads_under "$threads" --bind-to none)
  [[ $(threads_under "$threads") == "$unbound" ]] || fail "a rank stayed on one core"
done
[[ $(threads_under 2 --bind-to hwthread) == *"only 1 core"* ]] ||
  fail "a bound rank did not say so"

expect_refusal() {
  local status=0
  "${launch[@]}" -n 3 "$pounce_mpi" "${@:3}" >refusal.log 2>&1 || status=$?
  ((status == $1 && $(grep -c -e "$2" refusal.log) == 1)) || fail "$status: $(cat refusal.log)"
}
expect_refusal 2 'add --results-only' snails tables build SCvS --dir refused
expect_refusal 2 'only commands' maze solve
expect_refusal 3 'even from disk' "${build[@]}" --dir refused --memory 1M
