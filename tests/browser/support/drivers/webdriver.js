// What the flows that run in every browser may do, on top of WebDriver's commands.

import assert from "node:assert/strict";
import { eventually } from "../player.js";

/**
 * @typedef {object} Driver One tab in a new profile.
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(script: Function, ...given: unknown[]) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} clickAt
 * @property {(text: string) => Promise<unknown>} type A newline is Enter.
 * @property {() => Promise<unknown>} close
 */

/** @typedef {"Navigate" | "ExecuteScript" | "PerformActions"} Command */

const ENTER = "\uE007";

/**
 * @param {(command: Command, body: object) => Promise<unknown>} send
 * @param {() => Promise<unknown>} close
 * @returns {Driver}
 */
export function driverOver(send, close) {
  /** @param {string} type @param {object[]} actions */
  const act = (type, actions) => send("PerformActions", { actions: [{ type, id: type, actions }] });
  /** @param {string} value */
  const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  /** @type {Driver["evaluate"]} */
  const evaluate = (script, ...args) =>
    send("ExecuteScript", { script: `return (${script})(...arguments);`, args });
  return {
    goto: (url) => send("Navigate", { url }),
    // Firefox's Refresh is a forced reload, which goes round the service worker.
    async reload() {
      await evaluate(() => {
        window.isLeaving = true;
        setTimeout(() => location.reload());
      });
      await eventually(async () =>
        assert.equal(await evaluate(() => "isLeaving" in window), false),
      );
    },
    evaluate,
    clickAt: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) => act("key", [...text.replaceAll("\n", ENTER)].flatMap(press)),
    close,
  };
}
