// The five times of day. A landscape names its colours as at noon, and the light changes them.

/**
 * @typedef {number[]} Rgb
 * @typedef {[light: string, dark: string]} Paint A colour in each scheme.
 */

/**
 * @typedef {object} Hour
 * @property {Paint} sky
 * @property {Paint} haze The sky at the horizon, into which far things fade.
 * @property {Paint} sun
 * @property {Paint} tint Mixed into the light scheme's colours, and multiplied into the dark's.
 * @property {number} depth How much is mixed in.
 * @property {(colour: Rgb) => Rgb} [turn] Changes a colour first.
 */

/** Morning, noon, autumn gold, dusk and night. @type {Hour[]} */
const HOURS = [
  {
    sky: ["#b5dff5", "#121d44"],
    haze: ["#fff1dc", "#5d5d98"],
    sun: ["#ffd98a", "#d9a884"],
    tint: ["#ffeccf", "#425c8c"],
    depth: 0.14,
  },
  {
    sky: ["#86c8f5", "#0c2747"],
    haze: ["#e6f7fd", "#2b6687"],
    sun: ["#fffbe0", "#a9cbd8"],
    tint: ["#ffffff", "#44688a"],
    depth: 0.02,
  },
  {
    sky: ["#f7c98f", "#261638"],
    haze: ["#fff5d2", "#96522f"],
    sun: ["#fffdf2", "#e6a94f"],
    tint: ["#f2a23c", "#66444a"],
    depth: 0.4,
  },
  {
    sky: ["#b0a6e8", "#1a153d"],
    haze: ["#ffd2b8", "#8c4661"],
    sun: ["#fff3d1", "#ee9671"],
    tint: ["#ad80c9", "#523a6e"],
    depth: 0.45,
    // Green would go grey in this light, so it turns to heather.
    turn: ([r, g, b]) =>
      g > r && g > b + 15 ? [r * 0.7 + g * 0.35, (r + b) / 2, g + 20] : [r, g, b],
  },
  {
    sky: ["#8497de", "#060b20"],
    haze: ["#d3dafa", "#27397a"],
    sun: ["#fffbe6", "#d5dcf5"],
    tint: ["#7385d6", "#2d3c82"],
    depth: 0.66,
  },
];

/** The luminances between which the page's ink has a contrast of 4.5 in each scheme. */
const DARKEST = 0.25;
const LIGHTEST = 0.14;

/** @param {string} hex @returns {Rgb} */
const parse = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** @param {Rgb} from @param {Rgb} to @param {number} share */
const mix = (from, to, share) => from.map((it, at) => it + (to[at] - it) * share);

/** @param {Rgb} rgb */
function luminance(rgb) {
  const [red, green, blue] = rgb.map((it) => ((it / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @param {number} time From 0, the morning, to 4. */
export function lightAt(time) {
  const hour = HOURS[time];
  const [haze, tint] = [hour.haze.map(parse), hour.tint.map(parse)];
  return {
    ...hour,
    /**
     * A colour in this light, kept pale or deep enough to read over.
     * @param {string} colour @param {number} distance From 0 to 1, where only haze is left.
     * @returns {Paint}
     */
    lit(colour, distance) {
      const own = hour.turn?.(parse(colour)) ?? parse(colour);
      // Snow and sails stay bright, and water stays blue.
      const isWhite = Math.min(...own) > 225;
      const keeps = isWhite || (own[2] > own[0] + 20 && time === 2);
      let light = mix(mix(own, tint[0], hour.depth * (keeps ? 0.3 : 1)), haze[0], distance);
      while (luminance(light) < DARKEST) light = mix(light, haze[0], 0.03);
      const shaded = own.map((it, at) => (it * tint[1][at]) / (isWhite ? 190 : 255));
      let dark = mix(shaded, haze[1], distance);
      while (luminance(dark) > LIGHTEST) dark = dark.map((it) => it * 0.97);
      return [`rgb(${light.map(Math.round)})`, `rgb(${dark.map(Math.round)})`];
    },
  };
}
