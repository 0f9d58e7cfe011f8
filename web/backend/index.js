import { httpBackend } from "./http.js";

/** Every request of the pages goes through this. @type {import("./types.js").Backend} */
export const backend = httpBackend;
