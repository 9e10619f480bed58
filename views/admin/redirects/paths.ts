export const REDIRECTS_PATH = '/admin/redirects';
