/** The browser storage key of the page where something was last added. */
export const LAST_ADD_LOCATION = 'lastCartAddLocation';

export const MOST_PER_ADD = 99;
export const MOST_PER_LINE = 999;
