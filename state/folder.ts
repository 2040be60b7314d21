/** The one folder that cc-os keeps state in. */
export const STATE_FOLDER = ".cc-os";
