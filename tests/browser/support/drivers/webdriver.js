// What the flows that run in every browser may do, on top of WebDriver's commands.

/**
 * @typedef {object} Driver One tab in a new profile.
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(script: Function, ...given: unknown[]) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} clickAt
 * @property {(text: string) => Promise<unknown>} type A newline is Enter.
 * @property {(selector: string, path: string) => Promise<unknown>} chooseFile Gives an input a file.
 * @property {() => Promise<Buffer>} screenshot
 * @property {() => Promise<unknown>} close
 */

/** @typedef {"Navigate" | "Refresh" | "ExecuteScript" | "PerformActions" | "FindElement" | "ElementSendKeys"} Command */

const ENTER = "\uE007";

/**
 * @param {(command: Command, body: object) => Promise<unknown>} send
 * @param {() => Promise<unknown>} close
 * @returns {Omit<Driver, "screenshot">}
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
    reload: () => send("Refresh", {}),
    evaluate,
    clickAt: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) => act("key", [...text.replaceAll("\n", ENTER)].flatMap(press)),
    async chooseFile(selector, path) {
      const element = await send("FindElement", { using: "css selector", value: selector });
      await send("ElementSendKeys", { id: Object.values(element)[0], text: path });
    },
    close,
  };
}
