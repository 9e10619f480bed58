export default '/browsing';
