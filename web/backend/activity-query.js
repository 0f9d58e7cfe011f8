/**
 * Tells where the last days begin, since the engine has no table of zones.
 * @param {import("./types.js").ActivitySpan} span
 */
export function activityQuery({ game, days }, now = new Date()) {
  const [year, month, today] = [now.getFullYear(), now.getMonth(), now.getDate()];
  const offsets = Array.from(
    { length: days + 1 },
    (_, back) => -new Date(year, month, today + 1 - back).getTimezoneOffset(),
  );
  while (offsets.length > 1 && offsets.at(-1) === offsets.at(-2)) offsets.pop();
  const date = new Date(Date.UTC(year, month, today)).toISOString().slice(0, 10);
  return { game, days, date, offsets: offsets.join() };
}
