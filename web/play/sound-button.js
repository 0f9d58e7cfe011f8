import { say } from "../core/messages.js";
import { onPlayerChange, player, setSwitch } from "../core/player.js";
import { keep, recall } from "../core/storage.js";
import { byId, fill, h, icon, keepFocus } from "../ui/dom.js";

/** @type {import("../core/types.js").Switch[]} */
const SOUNDS = ["sound", "tick_sound", "end_sound"];
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

/** Puts the one switch for all sounds in the masthead, until the screen is left. @param {AbortSignal} signal */
export function showSoundButton(signal) {
  const looks = { type: "button", class: "icon-button sound", "aria-label": say("play_sound") };
  const button = h("button", { ...looks, onclick, onmousedown: keepFocus });
  const heard = () => SOUNDS.filter((name) => player.settings[name]);
  function onclick() {
    const on = heard();
    // A second tap brings back whatever the first silenced.
    const wanted = on.length > 0 ? [] : ["sound", recall("localStorage", "silenced")].flat();
    keep("localStorage", "silenced", on.length > 0 ? on : null);
    for (const name of SOUNDS) {
      if (player.settings[name] !== wanted.includes(name)) setSwitch(name, wanted.includes(name));
    }
  }
  function draw() {
    const isOn = heard().length > 0;
    button.setAttribute("aria-pressed", String(isOn));
    const mark = isOn ? "M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12" : "M16 9.5l5 5m0-5-5 5";
    fill(button, icon(SPEAKER + mark));
  }
  if (signal.aborted) return;
  draw();
  onPlayerChange(draw, signal);
  byId("settings").before(button);
  signal.addEventListener("abort", () => button.remove());
}
