export { type ApiToken, addToken, listTokens, recogniseToken, revokeToken } from './tokens';
export { loadCustomersJson } from './customer-json';
export { loadInvoicesJson } from './invoice-json';
export { loadOrdersJson } from './order-json';
