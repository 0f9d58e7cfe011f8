// How a pasted class list is read. This needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firstNames, readNames } from "../../web/classes/names.js";

test("names are read as teachers have them", () => {
  for (const [text, names] of [
    ["Ada\r\n\r\n  Bo \nAda\n", "Ada|Bo|Ada"],
    ["Ada, Bo; Cy,", "Ada|Bo|Cy"],
    ["Ada, Bo and Cy", "Ada|Bo|Cy"],
    ["Ada, Bo, and Cy", "Ada|Bo|Cy"],
    ["Ada, Bo, Cy\nDi, Ed", "Ada|Bo|Cy|Di|Ed"],
    ["Ada, Bo,\nCy, Di,\nEd, Flo,", "Ada|Bo|Cy|Di|Ed|Flo"],
    ["1. Ada\n2) Bo\n(3) Cy\n4 Di\n5 - Ed\n6.Flo", "Ada|Bo|Cy|Di|Ed|Flo"],
    ["1. Ada 2. Bo 3. Cy", "Ada|Bo|Cy"],
    ["1.\tAda\n2.\tBo", "Ada|Bo"],
    ["• Ada\n- Bo\n* Cy", "Ada|Bo|Cy"],
    ["Ada\tBo\tCy", "Ada|Bo|Cy"],
    ["First name\nAda\nBo", "Ada|Bo"],
    ["No.\tSurname\tFirst name\n1\tLovelace\tAda\n2\tDiddley\tBo", "Ada|Bo"],
    ["Ada\tLovelace\nBo\t\nCy\tYoung", "Ada|Bo|Cy"],
    ['"Lovelace, Ada"\n"Diddley, Bo"\n"Young, Cy"', "Ada|Bo|Cy"],
    ["Name,Form\nAda,4B\nBo,4B\nCy,4B", "Ada|Bo|Cy"],
    ["Name\nLovelace, Ada\nDiddley, Bo\nYoung, Cy", "Ada|Bo|Cy"],
    ["Mary Jane\nJean-Luc\nD’Arcy\nZoë\nPupil 7", "Mary Jane|Jean-Luc|D’Arcy|Zoë|Pupil 7"],
    ["小明、小红，ليلى", "小明|小红|ليلى"],
    ["1\n2\n3", "1|2|3"],
    ["<img src=x>\n=1+1", "<img src=x>|=1+1"],
    [" \n\u200b,", ""],
  ]) {
    assert.equal(readNames(text).names.join("|"), names, text);
  }
});

test("the guess at a column can be overruled, and surnames dropped", () => {
  const pairs = "Ada, Bo\nCy, Di\nEd, Flo";
  assert.deepEqual(readNames(pairs, 0).names, ["Ada", "Cy", "Ed"]);
  assert.deepEqual(readNames(pairs, null).names, ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]);
  const full = ["Ada King Lovelace", "Sam Brown", "Sam Green", "Bo"];
  assert.deepEqual(firstNames(full), ["Ada", "Sam B", "Sam G", "Bo"]);
});

test("a heading and the last “and” may be in the teacher's language", () => {
  const own = { firstNames: "prénom", others: "nom, élève", and: "et" };
  const read = (text) => readNames(text, undefined, own).names;
  assert.deepEqual(read("Nom\tPRENOM :\nMartin\tLéa\nPetit\tHugo"), ["Léa", "Hugo"]);
  assert.deepEqual(read("Élève\nLéa\nHugo"), ["Léa", "Hugo"]);
  assert.deepEqual(read("Léa, Hugo et Juliette"), ["Léa", "Hugo", "Juliette"]);
});
