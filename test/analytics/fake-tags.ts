import { startFakeService } from '../support/fake-service';

const followLayer = (layer) => `
  const words = (entry) => ('length' in entry ? [...entry] : [entry.event, entry]);
  ${layer}.forEach((entry) => tell(words(entry)));
  ${layer}.push = (entry) => (tell(words(entry)), [].push.call(${layer}, entry));`;

/** Each takes its commands in the way that its service documents. */
const SCRIPTS = {
  google: `document.cookie = '_ga=1; path=/'; ${followLayer('tagLayer')}`,
  manager: followLayer('dataLayer'),
  meta: `fbq.queue.forEach((command) => tell([...command]));
    fbq.callMethod = (...command) => tell(command);`,
  heureka: 'window[ROIDataObject].q.forEach((command) => tell([...command]));',
  seznam: 'window.SEM = (...command) => tell(command);',
};

/** As the real ones do, it reads the page's address and referrer by itself. */
function scriptOf(name) {
  return `{
    const home = new URL('/collect', document.currentScript.src);
    const tell = (command) => {
      const body = JSON.stringify({ command, address: location.href, referrer: document.referrer });
      fetch(home, { method: 'POST', mode: 'no-cors', body }).catch(() => undefined);
    };
    ${SCRIPTS[name]}
    fetch(home, { mode: 'no-cors' }).then(() => (document.documentElement.dataset.${name} = ''), () => undefined);
  }`;
}

/** A stand-in on the loopback for each service's script and collector. */
export async function startFakeTags() {
  const services = {};
  for (const name of Object.keys(SCRIPTS)) {
    const script = { headers: { 'content-type': 'text/javascript' }, body: scriptOf(name) };
    services[name] = await startFakeService(({ url }) =>
      url.pathname === '/tag.js' ? script : {},
    );
  }
  const all = Object.values(services);
  return {
    settings: {
      'analytics.tag_url': `${services.google.url}/tag.js`,
      'analytics.manager_url': `${services.manager.url}/tag.js`,
      'analytics.meta_url': `${services.meta.url}/tag.js`,
      'analytics.heureka_url_sk': `${services.heureka.url}/tag.js`,
      'analytics.seznam_url': `${services.seznam.url}/tag.js`,
    },
    contacted: () => Object.keys(services).filter((name) => services[name].requests.length > 0),
    heard: (name) =>
      services[name].requests
        .filter(({ text }) => text)
        .map(({ text }) => JSON.parse(text).command),
    everything: () =>
      all
        .flatMap(({ requests }) => requests)
        .map(({ url, headers, text }) => [url, headers.referer, text].join(' '))
        .join('\n'),
    forget: () => all.forEach(({ requests }) => requests.splice(0)),
    stop: () => Promise.all(all.map((service) => service.stop())),
  };
}
