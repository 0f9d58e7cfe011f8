// What the flows that run in every browser may do, on top of WebDriver's commands.

/**
 * @typedef {object} Driver One tab in a new profile.
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(script: Function, ...given: unknown[]) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} clickAt
 * @property {(text: string) => Promise<unknown>} type A newline is Enter.
 * @property {() => Promise<unknown>} close
 */

/** @typedef {"Navigate" | "Refresh" | "ExecuteScript" | "PerformActions"} Command */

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
  return {
    goto: (url) => send("Navigate", { url }),
    reload: () => send("Refresh", {}),
    evaluate: (script, ...args) =>
      send("ExecuteScript", { script: `return (${script})(...arguments);`, args }),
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
