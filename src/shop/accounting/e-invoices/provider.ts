import { type SapiAccess, type SapiProvider, sapiProvider } from '../../../providers/sapi';
import { E_INVOICE_SERVICE } from '../../invoices';
import { type Settings, isSetUp } from '../../settings';

/** Takes every document, and passes none on. */
const PRETEND_PROVIDER: SapiProvider = {
  remembersFor: Infinity,
  signIn: () => Promise.resolve(),
  send: ({ metadata }) => Promise.resolve({ kind: 'accepted', id: `demo-${metadata.documentId}` }),
};

export function sapiAccessOf(settings: Settings): SapiAccess {
  return {
    url: settings['einvoice.url'],
    clientId: settings['einvoice.client_id'],
    clientSecret: settings['einvoice.client_secret'],
  };
}

export function openProvider(settings: Settings): SapiProvider | undefined {
  if (isSetUp(settings, E_INVOICE_SERVICE)) return sapiProvider(sapiAccessOf(settings));
  return settings['shop.demo'] ? PRETEND_PROVIDER : undefined;
}
