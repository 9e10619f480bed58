/**
 * Each folder here is an area. Its `+styles.ts` reaches the browser only as style sheets: no script
 * imports one, or a lazy chunk would pull the storefront's sheet into the back office.
 */
export default {
  meta: { styles: { env: 'client-only' } },
};
