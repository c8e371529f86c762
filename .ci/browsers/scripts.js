import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

const config = [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2021"],
  {
    languageOptions: { globals: globals.browser },
    // sounds.js falls back to webkitAudioContext, and projector.js hides its full-screen button.
    settings: { browsers: ["safari 14", "ios_saf 14.0-14.4"], lintAllEsApis: true, polyfills: ["AudioContext", "document.fullscreenEnabled", "document.fullscreenElement"] },
    rules: {
      "no-undef": "error",
      "no-unused-vars": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-array-prototype-at": ["error", { aggressive: true }],
      "es-x/no-array-prototype-findlast-findlastindex": ["error", { aggressive: true }],
      "es-x/no-array-prototype-tosorted": ["error", { aggressive: true }],
      "no-restricted-properties": ["error", { property: "requestSubmit" }, { property: "showModal" }, { property: "inert" }],
    },
  },
];

export const faultsInScript = (source) => new Linter().verify(source, config).map((fault) => `${fault.line} ${fault.message}`);
