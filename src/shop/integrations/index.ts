export { type ApiToken, addToken, listTokens, recogniseToken, revokeToken } from './tokens';
