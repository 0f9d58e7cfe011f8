import { once } from "node:events";

/** Resolves when it has gone. @param {import("node:child_process").ChildProcess} child */
export async function end(child) {
  if (child.kill()) await once(child, "exit");
}
