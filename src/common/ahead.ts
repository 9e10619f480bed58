/** Marks a script's request for a page that nobody will see, so that it changes nothing. */
export const AHEAD_HEADER = 'X-Ahead';

/** The visitor's present `PageDefaults`, for a page that Back has brought up. */
export const DEFAULTS_PATH = '/data/page-defaults';
