// `scripts/build-site --proof` replaces this file. docs/internals/page.md describes the contents.

/** @type {{checksum: string} | undefined} */
export const contents = undefined;
