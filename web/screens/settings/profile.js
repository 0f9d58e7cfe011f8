import { upload } from "../../core/api.js";
import { loadPlayer, settingsSaved } from "../../core/player.js";
import { fill, h } from "../../ui/dom.js";
import { counted, fileButton, sentence } from "../../ui/forms.js";

/** @param {() => void} onImport Called once the player holds what was imported. */
export function profileRows(onImport) {
  const status = h("p", { class: "note", role: "status" });

  /** @param {File} file */
  async function bringIn(file) {
    fill(status, "Importing…");
    try {
      await settingsSaved();
      const { games, known } = await upload("/api/me/import", file);
      await loadPlayer();
      onImport();
      const skipped = known > 0 && ` You already had ${counted(known, "game")}.`;
      fill(status, `Imported ${counted(games, "game")}.`, skipped);
    } catch (error) {
      fill(status, h("span", "bad", sentence(error)));
    }
    status.scrollIntoView({ block: "nearest" });
  }

  const download = h("a", { class: "button", href: "/api/me/export", download: true }, "Export");
  return [
    h("p", "note quiet", "Take your settings, statistics and finished games to another device."),
    h("div", "row", download, fileButton("Import", bringIn)),
    status,
  ];
}
