// `.ci/eslint` runs ESLint with these settings.

import js from "@eslint/js";
import globals from "globals";

const PAGE = "scorer/hosts/page";
const SITE = "scorer/hosts/site";
const readOnly = (...names) => Object.fromEntries(names.map(name => [name, "readonly"]));

// The page's scripts are no modules. These are the names by which they reach each other.
const OF_THE_PAGE = readOnly(
  "boot", "connection", "device", "fletAdapter", "graphics", "input", "keepHistoryShort", "link",
  "rememberKey", "scrolling", "WORDS_BY_LANGUAGE",
);
const OF_THE_SITE = readOnly(
  "SITE", "addChoice", "becomeTheOnlyTab", "guardAgainstLostStorage",
  "offerToLeaveChatBrowser", "progress", "removeChoices",
);
const SERVICE_WORKERS = [`${SITE}/service-worker.js`, `${SITE}/precompile.js`];
const WORKER_MODULES = [`${SITE}/python.js`, `${SITE}/database.js`, `${SITE}/snapshot.js`];

// A name at the top of a script may be meant for another script, if it is listed above.
const sharedNames = Object.keys({ ...OF_THE_PAGE, ...OF_THE_SITE }).join("|");
const unusedNames = { varsIgnorePattern: `^(${sharedNames})$` };

export default [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script" },
    rules: {
      eqeqeq: "error",
      "no-redeclare": ["error", { builtinGlobals: false }],
      "no-unused-vars": ["error", unusedNames],
    },
  },
  {
    // A browser that is too old for the app must still parse these, so that it can say so.
    files: [`${PAGE}/*.js`],
    languageOptions: {
      ecmaVersion: 5,
      globals: { ...globals.es2017, ...globals.browser, ...OF_THE_PAGE },
    },
    // That old JavaScript has no `catch` without a name.
    rules: { "no-unused-vars": ["error", { ...unusedNames, caughtErrors: "none" }] },
  },
  {
    files: [`${PAGE}/flet-adapter.js`],
    languageOptions: { globals: readOnly("flet", "_flutter") },
  },
  {
    files: [`${SITE}/*.js`],
    ignores: [...SERVICE_WORKERS, ...WORKER_MODULES],
    languageOptions: { globals: { ...globals.browser, ...OF_THE_PAGE, ...OF_THE_SITE } },
  },
  // The build defines FILES and BUILD.
  {
    files: SERVICE_WORKERS,
    languageOptions: { globals: { ...globals.serviceworker, ...readOnly("FILES") } },
  },
  {
    files: WORKER_MODULES,
    languageOptions: {
      sourceType: "module",
      globals: { ...globals.worker, ...readOnly("BUILD", "fletAdapter") },
    },
  },
];
