// Writes the page's types of the event document from its JSON Schema. Plain JavaScript: it runs before Vite.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const SCHEMA = new URL("../../src/berger/formats/event.schema.json", import.meta.url);
const TYPES = new URL("../src/document/schema.generated.ts", import.meta.url);

// A description or a default beside a reference would give its type a second name.
const bareReferences = (_, value) => (value?.$ref ? { $ref: value.$ref } : value);
const schema = JSON.parse(readFileSync(SCHEMA, "utf8"), bareReferences);
// A file may hold an exact value as a number. The engine, and so the page, writes a string.
schema.$defs.exact.type = "string";

writeFileSync(TYPES, await compile(schema, schema.title, { format: false }));
