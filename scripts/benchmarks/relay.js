import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * Stands between a browser and a server, where it sees the workers' requests too. It counts the
 * bytes that come down, and adds `delayMs` to each round trip.
 * @param {string} target
 */
export async function startRelay(target) {
  const { hostname, port } = new URL(target);
  const server = createServer({ noDelay: true }, (browser) => {
    const host = connect({ host: hostname, port: Number(port), noDelay: true });
    for (const [from, to] of [
      [browser, host],
      [host, browser],
    ]) {
      /** @param {() => unknown} step */
      const later = (step) => (relay.delayMs ? setTimeout(step, relay.delayMs / 2) : step());
      from.on("data", (chunk) => {
        if (from === host) relay.bytes += chunk.length;
        later(() => to.write(chunk));
      });
      from.on("close", () => later(() => to.end()));
      from.on("error", () => to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const relay = { url: `http://127.0.0.1:${server.address().port}`, bytes: 0, delayMs: 0 };
  return relay;
}
