import js from "@eslint/js";
import globals from "globals";

// Text from a link, a name or a pack must stay text.
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-restricted-properties": ["error", ...MARKUP] } },
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["worker/**"],
    languageOptions: { globals: { ...globals.serviceworker, VERSION: "readonly", FILES: "readonly" } },
  },
  { files: ["*.js", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
