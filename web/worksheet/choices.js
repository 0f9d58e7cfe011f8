// What a worksheet's maker chooses. The generator checks it, and the browser remembers it.

/** @import { SheetOptions } from "../backend/types.js" */
import { say } from "../core/messages.js";
import { keep, recall } from "../core/storage.js";
import { dropdown, segments } from "../ui/choosers.js";
import { h } from "../ui/dom.js";
import { labelled, plainButton, ticked } from "../ui/forms.js";

const STORED = "worksheet";
const KINDS = /** @type {const} */ (["scrambles", "grid"]);
const GIVEN = /** @type {const} */ (["both", "letters", "clue"]);
const USUAL = {
  kind: /** @type {(typeof KINDS)[number]} */ ("scrambles"),
  given: /** @type {(typeof GIVEN)[number]} */ ("both"),
  title: "",
  versions: "1",
  count: "",
  seed: "",
  word_bank: false,
  first_letters: false,
  key: true,
};

/** Short enough to copy from the key. */
const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);

/** @param {() => void} onChange @param {string} [listName] Begins a new sheet, with this title. */
export function sheetChoices(onChange, listName) {
  /** @type {typeof USUAL} */
  const chosen = { ...USUAL, seed: newSeed(), ...recall("localStorage", STORED) };
  if (listName) Object.assign(chosen, { title: listName, count: "", seed: newSeed() });
  keep("localStorage", STORED, chosen);

  /** @param {Partial<typeof USUAL>} changes */
  function choose(changes) {
    keep("localStorage", STORED, Object.assign(chosen, changes));
    onChange();
  }

  /** @param {"title" | "versions" | "count" | "seed"} name @param {Record<string, string | number>} attributes */
  function box(name, attributes) {
    const input = h("input", { type: "text", autocomplete: "off", ...attributes });
    input.value = chosen[name];
    input.addEventListener("input", () => {
      if (input.inputMode === "numeric") input.value = input.value.replace(/\D/g, "");
      choose({ [name]: input.value });
    });
    return input;
  }

  /** @param {"word_bank" | "first_letters" | "key"} name */
  function tick(name) {
    const input = h("input", { type: "checkbox", role: "switch", checked: chosen[name] });
    input.addEventListener("change", () => choose({ [name]: input.checked }));
    return ticked(say(`worksheet_${name}`), input);
  }

  const kind = segments(
    { label: say("worksheet_kind"), choices: KINDS.map((it) => [it, say(`worksheet_kind_${it}`)]) },
    (kind) => choose({ kind }),
  );
  const given = dropdown(
    {
      label: say("worksheet_given"),
      choices: GIVEN.map((it) => [it, say(`worksheet_given_${it}`)]),
    },
    (given) => choose({ given }),
  );
  kind.show(chosen.kind);
  given.show(chosen.given);
  const number = { inputmode: "numeric", maxlength: 4 };
  // Any 19 digits fit into a seed.
  const seed = box("seed", { ...number, maxlength: 19 });
  const shuffle = plainButton(say("worksheet_shuffle"), () => {
    seed.value = newSeed();
    choose({ seed: seed.value });
  });
  shuffle.dataset.repeats = "";

  const elements = [
    kind.element,
    labelled(say("worksheet_title"), box("title", { dir: "auto" })),
    given.element,
    h(
      "div",
      "pair",
      labelled(say("worksheet_versions"), box("versions", { ...number, placeholder: 1 })),
      labelled(
        say("worksheet_count"),
        box("count", { ...number, placeholder: say("worksheet_all") }),
      ),
    ),
    h("div", {}, tick("word_bank"), tick("first_letters"), tick("key")),
    h("div", "row", labelled(say("worksheet_seed"), seed), shuffle),
  ];

  /** @returns {SheetOptions} */
  const options = () => ({
    kind: chosen.kind,
    title: chosen.title,
    versions: Number(chosen.versions) || 1,
    count: Number(chosen.count) || undefined,
    seed: BigInt(chosen.seed),
    no_clues: chosen.given === "letters",
    no_letters: chosen.given === "clue",
    word_bank: chosen.word_bank,
    first_letters: chosen.first_letters,
    no_key: !chosen.key,
  });
  return { elements, options };
}
