import { backend } from "../../backend/index.js";
import { say } from "../../core/messages.js";
import { loadPlayer, settingsSaved } from "../../core/player.js";
import { fill, h } from "../../ui/dom.js";
import { exportButton } from "../../ui/export.js";
import { counted } from "../../ui/format.js";
import { fileButton } from "../../ui/forms.js";
import { sentence } from "../../ui/notice.js";

/** @param {() => void} onImport Called once the player holds what was imported. */
export function profileRows(onImport) {
  const status = h("p", { class: "note", role: "status" });

  /** @param {File} file */
  async function bringIn(file) {
    fill(status, say("settings_importing"));
    try {
      await settingsSaved();
      const { games, known } = await backend.importProfile(file);
      await loadPlayer();
      onImport();
      const skipped = known > 0 && ` ${say("settings_known", counted(known))}`;
      fill(status, say("settings_imported", counted(games)), skipped);
    } catch (error) {
      fill(status, h("span", "bad", sentence(error)));
    }
    status.scrollIntoView({ block: "nearest" });
  }

  const download = exportButton(say("settings_export"), () =>
    settingsSaved().then(backend.exportProfile),
  );
  return [
    h("p", "note quiet", say("settings_profile_about")),
    h("div", "row", download, fileButton(say("settings_import"), bringIn)),
    status,
  ];
}
