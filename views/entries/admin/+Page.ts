export default 'admin';
