/** vite-plugin-ssr builds the browser's assets and writes the tags that load them. */
export default {
  meta: { Page: { env: 'server-only' } },
};
