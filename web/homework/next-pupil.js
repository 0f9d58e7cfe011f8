import { say } from "../core/messages.js";
import { confirmFirst } from "../ui/dialog.js";
import { plainButton } from "../ui/forms.js";

/** It is hidden at first, and asks only if something would be lost. @param {() => boolean} hasUnsentMove @param {() => void} handOn */
export function nextPupilButton(hasUnsentMove, handOn) {
  const label = say("homework_next_pupil");
  const ask = () =>
    confirmFirst(say("homework_unsent_question"), say("homework_unsent_leave"), handOn, {
      warning: say("homework_unsent_warning"),
      refusal: say("homework_unsent_wait"),
    });
  const button = plainButton(
    label,
    () => (hasUnsentMove() ? ask() : handOn()),
    "button next-pupil",
  );
  button.hidden = true;
  return button;
}
