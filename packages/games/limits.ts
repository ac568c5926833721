/** Of a view as JSON, and of any state that each record carries. */
export const VIEW_BYTES = 16 * 1024;

export const LONGEST_DESCRIPTION = 200;

export const LONGEST_SIDE = 60;

export const LONGEST_TEXT = 16 * 1024;

export const LONGEST_WHY = 64;
