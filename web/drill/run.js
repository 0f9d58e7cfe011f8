// One drill, from its questions to its end. The tab keeps it, so a reload or Back finds it again.

/** @import { DrillState, DrillStep, DrillQuestion } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { Refusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { keep, recall } from "../core/storage.js";
import { allSources, builtInSources, listOfDeck } from "./sources.js";

/** So many fit in one request's address. */
const RACKS_A_REQUEST = 500;

/**
 * @typedef {object} Plan What stays the same through a drill.
 * @property {string} path
 * @property {string} deck
 * @property {string} name Of its words.
 * @property {string} language
 * @property {DrillQuestion[]} questions
 * @property {{length: number, first: number, total: number} | null} range Null for a deck's due racks.
 */

/**
 * @typedef {object} Progress
 * @property {DrillState} state
 * @property {number | null} current The question that is being asked, or is about to be.
 * @property {string[]} found
 * @property {{question: number, isRight: boolean} | null} ended The rack whose words are on show.
 */

/** @typedef {{deck: string, length: string, probability: string}} Choice */

/** @param {Choice} choice */
export const drillPath = ({ deck, length, probability }) =>
  `/drill?${new URLSearchParams({ words: deck, length, probability })}`;

/** @param {string} deck */
export const duePath = (deck) => `/drill?${new URLSearchParams({ words: deck, due: "true" })}`;

/** It outlasts its screen, for a browser whose storage is off. @type {Run | null} */
let latest = null;

export class Run {
  /** @param {Plan} plan @param {Progress} progress */
  constructor(plan, progress) {
    this.plan = plan;
    this.progress = progress;
  }

  /** This tab's latest. */
  static kept() {
    if (latest) return latest;
    const [plan, progress] = ["drill", "drill progress"].map((it) => recall("sessionStorage", it));
    if (plan && progress) latest = new Run(plan, progress);
    return latest;
  }

  /** It replaces the kept one. @param {Plan} plan */
  static begin(plan) {
    const state = { racks: plan.questions.length };
    const run = new Run(plan, { state, current: 0, found: [], ended: null });
    // If the new one is too large to keep, the old must not stand in for it.
    keep("sessionStorage", "drill", null);
    keep("sessionStorage", "drill", plan);
    latest = run;
    run.#change({});
    return run;
  }

  /** The one on show; null at the end. */
  get question() {
    const index = this.progress.ended?.question ?? this.progress.current;
    return index === null ? null : this.plan.questions[index];
  }

  get tally() {
    const { racks, asked = 0, misses = [] } = this.progress.state;
    const missed = [...new Set(misses)].map((index) => this.plan.questions[index]);
    const seen = Math.min(asked, racks);
    return { racks, asked, left: racks + misses.length - asked, seen, missed };
  }

  /** @param {string | null} guess Null gives the rack up. @returns {Promise<DrillStep | null>} Null if no rack is open. */
  async play(guess) {
    const { state, current, ended } = this.progress;
    if (current === null || ended) return null;
    const { deck, language, questions } = this.plan;
    const { rack, answers } = questions[current];
    const words = answers.map(({ word }) => word);
    const step = await backend.drillMove({ state, language, words, guess });
    if (step.outcome) await backend.reviewRack({ deck, rack, outcome: step.outcome });
    this.#change({
      state: step.state,
      current: step.next ?? null,
      found: step.found,
      ended: step.ended ? { question: current, isRight: step.verdict !== "given_up" } : null,
    });
    return step;
  }

  /** Puts the ended rack's words away. */
  next() {
    if (this.progress.ended) this.#change({ ended: null, found: [] });
  }

  /** @param {Partial<Progress>} change */
  #change(change) {
    this.progress = { ...this.progress, ...change };
    // A move may be answered after another drill has begun.
    if (this === latest) keep("sessionStorage", "drill progress", this.progress);
  }
}

/** Fetches the questions that an address asks for. @param {string} path @returns {Promise<Plan>} */
export async function planOf(path) {
  const params = new URLSearchParams(path.split("?")[1]);
  const deck = params.get("words") ?? "";
  const list = listOfDeck(deck);
  const sources = list === null ? builtInSources() : await allSources();
  const source = sources.find((it) => it.deck === deck);
  if (!source) throw new Refusal("not_found", say("study_lacks_list", { name: list ?? deck }));
  const known = { path, deck, name: source.name };
  if (params.has("due")) return { ...known, ...(await dueQuestions(source)), range: null };
  const length = Number(params.get("length"));
  const probability = params.get("probability") || undefined;
  const { total, ...asked } = await backend.drill({ ...source.words, length, probability });
  const first = Number(probability?.match(/^\s*(\d+)\D+\d/)?.[1] ?? 1);
  return { ...known, ...asked, range: { length, first, total } };
}

/** @param {import("./sources.js").Source} source */
async function dueQuestions({ deck, words }) {
  const due = (await backend.decks()).decks.find(({ id }) => id === deck)?.due ?? [];
  if (due.length === 0) throw new Refusal("not_found", say("study_none_due"));
  const parts = [];
  for (let from = 0; from < due.length; from += RACKS_A_REQUEST) {
    const racks = due.slice(from, from + RACKS_A_REQUEST).join(",");
    parts.push(await backend.drill({ ...words, racks }));
  }
  const questions = parts.flatMap((part) => part.questions);
  if (questions.length === 0) throw new Refusal("not_found", say("study_racks_gone"));
  return { language: parts[0].language, questions };
}
