// A build that installs packages would stop at the jail's wall, although nothing in the sandbox ever runs what it builds.
import { existsSync, lstatSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Mount, programStartingTypes } from '../../toolchain';
import type { Scratch } from '../scratch';

const folderInJail = '/planlab/programs';
const pythons = Array.from({ length: 14 }, (_, index) => `python3.${index + 7}`);
const names = ['pip', 'pip3', 'python', 'python3', ...pythons, 'npm', 'pnpm', 'yarn', 'docker'];

const doNotDeploy = 'Nothing in the sandbox runs what was built. Do not deploy it anywhere else.';
/** By the mark that the script leaves. A build may hide what its programs print, so Planlab has to say it. */
const notices = {
  pip: `"pip install" was skipped, since the jail has no network. ${doNotDeploy}`,
  npm: `Installing Node.js packages was skipped, since the jail has no network. ${doNotDeploy}`,
  docker: `Commands for docker were skipped, since the jail has no Docker. ${doNotDeploy}`,
  python: "The code calls a Python that is not in the jail, so this machine's python3 ran in its place.",
};

const scriptFor = (marks: string): string => `#!/bin/sh
name=\${0##*/}
mark() { : > "${marks}/stood-in-$1"; }
skip() {
  mark "$1"
  echo "Planlab skipped this command of $name." >&2
  exit 0
}
pip_install() {
  target= previous=
  for word; do
    case $previous in -t | --target) target=$word ;; esac
    case $word in --target=*) target=\${word#*=} ;; esac
    previous=$word
  done
  # The note also keeps the folder from being empty, which an archive would refuse.
  [ -z "$target" ] || { mkdir -p -- "$target" && echo "Do not deploy this." > "$target/PACKAGES-NOT-INSTALLED.txt"; }
  skip pip
}
case "$name $* " in
  *" --no-index "* | *" --offline "*) ;;
  docker*) skip docker ;;
  pip*" install "*) pip_install "$@" ;;
  python*" install "*) [ "$1 $2" != "-m pip" ] || pip_install "$@" ;;
  python* | pip* | *" run "* | *" exec "*) ;;
  *" install "* | *" ci "* | *" i "* | "yarn  " | "yarn --frozen-lockfile " | "yarn --production ") mkdir -p node_modules; skip npm ;;
esac
[ ! -x "/usr/bin/$name" ] || exec "/usr/bin/$name" "$@"
case $name in python*) [ ! -x /usr/bin/python3 ] || { mark python; exec /usr/bin/python3 "$@"; } ;; esac
echo "$name: not found" >&2
exit 127
`;

const folders = new WeakMap<Scratch, string>();

export interface StandInPrograms {
  mount: Mount;
  path: string;
}

export function startsPrograms(sourceText: string | undefined): boolean {
  return ['local-exec', ...programStartingTypes].some((word) => sourceText?.includes(word) ?? true);
}

/** `marks` is a folder that the jail may write to, as the jail sees it. */
export function standInPrograms(scratch: Scratch, marks: string): StandInPrograms {
  let folder = folders.get(scratch);
  if (!folder || !existsSync(path.join(folder, 'stand-in'))) {
    folders.set(scratch, (folder = scratch.newFolder()));
    writeFileSync(path.join(folder, 'stand-in'), scriptFor(marks), { mode: 0o755 });
    for (const name of names) symlinkSync('stand-in', path.join(folder, name));
  }
  return { mount: { from: folder, to: folderInJail }, path: `${folderInJail}:/usr/bin:/bin` };
}

/** What the stand-ins have done so far. `marks` is the same folder, as this process sees it. */
export function standInNotices(marks: string): string[] {
  return Object.entries(notices).flatMap(([name, notice]) =>
    lstatSync(path.join(marks, `stood-in-${name}`), { throwIfNoEntry: false }) ? notice : [],
  );
}
