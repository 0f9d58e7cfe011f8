// A teacher's requests. Only a server has classes, so these do not wait for the engine.

/** @import * as Api from "../generated/api.js" */
import { newToken, request, requestOnce } from "./http-request.js";
import { part } from "./lookups.js";
import { isRefusal } from "./refusal.js";

/**
 * @typedef {{list: Api.AssignmentList, due: string, zone: string, title: string, strict: boolean, speech: boolean}} Terms
 * @typedef {{due: string, title: string, hardest: boolean, to?: {class: string, teacher_key: string}}} Copy
 * @typedef {ReturnType<typeof classAccess>} ClassAccess
 */

const TIMEOUT_MS = 15_000;

/** The tokens of requests that got no answer, so that trying again makes nothing twice. @type {Map<string, string>} */
const unanswered = new Map();

/** One try: the teacher decides whether to try again. @type {typeof request} */
async function change(method, path, body, manner) {
  const asked = JSON.stringify([method, path, body]);
  const key = unanswered.get(asked) ?? newToken();
  unanswered.set(asked, key);
  const answer = await requestOnce(method, path, body, { ...manner, key, timeoutMs: TIMEOUT_MS });
  unanswered.delete(asked);
  return answer;
}

/** @param {string} name @param {string[]} pupils @returns {Promise<Api.NewClass>} */
export const createClass = (name, pupils) => change("POST", "/api/classes", { name, pupils });

/** All that a class's key allows. @param {string} id @param {string} bearer */
export function classAccess(id, bearer) {
  const root = `/api/classes/${part(id)}`;
  /** @param {string} id */
  const pupil = (id) => `/pupils/${part(id)}`;
  /** @param {string} id */
  const assignment = (id) => `/assignments/${part(id)}`;
  /** @param {string} path */
  const get = (path, asFile = false) =>
    requestOnce("GET", root + path, undefined, { bearer, asFile, timeoutMs: TIMEOUT_MS });
  /** @param {string} method @param {string} path @param {unknown} [body] */
  const send = (method, path, body) => change(method, root + path, body, { bearer });
  /** An earlier try, whose answer was lost, may have deleted it. @param {string} path */
  const remove = (path) =>
    send("DELETE", path).catch((error) => {
      const isGone = isRefusal(error, "not_found") && error.code !== "no_such_class";
      if (!isGone) throw error;
    });
  return {
    /** @type {() => Promise<Api.SchoolClass>} */
    read: () => get(""),
    /** @type {(name: string) => Promise<Api.SchoolClass>} */
    rename: (name) => send("PATCH", "", { name }),
    delete: () => remove(""),
    /** It is sent until answered. The same token gives the same key again. @type {(token: string) => Promise<Api.TeacherKey>} */
    replaceKey: (key) => request("POST", `${root}/key`, undefined, { bearer, key }),
    /** @type {() => Promise<Api.Cards>} */
    cards: () => get("/cards"),

    /** @type {(pupils: string[]) => Promise<Api.AddedPupils>} */
    addPupils: (pupils) => send("POST", "/pupils", { pupils }),
    /** @type {(id: string) => Promise<Api.PupilHistory>} */
    history: (id) => get(pupil(id)),
    /** @type {(id: string, name: string) => Promise<Api.Pupil>} */
    renamePupil: (id, name) => send("PATCH", pupil(id), { name }),
    /** @type {(id: string) => Promise<Api.Pupil>} */
    replaceCode: (id) => send("POST", `${pupil(id)}/code`),
    /** @param {string} id */
    removePupil: (id) => remove(pupil(id)),

    /** @type {(terms: Terms) => Promise<Api.Assignment>} */
    assign: (terms) => send("POST", "/assignments", terms),
    /** @type {(id: string, terms: Partial<Terms>) => Promise<Api.Assignment>} */
    changeAssignment: (id, terms) => send("PATCH", assignment(id), terms),
    /** @type {(id: string, copy: Copy) => Promise<Api.Assignment>} */
    copyAssignment: (id, copy) => send("POST", `${assignment(id)}/copy`, copy),
    /** @param {string} id */
    deleteAssignment: (id) => remove(assignment(id)),
    /** @type {(id: string) => Promise<Api.HomeworkReport>} */
    report: (id) => get(`${assignment(id)}/report`),
    /** @type {(id: string) => Promise<Blob>} */
    spreadsheet: (id) => get(`${assignment(id)}/report.csv`, true),
  };
}
