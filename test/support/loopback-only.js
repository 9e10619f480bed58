// A client that was left at its default address must fail, not reach the real service.
const realFetch = globalThis.fetch;

// Node sets its fetch up on first use. Until then cheerio's undici would take its place.
void new Response();

globalThis.fetch = (address, init) => {
  const { hostname } = new URL(address.url ?? address);
  if (hostname === '127.0.0.1') return realFetch(address, init);
  return Promise.reject(new Error(`Tests may not contact ${hostname}`));
};

// Loads Node's own HTTP client now. Cheerio would otherwise put its newer undici in its place,
// which refuses the Content-Length that Stripe's SDK sets.
new Response();
