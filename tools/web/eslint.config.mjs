import eslint from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(eslint.configs.recommended, typescript.configs.recommended, {
    files: ["tools/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
        parserOptions: { project: "tools/web/tsconfig.json", tsconfigRootDir: process.cwd() },
    },
    rules: {
        // Text from a game or an address has to stay text.
        "no-restricted-properties": [
            "error",
            ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
        ],
    },
});
