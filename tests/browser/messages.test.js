import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "./support/player.js";
import { LAPTOP, useSite } from "./support/site.js";

const { on } = useSite();

test(
  "a message chooses by plural, exact value and yes or no, and its arguments stay text",
  on(LAPTOP, async (_, page) => {
    await page.goto("/");
    const said = await page.evaluate(async () => {
      const { loadMessages, rich, say } = await import("/assets/core/messages.js");
      await loadMessages("page", "play", "solver");
      return [
        ...[1, -1, 0, 2].map((count) => say("page_points", { count, figure: count })),
        say("solver_phrases_found", { count: 0, figure: 0 }),
        say("choice_category", { value: "constructor" }),
        say("play_answer", { word: "{ $found }", found: true }),
        rich("play_answer", { word: document.body, found: false }).map((it) => it.nodeName ?? it),
      ];
    });
    assert.deepEqual(said, [
      ...["1 point", "-1 point", "0 points", "2 points", "No phrases.", "constructor"],
      "{ $found }, found",
      ["BODY", ", missed"],
    ]);
  }),
);

test(
  "a screen's messages are asked for while its module is still on its way",
  on(LAPTOP, async (player, page) => {
    const held = [];
    await page.route(/\/hunt\.(js|json)$/, (route) => held.push(route));
    await page.goto("/play/hunt", { waitUntil: "commit" });
    await eventually(() => assert.equal(held.length, 2));
    for (const route of held) await route.continue();
    await player.phase("ready");
  }),
);

test(
  "messages that did not arrive are fetched again",
  on(LAPTOP, async (player, page) => {
    player.expectFailure(/ERR_CONNECTION_RESET/);
    await player.open("/play/warp?deal=bobcat");
    await page.route("**/hints.json", (route) => route.abort("connectionreset"), { times: 1 });
    await player.button("Hints").click();
    await player.sees("#notice", /./);
    await player.button("Hints").click();
    await player.sees("dialog .buy .note", "The meaning of an unfound word, for 2 points.");
  }),
);

test(
  "each choice that a game's spec offers has a label of its own",
  on(LAPTOP, async (_, page) => {
    await page.goto("/");
    const options = await page.evaluate(async () => {
      const { GAME_NAMES, GAMES, optionOf } = await import("/assets/core/catalogue.js");
      const { loadMessages } = await import("/assets/core/messages.js");
      await loadMessages("page", "../names", ...GAME_NAMES);
      return GAME_NAMES.flatMap((game) => GAMES[game].option_names.map((it) => optionOf(game, it)));
    });
    assert.ok(options.length > 0);
    for (const { label, choices } of options) {
      assert.equal(new Set(choices.map(([, text]) => text)).size, choices.length, label);
      for (const [value, text] of choices) assert.notEqual(text, String(value), label);
    }
  }),
);
