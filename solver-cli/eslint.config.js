// Lint for the explorer's page and its browser tests.
import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with dom.js, so that text stays text.",
}));

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markupSinks],
    },
  },
  { files: ["src/main/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/test/**"], languageOptions: { globals: globals.node } },
];
