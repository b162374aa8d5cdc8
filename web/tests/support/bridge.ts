/** The real engine for tests that have no browser. */

import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PYTHON, ROOT } from "../../build/paths.ts";

export function startBridge() {
  const python = spawn(PYTHON, [join(import.meta.dirname, "bridge.py")], {
    env: { ...process.env, PYTHONPATH: join(ROOT, "src"), PYTHONUTF8: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  return {
    async ask(operation: string, args: object) {
      python.stdin.write(`${operation} ${JSON.stringify({ lang: "en", ...args })}\n`);
      return JSON.parse((await answers.next()).value);
    },
    stop: () => void python.stdin.end(),
  };
}
