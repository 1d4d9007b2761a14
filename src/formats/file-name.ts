/** A file's name without its folders, which is all that a browser knows of it. */
export const baseName = (path: string): string => path.replace(/^.*[\\/]/, "");

/** A name without its extension. */
export const stemOf = (file: string): string => file.replace(/\.[^.]*$/, "");
