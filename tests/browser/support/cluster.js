import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./player.js";
import { printedAddress } from "./site.js";
import { PROGRAM } from "./words.js";

/** Two servers on a PostgreSQL of their own. */
export class Cluster {
  servers = [];
  #folder = mkdtempSync(join(tmpdir(), "wordtwirl-"));
  #cleanUps = [];

  async start() {
    const database = ["--database", this.startDatabase()];
    this.servers = await Promise.all([this.serve(database), this.serve(database)]);
  }

  /** A server that can be killed, and started again at its address. With no options it is on SQLite. */
  async serve(options = []) {
    let child;
    const start = (address) => {
      child = this.#run(["serve", "--listen", address, ...options]);
      return printedAddress(child);
    };
    const url = await start("127.0.0.1:0");
    let isUp = true;
    return {
      url,
      isUp: () => isUp,
      kill() {
        isUp = false;
        return child.kill("SIGKILL") && once(child, "exit");
      },
      async restart() {
        await start(new URL(url).host);
        isUp = true;
      },
    };
  }

  stop() {
    for (const cleanUp of this.#cleanUps) cleanUp();
    this.stopDatabase();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  startDatabase() {
    return execFileSync("scripts/postgres", ["start", this.#folder], { encoding: "utf8" }).trim();
  }

  stopDatabase() {
    execFileSync("scripts/postgres", ["stop", this.#folder]);
  }

  /** Gives an address that leads to the first of these servers that is up. */
  async proxy(servers) {
    const proxy = createServer((near) => {
      const far = connect(new URL(servers.find((it) => it.isUp()).url).port, "127.0.0.1");
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        from.on("error", () => to.destroy()).pipe(to);
      }
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    this.#cleanUps.push(() => proxy.close());
    return `http://127.0.0.1:${proxy.address().port}`;
  }

  /** A player in line mode. */
  terminal(link, name) {
    const child = this.#run(["join", link, "--name", name]);
    const player = {
      output: "",
      types: (...lines) => child.stdin.write(`${lines.join("\n")}\n`),
      says: (...phrases) =>
        eventually(() =>
          assert.ok(
            phrases.every((it) => player.output.includes(it)),
            player.output,
          ),
        ),
    };
    child.stdout.on("data", (text) => {
      player.output += text;
    });
    return player;
  }

  #run(args) {
    const env = { ...process.env, WORDTWIRL_HOME: join(this.#folder, "home") };
    const child = spawn(PROGRAM, args, { env, stdio: ["pipe", "pipe", "ignore"] });
    this.#cleanUps.push(() => child.kill());
    return child;
  }
}
