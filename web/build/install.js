// Installs the packages of the lock file, unless they are there already. Plain JavaScript: it runs before Vite.

import { spawnSync } from "node:child_process";

const npm = (command, stdio) => spawnSync(`npm ${command}`, { shell: true, stdio }).status ?? 1;

// As "engines" in package.json. Under another Node, npm leaves out Rolldown's binary without a word.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`The page takes Node.js 20.19+ or 22.12+ to build, and this is ${process.versions.node}.`);
  process.exit(1);
}

// npm does not count that binary as missing, so Rolldown is tried, in a process that lets go of its files.
const loadsRolldown = () => spawnSync(process.execPath, ["-e", "import('rolldown')"]).status === 0;

if (npm("ls --depth=0 --include=dev", "ignore") !== 0 || !loadsRolldown()) {
  process.exit(npm("ci --ignore-scripts --include=dev --no-audit --no-fund", "inherit"));
}
