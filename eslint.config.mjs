import js from "@eslint/js";
import globals from "globals";

export default [
  // Sample submissions are data.
  { ignores: ["examples", "grader/tests/corpus", "grader/tests/data", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["grader/src/review/assets/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Students' text must never be read as markup. Build elements with h().",
        })),
      ],
    },
  },
  {
    // The tests run these in the page, as plain scripts.
    files: ["grader/tests/cli/*.js"],
    languageOptions: { globals: globals.browser, sourceType: "script" },
  },
];
