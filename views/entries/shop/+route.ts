export default '/shop';
