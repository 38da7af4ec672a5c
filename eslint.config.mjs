import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "build-*/", "tests/judge/solutions/site/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Pasted text must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["web/site/workers/**"],
    languageOptions: { sourceType: "script", globals: globals.worker },
  },
  {
    files: ["runtimes/**/*.js"],
    languageOptions: { globals: globals.worker },
  },
  // This one is there to run a solution.
  { files: ["runtimes/javascript/worker.js"], rules: { "no-eval": "off" } },
  { ignores: ["web/**", "runtimes/**/*.js"], languageOptions: { globals: globals.node } },
  // Parts of these tests run inside the page.
  { files: ["tests/web/**"], languageOptions: { globals: globals.browser } },
  // Solutions for the judge are plain scripts, whose function it calls by name.
  {
    files: ["examples/**/*.js", "tests/judge/solutions/*.js"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "no-unused-vars": "off" },
  },
];
