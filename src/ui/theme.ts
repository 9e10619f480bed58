/** The browser storage key of the theme switch: `true` is dark, `false` light. */
export const THEME_KEY = 'checked';

/** Runs before the first paint, so that neither the theme nor script-only controls flash. */
export const THEME_SCRIPT =
  `const d=document.documentElement.dataset;d.js='';try{const c=localStorage.${THEME_KEY};` +
  `if(c)d.theme=c=='true'?'dark':'light'}catch{}`;
