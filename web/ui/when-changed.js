/**
 * Draws only when the facts are new, since a redraw drops the focus and any tap under way.
 * @template Facts @param {(facts: Facts) => void} draw @returns {(facts: Facts) => void}
 */
export function whenChanged(draw) {
  let drawn = "";
  return (facts) => {
    if (JSON.stringify(facts) === drawn) return;
    drawn = JSON.stringify(facts);
    draw(facts);
  };
}
