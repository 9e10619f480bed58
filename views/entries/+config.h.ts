/** vite-plugin-ssr builds each area's assets and writes the tags that load them. */
export default {
  meta: { Page: { env: 'server-only' } },
};
