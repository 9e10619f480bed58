export default '/admin';
