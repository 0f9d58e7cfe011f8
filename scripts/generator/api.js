// A type for each schema of the OpenAPI description, and for each operation's query.

import { compile } from "json-schema-to-typescript";

/** What the server sends that no response names. */
const SOCKET_MESSAGE = { $ref: "#/components/schemas/RoomMessage" };

/** Every object in some JSON, itself included. @param {unknown} json @returns {Record<string, any>[]} */
const objectsIn = (json) =>
  json && typeof json === "object" ? [json, ...Object.values(json).flatMap(objectsIn)] : [];

/** @param {Record<string, any>} schema */
const isNullable = ({ type, oneOf = [] }) =>
  [type].flat().includes("null") || oneOf.some(isNullable);

/**
 * A schema lets a sender omit a field that is null or has its default. The server omits none but
 * those marked `write_only` or `nullable = false`, so the pages may count on the rest.
 * @param {unknown} sent @param {Record<string, object>} schemas
 */
function requireWhatIsAlwaysSent(sent, schemas) {
  const objects = new Set(objectsIn(sent));
  for (const object of objects) {
    for (const inner of objectsIn(schemas[object.$ref?.split("/").at(-1)])) objects.add(inner);
    if (object.type !== "object") continue;
    const always = Object.entries(object.properties ?? {})
      .filter(([, field]) => !field.writeOnly && ("default" in field || isNullable(field)))
      .map(([name]) => name);
    object.required = [...(object.required ?? []), ...always];
  }
}

/** @param {Record<string, any>} operation @returns {[name: string, schema: object][]} */
function querySchema({ operationId, parameters = [] }) {
  const query = parameters.filter((parameter) => parameter.in === "query");
  const properties = Object.fromEntries(query.map(({ name, schema }) => [name, schema]));
  const required = query.filter((parameter) => parameter.required).map(({ name }) => name);
  const name = `${operationId[0].toUpperCase()}${operationId.slice(1)}Query`;
  return query.length > 0 ? [[name, { type: "object", properties, required }]] : [];
}

/** @param {{paths: object, components: {schemas: Record<string, object>}}} description */
export async function apiTypes({ paths, components: { schemas } }) {
  const operations = Object.values(paths).flatMap(Object.values);
  requireWhatIsAlwaysSent([operations.map(({ responses }) => responses), SOCKET_MESSAGE], schemas);
  for (const object of objectsIn(schemas)) {
    // With anything beside it, a reference would become a numbered copy of its type.
    if (object.$ref) for (const key of Object.keys(object)) if (key !== "$ref") delete object[key];
    // The generator knows a tuple only by its older spelling.
    if (object.prefixItems) {
      Object.assign(object, { items: object.prefixItems, minItems: object.prefixItems.length });
    }
    // So that rewording a comment in the Rust leaves nothing stale.
    if (typeof object.description === "string") delete object.description;
  }
  const all = { ...schemas, ...Object.fromEntries(operations.flatMap(querySchema)) };
  const $defs = JSON.parse(JSON.stringify(all).replaceAll("#/components/schemas/", "#/$defs/"));
  return compile({ type: "object", $defs }, "Api", {
    additionalProperties: false,
    bannerComment: "",
    unreachableDefinitions: true,
    style: { printWidth: 100 },
  }).then((types) => types.replace(/\/\*\*\n \* This interface was referenced[^/]*\/\n/g, ""));
}
